"""The large things that may run out of the frame beside a small subject, and how much of each must stay to name it."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.things import is_a_flower
from scenec.knowledge.wordlists import wordset


class Share(NamedTuple):
    """Of a thing's box, the least that is in the frame."""

    across: float
    up: float
    dwarfs: float = 2.2  # it is cut only if it is this many times as long as the largest subject
    needs_ground: bool = True  # what is on it is shown with the ground, if that fits


_TREE = Share(0.6, 0.5)  # the trunk and the lower branches, or half of the crown
_BUILDING = Share(0.56, 0.52)  # a door and a window, up to the eaves
_TOWERED = Share(0.62, 0.99)
_KNOWN_BY_ITS_TOP = wordset("church chapel cathedral mosque temple castle palace shop_building")
_RUN = Share(0.35, 0.75)  # a fence or a bridge is the same all along
_STRUNG_UP, _BETWEEN_POLES = wordset("telephone_wire"), Share(0.7, 0.3, needs_ground=False)
_CLIMBED, _ROCK_FACE = wordset("crag"), Share(0.6, 0.62)
_SHIP = Share(0.6, 0.5)  # the deck and the lower sails
_VEHICLE = Share(0.68, 0.96)
_FURNITURE = Share(0.62, 0.55, 4.5, needs_ground=False)  # one end of a table, with the tops of its legs
# For a subject that would still be a speck, a telling part is enough.
_BRANCH = Share(0.3, 0.22, needs_ground=False)
_ROOF_OR_DOOR = Share(0.24, 0.26, needs_ground=False)
_RAILING = Share(0.16, 0.34, needs_ground=False)
_WHEEL_AND_DOOR = Share(0.36, 0.5, needs_ground=False)
_BLOOM = Share(0.9, 0.3, needs_ground=False)
_ONE_END = Share(0.45, 0.45, needs_ground=False)
_HALF_A_MAT, _SMALLEST_MAT = Share(0.5, 0.7), 0.6  # the second is in metres
_TOP_OR_SHELF = Share(0.8, 0.28, needs_ground=False)  # of a stove, a basin or a fridge
# In a medium shot.
DOWN_TO_THE_HIPS, WORKTOP = Share(0.99, 0.5), Share(0.62, 0.34)
_ABOVE_THE_HIPS = wordset(
    "hair beard moustache mustache face eye smile hand arm head hat cap helmet crown glasses sunglasses tie scarf "
    "shirt t-shirt blouse top sweater jumper jacket hoodie vest coat apron suit glove"
)
_SHORTEST_FURNITURE, _LOWEST_CASE = 1.2, 0.8
_LOWEST_TREE, _LOWEST_BUILDING, _SHORTEST_RUN, _SHORTEST_VEHICLE = 2.5, 2.5, 3.0, 6.0  # metres
_SHOP_FRONTS = frozenset({"shop building", "storefront"})
_STREET_FRONTS = _SHOP_FRONTS | {"building", "city building"}
_GREENERY = frozenset({"tree", "bush", "shrub", "foliage", "vegetation", "greenery"})
_LOOKS_OF_FRONTS, _LOOKS_OF_GREENERY = ("tall", "large", "big"), ("tall", "large", "big", "green", "lush", "leafy")
_LONG = 2.4  # times as wide as it is high


def is_a_run(noun: Noun) -> bool:
    """Whether it is built long and low, as a fence or a bridge is."""
    return noun.kind == "structure" and noun.width >= max(_SHORTEST_RUN, _LONG * noun.height)


def least_in_frame(noun: Noun) -> Share | None:
    """Return None for a thing that is always shown whole."""
    if noun.kind == "plant" and noun.height >= _LOWEST_TREE:
        return _TREE
    if noun.word in _CLIMBED:
        return _ROCK_FACE
    if is_a_run(noun):
        return _RUN
    if noun.word in _STRUNG_UP:
        return _BETWEEN_POLES
    if noun.kind == "structure" and noun.height >= _LOWEST_BUILDING and "container" in noun.traits:
        return _TOWERED if noun.word in _KNOWN_BY_ITS_TOP else _BUILDING
    if noun.category == "boat" and noun.height >= _SHORTEST_VEHICLE:
        return _SHIP
    if noun.kind == "vehicle" and noun.width >= _SHORTEST_VEHICLE and "flies" not in noun.traits:
        return _VEHICLE
    if (
        noun.kind == "furniture"
        and noun.width >= _SHORTEST_FURNITURE
        and noun.width > noun.height
        and noun.category != "sink"
    ):
        return _FURNITURE
    return None


def telling_part(noun: Noun) -> Share | None:
    """Return the least by which it can be known at all, or None if that takes the whole of it."""
    if part := {_TREE: _BRANCH, _BUILDING: _ROOF_OR_DOOR, _RUN: _RAILING}.get(least_in_frame(noun) or _VEHICLE):
        return part
    if is_a_flower(noun):
        return _BLOOM
    if noun.kind == "thing" and noun.width >= _SMALLEST_MAT > _LONG * noun.height:
        return _HALF_A_MAT
    if noun.width < _SHORTEST_FURNITURE or "flies" in noun.traits or noun.category == "sink":
        is_a_case = "indoor" in noun.traits and noun.height >= _LOWEST_CASE and not noun.is_animate
        return _TOP_OR_SHELF if is_a_case and noun.traits & {"container", "surface"} else None
    return {"vehicle": _WHEEL_AND_DOOR, "furniture": _ONE_END}.get(noun.kind)


def is_seen_above_the_hips(word: str) -> bool:
    """Whether that part of a person, or that garment, can be told without their legs."""
    return word in _ABOVE_THE_HIPS


def lines_streets(noun: Noun) -> bool:
    return noun.word in _STREET_FRONTS


def is_a_home(noun: Noun) -> bool:
    return noun.word == "house"


def is_another_street(noun: Noun, shown: Collection[str]) -> bool:
    """Whether a background that shows these has shops where houses were asked for, or houses where shops were."""
    return (is_a_home(noun) and "shop" in shown) or (noun.word in _SHOP_FRONTS and "shop" not in shown)


def fills_the_sky(noun: Noun) -> bool:
    return noun.word == "cloud"


def is_seen_against_the_sky(noun: Noun) -> bool:
    return noun.kind == "vehicle" and "flies" in noun.traits


def surrounds(noun: Noun) -> bool:
    """Whether some of them, in no particular number, are the place of a picture and not its subject."""
    return lines_streets(noun) or is_a_home(noun) or noun.word in _GREENERY or fills_the_sky(noun)


def is_usual_of_surroundings(look: str, noun: Noun) -> bool:
    return look in (_LOOKS_OF_FRONTS if lines_streets(noun) else _LOOKS_OF_GREENERY)
