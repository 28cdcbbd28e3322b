"""Carrying comments through a merge. One goes only if a side deleted it, never because its statement went."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from scenec.base.records import replace
from scenec.edits.facts import RELATION_LIKENESSES, Slot, slot_of
from scenec.ir import Relation, Scene, Statement


def merge_lists(base: Sequence[str], ours: Sequence[str], theirs: Sequence[str]) -> tuple[str, ...]:
    """Return our items without those that they removed, and then those that only they added."""
    if ours in (base, theirs):
        return tuple(theirs)
    removed = (Counter(base) - Counter(theirs)) - (Counter(base) - Counter(ours))
    added = Counter(theirs) - (Counter(base) | Counter(ours))
    return (*_take(ours, Counter(ours) - removed), *_take(theirs, added))


def with_comments(scene: Scene, base: Scene, ours: Scene, theirs: Scene) -> Scene:
    """Return the merged statements of `scene` with the merged comments of the three versions."""
    versions = [_by_slot(version) for version in (base, ours, theirs)]
    places = {slot_of(statement, scene): i for i, statement in reversed(list(enumerate(scene.statements)))}
    heirs = _heirs(scene, [s for s in scene.relations if any(slot_of(s, scene) not in v for v in versions[1:])])
    statements = [replace(statement, comments=(), remark="") for statement in scene.statements]
    stray: list[str] = []
    for slot, (first, *_) in {**versions[2], **versions[1]}.items():
        lines = [version.get(slot, []) for version in versions]
        above = merge_lists(*([comment for s in same for comment in s.comments] for same in lines))
        remarks = merge_lists(*([s.remark for s in same if s.remark] for same in lines))
        place = places.get(slot, _heir_of(first, heirs))
        if place is None:
            stray += [*above, *remarks]
        else:
            statements[place] = _annotated(statements[place], above, remarks)
    header = merge_lists(base.header, ours.header, theirs.header)
    footer = merge_lists(base.footer, ours.footer, theirs.footer)
    return replace(scene, statements=tuple(statements), header=header, footer=(*stray, *footer))


def all_comments(scene: Scene) -> list[str]:
    """Return every comment in the scene, sorted."""
    owned = (comment for s in scene.statements for comment in (*s.comments, s.remark) if comment)
    return sorted((*scene.header, *owned, *scene.footer))


def _take(items: Sequence[str], wanted: Counter[str]) -> list[str]:
    taken = []
    for item in items:
        if wanted[item] > 0:
            wanted[item] -= 1
            taken.append(item)
    return taken


def _by_slot(scene: Scene) -> dict[Slot, list[Statement]]:
    found: dict[Slot, list[Statement]] = defaultdict(list)
    for statement in scene.statements:
        found[slot_of(statement, scene)].append(statement)
    return dict(found)


def _heirs(scene: Scene, newcomers: list[Relation]) -> dict[Hashable, int]:
    """Return where each new relation stands, by its likenesses. It inherits the comments of the one it replaces."""
    places = {statement: i for i, statement in enumerate(scene.statements)}
    return {likeness(relation): places[relation] for relation in newcomers for likeness in RELATION_LIKENESSES}


def _heir_of(lost: Statement, heirs: dict[Hashable, int]) -> int | None:
    keys = (likeness(lost) for likeness in RELATION_LIKENESSES) if isinstance(lost, Relation) else ()
    return next((heirs[key] for key in keys if key in heirs), None)


def _annotated(statement: Statement, above: Sequence[str], remarks: Sequence[str]) -> Statement:
    """Return the statement with more comments. There is room for one remark, so the others go above."""
    remark, *others = [*filter(None, [statement.remark]), *remarks] or [""]
    return replace(statement, comments=(*statement.comments, *above, *others), remark=remark)
