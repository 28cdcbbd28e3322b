"""The table and the cutlery that a meal brings."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from scenec.ir import Object, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge import relation_names as rel
from scenec.knowledge.meals import PLACE_SETTING, TABLE, is_a_meal
from scenec.knowledge.places import is_table
from scenec.knowledge.relations import kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, implied_by, related, relations_of


def with_tables_laid(scene: Scene, catalogue: Catalogue) -> Scene:
    meals = [thing for thing in scene.objects if is_a_meal(lexicon.noun(thing.noun))]
    return extended(scene, _laid(meals[0], scene, catalogue)) if meals and catalogue.can_draw(meals[0].noun) else scene


def _laid(meal: Object, scene: Scene, catalogue: Catalogue) -> Iterator[Statement]:
    """Yield the table, if the meal is nowhere else, and the cutlery, if nothing else is said to be on that table."""
    placings = [line for line in relations_of(meal, scene) if kind_of(line).fixes or kind_of(line).owns]
    table = next((thing for thing in scene.objects if is_table(thing.noun)), None)
    if any(table is None or table.id not in (ref.id for ref in line.refs) for line in placings) or meal.at:
        return
    if table is None:
        yield (table := implied_by(meal, TABLE))
    if not placings:
        yield related(meal, rel.ON, table)
    is_bare = all(line in placings for line in relations_of(table, scene) if kind_of(line).rests or kind_of(line).owns)
    if is_bare and meal.count == table.count == 1:
        nouns = (noun for noun in PLACE_SETTING if noun is None or catalogue.can_draw(noun))
        setting = [implied_by(meal, noun) if noun else meal for noun in nouns]
        for thing in (thing for thing in setting if thing is not meal):
            yield from (thing, related(thing, rel.ON, table))
        yield from (related(left, rel.LEFT_OF, right) for left, right in pairwise(setting))
