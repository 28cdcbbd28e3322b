"""What is cast for plain sentences, where the likeliest asset or row would mislead."""

import pytest

import scenec


def actors_of(text, style="clipart"):
    return {actor.role.noun.word: actor for actor in scenec.compile(text=text, style=style).cast.actors}


def test_a_country_road_is_not_in_town():
    layout = scenec.compile(text="A man is driving a car down a country road.", style="clipart").layout
    assert "country-road" in layout["background"]


def test_a_glass_of_wine_is_a_wine_glass_that_can_be_filled():
    solid = actors_of("A glass of wine.", "photo")["wine glass"].figure.solid
    assert solid.asset.record.noun == "wine glass"


@pytest.mark.parametrize(("text", "row"), [("A woman drinks coffee.", "sip"), ("A man drinks from a bottle.", "drink")])
def test_a_cup_is_sipped_from_and_a_bottle_is_tipped_up(text, row):
    assert f"{row}:what" in {actor.figure.part for actor in actors_of(text).values()}


def test_ducks_are_fed_a_morsel():
    assert actors_of("A girl feeds a duck.")["bread"].figure.width < 0.15


def test_a_large_toy_is_hugged_under_the_chin():
    assert actors_of("A girl hugs a teddy bear.")["teddy bear"].figure.part == "cuddle-large:what"
