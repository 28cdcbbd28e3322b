"""Takes a solved tableau's bodies out of things and each other.

Hands land on what they hold, and limbs find a way round. Where that is not enough, the two are moved apart or the
person leans away, and the row is solved again. Such a change is kept only if the whole is better for it.
"""

from __future__ import annotations

import copy
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from scenec.knowledge.actions import Action, Role
from scenec.knowledge.actions.anchors import split, stem
from scenec.stage.acting.anatomy import SIDES
from scenec.stage.acting.flesh import ARMS, flesh_of
from scenec.stage.acting.grasp import Hold, close_fingers, hold_of, reach_for
from scenec.stage.acting.limbs import WAYS, clashing, clear_arm, clear_leg
from scenec.stage.acting.obstacles import balls_of, excess_in, excess_in_oneself, is_a_cabin, others_about
from scenec.stage.acting.players import Player, Troupe, space_for
from scenec.stage.acting.posing import Miss
from scenec.stage.acting.rotations import Z, length, unit

Relax = Callable[[], dict[Player, list[Miss]]]

_GIVE = 0.85  # the share of its give that a body is allowed, so that a finer measure agrees
_GIVE_TO_WHAT_IS_HELD = 0.3  # less, since it bears no weight and its edge shows
_MOST_TRIALS = 8
_STEPS = (0.012, 0.025, 0.045, 0.075, 0.12, 0.19)  # of stature
_STEPS_ON_A_SEAT = 4  # of those; any farther would be off it
_LEVEL, _NOT_DOWN = WAYS[WAYS[:, 1] == 0], WAYS[WAYS[:, 1] >= 0]
_MET = 0.03  # metres by which a contact may be missed
# What each is worth, in metres of overlap.
_A_METRE_MISSED, _A_METRE_PAST_MET, _A_METRE_SHORT, _A_METRE_SLID, _LEAST_GAIN = 0.5, 20.0, 0.2, 0.05, 0.003
_NEAR_A_SPOT = 0.06  # of stature
_FLAT, _HIGHEST_STEP = 0.95, 0.5  # a normal's y; and a share of the leg
_A_METRE_OUTSIDE = 2.5  # of a vessel, in metres of overlap: it shows more
_ROOMY = 0.7  # of stature: the length of a large vessel
_FARTHER_OUT = 0.15  # arm lengths
_FARTHEST_RECOIL = 20  # degrees at a time


class Faults(NamedTuple):
    gap: float  # metres by which the worst contact is missed
    overlap: float = 0.0  # the same, summed over a body, by which it is in something
    overlapped: Role = "who"  # what that is


class _Clash(NamedTuple):
    cost: float
    player: Player
    other: Player
    is_in: np.ndarray  # for each of the player's balls

    @property
    def is_of_two_people(self) -> bool:
        return bool(self.other.body) and self.other is not self.player


class _Outcome(NamedTuple):
    cost: float
    gap: float
    clashes: list[_Clash]
    holds: dict[tuple[Player, str], Hold]


def untangle(action: Action, troupe: Troupe, misses: dict[Player, list[Miss]], relax: Relax) -> Faults:
    """Returns what could not be mended."""
    trials, hopeless = _Trials(troupe, relax, _finished(troupe, misses)), set()
    if trials.best.gap > _MET:
        trials.keep_best([partial(_meet_closely, troupe)])
    while clash := next((c for c in trials.best.clashes if (c.player.role, c.other.role) not in hopeless), None):
        if not (trials.left and trials.keep_best(list(_remedies(clash, action, troupe)), clash.is_of_two_people)):
            hopeless.add((clash.player.role, clash.other.role))
    best = trials.best
    for (player, side), hold in best.holds.items():
        assert player.body
        close_fingers(player, player.body, side, hold)
    return Faults(best.gap, *_overlap(troupe, best.clashes))


