"""Samples of a long text, in which too many objects show long before the whole could be read."""

from __future__ import annotations

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from scenec.base import limits
from scenec.english.interpret.memory import RECENT
from scenec.english.parse.quantities import is_quantity
from scenec.english.parse.vocabulary import DEFINITE, DETERMINERS, FUNCTION_WORDS, PRONOUNS
from scenec.knowledge.lexicon.attributes import is_attribute
from scenec.knowledge.lexicon.inflection import verb_form

_SENTENCE = re.compile(r"[^.!?;\n]+[.!?;\n]*")
_CLAUSE = re.compile(r".+?(?:,|\s(?=and\s)|\Z)", re.DOTALL)
_LONG_SENTENCE = 2000  # characters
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
    introducing = list(_introducing_sentences(text))
    first_mentions = "".join(sentence for sentence, is_first in introducing if is_first)
    for skimmed in dict.fromkeys((first_mentions, "".join(sentence for sentence, _ in introducing))):
        length = _OPENINGS[0]
        while length < len(skimmed) and length * _GROWTH < len(text):
            yield _opening(skimmed, length)
            length *= _GROWTH
        if len(skimmed) * _GROWTH < len(text):  # otherwise the text itself is hardly slower to read
            yield skimmed


def _opening(text: str, length: int) -> str:
    """Return about so many characters, ending with a whole word."""
    return text[:length].rsplit(maxsplit=1)[0] if text[:length].strip() else ""


def _introducing_sentences(text: str) -> Iterator[tuple[str, bool]]:
    """Yield all but the sentences that only say more of "the" things already named, each as often as could matter.

    With each comes whether it has a word, or a description of something, that is new.
    """
    seen: set[str] = set()
    described: dict[str, deque[tuple[str, ...]]] = defaultdict(lambda: deque(maxlen=RECENT))
    repeats: Counter[str] = Counter()
    for sentence in _sentences(text):
        words = _WORD.findall(sentence.lower())
        is_first = not seen.issuperset(words)
        seen.update(words)
        for noun, looks in _descriptions(words):
            if looks not in described[noun]:
                described[noun].append(looks)
                is_first = True
        if is_first or _may_bring_more(set(words)):
            repeats[sentence] += 1
            if repeats[sentence] <= limits.DRAWN_OBJECTS + 1:
                yield sentence, is_first


def _sentences(text: str) -> Iterator[str]:
    """Yield the sentences, and a very long one clause by clause."""
    for sentence in _SENTENCE.findall(text):
        yield from _CLAUSE.findall(sentence) if len(sentence) > _LONG_SENTENCE else [sentence]


def _descriptions(words: list[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield what may be a noun, with the words before it: "the big black dog" is not "the small black dog"."""
    for is_function, group in groupby(words, FUNCTION_WORDS.__contains__):
        run = list(group)
        if len(run) > 1 and _is_verb_after(*run[-2:]):
            run.pop()
        if len(run) > 1 and not is_function:
            yield run[-1], tuple(run[:-1])


@lru_cache(maxsize=65536)
def _is_verb_after(previous: str, word: str) -> bool:
    form = verb_form(word)
    return form is not None and form[0] != word and not is_attribute(previous)


def _may_bring_more(words: set[str]) -> bool:
    return bool(words & _INDEFINITE) or not words & _POINTING_BACK or any(map(is_quantity, words))
