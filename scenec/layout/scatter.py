"""The energy of the variety that a detector needs: places all over a flat view, and things cut by the frame."""

from __future__ import annotations

import numpy as np

from scenec.base.chance import chance
from scenec.ir import FLAT
from scenec.layout.geometry import COLUMN, FOOT, RISE, SPAN
from scenec.layout.problem import Problem

_TO_ITS_PLACE, _TO_ITS_CUT = 30.0, 25.0
_FURTHER_CUT = 0.06
_FAINTLY = 0.1  # of the pull to its place, for a thing that must reach an edge or another thing


class Scatter:
    def __init__(self, problem: Problem) -> None:
        scene, self.canvas = problem.cast.scene, problem.view.canvas
        seed, roles = scene.value("seed", 0), [actor.role for actor in problem.actors]
        self.is_flat = scene.value("view") == FLAT
        self.is_strewn = (problem.parent < 0) & bool(seed and self.is_flat)
        self.places = np.array([[chance(seed, role.name, axis) for role in roles] for axis in "xy"]).reshape(2, -1)
        self.cut = np.array([(role.thing.cut or 0.0) / 100 for role in roles]) * (problem.parent < 0)
        for i, actor in enumerate(problem.actors):
            if actor.figure.card and actor.figure.card.record.cut:  # its photo's frame has taken the rest
                self.cut[i] = min(self.cut[i], _FURTHER_CUT)
        self.pull = np.array([_FAINTLY if role.thing.cut or role.thing.overlap else 1.0 for role in roles])

    def __bool__(self) -> bool:
        return bool(self.is_strewn.any() or self.cut.any())

    def energy(self, some: np.ndarray, posed: np.ndarray) -> np.ndarray:
        """For each of those and each candidate."""
        (width, height), (column, foot, span, rise) = self.canvas, posed[[COLUMN, FOOT, SPAN, RISE]]
        x, y = self.places[:, some, None]
        across = (column - span / 2 - x * (width - span)) / width
        down = (foot - rise - y * (height - rise)) / height
        inside = np.clip((np.minimum(column + span / 2, width) - np.maximum(column - span / 2, 0)) / span, 0, 1)
        inside *= np.clip((np.minimum(foot, height) - np.maximum(foot - rise, 0)) / rise, 0, 1)
        to_edge = np.maximum(np.minimum(column, width - column) - span / 2, 0) / width  # a slope to follow from within
        cut = self.cut[some, None]
        strewn = self.is_strewn[some, None] * _TO_ITS_PLACE * (across**2 + down**2) * self.pull[some, None]
        return np.asarray(strewn + (cut > 0) * _TO_ITS_CUT * (np.abs(1 - inside - cut) + to_edge * (inside == 1)))
