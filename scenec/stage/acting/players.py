"""The participants while a row is being solved, and where their anchors are in the actor's frame."""

from __future__ import annotations

import math

import numpy as np
from msgspec import Struct, field

from scenec.assets.records import Space
from scenec.knowledge.actions import Role
from scenec.knowledge.actions.anchors import OF_A_BOX, ON_THE_HEAD, SIDED, split, stem
from scenec.knowledge.actions.rows import Hand, Part, Spot
from scenec.knowledge.deeds import DOOR
from scenec.stage.acting.anatomy import SIDES, Anatomy
from scenec.stage.acting.body import Body
from scenec.stage.acting.records import Placement, Prop
from scenec.stage.acting.rotations import X, Y, Z, length, rotation

_ON_THE_BOX = {
    "base": (0, 0, 0), "top": (0, 1, 0), "front": (0, 0.5, 1), "rear": (0, 0.5, -1),
    # Where an animal's or a toy's parts are likely to be, if it has no marks for them.
    "mouth": (0, 0.68, 0.95), "nose": (0, 0.72, 1), "head": (0, 0.85, 0.7), "crown": (0, 1, 0.65),
    "cheek": (0, 0.78, 0.75), "ear": (0, 0.92, 0.6), "eye": (0, 0.85, 0.8),
    "tail": (0, 0.65, -0.95), "neck": (0, 0.7, 0.45), "back": (0, 0.72, -0.1), "chest": (0, 0.5, 0.6),
    "surface": (0, 1, 0), "rim": (0, 1, 0), "seat": (0, 1, 0), "edge": (0, 1, 1), "lap": (0, 1, 0),
}  # fmt: skip
_ON_THE_SURFACE, _ON_THE_TRUNK = ("near", "far", "side", "top"), ("chest", "back", "belly")
_RAISED_A_LITTLE = 0.3  # arm lengths over the shoulder
_AT_HAND = (0, -0.2, 0.6)  # arm lengths from the right shoulder
_MIDDLE = (0, 0.5, 0)
_THIGH_ON_A_SEAT = 0.62  # how much of it lies behind the seat's front edge
_REACHING_UP = 0.5  # the most, in arm lengths, by which the shorter of two raises a hand for the taller
_CROWN_IN_A_CABIN = 0.76  # metres above its floor, so that a child and a tall man both show at the window
_INSIDE_AN_OPENING = 0.25  # metres
_EASY_HEIGHT = 0.65  # of stature
_FROM_THE_EDGE = 0.17  # metres
_HEADROOM, _HALF_A_SEAT = 0.04, 0.27  # metres


class Player(Struct, eq=False):
    role: Role
    part: Part
    prop: Prop  # for a person, the box about the trunk
    body: Body | None = None
    origin: np.ndarray = field(default_factory=lambda: np.zeros(3))
    turn: np.ndarray = field(default_factory=lambda: np.eye(3))
    nudge: np.ndarray = field(default_factory=lambda: np.zeros(3))  # from where the row puts it
    stoop: np.ndarray = field(default_factory=lambda: np.zeros(3))  # the lean, bend and crouch added to reach
    stretch: float = 0.0  # from 0 to 1: how far up on the toes, and with the chin lifted, to reach
    parted: np.ndarray | None = None  # the way that it was moved out of someone; no contact pulls it back
    is_met_closely: bool = False  # the actor may enter its box, and is kept only out of its surface
    has_recoiled: bool = False  # they have leant away from something, and so stoop no farther
    lift: float = 0.0  # metres by which they are raised out of a seat, or onto a step
    hand_shifts: dict[str, np.ndarray] = field(default_factory=dict)  # by side, to keep what it carries clear
    camera: np.ndarray = field(default_factory=lambda: Z)  # the way toward it, in the actor's frame
    gaze: np.ndarray | None = None
    is_ridden: bool = False  # someone rests on it
    is_fixed: bool = False  # an earlier action has settled where it is
    only_hands: frozenset[str] | None = None  # of one who keeps an earlier posture: the sides that may move
    may_look: bool = True  # false if an earlier action has a use for the eyes
    seat: tuple[Prop, Placement] | None = None

    @property
    def is_held(self) -> bool:
        """Whether it is a thing that the row takes off the ground."""
        return bool(not self.body and self.part.place and not self.part.place.grounded and not self.is_ridden)

    def outward(self, point: np.ndarray) -> np.ndarray:
        """A point of its own frame, in the actor's."""
        return np.asarray(self.origin + self.turn @ point)

    def inward(self, point: np.ndarray) -> np.ndarray:
        return np.asarray(self.turn.T @ (point - self.origin))

    def seat_as_a_player(self) -> Player | None:
        """What an earlier action has put this one on."""
        if self.seat is None:
            return None
        prop, place = self.seat
        origin, turn = self.outward(np.array(place[:3])), self.turn @ rotation(place.turn)
        return Player(self.role, self.part, prop, None, origin, turn)

    def on_box(self, shares: tuple[float, float, float]) -> np.ndarray:
        return np.asarray(np.multiply(shares, (self.prop.width / 2, self.prop.height, self.prop.depth / 2)))


