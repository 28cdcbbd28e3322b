"""Sand in a bucket and water in a bath are fillings, and no part of the background."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Place, Relation, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.contents import can_fill
from scenec.knowledge.relations import kind_of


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
