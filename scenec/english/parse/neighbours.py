"""How a word's neighbours tilt its readings, where the tags before and after it cannot tell."""

from scenec.english.parse import vocabulary as v
from scenec.english.parse.quantities import is_number
from scenec.english.parse.tag_costs import PASS, Readings, readings
from scenec.english.parse.words import Word
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.lexicon.attributes import is_attribute
from scenec.knowledge.lexicon.nouns import is_everyday, is_listed

_JOINS = ("and", ",", "or")
_SURE_COMPOUND = 3.0


def compound_bonus(words: list[Word], index: int) -> float:
    """How strongly the lexicon says that this word goes on from the one before it."""
    if not 0 < index < len(words) or words[index - 1].text in v.DETERMINERS or words[index].text in v.DETERMINERS:
        return 0
    for length in (3, 2):
        if length - 1 <= index and not (length == 3 and words[index - 2].text in v.FUNCTION_WORDS):
            run = [word.text for word in words[index - length + 1 : index + 1]]
            compound = lexicon.singular(" ".join(run))
            if is_everyday(compound):  # "a man washing machines" makes an -ing compound less sure
                return _SURE_COMPOUND if run[0].endswith("ing") else 4.5
            if is_listed(compound) and not is_attribute(run[0]) and not run[0].endswith("ing"):
                return 1.5
    return 0


def is_bare_possessive(word: Word) -> bool:
    """A plural before a noun is mostly a possessive that lost its apostrophe: "the horses head"."""
    one = lexicon.singular(word.text)
    return word.text == f"{one}s" and lexicon.noun(one).kind in ("person", "animal", "region", "vehicle")


def readings_in_context(words: list[Word], index: int, case_counts: bool) -> Readings:
    word = words[index]
    found = dict(readings(word, index == 0, case_counts))
    before = [*(other.text for other in reversed(words[max(0, index - 3) : index])), ""]  # nearest first
    after = [other.text for other in words[index + 1 : index + 6]] + [""] * 5
    if word.is_content:
        _tilt_modifier(found, word, before, after)
        _tilt_verb(found, word.text, before[0], after[0])
        if compound_bonus(words, index + 1) >= _SURE_COMPOUND:
            found["NMOD"] = min(found.get("NMOD", 2.5), 2.5)
        if before[0] in ("named", "called") or (before[0] in v.TITLES and word.raw.istitle()):
            found["NAME"] = -3
        if word.text in v.HAVE and not any(_may_be_participle(later) for later in words[index + 1 : index + 4]):
            found.pop("AUX", None)
    _tilt_function_word(found, word.text, before[0], after[0])
    return found


def _is_colour(text: str) -> bool:
    return bool(text) and lexicon.attribute_key(text) == "color"


def _is_quantity(text: str) -> bool:
    return text in ("a", "an", "the") or (bool(text) and is_number(text))


def _may_be_participle(word: Word) -> bool:
    return word.text == "been" or "VPAST" in readings(word, False, False)


def _tilt_modifier(found: Readings, word: Word, before: list[str], after: list[str]) -> None:
    text = word.text
    if _is_colour(text) and not is_everyday(text) and not {"in", "wearing", "wears", "wear", "of"} & {*before}:
        found.pop("NOUN", None)  # it is one only in "dressed in red and white"
    if _is_colour(text) and after[0] in _JOINS and _is_colour(after[1]):
        found["MOD"] = found["ADJ"] = -1  # "an orange and white cat"
    if is_attribute(f"{text} {after[0]}"):
        found["MOD"] = 0
    next_member = after[2:] if after[:2] == [",", "and"] else after[1:]
    is_listed_member = _is_quantity(before[0]) and after[0] in _JOINS and _is_quantity(next_member[0])
    if is_listed_member and is_attribute(text) and not is_everyday(text) and "MOD" in found:
        found["ONE"] = (
            6 if before[0] == "one" and next_member[2] in ("", ",") else 0
        )  # "two red and three green apples"
    is_part = after[0] in ("edge", "side") or lexicon.noun(lexicon.singular(after[0])).kind in ("body part", "part")
    if is_part and is_bare_possessive(word):
        found["NMOD"] = -1 if after[0] == "edge" else 1


def _tilt_verb(found: Readings, text: str, before: str, after: str) -> None:
    if "VPAST" in found and after in ("up", "out"):
        found["VPAST"] -= 1.5
    if "VBASE" not in found:
        return
    if before in ("go", "come") or (before == "to" and not is_everyday(text)):
        found["VBASE"] -= 1.5 if before == "to" else 3
    if before in ("", "please") and text in verbs.PROMPTS and after in ("me", "a", "an", "the", "us", "some", "'s"):
        found["VBASE"] = -2


def _tilt_function_word(found: Readings, text: str, before: str, after: str) -> None:
    if text in ("up", "down", "out") and is_attribute(f"{before} {text}"):
        found["MOD"] = -1  # "a run down bus"
    elif text == "'s" and v.PRONOUNS.get(before, "someone") != "someone":
        del found["POSS"]
    elif text in ("can", "could", "would", "will") and after in ("you", "we", "i"):
        found.clear()
        found[PASS] = 0
    elif text in ("each", "both") and before in v.ALL_PREPOSITIONS:
        found["ONE"] = -1
        del found["ADV"]
    elif text == "neither" and after in v.ALL_PREPOSITIONS:
        found["NOT"] = -1
    elif text in ("left", "right") and (before in v.SIDE_MODIFIERS or before in v.DETERMINERS):
        del found["ADV"]
    elif text == "right" and after in v.PREPOSITIONS and before not in ("facing", "looking", "turning"):
        found[PASS] = -1  # "right next to"
