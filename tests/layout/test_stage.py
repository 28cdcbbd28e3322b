"""Each relation is judged here on the drawn masks and the poses in metres, apart from the solver's own tests."""

import math
from itertools import pairwise

import numpy as np
import pytest
from toys import add_toy, boxes, compiled, messages

from scenec.assets.writer import write_index
from scenec.layout.visibility import owner_map

STYLES = pytest.mark.parametrize("style", ["photo", "clipart"])


def staged(text, **options):
    result = compiled(text, **options)
    return result, {placed.name: placed for placed in result.placement.placed}


def hidden_share(result, far, near):
    """How much of one thing the other hides, in the depth buffer."""
    camera = result.placement.view.camera
    alone, together = owner_map([far], camera) == 0, owner_map([far, near], camera) == 0
    return 1 - together.sum() / alone.sum()


@STYLES
def test_a_ball_in_a_box_opens_it_and_is_partly_hidden_and_one_on_it_shuts_it(style):
    result, inside = staged("object a: ball; object b: box; a in b", style=style)
    assert inside["b"].solid.state.is_open
    assert 0.1 < hidden_share(result, inside["a"], inside["b"]) < 0.65
    result, on = staged("object a: ball; object b: box; a on b", style=style)
    assert not on["b"].solid.state.is_open
    assert on["a"].pose.y == pytest.approx(on["b"].actor.figure.height, abs=0.02)
    assert hidden_share(result, on["a"], on["b"]) < 0.05


@STYLES
@pytest.mark.parametrize(("lower", "upper"), [("cat", "chair"), ("dog", "car"), ("girl", "bed")])
@pytest.mark.mostly_slow
def test_what_is_under_a_thing_with_legs_is_on_the_ground_beneath_it(lower, upper, style):
    result, placed = staged(f"object a: {lower}; object b: {upper}; a under b", style=style)
    a, b = placed["a"], placed["b"]
    x, _, z = b.solid.points.T
    assert (a.pose.y, b.pose.y) == (0, 0)
    assert x.min() < a.pose.x < x.max()
    assert z.min() < a.distance < z.max()
    assert hidden_share(result, a, b) < 0.6


@pytest.mark.parametrize("upper", ["box", "bowl", "book"])
def test_a_thing_with_no_room_beneath_rests_on_what_is_under_it(upper):
    _, placed = staged(f"object a: apple; object b: {upper}; a under b")
    assert placed["b"].parent is placed["a"]
    assert placed["b"].pose.y > 0.5 * placed["a"].actor.figure.height


@STYLES
@pytest.mark.parametrize(("upper", "lower"), [("ball", "box"), ("dog", "bench"), ("bird", "cow")])
def test_above_is_straight_over_with_a_gap(upper, lower, style):
    result, placed = staged(f"object a: {upper}; object b: {lower}; a above b", style=style)
    a, b, box = placed["a"], placed["b"], boxes(result.layout)
    assert a.pose.y > b.actor.figure.height
    assert abs(a.pose.z - b.pose.z) < 0.6 * max(b.actor.figure.width, b.actor.figure.depth)
    assert box["a"].foot < box["b"].top
    assert box["b"].left < box["a"].x < box["b"].right
    assert "hard to see" not in messages(result.warnings)


@STYLES
@pytest.mark.parametrize(("far", "near"), [("ball", "box"), ("box", "ball"), ("horse", "fence"), ("boy", "tree")])
@pytest.mark.mostly_slow
def test_the_nearer_hides_a_clear_part_of_the_farther(far, near, style):
    result, placed = staged(f"object a: {far}; object b: {near}; a behind b", style=style)
    assert placed["a"].pose.z > placed["b"].pose.z
    assert 0.04 < hidden_share(result, placed["a"], placed["b"]) < 0.66
    assert not result.warnings


@pytest.mark.parametrize("relation", ["beside", "left of"])
def test_side_by_side_is_at_one_depth_with_a_gap(relation):
    result, placed = staged(f"object a: cat; object b: chair; a {relation} b")
    box = boxes(result.layout)
    assert abs(placed["a"].pose.z - placed["b"].pose.z) < 0.5
    assert abs(box["a"].x - box["b"].x) > (box["a"].width + box["b"].width) / 2


@STYLES
def test_a_dog_in_a_car_shows_through_a_window(style):
    result, placed = staged("object a: dog; object b: car; a in b", style=style)
    box = boxes(result.layout)
    assert box["b"].top < box["a"].top < box["a"].foot < box["b"].foot
    assert 0.1 < hidden_share(result, placed["a"], placed["b"]) < 0.9
    assert not result.warnings


@STYLES
def test_a_sleeper_is_under_the_covers_with_the_head_on_the_pillow(style):
    result, placed = staged("object a: girl (pose: sleeping); object b: bed; a in b", style=style)
    camera, bed = result.placement.view.camera, placed["b"]
    shown = np.nonzero(owner_map([placed["a"], bed], camera) == 0)[1]
    assert (shown.mean() - boxes(result.layout)["b"].x) * bed.heading < -0.2 * bed.box[2]
    assert hidden_share(result, placed["a"], bed) > 0.25


def test_a_bird_in_a_tree_is_in_its_crown():
    _, placed = staged("object a: bird; object b: tree; a in b")
    assert 0.45 < placed["a"].pose.y / placed["b"].actor.figure.height < 0.9


def test_chairs_around_a_table_ring_it_and_face_it():
    _, placed = staged("object c: chair (count: 4); object t: table; c around t")
    table = placed.pop("t").pose
    angles = sorted(math.atan2(chair.pose.z - table.z, chair.pose.x - table.x) for chair in placed.values())
    assert max(b - a for a, b in pairwise([*angles, angles[0] + math.tau])) < 2.2
    for chair in placed.values():
        turn = math.radians(chair.pose.turn)
        assert math.sin(turn) * (table.x - chair.pose.x) - math.cos(turn) * (table.z - chair.pose.z) > 0.4
    assert len({chair.actor.figure.asset.name for chair in placed.values()}) == 1


