"""A `turn` on one who takes part in an action turns all who do, so that the action still holds."""

from __future__ import annotations

import math

from scenec.base.records import replace
from scenec.select.cast import Actor, BackdropOption, Cast


def with_turned_tableaux(cast: Cast) -> Cast:
    """Return the cast with each tableau turned as the first of its members with a `turn` asks."""
    by: dict[str, float] = {}
    for actor in cast.actors:
        if actor.blocking and actor.role.thing.turn is not None:
            by.setdefault(actor.blocking.tableau, actor.role.thing.turn - actor.blocking.turns[0])
    return _turned(cast, by)


def in_berths(cast: Cast, option: BackdropOption) -> Cast:
    """Return the cast with each tableau turned as its berth has it, and without the ties that berths make true."""
    settled = {frozenset((name, spot.berth.alongside)) for name, spot in option.berths.items() if spot.berth}
    if settled:
        links = (link for link in cast.links if not all(frozenset(triple) in settled for triple in link.triples))
        cast = replace(cast, links=tuple(links))
    by: dict[str, float] = {}
    for actor in cast.actors:
        spot = option.berths.get(actor.role.name)
        if actor.blocking and spot and spot.berth and spot.berth.turn is not None:
            by[actor.blocking.tableau] = spot.berth.turn - actor.blocking.turns[0]
    return _turned(cast, by)


def _turned(cast: Cast, by: dict[str, float]) -> Cast:
    return replace(cast, actors=tuple(turned_by(actor, by) for actor in cast.actors)) if by else cast


def turned_by(actor: Actor, by: dict[str, float]) -> Actor:
    """Return the actor, turned with its tableau if `by` has degrees for that."""
    blocking = actor.blocking
    if blocking is None or blocking.tableau not in by:
        return actor
    degrees, offset = by[blocking.tableau], blocking.offset
    if offset:
        (x, y, z), cos, sin = offset, math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        offset = x * cos - z * sin, y, x * sin + z * cos
    turn = 180 - (180 - blocking.turns[0] - degrees) % 360
    return replace(actor, blocking=replace(blocking, turns=(turn,), offset=offset))
