"""A three-way merge of scenes, fact by fact. The three must call each object by the same name."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from scenec.base.diagnostics import Diagnostic
from scenec.check import check
from scenec.edits.comments import merge_lists, with_comments
from scenec.edits.facts import RELATION_LIKENESSES, Facts, Slot, slot_of, written_facts
from scenec.ir import Attribute, Object, Option, Place, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.relations import kind_of

_NONE: frozenset[Any] = frozenset()


class Side:
    """One version of a scene, with its facts and the statement that gives each."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.said_by: dict[Slot, dict[Any, Statement]] = defaultdict(dict)
        for statement in scene.statements:
            for slot, value in written_facts(statement, scene):
                self.said_by[slot].setdefault(value, statement)
        self.facts: Facts = {slot: frozenset(values) for slot, values in self.said_by.items()}

    def line_about(self, slot: Slot) -> Statement | None:
        """Return the statement that fills the slot, or else the declaration of its owner."""
        return next(iter(self.said_by.get(slot, {}).values()), None) or self.scene.by_id.get(slot.owner)


class Orphan(NamedTuple):
    """A new fact, from one side, about something that the other side has removed."""

    name: str
    slot: Slot


class Merge(Struct, frozen=True):
    scene: Scene  # in which our side has won every clash
    disputed: list[Slot]  # changed by both sides, in different ways
    orphans: list[Orphan]
    rivals: list[tuple[Relation, Relation]]  # ours and theirs, where each side put another relation in place of one

    @property
    def is_clean(self) -> bool:
        return not (self.disputed or self.orphans or self.rivals)


def merge_sides(base: Side, ours: Side, theirs: Side) -> Merge:
    """Return the scene with the changes of both sides, and wherever they clash."""
    facts, disputed = _merge_facts(base.facts, ours.facts, theirs.facts)
    orphans = _orphans(facts, base.facts)
    rivals = list(dict.fromkeys((*_rival_places(facts, base, ours, theirs), *_rival_heirs(facts, base, ours, theirs))))
    _settle_orphans(facts, {orphan.name for orphan in orphans}, ours)
    for _, beaten in rivals:
        facts.pop(slot_of(beaten, theirs.scene), None)
    packs = merge_lists(base.scene.packs, ours.scene.packs, theirs.scene.packs)
    scene = Scene((*(Option("use", name) for name in packs), *_statements(facts, ours, theirs)), span=theirs.scene.span)
    return Merge(with_comments(scene, base.scene, ours.scene, theirs.scene), disputed, orphans, rivals)


def new_errors(merged: Scene, *sides: Scene) -> list[Diagnostic]:
    """Return the errors that a merged scene has and neither side had, such as a contradiction between the two."""
    errors = [] if merged in sides else [found for found in check(merged) if found.severity == "error"]
    known = {found.message for side in sides for found in check(side)} if errors else set()
    return [found for found in errors if found.message not in known]


def _merge_facts(base: Facts, ours: Facts, theirs: Facts) -> tuple[Facts, list[Slot]]:
    merged, disputed = {}, []
    for slot in {**ours, **theirs}:
        before, mine, yours = (facts.get(slot, _NONE) for facts in (base, ours, theirs))
        if slot.kind == "look" and not slot.key:  # bare words do not rival each other
            merged[slot] = (mine & yours) | ((mine | yours) - before)
        else:
            merged[slot] = yours if mine == before else mine
            disputed += [slot] * (len({before, mine, yours}) == 3)
    return {slot: values for slot, values in merged.items() if values}, disputed


def _orphans(facts: Facts, base: Facts) -> list[Orphan]:
    return [
        Orphan(name, slot)
        for slot in facts
        if facts[slot] != base.get(slot)
        for name in slot.names
        if Slot("noun", name) in base and Slot("noun", name) not in facts
        if not (slot.kind == "relation" and name in lexicon.REGIONS)  # a region needs no declaration
    ]


