"""A learned prior on where things go, for those that no stated relation places.

When such a thing is first put down, the model says where it would go among its neighbours. That map proposes places
for it, and then stays tied to the largest neighbour, its leader, as a weak term of the energy.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from scenec.knowledge.learned.words import NO_CLASS, Description, class_of
from scenec.layout.geometry import COLUMN, FOOT, RISE, SPAN
from scenec.layout.problem import Problem

if TYPE_CHECKING:
    from scenec.knowledge.learned.network import Text

_WEIGHT = 0.7
_MOST_COST = 3.5  # nats. With the weight, this is less than any stated relation costs to break.
_MOST_OBJECTS = 8  # the model was fitted on no more
# The model sees a window in which the leader is framed as the subject of a photo usually is.
_LEADER_SHARE, _LEADER_AT, _WINDOW_SHAPE = 0.36, np.array([[0.5], [0.45]]), np.array([[1.155], [0.866]])
_PROPOSAL_SHARPNESS = 2  # proposals follow the map's chances to this power
_OUTSIDE_COST = 0.1  # nats for each cell past the window's edge


class _Pull(NamedTuple):
    follower: int
    leader: int
    costs: np.ndarray  # [row, column] over the leader's window


class Prior:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.kinds = [class_of(actor.role.noun.word) for actor in problem.actors]
        self.pulls: dict[int, _Pull] = {}
        self.stated = {problem.index[name] for link in problem.cast.links for trio in link.triples for name in trio}

    def consult(self, i: int, present: np.ndarray, geometry: np.ndarray) -> None:
        """Ask the model where object i belongs among those present, and keep its map. Placed things are skipped."""
        problem, role = self.problem, self.problem.actors[i].role
        is_free = i not in self.stated and role.stance in ("land", "water", "on") and role.group_size == 1
        if not is_free or role.thing.place or role.thing.at or problem.count > _MOST_OBJECTS:
            return
        neighbours = np.flatnonzero(present & (problem.parent == problem.parent[i]) & ~problem.aloft)
        others = [j for j in map(int, neighbours) if self.kinds[j] not in (NO_CLASS, self.kinds[i])]
        if not others or self.kinds[i] == NO_CLASS:
            return
        from scenec.knowledge.learned.examples import Item
        from scenec.knowledge.learned.model import load_model

        others.sort(key=lambda j: -geometry[SPAN, j] * geometry[RISE, j])
        bodies, leader = geometry[:, others], geometry[:, others[:1]]
        sizes = bodies[[SPAN, RISE]] / _window(leader)
        boxes = np.vstack([_in_window(bodies, leader) - sizes / 2, sizes]).T
        items = [Item.of(self.kinds[j], *box) for j, box in zip(others, boxes, strict=True)]
        logs = load_model(problem.cast.model).place_map(self._text, items, self.kinds[i])
        self.pulls[i] = _Pull(i, others[0], np.minimum(logs.max() - logs, _MOST_COST))

    def propose(self, i: int, geometry: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
        """Return columns and rows for the foot of object i, drawn from its map, as [2, count]."""
        costs, leader = self.pulls[i].costs, geometry[:, [self.pulls[i].leader]]
        chances = np.exp(-_PROPOSAL_SHARPNESS * costs.ravel().astype(float))
        cells = np.divmod(rng.choice(costs.size, count, p=chances / chances.sum()), len(costs))[::-1]
        x, y = _centre(leader) + ((cells + rng.random((2, count))) / len(costs) - _LEADER_AT) * _window(leader)
        return np.array([x, y + geometry[RISE, i] / 2])

    def energy(self, family: np.ndarray, posed: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        """Return the prior's cost of each candidate pose of the family."""
        energy, slots = np.zeros(posed.shape[2]), {int(member): slot for slot, member in enumerate(family)}
        for pull in self.pulls.values():
            if (pull.follower in slots) != (pull.leader in slots):
                pair = (posed[:, slots[j]] if j in slots else geometry[:, [j]] for j in (pull.follower, pull.leader))
                energy += _WEIGHT * _cost_at(pull.costs, _in_window(*pair))
        return energy

    @cached_property
    def _text(self) -> Text:
        from scenec.knowledge.learned.model import load_model

        nouns = dict.fromkeys(f"a {actor.role.noun.word}" for actor in self.problem.actors)
        return load_model(self.problem.cast.model).read(Description.of(" and ".join(nouns)))


def _centre(bodies: np.ndarray) -> np.ndarray:
    return np.array([bodies[COLUMN], bodies[FOOT] - bodies[RISE] / 2])


def _window(leader: np.ndarray) -> np.ndarray:
    """Return the width and height in pixels of the model's window round the leader."""
    return np.asarray(np.sqrt(leader[SPAN] * leader[RISE]) / _LEADER_SHARE * _WINDOW_SHAPE)


def _in_window(bodies: np.ndarray, leader: np.ndarray) -> np.ndarray:
    """Return the bodies' centres as shares of the leader's window."""
    return np.asarray(_LEADER_AT + (_centre(bodies) - _centre(leader)) / _window(leader))


def _cost_at(grid: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Return the bilinear cost at points given as shares of the window. Past its edge the cost rises slowly."""
    wanted = points * len(grid) - 0.5
    exact = np.clip(wanted, 0, len(grid) - 1.001)
    (column, row), (across, down) = exact.astype(int), exact % 1
    upper = grid[row, column] * (1 - across) + grid[row, column + 1] * across
    lower = grid[row + 1, column] * (1 - across) + grid[row + 1, column + 1] * across
    outside = _OUTSIDE_COST * abs(wanted - exact).sum(axis=0)
    return np.asarray(np.minimum(upper * (1 - down) + lower * down + outside, _MOST_COST))
