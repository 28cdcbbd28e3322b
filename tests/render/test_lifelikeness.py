"""The effects that join a thing to its place, each on a picture that is plain enough to show it alone."""

import numpy as np
import pytest
from staging import Staging, block, sphere
from toys import compiled

from scenec.assets.records import Light
from scenec.knowledge import lexicon
from scenec.knowledge.substances import Nature, nature_of
from scenec.layout.display import display_list
from scenec.render.presets import PRESETS
from scenec.render.scenery import Scenery
from scenec.render.shadows import on_backdrop

POST = block((-0.15, 0, -0.1), (0.15, 1.4, 0.1))


def staged(background, asset, z=5, width=960, style="photo", **facts):
    staging = Staging(background, width, style=style)
    (staging.solid if hasattr(asset.record, "spaces") else staging.card)(asset, 0, 0, z, **facts)
    return staging


def pixels_of(*arguments, **facts):
    return staged(*arguments, **facts).layers()["thing0"].pixels.astype(int)


@pytest.fixture(scope="module", params=["card", "solid"])
def post(request, lab):
    if request.param == "solid":
        return lab.solid(POST, color=(0.6, 0.6, 0.6))
    return lab.cutout(np.full((280, 60, 4), (150, 150, 150, 255), np.uint8))


@pytest.mark.parametrize("ground", ["grass", "sand", "snow"])
def test_soft_ground_hides_a_foot_and_shades_what_is_above(floor, post, ground):
    hard, soft = (pixels_of(floor, post, region=region)[:, 10:-10] for region in ("floor", ground))
    assert (hard[..., 3].sum() - soft[..., 3].sum()) / 255 / hard.shape[1] > 2
    last = np.flatnonzero((soft[..., 3] == 255).all(axis=1))[-1]
    assert soft[last, :, 1].mean() < 0.95 * hard[last, :, 1].mean()


def test_a_foot_dents_soft_ground(floor, post, monkeypatch):
    staging = staged(floor, post, region="snow")
    dented = staging.picture()
    monkeypatch.setattr(on_backdrop, "dent_under", lambda *_: None)
    rows, _ = np.nonzero((staging.picture() - dented)[..., 0] > 12)
    assert len(rows) > 50
    assert np.abs(rows - staging.spot(0, 0, 5)[0]).max() < 25


def test_a_shadow_has_a_ragged_edge_on_grass(lab, post):
    def roughness(region):
        staging = staged(lab.background(light=Light(-90, 35, 0.9)), post, region=region)
        x, y, width, height = staging.layers()["thing0"].box
        return np.abs(np.diff(staging.picture()[y + height - 40 : y + height + 10, x + width + 60 :][:, :90, 0])).mean()

    assert roughness("grass") > 3 * roughness("floor")


def test_rings_spread_from_what_floats_but_not_in_clip_art(lab, post):
    lake = lab.background((60, 90, 120), ("lake",))
    afloat = {"footing": "water", "region": "lake"}
    layers = staged(lake, post, **afloat).layers()
    rings, thing = layers["thing0 ripples"], layers["thing0"]
    beside = rings.pixels[:, : thing.x - rings.x]
    assert beside[..., 3].max() > 30
    assert beside[..., 2].max() > 5
    assert "thing0 ripples" not in staged(lake, post, style="clipart", **afloat).layers()


def test_water_mirrors_what_stands_on_its_far_bank(lab, post):
    shore = lab.background((60, 90, 120), ("lake", "grass"), 150)
    near, far = (staged(shore, post, z, region="grass").layers() for z in (7.5, 20))
    reflection = near["thing0 reflection"]
    assert reflection.pixels[3 * 152 - reflection.y :, :, 3].max() > 100
    assert reflection.pixels[: 3 * 148 - reflection.y, :, 3].max() == 0
    assert "thing0 reflection" not in far


