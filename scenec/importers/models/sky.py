"""How much of the sky a point on a model sees, from depth maps taken all round it."""

from __future__ import annotations

import math

import numpy as np

from scenec.importers.models.soup import area_vectors, point_ids, unit
from scenec.stage.raster import rasterise

_DIRECTIONS = 96
_SIDE = 288  # pixels
_LIFT = 1.3  # pixels by which a point is raised off its face, so that the face does not shade itself
_SLACK = 0.6  # pixels of depth


class Sky:
    """The depth maps of some [triangle, corner, 3] points."""

    def __init__(self, points: np.ndarray) -> None:
        flat = points.reshape(-1, 3)
        self._middle = (flat.min(axis=0) + flat.max(axis=0)) / 2
        self._scale = (_SIDE / 2 - 3) / max(float(np.linalg.norm(flat - self._middle, axis=1).max()), 1e-9)
        self._frames = _frames(_DIRECTIONS)
        self._depths = np.empty((_DIRECTIONS, _SIDE * _SIDE), np.float32)
        self.sightings = np.zeros((2, len(points)))  # pixels in which each triangle's front, and its back, were seen
        triangles, facing = point_ids(points), area_vectors(points)
        vertices = np.empty((triangles.max() + 1, 3), np.float32)
        vertices[triangles] = (points - self._middle) * self._scale
        for depths, frame in zip(self._depths, self._frames, strict=True):
            across, down, nearness = frame @ vertices.T
            raster = rasterise(across + _SIDE / 2, down + _SIDE / 2, nearness, triangles, (_SIDE, _SIDE))
            depths[:] = np.where(raster.triangles < 0, -np.inf, raster.nearness).ravel()
            pixels = np.bincount(raster.triangles.ravel() + 1, minlength=len(points) + 1)[1:]
            is_front = facing @ frame[2] > 0
            self.sightings += pixels * np.array([is_front, ~is_front])

    def openness(self, points: np.ndarray, normals: np.ndarray) -> np.ndarray:
        """For each point, the cosine-weighted share of the directions about its normal that nothing blocks."""
        facing = np.ascontiguousarray(unit(normals).reshape(-1, 3).T, np.float32)
        lifted = ((points.reshape(-1, 3) - self._middle).T * self._scale + _LIFT * facing).astype(np.float32)
        seen, total = np.zeros((2, facing.shape[1]), np.float32)
        for depths, frame in zip(self._depths, self._frames, strict=True):
            placed = frame @ lifted
            column, row = np.clip(placed[:2] + _SIDE / 2, 0, _SIDE - 1).astype(np.int32)
            weight = np.maximum(frame[2] @ facing, 0)
            seen += weight * (placed[2] + _SLACK >= depths[row * _SIDE + column])
            total += weight
        return np.asarray(seen / np.maximum(total, 1e-9)).reshape(points.shape[:-1])


def _frames(count: int) -> np.ndarray:
    """[view, 3, 3]: two axes across each view and the way toward it, spread over the sphere by Fibonacci's spiral."""
    steps = np.arange(count) + 0.5
    height, angle = 1 - 2 * steps / count, steps * math.pi * (3 - math.sqrt(5))
    ring = np.sqrt(1 - height**2)
    toward = np.c_[ring * np.cos(angle), height, ring * np.sin(angle)]
    across = unit(np.cross([0.0, 1.0, 0.0], toward))
    return np.stack([across, np.cross(toward, across), toward], axis=1).astype(np.float32)
