"""Suds, spray, pools and signs, as the balls and strokes that draw each along a line of an action."""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from scenec.knowledge.actions.lines import Form, LineLook
from scenec.knowledge.actions.signs import SIGNS
from scenec.stage.acting.rotations import Y, cross, length, unit

_MOST_BALLS = 60
_GOLDEN = (0.618034, 0.754878, 0.569840)  # steps that spread numbers evenly, with no chance in them
_FAN = 75  # degrees to each side of a spray's line
_DEPTH_OF_A_POOL, _LEAST_RADIUS = 0.008, 0.001  # metres
_LOBES = ((0.0, 0.0, 1.0), (-0.7, 0.25, 0.62), (0.75, -0.2, 0.6), (0.2, 0.65, 0.55), (-0.25, -0.6, 0.5))  # x, y, size
_STROKE = 0.07  # of a sign's height


class Drawing(NamedTuple):
    balls: np.ndarray  # [ball, middle or radii, 3]
    strokes: tuple[tuple[np.ndarray, float], ...] = ()  # the points of each, and its radius


class _Frame(NamedTuple):
    start: np.ndarray
    way: np.ndarray
    right: np.ndarray  # as the camera sees it
    look: LineLook


def drawing_of(look: LineLook, start: np.ndarray, end: np.ndarray, to_camera: np.ndarray) -> Drawing:
    return _FORMS[look.form](_Frame(start, end - start, unit(cross(Y, to_camera)), look))


def _spread(count: int) -> np.ndarray:
    """Three numbers from -1 to 1 for each."""
    return np.asarray(2 * (np.arange(1, count + 1)[:, None] * _GOLDEN % 1) - 1)


def _balls(middles: np.ndarray, radii: np.ndarray, shape: tuple[float, float, float] = (1, 1, 1)) -> np.ndarray:
    return np.stack([middles, np.maximum(radii, _LEAST_RADIUS)[:, None] * shape], axis=1)


def _cluster(frame: _Frame) -> Drawing:
    """Balls of mixed sizes about the line, as far out as the look's strands are apart."""
    look = frame.look
    count = min(look.strands + round(length(frame.way) * look.strands / (8 * look.radius)), _MOST_BALLS)
    along, spread = np.linspace(0, 1, count), _spread(count)
    middles = frame.start + along[:, None] * frame.way + spread * np.interp(along, (0, 1), look.apart)[:, None]
    return Drawing(_balls(middles, look.radius * (0.75 + 0.35 * spread[::-1, 1])))


def _spray(frame: _Frame) -> Drawing:
    """Drops that fly out in a fan, as far as the line is long."""
    look, spread = frame.look, _spread(frame.look.strands)
    angles, ahead = np.radians(np.linspace(-_FAN, _FAN, look.strands))[:, None], unit(frame.way)
    aside = cross(ahead, cross(frame.right, Y))
    ways = np.cos(angles) * ahead + np.sin(angles) * aside + 0.2 * spread[:, 2:] * cross(frame.right, Y)
    middles = frame.start + ways * length(frame.way) * (0.75 + 0.3 * spread[:, :1])
    return Drawing(_balls(middles, look.radius * (0.85 + 0.25 * spread[:, 1]), (1, 1.4, 1)))


def _pool(frame: _Frame) -> Drawing:
    """It lies at the start, and reaches to the end."""
    middles, radii = _lobes(frame, cross(frame.right, Y))
    flat = _balls(middles, radii)
    flat[:, 1, 1] = _DEPTH_OF_A_POOL
    return Drawing(flat)


def _heap(frame: _Frame) -> Drawing:
    middles, radii = _lobes(frame, cross(frame.right, Y))
    return Drawing(_balls(middles + 0.2 * radii[:, None] * Y, radii, (1, 0.45, 1)))


def _lobes(frame: _Frame, other: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y, sizes = np.transpose(_LOBES) * length(frame.way) * 0.7
    return frame.start + x[:, None] * frame.right + y[:, None] * other, sizes


def _cloud(frame: _Frame) -> Drawing:
    """A cloud at the end, and a trail of smaller puffs to it."""
    size = 0.45 * length(frame.way)
    middles, radii = _lobes(frame._replace(start=frame.start + frame.way, way=size * Y), 0.55 * Y)
    trail = frame.start + np.array([[0.12], [0.38]]) * frame.way
    return Drawing(_balls(np.vstack([middles, trail]), np.r_[radii, 0.13 * size, 0.2 * size]))


def _signs(frame: _Frame) -> Drawing:
    """Letters or notes that face the camera, and grow along the line."""
    look, balls, strokes = frame.look, [], []
    sign, axes = SIGNS[look.sign], np.array([frame.right, Y])
    for number, along in enumerate(np.linspace(0, 1, look.strands).tolist()):
        height = float(np.interp(along, (0, 1), look.apart))
        foot = frame.start + along * frame.way + 0.25 * height * math.cos(math.pi * number) * Y
        for line in (foot + height * np.array(line) @ axes for line in sign.lines):
            strokes += [(np.array(pair), _STROKE * height) for pair in pairwise(line)]
            balls += [(point, np.full(3, _STROKE * height)) for point in line]
        balls += [(foot + height * np.array((x, y)) @ axes, np.full(3, size * height)) for x, y, size in sign.dots]
    return Drawing(np.array(balls), tuple(strokes))


_FORMS: dict[Form, Callable[[_Frame], Drawing]] = {
    "cluster": _cluster, "spray": _spray, "pool": _pool, "heap": _heap, "cloud": _cloud, "signs": _signs,
}  # fmt: skip
