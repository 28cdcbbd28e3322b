"""A field of corn is a cornfield, and not a cob on the grass. A field of flowers is full of them."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Place, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.crops import FLOWERS_IN_A_FIELD, bed_of, field_of, is_a_field, is_open_country
from scenec.knowledge.relation_names import IN
from scenec.knowledge.relations import kind_of
from scenec.knowledge.things import is_a_flower
from scenec.select.completion.implied import relations_of


def with_fields_sown(scene: Scene) -> Scene:
    field = next((place for place in scene.places if is_a_field(place.noun)), None)
    if field is None or scene.option("background"):
        return scene
    for plant in (thing for thing in scene.objects if _only_grows_in(field, thing, scene)):
        noun = lexicon.noun(plant.noun)
        is_open, is_vague = is_open_country(field.noun), isinstance(plant.count, str)
        if is_open and (setting := field_of(noun)):
            return _with_crop(scene, plant, Place("setting", field.id, setting, span=field.span))
        if is_vague and (bed := bed_of(noun)):
            return _with_instead(scene, plant, replace(plant, noun=bed, count=1, arrange=None))
        if is_open and is_vague and is_a_flower(noun):
            return _with_instead(scene, plant, replace(plant, count=FLOWERS_IN_A_FIELD))
    return scene


def _with_instead(scene: Scene, old: Object, new: Object) -> Scene:
    return replace(scene, statements=tuple(new if line is old else line for line in scene.statements))


def _only_grows_in(field: Place, thing: Object, scene: Scene) -> bool:
    lines = relations_of(thing, scene)
    is_there = all(field.id in (ref.id for ref in line.refs) and not line.negated for line in lines)
    is_uncounted = thing.count == 1 or isinstance(thing.count, str)
    return bool(lines) and is_there and is_uncounted and not (thing.is_pinned or thing.asset)


def _with_crop(scene: Scene, crop: Object, field: Place) -> Scene:
    def retold(line: Statement) -> Statement:
        if isinstance(line, Relation) and line.object.id == field.id and kind_of(line).rests:
            return replace(line, name=IN)
        return field if isinstance(line, Place) and line.id == field.id else line

    gone = {crop, *relations_of(crop, scene)}
    return replace(scene, statements=tuple(retold(line) for line in scene.statements if line not in gone))
