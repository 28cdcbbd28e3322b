"""Where things go, and how many there are, when the text leaves it to common sense."""

from collections import Counter, defaultdict
from itertools import pairwise

from scenec.base.diagnostics import warning
from scenec.english.interpret.memory import VAGUE_SIZE, Memory
from scenec.english.interpret.prepositions import within
from scenec.english.interpret.word_senses import labels_of
from scenec.english.interpret.world import Fact, Thing, World
from scenec.knowledge import adjectives, clocks, framing, idioms, lexicon, place_looks, verb_roles, verbs
from scenec.knowledge import relation_names as rel
from scenec.knowledge.places import is_table
from scenec.knowledge.poses import SITTING
from scenec.knowledge.relations import kind_named
from scenec.knowledge.spares import is_a_counter


def furnish_places(memory: Memory) -> None:
    """Show that a street is busy or a field is rocky by cars or rocks, unless the text has such things."""
    world = memory.world
    for place in [thing for thing in world.things if thing.is_place and not thing.is_absent]:
        if named := place_looks.look_in_noun(place.entry):
            place.describe(named, place.span)
        for value, look in list(place.attributes.items()):
            fillers = place_looks.shown_by(value, place.entry)
            if fillers:
                del place.attributes[value]
            for filler in [filler for filler in fillers if _spoils_nothing(filler, world)]:
                added = memory.add(Thing(filler.noun, look.span, filler.number, place=[framing.BEHIND_THE_SUBJECT]))
                if filler.doing:
                    added.describe(filler.doing, look.span)
                ground = memory.add(Thing(filler.region, look.span)) if filler.region else place
                world.facts.append(Fact(added, within(ground), ground, look.span))


def _spoils_nothing(filler: place_looks.Filler, world: World) -> bool:
    """Whether the text neither denies nor counts such things, nor has several already. Children are no grown-ups."""
    there = [thing for thing in world.things if filler.noun in labels_of(thing)]
    if filler.region:
        return all(thing.is_place and filler.region not in labels_of(thing) for thing in world.things)
    is_young = "young" in lexicon.noun(filler.noun).implies
    rivals = (thing for thing in there if is_young or "young" not in thing.entry.implies)
    return not any(thing.is_absent for thing in there) and all(thing.count == 1 for thing in rivals)


def drop_unlikely_places(world: World) -> None:
    """Keep a phrase that ends a list from those that it cannot suit: "a dishwasher and some boxes on the counter"."""
    supports = {fact.subject: fact.object for fact in world.facts if fact.kind.rests and not fact.negated}
    listed = Counter(fact.span for fact in world.facts if fact.kind.rests)

    def is_unlikely(fact: Fact) -> bool:
        subject, other = fact.subject, fact.object
        if fact.kind.owns:  # "in the sea, with chairs on the beach"
            return subject.kind == "region" and supports.get(other, subject) is not subject and supports[other].is_place
        is_too_big = idioms.stands_on_the_floor(subject.entry) and other.kind == "furniture"
        return fact.kind.rests_on_top and listed[fact.span] > 1 and is_too_big

    world.facts[:] = [fact for fact in world.facts if not is_unlikely(fact)]


def move_out_misfits(world: World) -> None:
    """Put beside a thing what cannot be in it: the drinks of "plates of food and drinks", a bear "in the leaves"."""
    supports = {fact.subject: fact for fact in world.facts if fact.kind.rests and not fact.negated}
    supports |= {fact.object: fact for fact in world.facts if fact.kind.owns and is_table(fact.subject.noun)}
    listed = Counter((fact.object, fact.span) for fact in world.facts if fact.kind.encloses)
    for fact in (fact for fact in world.facts if fact.kind.encloses and not (fact.negated or fact.object.is_place)):
        thing, holder = fact.subject.entry, fact.object.entry
        is_last_of_a_list = listed[fact.object, fact.span] > 1 and not idioms.is_served_in(thing, holder)
        if is_last_of_a_list or (fact.object.count != 1 and idioms.is_among(thing, holder)):
            below = supports.get(fact.object) if is_last_of_a_list else None
            table = next((other for other in below.things if other is not fact.object), None) if below else None
            fact.name, fact.object = (rel.ON, table) if table else (rel.NEAR, fact.object)


def seat_round_tables(world: World) -> None:
    """Seat the people that a table is "full of", or that are only said to be round it."""
    at = (fact for fact in world.facts if fact.kind.encloses or (fact.kind is kind_named(rel.AROUND) and not fact.verb))
    seated = [fact for fact in at if not fact.negated]
    parties = Counter(fact.object for fact in seated)
    for fact in seated:
        if fact.subject.kind == "person" and is_table(fact.object.noun):
            fact.name = rel.AROUND if fact.subject.count != 1 or parties[fact.object] > 1 else rel.NEAR
            if not any(look.key in ("pose", "action") for look in fact.subject.attributes.values()):
                fact.subject.describe(SITTING, fact.span)


