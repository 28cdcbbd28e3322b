"""Lands a hand on the thing that it holds or touches: round a handle, or with its palm on the surface."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from scenec.knowledge.actions.anchors import split
from scenec.knowledge.actions.contacts import hands_of, is_aimed
from scenec.knowledge.actions.rows import Hand, Shape
from scenec.stage.acting.body import Body
from scenec.stage.acting.fingers import SHAPES, closed_on, closed_round
from scenec.stage.acting.flesh import flesh_of
from scenec.stage.acting.obstacles import balls_of
from scenec.stage.acting.players import Player, Troupe
from scenec.stage.acting.rotations import cross, length, square_to, unit
from scenec.stage.acting.surfaces import Surface

_HOVERING = 0.3  # arm lengths; a hand that the row puts farther from a thing is not meant to touch it
_FARTHEST_SLIDE = 0.55  # arm lengths, from where the row wants a hand to where it can reach
_IN_REACH = 0.97  # of an arm
_FAST = ("grip", "between")  # anchors from which a hand may not stray
_CLOSING: tuple[Shape, ...] = ("grip", "fist", "cup", "clasp")
_EMBRACING: tuple[Shape, ...] = ("flat", "cup")
_CLOTHED = 1.15  # times the radius of a ball of the trunk
# In lengths of the palm.
_AROUND, _THICKEST, _FACING_AWAY, _SKIN, _LOOSE = (0.5, 1.0), 0.66, 0.5, 0.04, 0.2
_BEFORE_A_CARD = 0.45
_FEWEST_POINTS = 5
_MOST_TAPER, _MOST_ONE_SIDED, _END_ON = 0.2, 0.55, 0.8
_ASLANT = 0.45  # a handle lies a little across the palm, so the fingers keep this much of their own way
_TO_THE_FINGERS = 0.5  # of the way from the middle of the palm to the knuckles, where a handle lies
_PALM_KEPT = 0.35  # of the way that the row has it face, on a surface that faces another
_PER_RING = 10


class Hold(NamedTuple):
    """What a hand is doing."""

    other: Player | None = None  # what it holds or touches
    shape: Shape = "relaxed"
    carries: bool = False  # the thing is put at the hand, and not the hand at the thing
    is_on_a_spot: bool = False  # the row puts it somewhere on a body, a thing or the ground
    is_fast: bool = False  # it cannot be moved without spoiling the action
    is_closed: bool = False  # it has been landed on the surface of a solid
    rod: float | None = None  # the radius of the handle that it is round


def hold_of(player: Player, side: str, troupe: Troupe) -> Hold:
    hand = hands_of(player.part).get(side, Hand())
    own = {(player.role, f"palm_{side}"), (player.role, "palm")}
    for other in troupe.values():
        role, name = split(other.part.place.at) if other.part.place else (None, "")
        if (role or "who", name) in own and other.part.place and not other.part.place.grounded:
            return Hold(other, hand.shape, carries=True, is_on_a_spot=True, is_fast=True)
    role, name = split(hand.at)
    if is_aimed(hand) or (name == "shoulder" and role in (None, player.role)):
        return Hold(shape=hand.shape)
    touched = troupe[role] if role and role != player.role else None
    return Hold(touched, hand.shape, is_on_a_spot=not hand.toward, is_fast=name in _FAST and not hand.toward)


def reach_for(player: Player, body: Body, side: str, hold: Hold) -> Hold:
    """Moves and turns the hand onto what it holds or touches, if it is near enough."""
    if hold.other and hold.other.body and not hold.is_on_a_spot and hold.shape in _EMBRACING:
        _onto_a_person(player, body, side, hold.other)
    if not ((thing := hold.other) and (surface := thing.prop.surface)) or hold.shape == "point":
        return hold
    if surface.is_a_sheet:
        _over_a_card(player, body, side, hold, surface)
        return hold
    points, normals = _in_own_frame(player, thing, surface)
    if (best := _landing(player, body, side, hold, points, normals)) is None:
        return hold
    aim, palm = body.aims[side], body.mark(f"palm_{side}")
    size, (fingers, out, _) = body.anatomy.palm, body.hand_frame(side).T
    rod = _rod_at(points, normals, best, size) if hold.shape in _CLOSING else None
    if rod and (abs(rod.axis @ out) < _END_ON or hold.shape != "cup"):
        hold = hold._replace(rod=rod.radius)
        target, out, fingers = _round(rod, body, side)
    else:
        target = points[best] + normals[best] * _SKIN * size
        out = out if hold.shape == "pinch" else unit(_PALM_KEPT * out - normals[best])
        fingers = square_to(out, fingers)
    body.put_hand(side, aim._replace(target=target, palm=out, fingers=fingers))
    if hold.carries and not thing.is_fixed:  # where the arm falls short, the thing comes the rest of the way
        thing.origin = thing.origin + player.turn @ (body.mark(f"palm_{side}") - target)
    elif hold.is_fast and length(body.mark(f"palm_{side}") - target) > length(palm - aim.target) + _LOOSE * size:
        body.put_hand(side, aim)
        return hold._replace(rod=None)
    return hold._replace(is_closed=True)


def _landing(player: Player, body: Body, side: str, hold: Hold, points: np.ndarray, normals: np.ndarray) -> int | None:
    """The number of the point that is best for the palm; None if the hand is not meant to touch, or cannot."""
    assert hold.other
    assert hold.other.prop.surface
    surface, arm = hold.other.prop.surface, body.anatomy.arm
    wanted = body.aims[side].target if hold.is_fast else body.mark(f"palm_{side}")
    distances = np.linalg.norm(points - wanted, axis=1)
    nearest = distances.argmin()
    is_outside = (wanted - points[nearest]) @ normals[nearest] > 0
    if distances[nearest] > _HOVERING * arm * (1 + (not hold.is_on_a_spot)) and is_outside:
        return None
    if len(surface.soft) and not hold.carries:
        place = hold.other.inward(player.outward(wanted))
        if length(surface.closest(place) - place) < distances[nearest] - surface.spacing:  # it is among the leaves
            return None
    costs = distances + _FACING_AWAY * body.anatomy.palm * (1 + normals @ body.hand_frame(side)[:, 1])
    if not hold.is_fast:
        costs[np.linalg.norm(points - body.joint(f"upperarm_{side}"), axis=1) > _IN_REACH * arm] += arm
    return int(costs.argmin()) if costs.min() <= _FARTHEST_SLIDE * arm else None


def _onto_a_person(player: Player, body: Body, side: str, other: Player) -> None:
    """Lays a hand that falls short of someone's back or shoulder on the part of their trunk that is nearest to it."""
    assert other.body
    flesh, palm = flesh_of(other.body.anatomy), body.mark(f"palm_{side}")
    trunk = balls_of(other).only(flesh.of("trunk"))
    ways = (trunk.centres - player.origin) @ player.turn - palm
    gaps = np.linalg.norm(ways, axis=1) - trunk.radii * _CLOTHED
    if 0 < gaps.min() < _HOVERING * body.anatomy.arm:
        way = unit(ways[gaps.argmin()])
        body.put_hand(side, body.aims[side]._replace(target=palm + way * gaps.min(), palm=way))


