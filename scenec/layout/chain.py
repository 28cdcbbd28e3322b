"""The Markov chain over layouts: a constructed start, annealing, and the moves they are made of."""

from __future__ import annotations

import math
from collections import Counter, deque
from collections.abc import Iterable, Sequence

import numpy as np

from scenec.layout.energy import Energy
from scenec.layout.geometry import FRONT, PARAMS, Z
from scenec.layout.needs import room_either_side, seen_size
from scenec.layout.problem import Problem
from scenec.layout.sampler import choose, propose

CANDIDATES = 64
COLD = 0.03
_CAMERA_CANDIDATES, _CAMERA_STEP = 24, 0.05  # the step is a share of the view's width, and of the distance
_MOST_PAIRS_FOR_CAMERA = 2000
_MOST_IN_A_COLUMN = 16
_MOVES_FOR_A_CHECK, _MOST_TRIES = 40, 5  # checking a crowd costs as much as so many moves


class Chain:
    def __init__(self, energy: Energy, params: np.ndarray, rng: np.random.Generator) -> None:
        self.energy, self.problem, self.rig, self.rng = energy, energy.problem, energy.problem.rig, rng
        self.low, self.high = self.problem.low.copy(), self.problem.high.copy()
        for i, point in energy.pins.exact.items():
            self.low[i, :2] = self.high[i, :2] = point
        self.moves = 0
        self.reset(params)

    def reset(self, params: np.ndarray) -> None:
        self.params = params.copy()
        self.geometry = self.rig.pose_all(self.params[..., None])[..., 0]

    def can_move(self, i: int) -> bool:
        return bool(
            (self.high[i] > self.low[i]).any() or (len(self.rig.orientations[i]) > 1 and not self.rig.follows[i])
        )

    def move(self, i: int, reach: float | None, temperature: float, count: int = CANDIDATES) -> None:
        """`reach` is in sizes of the object; None is anywhere it may be, at its present distance if it is aloft."""
        energy, candidates = self.energy, np.empty((PARAMS, count))
        low, high = np.minimum(self.low[i], self.params[:3, i]), np.maximum(self.high[i], self.params[:3, i])
        candidates[:3] = propose(
            self.params[:3, i], self.low[i], self.high[i], self._spread(i, reach, high - low), count, self.rng
        )
        if reach is None and self.problem.parent[i] < 0:
            candidates[2] = self.params[2, i]
            if not energy.crowding.present[i] and i in energy.prior.pulls:  # a first placing need not be reversible
                likely = energy.prior.propose(i, self.geometry, count // 3, self.rng)
                candidates[:2, -likely.shape[1] :] = np.clip(likely, low[:2, None], high[:2, None])
        candidates[3] = self.rng.integers(len(self.rig.orientations[i]), size=count)
        candidates[3, 0] = self.params[3, i]
        posed = self.rig.pose_family(i, candidates, self.params, self.geometry)
        pick = choose(energy.total(i, posed, self.geometry), temperature, self.rng)
        self.params[:, i] = candidates[:, pick]
        self.geometry[:, self.rig.family[i]] = posed[..., pick]
        self.moves += 1

    def _spread(self, i: int, reach: float | None, room: np.ndarray) -> np.ndarray | None:
        if reach is None:
            return None
        if self.problem.parent[i] >= 0:
            return np.asarray(0.6 * reach * room)
        step = reach * self.energy.size[i]
        in_depth = step / self.problem.camera.focal if self.problem.gauged[i] else 0.2 * reach
        return np.array([step, step * (1.0 if self.problem.aloft[i] else 0.3), in_depth])

    def move_camera(self, temperature: float) -> None:
        """Pan the camera, and step nearer or farther. Single moves cannot frame things that lean on each other."""
        problem, camera, energy = self.problem, self.problem.camera, self.energy
        roots = np.flatnonzero(problem.parent < 0)
        front = (self.geometry[Z] - self.geometry[FRONT])[roots, None]
        usual = camera.focal / problem.frame.scale
        steps = propose(np.zeros(2), -np.ones(2), np.ones(2), np.full(2, _CAMERA_STEP), _CAMERA_CANDIDATES, self.rng)
        # What is too far off to be gauged keeps its distance, and its place over the others.
        is_near = ((problem.gauged > 0) | ~problem.aloft)[roots, None]
        nearing = front / np.maximum(front + is_near * steps[1] * usual, 0.2 * front)
        aside = steps[0] * camera.canvas[0]  # a pan, which leaves what hides what as it was
        params = np.repeat(self.params[..., None], _CAMERA_CANDIDATES, axis=2)
        params[0, roots] = camera.centre + (params[0, roots] + aside - camera.centre) * nearing
        params[1, roots] = camera.horizon + (params[1, roots] - camera.horizon) * nearing
        params[2, roots] -= problem.aloft[roots, None] * np.log(nearing)
        posed = self.rig.pose_all(params)
        energies = np.asarray(sum(energy.lone_terms(np.arange(problem.count), posed).values()))
        if len(energy.ties.links) <= _MOST_PAIRS_FOR_CAMERA:
            energies += energy.relations(energy.ties.everything, posed)
        energies += energy.framing(posed)
        strays = (params[:3, roots] < self.low[roots].T[..., None] - 1e-9) | (
            params[:3, roots] > self.high[roots].T[..., None] + 1e-9
        )
        energies[1:] = np.where(strays.any(axis=(0, 1)), math.inf, energies)[1:]
        pick = choose(energies, temperature, self.rng)
        self.params, self.geometry = params[..., pick].copy(), posed[..., pick].copy()

    def anneal(self, movers: Sequence[int], sweeps: int, hottest: float, with_camera: bool = False) -> None:
        movers = [i for i in movers if self.can_move(i)]
        for sweep, temperature in enumerate(np.geomspace(hottest, COLD, sweeps)):
            late = sweep / max(sweeps - 1, 1)
            for i, luck in zip(self.rng.permutation(movers), self.rng.random(len(movers)), strict=True):
                reach = None if luck < 0.3 * (1 - late) else 0.7 if luck < 0.7 - 0.6 * late else 0.2 - 0.12 * late
                self.move(int(i), reach, temperature)
            if with_camera:
                self.move_camera(temperature)

    def find_gaps(self, movers: Sequence[int]) -> None:
        """Move each to the best of many places anywhere, and then settle it there."""
        tries = min(max(_MOVES_FOR_A_CHECK // len(movers), 1), _MOST_TRIES)
        for i in filter(self.can_move, movers):
            for _ in range(tries):
                self.move(i, None, COLD, 2 * CANDIDATES)
            self.move(i, 0.3, COLD)

    def construct(self, newcomers: Iterable[int]) -> None:
        """Put the newcomers down one by one, each where it suits those already there."""
        problem, energy, present = self.problem, self.energy, self.energy.crowding.present
        waiting = set(newcomers)
        present[list(waiting)] = False
        known = present.copy()
        targets = _chain_positions(problem) if len(waiting) == problem.count else {}
        is_crowd = max(Counter(targets.values()).values(), default=0) > _MOST_IN_A_COLUMN
        targets = _side_by_side(targets, energy) if is_crowd else targets
        for i in waiting:
            self.params[:3, i] = (self.low[i] + self.high[i]) / 2
            if problem.parent[i] < 0 and not problem.aloft[i]:
                self.params[1, i] = np.clip(problem.frame.foot_line, self.low[i, 1], self.high[i, 1])
            self.params[0, i] = np.clip(targets.get(i, self.params[0, i]), self.low[i, 0], self.high[i, 0])
            known[self.rig.family[i]] |= i in targets or i in energy.pins.exact
        self.reset(self.params)
        energy.pair_active = known[energy.ties.ends].all(axis=0).astype(float)
        for i in _placing_order(energy, waiting):
            known[i] = True
            for bundle in energy.neighbourhood(i).bundles:
                energy.pair_active[bundle.numbers] = known[energy.ties.ends[:, bundle.numbers]].all(axis=0)
            energy.prior.consult(i, present, self.geometry)
            self._share_distance(i)
            self.move(i, 0.5 if i in targets and not is_crowd else None, 0.1, 2 * CANDIDATES)
            if energy.neighbourhood(i).bundles and problem.count <= CANDIDATES // 2:
                self.move(i, 0.3, 0.1)
            present[i] = True
        energy.pair_active[:] = 1

    def _share_distance(self, i: int) -> None:
        """Start what hovers at the distance of something that it is tied to."""
        problem = self.problem
        partners = [j for j in self.energy.neighbourhood(i).involved if self.energy.crowding.present[j]]
        if partners and problem.aloft[i] and problem.gauged[i] and problem.parent[i] < 0:
            front = max(self.geometry[Z, partners[0]] - self.geometry[FRONT, i], 0.1)
            self.params[2, i] = np.clip(math.log(front), self.low[i, 2], self.high[i, 2])


def _chain_positions(problem: Problem) -> dict[int, float]:
    """A column for each thing in a sideways chain, leaving room for all that must go on either side."""
    widths = {name: problem.zoom[i] * seen_size(problem.actors[i].figure)[0] for name, i in problem.index.items()}
    canvas_width, positions = problem.view.canvas[0], {}
    for name, (left, right) in room_either_side(problem.cast, widths).items():
        if problem.parent[problem.index[name]] < 0:
            length = left + widths[name] + right
            spacing = min(0.98 * canvas_width / length, max(1.3, 0.25 * problem.count**0.5 * canvas_width / length / 2))
            positions[problem.index[name]] = canvas_width / 2 + spacing * (left - right) / 2
    return positions


def _side_by_side(columns: dict[int, float], energy: Energy) -> dict[int, float]:
    """Columns in the same order across the whole canvas, so that each crowd has a band as wide as it needs."""
    order = sorted(columns, key=columns.__getitem__)
    areas = energy.size[order] ** 2
    spread = (areas.cumsum() - areas / 2) / areas.sum() * energy.problem.view.canvas[0]
    return dict(zip(order, spread.tolist(), strict=True))


def _placing_order(energy: Energy, waiting: set[int]) -> list[int]:
    """Pinned and large things on the ground first, each followed by what rests on it and what is tied to it."""
    problem, order, seen = energy.problem, [], set()

    def urgency(i: int) -> tuple[object, ...]:
        return i not in energy.pins.exact, problem.parent[i] >= 0, bool(problem.aloft[i]), -energy.size[i], i

    for first in sorted(waiting, key=urgency):
        queue = deque([first])
        while queue:
            if (i := queue.popleft()) in seen:
                continue
            for j in (*reversed(problem.rig.ancestors[i]), i):
                if j in waiting and j not in seen:
                    seen.add(j)
                    order.append(j)
                    involved = energy.neighbourhood(j).involved
                    queue += involved[np.argsort(-energy.size[involved], kind="stable")].tolist()
    return order
