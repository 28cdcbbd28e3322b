"""A jumper or a coat on four legs: the skin of the trunk and the tops of the forelegs, lifted a little."""

from __future__ import annotations

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.assets.rigs import Skin
from scenec.stage.animals.anatomy import Anatomy

_COVERED = ("pelvis", "spine", "chest", "upperarm", "neck_01")
_HEM = 0.2  # of the way from the hips to the chest
_THICKNESS = 0.07  # of the belly's radius


def cover_of(anatomy: Anatomy, rest: np.ndarray, skin: Skin) -> np.ndarray:
    """For each vertex, a number that is positive under the garment and passes smoothly through 0 at its edge."""
    is_covered = np.array([name.startswith(_COVERED) for name in anatomy.bones])
    hips, chest = anatomy.modelled_heads[0, 2], anatomy.modelled_heads[anatomy.bones["chest"], 2]
    along = (rest[:, 2] - hips) / (chest - hips)
    return np.asarray(np.minimum((skin.weights * is_covered[skin.bones]).sum(axis=1) - 0.5, along - _HEM))


def with_garment(mesh: Mesh, cover: np.ndarray, anatomy: Anatomy, part: int) -> Mesh:
    """The mesh with the covered triangles a second time, as that part. Corners past the edge are drawn in to it."""
    corners = mesh.triangles[(cover[mesh.triangles] > 0).any(axis=1)]
    inmost = np.take_along_axis(corners, cover[corners].argmax(axis=1)[:, None], axis=1)
    outside = np.maximum(-cover[corners], 0)
    drawn = (outside / (outside + cover[inmost]))[..., None]
    points, normals, openness = (
        (values[corners] + drawn * (values[inmost] - values[corners])).reshape(3 * len(corners), -1).astype(np.float32)
        for values in (mesh.points, mesh.normals, mesh.openness.T)
    )
    points += normals * np.float32(_THICKNESS * anatomy.radii[anatomy.bones["spine"]])
    return Mesh(
        np.concatenate([mesh.points, points]),
        np.concatenate([mesh.normals, normals]),
        np.concatenate([mesh.uvs, np.zeros((len(points), 2), dtype=mesh.uvs.dtype)]),
        np.concatenate([mesh.openness.T, openness]).T,
        np.concatenate([mesh.triangles, len(mesh.points) + np.arange(len(points), dtype=np.int32).reshape(-1, 3)]),
        np.concatenate([mesh.parts, np.full(len(corners), part, dtype=mesh.parts.dtype)]),
    )
