"""Sand in a bucket and water in a bath are fillings, and no part of the background."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Place, Relation, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.contents import can_fill
from scenec.knowledge.deeds import verb_of_source
from scenec.knowledge.relation_names import IN
from scenec.knowledge.relations import kind_of
from scenec.knowledge.things import is_drunk, is_person


def with_places_poured(scene: Scene) -> Scene:
    """Return the scene with an object for each region that is only said to be in a vessel."""
    poured: dict[object, Object] = {}
    for place in scene.places:
        lines = [line for line in scene.relations if place.id in (ref.id for ref in line.refs)]
        if lines and all(_fills(place, line, scene) for line in lines):
            poured[place] = Object(place.id, place.noun, place.attributes, span=place.span)
    return replace(scene, statements=tuple(poured.get(line, line) for line in scene.statements)) if poured else scene


def _fills(place: Place, line: Relation, scene: Scene) -> bool:
    is_inside = kind_of(line).encloses and line.subject.id == place.id
    vessel = scene.by_id[line.object.id if is_inside else line.subject.id]
    is_said = (is_inside or kind_of(line).owns) and not line.negated
    return is_said and isinstance(vessel, Object) and can_fill(lexicon.noun(vessel.noun), place.noun)


def with_drinks_in_their_vessels(scene: Scene) -> Scene:
    """Return the scene with what someone drinks from a vessel in that vessel."""
    acts = [line for line in scene.relations if line.quoted and not line.negated]
    sources = {(line.subject, verb): line for line in acts if (verb := verb_of_source(line.name))}
    poured: dict[object, Relation] = {}
    for act in (act for act in acts if (act.subject, act.name) in sources):
        source = sources[act.subject, act.name]
        who, drink, vessel = (lexicon.noun(scene.by_id[ref.id].noun) for ref in (*act.refs[:2], source.object))
        is_a_vessel = "container" in vessel.traits and "handheld" in vessel.traits
        if is_a_vessel and is_person(who) and is_drunk(act.name, drink):
            poured[source] = Relation(act.object, IN, source.object, span=source.span)
    return replace(scene, statements=tuple(poured.get(line, line) for line in scene.statements)) if poured else scene
