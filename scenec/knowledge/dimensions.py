"""The words of size that speak of one dimension of a made thing."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal, NamedTuple

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

Dimension = Literal["length", "height", "width", "thickness"]


class Stretch(NamedTuple):
    dimension: Dimension
    factor: float


_STRETCHES = {
    "long": Stretch("length", 1.7),
    "short": Stretch("length", 0.6),
    "tall": Stretch("height", 1.6),
    "low": Stretch("height", 0.6),
    "deep": Stretch("height", 1.6),
    "shallow": Stretch("height", 0.55),
    "wide": Stretch("width", 1.5),
    "narrow": Stretch("width", 0.62),
    "thick": Stretch("thickness", 2.2),
    "thin": Stretch("thickness", 0.45),
}
_MADE_TO_MEASURE = wordset(
    "box crate gift book notebook pencil crayon pen ruler candle rope ribbon stick plank log glass vase jar bottle jug "
    "bowl pot pan basket bucket mirror rug mat mattress table desk bench shelf bookcase cupboard wardrobe sofa stool "
    "bed sausage baguette carrot cucumber scarf block"
)
_SHORT_IS_LOW = wordset("table desk stool shelf cupboard bookcase wardrobe")


def stretches_of(words: Collection[str], noun: Noun) -> dict[str, Stretch]:
    """Return how each of the words that asks for it alters such a thing. Most things would only look distorted."""
    names = {noun.word, *noun.synonyms, *noun.broader}
    if words and names & _MADE_TO_MEASURE:
        table = _STRETCHES | ({"short": _STRETCHES["low"]} if names & _SHORT_IS_LOW else {})
        return {word: table[word] for word in sorted(words) if word in table}
    return {}
