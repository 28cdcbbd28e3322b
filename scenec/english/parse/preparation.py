"""From a text to tagged sentences: all the work on words that comes before either parser."""

from collections.abc import Sequence

from scenec.base.records import replace
from scenec.english.parse.asides import plain_words
from scenec.english.parse.backstory import mark_backstory, other_times, says_now
from scenec.english.parse.exact_actions import with_exact_actions
from scenec.english.parse.expressions import with_expressions, without_measures
from scenec.english.parse.homonyms import choose_beings
from scenec.english.parse.names import mark_names
from scenec.english.parse.readouts import without_readouts
from scenec.english.parse.replies import settle_questions
from scenec.english.parse.retagging import retag
from scenec.english.parse.rewordings import with_beds
from scenec.english.parse.slips import IsOwn, mend_slips
from scenec.english.parse.speech import utterances
from scenec.english.parse.tagger import tag_words
from scenec.english.parse.tokens import tokens
from scenec.english.parse.unreal import parted
from scenec.english.parse.words import Text, Word


def prepare(
    source: str, stretches: Sequence[tuple[int, int]], is_story: bool = False, is_own: IsOwn | None = None
) -> list[Text]:
    """The tagged sentences of each stretch of the source. Names and senses are chosen over them all.

    Typing mistakes are mended only if `is_own` is there to tell them from the user's own words.
    """
    texts = [Text() for _ in stretches]
    spoken = [
        utterances(source, tokens(source, start, end, is_story), text.quotations)
        for (start, end), text in zip(stretches, texts, strict=True)
    ]
    for text, some in zip(texts, spoken, strict=True):
        for utterance in some:
            utterance.words = with_exact_actions(utterance.words)
        words = [word for utterance in some for word in utterance.words if word.mood == "told"]
        text.respelt = [replace(word) for word in mend_slips(words, is_own)] if is_own else []
    sentences = [utterance.words for some in spoken for utterance in some]
    choose_beings(sentences)
    mark_names(sentences)
    for text, some in zip(texts, spoken, strict=True):
        settle_questions(some)
        said = [utterance.words for utterance in some]
        stretches_apart = other_times(said)
        has_now = bool(stretches_apart) and says_now(said)
        for utterance in some:
            if "?" not in utterance.mark:  # a time that is only asked about is on no clock
                utterance.words = without_readouts(source, utterance.words, text.quotations)
            utterance.words = with_beds(utterance.words)
            _add_sentence(text, with_expressions(without_measures(plain_words(utterance), text.asides)), is_story)
        mark_backstory(text.sentences, stretches_apart, has_now)
    return texts


def _with_count_apart(words: list[Word]) -> list[list[Word]]:
    """The sentence as two, if it counts at its end what it began with: "each boy has one, and there are six boys"."""
    is_late = [word.tag for word in words[-5:-1]] == ["AND", "THERE", "BE", "NUM"] and words[0].text in (
        "each",
        "every",
    )
    return [words[: -5 - (words[-6].text == ",")], words[-4:]] if is_late else [words]


def _add_sentence(text: Text, words: list[Word], is_story: bool) -> None:
    if not words:
        return
    tag_words(words)
    retag(words)
    parts = parted(words, text.asides, not is_story) if words[0].mood == "told" else [words]
    parts[:1] = _with_count_apart(parts[0]) if parts else []
    if parts != [words]:
        for part in parts:
            tag_words(part)
            retag(part)
    text.sentences += parts
