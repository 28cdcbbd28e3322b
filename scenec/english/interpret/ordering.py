"""Reading a count first, where the text gives it late: each child has a book, and there are four children."""

from collections import defaultdict

from scenec.english.parse.phrases import Sentence
from scenec.english.parse.vocabulary import DEFINITE
from scenec.knowledge import amounts, lexicon

_TAKING_FOR_GRANTED = DEFINITE | {"each", "every", "all"}


def counts_first(sentences: list[Sentence]) -> list[Sentence]:
    """The sentences, with each bare count before the one that first spoke of those things as known."""
    first_mentions: dict[str, int | None] = {}  # None where the first mention introduced them
    before: dict[int, list[Sentence]] = defaultdict(list)
    for index, sentence in enumerate(sentences):
        noun = lexicon.singular(sentence.phrases[0].head.text) if _is_bare_count(sentence) else ""
        position = first_mentions.get(noun)
        before[index if position is None else position].insert(0, sentence)
        first_mentions[noun] = None
        for phrase in (phrase for phrase in sentence.phrases if phrase.head.mood == "told"):
            is_known = phrase.words[0].text in _TAKING_FOR_GRANTED
            first_mentions.setdefault(lexicon.singular(phrase.core.head.text), index if is_known else None)
    return [sentence for index in sorted(before) for sentence in before[index]]


def _is_bare_count(sentence: Sentence) -> bool:
    others = [phrase for phrase in sentence.phrases[1:] if phrase.head.text not in amounts.ARRANGEMENTS]  # "in a row"
    if not sentence.phrases or others or any(p.verb or p.qualities for p in sentence.predicates):
        return False
    words = sentence.phrases[0].words
    return len(words) == 2 and words[0].tag == "NUM" and words[0].mood == "told"
