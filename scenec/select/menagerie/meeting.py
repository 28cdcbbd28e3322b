"""Where the other party to an animal's deed is, in the animal's frame."""

from __future__ import annotations

import math
from functools import lru_cache

import numpy as np
from msgspec import Struct

from scenec.base.records import replace
from scenec.knowledge.animals.rows import TOUCHED, Other, Side
from scenec.select.figures import Figure, solid_figure
from scenec.select.troupe.props import opened, solid_surface, tilted
from scenec.stage.acting.records import Placement
from scenec.stage.acting.rotations import rotation
from scenec.stage.animals.state import AnimalState
from scenec.stage.figures.state import FigureState
from scenec.stage.solids import SolidState, turning

_SIDE_ON = 90.0
_HANGS = 4  # in bites; a taller thing hangs by its top
_A_CUB = 6  # in bites; a smaller animal is taken round the middle
_FLANK = 0.8  # of its height: the highest that a muzzle is put to another
_STRETCH = 1.3  # of its own height: the highest face that a muzzle is put to
_OFF_LEVEL, _OFF_CENTRE = 4.0, 0.25  # what a metre up or aside costs, against one farther ahead
_GIVE = 0.04  # of the animal's length: how far fur, flesh and an open mouth take another in
_RUMP = 1.2  # radii behind the hips
_SQUASHED = 0.6  # radii under the hips
_STRIDE = 6  # pixels
_LONG, _OBLONG = 1.5, 1.3
_SHEET, _HANGING = 0.25, 70.0  # its thickness over its breadth; degrees
_DANGLED = 0.7  # of the height of the mouth
_TRUNK_HEIGHT = 1.0  # metres; only what is lower than this is in an animal's way
_BITE, _MOUTHFUL = 0.03, 0.09  # of the animal's length
_SMALLEST_OF_A_KIND = 0.45
_SNUG = 0.7  # of their half breadths, for two that lie side by side
_MOST_GROWN = 2.0
_FOOD_LEVEL = 0.75  # of the depth of a bowl


class Meeting(Struct, frozen=True):
    place: np.ndarray  # of the other's origin
    miss: float  # by how much a contact is not made, in lengths of the animal


def turn_of(other: Figure, what: Other) -> float:
    """What lies under the muzzle is turned along the animal, so that the camera sees its length."""
    if other.solid is None or isinstance(other.solid, AnimalState | FigureState):
        return what.turn
    is_turned = (
        other.depth > _OBLONG * other.width if what.crosswise else what.reach and other.width > _LONG * other.depth
    )
    return what.turn + _SIDE_ON * is_turned


def point_on(other: Figure, turn: float, side: Side, bite: float = 0.0, height: float = 0.0) -> np.ndarray:
    """One of the other's points, from its origin and on the animal's axes. `near` is toward an animal behind it.

    `turn` is the other's from the animal's, `bite` is how many metres of it a mouth can take in, and `height` is that
    of the part of the animal that meets it.
    """
    if side in TOUCHED:
        return _touched(other, turn, side, height)
    if side == "bite" and isinstance(other.solid, AnimalState) and other.height > _A_CUB * bite:  # by the scruff
        return np.asarray(rotation(turn) @ mark_on(other, "neck"))
    if side == "mouth" and isinstance(other.solid, AnimalState):
        return np.asarray(rotation(turn) @ mark_on(other, "mouth"))
    points = skin_of(other, turn)
    low, high = points.min(axis=0), points.max(axis=0)
    headroom = math.inf if isinstance(other.solid, AnimalState) else _TRUNK_HEIGHT
    level = points[points[:, 1] <= max(low[1] + headroom, height), 2]
    x, y, z = (low + high) / 2
    middle = points[np.abs(points[:, 0] - x) <= bite, 2]
    hollow = next(iter(other.spaces_for("in")), None)
    depth = hollow.low[1] + _FOOD_LEVEL * (hollow.high[1] - hollow.low[1]) if hollow else high[1]
    places = {
        "base": (x, low[1], z),
        "centre": (x, y, z),
        "top": (x, high[1], min(z, low[2] + _HANGS * bite)),
        "crown": (x, high[1], z),
        "near": (x, y, level.min()),
        "mouth": (x, y, level.min()),
        "far": (x, points[points[:, 2].argmax(), 1], level.max()),
        "bite": (x, y if high[1] - low[1] < _HANGS * bite else high[1] - bite, min(z, middle.min(initial=z) + bite)),
        "perch": _perch(other, turn, (x, high[1], z)),
        "inside": (x, min(depth, high[1]), (2 * z + low[2]) / 3),
    }
    return np.array(places[side], dtype=float)


