"""A verified staging as a layout on the scene's own canvas, with its lock."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from scenec.base.diagnostics import raise_on_error
from scenec.layout.chain import Chain
from scenec.layout.placed import Layout, Placed
from scenec.layout.placing import placed_all
from scenec.layout.recall import state_of
from scenec.layout.report import concessions_made, energy_by_term, outdated_places
from scenec.layout.verify import Verdict
from scenec.layout.view import View
from scenec.select.cast import Cast
from scenec.select.lock_records import FLOATING, Lock, LockedObject, LockedView, Settings
from scenec.select.memory import Memory

_CONDITIONS = ("time", "weather", "season")


def finished(chain: Chain, verdict: Verdict, memory: Memory) -> Layout:
    problem, settings = chain.problem, Settings.of(chain.problem.cast.scene)
    view = replace(problem.view, canvas=settings.canvas)
    placed = placed_all(problem, verdict.poses, verdict.ways, view.camera)
    unseen = defaultdict(set)
    for fault in (*verdict.unseen, *verdict.excused):
        unseen[fault.actors[0]].add(fault.relation)
    objects = {item.name: _locked(item, tuple(sorted(unseen[i]))) for i, item in enumerate(placed)}
    locked_view = _locked_view(view, problem.cast)
    if memory.view and memory.canvas == settings.canvas and _is_same_view(memory.view, locked_view):
        # What has not moved keeps its very line, in whichever format that was written.
        locked_view = memory.view if memory.view.lens is None else replace(memory.view, asked=locked_view.asked)
        for name in (placed[i].name for i in verdict.unmoved):
            objects[name] = (
                memory.objects[name] if _is_same_line(memory.objects[name], objects[name]) else objects[name]
            )
    notes = [*raise_on_error(view.stage.notes), *concessions_made(problem, verdict, placed)]
    notes += outdated_places(problem.cast, memory, objects)
    in_order = tuple(sorted(placed, key=lambda item: item.drawing_order))
    visible = {name: sight.visible for name, sight in verdict.sights.items()}
    lock = Lock(settings, locked_view, objects)
    return Layout(problem.cast, view, in_order, visible, energy_by_term(chain), lock, tuple(notes))


def place_asked(cast: Cast) -> str:
    """What the scene says that bears on its background."""
    scene = cast.scene
    words = [" ".join([*(look.value for look in place.attributes), place.noun]) for place in scene.places]
    words += [f"no {absence.noun}" for absence in scene.absences] + [thing.noun for thing in cast.supplied]
    return ", ".join(sorted({*words, *(f"{key} {scene.value(key)}" for key in _CONDITIONS if scene.value(key))}))  # type: ignore[arg-type]


def _locked_view(view: View, cast: Cast) -> LockedView:
    asset = view.stage.backdrop.asset
    name, digest = (asset.name, asset.digest) if asset else ("", "")
    crop = view.crop if asset else (0, 0, *view.canvas)
    return LockedView(name, digest, crop, round(view.horizon), view.camera_height, view.lens, place_asked(cast))


def _is_same_view(old: LockedView, new: LockedView) -> bool:
    return replace(old, horizon=new.horizon, lens=old.lens or 1.0, asked=new.asked) == new


def _locked(placed: Placed, unseen: tuple[str, ...]) -> LockedObject:
    role, figure, pose = placed.actor.role, placed.actor.figure, placed.pose
    name, digest = (figure.asset.name, figure.asset.digest) if figure.asset else ("", "")
    x, y, z, scale = (round(value, 4) + 0.0 for value in (*pose[:3], pose.scale))
    return LockedObject(
        role.asked,
        FLOATING if placed.floating else role.footing,
        name,
        digest,
        placed.box,
        placed.depth,
        placed.flip,
        at=(x, y, z),
        scale=scale,
        turn=pose.turn if figure.solid else None,
        state=state_of(figure),
        unseen=unseen,
    )


def _is_same_line(old: LockedObject, new: LockedObject) -> bool:
    is_whole = (old.at is None) == (old.scale is None)  # the preview moves a box and leaves the rest to be worked out
    return is_whole and (old.asked, old.asset, old.hash, old.unseen) == (new.asked, new.asset, new.hash, new.unseen)
