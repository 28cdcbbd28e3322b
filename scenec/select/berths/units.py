"""Things that take a berth as one: a stove with its pan and its cook, or a train with its passengers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from scenec.select.cast import Actor, Cast, Link
from scenec.stage.solids import turning

_SAMPLED_POINTS = 400  # of a mesh, to find its bounds
_FEET = 0.3  # metres; a user's hands may reach over what their feet must be clear of


class Member(NamedTuple):
    actor: Actor
    points: np.ndarray  # on the stage's axes, from the unit's origin, as the unit stands before it is berthed
    turn: float


class Unit(NamedTuple):
    """A thing that rests on no other, with all that is fixed to it."""

    members: tuple[Member, ...]  # its root, and those that an action has put at a known place about that
    guests: tuple[Actor, ...]  # the rest, which the sampler places

    @property
    def root(self) -> Actor:
        return self.members[0].actor

    @property
    def name(self) -> str:
        return self.root.role.name

    @property
    def actors(self) -> list[Actor]:
        return [*(member.actor for member in self.members), *self.guests]

    @property
    def extent(self) -> float:
        return max(max(actor.figure.width, actor.figure.height) for actor in self.actors)

    @property
    def is_pinned(self) -> bool:
        return any(actor.role.thing.is_pinned for actor in self.actors)

    @property
    def is_free(self) -> bool:
        """Whether the scene leaves it open where it stands and which way it faces."""
        is_turned = any(m.actor.role.thing.facing or m.actor.role.thing.turn is not None for m in self.members)
        role = self.root.role
        is_set_out = role.thing.arrange or role.shared_row or role.compared or role.thing.rotate
        is_placed = self.is_pinned or any(actor.role.by_furniture for actor in self.actors)
        return not (is_turned or is_set_out or is_placed or role.lifted)

    def turned(self, degrees: float) -> list[np.ndarray]:
        """Return each member's points, with the whole turned by so much."""
        return [member.points * (1, 1, -1) @ turning(degrees) for member in self.members]


def units_of(cast: Cast) -> list[Unit]:
    offsets: dict[str, np.ndarray] = {}
    roots: dict[str, str] = {}
    members, guests = defaultdict(list), defaultdict(list)
    for actor in cast.actors:
        name, support, blocking = actor.role.name, actor.role.support, actor.blocking
        roots[name] = roots[support.parent] if support else name
        if support is None:
            offsets[name] = np.zeros(3)
        elif blocking and blocking.offset and support.parent in offsets:
            offsets[name] = offsets[support.parent] + blocking.offset
        if name in offsets:
            turn = blocking.turns[0] if blocking else 0.0
            members[roots[name]].append(Member(actor, _points_of(actor, turn) + offsets[name], turn))
        else:
            guests[roots[name]].append(actor)
    return [Unit(tuple(members[name]), tuple(guests[name])) for name in members]


def feet_of(points: np.ndarray) -> np.ndarray:
    return np.asarray(points[points[:, 1] < _FEET])


def ties_of(units: Mapping[str, Unit], cast: Cast) -> Iterator[tuple[Link, str, str, str]]:
    """Yield each relation that must hold between different units, with the names of those units."""
    roots = {actor.role.name: name for name, unit in units.items() for actor in unit.actors}
    for link in (link for link in cast.links if not link.statement.negated):
        yield from ((link, roots[a], roots[b], roots[c]) for a, b, c in link.triples if roots[a] != roots[b])


def _points_of(actor: Actor, turn: float) -> np.ndarray:
    figure = actor.figure
    if figure.solid is None:
        return np.asarray(np.multiply([[-0.5, 0, -0.5], [0.5, 1, 0.5]], (figure.width, figure.height, figure.depth)))
    points = figure.solid.mesh.points
    extremes = np.r_[points.argmin(axis=0), points.argmax(axis=0)]
    some = np.r_[points[:: len(points) // _SAMPLED_POINTS + 1], points[extremes]]
    return np.asarray(some * figure.scale @ turning(turn))
