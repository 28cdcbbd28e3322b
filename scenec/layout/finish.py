"""A verified staging as a layout on the scene's own canvas, with its lock."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from scenec.base.diagnostics import raise_on_error
from scenec.base.records import replace
from scenec.layout.chain import Chain
from scenec.layout.continuing import with_fences_continued
from scenec.layout.losses import scale_lost, scenery_lost, things_lost
from scenec.layout.placed import Layout, Placed
from scenec.layout.placing import placed_all
from scenec.layout.problem import Problem
from scenec.layout.recall import mount_key, state_of
from scenec.layout.report import concessions_made, energy_by_term, outdated_places
from scenec.layout.scars import scars_in_sight
from scenec.layout.verify import Verdict
from scenec.layout.view import View
from scenec.select.cast import Cast
from scenec.select.fittings import standing_free
from scenec.select.lock_records import DECIMALS, FLOATING, Lock, LockedObject, LockedView, Settings, place_words
from scenec.select.memory import Memory


def finished(chain: Chain, verdict: Verdict, memory: Memory) -> Layout:
    problem, settings = chain.problem, Settings.of(chain.problem.cast.scene)
    view = replace(problem.view, canvas=settings.canvas)
    unmoved = {i: memory.objects[problem.actors[i].role.name] for i in verdict.unmoved}
    same_lines = unmoved if memory.canvas == settings.canvas else {}
    placed = placed_all(
        problem, verdict.poses, verdict.ways, view.camera, {i: old.box for i, old in same_lines.items()}
    )
    objects = _locked_objects(problem, verdict, placed, unmoved, same_lines)
    locked_view = _locked_view(view, problem)
    is_format_1 = memory.canvas == settings.canvas and all(line.at is None for line in objects.values())
    if is_format_1 and memory.view and memory.view.lens is None and memory.view.shows_the_same_as(locked_view):
        locked_view = memory.view
    lock = Lock(settings, locked_view, objects)
    notes = [*raise_on_error(view.option.notes), *concessions_made(problem, verdict, placed, objects)]
    notes += outdated_places(problem.cast, memory, lock, {item.name for i, item in enumerate(placed) if i in unmoved})
    in_order = tuple(sorted(placed, key=lambda item: item.drawing_order))
    notes += scars_in_sight(in_order, view.camera).values()
    if not (problem.cast.for_training or lock.view.lens is None):  # a picture of format 1 stands as it was
        notes += [*things_lost(placed, verdict.sights, view.canvas[1]), *scenery_lost(problem.cast, view)]
        notes += scale_lost(problem.cast, view)
        notes += standing_free(problem.cast.actors, view.option)
        in_order = tuple(with_fences_continued(in_order, problem.cast.links, view))
    cropped = (name for name, i in problem.index.items() if problem.is_cropped[i])
    cut = {name: share for name in cropped if 0 < (share := verdict.sights[name].in_frame) < 1}
    visible = {name: sight.visible / cut.get(name, 1.0) for name, sight in verdict.sights.items()}
    return Layout(problem.cast, view, in_order, visible, partial(energy_by_term, chain), lock, tuple(notes), cut)


def place_asked(cast: Cast) -> str:
    """What the scene says that bears on its background."""
    return ", ".join(sorted(place_words(cast.scene) | {thing.noun for thing in cast.supplied}))


def _locked_view(view: View, problem: Problem) -> LockedView:
    asset, shrink = view.option.backdrop.asset, problem.concessions.shrink
    name, digest = (asset.name, asset.digest) if asset else ("", "")
    return LockedView(
        name,
        digest,
        view.crop if asset else (0, 0, *view.canvas),
        round(view.horizon),
        view.camera_height,
        view.lens,
        place_asked(problem.cast),
        foot_line=round(problem.frame.foot_line / problem.view.canvas[1], DECIMALS),
        shrink=None if shrink == 1 else shrink,
        undrawn=problem.cast.undrawn,
        zoom=problem.concessions.zoom,
    )


def _locked_objects(
    problem: Problem,
    verdict: Verdict,
    placed: Sequence[Placed],
    unmoved: Mapping[int, LockedObject],
    same_lines: Mapping[int, LockedObject],
) -> dict[str, LockedObject]:
    """`same_lines` are those of `unmoved` that were written for this very canvas."""
    unseen = defaultdict(set)
    for fault in (*verdict.unseen, *verdict.excused):
        unseen[fault.actors[0]].add(fault.relation)
    lines: list[LockedObject] = []
    for i, item in enumerate(placed):
        line, old, parent = _locked(item, tuple(sorted(unseen[i]))), same_lines.get(i), problem.parent[i]
        line = replace(line, mount=mount_key(item.actor.role, lines[parent]) if parent >= 0 else "")
        line = replace(line, format=1 if i in unmoved and unmoved[i].is_from_format_1 else None)
        if old and old.at is None and not line.unseen:  # a line of format 1 stays one for as long as it can
            line = replace(old, asked=line.asked, asset=line.asset, hash=line.hash)
        lines.append(line)
    return {item.name: line for item, line in zip(placed, lines, strict=True)}


def _locked(placed: Placed, unseen: tuple[str, ...]) -> LockedObject:
    role, figure, pose = placed.actor.role, placed.actor.figure, placed.pose
    name, digest = (figure.asset.name, figure.asset.digest) if figure.asset else ("", "")
    return LockedObject(
        role.asked,
        FLOATING if placed.floating else role.footing,
        name,
        digest,
        placed.box,
        placed.depth,
        placed.flip,
        at=(pose.x, pose.y, pose.z),
        scale=pose.scale,
        turn=pose.turn if figure.solid else None,
        state=state_of(figure),
        unseen=unseen,
    )
