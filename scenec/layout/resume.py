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
_MOST_ALONE = 3  # of those that are in every fault, how many are tried on their own


def resume(
    problem: Problem, start: Start, rng: np.random.Generator, budget: int, movers: set[int] | None = None
) -> tuple[Solver, Verdict]:
    """Return the best layout from the start. With `movers`, nothing else that was kept may move."""
    solver = Solver(Chain(Energy(problem, start.homes), start.params, rng), start.kept)
    newcomers = set(range(problem.count)) - start.homes.keys()
    best = verdict = solver.solve(start.unsettled | newcomers, newcomers, budget // 4)
    best_params, moved = solver.chain.params.copy(), set[int]()
    has_home = solver.chain.energy.has_home.copy()
    steps = list(_ever_more(problem, verdict.troubles, start))
    if movers is not None:
        steps = [(movers | (start.homes.keys() - start.kept.keys()), False)] if verdict.faults else []
    for free, is_uprooted in steps:
        solver.chain.reset(start.params)
        solver.chain.energy.has_home[:] = has_home
        solver.chain.energy.has_home[sorted(free)] *= not is_uprooted
        verdict = solver.solve(free | start.unsettled | newcomers, newcomers, budget // 4)
        if verdict.badness < best.badness:
            best, best_params, moved = verdict, solver.chain.params.copy(), free
        if not verdict.troubles:
            break
    solver.chain.energy.has_home[:] = has_home
    solver.chain.reset(best_params)
    return solver, best if best.faults else _return_home(solver, best, start, moved)


def _ever_more(problem: Problem, faults: tuple[Fault, ...], start: Start) -> Iterator[tuple[set[int], bool]]:
    """Sets of objects to free, from the fewest: what changed, one side of each fault, the other side, both, all.

    With each comes whether they may forget their old places. To move one thing far is better than to move two.
    """
    if not faults:
        return

    def with_supports(some: set[int]) -> set[int]:
        return some | {elder for i in some for elder in problem.rig.ancestors[i]}

    everyone = {i for fault in faults for i in fault.actors}
    involved = everyone & start.homes.keys()
    sides = [side for fault in faults if (side := [i for i in fault.actors if i in involved])]
    common = [i for i in sorted(involved) if len(faults) > 1 and all(i in side for side in sides)]
    firsts, lasts = ({side[end] for side in sides} for end in (0, -1))
    tried: list[tuple[set[int], bool]] = []
    for step in (
        (involved - start.kept.keys(), False),
        *(({i}, False) for i in common[:_MOST_ALONE]),
        (firsts, False),
        (lasts, False),
        (with_supports(firsts), True),
        (with_supports(lasts), True),
        (with_supports(everyone) & start.homes.keys(), False),
        (set(start.homes), False),
    ):
        if step[0] and step not in tried:
            tried.append(step)
            yield step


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