def _over_a_card(player: Player, body: Body, side: str, hold: Hold, sheet: Surface) -> None:
    """Brings a hand to the outline of a card that it holds, and before it, where it can be seen to hold it."""
    assert hold.other
    if hold.carries or not hold.other.is_held:
        return
    points, normals = _in_own_frame(player, hold.other, sheet)
    aim, shoulder = body.aims[side], body.joint(f"upperarm_{side}")
    front = normals[0] * (np.sign(player.turn @ normals[0] @ player.camera) or 1)
    places = points + front * _BEFORE_A_CARD * body.anatomy.palm
    is_far = np.linalg.norm(places - shoulder, axis=1) > _IN_REACH * body.anatomy.arm
    target = places[(np.linalg.norm(places - aim.target, axis=1) + is_far).argmin()]
    out = body.hand_frame(side)[:, 1]
    body.put_hand(side, aim._replace(target=target, palm=unit(out - front), elbow=unit(aim.elbow) + front / 2))


def landings(player: Player, body: Body, side: str, other: Player, steps: Iterable[float]) -> Iterator[np.ndarray]:
    """Other places for a palm on a solid, in rings that end at each of these many arm lengths from it."""
    assert other.prop.surface
    points, normals = _in_own_frame(player, other, other.prop.surface)
    distances, nearest = np.linalg.norm(points - body.mark(f"palm_{side}"), axis=1) / body.anatomy.arm, 0.0
    is_facing = normals @ body.hand_frame(side)[:, 1] < _PALM_KEPT
    for step in steps:
        ring = np.flatnonzero((distances > nearest) & (distances <= step) & is_facing)
        ring, nearest = ring[:: len(ring) // _PER_RING + 1], step
        yield points[ring] + normals[ring] * _SKIN * body.anatomy.palm


def close_fingers(player: Player, body: Body, side: str, hold: Hold) -> None:
    """Gives a hand its shape. Each finger of one that has landed curls until it lies on the solid."""
    if not (hold.is_closed and hold.other and (surface := hold.other.prop.surface)) or hold.shape == "pinch":
        body.shape_hand(side, SHAPES[hold.shape])
        return
    if hold.rod is not None:
        body.shape_hand(side, closed_round(hold.rod / body.anatomy.palm))
        return
    other, hand = hold.other, body.anatomy.bones[f"hand_{side}"]
    turn = other.turn.T @ player.turn @ body.turns[hand]
    wrist = other.inward(player.outward(body.heads[hand]))
    near = surface.about(wrist, 2.4 * body.anatomy.palm)

    def distances(from_the_wrist: np.ndarray) -> np.ndarray:
        return near.distances(from_the_wrist @ turn.T + wrist)

    body.shape_hand(
        side, closed_on(body.anatomy, side, hold.shape, distances) if len(near.points) else SHAPES[hold.shape]
    )


class _Rod(NamedTuple):
    centre: np.ndarray
    axis: np.ndarray
    radius: float


def _rod_at(points: np.ndarray, normals: np.ndarray, at: int, size: float) -> _Rod | None:
    """The handle, stem or cup that a point is on, if there is one that a palm of that size can close round."""
    distances = np.linalg.norm(points - points[at], axis=1)
    for around in _AROUND:
        is_near = distances < around * size
        if is_near.sum() < _FEWEST_POINTS:
            continue
        near, facing = points[is_near] - points[is_near].mean(axis=0), normals[is_near]
        axis = np.linalg.eigh(near.T @ near / (around * size) ** 2 - facing.T @ facing)[1][:, -1]
        radii = np.linalg.norm(near - np.outer(near @ axis, axis), axis=1)
        is_round = ((facing @ axis) ** 2).mean() < _MOST_TAPER and length(facing.mean(axis=0)) < _MOST_ONE_SIDED
        if is_round and np.quantile(radii, 0.9) < _THICKEST * around * size:
            middle = points[is_near].mean(axis=0)
            return _Rod(middle + axis * ((points[at] - middle) @ axis), axis, float(np.quantile(radii, 0.7)))
    return None


def _round(rod: _Rod, body: Body, side: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Where the palm goes, the way that it faces and the way of the fingers, for a hand round a rod."""
    anatomy, (fingers, out, _) = body.anatomy, body.hand_frame(side).T
    forearm = unit(body.joint(f"hand_{side}") - body.joint(f"lowerarm_{side}"))
    square = square_to(rod.axis, fingers + forearm)
    facing = cross(rod.axis, square)
    facing *= np.sign(facing @ out) or 1
    fingers = square_to(facing, square + _ASLANT * forearm)
    to_knuckles = (anatomy.head(f"middle_01_{side}") - anatomy.mark(f"palm_{side}")) @ anatomy.palm_frames[side][:, 0]
    return rod.centre - facing * rod.radius - fingers * _TO_THE_FINGERS * to_knuckles, facing, fingers


def _in_own_frame(player: Player, other: Player, surface: Surface) -> tuple[np.ndarray, np.ndarray]:
    """A solid's points and normals, in the player's frame."""
    turn = other.turn.T @ player.turn
    return surface.points @ turn + player.inward(other.origin), surface.normals @ turn
