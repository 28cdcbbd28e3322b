"""A solid's triangles, and the file that holds them."""

from __future__ import annotations

import io
import zipfile
from functools import lru_cache

import numpy as np
from msgspec import Struct, structs

from scenec.assets.altered import AlteredSolid
from scenec.assets.damage import damage_in
from scenec.assets.reader import SolidAsset
from scenec.base import limits

_MOST_UNPACKED_BYTES = 64 << 20
_POINT_STEP = 0.0002  # metres; fine enough to keep a label clear of the face that it lies on
_FEWEST_POINT_STEPS, _MOST_POINT_STEPS = 8191, 65535  # across a solid's longest side
_NORMAL_STEPS = 127
_UV_STEPS = 8192
_OPENNESS_STEPS = 63


class Mesh(Struct, frozen=True, eq=False):
    """In metres, in the solid's own frame: x to the right of one who faces it, y up, z out of its front."""

    points: np.ndarray  # [vertex, 3]
    normals: np.ndarray  # [vertex, 3]; every face has two sides
    uvs: np.ndarray  # [vertex, 2]; (0, 0) is the texture's top left, and it repeats
    openness: np.ndarray  # [2, vertex]: the share of the sky that each vertex sees, with the solid shut and open
    triangles: np.ndarray  # [triangle, 3] of vertices
    parts: np.ndarray  # [triangle]: an index into the record's parts


def mesh_bytes(mesh: Mesh) -> bytes:
    """Return a zip of arrays. Numbers are rounded and stored as differences, which pack far smaller than floats."""
    low, high = mesh.points.min(axis=0).astype(np.float32), mesh.points.max(axis=0).astype(np.float32)
    size = np.maximum(high - low, 1e-9)
    step = np.clip(_POINT_STEP, size.max() / _MOST_POINT_STEPS, size.max() / _FEWEST_POINT_STEPS)
    steps = np.ceil(size / step)  # whole numbers, so that the bounds are kept exactly
    shut, opened = np.rint(np.clip(mesh.openness, 0, 1) * _OPENNESS_STEPS)
    arrays = {
        "grid": np.array([low, (high - low) / steps], dtype=np.float32),
        "points": _differences(((mesh.points - low) / size * steps).T),
        "normals": _differences(mesh.normals.T * _NORMAL_STEPS),
        "uvs": _differences(mesh.uvs.T * _UV_STEPS),
        "openness": _differences(np.array([shut, opened - shut])),
        "triangles": _differences(mesh.triangles.T),
        "parts": mesh.parts.astype(np.uint8),
    }
    return packed(arrays)


def _differences(rows: np.ndarray) -> np.ndarray:
    """Return [byte, row, column]: each rounded number less the one before it, zigzag-coded, the low bytes first."""
    steps = np.diff(np.rint(rows).astype(np.int64), prepend=0)
    zigzag = (steps << 1) ^ (steps >> 63)
    return np.array([zigzag >> bits for bits in range(0, max(int(zigzag.max()).bit_length(), 1), 8)]).astype(np.uint8)


def _sums(planes: np.ndarray, kind: type = np.float32) -> np.ndarray:
    """Return the rows that `_differences` was given."""
    if planes.dtype != np.uint8 or planes.ndim != 3 or not 0 < len(planes) <= 8:
        raise ValueError("an array is not of the bytes of differences")
    zigzag = planes[0].astype(np.int32 if len(planes) < 4 else np.int64)
    for byte in range(1, len(planes)):
        zigzag |= planes[byte].astype(zigzag.dtype) << 8 * byte
    return np.asarray(((zigzag >> 1) ^ -(zigzag & 1)).cumsum(axis=1, dtype=zigzag.dtype), dtype=kind)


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
    low, step = arrays["grid"].astype(np.float32)
    return Mesh(
        points=low + _sums(arrays["points"]).T * step,
        normals=_sums(arrays["normals"]).T / _NORMAL_STEPS,
        uvs=_sums(arrays["uvs"]).T / _UV_STEPS,
        openness=_sums(arrays["openness"]).cumsum(axis=0) / _OPENNESS_STEPS,
        triangles=_sums(arrays["triangles"], np.int32).T,
        parts=arrays["parts"].astype(np.uint8),
    )


def _check(mesh: Mesh, part_count: int) -> None:
    vertices, triangles = len(mesh.points), len(mesh.triangles)
    shapes = [array.shape for array in structs.astuple(mesh)]
    if shapes != [(vertices, 3), (vertices, 3), (vertices, 2), (2, vertices), (triangles, 3), (triangles,)]:
        raise ValueError("its arrays do not agree in size")
    if not 0 < triangles <= limits.SOLID_TRIANGLES:
        raise ValueError(f"a solid has from 1 to {limits.SOLID_TRIANGLES:,} triangles")
    if mesh.triangles.min() < 0 or mesh.triangles.max() >= vertices or mesh.parts.max() >= part_count:
        raise ValueError("a triangle names a vertex or a part that is not there")
    if not (np.isfinite(mesh.points).all() and np.isfinite(mesh.uvs).all()):
        raise ValueError("it holds a number that is not finite")
