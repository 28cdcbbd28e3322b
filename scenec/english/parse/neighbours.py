"""How a word's neighbours change the costs of its tags, where the tags before and after it cannot tell."""

from functools import lru_cache
from itertools import takewhile

from scenec.english.parse.quantities import is_number
from scenec.english.parse.tag_costs import PASS, Readings, readings
from scenec.english.parse.vocabulary import (
    ALL_PREPOSITIONS,
    AUXILIARIES,
    BE,
    DETERMINERS,
    FUNCTION_WORDS,
    HAVE,
    NEGATIONS,
    OF_TIME,
    PARTICLES,
    POSSESSIVES,
    PRONOUNS,
    QUANTIFIERS,
    RELATIVES,
    SUBORDINATORS,
)
from scenec.english.parse.words import Word, text_at
from scenec.knowledge import adjectives, framing, kinship, lexicon, unseen, verb_roles, verbs
from scenec.knowledge.conditions import TIMES
from scenec.knowledge.framing import SIDE_MODIFIERS
from scenec.knowledge.lexicon.attributes import is_attribute
from scenec.knowledge.lexicon.inflection import base_form, verb_form
from scenec.knowledge.lexicon.nouns import is_everyday, is_listed
from scenec.knowledge.prepositions import PREPOSITIONS

_JOINS = ("and", ",", "or")
# Bonuses for reading two nouns as one compound.
_EVERYDAY_COMPOUND, _SURE_COMPOUND, _LISTED_COMPOUND = 4.5, 3.0, 1.5
_BEFORE_WORN_COLOUR = frozenset({"in", "of"}) | verbs.FORMS_OF_WEAR
_AFTER_LEFT_BEHIND = ("on", "in", "by", "at", "under", "near", "over", "out", "outside", "open", "sitting", "")
_WORDS_BEHIND, _WORDS_AHEAD = 3, 5
_LONGEST_SUBJECT = 8  # words, with a relative clause
_LONGEST_LIST = 40  # words, of colours with their numbers


def compound_bonus(words: list[Word], index: int) -> float:
    """What it saves to read this word as ending a compound that the lexicon lists; 0 if it ends none."""
    if not 0 < index < len(words) or words[index - 1].text in DETERMINERS or words[index].text in DETERMINERS:
        return 0
    pair = words[index - 1].text, words[index].text
    is_longer = index > 1 and words[index - 2].text not in FUNCTION_WORDS
    return (is_longer and _bonus_of(words[index - 2].text, *pair)) or _bonus_of(*pair)


@lru_cache(maxsize=4096)
def _bonus_of(*run: str) -> float:
    compound = lexicon.singular(" ".join(run))
    if is_everyday(compound):  # "a man washing machines" makes an -ing compound less sure
        return _SURE_COMPOUND if run[0].endswith("ing") else _EVERYDAY_COMPOUND
    return _LISTED_COMPOUND * (is_listed(compound) and not is_attribute(run[0]) and not run[0].endswith("ing"))


def is_bare_possessive(word: Word) -> bool:
    """Whether a plural before a noun is a possessive without its apostrophe: "the horses head"."""
    one = lexicon.singular(word.text)
    return word.text == f"{one}s" and lexicon.noun(one).kind in ("person", "animal", "region", "vehicle")