def test_far_things_go_out_of_focus_with_the_background_and_the_subject_stays_sharp(lab):
    wall = lab.solid(block((-1, 0, 0), (1, 2, 0.1)))

    def steepness(z, size=0.4, **lens):
        alpha = pixels_of(lab.background(**lens), wall, z, scale=size * z / 5)[..., 3]
        return np.diff(alpha[len(alpha) // 2]).max()

    assert steepness(20, focus=(2, 3)) < 0.75 * steepness(20)
    assert steepness(5, focus=(2, 3)) == steepness(5)
    assert steepness(20, 1.5, focus=(2, 3)) == steepness(20, 1.5)


def test_members_of_a_group_of_animals_differ_in_shade_and_chairs_do_not(floor, post):
    def shades(kind):
        nature = Nature(variety=nature_of(lexicon.noun(kind)).variety)
        drawn = (pixels_of(floor, post, width=320, nature=nature, member=member) for member in (1, 2, 3, 4))
        return {tuple(pixels[40, pixels.shape[1] // 2]) for pixels in drawn}

    assert len(shades("animal")) == 4
    assert len(shades("furniture")) == 1


@pytest.mark.parametrize("nature", [Nature(blotches=0.1), Nature(blotches=1e-6, creases=0.15)])
def test_a_natural_surface_is_uneven_in_its_own_way_but_not_in_clip_art(lab, floor, nature):
    post = lab.solid(POST, color=(0.6, 0.6, 0.6), roughness=0.9)
    plain, first, second = (
        pixels_of(floor, post, **facts)[30:200, 10:-10, 1]
        for facts in ({}, {"nature": nature}, {"nature": nature, "member": 2})
    )
    assert (first - plain).std() > 2
    assert (first - second).std() > 2
    assert (pixels_of(floor, post, style="clipart", nature=nature) == pixels_of(floor, post, style="clipart")).all()


def test_an_animal_is_soiled_low_down(lab, floor):
    post = lab.solid(POST, color=(0.8, 0.8, 0.8))
    clean, soiled = (pixels_of(floor, post, nature=Nature(blotches=1e-6, soil=soil)) for soil in (0, 0.5))
    assert soiled[-20, 30, 2] < clean[-20, 30, 2] - 15
    assert (soiled[30, 30] == clean[30, 30]).all()


def test_flesh_is_red_at_the_edge_of_its_shade(lab, floor):
    ball = lab.solid(sphere(), color=(0.7, 0.7, 0.7))
    plaster, flesh = (pixels_of(floor, ball, width=320, nature=Nature(is_fleshy=is_so)) for is_so in (False, True))
    red, _, blue, _ = (flesh - plaster).reshape(-1, 4).max(axis=0)
    assert red > blue + 6


def test_a_solid_has_the_contrast_that_a_camera_adds(lab, floor):
    def spread(blend):
        light, dark = (
            pixels_of(floor, lab.solid(POST, color=(c,) * 3), width=320, blend=blend)[50, 14, 1] for c in (0.85, 0.3)
        )
        return light - dark

    # The background's black level lifts the darks, which alone would narrow it.
    assert spread("auto") > spread("alpha")


def test_enlarged_grass_gets_finer_blades_in_print_alone(lab):
    pixels = np.random.default_rng(0).normal(120, 20, (240, 320, 1))

    def fineness(region, width):
        picture = Staging(lab.background(pixels, (region,)), width).picture()[100:300, :, 1]
        return np.abs(np.diff(picture, 2)).mean()

    assert fineness("grass", 1600) > 1.5 * fineness("floor", 1600)
    assert fineness("grass", 960) == fineness("floor", 960)


def test_grain_on_a_solid_is_as_coarse_as_the_enlarged_backgrounds(lab):
    grainy = lab.background(np.random.default_rng(0).normal(128, 6, (240, 320, 1)))
    face = pixels_of(grainy, lab.solid(POST), width=1280)[100:200, 20:-20, 1]
    assert face.std() > 3


def test_bright_ground_lights_a_card_from_below(lab):
    def foot_over_head(level):
        pixels = pixels_of(lab.background((level,) * 3), lab.disc((120, 120, 120)), width=320)
        return pixels[68, 40, 1] / pixels[12, 40, 1]

    assert foot_over_head(230) > 1.04 * foot_over_head(110)


@pytest.mark.parametrize(("setting", "ground"), [("tennis court", "floor"), ("soccer field", "playing field")])
def test_nothing_sinks_into_a_hard_court(setting, ground):
    display = display_list(compiled(f"setting {setting}\nobject a: ball\n").placement)
    assert Scenery(display.plate, display.conditions, PRESETS["photo"]).as_ground("playing field") == ground
