"""Sizing the things that a scene compares, so that the taller is plainly the taller."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from scenec.base.records import replace
from scenec.knowledge.relation_kinds import Measure
from scenec.select.cast import Actor, Link, Role

if TYPE_CHECKING:
    from scenec.select.figures import Figure

_PLAINLY = 1.35  # times the other's measure
_PLAINLY_FOR_PEOPLE = 1.14
_ROUNDS = 60  # a chain of comparisons settles from its ends inwards


def compared(roles: Sequence[Role], links: Sequence[Link]) -> list[Role]:
    """The roles, each knowing how it is compared, since its size is chosen for that."""
    said: dict[str, set[str]] = {}
    for link in _comparisons(links):
        for a, b, _ in link.triples:
            said.setdefault(a, set()).add(f"{link.kind.name} another")
            said.setdefault(b, set()).add(f"another {link.kind.name} it")
    return [replace(role, compared=tuple(sorted(said[role.name]))) if role.name in said else role for role in roles]


def proportioned(actors: Sequence[Actor], links: Sequence[Link]) -> tuple[Actor, ...]:
    """The actors, each changed in size as little as makes the comparisons plain. One who is acting keeps their size."""
    by_name = {actor.role.name: actor for actor in actors}
    pairs = [(link, by_name[a], by_name[b]) for link in _comparisons(links) for a, b, _ in link.triples]
    directors = {actor.role.support.parent for actor in actors if actor.blocking and actor.role.support}
    free = {a.role.name: not (a.blocking or a.role.name in directors or a.role.thing.height) for a in actors}
    growth = dict.fromkeys(by_name, 0.0)  # logarithms of scales
    for _ in range(_ROUNDS if pairs else 0):
        for link, a, b in pairs:
            first, second = a.role.name, b.role.name
            excess = math.log(_measure(a.figure, link.kind.compares) / _measure(b.figure, link.kind.compares))
            share = _lack(link, a, b, excess + growth[first] - growth[second]) / max(1, free[first] + free[second])
            growth[first] += share * free[first]
            growth[second] -= share * free[second]
    return tuple(
        replace(actor, figure=actor.figure.scaled(math.exp(grown))) if (grown := growth[actor.role.name]) else actor
        for actor in actors
    )


def _comparisons(links: Sequence[Link]) -> list[Link]:
    return [link for link in links if link.kind.compares]


def _lack(link: Link, a: Actor, b: Actor, excess: float) -> float:
    """How much larger the first must become, where it has `excess` over the second. Both are logarithms."""
    plainly = math.log(_PLAINLY_FOR_PEOPLE if a.role.noun.kind == b.role.noun.kind == "person" else _PLAINLY)
    if link.statement.negated:  # "not as tall as" is shorter
        return min(0.0, -plainly - excess)
    return -excess if link.kind.equates else max(0.0, plainly - excess)


def _measure(figure: Figure, measure: Measure | None) -> float:
    length = max(figure.width, figure.depth if figure.solid else 0.0)
    if measure == "height":
        return figure.height
    return max(length, figure.height) if measure == "length" else math.sqrt(length * figure.height)
