"""What the text implies without saying it: the gear of a sport, and which sense of a word is meant."""

from dataclasses import dataclass

from scenec.english.interpret.memory import Memory
from scenec.english.interpret.prepositions import within
from scenec.english.interpret.world import Fact, Thing
from scenec.knowledge import lexicon
from scenec.knowledge.lexicon.nouns import VEHICLE_PARTS, is_everyday
from scenec.knowledge.places import WATERS
from scenec.knowledge.verbs import ACTIVITIES
from scenec.knowledge.wordlists import wordset


@dataclass(frozen=True)
class Sense:
    """A compound that names a word's other sense, and what points to it."""

    compound: str
    anywhere: frozenset[str] = frozenset()  # nouns, kinds or categories in the scene
    related: frozenset[str] = frozenset()  # the same among the things it is related to
    said: frozenset[str] = frozenset()  # its attributes and relations
    unless: frozenset[str] = frozenset()  # in the scene


_DISHES = wordset("plate bowl pan tray oven sandwich pizza salad rice vegetable broccoli pot pasta")
_COOKED = wordset("cooked grilled fried roasted roast baked sliced")
_ALIVE = wordset("running chasing eating hiding sleeping scared nibbling jumping walking catching")
_BASEBALL = wordset("ballplayer baseball bat baseball_bat playing_field")
SENSES = {
    "pitcher": [Sense("water pitcher", wordset("furniture food cup kitchen bottle"), wordset("water plant"),
                      wordset("glass ceramic plastic metal silver full empty"), _BASEBALL - {"ballplayer"})],
    "mouse": [Sense("field mouse", wordset("cheese"), wordset("grass"), _ALIVE, wordset("device desk"))],
    "bat": [Sense("fruit bat", wordset("cave moon"), wordset("sky"), wordset("flying"), wordset("athlete ball"))],
    "glasses": [Sense("glass", related=wordset("drink water bottle plate"), said=wordset("empty full"))],
    "chicken": [Sense("cooked chicken", related=_DISHES, said=_COOKED)],
    "turkey": [Sense("cooked turkey", related=_DISHES, said=_COOKED)],
    "fish": [Sense("cooked fish", related=_DISHES - {"bowl"}, said=_COOKED)],
    "pen": [Sense("animal pen", related=wordset("livestock cow sheep pig goat horse zebra giraffe elephant"))],
    "trunk": [Sense("tree trunk", related=wordset("tree")), Sense("car trunk", related=wordset("vehicle"))],
    "board": [Sense("surf board", wordset("surfer wave sea")), Sense("snow board", wordset("snowboarder snow")),
              Sense("skate board", wordset("skateboarder ramp"))],
    "glove": [Sense("baseball glove", _BASEBALL)],
    "field": [Sense("sports field", wordset("player umpire"))],
    "plate": [Sense("home plate", wordset("ballplayer umpire"))],
    "water": [Sense("drinking water", related=wordset("container pitcher"))],
}  # fmt: skip


def _labels(thing: Thing) -> set[str]:
    return {thing.noun, thing.kind, thing.entry.category, *thing.entry.broader}


def choose_senses(memory: Memory) -> None:
    world = memory.world
    doubtful = {thing: (set[str](), set(thing.attributes)) for thing in world.things if thing.noun in SENSES}
    if not doubtful:
        return
    everything = {label for thing in world.things if thing not in doubtful for label in _labels(thing)}
    everything |= {thing.noun for thing in doubtful}
    for fact in world.facts:
        for thing, other in ((fact.subject, fact.object), (fact.object, fact.subject)):
            if thing is fact.object and thing.is_place and fact.name != "has":  # a bottle in the water
                continue
            if thing in doubtful and (fact.quoted or fact.name in ("on", "in", "has")):
                doubtful[thing][0].update(_labels(other))
                doubtful[thing][1].add(fact.name)
    for thing, (related, said) in doubtful.items():
        for sense in SENSES[thing.noun]:
            if (
                sense.anywhere & everything or sense.related & related or sense.said & said
            ) and not sense.unless & everything:
                if thing.noun == "glasses" and not thing.is_counted:
                    thing.count = "some"
                for member in (thing, *thing.parts):
                    member.noun = sense.compound
                break


