"""Stripes, spots, stains and grain, as functions of place on a solid, so that they need no texture coordinates."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from scenec.knowledge.states import Pattern
from scenec.render.patch import ramp
from scenec.stage.solids import PosedSolid, turning

Marking = Callable[[np.ndarray], np.ndarray]  # from [axis, fragment] on the stage to the marked share of each

_STRIPES, _CHECKS = 4.25, 7.3  # along the solid's longer side; not whole, so that no face lies on a border
_LONG = 1.35  # times as long as high: its stripes are upright, and more
_SOFT = 0.06  # the width of an edge, as a share of a stripe or a spot
# Radians across the solid; the level, in deviations, above which it is marked; and the width of the edge.
_WAVES = {"grain": (70.0, 0.3, 1.2), "speckle": (60.0, 0.3, 1.5)}
_STAIN_WAVES, _STAIN_FALL, _STAIN_EDGE = (14.0, 320.0, 32), 0.4, (-0.7, 1.1)
_OCTAVES, _DRAWN_OUT = 14, 14.0
_BRICK, _MOST_COURSES, _BRICK_LENGTH, _MORTAR = 0.085, 60, 3.0, 0.16  # metres high; the last two are in such heights
_SPOTS, _CANDIDATES, _SPOT_RADIUS = 44, 800, 0.34  # the last is a share of the gap between two


def marking_of(pattern: Pattern, solid: PosedSolid, triangles: np.ndarray) -> Marking:
    """Return the marking of those triangles."""
    corners = solid.points[triangles]
    if pattern == "spots":
        return _spots(corners)
    to_own = turning(solid.pose.turn)
    own = corners.reshape(-1, 3) @ to_own.T
    low, size = own.min(axis=0)[:, None], np.ptp(own, axis=0)
    if pattern == "blotches":
        return _stained(lambda points: (to_own @ points - low) / size.max())
    if pattern in _WAVES:
        return _mottled(pattern, lambda points: (to_own @ points - low) / size.max(), int(size.argmax()))
    if pattern == "bricks":
        return lambda points: _mortar((to_own @ points - low) / max(_BRICK, size[1] / _MOST_COURSES))
    if pattern == "checks":
        return lambda points: np.floor((to_own @ points - low) * (_CHECKS / size.max()) + 0.3).sum(axis=0) % 2
    axis = int(size.argmax()) if size.max() > _LONG * size[1] else 1
    waves = 2 * np.pi * _STRIPES * (1 if axis == 1 else 2) / size[axis]
    return lambda points: ramp(np.sin((to_own[axis] @ points - low[axis]) * waves), 2 * _SOFT, -2 * _SOFT)


def _mottled(pattern: Pattern, to_own: Marking, length: int) -> Marking:
    """A sum of waves in all directions. Those of grain are drawn out along the solid's length."""
    count, threshold, edge = _WAVES[pattern]
    random = np.random.default_rng(0)
    waves = random.normal(size=(_OCTAVES, 3)) * count * np.geomspace(0.6, 5, _OCTAVES)[:, None]
    waves[:, length] /= _DRAWN_OUT if pattern == "grain" else 1
    phases = random.random((_OCTAVES, 1)) * 2 * np.pi
    return lambda points: ramp(
        np.sin((waves @ to_own(points) + phases).astype(np.float32)).sum(axis=0) / np.sqrt(_OCTAVES / 2),
        threshold - edge,
        threshold + edge,
    )


def _stained(to_own: Marking) -> Marking:
    """Soft patches with ragged edges: many waves, of which the finer are the weaker."""
    random, counts = np.random.default_rng(0), np.geomspace(*_STAIN_WAVES)[:, None]
    directions = random.normal(size=(len(counts), 3))
    waves = (directions / np.linalg.norm(directions, axis=1, keepdims=True) * counts).astype(np.float32)
    phases, weights = random.random(counts.shape) * 2 * np.pi, counts[:, 0] ** -_STAIN_FALL
    weights /= np.sqrt(np.square(weights).sum() / 2)
    return lambda points: ramp(weights @ np.sin((waves @ to_own(points) + phases).astype(np.float32)), *_STAIN_EDGE)


def _mortar(courses: np.ndarray) -> np.ndarray:
    x, y, z = courses
    along = (x + z + np.floor(y) * _BRICK_LENGTH / 2) % _BRICK_LENGTH
    return ramp(np.minimum(y % 1, along), _MORTAR + _SOFT, _MORTAR - _SOFT)


def _spots(corners: np.ndarray) -> Marking:
    """Each middle is the farthest, of many places on the surface, from those before it."""
    random = np.random.default_rng(0)
    areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1).cumsum()
    chosen = corners[np.searchsorted(areas, random.random(_CANDIDATES) * areas[-1])]
    places = (chosen * random.dirichlet((1, 1, 1), _CANDIDATES)[..., None]).sum(axis=1).astype(np.float32)
    middles, gaps = [], np.full(_CANDIDATES, np.inf)
    for _ in range(_SPOTS):
        middles.append(places[gaps.argmax()])
        gaps = np.minimum(gaps, np.linalg.norm(places - middles[-1], axis=1))
    radius = _SPOT_RADIUS * float(gaps.max()) + 1e-6

    def marked(points: np.ndarray) -> np.ndarray:
        nearest = np.full(points.shape[1], np.inf, dtype=np.float32)
        for middle in middles:
            np.minimum(nearest, np.square(points - middle[:, None]).sum(axis=0), out=nearest)
        return ramp(np.sqrt(nearest), radius * (1 + _SOFT), radius * (1 - _SOFT))

    return marked
