"""The tags that a word can take, each with a cost: the lower, the likelier."""

import re
from functools import lru_cache

from scenec.english.parse.quantities import all_but, is_number, ordinal
from scenec.english.parse.vocabulary import (
    ALL_PREPOSITIONS,
    AUXILIARIES,
    BE,
    CONJUNCTIONS,
    DETERMINERS,
    ECHOES_AFTER,
    ECHOES_BEFORE,
    ELIDED_HEADS,
    FILLERS,
    FLOATING_QUANTIFIERS,
    FUNCTION_WORDS,
    NEGATIONS,
    PARTICLES,
    PLACE_ADVERBS,
    PRONOUNS,
    QUANTIFIERS,
    RELATIVES,
    SOFTENERS,
    SUBORDINATORS,
)
from scenec.english.parse.words import Word
from scenec.knowledge import comparisons, idioms, kinship, lexicon, unseen, verbs
from scenec.knowledge.adjectives import AFTER_A_NOUN
from scenec.knowledge.amounts import GROUPS
from scenec.knowledge.conditions import TIMES
from scenec.knowledge.first_names import FIRST_NAMES, TITLES
from scenec.knowledge.framing import SIDES, STYLE_WORDS
from scenec.knowledge.lexicon.attributes import is_attribute
from scenec.knowledge.lexicon.inflection import SAME_IN_PLURAL, is_plural_only, verb_form
from scenec.knowledge.lexicon.nouns import is_everyday, is_listed
from scenec.knowledge.lexicon.tables import word_classes

Readings = dict[str, float]
PASS = ""  # the tag of a word that the grammar does not see

VERB_TAGS = {"base": "VBASE", "s": "VS", "ing": "VING", "past": "VPAST"}
_CLOSED_CLASSES: tuple[tuple[frozenset[str], Readings], ...] = (
    (DETERMINERS, {"DET": 0}),
    (frozenset(PRONOUNS), {"PRON": 0.5}),
    (frozenset(QUANTIFIERS) | {"half"}, {"NUM": 0}),
    (ELIDED_HEADS, {"ONE": 1.5}),
    (ALL_PREPOSITIONS, {"PREP": 0}),
    (PARTICLES | PLACE_ADVERBS | SOFTENERS, {"ADV": 1.5}),
    (FLOATING_QUANTIFIERS, {"ADV": 1}),
    (FILLERS, {PASS: 0}),
    (BE, {"BE": 0}),
    (AUXILIARIES, {"AUX": 0}),
    (NEGATIONS, {"NOT": 0}),
    (CONJUNCTIONS, {"AND": 0}),
    (RELATIVES, {"REL": 0}),
    (SUBORDINATORS, {"SUB": 0.5}),
)
_LISTED_READINGS: dict[str, Readings] = {
    ",": {"COMMA": 0, "JOIN": 0},
    "and": {"AND": 0, "JOIN": 0},
    "or": {"AND": 0, "JOIN": 0},
    "'s": {"POSS": 0, "BE": 2},
    "of": {"OF": 0, "PREP": 3},
    "to": {"PREP": 0, "TO": 0},
    "about to": {"TO": 0},
    "in order to": {"TO": 0},
    "there": {"THERE": 0, PASS: 3},
    "here": {"THERE": 0, PASS: 0.5},
    "than": {"PREP": 0},
    "that": {"REL": 0, "DET": 1.5, "PRON": 2.5, "SUB": 3},
    "as": {"SUB": 0, "PREP": 1},
    "one": {"NUM": 0, "ONE": 0.5},
    "other": {"MOD": 0, "ONE": 1},
    "rest": {"ONE": 3, "VBASE": 0, "NMOD": 3},
    "half": {"NUM": 0.5, "NOUN": 1, "MOD": 1, "ONE": 2, "ADJ": 1},
    "dozen": {"NUM": 0, "NOUN": 2},
    "couple": {"NUM": 1, "NOUN": 0},
    "can": {"AUX": 1, "NOUN": 0, "NMOD": 3},
    "like": {"PREP": 1, "VBASE": 1},
    "well": {PASS: 0, "NOUN": 3},
    "left": {"NOUN": 0.5, "MOD": 1, "ADV": 2, "VPAST": 3.5},
    "right": {"NOUN": 0.5, "MOD": 1, "ADV": 1.5},
    "back": {"NOUN": 0.5, "MOD": 1.5, "ADV": 2},
    "inside": {"PREP": 0, "ADV": 1.5, "NOUN": 3, "MOD": 4},
    "outside": {"PREP": 0, "ADV": 1.5, "NOUN": 4, "MOD": 3},
    "nearby": {"PREP": 1.5, "ADV": 1, "MOD": 1},
    "overhead": {"ADV": 1, "MOD": 1},
    "opposite": {"PREP": 0, "MOD": 1},
    "upside down": {"ADJ": 0, "MOD": 0},
    "close up": {"NOUN": 0, "MOD": 1, PASS: 4},
    "stands": {"VS": 0, "NOUNS": 3.5},
    "evening": {"NOUN": 0, "NMOD": 1},
    **{echo: {"SUB": 0} for echo in ECHOES_BEFORE},
    **{echo: {"ADV": 0, PASS: 1} for echo in ECHOES_AFTER},
    **{age: {"MOD": 0, "ADJ": 0, "ONE": 1.5} for age in ("youngest", "oldest", "eldest")},
    "former": {"ONE": 0, "MOD": 1},
    "latter": {"ONE": 0, "MOD": 1},
    "far": {"MOD": 0, PASS: 2},
    "next": {"MOD": 1, "PREP": 2},
    "has": {"VS": 0, "AUX": 1},
    "have": {"VBASE": -1, "AUX": 0},
    "had": {"VPAST": -1, "AUX": 0},
    "do": {"AUX": 0, "VBASE": 0.5},
    "does": {"AUX": 0, "VS": 0.5},
}

