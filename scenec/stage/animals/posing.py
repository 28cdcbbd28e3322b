"""From a row's body to a posture, for an animal that faces the camera's right, so that its near side is its right.

Legs and tail are solved in the side view. There an angle is measured from straight down, and forward is positive.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from scenec.base.records import replace
from scenec.knowledge.animals.rows import Body, Leg
from scenec.stage.acting.rotations import rotation
from scenec.stage.animals.anatomy import Anatomy
from scenec.stage.figures.skeleton import Posture, joints

_FORE = ("upperarm", "lowerarm", "hand", "fingers", "finger_end")
_HIND = ("thigh", "calf", "foot", "toes", "toe_end")
_TAIL = tuple(f"tail_0{number}" for number in range(1, 6))
_STEEPEST_SINE = 0.9  # of the trunk's slope
_SUNK = 0.9  # of its radius, for flesh that rests on the ground
_NECK_REACH, _NOD_REACH = 115.0, 50.0  # degrees that the neck and the head go down, at most, to reach
_MOST_BOW = 0.75  # of the shoulders' height, which they then give up
_STEEPEST_MUZZLE = 72.0  # degrees
_NECK_FOLLOWS = 0.45  # the share of the trunk's slope that the neck keeps
_REACH_STEPS = 9
_SLOPES = (50.0, 64.0, 78.0)
_REACHES = ((-15, 35, 40, 40), (20, 40, 45, 45), (-10, 75, 80, 60), (40, 65, 70, 60), (20, 105, 100, 80))


def posture_for(anatomy: Anatomy, body: Body, mouth: float | None = None) -> Posture:
    """With `mouth`, the animal lowers or lifts its head, and then bows, until its mouth is that many metres high."""
    mouth = body.chin * anatomy.height if mouth is None and body.chin is not None else mouth
    low, high = (0.0, 0.0) if mouth is None else (-0.45, 2.0)
    for _ in range(0 if mouth is None else _REACH_STEPS):
        poser = _Poser(anatomy, body, (low + high) / 2)
        is_high = poser.mark("mouth")[1] + body.rise * anatomy.height > (mouth or 0)
        low, high = ((low + high) / 2, high) if is_high else (low, (low + high) / 2)
    return _Poser(anatomy, body, (low + high) / 2).finished()


def reaching(anatomy: Anatomy, body: Body, target: np.ndarray) -> Body:
    """The body, with the slope of its trunk and the swing of its forelegs that bring its paws nearest a point.

    The point is measured from its hips.
    """

    def miss(each: Body) -> float:
        ends = joints(anatomy.skeleton, posture_for(anatomy, each))
        return float(np.linalg.norm((ends[anatomy.bones["fingers_r"]] - ends[0] - target)[1:]))

    legs = [replace(body.near_fore, angles=angles) for angles in _REACHES]
    return min((replace(body, rear=rear, near_fore=leg, far_fore=leg) for rear in _SLOPES for leg in legs), key=miss)


class _Poser:
    def __init__(self, anatomy: Anatomy, body: Body, stoop: float) -> None:
        """Poses the trunk and the head. A `stoop` of up to 1 lowers the neck, and any more the shoulders."""
        self._anatomy, self._body, self._rest = anatomy, body, anatomy.skeleton.heads
        self._turns, self._heads = np.tile(np.eye(3), (len(self._rest), 1, 1)), self._rest.copy()
        self._has_forelegs = "upperarm_l" in anatomy.bones
        self._slope = self._trunk(max(stoop - 1, 0))
        self._neck(min(stoop, 1))

    def mark(self, name: str) -> np.ndarray:
        bone, point = self._anatomy.skeleton.marks[name]
        return np.asarray(self._heads[bone] + self._turns[bone] @ (point - self._rest[bone]))

    def finished(self) -> Posture:
        body, anatomy = self._body, self._anatomy
        for side, sign, fore, hind in (
            ("r", -1, body.near_fore, body.near_hind),
            ("l", 1, body.far_fore, body.far_hind),
        ):
            self._leg([f"{bone}_{side}" for bone in _HIND], hind, sign, body.curl / 2)
            if self._has_forelegs:
                self._leg([f"{bone}_{side}" for bone in _FORE], fore, sign, -body.curl / 2)
            else:
                self._set(f"wing_{side}", self._turn_of("chest") @ rotation(0, 0, -sign * body.wings))
        self._tail()
        whole = rotation(0, body.pitch, body.roll)
        pelvis = self._heads[0].copy()
        if body.pitch or body.roll:
            lowest = ((self._heads - pelvis) @ whole.T)[:, 1] - anatomy.radii * (0.72 if body.roll else _SUNK)
            bears = [not name.startswith(("tail", "ear")) for name in anatomy.bones]
            pelvis[1] = -lowest[bears].min()
        return Posture(whole @ self._turns, pelvis + np.array([0, body.rise * anatomy.height, 0]))

    def _trunk(self, bow: float) -> float:
        """Returns the degrees by which it slopes, nose down."""
        body, anatomy = self._body, self._anatomy
        hips, chest = self._rest[0], anatomy.bones["chest"]
        self._heads[0, 1] = hips[1] - (1 - body.hips) * (hips[1] - _SUNK * anatomy.radii[0])
        if body.rear is not None or not self._has_forelegs:
            slope = -(body.rear or 0) + bow * _NOD_REACH
        else:
            shoulder = anatomy.head("upperarm_l")
            room = self._rest[chest, 1] - _SUNK * anatomy.radii[chest]
            height = shoulder[1] - (1 - body.shoulders * (1 - _MOST_BOW * bow)) * room
            _, up, forward = shoulder - hips
            sine = (height - self._heads[0, 1]) / math.hypot(up, forward)
            slope = math.degrees(math.atan2(up, forward) - math.asin(min(max(sine, -_STEEPEST_SINE), _STEEPEST_SINE)))
        self._turns[0] = rotation(body.curl / 2, slope - body.arch / 2)
        self._set("spine", rotation(-body.curl / 4, slope + body.arch / 2))
        self._set("chest", rotation(-body.curl * 0.7, slope + body.arch / 2))
        return slope

    def _neck(self, stoop: float) -> None:
        body, anatomy = self._body, self._anatomy
        lowered, turn = body.neck + stoop * _NECK_REACH, -body.curl * 0.7
        for bone, share, turned in (("neck_01", 0.8, 0.3), ("neck_02", 1.0, 0.65)):
            self._set(bone, rotation(turn - body.head_turn * turned, _NECK_FOLLOWS * self._slope + lowered * share))
        _, up, forward = anatomy.skeleton.marks["nose"][1] - anatomy.skeleton.marks["head"][1]
        nod = min(body.nod + stoop * _NOD_REACH, _STEEPEST_MUZZLE + math.degrees(math.atan2(up, forward)))
        head = rotation(turn - body.head_turn, nod, body.head_tilt)
        self._set("head", head)
        self._set("jaw", head @ rotation(0, body.jaw * anatomy.gape))
        for ear in anatomy.bones.keys() & {"ear_l", "ear_r"}:
            self._set(ear, head @ rotation(0, -body.ears))

    def _leg(self, names: Sequence[str], leg: Leg, side: int, turn: float) -> None:
        self._set(names[0], np.eye(3))
        top, rest = self._heads[self._anatomy.bones[names[0]]], [self._anatomy.head(name) for name in names]
        angles = list(leg.angles) if leg.angles else _stepped(rest, top, leg)
        turns = [rotation(turn, 0, -side * leg.splay)] * len(angles)
        self._chain(names, angles, turns, bool(leg.angles))

    def _tail(self) -> None:
        body, rest = self._body, [self._anatomy.head(name) for name in _TAIL]
        angles = (
            [-each for each in body.tail] if body.tail else [_angle(b - a) - self._slope for a, b in pairwise(rest)]
        )
        turns = [rotation(body.curl / 2 + body.tail_curl * share) for share in (0.25, 0.55, 0.8, 1.0)]
        self._chain(_TAIL, angles, turns, True, -1)

    def _chain(
        self, names: Sequence[str], angles: Sequence[float], turns: Sequence[np.ndarray], is_laid: bool, way: int = 0
    ) -> None:
        """Turns each bone to its angle. One that `is_laid` and would enter the ground lies along it, that `way`."""
        anatomy, body = self._anatomy, self._body
        for (name, child), angle, turn in zip(pairwise(names), angles, turns, strict=True):
            self._set(name, np.eye(3))
            along = anatomy.head(child) - anatomy.head(name)
            room = self._heads[anatomy.bones[name], 1] - _SUNK * anatomy.radii[anatomy.bones[child]]
            least = math.degrees(math.acos(min(max(room / max(math.hypot(*along[1:]), 1e-6), -1), 1)))
            if is_laid and not (body.rise or body.roll or body.pitch) and abs(angle) < least:
                angle = math.copysign(least, way or angle)
            self._set(name, turn @ rotation(0, _angle(along) - angle))
        self._set(names[-1], self._turn_of(names[-2]))

    def _turn_of(self, name: str) -> np.ndarray:
        return np.asarray(self._turns[self._anatomy.bones[name]])

    def _set(self, name: str, turn: np.ndarray) -> None:
        bone = self._anatomy.bones[name]
        parent = self._anatomy.skeleton.parents[bone]
        self._heads[bone] = self._heads[parent] + self._turns[parent] @ (self._rest[bone] - self._rest[parent])
        self._turns[bone] = turn


def _angle(way: np.ndarray) -> float:
    return math.degrees(math.atan2(way[2], -way[1]))


def _stepped(rest: Sequence[np.ndarray], top: np.ndarray, leg: Leg) -> list[float]:
    """The angles that bring the foot to its place, by the law of cosines. Joints bend the way that they do at rest."""
    bones = [b - a for a, b in pairwise(rest)]
    upper, lower, cannon, _ = (max(math.hypot(*bone[1:]), 1e-6) for bone in bones)
    forward, up = np.multiply(leg.step, rest[0][1])
    foot = rest[3] + np.array([0, up, forward + top[2] - rest[0][2]])
    lie = _angle(bones[2]) + math.degrees(math.atan(leg.step[0])) + leg.cannon
    way = foot - cannon * np.array([0, -math.cos(math.radians(lie)), math.sin(math.radians(lie))]) - top
    reach = min(max(math.hypot(*way[1:]), abs(upper - lower) + 1e-6), upper + lower)
    at_top, at_end = (
        math.degrees(math.acos(min((a * a + reach * reach - b * b) / (2 * a * reach), 1)))
        for a, b in ((upper, lower), (lower, upper))
    )
    bend = math.copysign(1, _angle(bones[0]) - _angle(bones[1]))
    return [_angle(way) + bend * at_top, _angle(way) - bend * at_end, lie, _angle(bones[3]) - leg.paw]
