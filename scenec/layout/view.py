"""The camera: a crop of a background, and the ground plane in it."""

from __future__ import annotations

from functools import cached_property
from itertools import product

import numpy as np
from msgspec import Struct

from scenec.assets.pixels import Pixels
from scenec.assets.records import Furniture, Triple
from scenec.knowledge.places import GROUND, WALL
from scenec.select.cast import BackdropOption, Role
from scenec.select.spots import Spot, is_slanted, room_height, scaled_piece
from scenec.stage.camera import Box, Camera

_GRID_CELLS = 256 * 192
_WALL_ROW = 0.3  # the share of a row that must be wall, for the wall to reach down to it
_LEAST_DROP = 4  # cells below the horizon, for a distance to be told from a row


class View(Struct, frozen=True, eq=False, dict=True):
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
        rows = np.flatnonzero(self.mask((WALL,)).mean(axis=1) > _WALL_ROW)
        base = (rows[-1] + 1) * self.cell if rows.size else -np.inf
        return (
            float(self.camera.ground_distance(base))
            if self.horizon + _LEAST_DROP * self.cell < base < self.canvas[1]
            else None
        )

    def wall_distance_at(self, columns: np.ndarray) -> np.ndarray:
        """Metres to the wall behind each column. A wall at a slant is farther off than its nearest part."""
        return np.asarray(self._wall_by_column.take((columns / self.cell).astype(int), mode="clip"))

    @cached_property
    def _wall_by_column(self) -> np.ndarray:
        nearest, ground = self.wall_distance or np.inf, self.mask(GROUND)
        if not is_slanted(self.option.backdrop.record):
            return np.full(1, nearest)
        feet = np.maximum(ground.argmax(axis=0) * self.cell, self.horizon + _LEAST_DROP * self.cell)
        return np.asarray(np.maximum(nearest, self.camera.ground_distance(feet)))

    @cached_property
    def furniture(self) -> tuple[Furniture, ...]:
        """The background's own, in this view's metres."""
        record = self.option.backdrop.record
        factor = self.camera_height / record.camera_height
        return tuple(scaled_piece(piece, factor, self.lens) for piece in record.furniture)

    @cached_property
    def furniture_corners(self) -> tuple[np.ndarray, np.ndarray]:
        """The low ones and the high ones, each as [piece, axis]."""
        return np.array([piece.low for piece in self.furniture]), np.array([piece.high for piece in self.furniture])

    @cached_property
    def furniture_boxes(self) -> tuple[Box, ...]:
        return tuple(self.box_around(piece.low, piece.high) for piece in self.furniture)

    def box_around(self, low: Triple, high: Triple) -> Box:
        """The pixels, on or off the canvas, that a box on the stage spans."""
        columns, rows = self.camera.project(*np.array(list(product(*zip(low, high, strict=True)))).T)
        left, top = round(columns.min()), round(rows.min())
        return left, top, max(1, round(columns.max()) - left), max(1, round(rows.max()) - top)

    def spot_of(self, role: Role) -> Spot | None:
        """Where the background's furniture puts it, in this view's metres."""
        spot = self.option.spot_of(role)
        return spot and spot.scaled(self.camera_height / room_height(self.option.backdrop.record), self.lens)

    @cached_property
    def cell(self) -> float:
        """Pixels a side of one cell of `labels`."""
        return float((self.canvas[0] * self.canvas[1] / _GRID_CELLS) ** 0.5)

    @cached_property
    def labels(self) -> Pixels:
        """The background's region labels on a coarse grid over the canvas."""
        return self.sampled(self.option.backdrop.labels)

    def sampled(self, whole: np.ndarray) -> np.ndarray:
        """The part in view, on the grid of `labels`, of an array of any size over the whole background."""
        size, picks = self.option.backdrop.record.size, []
        for axis in (1, 0):
            cells = np.arange(int(self.canvas[axis] / self.cell) + 1) + 0.5
            source = self.crop[axis] + cells * self.cell * self.crop[2 + axis] / self.canvas[axis]
            count = whole.shape[1 - axis]
            picks.append(np.clip(source * count / size[axis], 0, count - 1).astype(int))
        return np.asarray(whole[np.ix_(*picks)])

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
