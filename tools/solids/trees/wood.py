"""Trunks and limbs, and the perches on them."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from scenec.importers.models.soup import unit
from tools.solids.kit import Kit, circle, rounded
from tools.solids.textures import noise, texture

BARK_TILE = 0.7
_PERCH_DEPTH = 0.12  # of a perch's space, each way from its limb


@texture("furrowed-bark", tile=BARK_TILE)
def _furrowed_bark() -> np.ndarray:
    ridges = np.minimum(np.abs(noise(256, 3.5, 17, 41)), 1.1) ** 0.7
    return np.asarray(0.46 + 0.36 * ridges + 0.05 * noise(256, 40, 70, 42) + 0.04 * noise(256, 2, 3, 43))


class Perch(NamedTuple):
    """A level stretch of limb along x, with room above it."""

    left: float
    right: float
    y: float  # of the limb's top
    z: float
    headroom: float
    radius: float

    @property
    def middle(self) -> np.ndarray:
        return np.array([(self.left + self.right) / 2, self.y + self.headroom / 2, self.z])

    def stretch(self) -> list[tuple[float, float, float, float]]:
        """Its (x, y, z, radius) points, from the end nearer the trunk."""
        inner, outer = sorted((self.left, self.right), key=abs)
        along = np.linspace(inner, outer, 4)
        radii = self.radius * np.linspace(1.15, 0.8, 4)
        sags, sways = self.radius * np.array([(0.5, -0.2, 0.45, -0.2), (-0.5, 0.5, -0.4, 0.4)])
        return list(zip(along, self.y - radii - sags, self.z + sways, radii, strict=True))

    def declare(self, kit: Kit, among_leaves: bool = True) -> None:
        low = (self.left, self.y, self.z - _PERCH_DEPTH)
        high = (self.right, self.y + self.headroom, self.z + _PERCH_DEPTH)
        kit.space("surface", low, high, name="branch")
        if among_leaves:
            kit.space("hollow", low, high, name="crown", seen="leaves")

    def is_hidden_by(self, points: np.ndarray, margin: float = 0.0) -> np.ndarray:
        """For each point, whether it is in the room above the perch, or in the widening view of it from the front."""
        x, y, z = (points - self.middle).T
        ahead = np.maximum(z, 0)
        across = np.abs(x) / ((self.right - self.left) / 2 + margin + 0.2 * ahead)
        up = np.abs(y + 0.04) / (self.headroom / 2 + 0.04 + margin + 0.25 * ahead)
        return np.asarray((across**4 + up**4 < 1) & (z > -_PERCH_DEPTH - 0.08 - margin))


def limb(kit: Kit, look: str, stations: Any, sides: int = 8, rounds: int = 2, gnarl: float = 0.0) -> np.ndarray:
    """Add a limb through (x, y, z, radius) stations, with bark running along it, and return its smoothed stations."""
    line = rounded(stations, rounds)
    path, radii = line[:, :3], line[:, 3]
    around = np.vstack([circle(sides), circle(sides)[:1]])
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    lengths = np.r_[0, np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum()]
    ways = unit(np.gradient(path, axis=0))
    rings, across = [], np.eye(3)[np.abs(ways[0]).argmin()]
    for point, way, radius, length in zip(path, ways, radii, lengths, strict=True):
        other = unit(np.cross(way, across))
        across = np.cross(other, way)
        lumps = np.sin(5 * angles + length) * (0.5 + 1.2 * np.exp(-5 * length)) + 0.6 * np.sin(2 * angles - 4 * length)
        rings.append(point + (radius * (1 + gnarl * lumps))[:, None] * around @ np.array([across, other]))
    girth = 2 * np.pi * np.median(radii) / BARK_TILE
    u, v = np.meshgrid(lengths / BARK_TILE, np.linspace(0, round(girth) or girth, sides + 1), indexing="ij")
    kit.skin(look, np.maximum(rings, (-np.inf, 0, -np.inf)), closed=False, uvs=np.c_[u.ravel(), v.ravel()], crease=130)
    return line


def declare_shade(kit: Kit, near: float, far: float, height: float, depth: float) -> None:
    """The clear ground under the crown: to each side of the trunk."""
    kit.space("clearance", (near, 0, -depth), (far, height, depth), name="right")
    kit.space("clearance", (-far, 0, -depth), (-near, height, depth), name="left")