def add_wholes(memory: Memory) -> None:
    """A "car hood" needs its car, and the window of a bus is a "bus window", not one for a wall."""
    world = memory.world
    for fact in world.facts:
        whole, part = (fact.object, fact.subject) if fact.name == "on" else (fact.subject, fact.object)
        if fact.name in ("on", "has") and whole.kind == "vehicle" and part.noun in VEHICLE_PARTS - {"basket"}:
            part.noun = f"{whole.noun.split()[-1]} {part.noun}"
    owned = {fact.object for fact in world.facts if fact.name == "has"}
    owned |= {fact.subject for fact in world.facts if fact.name == "on" and fact.subject.is_attached}
    for part in [thing for thing in world.things if thing.kind in ("part", "body part") and thing not in owned]:
        name = part.noun.rpartition(" ")[0]
        has_parts = is_everyday(name) and lexicon.noun(name).kind in ("vehicle", "animal", "person", "furniture")
        if has_parts and not part.is_absent and not is_everyday(part.noun):
            known = [thing for thing in memory.by_noun[name][:1] if not thing.is_absent]
            world.facts.append(Fact(known[0] if known else memory.add(Thing(name, part.span)), "has", part, part.span))


def give_each_a_pair(memory: Memory) -> None:
    """ "Skis" is one thing or many alike, so people on skis or in sunglasses have a pair each."""
    for fact in memory.world.facts:
        owners, pair = fact.subject, fact.object
        is_pair = pair.noun.endswith("s") and lexicon.plural(pair.noun) == pair.noun
        is_pair &= pair.kind == "clothing" or pair.entry.category == "skis"
        if (
            is_pair
            and pair.count == 1
            and not pair.is_counted
            and owners.is_animate
            and fact.name in ("on", "riding", "wearing")
        ):
            pair.count = owners.count


def _is_ride(fact: Fact) -> bool:
    is_mount = "rideable" in fact.object.entry.traits and fact.object.kind != "scenery"
    return fact.name == "riding" or (fact.name == "on" and is_mount)


def add_implied(memory: Memory) -> None:
    """Skiing brings snow and skis, surfing the sea and a board, swimming water, unless the text has them."""
    world = memory.world
    places = {thing.entry.category: thing for thing in world.things if thing.is_place and not thing.is_absent}
    nouns = {label for thing in world.things for label in _labels(thing)}
    placed = {fact.subject for fact in world.facts if fact.name in ("on", "in") or fact.object.is_place}
    riders = {fact.subject for fact in world.facts if _is_ride(fact)}
    for thing in [member for group in world.things for member in (group, *group.parts)]:
        named_for = [word for word in thing.entry.implies if word.endswith(("boarding", "cycling"))]  # a cyclist rides
        activity = next((value for value in (*thing.attributes, *named_for) if value in ACTIVITIES), None)
        if activity is None or thing.is_absent or not (thing.is_animate or thing.entry.category == "boat"):
            continue
        region, gear = ACTIVITIES[activity]
        span = thing.attributes[activity].span if activity in thing.attributes else thing.span
        if region:
            kinds = (region, *WATERS) if region in WATERS else (region,)
            place = next((places[kind] for kind in kinds if kind in places), None)
            if place is None and not (region == "water" and thing in placed):
                place = places[region] = memory.add(Thing(region, span))
            if place is not None and thing not in placed:
                world.facts.append(Fact(thing, within(place), place, span))
        has_gear = gear and not nouns.isdisjoint({gear, lexicon.noun(gear).category})
        if gear and thing.is_animate and not has_gear and thing not in riders:
            world.facts.append(Fact(thing, "riding", memory.add(Thing(gear, span, thing.count)), span))
