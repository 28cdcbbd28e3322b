"""A fence or a wall with more lengths of it at either end, and a gate with more of its fence."""

from __future__ import annotations

import math
from functools import lru_cache

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import Mesh, mesh_of
from scenec.assets.reader import SolidAsset
from scenec.base.records import replace
from scenec.stage.states.additions import joined

_WING = 0.63  # of the way from a gate's middle to its end; what reaches past this is its stub of fence


@lru_cache(maxsize=8)
def lengthened(asset: SolidAsset, pitch: float, before: int, after: int) -> SolidAsset:
    """Return it with so many copies along its own x, `pitch` metres apart."""
    mesh = mesh_of(asset)
    return altered(asset, asset.record, joined(*(_moved(mesh, pitch * n) for n in range(-before, after + 1))))


@lru_cache(maxsize=8)
def with_wings(asset: SolidAsset, pitch: float, before: int, after: int) -> SolidAsset:
    """Return a gate whose fence goes on for so many times `pitch` metres on each side."""
    mesh = mesh_of(asset)
    is_fixed = np.array([part.only_when is None for part in asset.record.parts])[mesh.parts]
    pieces = [mesh]
    for side, lengths in ((-1, before), (1, after)):
        reach = (side * mesh.points[mesh.triangles, 0]).max(axis=1) * is_fixed
        wing = _part_of(mesh, reach > _WING * reach.max())
        step = float(np.ptp(wing.points[:, 0]))
        pieces += [_moved(wing, side * step * (n + 1)) for n in range(math.ceil(lengths * pitch / step))]
    return altered(asset, asset.record, joined(*pieces))


def _moved(mesh: Mesh, metres: float) -> Mesh:
    return replace(mesh, points=mesh.points + np.array([metres, 0, 0], np.float32))


def _part_of(mesh: Mesh, is_kept: np.ndarray) -> Mesh:
    used, triangles = np.unique(mesh.triangles[is_kept], return_inverse=True)
    corners = triangles.reshape(-1, 3).astype(mesh.triangles.dtype)
    return Mesh(
        mesh.points[used], mesh.normals[used], mesh.uvs[used], mesh.openness[:, used], corners, mesh.parts[is_kept]
    )
