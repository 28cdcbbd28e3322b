"""Stripes, spots and checks, as functions of place on a solid, so that they need no texture coordinates."""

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
_SPOTS, _CANDIDATES, _SPOT_RADIUS = 44, 800, 0.34  # the last is a share of the gap between two


def marking_of(pattern: Pattern, solid: PosedSolid, triangles: np.ndarray) -> Marking:
    """Return the marking of those triangles."""
    corners = solid.points[triangles]
    if pattern == "spots":
        return _spots(corners)
    to_own = turning(solid.pose.turn)
    own = corners.reshape(-1, 3) @ to_own.T
    low, size = own.min(axis=0)[:, None], np.ptp(own, axis=0)
    if pattern == "checks":
        return lambda points: np.floor((to_own @ points - low) * (_CHECKS / size.max()) + 0.3).sum(axis=0) % 2
    axis = int(size.argmax()) if size.max() > _LONG * size[1] else 1
    waves = 2 * np.pi * _STRIPES * (1 if axis == 1 else 2) / size[axis]
    return lambda points: ramp(np.sin((to_own[axis] @ points - low[axis]) * waves), 2 * _SOFT, -2 * _SOFT)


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