class Asker(Struct, frozen=True, eq=False):
    """Whose spot it is. An anchor with no role is theirs, and steps are taken in their frame."""

    player: Player
    anatomy: Anatomy
    unit: float  # metres
    side: str = "l"  # x runs out to this side


class Troupe(dict[Role, Player]):
    def owner(self, spot: Spot, asker: Asker) -> Player:
        role, name = split(spot.at)
        return self[role] if role else self._partner(asker.player) if name == "between" else asker.player

    def locate(self, spot: Spot, asker: Asker) -> np.ndarray:
        name, owner = split(spot.at)[1], self.owner(spot, asker)
        if name == "between" and owner.body:
            return self._between(asker.player, owner, spot)
        if spot.on:
            flip = SIDES[asker.side] * math.copysign(1, (owner.turn @ X) @ (asker.player.turn @ X) + 1e-6)
            point = owner.outward(owner.on_box((spot.on[0] * flip, spot.on[1], spot.on[2])))
        else:
            point = anchor(owner, name, asker)
        if spot.level:
            point[1] = self.locate(Spot(spot.level), asker)[1]
            if owner is not asker.player and spot.level != "ground":
                point[1] = min(max(point[1], owner.origin[1]), owner.origin[1] + owner.prop.height)
        if isinstance(spot, Hand) and not spot.on and owner is not asker.player:
            point = _within_touch(point, owner, name, asker)
        axes = self.axes(spot, asker)
        if stem(name) in ON_THE_HEAD and owner.body:
            axes = owner.turn @ owner.body.turn_of("head") * (SIDES[asker.side], 1, 1)
        return np.asarray(point + axes @ spot.by * asker.unit)

    def axes(self, spot: Spot, asker: Asker) -> np.ndarray:
        """Out, up and forward for a spot's step and directions. On the asker's own body they tip as it does."""
        player = asker.player
        is_own = self.owner(spot, asker) is player and spot.at != "ground"
        turn = player.turn @ player.body.carriage if player.body and is_own else player.turn
        return np.asarray(turn * (SIDES[asker.side], 1, 1))

    def _partner(self, player: Player) -> Player:
        others = [other for other in self.values() if other is not player]
        return next((other for other in others if other.body), others[0] if others else player)

    def _between(self, first: Player, second: Player, spot: Spot) -> np.ndarray:
        """Where two people's hands meet: the same point whichever of them asks."""
        bodies = [(player, player.body) for player in (first, second) if player.body]
        necks = np.array([player.outward(body.joint("neck_01")) for player, body in bodies])
        arms = np.array([body.anatomy.arm for _, body in bodies])
        point = arms[::-1] @ necks / arms.sum()
        point = point + np.array(spot.by) * arms.min()
        taller, shorter = np.argsort(-necks[:, 1])
        lowest, highest = necks[taller, 1] - arms[taller], necks[shorter, 1] + _REACHING_UP * arms[shorter]
        point[1] = min(max(necks[:, 1].mean() + spot.by[1] * arms.min(), lowest), highest)
        return np.asarray(point)


def anchor(owner: Player, name: str, asker: Asker) -> np.ndarray:
    """Where one of a player's anchors is. Of a pair, it is the one on the asker's side."""
    outward = asker.player.turn @ X * SIDES[asker.side]
    if name == "ground":
        return np.asarray(owner.origin * (1, 0, 1))
    if name == "handy" and not owner.body:
        return owner.outward(_handy(owner, asker))
    if name == "near" and "nose" in owner.prop.marks and (owner.turn @ Z) @ (asker.player.turn @ Z) < 0:
        x, _, z = owner.prop.marks["nose"]  # a cow that is turned aside is still met at its head
        return owner.outward(np.array([x, owner.prop.height / 2, z]))
    if name == "nearest" and owner.prop.surface and asker.player.body:
        before = asker.player.body.joint("upperarm_r") + np.multiply(_AT_HAND, asker.anatomy.arm)
        return owner.outward(owner.prop.surface.closest(owner.inward(asker.player.outward(before))))
    if owner.body:
        names = [f"{name}_{side}" for side in SIDES] if name in SIDED else [name]
        if owner is asker.player and name in SIDED:
            names = [f"{name}_{asker.side}"]
        points = [owner.outward(point) for each in names if (point := owner.body.point(each)) is not None]
    else:
        points = [owner.outward(point) for point in _on_a_thing(owner, stem(name), asker.anatomy)]
    if points:
        return max(points, key=lambda point: float(point @ outward))
    forward = asker.player.turn @ Z
    ways = dict.fromkeys(("near", "nearest", "between"), -forward) | {"far": forward, "side": outward, "grip": outward}
    ways |= {"over": Y, "under": -Y}
    if (way := ways.get(name)) is None:
        return owner.outward(owner.on_box(_ON_THE_BOX.get(stem(name), _MIDDLE)))
    return _skin(owner, way)


