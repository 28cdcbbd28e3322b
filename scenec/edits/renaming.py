"""Telling which object in one version of a scene is which in another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping
from dataclasses import replace
from itertools import count

from scenec.ir import Object, Ref, Relation, Scene, Statement
from scenec.knowledge.relations import canonical


def match_objects(old: Scene, new: Scene, old_ids: Collection[str], new_ids: Collection[str]) -> dict[str, str]:
    """New id to old id, among the ids given: things of one noun, the most alike first, then in order."""
    old_marks, new_marks = _marks(old), _marks(new)
    by_noun = defaultdict(list)
    for thing in (thing for thing in old.objects if thing.id in old_ids):
        by_noun[thing.noun].append(thing.id)
    seen: dict[str, int] = defaultdict(int)
    pairs = []
    for thing in (thing for thing in new.objects if thing.id in new_ids):
        marks, rank = new_marks[thing.id], seen[thing.noun]
        seen[thing.noun] += 1
        for old_rank, name in enumerate(by_noun[thing.noun][:500]):
            likeness = 3 * len(marks & old_marks[name]) - len(marks ^ old_marks[name])
            pairs.append((-likeness, name != thing.id, abs(rank - old_rank), thing.id, name))
    matched: dict[str, str] = {}
    taken = set()
    for *_, new_id, old_id in sorted(pairs):
        if new_id not in matched and old_id not in taken:
            matched[new_id] = old_id
            taken.add(old_id)
    return matched


def find_renames(old: Scene, new: Scene) -> dict[str, str]:
    """Old id to new id, for objects whose id is gone and whose like has appeared."""
    gone, come = old.by_id.keys() - new.by_id.keys(), new.by_id.keys() - old.by_id.keys()
    return {old_id: new_id for new_id, old_id in match_objects(old, new, gone, come).items()}


def named_as_before(old: Scene, new: Scene, reserved: Collection[str] = ()) -> Scene:
    """English numbers things in order of mention. Give them back the names that they had, and newcomers unused ones."""
    names = match_objects(old, new, old.by_id, new.by_id)
    used = {*old.by_id, *reserved, *(place.id for place in new.places)}
    for thing in (thing for thing in new.objects if thing.id not in names):
        stem = thing.id.rstrip("0123456789")
        names[thing.id] = next(f"{stem}{number}" for number in count(1) if f"{stem}{number}" not in used)
        used.add(names[thing.id])
    return renamed(new, names)


def renamed(scene: Scene, names: Mapping[str, str]) -> Scene:
    def ref(old: Ref) -> Ref:
        return replace(old, id=names.get(old.id, old.id))

    def statement(old: Statement) -> Statement:
        if isinstance(old, Relation):
            return replace(old, subject=ref(old.subject), object=ref(old.object), second=old.second and ref(old.second))
        return replace(old, id=names.get(old.id, old.id)) if isinstance(old, Object) else old

    return replace(scene, statements=tuple(map(statement, scene.statements)))


def _marks(scene: Scene) -> dict[str, set[Hashable]]:
    """What tells each object from others of its noun: its looks, and the relations that it takes part in."""
    own: dict[str, set[Hashable]] = {
        thing.id: {*(look.value for look in thing.attributes), *thing.place, thing.count, thing.at, thing.facing}
        | ({(thing.name, weight) for weight in range(4)} if thing.name else set())
        for thing in scene.objects
    }
    marks = defaultdict(set, {name: set(found) for name, found in own.items()})
    for relation in map(canonical, scene.relations):
        mutual = relation.name in ("near", "beside")
        for side, (this, that) in enumerate(((relation.subject, relation.object), (relation.object, relation.subject))):
            other = scene.by_id.get(that.id)
            tie = relation.name, mutual or side, relation.negated, other.noun if other else that.id
            marks[this.id] |= {tie, (tie, frozenset(own.get(that.id, ())))}
    return marks
