"""Each effect on cards and backgrounds, on a picture that is plain enough to show it alone."""

import numpy as np
import pytest
from staging import Staging

from scenec.assets.records import Light
from scenec.base.records import replace
from scenec.knowledge.substances import substance_of
from scenec.render import render
from scenec.stage.display import DisplayList, Outline, Shelter

GREEN, SKY = (70, 130, 60), (170, 200, 240)


def card_on(background, cutout, width=None, card=None, conditions=None, z=5, **facts):
    staging = Staging(background, width, **conditions or {})
    staging.card(cutout, 0, 0, z, z / 5, card, **facts)
    return staging.layers()["thing0"].pixels.astype(int)


def square(lab, colour, side=80):
    pixels = np.full((side, side, 4), 255, np.uint8)
    pixels[..., :3] = colour
    return lab.cutout(pixels)


@pytest.fixture(scope="module")
def meadow(lab):
    pixels = np.where(np.arange(240)[:, None, None] < 40, SKY, GREEN) + np.random.default_rng(0).normal(
        0, 3, (240, 320, 1)
    )
    return lab.background(pixels, ("grass", "sky"), 40)


def test_a_card_takes_the_white_of_its_background(lab):
    warm = lab.background(light=Light(color=(0.95, 0.85, 0.7)))
    red, _, blue, _ = card_on(warm, lab.disc((150, 150, 150)))[40, 40]
    assert red > blue + 20


def test_a_card_takes_the_grain_of_its_background(lab, floor):
    grainy = lab.background(np.random.default_rng(0).normal(128, 6, (240, 320, 1)))
    smooth, rough = (np.diff(card_on(b, lab.disc((150, 150, 150)))[30:50, 30:50, 1]).std() for b in (floor, grainy))
    assert smooth < 1 < 5 < rough


