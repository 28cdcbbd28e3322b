"""The learned sense of what goes where, for the things whose place beside each other nobody has stated.

When such a thing is first put down, the model says where it would go given those already there. That map proposes
places for it, and then stays tied to the largest of those things as a weak term of the energy.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from scenec.layout.problem import FOOT, HEIGHT, WIDTH, Problem, X
from scenec.learned.examples import Item
from scenec.learned.words import NO_CLASS, Description, class_of

if TYPE_CHECKING:
    from scenec.learned.network import Text

_WEIGHT = 0.45
_MOST_COST = 4.0  # nats. With the weight, this is less than any stated relation costs to break.
_MOST_OBJECTS = 8  # the model was fitted on no more


@dataclass(frozen=True)
class _Pull:
    follower: int
    leader: int
    leader_was: np.ndarray  # its centre when the map was made
    costs: np.ndarray  # [row, column] over the canvas


class Prior:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.canvas = problem, np.array(problem.view.canvas, dtype=float)
        self.kinds = [class_of(actor.role.noun.word) for actor in problem.actors]
        self.pulls: dict[int, _Pull] = {}
        self.stated = {problem.index[name] for link in problem.cast.links for trio in link.triples for name in trio}

    def consult(self, i: int, present: np.ndarray, geometry: np.ndarray) -> None:
        problem, role = self.problem, self.problem.actors[i].role
        is_free = i not in self.stated and role.stance in ("land", "water", "on") and role.group_size == 1
        if not is_free or role.thing.place or role.thing.at or problem.count > _MOST_OBJECTS:
            return
        others = [j for j in map(int, np.flatnonzero(present)) if self.kinds[j] not in (NO_CLASS, self.kinds[i])]
        others.sort(key=lambda j: -geometry[WIDTH, j] * geometry[HEIGHT, j])
        leader = next((j for j in others if problem.parent[j] == problem.parent[i]), None)
        if leader is None or self.kinds[i] == NO_CLASS:
            return
        from scenec.learned.model import load_model

        items = [self._item(j, geometry) for j in others]
        logs = load_model(problem.cast.model).place_map(self._text, items, self.kinds[i])
        costs = np.minimum(logs.max() - logs, _MOST_COST)
        self.pulls[i] = _Pull(i, leader, self._centre(geometry[:, leader]), costs)

    def propose(self, i: int, geometry: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
        """Parameters for object i, drawn from its map: [2, count]."""
        costs = self.pulls[i].costs
        chances = np.exp(-2 * costs.ravel().astype(float))
        cells = np.divmod(rng.choice(costs.size, count, p=chances / chances.sum()), len(costs))[::-1]
        x, y = (cells + rng.random((2, count))) / len(costs) * self.canvas[:, None]
        return np.array(self.problem.params_for(i, x, y + geometry[HEIGHT, i] / 2, 1, geometry))

    def energy(self, family: np.ndarray, posed: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        energy, slots = np.zeros(posed.shape[2]), {int(member): slot for slot, member in enumerate(family)}
        for pull in self.pulls.values():
            if pull.follower in slots or pull.leader in slots:
                follower, leader = (
                    self._centre(posed[:, slots[j]] if j in slots else geometry[:, j, None])
                    for j in (pull.follower, pull.leader)
                )
                energy += _WEIGHT * _looked_up(pull.costs, follower - leader + pull.leader_was[:, None])
        return energy

    @cached_property
    def _text(self) -> Text:
        from scenec.learned.model import load_model

        nouns = dict.fromkeys(f"a {actor.role.noun.word}" for actor in self.problem.actors)
        return load_model(self.problem.cast.model).read(Description.of(" and ".join(nouns)))

    def _centre(self, body: np.ndarray) -> np.ndarray:
        return np.array([body[X] / self.canvas[0], (body[FOOT] - body[HEIGHT] / 2) / self.canvas[1]])

    def _item(self, j: int, geometry: np.ndarray) -> Item:
        size = geometry[[WIDTH, HEIGHT], j] / self.canvas
        return Item.of(self.kinds[j], *(self._centre(geometry[:, j]) - size / 2), *size)


def _looked_up(grid: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Bilinear, at points given in fractions of the canvas."""
    exact = np.clip(points * len(grid) - 0.5, 0, len(grid) - 1.001)
    (column, row), (across, down) = exact.astype(int), exact % 1
    upper = grid[row, column] * (1 - across) + grid[row, column + 1] * across
    lower = grid[row + 1, column] * (1 - across) + grid[row + 1, column + 1] * across
    return np.asarray(upper * (1 - down) + lower * down)
