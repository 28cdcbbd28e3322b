"""A three-way merge, fact by fact, of new English with a .scene that a person may have edited."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from scenec.base.diagnostics import Diagnostic, SceneError, Span, error
from scenec.check import check
from scenec.edits.facts import Facts, Slot, facts_of, statement_facts
from scenec.edits.renaming import find_renames, named_as_before, renamed
from scenec.ir import Attribute, Object, Place, Relation, Scene, Statement
from scenec.knowledge.learned.imagining import MARK
from scenec.syntax.printer import print_statement

_HINT = "make the two agree, or use --force to replace the .scene with what the English says (a backup is kept)"
_NONE: frozenset[Any] = frozenset()


@dataclass(frozen=True)
class Merged:
    scene: Scene
    english: Scene  # under the names that the merged scene uses
    has_edits: bool


def merge(origin: Scene, edited: Scene, english: Scene) -> Merged:
    """`origin` is what the English said when `edited` was last written."""
    origin = renamed(origin, find_renames(origin, edited))
    english = named_as_before(origin, english, reserved=edited.by_id)
    sides = _Side(edited), _Side(english)
    base = facts_of(origin)
    facts: Facts = {}
    clashes = []
    for slot in {**sides[0].facts, **sides[1].facts}:
        values = _merge_values(slot, base.get(slot, _NONE), *(side.facts.get(slot, _NONE) for side in sides))
        if values is None:
            clashes.append(_clash(slot, *sides))
        elif values:
            facts[slot] = values
    scene = _rebuilt(facts, *sides)
    clashes += _orphans(facts, base, *sides) + _rival_supports(scene, origin, edited, english)
    if not clashes and facts not in (sides[0].facts, sides[1].facts):
        known = {d.message for side in (edited, english) for d in check(side)}
        clashes = [replace(d, hints=(_HINT,)) for d in check(scene) if d.severity == "error" and d.message not in known]
    if clashes:
        raise SceneError(*dict.fromkeys(clashes))
    commented = any(s.comments or s.remark not in ("", MARK) for s in edited.statements)
    # Settings may have come from the command line, so they are no sign of an edit.
    differing = {slot for slot in {*facts, *sides[1].facts} if facts.get(slot) != sides[1].facts.get(slot)}
    return Merged(scene, english, commented or any(slot.kind != "option" for slot in differing))


class _Side:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.facts = scene, facts_of(scene)
        self.said_by = {slot: s for s in scene.statements for slot, _ in statement_facts(s, scene)}

    def line_about(self, slot: Slot) -> Statement | None:
        return self.said_by.get(slot) or self.scene.by_id.get(slot.owner)


def _merge_values(
    slot: Slot, base: frozenset[Any], ours: frozenset[Any], theirs: frozenset[Any]
) -> frozenset[Any] | None:
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    if slot.kind == "look" and not slot.key:  # bare words do not rival each other
        return (ours & theirs) | ((ours | theirs) - base)
    return None


def _where(statement: Statement | None, side: _Side) -> Span:
    return statement.span if statement else side.scene.span


def _clash(slot: Slot, ours: _Side, theirs: _Side) -> Diagnostic:
    mine, yours = ours.line_about(slot), theirs.line_about(slot)
    said = [print_statement(line) if line else "nothing" for line in (yours, mine)]
    what = f"{slot.owner}'s {slot.key or slot.kind}" if slot.kind in ("look", "pin", "noun") else "the same fact"
    message = (
        f"the English and an edit to the .scene both changed {what}: the English says '{said[0]}', the edit '{said[1]}'"
    )
    return error(_where(mine, ours), message, _HINT, related=[_where(yours, theirs)])


def _orphans(facts: Facts, base: Facts, ours: _Side, theirs: _Side) -> list[Diagnostic]:
    """One side removed an object that the other has said something new about."""
    found = []
    for slot in facts:
        names = [ref.id for ref in slot.key.refs] if slot.kind == "relation" else [slot.owner]
        for name in names:
            declared = base.get(Slot("noun", name), _NONE)
            if any(kind != "region" for kind, _ in declared) and Slot("noun", name) not in facts:
                by_edit = name in ours.scene.by_id
                line = (ours if by_edit else theirs).line_about(slot)
                message = (
                    f"the English no longer has {name}, but the .scene was edited to say more about it"
                    if by_edit
                    else f"{name} was deleted from the .scene, but the English now says more about it"
                )
                found.append(error(_where(line, ours), message, _HINT))
    return found


def _rival_supports(merged: Scene, origin: Scene, edited: Scene, english: Scene) -> list[Diagnostic]:
    def supports(scene: Scene) -> dict[Any, Relation]:
        resting = (r for r in scene.relations if r.name in ("on", "in", "under") and not (r.negated or r.soft))
        return {r.subject: r for r in resting if isinstance(scene.by_id.get(r.object.id), Object)}

    before, ours, theirs = supports(origin), supports(edited), supports(english)
    return [
        error(
            mine.span,
            f"the English says '{print_statement(yours)}', but the .scene was edited to say '{print_statement(mine)}'",
            _HINT,
            related=[yours.span],
        )
        for subject, mine in ours.items()
        if (yours := theirs.get(subject)) and len({mine, yours, before.get(subject)}) == 3
        if subject in before and before[subject] not in merged.relations
    ]


def _rebuilt(facts: Facts, ours: _Side, theirs: _Side) -> Scene:
    """The edited file's lines with their comments, changed where they must be, and then the English's new ones."""
    statements: list[Statement] = []
    stray: list[str] = []  # comments whose line is gone
    owned: dict[str, list[Slot]] = {}
    for fact in facts:
        owned.setdefault(fact.owner, []).append(fact)
    done: set[Slot] = set()
    for side in (ours, theirs):
        for statement in side.scene.statements:
            own = statement_facts(statement, side.scene)
            slot = own[0][0] if own else None
            if slot is None or (slot.kind == "option" and slot.key == "use" and side is ours):
                kept: Statement | None = statement if side is ours else None
            elif slot not in facts or (side is theirs and slot in done):
                kept = None
            elif isinstance(statement, Object | Place):
                kept = _declaration(statement, facts, owned[statement.id])
            else:
                kept = statement if own[0][1] in facts[slot] else None
            if kept is not None:
                statements.append(kept)
                done |= {slot} if slot else set()
            else:
                stray += [comment for comment in (*statement.comments, statement.remark) if comment not in ("", MARK)]
    return Scene(tuple(statements), ours.scene.header, (*stray, *ours.scene.footer), span=theirs.scene.span)


def _declaration(model: Object | Place, facts: Facts, slots: list[Slot]) -> Object | Place:
    kind, noun = min(facts[Slot("noun", model.id)])
    looks = tuple(Attribute(slot.key, value, span=model.span) for slot, value in _each(facts, slots, "look"))
    notes: dict[str, Any] = {"span": model.span, "comments": model.comments, "remark": model.remark}
    if kind != "object":
        return Place(kind, model.id, noun, looks, **notes)
    return Object(model.id, noun, looks, **{slot.key: value for slot, value in _each(facts, slots, "pin")}, **notes)


def _each(facts: Facts, slots: list[Slot], kind: str) -> Iterator[tuple[Slot, Any]]:
    return ((slot, value) for slot in slots if slot.kind == kind for value in facts[slot])
