"""Loose triangles, and the plain shapes that are made of them."""

from __future__ import annotations

import math
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from scenec.importers.models.soup import area_vectors, unit
from tools.places.looks import Material


class Shape(NamedTuple):
    """Arrays of [triangle, corner, 3]."""

    points: np.ndarray
    normals: np.ndarray


class Patch(NamedTuple):
    """Triangles of one material."""

    shape: Shape
    colours: np.ndarray  # linear; anything that broadcasts to the points
    material: Material
    uvs: np.ndarray | None = None


def faceted(points: Any) -> Shape:
    corners = np.asarray(points, np.float32)
    return Shape(corners, np.repeat(unit(area_vectors(corners))[:, None], 3, axis=1))


def triangles_of(grid: np.ndarray) -> np.ndarray:
    """Return [triangle, corner, ...] values, from those at the points of a [row, column, ...] grid."""
    a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]
    return np.stack([a, b, c, a, c, d], axis=2).reshape(-1, 3, grid.shape[-1])


def normals_of(grid: np.ndarray) -> np.ndarray:
    return unit(np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1)))


def sheet(points: Any) -> Shape:
    """Return a smooth surface through a grid of points."""
    grid = np.asarray(points, np.float32)
    return Shape(triangles_of(grid), triangles_of(normals_of(grid)))


@cache
def turned(profile: tuple[tuple[float, float], ...], sides: int, is_smooth: bool = False) -> Shape:
    """Return (radius, y) points spun round the y axis."""
    line, angles = np.array(profile, np.float32), np.linspace(0, math.tau, sides + 1, dtype=np.float32)
    slopes = np.gradient(line, axis=0) if is_smooth else np.repeat(np.diff(line, axis=0), 2, axis=0)
    line = line if is_smooth else np.repeat(line, 2, axis=0)[1:-1]

    def spun(radii: np.ndarray, heights: np.ndarray) -> np.ndarray:
        ring = np.outer(radii, np.cos(angles)), np.outer(heights, np.ones_like(angles)), np.outer(radii, np.sin(angles))
        triangles = triangles_of(np.dstack(ring))
        return triangles if is_smooth else triangles.reshape(-1, 2 * sides, 3, 3)[::2].reshape(-1, 3, 3)

    return Shape(spun(*line.T), unit(spun(slopes[:, 1], -slopes[:, 0])))


@cache
def sphere(sides: int) -> Shape:
    angles = np.linspace(0, math.pi, sides // 2 + 1)
    points = turned(tuple(zip(np.sin(angles), -np.cos(angles), strict=True)), sides, True).points
    return Shape(points, points)


@cache
def _octants(steps: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the corner of a box to which each point of a rounded one belongs, and its normal."""
    quarter = np.linspace(0, math.pi / 2, steps + 1)
    around = np.r_[np.concatenate([quarter + turn * math.pi / 2 for turn in range(4)]), 0]
    rise, turn = np.meshgrid(np.r_[-math.pi / 2, quarter - math.pi / 2, quarter, math.pi / 2], around, indexing="ij")
    normals = np.dstack([np.cos(rise) * np.cos(turn), np.sin(rise), np.cos(rise) * np.sin(turn)])
    corners = np.array([[(x, y, z) for x, z in ((1, 1), (-1, 1), (-1, -1), (1, -1))] for y in (-1, 1)], float)
    corners = corners.repeat(steps + 2, axis=0).repeat(steps + 1, axis=1)
    corners = np.concatenate([corners, corners[:, :1]], axis=1)
    corners[[0, -1]] *= 0, 1, 0
    return triangles_of(corners).astype(np.float32), triangles_of(normals).astype(np.float32)


@cache
def _cube() -> Shape:
    face = triangles_of(np.array([[(-1, -1, 1), (1, -1, 1)], [(-1, 1, 1), (1, 1, 1)]], np.float32))
    return faceted(np.concatenate([np.roll(face * side, axis, axis=2) for axis in range(3) for side in (1, -1)]))


def block(half: np.ndarray, bevel: float) -> Shape:
    """Return a box about the origin, with rounded edges if there is a bevel."""
    if not bevel:
        return Shape(_cube().points * half, _cube().normals)
    bevel = min(bevel, float(half.min()))
    corners, normals = _octants(1 if bevel < 0.015 else 3)
    return Shape(corners * (half - bevel) + bevel * normals, normals)


def extruded(outline: Any, back: float, front: float) -> Shape:
    """Return an (x, y) outline drawn out along z. All of it must be in sight of its first point."""
    line = np.asarray(outline, np.float32)
    faces = np.array([np.c_[line, np.full(len(line), z)] for z in (back, front)])
    fan = [(0, step, step + 1) for step in range(1, len(line) - 1)]
    return faceted(
        np.concatenate([faces[0][fan], faces[1][fan], triangles_of(np.concatenate([faces, faces[:, :1]], 1))])
    )
