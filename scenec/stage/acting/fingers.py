"""The shapes of a hand."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from scenec.assets.records import Triple
from scenec.knowledge.actions.rows import Shape
from scenec.stage.acting.anatomy import SIDES, Anatomy
from scenec.stage.acting.rotations import frame, swing, unit

_FINGERS = ("index", "middle", "ring", "pinky")
_FAN = (1.0, 0.1, -0.7, -1.6)  # each finger's share of the spread, toward the thumb
_STRAIGHT, _CLENCHED = (0, 3, 2), (80, 95, 55)


class Curls(NamedTuple):
    curls: tuple[Triple, ...]  # for each finger, the degrees at its three joints
    spread: float  # degrees
    thumb: tuple[Triple, ...]  # the way of each of its bones: along the fingers, out of the palm, and to its own side


_THUMB_ACROSS = ((0.6, 0.55, 0.55), (0.75, 0.65, 0.0), (0.5, 0.45, -0.7))
SHAPES: dict[Shape, Curls] = {
    "relaxed": Curls(
        ((14, 26, 14), (20, 33, 17), (26, 38, 19), (31, 41, 20)),
        0,
        ((0.7, 0.42, 0.5), (0.88, 0.42, 0.18), (0.88, 0.45, 0.0)),
    ),
    "flat": Curls((_STRAIGHT,) * 4, 2, ((0.65, 0.2, 0.7), (0.85, 0.1, 0.5), (0.9, 0.0, 0.4))),
    "spread": Curls((_STRAIGHT,) * 4, 14, ((0.5, 0.2, 0.85), (0.55, 0.05, 0.85), (0.45, 0.0, 0.9))),
    "cup": Curls(((18, 22, 12),) * 4, 7, ((0.55, 0.45, 0.7), (0.7, 0.45, 0.55), (0.8, 0.5, 0.3))),
    "grip": Curls(((48, 65, 35), (55, 68, 35), (60, 68, 35), (62, 65, 35)), 0, _THUMB_ACROSS),
    "clasp": Curls(((28, 58, 30),) * 4, 0, ((0.6, 0.3, 0.7), (0.75, 0.55, 0.35), (0.7, 0.7, 0.0))),
    "thumb": Curls((_CLENCHED,) * 4, 0, ((0.5, 0.15, 0.85), (0.25, 0.0, 1.0), (0.1, 0.0, 1.0))),
    "pinch": Curls(
        ((42, 40, 20), (45, 50, 25), (55, 70, 35), (60, 75, 35)),
        1,
        ((0.6, 0.6, 0.5), (0.75, 0.65, 0.1), (0.75, 0.6, -0.1)),
    ),
    "point": Curls((_STRAIGHT, _CLENCHED, _CLENCHED, _CLENCHED), 1, _THUMB_ACROSS),
    "fist": Curls((_CLENCHED,) * 4, 0, _THUMB_ACROSS),
}

_ROUND = {0.05: (66, 88, 50), 0.17: (54, 70, 38), 0.35: (36, 50, 28), 0.6: (22, 36, 22)}  # curls, by a rod's radius
_TIGHTER, _THUMB_CLOSES = (-6, 0, 4, 7), 0.3  # more degrees for each finger; and a radius
# The curls that a finger tries on a solid, and the shapes whose thumbs are tried.
_TRIED = np.array([(base, bend, 0.55 * bend) for base in (-8, 8, 24, 42, 60, 78) for bend in (4, 20, 38, 56, 74, 92)])
_THUMBS: tuple[Shape, ...] = ("flat", "spread", "cup", "clasp", "pinch", "grip")
_FINGER_RADIUS = 0.075  # of the palm's length
_PULL = np.array([0, 0.3, 0.3, 0.6, 0.6, 1])  # how much the middle and the end of each bone are drawn to the solid
_FARTHEST_PULL = 0.4  # of the palm's length; a finger that cannot reach it keeps the row's shape
_SINKING, _A_DEGREE = 8.0, 0.0012  # what each costs, against a palm's length from the solid


@lru_cache(maxsize=128)
def finger_turns(anatomy: Anatomy, side: str, shape: Curls) -> tuple[list[int], np.ndarray]:
    """The bones of one hand's fingers, and the turn of each from rest while the hand itself is at rest."""
    skeleton = anatomy.skeleton
    axes = _axes(anatomy, side)
    across, turns = axes[:, 2], {}
    for finger, curls, fan in zip(_FINGERS, shape.curls, _FAN, strict=True):
        for joint, curl in enumerate(map(math.radians, accumulate(curls)), 1):
            bone = anatomy.bones[f"{finger}_0{joint}_{side}"]
            way = axes @ (math.cos(curl), math.sin(curl), math.radians(fan * shape.spread))
            turns[bone] = frame(way, across) @ frame(skeleton.tails[bone] - skeleton.heads[bone], across).T
    turn = np.eye(3)
    for joint, wanted in enumerate(shape.thumb, 1):
        bone = anatomy.bones[f"thumb_0{joint}_{side}"]
        turn = turns[bone] = swing(turn @ unit(skeleton.tails[bone] - skeleton.heads[bone]), axes @ wanted) @ turn
    return list(turns), np.array(list(turns.values()))


