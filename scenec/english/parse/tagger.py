"""Choosing a tag for each word: the cheapest path (Viterbi) through its readings.

A path runs through the automaton of grammar/english.lark, so every tagged sentence parses. The costs here only say
which of the steps that the grammar allows are likelier. Any word can be passed over at a high cost, so a path always
exists.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from scenec.english.parse import chunker
from scenec.english.parse.neighbours import compound_bonus, readings_in_context
from scenec.english.parse.tag_costs import PASS, Readings
from scenec.english.parse.vocabulary import SINGULAR_DETERMINERS
from scenec.english.parse.words import Word
from scenec.knowledge.adjectives import AFTER_A_NOUN

_PASSING_COST = 11.0
_BEAM = 10.0  # paths that cost this much more than the best are dropped
_UNLISTED_STEP = 6.0
_SECOND_OPINION = 1.0
_ADVERB_AFTER_PREPOSITION = 3.0
_SINGULAR, _PLURAL = 1, 2
_DISAGREEMENTS = {(_SINGULAR, "NOUNS"): 6.5, (_PLURAL, "NOUN"): 2}  # "a cats", "two cat"
_PLURAL_VERB_AFTER_LIST = 2  # at most
_SECOND_FINITE_VERB = 2.5
_NOUN_AND_PARTICIPLE_BONUS = 3.5  # "snow covered"
_FEWEST_TITLE_WORDS = 3  # a shorter sentence with no word in lower case may still hold a name


def _costs(text: str) -> dict[str, float]:
    """The costs written as "TAG:cost TAG", where a bare tag costs nothing."""
    return {tag: float(cost or 0) for tag, _, cost in (item.partition(":") for item in text.split())}


def _nominal(cost: float) -> str:
    """The tags that can start a noun phrase, all at one cost, in the form that `_costs` reads."""
    return " ".join(f"{tag}:{cost}" for tag in ("DET", "NUM", "MOD", "NMOD", "NOUN", "NOUNS", "PRON", "NAME", "ONE"))


_JOINS = "AND COMMA SUB END"
_AFTER_HEAD = (
    f"{_JOINS} PREP OF POSS REL BE AUX VING VPAST:0.7 ADJ:3 TO:1 NOT:2 DET:3.5 NUM:4 PRON:3 NAME:3 THERE:2 NAMED"
)
_AFTER_VERB = f"{_nominal(0.3)} {_JOINS} PREP TO:0.5 ADJ:2.5 VING:2.5 VPAST:3.5 BE:4 REL:4 NOT:4"
# The cost of each tag after another. One that is not listed costs _UNLISTED_STEP.
_WITHIN_A_PHRASE = {
    "DET": _costs("DET:1.5 NUM MOD NMOD NOUN NOUNS ONE"),
    "NUM": _costs("DET:2 NUM MOD NMOD NOUN NOUNS ONE:1"),
    "MOD": _costs("MOD:0.2 NMOD NOUN NOUNS JOIN:0.3 ONE:0.5 NUM:2 NAME:3"),
    "NMOD": _costs("NMOD:0.3 NOUN NOUNS MOD:3 NAME:9 ONE:9"),
    "NAMED": _costs("NAME"),
    "JOIN": _costs("MOD JOIN"),
    "OF": _costs(_nominal(0)),
    "POSS": _costs("NUM MOD NMOD NOUN NOUNS ONE:2"),
    "TO": _costs("VBASE:0.5 BE"),
}
_STEPS = _WITHIN_A_PHRASE | {
    "START": _costs(f"{_nominal(0)} PREP:0.5 THERE VBASE:2.5 VING:2.5 VPAST:4 BE:2 AUX:2 SUB AND COMMA END VS:9"),
    "NOUN": _costs(f"{_AFTER_HEAD} VS:0.5 VBASE:3.5"),
    "NOUNS": _costs(f"{_AFTER_HEAD} VS:3.5 VBASE:0.5 MOD:5 NOUN:5.5"),
    "NAME": _costs(f"{_AFTER_HEAD} VS VBASE:1 NAME:1"),
    "PRON": _costs(f"{_AFTER_HEAD} VS VBASE:0.5 DET:1 NUM:1 POSS OF:2"),
    "ONE": _costs(f"{_AFTER_HEAD} VS VBASE:0.5 ADJ:1.5"),
    "BE": _costs(f"{_nominal(1)} DET NUM VING VPAST ADJ PREP NOT BE TO:2 THERE:2 END:3"),
    "AUX": _costs("VBASE VPAST:0.5 BE NOT PRON:1 AUX:1"),
    "NOT": _costs(f"{_nominal(1.5)} VBASE VING VPAST ADJ PREP BE"),
    "VBASE": _costs(f"{_AFTER_VERB} END:1 AND:1 COMMA:1"),
    "VS": _costs(f"{_AFTER_VERB} END:1 AND:1 COMMA:1"),
    "VING": _costs(f"{_AFTER_VERB} VS:3.5"),
    "VPAST": _costs(f"{_AFTER_VERB} {_nominal(2)} DET:0.5 NUM:1 PRON:0.5 NAME:0.5 VING:2"),
    "ADJ": _costs(f"{_JOINS} PREP TO:0.5 ADJ:0.5 VING:2 VPAST:2 DET:4 BE:4 REL:3"),
    "PREP": _costs(f"{_nominal(0)} PREP:3 VING:3.5 REL:2 END:5"),
    "AND": _costs(
        f"{_nominal(0)} VING:0.5 VS:1.5 VBASE:2 VPAST:1.5 ADJ:3 PREP:1 BE:0.5 AUX:1 THERE NOT:1 SUB:1 COMMA:2"
    ),
    "COMMA": _costs(f"{_nominal(0)} {_JOINS} VING:0.5 VS:1.5 VBASE:3 VPAST:1 ADJ:3 PREP BE AUX THERE REL NOT:1"),
    "REL": _costs(f"{_nominal(2)} VS VBASE:0.5 VPAST:0.5 BE AUX THERE:1 VING:3"),
    "SUB": _costs(f"{_nominal(0)} VING VPAST:2 PREP:1 THERE NOT ADJ:3 BE:2 VS:3 AUX:2"),
    "ADV": _costs(f"{_JOINS} PREP BE AUX VING VPAST:0.7 VS:0.5 VBASE:0.5 TO:1 ADJ:2 REL:1 DET:3.5"),
    "THERE": _costs("BE AUX VS:1 VBASE:1 VPAST:1 DET:3"),
}
_HEADS = ("NOUN", "NOUNS", "NAME", "PRON", "ONE")


_Trail = tuple[str, "_Trail"] | None  # tags as a linked list, last first


class State(NamedTuple):
    tag: str
    stack: chunker.Stack
    number: int = 0  # _SINGULAR or _PLURAL, if the words before the noun promise one
    has_verb: bool = False  # the clause has its finite verb
    in_list: bool = False  # "a cow and a horse (stand)" takes a plural verb
    after_adjective: bool = False  # "is red and (white)"


_Paths = dict[State, tuple[float, _Trail]]  # the cheapest way to each state


@lru_cache(maxsize=65536)
def _step(state: State, tag: str, singular: bool) -> tuple[State, float] | None:
    """The state after one more tag and the cost of that step; None if the grammar forbids it."""
    if tag == PASS:
        return state, 0.0
    if (stack := chunker.after(state.stack, tag)) is None:
        return None
    if tag == "ADV":
        after = state._replace(tag="ADV" if state.tag in _HEADS else state.tag, stack=stack)
        return after, _ADVERB_AFTER_PREPOSITION * (state.tag == "PREP")
    cost = _STEPS[state.tag].get(tag, _UNLISTED_STEP)
    return _next_state(state, tag, stack, singular), _with_agreement(cost, state, tag)


@lru_cache(maxsize=65536)
def _steps(state: State, tags: tuple[str, ...], singular: bool) -> tuple[tuple[str, State, float], ...]:
    """Those of a word's tags that the grammar allows next, each with its state and cost."""
    return tuple((tag, *step) for tag in tags if (step := _step(state, tag, singular)))


