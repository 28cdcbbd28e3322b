"""The cameras from which a place is baked."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from tools.places.tracing.world import EVERYTHING, Eye

TABLE_HEIGHT = 0.75


@dataclass(frozen=True)
class View:
    """A level camera. Lengths are metres."""

    name: str
    z: float
    height: float  # over the ground plane
    horizon: float  # as a share of the picture's height
    slack: tuple[float, float]  # the least and the greatest multiple of its height that still looks right
    x: float = 0.0
    turn: float = 0.0  # degrees to the left
    ground: float = 0.0  # the y of the ground plane
    width: int = 1440  # pixels
    lens: float = 1.05  # the focal length, in widths
    focus: float = 0.0  # what is farther off than this goes soft, in the photo style
    blur: float = 0.0  # the deviation of that blur at infinity, in thousandths of the width

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.width * 3 // 4

    @property
    def eye(self) -> Eye:
        sine, cosine = math.sin(math.radians(self.turn)), math.cos(math.radians(self.turn))
        origin = float(self.x), float(self.ground + self.height), float(self.z)
        axes = (cosine, 0.0, -sine), (-sine, 0.0, -cosine)
        return Eye(origin, *axes, self.lens * self.width, self.width / 2, self.horizon * self.size[1], EVERYTHING)

    def staged(self, points: np.ndarray) -> np.ndarray:
        """Return a site's points as a record has them: right of the camera, above the ground plane, and away."""
        eye = self.eye
        return np.asarray((points - (self.x, self.ground, self.z)) @ np.transpose([eye.right, (0, 1, 0), eye.ahead]))


# For people and furniture, for pets and toys, and for what is on a table.
ROOM = View("room", 6.3, 1.35, 0.38, (0.85, 1.2), focus=5.0, blur=1.5)
HALL = View("hall", 9.0, 1.45, 0.40, (0.8, 1.3), focus=5.5, blur=1.3)
FLOOR = View("floor", 4.3, 0.62, 0.37, (0.7, 1.4), x=0.5, turn=14, width=1088, focus=2.0, blur=3.0)
TABLE = View("table", 4.9, 0.38, 0.2, (0.6, 1.7), ground=TABLE_HEIGHT, width=1088, focus=1.5, blur=5.0)
# For people, vehicles and large animals among buildings, and in the open; for small animals; for the shape of the land.
YARD = View("yard", 14.0, 1.5, 0.42, (0.7, 1.7), focus=7.0, blur=0.9)
OPEN = View("open", 24.0, 1.6, 0.42, (0.55, 3.0), focus=10.0, blur=0.7)
LOW = View("low", 10.0, 0.55, 0.36, (0.45, 1.7), x=0.5, turn=8, width=1088, focus=2.2, blur=2.6)
HIGH = View("high", 34.0, 4.0, 0.32, (0.38, 3.5), focus=16.0, blur=0.6)
