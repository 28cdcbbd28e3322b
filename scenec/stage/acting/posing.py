"""Poses one person as their part says, with everyone else held still."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from scenec.knowledge.actions.anchors import split
from scenec.knowledge.actions.contacts import hands_of, is_aimed
from scenec.knowledge.actions.rows import Foot, Hand, Spot
from scenec.stage.acting.anatomy import SIDES
from scenec.stage.acting.body import Aim, Body
from scenec.stage.acting.flesh import flesh_of
from scenec.stage.acting.players import Asker, Player, Troupe, space_for
from scenec.stage.acting.rotations import X, Y, Z, cross, length, rotation, unit

_HANGING = Hand(by=(0.2, -0.95, 0.1), elbow=(0.3, 0, -1))
_EASY_REACH = 0.95  # of an arm; a contact any farther off makes the body come nearer
_STANDING_SPAN = 0.997  # of a leg, so that the knee is not locked
_BALANCE = 0.42  # the feet stand this share of the way from under the hips to under the neck
_DANGLE = 0.2  # the share of the thigh by which a seated knee may be below the hip
_MOST_DROOP = 26  # degrees by which the toes of a dangling foot reach for the ground
_FREE_FOOT_PITCH = 18  # degrees
_LOOK_WITH_THE_HEAD = 0.75  # the eyes do the rest
_LEVEL_HEAD = 0.35  # the share of a lean that an idle head follows
_MOST_HEAD_TURN, _MOST_NOD = 70, 50  # degrees from the chest
_FACE_SHOWS, _MOST_CHEAT = 45, 24  # a face turned farther from the camera than the first comes back by up to the second
_HEAD_ROOM = 1.6  # in radii of the head
_UPRIGHT = 45  # degrees of pitch
_SETTLED = 0.8  # the share of its give by which a shoulder is pressed in
_TIPTOE, _CHIN_UP = 48, 30  # degrees


class Miss(NamedTuple):
    """How far a contact is from being met, in the actor's frame."""

    other: Player
    strain: np.ndarray  # the move that would bring it within easy reach
    gap: float
    side: str = ""  # of the hand, if it is one
    short: float = 0.0  # metres from its spot, for a hand that need not get there


