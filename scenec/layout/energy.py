"""The energy of a layout, term by term. The sampler draws from exp(-energy / temperature).

Occlusion, region and relation are the paper's terms. Each is scored for many candidate moves at once, and only over
what the move changes.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from scenec.base.chance import chance
from scenec.layout.needs import canvas_unit, nearness_of
from scenec.layout.pins import Pins
from scenec.layout.prior import Prior
from scenec.layout.problem import DEPTH, FOOT, HEADING, HEIGHT, MIRROR, ORDER, SCALE, WIDTH, Problem, X
from scenec.layout.ties import Bundle, Ties

_HARD, _SOFT, _TASTE = 30.0, 8.0, 1.6
_BROKEN = 0.08  # added to any shortfall, so that "nearly true" is clearly worse than true
_ROUNDING = 1.5  # pixels of safety, since boxes end up as whole numbers
_EDGE = 0.025  # of the canvas, kept free if possible


@dataclass(frozen=True)
class _Neighbourhood:
    family: np.ndarray
    strangers: np.ndarray  # bool: neither in the family nor beneath it
    involved: np.ndarray
    bundles: list[Bundle]


class Energy:
    def __init__(self, problem: Problem, homes: dict[int, tuple[float, float, float]]) -> None:
        self.problem, self.pins, self.ties = problem, Pins(problem), Ties(problem)
        self.prior = Prior(problem)
        count = problem.count
        self.size = np.sqrt(problem.metres.prod(axis=1)) * problem.nominal
        self.present = np.ones(count, dtype=bool)
        self.solid = np.array([not actor.is_outline for actor in problem.actors], dtype=bool)
        # Weights grow on whatever stays broken, until it gives way.
        self.pair_weight = np.where(self.ties.soft, _SOFT, _HARD)
        self.pair_active = np.ones(len(self.ties.links))
        self.hidden_weight, self.place_weight = np.ones(count), np.ones(count)
        self.pair_size = (self.size[self.ties.ends[0]] + self.size[self.ties.ends[1]]) / 2
        self.has_home = np.array([i in homes for i in range(count)], dtype=float)
        self.homes = np.array([homes.get(i, (0, 0, 0)) for i in range(count)]).reshape(-1, 3).T
        self.tolerance = 0.7 * (1 - problem.least_visible)
        footprints = np.array([actor.figure.footprint for actor in problem.actors]).reshape(-1, 4)
        self.tread = np.maximum(1 - footprints[:, 1], 0.1 * np.minimum(1, problem.metres[:, 0] / problem.metres[:, 1]))
        stands = np.array([a.role.stance in ("land", "water", "on", "under", "at") for a in problem.actors], dtype=bool)
        # A top seen from low down is a thin strip, with less depth than the footprints on it claim.
        self.tread *= np.where(problem.on_ground, 1, 0.6)
        beneath = np.array([a.role.stance in ("under", "at") for a in problem.actors], dtype=bool)
        floors = np.where(problem.on_ground | beneath, -1, problem.parent)
        self.floor = np.where(stands & ~(problem.aloft & problem.on_ground), floors, -2 - np.arange(count))
        # What flies keeps its distance, unless the text ties it to something.
        self.air = (
            0.035 * problem.view.canvas[0] * (problem.aloft & (problem.parent < 0)) / max(1, problem.aloft.sum() / 3)
        )
        self.air[self.ties.ends.ravel()] = 0
        self.crowd = max(1.0, (problem.parent < 0).sum() / 4)
        widths = problem.metres[:, 0] * problem.nominal / problem.view.canvas[0]
        self.centring = np.where(problem.parent < 0, 2 + 12 * widths, 3)
        # Small things come forward, where they can be seen beside large ones.
        nearness = nearness_of(problem.cast)
        nearer = np.array([nearness.get(name, 1.0) for name in problem.index]) ** (problem.parent < 0)
        self.liked_scale = problem.nominal * np.where(problem.fixed, 1, nearer)
        # Traffic and walkers go one way; everything else looks into the picture.
        self.travels = np.array([actor.role.is_on_the_move for actor in problem.actors], dtype=float)
        self.way = -1 if chance(problem.cast.scene.value("seed", 0), "way") > 0.5 else 1
        self._neighbourhoods: dict[int, _Neighbourhood] = {}

    def total(self, mover: int, posed: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        return np.asarray(sum(self.terms(mover, posed, geometry).values()))

    def terms(self, mover: int, posed: np.ndarray, geometry: np.ndarray) -> dict[str, np.ndarray]:
        near = self.neighbourhood(mover)
        return {
            **self.lone_terms(near.family, posed),
            "occlusion": self._occlusion(near, posed, geometry),
            "relation": self._relations(near, posed, geometry) + self._off_middle(mover, posed, geometry),
            **({"prior": self.prior.energy(near.family, posed, geometry)} if self.prior.pulls else {}),
        }

    def lone_terms(self, some: np.ndarray, posed: np.ndarray) -> dict[str, np.ndarray]:
        """The terms that depend on each object alone."""
        return {
            "frame": self._frame(some, posed),
            "region": self._region(some, posed),
            "composition": self._composition(some, posed),
        }

    def neighbourhood(self, mover: int) -> _Neighbourhood:
        if mover not in self._neighbourhoods:
            problem = self.problem
            family = problem.family[mover]
            strangers = np.ones(problem.count, dtype=bool)
            strangers[[*family, *problem.ancestors[mover]]] = False
            self._neighbourhoods[mover] = _Neighbourhood(family, strangers, *self.ties.touching(family))
        return self._neighbourhoods[mover]

    def zone_distance(self, zones: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        maps, cell = self.problem.zone_maps, self.problem.view.cell
        row = np.minimum(np.maximum(y / cell, 0), maps.shape[1] - 1).astype(int)
        column = np.minimum(np.maximum(x / cell, 0), maps.shape[2] - 1).astype(int)
        return np.asarray(maps[zones, row, column])

    def _frame(self, some: np.ndarray, posed: np.ndarray) -> np.ndarray:
        width, height = self.problem.view.canvas
        size, weight = self.size[some, None], self.place_weight[some, None]
        beyond = np.maximum(
            np.abs(posed[X] - width / 2) + (posed[WIDTH] - width) / 2,
            np.maximum(posed[HEIGHT] - posed[FOOT], posed[FOOT] - height),
        )
        beyond = np.where(self.pins.may_leave_canvas[some, None], -1e9, beyond)
        energy = (
            _HARD * weight * _shortfall(-beyond, size) + 4 * np.maximum(beyond + _EDGE * min(width, height), 0) / size
        )
        if self.pins.bound[some].any():
            excess = self.pins.excess(some, posed, margin=0.6)
            energy = energy + _HARD * weight * (excess / size + _BROKEN * (excess > 0))
        return np.asarray(energy.sum(axis=0))

    def _region(self, some: np.ndarray, posed: np.ndarray) -> np.ndarray:
        problem = self.problem
        grounded = problem.on_ground[some]
        if not grounded.any():
            return np.zeros(posed.shape[2])
        some, posed = some[grounded], posed[:, grounded]
        # Probes: the foot point, which must be in the region, then both ends and the back, which should be.
        back = np.where(problem.aloft[some], 0.9, self.tread[some])[:, None]
        x = posed[X] + posed[WIDTH] * np.array([0, -0.4, 0.4, 0])[:, None, None]
        y = posed[FOOT] - 1 - posed[HEIGHT] * back * np.array([0, 0.3, 0.3, 1])[:, None, None]
        outside = self.zone_distance(problem.zone[some, None], x[0], y[0])
        astray = self.zone_distance(problem.liked_zone[some, None], x, y).sum(axis=0)
        size = self.size[some, None]
        energy = _HARD * self.place_weight[some, None] * (outside / size + _BROKEN * (outside > 0)) + 4 * astray / size
        return np.asarray(energy.sum(axis=0))

    def _composition(self, some: np.ndarray, posed: np.ndarray) -> np.ndarray:
        """Near the middle, at the intended size, looking into the picture; or, if it has one, near its old place."""
        problem, (width, height) = self.problem, self.problem.view.canvas
        off_centre = posed[X] / width - 0.5
        growth = np.log(posed[SCALE] / self.liked_scale[some, None])
        small = np.maximum(0, 1 - np.maximum(posed[WIDTH], posed[HEIGHT]) / (21 * canvas_unit((width, height))))
        energy = (self.centring[some, None] * off_centre**2 + 10 * growth**2) / self.crowd + 12 * small / self.crowd
        astray = np.where(self.travels[some, None], posed[HEADING] * self.way < 0, posed[HEADING] * off_centre > 0.03)
        energy += 0.25 * astray + 0.08 * (posed[MIRROR] < 0)
        if problem.aloft[some[0]]:
            middle = (posed[FOOT, 0] - posed[HEIGHT, 0] / 2) / height
            energy[0] += 8 * (middle - (0.22 if problem.needs.standing else 0.38)) ** 2 / self.crowd
        elif problem.fixed[some[0]] and problem.parent[some[0]] < 0:  # a pinned height says how far away it stands
            ground_scale = np.maximum(posed[FOOT, 0] - problem.view.horizon, 1) / problem.view.camera_height
            energy[0] += 7 * np.log(ground_scale / posed[SCALE, 0]) ** 2
        has_home = self.has_home[some, None]
        if has_home.any():
            home = self.homes[:, some, None]
            moved = (np.abs(posed[X] - home[0]) + 2 * np.abs(posed[FOOT] - home[1])) / self.size[some, None]
            energy = np.where(has_home, 3 * moved + 0.5 * (posed[MIRROR] != home[2]), energy)
        return np.asarray(energy.sum(axis=0))

    def _occlusion(self, near: _Neighbourhood, posed: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        """The share of each box that a nearer one hides, and the share of ground that two things both claim."""
        air = self.air[near.family, None]
        half, halves = posed[WIDTH] * 0.53 + air, geometry[WIDTH] * 0.53 + self.air
        left, right, top = posed[X] - half, posed[X] + half, posed[FOOT] - posed[HEIGHT] - 2 * air
        lefts, rights = geometry[X] - halves, geometry[X] + halves
        tops = geometry[FOOT] - geometry[HEIGHT] - 2 * self.air
        reached = (
            (lefts < right.max()) & (rights > left.min()) & (tops < posed[FOOT].max()) & (geometry[FOOT] > top.min())
        )
        others = np.flatnonzero(near.strangers & self.present & self.solid & reached)
        count = posed.shape[2]
        across = np.minimum(right[..., None], rights[others]) - np.maximum(left[..., None], lefts[others])
        down = np.minimum(posed[FOOT][..., None], geometry[FOOT, others]) - np.maximum(top[..., None], tops[others])
        # Few pairs overlap, so the rest of the sums run over those alone.
        member, candidate, column = overlaps = np.nonzero(
            (across > 0) & (down > 0) & self.solid[near.family, None, None]
        )
        if not member.size:
            return np.zeros(count)
        own, other, across = posed[:, member, candidate], geometry[:, others[column]], across[overlaps]
        own_number, other_number = near.family[member], others[column]
        behind = own[ORDER] < other[ORDER]
        hidden = np.where(behind, own_number, other_number)
        share = across * down[overlaps] / np.where(behind, own[WIDTH] * own[HEIGHT], other[WIDTH] * other[HEIGHT])
        energy = self.hidden_weight[hidden] * (5 * share + _HARD * np.maximum(share - self.tolerance[hidden], 0))

        own_tread, other_tread = own[HEIGHT] * self.tread[own_number], other[HEIGHT] * self.tread[other_number]
        shared = np.minimum(own[DEPTH], other[DEPTH]) - np.maximum(own[DEPTH] - own_tread, other[DEPTH] - other_tread)
        shared = (
            np.maximum(shared, 0) / np.minimum(own_tread, other_tread) * across / np.minimum(own[WIDTH], other[WIDTH])
        )
        energy += 14 * shared * (self.floor[own_number] == self.floor[other_number])
        return np.bincount(candidate, energy, minlength=count)

    def _off_middle(self, mover: int, posed: np.ndarray, geometry: np.ndarray) -> np.ndarray | float:
        """The only thing on or under another shows that best from its middle."""
        parent = self.problem.parent[mover]
        if parent < 0 or self.has_home[mover] or len(self.problem.generations[parent][0]) > 1:
            return 0.0
        return np.asarray(3 * np.abs(posed[X, 0] - geometry[X, parent]) / geometry[WIDTH, parent])

    def _relations(self, near: _Neighbourhood, posed: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        energy = np.zeros(posed.shape[2])
        if not near.bundles:
            return energy
        bodies = np.empty((6, len(near.involved), posed.shape[2]))
        bodies[:] = geometry[:6, near.involved, None]
        bodies[:, : posed.shape[1]] = posed[:6]
        for bundle in near.bundles:
            pair, size, active = bundle.pair(bodies), self.pair_size[bundle.numbers], self.pair_active[bundle.numbers]
            margins = np.array(bundle.margins(pair))
            shortfall = _shortfall(margins, size[:, None]) * (margins != 0)  # what has no heading faces every way
            energy += (active * self.pair_weight[bundle.numbers]) @ shortfall.sum(axis=0)
            if not bundle.negated and (tastes := bundle.kind.tastes(pair)):
                weights = active * _TASTE * self.ties.share[bundle.numbers] / size
                energy -= weights @ np.minimum(tastes, 0).sum(axis=0)
        return energy


def _shortfall(margin: np.ndarray, size: np.ndarray) -> np.ndarray:
    return np.asarray((margin < _ROUNDING) * ((_ROUNDING - margin) / size + _BROKEN))