def readings_in_context(words: list[Word], index: int, case_counts: bool) -> Readings:
    """The tags that this word of the sentence can take, with their costs."""
    word = words[index]
    found = dict(readings(word, index == 0, case_counts))
    before = [*(other.text for other in reversed(words[max(0, index - _WORDS_BEHIND) : index])), ""]  # nearest first
    after = [other.text for other in words[index + 1 : index + 1 + _WORDS_AHEAD]] + [""] * _WORDS_AHEAD
    if word.is_name or word.is_quality:
        return found if word.is_name else {"ADJ": -3}
    if sure := {"VING": -3.0} if word.action else _sure_readings(words, index, before[0]):
        return sure
    if word.is_content:
        _adjust_modifier(found, word, before, after)
        _adjust_verb(found, word.text, before[0], after[0])
        _adjust_by_place_in_sentence(found, words, index, before, after[0])
        _adjust_compound(found, words, index, before, after[0])
    _adjust_function_word(found, word.text, before[0], after[0])
    if word.text == "her" and is_number(after[0] or "-") and lexicon.noun(lexicon.singular(after[1] or "-")).is_animate:
        found["DET"] = 0  # "feeds her two babies"
    elif word.text == "'s" and "POSS" in found and compound_bonus(words, index + 2) >= _SURE_COMPOUND:
        del found["BE"]  # "Grandpa's walking stick"
    return found


def _sure_readings(words: list[Word], index: int, before: str) -> Readings:
    """The readings of a word whose neighbours rule out its usual ones; none for any other word."""
    text = words[index].text
    if text in verbs.NAMED and _gives_name(words, index):
        return {"NAMED": 0, "VPAST": 2}
    if text in OF_TIME and _opens_clause(words, index):
        return {"SUB": 0}
    is_before_someone = any(word.is_capitalised or word.is_name for word in words[index + 1 : index + 2])
    if text in TIMES and before in DETERMINERS and is_before_someone and not words[index].is_capitalised:
        return {"NOUN": 0}  # "in the evening Father reads"
    if (text, before) == ("some", "how") or (text == "as" and base_form(before) in verbs.DRESSING):
        return {"NUM" if text == "some" else "PREP": 0}
    following = text_at(words, 1)
    is_fronted = not index and ((verb_form(following) or ("", ""))[1] == "past" or following in BE)  # "outside stood"
    if text in ("outside", "inside") and (before in BE or is_fronted):
        return {"PREP": 0, "ADV": 1.5}
    is_linked = before in BE or base_form(before) in verbs.FEELING
    if text in unseen.ADJECTIVES and is_linked and text_at(words, index + 1) in ("", ",", *SUBORDINATORS):
        return {"ADJ": 0}  # "I feel silly"
    if (before, text_at(words, index - 2)) == ("to", "how") or (text == "about" and _is_roughly(words, index)):
        return {"VBASE" if before == "to" else PASS: 0}  # "how to knit", "about ten ants"
    if before in BE - {"'s"} and text_at(words, index + 1) in BE and "VING" in readings(words[index], False, False):
        return {"VING": 0}  # "the cake that Dad is icing is"
    if text == adjectives.LOOKING and before in unseen.ADJECTIVES and _is_a_noun(text_at(words, index + 1)):
        return {"MOD": -3}  # "a delicious looking meal"
    return _sure_function_word(words, index, before, is_before_someone)


def _sure_function_word(words: list[Word], index: int, before: str, is_before_someone: bool) -> Readings:
    text = words[index].text
    if text in ("both", "neither") and is_before_someone:  # "both Tom and Ben"
        return {PASS: 0}
    if text == "to" and text_at(words, index + 1) in ("is", "are", "was", "were"):  # "the girl I gave it to is"
        return {"ADV": 0}
    if text == "too" and "ADJ" in readings(words[min(index + 1, len(words) - 1)], False, False):
        return {PASS: 0}  # "is too big"
    is_picked_out = before in ("'s", "a", "the", *POSSESSIVES)
    if text in kinship.COUNTS and is_picked_out and not _is_a_noun(text_at(words, index + 1)):
        return {"NOUN": 0}  # "her twin"
    if text_at(words, index + 1) in ("i", "he", "she", "we", "they") and (
        text in PARTICLES or (text == "so" and index)
    ):
        return {"SUB" if text == "so" else "ADV": 0}  # "off they went"
    if text == "there" and index == len(words) - 1 and before not in (*BE, *ALL_PREPOSITIONS):
        return {"ADV": 0}  # "a fox was asleep there"
    if before in ("a", "an") and text_at(words, index + 1) == "one" and text_at(words, index + 2) in ("", ",", "and"):
        return {"MOD": 0}  # "a toy one"
    if text == "who" and index == 0:
        return {"PRON": 0}
    is_denied = before in NEGATIONS and text_at(words, index - 2) in AUXILIARIES
    return {"VBASE": 0} if text == "like" and (before in ("i", "we", "you", "they") or is_denied) else {}


