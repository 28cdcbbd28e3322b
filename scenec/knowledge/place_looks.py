"""The looks of a place that are shown by the things in it: a busy street has cars, and a rocky field has rocks."""

from scenec.knowledge.amounts import Count
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.places import ROAD, SKY, WALL, WATERS

_CROWDS = ("busy", "crowded", "bustling")
_OUT_OF_DOORS: dict[str, tuple[str, Count]] = {
    "fenced": ("fence", 1), "enclosed": ("fence", 1), "rocky": ("rock", "some"), "stony": ("rock", "some"),
    "flowery": ("flower", "many"),
}  # fmt: skip


def shown_by(look: str, place: Noun) -> tuple[str, Count] | None:
    """Return the noun, and how many of it, that make the place look so; None for any other look."""
    if place.category in (SKY, WALL, *WATERS):
        return None
    if look in _CROWDS:
        return ("car" if place.category == ROAD else "person"), "some"
    return None if "indoor" in place.traits else _OUT_OF_DOORS.get(look)
