"""The one moment that a page shows, with the faces and the props that its words take for granted."""

from __future__ import annotations

from scenec.base.diagnostics import Span
from scenec.base.records import replace
from scenec.english.interpret import ages
from scenec.english.interpret.world import Fact, Thing
from scenec.english.pages.record import Page, Pages, at_rest
from scenec.knowledge import poses, stories, things, verb_roles, verbs
from scenec.knowledge import relation_names as rel
from scenec.knowledge.staged_verbs import CHASES


def choose_moment(page: Page, before: Page, book: Pages) -> None:
    """Change the page to what an illustrator would draw of it. `before` is where its characters were last shown."""
    _forget_places_not_reached(page)
    _name_the_vague(page, book)
    _show_fondness(page)
    _serve_meals(page)
    _show_feelings(page)
    _end_journeys(page)
    _leave_home(page)
    _seat_passengers(page)
    _ride_on(page, before)
    _carry_on(page, before)
    _chase_on(page, before)
    _spread_herds(page)
    _bring_pails(page, book)
    _keep_one_deed(page)
    _join_in(page)
    _lend_a_hand(page)
    _occupy(page)
    _pack_for_school(page, book)


def is_off_to_school(page: Page) -> bool:
    return page.wording.tells(stories.OFF_TO_SCHOOL) and not page.wording.tells(stories.DENIALS)


def _forget_places_not_reached(page: Page) -> None:
    """Leave out the school of "he cannot go to school"."""
    there = {thing for fact in page.facts if not fact.negated for thing in fact.things}
    page.remove({f.object for f in page.facts if f.negated and f.verb in verbs.ARRIVING and f.object.is_place} - there)


def _people(page: Page) -> list[Thing]:
    return [being for being in page.beings if being.kind == "person"]


def _deeds(page: Page, being: Thing) -> list[Fact]:
    own = (fact for fact in page.facts if fact.subject is being and not fact.negated)
    return [fact for fact in own if fact.quoted or fact.kind.in_hand or fact.kind.as_mount]


def _name_the_vague(page: Page, book: Pages) -> None:
    """Leave out mere "things", show "the animals" as the story's own, and "shoes" as a pair."""
    page.remove(
        {thing for thing in page.states if thing.noun in stories.VAGUE and not page.looks(thing)} if page.beings else ()
    )
    for thing in [thing for thing in page.states if isinstance(page.states[thing].count, str)]:
        is_only_named = not page.looks(thing) and not any(thing in fact.things for fact in page.facts)
        if thing.noun in stories.IN_PAIRS and not any(thing in fact.things for fact in page.facts):
            page.states[thing].count = 2
        elif thing.noun == stories.ANY_ANIMAL and is_only_named and (animals := book.animals()[: stories.MOST_ANIMALS]):
            page.remove([thing])
            page.states = {animal: at_rest(animal) for animal in animals} | page.states


def _show_fondness(page: Page) -> None:
    """Have who loves a cow stroke it, and who enjoys food eat it."""
    for index, fact in enumerate(page.facts):
        is_felt = fact.kind.is_mere_nearness and not fact.negated and fact.subject.kind == "person"
        if (
            is_felt
            and not _deeds(page, fact.subject)
            and (deed := stories.shown_by_fondness(fact.verb, fact.object.entry))
        ):
            page.facts[index] = replace(fact, name=deed, quoted=True)


def _serve_meals(page: Page) -> None:
    """Make a meal of the mere "food" that a person eats."""
    for fact in page.facts:
        if fact.name == stories.EATING and fact.subject.kind == "person" and fact.object.noun == stories.ANY_FOOD:
            fact.object.noun = stories.MEAL


def _end_journeys(page: Page) -> None:
    """Stop whoever walks or swims in one sentence, and in a later one rides away or climbs a tree."""
    for seat in [fact for fact in page.facts if fact.kind.seats and not (fact.negated or fact.object.is_place)]:
        looks = page.states[seat.subject].attributes
        for pose in [pose for pose in stories.GETTING_THERE & looks.keys() if _is_over(looks[pose].span, seat.span)]:
            del looks[pose]
            page.facts = [f for f in page.facts if not (f.subject is seat.subject and f.name.startswith(pose))]


def _leave_home(page: Page) -> None:
    """Put by the house, and not in it, whoever lives there and then does something with someone who is not."""
    homes = [f for f in page.facts if f.verb in stories.LIVING and f.kind.encloses and not f.object.is_place]
    inside = {fact.subject for fact in homes}
    for home in homes:
        deeds = (fact for fact in page.facts if fact.quoted and home.subject in fact.things)
        if any(thing.is_animate and thing not in inside for deed in deeds for thing in deed.things):
            page.facts[page.facts.index(home)] = replace(home, name=rel.NEAR)


