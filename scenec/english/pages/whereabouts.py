"""Where and when each page is. The place carries on until the story moves, or the page could not happen there."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.english.interpret.world import Fact, Thing
from scenec.english.pages.moment import is_off_to_school
from scenec.english.pages.record import Page, Pages, at_rest
from scenec.english.pages.wording import Wording
from scenec.english.parse.words import Word
from scenec.ir import Option, OptionKey
from scenec.knowledge import conditions, idioms, places, stories, things
from scenec.knowledge import relation_names as rel
from scenec.knowledge.prepositions import OUTDOORS


class Whereabouts:
    def __init__(self, book: Pages) -> None:
        self._book = book
        self.last = Page(book.world.source.span(), Wording())  # as it is shown
        self._options: dict[OptionKey, Option] = {}  # as they are, though a room does not show the rain
        self._home: dict[Thing, Thing] = {}  # the place that the story's people live in, and its state
        self._timed = self.last  # the last page that told the time
        self._is_visiting = False
        self._last_seen: dict[Thing, Page] = {}

    def last_with(self, page: Page) -> Page:
        """Return the last page that showed one of its characters. A page about others may lie between."""
        pages = (self._last_seen[being] for being in page.beings if being in self._last_seen)
        return max(pages, key=lambda earlier: earlier.span.start, default=self.last)

    def continued(self, own: Page) -> Page:
        """Return the page with what carries on from the one before: the place, the weather, and the cast."""
        page = replace(own, states=dict(own.states), facts=list(own.facts))
        self._note_journeys(page)
        page.facts = [fact for fact in page.facts if not _only_tells_the_way(fact)]
        self._keep_cast(page)
        self._put_to_bed(page, is_placed=bool(own.places))
        page.states = self._stage(page, own) | page.states
        self._go_out(page)
        self._keep_conditions(page, own)
        page.side_of_the_door = own.side_of_the_door or (None if own.places else self._kept_side(page))
        self.last = page
        self._last_seen |= dict.fromkeys(page.beings, page)
        return self._at_market(page)

    def _at_market(self, page: Page) -> Page:
        """Return the page in a market, if it has buying or selling and no place. The story does not stay there."""
        if page.places or _doings(page).isdisjoint(stories.TRADING):
            return page
        market = self._book.prop(stories.MARKET, page.span)
        return replace(page, states=page.states | {market: market})

    def _note_journeys(self, page: Page) -> None:
        there = [fact for fact in page.facts if fact.object.is_place and not fact.negated]
        lived_in = {fact.object: page.states[fact.object] for fact in there if fact.verb in stories.LIVING}
        self._home = lived_in or self._home
        if any(place not in self.last.states for place in page.places):
            self._is_visiting = not lived_in and any(
                f.is_arrival or f.quoted for f in there if f.object.noun not in stories.STAYED_AT
            )

    def _keep_cast(self, page: Page) -> None:
        """Show the cast where they were, on a page that names nothing but places and what is in the sky."""
        named, before = [thing for thing in page.states if not thing.is_place], self.last
        if not named:
            has_changed = "weather" in page.options
            kept = (t for t in before.states if not (t.is_place or (has_changed and t.noun in stories.IN_THE_SKY)))
            page.states = {thing: before.states[thing] for thing in kept} | page.states
            page.facts[:0] = before.facts
        elif all(thing.noun in stories.IN_THE_SKY and not _is_told_of(thing, page) for thing in named):
            for being in before.beings:
                page.states[being] = at_rest(before.states[being])
            page.facts += [fact for fact in before.facts if fact.kind.on_body]
            page.states |= {fact.object: before.states[fact.object] for fact in before.facts if fact.kind.on_body}

    def _put_to_bed(self, page: Page, is_placed: bool) -> None:
        """Give a bed to whoever wakes, or sleeps at night. Cattle and their like stay outside a bedroom."""
        time = (self._options | page.options).get("time")
        is_bedtime = (time is not None and time.value == conditions.NIGHT) or not self.last.places
        doings = stories.WAKING | stories.ASLEEP if is_bedtime else stories.WAKING
        busy = {fact.subject for fact in page.facts if fact.quoted or fact.kind.places_subject}
        sleepers = [b for b in page.beings if b.kind == "person" and b not in busy and page.looks(b) & doings]
        if not is_placed and all(being.count == 1 for being in sleepers) and len(sleepers) <= stories.MOST_BEDS:
            page.facts += [Fact(being, rel.IN, page.add(self._bed_of(being, page)), page.span) for being in sleepers]
        in_bed = {fact.subject for fact in page.facts if fact.kind.rests and idioms.is_bed(fact.object.entry)}
        if not is_placed and any(being.kind == "person" for being in in_bed):
            page.remove({b for b in page.beings if b not in in_bed and things.belongs_outdoors(b.entry)})

    def _bed_of(self, sleeper: Thing, page: Page) -> Thing:
        """Return the bed that the story anywhere gives them, or else one of their own."""
        beds = (f.object for f in self._book.world.facts if f.subject is sleeper and idioms.is_bed(f.object.entry))
        return next(beds, None) or self._book.prop(stories.BED, page.span, sleeper)

    def _stage(self, page: Page, own: Page) -> dict[Thing, Thing]:
        """Return the places that the page is in without naming them, with their states."""
        scene = self._where_left(own) or self.last
        old = {place: scene.states[place] for place in scene.places}
        new = [place for place in own.places if place not in old]
        if any(place.kind == "setting" for place in new):
            return {}
        if not own.places and page.wording.tells(stories.GOING_HOME) and not page.wording.tells(stories.NOT_YET_HOME):
            old, self._is_visiting = self._at_home(page), False
        elif self._is_visiting and page.wording.tells(stories.LATER) and (self._home or _has_people(page)):
            old, self._is_visiting = dict(self._home), False
        grounds = {place.entry.category for place in new} - {places.SKY, places.WALL}
        return {
            place: state
            for place, state in old.items()
            if not grounds or (place.kind == "setting" and grounds <= {*place.entry.places})
            if _can_be_in(place, page) or _stays_at_school(place, page)
        }

    def _where_left(self, page: Page) -> Page | None:
        """Return the last page of those who stayed behind, if the story now turns back to them alone."""
        is_joining = page.wording.narration != page.wording.whole or page.wording.tells(stories.JOINING)
        if is_joining or not all(being in self._last_seen and being not in self.last.states for being in page.beings):
            return None
        left = self.last_with(page)
        return left if left.places else None

    def _at_home(self, page: Page) -> dict[Thing, Thing]:
        if self._home or not _has_people(page):
            return dict(self._home)
        home = self._book.prop(stories.home_among([thing.entry for thing in self._book.world.things]), page.span)
        return {home: home}

    def _go_out(self, page: Page) -> None:
        """Leave the room for what happens outside it. Outside a school is its yard."""
        is_outside = _is_said_outside(page)
        yard = self._book.prop(stories.SCHOOLYARD, page.span)
        stayed_in = {fact.object for fact in page.facts if not fact.is_arrival} - {yard}
        yards = [place for place in page.places if place.noun == stories.SCHOOLYARD and place not in stayed_in]
        if yards and _is_a_lesson(page):
            page.remove(yards)
            page.add(self._book.prop(stories.CLASSROOM, page.span))
        rooms = [place for place in page.places if _is_room(place)]
        schools = [room for room in rooms if room.noun in stories.SCHOOLS]
        arrives = any(fact.is_arrival and fact.object in schools for fact in page.facts) and not _is_a_lesson(page)
        if is_outside:
            inside = {fact.subject for fact in page.facts if fact.object in rooms and not fact.is_arrival}
            page.remove({*rooms, *(inside if inside < set(page.beings) else ())})
        if schools and (is_outside or arrives or _needs_open_air(page)):
            page.remove(rooms)
            page.add(yard)
        elif is_off_to_school(page) and not (page.places or _is_a_lesson(page) or _rooms_needed(page)):
            page.add(yard)

    def _kept_side(self, page: Page) -> Word | None:
        side = self.last.side_of_the_door
        return None if side and side.text in OUTDOORS and _rooms_needed(page) else side

    def _keep_conditions(self, page: Page, own: Page) -> None:
        time, kept = own.options.get("time"), dict(self._options)
        clears = any(thing.noun in stories.CLEARING_UP for thing in own.states)
        if (time and time.value == conditions.WEAKEST) or clears or page.wording.tells(stories.STOPPED_RAINING):
            kept.pop("weather", None)
        if page.wording.tells(stories.LATER):
            kept.pop("time", None)
        self._options, self._timed = kept | own.options, page if time else self._timed
        # Dusk is soon over: it lasts only for those who were there.
        has_moved = set(page.places) != set(self._timed.places) or not set(page.beings) <= set(self._timed.beings)
        if "time" in kept and kept["time"].value in stories.TWILIGHT and has_moved:
            del kept["time"]
        if any(map(_is_room, page.places)) or (not page.places and _rooms_needed(page)):
            kept.pop("weather", None)
        page.options = kept | own.options


def _only_tells_the_way(fact: Fact) -> bool:
    """Whether it is the "to the clinic" of taking someone there, which the place itself shows."""
    return fact.quoted and fact.object.is_place and fact.verb in stories.TAKING


def _is_told_of(thing: Thing, page: Page) -> bool:
    return any(thing in fact.things and not fact.object.is_place for fact in page.facts)


def _is_room(place: Thing) -> bool:
    return "indoor" in place.entry.traits


def _is_said_outside(page: Page) -> bool:
    return page.side_of_the_door is not None and page.side_of_the_door.text in OUTDOORS


def _doings(page: Page) -> set[str]:
    """Return what its people do: each verb alone, and with the noun that it is done to."""
    facts = [fact for fact in page.facts if fact.subject.kind == "person" and not fact.negated]
    looks = {look for being in page.beings if being.kind == "person" for look in page.looks(being)}
    return {*looks, *(fact.name for fact in facts), *(f"{fact.name} {fact.object.noun}" for fact in facts)}


def _is_a_lesson(page: Page) -> bool:
    return bool(_doings(page) & stories.LESSONS) or any(stories.is_for_lessons(thing.entry) for thing in page.states)


def _rooms_needed(page: Page) -> bool:
    return any(stories.stays_indoors(thing.entry) for thing in page.states) or bool(
        _doings(page) & stories.ROOM_FOR.keys()
    )


def _needs_open_air(page: Page) -> bool:
    is_large = any(
        things.belongs_outdoors(thing.entry) and not (thing.is_animate or thing.is_place) for thing in page.states
    )
    return is_large or bool(_doings(page) & stories.OUTDOOR_DEEDS)


def _can_be_in(place: Thing, page: Page) -> bool:
    """Whether the page could happen in a place that it does not name."""
    if place.entry.category == places.FLOOR:
        return not _needs_open_air(page)
    if not _is_room(place):
        return not _rooms_needed(page)
    rooms = {stories.ROOM_FOR[doing] for doing in _doings(page) & stories.ROOM_FOR.keys()}
    furniture = (thing.entry for thing in page.states if stories.stays_indoors(thing.entry))
    return (
        not _needs_open_air(page)
        and rooms <= {place.noun}
        and all(stories.suits_room(e, place.noun) for e in furniture)
    )


def _stays_at_school(place: Thing, page: Page) -> bool:
    """Whether the page only goes from the classroom to the yard, or back."""
    return (
        _is_a_lesson(page)
        if place.noun == stories.SCHOOLYARD
        else place.noun in stories.SCHOOLS and _needs_open_air(page)
    )


def _has_people(page: Page) -> bool:
    return any(being.kind == "person" for being in page.beings)
