"""Carrying on from a lock: keep what is still valid, and move as little else as will do."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from scenec.layout.chain import Chain
from scenec.layout.energy import Energy
from scenec.layout.faults import Fault
from scenec.layout.problem import Problem
from scenec.layout.solver import Solver
from scenec.layout.start import Start
from scenec.layout.verify import Verdict

_MOST_RETURNS = 40


def resume(problem: Problem, start: Start, rng: np.random.Generator, budget: int) -> tuple[Solver, Verdict]:
    solver = Solver(Chain(Energy(problem, start.homes), start.params, rng), start.kept)
    newcomers = set(range(problem.count)) - start.homes.keys()
    best = verdict = solver.solve(newcomers, newcomers, budget // 4)
    best_params, moved = solver.chain.params.copy(), set[int]()
    for free in _ever_more(problem, verdict.troubles, start):
        solver.chain.reset(start.params)
        verdict = solver.solve(free | newcomers, newcomers, budget // 4)
        if verdict.badness < best.badness:
            best, best_params, moved = verdict, solver.chain.params.copy(), free
        if not verdict.troubles:
            break
    solver.chain.reset(best_params)
    return solver, best if best.faults else _return_home(solver, best, start, moved)


def _ever_more(problem: Problem, faults: tuple[Fault, ...], start: Start) -> Iterator[set[int]]:
    """Sets of objects to free, from the fewest: what changed, one side of each fault, the other side, both, all."""
    if not faults:
        return
    involved = {i for fault in faults for i in fault.actors if i in start.homes}
    sides = [[i for i in fault.actors if i in start.homes] for fault in faults]
    beneath = {elder for i in involved for elder in problem.rig.ancestors[i]}
    beneath |= {elder for fault in faults for i in fault.actors for elder in problem.rig.ancestors[i]}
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
        for orientation in dict.fromkeys((start.params[3, i], now[3, i])):
            back = now.copy()
            back[:, i] = *start.params[:3, i], orientation
            chain.reset(back)
            if (trial := solver.verdict()).badness <= verdict.badness:
                verdict = trial
                break
        else:
            chain.reset(now)
    return verdict
