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


def is_any_food(noun: Noun) -> bool:
    return noun.word in ("food", "meal")


def is_a_meal(noun: Noun) -> bool:
    return noun.word.split()[-1] in _MEALS


def is_eating(verb: str) -> bool:
    return verb in _EATING


def is_for_dining(place: Noun) -> bool:
    return not {place.word, *place.synonyms, *place.broader}.isdisjoint({"restaurant", "dining room"})


def is_done_at_table(verb: str) -> bool:
    return is_eating(verb) or verb in ("drinking", "dining")
