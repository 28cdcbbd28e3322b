"""A bird's body. It has two pairs of wings, folded and spread, of which a pose shows one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from tools.animals.face import Chain, Head, finish_head, shape_head
from tools.animals.field import Field, Station, unit
from tools.animals.meshing import sheet
from tools.animals.model import COAT, Finish, Model, rounded, stations
from tools.animals.quadruped import TAIL, mark_trunk

_QUILLS = 11  # along a spread wing
_DRAWN_LEG = 1.5  # how much stouter it is in clip art
_SKYWARD = (0.6, 0.5, 0.3)  # added to a spread wing's normals, since light comes through it
_TOE_SPREAD = 0.62  # of a toe's length


@dataclass(frozen=True)
class Bird:
    trunk: Chain  # the rump, the belly and the breast
    neck: Chain  # its base, its middle and the joint of the head
    leg: Chain  # the hip, knee, hock, ball and middle toe
    tail: Chain  # five
    head: Head  # whose nose and jaw are the beak
    wing: tuple[float, float]  # its length and breadth, when spread
    leg_colour: str
    wing_tip: float = 0.6  # how far past the rump a folded wing ends, in lengths of the trunk
    is_webbed: bool = False
    extras: Sequence[Callable[[Model], None]] = ()

    def build(self, is_real: bool) -> Model:
        trunk, neck, tail, leg = (stations(*chain) for chain in (self.trunk, self.neck, self.tail, self.leg))
        leg = [joint._replace(x=leg[0].x).sized(1 if is_real or n < 2 else _DRAWN_LEG) for n, joint in enumerate(leg)]
        scale, (z, y), girth = self.head.real if is_real else self.head.drawn, self.head.at, trunk[1].r
        model = Model(
            is_real, 3.2 * girth, np.array([0, y, z]), self.head.pitch, scale, scale * self.head.flesh[0][0][2]
        )
        model.chain("", "pelvis spine chest", trunk)
        model.chain("chest", "neck_01 neck_02 head", neck)
        model.chain("pelvis", TAIL, tail)
        model.chain("pelvis", "thigh_l calf_l foot_l toes_l toe_end_l", leg)
        shoulder = trunk[1].toward(trunk[2], 0.6).moved(y=0.5 * girth, x=0.55 * trunk[1].width)
        model.chain("chest", "wing_l", [shoulder.sized(0.3)])
        model.body.add("pelvis spine", trunk, 0.1 * girth)
        bones, links = rounded("neck_01 neck_02", neck)
        model.body.add("neck_01", links[:2], 0.45 * girth)
        model.body.add(bones.partition(" ")[2], links[1:], 0.02 * girth)
        model.body.add("pelvis", [trunk[0], tail[1]], 0.2 * girth)
        shape_head(model, self.head)
        model.add_field(COAT, model.body, 1000, "body", min(girth / 12, model.head_radius / 6))
        model.add_lump(COAT, TAIL, [tail], 120, "tail")
        self._add_leg(model, leg)
        self._add_folded_wing(model, trunk)
        self._add_spread_wing(model, shoulder)
        model.finishes["beak"] = Finish(self.head.nose_colour, 0.45)
        finish_head(model, self.head, "beak")
        mark_trunk(model, trunk, neck)
        for extra in self.extras:
            extra(model)
        return model

    def _add_leg(self, model: Model, leg: Sequence[Station]) -> None:
        _, knee, hock, ball, toe = leg
        model.finishes["thigh"] = Finish("#ffffff", 0.8, painted=True, hidden_when="settled")
        model.add_lump("thigh", "calf_l", [[knee, knee.toward(hock, 0.85)._replace(r=1.3 * hock.r, w=0)]], 60)
        bare, length = Field(), toe.z - ball.z
        bare.add("calf_l foot_l", [knee.toward(hock, 0.7)._replace(r=hock.r, w=0), hock, ball], 0.3 * ball.r)
        for across, forward in ((-1, 0.8), (0, 1), (1, 0.8), (0, -0.2 if self.is_webbed else -0.55)):
            bare.add(
                "toes_l",
                [ball, toe.moved(z=(forward - 1) * length, x=across * _TOE_SPREAD * length * 0.8)],
                0.3 * ball.r,
            )
        if self.is_webbed:
            bare.add(
                "toes_l",
                [ball.sized(0.7), ball.toward(toe, 0.8)._replace(r=0.8 * toe.r, w=0.55 * length)],
                0.3 * ball.r,
            )
        model.finishes["leg"] = Finish(self.leg_colour, 0.55, hidden_when="settled")
        model.add_field("leg", bare, 150, cell=0.55 * toe.r)

    def _add_folded_wing(self, model: Model, trunk: Sequence[Station]) -> None:
        rump, belly, breast = trunk
        front = belly.toward(breast, 0.5)
        tip = belly.toward(rump, 1 + 2 * self.wing_tip).moved(y=0.3 * rump.r)
        chain = [
            Station(front.z, front.y + 0.22 * front.r, 0.55 * front.r, 0.3 * front.width, 0.84 * front.width),
            Station(
                *belly.toward(rump, 0.4).moved(y=0.25 * belly.r)[:2],
                0.62 * belly.r,
                0.3 * belly.width,
                0.84 * belly.width,
            ),
            Station(tip.z, tip.y, 0.1 * belly.r, 0.08 * belly.r, 0.5 * rump.width),
        ]
        model.finishes["wing"] = Finish("#ffffff", 0.7, painted=True, hidden_when="flying")
        model.add_lump("wing", "spine", [chain], 200)
        wing = model.pieces[-1]
        wing.edge = (front.z + 0.55 * front.r - wing.points[:, 2]) / (front.z + 0.55 * front.r - tip.z)

    def _add_spread_wing(self, model: Model, shoulder: Station) -> None:
        """Two sheets, whose trailing edge is notched between the quills."""
        length, breadth = self.wing
        along, back = np.linspace(0, 1, 2 * _QUILLS + 1)[None], np.linspace(0, 1, 4)[:, None]
        leading = breadth * (0.35 + 0.3 * np.sin(np.pi * along) - 0.55 * along**3)
        chord = breadth * np.sqrt(1.005 - along**3.5) * (1 - 0.12 * along**0.5 * (np.arange(along.size) % 2))
        camber = 0.1 * breadth * np.sin(np.pi * back) + 0.1 * length * np.sin(np.pi * along)
        grid = shoulder.point + np.stack(
            [length * (along + 0.1 * along * back), camber, leading - chord * back], axis=-1
        )
        model.finishes["spread wing"] = Finish("#ffffff", 0.7, painted=True, shown_when="flying")
        for side in (1, -1):
            thickness = np.array([0, side * 0.03 * breadth, 0]) * (1.1 - back[..., None]) * (back[..., None] > 0)
            model.add_rigid("spread wing", "wing_l", sheet(grid + thickness, np.array([0.0, side, 0])))
            model.pieces[-1].normals = unit(model.pieces[-1].normals + _SKYWARD)
            model.pieces[-1].edge = np.maximum(along, 0.72 * back).reshape(-1)
