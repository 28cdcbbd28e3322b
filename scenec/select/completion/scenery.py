"""What is at a kerb or on a track, which are the background's own, is placed by the region that goes with them."""

from __future__ import annotations

from scenec.ir import Object, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.places import ground_by
from scenec.knowledge.relations import kind_of
from scenec.select.completion.implied import extended


def with_scenery_grounded(scene: Scene) -> Scene:
    added: list[Statement] = []
    regions = {place.id for place in scene.places if place.kind == "region"}
    placed = {line.subject.id for line in scene.relations if line.object.id in regions}
    for line in (r for r in scene.relations if (kind_of(r).close or kind_of(r).rests) and not r.negated):
        who, scenery = scene.by_id[line.subject.id], scene.by_id[line.object.id]
        is_free = isinstance(who, Object) and isinstance(scenery, Object) and who.id not in placed
        if is_free and (ground := ground_by(lexicon.noun(scenery.noun), lexicon.noun(who.noun))):
            region = Place("region", f"{scenery.id}.{ground[1]}", ground[1], span=scenery.span)
            added += [region, Relation(line.subject, ground[0], Ref(region.id), span=line.span)]
    return extended(scene, dict.fromkeys(added))
