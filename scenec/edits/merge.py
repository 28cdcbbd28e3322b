"""Merging new English with a .scene that a person may have edited."""

from __future__ import annotations

from collections import defaultdict

from msgspec import Struct

from scenec.base.diagnostics import Diagnostic, SceneError, Span, error
from scenec.base.records import replace
from scenec.check import check_names
from scenec.edits.comments import all_comments
from scenec.edits.facts import Slot, facts_of, slot_of, written_facts
from scenec.edits.identity import named_after
from scenec.edits.renaming import unused_name, with_names_by_hand
from scenec.edits.three_way import Merge, Orphan, Side, merge_sides, new_errors
from scenec.ir import Object, Relation, Scene, Statement
from scenec.syntax.printer import print_statement
from scenec.syntax.record import EXPORT_STAMP

_HINT = "make the two agree, or use --force to replace the .scene with what the English says (a backup is kept)"


class Merged(Struct, frozen=True):
    scene: Scene
    english: Scene  # under the names that the merged scene uses, and in its wording
    has_edits: bool
    added: tuple[Statement, ...]  # what the English says on matters of which the .scene had neither line nor record
    left_out: frozenset[Statement]  # what the English says on matters of which the merged scene says nothing


def merge(origin: Scene, edited: Scene, english: Scene) -> Merged:
    """Return the edited scene with the changes from `origin` to `english`. Raises SceneError where they clash.

    `origin` is what the English said when `edited` was last written.
    """
    origin, edited = _with_twins_apart(origin, edited)
    origin = with_names_by_hand(origin, edited)
    english = named_after(origin, edited, english)
    ours, theirs = Side(edited), Side(english)
    result = merge_sides(Side(origin), ours, theirs)
    clashes = _clashes(result, ours, theirs)
    clashes = clashes or [replace(found, hints=(_HINT,)) for found in new_errors(result.scene, edited, english)]
    if clashes:
        raise SceneError(*dict.fromkeys(clashes))
    english = _worded_as(english, result.scene)
    added, left_out = _unknown_to(english, origin, edited), frozenset(_unknown_to(english, result.scene))
    return Merged(result.scene, english, differs_by_hand(result.scene, english), added, left_out)


def differs_by_hand(scene: Scene, english: Scene) -> bool:
    """Return whether a scene has edits or comments. Settings do not count, as the command line also writes them."""
    mine, said = facts_of(scene), facts_of(english)
    differing = (slot for slot in {*mine, *said} if mine.get(slot) != said.get(slot))
    comments = [comment for comment in all_comments(scene) if not EXPORT_STAMP.fullmatch(comment)]
    return any(slot.kind != "option" for slot in differing) or comments != all_comments(english)


def _unknown_to(english: Scene, *scenes: Scene) -> tuple[Statement, ...]:
    known = {slot_of(statement, scene) for scene in scenes for statement in scene.statements}
    return tuple(said for said in english.statements if slot_of(said, english) not in known)


def _with_twins_apart(origin: Scene, edited: Scene) -> tuple[Scene, Scene]:
    """Return both scenes with a new name for each second declaration, as left by keeping both sides of a conflict."""
    recorded: dict[str, list[Object]] = defaultdict(list)
    for thing in origin.objects:
        recorded[thing.id].append(thing)
    used = {*origin.by_id, *edited.by_id}
    for name, twins in recorded.items():
        for twin in twins[1:]:
            used.add(new_name := unused_name(name, used))
            origin, edited = _rename_one(origin, twin, new_name), _rename_one(edited, twin, new_name)
    if len({thing.id for thing in edited.objects}) < len(set(edited.objects)):
        raise SceneError(*check_names(Scene(tuple(dict.fromkeys(edited.objects)))))
    return origin, edited


def _rename_one(scene: Scene, twin: Object, name: str) -> Scene:
    """Return the scene with one of the declarations of `twin.id` renamed: the most like `twin`, if there are two."""
    said = set(written_facts(twin, scene))
    same_name = [thing for thing in scene.objects if thing.id == twin.id]
    if len(same_name) < 2:
        return scene
    chosen = min(reversed(same_name), key=lambda thing: len(said ^ set(written_facts(thing, scene))))
    return replace(scene, statements=tuple(replace(chosen, id=name) if s is chosen else s for s in scene.statements))


def _worded_as(english: Scene, scene: Scene) -> Scene:
    """Return the English with each relation turned as the scene has it, so that a mere rewording changes no line."""
    wordings = {written_facts(relation, scene)[0]: relation for relation in scene.relations}

    def worded(said: Statement) -> Statement:
        same = wordings.get(written_facts(said, english)[0]) if isinstance(said, Relation) else None
        return replace(same, span=said.span, comments=(), remark=said.remark) if same else said

    return replace(english, statements=tuple(map(worded, english.statements)))


def _clashes(result: Merge, ours: Side, theirs: Side) -> list[Diagnostic]:
    gone = {orphan.name for orphan in result.orphans}
    return [
        *(_disputed(slot, ours, theirs) for slot in result.disputed if not gone.intersection(slot.names)),
        *(_orphaned(orphan, ours, theirs) for orphan in result.orphans),
        *(_rivalry(mine, yours) for mine, yours in result.rivals),
    ]


def _disputed(slot: Slot, ours: Side, theirs: Side) -> Diagnostic:
    mine, yours = ours.line_about(slot), theirs.line_about(slot)
    said = [
        print_statement(line) if line and (slot.kind != "relation" or isinstance(line, Relation)) else "nothing"
        for line in (yours, mine)
    ]
    message = (
        f"the English and an edit to the .scene both changed {slot}: the English says '{said[0]}', the edit '{said[1]}'"
    )
    return error(_where(mine, ours), message, _HINT, related=[_where(yours, theirs)])


def _orphaned(orphan: Orphan, ours: Side, theirs: Side) -> Diagnostic:
    name, slot = orphan
    if name in ours.scene.by_id:
        message = f"the English no longer has {name}, but the .scene was edited to say more about it"
        return error(_where(ours.line_about(slot), ours), message, _HINT)
    if slot not in theirs.facts:
        return error(_where(ours.line_about(slot), ours), f"{name} was deleted from the .scene, but this line needs it")
    message = f"{name} was deleted from the .scene, but the English now says more about it"
    return error(_where(theirs.line_about(slot), ours), message, _HINT)


def _rivalry(mine: Relation, yours: Relation) -> Diagnostic:
    message = f"the English says '{print_statement(yours)}', but the .scene was edited to say '{print_statement(mine)}'"
    return error(mine.span, message, _HINT, related=[yours.span])


def _where(statement: Statement | None, side: Side) -> Span:
    return statement.span if statement else side.scene.span
