"""Smoke, steam and flames, as triangles at the place that they come from."""

from __future__ import annotations

import math

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.assets.records import Solid
from scenec.knowledge import lexicon
from scenec.knowledge.mishaps import OUTLETS, has_a_spout
from scenec.stage.states.additions import joined, sheet

_SIDES = 12
_TOP = 0.04  # the share of a part's height that is its top
_SPOUT = 0.55  # of the solid's height; no spout ends lower
_SMOKE_RISE = 0.45  # of the solid's height
_LEAST_RISE, _MOST_RISE = 0.9, 1.6  # metres, unless that is more than so many times its height
_PUFFS, _LOBES = 6, ((0.0, 0.0, 1.0), (-0.75, -0.2, 0.7), (0.75, -0.1, 0.74), (0.15, 0.55, 0.68))  # x, y and radius
_DRIFT, _PUFF_RADII = 0.55, (0.06, 0.19)  # of the rise
_EXHAUST_RADIUS, _EXHAUST_LENGTH, _NOZZLE = 0.28, 0.5, 0.04  # of its width; of its height
_FLAMES, _FLAME_HEIGHT, _FLAMES_REACH = 11, 0.5, 0.42  # how many; of its height; of its width, from the middle
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_WISPS, _WISP_RINGS = ((-0.22, 0.8), (0.0, 1.0), (0.22, 0.85)), 22  # x and height, of the rise
_WISP_RADIUS, _WAVE, _CLEAR = 0.04, 0.06, 0.06  # likewise


def smoke(mesh: Mesh, record: Solid, part: int) -> Mesh:
    """Return puffs that grow as they drift up from the solid's outlet."""
    start, height = _outlet(mesh, record), record.size[1]
    rise = max(_SMOKE_RISE * height, min(_LEAST_RISE, _MOST_RISE * height))
    drift = np.array([0.0, 0.0, -1.0] if record.size[2] > 2 * record.size[0] else [1.0, 0.0, 0.0])  # behind a train
    puffs = []
    for share in np.linspace(0, 1, _PUFFS) ** 1.25:
        radius = rise * float(np.interp(share, (0, 1), _PUFF_RADII))
        middle = start + rise * (_DRIFT * share**1.8 * drift + (0, 0.05 + share, 0))
        puffs += [_ball(middle + radius * (x * drift + (0, y, 0)), radius * size, part) for x, y, size in _LOBES]
    return joined(*puffs)


def steam(mesh: Mesh, record: Solid, part: int) -> Mesh:
    """Return three wavy wisps over the solid's outlet."""
    start, rise = _outlet(mesh, record), 0.85 * min(max(record.size[::2]), 2 * min(record.size[::2]), 1.0)
    shares, angles = np.linspace(0, 1, _WISP_RINGS), np.arange(_SIDES) * math.tau / _SIDES
    outward = np.broadcast_to(np.c_[np.cos(angles), 0 * angles, np.sin(angles)], (_WISP_RINGS, _SIDES, 3))
    radii = _WISP_RADIUS * np.sin(math.pi * shares).clip(0) ** 0.6
    wisps = []
    for x, height in _WISPS:
        aside = x * (0.3 + shares if _is_spouted(record) else 1) + _WAVE * np.sin(2.6 * math.pi * shares)
        middles = np.c_[aside, _CLEAR + height * shares, 0 * shares]
        wisps.append(_smooth(start + rise * (middles[:, None] + radii[:, None, None] * outward), outward, part))
    return joined(*wisps)


def exhaust(record: Solid, share: float, part: int) -> Mesh:
    """Return a tongue of flame under the solid's middle, at that share of the full size."""
    width, height, _ = record.size
    root = np.array([0, _NOZZLE * height, 0])
    return _tongue(root, -share * _EXHAUST_LENGTH * height, share * _EXHAUST_RADIUS * width, 0.0, part)


def flames(mesh: Mesh, record: Solid, share: float, part: int) -> Mesh:
    """Return tongues of flame all over the solid's top, at that share of the full size."""
    width, height, depth = record.size
    tall, tongues = share * _FLAME_HEIGHT * max(height, min(width, depth)), []
    for number in range(_FLAMES):
        angle, out = number * _GOLDEN_ANGLE, _FLAMES_REACH * math.sqrt((number + 0.5) / _FLAMES)
        plan = out * np.array([width * math.cos(angle), depth * math.sin(angle)])
        nearest = np.argsort(np.linalg.norm(mesh.points[:, ::2] - plan, axis=1))[: len(mesh.points) // _FLAMES]
        size = tall * (1 - 0.4 * (number * 0.618 % 1))
        root = np.array([plan[0], mesh.points[nearest, 1].max() - 0.35 * size, plan[1]])
        tongues.append(_tongue(root, size, 0.27 * size, 0.07 * size * (-1) ** number, part))
    return joined(*tongues)


def _tongue(root: np.ndarray, length: float, radius: float, waver: float, part: int) -> Mesh:
    """Return a flame that points up, or down if its length is negative."""
    along, angles = np.linspace(0, 1, _WISP_RINGS), np.arange(_SIDES) * math.tau / _SIDES
    outward = np.broadcast_to(np.c_[np.cos(angles), 0 * angles, np.sin(angles)], (_WISP_RINGS, _SIDES, 3))
    radii = radius * np.interp(along, (0, 0.15, 0.35, 0.7, 1), (0.6, 0.92, 1, 0.45, 0))
    middles = root + np.c_[waver * np.sin(math.tau * along), length * along, 0 * along]
    return _smooth((middles[:, None] + radii[:, None, None] * outward)[:: 1 if length > 0 else -1], outward, part)


def _is_spouted(record: Solid) -> bool:
    return has_a_spout(lexicon.noun(record.noun))


def _outlet(mesh: Mesh, record: Solid) -> np.ndarray:
    """Return the top of its chimney or the like, the tip of its spout, the middle of its rim, or else its top."""
    names = [part.name for part in record.parts]
    points = mesh.points
    if named := next((name for name in OUTLETS if name in names), None):
        points = points[mesh.triangles[np.equal(names, named)[mesh.parts]].ravel()]
    elif _is_spouted(record):
        upper = points[points[:, 1] > _SPOUT * record.size[1]]
        return np.asarray(upper[upper[:, 0].argmin()])
    elif hollow := next((space for space in record.spaces if space.kind == "hollow" and space.seen == "top"), None):
        return np.array([(hollow.low[0] + hollow.high[0]) / 2, hollow.high[1], (hollow.low[2] + hollow.high[2]) / 2])
    top = points[points[:, 1] >= points[:, 1].max() - _TOP * np.ptp(points[:, 1])]
    return np.asarray(top[np.linalg.norm(top - top[top[:, 0].argmax()], axis=1) < 1.0].mean(axis=0))  # of one stack


def _ball(middle: np.ndarray, radius: float, part: int) -> Mesh:
    rise, turn = np.meshgrid(np.linspace(0, math.pi, _SIDES * 2 // 3), np.arange(_SIDES) * math.tau / _SIDES)
    outward = np.dstack([np.sin(rise) * np.cos(turn), np.cos(rise), np.sin(rise) * np.sin(turn)]).swapaxes(0, 1)
    return _smooth(middle + radius * outward, outward, part)


def _smooth(rings: np.ndarray, normals: np.ndarray, part: int) -> Mesh:
    return sheet(rings, normals, 0 * rings[..., :2], np.ones(rings[..., 0].size), part, is_closed=True)
