"""What a crop must hold of things that stand in a background's berths, and of the place around them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from scenec.layout.needs import Needs, root_names, seen_size
from scenec.select.berths.units import Unit, units_of
from scenec.select.cast import Actor, BackdropOption, Cast
from scenec.select.landscape import names_for
from scenec.select.spots import Berth, Spot, scaled_piece
from scenec.stage.camera import Box, Camera

Point = tuple[float, float, float]

EITHER_SIDE = 2
_AROUND_A_SUBJECT = 1.7  # of its size, for as much of a large thing as is shown with it
_WIDE = 1.8  # metres; to be by something wider is to be before it
_PAST_THE_EDGE = 0.1  # of the length of what leads out of the frame
_A_ROOM, _A_CORNER_OF_ONE = (3.0, 2.0), (1.6, 1.3)  # metres across and up by which a place can be named


class Bounds(NamedTuple):
    shown: list[Point]
    front: float
    end: Point | None  # at which the frame should cut it
    side: int  # on which that is


def berthed_bounds(cast: Cast, needs: Needs, option: BackdropOption) -> dict[str, Bounds]:
    spots = {name: spot.scaled(1.0, option.lens) for name, spot in option.berths.items()}
    units = (unit for unit in (units_of(cast) if spots else ()) if unit.name in spots)
    return {unit.name: _bounds_of(unit, spots[unit.name], needs, len(spots)) for unit in units}


def _bounds_of(unit: Unit, spot: Spot, needs: Needs, count: int) -> Bounds:
    berth = spot.berth or Berth()
    x, _, z = origin = spot.span[0], spot.y, spot.depths[1]
    others = [points + origin for points in unit.turned((berth.turn or 0.0) - unit.members[0].turn)]
    host = others.pop([member.actor.role.name for member in unit.members].index(berth.bulk))
    low, high = host.min(axis=0), host.max(axis=0)
    if unit.guests and not berth.hidden_end:  # the sampler places them, so only their size is known
        width = sum(seen_size(guest.figure)[0] for guest in unit.guests)
        top = max(spot.y + needs.tallest, high[1]) if count == 1 else high[1] + unit.guests[0].figure.height
        half, tall = min(width, high[0] - low[0]) / 2, max(guest.figure.height for guest in unit.guests)
        others.append(np.array([[x - half, max(top - 2 * tall, 0.0), z], [x + half, top, z]]))
    length, shown = high[0] - low[0], host.copy()
    cut = (low[0] + high[0]) / 2 + berth.hidden_end * (0.5 - _PAST_THE_EDGE) * length
    end = (cut, 0.0, low[2] if cut * berth.hidden_end < 0 else high[2]) if berth.hidden_end else None
    if end:
        shown = shown[(shown[:, 0] - cut) * berth.hidden_end < -_PAST_THE_EDGE * length]
        shown[:, 1] = np.minimum(shown[:, 1], (1 - berth.may_lose[1] / 2) * high[1])
    if others and berth.may_lose[0] and not end:
        across = np.concatenate(others)[:, 0]
        kept = min(length, max((1 - berth.may_lose[0]) * length, _AROUND_A_SUBJECT * float(np.ptp(across))))
        start = np.clip((across.min() + across.max() - kept) / 2, low[0], high[0] - kept)
        shown[:, 0] = np.clip(shown[:, 0], start, start + kept)
    points = np.concatenate([shown, *others])
    return Bounds(list(map(tuple, points.tolist())), float(points[:, 2].min()), end, berth.hidden_end)


def points_of_the_place(cast: Cast, option: BackdropOption, points: Sequence[Point]) -> list[Point]:
    """Return the corners of the furniture that the scene leaves to the background, and of enough of a named place."""
    taken = {actor.role.by_furniture.piece for actor in cast.actors if actor.role.by_furniture}
    names = {name for thing in cast.supplied if thing not in taken for name in names_for(thing.noun)}
    pieces = (scaled_piece(p, 1.0, option.lens) for p in option.backdrop.record.furniture if p.noun in names)
    middle, far = float(np.mean([x for x, _, _ in points])), max(z for _, _, z in points)
    nearest = {p.noun: p for p in sorted(pieces, key=lambda p: -abs(p.low[0] + p.high[0] - 2 * middle))}
    corners = [corner for piece in nearest.values() for corner in (piece.low, piece.high)]
    if option.berths and any(place.kind == "setting" for place in cast.scene.places):
        width, height = _A_CORNER_OF_ONE if any(actor.role.is_alive for actor in cast.actors) else _A_ROOM
        corners += product((middle - width / 2, middle + width / 2), (0.0, height), (far,))
    return corners


def sides_of(free: Sequence[Actor], cast: Cast) -> dict[str, int]:
    """Return the side of the berthed things that each free one is said to be on: -1, 1, 0 for before, or either."""
    roots, names, sides = root_names(cast), {actor.role.name for actor in free}, {}
    widths = {actor.role.name: actor.figure.width for actor in cast.actors}
    for link in (link for link in cast.links if not link.statement.negated):
        for a, b in ((roots[a], roots[b]) for a, b, _ in link.triples if (roots[a] in names) != (roots[b] in names)):
            is_before = link.kind.hides or (not link.kind.flanks and widths[b if a in names else a] > _WIDE)
            side = (-1 if a in names else 1) if link.kind.orders_sideways else EITHER_SIDE * (not is_before)
            sides[a if a in names else b] = side
    return sides


def cut_across_ends(crop: Box, camera: Camera, berthed: Iterable[Bounds]) -> Box:
    """Return the crop, slid so that stairs and the like do not end within it."""
    left, top, width, height = crop
    for bounds in berthed:
        if bounds.end:
            column = round(float(camera.project(*bounds.end)[0]))
            left = max(left, column) if bounds.side < 0 else min(left, column - width)
    return min(max(left, 0), camera.canvas[0] - width), top, width, height
