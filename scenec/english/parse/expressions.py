"""Making one word of each fixed expression, comparison and age, and setting measures aside."""

from scenec.base.records import replace
from scenec.english.parse.quantities import count_of, is_number, ordinal
from scenec.english.parse.rewordings import reworded, unsaid, with_ones, with_stops
from scenec.english.parse.vocabulary import (
    ALL_PREPOSITIONS,
    BE,
    CONJUNCTIONS,
    DEFINITE,
    DETERMINERS,
    ELIDED_HEADS,
    FIXED_EXPRESSIONS,
    HAVE,
    MULTIPLIERS,
    NEGATIONS,
    NUMBERS,
    OWNED_ONES,
    POSSESSIVES,
    PRONOUNS,
    QUANTIFIERS,
    SUBORDINATORS,
)
from scenec.english.parse.words import Word, joined, text_at
from scenec.knowledge import comparisons, framing, idioms, kinship, verb_roles, verbs
from scenec.knowledge.amounts import DIMENSIONS, LENGTHS, UNITS
from scenec.knowledge.lexicon import attribute_key, noun, singular
from scenec.knowledge.lexicon.inflection import base_form
from scenec.knowledge.lexicon.nouns import is_everyday
from scenec.knowledge.prepositions import PREPOSITIONS

_EXPRESSION_STARTS = frozenset(expression.split()[0] for expression in FIXED_EXPRESSIONS)
_LONGEST_EXPRESSION = 6  # words
_NEAR = 4  # words


def without_measures(sentence: list[Word], measures: list[Word]) -> list[Word]:
    """The sentence without weights, distances and the upper ends of ranges, which are added to `measures`."""
    kept: list[Word] = []
    for word, following in zip(sentence, [*(word.text for word in sentence[1:]), ""], strict=False):
        is_unit = word.text in UNITS or (word.text in LENGTHS and following in DIMENSIONS)
        if is_unit and kept and (is_number(kept[-1].text) or kept[-1].text[0].isdigit()):
            measures += [kept.pop(), word]
        elif len(kept) > 1 and kept[-1].text in ("or", "to") and is_number(word.text) and is_number(kept[-2].text):
            measures.append(word)  # "two or three" are two
            kept.pop()
        else:
            kept.append(word)
    return kept


def with_expressions(words: list[Word]) -> list[Word]:
    """The words with each fixed expression, such as "in front of", as one, and variants in their usual form."""
    words = reworded(words)
    kept: list[Word] = []
    index = 0
    while index < len(words):
        age, length = _age_at(words, index)
        length, after = length or _expression_length(words, index), words[index + 1 : index + 3]
        word = joined(words[index : index + length], age) if length > 1 or age else words[index]
        word.is_quality |= (
            bool(age) and not is_number(words[index].text.split()[0]) and text_at(words, index - 1) not in BE
        )
        if word.text in comparisons.RELATIONS:
            _drop_degree(kept)
            is_multiple = text_at(kept, len(kept) - 1) in ("twice", "times")
            word.text = comparisons.OF_A_MULTIPLE.get(word.text, word.text) if is_multiple else word.text
        elif word.text == "it" and kept and _is_misspelt_its(kept[-1], after):
            word.text, length = "its", 2
        elif kept:
            word.text = _plain_form(word.text, kept, after)
        if not (kept and _says_nothing(word, kept, after)):
            kept.append(word)
        index += length
        kept += _unsaid_after(word, kept, after)
    return with_ones(with_stops(kept)) + _left_out_noun(kept)


def _unsaid_after(word: Word, kept: list[Word], after: list[Word]) -> list[Word]:
    """The word that is meant after this one and left out, if any. The word itself may change to suit it."""
    is_whose = len(kept) > 2 and kept[-2].is_name and kept[-3].text in BE and not after
    if word.text == "most" and word.raw.lower() != "most" and text_at(after, 0) != "of":  # "not all the ducks"
        return [unsaid("of", word)]
    if word.text in OWNED_ONES and (word.text != "his" or text_at(after, 0) in BE) and not _is_a_noun_here(kept):
        word.text = OWNED_ONES[word.text]  # "hers is red"
        return [unsaid("one", word)]
    if word.text == "'s" and (is_whose or text_at(after, 0) in ("is", "are", "was", "were")):  # "Anna's is blue"
        return [unsaid("one", word)]
    if word.text == "those" and text_at(after, 0) in (*PREPOSITIONS, "with"):  # "those on the tree"
        word.text = "the"
        return [unsaid("ones", word)]
    if word.text in framing.PLAIN_BACKDROPS and not after and text_at(kept, len(kept) - 2) in ("on", "against"):
        return [unsaid(framing.BACKDROP, word)]  # "a banana on white"
    return []


def _is_a_noun_here(words: list[Word]) -> bool:
    """Whether the last word is like the "mine" of "a gold mine", or is only said of the subject: "it is mine"."""
    return len(words) > 1 and words[-2].text not in (*CONJUNCTIONS, *SUBORDINATORS, ",", *comparisons.RELATIONS)