def hold_by_the_container(world: World) -> None:
    """Make one who holds "a pizza in a box" hold the box."""
    holders = {f.subject: f.object for f in world.facts if f.kind.rests and idioms.is_carried_dish(f.object.entry)}
    placed = {fact.subject for fact in world.facts if fact.kind.rests}
    for fact in (fact for fact in world.facts if fact.kind.in_hand and fact.subject.kind == "person"):
        if fact.object.kind == "food" and fact.object in holders and holders[fact.object] not in placed:
            fact.object = holders[fact.object]


def tell_sizes_apart(memory: Memory) -> None:
    """Make two of "a large and small giraffe", or of "an adult and baby zebra"."""
    for thing in [thing for thing in memory.world.things if thing.count == 1 and not thing.is_place]:
        looks = {lexicon.same_attribute(value): value for value in thing.attributes}
        for pair in (pair for pair in adjectives.NEVER_BOTH if looks.keys() >= set(pair) and thing.count == 1):
            thing.count = 2
            for place, value in enumerate((looks[word] for word in pair), 1):
                memory.member_range(thing, place, 1).attributes[value] = thing.attributes.pop(value)


def share_out_poses(memory: Memory) -> None:
    """Make some sit and some stand of "people sitting and standing"."""
    for group in [thing for thing in memory.world.things if thing.count != 1 and thing.is_animate and not thing.parts]:
        poses = [look for look in group.attributes.values() if look.value in verbs.EXCLUSIVE_POSES]
        count = group.count if isinstance(group.count, int) else VAGUE_SIZE * len(poses)
        if not 1 < len(poses) <= count:
            continue
        for pose, part in zip(poses, _divided(memory, group, count, len(poses)), strict=True):
            part.attributes[pose.value] = group.attributes.pop(pose.value)


def share_out_places(memory: Memory) -> None:
    """Put some in each place of "monkeys in the trees and on the roof"."""
    world = memory.world
    spots: dict[tuple[Thing, int], list[Fact]] = defaultdict(list)
    for fact in (fact for fact in world.facts if fact.kind.places_subject and not fact.negated):
        spots[fact.subject, fact.moment] += [fact] * (fact.object.kind != "setting")
    for (group, _), facts in spots.items():
        count = group.count if isinstance(group.count, int) else VAGUE_SIZE * len(facts)
        if not 1 < len(facts) <= count or group.whole or group.parts or group.is_place:
            continue
        if "and" in world.source.text[facts[-2].span.end : facts[-1].span.start].split():
            for fact, part in zip(facts, _divided(memory, group, count, len(facts)), strict=True):
                fact.subject = part


