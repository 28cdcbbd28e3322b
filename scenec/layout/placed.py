"""A finished layout: each thing on the stage and on the canvas, in drawing order."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from msgspec import Struct, field

from scenec.assets.pixels import Pixels
from scenec.assets.records import Point, Rect
from scenec.base.diagnostics import Diagnostic
from scenec.layout.view import View
from scenec.select.cast import Actor, Cast
from scenec.select.lock_records import Lock
from scenec.stage.camera import Box
from scenec.stage.display import Balloon, on_canvas, resampled
from scenec.stage.solids import Pose, PosedSolid, turning


class Placed(Struct, frozen=True, eq=False):
    actor: Actor  # its figure has the size at which it stands here
    box: Box
    depth: int  # y of the ground beneath it
    flip: bool
    floating: bool
    parent: Placed | None
    pose: Pose
    distance: float  # metres: a card's plane in the depth buffer, or the middle of a solid
    solid: PosedSolid | None = None  # None for a card
    hidden_below: float | None = None  # the row under which a card is cut off, by the floor of what it is in
    heading: int = 0

    @property
    def name(self) -> str:
        return self.actor.role.name

    @property
    def drawing_order(self) -> tuple[tuple[float, str], ...]:
        """Far before near, and each support before what rests on it."""
        layer = {"worn": 1.0, "held": 2.0}.get(self.actor.role.stance, -self.distance)
        return (*(self.parent.drawing_order if self.parent else ()), (layer, self.name))

    def on_canvas(self, rect: Rect) -> Rect:
        """A box in fractions of the figure, in the canvas's pixels."""
        return on_canvas(rect, self.box, self.flip)

    def on_stage(self, points: np.ndarray) -> np.ndarray:
        """Points in its solid's own frame, in the stage's metres."""
        return np.asarray(points @ turning(self.pose.turn) * self.pose.scale + self.pose[:3])

    def points_on_canvas(self, points: Sequence[float] | Sequence[Point]) -> np.ndarray:
        """Points of its cut-out's pixels, as rows of x and y on the canvas."""
        shares = self.actor.figure.shares_of(np.reshape(points, (-1, 2)) + 0.5)
        across = 1 - shares[:, 0] if self.flip else shares[:, 0]
        return np.asarray(np.column_stack([across, shares[:, 1]]) * self.box[2:] + self.box[:2])

    def resampled(self, pixels: Pixels, size: tuple[int, int] | None = None) -> Pixels:
        """Pixels of the figure's shape, at the size and mirroring at which it is drawn."""
        return resampled(pixels, size or self.box[2:], self.flip)


class Layout(Struct, frozen=True):
    cast: Cast
    view: View
    placed: tuple[Placed, ...]  # in drawing order
    visible: dict[str, float]
    energy: Callable[[], dict[str, float]]  # by term; summed only if it is asked for
    lock: Lock
    warnings: tuple[Diagnostic, ...] = ()
    # Of what the framing cuts off, the share that is in the frame. Its `visible` is a share of that.
    in_frame: Mapping[str, float] = field(default_factory=dict)
    balloons: tuple[Balloon, ...] = ()  # its bubbles, caption and labels
