"""Standing furniture against a room's wall: in the place of the room's own piece, or where it clears away least."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from scenec.assets.records import Background, Furniture
from scenec.assets.undressing import without
from scenec.base.records import replace
from scenec.knowledge.fittings import COUNTER, Standing, standing_of
from scenec.knowledge.places import FLOOR, WALL
from scenec.knowledge.surroundings import least_in_frame
from scenec.select.berths.locked import Kept
from scenec.select.berths.units import Unit, feet_of, ties_of
from scenec.select.cast import BackdropOption, Cast, Link
from scenec.select.dressing import words_for
from scenec.select.landscape import names_for
from scenec.select.setting_off import is_a_still_life
from scenec.select.spots import Berth, Spot, room_height, scaled_piece

_MOST_UNITS, _MOST_OTHERS, _BEAM = 7, 6, 120
_SMALLEST_OTHER = 0.11  # of the largest unit; beside it at the wall, a smaller thing would be a speck
_SPECK = 0.13  # of the largest unit
_SHORT_LENS = 0.68  # through it the camera is nearer, and so looks down into a bath or on a bed
_EDGE, _SEEN_GAP = 0.015, 0.02  # of the picture's width
_HIDDEN_END = 0.35  # of the length of what leads away
# In metres.
_STEP, _GAP, _BRUSH, _TOE_ROOM = 0.06, 0.04, 0.04, 0.15
_FARTHEST_OUT = 0.6  # from the wall, so that whoever uses it has floor to stand on
_WAIST = 0.6
_FLOOR_IN_FRONT = 0.35
_ON_THE_FLOOR, _HANGING_HEIGHT, _OVER = 0.2, 1.3, 0.22
# Costs, in which clearing a metre of the room's furniture is 1.
_OWN_PLACE, _EACH_PIECE, _BEFORE_A_WINDOW, _OFF_CENTRE = 4.0, 0.2, 2.5, 0.2
_EACH_METRE_OUT, _EACH_METRE_APART, _EACH_METRE_FROM_A_NEIGHBOUR = 3.0, 0.25, 3.0
_EACH_DEGREE_UNSEEN, _EACH_DEGREE_ASKEW = 0.04, 0.015
_TOWARD_ITS_END = 15  # times as strongly as other things keep to the middle, stairs keep to the side that they lead to
_AT_THE_EDGE, _CENTRABLE = 40.0, 0.75  # past that share of the way to the edge, no crop can centre a lone subject
_AT_THE_FOOT, _LENGTHWISE = 8.0, 20.0  # the second is in degrees
_A_GAP_IN_THE_COUNTER = 2.5
_BARE_SHARE = 0.3  # of the cost of a degree, where nobody uses it


class _Room(NamedTuple):
    """In the metres of the view that it will be seen in."""

    wall: float
    slopes: tuple[float, float]  # x over z at the picture's two edges
    pieces: list[Furniture]  # that are still there
    own: list[tuple[frozenset[str], Furniture]]  # all that can be left out, with the words for each
    staying: frozenset[int | None]  # the numbers of dressing that cannot make way


class _Place(NamedTuple):
    """Candidates for one unit. Each field is an array over them."""

    cost: np.ndarray
    x: np.ndarray
    left: np.ndarray
    right: np.ndarray
    turn: np.ndarray
    setback: np.ndarray
    bottom: np.ndarray
    top: np.ndarray
    own_left: np.ndarray  # of its piece, without whoever uses that
    own_right: np.ndarray
    first: np.ndarray  # x over z at its two ends, as the camera sees them
    last: np.ndarray
    behind_users: np.ndarray  # the z from which the floor is clear of their feet

    def at(self, picks: np.ndarray) -> _Place:
        return _Place(*(each[picks] for each in self))


def along_the_wall(
    units: Sequence[Unit], cast: Cast, option: BackdropOption, kept: Kept | None
) -> BackdropOption | None:
    """Return the option with a berth for each unit that belongs at its wall, or None if it has none for them."""
    record, asset, named = option.backdrop.record, option.backdrop.asset, {unit.name: unit for unit in units}
    if not (asset and record.square and record.wall and FLOOR in record.regions):
        return None
    ties = list(ties_of(named, cast))
    wanted = [unit for unit in units if _belongs_at_the_wall(unit, ties)]
    lens = (kept.view.lens or 1.0) if kept else _lens_for(wanted, units, option)
    factor = kept.view.camera_height / room_height(record) if kept else 1.0
    room = _room_of(option, cast, factor, lens, kept)
    wanted = [unit for unit in wanted if _was_at_the_wall(unit, room, kept)]
    places = _arranged(sorted(wanted, key=lambda unit: (_is_hung(unit), -unit.extent)), room, ties, kept)
    berthed = [named[name] for name in places]
    if not _is_worth_it(berthed, [unit for unit in units if unit.name not in places], cast):
        return None
    cleared = {piece.dressing for place in places.values() for piece in room.pieces if _displaces(place, piece)}
    bare = without(asset, {*asset.left_out, *filter(None, cleared - room.staying)})
    berths = {name: _spot(named[name], place, record, factor) for name, place in places.items()}
    return replace(option, backdrop=replace(option.backdrop, record=bare.record, asset=bare), berths=berths, lens=lens)


def _piece_of(unit: Unit) -> tuple[int, Standing] | None:
    """Return the number of its one member that stands against a wall, and how that does."""
    solids = ((n, member.actor.figure.solid) for n, member in enumerate(unit.members))
    found = [(n, way) for n, solid in solids if solid and (way := standing_of(solid.asset.record.noun))]
    return found[0] if len(found) == 1 and abs(unit.members[found[0][0]].points[:, 1].min()) < _ON_THE_FLOOR else None


def _leads_away(unit: Unit) -> bool:
    return (piece := _piece_of(unit)) is not None and piece[1].leads_away


def _is_hung(unit: Unit) -> bool:
    return unit.root.role.medium == "wall"


def _belongs_at_the_wall(unit: Unit, ties: Sequence[tuple[Link, str, str, str]]) -> bool:
    role = unit.root.role
    is_elsewhere = any(zone.region not in (FLOOR, WALL) or not zone.is_binding for zone in role.zones)
    needs_room = any(a.role.support and a.role.support.how in ("under", "around", "through") for a in unit.guests)
    for link, a, b, _ in ties:
        needs_room |= (link.kind.hides and b == unit.name) or (link.kind.turns and a == unit.root.role.name)
        needs_room |= link.kind.lifts and a == unit.name and not _is_hung(unit)
    is_sat_at = any("seat" in member.actor.role.noun.traits for member in unit.members)
    needs_room |= is_sat_at and (piece := _piece_of(unit)) is not None and piece[1].is_set_in  # else only a back shows
    is_alone_on_it = _is_hung(unit) and len(unit.actors) == 1
    return unit.is_free and not (is_elsewhere or needs_room) and (is_alone_on_it or bool(_piece_of(unit)))


def _was_at_the_wall(unit: Unit, room: _Room, kept: Kept | None) -> bool:
    """Whether the lock leaves it free to be there."""
    old = kept.objects.get(unit.name) if kept else None
    if old is None:
        return True
    reach = max(float(np.abs(member.points[:, ::2]).max()) for member in unit.members)
    return not old.is_from_format_1 and old.at is not None and room.wall - old.at[2] < reach + _FARTHEST_OUT


def _is_worth_it(berthed: Sequence[Unit], others: Sequence[Unit], cast: Cast) -> bool:
    """Whether the other things can be seen well from as far off as the wall is."""
    standing = [unit for unit in berthed if not _is_hung(unit)]
    if not standing or len(berthed) > _MOST_UNITS or len(others) > _MOST_OTHERS:
        return False
    if others and is_a_still_life(cast.scene):
        return False
    largest = max(unit.extent for unit in standing)
    is_deserted = not any(actor.role.is_alive for actor in cast.actors)
    if (is_deserted or not others) and any(_serves_a_close_up(unit, largest) for unit in standing):
        return False
    least = _SMALLEST_OTHER * largest
    free = [unit for unit in others if not any(actor.role.by_furniture for actor in unit.actors)]
    return all(unit.extent >= least and not unit.is_pinned for unit in free)


def _serves_a_close_up(unit: Unit, largest: float) -> bool:
    """Whether all that it holds is so small that the camera must come close, and look down."""
    bearers = {guest.role.support.parent for guest in unit.guests if guest.role.support}
    ends = [guest.figure for guest in unit.guests if guest.role.name not in bearers]
    sizes = (math.sqrt(math.prod(sorted((end.width, end.height, end.depth))[1:])) * (not end.is_filled) for end in ends)
    is_a_basin = any(space.seen == "top" and space.low[1] > _WAIST for space in unit.root.figure.spaces_for("in"))
    is_looked_into = is_a_basin and all(g.role.stance == "in" and not g.role.is_alive for g in unit.guests)
    return len(unit.members) == 1 and bool(ends) and (is_looked_into or max(sizes) < _SPECK * largest)


def _lens_for(wanted: Sequence[Unit], units: Sequence[Unit], option: BackdropOption) -> float:
    is_close = len(wanted) == len(units) == 1 and not option.spots and (piece := _piece_of(wanted[0])) is not None
    if not (is_close and piece and piece[1].is_low):
        return 1.0
    record = option.backdrop.record
    floor = (record.wall or 0.0) - record.camera_height * record.focal / (record.size[1] - record.horizon)
    square = piece[1].squares[0] - wanted[0].members[piece[0]].turn
    depth = float(np.ptp(np.concatenate(wanted[0].turned(square))[:, 2])) + _FLOOR_IN_FRONT
    return round(min(1.0, max(_SHORT_LENS, depth / max(floor, _GAP))), 2)  # a shorter lens shows less floor


def _room_of(option: BackdropOption, cast: Cast, factor: float, lens: float, kept: Kept | None) -> _Room:
    record, whole = option.backdrop.record, option.backdrop.dressed or option.backdrop.record
    left, _, width, _ = kept.view.crop if kept else (0, 0, *record.size)
    first, last = ((left + share * width - record.size[0] / 2) / record.focal / lens for share in (_EDGE, 1 - _EDGE))
    needed = {name for thing in cast.supplied for name in names_for(thing.noun)}
    staying = {n for n, piece in enumerate(record.dressing, 1) if needed & words_for(piece.shows)}
    pieces = [scaled_piece(piece, factor, lens) for piece in record.furniture]
    for spot in (spot.scaled(factor, lens) for spot in option.spots.values()):
        low, high = (spot.span[0], spot.y, spot.depths[0]), (spot.span[1], spot.y + _HANGING_HEIGHT, spot.depths[1])
        pieces += [Furniture("", low, high), replace(spot.piece, dressing=None)]
    own = [
        (words_for(whole.dressing[piece.dressing - 1].shows), scaled_piece(piece, factor, lens))
        for piece in whole.furniture
        if piece.dressing
    ]
    return _Room((record.wall or 0.0) * factor * lens, (first, last), pieces, own, frozenset({None, *staying}))


def _arranged(
    units: Sequence[Unit], room: _Room, ties: Sequence[tuple[Link, str, str, str]], kept: Kept | None
) -> dict[str, _Place]:
    """Return a place for each unit that the wall has room for, by a beam search."""
    beam: dict[str, _Place] = {}
    costs = np.zeros(1)
    for unit in units[: _MOST_UNITS + 1]:
        beneath = next((beam[b] for link, a, b, _ in ties if link.kind.lifts and a == unit.name and b in beam), None)
        found = _places_for(unit, room, kept, beneath)
        edge = np.maximum(found.first / room.slopes[0], found.last / room.slopes[1]) * (len(units) == 1 and not kept)
        totals = costs[:, None] + found.cost + _AT_THE_EDGE * np.maximum(edge - _CENTRABLE, 0) * (not _leads_away(unit))
        for name, other in beam.items():
            between = [(link, a == name) for link, a, b, _ in ties if {a, b} == {name, unit.name}]
            old = other.at(np.arange(len(costs))[:, None])
            totals = totals + _cost_of_company(old, found, between) + _cost_of_the_foot(unit, old, found)
        best = np.argsort(totals, axis=None, kind="stable")[:_BEAM]
        rows, columns = np.unravel_index(best[np.isfinite(totals.flat[best])], totals.shape)
        if rows.size:
            beam = {name: other.at(rows) for name, other in beam.items()} | {unit.name: found.at(columns)}
            costs = totals[rows, columns]
    return {name: place.at(np.array(0)) for name, place in beam.items()}


def _cost_of_the_foot(unit: Unit, old: _Place, new: _Place) -> np.ndarray:
    """Return the cost of a bedside table's being at the foot of what lies along the wall."""
    piece = _piece_of(unit)
    is_at_the_foot = (np.abs(np.abs(old.turn) - 90) < _LENGTHWISE) & ((new.x > old.x) == (old.turn > 0))
    return np.asarray(_AT_THE_FOOT * is_at_the_foot * bool(piece and piece[1].keeps_to_a_head))


