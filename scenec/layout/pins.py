"""Pins and places in the frame, as bounds on an object's geometry."""

from __future__ import annotations

import math

import numpy as np

from scenec.knowledge.places import FRAME_BANDS
from scenec.layout.geometry import COLUMN, FOOT, RISE, ZOOM
from scenec.layout.needs import seen_size
from scenec.layout.problem import Problem

_CARD_PLAY, _SOLID_PLAY = 1.3, 3.0  # pixels; a solid's box is known only roughly until it is drawn
_CARRIED_PLAY = 0.006  # of the canvas


class Pins:
    """Bounds on four measures of each object: its foot's column and row, its middle's row, and its ground row."""

    def __init__(self, problem: Problem) -> None:
        self.camera, self.is_solid = problem.camera, problem.rig.is_solid
        self.low, self.high = np.full((4, problem.count), -1e9), np.full((4, problem.count), 1e9)
        self.exact: dict[int, tuple[float, float]] = {}  # foot points that the sampler need not search for
        for i, actor in enumerate(problem.actors):
            for place in actor.role.thing.place:
                self._keep_to_place(problem, i, place)
            if actor.role.thing.at and not problem.follows_row[i]:
                self._pin(problem, i, actor.role.thing.at)
        self.bound = np.asarray((self.low > -1e9).any(axis=0) | (self.high < 1e9).any(axis=0))
        # A pin at the edge asks for a cut-off object, and gets one.
        self.may_leave_canvas = problem.carries_pin.copy()
        for i in self.exact:
            self.may_leave_canvas[problem.rig.family[i]] = True
        problem.rig.is_exact = np.isin(np.arange(problem.count), list(self.exact)) & problem.rig.is_solid

    def play(self, i: int, pixels: float = 1.0) -> float:
        """How far from its pin a thing may be, where its box was rounded to that many pixels."""
        return (_SOLID_PLAY if self.is_solid[i] else _CARD_PLAY) * max(pixels, 1.0)

    def excess(self, some: np.ndarray, posed: np.ndarray, margin: float = 0.0) -> np.ndarray:
        """Pixels by which each candidate is out of bounds."""
        ground = self.camera.horizon + self.camera.height * posed[ZOOM]
        measures = np.stack([posed[COLUMN], posed[FOOT], posed[FOOT] - posed[RISE] / 2, ground])
        outside = np.maximum(self.low[:, some, None] - measures, measures - self.high[:, some, None])
        return np.asarray(np.maximum(outside + margin, 0).sum(axis=0))

    def _narrow(self, measure: int, i: int, low: float, high: float) -> None:
        self.low[measure, i], self.high[measure, i] = max(self.low[measure, i], low), min(self.high[measure, i], high)

    def _keep_to_place(self, problem: Problem, i: int, place: str) -> None:
        width, height = problem.view.canvas
        far = min(max(problem.view.horizon, 0), height)
        role = problem.actors[i].role
        if place in FRAME_BANDS:
            low, high = FRAME_BANDS[place]
            wider = 0.04 * min(role.group_size - 1, 5) * (place == "center")
            self._narrow(0, i, (low - wider) * width, (high + wider) * width)
        elif place in ("top", "bottom"):
            self._narrow(2, i, *((0, 0.45 * height) if place == "top" else (0.55 * height, height)))
        elif not problem.aloft[i]:
            middle = far + 0.58 * (height - far)
            root = [i, *problem.rig.ancestors[i]][-1]
            back, front = problem.low[root, 1], problem.high[root, 1]  # its own ground may be all near, or all far
            if place == "foreground":
                self._narrow(3, i, min(middle, (back + front) / 2), 1e9)
            else:
                self._narrow(3, i, -1e9, max(middle - 0.1 * (height - far), back + 0.35 * (front - back)))

    def _pin(self, problem: Problem, i: int, at: tuple[float, float]) -> None:
        (width, height), role = problem.view.canvas, problem.actors[i].role
        x, y = at[0] / 100 * width, at[1] / 100 * height
        own_width, own_height = problem.zoom[i] * np.array(seen_size(problem.actors[i].figure))
        if problem.parent[i] >= 0 and role.group_size == 1:
            reach = _CARRIED_PLAY * width, _CARRIED_PLAY * height
        elif role.group_size > 1 and not problem.row_width[i]:  # a group gathers round the point
            reach = 0.6 * own_width * math.sqrt(role.group_size), 0.25 * own_height * math.sqrt(role.group_size)
        else:
            scale = problem.zoom[i] if problem.aloft[i] else problem.view.scale_at(y)
            x, reach = x - problem.row_width[i] * scale / 2, (_SOLID_PLAY, _SOLID_PLAY)
            self.exact[i] = x, y
        self._narrow(0, i, x - reach[0], x + reach[0])
        self._narrow(1, i, y - reach[1], y + reach[1])
