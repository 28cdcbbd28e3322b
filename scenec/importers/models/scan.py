"""A mesh as points and height maps, within the unit cube that its bounds are squeezed into."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from scenec.assets.mesh import Mesh
from scenec.assets.records import Triple
from scenec.importers.models.soup import area_vectors, unit
from scenec.stage.raster import rasterise

CELLS = 48  # along each side of a map
_SAMPLES = 250_000
_LEVEL_BIAS = 4  # level faces are sampled more densely, since floors and ceilings are what is looked for
_MAP_AXES = {0: (1, 2), 1: (2, 0), 2: (1, 0)}  # for a map seen along each axis, those of its rows and columns
_FINENESS = 4  # pixels along a cell, so that a thin wall is not missed


class Patch(NamedTuple):
    """A rectangle of a map's cells."""

    first_row: int
    end_row: int
    first_column: int
    end_column: int

    @property
    def cells(self) -> tuple[slice, slice]:
        return slice(self.first_row, self.end_row), slice(self.first_column, self.end_column)

    @property
    def area(self) -> float:
        """As a share of the map."""
        return (self.end_row - self.first_row) * (self.end_column - self.first_column) / CELLS**2


class Scan:
    def __init__(self, mesh: Mesh) -> None:
        self._low, self.size = mesh.points.min(axis=0), np.maximum(np.ptp(mesh.points, axis=0), 1e-4).astype(float)
        self._vertices, self._triangles = (mesh.points - self._low) / self.size, mesh.triangles
        self._reliefs: dict[int, np.ndarray] = {}
        areas = np.linalg.norm(area_vectors(self._vertices[mesh.triangles]) * (1, _LEVEL_BIAS, 1), axis=1).cumsum()
        corners = mesh.triangles[np.searchsorted(areas, (np.arange(_SAMPLES) + 0.5) / _SAMPLES * areas[-1])]
        weights = np.random.default_rng(0).dirichlet((1, 1, 1), _SAMPLES)[..., None]
        self.points = (self._vertices[corners] * weights).sum(axis=1)
        self.normals = unit((mesh.normals[corners] * weights).sum(axis=1))
        self.openness = (mesh.openness[0][corners] * weights[..., 0]).sum(axis=1)
        self._cells = np.clip(self.points * CELLS, 0, CELLS - 1).astype(int)

    def lowest(self, chosen: np.ndarray) -> np.ndarray:
        """[z, x]: the least y of the chosen points in each cell, or infinity."""
        least = np.full((CELLS, CELLS), np.inf)
        np.minimum.at(least.ravel(), self._cells[chosen, 2] * CELLS + self._cells[chosen, 0], self.points[chosen, 1])
        # A cell that the samples missed by chance takes after its neighbours.
        around = cv2.morphologyEx(np.minimum(least, 2), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        return np.where(np.isinf(least) & (around < 2), around, least)

    def relief(self, axis: int) -> np.ndarray:
        """How far along the axis the mesh reaches in each cell, or minus infinity where there is none."""
        if axis not in self._reliefs:
            (rows, columns), side = _MAP_AXES[axis], CELLS * _FINENESS
            at = self._vertices.T
            raster = rasterise(at[columns] * side, at[rows] * side, at[axis], self._triangles, (side, side))
            fine = np.where(raster.triangles < 0, -np.inf, raster.nearness).astype(float)
            relief = fine.reshape(CELLS, _FINENESS, CELLS, _FINENESS).max(axis=(1, 3))
            # A wall that is seen exactly edge-on covers no pixel.
            np.maximum.at(relief, (self._cells[:, rows], self._cells[:, columns]), self.points[:, axis])
            self._reliefs[axis] = relief
        return self._reliefs[axis]

    def box(self, patch: Patch, axis: int, start: float, end: float) -> tuple[Triple, Triple]:
        """The low and high corner, in metres, of a patch drawn out along the axis that its map is seen along."""
        corners = np.empty((2, 3))
        corners[:, list(_MAP_AXES[axis])] = np.reshape(patch, (2, 2)).T / CELLS
        corners[:, axis] = start, end
        low, high = (self._low + corners * self.size).round(4).tolist()
        return (low[0], low[1], low[2]), (high[0], high[1], high[2])


def largest_patch(mask: np.ndarray) -> Patch:
    """The largest rectangle that is wholly within the mask."""
    best, best_area, band = Patch(0, 0, 0, 0), 0, mask
    columns = np.arange(1, mask.shape[1] + 1)
    for height in range(1, len(mask) + 1):  # band[r] is true where rows r to r + height all are
        runs = columns - np.maximum.accumulate(np.where(band, 0, columns), axis=1)
        row, last = divmod(int(runs.argmax()), len(columns))
        if (width := int(runs[row, last])) * height > best_area:
            best, best_area = Patch(row, row + height, last + 1 - width, last + 1), width * height
        band = band[:-1] & band[1:]
    return best
