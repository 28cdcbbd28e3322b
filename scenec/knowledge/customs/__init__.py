"""How everyday doings are staged: a sentence says "watching television", and a picture needs the sofa too."""

from __future__ import annotations

from collections.abc import Mapping, Set

from msgspec import Struct, field

from scenec.ir import OptionKey
from scenec.knowledge.lexicon import Noun

WHO, IT, SEAT = "who", "it", "seat"  # the doer, what it is done to, and what the doer rests on
Fact = tuple[str, str, str]  # each end is one of those, or the noun of a thing that the custom brings


class Custom(Struct, frozen=True):
    """What replaces all that is said between a doer and a thing. With no facts, that stays."""

    verbs: frozenset[str]  # or relations; with none, it is about the thing alone
    things: frozenset[str]
    facts: tuple[Fact, ...]
    doers: frozenset[str] = frozenset({"person"})
    drawn_as: str = ""  # the thing's noun, if another
    doer_as: str = ""  # and the doer's
    shows: frozenset[str] = frozenset()  # looks of the doer, or with none of the thing, that its new facts show
    looks: Mapping[str, str] = field(default_factory=dict)  # of the doer, by key
    thing_looks: Mapping[str, str] = field(default_factory=dict)
    facings: Mapping[str, str] = field(default_factory=dict)
    counts: Mapping[str, int] = field(default_factory=dict)  # where none is said
    at_most: int = 0  # it is not for a larger number of the things
    made_of: int = 0  # how many of what it is drawn as make one of it
    seat: str = ""  # brought for one who rests on nothing. Without it, the custom is not for one who has a seat
    when: frozenset[str] = frozenset()  # the doer must have one of these looks
    drops: frozenset[str] = frozenset()  # the looks that the facts show: of the doer, or with no verbs of the thing
    thing_when: frozenset[str] = frozenset()  # and the thing one of these
    occasion: frozenset[str] = frozenset()  # for a custom with no verbs: someone in the scene must do one of these
    is_anywhere: bool = False  # it is kept though the thing is said to rest on something
    needs_a_seat: bool = False
    seats: frozenset[str] = frozenset()  # the only ones that will do, if not any
    is_for_one_alone: bool = False  # it brings a person, so the scene must have no other
    is_for_groups: bool = False
    is_for_uncounted: bool = False  # a picture with its own number of doers would spoil a count
    is_for_writing: bool = False  # the doer must have a text, which the thing takes over
    pairs_off: bool = False  # each doer has one of the things
    shows_doer: bool = False  # every picture of the thing has the doer in it, so that is not drawn apart
    is_implicit: bool = False  # the new facts show the thing by themselves, so it is not drawn apart
    is_exact: bool = False  # it is not for the kinds of those things, nor of those doers but people
    conditions: Mapping[OptionKey, str] = {}  # such as the time, where none is said
    only_as: str | None = None  # the arrangement of uncounted things, for which one that is `drawn_as` stands
    arranged: str | None = None  # of the things
    setting: str = ""  # where no place is said
    only_in: frozenset[str] = frozenset()  # the scene must name one of these places
    only_with: frozenset[str] = frozenset()  # the scene must have one of these nouns
    unless: frozenset[str] = frozenset()  # nouns in the scene
    uses: frozenset[str] = frozenset()  # the brought things for which one that the scene has will do

    def is_for(self, doer: Noun) -> bool:
        return doer.word in self.doers if self.is_exact and self.doers != {"person"} else is_one_of(doer, self.doers)

    def is_about(self, noun: Noun) -> bool:
        return (
            not self.things.isdisjoint((noun.word, *noun.synonyms)) if self.is_exact else is_one_of(noun, self.things)
        )


def is_one_of(noun: Noun, names: Set[str]) -> bool:
    return not names.isdisjoint((noun.word, noun.kind, *noun.synonyms, *noun.broader))
