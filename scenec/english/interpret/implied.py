"""What the text implies without saying it: the whole of a part, and the place and gear of a sport."""

from collections import Counter

from scenec.base.records import replace
from scenec.english.interpret.memory import Memory
from scenec.english.interpret.prepositions import within
from scenec.english.interpret.word_senses import labels_of
from scenec.english.interpret.world import Fact, Thing, World
from scenec.ir import Option
from scenec.knowledge import adjectives, amounts, idioms, lexicon, verbs
from scenec.knowledge import relation_names as rel
from scenec.knowledge.conditions import CONDITIONS, WEAKEST, WINTER, is_snowed_on, is_snowy, needs_winter
from scenec.knowledge.lexicon.inflection import ing_form, is_plural_only
from scenec.knowledge.lexicon.nouns import VEHICLE_PARTS, is_everyday
from scenec.knowledge.places import SKY, WATERS
from scenec.knowledge.prepositions import OUTDOORS


def add_wholes(memory: Memory) -> None:
    """Give a "car hood" its car, and call the window of a bus a "bus window", so that it is not one for a wall."""
    world = memory.world
    for fact in world.facts:
        whole, part = (fact.object, fact.subject) if fact.kind.rests_on_top else (fact.subject, fact.object)
        if (
            (fact.kind.rests_on_top or fact.kind.owns)
            and whole.kind == "vehicle"
            and part.noun in VEHICLE_PARTS - idioms.LOOSE_ON_VEHICLES
        ):
            part.noun = f"{whole.noun.split()[-1]} {part.noun}"
    owned = {fact.object for fact in world.facts if fact.kind.owns}
    owned |= {fact.subject for fact in world.facts if fact.kind.rests_on_top and fact.subject.is_attached}
    for part in [thing for thing in world.things if thing.kind in ("part", "body part") and thing not in owned]:
        name = part.noun.rpartition(" ")[0]
        whole_entry = lexicon.noun(name)
        has_parts = whole_entry.kind in ("vehicle", "animal", "person", "furniture") or idioms.closes(
            part.entry, whole_entry
        )
        has_parts &= is_everyday(name)
        if has_parts and not part.is_absent and not is_everyday(part.noun):
            known = [thing for thing in memory.by_noun[name][:1] if not thing.is_absent]
            world.facts.append(
                Fact(known[0] if known else memory.add(Thing(name, part.span)), rel.HAS, part, part.span)
            )


def open_wholes(world: World) -> None:
    """Make a box open or closed if its lid is said to be, and a car or a cupboard if its door is."""
    for fact in world.facts:
        if fact.kind.owns and not fact.negated and idioms.closes(fact.object.entry, fact.subject.entry):
            for value, attribute in fact.object.attributes.items():
                if lexicon.same_attribute(value) in adjectives.OPPOSITE_STATES:
                    fact.subject.describe(value, attribute.span)


def give_each_a_pair(world: World) -> None:
    """Count one pair for each of the people on skis or in sunglasses, since those words are one or many alike."""
    for fact in world.facts:
        owners, pair = fact.subject, fact.object
        is_pair = is_plural_only(pair.noun) and idioms.is_worn_in_pairs(pair.entry)
        is_used = owners.is_animate and (fact.kind.rests_on_top or fact.kind.as_mount or fact.kind.on_body)
        if is_pair and is_used and pair.count == 1 and not pair.is_counted:
            pair.count = owners.count


def give_each_their_own(memory: Memory) -> None:
    """Make two garments of one that two people are said to wear: "a man and a boy in red shirts"."""
    worn: set[Thing] = set()
    singles: list[Thing] = []
    pairs = {(f.subject, f.object) for f in memory.world.facts if f.kind.on_body and not (f.negated or f.subject.whole)}
    shared = Counter(garment for _, garment in pairs)
    for fact in [f for f in memory.world.facts if f.kind.on_body and shared[f.object] > 1 and not f.negated]:
        garment = fact.object
        if garment.count == 1 and not is_plural_only(garment.noun) and not garment.is_stuff:
            continue  # it passes from one to the other
        if garment in worn:
            fact.object = memory.add(replace(garment, attributes=dict(garment.attributes), origin=None))
        worn.add(garment)
        is_one_each = fact.subject.count == 1 and not (garment.is_counted or idioms.comes_in_twos(garment.entry))
        singles += [fact.object] * (is_one_each and garment.count == "some")
    for garment in singles:
        garment.count = 1


