"""The places that a background has for some kinds of thing, though the scene does not say so.

A stove stands against the wall, a train on the rails and a bridge across the river. Each background that has such
berths for the cast is offered with them, and is then framed around them at its true scale.
"""

from __future__ import annotations

from scenec.base.records import replace
from scenec.knowledge.fittings import standing_of
from scenec.knowledge.terrain import RAILS
from scenec.knowledge.ways import CROSSING, way_of
from scenec.select.cast import BackdropOption, Cast
from scenec.select.memory import Memory

_WORTH_OF_A_WALL, _WORTH_OF_A_WAY = 2.0, 12.0  # taken off a background's penalty
_OFF_THE_RAILS = 5.5
_AS_LIKELY, _AS_LIKELY_A_VIEW = 1.0, 3.5  # of penalty over the best: for another room, and another view of the same


def with_berths(cast: Cast, memory: Memory) -> Cast:
    """Return the cast with berths in each of its likeliest backgrounds, and in the lock's."""
    solids = {actor.figure.solid.asset.record for actor in cast.actors if actor.figure.solid}
    ways = set(map(way_of, solids))
    has_ways = not ways.isdisjoint((RAILS, CROSSING))
    if cast.scene.option("view") or not (has_ways or any(standing_of(solid.noun) for solid in solids)):
        return cast
    from scenec.select.berths.locked import kept_by
    from scenec.select.berths.units import units_of
    from scenec.select.berths.walls import along_the_wall
    from scenec.select.berths.ways import on_the_ways

    units, best = units_of(cast), cast.backdrop_options[0]
    find, worth = (on_the_ways, _WORTH_OF_A_WAY) if has_ways else (along_the_wall, _WORTH_OF_A_WALL)

    def berthed(option: BackdropOption) -> BackdropOption:
        kept = kept_by(memory, cast, option)
        is_a_rival = option.shortfall <= best.shortfall and (has_ways or _is_as_likely(option, best))
        found = find(units, cast, option, kept) if kept or is_a_rival else None
        # A train that cannot be stood on a background's own rails is better off where rails are painted under it.
        is_derailed = RAILS in ways and RAILS in option.backdrop.record.shows and not kept
        plain = replace(option, penalty=option.penalty + _OFF_THE_RAILS) if is_derailed else option
        return replace(found, penalty=option.penalty - worth, unberthed=plain) if found else plain

    return replace(cast, backdrop_options=tuple(sorted(map(berthed, cast.backdrop_options), key=lambda o: o.penalty)))


def _is_as_likely(option: BackdropOption, best: BackdropOption) -> bool:
    is_same_place = option.backdrop.record.settings[:1] == best.backdrop.record.settings[:1]
    return option.penalty <= best.penalty + (_AS_LIKELY_A_VIEW if is_same_place else _AS_LIKELY)
