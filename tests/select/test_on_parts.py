"""What is on a named part of a solid is drawn on that part, or else is a warning."""

import pytest
from toys import compiled

from scenec.driver.compiler import Compilation


def on_part(thing, part, whole):
    return compiled(f"object a: {thing}; object p: {part}; object b: {whole}; b has p; a on p")


def test_a_cat_goes_from_the_roof_down_to_the_bonnet_and_the_car_stays():
    roof = on_part("cat", "roof", "car").lock
    result = Compilation(on_part("cat", "bonnet", "car").input, lock=roof)
    assert result.lock.objects["a"].at[1] < roof.objects["a"].at[1] - 0.3
    assert result.lock.objects["b"].at == pytest.approx(roof.objects["b"].at, abs=0.001) and result.warnings == ()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("thing", "part", "whole", "rise"),
    [("bird", "chimney", "house", 0.3), ("cup", "arm", "armchair", 0.1), ("bird", "handlebar", "bicycle", 0.03)],
)
def test_a_part_with_no_surface_of_its_own_bears_it_on_its_top(thing, part, whole, rise):
    result, usual = on_part(thing, part, whole), compiled(f"object a: {thing}; object b: {whole}; a on b")
    high, low = (each.lock.objects["a"].at[1] / each.lock.objects["b"].scale for each in (result, usual))
    assert high > low + rise
    assert result.warnings == ()


@pytest.mark.slow
def test_a_seat_of_a_car_is_in_it_and_a_part_that_cannot_bear_it_is_a_warning():
    assert [p.actor.role.stance for p in on_part("dog", "seat", "car").placement.placed if p.name == "a"] == ["in"]
    result = on_part("bird", "wheel", "tractor")
    assert result.placement and [note.message for note in result.warnings] == ["the picture cannot show this: a on p"]


def test_the_topping_on_a_hot_dog_brings_no_pizza():
    cast = compiled("object a: hot dog; object b: topping (count: some); b on a").cast
    assert "pizza" not in {actor.role.noun.word for actor in cast.actors}