def test_a_ladder_against_a_house_leans_and_touches_it():
    _, placed = staged("object a: ladder; object b: house; a against b")
    ladder, house = placed["a"].solid.points, placed["b"].solid.points
    top = ladder[ladder[:, 1].argmax()]
    assert top[0] - ladder[ladder[:, 1].argmin(), 0] > 0.15
    assert abs(ladder[:, 0].max() - house[house[:, 1] < top[1], 0].min()) < 0.3


def test_what_goes_through_a_hoop_is_before_one_side_and_behind_the_other():
    result, placed = staged("object a: dog; object b: hoop; a through b")
    assert hidden_share(result, placed["a"], placed["b"]) > 0.005
    assert hidden_share(result, placed["b"], placed["a"]) > 0.02


def test_things_along_a_fence_are_spread_in_a_line_beside_it():
    _, placed = staged("object a: sheep (count: 3); object b: fence; a along b")
    fence, poses = placed.pop("b"), [sheep.pose for sheep in placed.values()]
    assert np.ptp([pose.x for pose in poses]) > 0.5 * fence.actor.figure.width
    assert all(0 < fence.pose.z - pose.z < 1 for pose in poses)


def test_what_goes_across_a_bridge_is_on_its_deck():
    _, placed = staged("object a: car; object b: bridge; a across b")
    assert placed["a"].pose.y > 0.4 * placed["b"].actor.figure.height + placed["b"].pose.y


def test_a_passenger_on_a_bus_is_inside_it_and_a_bird_is_not():
    assert staged("object a: man; object b: bus; a on b")[1]["a"].actor.role.stance == "in"
    assert staged("object a: bird; object b: bus; a on b")[1]["a"].actor.role.stance == "on"


def test_under_and_not_on_is_no_contradiction():
    assert staged("object a: cat; object b: table; a under b; a not on b")[1]["a"].pose.y == 0


@pytest.mark.parametrize(
    "text",
    [
        "object a: bird (count: 10); object b: fence; a on b",
        "object a: man (count: 2); object b: horse; a riding b",
        "setting park; object b: bench; object a: cat (at: 90% 80%); a on b",
        "object a: apple (count: 30); object b: table; a on b",
    ],
)
@pytest.mark.mostly_slow
def test_nothing_is_shrunk_to_fit(text):
    _, placed = staged(text)
    assert all(item.pose.scale >= 1 for name, item in placed.items() if name != "b")
    assert min(max(item.box[2:]) for item in placed.values()) >= 24


def test_a_support_that_must_be_larger_than_life_says_so():
    assert "b is drawn larger than life" in messages(staged("object a: dog; object b: cup; a in b")[0].warnings)


def test_solids_do_not_run_into_each_other():
    _, placed = staged("object a: chair (count: 3); object b: sofa; object c: table; a near c; b near c")
    corners = [(item.solid.points.min(axis=0), item.solid.points.max(axis=0)) for item in placed.values()]
    for i, (low, high) in enumerate(corners):
        for other_low, other_high in corners[:i]:
            assert (np.minimum(high, other_high) - np.maximum(low, other_low)).min() < 0.2


@pytest.mark.slow
def test_a_relation_that_cannot_be_made_plain_is_a_warning():
    text = "object a: elephant; object b: key; a behind b"
    assert "may be hard to see" in messages(staged(text)[0].warnings)


def test_behind_and_to_the_left_needs_no_overlap():
    result, placed = staged("object a: cow; object b: sheep; a behind b; a left of b")
    assert placed["a"].pose.z > placed["b"].pose.z
    assert not result.warnings


def test_a_users_pack_is_passed_over_only_for_what_it_cannot_show_and_never_silently(toy_pack):
    add_toy(toy_pack, "my-car", "car", "red")
    write_index(toy_pack)
    result, placed = staged("object a: dog; object b: car (color: pink); a beside b", packs=[toy_pack])
    assert (placed["b"].actor.figure.asset.name, "the pack" in messages(result.warnings)) == ("toys/my-car", False)
    result, placed = staged("object a: dog; object b: car; a in b", packs=[toy_pack])
    assert placed["b"].solid
    assert "the pack 'toys' has 'car'" in messages(result.warnings)


def test_a_solid_is_pinned_by_its_box_and_turned_by_facing():
    result, placed = staged("object a: chair (at: 30% 85%, facing: right); object b: cat")
    box = boxes(result.layout)["a"]
    assert (box.x, box.foot) == pytest.approx((0.3 * 1024, 0.85 * 768), abs=3)
    assert 30 < placed["a"].pose.turn < 120


def test_flat_things_in_a_container_are_stacked_within_its_walls():
    _, placed = staged("object a: book (count: 3); object b: box; a in b")
    box, books = placed.pop("b"), sorted(placed.values(), key=lambda book: book.pose.y)
    for lower, upper in pairwise(books):
        assert upper.pose.y - lower.pose.y >= 0.95 * lower.actor.figure.height
    assert all(math.dist(book.pose[:3:2], box.pose[:3:2]) < 0.25 * box.actor.figure.width for book in books)


def test_cargo_goes_in_a_truck_that_shows_it_and_boxes_stay_boxes():
    result, placed = staged("object a: box (count: 4); object b: truck; a in b")
    truck = placed.pop("b")
    assert all(hidden_share(result, box, truck) < 0.65 for box in placed.values())
    assert {box.actor.figure.solid.asset.record.noun for box in placed.values()} == {"box"}
