"""The energy of things in each other's way: hidden in the picture, or claiming the same space on the stage."""

from __future__ import annotations

import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.knowledge.arrangements import arrangement_of
from scenec.layout.geometry import COLUMN, DEPTH, FOOT, HEIGHT, RISE, SPAN, WIDTH, X, Y, Z
from scenec.layout.problem import Problem
from scenec.layout.scars import wants_cover
from scenec.layout.ties import Ties
from scenec.select.cast import Actor, Role
from scenec.select.setting_off import is_a_still_life

_DEFAULT_VISIBLE, _VISIBLE_ON_A_SUPPORT, _VISIBLE_BEHIND, _VISIBLE_IN_A_BUNCH = 0.6, 0.52, 0.505, 0.3
_VISIBLE_THROUGH_BARS = 0.35
_VISIBLE_IN_A_HEAP = 0.04  # the edge of a plate in a stack
_WHOLLY_VISIBLE = 0.995
_CROWD, _OVERLAP_PLAY = 16, 0.15
_MERGING, _OVERLAPPING = 3.0, 60.0
_HIDDEN, _TOO_HIDDEN, _COLLIDING = 5.0, 30.0, 16.0
_BOX_TOLERANCE = 0.7  # of the share that may be hidden, since boxes are no exact guide
_HALF_SPAN = 0.53  # a little air is left on either side
_AIR = 0.035  # of the canvas's width, around what flies
_VISIBLE_WITH_A_SCAR = 0.3  # of a cut-out whose hidden part must be covered


