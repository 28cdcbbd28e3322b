"""Where each of several people sits on one seat: abreast on a bench, in file on a horse, in rows in a car."""

from __future__ import annotations

import math

from scenec.assets.records import Space, Triple
from scenec.stage.acting.players import space_for
from scenec.stage.acting.records import Prop

_ABREAST, _PILLION, _LEG_ROOM = 0.55, 0.33, 0.7  # metres between two who share a seat


def place_on(seat: Prop, number: int, count: int, is_inside: bool, is_sideways: bool = False) -> Triple:
    """The step from where one alone would sit to this one's place, in the frame of a seat that faces the right."""
    space, place = space_for(seat, "hollow") if is_inside else None, number - (count - 1) / 2
    if space and space.seen == "glass":
        cabins = [each for each in seat.spaces if each.seen == "glass"]
        inner, own = divmod(number, len(cabins))
        x, _, z = _in_a_cabin(cabins[own], inner, math.ceil((count - own) / len(cabins)))
        return x, cabins[own].low[1] - space.low[1], z + _middle(cabins[own]) - _middle(space)
    if space and space.seen == "top":
        width, depth = _plan_of(space)
        if depth > width:
            return 0.0, 0.0, -place * min(_LEG_ROOM, depth / count)
        return place * min(_LEG_ROOM, width / count), 0.0, 0.0
    if is_sideways:  # as on the edge of a bed
        return 0.0, 0.0, place * min(_ABREAST, seat.depth / count)
    if seat.width < _ABREAST * (count - 0.5) and seat.depth > seat.width:
        return 0.0, 0.0, -place * _PILLION
    return place * min(_ABREAST, max(seat.width / count, _PILLION)), 0.0, 0.0


def step_to_the_wheel(vehicle: Prop) -> Triple | None:
    """The step from where one alone would sit to the foremost row, or None if that is the same."""
    cabins = [space for space in vehicle.spaces if space.seen == "glass"]
    front = max(cabins, key=_middle, default=None)
    if front is None or front is cabins[0]:
        return None
    return 0.0, front.low[1] - cabins[0].low[1], _middle(front) - _middle(cabins[0])


def _in_a_cabin(cabin: Space, number: int, count: int) -> Triple:
    """The seats by the windows that the camera sees fill first."""
    width, depth = _plan_of(cabin)
    rows = max(1, min(count, round(depth / _LEG_ROOM)))
    files, (file, row) = math.ceil(count / rows), divmod(number, rows)
    across = min(_ABREAST, max(width - _ABREAST, 0) / max(files - 1, 1))
    return file * across, 0.0, ((rows - 1) / 2 - row) * min(_LEG_ROOM, depth / rows)


def _middle(space: Space) -> float:
    return (space.low[2] + space.high[2]) / 2


def _plan_of(space: Space) -> tuple[float, float]:
    return space.high[0] - space.low[0], space.high[2] - space.low[2]
