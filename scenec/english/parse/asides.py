"""Dropping the words that were never meant to be seen, and telling a question from a request."""

from scenec.english.parse.quantities import is_number
from scenec.english.parse.speech import Utterance
from scenec.english.parse.tag_costs import is_known
from scenec.english.parse.vocabulary import AUXILIARIES, BE, DETERMINERS, NEGATIONS, NUMBERS, PRONOUNS, QUESTION_WORDS
from scenec.english.parse.words import Word, in_mood, joined, text_at
from scenec.knowledge import conditions, unseen, verbs
from scenec.knowledge.first_names import FIRST_NAMES
from scenec.knowledge.lexicon import noun, singular
from scenec.knowledge.lexicon.attributes import is_attribute
from scenec.knowledge.lexicon.inflection import base_form, ing_form
from scenec.knowledge.lexicon.nouns import is_everyday

_LONGEST_PHRASE = 6  # words
_PHRASE_STARTS = frozenset(phrase.split()[0] for phrase in (*unseen.STOCK_PHRASES, *unseen.PARAPHRASES))
_BEFORE_DATES = ("on", "in", "every", "last", "next", "one")
_WORTH_A_LOOK = {*_PHRASE_STARTS, *unseen.DATES, *_BEFORE_DATES, *(said.split()[0] for said in unseen.SET_OFF_PHRASES)}
_WORTH_A_LOOK |= {*unseen.STOCK_PHRASES, *unseen.PARAPHRASES}  # written with hyphens, they are one word
_LONGEST_TAG = 4  # words, as in ", isn't it"
_ASKING_FOR = frozenset({"can", "could", "would", "will", "do"})


def plain_words(utterance: Utterance) -> list[Word]:
    """The words of a sentence that may describe something, in the mood that its form gives them."""
    words = _without_stock_phrases(utterance.words)
    if _is_only_noise(words, utterance.mark):
        return []
    words = _without_interjections(words)
    words = _as_statement(_without_step(words))
    is_question = "?" in utterance.mark
    if is_question and (called := _animal_called(utterance.words)):
        return called
    if is_question and (length := _question_tag_length(words)):
        words, is_question = words[:-length], False
    if length := _instruction_length(words):
        words, is_question = words[length:], False
    elif (text_at(words, 0), text_at(words, 1)) in (("let", "'s"), ("let", "us")):
        words = [joined(words[:2], "we"), *words[2:]]
    if words[1:] and words[0].text in unseen.UNSURE and words[0].mood == "told":
        return in_mood(words[1:], "supposed")
    if is_question and words and words[0].mood == "told" and not _is_request(words):
        words = words[words[0].text in ("but", "and", "so", "now") and text_at(words, 1) in QUESTION_WORDS :]
        in_mood(words, "granted" if words[0].text in QUESTION_WORDS else "supposed")
    return words


def _animal_called(words: list[Word]) -> list[Word]:
    """The "brown bear" of "Brown bear, brown bear, what do you see?", which is there to be asked."""
    texts = [word.text for word in words[: 2 * _LONGEST_TAG + 2]]
    if "," not in texts[1:_LONGEST_TAG] or "you" not in (word.text for word in words):
        return []
    called = words[: texts.index(",", 1)]
    return (
        called
        if noun(singular(called[-1].text)).kind == "animal" and called[0].text not in QUESTION_WORDS | BE | AUXILIARIES
        else []
    )


def _without_step(words: list[Word]) -> list[Word]:
    """The words without the "first" or "next" that only says when: "Next he ate his lunch"."""
    is_clause = words[1:] and (words[1].text in (*PRONOUNS, "the", ",") or words[1].is_name)
    return words[1:] if is_clause and words[0].text in unseen.STEPS else words


def _as_statement(words: list[Word]) -> list[Word]:
    """A command to someone by name as what they do: "Run, Tom, run!" is "Tom run"."""
    spelt = [word for word in words if word.text != ","]
    went = next((i for i, word in enumerate(spelt) if word.text != spelt[0].text), 0)
    is_sound = bool(went) and (spelt[0].text in unseen.CRIES or spelt[0].text in verbs.USUAL)
    if is_sound and spelt[went].text in ("went", "goes") and spelt[went + 1 :]:  # "Hop, hop went the rabbit"
        doing = [joined(spelt[:1], ing_form(spelt[0].text))] if spelt[0].text in verbs.USUAL else []
        return words[words.index(spelt[went]) + 1 :] + doing
    is_command = len(words) > 2 and words[0].text in verbs.USUAL and words[1].text == "," and words[2].is_name
    is_command |= (
        len(spelt) == 3 and words[1].text == "," and spelt[1].is_capitalised and bool(base_form(spelt[0].text))
    )
    return [spelt[1], spelt[0]] if is_command and all(word.text == words[0].text for word in spelt[2:]) else words


def _without_stock_phrases(words: list[Word]) -> list[Word]:
    kept: list[Word] = []
    index = 0
    while index < len(words):
        if words[index].text not in _WORTH_A_LOOK:
            kept.append(words[index])
            index += 1
            continue
        length = _stock_phrase_length(words, index) or _counting_length(words, index)
        phrase = joined(words[index : index + length]) if length else words[index]
        phrase.text = unseen.PARAPHRASES.get(phrase.text, "" if length else phrase.text)
        is_two = phrase.text in unseen.PARAPHRASES_OF_TWO_WORDS
        kept += [joined([phrase], text) for text in phrase.text.split()] if is_two else [phrase] * bool(phrase.text)
        index += length or 1
    return kept