def _with_agreement(cost: float, state: State, tag: str) -> float:
    """The cost of a step, changed by what the state remembers of the phrase and the clause."""
    if tag == "ADJ" and state.after_adjective:
        return 0.0
    if tag in ("VS", "VBASE") and state.tag in _HEADS:
        cost = min(cost, _PLURAL_VERB_AFTER_LIST) if state.in_list and tag == "VBASE" else cost
        return cost + _SECOND_FINITE_VERB * state.has_verb
    if tag == "BE" and state.tag == "VING" and state.has_verb:  # "the book she is reading is blue"
        return _SECOND_FINITE_VERB
    return cost + _DISAGREEMENTS.get((state.number, tag), 0)


def _next_state(state: State, tag: str, stack: chunker.Stack, singular: bool) -> State:
    joins = tag in ("AND", "COMMA")
    is_in_subject = tag in (*_WITHIN_A_PHRASE, *_HEADS, "PREP")  # "a boy and a girl with a kite (stand)"
    number = state.number
    if tag in ("DET", "NUM"):
        number = _SINGULAR if singular else _PLURAL if tag == "NUM" else 0
    return State(
        tag,
        stack,
        number=number if tag in _WITHIN_A_PHRASE else 0,
        has_verb=tag in ("VS", "VBASE", "BE", "AUX") or (state.has_verb and not joins and tag not in ("REL", "SUB")),
        in_list=(tag == "AND" and state.tag in (*_HEADS, "COMMA")) or (state.in_list and is_in_subject),
        after_adjective=joins and (state.tag == "ADJ" or state.after_adjective),
    )