def _settle_orphans(facts: Facts, names: set[str], ours: Side) -> None:
    """Let our side decide whether each of these things stays, and all that is said of it."""
    for slot in [slot for slot in facts if names.intersection(slot.names)]:
        del facts[slot]
    facts |= {slot: values for slot, values in ours.facts.items() if slot.owner in names and slot.kind != "relation"}
    for slot, values in ours.facts.items():
        still_there = (Slot("noun", name) in facts or name not in ours.scene.by_id for name in slot.names)
        if names.intersection(slot.names) and all(still_there):
            facts[slot] = values


def _rival_places(facts: Facts, base: Side, ours: Side, theirs: Side) -> list[tuple[Relation, Relation]]:
    def places(scene: Scene) -> dict[Any, Relation]:
        placing = (r for r in scene.relations if kind_of(r).places_subject and not (r.negated or r.soft))
        return {r.subject: r for r in placing if isinstance(scene.by_id.get(r.object.id), Object)}

    before, mine, yours = (places(side.scene) for side in (base, ours, theirs))
    return [
        (mine[subject], yours[subject])
        for subject, was in before.items()
        if subject in mine and subject in yours and len({was, mine[subject], yours[subject]}) == 3
        if slot_of(was, base.scene) not in facts
    ]


def _rival_heirs(facts: Facts, base: Side, ours: Side, theirs: Side) -> Iterator[tuple[Relation, Relation]]:
    """Yield our relation and theirs where both sides dropped one, and each has another like it instead."""

    def new_in(side: Side) -> list[Relation]:
        slots = ((slot_of(relation, side.scene), relation) for relation in side.scene.relations)
        return [relation for slot, relation in slots if slot not in base.facts and slot in facts]

    slots = ((slot_of(relation, base.scene), relation) for relation in base.scene.relations)
    dropped = [relation for slot, relation in slots if slot not in ours.facts and slot not in theirs.facts]
    for likeness in RELATION_LIKENESSES if dropped else ():
        mine, yours = ({likeness(relation): relation for relation in new_in(side)} for side in (ours, theirs))
        for key in dict.fromkeys(map(likeness, dropped)):
            if key in mine and key in yours and not _either_says(mine[key], yours[key], ours, theirs):
                yield mine[key], yours[key]


def _either_says(mine: Relation, yours: Relation, ours: Side, theirs: Side) -> bool:
    return slot_of(mine, ours.scene) in theirs.facts or slot_of(yours, theirs.scene) in ours.facts


def _statements(facts: Facts, ours: Side, theirs: Side) -> list[Statement]:
    """Return statements that say just these facts, `use` aside, in our wording where we have one."""
    owned: dict[str, Facts] = defaultdict(dict)
    for slot, values in facts.items():
        owned[slot.owner][slot] = values
    statements = []
    for slot, values in facts.items():
        models = {**theirs.said_by.get(slot, {}), **ours.said_by.get(slot, {})}
        chosen = [model for value, model in models.items() if value in values]
        if slot.kind == "noun":
            statements += [_declaration(model, owned[slot.owner]) for model in chosen]
        elif slot.kind in ("option", "relation", "absent", "lettering"):
            statements += chosen
    return statements


def _declaration(model: Statement, facts: Facts) -> Statement:
    """Return a declaration of the model's name and noun, with the looks and pins in `facts`."""
    assert isinstance(model, Object | Place)
    said = [(slot, value) for slot, values in facts.items() for value in values]
    looks = tuple(Attribute(slot.key, value, span=model.span) for slot, value in said if slot.kind == "look")
    if isinstance(model, Place):
        return Place(model.kind, model.id, model.noun, looks, span=model.span)
    pins = {slot.key: value for slot, value in said if slot.kind == "pin"}
    of_members = {int(key[3:-1]): pins.pop(key) for key in list(pins) if key.startswith("at[")}
    return Object(model.id, model.noun, looks, **pins, members_at=tuple(sorted(of_members.items())), span=model.span)
