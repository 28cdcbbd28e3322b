"""WordNet's class of each verb and abstract noun, and the sentence frames that a verb takes."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

Count = Callable[[Any], int]

# WordNet's numbers for its frames: "Somebody ----s", "Somebody ----s somebody something" and so on.
_WITHOUT_OBJECT = {1, 2, 3, 4, 22}
_WITH_OBJECT = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 31}
_TWO_OBJECTS = 14
_SUBJECT_IS_A_THING = {1, 3, 4, 5, 6, 10, 11, 12, 23, 34, 35}
_MOST_BY_THINGS = 0.25  # of the uses of a verb that only beings are said to do
_LEAST_WITH_TWO_OBJECTS = 0.05


def _weights(lemmas: list[Any], count: Count) -> list[tuple[Any, int]]:
    return [(lemma, count(lemma) + 1) for lemma in lemmas]


def usual_class(lemmas: list[Any], count: Count) -> str:
    """The lexicographer's file that most uses of the word fall in: "motion", "time", "feeling"."""
    uses: Counter[str] = Counter()
    for lemma, weight in _weights(lemmas, count):
        uses[lemma.synset().lexname().partition(".")[2]] += weight
    return min(uses, key=lambda name: (-uses[name], name))


def frame_marks(lemmas: list[Any], count: Count) -> str:
    """`i` if the verb mostly stands without an object, `2` if it can take two, and `b` if only beings do it."""
    weights = _weights(lemmas, count)

    def share(frames: Iterable[int]) -> float:
        fitting = (weight for lemma, weight in weights if set(frames) & set(lemma.frame_ids()))
        return sum(fitting) / sum(weight for _, weight in weights)

    marks = {
        "i": share(_WITHOUT_OBJECT) > share(_WITH_OBJECT),
        "2": share([_TWO_OBJECTS]) > _LEAST_WITH_TWO_OBJECTS,
        "b": share(_SUBJECT_IS_A_THING) < _MOST_BY_THINGS,
    }
    return "".join(mark for mark, holds in marks.items() if holds)


def verb_rows(lemmas: dict[str, dict[str, list[Any]]], words: Iterable[str], count: Count) -> list[list[str]]:
    verbs = {word: lemmas[word]["v"] for word in words if "v" in lemmas.get(word, ())}
    return [[word, usual_class(found, count), frame_marks(found, count)] for word, found in verbs.items()]


def abstract_rows(lemmas: dict[str, dict[str, list[Any]]], words: Iterable[str], count: Count) -> list[list[str]]:
    return [[word, usual_class(lemmas[word]["n"], count)] for word in words if "n" in lemmas.get(word, ())]
