"""A vehicle that does something to a place is there, with whatever shows the work."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Place, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.machines import work_of
from scenec.knowledge.relation_names import IN
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import implied_by, related


def with_machines_at_work(scene: Scene, catalogue: Catalogue) -> Scene:
    retold: dict[Statement, list[Statement]] = {}
    for line in (line for line in scene.relations if line.quoted and not line.negated):
        who, where = scene.by_id[line.subject.id], scene.by_id[line.object.id]
        if isinstance(who, Object) and isinstance(where, Place):
            retold |= _at_work(who, line, scene, catalogue)
    lines = (new for line in scene.statements for new in retold.get(line, [line]))
    return replace(scene, statements=tuple(lines)) if retold else scene


def _at_work(who: Object, line: Relation, scene: Scene, catalogue: Catalogue) -> dict[Statement, list[Statement]]:
    work, there = work_of(line.name, lexicon.noun(who.noun)), replace(line, name=IN, quoted=False)
    if work is None:
        return {}
    if not work.gear:
        return {line: [there]} if any(p.id == line.object.id and p.kind == "setting" for p in scene.places) else {}
    if who.count != 1 or who.is_pinned or who.facing or not catalogue.can_draw(work.gear):
        return {}
    gear = implied_by(who, work.gear)
    gear = replace(gear, facing="right") if lexicon.noun(gear.noun).kind == "vehicle" else gear
    return {line: [there, gear, related(gear, work.relation, who)], who: [replace(who, facing="right")]}