# A word's level in a class says how usual it is there, from 0 to 9.
_TOP_LEVEL = 9
_EVERYDAY_NOUN_LEVEL = 8
_ATTRIBUTE_AND_NOUN_LEVEL = 7  # "orange" is a little likelier a noun
_OTHER_VERB_LEVEL = 6  # the most for a verb that descriptions seldom use, and the least for a participle
_COMMON_VERB_LEVEL = 4  # from here on, a first name such as "mark" may well be the verb
_CONCRETE_BONUS = 2
_PARTICIPLE_LEAD = 3  # of "sitting" as a verb over "a sitting"
_BARE_ADVERB_PENALTY = 3  # for one without -ly
_COST_OF_A_LEVEL = 0.6
_MOST_COST = 6.0
_NOUN_AS_MODIFIER = 1.5
_BEING_AS_MODIFIER = {"person": 2, "animal": 1.5}  # more for these kinds: "dog runs" is seldom a compound
_PLURAL_AS_MODIFIER = 3.5
_SHORTEST_STEM = 4


def readings(word: Word, is_first: bool, case_counts: bool) -> Readings:
    """The tags that the word can take, with their costs, whatever its neighbours are.

    `case_counts` is false in a sentence that is all in capitals or has one on every word.
    """
    if word.is_name:
        return {"NAME": -3}
    found = _readings(word.text)
    if word.text in FUNCTION_WORDS or not word.is_one_word:
        return found
    capital = case_counts and word.raw[0].isupper() and not word.raw.isupper()
    if word.text in TITLES:
        return {"NAME": 0}
    if word.text in FIRST_NAMES:
        everyday = is_everyday(word.text) or word_classes(word.text).get("v", 0) >= _COMMON_VERB_LEVEL
        return found | {"NAME": -2 if capital and not (is_first and everyday) else 1 if everyday else -1}
    if capital and not is_known(word.text):
        return found | {"NAME": 0}
    return found | {"NAME": 4} if capital and not is_first else found


