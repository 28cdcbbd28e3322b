"""A piece of food with a bite out of it."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import mesh_of
from scenec.assets.reader import SolidAsset
from scenec.assets.records import SolidPart
from scenec.base.records import replace

_FLESH = SolidPart("bite", (0.97, 0.92, 0.74), roughness=0.9, glow=0.25)
_RADIUS, _OUTSIDE = 0.36, 0.45  # of its middle side; of that radius, by which the bite's centre is off the surface
_FEWEST_TRIANGLES = 8


@lru_cache(maxsize=16)
def bitten(asset: SolidAsset, side: int) -> SolidAsset:
    """Return it with a hollow high on that side of x, or as it was if its triangles are too large to take one."""
    mesh, record = mesh_of(asset), asset.record
    low, high = mesh.points.min(axis=0), mesh.points.max(axis=0)
    way, radius = np.array([0.85 * side, 0.4, -0.35], dtype=np.float32), _RADIUS * float(np.median(high - low))
    centre = mesh.points[((mesh.points - (low + high) / 2) @ way).argmax()] + _OUTSIDE * radius * way
    apart = mesh.points - centre
    distances = np.linalg.norm(apart, axis=1, keepdims=True)
    is_gone = distances < radius
    is_flesh = is_gone[mesh.triangles, 0].sum(axis=1) > 1
    if is_flesh.sum() < _FEWEST_TRIANGLES:
        return asset
    mesh = replace(
        mesh,
        points=np.where(is_gone, centre + apart * (radius / distances), mesh.points),
        normals=np.where(is_gone, -apart / distances, mesh.normals),
        parts=np.where(is_flesh, len(record.parts), mesh.parts).astype(np.uint8),
    )
    return altered(asset, replace(record, parts=(*record.parts, _FLESH)), mesh)
