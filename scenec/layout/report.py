"""Telling the user what the layout could not do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from scenec.base.diagnostics import Diagnostic, error, warning
from scenec.layout.chain import Chain
from scenec.layout.problem import Problem
from scenec.layout.verify import Fault, Verdict

_MOST_SHOWN = 5
_REMEDIES = {
    "relation": "drop one of these relations, or start its line with 'prefer'",
    "frame": "a larger or wider canvas, or fewer objects, would make room",
    "pin": "move or remove the pin",
    "region": "the backgrounds have too little of that region there; relate it to the region less strictly",
    "hidden": "use fewer objects or a wider canvas, or allow more overlap with, for example, visible: 30%",
}


def no_layout_found(problem: Problem, faults: Sequence[Fault]) -> Diagnostic:
    distinct = list({fault.text: fault for fault in faults}.values())
    shown, more = distinct[:_MOST_SHOWN], len(distinct) - _MOST_SHOWN
    message = "no layout found; what stayed broken: " + "; ".join(fault.text for fault in shown)
    hints = [*dict.fromkeys(_REMEDIES[fault.kind] for fault in distinct), "another seed may also help"]
    related = dict.fromkeys(fault.span for fault in shown[1:] if fault.span != shown[0].span)
    return error(shown[0].span, message + f"; and {more} more" * (more > 0), *hints, related=related)


def concessions_made(problem: Problem, verdict: Verdict) -> list[Diagnostic]:
    notes = [warning(wish.span, f"this preference could not be kept: {wish.text}") for wish in verdict.wishes]
    for item, gain in zip(verdict.placed, problem.gain, strict=True):
        thing = item.actor.role.thing
        if item.floating and not item.parent:
            notes.append(warning(thing.span, f"{thing.id} floats, since nothing else makes the text true"))
        elif gain > 2 and item.actor.figure.asset and not thing.height:
            notes.append(warning(thing.span, f"{thing.id} is drawn larger than life, or it could not be seen"))
    return list(dict.fromkeys(notes))


def energy_by_term(chain: Chain) -> dict[str, float]:
    problem = chain.problem
    totals: Counter[str] = Counter()
    for i in (i for i in range(problem.count) if problem.parent[i] < 0):
        for term, value in chain.energy.terms(i, chain.geometry[:, problem.family[i], None], chain.geometry).items():
            totals[term] += float(value[0]) / (2 if term in ("occlusion", "relation", "prior") else 1)  # type: ignore[assignment]
    return dict(totals)
