"""A solid's space as the camera meets it, and the points by which a thing is put there."""

from __future__ import annotations

import numpy as np
from msgspec import Struct

from scenec.assets.records import Space, Triple
from scenec.layout.mounts.mount import Mount, Seating, inset
from scenec.select.figures import Figure

ROUND = 0.72  # the square within a circle


class Room(Struct, frozen=True):
    """A space as the camera meets it: `across` runs over the picture, and `deep` away from its near edge."""

    space: Space
    is_side_on: bool

    @property
    def across(self) -> float:
        return self._extent(2 if self.is_side_on else 0)

    @property
    def deep(self) -> float:
        return self._extent(0 if self.is_side_on else 2)

    @property
    def floor(self) -> float:
        return self.space.low[1]

    @property
    def roof(self) -> float:
        return self.space.high[1]

    def _extent(self, axis: int) -> float:
        return self.space.high[axis] - self.space.low[axis]

    def mount(self, across: tuple[float, float], back: tuple[float, float], y: float, contact: Triple) -> Mount:
        """`across` is from its middle, and `back` from its near edge."""
        near, far = (self.deep / 2 - distance for distance in back)
        low, high = (
            ((-near, y, across[0]), (-far, y, across[1]))
            if self.is_side_on
            else ((across[0], y, far), (across[1], y, near))
        )
        origin = (self.space.low[0] + self.space.high[0]) / 2, (self.space.low[2] + self.space.high[2]) / 2
        return Mount(low, high, origin, contact)

    def play(self, margin: float) -> tuple[float, float]:
        half = self.across / 2 * (ROUND if self.space.round else 1)
        return inset(-half, half, margin + 1e-9, margin + 1e-9)


def plane_of(figure: Figure, y: float = 0.0) -> Triple:
    """The contact that puts a card's picture, or a solid's middle, at the point."""
    return 0.0, y, 0.0 if figure.solid else figure.depth / 2


def seat_of(figure: Figure) -> Triple | None:
    seat = figure.anchors.seat
    return seat and ((seat[0] - 0.5) * figure.width, (1 - seat[1]) * figure.height, figure.depth / 2)


def rank_of(seating: Seating) -> int:
    """Its place among its siblings from the lowest up, since the tall must go at the back."""
    heights = [other.figure.height for other in seating.siblings]
    return int(np.argsort(heights, kind="stable").tolist().index(seating.place))
