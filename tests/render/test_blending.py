"""The renderer against ground truth."""

import cv2
import numpy as np
import pytest
from PIL import Image
from toys import CREDIT, boxes, compiled

from scenec.assets.library import starter_pack
from scenec.assets.photo_light import photo_light
from scenec.assets.pixels import background_pixels
from scenec.assets.records import Background, Cutout, Light
from scenec.assets.writer import add_background, add_cutout, create_pack, write_index
from scenec.importers.analysis.matte import cut_out
from scenec.importers.analysis.things import Thing
from scenec.ir import BLENDS
from scenec.layout.display import display_list
from scenec.render.exposure import matching_curve
from scenec.render.layers import Shade, layers_of
from scenec.render.patch import through_curve
from scenec.render.poisson import hybrid_blend
from scenec.render.shape import shape_from_contour

PLACED = "object a: ball (at: 50% 80%, height: 30%)"


def disc(side=200, radius=None):
    rows, columns = np.mgrid[:side, :side] + 0.5 - side / 2
    return np.clip((radius or side / 2) - np.hypot(rows, columns) + 0.5, 0, 1)


def ball(colour):
    return np.dstack([np.full((200, 200, 3), colour), 255 * disc()]).astype(np.uint8)


def stage(folder, pixels, ground=(70, 130, 60), light=None):
    """A pack of one ball and one plain ground."""
    create_pack(folder, "lab")
    add_cutout(
        folder, Cutout("ball", "ball", pixels.shape[1::-1], 1, CREDIT, quality=1), Image.fromarray(pixels), None, 100
    )
    record = Background("ground", (1024, 768), ("road",), 100, 2, (0.5, 8), 1300, CREDIT, light=light or Light())
    add_background(folder, record, Image.new("RGB", record.size, ground), Image.new("L", (64, 48), 1), 100)
    write_index(folder)
    return folder


def drawn(pack, statements=PLACED):
    picture = compiled(f'background "lab/ground"; {statements}', packs=[pack])
    return picture.pixels.astype(int), boxes(picture.layout)


@pytest.mark.parametrize("blend", BLENDS)
@pytest.mark.parametrize("colour", [(15, 15, 15), (240, 240, 240), (200, 25, 25)])
@pytest.mark.mostly_slow
def test_black_white_and_red_stay_so_on_a_lawn(tmp_path, blend, colour):
    pixels, found = drawn(stage(tmp_path, ball(colour)), f"blend {blend}; {PLACED}")
    box = found["a"]
    inside = pixels[box.top : box.foot, box.left : box.right][disc(box.width, 0.47 * box.width) > 0.5].mean(axis=0)
    assert np.abs(inside - colour).max() < 36
    assert np.abs((inside - inside.mean()) - (colour - np.mean(colour))).max() < 14


@pytest.mark.parametrize("blend", BLENDS)
@pytest.mark.mostly_slow
def test_a_cut_out_from_a_bright_green_photo_has_no_green_rim(tmp_path, blend):
    alpha = cv2.GaussianBlur(disc(300, 100), (0, 0), 1)[..., None]
    photo = (alpha * (150, 90, 80) + (1 - alpha) * (20, 255, 20)).astype(np.uint8)
    loose_outline = Thing.of("ball", "ball", disc(300, 102) > 0.5)
    pixels, _ = drawn(stage(tmp_path, cut_out(photo, loose_outline).pixels, (25, 25, 25)), f"blend {blend}; {PLACED}")
    assert pixels[..., 0].max() > 120
    assert (pixels[..., 1] - pixels[..., 0]).max() <= 6


def test_the_contour_of_a_disc_gives_a_sphere():
    shape = shape_from_contour(disc(64))
    y, x = (np.mgrid[:64, :64] + 0.5 - 32) / 32
    true = np.dstack([x, -y, np.sqrt(np.maximum(1 - x**2 - y**2, 0))])
    errors = np.degrees(np.arccos((shape.normals * true).sum(axis=2).clip(-1, 1)))[np.hypot(x, y) < 0.9]
    assert errors.mean() < 4
    assert shape.height[32, 32] == pytest.approx(32, rel=0.3)


def darkness(pixels, ground=200):
    return (ground - pixels[..., 0]).clip(0) * (np.ptp(pixels, axis=2) < 60)


