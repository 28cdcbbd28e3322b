"""A cast to a verified layout."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

import numpy as np

from scenec.base.chance import lucky_number
from scenec.base.diagnostics import SceneError, raise_on_error
from scenec.layout.chain import Chain
from scenec.layout.energy import Energy
from scenec.layout.framing import Frame, frame
from scenec.layout.needs import Needs, needs_of
from scenec.layout.placed import Layout
from scenec.layout.problem import Concessions, Problem
from scenec.layout.report import concessions_made, energy_by_term, no_layout_found
from scenec.layout.resume import fresh_start, locked_start, resume
from scenec.layout.solver import Solver
from scenec.layout.verify import Verdict
from scenec.layout.view import View
from scenec.select.cast import Cast, Stage
from scenec.select.lock_records import FLOATING, Settings
from scenec.select.memory import BACKGROUND, Memory

_SHRINKS = (1.0, 0.88, 0.76, 0.64, 0.52, 0.42, 0.33, 0.25)
_MOST_MOVES = 26_000  # in all attempts together
_RIVALS, _RIVAL_PENALTY = 7, 5.0  # backgrounds that are framed before one is chosen


def lay_out(cast: Cast, memory: Memory, locked_stage: Stage | None = None) -> Layout:
    """`locked_stage` is the background that the memory's view was on, if it may still be used."""
    settings = Settings.of(cast.scene)
    needs = needs_of(cast, settings.canvas)
    rng = np.random.default_rng(lucky_number(settings.seed, memory.salt))
    budget = 400 + 45 * len(cast.actors)
    stages = list(cast.stages)
    if BACKGROUND in memory.rerolled and locked_stage:
        stages = _other_stages(stages, locked_stage, rng)
    elif locked_stage and _still_suits(locked_stage, cast, memory):
        if memory.keeps_boxes and (kept := _resumed(cast, needs, memory, locked_stage, rng, budget)):
            return kept
        stages = [
            replace(s, penalty=s.penalty - 1.5 - 9 * (not memory.keeps_boxes)) if s is locked_stage else s
            for s in stages
        ]
    elif locked_stage and memory.keeps_boxes:
        # Another background says more of what was asked, but if it cannot be framed, the locked one stands.
        fresh = _solved_afresh(cast, needs, stages, memory, rng, budget)
        is_same = fresh.view.stage.backdrop.record == locked_stage.backdrop.record
        return (is_same and _resumed(cast, needs, memory, locked_stage, rng, budget)) or fresh
    return _solved_afresh(cast, needs, stages, memory, rng, budget)


def _other_stages(stages: list[Stage], current: Stage, rng: np.random.Generator) -> list[Stage]:
    others = [
        s for s in stages if s.backdrop.record != current.backdrop.record and s.shortfall <= stages[0].shortfall + 1
    ]
    return [replace(stage, penalty=stage.penalty + 1.5 * rng.random()) for stage in others] or stages


def _still_suits(stage: Stage, cast: Cast, memory: Memory) -> bool:
    if stage.shortfall > min(other.shortfall for other in cast.stages) + 0.5:
        return False
    survivors = any(
        memory.objects[a.role.name].asked == a.role.asked for a in cast.actors if a.role.name in memory.objects
    )
    return stage is cast.stages[0] or (
        memory.keeps_assets and (survivors or stage.penalty < cast.stages[0].penalty + 2)
    )


