"""From a field to the left half of a mesh, with a weight for each bone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import fast_simplification
import numpy as np
import trimesh
from scipy import sparse
from scipy.spatial import cKDTree
from skimage.measure import marching_cubes

from tools.animals.field import FAR, Field

Warp = Callable[[np.ndarray], np.ndarray]
_SMOOTHING_ROUNDS = 4
_SHARE_OF_A_RADIUS = 0.2  # over which one bone's hold gives way to another's


@dataclass
class Piece:
    part: str
    points: np.ndarray
    normals: np.ndarray
    triangles: np.ndarray
    weights: np.ndarray  # [vertex, bone]
    name: str = ""  # by which a coat's painter knows it
    edge: np.ndarray | None = None  # of an ear or a feather: 0 along its middle, and 1 at its rim


def meshed(field: Field, cell: float, triangles: int, magnified: Warp) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Points, normals and about that many triangles. They are finer where the warp magnifies."""
    half, corner = field.sampled(cell)
    points, faces, _, _ = marching_cubes(np.concatenate([half[::-1], half]), 0, spacing=(cell,) * 3)
    points += (cell / 2 - len(half) * cell, corner[1], corner[2])
    if len(faces) > 2 * triangles:
        large = magnified(points)
        fewer, faces = fast_simplification.simplify(large, faces, target_count=2 * triangles, agg=5)
        points = points[cKDTree(large).query(fewer)[1]]
    cut: Callable[..., tuple[np.ndarray, ...]] = trimesh.intersections.slice_faces_plane
    points, faces = cut(points, faces, np.array([1.0, 0, 0]), np.zeros(3))[:2]
    mesh = trimesh.Trimesh(points, faces)
    points = np.array(mesh.vertices)
    normals = field.normals(points, 0.8 * cell)
    return points, normals, np.array(mesh.faces)


def weights_of(field: Field, points: np.ndarray, faces: np.ndarray, bones: Sequence[str]) -> np.ndarray:
    """Each vertex follows the bones whose flesh is nearest, evened out over the mesh."""
    flesh = [capsule for capsule in field.capsules if not capsule.carves]
    distances = np.array([capsule.distance(points.astype(np.float32)) for capsule in flesh])
    radii = np.array([(capsule.start.r + capsule.end.r) / 2 for capsule in flesh])
    nearest = np.full((len(bones), len(points)), FAR)
    np.minimum.at(nearest, [bones.index(capsule.bone) for capsule in flesh], distances)
    weights = np.exp((nearest.min(axis=0) - nearest) / (_SHARE_OF_A_RADIUS * radii[distances.argmin(axis=0)])).T
    edges = faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
    links = sparse.coo_matrix((np.ones(len(edges)), edges.T), shape=(len(points),) * 2)
    links = (links + links.T + sparse.eye(len(points))).tocsr()
    for _ in range(_SMOOTHING_ROUNDS):
        weights = links @ (weights / weights.sum(axis=1, keepdims=True))
    # The two halves must not part at the middle.
    is_sided = np.array([name.endswith("_l") for name in bones])
    sided = [capsule.start.x for capsule in flesh if capsule.bone.endswith("_l")]
    if sided and len(sided) < len(flesh):
        weights[:, is_sided] *= np.clip(points[:, :1] / (0.5 * np.mean(sided)), 0, 1)
        weights[:, ~is_sided] += 1e-9 * (nearest.T[:, ~is_sided] == nearest.T[:, ~is_sided].min(axis=1)[:, None])
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def sheet(grid: np.ndarray, outward: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Points, normals and triangles of a [row, column, 3] grid. The normals are on the side of `outward`."""
    rows, columns = grid.shape[:2]
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).ravel()
    faces = np.r_[
        np.c_[corner, corner + 1, corner + columns], np.c_[corner + 1, corner + columns + 1, corner + columns]
    ]
    normals = np.cross(np.gradient(grid, axis=1), np.gradient(grid, axis=0)).reshape(-1, 3)
    normals = normals * np.sign((normals @ outward).sum()) + 1e-7 * outward
    return grid.reshape(-1, 3), normals / np.linalg.norm(normals, axis=1, keepdims=True), faces