def _is_over(earlier: Span, later: Span) -> bool:
    return any(mark in earlier.source.text[earlier.end : later.start] for mark in ".!")


def _show_feelings(page: Page) -> None:
    feeling = next((look for words, look in stories.FEELINGS.items() if page.wording.has([words])), None)
    is_denied = feeling == stories.HAPPY and page.wording.has(stories.DENIALS)
    for person in _people(page)[:1] if feeling and not is_denied else ():
        if not any(look.key == "expression" for look in page.states[person].attributes.values()):
            page.describe(person, feeling or "")


def _seat_passengers(page: Page) -> None:
    """Seat the brother of "she carries her brother on her bicycle" behind her, and not in her arms."""
    for load in [fact for fact in page.facts if fact.kind.in_hand and fact.object.kind == "person"]:
        seats = (
            f for f in page.facts if f.subject in load.things and f.kind.seats and things.has_a_saddle(f.object.entry)
        )
        if load.verb in verbs.CARRYING and (seat := next(seats, None)):
            page.facts = [fact for fact in page.facts if fact not in (load, seat)]
            page.facts += [replace(seat, subject=load.subject, name=rel.RIDING), replace(seat, subject=load.object)]
            page.states[load.subject].attributes.pop(stories.CARRYING, None)


def _ride_on(page: Page, before: Page) -> None:
    """Keep riders on what they rode on the page before, where this one says "they ride" and no more."""
    riding = [being for being in page.beings if page.looks(being) & stories.RIDING_ALONE and not _has_a_rider(page)]
    mounts = {fact.object for fact in before.facts if fact.kind.seats and fact.object.kind == "vehicle"}
    aboard = {fact.subject for fact in before.facts if fact.kind.seats and fact.object in mounts}
    if not riding or aboard.isdisjoint(page.states):
        return
    for being in riding:
        state = page.states[being]
        state.attributes = {
            value: look for value, look in state.attributes.items() if value not in stories.RIDING_ALONE
        }
    for fact in (
        fact for fact in before.facts if fact.subject in aboard & page.states.keys() and fact.object in mounts
    ):
        page.states.setdefault(fact.object, before.states[fact.object])
        page.facts.append(fact)


def _has_a_rider(page: Page) -> bool:
    return any(fact.kind.seats and fact.object.kind in ("vehicle", "animal") for fact in page.facts)


def _carry_on(page: Page, before: Page) -> None:
    """Let who sets off with a load still have it, and all that is in it."""
    loads = [fact for fact in before.facts if fact.verb in verbs.CARRYING and fact.kind.in_hand and not fact.negated]
    for load in (load for load in loads if load.subject in page.states and load.object not in page.states):
        goes = any(fact.subject is load.subject and fact.verb in stories.ON_THE_WAY for fact in page.facts)
        if goes and not _deeds(page, load.subject):
            inside = [fact for fact in before.facts if fact.object is load.object and fact.kind.rests]
            page.states = {
                thing: before.states[thing] for fact in (load, *inside) for thing in fact.things
            } | page.states
            page.facts += [load, *inside]
            page.describe(load.subject, stories.CARRYING)


def _chase_on(page: Page, before: Page) -> None:
    """Keep up a chase for as long as both only run."""
    runners = {being for being in page.beings if poses.RUNNING in page.looks(being) and not _deeds(page, being)}
    page.facts += [fact for fact in before.facts if fact.name in CHASES and {*fact.things} <= runners]


def _spread_herds(page: Page) -> None:
    """Show a herd that goes to the water still on its way. Along the edge they could not be counted."""
    going = [f for f in page.facts if f.kind.is_mere_nearness and f.object.is_place and f.verb in stories.ON_THE_WAY]
    if sum(fact.subject.count for fact in going if isinstance(fact.subject.count, int)) > stories.MOST_AT_AN_EDGE:
        page.facts = [fact for fact in page.facts if fact not in going]


def _bring_pails(page: Page, book: Pages) -> None:
    """Put milk that is fresh from the cow, and water that is fetched or is for cattle, in a pail and not a glass."""
    is_farm_work = any(stories.drinks_from_a_pail(being.entry) for being in page.beings)
    is_dairy = any(fact.verb in stories.MILKING for fact in book.world.facts)
    for liquid in [thing for thing in page.states if thing.noun in stories.FROM_A_PAIL and not thing.is_place]:
        facts = [fact for fact in page.facts if liquid in fact.things]
        is_served = any(fact.subject is liquid and fact.kind.rests for fact in facts)
        is_served |= any(fact.verb in stories.DRINKING and fact.subject.kind == "person" for fact in facts)
        is_fresh = is_dairy and liquid.noun in stories.YIELDED_BY_ANIMALS
        if not is_served and (is_farm_work or is_fresh or any(fact.verb in stories.FETCHING for fact in facts)):
            is_sold = any(fact.verb in stories.SELLING for fact in facts)
            pail = page.add(book.prop(stories.JUG if is_sold else stories.PAIL, liquid.span))
            page.facts = [_with_pail(fact, liquid, pail) if fact in facts else fact for fact in page.facts]
            if page.wording.tells(stories.A_LOT) and not any(f.quoted and pail in f.things for f in page.facts):
                page.states[pail].count = stories.PAILS_FOR_A_LOT
            if is_sold and liquid.noun in stories.YIELDED_BY_ANIMALS:
                page.describe(pail, stories.MILKY)
            page.facts.append(Fact(liquid, rel.IN, pail, liquid.span))


