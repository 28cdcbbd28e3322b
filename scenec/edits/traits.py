"""What tells one object from others of its kind: its looks, its relations and its place in the whole scene."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from scenec.base import limits
from scenec.ir import PINS, Object, Scene
from scenec.knowledge.relations import canonical, kind_of

# How strongly each trait, shared by two objects, says that they are one. A relation that is kept whole weighs about as
# much as a look, and most of that is in who the partner is, so that "has a dog" may become "walks a dog".
_PERSONAL_NAME = 40.0
_LOOK = 4.0
_NOUN = 3.0
_SAME_PARTNER = 2.0
_PARTNER_NOUN = _PARTNER_LOOK = _ROLE_WITH_NOUN = 1.0
_ROLE = 0.5
_UNCHANGED = 0.25

_MOST_REFINING_STEPS = 2 * limits.DRAWN_OBJECTS**2  # enough for two of the largest scenes that can be drawn
_BLANK = Object("", "")


class Trait(NamedTuple):
    weight: float
    detail: Hashable


class Link(NamedTuple):
    """One end of a relation."""

    role: Hashable  # the relation, and which end of it this is
    partner: str


def weight(traits: Iterable[Trait]) -> float:
    return sum(trait.weight for trait in traits)


def partner_traits(role: Hashable, partner: str) -> set[Trait]:
    """Return the traits of being related to this very thing, whose name is the same in both scenes."""
    return {Trait(_SAME_PARTNER, ("partner", partner)), Trait(_ROLE, ("role with", role, partner))}


class Profiles:
    """The traits of a scene's objects, by id."""

    def __init__(self, scene: Scene) -> None:
        self.objects = {thing.id: thing for thing in scene.objects}
        self.links = _links(scene)
        self.own = {name: _own_traits(thing) for name, thing in self.objects.items()}
        self.traits = {name: {*own, *self._linked_traits(name)} for name, own in self.own.items()}
        self.shapes: dict[str, int] = {}  # equal for objects that nothing in the scene tells apart

    def _linked_traits(self, name: str) -> Iterator[Trait]:
        for role, partner in self.links[name]:
            other = self.objects.get(partner)
            noun = other.noun if other else partner
            yield Trait(_ROLE, ("role", role))
            yield Trait(_PARTNER_NOUN, ("partner noun", noun))
            yield Trait(_ROLE_WITH_NOUN, ("role with noun", role, noun))
            if other is None:  # a place, whose name does not depend on the order of mention
                yield from partner_traits(role, partner)
            else:
                yield from (Trait(_PARTNER_LOOK, ("partner look", noun, look.value)) for look in other.attributes)


def compared(old: Scene, new: Scene, favour_unchanged: bool) -> tuple[Profiles, Profiles]:
    """Return the profiles of two scenes, with shapes that are comparable between them.

    With `favour_unchanged`, having just the same traits, or the same shape, is itself a trait.
    """
    sides = Profiles(old), Profiles(new)
    for profiles, shapes in zip(sides, _refined_shapes(sides), strict=True):
        profiles.shapes = shapes
        for name, traits in profiles.traits.items() if favour_unchanged else ():
            traits |= {Trait(_UNCHANGED, frozenset(traits)), Trait(_UNCHANGED, ("shape", shapes[name]))}
    return sides


def _refined_shapes(sides: tuple[Profiles, ...]) -> list[dict[str, int]]:
    """Number the objects by colour refinement: by their own traits, then their partners' numbers, until none splits."""
    shapes = [dict.fromkeys(side.objects, 0) for side in sides]
    classes = 0
    for _ in range(1 + _MOST_REFINING_STEPS // max(1, sum(map(len, shapes)))):
        numbers: dict[Hashable, int] = {}
        shapes = [
            {name: numbers.setdefault(_surroundings(side, name, known), len(numbers)) for name in known}
            for side, known in zip(sides, shapes, strict=True)
        ]
        if len(numbers) == classes:
            break
        classes = len(numbers)
    return shapes


def _surroundings(side: Profiles, name: str, shapes: dict[str, int]) -> Hashable:
    tally: dict[Hashable, int] = defaultdict(int)
    for role, partner in side.links[name]:
        tally[role, shapes.get(partner, partner)] += 1
    return side.own[name], shapes[name], frozenset(tally.items())


def _own_traits(thing: Object) -> frozenset[Trait]:
    pins = [(key, getattr(thing, key)) for key in PINS if getattr(thing, key) != getattr(_BLANK, key)]
    return frozenset(
        {
            Trait(_NOUN, ("noun", thing.noun)),
            *(Trait(_LOOK, ("look", look.value)) for look in thing.attributes),
            *(Trait(_PERSONAL_NAME if key == "name" else _LOOK, (key, value)) for key, value in pins),
        }
    )


def _links(scene: Scene) -> dict[str, list[Link]]:
    links: dict[str, list[Link]] = defaultdict(list)
    for relation in dict.fromkeys(map(canonical, scene.relations)):
        symmetric = kind_of(relation).converse == relation.name
        for (end, this), (other_end, that) in permutations(enumerate(relation.refs), 2):
            ends = None if symmetric else (end == 0, other_end == 0)
            role = relation.name, ends, relation.negated, relation.soft, this.members, that.members
            links[this.id].append(Link(role, that.id))
    return links
