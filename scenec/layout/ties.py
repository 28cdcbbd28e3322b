"""The links between objects as index arrays, grouped so that one call scores every pair of a kind."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from scenec.knowledge.relations import Body, Pair, RelationKind
from scenec.layout.problem import Problem
from scenec.select.cast import Link


@dataclass(frozen=True)
class Bundle:
    """Pairs that share a relation. `ends` indexes the columns of whatever geometry is passed to `pair`."""

    kind: RelationKind
    negated: bool
    numbers: np.ndarray  # of the pairs, in Ties
    ends: np.ndarray
    slack: np.ndarray

    def pair(self, geometry: np.ndarray) -> Pair:
        a, b = Body(*geometry[:6, self.ends[0]]), Body(*geometry[:6, self.ends[1]])
        return Pair(a, b, Body(*geometry[:6, self.ends[2]]) if self.kind.name == "between" else b, self.slack)

    def margins(self, pair: Pair) -> tuple[np.ndarray, ...]:
        return (self.kind.denial if self.negated else self.kind.margins)(pair)


class Ties:
    def __init__(self, problem: Problem) -> None:
        self.links: list[Link] = [link for link in problem.cast.links for _ in link.triples]
        names = [problem.index[name] for link in problem.cast.links for triple in link.triples for name in triple]
        self.ends = np.array(names, dtype=int).reshape(-1, 3).T
        self.slack = np.array([link.slack for link in self.links])
        self.soft = np.array([link.statement.soft for link in self.links], dtype=bool)
        self.share = np.array([link.slack**-3 for link in self.links])  # a group's tastes count about as one object's
        self._kinds = list(dict.fromkeys((link.kind, link.statement.negated) for link in problem.cast.links))
        numbers = {(kind.name, negated): number for number, (kind, negated) in enumerate(self._kinds)}
        self._kind_of = np.array([numbers[link.kind.name, link.statement.negated] for link in self.links], dtype=int)
        # What flies is seen against what stands, so "near" must reach further.
        self.slack *= np.where(problem.aloft[self.ends[0]] != problem.aloft[self.ends[1]], _air_slack(self.links), 1)
        self.count = problem.count
        self.everything = self._bundles(np.arange(len(self.links)), np.arange(problem.count))

    def touching(self, family: np.ndarray) -> tuple[np.ndarray, list[Bundle]]:
        """The objects tied to a family (the family first), and the bundles that index them."""
        inside = np.zeros(self.count, dtype=bool)
        inside[family] = True
        numbers = np.flatnonzero(inside[self.ends].any(axis=0))
        tied = np.zeros(self.count, dtype=bool)
        tied[self.ends[:, numbers]] = True
        involved = np.concatenate([family, np.flatnonzero(tied & ~inside)])
        slots = np.zeros(self.count, dtype=int)
        slots[involved] = np.arange(len(involved))
        return involved, self._bundles(numbers, slots)

    def _bundles(self, numbers: np.ndarray, slots: np.ndarray) -> list[Bundle]:
        chosen = ((kind, numbers[self._kind_of[numbers] == k]) for k, kind in enumerate(self._kinds))
        return [
            Bundle(*kind, some, slots[self.ends[:, some]], self.slack[some, None]) for kind, some in chosen if some.size
        ]


def _air_slack(links: list[Link]) -> np.ndarray:
    return np.array([3.0 if link.kind.name in ("verb", "holding", "has") else 1.0 for link in links])
