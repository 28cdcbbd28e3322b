"""A meal is food on a laid table."""

from __future__ import annotations

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

TABLE = "table"
# From left to right of a meal. None is the meal itself.
PLACE_SETTING = ("fork", None, "knife", "glass")
EATING = "eating"
_EATING = wordset("eating having enjoying sharing finishing")
_MEALS = wordset("meal dinner lunch breakfast supper brunch feast")


def is_a_meal(noun: Noun) -> bool:
    return noun.word.split()[-1] in _MEALS


def is_eating(verb: str) -> bool:
    return verb in _EATING
