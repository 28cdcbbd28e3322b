"""What COCO's 17 keypoints tell of a person."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from scenec.importers.analysis.things import Array, ramp

NOSE, EYES, EARS = (0,), (1, 2), (3, 4)
SHOULDERS, ELBOWS, WRISTS, HIPS, KNEES, ANKLES = (5, 6), (7, 8), (9, 10), (11, 12), (13, 14), (15, 16)
# Shares of stature (Drillis and Contini 1966).
_TRUNK, _THIGH, _SHIN = 0.3, 0.235, 0.235


@dataclass(frozen=True, eq=False)
class Body:
    points: Array

    def middle(self, joints: tuple[int, ...]) -> Array | None:
        marked = self.marked(joints)
        return marked.mean(axis=0) if len(marked) else None

    def marked(self, joints: tuple[int, ...]) -> Array:
        rows = self.points[list(joints)]
        return np.asarray(rows[rows[:, 2] > 0, :2])

    def hiddenness(self, mounted: bool) -> float:
        """0 when seen from head to toe. A rider's far leg is hidden by right."""

        def seen(joints: tuple[int, ...]) -> int:
            return int((self.points[list(joints), 2] == 2).sum())

        if not all(map(seen, (SHOULDERS, KNEES))) or not len(self.marked(ANKLES)) or not len(self.marked(HIPS)):
            return 1.0
        feet = (0.45, 0.0, 0.0)[seen(ANKLES)] if mounted else (0.8, 0.4, 0.0)[seen(ANKLES)]
        return 1 - (1 - feet) * (1 if seen(NOSE + EYES + EARS) else 0.7) * (1 if seen(HIPS) else 0.7)

    def foreshortening(self) -> float:
        """From above, straight legs look short beside the trunk."""
        trunk, legs = self._length(SHOULDERS, HIPS), self._length(HIPS, KNEES) + self._length(KNEES, ANKLES)
        stumpy = ramp(legs / trunk, 1.05, 0.7) if trunk and self.pose() in ("standing", "walking") else 0.0
        return 0.7 * max(stumpy, ramp(self._length(EYES[:1], EYES[1:]) / max(self.stature(), 1), 0.06, 0.085))

    def awkwardness(self, with_gear: bool) -> float:
        """How odd the figure looks out of its photo: in mid-air, propped on nothing, reaching for nothing."""
        shoulder, hip, ankle = (self.middle(joints) for joints in (SHOULDERS, HIPS, ANKLES))
        if shoulder is None or hip is None or ankle is None or with_gear:
            return 0.0
        if shoulder[1] > hip[1] + 0.1 * self.stature():
            return 1.0
        if self.pose() not in ("standing", "walking"):
            return 0.25
        tilt = abs(shoulder[0] - ankle[0]) / max(ankle[1] - shoulder[1], 1)
        reaching = (self.marked(WRISTS)[:, 1] < shoulder[1] + 0.02 * self.stature()).any()
        return max(0.6 * ramp(tilt, 0.15, 0.35), 0.3 * reaching)

    def stature(self) -> float:
        """In pixels. Turning only ever shortens a limb, so the longest witnesses are believed."""
        trunk, thigh, shin = self._length(SHOULDERS, HIPS), self._length(HIPS, KNEES), self._length(KNEES, ANKLES)
        return float(np.mean(sorted((trunk / _TRUNK, thigh / _THIGH, shin / _SHIN))[1:]))

    def pose(self) -> str | None:
        shoulder, hip, knee, ankle = (self.middle(joints) for joints in (SHOULDERS, HIPS, KNEES, ANKLES))
        stature = self.stature()
        if shoulder is None or hip is None or knee is None or ankle is None or not stature:
            return None
        lean = math.degrees(math.atan2(abs(shoulder[0] - hip[0]), hip[1] - shoulder[1]))
        thigh, shin = (knee[1] - hip[1]) / stature / _THIGH, (ankle[1] - knee[1]) / stature / _SHIN
        if lean > 60 and thigh + shin < 0.8:
            return "lying"
        if thigh < 0.45:
            return "squatting" if abs(ankle[0] - hip[0]) < 0.12 * stature and thigh + shin < 0.75 else "sitting"
        if shin < 0.25:
            return "kneeling"
        if lean > 35:
            return "bending"
        stride = np.ptp(self.marked(ANKLES), axis=0) / stature
        sideways = self.facing() in ("left", "right")
        if stride[1] > 0.16 or stride[0] > 0.42:
            return "running"
        return "walking" if (sideways and stride[0] > 0.16) or stride[1] > 0.06 else "standing"

    def facing(self) -> str:
        nose, ears, shoulders = self.middle(NOSE), self.middle(EARS), self.marked(SHOULDERS)
        trunk = self._length(SHOULDERS, HIPS)
        # From the front, the left shoulder is on our right.
        breadth = (shoulders[0, 0] - shoulders[1, 0]) / trunk if len(shoulders) == 2 and trunk else 0.0
        if nose is not None and ears is not None and trunk:
            turn = (nose[0] - ears[0]) / trunk
            if abs(turn) > 0.1 and abs(breadth) < 0.6:
                return "right" if turn > 0 else "left"
        return "front" if breadth > 0.2 else "back" if breadth < -0.2 else "none"

    def hand(self) -> Array | None:
        """The palm of the visible arm that reaches farthest from the trunk."""
        hip = self.middle(HIPS)
        arms = [self.points[[wrist, elbow]] for wrist, elbow in zip(WRISTS, ELBOWS, strict=True)]
        palms = [arm[0, :2] + 0.25 * (arm[0, :2] - arm[1, :2]) for arm in arms if arm[0, 2] == 2 and arm[1, 2]]
        return max(palms, key=lambda palm: abs(palm[0] - hip[0])) if palms and hip is not None else None

    def _length(self, upper: tuple[int, ...], lower: tuple[int, ...]) -> float:
        ends = (self.points[[a, b]] for a, b in zip(upper, lower, strict=True))
        return max((math.dist(pair[0, :2], pair[1, :2]) for pair in ends if pair[:, 2].all()), default=0.0)