@pytest.mark.parametrize(("azimuth", "away"), [(-80, 1), (80, -1)])
def test_shadows_point_away_from_the_light_and_the_near_side_is_lit(tmp_path, azimuth, away):
    pack = stage(tmp_path, ball((200, 20, 20)), (200, 200, 200), Light(azimuth, 35, 0.9))
    pixels, found = drawn(pack, f"blend relight; {PLACED}")
    box = found["a"]
    assert away * (np.average(np.arange(1024), weights=darkness(pixels).sum(axis=0)) - box.x) > 0.3 * box.width
    shaded, lit = (pixels[int(box.y), int(box.x + side * 0.35 * box.width), 0] for side in (away, -away))
    assert lit > shaded + 15


def test_shadows_are_sharp_in_sun_and_soft_under_cloud(tmp_path):
    def steepest_edge(hardness):
        pack = stage(tmp_path / str(hardness), ball((200, 20, 20)), (200, 200, 200), Light(-90, 30, hardness))
        pixels, found = drawn(pack)
        shade = darkness(pixels)[:, found["a"].right + 20 :]
        return np.abs(np.diff(shade, axis=0)).max() / shade.max()

    assert steepest_edge(1.0) > 2 * steepest_edge(0.05)


def test_shadows_do_not_double_where_they_overlap(tmp_path):
    pack = stage(tmp_path, ball((200, 20, 20)), (200, 200, 200), Light(-90, 22, 1.0))
    balls = "object a: ball (at: 20% 80%, height: 25%); object b: ball (at: 41% 80%, height: 25%)"
    picture = compiled(f'background "lab/ground"; {balls}', packs=[pack])
    shade = next(layer for layer in layers_of(display_list(picture.placement)) if isinstance(layer, Shade))
    a, b = np.zeros((2, 768, 1024))
    for alone, (x, y, pixels) in zip((a, b), (s.patch for s in shade.shadows), strict=True):
        alone[y : y + len(pixels), x : x + pixels.shape[1]] = pixels / 255 * 200
    crossing = (a > 40) & (b > 40) & (np.arange(1024) > boxes(picture.layout)["b"].right)
    assert crossing.sum() > 200
    assert np.abs(200.0 - picture.pixels[..., 0] - np.maximum(a, b))[crossing].max() <= 2


def test_the_hybrid_blend_meets_a_like_background_and_leaves_an_unlike_one():
    own, alpha = np.full((100, 100, 3), 120, np.uint8), (255 * disc(100)).astype(np.uint8)
    behind = np.full((100, 100, 3), 135, np.uint8)
    behind[:, 50:] = 20, 230, 20
    blended = hybrid_blend(own, alpha, behind).astype(int)
    assert blended[50, 2, 0] > 129
    assert np.abs(blended[50, [50, 97]] - 120).max() <= 2


@pytest.mark.parametrize("name", ["farm", "living-room", "street"])
@pytest.mark.parametrize("gains", [(0.7, 0.62, 0.5), (0.55, 0.6, 0.7)])
def test_an_object_from_a_retinted_copy_is_put_back_with_half_the_error_of_a_paste(name, gains):
    original = cv2.resize(background_pixels(starter_pack().backgrounds[name]), (640, 480), interpolation=cv2.INTER_AREA)
    copy = (original * np.array(gains)).astype(np.uint8)
    piece = np.s_[200:400, 220:420]
    matched = through_curve(copy[piece], matching_curve(photo_light(copy), photo_light(original), black=0))
    error, pasted = (np.mean((pixels - original[piece].astype(float)) ** 2) for pixels in (matched, copy[piece]))
    assert error <= 0.5 * pasted


@pytest.mark.parametrize("blend", BLENDS)
@pytest.mark.mostly_slow
def test_objects_at_the_edge_and_one_pixel_masks(tmp_path, blend):
    at_edges = "object a: ball (at: 0% 100%, height: 30%); object b: ball (at: 100% 40%, height: 30%)"
    pixels, _ = drawn(stage(tmp_path / "a", ball((200, 20, 20))), f"blend {blend}; {at_edges}")
    assert pixels[650, 5, 0] > 120 < pixels[200, 1020, 0]
    speck = np.array([[[200, 20, 20, 255]]], np.uint8)
    tiny = 'object a: ball (at: 50% 80%, height: 0.15%, asset: "lab/ball")'
    pixels, found = drawn(stage(tmp_path / "b", speck), f"blend {blend}; {tiny}")
    assert found["a"].height == 1
    assert pixels[found["a"].top, found["a"].left, 0] > 120