def _is_have_got(kept: list[Word]) -> bool:
    """Whether these words end as "has got" begins. They are then left as "has" or "does not have"."""
    if kept[-1].text in NEGATIONS and text_at(kept, len(kept) - 2) in HAVE:
        kept[-2:] = [replace(kept[-2], text="do"), kept[-1], unsaid("have", kept[-1])]
    kept[-1].text = {"'s": "has", "'ve": "have"}.get(kept[-1].text, kept[-1].text)
    return kept[-1].text in HAVE


def _says_nothing(word: Word, kept: list[Word], after: list[Word]) -> bool:
    """Whether it is the "and" of "a hundred and five", or the "home" of "walks home", which is only a direction."""
    before = kept[-1]
    if word.text in idioms.HOMES:
        is_taken = before.text not in DETERMINERS - {"her"} and before.text not in ALL_PREPOSITIONS
        is_taken &= any(base_form(other.text) in verbs.TAKING_ALONG for other in kept[-_NEAR:-1])
        is_taken &= before.text in PRONOUNS or is_everyday(singular(before.text))
        is_gone = base_form(before.text) in verbs.ARRIVING | verbs.TAKING_ALONG and not is_everyday(before.text)
        return before.text == "back" or is_taken or is_gone
    if word.text in comparisons.DEGREES and text_at(after, 1) == "than":  # "much heavier than"
        return True
    if word.text == "got" and (
        text_at(after, 0) in DETERMINERS | QUANTIFIERS.keys() or is_number(text_at(after, 0) or "-")
    ):
        return _is_have_got(kept)
    if word.text == "up" and base_form(before.text) in verbs.DRESSING and text_at(after, 0) == "as":
        return True
    if word.text in kinship.COUNTS and noun(text_at(after, 0) or "-").kind == "person":  # "her twin brother"
        return singular(after[0].text) == after[0].text
    if before.text == "than" and (word.text in BE or (word.text == "there" and text_at(after, 0) in BE)):
        return True  # "more cups than there are saucers"
    if word.text == "that" and before.text in BE and text_at(kept, len(kept) - 2) in ("who", "what"):
        return text_at(after, 0) in ALL_PREPOSITIONS or text_at(after, 0).endswith("ing")  # "who is that in the car"
    return word.text == "and" and _is_inside_number(before, after)


def _left_out_noun(words: list[Word]) -> list[Word]:
    """The noun that "Mia's dog is bigger than Leo's" or "has twice as many" leaves out at its end, if any."""
    if words and words[-1].text in comparisons.RATIOS and words[-1].text.endswith("as many"):
        return [unsaid("ones", words[-1])]
    if len(words) < 2 or words[-1].text != "'s":
        return []
    ends = (i for i in range(2, len(words) - 1) if words[i].text in BE and words[i + 1].text in ALL_PREPOSITIONS)
    said = (words[i - 1] for i in ends)
    return [Word(noun.text, noun.raw, words[-1].end - 1, words[-1].end, mood=noun.mood) for noun in said][-1:]


def _plain_form(text: str, before: list[Word], after: list[Word]) -> str:
    """The usual word for what this one means between its neighbours."""
    if text == "as" and any(word.text.endswith("as many") for word in before[-_NEAR - 1 :]):
        return "than"
    pair = f"{before[-1].text} {text}"
    if meant := idioms.AFTER_WORDS.get(pair) or idioms.AFTER_WORDS.get(f"{text_at(before, len(before) - 2)} {pair}"):
        return meant
    if [text, *(word.text for word in after)] == ["half", "full", "of"]:
        return "half full"
    if text == "out of" and is_number(before[-1].text):  # "three out of four"
        return "of"
    if text == "like" and before[-1].text in ("would", "'d"):
        before.pop()
        return verbs.WANT
    if (
        text == "way"
        and len(before) > 1
        and before[-1].text in POSSESSIVES
        and base_form(before[-2].text) in verb_roles.LIGHT
    ):
        del before[-2:]
        return verbs.MAKING_ONES_WAY
    if text == "but" and text_at(after, 0) == "also":
        return "and"
    if text in ("which", "whom") and _ends_with_partitive(before):
        return "them"
    return _plain_noun(text, before, after) or _plain_preposition(text, before[-1], after)


def _plain_noun(text: str, before: list[Word], after: list[Word]) -> str:
    """The usual noun for that of "in a pink top" or "carries her shopping"; "" for any other word."""
    if text in idioms.NAMED_IN_ING and before[-1].text in ("the", *POSSESSIVES):
        return idioms.NAMED_IN_ING[text] * (text_at(after, 0) in ("", ",", *ALL_PREPOSITIONS, *CONJUNCTIONS))
    is_worn = text in idioms.WORN_WHEN_COLOURED and text_at(after, 0) != "of" and _is_after_wearing(before)
    return idioms.WORN_WHEN_COLOURED[text] if is_worn and attribute_key(before[-1].text) in ("color", "pattern") else ""


