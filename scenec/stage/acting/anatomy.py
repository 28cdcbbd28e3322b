"""The measures of one skeleton that posing needs."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from msgspec import Struct

from scenec.stage.acting.rotations import X, cross, frame, length, unit
from scenec.stage.figures.skeleton import Skeleton

SIDES = {"l": 1, "r": -1}  # the sign of x
SPINE = ("pelvis", "spine_01", "spine_02", "spine_03")
_RUMP = 0.052  # from the hip joints down to what one sits on, as a share of stature
_LIMB_GIRTH = 0.065  # the radius at a knee, as a share of the leg's length


class Limb(Struct, frozen=True, eq=False):
    bones: tuple[int, int, int]  # upper, lower, and the hand or foot
    upper: float  # metres
    lower: float
    rest_frames: tuple[np.ndarray, np.ndarray]  # of the two bones: along each, and then along the hinge

    @property
    def span(self) -> float:
        return self.upper + self.lower


class Anatomy:
    def __init__(self, skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self.bones = {name: bone for bone, name in enumerate(skeleton.names)}
        self.arms = {side: self._limb(side, ("upperarm", "lowerarm", "hand")) for side in SIDES}
        self.legs = {side: self._limb(side, ("thigh", "calf", "foot"), X) for side in SIDES}
        self.palm_frames = {side: self._palm_frame(side) for side in SIDES}
        self.stature = float(self.mark("crown")[1])
        self.arm = self.arms["l"].span + length(self.mark("palm_l") - self.head("hand_l"))  # from shoulder to palm
        self.palm = length(self.head("middle_01_l") - self.head("hand_l"))  # from wrist to knuckles
        self.leg = self.legs["l"].span
        self.ankle_height = float(self.head("foot_l")[1])
        self.torso = length(self.head("neck_01") - self.head("pelvis"))
        self.half_width = float(self.head("upperarm_l")[0])
        self.half_depth = float(max(self.mark("chest")[2], self.mark("belly")[2]) - self.mark("back")[2]) / 2
        self.head_radius = float(self.mark("crown")[1] - self.mark("mouth")[1]) / 2
        self.rump = _RUMP * self.stature
        self.knee_radius = _LIMB_GIRTH * self.leg
        self.sitting_height = self.stature - float(self.head("thigh_l")[1]) + self.rump

    def head(self, bone: str) -> np.ndarray:
        return np.asarray(self.skeleton.heads[self.bones[bone]], dtype=float)

    def mark(self, name: str) -> np.ndarray:
        return np.asarray(self.skeleton.marks[name][1], dtype=float)

    def _limb(self, side: str, stems: tuple[str, str, str], hinge: np.ndarray | None = None) -> Limb:
        """With no hinge, it is the one about which the limb is bent at rest."""
        root, middle, end = (self.head(f"{stem}_{side}") for stem in stems)
        upper, lower = middle - root, end - middle
        hinge = unit(cross(upper, lower)) if hinge is None else hinge
        first, second, third = (self.bones[f"{stem}_{side}"] for stem in stems)
        return Limb((first, second, third), length(upper), length(lower), (frame(upper, hinge), frame(lower, hinge)))

    def _palm_frame(self, side: str) -> np.ndarray:
        """Its columns are along the fingers, out of the palm, and across the hand."""
        fingers = self.head(f"middle_01_{side}") - self.head(f"hand_{side}")
        thumbward = self.head(f"index_01_{side}") - self.head(f"pinky_01_{side}")
        return frame(fingers, SIDES[side] * cross(fingers, thumbward))


@lru_cache(maxsize=64)
def anatomy_of(skeleton: Skeleton) -> Anatomy:
    return Anatomy(skeleton)
