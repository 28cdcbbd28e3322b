"""Loose triangles, each with its own three corners: the form in which a model is worked on."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

POINT, NORMAL, UV = slice(0, 3), slice(3, 6), slice(6, 8)
_WELD_STEPS = 1 << 17  # points nearer than this share of the model's size are one point
_NORMAL_STEPS = 40


@dataclass(frozen=True, eq=False)
class Soup:
    corners: np.ndarray  # [triangle, corner, 8]: point, normal and uv
    parts: np.ndarray  # [triangle]

    def __len__(self) -> int:
        return len(self.parts)

    def __getitem__(self, chosen: np.ndarray) -> Soup:
        return Soup(self.corners[chosen], self.parts[chosen])

    @property
    def points(self) -> np.ndarray:
        return self.corners[..., POINT]

    @property
    def normals(self) -> np.ndarray:
        return self.corners[..., NORMAL]

    def smooth_ids(self) -> np.ndarray:
        """[triangle, corner]: a number shared by the corners of one part that have the same point and normal."""
        normals = np.rint(self.normals * _NORMAL_STEPS)
        parts = np.broadcast_to(self.parts[:, None, None], (len(self), 3, 1))
        return row_ids(np.dstack([point_ids(self.points), normals, parts]))


def row_ids(rows: np.ndarray) -> np.ndarray:
    """A number for each row of whole numbers along the last axis; equal rows get the same, counting from 0."""
    flat = rows.reshape(-1, rows.shape[-1]).astype(np.int64)
    order = np.lexsort(flat.T)
    ids = np.empty(len(flat), np.int64)
    ids[order] = np.r_[0, np.diff(flat[order], axis=0).any(axis=1).cumsum()]
    return ids.reshape(rows.shape[:-1])


def point_ids(points: np.ndarray) -> np.ndarray:
    """A number shared by points that coincide."""
    reach = max(float(np.ptp(points.reshape(-1, 3), axis=0).max()), 1e-12)
    return row_ids(np.rint(points * (_WELD_STEPS / reach)))


def area_vectors(points: np.ndarray) -> np.ndarray:
    """For [triangle, corner, 3] points, each triangle's normal times its area."""
    return np.asarray(np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0]) / 2)


def unit(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20))
