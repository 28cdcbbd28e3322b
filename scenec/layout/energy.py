"""The energy of a layout, term by term. The sampler draws from exp(-energy / temperature).

Occlusion, region and relation are the paper's terms. Each is scored for many candidate moves at once, and only over
what the move changes. Lengths are counted in sizes of the things that they concern.
"""

from __future__ import annotations

import numpy as np
from msgspec import Struct

from scenec.base.chance import chance
from scenec.layout.crowding import Crowding
from scenec.layout.geometry import (
    BODY_ROWS,
    COLUMN,
    DEPTH,
    FOOT,
    GAIN,
    HEADING,
    MIRROR,
    RISE,
    SPAN,
    TURN_COST,
    ZOOM,
    X,
    Y,
    Z,
)
from scenec.layout.perspective import LEVEL
from scenec.layout.pins import Pins
from scenec.layout.prior import Prior
from scenec.layout.problem import Problem
from scenec.layout.room import crowding_of_wall, depth_in_furniture
from scenec.layout.scars import Scars
from scenec.layout.scatter import Scatter
from scenec.layout.ties import Bundle, Ties

CROWD = 80  # objects; more are spread well by their first placing, and all that sweeps add is time
_PLACE_IN_A_CROWD = 20.0  # or its members would step off their ground to get clear of each other

Home = tuple[float, float, float]  # the column and row of a thing's old foot, and its old mirror

_HARD, _SHOWN, _SOFT, _TASTE = 30.0, 14.0, 8.0, 1.6  # the weights of a relation's margins
_BROKEN = 0.08  # added to any shortfall, so that "nearly true" is clearly worse than true
_ROUNDING = 1.5  # pixels of safety, since boxes end up as whole numbers
_EDGE = 0.04  # of the canvas, kept free if possible
_NEAR_EDGE, _ASTRAY, _WRONG_SIZE, _UNREAL_SIZE, _SPECK, _OFF_MIDDLE = 12.0, 4.0, 10.0, 25.0, 12.0, 3.0
_OFF_CENTRE, _CENTRING_OF_A_CLOSE_UP = 8.0, 14.0
_KEEPING_ASIDE, _MOST_ASIDE, _WIDTH_USED = 40.0, 0.22, 0.88
_SPECK_SIDE = 21  # pixels
_MANY_PAIRS, _TIGHTEST_PAIRS = 64, 8  # of one relation, that one move bears on
_LOOKING_AWAY, _OUT_OF_THE_SKY = 0.25, 12.0
WALL_GAP = 0.04  # of the wall's distance: how far from it a thing may be and still stand against it
_PROBES_ASIDE = np.array([0, -0.4, 0.4, 0])[:, None, None]  # the foot, both ends, and the back
_PROBES_BACK = np.array([0, 0.4, 0.4, 1])[:, None, None]


class _Neighbourhood(Struct, frozen=True):
    family: np.ndarray
    strangers: np.ndarray  # bool: neither in the family nor beneath it
    involved: np.ndarray
    bundles: list[Bundle]


