"""The links between objects as index arrays, grouped so that one call scores every pair of a kind."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from msgspec import Struct

from scenec.knowledge.measures import Body, Pair
from scenec.knowledge.relation_kinds import RelationKind
from scenec.layout.geometry import BODY_ROWS
from scenec.layout.orientations import leg_of
from scenec.layout.problem import Problem
from scenec.select.cast import Link, Role
from scenec.select.figures import Figure
from scenec.stage.raster import rasterise

_AIR_SLACK = 3.0  # what flies is seen against what stands, so to be with it reaches further
_COARSE, _MOST_OF_OPENWORK = 96, 0.62
_LEGGY, _BEHIND_LEGS = 0.36, 0.8  # legs hide so little that a thing must be well behind them
_NEARLY_WHOLE = 85  # percent; a thing that must be this visible cannot be plainly hidden too


class Bundle(Struct, frozen=True):
    """Pairs that share a relation. `ends` indexes the columns of whatever geometry is passed to `Ties.pair`."""

    kind: RelationKind
    negated: bool
    numbers: np.ndarray  # of the pairs, in Ties
    ends: np.ndarray

    def margins(self, pair: Pair) -> tuple[np.ndarray, ...]:
        return (self.kind.denial if self.negated else self.kind.margins)(pair)


class Ties:
    def __init__(self, problem: Problem) -> None:
        self.count, links = problem.count, problem.cast.links
        self.links: list[Link] = [link for link in links for _ in link.triples]
        names = [problem.index[name] for link in links for triple in link.triples for name in triple]
        self.ends = np.array(names, dtype=int).reshape(-1, 3).T
        self._kinds = list(dict.fromkeys((link.kind, link.statement.negated) for link in links))
        repeats = [len(link.triples) for link in links]

        def each(values: Sequence[float]) -> np.ndarray:
            return np.repeat(np.array(values, dtype=float), repeats)

        self._kind_of = each([self._kinds.index((link.kind, link.statement.negated)) for link in links])
        self.slack, self.degree = each([link.slack for link in links]), each([link.degree for link in links])
        self.soft = each([link.statement.soft for link in links]) > 0
        self.hides = each([link.kind.hides and not link.statement.negated for link in links]) > 0
        for number in np.flatnonzero(self.hides):
            hider = problem.actors[self.ends[1, number]].figure
            is_on_legs = any(space.high[1] > _LEGGY * hider.height for space in hider.spaces_for("under"))
            is_on_legs &= leg_of(hider, problem.orientations[self.ends[1, number]][0]) != 0
            self.degree[number] = 1.0 if _is_openwork(hider) else _BEHIND_LEGS if is_on_legs else self.degree[number]
        self.share = self.slack**-3  # a group's tastes count about as one object's
        is_loose = each([link.kind.pairs_off or link.statement.quoted for link in links]) > 0
        self.slack *= np.where(is_loose & (problem.aloft[self.ends[0]] != problem.aloft[self.ends[1]]), _AIR_SLACK, 1)
        excuses = _excuses(problem)
        self.gauged = problem.gauged[self.ends].prod(axis=0) * each([not depth for depth, _ in excuses])
        self.must_show = (each([not sight for _, sight in excuses]) > 0) & ~self.soft
        self.everything = self._bundles(np.arange(len(self.links)), np.arange(problem.count))

    def pair(self, bundle: Bundle, geometry: np.ndarray) -> Pair:
        bodies = geometry[:BODY_ROWS]
        a, b = Body(*bodies.take(bundle.ends[0], axis=1)), Body(*bodies.take(bundle.ends[1], axis=1))
        c = Body(*bodies.take(bundle.ends[2], axis=1)) if bundle.kind.takes_two else b
        numbers = bundle.numbers[:, None]
        return Pair(a, b, c, self.slack[numbers], self.gauged[numbers], self.degree[numbers])

    def touching(self, family: np.ndarray) -> tuple[np.ndarray, list[Bundle]]:
        """The objects tied to a family (the family first), and the bundles that index them."""
        pairs, starts = self._pairs_by_end
        numbers = np.sort(np.concatenate([pairs[starts[i] : starts[i + 1]] for i in family]))
        return self.among(family, numbers[np.diff(numbers, prepend=-1) > 0])

    @cached_property
    def _pairs_by_end(self) -> tuple[np.ndarray, np.ndarray]:
        """The numbers of the pairs, object by object, and where each object's begin."""
        ends = self.ends.T.ravel()
        order = np.argsort(ends, kind="stable")
        return order // len(self.ends), np.searchsorted(ends[order], np.arange(self.count + 1))

    def among(self, family: np.ndarray, numbers: np.ndarray) -> tuple[np.ndarray, list[Bundle]]:
        """As `touching`, for these pairs alone."""
        tied = np.zeros(self.count, dtype=bool)
        tied[self.ends[:, numbers]] = True
        tied[family] = False
        involved = np.concatenate([family, np.flatnonzero(tied)])
        slots = np.zeros(self.count, dtype=int)
        slots[involved] = np.arange(len(involved))
        return involved, self._bundles(numbers, slots)

    def _bundles(self, numbers: np.ndarray, slots: np.ndarray) -> list[Bundle]:
        chosen = ((kind, numbers[self._kind_of[numbers] == k]) for k, kind in enumerate(self._kinds))
        return [Bundle(*kind, some, slots[self.ends[:, some]]) for kind, some in chosen if some.size]


def _excuses(problem: Problem) -> list[tuple[bool, bool]]:
    """For each link, whether the source itself sets the two at different depths, and whether it hides the relation.

    "Behind and to the left" is neither level nor overlapping, and a pinned thing is where its pin says.
    """
    kinds = defaultdict(set)
    for link in (link for link in problem.cast.links if not link.statement.negated):
        kinds[frozenset(ref.id for ref in link.statement.refs)].add(link.kind)
    excuses = []
    for link in problem.cast.links:
        a, b = (problem.actors[problem.index[name]].role for name in link.triples[0][:2])
        others = kinds[frozenset(ref.id for ref in link.statement.refs)] - {link.kind}
        is_pinned = any(role.thing.is_pinned for role in (a, b))
        is_set_apart = _regions(a) != _regions(b) and bool(_regions(a) and _regions(b)) and not link.kind.lifts
        is_set_apart |= {a.medium, b.medium} == {"land", "water"} and not link.kind.lifts
        is_whole = link.kind.hides and (a.thing.visible or 0) >= _NEARLY_WHOLE
        has_rival = any(
            other.hides or other.lifts or (link.kind.hides and other.alongside and not other.close) for other in others
        )
        has_rival |= link.kind.lifts and any(other.orders_sideways for other in others)
        in_depth = is_set_apart or any(other.hides for other in others)
        excuses.append(
            (
                in_depth and not link.kind.hides,
                link.statement.negated or is_pinned or is_whole or has_rival or (is_set_apart and link.kind.hides),
            )
        )
    return excuses


def _is_openwork(figure: Figure) -> bool:
    """Whether one sees through it as through a fence. What is seen through a chair would seem to be under it."""
    if figure.solid is None or figure.offers("under") or figure.depth > 0.25 * figure.width:
        return False
    x, y, z = figure.solid.mesh.points.T
    columns, rows = ((values - values.min()) / np.ptp(values) * _COARSE for values in (x, y))
    covered = rasterise(columns, rows, z, figure.solid.mesh.triangles, (_COARSE, _COARSE)).triangles >= 0
    return bool(covered.mean() < _MOST_OF_OPENWORK)


def _regions(role: Role) -> set[str]:
    return {zone.region for zone in role.zones if zone.where == "within" and zone.region != "ground"}
