"""What an animal eats, and what it eats it from, said so that one picture shows both."""

from __future__ import annotations

from dataclasses import replace

from scenec.ir import Action, Object, Ref, Relation, Scene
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
            feeding = Relation(feeder, habits.FEEDING, source.subject, quoted=True, span=source.span)
            new[source] = (
                Action(**vars(feeding) | {"second": meal.object, "preposition": habits.WITH}) if meal else feeding
            )
            new |= {meal: None} if meal else {}
        elif meal and _kind(scene, source.object):
            new[meal] = Relation(meal.object, habits.SERVED_IN, source.object, span=meal.span)
    if not new:
        return scene
    statements = (new.get(line, line) if isinstance(line, Relation) else line for line in scene.statements)
    return replace(scene, statements=tuple(dict.fromkeys(filter(None, statements))))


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