def _resumed(
    cast: Cast, needs: Needs, memory: Memory, stage: Stage, rng: np.random.Generator, budget: int
) -> Layout | None:
    assert memory.view is not None
    canvas, (left, top, width, height) = Settings.of(cast.scene).canvas, memory.view.crop
    if (
        min(left, top) < 0
        or left + width > stage.backdrop.record.size[0]
        or top + height > stage.backdrop.record.size[1]
    ):
        return None
    view = View(stage, canvas, memory.view.crop, memory.view.horizon, memory.view.camera_height)
    depths = sorted(old.depth for old in memory.objects.values() if old.footing in ("land", "water"))
    framed = Frame(view, depths[len(depths) // 2] if depths else max(0.82 * canvas[1], view.horizon + 0.2 * canvas[1]))
    floating = {name for name, old in memory.objects.items() if old.footing == FLOATING} & _may_float(cast)
    problem = Problem(cast, needs, framed, Concessions(floating=frozenset(floating)))
    start = locked_start(problem, memory)
    if needs.tallest and not start.kept and not memory.rerolled and not 0.5 < framed.scale / needs.scale < 1.8:
        return None  # nothing is left of the old picture, and its scale does not suit the new one
    solver, verdict = resume(problem, start, rng, min(budget, _MOST_MOVES // 5))
    return None if verdict.faults else _finished(solver, verdict)


def _solved_afresh(
    cast: Cast, needs: Needs, stages: list[Stage], memory: Memory, rng: np.random.Generator, budget: int
) -> Layout:
    canvas = Settings.of(cast.scene).canvas
    # A vendored background is there twice.
    stages = list({s.backdrop.record: s for s in sorted(stages, key=lambda stage: -stage.penalty)}.values())
    stages.sort(key=lambda stage: (stage.penalty, stage.backdrop.record.id))
    stages = [stage for stage in stages[:_RIVALS] if stage.penalty <= stages[0].penalty + _RIVAL_PENALTY]
    failures: Counter[str] = Counter()
    concessions, moves, step = Concessions(), 0, 0
    best: tuple[Solver, Verdict] | None = None
    for attempt in range(12):
        frames = (frame(cast, needs, stage, canvas, concessions.shrink) for stage in stages)
        framed = min(frames, key=lambda f: f.cost + f.view.stage.penalty + failures[f.view.stage.backdrop.record.id])
        raise_on_error(framed.view.stage.notes)
        problem = Problem(cast, needs, framed, concessions)
        start = fresh_start(problem)
        solver = Solver(
            Chain(Energy(problem, _old_places(problem, memory) if not attempt else {}), start.params, rng), {}
        )
        everyone = range(problem.count)
        verdict = solver.solve(everyone, everyone, min(budget, _MOST_MOVES // 3))
        if not verdict.faults:
            return _finished(solver, verdict)
        if best is None or len(verdict.faults) < len(best[1].faults):
            best = solver, verdict
        moves += solver.chain.moves
        if moves > _MOST_MOVES - min(budget, _MOST_MOVES // 3):
            break
        failures[framed.view.stage.backdrop.record.id] += 2 if any(f.kind == "region" for f in verdict.faults) else 0.4  # type: ignore[assignment]
        concessions, step = _conceded(problem, verdict, concessions, attempt, step)
    assert best is not None
    raise SceneError(*cast.warnings, no_layout_found(best[0].chain.problem, best[1].faults))


def _conceded(
    problem: Problem, verdict: Verdict, before: Concessions, attempt: int, step: int
) -> tuple[Concessions, int]:
    """Give up as little as may help: a closer fit on a crowded support, then size, then keeping to the ground."""
    roles = [[problem.actors[i].role for i in fault.actors] for fault in verdict.faults]
    crowded = [{role.support.parent if role.support else "" for role in group[:2]} for group in roles]
    supports = {next(iter(names)) for names in crowded if len(names) == 1} - {""}
    for fault, (hidden, *hiders) in zip(verdict.faults, roles, strict=True):
        for hider in hiders[:1] if fault.kind == "hidden" and attempt >= 2 else ():  # far too large for its support
            if hider.support and (hidden.support or hider.support.parent == hidden.name):
                supports.add(hider.support.parent)
    tighter = 0.85 if attempt < 3 else 0.65
    squeeze = before.squeeze | {name: tighter * before.squeeze.get(name, 1.0) for name in supports}
    stuck = {role.name for group in roles for role in group} & _may_float(problem.cast) - before.floating
    if stuck and attempt >= 1:
        return Concessions(
            1.0 if step <= 2 else before.shrink, before.floating | stuck, squeeze
        ), 0 if step <= 2 else step
    if not all(names <= supports for names in crowded) or attempt >= 4:
        step = min(step + 1 + (len(verdict.faults) > 12), len(_SHRINKS) - 1)
    return Concessions(_SHRINKS[step], before.floating, squeeze), step


def _may_float(cast: Cast) -> set[str]:
    """What is said to be higher than something, and is not said to be on anything."""
    lifted = {
        a if link.kind.name == "above" else b
        for link in cast.links
        if link.kind.name in ("above", "under") and not link.statement.negated and not link.statement.soft
        for a, b, _ in link.triples
    }
    return {
        role.name
        for role in (actor.role for actor in cast.actors)
        if role.stance in ("land", "water") and not any(zone.relation == "in" for zone in role.zones)
        if role.name in lifted or "top" in role.thing.place
    }


def _old_places(problem: Problem, memory: Memory) -> dict[int, tuple[float, float, float]]:
    """On a new background the objects keep their arrangement, if all of them had one."""
    if not memory.keeps_boxes or any(name not in memory.objects or name in memory.rerolled for name in problem.index):
        return {}
    if BACKGROUND not in memory.rerolled and any(
        memory.objects[a.role.name].asked != a.role.asked for a in problem.actors
    ):
        return {}
    boxes = {i: memory.objects[name] for name, i in problem.index.items()}
    return {
        i: (old.box[0] + old.box[2] / 2, old.box[1] + old.box[3], -1 if old.flip else 1) for i, old in boxes.items()
    }


def _finished(solver: Solver, verdict: Verdict) -> Layout:
    problem = solver.chain.problem
    notes = (*raise_on_error(problem.view.stage.notes), *concessions_made(problem, verdict))
    placed = tuple(sorted(verdict.placed, key=lambda item: item.drawing_order))
    visible = {name: sight.visible for name, sight in verdict.sights.items()}
    return Layout(problem.cast, problem.view, placed, visible, energy_by_term(solver.chain), notes)
