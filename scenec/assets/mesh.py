"""A solid's triangles, and the file that holds them."""

from __future__ import annotations

import io
import zipfile
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from scenec.assets.altered import AlteredSolid
from scenec.assets.damage import damage_in
from scenec.assets.reader import SolidAsset
from scenec.base import limits

_MOST_UNPACKED_BYTES = 64 << 20
_POINT_STEPS = 65535
_NORMAL_STEPS = 127


@dataclass(frozen=True, eq=False)
class Mesh:
    """In metres, in the solid's own frame: x to the right of one who faces it, y up, z out of its front."""

    points: np.ndarray  # [vertex, 3]
    normals: np.ndarray  # [vertex, 3]; every face has two sides
    uvs: np.ndarray  # [vertex, 2]; (0, 0) is the texture's top left, and it repeats
    openness: np.ndarray  # [2, vertex]: the share of the sky that each vertex sees, with the solid shut and open
    triangles: np.ndarray  # [triangle, 3] of vertices
    parts: np.ndarray  # [triangle]: an index into the record's parts


def mesh_bytes(mesh: Mesh) -> bytes:
    """A zip of arrays. Points are rounded to 16 bits within their bounds, which packs far smaller than floats."""
    low, high = mesh.points.min(axis=0), mesh.points.max(axis=0)
    arrays = {
        "bounds": np.array([low, high], dtype=np.float32),
        "points": np.rint((mesh.points - low) / np.maximum(high - low, 1e-9) * _POINT_STEPS).astype(np.uint16).T,
        "normals": np.rint(mesh.normals * _NORMAL_STEPS).astype(np.int8).T,
        "uvs": mesh.uvs.astype(np.float32).T,
        "openness": np.rint(np.clip(mesh.openness, 0, 1) * 255).astype(np.uint8),
        "triangle_steps": np.diff(mesh.triangles.astype(np.int32), axis=0, prepend=np.zeros((1, 3), np.int32)).T,
        "parts": mesh.parts.astype(np.uint8),
    }
    return packed(arrays)


def packed(arrays: dict[str, np.ndarray]) -> bytes:
    """A zip that is the same each time, since it holds no dates."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, array in arrays.items():
            member = io.BytesIO()
            np.save(member, np.ascontiguousarray(array))
            archive.writestr(zipfile.ZipInfo(f"{name}.npy"), member.getvalue(), zipfile.ZIP_DEFLATED, 9)
    return data.getvalue()


@lru_cache(maxsize=32)
def mesh_of(asset: SolidAsset) -> Mesh:
    if isinstance(asset, AlteredSolid):
        return asset.mesh
    with damage_in(asset.pack.folder / asset.pictures[0]):
        try:
            mesh = _decoded(asset.pack.read(asset.pictures[0]))
        except (zipfile.BadZipFile, EOFError, IndexError, MemoryError) as problem:
            raise ValueError(problem) from None
        _check(mesh, len(asset.record.parts))
        return mesh


def unpacked(data: bytes) -> dict[str, np.ndarray]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED_BYTES:
            raise ValueError("its mesh is too large")
        return {name.removesuffix(".npy"): np.load(io.BytesIO(archive.read(name))) for name in archive.namelist()}


def _decoded(data: bytes) -> Mesh:
    arrays = unpacked(data)
    low, high = arrays["bounds"].astype(np.float32)
    return Mesh(
        points=low + arrays["points"].T.astype(np.float32) * ((high - low) / _POINT_STEPS),
        normals=arrays["normals"].T.astype(np.float32) / _NORMAL_STEPS,
        uvs=arrays["uvs"].T.astype(np.float32),
        openness=arrays["openness"].astype(np.float32) / 255,
        triangles=arrays["triangle_steps"].T.cumsum(axis=0).astype(np.int32),
        parts=arrays["parts"].astype(np.uint8),
    )


def _check(mesh: Mesh, part_count: int) -> None:
    vertices, triangles = len(mesh.points), len(mesh.triangles)
    shapes = [array.shape for array in vars(mesh).values()]
    if shapes != [(vertices, 3), (vertices, 3), (vertices, 2), (2, vertices), (triangles, 3), (triangles,)]:
        raise ValueError("its arrays do not agree in size")
    if not 0 < triangles <= limits.SOLID_TRIANGLES:
        raise ValueError(f"a solid has from 1 to {limits.SOLID_TRIANGLES:,} triangles")
    if mesh.triangles.min() < 0 or mesh.triangles.max() >= vertices or mesh.parts.max() >= part_count:
        raise ValueError("a triangle names a vertex or a part that is not there")
    if not (np.isfinite(mesh.points).all() and np.isfinite(mesh.uvs).all()):
        raise ValueError("it holds a number that is not finite")
