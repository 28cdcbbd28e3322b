"""Whoever is at a kerb is beside the road. The kerb itself is the background's."""

from __future__ import annotations

from scenec.ir import Object, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon, things
from scenec.knowledge.places import ROAD, region_name
from scenec.knowledge.relation_names import BESIDE
from scenec.knowledge.relations import kind_of
from scenec.select.completion.implied import extended


def with_kerbs_by_roads(scene: Scene) -> Scene:
    added: list[Statement] = []
    roads = {place.id for place in scene.places if region_name(place) == ROAD}
    placed = {line.subject.id for line in scene.relations if line.object.id in roads}
    for line in (r for r in scene.relations if (kind_of(r).close or kind_of(r).rests) and not r.negated):
        who, kerb = scene.by_id[line.subject.id], scene.by_id[line.object.id]
        is_free = isinstance(who, Object) and who.id not in placed and not things.is_driven(lexicon.noun(who.noun))
        if is_free and isinstance(kerb, Object) and things.is_a_kerb(lexicon.noun(kerb.noun)):
            road = Place("region", f"{kerb.id}.{ROAD}", ROAD, span=kerb.span)
            added += [road, Relation(line.subject, BESIDE, Ref(road.id), span=line.span)]
    return extended(scene, dict.fromkeys(added))
