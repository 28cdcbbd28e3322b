"""A solid's mesh, opened or shut, and put on the stage."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple

import numpy as np
from msgspec import Struct

from scenec.assets.mesh import Mesh, mesh_of
from scenec.assets.reader import SolidAsset
from scenec.base.records import replace


class Pose(NamedTuple):
    """Where the middle of a thing's base is on the stage."""

    x: float
    y: float
    z: float
    turn: float = 0.0  # degrees; at 0 its front is toward the camera, and at 90 toward the right
    scale: float = 1.0  # of the asset's own size


@dataclass(frozen=True)
class SolidState:
    asset: SolidAsset
    is_open: bool = False
    lean: float = 0.0  # degrees that it is tipped backward
    is_one_sided: ClassVar[bool] = False  # a face is lit by its own normals from either side, as a hair must be

    @property
    def mesh(self) -> Mesh:
        """With only the triangles of this state, and this state's openness in row 0."""
        return _mesh_in(self)


class PosedSolid(Struct, frozen=True, dict=True):
    state: SolidState
    pose: Pose

    @cached_property
    def points(self) -> np.ndarray:
        """The mesh's vertices on the stage."""
        turned = self.state.mesh.points @ (np.float32(self.pose.scale) * turning(self.pose.turn))
        return np.asarray(turned + np.array(self.pose[:3], dtype=np.float32))

    @cached_property
    def normals(self) -> np.ndarray:
        return np.asarray(self.state.mesh.normals @ turning(self.pose.turn))

    @cached_property
    def is_glass(self) -> np.ndarray:
        """For each triangle, whether one can see through it."""
        return np.asarray(np.array([part.opacity < 1 for part in self.state.asset.record.parts])[self.state.mesh.parts])


def turning(degrees: float) -> np.ndarray:
    """The matrix that takes row vectors from a thing's own frame, where z is its front, to the stage's axes."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[cos, 0, sin], [0, 1, 0], [sin, 0, -cos]], dtype=np.float32)


def rolling(degrees: float) -> np.ndarray:
    """The matrix that tips row vectors about a thing's own z, its top toward its x."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]], dtype=np.float32)


@lru_cache(maxsize=64)
def _mesh_in(state: SolidState) -> Mesh:
    whole = mesh_of(state.asset)
    hidden = "shut" if state.is_open else "open"
    shown = np.array([part.only_when != hidden for part in state.asset.record.parts])[whole.parts]
    triangles = whole.triangles[shown]
    used = np.zeros(len(whole.points), dtype=bool)
    used[triangles] = True
    mesh = Mesh(
        whole.points[used],
        whole.normals[used],
        whole.uvs[used],
        whole.openness[int(state.is_open), used][None],
        (used.cumsum(dtype=np.int32) - 1)[triangles],
        whole.parts[shown],
    )
    return _leaning(mesh, state.lean) if state.lean else mesh


def _leaning(mesh: Mesh, degrees: float) -> Mesh:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    tip = np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]], dtype=np.float32)
    points = mesh.points @ tip
    low, high = points.min(axis=0), points.max(axis=0)
    base = np.array([0, low[1], (low[2] + high[2]) / 2], dtype=np.float32)
    return replace(mesh, points=points - base, normals=mesh.normals @ tip)
