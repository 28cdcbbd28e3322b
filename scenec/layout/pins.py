"""Pins and places in the frame, as bounds on an object's geometry."""

from __future__ import annotations

import math

import numpy as np

from scenec.knowledge.places import FRAME_BANDS
from scenec.layout.problem import DEPTH, FOOT, HEIGHT, Problem, X


class Pins:
    """Bounds on four measures of each object: the x and y of its foot point, the y of its middle, and its depth."""

    def __init__(self, problem: Problem) -> None:
        self.low, self.high = np.full((4, problem.count), -1e9), np.full((4, problem.count), 1e9)
        self.exact: dict[int, tuple[float, float]] = {}  # foot points that the sampler need not search for
        for i, actor in enumerate(problem.actors):
            for place in actor.role.thing.place:
                self._keep_to_place(problem, i, place)
            if actor.role.thing.at and not problem.follows_row[i]:
                self._pin(problem, i, actor.role.thing.at)
        self.bound = np.asarray((self.low > -1e9).any(axis=0) | (self.high < 1e9).any(axis=0))
        # A pin at the edge asks for a cut-off object, and gets one.
        self.may_leave_canvas = np.array([i in self.exact for i in range(problem.count)], dtype=bool)

    def excess(self, some: np.ndarray, posed: np.ndarray, margin: float = 0.0) -> np.ndarray:
        """Pixels by which each candidate is out of bounds."""
        measures = np.stack([posed[X], posed[FOOT], posed[FOOT] - posed[HEIGHT] / 2, posed[DEPTH]])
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
            root = [i, *problem.ancestors[i]][-1]
            back, front = problem.low[root, 1], problem.high[root, 1]  # its own ground may be all near, or all far
            if place == "foreground":
                self._narrow(3, i, min(middle, (back + front) / 2), 1e9)
            else:
                self._narrow(3, i, -1e9, max(middle - 0.1 * (height - far), back + 0.35 * (front - back)))

    def _pin(self, problem: Problem, i: int, at: tuple[float, float]) -> None:
        (width, height), role = problem.view.canvas, problem.actors[i].role
        x, y = at[0] / 100 * width, at[1] / 100 * height
        own_width, own_height = problem.nominal[i] * problem.metres[i]
        if problem.parent[i] >= 0 and role.group_size == 1:
            reach = 0.006 * width, 0.006 * height
        elif role.group_size > 1 and not problem.row_width[i]:  # a group gathers round the point
            reach = 0.6 * own_width * math.sqrt(role.group_size), 0.25 * own_height * math.sqrt(role.group_size)
        else:
            scale = problem.fixed[i] or problem.view.scale_at(y) * problem.gain[i]
            x, reach = x - problem.row_width[i] * scale / 2, (1.0, 1.0)
            self.exact[i] = x, y
        self._narrow(0, i, x - reach[0], x + reach[0])
        self._narrow(1, i, y - reach[1], y + reach[1])
