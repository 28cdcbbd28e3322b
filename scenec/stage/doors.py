"""A vehicle with a door open. No model has a door that opens, so it is cut from the body."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.assets.records import Space
from scenec.base.records import replace
from scenec.knowledge.deeds import NO_PART_OF_A_DOOR
from scenec.stage.acting.rotations import rotation
from scenec.stage.solids import SolidState

_BEHIND, _AHEAD, _BELOW, _UNDER_THE_ROOF = 0.14, 0.52, 0.42, 0.05  # metres from the seat's box to the door's edges
_INNER = 0.82  # of the seat's half width: what is farther out is door
_WAIST = 0.4  # of the way from the seat to the roof, above which the front edge follows the windscreen
_STEP, _HALF_A_DOORWAY = 0.4, 0.5  # metres
_SWUNG = 58.0  # degrees


@dataclass(frozen=True)
class Ajar(SolidState):
    side: int = -1  # the sign of the door's x
    slides: bool = False  # it is midway along and out of sight, and not swung out by the first seat

    @cached_property
    def mesh(self) -> Mesh:
        record, mesh = self.asset.record, SolidState(self.asset, self.is_open).mesh
        seat = next(space for space in record.spaces if space.seen == "glass")
        planes = _doorway(seat, self.side) if self.slides else _edges(seat, self.side)
        for plane in planes:
            mesh = _divided(mesh, plane)
        may_move = np.array([part.name not in NO_PART_OF_A_DOOR for part in record.parts])[mesh.parts]
        is_door = may_move & (mesh.points[mesh.triangles].mean(axis=1) @ planes[:, :3].T > planes[:, 3]).all(axis=1)
        own, renumbered = np.unique(mesh.triangles[is_door], return_inverse=True)
        if self.slides or not len(own):
            return replace(mesh, triangles=mesh.triangles[~is_door], parts=mesh.parts[~is_door])
        points, turn = mesh.points[own], rotation(-self.side * _SWUNG).T.astype(np.float32)
        hinge = points[points[:, 2].argmax()]
        triangles = mesh.triangles.copy()
        triangles[is_door] = renumbered.reshape(-1, 3) + len(mesh.points)
        return replace(
            mesh,
            points=np.vstack([mesh.points, (points - hinge) @ turn + hinge]),
            normals=np.vstack([mesh.normals, mesh.normals[own] @ turn]),
            uvs=np.vstack([mesh.uvs, mesh.uvs[own]]),
            openness=np.hstack([mesh.openness, np.ones((1, len(own)), dtype=np.float32)]),
            triangles=triangles,
        )


def _edges(seat: Space, side: int) -> np.ndarray:
    """The planes that bound the door, each as n and d, with the door where n . point > d."""
    (_, floor, rear), (half_width, roof, front) = seat.low, seat.high
    waist = floor + _WAIST * (roof - floor)
    slope = _AHEAD / (roof - waist)
    return np.array(
        [
            (side, 0, 0, _INNER * half_width),
            (0, 0, 1, rear - _BEHIND),
            (0, 0, -1, -front - _AHEAD),
            (0, 1, 0, floor - _BELOW),
            (0, -1, 0, _UNDER_THE_ROOF - roof),
            (0, -slope, -1, -front - slope * roof),
        ],
        dtype=np.float32,
    )


def _doorway(seat: Space, side: int) -> np.ndarray:
    """The same for a door that slides."""
    half_width, roof, _ = seat.high
    sides = [(0, 0, way, -_HALF_A_DOORWAY) for way in (1, -1)]
    ends = (0, 1, 0, _STEP), (0, -1, 0, _UNDER_THE_ROOF - roof)
    return np.array([(side, 0, 0, _INNER * half_width), *sides, *ends], dtype=np.float32)


def _divided(mesh: Mesh, plane: np.ndarray) -> Mesh:
    """The same surface, with each triangle that crosses the plane made into three that do not."""
    heights = mesh.points @ plane[:3] - plane[3]
    is_over = heights[mesh.triangles] > 0
    crosses = is_over.any(axis=1) & ~is_over.all(axis=1)
    alone = (is_over[crosses] == (is_over[crosses].sum(axis=1, keepdims=True) == 1)).argmax(axis=1)
    a, b, c = np.take_along_axis(mesh.triangles[crosses], (alone[:, None] + np.arange(3)) % 3, axis=1).T
    starts, ends = np.r_[a, a], np.r_[b, c]
    shares = (heights[starts] / (heights[starts] - heights[ends]))[:, None]

    def extended(values: np.ndarray) -> np.ndarray:
        return np.vstack([values, values[starts] + shares * (values[ends] - values[starts])])

    ab, ac = len(mesh.points) + np.arange(2 * len(a)).reshape(2, -1)
    triangles = np.vstack([mesh.triangles[~crosses], np.c_[a, ab, ac], np.c_[ab, b, c], np.c_[ab, c, ac]])
    parts = np.r_[mesh.parts[~crosses], np.tile(mesh.parts[crosses], 3)]
    points, normals, uvs, openness = map(extended, (mesh.points, mesh.normals, mesh.uvs, mesh.openness.T))
    return Mesh(points, normals, uvs, openness.T, triangles.astype(np.int32), parts)
