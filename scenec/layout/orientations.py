"""The ways that each thing may be turned or mirrored. The sampler picks among them."""

from __future__ import annotations

import math
from collections.abc import Collection
from functools import lru_cache

import numpy as np
from msgspec import Struct

from scenec.assets.pixels import cutout_pixels
from scenec.assets.reader import CutoutAsset
from scenec.knowledge.places import ROAD
from scenec.knowledge.terrain import RAILS
from scenec.knowledge.things import is_driven, needs_a_plot
from scenec.knowledge.ways import CROSSING, is_a_motor, way_of
from scenec.select.cast import Actor, BackdropOption
from scenec.select.figures import Figure
from scenec.select.sites import runs_away
from scenec.stage.solids import SolidState, turning

SIDE_ON = 45.0  # degrees; past this a solid shows more of its side than of its front
_LEAST_HEADING = 0.3  # the sine of the least turn that looks one way
_IN_PROFILE, _FLANK_SHOWN = 55.0, 28.0
_DOWN_THE_LINE = 50.0  # degrees; from its side, a train is a thin strip across the picture
_DOWNSTREAM = 30.0  # degrees, for a boat on a river that leads away
_OVER_THE_ROAD = (28.0, -28.0)  # degrees
_ASKEW = 12.0  # degrees off its road that go unnoticed
_OTHER_TURN_COST, _MIRROR_COST = 0.6, 0.08
# The directions, in degrees aside and down, from which a solid's outline is sampled.
_ASIDE, _DOWN = np.radians([-22, -7, 7, 22]), np.radians([0, 9, 18, 30])
OUTLINE_POINTS = 2 * (len(_ASIDE) + len(_DOWN))
_STOUTEST_STEM, _STOUTEST_BELLY = 0.3, 0.8  # of the whole width
_LARGEST_WITH_A_HANDLE = 0.8  # metres
_LONGEST_ON_LEGS = 3.0  # metres
_KNEE_HEIGHT = 1.2  # metres; a tree's crown is no obstacle


class Orientation(Struct, frozen=True):
    turn: float = 0.0  # of a solid
    mirror: int = 1  # -1 for a mirrored card
    heading: int = 0  # -1 looks left, 1 right, 0 neither
    side: int = -1  # the same, but what has no front is given one too
    cost: float = 0.0


def orientations_of(
    actor: Actor, carries: Collection[str], turns: bool, is_flanked: bool, option: BackdropOption | None = None
) -> list[Orientation]:
    """Best first. `carries` is how things are fixed to it, `turns` that it must look at something, and `is_flanked`
    that something is beside it.
    """
    figure, facing = actor.figure, actor.role.thing.facing
    if actor.blocking:
        crosses = not (facing or carries) and _crosses_toward_the_camera(actor, option)
        return [turned_to(figure, turn) for turn in (_OVER_THE_ROAD if crosses else actor.blocking.turns)]
    if actor.role.is_fitted:
        return [turned_to(figure, 0.0)]
    if actor.role.thing.turn is not None:
        return [turned_to(figure, actor.role.thing.turn)]
    wanted = {"left": -1, "right": 1}.get(facing or "", 0)
    if figure.solid is None:
        mirrors = (wanted * figure.heading,) if wanted * figure.heading else (1, -1)
        return [card_orientation(figure, mirror) for mirror in (mirrors if figure.can_mirror else (1,))]
    record = figure.solid.asset.record
    best = _best_turn(actor, carries, option)
    if actor.role.thing.rotate and not facing:
        return [solid_orientation(figure, side * (best + actor.role.thing.rotate)) for side in (-1, 1)]
    if along := _turns_along_its_way(actor, carries, is_flanked, option):
        return [solid_orientation(figure, angle) for angle in along]
    if facing and record.has_front:
        angles = {"front": [-12.0], "back": [-160.0]}.get(facing, [wanted * max(best, _IN_PROFILE)])
        return [solid_orientation(figure, angle) for angle in angles]
    if is_flanked and actor.role.noun.kind == "vehicle" and not carries:  # seen side-on, its side would be its nose
        return [solid_orientation(figure, side * _FLANK_SHOWN) for side in (-1, 1)]
    best = max(best, 35.0) if turns else best
    found = [solid_orientation(figure, side * best) for side in (-1, 1)]
    if (
        carries
        or needs_a_plot(actor.role.noun)  # turned further, it would show a neighbour only its gable
        or actor.role.is_propped
        or actor.role.by_furniture
        or any(zone.crosses or zone.where == "edge" for zone in actor.role.zones)
    ):
        return found
    other = best - 25 if best > SIDE_ON else best + 20  # takes less or more width
    return found + [solid_orientation(figure, side * other, _OTHER_TURN_COST) for side in (-1, 1)]


