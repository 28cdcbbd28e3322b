"""The parameters that the chain starts from: in the middle of their bounds, or as a lock has them."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from msgspec import Struct, field

from scenec.layout.crowding import shared_space
from scenec.layout.energy import Home
from scenec.layout.geometry import COLUMN, FOOT, PARAMS, ROWS
from scenec.layout.pins import Pins
from scenec.layout.problem import Problem
from scenec.layout.recall import Recalled
from scenec.layout.verify import PLAY, Kept
from scenec.select.lock_records import FLOATING
from scenec.stage.solids import Pose

_PLAY = 0.03  # of its own size: how far outside its mount's area a kept thing may be
_OLD_PLAY = 0.15  # of its support's size, for a box of format 1
_OLD_PLAY_IN_HEIGHT = 0.3  # of its own, since there a jumper did not leave the support
_SQUEEZED = 0.9  # of its real size; format 1 shrank what crowded a support
_IN_THE_WAY = 0.1  # the share of space that a changed thing may have in common with another


class Start(Struct):
    params: np.ndarray
    kept: dict[int, Kept] = field(default_factory=dict)  # unchanged since the lock
    homes: dict[int, Home] = field(default_factory=dict)  # these, and changed objects that had a place
    unsettled: set[int] = field(default_factory=set)  # changed objects that are in another's way there


def fresh_start(problem: Problem) -> Start:
    params = np.zeros((PARAMS, problem.count))
    params[:3] = (problem.low + problem.high).T / 2
    return Start(params)


def locked_start(problem: Problem, recalled: Mapping[str, Recalled], pixels: float) -> Start:
    """Each remembered object is put back. `pixels` is the working canvas's for each of the lock's."""
    return _Restorer(problem, recalled, pixels).restored()


class _Restorer:
    def __init__(self, problem: Problem, recalled: Mapping[str, Recalled], pixels: float) -> None:
        self.problem, self.pixels, self.pins, self.start = problem, pixels, Pins(problem), fresh_start(problem)
        self.olds = {
            problem.index[name]: old
            for name, old in recalled.items()
            if (old.locked.footing == FLOATING) == (name in problem.floating)
        }
        everyone = range(problem.count)
        self.ways = [self._nearest_way(i) for i in everyone]
        self.before = problem.rig.geometry_of([self._old_pose(i) for i in everyone], self.ways)[..., 0]
        # Supports on which something is new, so that a heap, a ring or a row may have to make room.
        self.disturbed = {problem.parent[i] for i in everyone if i not in self.olds or not self.olds[i].is_same}

    def restored(self) -> Start:
        problem, start, geometry = self.problem, self.start, np.zeros((ROWS, self.problem.count))
        for i in range(problem.count):
            params, stays = self._place(i)
            start.params[:, i] = start.params[:, i] if params is None else params
            if i in self.pins.exact:
                stays = stays and self._is_at_its_pin(i)
                start.params[:2, i] = self.pins.exact[i]
            geometry[:, i] = problem.rig.pose_family(i, start.params[:, i, None], start.params, geometry)[:, 0, 0]
            if params is not None:
                start.homes[i] = geometry[COLUMN, i], geometry[FOOT, i], -1 if self.olds[i].locked.flip else 1
            if stays:
                start.kept[i] = Kept(self.olds[i].locked, start.params[:, i].copy(), self.olds[i].pose)
        start.unsettled = {i for i in start.homes.keys() - start.kept.keys() if self._is_in_the_way(i, geometry)}
        return start

    def _nearest_way(self, i: int) -> int:
        if i not in self.olds:
            return 0
        old = self.olds[i]
        gaps = [
            ((way.mirror < 0) != old.locked.flip, abs(way.turn - old.pose.turn)) for way in self.problem.orientations[i]
        ]
        return gaps.index(min(gaps))

    def _old_pose(self, i: int) -> Pose:
        old, scale = self.olds.get(i), self.problem.actors[i].figure.scale
        if old is None:
            return Pose(0, 0, 1, 0, scale)
        return old.pose if old.has_its_asset or old.keeps_size else old.pose._replace(scale=scale)

    def _place(self, i: int) -> tuple[np.ndarray | None, bool]:
        """Its parameters, if it has a place, and whether it stands exactly as it did."""
        old, parent = self.olds.get(i), self.problem.parent[i]
        if old is None or (parent >= 0 and parent not in self.start.homes):
            return None, False
        # In the frame of its support as that stood, so that it is carried along if that has moved.
        params = self.problem.rig.params_for(i, self._old_pose(i), self.ways[i], self.before)
        way = self.problem.orientations[i][self.ways[i]]
        stays = old.keeps_size and (way.mirror < 0, way.turn) == (old.locked.flip, old.pose.turn)
        if parent >= 0:
            return self._place_on_support(i, params, stays and parent in self.start.kept)
        if not old.keeps_size:
            left, top, width, height = (self.pixels * side for side in old.locked.box)
            params[:2] = params[:2] if old.has_its_asset else (left + width / 2, top + height)
            params[2] = self.start.params[2, i]
        return params, stays

    def _place_on_support(self, i: int, params: np.ndarray, stays: bool) -> tuple[np.ndarray | None, bool]:
        problem, old, parent = self.problem, self.olds[i], self.problem.parent[i]
        support, has_one_slot = self.olds[parent], (problem.low[i] == problem.high[i]).all()
        is_as_it_was = old.is_mounted and old.is_same and support.has_its_asset and support.keeps_size
        is_as_it_was &= support.is_same or problem.actors[parent].figure.solid is None
        if stays and is_as_it_was and not (has_one_slot and parent in self.disturbed):
            return params, True
        if self._is_on_its_mount(i, params[:3]):
            if stays:
                return params, True
        elif old.locked.is_from_format_1 and not old.is_mounted:
            return None, False  # nothing shows that it ever rested on this support
        params[:3] = np.clip(params[:3], problem.low[i], problem.high[i])
        return params, False

    def _is_on_its_mount(self, i: int, point: np.ndarray) -> bool:
        problem = self.problem
        support, figure = problem.actors[problem.parent[i]].figure, problem.actors[i].figure
        play = _PLAY * np.array([figure.width, figure.height, figure.width])
        if self.olds[i].locked.is_from_format_1 and support.solid is None:
            across = _OLD_PLAY * max(support.width, figure.width)
            if figure.scale < _SQUEEZED * problem.cast.actors[i].figure.scale:  # its mount was that of its real size
                across = support.width / 2
            up = max(_OLD_PLAY * support.height, _OLD_PLAY_IN_HEIGHT * figure.height)
            play = np.array([across, up, np.inf])
        return bool(((problem.low[i] - play <= point) & (point <= problem.high[i] + play)).all())

    def _is_at_its_pin(self, i: int) -> bool:
        is_rounded = self.olds[i].locked.is_from_format_1
        play = self.pins.play(i, self.pixels if is_rounded else 1.0) + PLAY
        return bool(np.abs(self.before[[COLUMN, FOOT], i] - self.pins.exact[i]).max() <= play)

    def _is_in_the_way(self, i: int, geometry: np.ndarray) -> bool:
        """Whether it has changed its size or its place on a support, and now runs into something else."""
        rig, old = self.problem.rig, self.olds[i]
        if old.keeps_size and (self.problem.parent[i] < 0 or self.olds[self.problem.parent[i]].keeps_size):
            return False
        others = sorted(self.start.homes.keys() - {*rig.family[i].tolist(), *rig.ancestors[i]})
        return bool((shared_space(geometry[:, i, None], geometry[:, others]) > _IN_THE_WAY).any())