def closed_round(radius: float) -> Curls:
    """The shape of a hand round a rod whose radius is that share of the palm's length."""
    base, middle, tip = (round(np.interp(radius, list(_ROUND), curls)) for curls in zip(*_ROUND.values(), strict=True))
    thumb = SHAPES["grip" if radius < _THUMB_CLOSES else "cup"].thumb
    return Curls(tuple((base + more, middle, tip) for more in _TIGHTER), 0, thumb)


def closed_on(anatomy: Anatomy, side: str, name: Shape, distances: Callable[[np.ndarray], np.ndarray]) -> Curls:
    """The shape nearest to the named one in which each finger lies on a solid and is not in it.

    `distances` gives the signed metres to the solid from points that are measured from the wrist of the hand at rest.
    """
    shape, (fingers, thumbs) = SHAPES[name], _tried(anatomy, side)
    clearances = distances(np.vstack([fingers.reshape(-1, 3), thumbs.reshape(-1, 3)])) / anatomy.palm - _FINGER_RADIUS
    clearances = clearances.reshape(-1, len(_PULL))
    costs = _SINKING * (-clearances).clip(0).sum(axis=1) + clearances.clip(0, _FARTHEST_PULL) @ _PULL
    of_fingers, of_thumbs = costs[: -len(_THUMBS)].reshape(len(_FINGERS), -1), costs[-len(_THUMBS) :]
    of_fingers += _A_DEGREE * np.abs(_TRIED - np.array(shape.curls)[:, None]).sum(axis=2)
    of_fingers += of_fingers.mean(axis=0)  # fingers move much together
    of_thumbs += [_FINGER_RADIUS * (SHAPES[each].thumb != shape.thumb) for each in _THUMBS]
    curls = tuple(map(tuple, _TRIED[of_fingers.argmin(axis=1)].tolist()))
    return Curls(curls, min(shape.spread, SHAPES["cup"].spread), SHAPES[_THUMBS[of_thumbs.argmin()]].thumb)


@lru_cache(maxsize=32)
def _tried(anatomy: Anatomy, side: str) -> tuple[np.ndarray, np.ndarray]:
    """From the wrist to the middle and end of each bone: [finger, curl, point, 3], and [thumb, point, 3]."""
    skeleton, axes = anatomy.skeleton, _axes(anatomy, side)

    def points(finger: str, ways: np.ndarray) -> np.ndarray:
        bones = [anatomy.bones[f"{finger}_0{joint}_{side}"] for joint in (1, 2, 3)]
        halves = np.linalg.norm(skeleton.tails[bones] - skeleton.heads[bones], axis=1, keepdims=True) / 2
        steps = (ways / np.linalg.norm(ways, axis=-1, keepdims=True) * halves).repeat(2, axis=1)
        return np.asarray(steps.cumsum(axis=1) @ axes.T + skeleton.heads[bones[0]] - anatomy.head(f"hand_{side}"))

    angles = np.radians(_TRIED.cumsum(axis=1))
    curled = np.stack([np.cos(angles), np.sin(angles), 0 * angles], axis=2)
    thumbs = np.array([SHAPES[each].thumb for each in _THUMBS])
    return np.array([points(finger, curled) for finger in _FINGERS]), points("thumb", thumbs)


def _axes(anatomy: Anatomy, side: str) -> np.ndarray:
    """Its columns are along the fingers, out of the palm, and toward the thumb."""
    return np.asarray(anatomy.palm_frames[side] * (1, 1, -SIDES[side]))
