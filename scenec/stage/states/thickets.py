"""Room under a bush, whose leaves reach the ground."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import mesh_of
from scenec.assets.reader import SolidAsset
from scenec.assets.records import Space
from scenec.base.records import replace

_HIGH, _WIDE = 0.42, 0.5  # the arch's height and its reach to either side, in heights of the plant
_OPENS_BY = 0.16  # of its depth, from its middle; the back half stays on the ground
_CLEAR = 0.62  # of the arch's width, which is high enough for a thing to be in


@lru_cache(maxsize=8)
def arched(asset: SolidAsset) -> SolidAsset:
    """Return the plant with its lowest leaves lifted at the front, and a clearance there."""
    mesh, (_, height, depth) = mesh_of(asset), asset.record.size
    points, reach = mesh.points.copy(), _WIDE * height
    arch = _HIGH * height * np.maximum(1 - (points[:, 0] / reach) ** 2, 0)
    arch *= np.clip(points[:, 2] / (_OPENS_BY * depth), 0, 1)
    points[:, 1] += arch * np.maximum(1 - points[:, 1] / height, 0)
    room = Space("clearance", (-_CLEAR * reach, 0.0, _OPENS_BY * depth), (_CLEAR * reach, _HIGH * height, depth / 2))
    return altered(asset, replace(asset.record, spaces=(room,)), replace(mesh, points=points))
