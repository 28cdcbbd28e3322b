"""The Markov chain over layouts: a constructed start, annealing, and the moves they are made of."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence

import numpy as np

from scenec.layout.energy import Energy
from scenec.layout.needs import room_either_side
from scenec.layout.problem import Problem, X
from scenec.layout.sampler import choose, propose

CANDIDATES = 64
COLD = 0.03


class Chain:
    def __init__(self, energy: Energy, params: np.ndarray, rng: np.random.Generator) -> None:
        self.energy, self.problem, self.rng = energy, energy.problem, rng
        self.low, self.high = self.problem.low.copy(), self.problem.high.copy()
        for i, point in energy.pins.exact.items():
            self.low[i] = self.high[i] = point
        self.moves = 0
        self.reset(params)

    def reset(self, params: np.ndarray) -> None:
        self.params = params.copy()
        self.geometry = self.problem.pose_all(self.params)

    def can_move(self, i: int) -> bool:
        return bool((self.high[i] > self.low[i]).any() or not (self.problem.mirror[i] or self.problem.turn[i]))

    def move(self, i: int, reach: float | None, temperature: float, count: int = CANDIDATES) -> None:
        """`reach` is in sizes of the object; None is anywhere it may be."""
        problem = self.problem
        spread = None
        if reach is not None and problem.parent[i] < 0:
            spread = reach * self.energy.size[i] * np.array([1.0, 1.0 if problem.aloft[i] else 0.4])
        elif reach is not None:
            spread = min(reach, 1.0) * 0.5 * (self.high[i] - self.low[i])
        candidates = np.empty((3, count))
        candidates[:2] = propose(self.params[:2, i], self.low[i], self.high[i], spread, count, self.rng)
        if not self.energy.present[i] and i in self.energy.prior.pulls:  # a first placing, which need not be reversible
            likely = self.energy.prior.propose(i, self.geometry, count // 3, self.rng)
            candidates[:2, -likely.shape[1] :] = np.clip(likely, self.low[i, :, None], self.high[i, :, None])
        candidates[2] = problem.mirror[i] or np.where(self.rng.random(count) < 0.5, -1, 1)
        candidates[2, 0] = self.params[2, i]
        posed = problem.pose_family(i, candidates, self.params, self.geometry)
        pick = choose(self.energy.total(i, posed, self.geometry), temperature, self.rng)
        self.params[:, i] = candidates[:, pick]
        self.geometry[:, problem.family[i]] = posed[..., pick]
        self.moves += 1

    def slide_together(self, temperature: float) -> None:
        """Shift everything sideways at once. Single moves cannot centre a row whose members lean on each other."""
        everyone, width = np.arange(self.problem.count), self.problem.view.canvas[0]
        shifts = propose(np.zeros(1), np.array([-width]), np.array([width]), np.array([0.05 * width]), 24, self.rng)[0]
        posed = np.repeat(self.geometry[..., None], len(shifts), axis=2)
        posed[X] += shifts
        energies = np.asarray(sum(self.energy.lone_terms(everyone, posed).values()))
        shift = shifts[choose(energies, temperature, self.rng)]
        self.params[0, self.problem.parent < 0] += shift
        self.geometry[X] += shift

    def anneal(self, movers: Sequence[int], sweeps: int, hottest: float, together: bool = False) -> None:
        movers = [i for i in movers if self.can_move(i)]
        for sweep, temperature in enumerate(np.geomspace(hottest, COLD, sweeps)):
            late = sweep / max(sweeps - 1, 1)
            for i, luck in zip(self.rng.permutation(movers), self.rng.random(len(movers)), strict=True):
                reach = None if luck < 0.35 * (1 - late) else 0.8 if luck < 0.75 - 0.5 * late else 0.2
                self.move(int(i), reach, temperature)
            if together:
                self.slide_together(temperature)

    def construct(self, newcomers: Iterable[int]) -> None:
        """Put the newcomers down one by one, each where it suits those already there."""
        problem, energy = self.problem, self.energy
        waiting = set(newcomers)
        energy.present[list(waiting)] = False
        known = energy.present.copy()
        targets = _chain_positions(problem) if len(waiting) == problem.count else {}
        for i in waiting:
            self.params[:2, i] = (self.low[i] + self.high[i]) / 2
            if problem.parent[i] < 0 and not problem.aloft[i]:
                self.params[1, i] = np.clip(problem.frame.foot_line, self.low[i, 1], self.high[i, 1])
            self.params[0, i] = np.clip(targets.get(i, self.params[0, i]), self.low[i, 0], self.high[i, 0])
            known[problem.family[i]] |= i in targets or i in energy.pins.exact
        self.reset(self.params)
        for i in _placing_order(energy, waiting):
            known[i] = True
            energy.pair_active = known[energy.ties.ends].all(axis=0).astype(float)
            energy.prior.consult(i, energy.present, self.geometry)
            self.move(i, 0.5 if i in targets else None, 0.1, 2 * CANDIDATES)
            energy.present[i] = True
        energy.pair_active[:] = 1


def _chain_positions(problem: Problem) -> dict[int, float]:
    """An x for each thing in a chain of `left of`, leaving room for all that must go on either side."""
    widths = dict(zip(problem.index, problem.nominal * problem.metres[:, 0], strict=True))
    canvas_width, positions = problem.view.canvas[0], {}
    for name, (left, right) in room_either_side(problem.cast, widths).items():
        if problem.parent[problem.index[name]] < 0:
            length = left + widths[name] + right
            spacing = min(0.98 * canvas_width / length, max(1.3, 0.25 * problem.count**0.5 * canvas_width / length / 2))
            positions[problem.index[name]] = canvas_width / 2 + spacing * (left - right) / 2
    return positions


def _placing_order(energy: Energy, waiting: set[int]) -> list[int]:
    """Pinned and large things first, each followed by what rests on it and what is tied to it."""
    problem, order, seen = energy.problem, [], set()
    for first in sorted(
        waiting, key=lambda i: (i not in energy.pins.exact, problem.parent[i] >= 0, -energy.size[i], i)
    ):
        queue = deque([first])
        while queue:
            i = queue.popleft()
            for j in (*reversed(problem.ancestors[i]), i):
                if j in waiting and j not in seen:
                    seen.add(j)
                    order.append(j)
                    queue += sorted(map(int, energy.neighbourhood(j).involved), key=lambda k: -energy.size[k])
    return order