def _is_roughly(words: list[Word], index: int) -> bool:
    """Whether an "about" here only says that the number after it is rough."""
    is_after_a_verb = index > 0 and words[index - 1].text not in (*BE, *HAVE, "with", "of", "and")
    return is_number(text_at(words, index + 1) or "-") and not is_after_a_verb


def _is_a_noun(text: str) -> bool:
    return bool(text) and text not in FUNCTION_WORDS and is_listed(lexicon.singular(text))


def _opens_clause(words: list[Word], index: int) -> bool:
    """Whether a subject and a past or present verb follow, as in "before the bell rang"."""
    ahead = words[index + 1 : index + _WORDS_AHEAD]
    if ahead and ahead[0].text in ("i", "he", "she", "we", "they"):
        return True
    forms = (verb_form(word.text) for word in takewhile(lambda word: word.text != ",", ahead[1:]))
    is_temporal = index == 0 or words[index].text not in ("before", "after")
    return is_temporal and any(form and form[1] == "past" for form in forms)


def _adjust_by_place_in_sentence(found: Readings, words: list[Word], index: int, before: list[str], after: str) -> None:
    word = words[index]
    is_next_chore = before[0] == "and" and (after in POSSESSIVES or word.text in verbs.PHRASAL.get(after, ()))
    if "VBASE" in found and (_is_command(word, before[0], after) or before[:2] == ["and", word.text] or is_next_chore):
        found["VBASE"] = -3  # "Wash your hands", "run and run"
    if word.text in framing.DEGREES_OF_PLACE and before[0] not in DETERMINERS and after in PREPOSITIONS:
        found[PASS] = 0 if before[0] not in BE else 3  # "deep in the forest"
    if (
        word.text in framing.PARTLY
        and before[0] not in DETERMINERS
        and after in ALL_PREPOSITIONS - {"of", "full of", "to"}
    ):
        found[PASS] = -3  # "half under the bed"
    if "VS" in found and before[0] == "," and _ends_an_aside(words, index, after):
        found["VS"] -= 2.5  # "Mrs Green, the teacher, points"
    is_after_aside = before[0] == "," and after in ALL_PREPOSITIONS and index > _WORDS_BEHIND
    has_no_noun_sense = word.text in verbs.USUAL and not is_everyday(word.text)
    has_no_noun_sense |= word.text in verbs.POSTURES and after in PREPOSITIONS and before[0] != "and"
    is_after_subject = before[0] == "and" or lexicon.noun(lexicon.singular(before[0])).is_animate
    is_after_subject |= before[1:2] == ["of"] and lexicon.singular(before[2]) != before[2]  # "jars of jam stand"
    if "VBASE" in found and has_no_noun_sense and (is_after_aside or is_after_subject):
        found["VBASE"] -= 2.5  # "three dogs, two brown and one black, run", "watches a woman play"
    is_relative = before[0] in ("that", "which") and after in PARTICLES  # "a toy that lights up"
    is_described = before[1:2] != [] and before[1] in BE and is_attribute(before[0])  # "whose tractor is red waves"
    is_relative |= is_described and index < _LONGEST_SUBJECT and any(w.text in RELATIVES for w in words[2:4])
    if "VS" in found and (is_relative or (before[0] == "and" and _is_second_verb(words, index))):
        found["VS"] = -6 if is_described else -3
    _adjust_verb_after_number_or_verb(found, words, index, before, after)


