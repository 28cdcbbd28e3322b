"""Saying the last predicate again of a new subject: "and so is a cup", "Anna does too"."""

from __future__ import annotations

from bisect import insort

from scenec.base.records import replace
from scenec.english.parse.phrases import Complement, Phrase, Predicate, Sentence
from scenec.english.parse.vocabulary import AUXILIARIES

_MOST_ECHOED = 8  # objects, complements or qualities


def complete(sentence: Sentence, said: Predicate | None) -> Predicate | None:
    """Fill in the sentence's echoes, and return its last predicate. `said` is that of the sentence before."""
    for predicate in sentence.predicates:
        is_contrast = bool(said and said.negation and _is_only_a_helper(predicate))  # "Tom has no hat, but Ann does"
        if (predicate.echo or is_contrast) and predicate.subjects and said:
            predicate.verb, predicate.after_be = said.verb, said.after_be
            predicate.negation = said.negation if predicate.echo else None
            predicate.is_finite, predicate.qualities = said.is_finite, said.qualities[:_MOST_ECHOED]
            predicate.objects = [_own(phrase, predicate, sentence) for phrase in said.objects[:_MOST_ECHOED]]
            predicate.complements = [Complement(c.preposition, c.objects) for c in said.complements[:_MOST_ECHOED]]
        said = predicate if predicate.is_finite or predicate.verb or not said else said
    return said


def _is_only_a_helper(predicate: Predicate) -> bool:
    is_bare = not (predicate.objects or predicate.complements or predicate.qualities or predicate.adverbs)
    is_someone = any(subject.is_definite or subject.head.is_capitalised for subject in predicate.subjects[:1])
    return (
        is_bare
        and is_someone
        and predicate.is_finite
        and not predicate.negation
        and predicate.lemma in ("", *AUXILIARIES)
    )


def _own(phrase: Phrase, predicate: Predicate, sentence: Sentence) -> Phrase:
    """Return the object for the new subject. If Anna has two cats and so does Tom, his are two others."""
    if phrase.is_definite or phrase.of:
        return phrase
    end = predicate.subjects[-1].head.end
    again = Phrase([replace(word, start=end - 1, end=end) for word in phrase.words])
    insort(sentence.phrases, again, key=lambda other: other.head.start)
    return again