def count_for_each(world: World) -> None:
    """Say how many boxes there are with "six eggs in each", since the eggs must be counted."""
    for thing in world.things:
        if isinstance(thing.count, str) and any(share > 1 for _, share in thing.shares):
            thing.count = amounts.A_FEW
            for other, share in thing.shares:
                other.count = share * thing.count


def fold_riding(world: World) -> None:
    """Drop the "riding" of one who is on a mount already, and of a train, which only runs."""
    riders = {fact.subject for fact in world.facts if _is_ride(fact)}
    for thing in world.things:
        if thing in riders or thing.kind == "vehicle" or _activity_of(thing):
            thing.attributes.pop(rel.RIDING, None)
        for activity in verbs.SHOWN_BY_GEAR if thing in riders else ():
            thing.attributes.pop(activity, None)


def add_sky_or_room(memory: Memory) -> None:
    """Show the weather, or that it is "outside", by the sky, and "indoors" by a room, unless a place already does."""
    world = memory.world
    said = [option for key, option in world.options.items() if key in CONDITIONS and option.value != WEAKEST]
    if said and not world.things:  # "It is raining."
        memory.add(Thing(SKY, said[0].span))
        memory.add(Thing(idioms.OPEN_GROUND, said[0].span))
    elif (word := world.side_of_the_door) and not any(thing.is_place for thing in world.things):
        memory.add(Thing(SKY if word.text in OUTDOORS else idioms.INDOORS, world.span([word])))


def add_season(world: World) -> None:
    """Make it winter for a snowman, unless the text gives a season, snow, or a place that winter would not show in."""
    wintry = next((thing for thing in world.things if needs_winter(thing.entry) and not thing.is_absent), None)
    is_said = "season" in world.options or is_snowy(*(option.value for option in world.options.values()))
    if wintry and not is_said and all(is_snowed_on(thing.entry) for thing in _grounds(world)):
        world.options["season"] = Option("season", WINTER, span=wintry.span)


def _grounds(world: World) -> list[Thing]:
    return [thing for thing in world.things if thing.is_place and not idioms.is_sky(thing.entry)]


def fold_chores(world: World) -> None:
    """Make "does his homework" and "hangs clothes on a line" actions, which bring what they need with them."""
    for fact in [fact for fact in world.facts if fact.subject.kind == "person" and not fact.negated]:
        chore = verbs.CHORES.get((fact.verb, fact.object.noun))
        if not chore or fact not in world.facts:
            continue
        about = [other for other in world.facts if fact.object in other.things]
        props = {thing for other in about for thing in other.things} - {fact.subject}
        if all(prop.noun in (fact.object.noun, *chore.props) and not prop.attributes for prop in props):
            fact.subject.describe(chore.action, fact.span)
            _drop(world, props)
            if chore.ground and not any(thing.is_place for thing in world.things):
                world.things.append(Thing(chore.ground, fact.span))


def show_feelings(world: World) -> None:
    """Set shivering one who "is cold", and does nothing else."""
    busy = {fact.subject for fact in world.facts if fact.quoted or fact.kind.in_hand or fact.kind.seats}
    for person, doing, span in world.feelings:
        if person not in busy and not any(look.key in ("pose", "action") for look in person.attributes.values()):
            person.describe(doing, span)


def give_lifts(memory: Memory) -> None:
    """Put in a car the children whom someone "drives", with that one at the wheel."""
    world, cars = memory.world, dict[Thing, Thing]()
    for fact in [f for f in world.facts if f.verb in verbs.DRIVING and f.is_direct and f.object.kind == "person"]:
        if fact.subject not in cars:
            known = next((thing for thing in world.things if thing.kind == "vehicle" and not thing.is_absent), None)
            cars[fact.subject] = known or memory.add(Thing(idioms.CAR, fact.span))
        world.facts.append(Fact(fact.object, rel.IN, cars[fact.subject], fact.span))
        fact.object = cars[fact.subject]