def test_a_card_is_softened_on_an_enlarged_background_and_sharpened_when_it_is_the_enlarged_one(lab):
    def edge_beside_a_plain_paste(side, width):
        halves = square(lab, np.where(np.arange(side)[:, None] < side / 2, 60, 180), side)
        drawn = (card_on(lab.background(light=Light(0)), halves, width, blend=b) for b in ("auto", "alpha"))
        matched, plain = (np.diff(pixels[len(pixels) // 2, 8:-8, 1]).max() for pixels in drawn)
        return matched / plain

    assert edge_beside_a_plain_paste(240, 960) < 0.6
    assert edge_beside_a_plain_paste(40, 320) > 1.15


def test_the_rim_takes_the_colour_from_just_inside_it(lab, floor):
    colour = np.full((80, 80, 3), (20, 255, 20))
    colour[1:-1, 1:-1] = 150, 90, 80
    pixels = card_on(floor, square(lab, colour), blend="alpha")
    assert pixels[40, 0, 1] < 125


def test_a_green_belly_is_greyed_on_fur_alone(lab, floor):
    belly = square(lab, np.where(np.arange(80)[:, None, None] < 55, (150, 140, 130), (110, 150, 70)))
    fur, paint = (card_on(floor, belly, card={"substance": substance_of(k)})[70, 40] for k in ("animal", "furniture"))
    assert fur[1] - fur[2] < 0.5 * (paint[1] - paint[2])


def test_relighting_takes_out_the_old_shading_and_keeps_the_markings(lab):
    colour = np.linspace(90, 190, 80)[None, :, None] * np.where(np.arange(80)[:, None, None] < 20, 0.4, 1) * np.ones(3)
    pixels = card_on(lab.background(light=Light(0, 50, 0.3)), square(lab, colour), blend="relight")[..., 1]
    assert pixels[45, 65] - pixels[45, 15] < 0.7 * (colour[45, 65, 1] - colour[45, 15, 1])
    assert pixels[12, 40] < 0.6 * pixels[45, 40]


def test_the_poisson_blend_draws_an_edge_toward_a_like_background(lab, floor):
    joined, plain = (
        card_on(floor, square(lab, (180, 180, 180)), blend=b, footing=None)[40, :, 1] for b in ("poisson", "auto")
    )
    assert joined[0] > plain[0] + 8
    assert abs(joined[40] - plain[40]) < 8


def test_the_foot_of_a_card_is_sheltered(lab, floor):
    plain, sheltered = (
        card_on(floor, square(lab, (150,) * 3), shelter=s)[:, 40, 1] for s in (Shelter(), Shelter(0.3, 0.4))
    )
    assert sheltered[-2] < 0.85 * plain[-2]
    assert sheltered[10] == plain[10]


def test_a_card_sinks_into_grass_and_is_cut_by_waves(lab, floor):
    def foot(**facts):
        return card_on(floor, square(lab, (150,) * 3), **facts)[-8:, :, 3].sum(axis=0) / 255

    assert (foot() == 8).all()
    for hidden in (foot(region="grass"), foot(footing="water", region="lake")):
        assert 4 < hidden.mean() < 7.5
        assert np.ptp(hidden) > 0.5


def test_far_things_are_hazy_and_fog_thickens_with_distance(lab, floor, meadow):
    black = square(lab, (0, 0, 0))
    near, far = (card_on(floor, black, z=z, blend="alpha")[40, 40, 1] for z in (5, 200))
    assert near < 3 < 20 < far
    fog = Staging(meadow, weather="fog").picture()[..., 0]
    assert fog[50].mean() > fog[230].mean() + 40


@pytest.mark.parametrize("weather", ["rain", "snow"])
def test_rain_and_snow_fall_in_front_of_everything(floor, weather):
    *_, (name, veil) = Staging(floor, weather=weather).layers().items()
    assert name == weather
    assert 0.02 < (veil.pixels[..., 3] > 15).mean() < 0.6


def test_a_wet_road_mirrors_the_houses_and_what_stands_on_it(lab):
    street = lab.background(np.where(np.arange(240)[:, None, None] < 110, (220, 40, 40), 90), ("road", "wall"), 110)
    staging = Staging(street, weather="rain")
    staging.card(lab.disc((20, 20, 220)), 0, 0, 6, 0.7, region="road")
    layers = staging.layers()
    red, _, blue = layers["background"].pixels[125:140].mean(axis=(0, 1))
    assert red > blue + 10
    assert layers["thing0 reflection"].pixels[..., 2].max() > 30


def test_each_season_changes_the_turf(meadow):
    summer, autumn, spring, winter = (
        Staging(meadow, season=season).picture()[150:] for season in ("summer", "autumn", "spring", "winter")
    )
    assert (autumn[..., 0] - autumn[..., 1]).mean() > (summer[..., 0] - summer[..., 1]).mean() + 15
    assert (spring.min(axis=2) > 170).any()
    assert not (summer.min(axis=2) > 170).any()
    assert winter.mean() > 190
    assert Staging(meadow, weather="snow").layers()["background"].pixels[150:].mean() > 1.5 * summer.mean()


def test_the_night_sky_has_stars_and_the_dusk_sky_glows_down_to_the_land(meadow):
    night, dusk = (Staging(meadow, time=time).picture() for time in ("night", "dusk"))
    assert night[:20].max() > np.median(night[:20]) + 80
    red, _, blue = dusk[37].mean(axis=0)
    assert red > blue + 70
    assert dusk[44].mean(axis=0).argmax() == 1


def test_clip_art_has_its_own_sky_with_round_white_clouds(lab):
    sky = Staging(lab.background(SKY, ("grass", "sky"), 60), style="clipart", weather="clear").picture()[:55]
    assert 0.01 < (sky.min(axis=2) == 255).mean() < 0.2


def test_water_takes_the_colour_of_a_new_sky(lab):
    lake, road = (
        Staging(lab.background((90, 130, 170), (r, "sky"), 40), time="dusk").picture()[50] for r in ("lake", "road")
    )
    assert lake[:, 0].mean() > road[:, 0].mean() + 12


def test_a_low_sun_throws_long_shadows_and_cloud_hardly_any(lab):
    def reach(**conditions):
        bare = Staging(lab.background(light=Light(-90, 60, 0.6)), **conditions)
        before = bare.picture()
        bare.card(lab.disc(), -1, 0, 5, 0.8)
        return np.nonzero((bare.picture()[..., 0] < 0.8 * before[..., 0]) & (bare.picture()[..., 1] > 40))[1].max()

    assert reach(time="dusk") > reach() + 60 > reach(weather="overcast") + 65


def test_the_boxes_style_draws_tinted_regions_and_labelled_outlines(meadow):
    plate = replace(Staging(meadow).display.plate, asset=None)
    picture = render(DisplayList(plate, style="boxes", outlines=(Outline((100, 100, 80, 60), "dog", "dog"),))).astype(
        int
    )
    assert picture[10, 10].argmax() == 2
    assert picture[200, 10].argmax() == 1
    assert picture[130, 100].sum() < picture[130, 140].sum() < picture[130, 200].sum()
    assert picture[90:99, 102:120].min(axis=2).max() > 200 > picture[90:99, 102:120].min(axis=2).min()


def test_noise_is_read_along_a_row_longer_than_opencv_maps():
    from scenec.render.noise import value_noise

    along = np.linspace(0, 50, 70_000)[None]
    assert (value_noise("grass", along, np.zeros(1))[:, -9:] == value_noise("grass", along[:, -9:], np.zeros(1))).all()
