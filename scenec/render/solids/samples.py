"""A solid as the camera sees it: which triangle is nearest at each of several samples in every pixel.

The samples lie on the rotated grids that graphics cards use, so that no two share a row or a column.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from msgspec import Struct

from scenec.stage.camera import Box, Camera
from scenec.stage.raster import rasterise
from scenec.stage.solids import PosedSolid

# For each number of samples: how far across the pixel each one is, from the top one down.
PATTERNS = {
    2: (0.25, 0.75),
    4: (0.625, 0.125, 0.875, 0.375),
    8: (0.9375, 0.3125, 0.5625, 0.0625, 0.8125, 0.4375, 0.1875, 0.6875),
}
_BAND_SAMPLES = 1 << 19
_NEAREST = 0.05  # metres; a triangle that comes nearer than this is not drawn


class Samples(Struct, frozen=True):
    """Each array is [row, sample, column]."""

    box: Box
    triangles: np.ndarray  # of the mesh, or -1
    nearness: np.ndarray  # 1 / metres, or 0


class Projection(Struct, frozen=True, eq=False, dict=True):
    solid: PosedSolid
    camera: Camera

    @cached_property
    def vertices(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The column, row and nearness of each."""
        x, y, z = np.ascontiguousarray(self.solid.points.T, dtype=np.float64)
        z = np.maximum(z, _NEAREST)
        return *self.camera.project(x, y, z), 1 / z

    @cached_property
    def box(self) -> Box:
        """The pixels that it may touch, on or off the canvas."""
        columns, rows, _ = self.vertices
        left, top = math.floor(columns.min()), math.floor(rows.min())
        return left, top, math.floor(columns.max()) + 1 - left, math.floor(rows.max()) + 1 - top

    @cached_property
    def _row_spans(self) -> tuple[np.ndarray, np.ndarray]:
        """The first and last row of each triangle. Those that pass behind the camera end before they start."""
        corners = np.ascontiguousarray(self.solid.state.mesh.triangles.T, dtype=np.intp)
        rows = self.vertices[1].take(corners)
        is_behind = (self.solid.points[:, 2] < _NEAREST).take(corners).any(axis=0)
        return rows.min(axis=0), np.where(is_behind, -np.inf, rows.max(axis=0))

    def sampled(self, box: Box, count: int, glass: bool) -> Samples | None:
        """Its glass, or else its opaque parts, within a box of the canvas. None if there are none in those rows."""
        left, top, width, height = box
        first, last = self._row_spans
        numbers = np.flatnonzero((self.solid.is_glass == glass) & (last > top) & (first < top + height))
        if not numbers.size:
            return None
        columns, rows, nearness = self.vertices
        triangles, size = self.solid.state.mesh.triangles.take(numbers, axis=0), (width, height * count)
        raster = rasterise(columns - left, (rows - top) * count, nearness, triangles, size, PATTERNS[count])
        found = np.append(numbers, -1).astype(np.int32).take(raster.triangles).reshape(height, count, width)
        return Samples(box, found, raster.nearness.reshape(found.shape) * (found >= 0))


def strips(box: Box, count: int) -> Iterator[Box]:
    """The box in strips, each of few enough samples to bound the memory that they take."""
    left, top, width, height = box
    rows = max(1, _BAND_SAMPLES // (width * count))
    return ((left, top + start, width, min(rows, height - start)) for start in range(0, height, rows))
