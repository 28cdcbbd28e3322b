"""Contact: the tight darkness round the places where a solid comes down to what it stands on."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scenec.render.lookup import looked_up
from scenec.render.patch import blurred
from scenec.stage.raster import rasterise
from scenec.stage.solids import Pose, SolidState, turning

# Each ring of shade: how far it reaches, up and out, as a share of the solid's size; its strength; its map's side.
_RINGS = ((0.01, 0.85, 160), (0.035, 0.55, 64), (0.13, 0.42, 32))
_MOST_REACH = 2.2  # metres of size that count: the dark at the foot of a house is no wider than at a wardrobe's
_THIN_LEGS = 3.5  # the dark saturates, so that a thin leg has a fair share of what a broad base has
_THROUGH_GLASS = 0.35
_LONG_EDGE, _STEPS_AN_EDGE = 6, 32  # edges longer than so many texels are drawn too, as so many dots
_SPREAD = 3  # deviations of a ring that its map holds
_LEAST_BLUR = 0.7  # texels


class _Ring(NamedTuple):
    darkness: np.ndarray  # rows run along the solid's own z
    corner: np.ndarray  # the x and z of its first texel's corner
    texel: float


def contact(state: SolidState, pose: Pose, points: np.ndarray) -> np.ndarray:
    """Return the contact shadow, from 0 to 1, at each of [axis, point], taken as level with the solid's base."""
    turn = turning(pose.turn) / np.float32(pose.scale)
    x, z = points[0] - np.float32(pose.x), points[2] - np.float32(pose.z)
    own = np.array([x * turn[axis, 0] + z * turn[axis, 2] for axis in (0, 2)])
    lit = np.ones_like(x)
    for ring in _rings(state):
        lit *= 1 - looked_up(ring.darkness, *((own - ring.corner[:, None]) / np.float32(ring.texel) - np.float32(0.5)))
    return np.asarray(1 - lit)


def contact_reach(size: float) -> float:
    """Return how many metres the contact shadow reaches from a solid of that size."""
    return (_SPREAD - 1) * _RINGS[-1][0] * min(size, _MOST_REACH)


@lru_cache(maxsize=64)
def _rings(state: SolidState) -> list[_Ring]:
    mesh = state.mesh
    along = np.ascontiguousarray(mesh.points.T)
    low, high, heights = along.min(axis=1), along.max(axis=1), np.maximum(along[1], 0)
    size = min(math.sqrt((high - low)[1] * (high - low)[::2].max()), _MOST_REACH) + 1e-3
    lowest = heights.take(np.ascontiguousarray(mesh.triangles.T)).min(axis=0)
    is_glass = np.array([part.opacity < 1 for part in state.asset.record.parts])[mesh.parts]
    solidity = _THROUGH_GLASS if is_glass[lowest <= lowest.min() + _RINGS[0][0] * size].all() else 1.0
    rings = []
    for share, strength, side in _RINGS:
        reach = share * size
        corner, extent = low[::2] - _SPREAD * reach, (high - low)[::2] + 2 * _SPREAD * reach
        texel = float(extent.max()) / side
        columns, rows = (along[::2] - corner[:, None]) / texel
        grid = int(extent[0] / texel) + 1, int(extent[1] / texel) + 1
        above = _underside(columns, rows, heights, mesh.triangles.compress(lowest < _SPREAD * reach, axis=0), grid)
        near, blur = np.exp(-above / np.float32(reach)), max(reach / texel, _LEAST_BLUR)
        rings.append(_Ring(solidity * strength * (1 - np.exp(-_THIN_LEGS * blurred(near, blur, blur))), corner, texel))
    return rings


def _underside(
    columns: np.ndarray, rows: np.ndarray, heights: np.ndarray, triangles: np.ndarray, grid: tuple[int, int]
) -> np.ndarray:
    """Return the height of the lowest of the triangles over each texel."""
    raster = rasterise(columns, rows, -heights, triangles, grid)
    above = np.where(raster.triangles < 0, np.inf, -raster.nearness).astype(np.float32)
    # An upright wall has no area from below, and a base that is never seen may have been left out.
    start, end = triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2).T
    is_long = np.abs(columns[start] - columns[end]) + np.abs(rows[start] - rows[end]) > _LONG_EDGE
    start, end = start[is_long], end[is_long]
    steps = np.linspace(0, 1, _STEPS_AN_EDGE, dtype=np.float32)[:, None]
    row, column, height = (v[start] + steps * (v[end] - v[start]) for v in (rows, columns, heights))
    np.minimum.at(above.reshape(-1), (row.astype(np.intp) * grid[0] + column.astype(np.intp)).ravel(), height.ravel())
    return above
