"""How an aircraft is held as it leaves the ground or comes down."""

from __future__ import annotations

from collections.abc import Set

from scenec.knowledge.lexicon import Noun

TAKING_OFF, LANDING = "taking off", "landing"
RUNWAY = "runway"
_PITCHES = {TAKING_OFF: 16.0, "climbing": 16.0, LANDING: -8.0, "descending": -8.0, "diving": -25.0}  # degrees, nose up
_WINGED = "airplane"


def is_just_aloft(looks: Set[str], noun: Noun) -> bool:
    """Return whether it is a craft that is leaving the ground or coming down to it."""
    return noun.kind == "vehicle" and "flies" in noun.traits and not _PITCHES.keys().isdisjoint(looks)


def pitch_of(looks: Set[str], noun: Noun) -> float:
    """Return the degrees by which its nose is raised. A helicopter or a rocket stays as it is."""
    return next((_PITCHES[look] for look in _PITCHES if look in looks), 0.0) if noun.category == _WINGED else 0.0


def needs_a_runway(looks: Set[str], noun: Noun) -> bool:
    return noun.category == _WINGED and not {TAKING_OFF, LANDING}.isdisjoint(looks)


def has_an_exhaust(noun: Noun) -> bool:
    """Return whether it flies on a flame."""
    return noun.word in ("rocket", "spaceship", "spacecraft")