def _adjust_verb_after_number_or_verb(
    found: Readings, words: list[Word], index: int, before: list[str], after: str
) -> None:
    word = words[index]
    is_after_more = index == 2 and before[0] == "more" and after in ALL_PREPOSITIONS and word.text in verbs.ARRIVING
    is_counted_off = (word.text in verbs.USUAL and after) or (word.text in verbs.BEFALLING and not _is_a_noun(after))
    if "VBASE" in found and (is_after_more or (index == 1 and is_number(before[0]) and is_counted_off)):
        found["VBASE"] -= 2.5 * (before[0] not in ("one", "1")) + 3 * is_after_more  # "two fly away"
    is_caused = any(base_form(text) in verbs.ALLOWING for text in before[1:]) and word.text in verbs.USUAL
    is_planned = before[1:2] == ["going"] and after.endswith("s") and after not in FUNCTION_WORDS  # "to plant beans"
    is_after_to = before[0] == "to" and (base_form(before[1]) in verbs.BEFORE_TO or before[1] == "ready" or is_planned)
    if "VBASE" in found and (is_after_to or (is_caused and lexicon.noun(lexicon.singular(before[0])).is_animate)):
        found["VBASE"] -= 4  # "preparing to bat", "makes the baby laugh"
    if word.text in HAVE:
        _adjust_have(found, words[index + 1 : index + 4])
    if "VPAST" in found and before[0] == "and" and before[2:3] == ["the"] and _follows_a_past_tense(words, index):
        found["VPAST"] -= 4  # "sat round the fire and toasted marshmallows"


def _follows_a_past_tense(words: list[Word], index: int) -> bool:
    """Whether a verb of rest or motion in the past and its preposition come just before the last noun phrase."""
    verb, preposition = (text_at(words, index - back) for back in (5, 4))
    form = verb_form(verb) if preposition in ALL_PREPOSITIONS else None
    return form is not None and form[1] == "past" and form[0] in verbs.POSTURES | verbs.MOTIONS


def _adjust_have(found: Readings, ahead: list[Word]) -> None:
    if not any(map(_may_be_participle, ahead)):
        found.pop("AUX", None)
    elif "AUX" in found and _may_be_participle(ahead[0]) and text_at(ahead, 1) in (*DETERMINERS, *PRONOUNS):
        found["AUX"] = -3  # "have built a snowman"


def _is_second_verb(words: list[Word], index: int) -> bool:
    """Whether the word in -s after this "and" is a verb: "and looks down", "and ties his shoes", "sits and quacks"."""
    text, first, after = words[index].text, text_at(words, index - 2), text_at(words, index + 1)
    if after in (*POSSESSIVES, "the", "them", "him", "it"):
        return not lexicon.noun(lexicon.singular(text)).is_animate
    if (form := verb_form(first)) and form[1] == "s" and form[0] in verbs.USUAL and not is_everyday(form[0]):
        return _is_a_noun(text_at(words, index - 3)) or text_at(words, index - 3) in ("he", "she", "it")
    if base_form(text) in verbs.USUAL | verbs.DONE_BY_BEINGS:
        return after in PARTICLES or (
            not after and (base_form(text) in verbs.SETS_FACING or _follows_a_singular(words, index))
        )
    is_no_thing = not is_everyday(lexicon.singular(text)) and not _is_a_noun(after)
    return is_no_thing and _follows_a_singular(words, index) and verb_roles.is_a_doing(base_form(text))


def _follows_a_singular(words: list[Word], index: int) -> bool:
    """Whether a verb in -s and one thing come before this "and", as in "rides a scooter and (waves)"."""
    earlier = words[max(0, index - _WORDS_AHEAD - 1) : max(0, index - 1)]
    has_verb = any(
        (form := verb_form(word.text)) and form[1] == "s" and form[0] in verbs.USUAL for word in earlier[:-1]
    )
    is_thing = "handheld" in lexicon.noun(lexicon.singular(words[index].text)).traits  # "has a cup and skates"
    return has_verb and not is_thing and earlier[-1].text == lexicon.singular(earlier[-1].text)


