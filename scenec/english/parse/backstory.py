"""Marking the words that tell of another time: "had worked all night", "yesterday ... but today"."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import takewhile

from scenec.english.parse.vocabulary import HAVE, SOURCES
from scenec.english.parse.words import When, Word, text_at
from scenec.knowledge import unseen
from scenec.knowledge.lexicon.inflection import base_form

_PRESENT = frozenset({"is", "are", "am", "has", "have"})
_FINITE = ("VS", "VBASE", "VPAST", "BE")
_BETWEEN_CLAUSES = ("but", "and", ",", "so")
_LONGEST_CUE = 5  # words
_LONGEST_HELPERS = 4

_Stretch = tuple[int, int, When]  # offsets in the source


def other_times(sentences: Sequence[list[Word]]) -> list[_Stretch]:
    """The stretches of text that a word such as "yesterday" or "usually" sets apart. The words need no tags yet."""
    if all(unseen.HINTS_OF_TIMES.isdisjoint([word.text for word in words]) for words in sentences):
        return []
    stretches: list[_Stretch] = []
    opening: _Stretch | None = None  # the first since the last "now"
    for words in (part for whole in sentences if whole and whole[0].mood == "told" for part in _clauses(whole)):
        when = next((cue for _, cue in _cues(words)), "")
        own: _Stretch = (words[0].start, words[-1].end, "unreal" if when == "unreal" else "over")
        if when == "now" and opening:  # all since "yesterday" was about yesterday
            while stretches and stretches[-1][0] >= opening[0]:
                stretches.pop()
            stretches.append((opening[0], words[0].start, opening[2]))
            opening = None
        elif when and when != "now":
            opening = opening or own
            stretches += [own] * (when != "dated")
    return stretches


def _cues(words: list[Word]) -> Iterator[tuple[int, str]]:
    for index in (i for i, word in enumerate(words) if word.text in unseen.STARTS_OF_TIMES):
        said = (" ".join(word.text for word in words[index : index + n]) for n in range(1, _LONGEST_CUE + 1))
        if when := next((unseen.TIMES_TOLD[text] for text in said if text in unseen.TIMES_TOLD), ""):
            yield index, when


def _clauses(words: list[Word]) -> Iterator[list[Word]]:
    """The sentence, cut at the last link between two words of time, and at each "but"."""
    start, link, has_cue = 0, 0, False
    cues = dict(_cues(words))
    for index, word in enumerate(words):
        link = index if word.text in _BETWEEN_CLAUSES else link
        if link > start and (word.text == "but" or (index in cues and has_cue)):
            yield words[start:link]
            start, has_cue = link, False
        has_cue |= index in cues
    yield words[start:]


def mark_backstory(sentences: list[list[Word]], stretches: list[_Stretch], has_now: bool) -> None:
    """Set `when` in the tagged sentences of a text, unless that would leave it no moment to draw."""
    told = [words for words in sentences if words[0].mood == "told"]
    if not stretches and not any(w.tag in ("VPAST", "AUX") or w.text == unseen.FORMERLY for ws in told for w in ws):
        return
    marks: dict[Word, When] = {word: when for words in told for word, when in (*_perfects(words), *_asides(words))}
    if not (marks or stretches):
        return
    words = [word for sentence in told for word in sentence]
    apart = dict(_within(words, stretches))
    rest = [word for word in words if word not in apart]
    if has_now or any(word.text in _PRESENT or word.tag == "VS" for word in rest):  # or it is all about yesterday
        marks |= apart
    has_another_moment = any(word.tag in _FINITE and word not in marks for word in words)
    for word, when in marks.items():
        if has_another_moment or (word.tag != "VING" and base_form(word.text) in unseen.LEAVING_A_RESULT):
            word.when = when


def says_now(sentences: Sequence[list[Word]]) -> bool:
    """Whether the text has a "today" or the like."""
    return any(when == "now" for words in sentences for _, when in _cues(words))


def _within(words: list[Word], stretches: list[_Stretch]) -> Iterator[tuple[Word, When]]:
    starts = [start for start, _, _ in stretches]
    for word in words:
        if (index := bisect_right(starts, word.start) - 1) >= 0 and word.start < stretches[index][1]:
            yield word, stretches[index][2]


def _asides(words: list[Word]) -> Iterator[tuple[Word, When]]:
    """The "was once a sailor", and the "rescued" of "the kitten Mia rescued sleeps", where the main verb is present."""
    last = max((i for i, word in enumerate(words) if word.tag == "VS" or word.text in _PRESENT), default=0)
    for index in (i for i, word in enumerate(words) if word.tag == "VPAST" and i > 1) if last else ():
        has_subject = words[index - 1].tag in ("NAME", "PRON", "REL")
        is_relative = has_subject and (index < last or words[index - 2].tag in ("NOUN", "NOUNS", "REL"))
        is_relative |= index == len(words) - 1 and any(
            word.tag == "REL" for word in words[max(0, index - 3) : index - 1]
        )
        if (is_relative or index == last - 1) and base_form(words[index].text) in unseen.LEAVING_A_RESULT:
            yield words[index], "over"
    for index in (i for i, word in enumerate(words) if word.text == unseen.FORMERLY and i > 1):
        if words[index - 1].tag == "BE" and words[index - 2].tag in ("REL", "NAME", "PRON"):
            yield from ((word, "unreal") for word in words[index + 1 : index + 2])


def _perfects(words: list[Word]) -> Iterator[tuple[Word, When]]:
    """The words of each "had washed", "had been swimming" and "has finished"."""
    for index in (i for i, word in enumerate(words) if word.tag == "AUX" and word.text in HAVE):
        ahead = words[index + 1 : index + 1 + _LONGEST_HELPERS]
        helpers = list(takewhile(lambda word: word.tag in ("", "BE", "ADV"), ahead))
        verb = next(iter(ahead[len(helpers) :]), None)
        if verb is None or verb.tag not in ("VPAST", "VING", "VBASE"):  # "had put"
            continue
        is_after_be = any(word.tag == "BE" for word in helpers)
        # "Has been digging" may still go on, and what "had been painted" still is.
        is_aside = any(word.tag == "REL" for word in words[max(0, index - 1) : index])
        is_over = (words[index].text == "had" or is_aside) if verb.tag == "VING" else not is_after_be
        has_left = is_aside and text_at(ahead, len(helpers) + 1) in SOURCES  # "who had fallen off his bike"
        if is_over and (has_left or base_form(verb.text) not in unseen.STILL_SO):
            yield from ((word, "over") for word in (*helpers, verb))
