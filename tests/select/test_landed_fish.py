import pytest

import scenec


@pytest.mark.parametrize(("verb", "medium"), [("holds", "land"), ("looks at", "water")])
def test_only_a_fish_that_is_lifted_leaves_the_water(verb, medium):
    result = scenec.compile(text=f"A man {verb} a fish.")
    assert {actor.role.name: actor.role.medium for actor in result.cast.actors}["fish1"] == medium
    assert not result.warnings
