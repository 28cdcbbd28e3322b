"""What the text has said so far: things, facts about them, and which words went into them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, field

from scenec.base.diagnostics import Diagnostic, SceneError, Source, Span, error, warning
from scenec.base.records import replace
from scenec.english.parse.words import Mood, Word
from scenec.ir import Attribute, Option, OptionKey, Preposition
from scenec.knowledge import conditions, deeds, lexicon
from scenec.knowledge import relation_names as rel
from scenec.knowledge.amounts import Count
from scenec.knowledge.relation_kinds import RelationKind
from scenec.knowledge.relations import kind_named

# The most facts that a text may make: a fixed allowance, and more for each character.
_FACTS_FOR_ANY_TEXT = 2000
_FACTS_A_CHARACTER = 2
_RECENT_FACTS = 24
_LONGEST_BULLET = 8  # characters between a colon and the first item of its list


class Thing(Struct, eq=False):
    """An object, a group, a place, or some members of a group."""

    noun: str
    span: Span
    count: Count = 1
    is_counted: bool = False  # the text gave the count
    is_stuff: bool = False  # it was named with no article and no number: "food"
    attributes: dict[str, Attribute] = field(default_factory=dict)
    lacks: set[str] = field(default_factory=set)  # the looks of its group that these members do not have
    name: str | None = None
    place: list[str] = field(default_factory=list)
    facing: str | None = None
    arrange: str | None = None
    text: str | None = None
    time: str | None = None
    rank: int = 0  # its place in a row of several things; -1 for the last
    is_ranked: bool = False  # these members were picked out as the second, or the last
    is_a_pair: bool = False  # it was called so
    is_absent: bool = False
    is_supposed: bool = False  # so far it has only been said, wished or asked about
    is_granted: bool = False  # even so, the text takes it that there is one
    owner: Thing | None = None
    pointer: str = ""  # the "this" or "those" that it was last pointed out with
    is_speakers: bool = False  # it is "my" or "our" something
    is_guessed: bool = False  # its noun comes only from a name or a pronoun
    is_called_so: bool = False  # its noun serves as its name: Mum, Bear
    is_as_said: bool = False  # what it does was given in the table's own words, which bring what they need
    sex: str = ""
    years: int | None = None
    shares: list[tuple[Thing, int]] = field(default_factory=list)  # each member has so many of these
    groups: int = 0  # how many rows or heaps they are in, while the size of each is not known
    origin: Thing | None = None  # the thing of a story that this is one page's copy of
    stands_apart: bool = False  # these members need an object of their own
    has_left: bool = False  # they are no longer where their group is
    whole: Thing | None = None  # the group whose members these are
    first: int = 1  # their position in that group
    parts: list[Thing] = field(default_factory=list)

    @property
    def entry(self) -> lexicon.Noun:
        return lexicon.noun(self.noun)

    @property
    def kind(self) -> str:
        return lexicon.noun(self.noun).kind

    @property
    def is_place(self) -> bool:
        return self.entry.is_place

    @property
    def is_animate(self) -> bool:
        return self.entry.is_animate

    @property
    def is_attached(self) -> bool:
        return self.entry.is_attached

    @property
    def size(self) -> float:
        return self.entry.size

    def describe(self, value: str, span: Span) -> None:
        self.attributes.setdefault(value, Attribute(lexicon.attribute_key(value), value, span=span))


class Fact(Struct, eq=False):
    subject: Thing
    name: str
    object: Thing
    span: Span
    second: Thing | None = None
    quoted: bool = False
    negated: bool = False
    soft: bool = False
    is_vague: bool = False  # "a table with a cup (on it)": any other fact about the two says it better
    is_ownership: bool = False  # "her hat" need not be on her head
    third_role: Preposition | None = None  # what `second` is to an action
    verb: str = ""  # the base form of the one that said it
    is_set_before: bool = False  # one of the two is a person, who has the other in front of them
    is_present: bool = False  # its verb is in the simple present
    is_direct: bool = False  # its object is that verb's own
    moment: int = 0  # which predicate of the text said it
    is_arrival: bool = False  # the subject came here from wherever it was
    excepted: tuple[Thing, ...] = ()  # members of the subject of which it is no longer true

    @property
    def things(self) -> tuple[Thing, ...]:
        return (self.subject, self.object, *([self.second] if self.second else []))

    @property
    def kind(self) -> RelationKind:
        return kind_named(self.name, self.quoted)


class Naming(NamedTuple):
    """One place where the text mentions a thing."""

    start: int
    thing: Thing
    is_topic: bool
    is_shown: bool  # it is really there, and is more than the owner of something
    is_granted: bool  # a question names it as known


def _lies_apart(thing: Thing, support: Thing) -> bool:
    """Whether a possession on this support is away from its owner."""
    return thing.kind in ("clothing", "thing", "food") and support.kind != "body part" and not support.is_animate


class World:
    def __init__(self, source: Source, is_story: bool = False) -> None:
        self.source, self.is_story = source, is_story
        self.mood: Mood = "told"  # of the sentence that is being read
        self.sentence_start = self.moment = 0
        self.side_of_the_door: Word | None = None  # the last "outside" or "indoors"
        self.feelings: list[tuple[Thing, str, Span]] = []  # what would show that each is cold or strong
        self.last_spot: tuple[Word, Thing] | None = None  # the last "under the shed", which "there" stands for
        self.last_side: tuple[Word, list[Thing]] | None = None  # the last "top of", with whose it is
        self.namings: list[Naming] = []
        self.elders: list[tuple[Thing, Thing]] = []  # each with who is younger
        # Two groups that were compared with no number: the first is so many more, or so many times as many.
        self.open_comparisons: list[tuple[Thing, Thing, int, float]] = []
        self.things: list[Thing] = []
        self.facts: list[Fact] = []
        self.options: dict[OptionKey, Option] = {}
        self.diagnostics: list[Diagnostic] = []
        self.used: set[int] = set()  # where the words start that reached the scene or have their own warning
        self._allowance = _FACTS_FOR_ANY_TEXT + _FACTS_A_CHARACTER * len(source.text)

    def span(self, words: Iterable[Word]) -> Span:
        listed = list(words)
        return self.source.span(min(word.start for word in listed), max(word.end for word in listed))

    def use(self, *words: Word) -> None:
        """Note that the words reached the scene, so that they get no warning."""
        self.used.update(word.start for word in words)

    def warn(self, words: list[Word], message: str, *hints: str) -> None:
        self.use(*words)
        if self.mood == "told":
            self.diagnostics.append(warning(self.span(words), message, *hints))

    def drop_supposed(self) -> None:
        """Forget what was never more than said, wished or asked about."""
        self.things[:] = [thing for thing in self.things if not thing.is_supposed]
        self.facts[:] = [f for f in self.facts if not any((thing.whole or thing).is_supposed for thing in f.things)]

    def spend(self, steps: int, word: Word) -> None:
        """Count steps against the allowance, and raise past it: two long lists make a fact for every pair."""
        self._allowance -= steps
        if self._allowance < 0:
            message = "this relates too many things to each other"
            raise SceneError(error(self.span([word]), message, "use counts in place of lists, as in '20 sheep'"))

    def is_all(self, words: list[Word]) -> bool:
        """Whether the text has no other words."""
        return len(self.source.text) <= words[-1].end - words[0].start + len(".\r\n")

    def follows(self, word: Word, endings: tuple[str, ...]) -> bool:
        """Whether the text before the word, less any bullet, ends with one of these."""
        return self.source.text[max(0, word.start - _LONGEST_BULLET) : word.start].rstrip(" \n\t-*•").endswith(endings)

    def recent_facts(self) -> list[Fact]:
        """The last few facts, latest first."""
        return self.facts[:-_RECENT_FACTS:-1]

    def own(self, owner: Thing, thing: Thing, words: list[Word], is_vague: bool = False) -> None:
        """Record that the owner has the thing, or wears it."""
        name = rel.WEARING if thing.kind == "clothing" and owner.is_animate else rel.HAS
        was_owned, thing.owner = thing.owner is owner, owner
        is_elsewhere = was_owned and self.is_story and not thing.is_attached  # "her bicycle" need not be with her now
        if self.mood == "told" and not is_elsewhere:
            self.facts.append(Fact(owner, name, thing, self.span(words), is_vague=is_vague, is_ownership=True))

    def vague_owner(self, thing: Thing) -> Thing | None:
        """What was just said to be "with" the thing, if anything was."""
        return next((fact.subject for fact in self.recent_facts() if fact.object is thing and fact.is_vague), None)

    def disown(self, thing: Thing) -> None:
        """Drop the vague facts by which something was just said to have the thing."""
        recent = self.facts[-_RECENT_FACTS:]
        self.facts[-_RECENT_FACTS:] = [fact for fact in recent if not (fact.object is thing and fact.is_vague)]

    def end_sentence(self, first_fact: int) -> None:
        """Drop or soften the sentence's vague facts where it also says exactly how the two things stand."""
        facts = self.facts[first_fact:]
        exact = {frozenset((fact.subject, fact.object)) for fact in facts if not fact.is_vague and not fact.negated}
        supports = {f.subject: f.object for f in facts if (f.kind.rests or f.kind.shelters) and not f.negated}
        users = {f.object: f.subject for f in facts if (f.kind.on_body or f.kind.encloses) and not f.is_ownership}
        users |= {f.object: f.subject for f in facts if f.is_direct and f.quoted and f.subject.kind == "animal"}
        users |= {f.object: f.object for f in facts if f.quoted and deeds.verb_of_source(f.name)}  # "out of his hat"
        denied = {(fact.subject, fact.name, fact.object) for fact in facts if fact.negated and fact.kind.on_body}
        del self.facts[first_fact:]
        for fact in facts:
            support = supports.get(fact.object, fact.subject)
            is_limb = fact.is_ownership and fact.object.kind == "body part"  # "kicks her foot" still has it
            if fact.is_vague and not fact.negated and frozenset((fact.subject, fact.object)) in exact and not is_limb:
                continue
            elif fact.is_vague and support.kind == "body part" and support.owner and not fact.subject.is_animate:
                self.facts.append(replace(fact, subject=support.owner, is_vague=False))  # "with a worm in its beak"
            elif fact.is_ownership and fact.kind.on_body and users.get(fact.object, fact.subject) is not fact.subject:
                continue  # "the snowman wears Dad's hat"
            elif fact.is_ownership and (
                (fact.subject, fact.name, fact.object) in denied
                or (fact.kind.on_body and fact.object.has_left)
                or (support is not fact.subject and _lies_apart(fact.object, support))
            ):
                self.facts.append(replace(fact, name=rel.HAS, soft=True, is_vague=False))  # "his hat is on the bench"
            else:
                self.facts.append(replace(fact, is_vague=False))

    def set_option(self, key: OptionKey, value: str | float, words: list[Word]) -> None:
        """Set the time, weather or season. A second, different value is left out with a warning."""
        earlier = self.options.get(key)
        if self.mood != "told":
            return
        if earlier is None or earlier.value == conditions.WEAKEST:
            self.options[key] = Option(key, value, span=self.span(words))
        elif value not in (earlier.value, conditions.WEAKEST):
            self.warn(words, f"the {key} is already '{earlier.value}', so '{self.span(words).text}' was left out")
        self.use(*words)
