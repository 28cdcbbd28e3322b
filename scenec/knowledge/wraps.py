"""Blankets and the like, which take the shape of whoever is under or in them."""

from __future__ import annotations

from scenec.knowledge.customs import is_one_of
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

DRAPED, WRAPPED = "draped", "wrapped"  # over the legs, and round the shoulders
_WRAPS = wordset("blanket quilt duvet towel")
_COVERED = {DRAPED: wordset("knee lap leg"), WRAPPED: wordset("shoulder back body")}
_VERBS = {
    DRAPED: wordset("covering covered_with covered_by covered_in snuggling_under tucked_under"),
    WRAPPED: wordset("wearing around wrapped_in wrapped_up_in wrapped_around snuggling_in bundled_in"),
}
AT_REST = wordset("sitting lying sleeping asleep resting")
HAVE_COVERS = wordset("bed crib")


def is_a_wrap(noun: Noun) -> bool:
    return is_one_of(noun, _WRAPS)


def way_over(part: str) -> str | None:
    """Return how a wrap is worn that is on that part of someone."""
    return next((way for way, parts in _COVERED.items() if part in parts), None)


def way_called(relation: str) -> str | None:
    return next((way for way, verbs in _VERBS.items() if relation in verbs), None)