@lru_cache(maxsize=65536)
def is_known(text: str) -> bool:
    """Whether the word is in the lexicon or the grammar, or is plainly made from one that is."""
    if (
        len(text) == 1
        or text in FUNCTION_WORDS
        or text in _LISTED_READINGS
        or text in STYLE_WORDS
        or text in FIRST_NAMES
        or text in unseen.INTERJECTIONS
        or text[0].isdigit()
        or ordinal(text)
    ):
        return True
    if word_classes(text) or is_listed(lexicon.singular(text)) or verb_form(text) or is_attribute(text):
        return True
    if " " in text:
        return all(map(is_known, text.split()))
    is_respaced = lexicon.noun(lexicon.singular(text)).known  # "schoolbus"
    return text in ELIDED_HEADS or _adjective_level(text) is not None or _is_derived(text) or is_respaced


def _is_derived(text: str) -> bool:
    """Whether it is a known word with -ly, -ed or un-."""
    stems = (text.removesuffix("ly"), text.removesuffix("ily") + "y", text.removesuffix("ed"), text.removeprefix("un"))
    return any(len(stem) >= _SHORTEST_STEM and word_classes(stem) for stem in stems)


def _adjective_level(text: str) -> int | None:
    """WordNet's level for the adjective, or for the one that it compares; None if it is none."""
    stems = [text]
    if match := re.fullmatch(r"(.{3,}?)(er|est)", text):
        stems += [] if is_listed(text) else [match[1], match[1] + "e", match[1][:-1], match[1][:-1] + "y"]
    return next((word_classes(stem)["a"] for stem in stems if "a" in word_classes(stem)), None)


@lru_cache(maxsize=65536)
def _readings(text: str) -> Readings:
    if text in _LISTED_READINGS:
        return _LISTED_READINGS[text]
    if text in STYLE_WORDS:
        return {PASS: 0}
    if is_number(text):
        return {"NUM": 0, "ONE": 2.5}
    if ordinal(text) or text in comparisons.OF_ADJECTIVE:
        return {"MOD": 0, "ONE": 1.5} | ({} if ordinal(text) else {"ADJ": 0})
    if " " in text and text.split()[-1] in AFTER_A_NOUN and not is_listed(text):  # "snow-covered"
        return {"MOD": 0, "ADJ": 0}
    if all_but(text):
        return {"ONE": 0}
    if kinship.years_in(text) is not None:
        return {"MOD": 0, "ADJ": 0, "NOUN": 1}
    closed = {tag: cost for words, tags in _CLOSED_CLASSES if text in words for tag, cost in tags.items()}
    return closed or _open_readings(text) or _guessed_readings(text)


def _open_readings(text: str) -> Readings:
    """The readings of a word that the lexicon has. The less usual it is in a class, the more that class costs."""
    all_levels = {"n": _noun_level(text), "v": _verb_level(text), "a": _modifier_level(text), "r": _adverb_level(text)}
    levels = {name: level for name, level in all_levels.items() if level is not None}
    cost = {name: min(_MOST_COST, _COST_OF_A_LEVEL * (max(levels.values()) - level)) for name, level in levels.items()}
    found: Readings = {}
    if "n" in cost:
        found |= _noun_readings(text, cost["n"])
    if form := verb_form(text):
        found |= _verb_readings(text, *form, cost["v"])
    if "a" in cost:
        found |= _adjective_readings(text, cost["a"])
    if "r" in cost:
        found[PASS] = cost["r"] + 1
    return found


def _noun_level(text: str) -> int | None:
    """How usual the word is as a noun in a description, where things that can be seen are commoner than elsewhere."""
    one = lexicon.singular(text)
    is_only_attribute = is_attribute(text) and not is_everyday(one) and lexicon.attribute_key(text) != "material"
    if not is_listed(one) or is_only_attribute:
        return None
    concrete = lexicon.noun(one).kind != "abstract" or one in SIDES or one in GROUPS or one in TIMES
    return (
        _EVERYDAY_NOUN_LEVEL if is_everyday(one) and concrete else word_classes(one)["n"] + _CONCRETE_BONUS * concrete
    )


