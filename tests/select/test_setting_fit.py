import pytest
from toys import compiled

import scenec


def attributes(text, style="photo"):
    return compiled(f"style {style}; {text}").cast.actors[0].figure.asset.record.attributes


@pytest.mark.parametrize("style", ["photo", "clipart"])
@pytest.mark.parametrize(
    ("setting", "seasons"),
    [("seed 3", set()), ("season autumn", {"autumn"}), ("season winter", {"winter"}), ("weather snow", {"winter"})],
)
def test_a_tree_suits_the_season(style, setting, seasons):
    assert {"autumn", "winter"} & set(attributes(f"object a: tree; {setting}", style)) == seasons


def test_a_bare_tree_can_be_asked_for_in_summer():
    assert "bare" in attributes("object a: tree (bare)")


def test_food_brings_its_own_dish_unless_it_is_given_one():
    assert "served" in attributes("object a: spaghetti")
    cast = compiled("object a: spaghetti; object b: plate; a on b").cast
    assert "loose" in next(actor for actor in cast.actors if actor.role.name == "a").figure.asset.record.attributes


def test_the_moon_is_bright_at_night():
    result = compiled("object a: moon; time night", size=(240, 180))
    x, y, width, height = result.layout["objects"][0]["box"]
    assert result.pixels[y + height // 3 : y + 2 * height // 3, x + width // 3 : x + 2 * width // 3].mean() > 180


@pytest.mark.parametrize("noun", ["cake", "pizza", "bread"])
def test_a_slice_is_drawn_only_when_asked_for(noun):
    assert "slice" in attributes(f"object a: {noun} (slice)")
    assert not any(
        "slice" in actor.figure.asset.record.attributes
        for actor in compiled(f"object a: {noun} (count: 4)").cast.actors
    )


@pytest.mark.parametrize(("count", "heaps"), [("some", [True]), (2, [False, False])])
def test_some_peas_are_one_helping_and_two_peas_can_be_counted(count, heaps):
    actors = compiled(f"object a: pea (count: {count})").cast.actors
    assert ["bunch" in actor.figure.asset.record.attributes for actor in actors] == heaps


@pytest.mark.parametrize(("where", "nouns"), [("in front of", ["dog", "school building"]), ("in", ["dog"])])
def test_a_school_is_a_building_from_outside_and_a_place_from_within(where, nouns):
    assert [thing.noun for thing in scenec.compile(text=f"A dog is {where} a school.").cast.scene.objects] == nouns
