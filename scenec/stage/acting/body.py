"""One body while it is being posed, in its own frame."""

from __future__ import annotations

import copy
import math
from typing import NamedTuple

import numpy as np

from scenec.stage.acting.anatomy import SIDES, SPINE, Anatomy, Limb
from scenec.stage.acting.fingers import Curls, finger_turns
from scenec.stage.acting.rotations import (
    X,
    Y,
    about,
    angle_about,
    cross,
    frame,
    length,
    rotation,
    square_to,
    swing,
    unit,
)
from scenec.stage.figures.skeleton import Posture, joints

# The share of a twist, a lean and a sideways bend that is reached at each bone from the pelvis up.
_ALONG_THE_SPINE = ((0.15, 0.5, 0.0), (0.4, 0.68, 0.35), (0.7, 0.86, 0.7), (1.0, 1.0, 1.0))
_STRAIGHTEST, _MOST_FOLDED = 0.999, 0.2  # of a limb's span
_MOST_AT_THE_WRIST = 75  # degrees
_TWIST_IN_THE_FOREARM = 0.55  # the rig has no twist bone, so the elbow and the wrist share a turn of the palm
_SHOULDER_LIFT, _SHOULDER_REACH = 24, 14  # degrees that a collar bone follows a raised arm and a forward one
_SHOULDER_DROP = 9  # the same for an arm that hangs; the rig is made with its arms half raised
_JOINTS = {"shoulder": "upperarm", "elbow": "lowerarm", "hip": "thigh", "neck": "neck_01"}
_WAIST_WIDTH = 0.9  # of the width between the shoulder joints


class Aim(NamedTuple):
    """Where a palm is to go, and the ways that the elbow, the palm and the fingers are to point."""

    target: np.ndarray
    elbow: np.ndarray
    palm: np.ndarray | None
    fingers: np.ndarray | None


