"""Fewer triangles for a solid that is drawn small, by vertex clustering (Rossignac and Borrel 1993)."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.base.records import replace
from scenec.stage.camera import Camera
from scenec.stage.solids import PosedSolid, SolidState

_LARGEST = 200  # pixels a side; a larger solid has too few triangles under a pixel's size to gain by it
_CELL = 1.0  # pixels, at most


@dataclass(frozen=True)
class _Coarse(SolidState):
    cell: float = 0.0  # metres of the asset's own size
    posed: SolidState | None = None  # whose mesh it is, if not its asset's

    @property
    def mesh(self) -> Mesh:
        return _clustered(self.posed or SolidState(self.asset, self.is_open, self.lean), self.cell)


def with_enough_detail(solid: PosedSolid, camera: Camera) -> PosedSolid:
    state, pose = solid.state, solid.pose
    size = max(state.asset.record.size)
    pixel = (pose.z - size * pose.scale / 2) / (camera.focal * pose.scale)
    posed = None if type(state) is SolidState else state
    if size > _LARGEST * pixel or (posed and not posed.is_one_sided):  # clothes in layers would show through
        return solid
    cell = 2 ** (math.floor(2 * math.log2(min(_CELL * pixel, size / 8))) / 2)
    return PosedSolid(_Coarse(state.asset, state.is_open, state.lean, cell, posed), pose)


@lru_cache(maxsize=128)
def _clustered(state: SolidState, cell: float) -> Mesh:
    """The vertices in a cell move to their mean and keep their own normals, and triangles that collapse are dropped."""
    mesh = state.mesh
    cells = ((mesh.points - mesh.points.min(axis=0)) / cell).astype(np.int64)
    _, clusters = np.unique(cells[:, 0] << 42 | cells[:, 1] << 21 | cells[:, 2], return_inverse=True)
    a, b, c = clusters[mesh.triangles.T]
    kept = (a != b) & (b != c) & (c != a)
    if not kept.any():
        return mesh
    means = np.array([np.bincount(clusters, along) for along in mesh.points.T]) / np.bincount(clusters)
    used, triangles = np.unique(mesh.triangles[kept], return_inverse=True)
    return replace(
        mesh,
        points=means.T.astype(np.float32)[clusters[used]],
        normals=mesh.normals[used],
        uvs=mesh.uvs[used],
        openness=mesh.openness[:, used],
        triangles=triangles.reshape(-1, 3),
        parts=mesh.parts[kept],
    )
