from itertools import pairwise

import pytest
from toys import boxes, compiled


def test_sizes_follow_the_ground_plane_camera():
    layout = compiled("object g: sheep (count: 5); object c: cow; object m: man; m behind c").placement
    for placed in layout.placed:
        _, top, _, height = placed.box
        metres = height * layout.view.camera_height / (top + height - layout.view.horizon)
        assert metres == pytest.approx(placed.actor.figure.height, rel=0.06 if placed.solid else 0.03)


@pytest.mark.parametrize("noun", ["apple", "cat", "man", "elephant", "bus", "airplane"])
def test_a_lone_subject_fills_the_frame(noun):
    (box,) = boxes(compiled(f"object a: {noun}").layout).values()
    assert max(box.width / 1024, box.height / 768) > 0.17


@pytest.mark.parametrize(
    ("noun", "regions"),
    [
        ("cow", {"grass", "dirt"}),
        ("bus", {"road"}),
        ("airplane", {"sky"}),
        ("boat", {"lake", "sea", "river"}),
        ("sofa", {"floor"}),
    ],
)
def test_things_are_in_their_usual_place(noun, regions):
    layout = compiled(f"object a: {noun}").placement
    x, y, width, height = layout.placed[0].box
    assert layout.view.region_at(x + width / 2, y + height - 1) in regions


@pytest.mark.parametrize(
    "region", ["grass", "road", "pavement", "dirt", "sand", "snow", "floor", "playing field", "sea", "lake", "river"]
)
@pytest.mark.mostly_slow
def test_feet_are_in_the_named_region(region):
    result = compiled(f"object a: man; a on {region}")
    x, y, width, height = result.placement.placed[0].box
    assert result.placement.view.region_at(x + width / 2, y + height - 1) == region
    assert not result.warnings


def test_what_is_in_water_is_sunk_to_its_waterline():
    wading, dry = (compiled(f"object a: horse; a on {region}").placement.placed[0].box for region in ("lake", "grass"))
    assert wading[3] / wading[2] < 0.85 * dry[3] / dry[2]


@pytest.mark.parametrize("style", ["photo", "boxes"])
def test_pins_are_exact(style):
    layout = compiled("object a: cow (at: 30% 80%, height: 25%, facing: right); object b: sheep", style=style).layout
    box = boxes(layout)["a"]
    assert (box.x, box.foot, box.height) == pytest.approx((0.3 * 1024, 0.8 * 768, 192), abs=1)
    assert layout["objects"][0]["facing"] == "right"


def test_a_pin_on_a_thing_moves_its_support():
    box = boxes(compiled("object a: cat (at: 30% 60%); object b: chair; a on b").layout)
    assert (box["a"].x, box["a"].foot) == pytest.approx((0.3 * 1024, 0.6 * 768), abs=7)
    assert box["b"].left < box["a"].x < box["b"].right


def test_places_in_the_frame():
    text = "object a: cow (place: far left); object b: cow (place: foreground); object c: cow (place: background)"
    box = boxes(compiled(text).layout)
    assert box["a"].x <= 256
    assert box["c"].foot < box["b"].foot - 30


def test_a_row_is_level_and_evenly_spaced():
    layout = compiled("object g: sheep (count: 5, arrange: row)").layout
    row = list(boxes(layout).values())
    depths = [thing["at"][2] for thing in layout["objects"]]  # their stances differ, and so do their boxes
    assert max(depths) - min(depths) < 0.005
    assert min(b.x - a.x for a, b in pairwise(row)) > max(box.width for box in row)
    steps = [b["at"][0] - a["at"][0] for a, b in pairwise(layout["objects"])]  # perspective shifts a solid's box
    assert max(steps) - min(steps) < 0.005


def test_visible_raises_the_unhidden_share():
    layout = compiled("object a: sheep (visible: 100%); object b: cow; a behind b").layout
    assert layout["objects"][0]["visible"] == 1


def test_a_long_chain_fits_a_wide_canvas():
    chain = "; ".join(f"g[{i}] left of g[{i + 1}]" for i in range(1, 40))
    row = list(boxes(compiled(f"canvas 4000 x 1000; object g: sheep (count: 40); {chain}").layout).values())
    assert all(a.right <= b.left + 0.2 * a.width for a, b in pairwise(row))


@pytest.mark.parametrize("size", [(64, 64), (300, 900), (2048, 256)])
def test_odd_canvases(size):
    result = compiled("object a: cow; object b: sheep; a left of b", size=size)
    assert result.image.size == size
    assert all(box.right <= size[0] and box.foot <= size[1] for box in boxes(result.layout).values())


def test_the_boxes_style_takes_any_noun_at_its_real_size():
    layout = compiled("object a: lighthouse; object b: zxqv; object c: giraffe; object d: goat", style="boxes").layout
    box = boxes(layout)
    assert box["a"].height > box["c"].height > box["d"].height > 0
    assert {item["asset"] for item in layout["objects"]} == {None}


def test_the_crop_keeps_what_tells_a_named_place():
    view = compiled("object p: person (count: 6); setting bus stop").placement.view
    assert view.crop[1] < 0.35 * view.option.backdrop.record.horizon


def test_a_leap_leaves_room_over_the_head():
    layout = compiled("setting garden\nobject a: dog (action: jumping)\n").layout
    assert layout["objects"][0]["box"][1] > 0.03 * layout["canvas"][1]