def _ends_an_aside(words: list[Word], index: int, after: str) -> bool:
    """Whether the comma before this word seems to close a phrase that says more of the subject."""
    is_after_subject = words[0].text == "the" and any(word.text == "," for word in words[1 : min(index - 1, 5)])
    is_named = any(word.is_name for word in words[max(0, index - _WORDS_AHEAD) : index])
    return is_named or (is_after_subject and (after in ALL_PREPOSITIONS or after in DETERMINERS))


def _adjust_compound(found: Readings, words: list[Word], index: int, before: list[str], after: str) -> None:
    word = words[index]
    if word.is_capitalised and kinship.is_pet_name(word.text) and not lexicon.noun(after or "-").is_animate:
        found.pop("NMOD", None)  # "Dad naps"
    is_receiver = before[1:2] and base_form(before[1]) in verbs.GIVING and lexicon.noun(word.text).kind == "person"
    if is_receiver and after not in FUNCTION_WORDS and not compound_bonus(words, index + 1):
        found.pop("NMOD", None)  # "gives her mother flowers"
    is_before_someone = index + 1 < len(words) and words[index + 1].is_capitalised
    if (
        is_before_someone
        and word.raw.islower()
        and (kinship.is_pet_name(after) or kinship.is_elder(lexicon.noun(after)))
    ):
        found.pop("NMOD", None)  # "the cake Mum baked"
        found.pop("MOD" if before[0] in ("the", "a") and is_everyday(word.text) else "NMOD", None)
    if "VPAST" in found and _is_no_modifier(word.text, before[0], is_before_someone):
        found.pop("MOD", None)
    if _is_another_colour(words, index) and (after in ("", ",", "and") or after in ALL_PREPOSITIONS):
        found["ONE"] = -4
    if compound_bonus(words, index + 1) >= _SURE_COMPOUND:
        found["NMOD"] = min(found.get("NMOD", 2.5), 2.5)
        if lexicon.noun(before[0] or "-").kind in ("structure", "setting"):
            found.pop("VING", None)  # "a hotel parking lot"


def _is_no_modifier(text: str, before: str, is_before_someone: bool) -> bool:
    """Whether a past form is the verb of "has chewed Dad's slipper", "the giant held Jack" or "had made sandwiches"."""
    if is_before_someone:
        return before in (*HAVE, ",") or (before not in ("", *DETERMINERS) and not is_attribute(text))
    is_made = before in HAVE and base_form(text) in unseen.LEAVING_A_RESULT and not is_attribute(text)
    return is_made and (before == "had" or not text.endswith(("ed", "n")))


def _is_another_colour(words: list[Word], index: int) -> bool:
    """Whether it is the "green" of "two red apples and one green", which are three."""
    if index < _WORDS_AHEAD - 1 or words[index - 2].text not in _JOINS or not is_number(words[index - 1].text):
        return False
    first, noun = words[index - 4].text, words[index - 3].text
    is_third = _is_colour(noun) and is_number(first) and index < _LONGEST_LIST and _is_another_colour(words, index - 3)
    return _is_colour(words[index].text) and (is_third or (_is_colour(first) and is_everyday(lexicon.singular(noun))))


def _gives_name(words: list[Word], index: int) -> bool:
    """Whether it is the "called" of "a dog called Rex", and not that of "Mum called Rex"."""
    is_caller = index == 1 and words[0].is_capitalised and len(words) <= 3
    return index > 0 and not is_caller and any(word.is_name for word in words[index + 1 : index + 2])


