"""What to give up after an attempt that failed: a crowded support's real size, then closeness, then the ground."""

from __future__ import annotations

from scenec.layout.problem import Concessions, Problem
from scenec.layout.verify import Verdict
from scenec.select.cast import Cast

_SHRINKS = (1.0, 0.88, 0.76, 0.64, 0.52, 0.42, 0.33, 0.25)
_FIRST_GROWTH, _LATER_GROWTH = 1.18, 1.5
_MANY_FAULTS = 12


def conceded(problem: Problem, verdict: Verdict, before: Concessions, attempt: int) -> Concessions:
    roles = [[problem.actors[i].role for i in fault.actors] for fault in verdict.troubles]
    crowded = [{role.support.parent if role.support and group[1:] else "" for role in group[:2]} for group in roles]
    supports = {next(iter(names)) for names in crowded if len(names) == 1} - {""}
    for fault, (hidden, *hiders) in zip(verdict.troubles, roles, strict=True):
        for hider in hiders[:1] if fault.kind == "hidden" and attempt >= 2 else ():  # far too large for its support
            if hider.support and (hidden.support or hider.support.parent == hidden.name):
                supports.add(hider.support.parent)
    supports -= {actor.role.name for actor in problem.actors if actor.role.is_in_a_heap}  # all its members are alike
    factor = _FIRST_GROWTH if attempt < 3 else _LATER_GROWTH
    growth = {**before.growth, **{name: factor * before.growth.get(name, 1.0) for name in supports}}
    stuck = {role.name for group in roles for role in group} & may_float(problem.cast) - before.floating
    step = _SHRINKS.index(before.shrink)
    if stuck and attempt >= 1 and verdict.faults:
        return Concessions(1.0 if step <= 2 else before.shrink, before.floating | stuck, growth)
    is_only_crowded = all(names <= supports for names in crowded) and attempt < 4
    step += 0 if is_only_crowded else 1 + (len(verdict.faults) > _MANY_FAULTS)
    return Concessions(_SHRINKS[min(step, len(_SHRINKS) - 1)], before.floating, growth)


def may_float(cast: Cast) -> set[str]:
    """What is said to be at the top of the picture or over another thing, and is not said to be on anything."""
    over = {
        a if link.kind.lifts else b
        for link in cast.links
        if (link.kind.lifts or link.kind.fixes == "under") and not link.statement.negated and not link.statement.soft
        for a, b, _ in link.triples
    }
    return {
        role.name
        for role in (actor.role for actor in cast.actors)
        if role.stance in ("land", "water") and not any(zone.where == "within" for zone in role.zones)
        if role.name in over or "top" in role.thing.place
    }
