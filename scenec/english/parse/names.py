"""Telling names from the words that they are spelt like: Joy, Rose, a dog called Biscuit. The whole text decides."""

import re
from itertools import pairwise

from scenec.english.parse.quantities import is_quantity
from scenec.english.parse.tag_costs import is_known
from scenec.english.parse.vocabulary import AUXILIARIES, BE, DETERMINERS, ELIDED_HEADS, FUNCTION_WORDS, HAVE, PRONOUNS
from scenec.english.parse.words import Word, text_at
from scenec.knowledge import clocks, conditions, kinship, lexicon, unseen, verb_roles, verbs
from scenec.knowledge.first_names import (
    FIRST_NAMES,
    MISS,
    NAMES,
    NAMES_OF_STUFF,
    NAMES_THAT_ARE_WORDS,
    PRESENTING,
    TITLES,
)
from scenec.knowledge.lexicon import classes
from scenec.knowledge.lexicon.attributes import is_attribute
from scenec.knowledge.lexicon.inflection import verb_form
from scenec.knowledge.lexicon.nouns import is_everyday

_NEAR = 12  # words
_LONGEST_DESCRIPTION = 5  # words, as in "a small brown mouse"


def mark_names(sentences: list[list[Word]]) -> None:
    """Mark each use of a word that the text, somewhere, plainly uses as a name."""
    given = {word for words in sentences for index, word in enumerate(words) if word.is_name or _is_given(words, index)}
    names = {word.text for word in given}
    has_lower_case = any(word.raw.islower() for words in sentences for word in words)
    for words in sentences:
        names |= {word.text for word in (*_long_name(words), *(_animals_names(words) if has_lower_case else ()))}
        names |= {
            w.text for i, w in enumerate(words) if has_lower_case and w.is_capitalised and _acts_as_name(words, i)
        }
    names |= _characters(sentences) if has_lower_case else set()
    for words in sentences:
        for index, word in enumerate(words):
            stands_alone = (word.is_capitalised or word.has_no_case) and text_at(
                words, index - 1
            ) not in DETERMINERS - {"her", "that"}
            is_helper = word.text in AUXILIARIES and text_at(words, index + 1) in (*PRONOUNS, *DETERMINERS)
            word.is_name = word in given or (word.text in names and stands_alone and not is_helper)


def _characters(sentences: list[list[Word]]) -> set[str]:
    """The nouns for things that a story uses as names, with a capital and no article: Kipper, Chip, Floppy."""
    found: set[str] = set()
    for words, following in zip(sentences, [*sentences[1:], []], strict=False):
        for index, word in enumerate(words):
            if not (word.is_capitalised and _needs_an_article(word.text)):
                continue
            if index == 0:
                is_told = text_at(words, 1) in ("was", "had") or _is_done_in_the_past(text_at(words, 1))
                is_meant = text_at(following, 0) in ("he", "she") and not any(_is_being(w.text) for w in words[:_NEAR])
                is_name = (is_told and not is_everyday(word.text)) or (is_meant and bool(_finite_verb(words, 1)))
            else:
                is_name = bool(_finite_verb(words, index - 1)) and not is_everyday(
                    lexicon.singular(words[index - 1].text)
                )
                is_name &= verb_form(words[index - 1].text) is not None and words[index - 1].text not in BE
                is_name &= words[index - 1].raw.islower() and not _is_noun(text_at(words, index + 1))
            found |= {word.text} if is_name else set()
    return found


def _needs_an_article(text: str) -> bool:
    noun = lexicon.noun(text)
    is_one = lexicon.singular(text) == text and "mass" not in noun.traits and text not in FUNCTION_WORDS
    return is_one and noun.known and noun.kind in ("thing", "food", "plant", "clothing", "furniture")


def _is_done_in_the_past(text: str) -> bool:
    form = verb_form(text)
    if form is None or form[1] != "past" or form[0] in verbs.MOSTLY_PASSIVE:
        return False
    return verb_roles.stands_alone(form[0]) or form[0] in verbs.USUAL


def _long_name(words: list[Word]) -> list[Word]:
    """The words of a name such as Little Red Riding Hood, if the sentence opens with one that does something."""
    length = next((index for index, word in enumerate(words) if not word.is_capitalised), 0)
    is_plain = any(
        word.text in FUNCTION_WORDS or is_quantity(word.text) or _is_being(word.text) for word in words[:length]
    )
    is_named = length < 2 or is_plain or words[length - 1].text in _ALL_NAMES or not is_known(words[length - 1].text)
    return [] if is_named or not _is_active(_finite_verb(words, length)) else words[:length]


