"""Where a solid really is within its box, so that a hand lands on a bicycle and not in the air over its wheel."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.assets.records import Space

_SAMPLES = 500  # at the least
SPACING, _MOST_AREA = 0.018, 2.4  # metres, and the square metres past which it is wider
_COARSEST, _AREA_OF_A_HOUSE = 3.0, 9.0  # at most this many times as wide, up to the points of that area
_DISC = 0.5  # of the spacing
_NEAR = 0.09  # metres
_MOST_SUMMED = 2500  # points
_ENCLOSED = 0.62  # a winding number, which is 1 inside a closed surface and under 0.5 behind a flat one
_GOLDEN = (0.7548776662, 0.5698402910)  # steps that spread points evenly over a square (Roberts 2018)
_HEAD_HEIGHT, _TALL = 1.6, 2.2  # metres
_DEEPEST = 0.1  # metres
_SLENDER = 0.5  # of its box


class Surface(NamedTuple):
    points: np.ndarray  # spread evenly over the solid, in its frame
    spacing: float  # about how many metres apart they are
    normals: np.ndarray
    is_a_sheet: bool = False  # a card, which has no inside
    is_a_shell: bool = False  # its walls are single, as a tent's are, so it has none either
    soft: np.ndarray = np.zeros((0, 3), np.float32)  # fewer points, on parts that give way, such as leaves

    def depths(self, centres: np.ndarray, radii: np.ndarray | float, stretches: np.ndarray | None = None) -> np.ndarray:
        """The metres by which each ball is in it; less than 0 if it is clear. A stretched ball is a capsule."""
        margin = np.max(radii) + _DEEPEST
        near = self._within(centres.min(axis=0) - margin, centres.max(axis=0) + margin)
        if not len(near.points):
            return np.full(len(centres), -_DEEPEST)
        distances = near.distances(centres, stretches)
        behind = np.flatnonzero(distances < 0)
        if len(behind):
            distances[behind] *= np.where(self._encloses(centres[behind], -distances[behind]), 1, -1)
        return np.asarray(radii - distances)

    def distances(self, centres: np.ndarray, stretches: np.ndarray | None = None) -> np.ndarray:
        """The metres from each to the nearest part of it; less than 0 for one that is behind that part."""
        points = self.points
        nearest = (centres.astype(np.float32) @ (-2 * points.T) + np.einsum("ij,ij->i", points, points)).argmin(axis=1)
        ways = centres - points[nearest]
        over = np.einsum("ij,ij->i", ways, self.normals[nearest])
        # Each point stands for a disc about it.
        aside = np.sqrt((np.einsum("ij,ij->i", ways, ways) - over**2).clip(0)) - _DISC * self.spacing
        is_behind = (over < 0) & (aside < self.spacing - over) & (not (self.is_a_sheet or self.is_a_shell))
        distances = np.hypot(over, aside.clip(0))
        if stretches is not None:
            along = np.einsum("ij,ij->i", ways, stretches) / np.einsum("ij,ij->i", stretches, stretches).clip(1e-12)
            to_the_point = np.linalg.norm(ways - stretches * along.clip(-1, 1)[:, None], axis=1)
            to_the_plane = np.abs(over) - np.abs(np.einsum("ij,ij->i", stretches, self.normals[nearest]))
            least = np.minimum(np.where(aside < _DISC * self.spacing, to_the_plane.clip(0), to_the_point), distances)
            is_behind &= least > 0
            distances = least
        return np.asarray(distances * np.where(is_behind, -1, 1))

    def round_hollows(self, spaces: Iterable[Space]) -> Surface:
        """It, as a shell if a hollow would otherwise count as solid."""
        middles = np.array([np.add(each.low, each.high) / 2 for each in spaces if each.kind == "hollow"])
        is_a_shell = len(middles) and self._encloses(middles, np.full(len(middles), np.inf)).any()
        return self._replace(is_a_shell=bool(is_a_shell))

    def about(self, point: np.ndarray, metres: float) -> Surface:
        """The part of it that is near a point."""
        return self._within(point - metres, point + metres)

    def _within(self, low: np.ndarray, high: np.ndarray) -> Surface:
        (x, y, z), (a, b, c), (d, e, f) = self.points.T, low.tolist(), high.tolist()
        kept = np.flatnonzero((x > a) & (x < d) & (y > b) & (y < e) & (z > c) & (z < f))
        return self._replace(points=self.points.take(kept, axis=0), normals=self.normals.take(kept, axis=0))

    def _encloses(self, centres: np.ndarray, distances: np.ndarray) -> np.ndarray:
        """By the winding number of the points (Barill et al. 2018), so that what is behind a single wall is outside.

        That sum is too rough near the surface, where whatever is behind it is taken to be inside.
        """
        step = len(self.points) // _MOST_SUMMED + 1
        points, normals, spacing = self.points[::step], self.normals[::step], self.spacing * step**0.5
        centres = centres.astype(np.float32)
        squares = np.einsum("ij,ij->i", points, points) - 2 * centres @ points.T
        squares += np.einsum("ij,ij->i", centres, centres)[:, None] + np.float32(_DISC * spacing) ** 2
        facing = np.einsum("ij,ij->i", normals, points) - centres @ normals.T
        windings = (facing / (squares * np.sqrt(squares))).sum(axis=1) * spacing**2 / (4 * np.pi)
        return np.asarray((windings > _ENCLOSED) | (distances < min(spacing, _NEAR)))

    def closest(self, point: np.ndarray) -> np.ndarray:
        """The one of its points, soft or not, that is nearest."""
        ways = np.vstack([self.points, self.soft]) - point
        return np.asarray(point + ways[np.einsum("ij,ij->i", ways, ways).argmin()])

    def nearest(self, point: np.ndarray) -> np.ndarray:
        """The point itself if it is on the surface as far as can be told, and else moved to the nearest part."""
        way = self.closest(point) - point
        distance = float(np.linalg.norm(way))
        return point if distance <= self.spacing else np.asarray(point + way * (1 - self.spacing / distance / 2))


def surface_of(mesh: Mesh, scale: float, is_soft: np.ndarray, spacing: float = SPACING) -> Surface:
    """`is_soft` is for each triangle. Its points are about `spacing` apart, or more on a large thing."""
    if is_soft.all() or not is_soft.any():
        return _sampled(mesh, mesh.triangles, scale, spacing)
    soft = _sampled(mesh, mesh.triangles[is_soft], scale, np.inf).points
    return _sampled(mesh, mesh.triangles[~is_soft], scale, spacing)._replace(soft=soft)


def _sampled(mesh: Mesh, triangles: np.ndarray, scale: float, spacing: float) -> Surface:
    a, b, c = mesh.points[triangles.T] * np.float32(scale)
    faces = np.cross(b - a, c - a)
    areas = np.cumsum(np.linalg.norm(faces, axis=1), dtype=float) / 2
    covered = min(areas[-1], np.clip(areas[-1] / _COARSEST**2, _MOST_AREA, _AREA_OF_A_HOUSE))
    count = max(int(covered / spacing**2), _SAMPLES)
    chosen = np.searchsorted(areas, (np.arange(count) + 0.5) / count * areas[-1])
    shares = (np.arange(count)[:, None] * _GOLDEN % 1).astype(np.float32)
    u, v = np.where(shares.sum(axis=1, keepdims=True) > 1, 1 - shares, shares).T[..., None]
    points = a[chosen] + u * (b - a)[chosen] + v * (c - a)[chosen]
    normals = faces[chosen] / (np.linalg.norm(faces[chosen], axis=1, keepdims=True) + np.float32(1e-12))
    is_reversed = np.einsum("ij,ij->i", normals, mesh.normals[triangles[chosen]].sum(axis=1)) < 0
    return Surface(points, float(np.sqrt(areas[-1] / count)), np.where(is_reversed[:, None], -normals, normals))


def sheet_of(alpha: np.ndarray, width: float, height: float) -> Surface | None:
    """The opaque part of a card that is seen side-on. Its right is toward +z, unless its width is negative."""
    step = max(1, round((alpha.size / _SAMPLES) ** 0.5))
    y, x = np.argwhere(alpha[::step, ::step] > 127).T * step / np.array(alpha.shape)[:, None]
    points = np.c_[0 * x, (1 - y) * height, (x - 0.5) * width]
    return Surface(points, step * height / len(alpha), np.tile([1.0, 0, 0], (len(x), 1)), True) if len(x) else None


def girth(mesh: Mesh, scale: float = 1.0) -> tuple[float, float] | None:
    """The width and depth of the trunk or post of a thing that spreads only overhead; None for any other."""
    points = mesh.points * scale
    low = points[(points[:, 1] > _HEAD_HEIGHT / 4) & (points[:, 1] < _HEAD_HEIGHT)]
    if points[:, 1].max() < _TALL or not len(low):
        return None
    low = low[low[:, 1] <= low[:, 1].min() + _HEAD_HEIGHT / 3]  # beneath any low branch
    width, _, depth = (2 * np.abs(low).max(axis=0)).tolist()
    return (width, depth) if width < _SLENDER * np.ptp(points[:, 0]) else None
