"""The shapes of a hand."""

from __future__ import annotations

import math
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


class _Shape(NamedTuple):
    curls: tuple[Triple, ...]  # for each finger, the degrees at its three joints
    spread: float  # degrees
    thumb: tuple[Triple, ...]  # the way of each of its bones: along the fingers, out of the palm, and to its own side


_THUMB_ACROSS = ((0.6, 0.55, 0.55), (0.75, 0.65, 0.0), (0.5, 0.45, -0.7))
_SHAPES: dict[Shape, _Shape] = {
    "relaxed": _Shape(
        ((12, 20, 10), (18, 26, 12), (24, 30, 14), (28, 32, 16)),
        3,
        ((0.65, 0.4, 0.6), (0.85, 0.4, 0.3), (0.9, 0.4, 0.1)),
    ),
    "flat": _Shape((_STRAIGHT,) * 4, 2, ((0.65, 0.2, 0.7), (0.85, 0.1, 0.5), (0.9, 0.0, 0.4))),
    "spread": _Shape((_STRAIGHT,) * 4, 14, ((0.5, 0.2, 0.85), (0.55, 0.05, 0.85), (0.45, 0.0, 0.9))),
    "cup": _Shape(((18, 22, 12),) * 4, 7, ((0.55, 0.45, 0.7), (0.7, 0.45, 0.55), (0.8, 0.5, 0.3))),
    "grip": _Shape(((48, 65, 35), (55, 68, 35), (60, 68, 35), (62, 65, 35)), 0, _THUMB_ACROSS),
    "clasp": _Shape(((28, 58, 30),) * 4, 0, ((0.6, 0.3, 0.7), (0.75, 0.55, 0.35), (0.7, 0.7, 0.0))),
    "thumb": _Shape((_CLENCHED,) * 4, 0, ((0.5, 0.15, 0.85), (0.25, 0.0, 1.0), (0.1, 0.0, 1.0))),
    "pinch": _Shape(
        ((42, 40, 20), (45, 50, 25), (55, 70, 35), (60, 75, 35)),
        1,
        ((0.6, 0.6, 0.5), (0.75, 0.65, 0.1), (0.75, 0.6, -0.1)),
    ),
    "point": _Shape((_STRAIGHT, _CLENCHED, _CLENCHED, _CLENCHED), 1, _THUMB_ACROSS),
    "fist": _Shape((_CLENCHED,) * 4, 0, _THUMB_ACROSS),
}


@lru_cache(maxsize=128)
def finger_turns(anatomy: Anatomy, side: str, name: Shape) -> tuple[list[int], np.ndarray]:
    """The bones of one hand's fingers, and the turn of each from rest while the hand itself is at rest."""
    shape, skeleton = _SHAPES[name], anatomy.skeleton
    axes = anatomy.palm_frames[side] * (1, 1, -SIDES[side])  # the third is now toward the thumb on either hand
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
