"""Where one thing may be fixed to another."""

from __future__ import annotations

from typing import NamedTuple

from msgspec import Struct

from scenec.assets.records import Triple
from scenec.layout.orientations import Orientation
from scenec.select.cast import Actor


class Mount(Struct, frozen=True):
    """The child's `contact` may be anywhere from `low` to `high`. All is in metres, in the support's own frame."""

    low: Triple  # from `origin`
    high: Triple
    origin: tuple[float, float] = (0.0, 0.0)  # x and z
    contact: Triple = (0.0, 0.0, 0.0)  # from the middle of the child's base; z is toward the camera
    is_turned: bool = True  # false for the stage's axes in place of the support's
    mirrors: bool = True  # whether x is reversed when the support is turned the other way
    follows: int = 0  # 1 if the child looks the way that the support does, -1 the other way, 0 if it is free
    turn: float | None = None  # of a solid child, if that is settled; with `follows`, for a support that looks right
    # On a card, what is higher in the picture of its top is farther back: metres back for each up from that height.
    recession: tuple[float, float] = (0.0, 0.0)
    reaches_ground: bool = False  # it recedes until it stands on the card's own ground
    floor: float | None = None  # under this height the child is cut off
    drawn_nearer: float = 0.0  # metres; a sitter's knees are before the seat, though the card is flat


class Seating(NamedTuple):
    """One child among those that are fixed to a support in the same way."""

    child: Actor
    support: Actor
    siblings: tuple[Actor, ...]  # the child is one of them
    place: int
    orientation: Orientation  # the support's likeliest
    eye: tuple[float, float]  # the camera's height over the support's base, and its distance

    def slope_to(self, height: float) -> float:
        """How steeply the camera looks down at that height in the support, as a tangent."""
        return (self.eye[0] - height) / self.eye[1]


def inset(low: float, high: float, from_low: float, from_high: float) -> tuple[float, float]:
    """A range, shrunk; when too little is left, it closes on the point between."""
    if low + from_low <= high - from_high:
        return low + from_low, high - from_high
    point = low + (high - low) * from_low / (from_low + from_high)
    return point, point
