"""The shape of a background: what stands up from its ground, and how far off that is."""

from __future__ import annotations

from functools import cached_property

import cv2
import numpy as np

from scenec.assets.pixels import depth_map
from scenec.knowledge.places import FLOOR, LAND, SKY, TABLE_TOP, WALL, WATER
from scenec.render.patch import lowest_rows, size_of, to_bytes
from scenec.render.shadows.sheet import Sheet
from scenec.stage.camera import Box
from scenec.stage.display import Plate

_EDGE_CELL = 3.0  # pixels
_SCATTER = 48  # points across the canvas
_FAR = 1e4  # metres
_LOWEST_STEP = 0.03  # metres; a rug is part of the floor


class Relief:
    def __init__(self, plate: Plate) -> None:
        self._plate = plate
        regions = plate.record.regions
        self.is_level = not (plate.record.depth or plate.record.wall or {WALL, FLOOR} <= set(regions))

    @cached_property
    def takes_shadow(self) -> np.ndarray:
        """Return the cells of the plate's grid that take the ground's shadows: a table's top, or all but the sky."""
        plate = self._plate
        on_table = TABLE_TOP in plate.record.regions and not plate.mask((FLOOR,)).any()
        return plate.mask((TABLE_TOP,)) if on_table else ~plate.mask((SKY,))

    def takes_shadow_at(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        x, y = (along / np.float32(self._plate.cell) - np.float32(0.5) for along in (columns, rows))
        takes = self.takes_shadow.astype(np.float32)
        return cv2.remap(takes, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)

    def ground_over(self, box: Box) -> np.ndarray:
        """Return bytes over a box of the canvas: 255 where nothing stands up from the ground."""
        sheet = Sheet.over((box[0], box[1], box[0] + box[2], box[1] + box[3]), _EDGE_CELL)
        return sheet.over_box(to_bytes(self.points_at(*sheet.middles)[1] == 0), box)

    def is_clear(self, low: np.ndarray, high: np.ndarray) -> bool:
        """Whether nothing stands in that box of the stage."""
        return self.is_level or not ((self._standing >= low) & (self._standing <= high)).all(axis=1).any()

    @cached_property
    def _standing(self) -> np.ndarray:
        """Return a sample of the points that are above the ground, as [point, axis]."""
        width, height = self._plate.canvas
        points = self.points_at(*Sheet.over((0, 0, width, height), max(width, height) / _SCATTER).middles)
        return np.asarray(points[:, points[1] > 0].T)

    def points_at(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Return the point that is seen at each place on the canvas, as [axis, row, column]. The ground is at y = 0."""
        camera = self._plate.camera
        ground = np.minimum(camera.ground_distance(np.maximum(rows, np.float32(camera.horizon + 1e-3))), _FAR)
        z = ground if self.is_level else np.minimum(ground, self._standing_at(columns, rows))
        is_raised = (z < ground) & (camera.point_at(columns, rows, z)[1] > _LOWEST_STEP)
        z = np.where(is_raised, z, ground)
        x, y = camera.point_at(columns, rows, z)
        return np.array([x, np.where(is_raised, y, 0), z], dtype=np.float32)

    def _standing_at(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Return the distance of the walls and furniture at those places, and a far one elsewhere."""
        plate, record = self._plate, self._plate.record
        stretch = plate.camera.height / record.camera_height * plate.camera.focal / (record.focal * plate.zoom)
        labels = self._sampled(plate.labels, columns, rows)
        if record.depth and plate.asset:
            distance = self._sampled(depth_map(plate.asset), columns, rows) * np.float32(stretch)
        elif record.wall:
            distance = np.full_like(rows, record.wall * stretch)
        else:
            distance = self._labelled_wall.take((columns / plate.cell).astype(np.intp), mode="clip")
        return np.where(plate.mask((*LAND, *WATER, TABLE_TOP), labels), np.float32(_FAR), distance)

    @cached_property
    def _labelled_wall(self) -> np.ndarray:
        """Return for each column of the grid the distance at which the wall meets the floor."""
        plate = self._plate
        wall, floor = plate.mask((WALL,)), plate.mask((FLOOR,))
        feet = lowest_rows(wall)
        seen = np.flatnonzero((feet >= 0) & floor[np.minimum(feet + 2, len(floor) - 1), np.arange(len(feet))])
        if not seen.size:
            return np.full(1, _FAR, dtype=np.float32)
        rows = np.interp(np.arange(len(feet)), seen, feet[seen] + 1) * plate.cell
        return np.asarray(plate.camera.ground_distance(np.maximum(rows, plate.horizon + 1)), dtype=np.float32)

    def _sampled(self, picture: np.ndarray, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Return the values at those places of a picture of the whole background, which may have any size."""
        plate = self._plate
        places = [
            (along * (plate.crop[2 + axis] / plate.canvas[axis]) + plate.crop[axis]) * (side / plate.record.size[axis])
            for axis, (along, side) in enumerate(zip((columns, rows), size_of(picture), strict=True))
        ]
        x, y = (place.astype(np.intp).clip(0, side - 1) for place, side in zip(places, size_of(picture), strict=True))
        return np.asarray(picture.take(y * picture.shape[1] + x))