def _crosses_toward_the_camera(actor: Actor, option: BackdropOption | None) -> bool:
    """Whether it is someone who crosses a road that runs from side to side."""
    role = actor.role
    is_free = role.is_alive and not role.support and role.thing.turn is None
    return bool(option and is_free and any(zone.crosses and not runs_away(zone, option) for zone in role.zones))


def _turns_along_its_way(
    actor: Actor, carries: Collection[str], is_flanked: bool, option: BackdropOption | None
) -> list[float]:
    """Return the turns at which a vehicle goes along the background's road or rails, or none if it need not."""
    assert actor.figure.solid is not None
    role, noun = actor.role, way_of(actor.figure.solid.asset.record)
    ways = option.backdrop.record.ways if option else ()
    if is_driven(role.noun) and role.medium == "water" and any(way.noun == CROSSING for way in ways):
        return [] if role.thing.facing else [-_DOWNSTREAM, _DOWNSTREAM]
    way = next((way for way in ways if way.noun == noun or (noun, way.noun) == (RAILS, ROAD)), None)
    is_off_it = any(zone.crosses or zone.where not in ("within", "edge") for zone in role.zones)
    # Side-on, a thing at its side would be at its nose. That matters more, for what is small enough to stand askew.
    is_off_it |= is_flanked and noun == ROAD and not (role.zones or carries or is_a_motor(role.noun))
    if not way or noun == CROSSING or role.stance != "land" or is_off_it:
        return []
    front = {"left": -1, "right": 1}.get(role.thing.facing or "")
    if role.thing.facing and not front:
        return []
    turns = [math.remainder(turn, 360) for turn in (way.turn - 180, way.turn)]
    if abs(math.remainder(way.turn, 180)) < _ASKEW:  # it leads away, and a little of the side shows what this is
        turns = [-_ASKEW, _ASKEW]
    elif abs(way.turn - 90) < _ASKEW and way.noun == ROAD:
        turns = [_ASKEW / 2 - 90, 90 - _ASKEW / 2]
    return [turn for turn in turns if not front or turn * front > 0]


def turned_to(figure: Figure, turn: float) -> Orientation:
    if figure.solid:
        return solid_orientation(figure, turn)
    return card_orientation(figure, -1 if figure.can_mirror and turn * figure.heading < 0 else 1)


def card_orientation(figure: Figure, mirror: int) -> Orientation:
    return Orientation(
        0.0, mirror, figure.heading * mirror, (figure.heading or -1) * mirror, _MIRROR_COST * (mirror < 0)
    )


def solid_orientation(figure: Figure, turn: float, cost: float = 0.0) -> Orientation:
    assert figure.solid is not None
    side = 1 if turn > 0 else -1
    looks_aside = figure.solid.asset.record.has_front and abs(math.sin(math.radians(turn))) > _LEAST_HEADING
    return Orientation(round(turn, 1) + 0.0, 1, side * looks_aside, side, cost)


def crosswise_turn(figure: Figure) -> float:
    """The turn at which a solid's length runs away from the camera, and can still be seen."""
    return 62.0 if figure.width > figure.depth else 28.0


def _best_turn(actor: Actor, carries: Collection[str], option: BackdropOption | None) -> float:
    figure, role = actor.figure, actor.role
    assert figure.solid is not None
    best, lengthwise = abs(figure.solid.asset.record.turn), 4.0 if figure.width >= figure.depth else 84.0
    if role.backs_on_wall or (role.by_furniture and not role.is_on_furniture):
        return lengthwise if is_driven(role.noun) else 12.0
    if "through" in carries:
        return 30.0 if figure.solid.is_open else 52.0  # an open door would hide the doorway
    for zone in (zone for zone in role.zones if zone.crosses or (zone.where == "edge" and not zone.rings)):
        return lengthwise if zone.crosses == bool(option and runs_away(zone, option)) else crosswise_turn(figure)
    if way_of(figure.solid.asset.record) == RAILS and not (carries or role.support):
        return _DOWN_THE_LINE
    if "along" in carries:
        return lengthwise
    if "around" in carries:
        return 8.0
    if "under" in carries or ("in" in carries and figure.has_covers):  # a flat card must lie nearly along its edge
        return max(best, 78.0) if best > SIDE_ON else min(best, 18.0)
    return best


