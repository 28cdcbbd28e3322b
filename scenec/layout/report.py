"""Telling the user what the layout could not do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from scenec.base.diagnostics import Diagnostic, error, warning
from scenec.ir import Relation
from scenec.knowledge.relations import canonical, kind_of
from scenec.layout.chain import Chain
from scenec.layout.faults import Fault
from scenec.layout.placed import Placed
from scenec.layout.problem import Problem
from scenec.layout.verify import Verdict
from scenec.select.cast import Cast
from scenec.select.lock_records import Lock, LockedObject
from scenec.select.memory import Memory
from scenec.syntax.printer import print_statement

_MOST_SHOWN = 5
_NOTICEABLE = 1.5  # times life size
_REMEDIES = {
    "relation": "drop one of these relations, or start its line with 'prefer'",
    "frame": "a larger or wider canvas, or fewer objects, would make room",
    "pin": "move or remove the pin",
    "region": "the backgrounds have too little of that region there; relate it to the region less strictly",
    "collision": "move one of the two, or drop a relation that crowds them",
    "hidden": "use fewer objects or a wider canvas, or allow more overlap with, for example, visible: 30%",
}
_OLDER_LOCK = "the lock is from an older scenec, in which this relation did not have to be plain to see"

_Change = tuple[LockedObject, LockedObject]


def no_layout_found(faults: Sequence[Fault]) -> Diagnostic:
    distinct = list({fault.text: fault for fault in faults}.values())
    shown, more = distinct[:_MOST_SHOWN], len(distinct) - _MOST_SHOWN
    message = "no layout found; what stayed broken: " + "; ".join(fault.text for fault in shown)
    hints = [*dict.fromkeys(_REMEDIES[fault.kind] for fault in distinct), "another seed may also help"]
    related = dict.fromkeys(fault.span for fault in shown[1:] if fault.span != shown[0].span)
    return error(shown[0].span, message + f"; and {more} more" * (more > 0), *hints, related=related)


def concessions_made(
    problem: Problem, verdict: Verdict, placed: Sequence[Placed], lines: Mapping[str, LockedObject]
) -> list[Diagnostic]:
    notes = [warning(wish.span, f"this preference could not be kept: {wish.text}") for wish in verdict.wishes]
    unseen = sorted((*verdict.unseen, *verdict.excused), key=lambda fault: (fault.pair, fault.actors))
    notes += [
        warning(fault.span, f"this is true of the picture, but may be hard to see: {fault.text}") for fault in unseen
    ]
    for item, actor in zip(placed, problem.cast.actors, strict=True):
        role, growth = actor.role, max(actor.strain, 1.0) * item.pose.scale / actor.figure.scale
        growth = 1.0 if lines[role.name].is_from_format_1 else growth  # there a box told no real size
        if item.floating and not role.lifted:
            notes.append(warning(role.thing.span, f"{role.thing.id} floats, since nothing else makes the text true"))
        elif growth > _NOTICEABLE and actor.figure.asset and not role.thing.height and role.medium in ("land", "water"):
            carries = len(problem.rig.family[problem.index[role.name]]) > 1
            why = "what is on or in it would not fit" if carries else "it could not be seen"
            notes.append(warning(role.thing.span, f"{role.thing.id} is drawn larger than life, or {why}"))
    return list(dict.fromkeys(notes))


def outdated_places(cast: Cast, memory: Memory, lock: Lock, unmoved: Collection[str]) -> list[Diagnostic]:
    """A warning for each relation that means more than it did, and for which a lock of format 1 had to change."""
    if memory.view is None or memory.view.lens is not None or memory.rerolled or not memory.keeps_boxes:
        return []
    changes: dict[str, list[_Change]] = defaultdict(list)
    for role in (actor.role for actor in cast.actors if actor.role.name not in unmoved):
        old, new = memory.objects.get(role.name), lock.objects[role.name]
        if old and old.asked == new.asked and not (role.thing.at and old.asset == new.asset):
            changes[role.thing.id].append((old, new))
    notes = []
    for relation in (relation for relation in cast.scene.relations if _means_more(relation, changes)):
        names = [ref.id for ref in relation.refs if ref.id in changes]
        who = " and ".join(names) if memory.view.shows_the_same_as(lock.view) else "everything"
        verb = "are" if " and " in who else "is"
        message = f"{who} {verb} placed anew, since the locked picture does not show this: {print_statement(relation)}"
        notes.append(warning(relation.span, message, _OLDER_LOCK))
    return notes


def _means_more(relation: Relation, changes: Mapping[str, list[_Change]]) -> bool:
    """Whether the relation's new meaning explains the changes to its two ends, by their ids."""
    fact = canonical(relation)
    kind, subjects, objects = kind_of(fact), changes.get(fact.subject.id, []), changes.get(fact.object.id, [])
    if fact.negated:
        return False
    if kind.lifts or kind.hides:
        return bool(subjects or objects)
    if kind.to_region != "within" and any({old.footing, new.footing} == {"land", "water"} for old, new in subjects):
        return True  # what is near the water has left it
    is_recast = any(old.asset != new.asset for old, new in (*subjects, *objects))
    has_changed_places = any(old.footing != new.footing for old, new in objects)
    return bool(kind.fixes or kind.owns) and (is_recast or (kind.fixes == "under" and has_changed_places))


def energy_by_term(chain: Chain) -> dict[str, float]:
    terms = chain.energy.terms_of_all(chain.geometry)
    return {term: float(value[0]) for term, value in terms.items()}
