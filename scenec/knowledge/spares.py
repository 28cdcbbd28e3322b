"""Where small things are kept: the rest of those that one is busy with, and those that nobody has placed."""

from __future__ import annotations

from collections.abc import Sequence

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.places import TABLE_TOP
from scenec.knowledge.wordlists import wordset

_TABLE, _LOW_TABLE, _BASKET, _LINE = "table", "coffee table", "basket", "washing line"
_GATHERING = wordset("picking collecting gathering harvesting plucking feeding digging pulling")
_AT_A_TABLE = wordset("folding ironing wrapping sewing")
_HANGING = wordset("hanging pegging")
_WITH_ALL_AT_ONCE = wordset("carrying holding juggling dropping spilling playing watching looking pointing stacking")
_PLAYED_ON = wordset("rug mat blanket bed")
_COUNTERS = wordset("table desk counter stall workbench shelf")
_HOLDERS = wordset("basket bucket bowl bag box wheelbarrow")
_TABLE_OF_PLACE = {
    "kitchen": "counter", "office": "desk", "bedroom": "desk", "living room": _LOW_TABLE, "bathroom": None,
}  # fmt: skip
_SOLD_AT, _STALL = wordset("market road pavement city"), "stall"
_ON_A_DESK = wordset("computer monitor keyboard mouse printer")
_LARGEST_ON_A_TABLE = 1.0  # metres


def store_for(noun: Noun, verb: str, is_outdoors: bool, is_seated: bool) -> str | None:
    """Return the noun of what they are on or in, or None where the ground will do."""
    verb = verb.split()[0]
    if verb in _HANGING and (noun.kind == "clothing" or "hangs" in noun.traits) and "indoor" not in noun.traits:
        return _LINE
    if verb in _AT_A_TABLE:
        return _TABLE
    if verb in _WITH_ALL_AT_ONCE or noun.places[0] != TABLE_TOP:
        return None
    if noun.kind == "food" and (verb in _GATHERING or is_outdoors):
        return _BASKET
    return None if verb in _GATHERING else _LOW_TABLE if is_seated else _TABLE


def will_do(noun: Noun, store: str) -> bool:
    """Return whether a thing at hand can serve in place of that."""
    names = {noun.word, *noun.synonyms, *noun.broader}
    return store in names or (store != _LINE and bool(names & (_COUNTERS | _HOLDERS)))


def holds_within(noun: Noun) -> bool:
    return not _HOLDERS.isdisjoint((noun.word, *noun.synonyms, *noun.broader))


def is_played_on(word: str) -> bool:
    return word.split()[-1] in _PLAYED_ON


def belongs_on_a_table(noun: Noun, is_served: bool) -> bool:
    """Return whether it would look dropped on a floor. A box or a basket does only with food in it."""
    is_usual = noun.places[0] == TABLE_TOP or (is_served and TABLE_TOP in noun.places)
    return is_usual and noun.kind in ("food", "thing") and noun.size <= _LARGEST_ON_A_TABLE


def is_set_out(noun: Noun) -> bool:
    """Return whether a vessel with it inside stands on a table."""
    return noun.kind == "food" or "flower" in (noun.word, *noun.broader)


def is_for_sale(noun: Noun) -> bool:
    """Return whether in a street it is on a stall."""
    return not _names(noun).isdisjoint({"fruit", "vegetable"})


def is_a_counter(noun: Noun) -> bool:
    return not _names(noun).isdisjoint(_COUNTERS - {"shelf"})


def is_a_sink(noun: Noun) -> bool:
    return not _names(noun).isdisjoint(("sink", "kitchen sink"))


def side_table_of(noun: Noun) -> str:
    """Return the noun of the table that stands by it for small things, or "" if it has none."""
    return "bedside table" * (noun.category == "bed")


def table_for(things: Sequence[Noun], places: Sequence[Noun]) -> str | None:
    """Return the noun of what they stand on in those places, or None where the ground will do."""
    names = {name for place in places for name in _names(place)}
    if not all("indoor" in place.traits for place in places):
        return _STALL if names & _SOLD_AT and len(things) > 1 and all(map(is_for_sale, things)) else None
    usual = "desk" if any(_names(thing) & _ON_A_DESK for thing in things) else _TABLE
    return next((table for room, table in _TABLE_OF_PLACE.items() if room in names), usual)


def _names(noun: Noun) -> set[str]:
    return {noun.word, *noun.synonyms, *noun.broader}


def seat_for(sitter: Noun, places: Sequence[Noun]) -> str:
    """Return the noun of what they sit on in those places, or "" where the ground will do."""
    is_indoors = bool(places) and all(place.kind == "setting" and "indoor" in place.traits for place in places)
    return "chair" if is_indoors and sitter.kind == "person" and "young" not in sitter.implies else ""
