"""Sizes that the ground plane does not settle: of what flies, hangs, is pinned, or would be too small to see."""

from __future__ import annotations

import math

from scenec.layout.framing import Frame
from scenec.layout.needs import Needs, canvas_unit
from scenec.select.cast import Actor

_LEAST_SIDE = 28  # pixels on the default canvas


def fixed_scale(actor: Actor, needs: Needs, frame: Frame, floating: bool, shrink: float) -> float:
    """Pixels a metre, or 0 where that follows from where it stands or what it rests on."""
    role, figure, view = actor.role, actor.figure, frame.view
    if role.thing.height:
        return role.thing.height / 100 * view.canvas[1] / figure.height
    if role.support or not (floating or role.medium in ("air", "wall")):
        return 0.0
    if role.medium == "air":
        return _airborne_side(actor, needs, frame, shrink) / max(figure.width, 1.3 * figure.height)
    wall = view.box_of(("wall",)) if role.medium == "wall" else None
    at_wall = view.scale_at(wall[1] + wall[3]) if wall else 0.0
    scale = at_wall if 0.25 * frame.scale < at_wall < frame.scale else frame.scale
    return scale * enlargement(actor, needs, scale, view.canvas)


def enlargement(actor: Actor, needs: Needs, scale: float, canvas: tuple[int, int]) -> float:
    """A toothbrush beside a bus is drawn just large enough to be seen. In a crowd all are small alike."""
    largest = max((max(a.figure.width, a.figure.height) for a in needs.standing), default=math.inf) * scale
    least = min(_LEAST_SIDE * canvas_unit(canvas), 0.4 * largest)
    shortfall = least / (max(actor.figure.width, actor.figure.height) * scale)
    return float(max(1.0, shortfall) ** 0.9)  # not quite all the way, so that the smaller thing stays the smaller


def _airborne_side(actor: Actor, needs: Needs, frame: Frame, shrink: float) -> float:
    """What flies may be at any distance, so its size is chosen to be seen: a plane far off, a bird close by."""
    width, height = frame.view.canvas
    sky = frame.view.box_of(("sky",))
    sky_height = max(sky[3] if sky else 0, 0.25 * height)
    count, extent = len(needs.airborne), max(actor.figure.width, actor.figure.height)
    largest = max(max(other.figure.width, other.figure.height) for other in needs.airborne)
    flatness = actor.figure.height / max(actor.figure.width, 1.3 * actor.figure.height)
    roomiest = shrink * min(
        0.85 * width / (min(count, 3) + 1), math.sqrt(0.35 * width * sky_height / count), 0.7 * sky_height / flatness
    )
    if actor.figure.asset:
        roomiest = min(roomiest, 1.5 * canvas_unit(frame.view.canvas) * max(actor.figure.asset.record.size))
    if not needs.standing:
        return roomiest * max(0.4, (extent / largest) ** 0.4)
    return min(0.8 * roomiest, max(0.9 * extent * frame.scale, 0.085 * width * shrink))
