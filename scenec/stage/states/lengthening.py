"""A fence or a wall, with more lengths of it at either end."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import mesh_of
from scenec.assets.reader import SolidAsset
from scenec.base.records import replace
from scenec.stage.states.additions import joined


@lru_cache(maxsize=8)
def lengthened(asset: SolidAsset, pitch: float, before: int, after: int) -> SolidAsset:
    """Return it with so many copies along its own x, `pitch` metres apart."""
    mesh = mesh_of(asset)
    shifts = (np.array([pitch * number, 0, 0], np.float32) for number in range(-before, after + 1))
    whole = joined(*(replace(mesh, points=mesh.points + shift) for shift in shifts))
    return altered(asset, asset.record, whole)