def _is_command(word: Word, before: str, after: str) -> bool:
    if before not in ("", "please"):
        return False
    is_sure_verb = word.text in verbs.USUAL and (after in ("up", "down") or not (after or is_everyday(word.text)))
    is_sure_verb |= word.text in verbs.POSTURES and after in PREPOSITIONS
    is_sure_verb |= word.text in verbs.SWITCHING and after in ("on", "off", "out")
    return after == "your" or (word.is_capitalised and (after == "the" or is_sure_verb))


def _is_colour(text: str) -> bool:
    return bool(text) and lexicon.attribute_key(text) == "color"


def _is_quantity(text: str) -> bool:
    return text in ("a", "an", "the") or (bool(text) and is_number(text))


def _may_be_participle(word: Word) -> bool:
    return word.text == "been" or "VPAST" in readings(word, False, False)


def _is_in_a_phrase(before: list[str]) -> bool:
    return before[0] in DETERMINERS or (before[0] not in BE and before[1:2] != [] and before[1] in DETERMINERS)


def _ends_a_phrase(following: str) -> bool:
    """Whether no noun phrase goes on with this word."""
    if not following or following in FUNCTION_WORDS or following == "'s":
        return following not in _JOINS
    form = verb_form(following)
    is_verb = form is not None and form[1] in ("s", "past") and form[0] in verbs.USUAL
    return is_verb and not (is_attribute(following) or is_everyday(lexicon.singular(following)))


def _adjust_modifier(found: Readings, word: Word, before: list[str], after: list[str]) -> None:
    text = word.text
    if _is_colour(text) and not is_everyday(text) and _BEFORE_WORN_COLOUR.isdisjoint(before):
        found.pop("NOUN", None)  # it is one only in "dressed in red and white"
    if _is_colour(text) and after[0] in _JOINS and _is_colour(after[1]):
        found["MOD"] = found["ADJ"] = -1  # "an orange and white cat"
    is_first_of_several = before[0] in ("a", "an") and after[0] == "," and is_attribute(after[1]) and "MOD" in found
    if is_attribute(f"{text} {after[0]}") or is_first_of_several:  # "a plain, white room"
        found["MOD"] = -1 * is_first_of_several
    if text.endswith("ing") and "MOD" in found and before[0] in QUANTIFIERS and after[1] in BE:
        found["MOD"] -= 3  # "several waiting cars are"
    next_member = after[2:] if after[:2] == [",", "and"] else after[1:]
    is_listed_member = _is_quantity(before[0]) and after[0] in _JOINS and _is_quantity(next_member[0])
    if is_listed_member and is_attribute(text) and not is_everyday(text) and "MOD" in found:
        # The noun is left out in "two red and three green apples", but not in "one black and one white".
        found["ONE"] = 6 if before[0] == "one" and next_member[2] in ("", ",") else 0
    if text in kinship.ALSO_LOOKS and _is_in_a_phrase(before) and _ends_a_phrase(after[0]):  # "the giant held Jack"
        found["NOUN"] = -2
    is_part = after[0] in framing.RIMS or lexicon.noun(lexicon.singular(after[0])).kind in ("body part", "part")
    if is_part and is_bare_possessive(word):
        found["NMOD"] = -1 if after[0] == framing.EDGE else 1