def _cost_of_company(old: _Place, new: _Place, between: Sequence[tuple[Link, bool]]) -> np.ndarray:
    """`between` are the relations of the two, each with whether the old one is its subject."""
    gap = np.maximum(old.left - new.right, new.left - old.right)
    is_level = (old.bottom < new.top) & (new.bottom < old.top)
    cost = np.where(is_level & (gap < _GAP), np.inf, _EACH_METRE_APART * np.maximum(gap, 0))
    for link, is_first in between:
        if link.kind.lifts:
            cost = cost + np.where(np.abs(old.x - new.x) > _STEP, np.inf, np.abs(old.x - new.x))
        else:
            overlap = np.minimum(old.last - new.first, new.last - old.first) > -_SEEN_GAP
            is_false = (link.kind.orders_sideways & ((old.x < new.x) != is_first)) | (link.kind.shares_ground & overlap)
            cost = cost + np.where(is_false, np.inf, _EACH_METRE_FROM_A_NEIGHBOUR * np.maximum(gap, 0))
    return np.asarray(cost)


def _places_for(unit: Unit, room: _Room, kept: Kept | None, beneath: _Place | None) -> _Place:
    number, standing = (not _is_hung(unit) and _piece_of(unit)) or (0, Standing())
    noun = unit.members[number].actor.role.noun
    own = next((piece for words, piece in room.own if words & {noun.word, noun.category}), None)
    bottom = 0.0
    if _is_hung(unit):
        bottom = own.low[1] if own else _HANGING_HEIGHT
        bottom = max(bottom, float(beneath.top.max()) + _OVER) if beneath else bottom
    old = kept.objects.get(unit.name) if kept else None
    ways = []
    for turn, askew in _turns(unit, number, standing):
        points = unit.turned(turn - unit.members[number].turn)
        middle = (points[number][:, 0].min() + points[number][:, 0].max()) / 2
        home = (own.low[0] + own.high[0]) / 2 - middle if own else 0.0
        reach = round(2 * room.wall * max(np.abs(room.slopes)) / _STEP)
        x = np.array([old.at[0]]) if old and old.at else home + _STEP * np.arange(-reach, reach + 1)
        place = _fitted(unit, points, number, standing, x, old.at[1] if old and old.at else bottom, room)
        root_turn = round(math.remainder(unit.members[0].turn + turn - unit.members[number].turn, 360), 1)
        cost = place.cost + _EACH_DEGREE_ASKEW * askew + _cost_of_the_view(unit, number, turn, (x + middle) / room.wall)
        aside = _TOWARD_ITS_END * np.sign(turn) * (x + middle) if standing.leads_away else np.abs(x + middle)
        cost += _OFF_CENTRE * aside
        cost -= _OWN_PLACE * bool(own) * np.maximum(0, 1 - np.abs(x - home))
        cost -= _OWN_PLACE * bool(old and old.turn == root_turn)
        ways.append(place._replace(cost=cost, turn=np.full(len(x), root_turn)))
    found = _Place(*map(np.concatenate, zip(*ways, strict=True)))
    return found.at(np.flatnonzero(np.isfinite(found.cost)))


