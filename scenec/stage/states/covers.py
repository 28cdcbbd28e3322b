"""A bed's covers, lowered to the legs of someone who sits up."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import mesh_of
from scenec.assets.reader import SolidAsset
from scenec.base.records import replace

_OVER_THE_LEGS = 0.72  # of the height of the mound over a sleeper
_PILLOW = 0.25  # of the bed's length


@lru_cache(maxsize=4)
def turned_down(asset: SolidAsset) -> SolidAsset:
    """Return the bed with a lower mound, which hides nothing that a sitter holds."""
    mesh, hollow = mesh_of(asset), next((space for space in asset.record.spaces if space.seen == "covers"), None)
    if hollow is None:
        return asset
    (_, mattress, head), (_, _, foot) = hollow.low, hollow.high
    of_covers = np.array([part.only_when == "open" for part in asset.record.parts])[mesh.parts]
    points, mound = mesh.points.copy(), np.unique(mesh.triangles[of_covers])
    mound = mound[(points[mound, 1] > mattress) & (points[mound, 2] > head + _PILLOW * (foot - head))]
    points[mound, 1] = mattress + _OVER_THE_LEGS * (points[mound, 1] - mattress)
    return altered(asset, asset.record, replace(mesh, points=points))
