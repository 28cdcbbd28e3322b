"""What is at a kerb or on a track, which are the background's own, is placed by the region that goes with them."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.places import ANY_GROUND, OPEN_ROAD, ROAD, WATER, ground_by
from scenec.knowledge.poses import WAITING
from scenec.knowledge.relation_names import ACROSS, BESIDE, ON
from scenec.knowledge.relations import kind_of
from scenec.knowledge.states import OVERHEAD, can_overhang
from scenec.knowledge.ways import CROSSING, is_a_motor, is_bored, way_for
from scenec.select.completion.implied import extended


def with_scenery_grounded(scene: Scene) -> Scene:
    scene = _with_waiters_at_the_edge(scene)
    added: list[Statement] = []
    regions = {place.id for place in scene.places if place.kind == "region"}
    placed = {line.subject.id for line in scene.relations if line.object.id in regions}
    for line in (r for r in scene.relations if (kind_of(r).close or kind_of(r).rests) and not r.negated):
        who, scenery = scene.by_id[line.subject.id], scene.by_id[line.object.id]
        is_free = isinstance(who, Object) and isinstance(scenery, Object) and who.id not in placed
        if is_free and (ground := ground_by(lexicon.noun(scenery.noun), lexicon.noun(who.noun), kind_of(line).rests)):
            region = Place("region", f"{scenery.id}.{ground[1]}", ground[1], span=scenery.span)
            added += [region, Relation(line.subject, ground[0], Ref(region.id), span=line.span)]
    return extended(
        scene, dict.fromkeys([*added, *(() if regions else (*_dry_under_bridges(scene), *_roads_through(scene)))])
    )


def with_signals_hung(scene: Scene) -> Scene:
    """Return the scene with each traffic light that is above a road on an arm that reaches over it."""
    changes: dict[Statement, Statement] = {}
    for line in (r for r in scene.relations if kind_of(r).lifts and not r.negated):
        thing, below = scene.by_id[line.subject.id], scene.by_id[line.object.id]
        if isinstance(thing, Object) and isinstance(below, Place) and can_overhang(lexicon.noun(thing.noun)):
            looks = (*thing.attributes, Attribute("", OVERHEAD, span=line.span))
            count = thing.count if isinstance(thing.count, int) else 1  # its arm has several
            changes |= {thing: replace(thing, attributes=looks, count=count), line: replace(line, name=ON)}
    return replace(scene, statements=tuple(changes.get(line, line) for line in scene.statements)) if changes else scene


def _dry_under_bridges(scene: Scene) -> Iterator[Statement]:
    """Yield the lines that put a bridge on land, where what is under it does not belong in water."""
    for line in (r for r in scene.relations if kind_of(r).shelters and not r.negated):
        under, bridge = (lexicon.noun(scene.by_id[ref.id].noun) for ref in line.refs)
        if way_for(bridge) == CROSSING and set(under.places).isdisjoint(WATER):
            how, name = (ACROSS, ROAD) if way_for(under) == ROAD else (ON, ANY_GROUND)
            ground = Place("region", f"{line.object.id}.{name}", name, span=line.span)
            yield from (ground, Relation(line.object, how, Ref(ground.id), span=line.span))


def _with_waiters_at_the_edge(scene: Scene) -> Scene:
    """Return the scene with whoever waits to cross a region beside it, and their companions too."""
    waiting = {thing.id for thing in scene.objects if any(look.value == WAITING for look in thing.attributes)}
    waiting |= {line.object.id for line in scene.relations if line.subject.id in waiting and kind_of(line).owns}

    def retold(line: Statement) -> Statement:
        if not isinstance(line, Relation) or line.subject.id not in waiting or not kind_of(line).stretches:
            return line
        return replace(line, name=BESIDE) if isinstance(scene.by_id[line.object.id], Place) else line

    return replace(scene, statements=tuple(map(retold, scene.statements))) if waiting else scene


def _roads_through(scene: Scene) -> Iterator[Statement]:
    """Yield the lines that put a tunnel on the road of what drives through it."""
    for line in (r for r in scene.relations if kind_of(r).fixes in ("through", "in") and not r.negated):
        who, tunnel = (lexicon.noun(scene.by_id[ref.id].noun) for ref in line.refs)
        if is_a_motor(who) and is_bored(tunnel) and not scene.places:
            road = Place("region", f"{line.object.id}.{ROAD}", OPEN_ROAD, span=line.span)
            yield from (road, Relation(line.object, ON, Ref(road.id), span=line.span))