def fold_held_hands(world: World) -> None:
    """Make "holds her father's hand" holding hands with him."""
    owners = {fact.object: fact.subject for fact in world.facts if fact.kind.owns and fact.subject.kind == "person"}
    held: set[Thing] = set()
    for fact in (fact for fact in world.facts if fact.verb in verbs.HOLDING_HANDS and fact.is_direct):
        hand, other = fact.object, owners.get(fact.object, fact.subject)
        if lexicon.plural(hand.noun) == idioms.HANDS and other is not fact.subject and fact.subject.kind == "person":
            fact.name, fact.quoted, fact.object = f"{ing_form(fact.verb)} {idioms.HANDS} with", True, other
            held.add(hand)
    _drop(world, held)


def fold_makeshift_parts(world: World) -> None:
    """Leave "a carrot for a nose" to the snowman, who has one."""
    if not any(idioms.is_made_of_oddments(thing.entry) for thing in world.things):
        return
    uses = (fact for fact in world.facts if fact.quoted and not fact.verb and fact.object.kind == "body part")
    folded = {thing for fact in uses if not fact.subject.is_animate and not fact.object.owner for thing in fact.things}
    _drop(world, {thing for thing in folded if not idioms.is_made_of_oddments(thing.entry)})


def _drop(world: World, things: set[Thing]) -> None:
    world.facts[:] = [fact for fact in world.facts if things.isdisjoint(fact.things)]
    world.things[:] = [thing for thing in world.things if thing not in things]


def _is_ride(fact: Fact) -> bool:
    is_mount = "rideable" in fact.object.entry.traits and fact.object.kind != "scenery"
    is_mount |= fact.subject.kind == "person" and fact.object.kind == "animal"
    return fact.kind.as_mount or (fact.kind.rests_on_top and is_mount)


def add_what_activities_need(memory: Memory) -> None:
    """Add snow and skis for skiing, the sea and a board for surfing, and so on, unless the text has them."""
    world = memory.world
    places = {thing.entry.category: thing for thing in world.things if thing.is_place and not thing.is_absent}
    nouns = {label for thing in world.things for label in labels_of(thing)}
    placed = {fact.subject for fact in world.facts if fact.kind.rests or fact.object.is_place}
    riders = {fact.subject for fact in world.facts if _is_ride(fact)}
    for thing in [member for group in world.things for member in (group, *group.parts)]:
        if not (activity := _activity_of(thing)):
            continue
        region, gear = verbs.ACTIVITIES[activity]
        span = thing.attributes[activity].span if activity in thing.attributes else thing.span
        if region:
            kinds = (region, *WATERS) if region in WATERS else (region,)
            place = next((places[kind] for kind in kinds if kind in places), None)
            if place is None and not (region == verbs.ANY_WATER and thing in placed):
                place = places[region] = memory.add(Thing(region, span))
            if place is not None and thing not in placed:
                world.facts.append(Fact(thing, within(place), place, span))
        for board in (f.object for f in world.facts if f.subject is thing and f.object.noun in idioms.ANY_BOARD):
            memory.rename(board, gear or board.noun)
            nouns.add(board.noun)
            board.count = board.count if board.is_counted else thing.count
        has_gear = gear and not nouns.isdisjoint({gear, lexicon.noun(gear).category})
        if gear and thing.is_animate and not has_gear and thing not in riders:
            world.facts.append(Fact(thing, rel.RIDING, memory.add(Thing(gear, span, _gear_count(thing, gear))), span))


def _gear_count(riders: Thing, gear: str) -> amounts.Count:
    return 1 if gear in verbs.SHARED_GEAR else riders.count


def _activity_of(thing: Thing) -> str:
    """The activity that its attributes or its noun give it; "" for none."""
    if thing.is_absent or thing.is_as_said or not (thing.is_animate or idioms.is_boat(thing.entry)):
        return ""
    named_for = [word for word in thing.entry.implies if word in verbs.ACTIVITIES_IN_NOUNS]
    is_upright = not verbs.ON_ONES_GEAR.isdisjoint(thing.attributes)
    named_for += [word for word in thing.entry.implies if word in verbs.ACTIVITIES_IF_UPRIGHT and is_upright]
    return next((value for value in (*thing.attributes, *named_for) if value in verbs.ACTIVITIES), "")
