"""Where a solid really is within its box, so that a hand lands on a bicycle and not in the air over its wheel."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from scenec.assets.mesh import Mesh

_SAMPLES = 500
_GOLDEN = (0.7548776662, 0.5698402910)  # steps that spread points evenly over a square (Roberts 2018)
_HEAD_HEIGHT, _TALL = 1.6, 2.2  # metres
_DEEPEST = 0.2  # metres
_SLENDER = 0.5  # of its box


class Surface(NamedTuple):
    points: np.ndarray  # spread evenly over the solid, in its frame
    spacing: float  # about how many metres apart they are
    normals: np.ndarray
    is_a_sheet: bool = False  # a card, which has no inside

    def depths(self, points: np.ndarray, radius: float) -> np.ndarray:
        """The metres by which a ball at each point is in it. Far under a surface is as likely to be air."""
        nearest = ((self.points**2).sum(axis=1) - 2 * points @ self.points.T).argmin(axis=1)
        ways = points - self.points[nearest]
        over = np.einsum("ij,ij->i", ways, self.normals[nearest])
        is_by_it = ((ways**2).sum(axis=1) - over**2 < self.spacing**2) & (over > -_DEEPEST)
        return np.asarray((radius - (np.abs(over) if self.is_a_sheet else over)) * is_by_it)

    def nearest(self, point: np.ndarray) -> np.ndarray:
        """The point itself if it is on the surface as far as can be told, and else moved to the nearest part."""
        ways = self.points - point
        way = ways[np.einsum("ij,ij->i", ways, ways).argmin()]
        distance = float(np.linalg.norm(way))
        return point if distance <= self.spacing else np.asarray(point + way * (1 - self.spacing / distance / 2))


def surface_of(mesh: Mesh, scale: float = 1.0) -> Surface:
    a, b, c = mesh.points[mesh.triangles.T] * scale
    areas = np.cumsum(np.linalg.norm(np.cross(b - a, c - a), axis=1), dtype=float) / 2
    chosen = np.searchsorted(areas, (np.arange(_SAMPLES) + 0.5) / _SAMPLES * areas[-1])
    shares = np.arange(_SAMPLES)[:, None] * _GOLDEN % 1
    u, v = np.where(shares.sum(axis=1, keepdims=True) > 1, 1 - shares, shares).T[..., None]
    points = a[chosen] + u * (b - a)[chosen] + v * (c - a)[chosen]
    normals = mesh.normals[mesh.triangles[chosen]].sum(axis=1)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9
    return Surface(points, float(np.sqrt(areas[-1] / _SAMPLES)), normals)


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
