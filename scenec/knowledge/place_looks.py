"""The looks of a place that are shown by the things in it: a busy street has cars, and a rocky field has rocks."""

from collections.abc import Collection
from typing import NamedTuple

from scenec.knowledge.amounts import Count
from scenec.knowledge.lexicon import Noun, noun
from scenec.knowledge.lexicon.nouns import is_listed
from scenec.knowledge.places import ROAD, SKY, WALL, WATERS
from scenec.knowledge.wordlists import wordset

FENCED = ("fenced", "enclosed")
_CROWDS = ("busy", "crowded", "bustling")


class Filler(NamedTuple):
    noun: str
    number: Count
    doing: str = ""
    region: str = ""  # where it is, if not in the place itself; such a one is only for a scene of places alone


_VISITORS, _PASSERS_BY = Filler("person", "some"), Filler("person", "many", "walking")
_CROWD_OF = {
    "beach": (_PASSERS_BY, Filler("beach umbrella", "some")),
    "playground": (Filler("child", "many", "playing"),),
    "motorway": (Filler("car", "many"),),
    ROAD: (Filler("car", "some"), Filler("person", "many", "walking", "pavement")),
}
_ROCKS = (Filler("rock", "some"),)
_OUT_OF_DOORS = {"rocky": _ROCKS, "stony": _ROCKS, "flowery": (Filler("flower", "many"),)}


# Before a place, these say what it is for or whose it is.
_ITS_USE = wordset("home house hotel food ball baseball football basketball bike bicycle ski skate skateboard dining")
_LOOK_OF_NOUN = {"corral": "fenced", "paddock": "fenced", "carpet": "carpeted"}


def look_in_noun(place: Noun) -> str:
    """Return the look that the place has by its very name; "" if it has none."""
    return _LOOK_OF_NOUN.get(place.word, "")


def looks_by_contents(shown: Collection[str]) -> tuple[str, ...]:
    """Return the looks of a background that shows these nouns. One drawn length of fence would enclose nothing."""
    return FENCED if "fence" in shown else ()


def are_two_rooms(first: Noun, second: Noun) -> bool:
    """Return whether they are different rooms of a home, of which one background shows only one."""
    rooms = ("kitchen", "living room", "dining room", "bedroom", "bathroom")
    kinds = [{room for room in rooms if room in (one.word, *one.synonyms, *one.broader)} for one in (first, second)]
    return all(kinds) and kinds[0].isdisjoint(kinds[1])


def shown_by(look: str, place: Noun) -> tuple[Filler, ...]:
    """Return what makes the place look so; nothing for any other look."""
    if place.category in (SKY, WALL, *WATERS):
        return ()
    if look in _CROWDS:
        names = (place.word, *place.synonyms, *place.broader, place.category)
        usual = _VISITORS if "indoor" in place.traits else _PASSERS_BY
        return next((_CROWD_OF[name] for name in names if name in _CROWD_OF), (usual,))
    return () if "indoor" in place.traits else _OUT_OF_DOORS.get(look, ())


def unshown_modifier(place: Noun) -> str:
    """Return the thing that a compound names before its place, as the banana of a banana warehouse; else ""."""
    if not place.broader or is_listed(place.word) or not place.word.endswith(f" {place.broader[0]}"):
        return ""
    word = place.word.removesuffix(f" {place.broader[0]}")
    before = noun(word)
    is_a_thing = before.known and before.kind in ("food", "thing", "structure", "vehicle", "furniture", "plant")
    return word if is_a_thing and word not in _ITS_USE and not set(before.settings[:1]) & {*place.broader} else ""
