"""How well a background sets the things off, where the scene leaves the place open."""

from __future__ import annotations

import math
from collections.abc import Sequence

from scenec.assets.records import Background
from scenec.ir import Scene
from scenec.knowledge import lexicon, things
from scenec.knowledge.colours import colours_of_region
from scenec.knowledge.places import BARE, FLOOR, ROAD, WALL, WATER
from scenec.knowledge.relations import canonical, kind_of
from scenec.select.cast import Role

_FEW = 4  # kinds of thing
_EACH_DISTRACTION = 0.22  # for each kind of thing that a background shows
_SHOP_FRONTS, _WATER_BEHIND, _BEHIND_WHAT_HOVERS = 1.4, 0.8, 0.7
_DEPTH_BEFORE_A_WALL = 5.0  # the ratio of two things' sizes that the ground before a wall can even out
_UNEQUAL = 2.5  # the ratio past which the smaller thing of a still life comes toward the lens
_IN_THE_HAND, _LOST_ON_A_FLOOR = 0.25, 2.0  # metres; the cost of a room's floor for things that are all smaller
_HIGHEST_CAMERA = 1.3  # in sizes of the smallest thing; from higher, it cannot be near the lens
_SAME_COLOUR = 5.0  # if all of it had a thing's colour
_TOO_SHALLOW, _TOO_HIGH = 2.5, 2.0  # for each e-fold


def is_a_still_life(scene: Scene) -> bool:
    """Return whether it only shows a few things side by side or over each other, with no people and no place."""
    are_apart = all((kind := kind_of(canonical(fact))).orders_sideways or kind.lifts for fact in scene.relations)
    has_people = any(lexicon.noun(thing.noun).kind == "person" for thing in scene.objects)
    return are_apart and len(scene.objects) <= _FEW and not (has_people or scene.places or scene.option("background"))


def suits_a_bare_place(roots: Sequence[Role], scene: Scene) -> bool:
    """Return whether it is a still life of things that could be set down anywhere."""
    is_on_land = all(role.medium == "land" and not (role.zones or role.by_furniture) for role in roots)
    return bool(roots) and is_on_land and is_a_still_life(scene)


def poor_setting_off(roots: Sequence[Role], record: Background, scene: Scene, is_still_life: bool) -> float:
    """Return the cost of a background that is busy behind a still life, or leaves its smallest thing a speck."""
    is_in_hand = any(things.is_person(role.noun) for role in roots)  # a person's small things are no specks
    if scene.places or not roots or len(roots) > _FEW or is_in_hand:
        return 0.0
    cost = _distraction(roots, record) if is_still_life else 0.0
    if BARE in record.attributes:
        return cost
    standing = [role.extent for role in roots if role.stance == "land" and not role.lifted]
    ratio = max(role.extent for role in roots if role.medium == "land") / min(standing) if standing else 1.0
    if ratio <= (_UNEQUAL if is_still_life else _DEPTH_BEFORE_A_WALL):
        return cost
    cost += _TOO_SHALLOW * max(0.0, math.log(ratio / _DEPTH_BEFORE_A_WALL)) * (WALL in record.regions)
    return cost + _TOO_HIGH * max(0.0, math.log(record.camera_range[0] / (_HIGHEST_CAMERA * min(standing))))


def _distraction(roots: Sequence[Role], record: Background) -> float:
    """Return the cost of shop fronts, of much scenery, and of the things' own colours. A room is cleared instead."""
    asked = {look for role in roots if role.medium == "land" for look in role.looks}
    areas = zip(record.regions, record.areas, strict=False)
    cost = _SAME_COLOUR * sum(area for name, area in areas if asked & colours_of_region(name, record.attributes))
    if BARE in record.attributes:
        return cost
    is_traffic = all(role.noun.kind == "vehicle" for role in roots)
    is_busy = WALL in record.regions or (is_built_up(record) and not is_traffic)
    scenery = _EACH_DISTRACTION * len(record.shows) + _SHOP_FRONTS * is_busy
    are_small = all(role.extent < _IN_THE_HAND and not role.is_alive for role in roots)
    cost += _LOST_ON_A_FLOOR * (are_small and FLOOR in record.regions)
    # What hovers is seen against the scenery, and not against the ground.
    hovers = any(role.lifted for role in roots)
    scenery += _WATER_BEHIND * (hovers and not set(WATER).isdisjoint(record.regions))
    return cost + scenery * (("indoor" not in record.attributes) + _BEHIND_WHAT_HOVERS * hovers)


def is_built_up(record: Background) -> bool:
    """Return whether walls or houses stand close behind its ground."""
    has_houses = ROAD in record.regions and any(things.needs_a_plot(lexicon.noun(word)) for word in record.shows)
    return WALL in record.regions or has_houses
