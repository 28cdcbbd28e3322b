"""Telling the user what the layout could not do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from scenec.base.diagnostics import Diagnostic, error, warning
from scenec.layout.chain import Chain
from scenec.layout.faults import Fault
from scenec.layout.placed import Placed
from scenec.layout.problem import Problem
from scenec.layout.verify import Verdict
from scenec.select.cast import Cast
from scenec.select.lock_records import LockedObject, Settings
from scenec.select.memory import Memory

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


def no_layout_found(faults: Sequence[Fault]) -> Diagnostic:
    distinct = list({fault.text: fault for fault in faults}.values())
    shown, more = distinct[:_MOST_SHOWN], len(distinct) - _MOST_SHOWN
    message = "no layout found; what stayed broken: " + "; ".join(fault.text for fault in shown)
    hints = [*dict.fromkeys(_REMEDIES[fault.kind] for fault in distinct), "another seed may also help"]
    related = dict.fromkeys(fault.span for fault in shown[1:] if fault.span != shown[0].span)
    return error(shown[0].span, message + f"; and {more} more" * (more > 0), *hints, related=related)


def concessions_made(problem: Problem, verdict: Verdict, placed: Sequence[Placed]) -> list[Diagnostic]:
    notes = [warning(wish.span, f"this preference could not be kept: {wish.text}") for wish in verdict.wishes]
    unseen = (*verdict.unseen, *verdict.excused)
    notes += [
        warning(fault.span, f"this is true of the picture, but may be hard to see: {fault.text}") for fault in unseen
    ]
    for item, actor in zip(placed, problem.cast.actors, strict=True):
        role, growth = actor.role, max(actor.strain, 1.0) * item.pose.scale / actor.figure.scale
        if item.floating and not role.lifted:
            notes.append(warning(role.thing.span, f"{role.thing.id} floats, since nothing else makes the text true"))
        elif growth > _NOTICEABLE and actor.figure.asset and not role.thing.height and role.medium in ("land", "water"):
            carries = len(problem.rig.family[problem.index[role.name]]) > 1
            why = "what is on or in it would not fit" if carries else "it could not be seen"
            notes.append(warning(role.thing.span, f"{role.thing.id} is drawn larger than life, or {why}"))
    return list(dict.fromkeys(notes))


def outdated_places(cast: Cast, memory: Memory, now: Mapping[str, LockedObject]) -> list[Diagnostic]:
    """A word on each related thing that a lock of format 1 could not keep, though its own line has not changed."""
    if memory.view is None or memory.view.lens is not None or memory.rerolled or not memory.keeps_boxes:
        return []
    related, notes = {ref.id for relation in cast.scene.relations for ref in relation.refs}, []
    for role in (actor.role for actor in cast.actors if actor.role.thing.id in related):
        old, new = memory.objects.get(role.name), now[role.name]
        pixels = memory.canvas[0] / Settings.of(cast.scene).canvas[0]
        is_moved = old and max(abs(a - b * pixels) for a, b in zip(old.box, new.box, strict=True)) > 2 * max(1, pixels)
        if old and old.at is None and old.asked == role.asked and (is_moved or old.asset != new.asset):
            message = f"{role.thing.id} is placed anew, so that its relations can be seen"
            notes.append(warning(role.thing.span, message, "its lock is from before relations had to hold in metres"))
    return list(dict.fromkeys(notes))


def energy_by_term(chain: Chain) -> dict[str, float]:
    problem = chain.problem
    totals: Counter[str] = Counter()
    for i in (i for i in range(problem.count) if problem.parent[i] < 0):
        for term, value in chain.energy.terms(
            i, chain.geometry[:, problem.rig.family[i], None], chain.geometry
        ).items():
            totals[term] += float(value[0]) / (2 if term in ("occlusion", "relation", "prior") else 1)  # type: ignore[assignment]
    return dict(totals)
