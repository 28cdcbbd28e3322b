"""The triangles that a state adds to a solid: its filling, a pool, or a label where it has no panel for writing."""

from __future__ import annotations

import math

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.assets.records import Space
from scenec.base.records import replace

_SIDES, _LEVELS, _RINGS = 40, 7, 6
_INSET = 0.985  # of the way to the wall, which must not show through
_FARTHEST_WALL = 2.2  # times as far as the hollow's own side: a bowl flares
_NEAREST_WALL = 0.5  # what is nearer is a tap or a straw
_HEAP = 0.3  # its height, in radii
_SHADE_AT_THE_WALL = 0.7  # the share of the sky that its edge sees
_POOL = ((0.0, 0.04, 0.0), (0.92, 0.04, 0.0), (1.0, 0.0, 1.2))  # rings: the radius, height and slope of each
_WIDEST_LABEL, _OF_A_WALL = 1.4, 0.4  # metres, or that share of the width if it is more
_TALLEST_LABEL = 1.6  # metres
_LABEL_SHARE, _LABEL_ASPECT, _LABEL_LIFT = 0.7, 1.9, 0.004  # of the solid's width


def filling(vessel: Mesh, hollow: Space, fullness: float, is_heaped: bool, part: int) -> Mesh:
    """Return what fills the hollow to that share of its depth. It follows the wall, and has sides only behind glass."""
    floor, rim = hollow.low[1], hollow.high[1]
    level = floor + fullness * (rim - floor)
    middle = np.add(hollow.low, hollow.high)[::2] / 2
    angles = np.arange(_SIDES) * math.tau / _SIDES
    ways = np.c_[np.cos(angles), np.sin(angles)]
    edge = ways * _distances_to_wall(vessel, hollow, level, ways)[:, None]
    radius = float(np.abs(edge).max())
    shares = np.linspace(0, 1, _RINGS)
    rises = is_heaped * _HEAP * radius * (1 - shares**2)
    top = np.array([_ring(middle + share * edge, level + rise) for share, rise in zip(shares, rises, strict=True)])
    slopes = shares[:, None, None] * ways * (2 * _HEAP * is_heaped)
    pieces = [(top, np.insert(slopes, 1, 1.0, axis=2), np.where(shares < 1, 1.0, _SHADE_AT_THE_WALL))]
    if hollow.seen == "glass":
        heights = np.linspace(floor + 1e-3 * (rim - floor), level, _LEVELS).tolist()
        rings = [_ring(middle + ways * _distances_to_wall(vessel, hollow, y, ways)[:, None], y) for y in heights]
        outward = np.broadcast_to(np.insert(ways, 1, 0.25, axis=1), (_LEVELS, _SIDES, 3))
        pieces.append((np.array(rings), outward, np.ones(_LEVELS)))
    sheets = []
    for rows, normals, openness in pieces:
        uvs = (rows[..., ::2] - middle) / (2 * radius) + 0.5 + (rows[..., 1:2] - level) * (0, 0.5 / radius)
        sheets.append(sheet(rows, normals, uvs, openness.repeat(_SIDES), part, is_closed=True))
    return joined(*sheets)


def turned(mesh: Mesh, frame: np.ndarray) -> Mesh:
    """Return the mesh with its row vectors multiplied by that rotation."""
    frame = frame.astype(np.float32)
    return replace(mesh, points=mesh.points @ frame, normals=mesh.normals @ frame)


def flank_labels(solid: Mesh, part: int, letters: int) -> Mesh:
    """Return a panel on each side of a solid that is seen side-on."""
    frames = (np.array([[0, 0, side], [0, 1, 0], [-side, 0, 0]]) for side in (1, -1))
    return joined(*(turned(label(turned(solid, f), part, letters), f.T) for f in frames))


def label(solid: Mesh, part: int, letters: int) -> Mesh:
    """Return a panel just before the middle of the solid's front."""
    corners = solid.points[solid.triangles]
    low, high = corners.min(axis=(0, 1)), corners.max(axis=(0, 1))
    (x, y, _), (width, height, _) = (low + high) / 2, _LABEL_SHARE * (high - low) / 2
    width = min(width, max(_WIDEST_LABEL, _OF_A_WALL * (high[0] - low[0])) / 2)
    height = min(height, width / _LABEL_ASPECT, _TALLEST_LABEL / 2)
    width = min(width, letters * height)
    is_behind = (corners[..., :2].min(axis=1) < (x + width, y + height)) & (
        corners[..., :2].max(axis=1) > (x - width, y - height)
    )
    z = corners[is_behind.all(axis=1), :, 2].max(initial=low[2]) + _LABEL_LIFT * (high[0] - low[0])
    uvs = np.array([[(0.0, 0.0), (1.0, 0.0)], [(0.0, 1.0), (1.0, 1.0)]])
    rows = np.insert((x, y) + (uvs - 0.5) * (2 * width, -2 * height), 2, z, axis=2)
    return sheet(rows, np.broadcast_to((0.0, 0.0, 1.0), rows.shape), uvs, np.ones(4), part, is_closed=False)