def _divided(memory: Memory, group: Thing, count: int, ways: int) -> list[Thing]:
    """Make the group so many, and return it in nearly equal parts."""
    group.count = count
    ends = [count * index // ways for index in range(ways + 1)]
    return [memory.member_range(group, start + 1, end - start) for start, end in pairwise(ends)]


def share_species(memory: Memory) -> None:
    """Make an elephant of the mother in "a mother and baby elephant"."""
    text = memory.world.source.text
    for parent, young in pairwise(memory.world.things):
        between = text[parent.span.end : young.span.start].lower().split()
        is_joined = tuple(map(lexicon.same_attribute, between)) == idioms.AND_YOUNG
        if is_joined and young.kind == "animal" and parent.noun in idioms.PARENTS:
            memory.rename(parent, young.noun)


def take_off_dishes(world: World) -> None:
    """Read "a child eats a pizza on a plate" as a child by the plate, unless they are said to stand or sit on it."""
    for fact in (fact for fact in world.facts if fact.kind.rests and fact.verb and fact.verb not in verbs.AT_REST):
        is_busy = any(other.subject is fact.subject and other.is_direct for other in world.recent_facts())
        if is_busy and idioms.is_no_footing(fact.object.entry, fact.subject.entry):
            fact.name = rel.NEAR


def fill_each_vessel(world: World) -> None:
    """Give each of several "plates of food" its helping."""
    for fact in (fact for fact in world.facts if not fact.negated and (fact.kind.rests or fact.kind.owns)):
        stuff, vessel = (fact.object, fact.subject) if fact.kind.owns else (fact.subject, fact.object)
        is_shared = stuff.is_stuff and stuff.count == 1 and stuff.kind in ("food", "plant") and not vessel.whole
        if is_shared and vessel.kind == "thing" and idioms.is_vessel(vessel.entry) and not idioms.is_drink(stuff.entry):
            stuff.count = vessel.count


def put_trains_on_tracks(world: World) -> None:
    """Put a train on the track that the text names, though it only says that both are there."""
    there = [thing for thing in world.things if not thing.is_absent]
    track = next((thing for thing in there if idioms.is_track(thing.entry)), None)
    placed = {fact.subject for fact in world.facts if fact.kind.rests and not fact.object.is_place}
    placed |= {thing for fact in world.facts if track in fact.things for thing in fact.things}
    for train in (thing for thing in there if idioms.is_train(thing.entry) and thing not in placed):
        world.facts += [Fact(train, rel.ON, track, track.span)] if track else []


def share_out_colours(memory: Memory) -> None:
    """Make "red and green apples" some of each. Black and white cows, or red and white buses, each have both."""
    for group in [thing for thing in memory.world.things if thing.count != 1 and not (thing.parts or thing.is_animate)]:
        colours = [look for look in group.attributes.values() if look.key == "color"]
        count = group.count if isinstance(group.count, int) else len(colours) * (2 if len(colours) == 2 else 1)
        is_plain = idioms.comes_in_one_colour(group.entry) or (len(colours) > 2 and group.kind == "thing")
        if len(colours) < 2 or not is_plain or count % len(colours) or group.is_absent:
            continue
        for colour, part in zip(colours, _divided(memory, group, count, len(colours)), strict=True):
            part.attributes[colour.value] = group.attributes.pop(colour.value)


def lay_before_people(memory: Memory) -> None:
    """Put the cake that someone has "in front of" them on their table, which is new if the text names none."""
    world = memory.world
    placed = {fact.subject for fact in world.facts if fact.kind.rests and not fact.object.is_place}
    table = next((thing for thing in world.things if is_table(thing.noun) and not thing.is_absent), None)
    for fact in [fact for fact in world.facts if fact.is_set_before and not fact.negated]:
        person, thing = sorted(fact.things, key=lambda each: each.kind != "person")
        if thing not in placed and (table or person not in placed):  # on a sofa, it is beside them
            table = table or memory.add(Thing(idioms.TABLE, fact.span))
            fact.subject, fact.object = person, table
            world.facts.append(Fact(thing, rel.ON, table, fact.span))


def set_tables(world: World) -> None:
    """Put on their table what those who sit at it are "with"."""
    at = {f.subject: f.object for f in world.facts if is_a_counter(f.object.entry) and f.subject.kind == "person"}
    placed = {fact.subject for fact in world.facts if fact.kind.rests}
    placed |= {fact.object for fact in world.facts if fact.quoted or fact.kind.in_hand}
    busy = {fact.subject for fact in world.facts if fact.quoted or fact.kind.in_hand}
    for fact in [fact for fact in world.facts if fact.kind.owns and not fact.negated and fact.subject in at]:
        is_free = fact.object not in placed and fact.verb not in verbs.OWNING | verbs.BEARING
        is_free &= not (
            fact.subject in busy and verb_roles.takes_a_tool(fact.verb) and idioms.is_a_tool(fact.object.entry)
        )
        if is_free and not fact.is_ownership and idioms.is_laid_on_a_table(fact.object.entry):
            who, thing = fact.subject, fact.object
            fact.subject, fact.name, fact.object = thing, rel.ON, at[who]
            is_idle = not any(look.key == "action" for look in who.attributes.values()) and who not in busy
            if is_idle and SITTING in who.attributes and who.count == thing.count and idioms.use_of_device(thing.entry):
                world.facts.append(Fact(who, verbs.USING, thing, fact.span, quoted=True))


def mount_clocks(world: World) -> None:
    """Put the clock of "a building with a clock" on it, and not beside it."""
    for fact in (fact for fact in world.facts if fact.kind.owns and not fact.negated):
        if fact.subject.kind == "structure" and clocks.tells_time(fact.object.entry):
            fact.subject, fact.name, fact.object = fact.object, rel.ON, fact.subject


def add_court(memory: Memory) -> None:
    """Put one who hits a tennis ball on a court, unless the text names a place."""
    world = memory.world
    strokes = (fact for fact in world.facts if fact.verb in verbs.STRIKING and fact.subject.kind == "person")
    stroke = next((fact for fact in strokes if fact.object.noun in idioms.COURT_OF_BALL and not fact.negated), None)
    if stroke and not any(thing.is_place for thing in world.things):
        court = memory.add(Thing(idioms.COURT_OF_BALL[stroke.object.noun], stroke.span))
        world.facts.append(Fact(stroke.subject, rel.ON, court, stroke.span))


def warn_of_second_room(world: World) -> None:
    rooms = [thing for thing in world.things if thing.kind == "setting" and not thing.is_absent]
    for other in (other for other in rooms[1:] if place_looks.are_two_rooms(rooms[0].entry, other.entry)):
        message = f"a picture shows one room, so the {rooms[0].noun} and the {other.noun} are not both seen"
        world.diagnostics.append(warning(other.span, message))
