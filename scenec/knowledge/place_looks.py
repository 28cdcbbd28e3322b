"""The looks of a place that are shown by the things in it: a busy street has cars, and a rocky field has rocks."""

from collections.abc import Collection

from scenec.knowledge.amounts import Count
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.places import ROAD, SKY, WALL, WATERS

FENCED = ("fenced", "enclosed")
_CROWDS = ("busy", "crowded", "bustling")
_OUT_OF_DOORS: dict[str, tuple[str, Count]] = {
    "rocky": ("rock", "some"), "stony": ("rock", "some"), "flowery": ("flower", "many"),
}  # fmt: skip


_LOOK_OF_NOUN = dict.fromkeys(("animal pen", "corral", "paddock"), "fenced")


def look_in_noun(place: Noun) -> str:
    """Return the look that the place has by its very name; "" if it has none."""
    return _LOOK_OF_NOUN.get(place.word, "")


def looks_by_contents(shown: Collection[str]) -> tuple[str, ...]:
    """Return the looks of a background that shows these nouns. One drawn length of fence would enclose nothing."""
    return FENCED if "fence" in shown else ()


def are_two_rooms(first: Noun, second: Noun) -> bool:
    """Return whether they are different rooms of a home, of which one background shows only one."""
    rooms = ("kitchen", "living room", "dining room", "bedroom", "bathroom")
    kinds = [{room for room in rooms if room in (noun.word, *noun.synonyms, *noun.broader)} for noun in (first, second)]
    return all(kinds) and kinds[0].isdisjoint(kinds[1])


def shown_by(look: str, place: Noun) -> tuple[str, Count] | None:
    """Return the noun, and how many of it, that make the place look so; None for any other look."""
    if place.category in (SKY, WALL, *WATERS):
        return None
    if look in _CROWDS:
        return ("car" if place.category == ROAD else "person"), "some"
    return None if "indoor" in place.traits else _OUT_OF_DOORS.get(look)