def _animals_names(words: list[Word]) -> list[Word]:
    """The words of each name such as Peter Rabbit or Sammy Snail."""
    found: list[Word] = []
    for index, (first, last) in enumerate(pairwise(words)):
        if first.is_capitalised and last.is_capitalised and text_at(words, index - 1) not in DETERMINERS:
            is_first_name = first.text in _ALL_NAMES or not is_known(first.text)
            found += [first, last] * (is_first_name and lexicon.noun(last.text).kind == "animal")
    return found if any(word.raw.islower() for word in words) else []


def _is_active(verb: str) -> bool:
    return verb in HAVE or verb in verbs.DONE_BY_BEINGS or classes.verb(verb).needs_a_being


def _is_being(text: str) -> bool:
    return bool(text) and text not in FUNCTION_WORDS and lexicon.noun(lexicon.singular(text)).is_animate


def _is_given(words: list[Word], index: int) -> bool:
    """Whether the word follows "named", "her name is" or a title."""
    word, before = words[index], text_at(words, index - 1)
    if word.has_no_case:
        return before not in DETERMINERS and any(
            verb_form(other.text) for other in words[max(0, index - 2) : index + 3]
        )
    if _is_a_joined_name(word):
        return True
    if not word.text[0].isalpha() or (word.text in FUNCTION_WORDS and word.text not in NAMES_THAT_ARE_WORDS):
        return False
    if word.raw.islower() and before not in verbs.NAMED and before not in BE:
        return False
    if before in verbs.NAMED:
        return word.raw[0].isupper() or word.text in FIRST_NAMES or _is_being(text_at(words, index - 2))
    start = next(
        (i for i in range(index - 1, max(-1, index - _LONGEST_DESCRIPTION), -1) if not words[i].is_capitalised), 0
    )
    if word.is_capitalised and words[start].text in verbs.NAMED and start < index:  # "named Red Riding Hood"
        return True
    is_told = before in BE and lexicon.singular(text_at(words, index - 2)) in NAMES
    is_titled = before in TITLES or (before == MISS and words[index - 1].is_capitalised)
    is_title = word.text == MISS and any(later.is_capitalised for later in words[index + 1 : index + 2])
    return is_told or ((is_titled or is_title) and word.is_capitalised)


def _is_a_joined_name(word: Word) -> bool:
    """Whether it is like Mary-Ann or O'Brien."""
    parts = re.split("[-'’]", word.raw)
    if len(parts) != 2 or not all(part.istitle() for part in parts) or word.text in clocks.AFTER_A_TIME:
        return False
    return "'" in word.text or any(part.lower() in FIRST_NAMES or not is_known(part.lower()) for part in parts)


def _acts_as_name(words: list[Word], index: int) -> bool:
    """Whether a word with a capital stands where a name does. A capital on "Mum" or "Bear" makes no name of it."""
    text, before = words[index].text, text_at(words, index - 1)
    is_first_name = text in FIRST_NAMES or text in NAMES_THAT_ARE_WORDS
    is_common = text in FUNCTION_WORDS or text in ELIDED_HEADS or is_quantity(text) or _is_being(text)
    is_a_pet = text_at(words, index + 1) == "," and text_at(words, index + 2) in ("my", "our")  # "Tiger, our cat"
    is_a_surname = index > 0 and kinship.is_pet_name(before) and words[index - 1].is_capitalised  # "Granny Smith"
    is_common &= not (is_a_pet if lexicon.noun(text).kind == "animal" else is_a_surname and _is_being(text))
    if not words[index].is_one_word or before in DETERMINERS or (is_common and not is_first_name):
        return False
    if _is_called_a_being(words, index):
        return True
    if index == 0:
        return _opens_as_name(words, is_first_name)
    if is_first_name:
        following = text_at(words, index + 1)
        return text in FIRST_NAMES or not _is_noun(following) or verb_form(following) is not None
    return _follows_as_name(words, index)


def _is_noun(text: str) -> bool:
    return bool(text) and text not in FUNCTION_WORDS and lexicon.noun(lexicon.singular(text)).known


