"""Making a model fit for a pack: no doubled faces, no holes in its textures, and not too many triangles or parts."""

from __future__ import annotations

from typing import Any

import fast_simplification
import numpy as np
from PIL import Image

from scenec.base.records import replace
from scenec.importers.models.assembly import Piece
from scenec.importers.models.normals import creased_normals
from scenec.importers.models.primitives import some_of
from scenec.importers.models.soup import UV, Soup, point_ids, row_ids
from scenec.importers.models.splitting import split

WANTED_TRIANGLES = 30_000
_CUTTING_ROUNDS = 6
_CUTTING_TRIANGLES = 20_000  # that may be added to follow the edges of the holes in textures
_PROBES = np.array([(a, b, 5 - a - b) for a in range(6) for b in range(6 - a)]) / 5 * 0.9 + 0.1 / 3
_SOLID_ALPHA, _EMPTY_ALPHA = 0.9, 0.1


def tidied(pieces: list[Piece]) -> list[Piece]:
    pieces = _single_sided([piece for piece in _merged(pieces) if piece.part.opacity > 0])
    if sum(len(piece.points) for piece in pieces) > WANTED_TRIANGLES:
        pieces = _thinned(pieces)
    holed = sum(piece.texture is not None and piece.texture.mode == "RGBA" for piece in pieces)
    pieces = [_without_alpha(piece, _CUTTING_TRIANGLES // max(holed, 1)) for piece in pieces]
    return _smoothed([piece for piece in pieces if len(piece.points)])


def _merged(pieces: list[Piece]) -> list[Piece]:
    """One piece for each look. Some exporters give every face a material of its own, alike but for its name."""
    alike: dict[object, list[Piece]] = {}
    for piece in pieces:
        alike.setdefault((replace(piece.part, name=""), id(piece.texture)), []).append(piece)
    return [
        Piece(
            group[0].part,
            np.concatenate([piece.points for piece in group]),
            _joined([piece.normals for piece in group]),
            _joined([piece.uvs for piece in group]),
            group[0].texture,
        )
        for group in alike.values()
    ]


def _joined(arrays: list[Any]) -> np.ndarray | None:
    return None if any(array is None for array in arrays) else np.concatenate(arrays)


def _apart(values: np.ndarray, pieces: list[Piece]) -> list[np.ndarray]:
    return np.split(values, np.cumsum([len(piece.points) for piece in pieces])[:-1])


def _single_sided(pieces: list[Piece]) -> list[Piece]:
    """Of triangles in the same place, only the first. Every face is drawn from both sides anyway."""
    if not pieces:
        return []
    places = row_ids(np.sort(point_ids(np.concatenate([piece.points for piece in pieces])), axis=1))
    is_first = np.zeros(len(places), bool)
    is_first[np.unique(places, return_index=True)[1]] = True
    return list(map(some_of, pieces, _apart(is_first, pieces)))


def _thinned(pieces: list[Piece]) -> list[Piece]:
    """Edges are collapsed in all pieces together, so that no cracks open between them."""
    corners = np.concatenate([piece.points for piece in pieces])
    triangles = point_ids(corners).astype(np.int32)
    points = np.empty((triangles.max() + 1, 3), np.float32)
    points[triangles] = corners
    whole = triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]
    if len(whole) <= WANTED_TRIANGLES:
        return pieces
    *_, collapses = fast_simplification.simplify(points, whole, target_count=WANTED_TRIANGLES, return_collapses=True)
    fewer, _, successors = fast_simplification.replay_simplification(points, whole, collapses)
    thinned = []
    for piece, own in zip(pieces, _apart(successors[triangles], pieces), strict=True):
        is_left = ((own != np.roll(own, 1, axis=1)) & (own >= 0) & (own < len(fewer))).all(axis=1)
        left, places = some_of(piece, is_left), fewer[own[is_left]].astype(float)
        uvs = None if left.uvs is None or left.texture is None else _uvs_at(places, left.points, left.uvs)
        thinned.append(replace(left, points=places, normals=None, uvs=uvs))
    return thinned


def _uvs_at(places: np.ndarray, points: np.ndarray, uvs: np.ndarray) -> np.ndarray:
    """Each triangle's own mapping, carried on to the places that its corners have moved to."""
    slopes = np.linalg.pinv(points[:, 1:] - points[:, :1], 1e-3) @ (uvs[:, 1:] - uvs[:, :1])
    return np.asarray(uvs + (places - points) @ slopes)


def _without_alpha(piece: Piece, spare: int) -> Piece:
    """A texture that is evenly see-through makes glass; one with holes has them cut out of the triangles."""
    if piece.texture is None or piece.uvs is None or piece.texture.mode != "RGBA" or not len(piece.points):
        return piece
    alpha = _alpha_at(piece.texture, _PROBES @ piece.uvs)
    if alpha.min() >= _SOLID_ALPHA:
        return piece
    if np.mean((alpha > _EMPTY_ALPHA) & (alpha < _SOLID_ALPHA)) > 0.5:
        return replace(piece, part=replace(piece.part, opacity=piece.part.opacity * float(alpha.mean())))
    normals = creased_normals(piece.points) if piece.normals is None else piece.normals
    soup = Soup(np.dstack([piece.points, normals, piece.uvs]), np.zeros(len(normals), int))
    most = len(soup) + spare
    for _ in range(_CUTTING_ROUNDS):
        is_there = _alpha_at(piece.texture, _PROBES @ soup.corners[..., UV]) >= 0.5
        is_mixed = np.asarray(is_there.any(axis=1) & ~is_there.all(axis=1))
        if not is_mixed.any() or len(soup) + 5 * is_mixed.sum() > most:
            break
        soup = split(soup, np.repeat(is_mixed[:, None], 3, axis=1))
    soup = soup[_alpha_at(piece.texture, _PROBES @ soup.corners[..., UV]).mean(axis=1) >= 0.4]
    return replace(piece, points=soup.points, normals=soup.normals, uvs=soup.corners[..., UV])


def _alpha_at(texture: Image.Image, uvs: np.ndarray) -> np.ndarray:
    texels = np.floor(uvs * texture.size).astype(int) % texture.size
    return np.asarray(np.asarray(texture.getchannel("A"))[texels[..., 1], texels[..., 0]] / 255)


def _smoothed(pieces: list[Piece]) -> list[Piece]:
    """Missing normals are worked out across pieces, so that a change of colour makes no crease."""
    if all(piece.normals is not None for piece in pieces):
        return pieces
    normals = _apart(creased_normals(np.concatenate([piece.points for piece in pieces])), pieces)
    return [
        replace(piece, normals=own) if piece.normals is None else piece
        for piece, own in zip(pieces, normals, strict=True)
    ]
