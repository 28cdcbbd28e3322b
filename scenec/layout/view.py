"""The camera: a crop of a background, and the ground plane in it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenec.assets.pixels import Pixels
from scenec.select.cast import BackdropOption
from scenec.stage.camera import Box, Camera

_GRID_CELLS = 256 * 192


@dataclass(frozen=True, eq=False)
class View:
    option: BackdropOption
    canvas: tuple[int, int]
    crop: Box  # in the background's pixels
    camera_height: float
    # The focal length, as a share of the background's own. A flat background cannot tell a shorter lens from a
    # shallower place, and through one the camera looks down more steeply.
    lens: float = 1.0

    @cached_property
    def horizon(self) -> float:
        return (self.option.backdrop.record.horizon - self.crop[1]) * self.canvas[1] / self.crop[3]

    @property
    def zoom(self) -> float:
        return self.canvas[0] / self.crop[2]

    @property
    def focal(self) -> float:
        return self.option.backdrop.record.focal * self.zoom * self.lens

    @cached_property
    def camera(self) -> Camera:
        centre = (self.option.backdrop.record.size[0] / 2 - self.crop[0]) * self.zoom
        return Camera(self.canvas, self.focal, centre, self.horizon, self.camera_height)

    def scale_at(self, foot: float) -> float:
        """Pixels a metre for something that stands at this y."""
        return (foot - self.horizon) / self.camera_height

    @cached_property
    def wall_distance(self) -> float | None:
        """Metres to the wall that faces the camera, if there is one."""
        record = self.option.backdrop.record
        if record.wall:
            return record.wall * self.lens * self.camera_height / record.camera_height
        rows = np.flatnonzero(self.mask(("wall",)).mean(axis=1) > 0.3)
        base = (rows[-1] + 1) * self.cell if rows.size else -np.inf
        return (
            float(self.camera.ground_distance(base)) if self.horizon + 4 * self.cell < base < self.canvas[1] else None
        )

    @cached_property
    def cell(self) -> float:
        """Pixels a side of one cell of `labels`."""
        return float((self.canvas[0] * self.canvas[1] / _GRID_CELLS) ** 0.5)

    @cached_property
    def labels(self) -> Pixels:
        """The background's region labels on a coarse grid over the canvas."""
        backdrop = self.option.backdrop
        picks = []
        for axis in (1, 0):
            cells = np.arange(int(self.canvas[axis] / self.cell) + 1) + 0.5
            source = self.crop[axis] + cells * self.cell * self.crop[2 + axis] / self.canvas[axis]
            count = backdrop.labels.shape[1 - axis]
            picks.append(np.clip(source * count / backdrop.record.size[axis], 0, count - 1).astype(int))
        return backdrop.labels[np.ix_(*picks)]

    def mask(self, regions: tuple[str, ...]) -> np.ndarray:
        return self.option.backdrop.mask(regions, self.labels)

    def region_at(self, x: float, y: float) -> str:
        rows, columns = self.labels.shape
        label = self.labels[min(max(int(y / self.cell), 0), rows - 1), min(max(int(x / self.cell), 0), columns - 1)]
        regions = self.option.backdrop.record.regions
        return regions[int(label) - 1] if 0 < label <= len(regions) else ""

    def box_of(self, regions: tuple[str, ...]) -> Box | None:
        rows, columns = np.nonzero(self.mask(regions))
        if not rows.size:
            return None
        left, top = (int(cells.min() * self.cell) for cells in (columns, rows))
        right, bottom = (
            min(side, round((cells.max() + 1) * self.cell))
            for cells, side in zip((columns, rows), self.canvas, strict=True)
        )
        return left, top, right - left, bottom - top