def _overlap(troupe: Troupe, clashes: Sequence[_Clash]) -> tuple[float, Role]:
    """A foot beyond the thin wall of a small vessel touches none of it, and a large one hides what is in it."""
    sitter = troupe["who"]
    worst = max(((clash.cost, clash.other.role) for clash in clashes), default=(0.0, sitter.role))
    role, name = split(sitter.part.rests.at) if sitter.part.rests else (None, "")
    hollow = space_for(troupe[role].prop, "rim") if role and name == "hollow" else None
    if not (role and hollow and sitter.body):
        return worst
    if troupe[role].prop.width > sitter.body.anatomy.stature * _ROOMY:
        return 0.0, role
    points = [troupe[role].inward(sitter.outward(sitter.body.mark(mark))) for mark in ("seat", "toe_l", "toe_r")]
    points = [points[0], *(toe for toe in points[1:] if toe[1] < hollow.high[1])]
    middle, half = np.add(hollow.low, hollow.high)[::2] / 2, np.subtract(hollow.high, hollow.low)[::2] / 2
    shares = np.linalg.norm((np.array(points)[:, ::2] - middle) / half, 2 if hollow.round else np.inf, axis=1)
    return max(worst, (_A_METRE_OUTSIDE * float((shares - 1).clip(0).sum() * half.min()), role))


class _Trials:
    """The troupe is always left as it is in the best outcome so far."""

    def __init__(self, troupe: Troupe, relax: Relax, first: _Outcome) -> None:
        self._troupe, self._relax, self.best, self.left = troupe, relax, first, _MOST_TRIALS

    def keep_best(self, remedies: Sequence[Callable[[], None]], tries_all: bool = False) -> bool:
        """Keeps the first remedy that helps, or the best of them all. Returns whether any did."""
        before = kept = _snapshot(self._troupe)
        for remedy in remedies[: self.left]:
            self.left -= 1
            _restore(self._troupe, before)
            remedy()
            if (outcome := _finished(self._troupe, self._relax())).cost < self.best.cost - _LEAST_GAIN:
                self.best, kept = outcome, _snapshot(self._troupe)
                if not tries_all:
                    break
        _restore(self._troupe, kept)
        return kept is not before


def _finished(troupe: Troupe, misses: dict[Player, list[Miss]]) -> _Outcome:
    """Lands the hands and clears the limbs, and judges what is left."""
    people = [(player, player.body) for player in troupe.values() if player.body]
    holds, slid = {}, 0.0
    for player, body in people:
        for side in SIDES if player.only_hands is None else ():
            slid += clear_leg(player, body, side, [each for each in others_about(player, troupe) if not each.is_held])
    for player, body in people:
        own = {s: hold_of(player, s, troupe) for s in SIDES if player.only_hands is None or s in player.only_hands}
        for side in sorted(own, key=lambda side: not own[side].carries):
            palm = body.mark(f"palm_{side}")
            hold = holds[player, side] = reach_for(player, body, side, own[side])
            clear_arm(player, body, side, others_about(player, troupe), hold)
            slid += length(body.mark(f"palm_{side}") - palm)
    gap = max((_gap(player, miss, holds) for player, own in misses.items() for miss in own), default=0.0)
    clashes = sorted((clash for player, _ in people for clash in _clashes(player, troupe)), key=lambda c: -c.cost)
    missed = _A_METRE_MISSED * gap + _A_METRE_PAST_MET * max(gap - _MET, 0) + _A_METRE_SLID * slid
    missed += _A_METRE_SHORT * sum(miss.short for own in misses.values() for miss in own)
    return _Outcome(sum(clash.cost for clash in clashes) + missed, gap, clashes, holds)


def _gap(player: Player, miss: Miss, holds: dict[tuple[Player, str], Hold]) -> float:
    """A hand that has landed on a solid is judged by where it landed, and a face near its spot by the solid's skin."""
    touch, surface = player.part.touch, miss.other.prop.surface
    if not miss.side and touch and surface and player.body and miss.gap < _NEAR_A_SPOT * player.body.anatomy.stature:
        face = miss.other.inward(player.outward(np.asarray(player.body.point(touch.mark))))
        return min(miss.gap, length(surface.closest(face) - face))
    hold = holds.get((player, miss.side))
    if not (player.body and hold and hold.is_closed and not hold.carries):
        return miss.gap
    return length(player.body.aims[miss.side].target - player.body.mark(f"palm_{miss.side}"))


