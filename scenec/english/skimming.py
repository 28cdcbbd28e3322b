"""Samples of a long text, in which too many objects show long before the whole could be read."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from scenec.base import limits
from scenec.english.parse.quantities import is_quantity
from scenec.english.parse.vocabulary import DEFINITE, DETERMINERS

_SENTENCE = re.compile(r"[^.!?;\n]+[.!?;\n]*")
_WORD = re.compile(r"\w+")
_INDEFINITE = DETERMINERS - DEFINITE
_FIRST_SAMPLE = 16_000  # characters
_GROWTH = 3


def samples(text: str) -> Iterator[str]:
    """Yield ever longer openings of a long text, without the sentences that can bring in nothing."""
    if len(text) <= limits.LONG_SOURCE:
        return
    skimmed = "".join(_introducing_sentences(text))
    length = _FIRST_SAMPLE
    while length < len(skimmed):
        yield skimmed[:length].rpartition(" ")[0] or skimmed[:length]
        length *= _GROWTH
    if len(skimmed) * _GROWTH < len(text):  # otherwise the text itself is as quickly read
        yield skimmed


def _introducing_sentences(text: str) -> Iterator[str]:
    """Yield the sentences with a new word, a number or an indefinite article, each as often as could matter."""
    seen: set[str] = set()
    repeats: Counter[str] = Counter()
    for sentence in _SENTENCE.findall(text):
        words = set(_WORD.findall(sentence.lower()))
        if words - seen or words & _INDEFINITE or any(map(is_quantity, words)):
            seen |= words
            repeats[sentence] += 1
            if repeats[sentence] <= limits.DRAWN_OBJECTS + 1:
                yield sentence
