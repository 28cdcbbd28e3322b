"""A dressed figure's mesh in a posture, by linear blend skinning (Magnenat-Thalmann et al. 1988)."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scenec.assets.figures.arrays import SITES, VERTEX, Row, cage_of, first_row, piece_of
from scenec.assets.figures.records import FigurePart
from scenec.assets.mesh import Mesh
from scenec.assets.reader import FigureAsset
from scenec.stage.figures.body import cage_for, skeleton_of
from scenec.stage.figures.look import Look
from scenec.stage.figures.outfit import has_part, pieces_for, tinted
from scenec.stage.figures.skeleton import Posture, joints
from scenec.stage.figures.skirts import Drape

_WIDEST_GLANCE, _STEEPEST_GLANCE = math.radians(26), math.radians(13)  # any more hides the iris behind the lids
_AS_BYTES = np.dtype((np.void, VERTEX.itemsize))  # NumPy copies records field by field, which is far slower


class Dressed(NamedTuple):
    """A figure at rest, with only the triangles that its clothes leave to be seen."""

    vertices: np.ndarray
    points: np.ndarray
    welds: np.ndarray
    triangles: np.ndarray
    part_numbers: np.ndarray
    parts: tuple[FigurePart, ...]


@lru_cache(maxsize=32)
def dressed(asset: FigureAsset, look: Look, expression: str) -> Dressed:
    record, pieces = asset.record, pieces_for(asset.record, look, expression)
    top_layers = np.zeros(SITES, dtype=np.int64)
    for name in sorted(pieces, key=lambda name: record.pieces[name].layer):
        top_layers[piece_of(asset, name).covers] = record.pieces[name].layer
    parts: list[FigurePart] = []
    all_vertices, welds, triangles, part_numbers, start = [], [], [], [], 0
    for name, paint in pieces.items():
        piece, mesh = record.pieces[name], piece_of(asset, name)
        is_covered = top_layers.take(mesh.vertices["site"]) > piece.layer
        is_had = np.array([has_part(look, part) for part in piece.parts])
        shown = is_had.take(mesh.parts) & ~is_covered.take(mesh.triangles.T).all(axis=0)
        all_vertices.append(mesh.vertices.view(_AS_BYTES))
        welds.append(mesh.vertices["weld"].astype(np.int32) + start)
        triangles.append(mesh.triangles.compress(shown, axis=0) + start)
        part_numbers.append((is_had.cumsum() - 1)[mesh.parts[shown]] + len(parts))
        parts += [tinted(record, look, part, paint) for part in piece.parts if has_part(look, part)]
        start += len(mesh.vertices)
    corners, used = np.vstack(triangles), np.zeros(start, dtype=bool)
    used[corners] = True
    vertices = np.concatenate(all_vertices).compress(used).view(VERTEX)
    points = _fitted(vertices, asset, look, expression)
    corners = (used.cumsum(dtype=np.int32) - 1).take(corners)
    return Dressed(vertices, points, np.concatenate(welds)[used], corners, np.concatenate(part_numbers), tuple(parts))


def posed(asset: FigureAsset, look: Look, posture: Posture) -> Mesh:
    figure = dressed(asset, look, posture.expression)
    weights = figure.vertices["weights"].astype(np.float32)
    weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1)
    moves = _moves(asset, look, posture).reshape(-1, 12).take(figure.vertices["bones"], axis=0)
    blended = np.einsum("vb,vbm->vm", weights, moves).reshape(-1, 3, 4)
    drape = Drape(skeleton_of(asset, look), posture)
    slack = cage_for(asset, look)[first_row(asset.record) + Row.BODY_GAUGE] * np.float32(drape.fallen)
    points = np.einsum("vij,vj->vi", blended[..., :3], figure.points + figure.vertices["slack"] * slack)
    points = drape.settled(figure.vertices, figure.points, points + blended[..., 3])
    return Mesh(
        points=points,
        normals=_normals(points, figure.triangles, figure.welds),
        uvs=figure.vertices["uv"].astype(np.float32),
        openness=figure.vertices["openness"][None] / np.float32(255),
        triangles=figure.triangles,
        parts=figure.part_numbers.astype(np.uint8),
    )


def _fitted(vertices: np.ndarray, asset: FigureAsset, look: Look, expression: str) -> np.ndarray:
    cage = cage_for(asset, look)
    gauges = cage[first_row(asset.record) :]
    cage = cage + cage_of(asset, f"expression.{expression}") * gauges[Row.HEAD_GAUGE]
    (a, b, c), shares = cage.take(vertices["rows"].T, axis=0), vertices["shares"].astype(np.float32)
    offsets = vertices["offset"] * gauges.take(vertices["gauge"], axis=0)
    return np.asarray(a + (b - a) * shares[:, :1] + (c - a) * shares[:, 1:] + offsets)


def _moves(asset: FigureAsset, look: Look, posture: Posture) -> np.ndarray:
    """[bone, 3, 4]: what takes a point at rest to its posed place, for each bone and then each eyeball."""
    skeleton = skeleton_of(asset, look)
    head = skeleton.names.index("head")
    eyeballs = cage_for(asset, look)[first_row(asset.record) :][[Row.LEFT_EYEBALL, Row.RIGHT_EYEBALL]]
    heads = joints(skeleton, posture)
    posed_eyeballs = heads[head] + (eyeballs - skeleton.heads[head]) @ posture.turns[head].T
    eye_turn = posture.turns[head]
    if posture.gaze is not None:
        eye_turn = eye_turn @ _glance((posture.gaze - posed_eyeballs.mean(axis=0)) @ eye_turn, asset.record.gaze)
    turns = np.concatenate([posture.turns, [eye_turn, eye_turn]])
    shifts = np.vstack([heads, posed_eyeballs]) - np.einsum("bij,bj->bi", turns, np.vstack([skeleton.heads, eyeballs]))
    return np.dstack([turns, shifts]).astype(np.float32)


def _glance(toward: np.ndarray, share: float) -> np.ndarray:
    """The turn of an eye in its head, to look that way as far as it can."""
    x, y, z = toward
    aside = share * np.clip(math.atan2(x, z), -_WIDEST_GLANCE, _WIDEST_GLANCE)
    up = share * np.clip(math.atan2(y, math.hypot(x, z)), -_STEEPEST_GLANCE, _STEEPEST_GLANCE)
    about_y = np.array([[math.cos(aside), 0, math.sin(aside)], [0, 1, 0], [-math.sin(aside), 0, math.cos(aside)]])
    return np.asarray(about_y @ [[1, 0, 0], [0, math.cos(up), math.sin(up)], [0, -math.sin(up), math.cos(up)]])


def _normals(points: np.ndarray, triangles: np.ndarray, welds: np.ndarray) -> np.ndarray:
    a, b, c = points.take(triangles.T, axis=0)
    corners = welds.take(triangles.T).ravel()
    sums = np.array([np.bincount(corners, np.tile(along, 3)) for along in np.cross(b - a, c - a).T]).take(welds, axis=1)
    sums[1] += 1e-15  # two faces that are back to back cancel
    return np.ascontiguousarray((sums / np.linalg.norm(sums, axis=0)).T, dtype=np.float32)
