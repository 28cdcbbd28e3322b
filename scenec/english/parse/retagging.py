"""Letting the sentence rules overturn a tag: in "the kitten Mia rescued sleeps", the last word is a verb.

The tagger sees only neighbours, and two verbs in a row look unlikely to it. Where a relative clause could end between
two words, the sentence is searched with both taggings, and the cheaper reading is kept. Nor can the tagger see that a
sentence about someone has been left with no verb.
"""

from scenec.english.parse.choices.costs import ODD
from scenec.english.parse.choices.judge import Choices
from scenec.english.parse.chunker import chunks
from scenec.english.parse.neighbours import compound_bonus
from scenec.english.parse.search import cost_of_best
from scenec.english.parse.tag_costs import readings
from scenec.english.parse.tagger import tag_words
from scenec.english.parse.unreal import phrase_end
from scenec.english.parse.vocabulary import PARTICLES
from scenec.english.parse.words import Word, text_at
from scenec.knowledge import kinship, lexicon, verb_roles
from scenec.knowledge.lexicon.inflection import base_form
from scenec.knowledge.lexicon.nouns import is_everyday

_FINITE = ("VPAST", "VS", "VBASE")
_HEADS = ("NOUN", "NOUNS")
_BEFORE_NOUNS = ("DET", "NUM", "MOD", "JOIN", "")
_LONGEST_SUBJECT = 6  # words, with the subject of its relative clause


def retag(words: list[Word]) -> None:
    """Change the tags of a tagged sentence, if they have hidden its main verb."""
    if verb := _verb_taken_for_a_noun(words):
        tag_words(words, sure=verb)
    for index in _ends_of_inner_subject(words):
        verbs = _as_two_verbs(words, index)
        if not verbs or all(word.tag in (*_FINITE, "BE", "AUX") for word in verbs):
            continue
        tags, cost = [word.tag for word in words], _cost(words, verbs)
        tag_words(words, sure=verbs)
        if _cost(words, verbs) < cost:
            return
        for word, tag in zip(words, tags, strict=True):
            word.tag = tag


def _verb_taken_for_a_noun(words: list[Word]) -> dict[Word, str]:
    """The tag that gives "the boy fishes" or "Tom and Ann paddle" a verb; none if it has one, or needs none."""
    if any(word.tag in (*_FINITE, "VING", "BE", "AUX") for word in words):
        return {}
    is_told = words[0].text == "the" or words[0].tag == "NAME" or kinship.is_pet_name(words[0].text)
    being = next((i for i, word in enumerate(words[:_LONGEST_SUBJECT]) if word.tag not in _BEFORE_NOUNS), None)
    if being is None or not (
        words[being].tag == "NAME" or lexicon.noun(lexicon.singular(words[being].text)).is_animate
    ):
        return {}
    is_plural = words[being].tag == "NOUNS" or text_at(words, being + 1) == "and"
    tag = "VBASE" if is_plural else "VS"
    for index in range(being + 1, len(words) if is_told else min(being + 2, len(words))):
        word, before = words[index], words[index - 1]
        is_free = before.tag in ("NMOD", "NAME", *_HEADS) and not compound_bonus(words, index)
        is_a_thing = lexicon.noun(lexicon.singular(word.text)).kind != "abstract"
        is_owned = lexicon.noun(before.text).kind == "animal" and is_a_thing  # "the dog bowls"
        if (
            is_free
            and not is_owned
            and tag in readings(word, False, True)
            and verb_roles.is_a_doing(base_form(word.text))
        ):
            return {word: tag}
    return {}


def _ends_of_inner_subject(words: list[Word]) -> list[int]:
    """Where a noun phrase may end that comes straight after the first, as in "the man the dog (bit)"."""
    head = next((i for i, word in enumerate(words[:_LONGEST_SUBJECT]) if word.tag in _HEADS), len(words))
    start = head + 1 + any(word.tag == "REL" for word in words[head + 1 : head + 2])
    if start >= len(words) or words[0].tag != "DET":
        return []
    if words[start].tag not in ("DET", "NAME", "PRON") and not words[start].is_capitalised:
        return []
    end = phrase_end(words[: start + _LONGEST_SUBJECT], start)
    return [end, end - 1] if words[end - 2].tag == "NMOD" else [end]  # "the dog bit" is no compound


def _as_two_verbs(words: list[Word], index: int) -> dict[Word, str]:
    """The tags that make this word the inner verb and the next the main one; none if they cannot be."""
    main = index + 1 + (text_at(words, index + 1) in PARTICLES)
    if main >= len(words):
        return {}
    is_plural = next(word.tag for word in words if word.tag in _HEADS) == "NOUNS"
    wanted = {words[index]: _FINITE, words[main]: ("VPAST", "VBASE" if is_plural else "VS")}
    found = {word: next((t for t in tags if t in readings(word, False, True)), "") for word, tags in wanted.items()}
    return found if all(found.values()) else {}


def _cost(words: list[Word], doubtful: dict[Word, str]) -> float:
    """The cost of the sentence's best reading, with that of the doubtful words' own tags."""
    parts = chunks(words)
    own = sum(readings(word, False, True).get(word.tag, 0) for word in doubtful)
    own += sum(ODD for word in doubtful if word.tag in _HEADS and not is_everyday(lexicon.singular(word.text)))
    return own + cost_of_best(parts, Choices(parts))
