"""A four-legged body, from the cross-sections at its joints."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from tools.animals.face import Chain, Head, finish_head, shape_head
from tools.animals.field import Field, Station
from tools.animals.model import COAT, Finish, Model, rounded, stations

TAIL = "tail_01 tail_02 tail_03 tail_04 tail_05"
_FORE, _HIND = "upperarm_l lowerarm_l hand_l fingers_l finger_end_l", "thigh_l calf_l foot_l toes_l toe_end_l"
_DRAWN_LEG = (0.95, 1.05, 1.3, 1.3, 1.22)  # how much stouter each joint is in clip art
_DRAWN_LEG_LENGTH = 0.8
_DRAWN_TRIANGLES = 2000


@dataclass(frozen=True)
class Quadruped:
    trunk: Chain  # the hips, the belly and the chest
    neck: Chain  # its base, its middle and the joint of the head
    fore: Chain  # the shoulder, elbow, wrist, fetlock and toe
    hind: Chain  # the hip, knee, hock, fetlock and toe
    tail: Chain  # five
    head: Head
    hoof: str = ""  # its colour; none for a paw
    toes: int = 4  # of a paw, or 2 for a cloven hoof
    lumps: Sequence[tuple[str, Chain]] = ()  # more flesh, each on a bone
    soft: float = 1.0  # how far one mass flows into the next
    extras: Sequence[Callable[[Model], None]] = ()  # a mane, horns, a saddle
    legs: float = 1.0  # their length, as a share of what `fore` and `hind` give
    triangles: int = 2300  # of half the body in photos

    def build(self, is_real: bool) -> Model:
        drop = (1 - self.legs * (1 if is_real else _DRAWN_LEG_LENGTH)) * self.fore[1][1]
        trunk, neck, tail = (_lowered(chain, drop) for chain in (self.trunk, self.neck, self.tail))
        fore, hind = (_leg(chain, drop, self.fore[1][1], is_real) for chain in (self.fore, self.hind))
        tail = [s.sized(1 if is_real else 1.25)._replace(y=max(s.y, s.r)) for s in tail]
        scale, (z, y) = self.head.real if is_real else self.head.drawn, self.head.at
        centre, radius = np.array([0, y - drop, z]), scale * self.head.flesh[0][0][2]
        model = Model(is_real, trunk[2].z - trunk[0].z, centre, self.head.pitch, scale, radius, drop)
        model.chain("", "pelvis spine chest", trunk)
        model.chain("chest", "neck_01 neck_02 head", neck)
        model.chain("pelvis", TAIL, tail)
        model.chain("chest", _FORE, fore)
        model.chain("pelvis", _HIND, hind)
        blend = self.soft * trunk[2].r * (0.22 if is_real else 0.3)
        model.body.add("pelvis spine", trunk, blend / 4)
        model.body.add("chest", [trunk[2], fore[0]._replace(x=0, r=0.6 * trunk[2].r, w=0.62 * trunk[2].width)], blend)
        model.body.add("neck_01", neck[:2], blend)
        model.body.add("neck_02", neck[1:], blend / 8)
        for bone, chain in self.lumps:
            model.body.add(bone, _lowered(chain, drop), blend)
        shape_head(model, self.head)
        _shape_foreleg(model.body, fore, trunk[2], blend)
        _shape_hind_leg(model.body, hind, trunk[0], blend)
        self._shape_feet(model, fore, hind)
        cell = min(model.length / 75, 0.42 * fore[2].r, radius / 9)
        model.add_field(
            COAT,
            model.body,
            self.triangles if is_real else min(self.triangles, _DRAWN_TRIANGLES),
            "body",
            max(cell, model.length / 130),
        )
        bones, links = rounded(TAIL, tail)
        model.add_lump(COAT, bones, [links], 220, "tail")
        finish_head(model, self.head)
        mark_trunk(model, trunk, neck)
        for extra in self.extras:
            extra(model)
        return model

    def _shape_feet(self, model: Model, fore: Sequence[Station], hind: Sequence[Station]) -> None:
        for bone, (fetlock, toe) in (("fingers_l", fore[3:]), ("toes_l", hind[3:])):
            if self.hoof:
                model.body.add(bone, [fetlock.sized(0.9), fetlock.toward(toe, 0.55).sized(0.82)], 0.2 * toe.r)
                model.finishes["hoof"] = Finish(self.hoof, 0.55)
                model.add_field("hoof", _hoof(bone, toe, self.toes == 2), 90, cell=toe.r / 6)
                continue
            model.body.add(bone, [fetlock, fetlock.toward(toe, 0.6).sized(1, 1.1)], 0.3 * toe.r)
            for across in np.linspace(-1, 1, self.toes).tolist():
                tip = toe.moved(z=-0.55 * toe.r * across**2, x=0.8 * toe.width * across, y=-0.2 * toe.r)
                model.body.add(bone, [tip.moved(z=-toe.r * 0.7).sized(0.8, 0.36), tip.sized(0.75, 0.36)], 0.12 * toe.r)


def mark_trunk(model: Model, trunk: Sequence[Station], neck: Sequence[Station]) -> None:
    rays = {
        "back": ("spine", trunk[1].toward(trunk[2], 0.3), (0, 1, 0)),
        "belly": ("spine", trunk[1].toward(trunk[2], 0.3), (0, -1, 0)),
        "chest": ("chest", trunk[2], (0, -0.2, 1)),
        "shoulder_l": ("chest", trunk[2], (1, 0, 0)),
        "hip_l": ("pelvis", trunk[0], (1, 0, 0)),
    }
    for name, (bone, start, way) in rays.items():
        model.marks[name] = bone, model.body.hit(start.point, np.array(way, dtype=float), 1.9 * start.r)
    model.marks["neck"] = "neck_02", neck[1].point


def _lowered(chain: Chain, drop: float) -> list[Station]:
    return [station.moved(y=-drop) for station in stations(*chain)]


def _leg(chain: Chain, drop: float, elbow: float, is_real: bool) -> list[Station]:
    joints = stations(*chain)
    if not is_real:
        joints = [joint.sized(stouter) for joint, stouter in zip(joints, _DRAWN_LEG, strict=True)]
    joints = [
        joint._replace(
            y=max(joint.y - drop * min(joint.y / elbow, 1), 0.9 * min(joint.r, joint.y) if is_real else 0.9 * joint.r)
        )
        for joint in joints
    ]
    for number in range(1, len(joints)):  # a joint that gives no x is under the one above
        joints[number] = joints[number]._replace(x=joints[number].x or joints[number - 1].x)
    return joints


def _shape_foreleg(body: Field, leg: Sequence[Station], chest: Station, blend: float) -> None:
    shoulder, elbow, wrist, fetlock, _ = leg
    blade = Station(
        chest.z + 0.15 * chest.r, chest.y + 0.62 * chest.r, 0.32 * chest.r, 0.6 * shoulder.width, 0.45 * shoulder.x
    )
    body.add("chest", [blade, shoulder.sized(0.95)], blend)
    body.add("upperarm_l", [shoulder, elbow], 0.7 * blend)
    body.add(
        "upperarm_l",
        [shoulder._replace(z=elbow.z).sized(1.15, 0.95), elbow.moved(z=-0.3 * elbow.r).sized(0.7)],
        0.6 * blend,
    )
    _shape_shank(body, "lowerarm_l hand_l", elbow, wrist, fetlock)


def _shape_hind_leg(body: Field, leg: Sequence[Station], hips: Station, blend: float) -> None:
    hip, knee, hock, fetlock, _ = leg
    body.add("thigh_l", [hip, hip.toward(knee, 0.5).sized(1.08), knee], 0.7 * blend)
    gaskin = knee.toward(hock, 0.3)
    buttock = hip.moved(z=-0.42 * hips.r, y=-0.15 * hips.r).sized(0.62, 0.8)
    body.add("thigh_l", [buttock, gaskin.moved(z=-0.25 * gaskin.r, y=0.5 * gaskin.r).sized(0.85, 0.8)], 0.6 * blend)
    _shape_shank(body, "calf_l foot_l", knee, hock, fetlock)
    heel = hock.moved(z=-0.75 * hock.r, y=0.7 * hock.r).sized(0.55)
    body.add("calf_l", [gaskin.moved(z=-0.3 * gaskin.r).sized(0.55, 0.45), heel], 0.5 * hock.r)


def _shape_shank(body: Field, bones: str, top: Station, middle: Station, foot: Station) -> None:
    """Muscle above, bare bone below, and a knob at each joint."""
    upper, lower = bones.split()
    narrow = top.toward(middle, 0.78)._replace(r=middle.r * 0.98, w=middle.width * 0.92)
    body.add(upper, [top.sized(0.92), top.toward(middle, 0.25).sized(1.02), narrow, middle], 0.25 * middle.r)
    thin = [middle.toward(foot, share).sized(0.78) for share in (0.3, 0.75)]
    body.add(lower, [middle.sized(0.95), *thin, foot], 0.2 * middle.r)


def _hoof(bone: str, toe: Station, is_cloven: bool) -> Field:
    hoof = Field(finish=lambda distances, points: np.maximum(distances, -points[..., 1]))
    for side in (-0.45, 0.45) if is_cloven else (0,):
        sole = toe.moved(x=side * toe.width)._replace(y=0).sized(1.05, 0.55 if is_cloven else 1)
        hoof.add(bone, [sole, sole.moved(z=-0.35 * toe.r, y=0.85 * toe.r).sized(0.8, 0.85)], 0.05 * toe.r)
    return hoof
