"""A long-lens camera fitted tightly round a subject, and the same projection in NumPy."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil, cos, radians, sin
from typing import Any

import numpy as np

from scenec.assets.records import Rect
from scenec.base.records import replace

DISTANCE = 4.5  # in multiples of the subject's size


@dataclass(frozen=True)
class Camera:
    position: Any
    axes: Any  # rows: right, up, backward
    distance: float
    focal: float  # pixels
    centre: Any  # where the optical axis meets the picture
    size: tuple[int, int]

    @classmethod
    def facing(cls, points: Any, yaw: float, view: float, pixels: int, margin: float = 0.03) -> Camera:
        around, down = radians(yaw), radians(view)
        backward = np.array([sin(around) * cos(down), -cos(around) * cos(down), sin(down)])
        right = np.array([cos(around), sin(around), 0])
        low, high = points.min(axis=0), points.max(axis=0)
        distance = DISTANCE * float((high - low).max())
        axes = np.array([right, np.cross(backward, right), backward])
        unit = cls((low + high) / 2 + distance * backward, axes, distance, 1.0, np.zeros(2), (1, 1))
        left, top, right_edge, bottom = unit.box(points)
        span = max(right_edge - left, bottom - top)
        pad = margin * span
        return unit.framing((left - pad, top - pad, right_edge + pad, bottom + pad), pixels / span)

    def framing(self, box: Rect, zoom: float = 1.0) -> Camera:
        """The same view, showing only `box` of this picture."""
        size = (ceil((box[2] - box[0]) * zoom), ceil((box[3] - box[1]) * zoom))
        return replace(self, focal=self.focal * zoom, centre=(self.centre - box[:2]) * zoom, size=size)

    def project(self, points: Any) -> Any:
        local = (np.asarray(points) - self.position) @ self.axes.T
        return self.centre + self.focal * local[..., :2] * (1, -1) / -local[..., 2:]

    def box(self, points: Any) -> Rect:
        seen = self.project(points)
        (left, top), (right, bottom) = seen.min(axis=0).tolist(), seen.max(axis=0).tolist()
        return left, top, right, bottom

    def ray(self, x: float, y: float) -> Any:
        return np.array([x - self.centre[0], self.centre[1] - y, -self.focal]) @ self.axes / self.focal

    @property
    def metres_high(self) -> float:
        return self.size[1] * self.distance / self.focal