def _with_pail(fact: Fact, liquid: Thing, pail: Thing) -> Fact:
    is_yielded = fact.verb in stories.YIELDING and things.is_animal(fact.subject.entry) and fact.object is liquid
    if is_yielded and liquid.noun in stories.YIELDED_BY_ANIMALS:
        return replace(fact, subject=pail, name=rel.NEAR, object=fact.subject, quoted=False)
    if fact.subject is liquid:
        return replace(fact, subject=pail)
    is_carried = fact.verb in stories.TAKING and fact.quoted
    return replace(fact, object=pail, name=stories.CARRYING if is_carried else fact.name)


def _keep_one_deed(page: Page) -> None:
    """Of the things that a person does one after another, keep the last that tells most."""
    for person in _people(page):
        deeds = [fact for fact in _deeds(page, person) if fact.quoted and fact.verb]
        if len({fact.verb for fact in deeds}) > 1:
            best = max(
                deeds, key=lambda f: (f.verb not in stories.SLIGHT_DEEDS, bool(verb_roles.row_of(f.name)), f.moment)
            )
            dropped = {fact.moment for fact in deeds if fact.verb != best.verb}
            page.facts = [
                fact for fact in page.facts if not (fact.subject is person and fact.moment in dropped and fact.quoted)
            ]


def _join_in(page: Page) -> None:
    """Have the friend of "she plays ball with her friend" play too."""
    companies = [f for f in page.facts if f.span.text.lower() == stories.WITH and not (f.negated or f.quoted)]
    for company in (fact for fact in companies if fact.subject.is_animate and fact.object.is_animate):
        leader, friend = company.subject, company.object
        if _deeds(page, friend) or leader.kind != friend.kind:
            continue
        shared = [fact for fact in _deeds(page, leader) if fact.verb in stories.DONE_IN_COMPANY]
        page.facts += [replace(fact, subject=friend) for fact in shared if fact.object is not friend]
        if not any(look.key in ("pose", "action") for look in page.states[friend].attributes.values()):
            for pose in sorted(page.looks(leader) & stories.POSES_IN_COMPANY):
                page.describe(friend, pose)


def _lend_a_hand(page: Page) -> None:
    """Set a helper to the other's work, or both to the work of the place. To help someone up is another thing."""
    helps = [f for f in page.facts if f.verb in stories.HELPING and f.quoted and f.object.kind == "person"]
    for fact in helps if not page.wording.tells(stories.HELPING_UP) else ():
        page.facts[page.facts.index(fact)] = replace(fact, name=rel.NEAR, quoted=False)
        page.facts += [replace(deed, subject=fact.subject) for deed in _deeds(page, fact.object) if deed.quoted]
        doing = [look.value for look in page.states[fact.object].attributes.values() if look.key == "action"]
        for person in fact.things if not _deeds(page, fact.subject) else ():
            page.describe(person, doing[0] if doing else _chore(page))


def _chore(page: Page) -> str:
    return next((stories.CHORE_IN[p.noun] for p in page.places if p.noun in stories.CHORE_IN), stories.ANY_CHORE)


def _occupy(page: Page) -> None:
    """Give those who are only said to be busy some work, and have those who are out in the cold shiver."""
    for person in _people(page):
        looks = page.states[person].attributes
        is_busy = looks.pop(stories.BUSY, None) is not None
        if not (_deeds(page, person) or any(look.key in ("pose", "action") for look in looks.values())):
            for doing in [_chore(page)] * is_busy or [stories.SHIVERING] * page.wording.tells(stories.COLD):
                page.describe(person, doing)


def _pack_for_school(page: Page, book: Pages) -> None:
    """Give a bag to each child who is on foot and on the way to school."""
    for person in _people(page) if is_off_to_school(page) else ():
        is_free = not any(person in fact.things for fact in page.facts if fact.quoted or fact.kind.as_mount)
        has_one = any(
            thing.noun == stories.SCHOOL_BAG for fact in page.facts for thing in fact.things if fact.subject is person
        )
        if is_free and not has_one and person.count == 1 and ages.is_child(person):
            bag = page.add(book.prop(stories.SCHOOL_BAG, page.span, person))
            page.facts.append(Fact(person, rel.WEARING, bag, page.span))
