"""Giving the objects of one version of a scene the names that they have in another."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import count

from scenec.base import limits
from scenec.base.records import replace
from scenec.edits.facts import Slot, facts_of
from scenec.edits.matching import Matching
from scenec.ir import Lettering, Object, Ref, Relation, Scene, Statement

_MOST_PAIRS = limits.DRAWN_OBJECTS**2  # only scenes too large to draw have more; no renames are sought in those


def find_renames(old: Scene, new: Scene) -> dict[str, str]:
    """Return old id to new id, for objects whose id is gone and whose like has appeared."""
    before, after = ({thing.id for thing in scene.objects} for scene in (old, new))
    if not 0 < len(before - after) * len(after - before) <= _MOST_PAIRS:
        return {}
    pairs = Matching(old, new, known={name: name for name in before & after}).pairs
    return {old_id: new_id for old_id, new_id in pairs.items() if old_id != new_id}


def with_names_by_hand(origin: Scene, edited: Scene) -> Scene:
    """Return the origin under the names that a person gave, who may also have swapped or shifted them."""
    plain = renamed(origin, find_renames(origin, edited))
    changed = {name for slot in _differences(origin, edited) for name in slot.names}
    if len(changed) < 2 or len(changed) ** 2 > _MOST_PAIRS:
        return plain
    kept = {thing.id: thing.id for thing in origin.objects if thing.id not in changed}
    pairs = Matching(origin, edited, known=kept).sure_pairs
    spare = {*origin.by_id, *edited.by_id}
    losers = Scene(tuple(thing for thing in origin.objects if thing.id not in pairs and thing.id in pairs.values()))
    moved = renamed(origin, with_unused_names(losers, pairs, spare))
    return moved if len(_differences(moved, edited)) < len(_differences(plain, edited)) else plain


def _differences(one: Scene, other: Scene) -> set[Slot]:
    return {slot for slot, _ in facts_of(one).items() ^ facts_of(other).items()}


def named_as_before(old: Scene, new: Scene, reserved: Collection[str] = ()) -> Scene:
    """Return `new`, which English has numbered in order of mention, with the names that its objects had in `old`."""
    if old == new:
        return new
    names = {new_id: old_id for old_id, new_id in Matching(old, new).pairs.items()}
    return renamed(new, with_unused_names(new, names, {*old.by_id, *reserved}))


def with_unused_names(scene: Scene, names: Mapping[str, str], reserved: Collection[str]) -> dict[str, str]:
    """Return `names`, with one that is not in use for each of the scene's other objects."""
    complete = dict(names)
    used = {*reserved, *names.values(), *(place.id for place in scene.places)}
    for thing in (thing for thing in scene.objects if thing.id not in names):
        complete[thing.id] = unused_name(thing.id, used)
        used.add(complete[thing.id])
    return complete


def unused_name(name: str, used: Collection[str]) -> str:
    """Return the name with the lowest number that makes it free."""
    stem = stem_of(name)
    return next(f"{stem}{number}" for number in count(1) if f"{stem}{number}" not in used)


def stem_of(name: str) -> str:
    """Return a name without its closing number."""
    return name.rstrip("0123456789")


def renamed(scene: Scene, names: Mapping[str, str]) -> Scene:
    """Return the scene with these objects renamed, in its record too."""

    def ref(old: Ref) -> Ref:
        return replace(old, id=names.get(old.id, old.id))

    def statement(old: Statement) -> Statement:
        if isinstance(old, Relation):
            return replace(old, subject=ref(old.subject), object=ref(old.object), second=old.second and ref(old.second))
        if isinstance(old, Lettering):
            return replace(old, owner=old.owner and ref(old.owner))
        return replace(old, id=names.get(old.id, old.id)) if isinstance(old, Object) else old

    if all(old == new for old, new in names.items()):
        return scene
    return replace(
        scene, statements=tuple(map(statement, scene.statements)), record=tuple(map(statement, scene.record))
    )
