"""Each member of a group shows what the group does."""

import pytest
from toys import compiled


def roles(text):
    return [actor.role for actor in compiled(text).cast.actors]


def test_each_has_their_own_of_an_uncounted_thing():
    cast = roles('object a: child (count: 4); object b: flag (count: some); a "waving" b')
    bearers = [role.support.parent for role in cast if role.thing.id == "b"]
    assert sorted(bearers) == ["a[1]", "a[2]", "a[3]", "a[4]"]


@pytest.mark.slow
@pytest.mark.parametrize(("thing", "looks_down"), [("frog", True), ("horse", False)])
def test_all_look_down_at_a_small_animal(thing, looks_down):
    cast = roles(f'object a: child (count: 3); object b: {thing}; a "watching" b')
    assert ["looking down" in role.looks for role in cast if role.thing.id == "a"] == [looks_down] * 3
