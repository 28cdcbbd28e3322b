"""Leaves as geometry, shaded as the clumps that they form."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from scenec.importers.models.soup import unit
from tools.solids.kit import Kit

UP = np.array([0.0, 1.0, 0.0])
KITE = np.array([(-0.5, 0), (-0.08, -0.5), (0.5, 0), (-0.08, 0.5)])  # (along, across) corners of a leaf
OVAL = np.array([(-0.5, 0), (-0.27, -0.47), (0.12, -0.45), (0.55, 0), (0.12, 0.45), (-0.27, 0.47)])


def directions(count: int) -> np.ndarray:
    """Unit vectors spread evenly over the sphere, from the top down, by the golden angle."""
    y = 1 - (2 * np.arange(count) + 1) / count
    angles = np.arange(count) * np.pi * (3 - np.sqrt(5))
    return np.asarray(np.c_[np.sqrt(1 - y * y) * np.cos(angles), y, np.sqrt(1 - y * y) * np.sin(angles)])


def add_leaves(
    kit: Kit,
    greens: Sequence[str],
    middles: np.ndarray,
    outward: np.ndarray,
    tones: np.ndarray,
    size: tuple[float, float],
    outline: np.ndarray = KITE,
) -> None:
    """Add a leaf at each middle, facing roughly `outward`. `tones` rank them from the first green to the last."""
    random = np.random.default_rng(len(middles))
    facing = unit(outward + 0.25 * UP + 0.42 * random.normal(size=middles.shape))
    across = unit(np.cross(facing, random.normal(size=middles.shape) - 0.8 * UP))
    axes = np.stack([np.cross(across, facing) * size[0], across * size[1]], axis=1)
    corners = middles[:, None] + outline @ axes * random.uniform(0.75, 1.2, (len(middles), 1, 1))
    add_blades(kit, greens, corners, unit(outward + 0.3 * UP + 0.55 * facing), tones)


def add_blades(kit: Kit, greens: Sequence[str], corners: np.ndarray, normals: np.ndarray, tones: np.ndarray) -> None:
    """Add flat [blade, corner, 3] polygons, each with one normal, in equal shares of the greens."""
    fan = [(0, corner, corner + 1) for corner in range(1, corners.shape[1] - 1)]
    shades = tones.argsort().argsort() * len(greens) // len(tones)
    for shade, green in enumerate(greens):
        own = shades == shade
        points = corners[own][:, fan].reshape(-1, 3, 3)
        look = f"leaves_{shade + 1} {green} roughness=0.75 recolor"
        kit.triangles(look, points, normals[own].repeat(3 * len(fan), axis=0).reshape(points.shape))
