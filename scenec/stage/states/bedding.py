"""A bed's covers and pillows, altered for what is in it or on it."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import mesh_of
from scenec.assets.reader import SolidAsset
from scenec.base.records import replace
from scenec.knowledge.things import PILLOW

_OVER_THE_LEGS = 0.72  # of the height of the mound over a sleeper
_FROM_THE_HEADBOARD = 0.02  # metres
_HEAD_END = 0.25  # of the bed's length


@lru_cache(maxsize=4)
def turned_down(asset: SolidAsset) -> SolidAsset:
    """Return the bed with a lower mound, which hides nothing that a sitter holds."""
    mesh, hollow = mesh_of(asset), next((space for space in asset.record.spaces if space.seen == "covers"), None)
    if hollow is None:
        return asset
    (_, mattress, head), (_, _, foot) = hollow.low, hollow.high
    of_covers = np.array([part.only_when == "open" for part in asset.record.parts])[mesh.parts]
    points, mound = mesh.points.copy(), np.unique(mesh.triangles[of_covers])
    mound = mound[(points[mound, 1] > mattress) & (points[mound, 2] > head + _HEAD_END * (foot - head))]
    points[mound, 1] = mattress + _OVER_THE_LEGS * (points[mound, 1] - mattress)
    return altered(asset, asset.record, replace(mesh, points=points))


@lru_cache(maxsize=4)
def without_pillows(asset: SolidAsset) -> SolidAsset:
    """Return the bed with room for others in the place of its own pillows, which would spoil their count."""
    record, mesh = asset.record, mesh_of(asset)
    is_pillow = np.array([part.name == PILLOW for part in record.parts])[mesh.parts]
    top = next((space for space in record.spaces if space.kind == "surface"), None)
    if top is None or not is_pillow.any():
        return asset
    head = float(mesh.points[mesh.triangles[is_pillow], 2].min()) + _FROM_THE_HEADBOARD
    spaces = tuple(replace(top, low=(*top.low[:2], head)) if space is top else space for space in record.spaces)
    bare = replace(mesh, triangles=mesh.triangles[~is_pillow], parts=mesh.parts[~is_pillow])
    return altered(asset, replace(record, spaces=spaces), bare)