class Body:
    def __init__(self, anatomy: Anatomy) -> None:
        self.anatomy = anatomy
        self._rest = np.asarray(anatomy.skeleton.heads, dtype=float)
        self.turns = np.tile(np.eye(3), (len(self._rest), 1, 1))
        self.heads = self._rest.copy()  # those of the fingers are not kept up
        self.carriage = np.eye(3)  # the turn of the body as a whole
        self.aims: dict[str, Aim] = {}  # the last for each side

    def snapshot(self) -> dict[str, object]:
        """A copy of all that posing changes."""
        return {name: copy.copy(getattr(self, name)) for name in ("turns", "heads", "carriage", "aims")}

    def take(self, posture: Posture) -> None:
        self.turns, self.heads = np.array(posture.turns), joints(self.anatomy.skeleton, posture)
        self.carriage = np.array(self.turn_of("spine_02"))

    def joint(self, bone: str) -> np.ndarray:
        return np.array(self.heads[self.anatomy.bones[bone]])

    def turn_of(self, bone: str) -> np.ndarray:
        return np.asarray(self.turns[self.anatomy.bones[bone]])

    def point(self, name: str) -> np.ndarray | None:
        """Where an anchor of the body is, or None if a body has no such anchor."""
        stem, _, side = name.partition("_")
        if stem in _JOINTS:
            return self.joint(_JOINTS[stem] + name[len(stem) :])
        if name != "seat" and name in self.anatomy.skeleton.marks:
            return self.mark(name)
        return self._derived(stem, side)

    def mark(self, name: str) -> np.ndarray:
        bone, point = self.anatomy.skeleton.marks[name]
        return np.asarray(self.heads[bone] + self.turns[bone] @ (point - self._rest[bone]))

    def _derived(self, stem: str, side: str) -> np.ndarray | None:
        anatomy = self.anatomy
        match stem:
            case "seat":
                return np.asarray(self._between("thigh") - Y * anatomy.rump)
            case "lap":
                return np.asarray(0.4 * self._between("thigh") + 0.6 * self._between("calf") + Y * anatomy.knee_radius)
            case "head":
                return np.asarray((self.mark("ear_l") + self.mark("ear_r")) / 2)
            case "cheek":
                across = (self.mark("ear_l") - self.mark("ear_r")) * SIDES[side]
                return np.asarray(0.6 * self.mark("mouth") + 0.4 * self.mark(f"ear_{side}") + across / 6)
            case "waist":
                outward = self.turn_of("spine_01") @ X * SIDES[side]
                return np.asarray(self.joint("spine_01") + outward * anatomy.half_width * _WAIST_WIDTH)
        return None

    def _between(self, stem: str) -> np.ndarray:
        return np.asarray((self.joint(f"{stem}_l") + self.joint(f"{stem}_r")) / 2)

    def skull(self) -> np.ndarray:
        return np.asarray((self.mark("crown") + self.mark("mouth") + self.joint("head")) / 3)

    def spheres(self, whole: bool) -> np.ndarray:
        """Rows of x, y, z and radius that fill the trunk, and also the head and legs if it is to be whole."""
        anatomy, hips, chest = self.anatomy, self._between("thigh"), (self.mark("chest") + self.mark("back")) / 2
        belly = self.mark("belly") - self.turn_of("spine_01")[:, 2] * anatomy.half_depth
        rows = [(*hips, anatomy.rump), (*belly, anatomy.half_depth), (*chest, anatomy.half_depth)]
        if whole:
            rows.append((*self.skull(), anatomy.head_radius))
            rows += [(*self.heads[bone], anatomy.knee_radius) for leg in anatomy.legs.values() for bone in leg.bones]
            for hip, knee, ankle in (self.heads[list(leg.bones)] for leg in anatomy.legs.values()):
                rows += [(*(knee + end) / 2, anatomy.knee_radius) for end in (hip, ankle)]
            rows += [(*self.mark(f"toe_{side}"), 0.0) for side in SIDES]
        return np.array(rows)

    def lift(self, metres: float) -> None:
        self.heads[:, 1] += metres

    def bend_trunk(self, carriage: np.ndarray, twist: float, lean: float, bend: float) -> None:
        """Puts the hips at the origin, and curves the spine from there."""
        self.carriage = carriage
        for name, (twisted, leant, bent) in zip(SPINE, _ALONG_THE_SPINE, strict=True):
            turn = carriage @ rotation(0, lean * leant, bend * bent) @ rotation(twist * twisted)
            if name == "pelvis":
                self.turns[0] = turn
                self.heads[0] = turn @ (self._rest[0] - self.anatomy.head("thigh_l") * (0, 1, 1))
            else:
                self._set(self.anatomy.bones[name], turn)
        for name in ("neck_01", "head", "clavicle_l", "clavicle_r", "upperarm_l", "upperarm_r", "thigh_l", "thigh_r"):
            bone = self.anatomy.bones[name]
            self._set(bone, self.turns[self.anatomy.skeleton.parents[bone]])

    def turn_head(self, turn: np.ndarray) -> None:
        """The neck takes half of the way from the chest."""
        chest = self.turn_of("spine_03")
        halfway = frame((chest + turn)[:, 0], (chest + turn)[:, 1])
        self._set(self.anatomy.bones["neck_01"], halfway)
        self._set(self.anatomy.bones["head"], turn)

    def hand_frame(self, side: str) -> np.ndarray:
        """Its columns are along the fingers, out of the palm, and across the hand."""
        return np.asarray(self.turn_of(f"hand_{side}") @ self.anatomy.palm_frames[side])

    def put_hand(self, side: str, aim: Aim) -> np.ndarray:
        """Brings the palm as near as it can to the target. Returns where the wrist would have to be."""
        self.aims[side] = target, elbow, palm, fingers = aim
        arm, hand = self.anatomy.arms[side], self.anatomy.arms[side].bones[2]
        to_palm = self.anatomy.mark(f"palm_{side}") - self._rest[hand]
        wrist = target - unit(target - self.heads[arm.bones[0]]) * length(to_palm)
        for _ in range(2):  # the hand's turn and the wrist's place each depend on the other
            self._bend_limb(arm, wrist, elbow)
            turn = self._hand_turn(side, palm, fingers)
            wrist = target - turn @ to_palm
        self._bend_limb(arm, wrist, elbow)
        self._set(hand, turn)
        forearm = unit(self.heads[hand] - self.heads[arm.bones[1]])
        thumbward = self.anatomy.palm_frames[side][:, 2]
        twist = angle_about(forearm, self.turns[arm.bones[1]] @ thumbward, turn @ thumbward)
        self.turns[arm.bones[1]] = about(forearm, twist * _TWIST_IN_THE_FOREARM) @ self.turns[arm.bones[1]]
        return np.asarray(wrist)

    def follow_with_shoulder(self, side: str, target: np.ndarray, shrug: float) -> None:
        chest, sign = self.turn_of("spine_03"), SIDES[side]
        _, up, forward = chest.T @ (target - self.joint(f"upperarm_{side}")) / self.anatomy.arm
        lift = _SHOULDER_LIFT * min(max(up, 0) + shrug, 1) + _SHOULDER_DROP * min(up, 0)
        turn = chest @ rotation(-sign * _SHOULDER_REACH * min(max(forward, -1), 1), 0, -sign * lift)
        self._set(self.anatomy.bones[f"clavicle_{side}"], turn)
        self._set(self.anatomy.bones[f"upperarm_{side}"], turn)

    def shape_hand(self, side: str, shape: Curls) -> None:
        bones, turns = finger_turns(self.anatomy, side, shape)
        self.turns[bones] = self.turn_of(f"hand_{side}") @ turns

    def put_ankle(self, side: str, target: np.ndarray, knee: np.ndarray) -> None:
        self._bend_limb(self.anatomy.legs[side], target, knee)

    def turn_foot(self, side: str, turn: np.ndarray, toes: np.ndarray) -> None:
        self._set(self.anatomy.bones[f"foot_{side}"], turn)
        self._set(self.anatomy.bones[f"ball_{side}"], toes)

    def _hand_turn(self, side: str, palm: np.ndarray | None, fingers: np.ndarray | None) -> np.ndarray:
        _, lower, hand = self.anatomy.arms[side].bones
        rest, forearm = self.anatomy.palm_frames[side], unit(self.heads[hand] - self.heads[lower])
        if fingers is None:
            fingers = forearm if palm is None else square_to(unit(palm), forearm)
        along = swing(forearm, unit(fingers), _MOST_AT_THE_WRIST) @ forearm
        return np.asarray(frame(along, self.turns[lower] @ rest[:, 1] if palm is None else palm) @ rest.T)

    def _bend_limb(self, limb: Limb, target: np.ndarray, pole: np.ndarray) -> None:
        """Two-bone inverse kinematics, by the law of cosines. The middle joint sticks out toward the pole."""
        upper, lower, end = limb.bones
        way = target - self.heads[upper]
        reach = min(max(length(way), limb.span * _MOST_FOLDED), limb.span * _STRAIGHTEST)
        way = unit(way)
        out = square_to(way, pole)
        along = (limb.upper**2 - limb.lower**2 + reach**2) / (2 * reach)
        middle = way * along + out * math.sqrt(max(limb.upper**2 - along**2, 0))
        hinge = cross(out, way)
        self.turns[upper] = frame(middle, hinge) @ limb.rest_frames[0].T
        self._set(lower, frame(way * reach - middle, hinge) @ limb.rest_frames[1].T)
        self._set(end, self.turns[lower])

    def _set(self, bone: int, turn: np.ndarray) -> None:
        parent = self.anatomy.skeleton.parents[bone]
        self.heads[bone] = self.heads[parent] + self.turns[parent] @ (self._rest[bone] - self._rest[parent])
        self.turns[bone] = turn
