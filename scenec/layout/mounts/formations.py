"""Standing about a thing, on the same ground: around it, along it or against it."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from scenec.base.records import replace
from scenec.knowledge.poses import FLYING
from scenec.knowledge.states import DROPPING
from scenec.knowledge.things import is_driven
from scenec.layout.mounts.arrangements import ROW_PITCH
from scenec.layout.mounts.mount import Mount, Seating
from scenec.layout.orientations import footprint_of
from scenec.select.figures import Figure
from scenec.stage.solids import turning

_RING_PITCH = 1.5
_SQUARENESS = 4  # the power of the superellipse that a ring is, so that it suits a table as well as a fire
_PROPPED_TURN = -52.0  # its back is to the right, where the support is
_FLOWN_AT = (0.75, 1.0, 0.5, 1.1)  # of the height of what is flown round
_FALLEN_TO, _UNDER_THE_CROWN = (0.6, 0.4), 0.2  # of the height that it fell from; of the width of a tree
_NOSE_FIRST = 82.0
_BANDS = 24


def _fixed(x: float, away: float, follows: int = 0, turn: float | None = None) -> Mount:
    point = x, 0.0, -away
    return Mount(point, point, is_turned=False, mirrors=False, follows=follows, turn=turn)


def _ring(seating: Seating) -> Mount:
    """Evenly spaced, each looking in, and none straight before the thing or behind it."""
    count, widest = len(seating.siblings), max(other.figure.width for other in seating.siblings)
    radii = np.array(footprint_of(seating.support.figure, seating.orientation.turn)) / 2 + 0.65 * widest
    radii[1] = max(radii[1], 0.7 * radii[0])
    radii *= max(1.0, _RING_PITCH * count * widest / (math.pi * radii.sum()))
    angle = math.tau * seating.place / count + (0.0, math.pi / 2 - 0.3, 0.42)[min(max(count - 2, 0), 2)]
    direction = np.array([math.cos(angle), math.sin(angle)])
    outward = np.sign(direction) * np.abs(direction) ** (_SQUARENESS - 1)
    x, away = (radii * direction / np.linalg.norm(direction, _SQUARENESS)).tolist()
    mount = _fixed(x, away, turn=math.degrees(math.atan2(-outward[0], outward[1])))
    if FLYING not in seating.child.role.looks:
        return mount
    point = x, _FLOWN_AT[seating.place % len(_FLOWN_AT)] * seating.support.figure.height, abs(away)
    return replace(mount, low=point, high=point)


def _line(seating: Seating) -> Mount:
    """Before it, or behind it if they would hide it."""
    figure, count = seating.child.figure, len(seating.siblings)
    width, depth = footprint_of(seating.support.figure, seating.orientation.turn)
    widest = max(max(other.figure.width, other.figure.depth) for other in seating.siblings)
    pitch = max(0.9 * width / count, ROW_PITCH * widest)
    is_behind = (
        seating.siblings[0].figure.height > 1.5 * seating.support.figure.height and not seating.child.role.is_alive
    )
    away = (depth + 1.2 * min(figure.width, figure.depth)) / 2 * (1 if is_behind else -1)
    lengthwise = None if figure.solid is None else -6.0 if figure.width >= figure.depth else -82.0
    return _fixed(pitch * (seating.place - (count - 1) / 2), away, follows=int(lengthwise is None), turn=lengthwise)


def _touching(seating: Seating) -> Mount:
    """On its left, as far in as it goes before the two outlines meet. Others stand before the first."""
    figure, support = seating.child.figure, seating.support.figure
    if DROPPING in seating.child.role.looks:
        return _falling(seating)
    is_propped = bool(figure.solid and figure.solid.lean)
    turn = _PROPPED_TURN if is_propped else -12.0
    if seating.child.role.thing.facing and seating.child.role.thing.facing == seating.support.role.thing.facing:
        turn = seating.orientation.turn  # a trailer, in line with what pulls it
    elif seating.child.role.thing.facing == "right" and is_driven(seating.child.role.noun):
        turn = _NOSE_FIRST
    top = min(figure.height, support.height)
    own = _profile(figure, turn, 1, top)[1]
    lefts, _, depths = _profile(
        support,
        seating.orientation.turn,
        seating.orientation.mirror,
        top,
        is_trunk="canopy" in seating.support.role.noun.traits and seating.support.role.noun.kind == "plant",
    )
    band = int(np.argmin(lefts - own))
    x = float(lefts[band] - own[band]) + 0.02 * min(figure.width, support.width)
    if not math.isfinite(x):
        x = -(figure.width + support.width) / 2
    away = float(depths[band]) + (0 if figure.solid else figure.depth / 2)
    aside, before = (0.35, 1.0) if is_propped or figure.lean else (1.0, 0.0)
    step = seating.place * max(other.figure.width for other in seating.siblings)
    return _fixed(
        x - aside * step, away - 0.3 * before * step, turn=turn if figure.solid else 90.0 * (figure.heading or -1)
    )


def _falling(seating: Seating) -> Mount:
    """In the air just past its left edge, or beneath its crown."""
    figure, support = seating.child.figure, seating.support.figure
    width, depth = support.width, support.depth
    step = seating.place * _RING_PITCH * figure.width
    if seating.support.role.noun.kind == "plant":
        crown = next((space.high[1] for space in support.spaces_for("under")), support.height / 3)
        point = -step - _UNDER_THE_CROWN * width, _FALLEN_TO[seating.place % 2] * crown, _UNDER_THE_CROWN * depth
    else:
        top = next((space.low[1] for space in support.spaces_for("on")), support.height)
        point = -width / 2 - figure.width - step, _FALLEN_TO[seating.place % 2] * top, _UNDER_THE_CROWN * depth
    return Mount(point, point, is_turned=False, mirrors=False, turn=0.0)


def _profile(
    figure: Figure, turn: float, mirror: int, top: float, is_trunk: bool = False
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """In bands of height up to `top`: the least x of its outline, the greatest x, and the z at the least."""
    if figure.solid:
        x, y, z = (figure.solid.mesh.points @ turning(turn) * figure.scale).T
    else:
        is_there = figure.pixels[::4, ::4, 3] > 127 if figure.card else np.ones((2 * _BANDS, 2), dtype=bool)
        rows, columns = np.nonzero(is_there)
        x = mirror * (columns / max(is_there.shape[1] - 1, 1) - 0.5) * figure.width
        y, z = (1 - (rows + 0.5) / len(is_there)) * figure.height, np.full(len(x), -figure.depth / 2 - 0.01)
    if is_trunk:  # a ladder goes up into the leaves
        foot = x[y < 0.1 * figure.height]
        x, y, z = (values[(x >= foot.min()) & (x <= foot.max())] for values in (x, y, z))
    lefts, rights, depths = np.full(_BANDS, np.inf), np.full(_BANDS, -np.inf), np.zeros(_BANDS)
    bands = (y / top * _BANDS).astype(int)
    for band in range(_BANDS):
        if (within := np.flatnonzero(bands == band)).size:
            leftmost = within[x[within].argmin()]
            lefts[band], rights[band], depths[band] = x[leftmost], x[within].max(), z[leftmost]
    return lefts, rights, depths


FORMATIONS: dict[str, Callable[[Seating], Mount]] = {"around": _ring, "along": _line, "against": _touching}
