"""What is on an open vessel cannot be taken to be in it."""

import pytest
from toys import compiled

from scenec.driver.compiler import Compilation


def placed(result):
    return {each.name: each for each in result.placement.placed}


@pytest.mark.parametrize(("thing", "vessel"), [("apple", "bowl"), ("ball", "bucket"), ("bottle", "bathtub")])
def test_it_rests_no_lower_than_the_rim(thing, vessel):
    result = compiled(f"object a: {thing}; object b: {vessel}; a on b")
    a, b = (placed(result)[name] for name in "ab")
    assert a.actor.role.stance == "on"
    assert a.pose.y > 0.65 * b.actor.figure.height  # a tap stands higher
    assert result.warnings == ()


def test_a_helping_of_food_is_still_in_its_bowl():
    cast = compiled("object a: strawberry (count: 5); object b: bowl; a on b").cast
    assert {actor.role.stance for actor in cast.actors if actor.role.support} == {"in"}


@pytest.mark.slow
def test_an_edit_from_in_to_on_turns_the_locked_bucket_over():
    inside, on_top = (compiled(f"object a: ball; object b: bucket; a {how} b") for how in ("in", "on"))
    edited = Compilation(on_top.input, lock=inside.lock)
    assert edited.lock.objects["b"].state.endswith("upturned")
    assert edited.lock.objects["b"].box[3] < inside.lock.objects["b"].box[3]


def test_on_top_of_a_log_is_not_in_it_though_on_a_chair_is():
    assert compiled("object a: apple; object b: chair; a in b").cast.warnings == ()
    (warning,) = compiled("object a: rabbit; object b: log; a in b").cast.warnings
    assert "no asset shows the inside of b" in warning.message


def test_a_bush_lifts_its_leaves_for_what_is_under_it():
    result = compiled("object a: ball; object b: bush; a under b", style="clipart")
    ball, bush = (placed(result)[name] for name in "ab")
    assert ball.pose.z > bush.pose.z - bush.actor.figure.depth / 2
    assert result.placement.visible["a"] > 0.7


def test_a_drawn_bowl_of_fruit_is_given_no_table_to_dwarf():
    cast = compiled("object a: apple (count: 3); object b: bowl; a in b", style="clipart").cast
    assert {actor.role.thing.id for actor in cast.actors} == {"a", "b"}
