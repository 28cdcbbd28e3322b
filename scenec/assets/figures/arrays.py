"""A figure's shapes and pieces, and the file that holds them.

A shape is a cage of points. Its rows are the bones' heads, their tails, the marks, the `Row`s, and then points on the
body. A piece's vertex is a blend of three rows, plus an offset that grows with one of the cage's gauges.
"""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scenec.assets.damage import damage_in
from scenec.assets.figures.records import Figure
from scenec.assets.reader import FigureAsset

CAGE_STEP = 1e-4  # metres
SITES = 13380  # the places on the body by which covering is told
VERTEX = np.dtype(
    [
        ("rows", "<u2", 3),
        ("shares", "<f2", 2),  # of the second and third rows
        ("offset", "<f2", 3),
        ("slack", "<f2", 3),  # a further offset when the thighs are level, by which a skirt falls onto them
        ("gauge", "u1"),  # 0 for the body's, 1 for the head's and 2 for the eyes'
        ("bones", "u1", 4),  # the two past the skeleton's last are the left and the right eyeball
        ("weights", "u1", 4),
        ("uv", "<f2", 2),
        ("openness", "u1"),
        ("weld", "<u2"),  # the vertex whose normal it shares
        ("site", "<u2"),
    ]
)
_MOST_MEMBER_BYTES = 4 << 20


class Row(IntEnum):
    BODY_GAUGE = 0
    HEAD_GAUGE = 1
    EYE_GAUGE = 2
    LEFT_EYEBALL = 3
    RIGHT_EYEBALL = 4
    HEAD_MIDDLE = 5


class PieceMesh(NamedTuple):
    vertices: np.ndarray  # of VERTEX
    triangles: np.ndarray  # [triangle, 3]
    parts: np.ndarray  # [triangle]
    covers: np.ndarray  # for each site, whether the piece hides it


def first_row(record: Figure) -> int:
    """Where a cage's `Row`s start."""
    return 2 * len(record.bones) + len(record.marks)


def figure_bytes(cages: Mapping[str, np.ndarray], pieces: Mapping[str, PieceMesh]) -> bytes:
    """A zip of arrays, of which one person needs only a few."""
    arrays = {name: np.rint(cage.T / CAGE_STEP).astype("<i2") for name, cage in cages.items()}
    for name, piece in pieces.items():
        arrays[f"{name}.vertices"] = piece.vertices
        arrays[f"{name}.triangles"] = np.vstack([piece.triangles.T, piece.parts]).astype("<u2")
        arrays[f"{name}.covers"] = np.packbits(piece.covers)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, array in arrays.items():
            member = io.BytesIO()
            np.save(member, np.ascontiguousarray(array))
            archive.writestr(zipfile.ZipInfo(f"{name}.npy"), member.getvalue(), zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()


@lru_cache(maxsize=128)
def cage_of(asset: FigureAsset, name: str) -> np.ndarray:
    """[row, 3] in metres: "shape.AGE.SEX.BUILD", or the moves of "feature.N" or "expression.NAME"."""
    with _reading(asset):
        steps = _member(asset, name, np.dtype("<i2"))
        if steps.shape != (3, _row_count(asset)) or steps.shape[1] < first_row(asset.record) + len(Row):
            raise ValueError(f"{name} is not of the size of a cage")
        return np.asarray(np.ascontiguousarray(steps.T) * np.float32(CAGE_STEP))


@lru_cache(maxsize=128)
def piece_of(asset: FigureAsset, name: str) -> PieceMesh:
    with _reading(asset):
        vertices = _member(asset, f"{name}.vertices", VERTEX).ravel()
        table = _member(asset, f"{name}.triangles", np.dtype("<u2")).reshape(4, -1).astype(np.int32)
        covers = np.unpackbits(_member(asset, f"{name}.covers", np.dtype("u1")), count=SITES).astype(bool)
        counts = {"rows": _row_count(asset), "gauge": 3, "bones": len(asset.record.bones) + 2, "site": SITES}
        numbered = [(vertices[field], count) for field, count in (counts | {"weld": len(vertices)}).items()]
        numbered += [(table[:3], len(vertices)), (table[3], len(asset.record.pieces[name].parts))]
        if any(numbers.max() >= count for numbers, count in numbered):
            raise ValueError(f"{name} names a vertex, a bone or a part that is not there")
        if not all(np.isfinite(vertices[field]).all() for field in ("shares", "offset", "slack", "uv")):
            raise ValueError(f"{name} holds a number that is not finite")
        return PieceMesh(vertices, table[:3].T, table[3], covers)


@contextmanager
def _reading(asset: FigureAsset) -> Iterator[None]:
    with damage_in(_path(asset)):
        try:
            yield
        except (zipfile.BadZipFile, zlib.error, EOFError, IndexError, MemoryError) as problem:
            raise ValueError(problem) from None


@lru_cache(maxsize=4)
def _path(asset: FigureAsset) -> Path:
    return asset.pack.folder / asset.pictures[0]


@lru_cache(maxsize=4)
def _archive(asset: FigureAsset) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(asset.pack.read(asset.pictures[0])))


@lru_cache(maxsize=4)
def _row_count(asset: FigureAsset) -> int:
    return int(_member(asset, "expression.", np.dtype("<i2")).shape[-1])


def _member(asset: FigureAsset, name: str, kind: np.dtype) -> np.ndarray:
    archive = _archive(asset)
    if archive.getinfo(f"{name}.npy").file_size > _MOST_MEMBER_BYTES:
        raise ValueError(f"{name} is too large")
    array = np.asarray(np.load(io.BytesIO(archive.read(f"{name}.npy"))))
    if array.dtype != kind:
        raise ValueError(f"{name} holds the wrong kind of numbers")
    return array
