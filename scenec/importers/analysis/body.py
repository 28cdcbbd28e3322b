"""What COCO's 17 keypoints tell of a person."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from scenec.importers.analysis.things import Array, Ramp
from scenec.knowledge import poses

NOSE, EYES, EARS = (0,), (1, 2), (3, 4)
SHOULDERS, ELBOWS, WRISTS, HIPS, KNEES, ANKLES = (5, 6), (7, 8), (9, 10), (11, 12), (13, 14), (15, 16)
# Shares of stature (Drillis and Contini 1966).
_TRUNK, _THIGH, _SHIN = 0.3, 0.235, 0.235
_VISIBLE = 2  # COCO's mark

# Faults, from 0 to 1.
_HIDDEN_FEET, _HIDDEN_FEET_OF_RIDER = (0.8, 0.4, 0.0), (0.45, 0.0, 0.0)  # by the number of ankles seen
_WITHOUT_FACE_OR_HIPS = 0.7  # what is left of the quality
_SHORT_LEGS = Ramp(1.05, 0.7, 0.7)  # of the legs over the trunk
_LARGE_HEAD = Ramp(0.06, 0.085, 0.7)  # of the distance between the eyes over the stature
_TILT = Ramp(0.15, 0.35, 0.6)
_NOT_UPRIGHT, _REACHING = 0.25, 0.3

# In statures.
_UPSIDE_DOWN, _RAISED_WRIST, _FEET_UNDER_HIPS = 0.1, 0.02, 0.12
_WALKING_STRIDE, _WALKING_LIFT, _RUNNING_STRIDE, _RUNNING_LIFT = 0.16, 0.06, 0.42, 0.16
# The trunk's lean, in degrees.
_LYING_LEAN, _BENDING_LEAN = 60, 35
# The height of a limb as a share of its length; for legs, of the thigh and the shin added.
_LEVEL_THIGH, _LEVEL_SHIN, _LYING_LEGS, _FOLDED_LEGS = 0.45, 0.25, 0.8, 0.75
# In trunk lengths.
_TURNED_NOSE, _SQUARE_SHOULDERS, _EDGE_ON_SHOULDERS = 0.1, 0.6, 0.2
_PALM = 0.25  # forearms beyond the wrist


@dataclass(frozen=True, eq=False)
class Body:
    points: Array

    def middle(self, joints: tuple[int, ...]) -> Array | None:
        """The mean position of those of the joints that are marked, if any are."""
        marked = self.marked(joints)
        return marked.mean(axis=0) if len(marked) else None

    def marked(self, joints: tuple[int, ...]) -> Array:
        rows = self.points[list(joints)]
        return np.asarray(rows[rows[:, 2] > 0, :2])

    def hiddenness(self, mounted: bool) -> float:
        """A fault from 0, for someone seen from head to toe, to 1. A rider's far leg may be hidden."""

        def seen(joints: tuple[int, ...]) -> int:
            return int((self.points[list(joints), 2] == _VISIBLE).sum())

        if not all(map(seen, (SHOULDERS, KNEES))) or not len(self.marked(ANKLES)) or not len(self.marked(HIPS)):
            return 1.0
        feet = (_HIDDEN_FEET_OF_RIDER if mounted else _HIDDEN_FEET)[seen(ANKLES)]
        face, hips = (1 if seen(joints) else _WITHOUT_FACE_OR_HIPS for joints in (NOSE + EYES + EARS, HIPS))
        return 1 - (1 - feet) * face * hips

    def foreshortening(self) -> float:
        """A fault from 0 to 1 for being seen from above, where legs look short and the head large."""
        trunk, legs = self._length(SHOULDERS, HIPS), self._length(HIPS, KNEES) + self._length(KNEES, ANKLES)
        stumpy = _SHORT_LEGS(legs / trunk) if trunk and self.pose() in poses.UPRIGHT else 0.0
        return max(stumpy, _LARGE_HEAD(self._length(EYES[:1], EYES[1:]) / max(self.stature(), 1)))

    def awkwardness(self, with_gear: bool) -> float:
        """A fault from 0 to 1 for looking odd out of the photo: in mid-air, or leaning or reaching for nothing."""
        shoulder, hip, ankle = (self.middle(joints) for joints in (SHOULDERS, HIPS, ANKLES))
        if shoulder is None or hip is None or ankle is None or with_gear:
            return 0.0
        if shoulder[1] > hip[1] + _UPSIDE_DOWN * self.stature():
            return 1.0
        if self.pose() not in poses.UPRIGHT:
            return _NOT_UPRIGHT
        tilt = abs(shoulder[0] - ankle[0]) / max(ankle[1] - shoulder[1], 1)
        reaching = (self.marked(WRISTS)[:, 1] < shoulder[1] + _RAISED_WRIST * self.stature()).any()
        return max(_TILT(tilt), _REACHING * reaching)

    def stature(self) -> float:
        """The standing height in pixels, from the two longest of three limbs, since turning only shortens them."""
        trunk, thigh, shin = self._length(SHOULDERS, HIPS), self._length(HIPS, KNEES), self._length(KNEES, ANKLES)
        return float(np.mean(sorted((trunk / _TRUNK, thigh / _THIGH, shin / _SHIN))[1:]))

    def pose(self) -> str | None:
        shoulder, hip, knee, ankle = (self.middle(joints) for joints in (SHOULDERS, HIPS, KNEES, ANKLES))
        stature = self.stature()
        if shoulder is None or hip is None or knee is None or ankle is None or not stature:
            return None
        lean = math.degrees(math.atan2(abs(shoulder[0] - hip[0]), hip[1] - shoulder[1]))
        thigh, shin = (knee[1] - hip[1]) / stature / _THIGH, (ankle[1] - knee[1]) / stature / _SHIN
        if lean > _LYING_LEAN and thigh + shin < _LYING_LEGS:
            return poses.LYING
        if thigh < _LEVEL_THIGH:
            is_folded = abs(ankle[0] - hip[0]) < _FEET_UNDER_HIPS * stature and thigh + shin < _FOLDED_LEGS
            return poses.SQUATTING if is_folded else poses.SITTING
        if shin < _LEVEL_SHIN:
            return poses.KNEELING
        if lean > _BENDING_LEAN:
            return poses.BENDING
        stride, lift = np.ptp(self.marked(ANKLES), axis=0) / stature
        sideways = self.facing() in ("left", "right")
        if lift > _RUNNING_LIFT or stride > _RUNNING_STRIDE:
            return poses.RUNNING
        return poses.WALKING if (sideways and stride > _WALKING_STRIDE) or lift > _WALKING_LIFT else poses.STANDING

    def facing(self) -> str:
        nose, ears, shoulders = self.middle(NOSE), self.middle(EARS), self.marked(SHOULDERS)
        trunk = self._length(SHOULDERS, HIPS)
        # From the front, the left shoulder is on our right.
        breadth = (shoulders[0, 0] - shoulders[1, 0]) / trunk if len(shoulders) == 2 and trunk else 0.0
        if nose is not None and ears is not None and trunk:
            turn = (nose[0] - ears[0]) / trunk
            if abs(turn) > _TURNED_NOSE and abs(breadth) < _SQUARE_SHOULDERS:
                return "right" if turn > 0 else "left"
        return "front" if breadth > _EDGE_ON_SHOULDERS else "back" if breadth < -_EDGE_ON_SHOULDERS else "none"

    def hand(self) -> Array | None:
        """The palm of the visible arm that reaches farthest from the trunk."""
        hip = self.middle(HIPS)
        arms = [self.points[[wrist, elbow]] for wrist, elbow in zip(WRISTS, ELBOWS, strict=True)]
        palms = [arm[0, :2] + _PALM * (arm[0, :2] - arm[1, :2]) for arm in arms if arm[0, 2] == _VISIBLE and arm[1, 2]]
        return max(palms, key=lambda palm: abs(palm[0] - hip[0])) if palms and hip is not None else None

    def _length(self, upper: tuple[int, ...], lower: tuple[int, ...]) -> float:
        ends = (self.points[[a, b]] for a, b in zip(upper, lower, strict=True))
        return max((math.dist(pair[0, :2], pair[1, :2]) for pair in ends if pair[:, 2].all()), default=0.0)
