"""Distances that the ground plane does not settle: of what flies or hangs. And the size of what would be a speck."""

from __future__ import annotations

import math

from scenec.layout.framing import Frame
from scenec.layout.needs import Needs
from scenec.select.cast import Actor

_LEAST_SIDE = 28  # pixels on the working canvas
_LEGIBLE_SIDE = 40
_WITH_A_RIDER = 1.8  # times nearer, so that whoever is in or on it can be seen
_ROOM_TO_NEAR = 0.45  # of the canvas's width
_MOST_ENLARGEMENT = 1.5  # of a cut-out's own pixels


def usual_distance(actor: Actor, needs: Needs, frame: Frame, shrink: float) -> tuple[float, bool]:
    """Metres from the camera, and whether that can be compared with the distances of what stands on the ground."""
    role, figure, view = actor.role, actor.figure, frame.view
    among_others = view.focal / frame.scale
    if role.thing.height and role.medium in ("air", "wall"):
        return view.focal * figure.height / (role.thing.height / 100 * view.canvas[1]), False
    if role.medium == "wall":
        wall = view.wall_distance or among_others
        is_alone = not needs.standing and wall > 4 * among_others  # then nothing shows how large the room is
        return (among_others if is_alone else max(wall - figure.depth, 0.5 * wall)), False
    if role.medium != "air":
        return among_others, True
    extent = max(figure.width, 1.3 * figure.height, figure.depth)
    side, natural = _airborne_side(actor, needs, frame, shrink), extent * frame.scale
    side *= (
        _WITH_A_RIDER
        if role.name in needs.carriers and len(needs.airborne) == 1 and side < _ROOM_TO_NEAR * view.canvas[0]
        else 1
    )
    if needs.standing and min(_LEGIBLE_SIDE, side) <= natural <= 1.3 * side:
        return among_others, True
    return view.focal * extent / side, False


def enlargement(actor: Actor, needs: Needs, zoom: float) -> float:
    """The factor at which a toothbrush beside a bus is just large enough to be seen. In a crowd all are small alike."""
    largest = max((max(a.figure.width, a.figure.height) for a in needs.standing), default=math.inf) * zoom
    extent = max(actor.figure.width, actor.figure.height, actor.figure.depth)
    shortfall = min(_LEAST_SIDE, 0.4 * largest) / (extent * zoom)
    return float(max(1.0, shortfall) ** 0.9)  # not quite all the way, so that the smaller thing stays the smaller


def _airborne_side(actor: Actor, needs: Needs, frame: Frame, shrink: float) -> float:
    """The pixels that a flying thing should span: a plane is far off, and a bird close by."""
    width, height = frame.view.canvas
    sky, figure = frame.view.box_of(("sky",)), actor.figure
    sky_height = max(sky[3] if sky else 0, 0.25 * height)
    count, extent = len(needs.airborne), max(figure.width, figure.height, figure.depth)
    largest = max(max(other.figure.width, other.figure.height, other.figure.depth) for other in needs.airborne)
    flatness = figure.height / max(extent, 1.3 * figure.height)
    roomiest = shrink * min(
        0.85 * width / (min(count, 3) + 1), math.sqrt(0.35 * width * sky_height / count), 0.7 * sky_height / flatness
    )
    if figure.card:
        roomiest = min(roomiest, _MOST_ENLARGEMENT * max(figure.card.record.size))
    if not needs.standing:
        return roomiest * max(0.4, (extent / largest) ** 0.4)
    return min(0.8 * roomiest, max(extent * frame.scale, 0.085 * width * shrink))