def _turns(unit: Unit, number: int, standing: Standing) -> Iterator[tuple[float, float]]:
    """Yield the turns that its piece may have, each with the degrees by which that is off square."""
    play = standing.play * (len(unit.members) > 1)
    for square in standing.squares[: 1 if standing.is_set_in and len(unit.members) == 1 else None]:
        yield from ((square + off, abs(off)) for off in dict.fromkeys((0.0, -play, play)))


def _cost_of_the_view(unit: Unit, number: int, turn: float, slopes: np.ndarray) -> np.ndarray:
    """Return the cost of its being seen from another side than that which tells it, or its action, best."""
    seen, piece = turn + np.degrees(np.arctan(slopes)), unit.members[number]
    if len(unit.members) > 1:
        return np.asarray(_EACH_DEGREE_UNSEEN * np.abs((seen - piece.turn + 180) % 360 - 180))
    best = piece.actor.figure.solid.asset.record.turn if piece.actor.figure.solid else 0.0
    return np.asarray(_BARE_SHARE * _EACH_DEGREE_UNSEEN * np.abs(np.abs(seen) - abs(best)))


def _fitted(
    unit: Unit, points: Sequence[np.ndarray], number: int, standing: Standing, x: np.ndarray, bottom: float, room: _Room
) -> _Place:
    """Return the unit at each x, with the cost of what it displaces. `number` is its piece's, in `points`."""
    own, whole, same = points[number], np.concatenate(points), np.ones(len(x))
    users = [feet for n, each in enumerate(points) if n != number and len(feet := feet_of(each))]
    solid = np.concatenate([own, *users])
    loads = (guest.figure.height / (1 + guest.role.is_alive) for guest in unit.guests)  # a sitter sinks in
    top = bottom + own[:, 1].max() + max(loads, default=0.0)
    (left, _, _), (right, _, back) = solid.min(axis=0), solid.max(axis=0)
    ends = x + own[:, 0].min(), x + own[:, 0].max()
    place = _Place(0 * x, x, x + left, x + right, 0 * x, same * back, same * bottom, same * top, *ends, x, x, x)
    body = place._replace(left=ends[0], right=ends[1])
    cost, setback = 0 * x, place.setback
    for piece in (piece for piece in room.pieces if piece.dressing in room.staying):
        if not (standing.is_set_in and piece.noun == COUNTER):
            cost = cost + np.where(_meets(body, piece), np.inf if _stands(piece) or bottom else _BEFORE_A_WINDOW, 0)
        for feet in users if _stands(piece) else ():
            is_before = _meets(place._replace(left=x + feet[:, 0].min(), right=x + feet[:, 0].max()), piece)
            setback = np.maximum(setback, is_before * (feet[:, 2].max() + room.wall - piece.low[2] - _BRUSH))
    place = place._replace(behind_users=room.wall - setback + max((feet[:, 2].max() for feet in users), default=0.0))
    for piece in (piece for piece in room.pieces if piece.dressing not in room.staying):
        is_its_bed = standing.keeps_to_a_head and (standing_of(piece.noun) or Standing()).has_a_head
        loss = _EACH_PIECE + (piece.high[0] - piece.low[0]) * _stands(piece) + _AT_THE_FOOT * is_its_bed
        loss += _A_GAP_IN_THE_COUNTER * (standing.is_set_in and _stands(piece) and not users)
        cost = cost + _displaces(place, piece) * loss
    out = setback - own[:, 2].max()
    slopes = (x[:, None] + whole[:, 0]) / (room.wall - setback[:, None] + whole[:, 2])
    first, last = slopes.min(axis=1), slopes.max(axis=1)
    lost = (np.maximum(room.slopes[0] - first, 0) + np.maximum(last - room.slopes[1], 0)) / (last - first)
    is_sound = (out <= _FARTHEST_OUT) & (lost <= _HIDDEN_END / 2 * standing.leads_away)
    return place._replace(
        cost=np.where(is_sound, cost + _EACH_METRE_OUT * out, np.inf), setback=setback, first=first, last=last
    )


