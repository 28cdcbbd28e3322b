"""Where the other party to an animal's deed is, in the animal's frame."""

from __future__ import annotations

import numpy as np
from msgspec import Struct

from scenec.base.records import replace
from scenec.knowledge.animals.rows import Other, Side
from scenec.select.figures import Figure, solid_figure
from scenec.stage.acting.rotations import rotation
from scenec.stage.animals.state import AnimalState
from scenec.stage.solids import turning

_SIDE_ON = 90.0
_HANGS = 4  # in bites; a taller thing hangs by its top
_FLANK = 0.8  # of its height: the highest that a muzzle is put to another
_LONG = 1.5
_TRUNK_HEIGHT = 1.0  # metres; only what is lower than this is in an animal's way
_BITE, _MOUTHFUL = 0.03, 0.09  # of the animal's length
_SMALLEST_OF_A_KIND = 0.45
_FOOD_LEVEL = 0.75  # of the depth of a bowl


class Meeting(Struct, frozen=True):
    place: np.ndarray  # of the other's origin
    turn: float  # of the other


def turn_of(other: Figure, what: Other) -> float:
    """What lies under the muzzle is turned along the animal, so that the camera sees its length."""
    if other.solid is None:
        return what.turn
    is_turned = other.depth > other.width if what.crosswise else what.reach and other.width > _LONG * other.depth
    return what.turn + _SIDE_ON * is_turned


def point_on(other: Figure, what: Other, side: Side, bite: float = 0.0, height: float = 0.0) -> np.ndarray:
    """One of the other's points, from its origin and on the animal's axes. `near` is toward an animal behind it.

    `bite` is how many metres of it a mouth can take in, and `height` is that of the mouth.
    """
    if other.solid is None:
        points = np.array([[0, 0, -other.width / 2], [0, other.height, other.width / 2]])
    else:
        points = other.solid.mesh.points @ rotation(turn_of(other, what)).T * other.scale
    low, high = points.min(axis=0), points.max(axis=0)
    level = points[points[:, 1] <= max(low[1] + _TRUNK_HEIGHT, height), 2] if other.solid else points[:, 2]
    x, y, z = (low + high) / 2
    middle = points[np.abs(points[:, 0] - x) <= bite, 2]
    hollow = next(iter(other.spaces_for("in")), None)
    depth = hollow.low[1] + _FOOD_LEVEL * (hollow.high[1] - hollow.low[1]) if hollow else high[1]
    places = {
        "base": (x, low[1], z),
        "centre": (x, y, z),
        "top": (x, high[1], min(z, low[2] + _HANGS * bite)),
        "near": (x, y, level.min()),
        "far": (x, y, level.max()),
        "bite": (x, y if high[1] - low[1] < _HANGS * bite else high[1] - bite, min(z, middle.min(initial=z) + bite)),
        "flank": (x, min(height, _FLANK * high[1]), level.min()),
        "inside": (x, min(depth, high[1]), (2 * z + low[2]) / 3),
    }
    return np.array(places[side], dtype=float)


def mark_on(animal: Figure, name: str) -> np.ndarray:
    state = animal.solid
    assert isinstance(state, AnimalState)
    ends = {"ground": 0.0, "front": state.mesh.points[:, 2].max(), "rear": state.mesh.points[:, 2].min()}
    return np.asarray((np.array([0, 0, ends[name]]) if name in ends else state.marks[name]) * animal.scale)


def animal_figure(state: AnimalState, scale: float, part: str) -> Figure:
    """Its width is as it is usually seen, less its tail, since that is the room that it needs on or in a thing."""
    points, rump = state.mesh.points, state.marks.get("hip_l", state.marks["back"])[2] - 1.2 * state.anatomy.radii[0]
    width = float(np.ptp((points[points[:, 2] >= rump] @ turning(state.asset.record.turn))[:, 0]))
    return replace(solid_figure(state), width=width, part=part).scaled(scale)


def length_of(animal: Figure) -> float:
    """Metres, as it stands."""
    assert isinstance(animal.solid, AnimalState)
    return animal.solid.rigged.record.size[2] * animal.scale


def mouthful(animal: Figure, thing: Figure) -> Figure:
    """A thing that is carried in the mouth is a small one of its kind."""
    thickness = min(thing.width, thing.height)
    return thing.scaled(min(max(_MOUTHFUL * length_of(animal) / thickness, _SMALLEST_OF_A_KIND), 1))


def meeting(animal: Figure, other: Figure, what: Other, side: int) -> Meeting:
    """`side` is -1 for an animal that is mirrored."""
    length = length_of(animal)
    step = np.multiply(what.by, (side, 1, 1)) * length
    mark = mark_on(animal, what.at)
    place = mark + step - point_on(other, what, what.put, _BITE * length, mark[1]) * (side, 1, 1)
    place[1] = 0 if what.grounded else max(place[1], 0)
    return Meeting(place, side * turn_of(other, what))
