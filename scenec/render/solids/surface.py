"""What a mesh is like at each fragment. An attribute over depth is linear on the screen (Heckbert and Moreton 1991)."""

from __future__ import annotations

import numpy as np
from msgspec import Struct

from scenec.render.solids.fragments import Fragments
from scenec.render.solids.samples import Projection, Samples
from scenec.render.vectors import dot, unit

_SMALLEST_AREA = 1e-9  # pixels


class Surface(Struct, frozen=True):
    """Vectors are [axis, fragment], on the stage's axes."""

    points: np.ndarray
    normals: np.ndarray  # of the side that is seen
    openness: np.ndarray
    parts: np.ndarray
    uvs: np.ndarray | None  # None for a solid with no texture
    uv_steps: np.ndarray | None  # the most that u and v change from one pixel to the next


class Interpolator:
    """Holds the planes of the attributes of the triangles that show in some samples."""

    def __init__(self, projection: Projection, samples: Samples) -> None:
        solid, mesh = projection.solid, projection.solid.state.mesh
        shows = np.zeros(len(mesh.triangles) + 1, dtype=bool)
        shows[samples.triangles.reshape(-1)] = True
        numbers = np.flatnonzero(shows[:-1])
        self._camera, self._places, self._parts = projection.camera, shows.cumsum() - 1, mesh.parts[numbers]
        self._is_textured = any(part.texture is not None for part in solid.state.asset.record.parts)

        corners = mesh.triangles[numbers].T
        columns, rows, nearness = (values[corners] for values in projection.vertices)
        normals = solid.normals.T[:, corners]
        side = 1 if solid.state.is_one_sided else _seen_side(projection, corners, normals)
        attributes = [normals * side, mesh.openness[:, corners]]
        if self._is_textured:
            attributes += [mesh.uvs.T[:, corners], np.ones((1, *corners.shape))]
        values = np.concatenate(attributes) * nearness
        (right, far_right), (down, far_down) = columns[1:] - columns[0], rows[1:] - rows[0]
        area = right * far_down - far_right * down
        area = np.where(np.abs(area) < _SMALLEST_AREA, np.inf, area)
        first, second = values[:, 1] - values[:, 0], values[:, 2] - values[:, 0]
        slopes = (first * far_down - second * down) / area, (second * right - first * far_right) / area
        self._planes = np.concatenate([columns[:1], rows[:1], values[:, 0], *slopes]).astype(np.float32)

    def at(self, fragments: Fragments) -> Surface:
        places = self._places.take(fragments.triangles)
        planes = self._planes.take(places, axis=1)
        start, across, down = planes[2:].reshape(3, -1, len(places))
        depth = 1 / fragments.nearness
        values = (start + across * (fragments.columns - planes[0]) + down * (fragments.rows - planes[1])) * depth
        x, y = self._camera.point_at(fragments.columns, fragments.rows, depth)
        uvs = steps = None
        if self._is_textured:
            uvs = values[4:6]
            steps = np.maximum(np.abs(across[4:6] - uvs * across[6]), np.abs(down[4:6] - uvs * down[6])) * depth
        points = np.array([x, y, depth], dtype=np.float32)
        return Surface(points, unit(values[:3]), np.clip(values[3], 0, 1), self._parts.take(places), uvs, steps)


def _seen_side(projection: Projection, corners: np.ndarray, normals: np.ndarray) -> np.ndarray:
    """For each triangle, 1 if the camera sees the side that its normals point out of, and -1 if the other."""
    points = projection.solid.points.T[:, corners]
    face = np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0], axis=0)
    to_camera = np.array([[0], [projection.camera.height], [0]]) - points[:, 0]
    return np.where(dot(face, to_camera) * dot(face, normals.sum(axis=1)) < 0, -1, 1)
