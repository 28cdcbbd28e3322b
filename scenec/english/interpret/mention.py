"""What a noun phrase names, and what its sentence tells about it beforehand."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct, field

from scenec.english.interpret.world import Thing
from scenec.english.parse.words import Word
from scenec.knowledge.amounts import Count


class Mention(Struct):
    """What one noun phrase names."""

    things: list[Thing] = field(default_factory=list)
    role: Literal["", "side", "picture", "conditions", "each other", "dummy"] = ""
    # "Far left" in "the far left of the road", whose things are the road.
    side: list[Word] = field(default_factory=list)
    is_new: bool = False
    is_each: bool = False
    is_both: bool = False


class Situation(Struct, frozen=True):
    """What is known of a noun phrase from its sentence, before it is resolved."""

    partners: Collection[Thing] = ()  # it is related to these, so it is none of them
    preposition: str = ""  # the one before it
    is_topic: bool = False
    is_denied: bool = False  # after "without" or a negated verb
    is_shown: bool = False  # it is on or beside something, so it can be seen whatever the lexicon says
    is_worn: bool = False  # after "in" or "wearing"
    is_from_the_right: bool = False  # "the second from the right"
    is_compared: bool = False  # "more apples than pears" may be those already named
    is_in_a_row: bool = False  # "the last child in the line" is one of several
    is_alone: bool = False  # nothing is said of it: "there are seven"
    is_taken: bool = False  # what is said of it sets some of a group apart: "two birds fly away"
    is_share: bool = False  # its number is for each: "six in each"
    count: Count | None = None  # from the "herd of" or "pair of" before it
    later_noun: str = ""  # "apple" for "two red" in "two red and three green apples"; also from a like clause
    is_of_things: bool = False  # what is said of it is not said of people
    doers: Collection[Thing] = ()  # who holds or puts its partners there
    is_posed: bool = False  # its verb is one of sitting, standing or going
    is_listed: bool = False  # it comes after an "and"
    is_elsewhere: bool = False  # so, and with a place of its own
