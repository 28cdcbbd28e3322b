"""Paper dolls: a few looks of each of man, woman, boy and girl, in every pose. Their faces are left blank."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from scenec.base.records import replace
from scenec.select.faces import LOOKS, look_word
from tools.clipart.easel import Easel, Point, arc, darker
from tools.clipart.piece import Piece, drawn

Bend = tuple[float, float]  # of a limb's two parts, in degrees from straight down; positive is forward


@dataclass(frozen=True)
class Pose:
    words: str
    far_arm: Bend = (14, 22)
    near_arm: Bend = (-14, -6)
    far_leg: Bend = (4, 2)
    near_leg: Bend = (-4, -2)
    lean: float = 0
    seated: bool = False


POSES = {
    "standing": Pose("standing"),
    "holding": Pose("standing holding eating drinking offering giving sharing", (42, 98)),
    "waving": Pose("standing waving talking", (92, 160)),
    "walking": Pose("walking", (30, 48), (-28, -12), (24, 8), (-14, -30), 2),
    "running": Pose("running", (55, 135), (-55, 15), (58, -2), (-28, -88), 12),
    "kicking": Pose("standing kicking", (62, 84), (-62, -40), (52, 72), (-4, -2), -8),
    "throwing": Pose("standing throwing catching", (105, 140), (-48, -20), (24, 6), (-20, -26), 3),
    "jumping": Pose("jumping cheering dancing", (128, 158), (-128, -158), (42, -28), (-18, -62)),
    "sitting": Pose("sitting", (25, 62), (8, 58), (80, 6), (70, 0), seated=True),
    "on-ground": Pose("sitting", (32, 55), (-28, -22), (100, 80), (90, 89), -6),
    "riding": Pose("riding", (52, 82), (32, 78), (52, -6), (42, -10), 8, seated=True),
    "squatting": Pose("squatting kneeling", (36, 72), (22, 64), (104, -32), (96, -36), 20),
    "gliding": Pose("standing skiing surfing snowboarding skateboarding", (72, 84), (-64, -52), (36, -4), (0, -28), 12),
    "lying": Pose("lying", (20, 100), (-4, 86), (-88, -130), (-90, -91), 66),
}  # fmt: skip
_SKINS = ("#f6c9a4", "#b97c52", "#f3bf94", "#8d5a3c", "#e3ac7c")
_HAIRS = ("#7a4a2c", "#2e2430", "#e8b448", "#2a2028", "#b8532a")
_TOPS = {
    "male": {"blue": "#3f8ef2", "red": "#ec4650", "green": "#44bc70", "yellow": "#fac43c", "white": "#eeeaf4"},
    "female": {"pink": "#f873ae", "yellow": "#fac43c", "red": "#ec4650", "purple": "#9a62dc", "blue": "#3f8ef2"},
}
_TROUSERS = ("#4a4f86", "#3c5c9c", "#7c6250", "#3c5c9c", "#484458")
# Height in metres, and the radius of the head as a share of it.
_BUILDS = {"man": (1.78, 0.132), "woman": (1.68, 0.136), "boy": (1.3, 0.168), "girl": (1.27, 0.17)}


def people() -> Iterator[tuple[str, Piece]]:
    for noun in _BUILDS:
        for look in range(LOOKS):
            for name, pose in POSES.items():
                yield f"{noun}-{look + 1}-{name}", _Doll(noun, look, pose).piece()
    batting = Pose("standing batting hitting", (10, -120), (-50, -150), (18, 4), (-16, -12))
    for role, look, pose in (
        ("pitcher", 4, POSES["throwing"]),
        ("batter", 1, batting),
        ("catcher", 0, POSES["squatting"]),
    ):
        yield role, _Doll("man", look, pose).ballplayer(role)


def _step(start: Point, degrees: float, length: float) -> Point:
    """Figures face left."""
    return start[0] - length * math.sin(math.radians(degrees)), start[1] - length * math.cos(math.radians(degrees))


class _Doll:
    def __init__(self, noun: str, look: int, pose: Pose) -> None:
        self.noun, self.look, self.pose, self.female = noun, look, pose, noun in ("woman", "girl")
        height, share = _BUILDS[noun]
        self.radius = height * share
        self.unit = unit = height - 2.05 * self.radius  # from the soles to the shoulders
        self.colour, self.top = list(_TOPS["female" if self.female else "male"].items())[look]
        self.skin, self.hair = _SKINS[look], _HAIRS[look]
        self.easel = Easel((-0.75 * height, 0.75 * height), (-0.62 * height, 0.78 * height), 820 / height)
        self.neck = _step((0, 0), 180 - pose.lean, 0.46 * unit)
        self.head = (
            self.neck[0] - 0.3 * self.radius * math.sin(math.radians(pose.lean)),
            self.neck[1] + 0.92 * self.radius,
        )

        self._hair_behind()
        self.hand = self._arm(pose.far_arm, 0.11, far=True)
        self._leg(pose.far_leg, 0.065, far=True)
        self._leg(pose.near_leg, -0.065, far=False)
        self._trunk()
        self._head()
        self.near_hand = self._arm(pose.near_arm, -0.125, far=False)

    def piece(self) -> Piece:
        (x, y), r = self.head, self.radius
        marks: dict[str, tuple[float, ...]] = {"hand": self.hand, "head": (x, y + 1.1 * r)}
        marks["face"] = x - 0.92 * r, y + 0.46 * r, x + 0.5 * r, y - 0.8 * r
        if self.pose.seated:
            marks["seat"] = 0, -0.08 * self.unit
        piece = drawn(self.noun, self.easel, f"{self.colour} {self.pose.words}", "left", **marks)
        top = ("dress", "shirt") if self.female else ("shirt", "jacket", "sweater")
        wears = (*(f"{self.colour} {name}" for name in top), "shoes", *(() if self.female else ("trousers",)), "face")
        return replace(piece, attributes=(*piece.attributes, look_word(self.look)), more={"wears": wears})

    def ballplayer(self, role: str) -> Piece:
        easel, (x, y), r = self.easel, self.head, self.radius
        easel.shape(arc((x, y + 0.42 * r), (1.06 * r, 0.78 * r), 0, 180), "#2c4c9c", 0.01)
        easel.limb([(x - 0.5 * r, y + 0.48 * r), (x - 1.45 * r, y + 0.42 * r)], 0.1 * r, "#223c80")
        if role == "batter":
            easel.limb([self.near_hand, _step(self.near_hand, -158, 0.3)], 0.022, "#d89c5c")
            easel.limb([_step(self.near_hand, -158, length) for length in (0.3, 0.62)], 0.042, "#e6ae6c")
        else:
            easel.oval(
                self.hand, 0.6 * r if role == "catcher" else 0.22 * r, "#b06a38" if role == "catcher" else "#fff"
            )
        piece = self.piece()
        nouns = f"man, {role}, baseball player"
        return replace(piece, nouns=nouns, attributes=piece.attributes[:-1], more=piece.more | {"quality": 0.6})

    def _arm(self, bend: Bend, offset: float, far: bool) -> Point:
        unit = self.unit
        shoulder = _step(_step(self.neck, -self.pose.lean, 0.075 * unit), 90 - self.pose.lean, offset * unit)
        elbow = _step(shoulder, bend[0], 0.2 * unit)
        wrist = _step(elbow, bend[1], 0.19 * unit)
        tone = 0.9 if far else 1.0
        self.easel.limb([shoulder, elbow, wrist], 0.043 * unit, darker(self.skin, tone))
        self.easel.oval(wrist, 0.058 * unit, darker(self.skin, tone))
        sleeve = [shoulder, _step(shoulder, bend[0], (0.07 if self.female else 0.13) * unit)]
        self.easel.limb(sleeve, 0.06 * unit, darker(self.top, tone))
        return wrist

    def _leg(self, bend: Bend, offset: float, far: bool) -> None:
        unit, tone = self.unit, 0.88 if far else 1.0
        hip = _step((0, 0), 90 - self.pose.lean, offset * unit)
        knee = _step(hip, bend[0], 0.245 * unit)
        ankle = _step(knee, bend[1], 0.235 * unit)
        radius, colour = (0.052, self.skin) if self.female else (0.07, _TROUSERS[self.look])
        self.easel.limb([hip, knee, ankle], radius * unit, darker(colour, tone))
        heel, pointing = _step(ankle, bend[1], 0.02 * unit), 90 + (bend[1] if abs(bend[1]) > 40 else 0)
        self.easel.limb([heel, _step(heel, pointing, 0.085 * unit)], 0.055 * unit, darker("#6a4a58", tone))

    def _trunk(self) -> None:
        unit, lean = self.unit, self.pose.lean

        def across(centre: Point, half: float) -> list[Point]:
            return [_step(centre, side * 90 - lean, half * unit) for side in (1, -1)]

        chest, waist = _step(self.neck, -lean, 0.09 * unit), _step(self.neck, -lean, 0.3 * unit)
        if self.female:
            knees = [_step((0, 0), leg[0], 0.16 * unit) for leg in (self.pose.far_leg, self.pose.near_leg)]
            hem = sorted(knees)
            way = (self.pose.far_leg[0] + self.pose.near_leg[0]) / 2
            skirt = [_step(hem[0], way + 90, 0.17 * unit), _step(hem[1], way - 90, 0.17 * unit)]
            skirt = (
                skirt
                if abs(way) < 45
                else [
                    _step(hem[0], way + 90, 0.06 * unit),
                    _step(hem[0], way - 90, 0.05 * unit),
                    across((0, -0.03 * unit), 0.11)[1],
                ]
            )
            self.easel.shape([*across(waist, 0.08)[::-1], *skirt], darker(self.top, 0.94), 0.04 * unit, 0.8)
        bottom = across(waist, 0.055) if self.female else across(_step((0, 0), 180 - lean, 0.04 * unit), 0.085)
        self.easel.shape([*across(chest, 0.062 if self.female else 0.08), *bottom[::-1]], self.top, 0.07 * unit)

    def _hair_behind(self) -> None:
        (x, y), r = self.head, self.radius
        if self.female and self.look % 2 == 0:
            self.easel.box(
                (x - 1.08 * r, x + 1.2 * r), (y - 1.25 * r, y + 0.9 * r), darker(self.hair, 0.9), 0.7 * r, 0.9
            )
        elif self.female:
            self.easel.bubbles([(x + side * 1.1 * r, y + 0.6 * r, 0.46 * r) for side in (-0.85, 1)], self.hair)

    def _head(self) -> None:
        (x, y), r = self.head, self.radius
        self.easel.oval((x + 0.06 * r, y + 0.16 * r), (1.05 * r, 0.98 * r), self.hair)
        self.easel.oval((x - 0.1 * r, y - 0.08 * r), (0.92 * r, 0.9 * r), self.skin, 0.85)
        self.easel.oval((x + 0.8 * r, y - 0.16 * r), (0.17 * r, 0.21 * r), darker(self.skin, 0.96))
        fringe = [(-0.72, 0.66, 0.3), (-0.36, 0.82, 0.36), (0.08, 0.8, 0.37), (0.5, 0.62, 0.36), (0.76, 0.3, 0.24)]
        if self.look % 2 == 0 and not self.female:
            fringe.append((-0.5, 1.0, 0.22))
        self.easel.bubbles([(x + a * r, y + b * r, c * r) for a, b, c in fringe], self.hair)
