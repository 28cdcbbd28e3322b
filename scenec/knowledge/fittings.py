"""Things that are fixed to a wall, and the piece of a room whose place each one takes."""

from __future__ import annotations

from typing import NamedTuple

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

FITTED = "fitted"  # of an asset that is made to be set into a wall, which is the plane z = 0


class Fitting(NamedTuple):
    piece: str
    is_hung: bool = False  # at the height of the piece, and not on the floor
    rise: float = 0.0  # metres from the bottom of the piece to its own
    suits_its_user: bool = False  # it hangs where the action has it, at the height of their face
    only_if_handled: bool = False  # otherwise it looks as well on any stretch of wall
    looks_wrong_alone: bool = False  # in the middle of a room


def _in_use(piece: str) -> Fitting:
    return Fitting(piece, is_hung=True, suits_its_user=True, only_if_handled=True)


_FITTINGS = {
    "door": Fitting("door", looks_wrong_alone=True),
    "window": Fitting("window", is_hung=True),
    "blind": Fitting("window", is_hung=True, only_if_handled=True),
    "curtain": Fitting("window", looks_wrong_alone=True),
    "fireplace": Fitting("sofa"),
    "hook": Fitting("coat", is_hung=True, rise=0.75, suits_its_user=True),
    **dict.fromkeys(("blackboard", "whiteboard"), _in_use("blackboard")),
    **dict.fromkeys(("picture", "clock", "map", "calendar"), _in_use("picture")),
    "mirror": _in_use("mirror"),
}
_AT_THE_WALL = wordset("hanging dusting straightening cleaning")
_TAKING_DOWN = wordset(
    "carrying holding lifting moving showing buying selling giving dropping making building sewing reading studying "
    "folding ironing packing mending knitting choosing throwing"
)


def fitting_of(noun: Noun) -> Fitting | None:
    return next((_FITTINGS[word] for word in (noun.word, *noun.synonyms, *noun.broader[:1]) if word in _FITTINGS), None)


def is_for_the_wall(verb: str, fitting: Fitting) -> bool:
    """Return whether this is done to it where it hangs. Much is done to a picture or a clock elsewhere."""
    return fitting.piece != "picture" or verb.split()[0] in _AT_THE_WALL


def takes_it_down(verb: str) -> bool:
    """Return whether a fitting to which this is done is off its wall."""
    return verb.split()[0] in _TAKING_DOWN
