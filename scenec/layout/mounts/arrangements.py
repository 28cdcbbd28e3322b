"""Where each member of an arranged group is, from the first one."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from scenec.base.chance import chance
from scenec.knowledge.arrangements import Arrangement, arrangement_of, is_laid_flat
from scenec.layout.mounts.mount import Mount, Seating
from scenec.select.cast import Actor, Role
from scenec.select.figures import Figure

ROW_PITCH = 1.18  # of the widest member
QUEUE_TURN = -68.0  # degrees; the first is on the left
_QUEUE_PITCH, _RING_PITCH, _PILE_PITCH = 1.25, 1.7, 0.94
_RING_SKEW = 0.22  # of the angle between two members, so that the far ones show between the near ones
_PILE_RISE = 0.8  # of a member's height: it sinks between the two beneath it
_NESTED = {"hollow": 0.42, "surface": 0.8}  # of its height, for a vessel or a plate in the one below
_UNTIDY = {True: 0.05, False: 0.2}  # the most that a member of a stack, or of a pile of flat things, is off the middle
_TURNED = {True: 9.0, False: 35.0}  # and the degrees by which it is askew
_LONG, _END_ON = 2.2, 42.0  # times as long as it is thick; degrees
_MOUND_RADIUS, _MOUND_HEIGHT = 0.24, 0.7  # in sizes of a member, for each root of their number; in radii
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_STEP_NEARER = 0.02  # of a card's width, so that it is drawn over the one beneath


class Offset(NamedTuple):
    """In metres, on the stage's axes."""

    x: float
    away: float = 0.0
    y: float = 0.0
    turn: float | None = None


def on_the_ground(kind: Arrangement, widest: float, count: int) -> list[Offset]:
    """Return the places of a row, a queue or a ring."""
    if not kind.is_round:
        pitch, turn = (_QUEUE_PITCH, QUEUE_TURN) if kind.is_in_file else (ROW_PITCH, None)
        return [Offset(place * pitch * widest, turn=turn) for place in range(count)]
    radius = widest * max(0.9, _RING_PITCH * count / math.tau)
    angles = [math.pi + math.tau * (place + _RING_SKEW) / count for place in range(count)]
    ways = [(math.cos(angle), math.sin(angle)) for angle in angles]
    return [
        Offset(radius * (x - ways[0][0]), radius * (away - ways[0][1]), turn=math.degrees(math.atan2(-x, away)))
        for x, away in ways
    ]


def is_set_out(role: Role) -> bool:
    """Return whether it has a fixed place on the ground, from the first member of its group."""
    kind = arrangement_of(role.thing)
    return kind is not None and kind.is_fixed and not (kind.is_heaped or role.support)


def width_of(actor: Actor, width: float) -> float:
    """Return the metres from side to side of the group that is arranged on the ground with this member."""
    kind = arrangement_of(actor.role.thing)
    if kind is None or kind.has_rows or not is_set_out(actor.role):  # a grid counts as one large thing
        return 0.0
    places = [offset.x for offset in on_the_ground(kind, width, actor.role.row.size)]
    return max(places) - min(places) + ROW_PITCH * width


def fixed_mount(offset: Offset, leader: Figure, member: Figure) -> Mount:
    """The pictures of cards are level, whatever depth each is thought to have."""
    away = offset.away + (0.0 if leader.solid or member.solid else (member.depth - leader.depth) / 2)
    point = offset.x, offset.y, -away
    return Mount(point, point, is_turned=False, mirrors=False, turn=offset.turn)


def mount_in_heap(seating: Seating) -> Mount:
    offset = in_a_heap([seating.support, *seating.siblings])[seating.place + 1]
    return fixed_mount(offset, seating.support.figure, seating.child.figure)


def in_a_heap(members: Sequence[Actor]) -> list[Offset]:
    """Return the places of a stack or a pile. The first member is in the middle, at the bottom."""
    kind, first = arrangement_of(members[0].role.thing), members[0].figure
    assert kind is not None
    if kind.is_strewn:
        return _mound(first, len(members))
    if first.solid and not kind.is_single and max(first.width, first.depth) > _LONG * min(first.width, first.depth):
        return _side_by_side(first, len(members))
    if kind.is_single or is_laid_flat(members[0].role.noun):
        return _one_on_another(members, kind.is_single)
    width = _PILE_PITCH * sum(member.figure.width for member in members) / len(members)
    height = _PILE_RISE * min(member.figure.height for member in members)
    return [
        Offset(width * across, first.depth * (0.3 * (across % 2) * (not layer) + 0.12 * layer), height * layer)
        for across, layer in _pyramid(len(members))
    ]


def heap_turn(first: Actor) -> float | None:
    """Return the turn of a solid that is the first of a stack or a pile, which the others are turned by."""
    return in_a_heap([first])[0].turn


def _pyramid(count: int) -> list[tuple[float, int]]:
    """Return each member's place across, in widths from the first, and its layer. A layer fills from its middle."""
    base = math.ceil((math.sqrt(8 * count + 1) - 1) / 2)
    places = [
        (column + layer / 2, layer)
        for layer in range(base)
        for column in sorted(range(base - layer), key=lambda column: abs(2 * column + layer + 1 - base))
    ]
    return [(across - places[0][0], layer) for across, layer in places[:count]]


def _side_by_side(figure: Figure, count: int) -> list[Offset]:
    """Logs and bananas all lie one way, and are seen partly end-on."""
    girth, turn = min(figure.width, figure.depth), -_END_ON if figure.width > figure.depth else 90 - _END_ON
    x, away = girth * math.sin(math.radians(_END_ON)), girth * math.cos(math.radians(_END_ON))
    rise = _PILE_RISE * min(girth, figure.height)
    return [Offset(x * across, away * across, rise * layer, turn) for across, layer in _pyramid(count)]


def _mound(figure: Figure, count: int) -> list[Offset]:
    """A spiral over a low cone, after the first, which is buried in its middle."""
    radius = _MOUND_RADIUS * max(figure.width, figure.depth) * math.sqrt(count)
    places = [Offset(0.0)]
    for number in range(1, count):
        out, angle = math.sqrt(1 - number / count), number * _GOLDEN_ANGLE
        turn = 360 * chance(0, "askew", number) - 180 if figure.solid else None
        places.append(
            Offset(
                radius * out * math.cos(angle), radius * out * math.sin(angle), _MOUND_HEIGHT * radius * (1 - out), turn
            )
        )
    return places


def _one_on_another(members: Sequence[Actor], is_tidy: bool) -> list[Offset]:
    places, y = [], 0.0
    for number, figure in enumerate(member.figure for member in members):
        aside, askew = ((2 * chance(0, what, number) - 1) * bool(number) for what in ("aside", "askew"))
        turn = _TURNED[is_tidy] * askew - figure.solid.asset.record.turn if figure.solid else None
        nearer = 0.0 if figure.solid else _STEP_NEARER * figure.width * number
        places.append(Offset(_UNTIDY[is_tidy] * figure.width * aside, -nearer, y, turn))
        y += _rise_of(figure)
    return places


def _rise_of(figure: Figure) -> float:
    """Return how far above its foot the next one rests."""
    if figure.solid is None:
        surface, footprint = figure.anchors.surface, figure.footprint
        return figure.height * (1 - (surface[3] if surface else footprint[3] - footprint[1]))
    if tops := figure.spaces_for("on"):
        return max(_NESTED["surface"] * figure.height, tops[0].low[1])
    return figure.height * (_NESTED["hollow"] if figure.offers("in") else 1.0)
