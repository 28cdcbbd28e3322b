"""What a scene says of an animal, said so that the people and things about it do their share."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Action, Attribute, Object, Ref, Relation, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.animals import habits
from scenec.knowledge.parts import is_natural_part
from scenec.knowledge.relations import kind_of


def with_meals_served(scene: Scene) -> Scene:
    """Food that is eaten from a bowl is in the bowl, and whoever's hand it is eaten from feeds the animal."""
    lines = [line for line in scene.relations if line.quoted and not line.negated and not line.second]
    new: dict[Relation, Relation | None] = {}
    for source in (line for line in lines if line.name in habits.FED_FROM and _kind(scene, line.subject) == "animal"):
        meals = (line for line in lines if line.subject == source.subject and line.name in habits.EATING)
        meal = next((line for line in meals if _kind(scene, line.object)), None)
        if feeder := _feeder(scene, source.object):
            new[source] = _feeding(feeder, source, meal)
            new |= {meal: None} if meal else {}
        elif meal and _kind(scene, source.object):
            new[meal] = _served(scene, meal, source.object)
    if not new:
        return scene
    statements = (new.get(line, line) if isinstance(line, Relation) else line for line in scene.statements)
    return replace(scene, statements=tuple(dict.fromkeys(filter(None, statements))))


def with_company_moving(scene: Scene) -> Scene:
    """A person whom an animal follows walks, and one from whom it flees runs, unless more is said of them."""
    busy = {line.subject.id for line in scene.relations if line.quoted or kind_of(line).fixes}
    paces = {
        line.object.id: Attribute("pose", habits.PACE_OF_COMPANY[line.name])
        for line in scene.relations
        if line.quoted and not line.negated and line.name in habits.PACE_OF_COMPANY and line.object.id not in busy
        if (_kind(scene, line.subject), _kind(scene, line.object)) == ("animal", "person")
    }
    idle = [t for t in scene.objects if t.id in paces and not any(look.key == "pose" for look in t.attributes)]
    moving: dict[object, Object] = {t: replace(t, attributes=(*t.attributes, paces[t.id])) for t in idle}
    return replace(scene, statements=tuple(moving.get(each, each) for each in scene.statements)) if idle else scene


def _feeding(feeder: Ref, source: Relation, meal: Relation | None) -> Relation:
    if meal is None:
        return Relation(feeder, habits.FEEDING, source.subject, quoted=True, span=source.span)
    return Action(
        feeder, habits.FEEDING, source.subject, meal.object, quoted=True, preposition="with", span=source.span
    )


def _served(scene: Scene, meal: Relation, source: Ref) -> Relation:
    """Leaves are a part of their tree."""
    if is_natural_part(scene.by_id[meal.object.id].noun, lexicon.noun(scene.by_id[source.id].noun)):
        return Relation(source, habits.HAS, meal.object, span=meal.span)
    return Relation(meal.object, habits.SERVED_IN, source, span=meal.span)


def _kind(scene: Scene, ref: Ref) -> str:
    """Empty for a region."""
    thing = scene.by_id[ref.id]
    return lexicon.noun(thing.noun).kind if isinstance(thing, Object) else ""


def _feeder(scene: Scene, source: Ref) -> Ref | None:
    """The person that this is, or is a part of."""
    owners = [line.subject for line in scene.relations if kind_of(line).owns and line.object.id == source.id]
    part = scene.by_id[source.id].noun
    owners = [owner for owner in owners if is_natural_part(part, lexicon.noun(scene.by_id[owner.id].noun))]
    return next((ref for ref in (source, *owners) if _kind(scene, ref) == "person"), None)