def _verb_level(text: str) -> int | None:
    if (form := verb_form(text)) is None:
        return None
    level = _TOP_LEVEL if form[0] in verbs.USUAL else min(word_classes(form[0])["v"], _OTHER_VERB_LEVEL)
    if form[1] in ("ing", "past") and not is_everyday(lexicon.singular(text)):
        return max(level, (_noun_level(text) or 0) + _PARTICIPLE_LEAD, _OTHER_VERB_LEVEL)
    return level


def _modifier_level(text: str) -> int | None:
    """How usual the word is as an adjective. A participle counts as a verb, unless it is a listed attribute."""
    if is_attribute(text) and _inflection(text) != "ing":
        return _ATTRIBUTE_AND_NOUN_LEVEL if is_everyday(lexicon.singular(text)) else _TOP_LEVEL
    level = _adjective_level(text)
    return None if level is None or _inflection(text) in ("ing", "past") else level + 1


def _adverb_level(text: str) -> int | None:
    level = word_classes(text).get("r")
    return level if level is None or text.endswith("ly") else level - _BARE_ADVERB_PENALTY


def _inflection(text: str) -> str:
    """Which form of a verb the word is: "base", "s", "ing" or "past"; "" if it is no verb."""
    form = verb_form(text)
    return form[1] if form else ""


def _verb_readings(text: str, base: str, inflection: str, cost: float) -> Readings:
    found = {VERB_TAGS[inflection]: cost}
    if inflection in ("ing", "past") or text in verbs.PAST_LIKE_BASE:
        found["MOD"] = cost + (2 if inflection == "ing" else 0.5)
    if text in verbs.PAST_LIKE_BASE:
        found["VPAST"] = cost
    if inflection == "base" and base in verbs.PROMPTS:
        found["VBASE"] = min(cost, 1)
    return found


def _adjective_readings(text: str, cost: float) -> Readings:
    found = {"MOD": cost, "ADJ": cost}
    if _inflection(text) == "past" and lexicon.attribute_key(text) != "expression":
        found |= {"VPAST": 0, "ADJ": 1}
    if lexicon.attribute_key(text) == "color":  # "dressed in red"
        found["NOUN"] = 0.5 if is_everyday(text) else 2
    return found


def _noun_readings(text: str, cost: float) -> Readings:
    one = lexicon.singular(text)
    entry = lexicon.noun(one)
    as_modifier = cost + _NOUN_AS_MODIFIER + _BEING_AS_MODIFIER.get(entry.kind, 0)
    if one != text:
        return {"NOUNS": cost, "NMOD": as_modifier + _PLURAL_AS_MODIFIER}
    if text.split()[-1] in SAME_IN_PLURAL or is_plural_only(text):
        in_herds = entry.kind == "animal" and text not in idioms.SINGULAR_WHEN_BARE  # bare "sheep" are several
        return {"NOUN": cost, "NOUNS": cost - 0.1 * in_herds, "NMOD": as_modifier + text.endswith("s")}
    return {"NOUN": cost, "NMOD": as_modifier}


def _guessed_readings(text: str) -> Readings:
    """The readings of an unknown word, by its ending."""
    if text.endswith(("ly", "istic")):
        return {PASS: 0, "MOD": 2, "NOUN": 3}
    if text.endswith("ing"):
        return {"VING": 0, "MOD": 2, "NOUN": 2}
    if text.endswith("ed"):
        return {"MOD": 0, "VPAST": 0.5, "ADJ": 0, "NOUN": 3}
    adjectival = " " in text or text[0].isdigit() or text.endswith(("y", "ish", "ful", "less", "ous", "al", "ic"))
    return _noun_readings(text, 1) | {"MOD": 1 if adjectival else 2.8, "ADJ": 2.5}
