"""Turning the arrays that a model's file holds into pieces."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from PIL import Image

from scenec.base.records import replace
from scenec.importers.models.assembly import Piece
from scenec.importers.models.soup import area_vectors, unit

_VERTEX_COLOURS = 48  # a mesh keeps no colours of its own, so each becomes a part
_SOUND_NORMALS = 0.97  # the share of corners that must lean with their face, for a file's normals to be used


def pieces_of(look: Piece, faces: np.ndarray, points: np.ndarray, normals: Any, uvs: Any, colours: Any) -> list[Piece]:
    """`look` gives the part and texture. The last four are for each vertex, and all but `points` may be None.

    `colours` are sRGB, from 0 to 1.
    """
    if faces.min() < 0:
        faces = faces % len(points)
    corners = np.asarray(points, float)[faces]
    if not np.isfinite(corners).all():
        raise ValueError("a point is not a number")
    piece = Piece(
        look.part,
        corners,
        None if normals is None else _if_sound(np.asarray(normals, float)[faces], corners),
        None if uvs is None else np.clip(np.nan_to_num(np.asarray(uvs, float)[faces]), -1e4, 1e4),
        None if uvs is None else look.texture,
    )
    if look.texture is not None and uvs is None:
        piece = _tinted(piece, np.asarray(look.texture)[..., :3].mean(axis=(0, 1)) / 255)
    return [piece] if colours is None else list(_by_colour(piece, colours[faces][..., :3].mean(axis=1)))


def some_of(piece: Piece, chosen: np.ndarray) -> Piece:
    normals, uvs = (None if values is None else values[chosen] for values in (piece.normals, piece.uvs))
    return replace(piece, points=piece.points[chosen], normals=normals, uvs=uvs)


def moved(piece: Piece, matrix: np.ndarray, offset: Any = 0.0) -> Piece:
    """The piece with its points, as columns, multiplied by a 3 x 3 matrix and then shifted."""
    normals = None if piece.normals is None else piece.normals @ np.linalg.pinv(matrix)
    return replace(piece, points=piece.points @ matrix.T + offset, normals=normals)


def shares(values: Any) -> np.ndarray:
    """Colours or coordinates as floats, whether they were stored so or as whole numbers."""
    array = np.asarray(values)
    return np.asarray(array / np.iinfo(array.dtype).max if array.dtype.kind in "iu" else array, float)


def to_srgb(linear: Any) -> np.ndarray:
    light = np.clip(linear, 0, 1)
    return np.asarray(np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055))


def _if_sound(normals: np.ndarray, points: np.ndarray) -> np.ndarray | None:
    if not np.isfinite(normals).all():
        return None
    faces = unit(area_vectors(points))
    leaning = np.abs((unit(normals) * faces[:, None]).sum(axis=2))[faces.any(axis=1)]
    return normals if leaning.size and np.mean(leaning > 0.5) >= _SOUND_NORMALS else None


def _tinted(piece: Piece, tint: np.ndarray) -> Piece:
    red, green, blue = np.multiply(piece.part.color, tint).round(3).tolist()
    return replace(piece, part=replace(piece.part, color=(red, green, blue)))


def _by_colour(piece: Piece, colours: np.ndarray) -> Iterator[Piece]:
    strip = Image.fromarray(np.rint(np.clip(np.nan_to_num(colours), 0, 1) * 255).astype(np.uint8)[None])
    few = strip.quantize(_VERTEX_COLOURS, dither=Image.Dither.NONE)
    numbers, palette = np.asarray(few)[0], np.reshape(few.getpalette() or [], (-1, 3)) / 255
    for number in np.unique(numbers):
        yield _tinted(some_of(piece, numbers == number), palette[number])
