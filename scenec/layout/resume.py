"""Carrying on from a lock: keep what is still valid, and move as little else as will do."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from scenec.layout.chain import Chain
from scenec.layout.energy import Energy
from scenec.layout.problem import HEIGHT, SCALE, WIDTH, Problem
from scenec.layout.solver import Solver
from scenec.layout.verify import Fault, Verdict
from scenec.select.lock_records import LockedObject
from scenec.select.memory import Memory

Home = tuple[float, float, float]  # the x and y of the foot point, and the mirror
_MOST_RETURNS = 40


@dataclass
class Start:
    params: np.ndarray
    kept: dict[int, LockedObject] = field(default_factory=dict)  # unchanged since the lock
    homes: dict[int, Home] = field(default_factory=dict)  # these, and changed objects that had a place


def fresh_start(problem: Problem) -> Start:
    params = np.ones((3, problem.count))
    params[:2] = (problem.low + problem.high).T / 2
    params[2] = np.where(problem.mirror, problem.mirror, 1)
    return Start(params)


def locked_start(problem: Problem, memory: Memory) -> Start:
    """Put each remembered object back, and set the problem's sizes to those in the lock."""
    start = fresh_start(problem)
    geometry = problem.pose_all(start.params)
    for i, actor in enumerate(problem.actors):
        role, locked = actor.role, memory.objects.get(actor.role.name)
        if locked and role.name not in memory.rerolled and locked.is_for(locked.asked, role.footing):
            asset = actor.figure.asset.name if actor.figure.asset else ""
            same = locked.asked == role.asked and locked.asset == asset and _has_its_shape(problem, i, locked)
            _put_back(problem, i, locked, same, start, geometry)
        candidate = start.params[:, i, None]
        geometry[:, i] = problem.pose_family(i, candidate, start.params, geometry)[:, 0, 0]
    return start


def _has_its_shape(problem: Problem, i: int, locked: LockedObject) -> bool:
    return locked.box[2] == max(1, round(locked.box[3] * problem.metres[i, 0] / problem.metres[i, 1]))


def _put_back(problem: Problem, i: int, locked: LockedObject, same: bool, start: Start, geometry: np.ndarray) -> None:
    left, top, width, height = locked.box
    x, foot, mirror = left + width / 2, top + height, problem.mirror[i] or (-1.0 if locked.flip else 1.0)
    parent = problem.parent[i]
    sizing = problem.fixed[i], problem.gain[i]
    scale = height / problem.metres[i, 1]
    base = geometry[SCALE, parent] if parent >= 0 else max(foot - problem.view.horizon, 1) / problem.view.camera_height
    # Another colour of the same thing keeps its very box, whatever the rounding.
    alike = _has_its_shape(problem, i, locked) and abs(scale / (sizing[0] or base * sizing[1]) - 1) < 0.02
    if same or alike:
        problem.fixed[i], problem.gain[i] = scale * bool(problem.fixed[i]), scale / base
        if parent < 0 and problem.aloft[i] and not _is_ordered(problem, i):
            problem.air_depth[i] = locked.depth
    point = np.array(problem.params_for(i, x, foot, mirror, geometry))
    # Rounding may have put it a pixel or two outside the area that it was drawn from.
    play = 3 / geometry[[WIDTH, HEIGHT], parent] + 0.02 * problem.follows_row[i] if parent >= 0 else np.inf
    within = np.clip(point, problem.low[i] - play, problem.high[i] + play)
    if same and (within == point).all():
        start.kept[i] = locked
    elif not (alike and (within == point).all()):
        problem.fixed[i], problem.gain[i] = sizing
        within = np.clip(point, problem.low[i], problem.high[i]) if parent >= 0 else point
    start.params[:, i] = *within, mirror
    start.homes[i] = x, foot, mirror


def _is_ordered(problem: Problem, i: int) -> bool:
    name = problem.actors[i].role.name
    return any(name in triple for link in problem.cast.links if link.kind.name == "behind" for triple in link.triples)


def resume(problem: Problem, start: Start, rng: np.random.Generator, budget: int) -> tuple[Solver, Verdict]:
    energy = Energy(problem, start.homes)
    for i, point in energy.pins.exact.items():
        if i not in start.kept or np.abs(start.params[:2, i] - point).max() > 1:
            start.params[:2, i] = point
    solver = Solver(Chain(energy, start.params, rng), start.kept)
    newcomers = set(range(problem.count)) - start.homes.keys()
    verdict = solver.solve(newcomers, newcomers, budget // 4)
    for free in _ever_more(problem, verdict.faults, start):
        solver.chain.reset(start.params)
        verdict = solver.solve(free | newcomers, newcomers, budget // 4)
        if not verdict.faults:
            return solver, _return_home(solver, verdict, start, free)
    return solver, verdict


def _ever_more(problem: Problem, faults: tuple[Fault, ...], start: Start) -> Iterator[set[int]]:
    """Sets of objects to free, from the fewest: what changed, one side of each fault, the other side, both, all."""
    if not faults:
        return
    involved = {i for fault in faults for i in fault.actors if i in start.homes}
    sides = [[i for i in fault.actors if i in start.homes] for fault in faults]
    beneath = {elder for i in involved for elder in problem.ancestors[i]}
    beneath |= {elder for fault in faults for i in fault.actors for elder in problem.ancestors[i]}
    tried: list[set[int]] = [set()]
    for free in (
        involved - start.kept.keys(),
        *([{i} for i in sorted(involved) if all(i in side for side in sides)][:3] if len(faults) > 1 else []),
        {side[0] for side in sides if side},
        {side[-1] for side in sides if side},
        involved | beneath,
        set(start.homes),
    ):
        if free not in tried:
            tried.append(free)
            yield free


def _return_home(solver: Solver, verdict: Verdict, start: Start, moved: set[int]) -> Verdict:
    """Undo each move that turns out not to have been needed."""
    chain = solver.chain
    for i in sorted(moved)[:_MOST_RETURNS]:
        now = chain.params.copy()
        for mirror in dict.fromkeys((start.params[2, i], now[2, i])):
            back = now.copy()
            back[:, i] = *start.params[:2, i], mirror
            chain.reset(back)
            if not (trial := solver.verdict()).faults:
                verdict = trial
                break
        else:
            chain.reset(now)
    return verdict
