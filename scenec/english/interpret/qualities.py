"""What an adjective does: most become attributes, some set the weather or a place in the frame."""

from scenec.base.records import replace
from scenec.english.interpret import paths
from scenec.english.interpret.memory import Memory
from scenec.english.interpret.nominals import Nominal, Quality
from scenec.english.interpret.world import Fact, Thing, World
from scenec.english.parse.words import Word
from scenec.knowledge import adjectives, amounts, conditions, framing, idioms, kinship, lexicon, unseen
from scenec.knowledge import relation_names as rel
from scenec.knowledge.conditions import WEATHERS
from scenec.knowledge.places import ROAD


def set_condition(world: World, text: str, words: list[Word]) -> bool:
    """Set the time, weather or season that the text names; False if it names none."""
    for key, table in conditions.CONDITIONS.items():
        if text in table:
            world.set_option(key, table[text], words)
            return True
    return False


def set_conditions(world: World, nominal: Nominal) -> bool:
    """Set all that a phrase such as "a foggy winter morning" names; False if it is no such phrase."""
    if not nominal.noun_words:
        return False
    head = lexicon.singular(nominal.noun_words[-1].text)
    if head == conditions.WEAKEST and nominal.is_plural:  # "for many days"
        return False
    if nominal.noun in conditions.AS_NOUN:
        return set_condition(world, conditions.AS_NOUN[nominal.noun], nominal.noun_words)
    names_one = conditions.names_condition(head)
    if not names_one and not (head in conditions.CONDITION_NOUNS and len(nominal.noun_words + nominal.qualities) > 1):
        return False
    world.use(nominal.noun_words[-1], *nominal.grammar_words)
    if nominal.noun in WEATHERS and len(nominal.noun_words) > 1:
        return set_condition(world, nominal.noun, nominal.noun_words)
    for word in [*(word for quality in nominal.qualities for word in quality.words), *nominal.noun_words]:
        if not set_condition(world, lexicon.singular(word.text), [word]) and word.text in conditions.WEATHER_OF_A_DAY:
            world.set_option("weather", conditions.WEATHER_OF_A_DAY[word.text], [word])
    return True


def _is_shown_by_conditions(world: World, thing: Thing, quality: Quality) -> bool:
    """Set the weather or season that a snowy road or a foggy lake asks for. A sky keeps its look as well."""
    if quality.text in conditions.UNDER_SNOW and conditions.is_snowed_on(thing.entry):
        return set_condition(world, conditions.WINTER, quality.words)
    if quality.text == adjectives.DARK and thing.kind == "region" and thing.entry.category == ROAD:
        return set_condition(world, conditions.NIGHT, quality.words)
    return thing.is_place and set_condition(world, quality.text, quality.words) and not idioms.is_sky(thing.entry)


def apply_quality(memory: Memory, thing: Thing, quality: Quality) -> None:
    """Give the thing an attribute, or the place, covering or body part that the quality stands for."""
    world = memory.world
    quality = replace(quality, text=idioms.look_meant_by(quality.text, thing.entry))
    span = world.span(quality.words)
    first, _, last = quality.text.rpartition(" ")
    if thing.is_absent:
        return
    world.use(*quality.words)
    is_no_look = quality.text in unseen.ADJECTIVES or quality.text == framing.CLOSE_UP
    is_no_look |= last == adjectives.LOOKING and first in unseen.ADJECTIVES
    is_no_look |= quality.text in unseen.OF_BEINGS and thing.is_animate
    is_no_look |= quality.text in kinship.GROWN and not kinship.GROWN.isdisjoint(thing.entry.implies)  # "a grown man"
    if is_no_look or _is_shown_by_conditions(world, thing, quality):
        return
    if quality.text in framing.PLACE_OF_ADJECTIVE and not thing.is_attached and not thing.is_place:
        add_place(thing, framing.PLACE_OF_ADJECTIVE[quality.text])
    elif quality.text in adjectives.OUT_OF_DOORS and not thing.is_place:  # "an outdoor table"
        world.side_of_the_door = replace(quality.words[0], text=adjectives.OUT_OF_DOORS[quality.text])
    elif (way := amounts.AS_ADJECTIVES.get(quality.text)) and thing.count != 1:
        thing.arrange = way
    elif last in adjectives.COVERING_OF and first and lexicon.noun(first).known and " " not in first:
        cover = next(iter(memory.by_noun[first]), None) or memory.add(Thing(first, span))
        if last == adjectives.LINED and paths.can_line(cover, thing):
            cover.count = cover.count if "mass" in cover.entry.traits or cover.count != 1 else "some"
            world.facts.append(Fact(cover, rel.ALONG, thing, span))
        else:
            world.facts.append(Fact(cover, adjectives.COVERING_OF[last], thing, span, quoted=True))
    elif last in adjectives.BODY_PART_OF and lexicon.attribute_key(first):
        part = memory.add(Thing(adjectives.BODY_PART_OF[last], span))
        part.describe(first, span)
        world.facts.append(Fact(thing, rel.HAS, part, span))
    else:
        thing.describe(quality.text, span)
        if quality.text in idioms.MODELLED_IN and thing.kind == "vehicle":
            memory.rename(thing, f"{idioms.TOY} {thing.noun}")


def add_place(thing: Thing, place: str) -> None:
    if place not in thing.place:
        thing.place = sorted([*thing.place, place])
