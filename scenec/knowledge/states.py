"""The looks that name a state of a thing, and the patterns that can be painted on."""

from collections.abc import Set
from typing import Literal

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordmap, wordset

LIT, UNLIT, EMPTY, FULL = "lit", "unlit", "empty", "full"
# How far up a vessel is filled.
FULLNESS = {FULL: 0.96, "half full": 0.5}
USUAL_FULLNESS = 0.9

Pattern = Literal["stripes", "spots", "checks", "blotches", "grain", "speckle", "bricks"]
ON_ANIMALS = ("stripes", "spots")
PATTERNS: dict[str, Pattern] = {"striped": "stripes", "spotted": "spots", "checkered": "checks"}
# "A cup with red spots" has parts that are a pattern.
PATTERN_OF_PART = wordmap(striped="stripe pinstripe", spotted="spot dot polka_dot", checkered="check")
LIGHT_COLOURS = frozenset({"white", "yellow", "pink", "silver", "gold", "orange"})  # a marking on these is dark
LIGHT_MARKING, DARK_MARKING = "white", "black"
MARKING_ON_WHITE = {"stripes": "blue", "spots": "red", "checks": "red"}  # of a made thing


_TOPPLED = frozenset({"fallen", "overturned", "toppled", "knocked over", "tipped over"})
_TOPPLED_IF_UPRIGHT = frozenset({"lying"})
_TOPPLED_IF_HEAVY = frozenset({"falling", "falling over"})  # as in "has fallen over"
_UPRIGHT = frozenset({"bicycle", "motorcycle", "scooter", "chair", "stool", "ladder", "lamp", "bottle", "vase"})


def stands_upright(noun: Noun) -> bool:
    """Return whether it is news that such a thing lies. A spoon that lies on a table is only on it."""
    return not _UPRIGHT.isdisjoint((noun.word, noun.category, *noun.broader))


def can_overhang(noun: Noun) -> bool:
    return noun.category == "traffic light"


def is_laid_down(noun: Noun) -> bool:
    """Return whether it is modelled on edge, as it is used, and could not be left so."""
    return noun.word == "scissors"


def is_stood_on_end(noun: Noun) -> bool:
    """Return whether it is a long board, which is kept upright."""
    return noun.category in ("surfboard", "snowboard", "skis")


def toppling_looks(looks: Set[str], noun: Noun) -> set[str]:
    """Return those of a lifeless thing's looks that say that it is on its side."""
    if not stands_upright(noun):
        return set(looks & _TOPPLED)
    return set(looks & (_TOPPLED | _TOPPLED_IF_UPRIGHT).union(() if "handheld" in noun.traits else _TOPPLED_IF_HEAVY))


SIGNPOSTED = "signposted"  # of a sign or a signal whose pole has street names too
DROPPING = "in mid-fall"  # of a thing on its way down from another
OVERHEAD = "overhead"
UPTURNED = "upturned"  # the state, and the name of the surface that its base then makes
_UPTURNABLE = wordset("basket bowl bucket mug flowerpot pot saucepan wastebasket")
_RIMMED = wordset("bathtub sink kitchen_sink trough cup")


def can_be_upturned(noun: Noun) -> bool:
    """Return whether it is an open vessel that one would turn over, to put a thing on it."""
    return not _UPTURNABLE.isdisjoint((noun.word, *noun.synonyms))


def has_a_rim(noun: Noun) -> bool:
    """Return whether what is on it rests on its rim. What is on a cart or a nest is in it."""
    return not _RIMMED.isdisjoint((noun.word, *noun.synonyms))
