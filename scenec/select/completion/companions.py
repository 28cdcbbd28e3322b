"""The table of a meal, and the gear of a player."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from scenec.ir import Object, Scene, Statement
from scenec.ir.groups import group_name
from scenec.knowledge import companions, lexicon
from scenec.knowledge import relation_names as rel
from scenec.knowledge.places import is_table
from scenec.knowledge.relations import kind_named, kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, implied_by, related, relations_of
from scenec.select.memory import Memory


def with_tables_laid(scene: Scene, catalogue: Catalogue) -> Scene:
    meals = [thing for thing in scene.objects if companions.is_a_meal(lexicon.noun(thing.noun))]
    return extended(scene, _laid(meals[0], scene, catalogue)) if meals and catalogue.can_draw(meals[0].noun) else scene


def with_gear(scene: Scene, catalogue: Catalogue, memory: Memory) -> Scene:
    """A lock that has the person without the gear keeps its picture."""
    locked = {group_name(name) for name in memory.objects.keys() - memory.rerolled}
    categories = {lexicon.noun(thing.noun).category for thing in scene.objects}
    added: list[Statement] = []
    for thing in scene.objects:
        gear = companions.gear_of(lexicon.noun(thing.noun))
        if not gear or thing.asset or lexicon.noun(gear.noun).category in categories or _has_a_photo(thing, catalogue):
            continue
        is_shared = not kind_named(gear.relation).pairs_off
        item = implied_by(thing, gear.noun, 1 if is_shared else thing.count)
        was_bare = thing.id in locked and item.id not in {group_name(name) for name in memory.objects}
        if catalogue.can_draw(gear.noun) and not was_bare and _is_idle(thing, scene):
            added += [item, related(thing, gear.relation, item)]
    return extended(scene, added)


def _laid(meal: Object, scene: Scene, catalogue: Catalogue) -> Iterator[Statement]:
    """Yield the table, if the meal is nowhere else, and the cutlery, if nothing else is said to be on that table."""
    placings = [line for line in relations_of(meal, scene) if kind_of(line).fixes or kind_of(line).owns]
    table = next((thing for thing in scene.objects if is_table(thing.noun)), None)
    if any(table is None or table.id not in (ref.id for ref in line.refs) for line in placings) or meal.at:
        return
    if table is None:
        yield (table := implied_by(meal, companions.TABLE))
    if not placings:
        yield related(meal, rel.ON, table)
    is_bare = all(line in placings for line in relations_of(table, scene) if kind_of(line).rests or kind_of(line).owns)
    if is_bare and meal.count == table.count == 1:
        nouns = (noun for noun in companions.PLACE_SETTING if noun is None or catalogue.can_draw(noun))
        setting = [implied_by(meal, noun) if noun else meal for noun in nouns]
        for thing in (thing for thing in setting if thing is not meal):
            yield from (thing, related(thing, rel.ON, table))
        yield from (related(left, rel.LEFT_OF, right) for left, right in pairwise(setting))


def _is_idle(person: Object, scene: Scene) -> bool:
    """Return whether nothing is said that the gear might get in the way of."""
    lines = (
        line
        for line in scene.relations
        if line.subject.id == person.id and line.object.id not in (place.id for place in scene.places)
    )
    is_busy = any(line.quoted or kind_of(line).seats or kind_of(line).in_hand for line in lines)
    return not is_busy and not any(look.key in ("pose", "action") for look in person.attributes)


def _has_a_photo(person: Object, catalogue: Catalogue) -> bool:
    """Return whether a user's pack has such a person, who then comes with their gear."""
    shelves = catalogue.shelves(person.noun)
    return any(not shelf.general and shelf.pack.figure() is None for shelf in shelves)
