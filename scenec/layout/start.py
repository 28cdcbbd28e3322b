"""The parameters that the chain starts from: in the middle of their bounds, or as a lock has them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from scenec.layout.energy import Home
from scenec.layout.geometry import PARAMS, ROWS
from scenec.layout.pins import Pins
from scenec.layout.problem import Problem
from scenec.layout.recall import Recalled
from scenec.layout.verify import Kept
from scenec.select.lock_records import FLOATING

_PLAY = 0.1  # of its support's size: how far outside its mount's area a kept thing may be
_PLAY_IN_HEIGHT = 0.01  # metres, on a solid


@dataclass
class Start:
    params: np.ndarray
    kept: dict[int, Kept] = field(default_factory=dict)  # unchanged since the lock
    homes: dict[int, Home] = field(default_factory=dict)  # these, and changed objects that had a place


def fresh_start(problem: Problem) -> Start:
    params = np.zeros((PARAMS, problem.count))
    params[:3] = (problem.low + problem.high).T / 2
    return Start(params)


def locked_start(problem: Problem, recalled: Mapping[str, Recalled], pixels: float) -> Start:
    """Each remembered object is put back. `pixels` is the working canvas's for each of the lock's."""
    start, rig, pins = fresh_start(problem), problem.rig, Pins(problem)
    geometry = np.zeros((ROWS, problem.count))
    for i, role in enumerate(actor.role for actor in problem.actors):
        old = recalled.get(role.name)
        if old and (old.locked.footing == FLOATING) == (role.name in problem.floating):
            _put_back(problem, i, old, start, geometry, pixels)
        if i in pins.exact:
            if i not in start.kept or np.abs(np.array(start.homes[i][:2]) - pins.exact[i]).max() > pins.play(i, pixels):
                start.kept.pop(i, None)
            start.params[:2, i] = pins.exact[i]  # in place, so that a kept thing stays kept
        geometry[:, i] = rig.pose_family(i, start.params[:, i, None], start.params, geometry)[:, 0, 0]
        if i in start.kept:
            start.kept[i] = start.kept[i]._replace(params=start.params[:, i].copy())
    return start


def _put_back(problem: Problem, i: int, old: Recalled, start: Start, geometry: np.ndarray, pixels: float) -> None:
    (left, top, width, height), parent = (np.array(old.locked.box) * pixels).tolist(), problem.parent[i]
    mirror = -1 if old.locked.flip else 1
    ways = [(way.mirror != mirror, abs(way.turn - old.pose.turn)) for way in problem.orientations[i]]
    orientation = ways.index(min(ways))
    pose = old.pose if old.is_alike else old.pose._replace(scale=problem.actors[i].figure.scale)
    params = problem.rig.params_for(i, pose, orientation, geometry)
    stays = old.is_alike and ways[orientation] == (False, 0)
    if parent >= 0:
        stays = stays and parent in start.kept and _is_on_its_mount(problem, i, params[:3])
        params[:3] = params[:3] if stays else np.clip(params[:3], problem.low[i], problem.high[i])
    elif not old.is_alike:
        params[:3] = left + width / 2, top + height, start.params[2, i]
    start.params[:, i], start.homes[i] = params, (left + width / 2, top + height, mirror)
    if stays:
        start.kept[i] = Kept(old.locked, params, old.pose)


def _is_on_its_mount(problem: Problem, i: int, point: np.ndarray) -> bool:
    support, figure = problem.actors[problem.parent[i]].figure, problem.actors[i].figure
    play = _PLAY * np.maximum([support.width, support.height, support.depth], 0.3 * figure.width)
    if support.solid and problem.actors[i].role.stance == "on":
        play[1] = _PLAY_IN_HEIGHT
    if not problem.mounts[i].is_turned:
        play[1:] = np.maximum(play[1:], 0.3 * figure.width)
    return bool(((problem.low[i] - play <= point) & (point <= problem.high[i] + play)).all())