def _clashes(player: Player, troupe: Troupe) -> Iterator[_Clash]:
    assert player.body
    balls, flesh = balls_of(player), flesh_of(player.body.anatomy)
    for other in others_about(player, troupe):
        excess = excess_in(other, balls._replace(gives=flesh.gives * np.where(flesh.radii, _give_to(other), _GIVE)))
        if is_a_cabin(other, player):
            excess[~flesh.of("head")] = 0
        elif other.prop.is_flat and other.is_held:  # arms must cross a card to go round what it shows
            excess[flesh.of(*ARMS)] = 0
        if cost := float(clashing(excess)):
            yield _Clash(cost, player, other, excess > 0)
    excess = excess_in_oneself(player, balls) * flesh.below_the_elbows
    if cost := float(clashing(excess)):
        yield _Clash(cost, player, player, excess > 0)


def _give_to(other: Player) -> float:
    return _GIVE_TO_WHAT_IS_HELD if other.is_held else _GIVE


def _remedies(clash: _Clash, action: Action, troupe: Troupe) -> Iterator[Callable[[], None]]:
    player, other = clash.player, clash.other
    assert player.body
    if other is player:
        yield from _at_arms_length(clash, action, troupe)
        return
    yield from _onto_a_step(clash)
    mover, sign = (player, 1) if other.role == "who" and other.body else (other, -1)
    is_on_it = bool(player.part.rests) and (other.role == action.bearer or other.is_ridden) and not other.body
    if mover is troupe[mover.role]:  # an earlier action's seat stays where it is
        mover, holder = _carrier(mover, troupe, other if mover is player else player)
        place = mover.part.place
        ways = _NOT_DOWN if is_on_it else _LEVEL if place and place.grounded and not holder else WAYS
        ways = -_NOT_DOWN if is_a_cabin(other, player) else ways
        for away in _ways_out(clash, ways, _STEPS_ON_A_SEAT if is_on_it else len(_STEPS)):
            if holder:
                yield partial(_move_hand, *holder, sign * away)
            if place and not mover.is_fixed:
                yield partial(_move, mover, sign * away, player if is_on_it else None)
    is_high = clash.is_in[flesh_of(player.body.anatomy).of("head", "trunk")].any()
    if is_high and player.only_hands is None:
        yield from (partial(_recoil, player, away) for away in list(_ways_out(clash, _LEVEL, len(_STEPS)))[:1])


def _onto_a_step(clash: _Clash) -> Iterator[Callable[[], None]]:
    """For one whose feet are in something broad and low, such as a doorstep: they stand on it."""
    player, body, other = clash.player, clash.player.body, clash.other
    assert body
    if player.part.rests or player.only_hands is not None or not other.prop.surface or other.is_held:
        return
    feet = balls_of(player).centres[flesh_of(body.anatomy).of("foot_l", "foot_r")]
    points, normals = (each @ other.turn.T for each in (other.prop.surface.points, other.prop.surface.normals))
    points = points + other.origin
    treads = points[(normals[:, 1] > _FLAT) & (points[:, 1] < _HIGHEST_STEP * body.anatomy.leg)]
    is_under = np.linalg.norm((treads - feet[:, None])[..., ::2], axis=2) < other.prop.surface.spacing
    if is_under.any(axis=1).mean() > 1 / 2 and other.prop.height > body.anatomy.stature:
        yield partial(setattr, player, "lift", float(treads[is_under.any(axis=0), 1].max()))


