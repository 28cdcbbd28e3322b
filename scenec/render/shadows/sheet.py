"""A coarse grid over part of the canvas. Shadows are soft, so they are worked out on one and enlarged."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from scenec.assets.records import Rect
from scenec.render.patch import Patch, blurred, to_bytes
from scenec.stage.camera import Box
from scenec.stage.screen import overlap

_ROWS_A_CELL = 2  # the ground is foreshortened, so it needs finer rows than columns
_MOST_COLUMNS, _MOST_ROWS = 420, 200
_FAINTEST = 0.004
_LEAST_BLUR = 0.6  # cells
_STAIRS_SHOW = 4  # pixels; the edge of a hard shadow on wider cells would be seen as steps


class Sheet(NamedTuple):
    left: float
    top: float
    across: float  # the canvas's pixels for each of its own
    down: float
    shape: tuple[int, int]

    @classmethod
    def over(cls, bounds: Rect, cell: float) -> Sheet:
        left, top, right, bottom = bounds
        across, down = max(cell, (right - left) / _MOST_COLUMNS), max(cell / _ROWS_A_CELL, (bottom - top) / _MOST_ROWS)
        return cls(left, top, across, down, (int((bottom - top) / down) + 2, int((right - left) / across) + 2))

    def columns(self, x: np.ndarray) -> np.ndarray:
        return np.asarray(np.clip((x - self.left) / self.across, 0, self.shape[1] - 1).astype(np.intp))

    def rows(self, y: np.ndarray) -> np.ndarray:
        return np.asarray(np.clip((y - self.top) / self.down, 0, self.shape[0] - 1).astype(np.intp))

    @property
    def middles(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the x and y on the canvas of each cell."""
        rows, columns = (np.arange(count, dtype=np.float32) + np.float32(0.5) for count in self.shape)
        x, y = np.meshgrid(columns * self.across + self.left, rows * self.down + self.top)
        return x.astype(np.float32), y.astype(np.float32)

    def softened(self, shade: np.ndarray, across: float, down: float) -> np.ndarray:
        return blurred(shade, max(_LEAST_BLUR, across / self.across), max(_LEAST_BLUR, down / self.down))

    def over_box(self, values: np.ndarray, box: Box) -> np.ndarray:
        """Return the sheet's values at each pixel of a box. Its edge values repeat beyond it."""
        place = scaling(self.across, self.down, self.left - box[0], self.top - box[1])
        return cv2.warpAffine(values, place, box[2:], borderMode=cv2.BORDER_REPLICATE)

    def on_canvas(self, shade: np.ndarray, canvas: tuple[int, int]) -> Patch | None:
        if self.across > _STAIRS_SHOW:
            shade = blurred(shade, _LEAST_BLUR, _LEAST_BLUR)
        x, y, width, height = cv2.boundingRect((shade > _FAINTEST).astype(np.uint8))
        left, top = int(self.left + x * self.across), int(self.top + y * self.down)
        meeting = overlap((0, 0, *canvas), (left, top, int(width * self.across) + 2, int(height * self.down) + 2))
        if not width or meeting is None:
            return None
        rows, columns = meeting[0]
        place = scaling(self.across, self.down, self.left - columns.start, self.top - rows.start)
        size = columns.stop - columns.start, rows.stop - rows.start
        return Patch(columns.start, rows.start, cv2.warpAffine(to_bytes(shade), place, size))


def scaling(across: float, down: float, left: float, top: float) -> np.ndarray:
    """Return the warp that scales a picture and puts its corner at (left, top). OpenCV counts from pixel centres."""
    return np.array([[across, 0, left + (across - 1) / 2], [0, down, top + (down - 1) / 2]])


def cells_over(cells: np.ndarray, box: Box, cell: float) -> np.ndarray:
    """Return a mask on the plate's coarse grid, as bytes over a box of the canvas."""
    return Sheet(0, 0, cell, cell, (len(cells), cells.shape[1])).over_box(cells.astype(np.uint8) * 255, box)
