"""Takes a limb out of what it is in, by swinging its middle joint round and moving its end as little as will do."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from scenec.stage.acting.anatomy import SIDES, Limb
from scenec.stage.acting.body import Body
from scenec.stage.acting.flesh import ARM, LEG, along, flesh_of, stretches_along
from scenec.stage.acting.grasp import Hold, landings, reach_for
from scenec.stage.acting.obstacles import (
    Balls,
    balls_of,
    excess_in,
    excess_in_oneself,
    excess_in_the_ground,
    is_a_cabin,
)
from scenec.stage.acting.players import Player
from scenec.stage.acting.rotations import Y, length

WAYS = np.array([way for way in product((-1.0, 0.0, 1.0), repeat=3) if 0 < np.abs(way).sum() < 3])
WAYS /= np.linalg.norm(WAYS, axis=1, keepdims=True)
_ARM_GIVE, _LEG_GIVE = 0.6, 0.85  # the share of its give that each is allowed; an arm bears no weight
_ELBOW_SWINGS, _KNEE_SWINGS = np.radians([0, 20, -20, 45, -45, 70, -70, 95, -95]), np.radians([0, 20, -20, 45, -45])
_STEPS = (0.05, 0.11, 0.2, 0.32, 0.48)  # of a limb's length
_FARTHEST_FROM_A_SPOT = 0.2  # of an arm, for a hand that the row puts on a body
_FOLDED, _STRAIGHT, _COCKED = 0.25, 1.0, 0.02  # of a limb's length
# What each change is worth, in metres of overlap.
_A_CLASH, _A_RADIAN, _A_METRE, _AN_ELBOW_TURNED_IN = 0.02, 0.005, 0.06, 0.03
_STILL = np.zeros((1, 3))

Measure = Callable[[Balls], np.ndarray]


class _Choice(NamedTuple):
    cost: float
    shift: np.ndarray  # of the hand or foot
    pole: np.ndarray  # the way that the middle joint sticks out
    is_clear: bool


def clashing(excess: np.ndarray) -> np.ndarray:
    """What the overlaps of some balls cost, summed over the last axis. A thin wall is as wrong as a thick one."""
    return np.asarray((excess.clip(0) + _A_CLASH * (excess / _A_CLASH * 5).clip(0, 1)).sum(axis=-1))


def clear_arm(player: Player, body: Body, side: str, others: Sequence[Player], hold: Hold) -> float:
    """Returns the metres by which the hand was moved."""
    limb, flesh = body.anatomy.arms[side], flesh_of(body.anatomy)
    which = flesh.of(f"arm_{side}", f"hand_{side}")
    is_low, is_hand = flesh.below_the_elbows[which], flesh.radii[which] == 0
    others = [other for other in others if not (other.prop.is_flat and other.is_held)]
    is_low[np.argmax(is_low) - 1] = True  # the elbow

    def measure(balls: Balls) -> np.ndarray:
        count = len(balls.radii) // len(is_low)
        found = [np.where(np.tile(is_low, count), excess_in_oneself(player, balls), -1), excess_in_the_ground(balls)]
        for other in others:  # a hand that has closed on a thing is left as it is
            is_tested = np.tile(~is_hand, count) if other is hold.other and hold.is_closed else True
            found.append(np.where(is_tested, excess_in(other, balls), -1))
        return np.asarray(np.max(found, axis=0))

    search = _Search(player, body, limb, which, measure, SIDES[side])
    if not (best := search.best(_hand_shifts(player, body, side, hold))):
        return 0.0
    aim = body.aims[side]
    body.put_hand(side, aim._replace(target=aim.target + best.shift, elbow=best.pole))
    if hold.is_closed and best.shift.any():
        reach_for(player, body, side, hold)
    return length(best.shift)


def clear_leg(player: Player, body: Body, side: str, others: Sequence[Player]) -> float:
    """Returns the metres by which the foot was moved."""
    limb, which = body.anatomy.legs[side], flesh_of(body.anatomy).of(f"leg_{side}", f"foot_{side}")
    if any(is_a_cabin(other, player) for other in others):
        return 0.0

    def measure(balls: Balls) -> np.ndarray:
        return np.asarray(np.max([excess_in_the_ground(balls), *(excess_in(other, balls) for other in others)], axis=0))

    ankle, foot = body.joint(f"foot_{side}"), player.part.left_foot if side == "l" else player.part.right_foot
    is_standing = foot.at == "ground" and not player.part.rests
    ways = WAYS[WAYS[:, 1] == 0] if is_standing else WAYS
    lowest = min(body.anatomy.ankle_height - player.origin[1] - ankle[1], 0)
    steps = _STEPS if foot.at == "hip" or (foot.at == "ground" and not is_standing) else _STEPS[:3]
    rings = (np.maximum(ways * step * limb.span, (-np.inf, lowest, -np.inf)) for step in steps)
    search = _Search(player, body, limb, which, measure, 0)
    if not (best := search.best(rings)):
        return 0.0
    turns = body.turn_of(f"foot_{side}").copy(), body.turn_of(f"ball_{side}").copy()
    body.put_ankle(side, ankle + best.shift, best.pole)
    body.turn_foot(side, *turns)
    return length(best.shift)


def _hand_shifts(player: Player, body: Body, side: str, hold: Hold) -> Iterator[np.ndarray]:
    """The moves that a hand may make, in rings from the least. One that is on something stays on it."""
    palm, span = body.mark(f"palm_{side}"), body.anatomy.arm
    if hold.is_fast:
        return
    if hold.other and hold.is_closed:
        yield from (points - palm for points in landings(player, body, side, hold.other, _STEPS))
        return
    for step in (step for step in _STEPS if not hold.is_on_a_spot or step <= _FARTHEST_FROM_A_SPOT):
        yield WAYS * step * span


class _Search:
    """The places that one limb can take. `outward` is the sign of x for an arm's own side, and 0 for a leg."""

    def __init__(
        self, player: Player, body: Body, limb: Limb, which: np.ndarray, measure: Measure, outward: int
    ) -> None:
        self._player, self._limb, self._measure = player, limb, measure
        self._joints, self._balls = (
            body.heads[list(limb.bones)],
            balls_of(player, _ARM_GIVE if outward else _LEG_GIVE).only(which),
        )
        self._table, self._swings = (ARM, _ELBOW_SWINGS) if outward else (LEG, _KNEE_SWINGS)
        self._outward = body.turn_of("spine_03")[:, 0] * outward

    def best(self, rings: Iterable[np.ndarray]) -> _Choice | None:
        """None if it is best left as it is."""
        if not (now := float(clashing(self._measure(self._balls)))):
            return None
        best = self._among(_STILL)
        for ring in rings if not best.is_clear else ():
            if len(ring) and (choice := self._among(ring)).cost < best.cost:
                best = choice
            if best.is_clear:
                break
        return best if best.cost < now else None

    def _among(self, shifts: np.ndarray) -> _Choice:
        (root, _, end), limb, player = self._joints, self._limb, self._player
        ways = end + shifts - root
        reaches = np.linalg.norm(ways, axis=1, keepdims=True).clip(1e-6)
        poles = self._poles(ways / reaches)
        to_middle = ((limb.upper**2 - limb.lower**2 + reaches**2) / (2 * reaches)).clip(-limb.upper, limb.upper)
        middles = (root + ways / reaches * to_middle)[:, None] + poles * np.sqrt(limb.upper**2 - to_middle**2)[:, None]
        joints = np.stack(np.broadcast_arrays(root, middles, (end + shifts)[:, None]), axis=2)
        ends = self._balls.centres[len(self._table) :] + (shifts @ player.turn.T)[:, None, None]
        centres = along(joints, self._table) @ player.turn.T + player.origin
        centres = np.concatenate([centres, np.broadcast_to(ends, (*poles.shape[:2], *ends.shape[2:]))], axis=2)
        stretches = np.zeros_like(centres)
        stretches[:, :, : len(self._table)] = stretches_along(joints, self._table) @ player.turn.T
        clashes = clashing(self._measure(self._balls.at(centres, stretches)).reshape(centres.shape[:3]))
        costs = clashes + _A_RADIAN * np.abs(self._swings) + _A_METRE * np.linalg.norm(shifts, axis=1, keepdims=True)
        costs += _AN_ELBOW_TURNED_IN * (
            (-poles @ self._outward).clip(0) + (poles @ Y).clip(0) ** 2 / 2 * self._outward.any()
        )
        costs[((reaches < _FOLDED * limb.span) | (reaches > _STRAIGHT * limb.span))[:, 0] & shifts.any(axis=1)] = np.inf
        if self._outward.any():  # an elbow is not cocked over both the shoulder and the wrist
            highest = np.maximum(max(root[1], self._joints[1, 1]), end[1] + shifts[:, 1:2]) + _COCKED * limb.span
            costs[middles[..., 1] > highest] = np.inf
        shift, swing = np.unravel_index(costs.argmin(), costs.shape)
        return _Choice(float(costs[shift, swing]), shifts[shift], poles[shift, swing], not clashes[shift, swing])

    def _poles(self, axes: np.ndarray) -> np.ndarray:
        """[axis, swing, 3]: the way that the middle joint sticks out now, swung about each line from root to end."""
        root, middle, end = self._joints
        bulge = middle - root - (end - root) * ((middle - root) @ (end - root)) / ((end - root) @ (end - root))
        first = bulge - axes * (axes @ bulge)[:, None]
        first /= np.linalg.norm(first, axis=1, keepdims=True).clip(1e-9)
        second = np.cross(axes, first)
        return np.asarray(
            first[:, None] * np.cos(self._swings)[:, None] + second[:, None] * np.sin(self._swings)[:, None]
        )
