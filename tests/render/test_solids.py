"""How one solid is drawn."""

import numpy as np
import pytest
from staging import Staging, block, sphere

from scenec.assets.records import Light, SolidPart
from scenec.render.solids.detail import with_enough_detail
from scenec.stage.display import Shelter

CUBE = block((-0.5, 0, -0.5), (0.5, 1, 0.5))
GREY, RED, BLUE = (0.6, 0.6, 0.6), (0.8, 0.1, 0.1), (0.1, 0.1, 0.8)


def alone(background, asset, y=0, z=5, style="photo", width=None, conditions=None, **facts):
    staging = Staging(background, width, style=style, **conditions or {})
    staging.solid(asset, 0, y, z, **facts)
    return staging


def own_pixels(staging):
    pixels = staging.layers()["thing0"].pixels
    return pixels[pixels[..., 3] == 255, :3].astype(int)


def test_a_sphere_covers_its_own_area_in_its_own_place(lab, floor):
    patch = alone(floor, lab.solid(sphere(0.5, 24)), y=1.5).layers()["thing0"]
    alpha = patch.pixels[..., 3] / 255
    assert alpha.sum() == pytest.approx(np.pi * 400**2 * 0.25 / (25 - 0.25), rel=0.01)
    assert patch.x + np.average(np.arange(alpha.shape[1]) + 0.5, weights=alpha.sum(axis=0)) == pytest.approx(
        160, abs=0.1
    )


def test_outer_and_inner_edges_are_antialiased(lab, floor):
    halves = block((-0.5, 0, 0), (0.5, 0.5, 0.01)), block((-0.5, 0.5, 0), (0.5, 1, 0.01))
    panel = lab.solid(*halves, parts=[SolidPart("low", RED), SolidPart("high", BLUE)])
    pixels = alone(floor, panel, turn=20).layers()["thing0"].pixels.astype(int)
    assert len(np.unique(pixels[..., 3])) >= 5
    is_mixed = (pixels[..., 3] == 255) & (pixels[..., 0] > 60) & (pixels[..., 2] > 60)
    assert is_mixed.any(axis=0).sum() > 40


@pytest.mark.parametrize(("azimuth", "side"), [(-80, -1), (80, 1)])
def test_a_sphere_is_smooth_and_lit_from_the_side_of_the_sun(lab, azimuth, side):
    staging = alone(lab.background(light=Light(azimuth, 30, 0.8)), lab.solid(sphere(0.5, 6), color=GREY, roughness=1))
    row, column = staging.spot(0, 0.55, 5)
    across = staging.picture()[row, column - 32 : column + 33, 1][::side]
    assert across[-1] > across[0] + 60
    assert np.abs(np.diff(across)).max() < 9


def test_a_face_is_lit_alike_whichever_way_its_normals_point(lab, floor):
    outward, inward = (alone(floor, lab.solid((CUBE[0], sign * CUBE[1])), turn=30).picture() for sign in (1, -1))
    assert (outward == inward).all()


def test_a_texture_lies_in_perspective(lab, floor):
    texture = np.repeat(np.array([255, 0], np.uint8), 32)[:, None, None] * np.ones((1, 64, 3), np.uint8)
    plank = lab.solid(block((-0.5, 0, -2), (0.5, 0.01, 2)), textures=[texture], texture=0, uvs=lambda p: p[:, ::2] / 4)
    staging = alone(floor, plank, z=6.5)
    column = staging.picture()[:, 160, 1]
    far, middle, near = (staging.spot(0, 0.01, z)[0] for z in (8.3, 6.5, 4.7))
    assert abs(far + np.diff(column[far:near]).argmax() - middle) <= 1


def test_a_fine_texture_is_averaged_and_does_not_sparkle(lab, floor):
    noise = np.random.default_rng(0).integers(0, 2, (256, 256, 1)).astype(np.uint8).repeat(3, axis=2) * 255
    staging = alone(floor, lab.solid(CUBE, textures=[noise], texture=0, uvs=lambda p: 3 * p[:, :2]))
    row, column = staging.spot(0, 0.5, 4.5)
    face = staging.picture()[row - 20 : row + 20, column - 20 : column + 20, 1]
    assert 70 < face.mean() < 130
    assert face.std() < 14


def test_baked_openness_darkens_and_shelter_darkens_the_foot(lab, floor):
    open_, closed = (own_pixels(alone(floor, lab.solid(CUBE, color=GREY, openness=o))) for o in (1, 0.1))
    assert closed.mean() < open_.mean() - 12
    plain, sheltered = (alone(floor, lab.solid(CUBE), shelter=s) for s in (Shelter(), Shelter(0.4, 0.5)))
    change = plain.picture() - sheltered.picture()
    assert change[plain.spot(0, 0.05, 4.5)].min() > 8
    assert not change[plain.spot(0, 0.9, 4.5)].any()


