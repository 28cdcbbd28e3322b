"""Where one keeps the rest of the things that one is busy with."""

from __future__ import annotations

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
