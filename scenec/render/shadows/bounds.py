"""A box on the stage, square to its axes."""

from __future__ import annotations

import itertools
import math
from typing import NamedTuple

import numpy as np

from scenec.stage.camera import Box, Camera
from scenec.stage.screen import intersection

_CORNERS = np.array(list(itertools.product((False, True), repeat=3)))
_NEAREST = 0.05  # metres


class Bounds(NamedTuple):
    low: np.ndarray
    high: np.ndarray

    @property
    def corners(self) -> np.ndarray:
        return np.where(_CORNERS, self.high, self.low)

    def meeting(self, other: Bounds) -> Bounds | None:
        low, high = np.maximum(self.low, other.low), np.minimum(self.high, other.high)
        return Bounds(low, high) if (low <= high).all() else None

    def holds(self, points: np.ndarray) -> np.ndarray:
        inside = (points >= self.low[:, None]) & (points <= self.high[:, None])
        return np.asarray(inside[0] & inside[1] & inside[2])

    def seen_by(self, camera: Camera) -> Box | None:
        """Return the part of the canvas that it covers."""
        x, y, z = self.corners.T
        columns, rows = camera.project(x, y, np.maximum(z, _NEAREST))
        left, top = math.floor(columns.min()), math.floor(rows.min())
        box = left, top, math.floor(columns.max()) + 1 - left, math.floor(rows.max()) + 1 - top
        return intersection(box, (0, 0, *camera.canvas))
