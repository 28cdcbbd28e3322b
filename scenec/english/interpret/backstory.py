"""Leaving out what happened at another time, all but what it has left behind."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from scenec.english.parse.phrases import Phrase, Predicate, Sentence
from scenec.english.parse.words import Word, in_mood
from scenec.knowledge import unseen, verbs


def set_aside(sentence: Sentence) -> None:
    """Make each clause of backstory only supposed, from its verb to the next clause."""
    past = [predicate for predicate in sentence.predicates if _is_gone_by(predicate)]
    if not past:
        return
    subjects = {phrase for predicate in sentence.predicates for phrase in predicate.subjects}
    for phrase in sentence.phrases[:1]:  # "last summer, we ..."
        if phrase.head.when != "now" and phrase not in subjects and phrase.entry.kind == "abstract":
            in_mood(phrase.words, "supposed")
    starts = _starts_of_clauses(sentence)
    words = sorted(_words_of(sentence), key=lambda word: word.start)
    offsets = [word.start for word in words]
    for anchor in filter(None, (predicate.anchor for predicate in past)):
        if anchor.mood == "supposed":  # it lies within the clause before
            continue
        later = bisect_right(starts, anchor.start)
        end = starts[later] if later < len(starts) else offsets[-1] + 1
        in_mood(words[bisect_left(offsets, anchor.start) : bisect_left(offsets, end)], "supposed")


def _is_gone_by(predicate: Predicate) -> bool:
    """Whether it is of another time, and has left nothing to see."""
    anchor = predicate.anchor
    if anchor is None or anchor.when == "now" or not (predicate.verb or predicate.after_be):
        return False
    if predicate.is_passive and not predicate.after_be and predicate.complements:
        return False
    lemma = predicate.lemma
    lasts = lemma in unseen.LEAVING_A_RESULT or lemma in verbs.PUTTING | verbs.PUTTING_ON | verbs.GIVING | verbs.SENDING
    subjects = predicate.subjects[-1:]
    if any(
        subject.head.when == "now" and subject.head.tag != "PRON" and not subject.is_animate for subject in subjects
    ):
        lasts |= predicate.verb is not None  # "the balloon has popped"
    # Only a perfect says that they are still there: "had climbed onto the roof", but "went to the zoo yesterday".
    is_perfect = all(phrase.head.when == "now" for each in predicate.complements[:1] for phrase in each.objects)
    lasts |= is_perfect and lemma in verbs.ARRIVING and bool(predicate.complements) and not predicate.objects
    eaten = (word for phrase in predicate.objects for word in phrase.words)  # "has eaten two", of the six
    lasts |= lemma in verbs.USING_UP and any(word.tag in ("NUM", "ONE") and word.when == "now" for word in eaten)
    return anchor.when == "unreal" or anchor.tag == "VING" or not lasts


def _starts_of_clauses(sentence: Sentence) -> list[int]:
    """The offsets of the finite verbs and of their subjects, in order."""
    finite = [predicate for predicate in sentence.predicates if predicate.is_finite or predicate.after_be]
    words = [word for p in finite for word in (p.anchor, *(subject.words[0] for subject in p.subjects[:1]))]
    return sorted(word.start for word in words if word)


def _words_of(sentence: Sentence) -> Iterator[Word]:
    for phrase in sentence.phrases:
        yield from _words_in(phrase)
    for predicate in sentence.predicates:
        yield from filter(None, [predicate.verb, *predicate.qualities, *predicate.adverbs, *predicate.spent])
        yield from (each.preposition for each in predicate.complements)


def _words_in(phrase: Phrase) -> Iterator[Word]:
    yield from (*phrase.words, *phrase.naming)
    for inner in filter(None, (phrase.owner, *phrase.of)):
        yield from _words_in(inner)