def _within_touch(point: np.ndarray, owner: Player, name: str, asker: Asker) -> np.ndarray:
    """A hand's anchor, moved onto a solid itself, or down a taller person's trunk to where the hand can reach."""
    if owner.prop.surface and not owner.prop.is_flat and name in _ON_THE_SURFACE:
        return owner.outward(owner.prop.surface.nearest(owner.inward(point)))
    if owner.body and asker.player.body and name in _ON_THE_TRUNK:
        shoulder = asker.player.outward(asker.player.body.joint("upperarm_l"))[1]
        lowest = owner.outward(owner.body.joint("pelvis"))[1]
        point[1] = min(point[1], max(shoulder + _RAISED_A_LITTLE * asker.anatomy.arm, lowest))
    return point


def _skin(owner: Player, way: np.ndarray) -> np.ndarray:
    """Where a line from the middle of a thing leaves the ellipsoid that fits its box."""
    middle = owner.body.joint("spine_02") if owner.body else owner.on_box(_MIDDLE)
    radii = np.array([owner.prop.width, owner.prop.height, owner.prop.depth]) / 2
    return np.asarray(owner.outward(middle) + way / length(owner.turn.T @ way / np.maximum(radii, 1e-4)))


def _handy(owner: Player, asker: Asker) -> np.ndarray:
    """The place on or in a thing that is easiest for the asker to reach, in the thing's frame."""
    spaces = [space for kind in ("surface", "hollow") for space in owner.prop.spaces if space.kind == kind]
    if not spaces:
        return np.array(owner.prop.marks.get("surface", owner.on_box(_ON_THE_BOX["surface"])), dtype=float)
    shelves = (space for space in spaces if (space.kind, space.name) == (spaces[0].kind, spaces[0].name))
    space = min(shelves, key=lambda each: abs(each.low[1] - _EASY_HEIGHT * asker.anatomy.stature))
    low, high = np.array(space.low), np.array(space.high)
    inset = np.minimum((high - low) / 2, _FROM_THE_EDGE) * (1, 0, 1)
    return np.asarray(np.clip(owner.inward(asker.player.origin) * (1, 0, 1), low + inset, high - inset))


def _on_a_thing(owner: Player, name: str, anatomy: Anatomy) -> list[np.ndarray]:
    prop = owner.prop
    if name in prop.marks:
        return [np.array(prop.marks[name], dtype=float)]
    if name == DOOR and (cabin := space_for(prop, "glass")):  # on the side that the camera sees
        return [np.array([-prop.width / 2, 0, cabin.low[2]])]
    if name == "grip":
        return [np.array(grip, dtype=float) for grip in prop.grips]
    if name not in OF_A_BOX and (space := space_for(prop, name)):
        return [_in_space(space, name, anatomy)]
    if name == "seat" and prop.is_animal:
        return _on_a_thing(owner, "back", anatomy) or [owner.on_box(_ON_THE_BOX["back"])]
    return []


def space_for(prop: Prop, name: str) -> Space | None:
    """The space that an anchor means: one of that name, or else the first of a kind that will do."""
    kinds = {"seat": ("surface", "hollow"), "edge": ("surface",), "rim": ("hollow",)}.get(name, (name,))
    named = [space for space in prop.spaces if name in (*space.name.split(), space.seen)]
    behind_glass = [space for space in prop.spaces if space.seen == "glass" and name == "seat"]
    of_the_kind = [space for kind in kinds for space in prop.spaces if space.kind == kind]
    of_the_kind = [space for space in of_the_kind if name != "rim" or space.seen == "top"]
    return next(iter(named + behind_glass + of_the_kind), None)


def _in_space(space: Space, name: str, anatomy: Anatomy) -> np.ndarray:
    low, high = np.array(space.low), np.array(space.high)
    point = (low + high) / 2 * (1, 0, 1) + Y * (high if name == "rim" else low)[1]
    if name == "edge":
        point[2] = high[2]
    elif name == "hollow" and space.seen == "front":  # by the opening, or the walls would hide whoever is in it
        point[2] = max(point[2], high[2] - _INSIDE_AN_OPENING)
    elif name == "seat" and space.seen == "glass":
        point[1] = min(low[1] + _CROWN_IN_A_CABIN, high[1] - _HEADROOM) - anatomy.sitting_height
        point[0] = low[0] + _HALF_A_SEAT if high[0] - low[0] > 4 * _HALF_A_SEAT else point[0]  # on the camera's side
    elif name == "seat":  # near enough to the front for the knees to clear it
        point[2] = max(high[2] - _THIGH_ON_A_SEAT * anatomy.legs["l"].upper, min(point[2], low[2] + anatomy.rump))
    return np.asarray(point)
