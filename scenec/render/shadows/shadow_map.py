"""Soft shadows from a mesh: variance soft shadow mapping (Yang et al. 2010).

The mesh is drawn as the light sees it. Each texel holds its coverage and the first two moments of its depth, and these
are blurred into a pyramid. A point is looked up at the level that is as wide as the penumbra of what shades it, and
Chebyshev's inequality tells from the moments how much of that lies nearer to the light.
"""

from __future__ import annotations

import math

import cv2
import numpy as np
from msgspec import Struct

from scenec.base.records import replace
from scenec.render.lookup import looked_up
from scenec.render.vectors import dot
from scenec.stage.raster import rasterise
from scenec.stage.solids import Pose, turning

_BLUR = 0.9  # the deviation of each level, in its own texels
_MARGIN = 4  # empty texels round each level
_COARSEST = 2  # texels a side
_SEARCH = 0.8  # blockers are looked for within this share of the widest penumbra that a point could be in
_FAINTEST = 0.002
_BLEED = 0.88  # Chebyshev's bound lets light through overlapping blockers; this much of it counts as full shade
_LEAST_VARIANCE, _LEAST_SHARE = 0.25, 0.02  # floors that keep the divisions below steady
_BLUR_KERNEL = (7, 7)


class ShadowMap(Struct, frozen=True, eq=False):
    axes: np.ndarray  # [3, 3]: takes a point to its column, row and depth, all in texels
    origin: np.ndarray
    atlas: np.ndarray  # the levels, from the top down
    tops: np.ndarray  # the row of the atlas at which each level starts
    sizes: np.ndarray  # [2, level]: the last column and row of each, with its margins

    @property
    def texel(self) -> float:
        """Return a texel's side in metres."""
        return 1 / math.hypot(*self.axes[0])

    def moved(self, pose: Pose) -> ShadowMap:
        """Return the map of the same mesh once it is put on the stage."""
        axes = self.axes @ turning(pose.turn) / np.float32(pose.scale)
        return replace(self, axes=axes, origin=self.origin + dot(axes.T, np.array(pose[:3], dtype=np.float32)))

    def blocked(self, points: np.ndarray, penumbra: float) -> np.ndarray:
        """Return the share of the light hidden from each of [axis, point]. `penumbra` is its deviation in radians."""
        column, row, depth = (dot(points, axis) - at for axis, at in zip(self.axes, self.origin, strict=True))
        widest = np.ceil(self._level(np.maximum(depth, 0) * np.float32(_SEARCH * penumbra)))
        found, gap = self._blocked(column, row, depth, widest)
        near = np.flatnonzero(found > _FAINTEST)
        blocked = np.zeros_like(depth)
        if near.size:
            places = column.take(near), row.take(near), depth.take(near)
            level = self._level(gap.take(near) * np.float32(penumbra))
            finer = np.floor(level)
            sharp, soft = (self._blocked(*places, at)[0] for at in (finer, finer + 1))
            blocked[near] = sharp + (level - finer) * (soft - sharp)
        return np.asarray(blocked)

    def _level(self, deviation: np.ndarray) -> np.ndarray:
        level = np.float32(0.5) * np.log2(np.square(deviation * np.float32(1 / _BLUR)) + 1)
        return np.asarray(np.minimum(level, np.float32(len(self.tops) - 1.001)))

    def _blocked(
        self, column: np.ndarray, row: np.ndarray, depth: np.ndarray, level: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the share that is hidden at those levels, and the distance to what hides it."""
        scale, number, start = np.exp2(-level), level.astype(np.intp), np.float32(_MARGIN - 0.5)
        across = np.clip(column * scale + start, 0, self.sizes[0].take(number))
        down = np.clip(row * scale + start, 0, self.sizes[1].take(number)) + self.tops.take(number)
        cover, first, second, _ = looked_up(self.atlas, across, down)
        per_cover = 1 / (cover + np.float32(1e-9))
        mean = first * per_cover
        variance = np.maximum(second * per_cover - mean * mean, np.float32(_LEAST_VARIANCE))
        behind = np.maximum(depth - mean, 0)
        share = behind * behind / (variance + behind * behind)
        gap = np.minimum(behind / (share + np.float32(_LEAST_SHARE)), depth)
        return cover * np.minimum(share * np.float32(1 / _BLEED), 1), gap


def shadow_map(points: np.ndarray, triangles: np.ndarray, toward_light: np.ndarray, side: int) -> ShadowMap:
    """Return the mesh's map, with `side` texels along its longer side as the light sees it."""
    axes = light_axes(toward_light)
    seen = np.array([dot(points.T, axis) for axis in axes])
    low, reach = seen.min(axis=1), np.ptp(seen, axis=1)
    per_metre = side / max(float(reach[:2].max()), 1e-6)
    column, row, depth = (seen - low[:, None]) * per_metre
    size = int(reach[0] * per_metre) + 1, int(reach[1] * per_metre) + 1
    raster = rasterise(column, row, -depth, triangles, size)
    cover = (raster.triangles >= 0).astype(np.float32)
    first = -raster.nearness * cover
    levels = _pyramid(cv2.merge([cover, first, first * first, cover]))
    sizes = np.array([level.shape[1::-1] for level in levels], dtype=np.float32).T
    tops = sizes[1].cumsum() - sizes[1]
    atlas = np.zeros((int(sizes[1].sum()), int(sizes[0, 0]), 4), dtype=np.float32)
    for top, level in zip(tops.astype(int), levels, strict=True):
        atlas[top : top + len(level), : level.shape[1]] = level
    scaled, origin = (axes * per_metre).astype(np.float32), (low * per_metre).astype(np.float32)
    return ShadowMap(scaled, origin, atlas, tops, sizes - 1)


def light_axes(toward_light: np.ndarray) -> np.ndarray:
    """Return the unit vectors across, up and away, as the light sees them."""
    away = -toward_light.astype(np.float64)
    level = math.hypot(away[0], away[2])
    across = np.array([away[2], 0, -away[0]]) / level if level > 1e-3 else np.array([1.0, 0, 0])
    return np.array([across, np.cross(away, across), away])


def _pyramid(moments: np.ndarray) -> list[np.ndarray]:
    levels, last = [], 0
    while last < 3:  # the last levels are wider than the mesh, for small things far from their shadows
        framed = cv2.copyMakeBorder(moments, _MARGIN, _MARGIN, _MARGIN, _MARGIN, cv2.BORDER_CONSTANT)
        levels.append(cv2.GaussianBlur(framed, _BLUR_KERNEL, _BLUR, borderType=cv2.BORDER_CONSTANT))
        height, width = moments.shape[:2]
        last += max(height, width) <= _COARSEST
        even = cv2.copyMakeBorder(moments, 0, height % 2, 0, width % 2, cv2.BORDER_CONSTANT)
        moments = cv2.resize(even, ((width + 1) // 2, (height + 1) // 2), interpolation=cv2.INTER_AREA)
    return levels