def pool(middle: np.ndarray, radius: float, part: int) -> Mesh:
    """Return a shallow pool with a wavy edge, on the ground about that x and z."""
    angles = np.arange(_SIDES) * math.tau / _SIDES
    ways = np.c_[np.cos(angles), np.sin(angles)]
    edge = radius * ways * (1 + 0.13 * np.sin(3 * angles + 1) + 0.09 * np.sin(5 * angles))[:, None]
    rows = np.array([_ring(middle + share * edge, radius * height) for share, height, _ in _POOL])
    normals = np.array([np.insert(ways * slope, 1, 1.0, axis=1) for _, _, slope in _POOL])
    return sheet(rows, normals, rows[..., ::2] / radius, np.ones(rows[..., 0].size), part, is_closed=True)


def flat_triangles(corners: np.ndarray, part: int) -> Mesh:
    """Return loose triangles, from [triangle, corner, 3]."""
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals = (normals / np.linalg.norm(normals, axis=1, keepdims=True)).repeat(3, axis=0).astype(np.float32)
    points, triangles = corners.reshape(-1, 3).astype(np.float32), np.arange(len(normals), dtype=np.int32)
    openness, parts = np.ones((2, len(points)), dtype=np.float32), np.full(len(corners), part, dtype=np.uint8)
    return Mesh(points, normals, 0 * points[:, :2], openness, triangles.reshape(-1, 3), parts)


def joined(*meshes: Mesh) -> Mesh:
    firsts = np.cumsum([0, *(len(mesh.points) for mesh in meshes[:-1])]).tolist()
    return Mesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.uvs for mesh in meshes]),
        np.concatenate([mesh.openness for mesh in meshes], axis=1),
        np.concatenate([mesh.triangles + first for mesh, first in zip(meshes, firsts, strict=True)]),
        np.concatenate([mesh.parts for mesh in meshes]),
    )


def _ring(outline: np.ndarray, y: float) -> np.ndarray:
    return np.insert(outline, 1, y, axis=1)


def sheet(
    rows: np.ndarray, normals: np.ndarray, uvs: np.ndarray, openness: np.ndarray, part: int, is_closed: bool
) -> Mesh:
    """Return the surface through rows of points, each of which `is_closed` makes a ring."""
    ids = np.arange(rows.shape[0] * rows.shape[1]).reshape(rows.shape[:2])
    here, onward = (ids, np.roll(ids, -1, axis=1)) if is_closed else (ids[:, :-1], ids[:, 1:])
    corners = [here[:-1], onward[:-1], onward[1:], here[:-1], onward[1:], here[1:]]
    triangles = np.dstack(corners).reshape(-1, 3).astype(np.int32)
    normals = normals / np.linalg.norm(normals, axis=2, keepdims=True)
    points, normals, uvs = (array.reshape(ids.size, -1).astype(np.float32) for array in (rows, normals, uvs))
    shade = np.tile(openness.astype(np.float32), (2, 1))
    return Mesh(points, normals, uvs, shade, triangles, np.full(len(triangles), part, dtype=np.uint8))


def _distances_to_wall(vessel: Mesh, hollow: Space, y: float, ways: np.ndarray) -> np.ndarray:
    """Return how far the wall is from the hollow's middle, at that height, in each of those level directions."""
    half = np.subtract(hollow.high, hollow.low)[::2] / 2
    own = 1 / np.hypot(*(ways / half).T) if hollow.round else 1 / np.abs(ways / half).max(axis=1)
    starts, ends = _section(vessel, y)
    starts, steps = starts - np.add(hollow.low, hollow.high)[::2] / 2, ends - starts

    def cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
        return np.asarray(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])

    slant = cross(ways[:, None], steps)
    slant = np.where(np.abs(slant) < 1e-12, np.inf, slant)
    reach, along = cross(starts, steps) / slant, cross(starts, ways[:, None]) / slant
    is_wall = (np.abs(along - 0.5) <= 0.501) & (reach > _NEAREST_WALL * own[:, None])
    nearest = np.where(is_wall, reach, np.inf).min(axis=1, initial=np.inf)
    return np.asarray(np.where(nearest < _FARTHEST_WALL * own, _INSET * nearest, own))


def _section(mesh: Mesh, y: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the x and z of the two ends of each line in which a level plane cuts the mesh."""
    corners = mesh.points[mesh.triangles].astype(np.float64)
    onward = np.roll(corners, -1, axis=1)
    is_cut = (corners[..., 1] > y) != (onward[..., 1] > y)  # of each triangle, two edges or none
    first, second = corners[is_cut], onward[is_cut]
    share = (y - first[:, 1:2]) / (second[:, 1:2] - first[:, 1:2])
    cuts = (first + share * (second - first))[:, ::2]
    return cuts[::2], cuts[1::2]
