"""A solid that is made longer, taller or thicker than such things usually are."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import mesh_of
from scenec.assets.reader import SolidAsset
from scenec.assets.records import Triple
from scenec.base.records import replace
from scenec.knowledge.dimensions import Dimension

_ALIKE = 1.35  # two sides within this ratio are those of something round, which stays round
_UPRIGHT = 1.3  # the least height, in widths, of a thing whose length is its height


@lru_cache(maxsize=16)
def stretched(asset: SolidAsset, dimension: Dimension, factor: float) -> SolidAsset:
    """Return the solid with that dimension, and its spaces and grips, multiplied by the factor."""
    record, mesh = asset.record, mesh_of(asset)
    is_round = not record.has_front or any(space.round for space in record.spaces)
    factors = np.ones(3, dtype=np.float32)
    factors[_axes_of(dimension, record.size, is_round)] = factor

    def moved(point: Triple) -> Triple:
        x, y, z = np.multiply(point, factors).tolist()
        return x, y, z

    spaces = tuple(replace(space, low=moved(space.low), high=moved(space.high)) for space in record.spaces)
    record = replace(record, size=moved(record.size), spaces=spaces, grips=tuple(map(moved, record.grips)))
    normals = mesh.normals / factors
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-9)
    return altered(asset, record, replace(mesh, points=mesh.points * factors, normals=normals))


def _axes_of(dimension: Dimension, size: Triple, is_round: bool) -> list[int]:
    width, height, depth = size
    thin, middle, _ = np.argsort(size, kind="stable").tolist()
    if dimension == "height" or (dimension == "length" and height > _UPRIGHT * max(width, depth)):
        return [1]
    if dimension == "length":
        return [2 if depth > width else 0]
    if dimension == "thickness":
        return [thin, middle] if size[middle] < _ALIKE * size[thin] else [thin]
    return [0, 2] if is_round and max(width, depth) < _ALIKE**2 * min(width, depth) else [0]
