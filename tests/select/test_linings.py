import pytest

import scenec


def _placed(text):
    placed = scenec.compile(text=text, size=(320, 240)).placement.placed
    return next(p for p in placed if not p.parent), [p for p in placed if p.parent]


def test_several_small_things_in_a_deep_basket_lie_on_a_lining():
    basket, eggs = _placed("Four eggs are in a basket.")
    (hollow,) = basket.actor.figure.spaces_for("in")
    assert basket.solid.state.asset.record.parts[-1].name == "lining"
    assert min(egg.pose.y for egg in eggs) == pytest.approx(basket.pose.y + hollow.low[1], abs=0.005)
    assert hollow.high[1] - hollow.low[1] < eggs[0].actor.figure.height


def test_one_thing_in_a_box_has_no_lining():
    box, _ = _placed("A ball is in a box.")
    assert "lining" not in [part.name for part in box.solid.state.asset.record.parts]


def test_an_animal_that_lies_in_a_deep_box_lies_on_something():
    box, (cat,) = _placed("A cat sleeps in a cardboard box.")
    assert cat.pose.y == pytest.approx(box.pose.y + box.actor.figure.spaces_for("in")[0].low[1], abs=0.005)
