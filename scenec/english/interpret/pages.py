"""What a page of a story shows: whoever it mentions, as they look by then, in the place that the story has reached."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from scenec.base.diagnostics import Diagnostic
from scenec.english.interpret.memory import Memory
from scenec.english.interpret.world import Fact, Thing, World
from scenec.english.parse.words import Word
from scenec.ir import Attribute, Option, OptionKey
from scenec.knowledge import conditions, places, things
from scenec.knowledge.prepositions import OUTDOORS

_PASSING = ("pose", "action", "expression")
_FROM_THE_START = ("color", "size", "age", "material", "pattern", "shape")


@dataclass
class Page:
    states: dict[Thing, Thing] = field(default_factory=dict)  # each thing, and a copy of it as the page leaves it
    facts: list[Fact] = field(default_factory=list)
    options: dict[OptionKey, Option] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    side_of_the_door: Word | None = None


class Pages:
    def __init__(self, world: World) -> None:
        self.world = world
        self.last = Page()
        self.worn: dict[Thing, Fact] = {}  # by the garment or part
        self.first_looks: dict[Thing, dict[str, list[Attribute]]] = {}
        self.first_thing = self.first_fact = self.first_naming = 0

    def turn(self) -> None:
        """Start a page. Poses and feelings end with the page before."""
        world = self.world
        self.first_thing, self.first_fact, self.first_naming = len(world.things), len(world.facts), len(world.namings)
        world.options, world.diagnostics, world.side_of_the_door = {}, [], None
        for thing in self.last.states:
            thing.attributes = {value: look for value, look in thing.attributes.items() if look.key not in _PASSING}
            thing.place, thing.facing, thing.rank, thing.has_left = [], None, 0, False

    def close(self, speakers: list[Thing]) -> Page:
        """What the page that has just been read says itself."""
        world, cast = self.world, self.cast(speakers)
        self.worn = {thing: fact for thing, fact in self.worn.items() if thing not in cast}
        kept = [fact for fact in self.worn.values() if fact.subject in cast]
        page = Page(
            {}, [*kept, *world.facts[self.first_fact :]], world.options, world.diagnostics, world.side_of_the_door
        )
        self.worn |= {fact.object: fact for fact in page.facts if _lasts(fact)}
        for thing in (member for whole in (*cast, *(f.object for f in kept)) for member in (whole, *whole.parts)):
            page.states[thing] = replace(thing, attributes=dict(thing.attributes), is_supposed=False)
            self.note_looks(thing)
        self.last = page
        return page

    def cast(self, speakers: list[Thing]) -> list[Thing]:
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
        later = {
            look.value: look for key, looks in self.first_looks[thing].items() if key not in said for look in looks
        }
        known = {name: getattr(thing, name) for name in ("noun", "name", "sex", "years", "is_guessed")}
        return replace(state, attributes=later | state.attributes, place=list(state.place), origin=thing, **known)


def continued(page: Page, before: Page) -> Page:
    """The page with what carries on from the one before: the place, the weather, and the cast if it names none."""
    named = [thing for thing in page.states if thing.is_place]
    is_still = len(named) == len(page.states)
    kept = [*_stage(page, before), *(thing for thing in before.states if is_still and not thing.is_place)]
    time = page.options.get("time")
    is_new_day = time is not None and time.value == conditions.WEAKEST
    options = {key: old for key, old in before.options.items() if not (is_new_day and key == "weather")}
    states = {thing: before.states[thing] for thing in kept} | page.states
    facts = [*(before.facts if is_still else ()), *page.facts]
    if page.side_of_the_door and page.side_of_the_door.text in OUTDOORS:
        states = {thing: state for thing, state in states.items() if not _is_room(thing)}
    door = page.side_of_the_door or (None if named else before.side_of_the_door)
    return Page(states, facts, options | page.options, page.diagnostics, door)


def _is_room(thing: Thing) -> bool:
    return thing.is_place and "indoor" in thing.entry.traits


def _stage(page: Page, before: Page) -> list[Thing]:
    """The places that carry on: all of them, or the setting if the page names only a part of it."""
    old = [thing for thing in before.states if thing.is_place and not thing.is_absent]
    new = [thing for thing in page.states if thing.is_place and thing not in old]
    if any(place.kind == "setting" for place in new):
        return []
    if any(things.belongs_outdoors(thing.entry) and not thing.is_animate for thing in page.states):
        old = [place for place in old if not _is_room(place)]
    grounds = {place.entry.category for place in new} - {places.SKY, places.WALL}
    return [place for place in old if not grounds or (place.kind == "setting" and grounds <= {*place.entry.places})]


def _lasts(fact: Fact) -> bool:
    """Whether it tells how someone looks: what they wear, or a part of them that is described."""
    is_feature = fact.kind.owns and fact.object.is_attached and bool(fact.object.attributes)
    return not fact.negated and not fact.soft and (fact.kind.on_body or is_feature)