class Crowding:
    def __init__(self, problem: Problem, ties: Ties) -> None:
        count, (rear, front) = problem.count, ties.ends[:2, ties.hides]
        self.present = np.ones(count, dtype=bool)
        self.opaque = np.array([not actor.is_outline for actor in problem.actors], dtype=bool)
        self.least_visible = np.array([_least_visible(actor) for actor in problem.actors])
        is_plain = isinstance(problem.view.option.backdrop.asset, PlainAsset)
        self.least_visible[[_is_counted(actor.role, is_plain) for actor in problem.actors]] = _WHOLLY_VISIBLE
        if most := max((actor.role.thing.overlap or 0.0 for actor in problem.actors), default=0.0):
            is_free = [actor.role.thing.visible is None for actor in problem.actors]
            self.least_visible[is_free] = np.minimum(self.least_visible[is_free], 1 - most / 100 - _OVERLAP_PLAY)
        for i in rear[ties.degree[ties.hides] == 1]:
            if problem.actors[i].role.thing.visible is None:
                self.least_visible[i] = _VISIBLE_THROUGH_BARS
        is_scarred = np.array([wants_cover(actor) for actor in problem.actors], dtype=bool)
        self.least_visible[is_scarred] = np.minimum(self.least_visible[is_scarred], _VISIBLE_WITH_A_SCAR)
        self.weight, self.tolerance = np.ones(count), _BOX_TOLERANCE * (1 - self.least_visible)
        # Two of one kind that overlap look like one, and cannot be counted. In a crowd that cannot be helped.
        self.kind = np.unique([actor.role.noun.word for actor in problem.actors], return_inverse=True)[1]
        is_a_bare_pair = count == 2 and not problem.cast.links and (problem.parent < 0).all()
        self.kind *= not (is_a_bare_pair or is_a_still_life(problem.cast.scene))  # there all are kept as clear
        self.merging = _MERGING * (count <= _CROWD)
        self.collision_weight = np.where(problem.rig.is_solid, 2.0, 1.0)
        self.overlap = np.array([(actor.role.thing.overlap or 0.0) / 100 for actor in problem.actors])
        self.wanted = _wanted_overlaps(problem, self.overlap * ~is_scarred) if self.overlap.any() else None
        self.overlap[is_scarred] = 1 - _VISIBLE_WITH_A_SCAR  # `Scars` brings these to their cover
        self.meant_to_hide = np.zeros((count, count), dtype=bool)  # [hidden, hider]
        self.meant_to_hide[rear, front] = True
        # What flies keeps its distance, unless the text ties it to something.
        is_flying = problem.aloft & (problem.parent < 0)
        self.air = _AIR * problem.view.canvas[0] * is_flying / max(1, problem.aloft.sum() / 3)
        self.air *= not self.overlap.any()
        self.air[ties.ends.ravel()] = 0

    def energy(self, family: np.ndarray, strangers: np.ndarray, posed: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        """For each candidate: the share of each box that a nearer one hides, and the share of space that two claim."""
        (left, right, top), (lefts, rights, tops) = _edges(posed, self.air[family, None]), _edges(geometry, self.air)
        reached = (
            (lefts < right.max()) & (rights > left.min()) & (tops < posed[FOOT].max()) & (geometry[FOOT] > top.min())
        )
        others = np.flatnonzero(strangers & self.present & self.opaque & reached)
        meets = (left[..., None] < rights[others]) & (right[..., None] > lefts[others])
        meets &= (top[..., None] < geometry[FOOT, others]) & (posed[FOOT][..., None] > tops[others])
        meets[~self.opaque[family]] = False
        # Few pairs overlap, so the rest of the sums run over those alone.
        member, candidate, column = np.unravel_index(np.flatnonzero(meets), meets.shape)
        if not member.size:
            return np.zeros(posed.shape[2])
        mine, theirs = (member, candidate), others[column]
        own, other = posed[: RISE + 1, member, candidate], geometry[: RISE + 1].take(theirs, axis=1)
        across = np.minimum(right[mine], rights[theirs]) - np.maximum(left[mine], lefts[theirs])
        area = across * (np.minimum(own[FOOT], other[FOOT]) - np.maximum(top[mine], tops[theirs]))
        numbers, behind = (family[member], theirs), own[Z] > other[Z]
        hidden, hider = np.where(behind, numbers, numbers[::-1])
        share = area / np.where(behind, own[SPAN] * own[RISE], other[SPAN] * other[RISE])
        hiding = _HIDDEN * (
            1 + self.merging * (self.kind[hidden] == self.kind[hider])
        ) * share + _TOO_HIDDEN * np.maximum(share - self.tolerance[hidden], 0)
        if self.wanted is not None:
            wanted, smaller = self.wanted[hidden, hider], np.minimum(own[SPAN] * own[RISE], other[SPAN] * other[RISE])
            hiding = np.where(wanted > 0, _OVERLAPPING * (np.abs(area / smaller - wanted) - wanted), hiding)
        # How far one thing is behind another is that relation's business, until it proves too far.
        energy = (self.weight[hidden] - self.meant_to_hide[hidden, hider]) * hiding
        collision = shared_space(own, other) * (self.overlap[hidden] + self.overlap[hider] == 0)
        energy += _COLLIDING * self.collision_weight[hidden] * self.collision_weight[hider] * collision
        return np.bincount(candidate, energy, minlength=posed.shape[2])


def _wanted_overlaps(problem: Problem, overlap: np.ndarray) -> np.ndarray:
    """Return the share of the smaller box that each pair should have in common.

    A thing has one partner, the free thing before it. If any would do, all would gather in one heap.
    """
    wanted, free = np.zeros((problem.count, problem.count)), np.flatnonzero(problem.parent < 0)
    wanted[free, np.roll(free, 1)] = overlap[free]
    return np.asarray(np.maximum(wanted, wanted.T))


def shared_space(own: np.ndarray, other: np.ndarray) -> np.ndarray:
    """How far two bodies run into each other, from 0 to 1: the least of their overlaps along the three axes."""
    shares = [
        ((own[side] + other[side]) / 2 - np.abs(own[axis] - other[axis])) / np.minimum(own[side], other[side])
        for axis, side in ((X, WIDTH), (Z, DEPTH))
    ]
    upright = np.minimum(own[Y] + own[HEIGHT], other[Y] + other[HEIGHT]) - np.maximum(own[Y], other[Y])
    return np.asarray(np.clip(np.minimum(np.minimum(*shares), upright / np.minimum(own[HEIGHT], other[HEIGHT])), 0, 1))


def _edges(geometry: np.ndarray, air: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    half = geometry[SPAN] * _HALF_SPAN + air
    return geometry[COLUMN] - half, geometry[COLUMN] + half, geometry[FOOT] - geometry[RISE] - 2 * air


def _is_counted(role: Role, is_plain: bool) -> bool:
    """Whether it is in a grid, or in a row on a plain background, where nothing may overlap."""
    kind = None if role.support or role.is_behind or role.thing.visible is not None else arrangement_of(role.thing)
    return kind is not None and kind.is_even and (is_plain or kind.has_rows)


def _least_visible(actor: Actor) -> float:
    role = actor.role
    if role.thing.visible is not None:
        return role.thing.visible / 100
    if role.stance in ("held", "worn") and actor.figure.asset is None:
        return 0.0
    if role.is_in_a_heap:
        return _VISIBLE_IN_A_HEAP * (role.group_size <= _CROWD)
    if not role.support and (kind := arrangement_of(role.thing)) and (kind.is_round or not kind.is_fixed):
        return _VISIBLE_IN_A_BUNCH
    if role.stance in ("on", "in") and role.group_size > _CROWD:
        return _VISIBLE_IN_A_BUNCH * _CROWD / role.group_size
    if role.stance in ("held", "in", "at", "riding") and role.group_size > 1:
        return _VISIBLE_IN_A_BUNCH
    if role.is_behind:
        return _VISIBLE_BEHIND
    return _VISIBLE_ON_A_SUPPORT if role.stance in ("on", "in") else _DEFAULT_VISIBLE