def _perch(other: Figure, turn: float, otherwise: tuple[float, float, float]) -> np.ndarray:
    """The middle of the lowest place on it where things rest, such as a branch that is clear of the leaves."""
    space = min(other.spaces_for("on"), key=lambda space: space.low[1], default=None)
    if space is None:
        return np.array(otherwise)
    x, _, z = np.add(space.low, space.high) / 2
    return np.asarray(rotation(turn) @ (x, space.low[1], z))


def _touched(other: Figure, turn: float, side: Side, height: float) -> np.ndarray:
    """The point of its very surface that is met first at that height, or at its face if that can be reached."""
    points = _tailless(other, turn)
    face = other.solid.marks["nose"][1] * other.scale if isinstance(other.solid, AnimalState) else math.inf
    height = face if side == "face" and face < _STRETCH * height else min(height, _FLANK * points[:, 1].max())
    aside = np.abs(points[:, 0] - (points[:, 0].min() + points[:, 0].max()) / 2)
    ahead = points[:, 2] * (-1 if side == "far-flank" else 1)
    return np.asarray(points[np.argmin(ahead + _OFF_LEVEL * np.abs(points[:, 1] - height) + _OFF_CENTRE * aside)])


@lru_cache(maxsize=8)
def _outline(solid: SolidState) -> np.ndarray:
    """A sofa's corners are too few to show where its side is."""
    is_fine = isinstance(solid, AnimalState | FigureState)
    return solid.mesh.points if is_fine else np.vstack([solid.mesh.points, solid_surface(solid, 1.0).points])


def skin_of(other: Figure, turn: float) -> np.ndarray:
    """Points all over it, on the animal's axes."""
    if other.solid:
        return np.asarray(_outline(other.solid) @ rotation(turn).T * other.scale)
    opaque = other.pixels[::_STRIDE, ::_STRIDE, 3] > 127
    y, x = np.argwhere(opaque | ~opaque.any()).T / np.maximum(np.subtract(opaque.shape, 1), 1)[:, None]
    way = (other.heading or 1) * (1 if abs(math.remainder(turn, 360)) < _SIDE_ON else -1)
    return np.asarray(np.c_[0 * x, (1 - y) * other.height, way * (x - 0.5) * other.width])


def _tailless(figure: Figure, turn: float) -> np.ndarray:
    points = skin_of(figure, turn)
    return points[_is_body(figure.solid)] if isinstance(figure.solid, AnimalState) else points


def _is_body(state: AnimalState) -> np.ndarray:
    """For each point, whether it is no part of the tail."""
    rump = state.marks.get("hip_l", state.marks["back"])[2] - _RUMP * state.anatomy.radii[0]
    return np.asarray(state.mesh.points[:, 2] >= rump)