def test_a_solid_shades_itself(lab, floor):
    slab, wall = block((-1, 0, -1), (1, 0.1, 1)), block((-0.6, 0.1, -1), (-0.5, 0.7, 1))
    staging = alone(floor, lab.solid(slab, wall, color=GREY), z=6)
    shaded, lit = (staging.picture()[staging.spot(x, 0.1, 6.2)][1] for x in (-0.3, 0.7))
    assert shaded < 0.75 * lit


def test_gloss_has_a_highlight_and_metal_mirrors_the_sky_over_the_ground(lab):
    lawn = lab.background((40, 150, 40), light=Light(-30, 40, 0.6))
    matt, glossy = (own_pixels(alone(lawn, lab.solid(sphere(), color=RED, roughness=r))) for r in (1, 0.15))
    assert matt[:, 1].max() < 90 < 200 < glossy[:, 1].max()
    chrome = alone(lawn, lab.solid(sphere(), roughness=0.1, metallic=1))
    above, below = (chrome.picture()[chrome.spot(0.2, y, 4.6)] for y in (0.7, 0.25))
    assert above[2] > below[2] + 70
    assert below[1] > below[0] + 12


def test_a_glossy_top_reflects_more_the_more_nearly_edge_on_it_is_seen(lab, floor):
    slab = lab.solid(block((-0.5, 0, -0.5), (0.5, 0.02, 0.5)), color=(0, 0, 0), roughness=0.05)
    steep, grazing = (np.median(own_pixels(alone(floor, slab, y=y))) for y in (0, 1.4))
    assert grazing > steep + 40


def test_the_ground_bounces_its_colour_on_to_undersides(lab):
    staging = alone(lab.background((40, 170, 40)), lab.solid(sphere(), roughness=1), y=1.4)
    top, underside = (staging.picture()[staging.spot(0, y, 4.8)] for y in (2.3, 1.52))
    assert underside[1] - underside[0] > top[1] - top[0] + 12


def test_glass_shows_the_ground_and_casts_no_dark_shadow(lab, floor):
    staging = alone(floor, lab.solid(CUBE, color=BLUE, opacity=0.25, roughness=0.05))
    assert 50 < np.median(staging.layers()["thing0"].pixels[..., 3]) < 110
    assert staging.picture()[staging.spot(1.0, 0, 5.5)].min() > 190


def test_paint_goes_on_the_parts_that_take_it_and_keeps_their_grain(lab, floor):
    stripes = np.tile(np.repeat(np.array([140, 220], np.uint8), 8), 4)[None, :, None] * np.ones((64, 1, 3), np.uint8)
    parts = [SolidPart("body", RED, texture=0, recolor=True), SolidPart("tyre", RED)]
    thing = lab.solid(
        block((-0.5, 0.3, 0), (0.5, 1, 0.1)), block((-0.5, 0, 0), (0.5, 0.3, 0.1)), parts=parts, textures=[stripes]
    )
    staging = alone(floor, thing, paints=((44, 94, 180),))
    picture, (row, column) = staging.picture(), staging.spot(0, 0.6, 4.9)
    body = picture[row, column - 30 : column + 30]
    assert np.abs(body.mean(axis=0) - (44, 94, 180)).max() < 25
    assert np.ptp(body[:, 2]) > 35
    assert picture[staging.spot(0, 0.15, 4.9)].argmax() == 0


def test_two_paints_share_the_body(lab, floor):
    pixels = own_pixels(alone(floor, lab.solid(sphere(), recolor=True), paints=((200, 30, 30), (30, 30, 200))))
    assert 0.35 < (pixels[:, 0] > pixels[:, 2]).mean() < 0.7


def test_clip_art_is_brighter_in_the_shade_and_deeper_at_the_outline(lab, floor):
    photo, drawn = (alone(floor, lab.solid(CUBE, color=GREY), style=s, turn=-40) for s in ("photo", "clipart"))
    shaded_side = photo.spot(0.35, 0.5, 4.65)
    assert drawn.picture()[shaded_side][1] > photo.picture()[shaded_side][1] + 15
    front_lit = lab.background(light=Light(0, 90, 0.3))
    ball = alone(front_lit, lab.solid(sphere(), color=(0.9, 0.6, 0.3), roughness=1), y=1.5, style="clipart")
    middle, rim = (ball.picture()[ball.spot(x, 2, 5)] for x in (0, 0.44))
    assert rim[2] / rim[0] < 0.95 * middle[2] / middle[0]


