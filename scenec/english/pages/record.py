"""What each page of a story says: whoever it mentions, as they look by then."""

from __future__ import annotations

from collections.abc import Collection

from msgspec import Struct, field

from scenec.base.diagnostics import Diagnostic, Span
from scenec.base.records import replace
from scenec.english.interpret.memory import Memory
from scenec.english.interpret.world import Fact, Thing, World
from scenec.english.pages.wording import Wording
from scenec.english.parse.words import Word
from scenec.ir import Attribute, Option, OptionKey
from scenec.knowledge import stories

_PASSING = ("pose", "action", "expression")
_FROM_THE_START = ("color", "size", "age", "material", "pattern", "shape")


class Page(Struct):
    span: Span
    wording: Wording
    states: dict[Thing, Thing] = field(default_factory=dict)  # each thing, and a copy of it as the page leaves it
    facts: list[Fact] = field(default_factory=list)
    options: dict[OptionKey, Option] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    side_of_the_door: Word | None = None

    @property
    def beings(self) -> list[Thing]:
        return [thing for thing in self.states if thing.is_animate and not (thing.whole or thing.is_absent)]

    @property
    def places(self) -> list[Thing]:
        return [thing for thing in self.states if thing.is_place and not thing.is_absent]

    def looks(self, thing: Thing) -> set[str]:
        return set(self.states[thing].attributes)

    def add(self, thing: Thing) -> Thing:
        self.states[thing] = replace(at_rest(thing), is_supposed=False)
        return thing

    def describe(self, thing: Thing, value: str) -> None:
        self.states[thing].describe(value, self.span)

    def remove(self, gone: Collection[Thing]) -> None:
        """Take the things off the page, with all that is said of them."""
        self.states = {thing: state for thing, state in self.states.items() if (thing.whole or thing) not in gone}
        self.facts = [fact for fact in self.facts if all(thing in self.states for thing in fact.things)]


class Pages:
    def __init__(self, world: World) -> None:
        self.world = world
        self.last = Page(world.source.span(), Wording())
        self._props: dict[tuple[str, Thing | None], Thing] = {}
        self.worn: dict[Thing, Fact] = {}  # by the garment or part
        self.first_looks: dict[Thing, dict[str, list[Attribute]]] = {}
        self.first_thing = self.first_fact = self.first_naming = 0

    def turn(self) -> None:
        """Start a page. Poses and feelings end with the page before."""
        world = self.world
        self.first_thing, self.first_fact, self.first_naming = len(world.things), len(world.facts), len(world.namings)
        world.options, world.diagnostics, world.side_of_the_door = {}, [], None
        for thing in self.last.states:
            thing.attributes = at_rest(thing).attributes
            thing.place, thing.facing, thing.rank, thing.has_left = [], None, 0, False

    def close(self, cast: list[Thing], span: Span, wording: Wording) -> Page:
        """What the page that has just been read says itself."""
        world = self.world
        self.worn = {thing: fact for thing, fact in self.worn.items() if thing not in cast}
        kept = [fact for fact in self.worn.values() if fact.subject in cast]
        facts = [*kept, *world.facts[self.first_fact :]]
        page = Page(span, wording, {}, facts, world.options, world.diagnostics, world.side_of_the_door)
        self.worn |= {fact.object: fact for fact in page.facts if _lasts(fact)}
        for thing in (member for whole in (*cast, *(f.object for f in kept)) for member in (whole, *whole.parts)):
            _outgrow(thing, span)
            page.states[thing] = replace(thing, attributes=dict(thing.attributes), is_supposed=False)
            self.note_looks(thing)
        page.facts = [fact for fact in facts if all(thing in page.states for thing in fact.things)]
        self.last = page
        return page

    def animals(self) -> list[Thing]:
        """The kinds of animal that the story shows, one of each."""
        shown = (thing for thing in self.first_looks if thing.kind == "animal" and not (thing.is_absent or thing.whole))
        return list({thing.noun: thing for thing in shown if thing.noun != stories.ANY_ANIMAL}.values())

    def prop(self, noun: str, span: Span, owner: Thing | None = None) -> Thing:
        """A thing that the text does not name. It is the same one on every page that needs it."""
        return self._props.setdefault((noun, owner), Thing(noun, span))

    def named(self, speakers: list[Thing]) -> list[Thing]:
        """What the page really mentions, or else what its questions take for granted."""
        world = self.world
        namings = world.namings[self.first_naming :]
        named = [naming.thing for naming in namings if naming.is_shown]
        new = [thing for thing in world.things[self.first_thing :] if not thing.is_supposed]
        shown = [*named, *new, *speakers] or [naming.thing for naming in namings if naming.is_granted]
        return list(dict.fromkeys(thing.whole or thing for thing in shown))

    def note_looks(self, thing: Thing) -> None:
        known = self.first_looks.setdefault(thing, {})
        for key in (key for key in _FROM_THE_START if key not in known):
            if looks := [look for look in thing.attributes.values() if look.key == key]:
                known[key] = looks

    def memory_of(self, page: Page) -> Memory:
        """A world of the page alone, with all that the whole story tells of who and what its things are."""
        world = World(self.world.source, is_story=True)
        world.options, world.diagnostics, world.used = dict(page.options), list(page.diagnostics), self.world.used
        world.side_of_the_door = page.side_of_the_door
        memory = Memory(world)
        copies = {thing: self.in_hindsight(thing, state) for thing, state in page.states.items()}
        for thing, copy in copies.items():
            copy.parts = [copies[part] for part in thing.parts if part in copies]
            copy.whole = copies.get(thing.whole) if thing.whole else None
            if thing.whole is None:
                memory.add(copy)
        for fact in (fact for fact in page.facts if all(thing in copies for thing in fact.things)):
            second = copies[fact.second] if fact.second else None
            world.facts.append(replace(fact, subject=copies[fact.subject], object=copies[fact.object], second=second))
        return memory

    def in_hindsight(self, thing: Thing, state: Thing) -> Thing:
        """The thing as a page left it. A bicycle that a later page calls red was red all along."""
        said = {look.key for look in state.attributes.values()}
        first = self.first_looks.get(thing, {})
        later = {look.value: look for key, looks in first.items() if key not in said for look in looks}
        known = {name: getattr(thing, name) for name in ("noun", "name", "sex", "years", "is_guessed")}
        return replace(state, attributes=later | state.attributes, place=list(state.place), origin=thing, **known)


def at_rest(thing: Thing) -> Thing:
    """A copy without the pose, action and feeling of its page."""
    return replace(
        thing, attributes={value: look for value, look in thing.attributes.items() if look.key not in _PASSING}
    )


def _outgrow(thing: Thing, page: Span) -> None:
    """Forget the size that earlier pages gave it, if this one gives another: the tiny plant grows tall."""
    sizes = {value: look.span.start >= page.start for value, look in thing.attributes.items() if look.key == "size"}
    new = [value for value, is_new in sizes.items() if is_new]
    for value in (value for value in sizes if value not in new and stories.is_outgrown(value, new)):
        del thing.attributes[value]


def _lasts(fact: Fact) -> bool:
    """Whether it tells how someone looks: what they wear, or a part of them that is described."""
    is_feature = fact.kind.owns and fact.object.is_attached and bool(fact.object.attributes)
    return not fact.negated and not fact.soft and (fact.kind.on_body or is_feature)
