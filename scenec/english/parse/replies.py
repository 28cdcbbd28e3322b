"""Reading a question as the statement that it comes to: one that asks why, or is answered by "yes" or an object."""

from itertools import pairwise

from scenec.english.parse.quantities import is_number
from scenec.english.parse.speech import Utterance
from scenec.english.parse.tagger import tag_words
from scenec.english.parse.tokens import STOP
from scenec.english.parse.unreal import phrase_end
from scenec.english.parse.vocabulary import ALL_PREPOSITIONS, AUXILIARIES, BE, HAVE, PRONOUNS
from scenec.english.parse.words import Word
from scenec.knowledge import unseen, verbs
from scenec.knowledge.lexicon.inflection import base_form

_HELPERS = BE | AUXILIARIES | HAVE
_STARTING_A_PHRASE = ("DET", "NUM", "MOD", "NMOD", "NOUN", "NOUNS", "NAME")
_FINITE = ("BE", "AUX", "VS", "VBASE")
_ONLY_AGREEING = _HELPERS | frozenset(PRONOUNS) | unseen.AGREEING | {",", "there"}


def settle_questions(utterances: list[Utterance]) -> None:
    """Turn each such question round, in place: "Is it in the box? Yes, it is." says that it is in the box."""
    for question in utterances:  # to ask why a baby is crying is to say that it is
        asked = question.words
        if "?" in question.mark and len(asked) > 3 and asked[0].text == "why" and asked[1].text in BE:
            question.words, question.mark = _as_statement(asked[1:], []), STOP
    for question, reply in pairwise(utterances):
        asked, said = question.words, reply.words
        if "?" in question.mark and (whole := _with_object(asked, said)):
            question.words, question.mark, reply.words = whole, STOP, []
            continue
        is_polar = "?" in question.mark and len(asked) > 2 and asked[0].text in _HELPERS and asked[0].mood == "told"
        if not (is_polar and said and said[0].text in unseen.AGREEING and said[0].mood == "told"):
            continue
        rest = [word for word in said if word.text not in _ONLY_AGREEING]
        counts = [word for word in rest if is_number(word.text)] if len(rest) == 1 else []
        if rest == counts and asked[1].text != "you":  # a full answer says it all again
            question.words, question.mark, reply.words = _as_statement(asked, counts), STOP, []


def _with_object(asked: list[Word], said: list[Word]) -> list[Word]:
    """The statement that "What is the boy eating? An apple" comes to; none for any other pair."""
    if not (len(asked) > 3 and said and asked[0].text in ("what", "who") and asked[1].text in _HELPERS):
        return []
    if asked[0].mood != "told" or said[0].mood != "told" or asked[2].text in ALL_PREPOSITIONS:
        return []
    tag_words(said)
    is_a_doing = base_form(asked[-1].text) in verbs.DOING and said[0].text.endswith("ing")
    if not is_a_doing and (said[0].tag not in _STARTING_A_PHRASE or any(word.tag in _FINITE for word in said)):
        return []
    tag_words(asked[2:])
    verb = 2 + phrase_end(asked[2:], 0)
    if not 2 < verb < len(asked) or not base_form(asked[verb].text) or asked[verb].text in ALL_PREPOSITIONS:
        return []
    return [*asked[2:verb], asked[1], *asked[verb : len(asked) - is_a_doing], *said]


def _as_statement(question: list[Word], counts: list[Word]) -> list[Word]:
    helper, *rest = question
    for word in (word for word in rest if word.text == "any"):
        word.text = counts[0].text if counts else "some"
    tag_words(rest)
    end = 1 if rest[0].text == "there" else max(1, phrase_end(rest, 0))
    return [*rest[:end], helper, *rest[end:]]