def test_a_flat_face_in_clip_art_has_a_deeper_edge(lab, floor):
    pixels = alone(floor, lab.solid(CUBE, color=(0.9, 0.6, 0.3)), style="clipart", width=960).layers()["thing0"].pixels
    across = pixels[-40][pixels[-40, :, 3] == 255].astype(int)
    assert across[0, 1] < 0.85 * across[12, 1]


def test_a_solid_takes_the_white_the_grain_the_grade_and_the_fog_of_its_background(lab, floor):
    cube = lab.solid(CUBE, color=GREY)
    plain = own_pixels(alone(floor, cube))
    warm = own_pixels(alone(lab.background(light=Light(-60, 45, 0.6, (0.95, 0.85, 0.7))), cube))
    assert warm[:, 2].mean() < plain[:, 2].mean() - 12
    grainy = lab.background(np.random.default_rng(0).normal(128, 6, (240, 320, 1)))
    assert np.median(np.abs(np.diff(own_pixels(alone(grainy, cube))[:, 1]))) >= 3
    assert own_pixels(alone(floor, cube, conditions={"time": "night"})).mean() < 0.75 * plain.mean()
    assert own_pixels(alone(floor, lab.solid(CUBE, color=(0, 0, 0)), conditions={"weather": "fog"})).min() > 25


@pytest.mark.parametrize("region", ["grass", "snow"])
def test_feet_sink_into_soft_ground(lab, floor, region):
    firm, soft = (
        alone(floor, lab.solid(CUBE), region=r).layers()["thing0"].pixels[..., 3].sum() for r in ("road", region)
    )
    assert 0.95 < soft / firm < 0.992


def test_water_hides_the_hull_and_mirrors_it_but_stays_out_of_the_boat(lab):
    walls = [block((x, 0, -1), (x + 0.05, 0.45, 1)) for x in (-1, 0.95)]
    walls += [block((-1, 0, z), (1, 0.45, z + 0.05)) for z in (-1, 0.95)]
    boat = lab.solid(block((-1, 0, -1), (1, 0.02, 1)), *walls, color=RED)
    lake = lab.background((60, 120, 200), ("lake",))
    staging = alone(lake, boat, y=-0.25, z=6, footing="water", region="lake", on_backdrop=None)
    hull, picture = staging.layers()["thing0"], staging.picture()

    def alpha_at(*point):
        row, column = staging.spot(*point)
        return hull.pixels[row - hull.y, column - hull.x, 3]

    assert alpha_at(0, -0.15, 5) == 0
    assert alpha_at(0, 0.12, 5) == alpha_at(0, -0.23, 6.6) == 255
    assert picture[staging.spot(0, -0.15, 5)][0] > 68


def test_a_small_solid_is_drawn_with_fewer_triangles_and_the_same_outline(lab, floor):
    staging = alone(floor, lab.solid(sphere(0.1, 40)), y=1.9)
    solid = staging.display.items[0].shape
    assert len(with_enough_detail(solid, staging.camera).state.mesh.triangles) < len(solid.state.mesh.triangles) / 2
    assert staging.layers()["thing0"].pixels[..., 3].sum() / 255 == pytest.approx(np.pi * 8**2, rel=0.03)


def test_strips_leave_no_seam_in_a_large_solid(lab, floor):
    staging = alone(floor, lab.solid(CUBE), width=1500)
    (top, column), (bottom, _) = staging.spot(0, 0.97, 4.5), staging.spot(0, 0.03, 4.5)
    assert np.abs(np.diff(staging.picture()[top:bottom, column], axis=0)).max() <= 1


@pytest.mark.parametrize("place", [(30, 0, 5), (0, 0, 0.2), (0, 0, 9000), (-2, 0, 5), (0, 5, 5)])
@pytest.mark.parametrize("region", ["floor", "grass"])
def test_a_solid_may_be_off_the_canvas_round_the_camera_or_a_speck(lab, floor, place, region):
    staging = Staging(floor)
    staging.solid(lab.solid(CUBE, color=RED), *place, region=region)
    picture = staging.picture()
    assert (picture[..., 0] - picture[..., 2] > 60).any() == (place == (-2, 0, 5))


@pytest.mark.parametrize("high", [(0.5, 0, 0.5), (0.5, 1, -0.5), (-0.5, 1, -0.5)])
@pytest.mark.filterwarnings("error")
def test_a_solid_may_be_a_sheet_or_a_line(lab, floor, high):
    staging = alone(floor, lab.solid(block((-0.5, 0, -0.5), high), color=RED), y=0.01, region="grass")
    assert (np.ptp(staging.picture(), axis=2) > 60).any() == (high[0] > 0)
