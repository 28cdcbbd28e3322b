"""A small thing with a large one is brought near the lens, and keeps its real size."""

import pytest
from toys import boxes, compiled


def longer_side(box):
    return max(box.width, box.height)


@pytest.mark.parametrize(
    "text",
    [
        "object a: computer mouse; object b: giraffe",
        "object a: cup; object b: bus",
        "object a: apple; object b: horse; a left of b",
        "object a: potted plant; object b: truck; b above a",
        "object a: cup; object b: truck; a above b",
    ],
)
@pytest.mark.slow
def test_it_is_no_speck_and_not_enlarged(text):
    result = compiled(text)
    small, large = (boxes(result.layout)[name] for name in "ab")
    assert 80 < longer_side(small) < longer_side(large)
    assert result.placement.lock.objects["a"].scale == 1
    assert result.warnings == ()


def test_a_large_thing_above_a_small_one_is_in_the_air_and_not_only_farther_back():
    result = compiled("object a: cup; object b: horse; b above a")
    horse = boxes(result.layout)["b"]
    assert result.placement.lock.objects["b"].at[1] > 0.3
    assert horse.foot < result.placement.view.horizon


def test_things_of_like_size_stay_straight_over_each_other():
    ball, box = (compiled("object a: ball; object b: box; a above b").placement.lock.objects[name] for name in "ab")
    assert ball.at[2] == pytest.approx(box.at[2], abs=0.3)


def test_a_cup_above_a_kite_is_large_enough_to_name():
    assert longer_side(boxes(compiled("object a: cup; object b: kite; a above b").layout)["a"]) > 80


def growth(result):
    own = {actor.role.name: actor.figure.scale for actor in result.cast.actors}
    return [placed.pose.scale / own[placed.name] for placed in result.placement.placed]


@pytest.mark.parametrize(
    "text", ["object a: ant; object b: elephant; a beside b", "object a: bee; object b: house; a near b"]
)
@pytest.mark.slow
def test_a_speck_by_a_large_thing_comes_forward_and_is_not_enlarged(text):
    result = compiled(text)
    assert growth(result) == pytest.approx([1, 1], abs=0.01)
    assert longer_side(boxes(result.layout)["a"]) >= 24


def test_a_ball_looks_smaller_than_the_cat_beside_it():
    box = boxes(compiled("object a: ball; object b: cat; object c: dog").layout)
    assert longer_side(box["a"]) < longer_side(box["b"])


@pytest.mark.parametrize(
    ("text", "percent"),
    [
        ("setting kitchen; object a: cup (height: 60%)", 60),
        ("object a: dog (height: 50%); object b: horse (height: 20%)", 50),
        ("object a: dog (height: 30%, at: 30% 90%); object b: horse (height: 30%, at: 70% 60%)", 30),
        ("object a: cup (height: 30%); object b: table; a on b", 30),
        ("object a: ball (height: 30%); object b: box; a above b", 30),
    ],
)
@pytest.mark.slow
def test_a_pinned_height_is_met_by_distance(text, percent):
    result = compiled(text)
    assert boxes(result.layout)["a"].height == pytest.approx(7.68 * percent, abs=5)
    assert all(factor == pytest.approx(1, abs=0.06) for factor in growth(result))


@pytest.mark.parametrize(
    "text",
    [
        "object a: dog (height: 10%, at: 30% 90%); object b: dog (height: 40%, at: 70% 90%)",
        "object a: table (height: 60%); object b: vase (height: 8%); b on a",
    ],
)
@pytest.mark.slow
def test_heights_that_no_camera_gives_shrink_nothing(text):
    least, most = sorted(growth(compiled(text)))
    assert 0.85 < least < 1.15 < most


@pytest.mark.parametrize(
    "text",
    [
        "region wall; object a: dog; object b: skateboard; a beside b; b against wall",
        "object a: clock; object b: window; a in front of b",
    ],
)
def test_boxes_can_stand_before_a_wall(text):
    assert len(compiled(text, style="boxes").layout["objects"]) == 2


@pytest.mark.slow
def test_what_someone_plays_with_stays_by_them():
    text = 'object a: baby; object b: block (count: 3); object c: rug; a on c; a "playing with" b'
    sides = [longer_side(box) for name, box in boxes(compiled(text).layout).items() if name.startswith("b")]
    assert max(sides) < 2 * min(sides)


@pytest.mark.slow
def test_an_oak_is_seen_from_close_enough_to_show_the_squirrel_under_it():
    assert longer_side(boxes(compiled("object a: squirrel; object b: oak tree; a under b").layout)["a"]) > 60


def test_a_box_for_an_umbrella_is_over_the_cow_that_is_under_it():
    box = boxes(compiled("object a: cow; object b: umbrella; a under b", style="boxes").layout)
    assert box["b"].top < box["a"].top


def test_a_cow_that_a_fence_has_can_be_behind_it():
    box = boxes(compiled("object a: cow; object b: fence; a behind b; b has a", style="boxes").layout)
    assert box["a"].foot < box["b"].foot


def test_what_is_in_a_bowl_does_not_grow_with_it_when_it_needs_more_room():
    result = compiled("object a: banana (count: 3); object b: bowl; a in b", style="boxes")
    assert [line.scale for name, line in result.placement.lock.objects.items() if name != "b"] == [1, 1, 1]