def _stock_phrase_length(words: list[Word], index: int) -> int:
    if words[index].text in unseen.DATES and (words[index].text not in FIRST_NAMES):
        return 1
    if words[index].text in _BEFORE_DATES and text_at(words, index + 1) in unseen.DATES:
        return 2
    is_set_off = "," in (text_at(words, index - 1), text_at(words, index + 2))
    if is_set_off and f"{words[index].text} {text_at(words, index + 1)}" in unseen.SET_OFF_PHRASES:
        return 2
    for length in range(_LONGEST_PHRASE if words[index].text in _PHRASE_STARTS else 0, 0, -1):
        phrase = " ".join(word.text for word in words[index : index + length])
        if phrase in unseen.STOCK_PHRASES or phrase in unseen.PARAPHRASES:
            following = text_at(words, index + length)
            goes_on = following == "of" or (phrase.endswith(" own") and is_everyday(singular(following or "-")))
            return 0 if goes_on and phrase in unseen.STOCK_PHRASES else min(length, len(words) - index)
    return 0


def _counting_length(words: list[Word], index: int) -> int:
    """How many words and commas a "one, two, three," that starts here takes; 0 if none does."""
    count = 0
    while NUMBERS.get(text_at(words, index + 2 * count)) == count + 1 and text_at(words, index + 2 * count + 1) in (
        ",",
        "",
    ):
        count += 1
    goes_on = count > 1 and NUMBERS.get(text_at(words, index + 2 * count)) == count + 1  # "one, two, three ducks"
    return min(2 * count, len(words) - index) if count > 2 or goes_on else 0


def _is_noise(word: Word) -> bool:
    return word.text in unseen.INTERJECTIONS or set(word.text.split()) <= unseen.CRIES or len(word.text) == 1


def _is_for_drawing(text: str) -> bool:
    """Whether a word that is cried out names a thing, a look or an action."""
    is_told = text in verbs.USUAL or is_attribute(text) or conditions.names_condition(text)
    return is_told or is_everyday(singular(text)) or noun(singular(text)).kind == "animal"


def _is_only_noise(words: list[Word], mark: str) -> bool:
    """Whether the sentence is a cry, such as "Splash!" or "Wheee!", or only counts aloud."""
    spelt = [word for word in words if word.text not in (",", "and")]
    if len(words) == 2 and "!" in mark and words[0].text in unseen.PRAISE and not words[1].is_name:  # "Good dog!"
        return True
    is_heading = len(words) == 2 and words[0].text in unseen.NUMBERED and is_number(words[1].text)  # "Page 3"
    if is_heading or " ".join(word.text for word in words[:_LONGEST_PHRASE]) in unseen.WHOLE_SENTENCES:
        return True
    if len(spelt) > 1 and all(is_number(word.text) for word in spelt) and words[1].text == ",":
        return True
    if any(_is_noise(word) for word in spelt) and not mark.strip():  # a list may have a "splash" in it
        return all(word.text in unseen.INTERJECTIONS for word in spelt)
    if len(words) == 1 and "!" in mark and not (words[0].is_name or _is_for_drawing(words[0].text)):
        return True
    return all(_is_noise(word) or ("!" in mark and not (word.is_name or is_known(word.text))) for word in spelt)


def _without_interjections(words: list[Word]) -> list[Word]:
    """The words without "oh" and its like, and without a cry that a comma sets off at either end."""
    kept = [word for word in words if word.text not in unseen.INTERJECTIONS]
    start, end = 0, len(kept)
    while start < end and (kept[start].text == "," or _is_cry(kept[start], text_at(kept, start + 1))):
        start += 1
    while start < end and (kept[end - 1].text == "," or _is_cry(kept[end - 1], text_at(kept, end - 2))):
        end -= 1
    return kept[start:end]


def _is_cry(word: Word, neighbour: str) -> bool:
    return word.text in unseen.CRIES and neighbour in (",", word.text)


def _question_tag_length(words: list[Word]) -> int:
    """How many words the ", isn't it" at the end of a statement takes; 0 if it has none."""
    tail = [word.text for word in words[-_LONGEST_TAG:]]
    tail = tail[tail.index(",") :] if "," in tail else []
    is_tag = len(tail) > 2 and tail[1] in BE | AUXILIARIES and all(t in PRONOUNS or t in NEGATIONS for t in tail[2:])
    return len(tail) if is_tag and len(words) > len(tail) else 0


def _is_request(words: list[Word]) -> bool:
    """Whether it is the "can you draw" that asks for the picture itself."""
    verb = text_at(words, 2 + (text_at(words, 2) == "please"))
    if text_at(words, 1) == "you" and verb in verbs.OFFERING:
        return False
    return words[0].text in _ASKING_FOR - {"do"} and text_at(words, 1) in ("you", "i", "we") and verb in verbs.PROMPTS


def _instruction_length(words: list[Word]) -> int:
    """How many words the "count", "can you find" or "B is for" of a lesson takes before what it is about."""
    first, second = text_at(words, 0), text_at(words, 1)
    if not words or words[0].is_name:
        return 0
    if len(first) == 1 and (second, text_at(words, 2)) == ("is", "for"):
        return 3
    if first in unseen.SUPPOSING and second in (*PRONOUNS, "there"):
        return 1 + (second == "that")
    start = 2 * ((first in _ASKING_FOR and second == "you") or (first == "let" and second in ("'s", "us")))
    start += text_at(words, start) in ("now", "please", "then")
    for end in range(start + _LONGEST_PHRASE, start, -1):
        if end < len(words) and " ".join(word.text for word in words[start:end]) in verbs.INSTRUCTIONS:
            what = words[end]
            is_about = what.text in DETERMINERS or what.text in PRONOUNS or is_number(what.text) or what.is_capitalised
            return end if is_about and what.text != "your" else 0
    return 0
