"""What a vehicle does to a place, and what then shows it: a tractor ploughs a field by having a plough behind it."""

from __future__ import annotations

from typing import NamedTuple

from scenec.knowledge import relation_names as rel
from scenec.knowledge.customs import is_one_of
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset


class Work(NamedTuple):
    doers: frozenset[str]
    gear: str = ""
    relation: str = ""  # of the gear to the doer


_GOING = wordset(
    "leaving entering approaching reaching passing arriving_at arriving_in coming_into pulling_into pulling_out_of "
    "sailing_into sailing_out_of driving_into driving_out_of departing_from departing driving_past"
)
_WORKS = {
    **dict.fromkeys(_GOING, Work(wordset("vehicle"))),
    **dict.fromkeys(("ploughing", "plowing"), Work(wordset("tractor"), "plough", rel.AGAINST)),
    **dict.fromkeys(("digging", "digging up"), Work(wordset("excavator"), "hole", rel.RIGHT_OF)),
}


def work_of(verb: str, doer: Noun) -> Work | None:
    work = _WORKS.get(verb)
    return work if work and is_one_of(doer, work.doers) else None
