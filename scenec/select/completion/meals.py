"""The table and the cutlery that a meal brings."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge import relation_names as rel
from scenec.knowledge.contents import usual_contents
from scenec.knowledge.deeds import is_bed
from scenec.knowledge.meals import EATING, PLACE_SETTING, TABLE, is_a_meal, is_eating
from scenec.knowledge.places import is_table
from scenec.knowledge.relations import kind_of
from scenec.knowledge.states import FULL
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, implied_by, related, relations_of


def with_tables_laid(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with its meal on a table, unless the meal is somewhere else, or is being cooked or carried."""
    meal = next((thing for thing in scene.objects if is_a_meal(lexicon.noun(thing.noun))), None)
    if meal is None or meal.at or not catalogue.can_draw(meal.noun):
        return scene
    scene = replace(scene, statements=tuple(_as_eaten(line, meal, scene) for line in scene.statements))
    lines = relations_of(meal, scene)
    eaters = [line.subject.id for line in lines if line.quoted and is_eating(line.name)]
    table = next((thing for thing in scene.objects if is_table(thing.noun)), None)
    placings = [line for line in lines if kind_of(line).fixes or kind_of(line).owns]
    is_elsewhere = any(table is None or table.id not in (ref.id for ref in line.refs) for line in placings)
    is_handled = sum(line.quoted for line in lines) > len(eaters)
    is_elsewhere |= any(_is_abed(line, scene) for line in scene.relations if line.subject.id in eaters)
    if is_elsewhere or is_handled or any(lexicon.noun(scene.by_id[name].noun).kind != "person" for name in eaters):
        return scene
    table = table or implied_by(meal, TABLE)
    added: list[Statement] = [] if table in scene.objects else [table]
    added += [] if placings else [related(meal, rel.ON, table)]
    at_table = {ref.id for line in relations_of(table, scene) for ref in line.refs}
    added += [related(scene.by_id[name], rel.NEAR, table) for name in eaters if name not in at_table]
    is_bare = all(line in placings for line in relations_of(table, scene) if kind_of(line).rests or kind_of(line).owns)
    if is_bare and not eaters and meal.count == table.count == 1:  # eating brings its own cutlery
        added += _place_setting(meal, table, catalogue)
    return extended(scene, added)


def _is_abed(line: Relation, scene: Scene) -> bool:
    return kind_of(line).rests and is_bed(lexicon.noun(scene.by_id[line.object.id].noun).category.split())


def _as_eaten(line: Statement, meal: Object, scene: Scene) -> Statement:
    """Whoever has dinner eats it."""
    if not isinstance(line, Relation) or line.object.id != meal.id or not kind_of(line).owns:
        return line
    is_a_person = lexicon.noun(scene.by_id[line.subject.id].noun).kind == "person"
    return replace(line, name=EATING, quoted=True) if is_a_person else line


def _place_setting(meal: Object, table: Object, catalogue: Catalogue) -> Iterator[Statement]:
    nouns = (noun for noun in PLACE_SETTING if noun is None or catalogue.can_draw(noun))
    setting = [implied_by(meal, noun) if noun else meal for noun in nouns]
    for thing in (thing for thing in setting if thing is not meal):
        is_a_vessel = usual_contents(lexicon.noun(thing.noun)) is not None
        yield from (replace(thing, attributes=(Attribute("", FULL),) * is_a_vessel), related(thing, rel.ON, table))
    yield from (related(left, rel.LEFT_OF, right) for left, right in pairwise(setting))
