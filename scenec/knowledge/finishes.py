"""The materials that a solid can be made over in, and the wear that can be painted on anything."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.states import Pattern
from scenec.knowledge.wordlists import wordset

Colour = tuple[int, int, int]  # sRGB


class Finish(NamedTuple):
    colour: Colour | None  # None keeps its own
    roughness: float
    metallic: float = 0.0
    opacity: float = 1.0
    marks: tuple[Pattern, Colour] | None = None
    kinds: tuple[str, ...] = ("thing", "furniture", "structure", "vehicle", "animal")  # that can be made of it


_SMALL = ("thing", "furniture")
_CARVED = ("thing", "structure", "animal")  # a bench of slats would not be taken for stone
_FINISHES = {
    "wooden": Finish((186, 136, 84), 0.55, marks=("grain", (150, 102, 58))),
    "metal": Finish((184, 187, 192), 0.32, metallic=0.9),
    "gold": Finish((214, 168, 62), 0.3, metallic=0.85),
    "stone": Finish((158, 155, 148), 0.85, marks=("speckle", (118, 116, 112)), kinds=_CARVED),
    "concrete": Finish((172, 171, 166), 0.9, marks=("speckle", (150, 149, 145)), kinds=_CARVED),
    "brick": Finish((158, 74, 54), 0.9, marks=("bricks", (206, 198, 184)), kinds=("structure",)),
    "glass": Finish((176, 198, 202), 0.05, opacity=0.34, kinds=_SMALL),
    "clear": Finish((176, 198, 202), 0.05, opacity=0.34, kinds=_SMALL),
    "plastic": Finish(None, 0.28, kinds=_SMALL),
    "rubber": Finish(None, 0.7, kinds=("thing", "clothing")),
    "ceramic": Finish((238, 236, 230), 0.16, kinds=("thing",)),
    "paper": Finish((240, 238, 232), 0.95, kinds=("thing",)),
    "cardboard": Finish((190, 150, 104), 0.95, kinds=("thing",)),
    "leather": Finish((104, 62, 38), 0.42, kinds=(*_SMALL, "clothing")),
}
_SLAB = "stone"  # a table or a counter can be made of it too
_TRANSLUCENT = ("glass", "clear")
_STAINS: dict[str, Colour] = {"dirty": (92, 68, 44), "rusty": (112, 58, 28)}
_AGED = {"vehicle": "rusty", "structure": "dirty", "furniture": "dirty"}
_RUSTING = wordset("fire_hydrant parking_meter sign appliance tool")
COLOURFUL, MANY_COLOURS = "colorful", ("red", "yellow", "green", "blue")
# Several of these are seldom of one colour.
_ASSORTED = wordset(
    "book block crayon pencil balloon towel candle gift notebook marker coat dress shirt t-shirt sweater"
)
_ASSORTMENT = (None, "blue", "yellow", "green", "purple", "orange", "teal")  # None is its own
SHOWS_DIRT = "cream"  # the coat of a muddy animal or a rusty vehicle whose colour is not said
DARK, DARK_PAINT = "dark", "charcoal"


def finish_for(looks: Iterable[str], noun: Noun) -> tuple[str, Finish] | None:
    """Return the first of the looks that is a material of which such a thing can be made, with its finish."""
    looks = set(looks)
    is_see_through = not noun.traits.isdisjoint({"container", "surface"})  # nothing else is told apart in glass
    words = (word for word in sorted(looks) if word in _FINISHES and (is_see_through or word not in _TRANSLUCENT))
    kind = "structure" if noun.traits & {"surface", "seat"} == {"surface"} and _SLAB in looks else noun.kind
    return next(((word, _FINISHES[word]) for word in words if kind in _FINISHES[word].kinds), None)


def colour_in_assortment(noun: Noun, member: int) -> str | None:
    """Return the colour of that member of a group, counted from 1, or None for its own."""
    return _ASSORTMENT[(member - 1) % len(_ASSORTMENT)] if noun.word in _ASSORTED else None


def stain_for(looks: Iterable[str], noun: Noun) -> tuple[str, Colour] | None:
    """Return the first look that is painted on as a stain. What is old is rusty or grimy, if it is made to last."""
    stains = _STAINS | ({"old": _STAINS[_AGED[noun.kind]]} if noun.kind in _AGED else {})
    if _RUSTING.intersection((noun.word, *noun.synonyms, *noun.broader)):
        stains["old"] = _STAINS["rusty"]
    return next(((word, stains[word]) for word in sorted(looks) if word in stains), None)
