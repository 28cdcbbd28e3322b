"""Joining a model's pieces into the mesh, parts and textures of a solid."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image

from scenec.assets.mesh import Mesh
from scenec.assets.records import SolidPart, Triple
from scenec.base.records import replace
from scenec.importers.models.normals import creased_normals
from scenec.importers.models.occlusion import baked
from scenec.importers.models.soup import NORMAL, POINT, UV, Soup, area_vectors, row_ids, unit

MOST_PARTS = 256  # a mesh file keeps a triangle's part in one byte
SPARE_TRIANGLES = 4000  # that may be added to carry the shading
_UV_STEPS = 2048  # a power of two, so that the low bits of the stored floats are zeros
_LEAST_AREA = 1e-11  # as a share of the square of the model's size


@dataclass(frozen=True, eq=False)
class Piece:
    """Triangles of one material, in the solid's own frame. Arrays are [triangle, corner, ...]."""

    part: SolidPart  # its `texture` is filled in on assembly
    points: np.ndarray
    normals: np.ndarray | None = None  # worked out if not given
    uvs: np.ndarray | None = None
    texture: Image.Image | None = None


class Assembly(NamedTuple):
    mesh: Mesh
    parts: tuple[SolidPart, ...]
    textures: list[Image.Image]

    def points_when(self, is_open: bool) -> np.ndarray:
        """The [triangle, corner, 3] points of one state."""
        shown = np.array([part.only_when != ("shut" if is_open else "open") for part in self.parts])
        return np.asarray(self.mesh.points[self.mesh.triangles[shown[self.mesh.parts]]])

    def size(self, is_open: bool) -> Triple:
        width, height, depth = np.maximum(np.ptp(self.points_when(is_open).reshape(-1, 3), axis=0), 0.001).tolist()
        return width, height, depth


def assemble(pieces: Sequence[Piece], spare_triangles: int = SPARE_TRIANGLES) -> Assembly:
    """The pieces as one mesh with its occlusion baked. Pieces with the same part and texture become one part."""
    textures = {id(piece.texture): piece.texture for piece in pieces if piece.texture is not None}
    numbers = {key: number for number, key in enumerate(textures)}
    owners = [replace(piece.part, texture=numbers.get(id(piece.texture))) for piece in pieces]
    parts = tuple(dict.fromkeys(owners))
    if len(parts) > MOST_PARTS:
        raise ValueError(f"it has more than {MOST_PARTS} materials")
    soup = Soup(
        np.concatenate([_corners(piece) for piece in pieces]),
        np.repeat([parts.index(owner) for owner in owners], [len(piece.points) for piece in pieces]),
    )
    soup = soup[np.linalg.norm(area_vectors(soup.points), axis=1) > _LEAST_AREA * np.ptp(soup.points) ** 2]
    if not len(soup):
        raise ValueError("it has no faces with any area")
    soup, openness = baked(soup[soup.parts.argsort(kind="stable")], parts, spare_triangles)
    return Assembly(_welded(soup, openness), parts, list(textures.values()))


def _corners(piece: Piece) -> np.ndarray:
    corners = np.zeros((len(piece.points), 3, 8))
    corners[..., POINT] = piece.points
    corners[..., NORMAL] = creased_normals(piece.points) if piece.normals is None else unit(piece.normals)
    if piece.texture is not None and piece.uvs is not None:
        corners[..., UV] = piece.uvs
    return corners


def _welded(soup: Soup, openness: np.ndarray) -> Mesh:
    """Vertices are numbered in the order of their first use, which packs well."""
    uvs = np.rint(soup.corners[..., UV] * _UV_STEPS)
    ids = row_ids(np.dstack([soup.smooth_ids(), uvs])).ravel()
    firsts = np.unique(ids, return_index=True)[1]
    used = np.sort(firsts)
    vertices = soup.corners.reshape(-1, 8)[used].astype(np.float32)
    return Mesh(
        points=vertices[:, POINT],
        normals=unit(vertices[:, NORMAL]),
        uvs=(uvs.reshape(-1, 2)[used] / _UV_STEPS).astype(np.float32),
        openness=openness.reshape(2, -1)[:, used].astype(np.float32),
        triangles=np.searchsorted(used, firsts)[ids].reshape(-1, 3).astype(np.int32),
        parts=soup.parts.astype(np.uint8),
    )