def _is_called_a_being(words: list[Word], index: int) -> bool:
    """Whether it is the Pip of "Pip the mouse" or "Pip is a small mouse"."""
    link = text_at(words, index + 1)
    start = index + 1 + (link in BE or link == ",")
    if text_at(words, start) not in (("a", "an", "my", "our", "the") if start > index + 1 else ("the", "our")):
        return False
    goes_on = _finite_verb(words, start + 2) != "" and text_at(words, start + 2) not in verbs.NAMED
    if link not in BE and index == 0 and verb_form(words[0].text) and words[0].text not in _ALL_NAMES and not goes_on:
        return False  # "Feed the dog"
    rest = (word.text for word in words[start + 1 : start + _LONGEST_DESCRIPTION])
    is_name_like = link != "," or words[index].text in _ALL_NAMES or not is_known(words[index].text)
    is_name_like |= text_at(words, start) in ("my", "our")
    return is_name_like and _is_being(next((text for text in rest if not is_attribute(text)), ""))


def _finite_verb(words: list[Word], index: int) -> str:
    """The base form of the verb whose finite form or helper stands at this index; "" if none does."""
    text = text_at(words, index)
    is_helper = text in BE or text in AUXILIARIES
    form = verb_form(text_at(words, index + 1) if is_helper else text)
    if is_helper:
        return form[0] if form and form[1] != "s" else text
    return form[0] if form and form[1] in ("s", "past") else ""


def _opens_as_name(words: list[Word], is_first_name: bool) -> bool:
    """Whether the first word of a sentence, which would have its capital anyway, is a name."""
    text, following, verb = words[0].text, text_at(words, 1), _finite_verb(words, 1)
    if text in AUXILIARIES and is_first_name:  # "Will is", "May and June"
        return following in ("and", "is", "was", "has", "'s") or (verb_form(following) or ("", ""))[1] == "s"
    if following in ("and", ",") and words[2:] and words[2].is_capitalised:
        return (is_first_name or (following == "and" and _acts_as_name(words, 2))) and text not in FUNCTION_WORDS
    is_active = _is_active(verb)
    if text in verbs.OF_NATURE or text in FUNCTION_WORDS or conditions.names_condition(text):  # "Summer is here"
        return is_first_name and is_active and verb_form(following) != (verb, "base")
    if is_first_name:
        return bool(verb) or following == "'s"
    if text in NAMES_OF_STUFF:
        return verb_roles.is_only_of_beings(verb) or (is_active and following not in HAVE) or following == "'s"
    is_one = lexicon.singular(text) == text and not is_attribute(text) and not is_everyday(lexicon.singular(following))
    if lexicon.noun(text).kind in ("food", "plant"):
        return is_one and verb_roles.is_only_of_beings(verb)
    is_owner = following in ("has", "had") and not unseen.is_unseen_noun(text) and not is_everyday(text)
    return is_active and is_one and (verb not in HAVE or is_owner) and lexicon.noun(text).kind == "abstract"


def _follows_as_name(words: list[Word], index: int) -> bool:
    """Whether a common word with a capital in mid-sentence is a name: "his dog Patch", "this is Pip"."""
    before = [text_at(words, index - back) for back in (1, 2)]
    following = text_at(words, index + 1)
    is_before_noun = is_everyday(following) or (_is_noun(following) and not verb_form(following))
    if words[index].text.endswith("ing") or (is_before_noun and _finite_verb(words, index + 1) not in verbs.POSTURES):
        return False
    is_apposed = _is_being(before[0]) or (before[0] == "," and _is_being(before[1]) and following in (",", "", "and"))
    is_presented = before[0] in PRESENTING or f"{before[1]} {before[0]}" in PRESENTING
    is_partner = before[0] == "and" and index > 1 and (before[1] in _ALL_NAMES and words[index - 2].is_capitalised)
    is_partner |= before[0] == "and" and index > 2 and words[index - 2].is_capitalised and not is_known(before[1])
    is_partner |= before[0] == "," and index > 2 and words[index - 2].is_capitalised and following in (",", "and")
    is_subject = before[0] in (",", "and", "but", "then", "so", "when") and _finite_verb(words, index + 1) != ""
    is_described = index == 1 and is_attribute(before[0]) and not is_known(words[index].text)  # "Little Amina"
    is_pet = words[index].text in NAMES_OF_STUFF and not words[index - 1].is_capitalised
    return (
        is_pet
        or (is_apposed and not is_attribute(before[0]))
        or is_presented
        or is_partner
        or is_subject
        or is_described
    )


_ALL_NAMES = FIRST_NAMES.keys() | NAMES_THAT_ARE_WORDS.keys() | NAMES_OF_STUFF.keys()