def footprint_of(figure: Figure, turn: float) -> tuple[float, float]:
    """The metres of ground that it takes, along the stage's x and z."""
    if figure.solid is None:
        return figure.width, figure.depth
    width, depth = _measured(figure.solid, turn)[0]
    return width * figure.scale, depth * figure.scale


def outline_of(figure: Figure, turn: float) -> np.ndarray:
    """Points on the stage's axes, from the middle of its base, that bound its picture: [3, point]."""
    if figure.solid:
        return np.asarray(_measured(figure.solid, turn)[1] * figure.scale)
    corners = [[-figure.width / 2, figure.width / 2], [0, figure.height], [-figure.depth / 2] * 2]
    return np.tile(corners, OUTLINE_POINTS // 2)


def stem_of(figure: Figure, way: Orientation, hides: bool = False) -> tuple[float, float]:
    """Its trunk's middle and width, as a Body has them; (0, 1) for a thing that stands on no trunk or post.

    The trunk of a small thing that `hides` another is its belly, since a handle or a spout hides nothing.
    """
    middle, girth = _stem(figure.solid or figure.card, way.turn) if figure.asset and not figure.lean else (0.0, 1.0)
    stoutest = (
        _STOUTEST_BELLY if hides and max(figure.width, figure.height) < _LARGEST_WITH_A_HANDLE else _STOUTEST_STEM
    )
    return (middle * way.mirror, girth) if girth < stoutest else (0.0, 1.0)


def leg_of(figure: Figure, way: Orientation) -> float:
    """Where its nearest leg is, as a Body has it; 0 for a thing with no room beneath, or on a trunk."""
    return (
        _leg(figure.solid, way.turn)
        if figure.solid and figure.offers("under") and stem_of(figure, way)[1] == 1
        else 0.0
    )


@lru_cache(maxsize=256)
def _leg(state: SolidState, turn: float) -> float:
    x, y, z = (state.mesh.points @ turning(turn)).T
    feet = np.flatnonzero(y < y.min() + 0.05 * np.ptp(y))
    foot = feet[z[feet].argmin()]
    if np.ptp(x) > _LONGEST_ON_LEGS:  # before a car, anywhere will do
        return 0.0
    return float((x[foot] - (x.min() + x.max()) / 2) / np.ptp(x))


@lru_cache(maxsize=256)
def _stem(asset: SolidState | CutoutAsset, turn: float) -> tuple[float, float]:
    if isinstance(asset, SolidState):
        x, y, _ = (asset.mesh.points @ turning(turn)).T
    else:
        rows, x = np.nonzero(cutout_pixels(asset)[::4, ::4, 3] > 127)
        y = asset.record.size[1] / 4 - rows
    low = x[(y > 0.04 * y.max()) & (y < 0.22 * y.max())] if x.size else x
    if not low.size or not np.ptp(x):
        return 0.0, 1.0
    return float((low.min() + low.max() - x.min() - x.max()) / 2 / np.ptp(x)), max(float(np.ptp(low) / np.ptp(x)), 0.02)


@lru_cache(maxsize=256)
def _measured(state: SolidState, turn: float) -> tuple[tuple[float, float], np.ndarray]:
    points = state.mesh.points @ turning(turn)
    low = points[points[:, 1] <= points[:, 1].min() + _KNEE_HEIGHT]
    aside = np.array([np.cos(_ASIDE), 0 * _ASIDE, np.sin(_ASIDE)])
    upward = np.array([0 * _DOWN, np.cos(_DOWN), np.sin(_DOWN)])
    reaches = np.hstack([aside, upward]).T.astype(np.float32) @ points.T
    extremes = points[np.concatenate([reaches.argmin(axis=1), reaches.argmax(axis=1)])]
    return (float(np.ptp(low[:, 0])), float(np.ptp(low[:, 2]))), extremes.T.astype(float)