def _plain_preposition(text: str, before: Word, after: list[Word]) -> str:
    """The usual preposition for that of "nearest the pot" or "round the fire"; any other word as it is."""
    if text.endswith("est") and f"{text} to" in PREPOSITIONS and text_at(after, 0) in DEFINITE:
        return f"{text} to"
    return "around" if text == "round" and _is_round_a_preposition(before, after[:1]) else text


def _is_after_wearing(before: list[Word]) -> bool:
    return any(word.text == "in" or word.text in verbs.FORMS_OF_WEAR for word in before[-2 * _NEAR :])


def _age_at(words: list[Word], index: int) -> tuple[str, int]:
    """The age that starts at this word, in its one form, and how many words it takes; "" if none starts here."""
    first, second, third = (text_at(words, index + offset) for offset in range(3))
    if first == "in" and second in POSSESSIVES and third in kinship.DECADES:
        return kinship.age_word(kinship.DECADES[third]), 3
    is_of_one = first == "of" and text_at(words, index - 1) in kinship.PLAIN_PEOPLE  # "a boy of six"
    is_of_one = is_of_one and (base_form(third) in verbs.USUAL or not is_everyday(singular(third or "-")))
    if (first == kinship.AGED or is_of_one) and second and is_number(second) and third not in kinship.YEARS:
        years = count_of([second])
        return (kinship.age_word(years), 2) if isinstance(years, int) else ("", 0)
    return _years_old_at(words, index)


def _years_old_at(words: list[Word], index: int) -> tuple[str, int]:
    """The same for "six years old"."""
    parts: list[str] = []
    for length, word in enumerate(words[index : index + 3], 1):
        parts += word.text.split()
        if not is_number(parts[0]):
            break
        if len(parts) > 2 and parts[-1] == kinship.OLD and parts[-2] in kinship.YEARS:
            number = count_of(parts[:-2])
            return (kinship.age_word(number * kinship.YEARS[parts[-2]]), length) if isinstance(number, int) else ("", 0)
    return "", 0


def _drop_degree(words: list[Word]) -> None:
    """Drop the "much" or "a bit" before a comparison."""
    for length in (2, 1):
        if " ".join(word.text for word in words[-length:]) in comparisons.DEGREES:
            del words[-length:]


def _ends_with_partitive(words: list[Word]) -> bool:
    """Whether the last two words are like "one of"."""
    return len(words) > 1 and words[-1].text == "of" and (is_number(words[-2].text) or words[-2].text in ELIDED_HEADS)


def _is_misspelt_its(before: Word, after: list[Word]) -> bool:
    """Whether an "it" between these starts "it's" for "its", as in "on it's back"."""
    if len(after) < 2 or after[0].text != "'s":
        return False
    return (
        before.text in ALL_PREPOSITIONS
        or after[1].text == "way"
        or (is_everyday(singular(after[1].text)) and noun(singular(after[1].text)).kind != "abstract")
    )


def _is_round_a_preposition(before: Word, after: list[Word]) -> bool:
    """Whether a "round" between these is that of "sitting round the fire"."""
    opens_phrase = any(word.text in DETERMINERS or word.text in ("it", "him", "them") for word in after)
    return opens_phrase and before.text not in DETERMINERS


def _is_inside_number(before: Word, after: list[Word]) -> bool:
    """Whether an "and" between these is that of "a hundred and five"."""
    return before.text in MULTIPLIERS.keys() - {"dozen"} and any(word.text.split()[0] in NUMBERS for word in after[:1])


def _expression_length(words: list[Word], index: int) -> int:
    """How many words from this one make a fixed expression or a range such as "second to fourth"."""
    if words[index].text == "all" and text_at(words, index + 1) in ("but", "except"):
        return 3 if text_at(words, index + 2) and is_number(words[index + 2].text) else 1
    if words[index].text not in _EXPRESSION_STARTS:
        is_range = index + 2 < len(words) and words[index + 1].text == "to"
        return 3 if is_range and ordinal(words[index].text) and ordinal(words[index + 2].text) else 1
    before = words[index - 1].text if index else ""
    # In "the left of" and "the inside of" the word is a noun.
    is_after_verb = (
        words[index].text in ("together", "along") and base_form(before) in verbs.USUAL and before.endswith("ing")
    )
    if is_after_verb or (words[index].text == "used" and before in BE):  # "playing together with", "is used to cut"
        return 1
    if words[index].text in ("left", "right", "inside", "outside") and before in ("the", "far", "to", "on", "at"):
        return 1
    for length in range(min(_LONGEST_EXPRESSION, len(words) - index), 1, -1):
        text = " ".join(word.text for word in words[index : index + length])
        if text in FIXED_EXPRESSIONS and not _is_simile(text, words[index + length : index + length + 1]):
            return length
    return 1


def _is_simile(text: str, after: list[Word]) -> bool:
    """Whether it is the "as tall as" of "as tall as a tree", which compares with nothing that is there."""
    is_there = any(word.text in DEFINITE or word.text in PRONOUNS or word.is_capitalised for word in after)
    return text in comparisons.RELATIONS and text.startswith("as ") and not is_there