def _at_arms_length(clash: _Clash, action: Action, troupe: Troupe) -> Iterator[Callable[[], None]]:
    """For an arm that is in its own body: what the hand holds is moved farther out."""
    player, body = clash.player, clash.player.body
    assert body
    side = "l" if clash.is_in[flesh_of(body.anatomy).of("arm_l", "hand_l")].any() else "r"
    if not (held := hold_of(player, side, troupe).other) or (held.role == action.bearer and player.part.rests):
        return
    outward = unit((body.mark(f"palm_{side}") - body.joint("spine_03")) * (1, 0, 1))
    mover, holder = _carrier(held, troupe, player)
    for way in (player.turn @ each * _FARTHER_OUT * body.anatomy.arm for each in (outward, Z)):
        if holder:
            yield partial(_move_hand, *holder, way)
        elif mover.part.place and not mover.is_fixed:
            yield partial(_move, mover, way, None)


def _carrier(mover: Player, troupe: Troupe, still: Player) -> tuple[Player, tuple[Player, str] | None]:
    """Whoever must move for this one to move, and the person and side of the hand, if it is in one."""
    for _ in troupe:
        place = mover.part.place
        role, name = split(place.at) if place else (None, "")
        owner = troupe[role or "who"]
        if place and stem(name) == "palm" and owner.body and not place.grounded:
            return mover, (owner, "r" if name.endswith("_r") else "l")
        if not place or place.grounded or owner.role == "who" or owner is still:
            break
        mover = owner
    return mover, None


def _ways_out(clash: _Clash, ways: np.ndarray, steps: int) -> Iterator[np.ndarray]:
    """The least move of the person, in the actor's frame, that would take them out; and then half of it."""
    player, body = clash.player, clash.player.body
    assert body
    flesh = flesh_of(body.anatomy)
    balls = balls_of(player, _GIVE * _give_to(clash.other)).only(
        flesh.of("head") if is_a_cabin(clash.other, player) else clash.is_in | ~flesh.of(*ARMS)
    )
    best, least = np.zeros(3), np.inf
    for step in _STEPS[:steps]:
        moves = ways * step * body.anatomy.stature
        excess = excess_in(clash.other, balls.at(balls.centres + moves[:, None])).reshape(len(moves), -1)
        costs = clashing(excess) + excess.max(axis=1).clip(-step, 0) * _LEAST_GAIN
        if costs.min() + _A_METRE_SLID * step < least:
            best, least = moves[costs.argmin()], costs.min() + _A_METRE_SLID * step
        if costs.min() <= 0:
            break
    yield best
    if length(best) > 2 * _STEPS[0] * body.anatomy.stature:
        yield best / 2


def _meet_closely(troupe: Troupe) -> None:
    for player in troupe.values():
        player.is_met_closely = player.prop.surface is not None and not player.prop.is_flat


def _move(mover: Player, way: np.ndarray, sitter: Player | None) -> None:
    """A seat cannot sink into the ground, so whoever is on it rises."""
    mover.nudge, mover.parted = mover.nudge + way, unit(way)
    if sitter:
        sitter.lift -= float(way[1])


def _move_hand(player: Player, side: str, way: np.ndarray) -> None:
    player.hand_shifts = player.hand_shifts | {side: player.hand_shifts.get(side, 0) + player.turn.T @ way}


def _recoil(player: Player, away: np.ndarray) -> None:
    assert player.body
    sideways, _, forward = player.turn.T @ away / (player.body.anatomy.torso + player.body.anatomy.head_radius)
    angles = np.clip([math.degrees(forward), math.degrees(sideways), 0], -_FARTHEST_RECOIL, _FARTHEST_RECOIL)
    player.stoop, player.has_recoiled = player.stoop + angles, True


def _snapshot(troupe: Troupe) -> list[tuple[Player, dict[str, object]]]:
    return [(copy.copy(player), player.body.snapshot() if player.body else {}) for player in troupe.values()]


def _restore(troupe: Troupe, snapshot: list[tuple[Player, dict[str, object]]]) -> None:
    for player, (before, body) in zip(troupe.values(), snapshot, strict=True):
        for name in player.__struct_fields__:
            setattr(player, name, getattr(before, name))
        if player.body:
            vars(player.body).update({name: copy.copy(value) for name, value in body.items()})