def _displaces(place: _Place, piece: Furniture) -> np.ndarray:
    """Whether each candidate's piece takes its place, or a user would stand in it."""
    is_trodden = _meets(place, piece) & (place.behind_users > piece.low[2] + _TOE_ROOM) & _stands(piece)
    # What stands farther out from the wall would hide it, but the room is always drawn behind.
    front = place.behind_users - place.setback
    nearer = np.minimum(piece.low[2] / front, 1.0) if _stands(piece) else 1.0
    left, right = (
        np.minimum(place.own_left, place.own_left * nearer),
        np.maximum(place.own_right, place.own_right * nearer),
    )
    return np.asarray(is_trodden | _meets(place._replace(left=left, right=right), piece))


def _stands(piece: Furniture) -> bool:
    return piece.low[1] < _ON_THE_FLOOR


def _meets(place: _Place, piece: Furniture) -> np.ndarray:
    """Whether each candidate takes some of the piece's stretch of wall. A rug is in nobody's way."""
    is_across = (place.left < piece.high[0] - _BRUSH) & (place.right > piece.low[0] + _BRUSH)
    return np.asarray(is_across & (place.bottom < piece.high[1] - _BRUSH) & (place.top > piece.low[1] + _BRUSH))


def _spot(unit: Unit, place: _Place, record: Background, factor: float) -> Spot:
    wall, x, y = record.wall or 0.0, float(place.x) / factor, float(place.bottom) / factor
    berth = Berth(float(place.turn) if unit.root.figure.solid else None, float(place.setback))
    number, standing = _piece_of(unit) or (0, Standing())
    piece = unit.members[number]
    berth, role = berth._replace(bulk=piece.actor.role.name), piece.actor.role
    if standing.leads_away:
        side = -1 if math.remainder(place.turn + piece.turn - unit.members[0].turn, 360) > 0 else 1
        berth = berth._replace(may_lose=(_HIDDEN_END, _HIDDEN_END), hidden_end=side)
    elif (share := least_in_frame(role.noun)) and role.thing.visible is None:
        berth = berth._replace(may_lose=(1 - share.across, 1 - share.up))
    low, high = (float(place.left) / factor, y, wall), (float(place.right) / factor, float(place.top) / factor, wall)
    return Spot("fitted", Furniture(unit.root.role.noun.word, low, high), (x, x), y, (wall, wall), math.inf, berth)