def _adjust_verb(found: Readings, text: str, before: str, after: str) -> None:
    has_role = after in DETERMINERS or after in PRONOUNS or after == "by"
    if "ADJ" in found and lexicon.attribute_key(text) == "expression" and before in (",", "") and not has_role:
        found.pop("VPAST", None)  # "the children, tired after their walk,"
    if (
        "VS" in found
        and base_form(text) in verbs.BEFORE_ING
        and not is_everyday(base_form(text))
        and after.endswith("ing")
    ):
        found["VS"] = -3  # "keeps crying"
    if "VPAST" in found and after in ("up", "out"):
        found["VPAST"] -= 1.5
    is_led_up_to = base_form(before) in verbs.BEFORE_ING and (not is_everyday(before) or after in DETERMINERS)
    if "VING" in found and (is_led_up_to or (before in BE and base_form(text) in verbs.DONE_BY_BEINGS)):
        found["VING"] -= 4  # "go fishing", "is drawing"
    if "VPAST" in found and (text in verbs.ONLY_PAST or (before in BE and base_form(text) in verbs.GIVING)):
        found.pop("MOD", None)
    if "VPAST" in found and before in PARTICLES | {"there"} and not is_attribute(text):
        found["VPAST"] -= 5  # "out came three chicks"
    is_past = (
        text in verbs.ONLY_PAST and before == "and" and after not in ("", ",", *ALL_PREPOSITIONS)
    )  # "and saw that"
    is_past |= before in BE and text in verbs.PAST_LIKE_BASE  # "are set in the kitchen"
    if is_past or (before in PARTICLES and base_form(text) in verbs.GOING):  # "in go two eggs"
        found.pop("NOUN", None)
    if "VBASE" in found:
        _adjust_bare_verb(found, text, before, after)


def _adjust_bare_verb(found: Readings, text: str, before: str, after: str) -> None:
    has_object = after in ("him", "them", "it", "me", "the", "a", "an", "his")
    if has_object and lexicon.noun(before).is_animate and before not in FUNCTION_WORDS:
        found["VBASE"] -= 3  # "helps a lady cross the road"
    if text in verbs.SETS_FACING and after == "at" and (before == "and" or is_everyday(lexicon.singular(before))):
        found["VBASE"] -= 4  # "goats in a field look at"
    if before == "to" and (text in verbs.USUAL or has_object) and not lexicon.noun(text).is_place:
        found["VBASE"] -= 2  # "came to watch"
    if before in verbs.BEFORE_BARE_VERB or (before == "to" and not is_everyday(text)):
        found["VBASE"] -= 1.5 if before == "to" else 3
    if before in ("", "please") and text in verbs.PROMPTS and after in ("me", "a", "an", "the", "us", "some", "'s"):
        found["VBASE"] = -2


def _adjust_function_word(found: Readings, text: str, before: str, after: str) -> None:
    if text in ("up", "down", "out") and is_attribute(f"{before} {text}"):
        found["MOD"] = -1  # "a run down bus"
    elif text == "'s" and PRONOUNS.get(before, "someone") != "someone":
        del found["POSS"]
    elif text in ("can", "could", "would", "will") and after in ("you", "we", "i"):
        found.clear()
        found[PASS] = 0
    elif (
        text == "can" and (before in PRONOUNS or (not before and after not in ("", "of"))) and before not in DETERMINERS
    ):
        found.clear()  # "yes, it can"
        found["AUX"] = 0
    elif text in ("each", "both") and before in ALL_PREPOSITIONS:
        found["ONE"] = -1
        del found["ADV"]
    elif text == "her" and (after in ("a", "an") or (base_form(before) in verbs.GIVING and after and is_number(after))):
        found["DET"] = 3  # "gives her two more"
    elif text == "back" and base_form(before) in verbs.USUAL:
        found["ADV"] = -1  # "waves back"
    elif text == "neither" and after in ALL_PREPOSITIONS:
        found["NOT"] = -5
    elif text in ("left", "right"):
        _adjust_side(found, text, before, after)


def _adjust_side(found: Readings, text: str, before: str, after: str) -> None:
    is_after_subject = before in BE or (after != "" and is_everyday(lexicon.singular(before)))
    if text == "left" and before in HAVE and after in DETERMINERS:
        found["VPAST"] = -4  # "had left a cup"
    elif text == "left" and is_after_subject and after in _AFTER_LEFT_BEHIND:
        found[PASS] = -4  # "one is left on the plate"
    elif before in SIDE_MODIFIERS or before in DETERMINERS:
        del found["ADV"]
    elif text == "right" and after in ALL_PREPOSITIONS - {"of", "with", "to", "from"} and before not in verbs.TURNED:
        found[PASS] = -4  # "right next to"