class Poser:
    def __init__(self, troupe: Troupe, player: Player, body: Body) -> None:
        self._troupe, self._player, self._body = troupe, player, body
        self._part, self._anatomy = player.part, body.anatomy
        self._feet = {"l": self._part.left_foot, "r": self._part.right_foot}
        hands = dict.fromkeys(SIDES, _HANGING) | hands_of(self._part)
        self._hands = {side: hands[side] for side in SIDES if player.only_hands is None or side in player.only_hands}

    def pose(self) -> list[Miss]:
        """Poses the body, and returns its contacts with the ground and with others."""
        part, (lean, bend, _) = self._part, self._player.stoop
        if self._player.only_hands is None:
            carriage = rotation(0, part.pitch + self._pillow(), part.roll) @ rotation(part.hips)
            self._body.bend_trunk(carriage, part.twist, part.lean + lean, part.bend + bend)
            self._stand()
            self._look(part.lean + lean)
        elif part.look and self._is_upright() and self._player.may_look:
            self._look(0.0)
        misses = [self._reach(side, hand) for side, hand in self._hands.items()]
        return [miss for miss in (*misses, self._touch()) if miss]

    def _is_upright(self) -> bool:
        return bool(self._body.carriage[1, 1] > math.cos(math.radians(_UPRIGHT)))

    def _pillow(self) -> float:
        """The degrees by which someone lying down is propped, so that a large head stays above what they lie on."""
        part, anatomy = self._part, self._anatomy
        if not part.rests or abs(part.pitch) < _UPRIGHT:
            return 0.0
        rise = max(anatomy.head_radius - anatomy.rump, 0) / (anatomy.torso + anatomy.head_radius)
        return -math.copysign(math.degrees(rise), part.pitch)

    def _beside_the_head(self, side: str, target: np.ndarray) -> np.ndarray:
        """A free hand's target, moved out to its own side if it would be in a large head."""
        outward, radius = self._body.carriage @ X * SIDES[side], _HEAD_ROOM * self._anatomy.head_radius
        apart = target - self._body.skull()
        if (overlap := radius**2 - apart @ apart) <= 0:
            return target
        return np.asarray(target + outward * (math.sqrt((apart @ outward) ** 2 + overlap) - apart @ outward))

    def _asker(self, metres: float, side: str = "l") -> Asker:
        return Asker(self._player, self._anatomy, metres, side)

    def _locate(self, spot: Spot, asker: Asker) -> np.ndarray:
        return self._player.inward(self._troupe.locate(spot, asker))

    def _axes(self, spot: Spot, asker: Asker) -> np.ndarray:
        return np.asarray(self._player.turn.T @ self._troupe.axes(spot, asker))

    def _is_contact(self, spot: Spot) -> bool:
        role, name = split(spot.at)
        return role not in (None, self._player.role) or name in ("ground", "between")

    def _stand(self) -> None:
        """Finds the height of the hips, and poses the legs."""
        part, body, anatomy = self._part, self._body, self._anatomy
        planted = {side: self._ankle(side) for side, foot in self._feet.items() if self._is_contact(foot)}
        if part.rests:
            level = self._locate(part.rests, self._asker(anatomy.stature))[1]
            body.lift(level + self._player.lift - self._underside())
        elif planted:
            highest = min(self._highest_hips(side, ankle) for side, ankle in planted.items())
            body.lift(highest - (part.crouch + self._player.stoop[2]) * anatomy.leg)
        for side in SIDES:
            self._step(side, planted.get(side))
        if not (part.rests or planted):
            soles = [body.mark(f"{mark}_{side}")[1] for mark in ("heel", "toe") for side in SIDES]
            body.lift(-min(*soles, *(y - radius for _, y, _, radius in body.spheres(whole=True))))
        body.lift(part.rise * anatomy.leg)

    def _underside(self) -> float:
        """The height of the lowest part of the trunk, which for one who lies on their side is a shoulder."""
        body = self._body
        lowest = min(y - radius for _, y, _, radius in body.spheres(whole=False))
        if self._is_upright():
            return float(lowest)
        flesh = flesh_of(self._anatomy)
        heights = flesh.centres(body.heads, body.turns)[:, 1] - flesh.radii + _SETTLED * flesh.gives
        return float(min(lowest, heights[flesh.of("trunk")].min()))

    def _highest_hips(self, side: str, ankle: np.ndarray) -> float:
        """How far the body can be lifted with this foot still in its place."""
        x, y, z = ankle - self._body.joint(f"thigh_{side}")
        span = _STANDING_SPAN * self._anatomy.leg
        return float(y + math.sqrt(max(span**2 - x**2 - z**2, (span / 3) ** 2)))

    def _foot_turn(self, side: str) -> np.ndarray:
        return rotation(self._part.hips + SIDES[side] * self._feet[side].splay, self._pitch_of(side))

    def _pitch_of(self, side: str) -> float:
        """Of a planted foot, which rises on its toes to reach."""
        own, is_standing = self._feet[side].pitch or 0, self._feet[side].at == "ground" and not self._part.rests
        return own + is_standing * self._player.stretch * max(_TIPTOE - own, 0)

    def _ankle(self, side: str) -> np.ndarray:
        """Where it is when the foot stands on its spot."""
        foot, anatomy, body = self._feet[side], self._anatomy, self._body
        point = self._locate(foot, self._asker(anatomy.leg, side))
        if foot.at == "ground":
            point += body.joint(f"thigh_{side}") * (1, 0, 1) + Y * self._player.origin[1]
            point += 0 if self._part.rests else body.joint("neck_01") * (_BALANCE, 0, _BALANCE) + Y * self._player.lift
        ankle, turn = anatomy.head(f"foot_{side}"), self._foot_turn(side)
        soles = (anatomy.mark(f"heel_{side}"), anatomy.head(f"ball_{side}"))
        return np.asarray(point - Y * min((turn @ (sole * (1, 0, 1) - ankle))[1] for sole in soles))

    def _step(self, side: str, planted: np.ndarray | None) -> None:
        foot, body, leg = self._feet[side], self._body, self._anatomy.legs[side]
        asker, hip = self._asker(leg.span, side), body.joint(f"thigh_{side}")
        ankle, dangling = self._locate(foot, asker) if planted is None else planted, 0.0
        if self._part.rests and foot.at == "ground":  # short legs dangle
            dangling = max(hip[1] - leg.lower - _DANGLE * leg.upper - ankle[1], 0)
            ankle[1] += dangling
        elif self._pillow():
            ankle[1] = max(ankle[1], hip[1] - self._anatomy.rump / 2)
        elif self._part.rests or any(map(self._is_contact, self._feet.values())):
            ankle[1] = max(ankle[1], self._anatomy.ankle_height - self._player.origin[1])
        ankle = self._within_the_hollow(ankle)
        body.put_ankle(side, ankle, self._knee(side, foot, ankle - hip))
        if planted is not None:
            sole = (self._anatomy.mark(f"toe_{side}") - self._anatomy.head(f"foot_{side}"))[2]
            turn = self._foot_turn(side) @ rotation(0, min(math.degrees(dangling / sole), _MOST_DROOP))
            body.turn_foot(side, turn, turn @ rotation(0, -max(self._pitch_of(side), 0)))
        else:
            pitch = _FREE_FOOT_PITCH if foot.pitch is None else foot.pitch
            turn = body.turn_of(f"calf_{side}") @ rotation(SIDES[side] * foot.splay, pitch)
            body.turn_foot(side, turn, turn)

    def _within_the_hollow(self, ankle: np.ndarray) -> np.ndarray:
        """Someone who sits in a box or a bath draws up their feet until their toes are inside it."""
        rests, player = self._part.rests, self._player
        holder = self._troupe.owner(rests, self._asker(1)) if rests and rests.at.endswith(".hollow") else None
        if not holder or not (space := space_for(holder.prop, "hollow")) or space.seen == "front":
            return ankle
        to_toe = Z * (self._anatomy.mark("toe_l") - self._anatomy.head("foot_l"))
        toe = holder.inward(player.outward(ankle + to_toe))
        toe = np.clip(toe, np.add(space.low, Y * self._anatomy.ankle_height), space.high)
        return np.asarray(player.inward(holder.outward(toe)) - to_toe)

    def _knee(self, side: str, foot: Foot, way: np.ndarray) -> np.ndarray:
        if foot.knee:
            return np.asarray(self._axes(foot, self._asker(1, side)) @ foot.knee)
        left = self._body.carriage @ X
        return np.asarray(cross(unit(way), left) + left * SIDES[side] * math.radians(foot.splay))

    def _look(self, lean: float) -> None:
        part, body = self._part, self._body
        turn, nod = part.twist * _LEVEL_HEAD, lean * _LEVEL_HEAD
        if part.look:
            self._player.gaze = self._locate(part.look, self._asker(self._anatomy.stature))
            x, y, z = body.carriage.T @ (self._player.gaze - body.joint("head") - Y * self._anatomy.head_radius / 2)
            turn = _LOOK_WITH_THE_HEAD * math.degrees(math.atan2(x, max(z, abs(y) / 2)))
            nod = _LOOK_WITH_THE_HEAD * math.degrees(math.atan2(-y, math.hypot(x, z)))
        turn += part.head_turn
        nod -= _CHIN_UP * self._player.stretch * bool(part.touch)
        if abs(part.pitch) < _UPRIGHT and not part.touch:
            turn += self._cheat(turn)
        twist = part.twist if self._player.only_hands is None else 0.0
        turn = twist + _within(turn - twist, _MOST_HEAD_TURN)
        nod = lean + _within(nod + part.nod - lean, _MOST_NOD)
        body.turn_head(body.carriage @ rotation(turn, nod, part.head_tilt))

    def _cheat(self, turn: float) -> float:
        """The degrees by which to turn the head so that the camera sees more of the face."""
        x, _, z = self._player.turn.T @ self._player.camera
        away = (math.degrees(math.atan2(x, z)) - self._part.hips - turn + 180) % 360 - 180
        return math.copysign(min(max(abs(away) - _FACE_SHOWS, 0), _MOST_CHEAT), away)

    def _reach(self, side: str, hand: Hand) -> Miss | None:
        body, asker = self._body, self._asker(self._anatomy.arm, side)
        target, axes, shoulder = self._locate(hand, asker), self._axes(hand, asker), body.joint(f"upperarm_{side}")
        if hand.at == "ground":
            target += shoulder * (1, 0, 1) + Y * self._player.origin[1]
        if hand.at == "shoulder":
            target = self._beside_the_head(side, target)
        spot = target.copy()
        if hand.toward:
            target = shoulder + unit(target - shoulder) * min(
                hand.toward * self._anatomy.arm, length(target - shoulder)
            )
        target[1] = max(target[1], self._anatomy.knee_radius / 3 - self._player.origin[1])
        palm, fingers = (None if way is None else axes @ way for way in (hand.palm, hand.fingers))
        body.follow_with_shoulder(side, target, self._part.shrug)
        wrist = body.put_hand(
            side, Aim(target + self._player.hand_shifts.get(side, 0), axes @ hand.elbow, palm, fingers)
        )
        if is_aimed(hand) or not self._is_contact(hand):
            return None
        if hand.toward:
            return Miss(self._troupe.owner(hand, asker), np.zeros(3), 0.0, side, length(spot - target))
        way = wrist - body.joint(f"upperarm_{side}")
        strain = unit(way) * max(length(way) - _EASY_REACH * self._anatomy.arms[side].span, 0)
        gap = length(target - body.mark(f"palm_{side}"))
        return Miss(self._troupe.owner(hand, asker), self._player.turn @ strain, gap, side)

    def _touch(self) -> Miss | None:
        touch, asker = self._part.touch, self._asker(self._anatomy.stature)
        if not touch or (own := self._body.point(touch.mark)) is None:
            return None
        way = self._locate(touch, asker) - own
        return Miss(self._troupe.owner(touch, asker), self._player.turn @ way, length(way))


def _within(degrees: float, most: float) -> float:
    return min(max(degrees, -most), most)
