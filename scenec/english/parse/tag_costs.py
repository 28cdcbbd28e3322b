"""The tags that a word can take, each with a cost: the lower, the likelier."""

import re
from functools import lru_cache

from scenec.english.parse import vocabulary as v
from scenec.english.parse.quantities import is_number, ordinal
from scenec.english.parse.words import Word
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.lexicon.attributes import is_attribute
from scenec.knowledge.lexicon.inflection import SAME_IN_PLURAL, verb_form
from scenec.knowledge.lexicon.nouns import is_everyday, is_listed
from scenec.knowledge.lexicon.tables import word_classes
from scenec.knowledge.wordlists import wordset

Readings = dict[str, float]
PASS = ""  # the tag of a word that the grammar does not see

_VERB_TAGS = {"base": "VBASE", "s": "VS", "ing": "VING", "past": "VPAST"}
_PAST_LIKE_BASE = wordset("cut set put hit shut spread split cast let")
# They take a noun before them: "snow covered hills", "a heart shaped box".
AFTER_A_NOUN = wordset(
    "covered filled shaped colored coloured lined topped capped drawn themed powered framed sized coated frosted "
    "glazed stained striped patterned looking style"
)
_CLOSED_CLASSES: tuple[tuple[frozenset[str], Readings], ...] = (
    (v.DETERMINERS, {"DET": 0}),
    (frozenset(v.PRONOUNS), {"PRON": 0.5}),
    (frozenset(v.QUANTIFIERS) | {"half"}, {"NUM": 0}),
    (v.ELIDED_HEADS, {"ONE": 1.5}),
    (v.ALL_PREPOSITIONS, {"PREP": 0}),
    (v.PARTICLES | v.PLACE_ADVERBS | v.SOFTENERS, {"ADV": 1.5}),
    (v.FLOATING_QUANTIFIERS, {"ADV": 1}),
    (v.FILLERS, {PASS: 0}),
    (v.BE, {"BE": 0}),
    (v.AUXILIARIES, {"AUX": 0}),
    (v.NEGATIONS, {"NOT": 0}),
    (v.CONJUNCTIONS, {"AND": 0}),
    (v.RELATIVES, {"REL": 0}),
    (v.SUBORDINATORS, {"SUB": 0.5}),
)
_SPECIAL: dict[str, Readings] = {
    ",": {"COMMA": 0, "JOIN": 0},
    "and": {"AND": 0, "JOIN": 0},
    "or": {"AND": 0, "JOIN": 0},
    "'s": {"POSS": 0, "BE": 2},
    "of": {"OF": 0, "PREP": 3},
    "to": {"PREP": 0, "TO": 0},
    "about to": {"TO": 0},
    "in order to": {"TO": 0},
    "there": {"THERE": 0, PASS: 3},
    "than": {"PREP": 0},
    "that": {"REL": 0, "DET": 1.5, "PRON": 2.5, "SUB": 3},
    "as": {"SUB": 0, "PREP": 1},
    "one": {"NUM": 0, "ONE": 0.5},
    "other": {"MOD": 0, "ONE": 1},
    "rest": {"ONE": 3, "VBASE": 0, "NMOD": 3},
    "half": {"NUM": 0.5, "NOUN": 1, "MOD": 1},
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
    **{echo: {"SUB": 0} for echo in v.ECHOES_BEFORE},
    **{echo: {"ADV": 0, PASS: 1} for echo in v.ECHOES_AFTER},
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


def readings(word: Word, is_first: bool, case_counts: bool) -> Readings:
    """`case_counts` is false in a sentence that is all in capitals or has one on every word."""
    found = _readings(word.text)
    if word.text in v.FUNCTION_WORDS or not word.text.isalpha():
        return found
    capital = case_counts and word.raw[0].isupper() and not word.raw.isupper()
    if word.text in v.TITLES:
        return {"NAME": 0}
    if word.text in v.FIRST_NAMES:
        everyday = is_everyday(word.text) or word_classes(word.text).get("v", 0) > 3
        return found | {"NAME": -2 if capital and not (is_first and everyday) else 1 if everyday else -1}
    if capital and not is_known(word.text):
        return found | {"NAME": 0}
    return found | {"NAME": 4} if capital and not is_first else found


@lru_cache(maxsize=65536)
def is_known(text: str) -> bool:
    if (
        len(text) == 1
        or text in v.FUNCTION_WORDS
        or text in _SPECIAL
        or text in v.STYLE_WORDS
        or text in v.FIRST_NAMES
        or text[0].isdigit()
        or ordinal(text)
    ):
        return True
    if word_classes(text) or is_listed(lexicon.singular(text)) or verb_form(text) or is_attribute(text):
        return True
    if " " in text:
        return all(map(is_known, text.split()))
    return text in v.ELIDED_HEADS or bool(_adjective_level(text) is not None) or _is_derived(text)


def _is_derived(text: str) -> bool:
    stems = (text.removesuffix("ly"), text.removesuffix("ily") + "y", text.removesuffix("ed"), text.removeprefix("un"))
    return any(len(stem) > 3 and word_classes(stem) for stem in stems)


def _adjective_level(text: str) -> int | None:
    stems = [text]
    if match := re.fullmatch(r"(.{3,}?)(er|est)", text):
        stems += [] if is_listed(text) else [match[1], match[1] + "e", match[1][:-1], match[1][:-1] + "y"]
    return next((word_classes(stem)["a"] for stem in stems if "a" in word_classes(stem)), None)


@lru_cache(maxsize=65536)
def _readings(text: str) -> Readings:
    if text in _SPECIAL:
        return _SPECIAL[text]
    if text in v.STYLE_WORDS:
        return {PASS: 0}
    if is_number(text):
        return {"NUM": 0, "ONE": 2.5}
    if ordinal(text):
        return {"MOD": 0, "ONE": 1.5}
    closed = {tag: cost for words, tags in _CLOSED_CLASSES if text in words for tag, cost in tags.items()}
    return closed or _open_readings(text) or _guessed_readings(text)


def _open_readings(text: str) -> Readings:
    """Costs follow how usual the word is in each class, tilted towards what descriptions are about."""
    one = lexicon.singular(text)
    levels: dict[str, float] = {}
    if is_listed(one) and (is_everyday(one) or not is_attribute(text) or lexicon.attribute_key(text) == "material"):
        concrete = lexicon.noun(one).kind != "abstract" or one in v.SIDES or one in v.GROUPS or one in v.TIMES
        levels["n"] = 8 if is_everyday(one) and concrete else word_classes(one)["n"] + (2 if concrete else 0)
    if form := verb_form(text):
        levels["v"] = 9 if form[0] in verbs.USUAL else min(word_classes(form[0])["v"], 6)
        if form[1] in ("ing", "past") and not is_everyday(one):
            levels["v"] = max(levels["v"], levels.get("n", 0) + 3, 6)
    adjective = _adjective_level(text)
    if is_attribute(text) and not (form and form[1] == "ing"):
        levels["a"] = 7 if is_everyday(one) else 9
    elif adjective is not None and not (form and form[1] in ("ing", "past")):
        levels["a"] = adjective + 1
    if "r" in word_classes(text):
        levels["r"] = word_classes(text)["r"] - (0 if text.endswith("ly") else 3)
    cost = {name: min(6.0, 0.6 * (max(levels.values()) - level)) for name, level in levels.items()}

    found: Readings = {}
    if "n" in cost:
        found |= _noun_readings(text, cost["n"])
    if form:
        found[_VERB_TAGS[form[1]]] = cost["v"]
        if form[1] in ("ing", "past") or text in _PAST_LIKE_BASE:
            found["MOD"] = cost["v"] + (2 if form[1] == "ing" else 0.5)
        if text in _PAST_LIKE_BASE:
            found["VPAST"] = cost["v"]
        if form[1] == "base" and form[0] in verbs.PROMPTS:
            found["VBASE"] = min(cost["v"], 1)
    if "a" in cost:
        found |= {"MOD": cost["a"], "ADJ": cost["a"]}
        if form and form[1] == "past" and lexicon.attribute_key(text) != "expression":
            found["VPAST"], found["ADJ"] = 0, 1
        if lexicon.attribute_key(text) == "color":  # "dressed in red"
            found["NOUN"] = 0.5 if is_everyday(text) else 2
    if "r" in cost:
        found[PASS] = cost["r"] + 1
    return found


def _noun_readings(text: str, cost: float) -> Readings:
    one = lexicon.singular(text)
    entry = lexicon.noun(one)
    as_modifier = cost + 1.5 + {"person": 2, "animal": 1.5}.get(entry.kind, 0)
    if one != text:
        return {"NOUNS": cost, "NMOD": as_modifier + 3.5}
    if text.split()[-1] in SAME_IN_PLURAL or (text.endswith("s") and lexicon.plural(text) == text):
        in_herds = entry.kind == "animal" and text != "fish"  # bare "sheep" are several
        return {"NOUN": cost, "NOUNS": cost - 0.1 * in_herds, "NMOD": as_modifier + text.endswith("s")}
    return {"NOUN": cost, "NMOD": as_modifier}


def _guessed_readings(text: str) -> Readings:
    if text.endswith(("ly", "istic")):
        return {PASS: 0, "MOD": 2, "NOUN": 3}
    if text.endswith("ing"):
        return {"VING": 0, "MOD": 2, "NOUN": 2}
    if text.endswith("ed"):
        return {"MOD": 0, "VPAST": 0.5, "ADJ": 0, "NOUN": 3}
    adjectival = " " in text or text[0].isdigit() or text.endswith(("y", "ish", "ful", "less", "ous", "al", "ic"))
    return _noun_readings(text, 1) | {"MOD": 1 if adjectival else 2.8, "ADJ": 2.5}
