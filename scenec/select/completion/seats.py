"""A grown-up who sits in a room has a seat."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Scene, Statement
from scenec.knowledge import lexicon, spares
from scenec.knowledge import relation_names as rel
from scenec.knowledge.poses import SITTING
from scenec.knowledge.relations import kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, implied_by, related, relations_of


def with_sitters_seated(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with a seat for each, unless it has furniture or names the floor."""
    places = [lexicon.noun(place.noun) for place in scene.places]
    if any(lexicon.noun(thing.noun).kind == "furniture" for thing in scene.objects):
        return scene
    added: list[Statement] = []
    for who in (thing for thing in scene.objects if any(look.value == SITTING for look in thing.attributes)):
        noun = spares.seat_for(lexicon.noun(who.noun), places)
        if noun and _is_unseated(who, scene) and catalogue.can_draw(noun):
            seat = replace(implied_by(who, noun), count=who.count)
            added += [seat, related(who, rel.ON, seat)]
    return extended(scene, added)


def _is_unseated(who: Object, scene: Scene) -> bool:
    lines = (line for line in relations_of(who, scene) if isinstance(scene.by_id[line.object.id], Object))
    return not (who.is_pinned or who.arrange or any(kind_of(line).seats or line.quoted for line in lines))
