"""Giving an open vessel a top, so that what is on it cannot be taken to be in it."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import Mesh, mesh_of
from scenec.assets.reader import SolidAsset
from scenec.assets.records import Space
from scenec.base.records import replace
from scenec.knowledge.states import UPTURNED
from scenec.stage.solids import SolidState

_OVER_THE_RIM = 0.1  # of the hollow's depth; what is higher is a handle
_LEVEL = 0.03  # of the height
_LEAST_OPENNESS = 0.85  # its base was baked in the dark
_HEADROOM = 3.0  # metres
_ROUND_ITS_MIDDLE = 0.25  # of its width, either way
_HALF_TURN = np.array([-1, -1, 1], dtype=np.float32)


@lru_cache(maxsize=16)
def upturned(asset: SolidAsset, hollow: Space) -> SolidAsset:
    """Return the vessel standing on its rim."""
    mesh = _without_handle(SolidState(asset, asset.record.usually_open).mesh, hollow)
    points = mesh.points * _HALF_TURN
    points[:, 1] -= points[:, 1].min()
    width, height, depth = np.ptp(points, axis=0).tolist()
    base = points[points[:, 1] > (1 - _LEVEL) * height]
    (left, _, back), (right, _, front) = base.min(axis=0).tolist(), base.max(axis=0).tolist()
    top = Space("surface", (left, height, back), (right, height + _HEADROOM, front), UPTURNED, hollow.round)
    parts = tuple(replace(part, only_when=None) for part in asset.record.parts)
    record = replace(asset.record, parts=parts, size=(width, height, depth), spaces=(top,))
    openness = np.tile(np.maximum(mesh.openness[:1], np.float32(_LEAST_OPENNESS)), (2, 1))
    mesh = replace(mesh, points=points, normals=mesh.normals * _HALF_TURN, openness=openness)
    return altered(asset, record, mesh)


@lru_cache(maxsize=16)
def with_a_rim(asset: SolidAsset, hollow: Space) -> SolidAsset:
    """Return the basin with a surface on the middle of its near rim."""
    mesh, rim = mesh_of(asset), hollow.high[1]
    x, y, z = mesh.points.T
    half = _ROUND_ITS_MIDDLE * float(np.ptp(x))
    is_rim = (np.abs(y - rim) < _OVER_THE_RIM * rim) & (z > hollow.high[2]) & (np.abs(x) < half)
    if not is_rim.any():
        return asset
    level, middle = float(y[is_rim].max()), float(z[is_rim].mean())
    top = Space("surface", (-half, level, middle), (half, level + _HEADROOM, middle), "rim")
    return altered(asset, replace(asset.record, spaces=(top, *asset.record.spaces)), mesh)


def _without_handle(mesh: Mesh, hollow: Space) -> Mesh:
    floor, rim = hollow.low[1], hollow.high[1]
    kept = (mesh.points[mesh.triangles, 1] < rim + _OVER_THE_RIM * (rim - floor)).all(axis=1)
    used, triangles = np.unique(mesh.triangles[kept], return_inverse=True)
    return Mesh(
        mesh.points[used],
        mesh.normals[used],
        mesh.uvs[used],
        mesh.openness[:, used],
        triangles.reshape(-1, 3),
        mesh.parts[kept],
    )
