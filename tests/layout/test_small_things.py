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
