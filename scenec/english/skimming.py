"""Samples of a long text, in which too many objects show long before the whole could be read."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from scenec.base import limits
from scenec.english.parse.quantities import is_quantity
from scenec.english.parse.vocabulary import DEFINITE, DETERMINERS, PRONOUNS

_SENTENCE = re.compile(r"[^.!?;\n]+[.!?;\n]*")
_WORD = re.compile(r"\w+")
_INDEFINITE = DETERMINERS - DEFINITE
_POINTING_BACK = DEFINITE | frozenset(PRONOUNS)
_OPENINGS = 16_000, 48_000  # characters
_GROWTH = 3


def samples(text: str) -> Iterator[str]:
    """Yield the opening of a long text, and then ever more of those sentences that are likely to bring in objects."""
    if len(text) <= limits.LONG_SOURCE:
        return
    yield from (_opening(text, length) for length in _OPENINGS if length * _GROWTH < len(text))
    skimmed = "".join(_introducing_sentences(text))
    length = _OPENINGS[0]
    while length < len(skimmed) and length * _GROWTH < len(text):
        yield _opening(skimmed, length)
        length *= _GROWTH
    if len(skimmed) * _GROWTH < len(text):  # otherwise the text itself is hardly slower to read
        yield skimmed


def _opening(text: str, length: int) -> str:
    """Return about so many characters, ending with a whole word."""
    return text[:length].rsplit(maxsplit=1)[0] if text[:length].strip() else ""


def _introducing_sentences(text: str) -> Iterator[str]:
    """Yield all but the sentences that only say more of "the" things already named, each as often as could matter."""
    seen: set[str] = set()
    repeats: Counter[str] = Counter()
    for sentence in _SENTENCE.findall(text):
        words = set(_WORD.findall(sentence.lower()))
        if words - seen or words & _INDEFINITE or not words & _POINTING_BACK or any(map(is_quantity, words)):
            seen |= words
            repeats[sentence] += 1
            if repeats[sentence] <= limits.DRAWN_OBJECTS + 1:
                yield sentence
