"""The parts that take an asked colour besides a solid's own choice, where that choice is too little of the thing."""

from __future__ import annotations

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

# A card's label or plate would be painted instead, and a flat screen has only a thin rim to paint.
TAKES_PAINT_BADLY, ALL_SCREEN = wordset("glass chocolate"), "flat"
MADE, TRIM = wordset("thing vehicle clothing"), wordset("black white gray silver brown beige")  # kinds, and colours
_FURTHER_PARTS = {
    "plant": wordset("leaves stems"),
    "bed": wordset("frame"),
    "boat": wordset("lining rim"),
    "bag": wordset("straps"),
    "handbag": wordset("straps"),
    "umbrella": wordset("stripes"),
    "train": wordset("panels"),
    "skateboard": wordset("ply wheels"),
    "racket": wordset("strings flash"),
    "pizza": wordset("cheese"),
    "scissors": wordset("steel"),
    "bicycle": wordset("rims"),
    "motorcycle": wordset("trim black-plastic"),
}


def further_parts(noun: Noun) -> frozenset[str]:
    """Return their names. A flower's colour is its petals', so a plant counts only if it is called one."""
    names = (noun.word.split()[-1], noun.category, *(noun.broader[:2] if noun.kind != "plant" else ()))
    return frozenset().union(*(_FURTHER_PARTS.get(name, ()) for name in names))
