"""The sun, moon, stars and rainbow are far off, and take nothing from what is on the ground."""

import pytest
from toys import boxes, compiled


def test_the_moon_over_an_owl_is_over_its_tree():
    result = compiled("object a: owl; object b: tree; object c: moon; a in b; a under c")
    box, locked = boxes(result.layout), result.placement.lock.objects
    assert box["c"].top < box["b"].top
    assert locked["c"].at[2] > 2 * locked["b"].at[2]


def test_stars_bring_the_night():
    assert compiled("object a: star (count: 3); object b: tent; a above b").cast.scene.value("time") == "night"
    assert compiled("object a: star (count: 3)").cast.scene.value("time") is None  # to be counted, with no others


def test_a_rainbow_spans_the_sky():
    assert boxes(compiled("object a: rainbow; object b: cow").layout)["a"].width > 400


@pytest.mark.slow
def test_the_sun_leaves_a_dog_under_a_tree_its_close_up():
    dog = "object a: dog; object b: tree; a under b"
    alone, sunny = (boxes(compiled(text).layout)["a"] for text in (dog, f"{dog}; object c: sun"))
    assert sunny.height > 0.75 * alone.height


@pytest.mark.slow
def test_a_church_keeps_its_spire():
    church = compiled("object a: woman; object b: church; a in front of b").layout["objects"]
    assert all(entry.get("whole_box", entry["box"])[1] > -10 for entry in church)


def test_a_rocket_flies_to_the_moon_by_night_and_is_no_flying_saucer():
    cast = compiled('object a: rocket; object b: moon; a "flying to" b', style="clipart").cast
    assert {actor.figure.asset.record.noun for actor in cast.actors} == {"rocket", "moon"}
    assert cast.scene.value("time") == "night"
