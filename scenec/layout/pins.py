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
_UNBOUNDED = 1e9  # pixels
_FOOT_COLUMN, _FOOT_ROW, _MIDDLE_ROW, _GROUND_ROW = range(4)  # the measures that are bounded
_WIDER_A_MEMBER, _MOST_WIDENINGS = 0.04, 5  # the centre band widens for a group, by this share of the width a side
_TOP_ENDS, _BOTTOM_BEGINS = 0.45, 0.55  # shares of the height
_FOREGROUND_BEGINS, _MIDDLE_GROUND = 0.58, 0.1  # shares of the way from the horizon to the bottom
_BACK_SHARE = 0.35  # at least this much of a thing's own ground counts as background
_GROUP_ACROSS, _GROUP_DOWN = 0.6, 0.25  # a group's reach from its pin: in a member's sides, times the root of its size


class Pins:
    """Bounds on four measures of each object: its foot's column and row, its middle's row, and its ground row."""

    def __init__(self, problem: Problem) -> None:
        self.camera, self.is_solid = problem.camera, problem.rig.is_solid
        self.low, self.high = np.full((4, problem.count), -_UNBOUNDED), np.full((4, problem.count), _UNBOUNDED)
        self.exact: dict[int, tuple[float, float]] = {}  # foot points that the sampler need not search for
        for i, actor in enumerate(problem.actors):
            for place in actor.role.thing.place:
                self._keep_to_place(problem, i, place)
            if actor.role.thing.at and not problem.follows_row[i]:
                self._pin(problem, i, actor.role.thing.at)
        self.bound = np.asarray((self.low > -_UNBOUNDED).any(axis=0) | (self.high < _UNBOUNDED).any(axis=0))
        # A pin at the edge asks for a cut-off object, and gets one.
        self.may_leave_canvas = problem.carries_pin.copy()
        for i in self.exact:
            self.may_leave_canvas[problem.rig.family[i]] = True
        problem.rig.is_exact = np.isin(np.arange(problem.count), list(self.exact)) & problem.rig.is_solid

    def play(self, i: int, pixels: float = 1.0) -> float:
        """Return how many pixels from its pin a thing may be, if its box was rounded to `pixels`."""
        return (_SOLID_PLAY if self.is_solid[i] else _CARD_PLAY) * max(pixels, 1.0)

    def excess(self, some: np.ndarray, posed: np.ndarray, margin: float = 0.0) -> np.ndarray:
        """Return the pixels by which each candidate is out of bounds."""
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
            wider = _WIDER_A_MEMBER * min(role.group_size - 1, _MOST_WIDENINGS) * (place == "center")
            self._narrow(_FOOT_COLUMN, i, (low - wider) * width, (high + wider) * width)
        elif place in ("top", "bottom"):
            rows = (0, _TOP_ENDS * height) if place == "top" else (_BOTTOM_BEGINS * height, height)
            self._narrow(_MIDDLE_ROW, i, *rows)
        elif not problem.aloft[i]:
            middle = far + _FOREGROUND_BEGINS * (height - far)
            root = [i, *problem.rig.ancestors[i]][-1]
            back, front = problem.low[root, 1], problem.high[root, 1]  # its own ground may be all near, or all far
            if place == "foreground":
                self._narrow(_GROUND_ROW, i, min(middle, (back + front) / 2), _UNBOUNDED)
            else:
                nearest = max(middle - _MIDDLE_GROUND * (height - far), back + _BACK_SHARE * (front - back))
                self._narrow(_GROUND_ROW, i, -_UNBOUNDED, nearest)

    def _pin(self, problem: Problem, i: int, at: tuple[float, float]) -> None:
        (width, height), role = problem.view.canvas, problem.actors[i].role
        x, y = at[0] / 100 * width, at[1] / 100 * height
        own_width, own_height = problem.zoom[i] * np.array(seen_size(problem.actors[i].figure))
        if problem.parent[i] >= 0 and role.has_own_pin:
            reach = _CARRIED_PLAY * width, _CARRIED_PLAY * height
        elif not role.has_own_pin and not problem.row_width[i]:  # a group gathers round the point
            abreast = math.sqrt(role.group_size)
            reach = _GROUP_ACROSS * own_width * abreast, _GROUP_DOWN * own_height * abreast
        else:
            scale = problem.zoom[i] if problem.aloft[i] else problem.view.scale_at(y)
            x, reach = x - problem.row_width[i] * scale / 2, (_SOLID_PLAY, _SOLID_PLAY)
            self.exact[i] = x, y
        self._narrow(_FOOT_COLUMN, i, x - reach[0], x + reach[0])
        self._narrow(_FOOT_ROW, i, y - reach[1], y + reach[1])