class Energy:
    def __init__(self, problem: Problem, homes: dict[int, Home]) -> None:
        self.problem, self.pins, self.ties = problem, Pins(problem), Ties(problem)
        self.prior, self.crowding = Prior(problem), Crowding(problem, self.ties)
        count, figures = problem.count, [actor.figure for actor in problem.actors]
        widths = np.array([max(f.width, f.depth) for f in figures]) * problem.zoom
        self.size = np.sqrt(widths * np.array([f.height for f in figures]) * problem.zoom)
        # Weights grow on whatever stays broken, until it gives way.
        self.pair_weight = np.where(self.ties.soft, _SOFT, _HARD)
        self.show_weight = np.where(self.ties.must_show, _SHOWN, _TASTE * self.ties.share)
        self.place_weight = np.full(count, _PLACE_IN_A_CROWD if count > CROWD else 1.0)
        self.pair_active = np.ones(len(self.ties.links))
        self.pair_size = np.sqrt(self.size[self.ties.ends[0]] * self.size[self.ties.ends[1]])
        self.has_home = np.array([i in homes for i in range(count)], dtype=float)
        self.homes = np.array([homes.get(i, (0, 0, 0)) for i in range(count)]).reshape(-1, 3).T
        self.crowd = max(1.0, (problem.parent < 0).sum() / 4)
        self.centring = np.where(problem.parent < 0, 2 + 12 * widths / problem.view.canvas[0], 3)
        if problem.concessions.cropped:
            self.centring = np.where(problem.is_cropped, 0.0, _CENTRING_OF_A_CLOSE_UP)
        self.aside = _aside_in_depth(problem, widths / problem.view.canvas[0])
        self.centring = np.where(self.aside != 0, _KEEPING_ASIDE, self.centring)
        # Traffic and walkers go one way; everything else looks into the picture.
        self.travels = np.array([actor.role.is_on_the_move for actor in problem.actors], dtype=float)
        self.way = -1 if chance(problem.cast.scene.value("seed", 0), "way") > 0.5 else 1
        self.backs_on_wall = np.array([actor.role.backs_on_wall for actor in problem.actors], dtype=bool)
        self.meets_wall = self.backs_on_wall | (problem.rig.is_solid & problem.on_ground & ~problem.aloft)
        self.meets_wall[list(problem.spots)] = False
        self.hangs_freely = np.array(
            [a.role.stance == "wall" and not (a.role.thing.at or a.role.by_furniture) for a in problem.actors],
            dtype=bool,
        ) & bool(problem.view.furniture)
        lifted = set(problem.spots) | {
            problem.index[a] for link in problem.cast.links if link.kind.lifts for a, _, _ in link.triples
        }
        self.soars = problem.aloft & (problem.parent < 0) & ~np.isin(np.arange(count), list(lifted))
        # A background hides nothing, so a cloud that touched its barn would be in front of it.
        self.strictness = np.array([_OUT_OF_THE_SKY if a.role.is_in_the_heavens else 1.0 for a in problem.actors])
        self.scatter, self.scars = Scatter(problem), Scars(problem)
        self._likes_edge = self.scatter.is_strewn | (self.scatter.cut > 0)
        self.soars &= ~self.scatter.is_strewn
        self.centring = self.centring * ~self.scatter.is_strewn * (self.scatter.cut == 0)
        self._framing_weight = _OFF_CENTRE * (not homes and not problem.cast.scene.value("seed", 0))
        self._neighbourhoods: dict[int, _Neighbourhood] = {}

    def total(self, mover: int, posed: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        return np.asarray(sum(self.terms(mover, posed, geometry).values()))

    def terms(self, mover: int, posed: np.ndarray, geometry: np.ndarray) -> dict[str, np.ndarray]:
        near = self.neighbourhood(mover)
        relation = self._off_middle(mover, posed, geometry)
        if near.bundles:
            involved, bundles = self._deciding(near, geometry)
            bodies = np.empty((BODY_ROWS, len(involved), posed.shape[2]))
            bodies[:] = geometry[:BODY_ROWS, involved, None]
            bodies[:, : posed.shape[1]] = posed[:BODY_ROWS]
            relation += self.relations(bundles, bodies)
        return {
            **self.lone_terms(near.family, posed),
            "occlusion": self.crowding.energy(near.family, near.strangers, posed, geometry),
            "relation": relation,
            **({"prior": self.prior.energy(near.family, posed, geometry)} if self.prior.pulls else {}),
            **({"scar": self.scars.energy(mover, posed, geometry)} if self.scars else {}),
        }

    def terms_of_all(self, geometry: np.ndarray) -> dict[str, np.ndarray]:
        """The same terms for a whole layout. What two things share is counted once."""
        problem, everything = self.problem, geometry[..., None]
        shared = {"occlusion": np.zeros(1), "relation": self.relations(self.ties.everything, everything)}
        for root in np.flatnonzero(problem.parent < 0).tolist():
            near = self.neighbourhood(root)
            posed = everything[:, near.family]
            shared["occlusion"] += self.crowding.energy(near.family, near.strangers, posed, geometry) / 2
            if self.prior.pulls:
                shared["prior"] = shared.get("prior", 0) + self.prior.energy(near.family, posed, geometry) / 2
            if self.scars:
                shared["scar"] = shared.get("scar", 0) + self.scars.energy(root, posed, geometry)
        return self.lone_terms(np.arange(problem.count), everything) | shared

    def _deciding(self, near: _Neighbourhood, geometry: np.ndarray) -> tuple[np.ndarray, list[Bundle]]:
        """As `Ties.touching`. Of the ties to a crowd, only those nearest to breaking are kept: they bound the rest."""
        if all(len(bundle.numbers) <= _MANY_PAIRS for bundle in near.bundles):
            return near.involved, near.bundles
        bodies, kept = geometry[:BODY_ROWS, near.involved, None], []
        for bundle in near.bundles:
            numbers = bundle.numbers
            if len(numbers) > _MANY_PAIRS and (margins := bundle.margins(self.ties.pair(bundle, bodies))):
                least = np.where(self.pair_active[numbers] > 0, np.min(margins, axis=(0, 2)), np.inf)
                numbers = numbers[np.argsort(least, kind="stable")[:_TIGHTEST_PAIRS]]
            kept.append(numbers)
        return self.ties.among(near.family, np.concatenate(kept))

    def lone_terms(self, some: np.ndarray, posed: np.ndarray) -> dict[str, np.ndarray]:
        """The terms that depend on each object alone."""
        return {
            "frame": self._frame(some, posed),
            "region": self._region(some, posed),
            "composition": self._composition(some, posed),
        }

    def framing(self, everything: np.ndarray) -> np.ndarray:
        """How far the scene as a whole is from the middle of the picture."""
        if not self._framing_weight or self.problem.is_cropped.all():
            return np.zeros(everything.shape[2])
        whole = everything[:, ~self.problem.is_cropped]
        left, right = (whole[COLUMN] + side * whole[SPAN] / 2 for side in (-1, 1))
        middle = (left.min(axis=0) + right.max(axis=0)) / 2
        return np.asarray(self._framing_weight * np.abs(middle / self.problem.view.canvas[0] - 0.5))

    def relations(self, bundles: list[Bundle], bodies: np.ndarray) -> np.ndarray:
        energy = np.zeros(bodies.shape[2])
        for bundle in bundles:
            pair, numbers = self.ties.pair(bundle, bodies), bundle.numbers
            size, active = self.pair_size[numbers], self.pair_active[numbers]
            if margins := bundle.margins(pair):
                energy += (active * self.pair_weight[numbers]) @ _shortfalls(margins, size)
            if bundle.negated:
                continue
            if shows := bundle.kind.shows(pair):
                energy += (active * self.show_weight[numbers]) @ _shortfalls(shows, size)
            if self.problem.count <= CROWD and (tastes := bundle.kind.tastes(pair)):
                energy -= (active * _TASTE * self.ties.share[numbers] / size) @ np.minimum(tastes, 0).sum(axis=0)
        return energy

    def neighbourhood(self, mover: int) -> _Neighbourhood:
        if mover not in self._neighbourhoods:
            rig = self.problem.rig
            strangers = np.ones(rig.count, dtype=bool)
            strangers[[*rig.family[mover], *rig.ancestors[mover]]] = False
            touching = self.ties.touching(rig.family[mover])
            self._neighbourhoods[mover] = _Neighbourhood(rig.family[mover], strangers, *touching)
        return self._neighbourhoods[mover]

    def zone_distance(self, zones: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        maps, cell = self.problem.zone_maps, self.problem.view.cell
        row = np.minimum(np.maximum(y / cell, 0), maps.shape[1] - 1).astype(int)
        column = np.minimum(np.maximum(x / cell, 0), maps.shape[2] - 1).astype(int)
        return np.asarray(maps[zones, row, column])

    def past_wall(self, some: np.ndarray, posed: np.ndarray) -> np.ndarray:
        """Metres by which each is in the wall or the furniture, or too far from a wall that it should touch."""
        if self.problem.view.wall_distance is None:
            return np.zeros(posed.shape[1:])
        wall = self.problem.view.wall_distance_at(posed[COLUMN])
        gap = wall - posed[Z] - posed[DEPTH] / 2
        through = np.maximum(-gap, self.problem.rig.is_solid[some, None] * depth_in_furniture(self.problem.view, posed))
        return np.asarray(
            self.meets_wall[some, None] * np.maximum(through, self.backs_on_wall[some, None] * (gap - WALL_GAP * wall))
        )

    def _frame(self, some: np.ndarray, posed: np.ndarray) -> np.ndarray:
        width, height = self.problem.view.canvas
        size, weight = self.size[some, None], _HARD * self.place_weight[some, None]
        beyond = self.problem.beyond_frame(some, posed)
        energy = weight * ~self.pins.may_leave_canvas[some, None] * _shortfall(-beyond, size)
        energy += _NEAR_EDGE * np.maximum(beyond + _EDGE * min(width, height), 0) / size * ~self._likes_edge[some, None]
        if self.pins.bound[some].any():
            excess = self.pins.excess(some, posed, margin=0.6)
            energy += weight * (excess / size + _BROKEN * (excess > 0))
        return np.asarray(energy.sum(axis=0))

    def _region(self, some: np.ndarray, posed: np.ndarray) -> np.ndarray:
        """The foot must be in its region, and both ends and the back should be."""
        problem = self.problem
        grounded = problem.on_ground[some]
        if not grounded.any():
            return np.zeros(posed.shape[2])
        if not grounded.all():
            some, posed = some[grounded], posed[:, grounded]
        aloft, size, weight = problem.aloft[some, None], self.size[some, None], _HARD * self.place_weight[some, None]
        back = problem.camera.project(0, posed[Y], posed[Z] + posed[DEPTH] / 2)[1]
        x = posed[COLUMN] + posed[SPAN] * _PROBES_ASIDE
        y = posed[FOOT] - 1 - np.where(aloft, 0.9 * posed[RISE], posed[FOOT] - back) * _PROBES_BACK
        outside = self.zone_distance(problem.zone[some, None], x[0], y[0])
        astray = self.zone_distance(problem.liked_zone[some, None], x, y).sum(axis=0) * self.strictness[some, None]
        if problem.is_cropped[some].any():  # no one sees what it stands on below the frame
            is_seen = ~problem.is_cropped[some, None] | (posed[FOOT] <= problem.view.canvas[1])
            outside, astray = outside * is_seen, astray * is_seen
        if aloft.any() and not self.scatter.is_flat:  # nothing flies under the ground
            astray += aloft * np.maximum(-posed[Y], 0) * posed[ZOOM] * _HARD / _ASTRAY
        if self.meets_wall[some].any():
            outside = outside + np.maximum(self.past_wall(some, posed), 0) * posed[ZOOM]
        if self.hangs_freely[some].any():
            outside = outside + self.hangs_freely[some, None] * crowding_of_wall(problem.view, posed)
        return np.asarray((weight * (outside / size + _BROKEN * (outside > 0)) + _ASTRAY * astray / size).sum(axis=0))

    def _composition(self, some: np.ndarray, posed: np.ndarray) -> np.ndarray:
        """Near the middle, at the intended size, looking into the picture; or, if it has one, near its old place."""
        problem, (width, height) = self.problem, self.problem.view.canvas
        off_centre = posed[COLUMN] / width - 0.5
        growth = np.log(posed[ZOOM] / problem.zoom[some, None])
        small = np.maximum(0, 1 - np.maximum(posed[SPAN], posed[RISE]) / _SPECK_SIDE)
        energy = (
            self.centring[some, None] * (off_centre - self.aside[some, None]) ** 2
            + _WRONG_SIZE * growth**2
            + _SPECK * small
        ) / self.crowd
        astray = np.where(self.travels[some, None], posed[HEADING] * self.way < 0, posed[HEADING] * off_centre > 0.03)
        energy += _LOOKING_AWAY * astray + posed[TURN_COST]
        if self.soars[some].any():
            middle = (posed[FOOT] - posed[RISE] / 2) / height
            energy += (
                self.soars[some, None] * 8 * (middle - (0.22 if problem.needs.standing else 0.38)) ** 2 / self.crowd
            )
        if self.scatter:
            energy += self.scatter.energy(some, posed)
        has_home = self.has_home[some, None]
        if has_home.any():
            home = self.homes[:, some, None]
            moved = (np.abs(posed[COLUMN] - home[0]) + 2 * np.abs(posed[FOOT] - home[1])) / self.size[some, None]
            energy = np.where(has_home, 3 * moved + 0.5 * (posed[MIRROR] != home[2]) + posed[TURN_COST], energy)
        if problem.rig.pinned_rise[some].any():  # a pinned height says how far away it stands
            energy += _UNREAL_SIZE * np.abs(np.log(posed[GAIN]))
        return np.asarray(energy.sum(axis=0))

    def _off_middle(self, mover: int, posed: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        """The only thing on or under another shows that best from its middle."""
        parent = self.problem.parent[mover]
        if parent < 0 or self.has_home[mover] or len(self.problem.rig.generations[parent][0]) > 1:
            return np.zeros(posed.shape[2])
        aside = np.abs(posed[X, 0] - geometry[X, parent]) * geometry[ZOOM, parent]
        return np.asarray(_OFF_MIDDLE * aside / geometry[SPAN, parent])


def _aside_in_depth(problem: Problem, widths: np.ndarray) -> np.ndarray:
    """Shares of the canvas's width from its middle. A near thing straight before a far one would seem to bear it."""
    if problem.count != 2 or problem.cast.links or problem.needs.nearest <= LEVEL or problem.aloft.any():
        return np.zeros(problem.count)
    sides = np.where(problem.zoom == problem.zoom.max(), -1, 1)
    return np.asarray(sides * np.clip((_WIDTH_USED - widths) / 2, 0, _MOST_ASIDE))


def _shortfalls(margins: tuple[np.ndarray, ...], size: np.ndarray) -> np.ndarray:
    """Summed for each pair. A margin of exactly 0 does not apply: what has no heading faces every way."""
    stacked = np.array(margins)
    return np.asarray((_shortfall(stacked, size[:, None]) * (stacked != 0)).sum(axis=0))


def _shortfall(margin: np.ndarray, size: np.ndarray) -> np.ndarray:
    return np.asarray((margin < _ROUNDING) * ((_ROUNDING - margin) / size + _BROKEN))
