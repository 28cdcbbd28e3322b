"""Which solids keep to a line of their place: its rails, its road or its river's crossing; and which go on and on."""

from __future__ import annotations

from typing import Protocol

from scenec.knowledge.lexicon import Noun, noun
from scenec.knowledge.places import ROAD
from scenec.knowledge.terrain import RAILS
from scenec.knowledge.wordlists import wordset

CROSSING = "crossing"
CARRIAGE, CARRIAGE_SEAT = "passenger compartment", "train seat"  # the setting inside a train or bus, and its bench
_SEEN_THROUGH_A_WINDOW = wordset("sitting waving smiling traveling travelling riding driving looking climbing getting")
_SHORTEST = 2.0  # metres; a toy goes anywhere
_LONGEST_PARKED_ANYHOW = 2.5  # metres
_GATES = wordset("gate")
_OPEN_RUNS = _GATES | wordset("fence railing")
_RUNS = _OPEN_RUNS | wordset("hedge brick_wall stone_wall")


class _Solid(Protocol):
    @property
    def noun(self) -> str: ...
    @property
    def size(self) -> tuple[float, float, float]: ...


def way_for(kind: Noun) -> str:
    """Return the noun of the line that such a thing keeps to, or ""."""
    if kind.category in ("train", "bridge"):
        return RAILS if kind.kind == "vehicle" else CROSSING * (kind.kind == "structure")
    return ROAD * (kind.kind == "vehicle" and ROAD in kind.places)


def is_a_motor(kind: Noun) -> bool:
    """Return whether it keeps to the road, and is too large to stand across one."""
    return way_for(kind) == ROAD and kind.width > _LONGEST_PARKED_ANYHOW


def is_a_car(kind: Noun) -> bool:
    return kind.category == "car"


def is_bored(kind: Noun) -> bool:
    """Return whether a road or a line runs through it."""
    return kind.word == "tunnel"


def way_of(solid: _Solid) -> str:
    way = way_for(noun(solid.noun))
    return way if way == ROAD or max(solid.size) >= _SHORTEST else ""


def has_a_carriage(kind: Noun) -> bool:
    return kind.kind == "vehicle" and kind.category in ("train", "bus")


def is_said_of_any_passenger(doing: str) -> bool:
    """Return whether a picture of the vehicle from outside shows that well enough."""
    return doing.split()[0] in _SEEN_THROUGH_A_WINDOW


def is_upright(look: str) -> bool:
    return look in ("standing", "walking", "dancing")


def goes_on(solid_noun: str) -> bool:
    """Return whether a solid of that noun is one length of something longer."""
    return solid_noun in _RUNS


def is_see_through(solid_noun: str) -> bool:
    return solid_noun in _OPEN_RUNS


def is_set_in_a_run(solid_noun: str) -> bool:
    """Return whether only the stubs at its two sides go on."""
    return solid_noun in _GATES