def tag_words(
    words: list[Word], likely: Mapping[Word, Collection[str]] | None = None, sure: Mapping[Word, str] | None = None
) -> None:
    """Set the tag of each word of a sentence. `likely` are the tags that another tagger would give."""
    case_counts = any(word.raw.islower() for word in words) or len(words) < _FEWEST_TITLE_WORDS
    paths: _Paths = {State("START", chunker.first_stack()): (0.0, None)}
    for index, word in enumerate(words):
        options = {PASS: _PASSING_COST} | readings_in_context(words, index, case_counts)
        if sure and word in sure:
            options = {PASS: _PASSING_COST, sure[word]: -_PASSING_COST}
        if likely:
            options |= {tag: options[tag] - _SECOND_OPINION for tag in likely.get(word, ()) if tag in options}
        paths = _pruned(_extended(paths, word, options, compound_bonus(words, index)))
    ends = [
        (cost + _STEPS[state.tag].get("END", _UNLISTED_STEP), trail)
        for state, (cost, trail) in paths.items()
        if chunker.can_end(state.stack)
    ]
    trail = min(ends, key=lambda end: end[0])[1]
    for word in reversed(words):
        assert trail is not None
        word.tag, trail = trail


def _extended(paths: _Paths, word: Word, options: Readings, compound: float) -> _Paths:
    """The cheapest path to each state after one more word."""
    singular = word.text in SINGULAR_DETERMINERS
    extended: _Paths = {}
    tags = tuple(options)
    for state, (so_far, trail) in paths.items():
        for tag, after, step_cost in _steps(state, tags, singular):
            cost = so_far + options[tag] + step_cost
            if state.tag == "NMOD" and tag in ("NMOD", "NOUN", "NOUNS"):
                cost -= compound
            elif state.tag == "NMOD" and tag == "MOD" and word.text in AFTER_A_NOUN:
                cost -= _NOUN_AND_PARTICIPLE_BONUS
            if after not in extended or cost < extended[after][0]:
                extended[after] = (cost, (tag, trail))
    return extended


def _pruned(paths: _Paths) -> _Paths:
    """The paths near the best, and always the best of those that could end here."""
    limit = min([cost for cost, _ in paths.values()]) + _BEAM
    kept = {state: path for state, path in paths.items() if path[0] <= limit}
    if any(chunker.can_end(state.stack) for state in kept):
        return kept
    safe = min((state for state in paths if chunker.can_end(state.stack)), key=lambda state: paths[state][0])
    return kept | {safe: paths[safe]}
