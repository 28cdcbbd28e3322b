"""Rounding a layout to whole pixels, and finding whatever is then untrue."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from scenec.base.diagnostics import Span
from scenec.layout.energy import Energy
from scenec.layout.placed import Placed
from scenec.layout.problem import DEPTH, FOOT, HEADING, HEIGHT, MIRROR, WIDTH, Problem, X
from scenec.layout.visibility import Sight, sights
from scenec.select.lock_records import LockedObject
from scenec.stage.solids import Pose
from scenec.syntax.printer import print_statement

_LEAST_OF_A_SUPPORT = 0.2  # visible under what it carries


@dataclass(frozen=True)
class Fault:
    kind: Literal["relation", "frame", "pin", "region", "hidden"]
    actors: tuple[int, ...]  # the one to move first comes first
    span: Span
    text: str
    pair: int = -1


@dataclass(frozen=True)
class Verdict:
    placed: tuple[Placed, ...]  # by actor
    faults: tuple[Fault, ...]
    wishes: tuple[Fault, ...]  # `prefer` lines that are not true
    sights: dict[str, Sight]


def verify(energy: Energy, geometry: np.ndarray, kept: Mapping[int, LockedObject]) -> Verdict:
    problem = energy.problem
    placed = _rounded(problem, geometry, kept)
    whole = np.zeros((9, problem.count, 1))
    boxes = np.array([item.box for item in placed], dtype=float).reshape(-1, 4).T
    whole[[X, FOOT, WIDTH, HEIGHT], :, 0] = boxes[0] + boxes[2] / 2, boxes[1] + boxes[3], boxes[2], boxes[3]
    whole[DEPTH, :, 0], whole[HEADING, :, 0] = [item.depth for item in placed], geometry[HEADING]

    broken = _broken_relations(energy, whole)
    faults = [fault for fault in broken if not energy.ties.soft[fault.pair]] + _misplaced(energy, whole)
    seen: dict[str, Sight] = {}
    if not faults:  # counting pixels costs more than all else, so it waits until all else is right
        seen = sights(sorted(placed, key=lambda item: item.drawing_order), problem.view.canvas)
        faults = _hidden(problem, seen)
    return Verdict(placed, tuple(faults), tuple(fault for fault in broken if energy.ties.soft[fault.pair]), seen)


def _rounded(problem: Problem, geometry: np.ndarray, kept: Mapping[int, LockedObject]) -> tuple[Placed, ...]:
    placed: dict[str, Placed] = {}
    for i, (actor, row) in enumerate(zip(problem.actors, geometry.T.tolist(), strict=True)):
        height = max(1, round(row[HEIGHT]))
        width = max(1, round(height * actor.figure.width / actor.figure.height))
        box, depth = (round(row[X] - width / 2), round(row[FOOT]) - height, width, height), round(row[DEPTH])
        if i in kept and kept[i].box == box and (problem.parent[i] >= 0 and abs(kept[i].depth - depth) <= 2):
            depth = kept[i].depth
        role = actor.role
        parent = placed[role.support.parent] if role.support else None
        camera = problem.view.camera
        z = 0.999 * parent.distance - 1e-5 * depth if parent else camera.ground_distance(max(depth, camera.horizon + 1))
        pose = Pose(*camera.point_at(box[0] + width / 2, box[1] + height, z), z)
        placed[role.name] = Placed(actor, box, depth, row[MIRROR] < 0, role.name in problem.floating, parent, pose, z)
    return tuple(placed.values())


def _broken_relations(energy: Energy, whole: np.ndarray) -> list[Fault]:
    ties, faults = energy.ties, []
    for bundle in ties.everything:
        untrue = (np.array(bundle.margins(bundle.pair(whole))) < 0).any(axis=(0, 2))
        for number in bundle.numbers[untrue][:2000].tolist():
            statement, ends = ties.links[number].statement, list(dict.fromkeys(ties.ends[:, number].tolist()))
            ends.sort(key=lambda i: energy.problem.actors[i].role.thing.id != statement.subject.id)
            faults.append(Fault("relation", tuple(ends), statement.span, print_statement(statement), number))
    return faults


def _misplaced(energy: Energy, whole: np.ndarray) -> list[Fault]:
    problem, (width, height) = energy.problem, energy.problem.view.canvas
    x, foot, w, h = whole[:4, :, 0]
    cut_off = ((x < w / 2) | (x + w / 2 > width) | (foot < h) | (foot > height)) & ~energy.pins.may_leave_canvas
    unpinned = energy.pins.excess(np.arange(problem.count), whole)[:, 0] > 0.01
    astray = problem.on_ground & (energy.zone_distance(problem.zone, x, foot - 1) > 0)

    faults = []
    for i in np.flatnonzero(cut_off | unpinned | astray).tolist():
        role = problem.actors[i].role
        if cut_off[i]:
            faults.append(Fault("frame", (i,), role.thing.span, f"{role.name} does not fit on the canvas"))
        if unpinned[i]:
            faults.append(Fault("pin", (i,), role.thing.span, f"{role.name} cannot be where its line puts it"))
        if astray[i]:
            stated = [zone.statement for zone in role.zones if not zone.statement.soft]
            lines = [(s.span, print_statement(s)) for s in stated] or [
                (role.thing.span, f"{role.name} has no ground to stand on")
            ]
            faults += [Fault("region", (i,), span, text) for span, text in lines]
    return faults


def _hidden(problem: Problem, seen: dict[str, Sight]) -> list[Fault]:
    faults = []
    for i, actor in enumerate(problem.actors):
        role, sight, least = actor.role, seen[actor.role.name], problem.least_visible[i]
        carries = len(problem.family[i]) > 1
        if role.thing.visible is not None:
            too_hidden = sight.visible < least - 1e-9
        else:
            buried = carries and bool(sight.hidden_by) and sight.visible < _LEAST_OF_A_SUPPORT
            too_hidden = sight.unblocked < least or buried
        if too_hidden:
            blockers = [problem.index[name] for name in sight.hidden_by[:3]] or problem.family[i][1:4].tolist()
            by = f" by {sight.hidden_by[0]}" if sight.hidden_by else ""
            text = f"{role.name} is {1 - sight.visible:.0%} hidden{by}, and must be {least:.0%} visible"
            faults.append(Fault("hidden", (i, *blockers), role.thing.span, text))
    return faults
