"""A solid in pieces, or with a hole and cracks in its glass."""

from __future__ import annotations

import math

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.base.records import replace
from scenec.stage.solids import rolling, turning
from scenec.stage.states.additions import flat_triangles, joined

_TALL, _TALL_VESSEL = 2.4, 1.4  # times as high as wide: its top comes off, where a squat thing falls in halves
_TOOTH, _TEETH = 0.07, 2.6  # the depth of the break's zigzag, of the length that it crosses; and how many lie across
_SPLITS, _FINE = 4, 0.04  # the rounds in which triangles at the break are quartered, down to this share of the size
_GAP, _SWING, _KEEL = 0.1, 16.0, 24.0  # between the halves, of the length; and degrees
_CHIPS = ((-0.12, 0.62, 0.1), (0.16, 0.7, 0.07), (0.02, 0.2, 0.06), (0.42, 0.6, 0.05))  # x, z and size, of the length
_RAYS, _HOLE, _CRACK = 9, (0.18, 0.42), 0.012  # the hole's radii and a crack's width, of the pane's half
_STRUCK, _PROUD = (0.45, 0.4), 0.004  # where the hole is, likewise, clear of any bars; and its lift, of the width


def in_pieces(mesh: Mesh, has_chips: bool) -> Mesh:
    """Return the mesh broken in two along a zigzag, with both pieces on the ground."""
    low, size = mesh.points.min(axis=0), np.ptp(mesh.points, axis=0)
    level = 2 if size[2] > _TALL * size[0] else 0
    axis = 1 if size[1] > (_TALL_VESSEL if has_chips else _TALL) * size[level] else level
    first, second = _halves(mesh, axis, low + size / 2, size)
    if axis == 1:
        second = _moved(second, rolling(90) @ (turning(_SWING) * (1, 1, -1)))
        pieces = [first, replace(second, points=second.points + _beside(second, first, _GAP * size[1]))]
    else:
        keel = _KEEL * min(1.0, size[1] / size[axis])
        pieces = [_fallen_away(half, side, axis, keel, size[axis]) for half, side in ((first, -1), (second, 1))]
    if has_chips:
        pieces.append(_chips(float(size[level]), int(np.bincount(mesh.parts).argmax())))
    return joined(*(replace(piece, openness=piece.openness[:1]) for piece in pieces))


def cracks(pane: np.ndarray, part: int) -> Mesh:
    """Return a jagged hole with cracks that run from it, just before the points of a pane that faces the front."""
    low, high = pane.min(axis=0), pane.max(axis=0)
    half, random = (high - low)[:2] / 2, np.random.default_rng(3)
    angles = (np.arange(2 * _RAYS) + random.uniform(-0.3, 0.3, 2 * _RAYS)) * math.pi / _RAYS
    ways = np.c_[np.cos(angles), np.sin(angles)]
    edge = ways * half.min() * (np.tile(_HOLE[::-1], _RAYS) * random.uniform(0.7, 1.2, 2 * _RAYS))[:, None]
    hole = np.stack([0 * edge, edge, np.roll(edge, -1, axis=0)], axis=1)
    rays, across = ways[::2], ways[::2] @ [[0, 1], [-1, 0]] * 2 * _CRACK * half.min()
    struck = half * _STRUCK
    ends = rays * ((half - np.sign(rays) * struck) / np.abs(rays)).min(axis=1, keepdims=True)
    flat = np.concatenate([hole, np.stack([across, -across, ends], axis=1)]) + (low + high)[:2] / 2 + struck
    return flat_triangles(np.insert(flat, 2, high[2] + _PROUD * (high[0] - low[0]), axis=2), part)


def _halves(mesh: Mesh, axis: int, middle: np.ndarray, size: np.ndarray) -> tuple[Mesh, Mesh]:
    """Return what lies before the break along that axis, and what lies past it."""
    others = [other for other in range(3) if other != axis]
    breadth = float(size[others].max())
    depth = _TOOTH * min(float(size[axis]), 3 * breadth)

    def past(points: np.ndarray) -> np.ndarray:
        along = (points[..., others] - middle[others]).sum(axis=-1) * _TEETH / breadth
        return np.asarray(points[..., axis] - middle[axis] - depth * (4 * np.abs(along % 1 - 0.5) - 1))

    # [triangle, corner, value], so that a new corner is the mean of two.
    corners, parts = np.c_[mesh.points, mesh.normals, mesh.uvs, mesh.openness.T][mesh.triangles], mesh.parts
    for _ in range(_SPLITS):
        along = corners[..., axis] - middle[axis]
        is_split = (along.min(axis=1) < depth) & (along.max(axis=1) > -depth)
        is_split &= np.ptp(corners[..., others], axis=1).max(axis=1) > _FINE * breadth
        whole = corners[is_split]
        middles = (whole + np.roll(whole, -1, axis=1)) / 2
        tips = np.stack([whole, middles, np.roll(middles, 1, axis=1)], axis=2)
        corners = np.concatenate([corners[~is_split], middles, *tips.swapaxes(0, 1)])
        parts = np.concatenate([parts[~is_split], np.tile(parts[is_split], 4)])
    halves = []
    for side in (-1, 1):
        is_own = (side * past(corners[..., :3])).max(axis=1) > 0
        values = corners[is_own].reshape(-1, corners.shape[2]).astype(np.float32)
        values[:, axis] -= side * np.minimum(side * past(values[:, :3]), 0)  # a corner past the break is drawn back
        triangles = np.arange(len(values), dtype=np.int32).reshape(-1, 3)
        halves.append(Mesh(values[:, :3], values[:, 3:6], values[:, 6:8], values[:, 8:].T, triangles, parts[is_own]))
    return halves[0], halves[1]


def _fallen_away(half: Mesh, side: int, axis: int, keel: float, length: float) -> Mesh:
    swap = np.eye(3, dtype=np.float32)[[axis, 1, 2 - axis]]  # it puts the long axis along x, and back
    half = _moved(half, swap @ rolling(side * keel) @ (turning(side * _SWING) * (1, 1, -1)) @ swap)
    inner = (side * half.points[:, axis]).min()
    return replace(half, points=half.points + swap[0] * np.float32(side * (_GAP * length / 2 - inner)))


def _moved(mesh: Mesh, turn: np.ndarray) -> Mesh:
    """Return the mesh turned, and then set on the ground."""
    points = (mesh.points @ turn).astype(np.float32)
    points[:, 1] -= points[:, 1].min()
    return replace(mesh, points=points, normals=(mesh.normals @ turn).astype(np.float32))


def _beside(piece: Mesh, other: Mesh, gap: float) -> np.ndarray:
    x = other.points[:, 0].max() + gap - piece.points[:, 0].min()
    return np.array([x, 0, -piece.points[:, 2].mean()], dtype=np.float32)


def _chips(length: float, part: int) -> Mesh:
    random, chips = np.random.default_rng(1), []
    for x, z, size in _CHIPS:
        angles = random.uniform(0, math.tau) + np.array([0.0, 2.3, 3.9])
        base = np.c_[np.cos(angles), np.zeros(3), np.sin(angles)]
        faces = np.stack([base, np.roll(base, -1, axis=0), np.tile((0.0, 0.5, 0.0), (3, 1))], axis=1)
        chips.append(length * (size * faces + (x, 0, z)))
    return flat_triangles(np.concatenate(chips), part)
