"""A scene as separate facts, free of order, spacing, defaults and the choice of wording."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from scenec.base.records import replace
from scenec.check.names import with_implied_regions
from scenec.ir import (
    DEFAULT_CANVAS,
    PINS,
    Absence,
    Lettering,
    Object,
    Option,
    Place,
    Ref,
    Relation,
    Scene,
    Statement,
)
from scenec.knowledge.relations import canonical
from scenec.syntax.printer import print_ref, print_statement

DEFAULTS: dict[str, Any] = {"canvas": DEFAULT_CANVAS, "seed": 0, "style": "photo", "blend": "auto"}
# A new relation replaces a lost one that tied the same things, or failing that one that said the same of its subject.
RELATION_LIKENESSES: tuple[Callable[[Relation], Hashable], ...] = (
    lambda relation: frozenset(relation.refs),
    lambda relation: (relation.subject, relation.name),
)
_BLANK = Object("", "")


class Slot(NamedTuple):
    """A question about the scene, such as "what colour is cat1?". Its answer is a set of values."""

    kind: str  # option, noun, look, pin, relation, absent, lettering or use
    owner: str
    key: Any = ""

    @property
    def names(self) -> tuple[str, ...]:
        """The objects and places that the question is about."""
        if self.kind == "relation":
            return tuple(ref.id for ref in self.key.refs)
        return (self.owner,) if self.owner else ()

    def __str__(self) -> str:
        if self.kind == "relation":
            return f"'{print_statement(self.key)}'"
        return f"{self.owner}'s {self.key or self.kind}" if self.owner else f"the {self.key}"


Facts = dict[Slot, frozenset[Any]]


def facts_of(scene: Scene) -> Facts:
    """Return the answer to every question that the scene answers. A setting at its default is no fact."""
    found: dict[Slot, set[Any]] = defaultdict(set)
    for statement in scene.statements:
        for slot, value in statement_facts(statement, scene):
            found[slot].add(value)
    return {slot: frozenset(values) for slot, values in found.items()}


def written_facts(statement: Statement, scene: Scene) -> list[tuple[Slot, Any]]:
    """Return the facts of one line as a merge sees them: a default is a fact, and each `use` line has a slot."""
    if not isinstance(statement, Option):
        return statement_facts(statement, scene)
    slot = Slot("use", "", statement.value) if statement.key == "use" else Slot("option", "", statement.key)
    return [(slot, statement.value)]


def slot_of(statement: Statement, scene: Scene) -> Slot:
    """Return the slot by which a line is known in every version of a scene, whatever else it says."""
    return written_facts(statement, scene)[0][0]


def statement_facts(statement: Statement, scene: Scene) -> list[tuple[Slot, Any]]:
    """Return each slot that a statement fills, with its value. A declaration's noun comes first."""
    match statement:
        case Option(key, value):
            return (
                []
                if DEFAULTS.get(key) == value
                else [(Slot("option", "", key), scene.packs if key == "use" else value)]
            )
        case Absence(noun):
            return [(Slot("absent", "", noun), True)]
        case Lettering(_, words, owner):
            members = print_ref(owner).removeprefix(owner.id) if owner else ""
            return [(Slot("lettering", owner.id if owner else "", statement.kind + members), words)]
        case Relation():
            fact = plain_relation(statement, scene)
            return [
                (Slot("relation", fact.subject.id, replace(fact, soft=False, negated=False)), (fact.soft, fact.negated))
            ]
    kind = statement.kind if isinstance(statement, Place) else "object"
    facts: list[tuple[Slot, Any]] = [(Slot("noun", statement.id), (kind, statement.noun))]
    facts += [(Slot("look", statement.id, look.key), look.value) for look in statement.attributes]
    if isinstance(statement, Object):
        pins = ((key, getattr(statement, key)) for key in (*PINS, "optional"))
        facts += [(Slot("pin", statement.id, key), value) for key, value in pins if value != getattr(_BLANK, key)]
        facts += [(Slot("pin", statement.id, f"at[{member}]"), at) for member, at in statement.members_at]
    return facts


def plain_relation(relation: Relation, scene: Scene) -> Relation:
    """Return the one wording of a relation: canonical, and with no members where it means a whole group."""

    def plain(ref: Ref) -> Ref:
        thing = scene.by_id.get(ref.id)
        return Ref(ref.id) if isinstance(thing, Object) and ref.members == (1, thing.count) else ref

    second = relation.second and plain(relation.second)
    return canonical(replace(relation, subject=plain(relation.subject), object=plain(relation.object), second=second))


def meaning_digest(scene: Scene) -> str:
    """Return a hash that is the same for two scenes exactly when `scenec diff` finds no difference."""
    lines = (
        f"{tuple(slot)} {sorted(map(repr, values))}" for slot, values in facts_of(with_implied_regions(scene)).items()
    )
    return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()[:16]
