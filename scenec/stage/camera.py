"""The one camera. It is level, and looks down only by a shift of its lens, so upright things stay upright.

The stage is in metres: x to the right, y up from the ground, z away from the camera, which is at (0, height, 0).
"""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from scenec.base.records import replace

Number = Any  # a float or an array of them
Box = tuple[int, int, int, int]  # x, y, width, height in pixels
_WORKING_AREA = 1024 * 768


class Camera(Struct, frozen=True):
    canvas: tuple[int, int]
    focal: float  # pixels
    centre: float  # the x, in pixels, of what is straight ahead
    horizon: float  # the y, in pixels, of what is as high as the camera
    height: float  # metres

    def project(self, x: Number, y: Number, z: Number) -> tuple[Number, Number]:
        """The column and row at which a point is seen."""
        scale = self.focal / z
        return self.centre + x * scale, self.horizon + (self.height - y) * scale

    def point_at(self, column: Number, row: Number, z: Number) -> tuple[Number, Number]:
        """The x and y of what is seen there at that distance."""
        return (column - self.centre) * z / self.focal, self.height - (row - self.horizon) * z / self.focal

    def ground_row(self, z: Number) -> Number:
        return self.horizon + self.height * self.focal / z

    def ground_distance(self, row: Number) -> Number:
        """How far off the ground is in a row below the horizon."""
        return self.height * self.focal / (row - self.horizon)

    def scaled(self, factor: float) -> Camera:
        """The same view with `factor` times as many pixels a side."""
        canvas = max(1, round(self.canvas[0] * factor)), max(1, round(self.canvas[1] * factor))
        return replace(
            self, canvas=canvas, focal=self.focal * factor, centre=self.centre * factor, horizon=self.horizon * factor
        )


def working_canvas(canvas: tuple[int, int]) -> tuple[int, int]:
    """The canvas of that shape on which layout works, so that every size of it shows the same picture."""
    factor = (_WORKING_AREA / (canvas[0] * canvas[1])) ** 0.5
    return round(canvas[0] * factor), round(canvas[1] * factor)