def _overlap(own: np.ndarray, other: np.ndarray, cell: float) -> float:
    """The metres by which the other points must go along z to be clear of the first, as seen along z."""
    low = own[:, :2].min(axis=0)
    cells, others = (((each[:, :2] - low) // cell).astype(int) for each in (own, other))
    front = np.full(cells.max(axis=0) + 1, -np.inf)
    np.maximum.at(front, tuple(cells.T), own[:, 2])
    is_before = ((others >= 0) & (others < front.shape)).all(axis=1)
    return float((front[tuple(others[is_before].T)] - other[is_before, 2]).max(initial=0))


def mark_on(animal: Figure, name: str) -> np.ndarray:
    state = animal.solid
    assert isinstance(state, AnimalState)
    ends = {"ground": 0.0, "front": state.mesh.points[:, 2].max(), "rear": state.mesh.points[:, 2].min()}
    if name == "tip":
        return np.asarray(state.mesh.points[state.mesh.points[:, 2].argmax()] * animal.scale)
    return np.asarray((np.array([0, 0, ends[name]]) if name in ends else state.marks[name]) * animal.scale)


def rump_of(animal: Figure) -> np.ndarray:
    """The point under its hips on which it would sit."""
    state = animal.solid
    assert isinstance(state, AnimalState)
    _, y, z = state.marks.get("hip_l", state.marks["belly"])
    return np.asarray(np.array([0, y - _SQUASHED * state.anatomy.radii[0], z]) * animal.scale)


def animal_figure(state: AnimalState, scale: float, part: str) -> Figure:
    """Its width is as it is usually seen, less its tail, since that is the room that it needs on or in a thing."""
    width = float(np.ptp((state.mesh.points[_is_body(state)] @ turning(state.asset.record.turn))[:, 0]))
    return replace(solid_figure(state), width=width, part=part).scaled(scale)


def length_of(animal: Figure) -> float:
    """Metres, as it stands."""
    assert isinstance(animal.solid, AnimalState)
    return animal.solid.rigged.record.size[2] * animal.scale


def presented(thing: Figure, what: Other) -> Figure:
    """A thing as the row has it: opened or tipped. A flat one hangs from a mouth, or only its edge would show."""
    thing = (what.opened and opened(thing)) or thing
    is_a_sheet = what.put == "bite" and thing.height < _SHEET * min(thing.width, thing.depth)
    return tilted(thing, Placement(pitch=_HANGING if is_a_sheet else what.pitch))


def mouthful(animal: Figure, thing: Figure, most: float = _MOUTHFUL) -> Figure:
    """A thing that is carried in the mouth is a small one of its kind, and a cub is clear of the ground."""
    if isinstance(thing.solid, AnimalState):
        return thing.scaled(min(max(_DANGLED * mark_on(animal, "mouth")[1] / thing.height, _SMALLEST_OF_A_KIND), 1))
    thickness = min(thing.width, thing.height)
    return thing.scaled(min(max(most * length_of(animal) / thickness, _SMALLEST_OF_A_KIND), 1))


def as_high_as(thing: Figure, metres: float) -> Figure:
    return thing.scaled(metres / thing.height)


def looming(tree: Figure, metres: float) -> Figure:
    """A tree whose crown begins no lower than that, within reason."""
    beneath = next(iter(tree.spaces_for("under")), None)
    return tree.scaled(min(max(metres / beneath.high[1], 1), _MOST_GROWN)) if beneath else tree


def meeting(animal: Figure, other: Figure, what: Other, side: int, turn: float) -> Meeting:
    """`side` is -1 for an animal that is mirrored, and `turn` is the other's from the animal's."""
    length = length_of(animal)
    mark = mark_on(animal, what.at)
    wanted = mark + np.multiply(what.by, (side, 1, 1)) * length
    point = point_on(other, turn, what.put, _BITE * length, mark[1])
    place = wanted - point
    place[1] = 0 if what.grounded else max(place[1], 0)
    if what.alongside:
        place[0] += side * _SNUG * (_tailless(animal, 0)[:, 0].max() + np.ptp(_tailless(other, turn)[:, 0]) / 2)
    if what.put not in TOUCHED:
        return Meeting(place, 0.0)
    way = np.array([1, 1, -1 if what.put == "far-flank" else 1])
    overlap = _overlap(_tailless(animal, 0) * way, (_tailless(other, turn) + place) * way, _BITE * length)
    place[2] += way[2] * max(overlap - _GIVE * length, 0)
    return Meeting(place, float(np.linalg.norm(place + point - wanted)) / length)
