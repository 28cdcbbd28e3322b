"""Contact: the tight darkness round the places where a solid comes down to what it stands on."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from scenec.render.lookup import looked_up
from scenec.render.patch import blurred
from scenec.stage.raster import rasterise
from scenec.stage.solids import Pose, SolidState, turning

_SIDE = 144
# Each ring of shade: how far it reaches, up and out, as a share of the solid's size, and its strength.
_RINGS = ((0.011, 0.9), (0.045, 0.6))
_MOST_REACH = 2.2  # metres of size that count: the dark at the foot of a house is no wider than at a wardrobe's


@dataclass(frozen=True, eq=False)
class _Foot:
    darkness: np.ndarray  # rows run along the solid's own z
    corner: np.ndarray  # the x and z of its first texel's corner
    texel: float


def contact(state: SolidState, pose: Pose, points: np.ndarray) -> np.ndarray:
    """From 0 to 1 at each of [axis, point], which are taken to be level with the solid's base."""
    foot, turn = _foot(state), turning(pose.turn)
    x, z = points[0] - np.float32(pose.x), points[2] - np.float32(pose.z)
    own = ((x * turn[axis, 0] + z * turn[axis, 2]) / np.float32(pose.scale) for axis in (0, 2))
    places = (
        (along - at) / np.float32(foot.texel) - np.float32(0.5) for along, at in zip(own, foot.corner, strict=True)
    )
    return looked_up(foot.darkness, *places)


@lru_cache(maxsize=64)
def _foot(state: SolidState) -> _Foot:
    points, triangles = state.mesh.points, state.mesh.triangles
    low, high = points.min(axis=0), points.max(axis=0)
    size = min(math.sqrt((high - low)[1] * (high - low)[::2].max()), _MOST_REACH) + 1e-3
    widest = _RINGS[-1][0] * size
    corner, extent = low[::2] - 3 * widest, (high - low)[::2] + 6 * widest
    texel = float(extent.max()) / _SIDE
    columns, rows = (points[:, ::2] - corner).T / texel
    heights = np.maximum(points[:, 1], 0)
    near = triangles[heights[triangles.T].min(axis=0) < 4 * widest]
    raster = rasterise(columns, rows, -heights, near, (int(extent[0] / texel) + 1, int(extent[1] / texel) + 1))
    above = np.where(raster.triangles < 0, np.inf, -raster.nearness).astype(np.float32)
    # An upright wall has no area from below, and an underside that is never seen may have been left out.
    edges = near[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
    edges = edges[heights[edges.T].max(axis=0) < widest]
    along = np.linspace(0, 1, _SIDE // 4, dtype=np.float32)[:, None]
    row, column, height = (v[edges[:, 0]] + along * (v[edges[:, 1]] - v[edges[:, 0]]) for v in (rows, columns, heights))
    np.minimum.at(above, (row.astype(np.intp), column.astype(np.intp)), height)
    lit = np.ones_like(above)
    for reach, strength in _RINGS:
        blur = max(reach * size / texel, 0.7)
        lit *= 1 - strength * np.minimum(1.5 * blurred(np.exp(-above / np.float32(reach * size)), blur, blur), 1)
    return _Foot(1 - lit, corner, texel)
