"""Keeping a cut-out's scar out of sight: its cut edge beyond the frame, and its hidden part behind a nearer thing."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from scenec.assets.records import Side
from scenec.base.diagnostics import Diagnostic, warning
from scenec.layout.geometry import COLUMN, FOOT, MIRROR, RISE, SPAN, ZOOM
from scenec.layout.placed import Placed
from scenec.layout.problem import Problem
from scenec.layout.visibility import owner_map
from scenec.select.cast import Actor
from scenec.stage.camera import Camera

_BEYOND = 4.0  # pixels by which a cut edge is to be out of the frame
_TO_THE_EDGE, _BEHIND_COVER, _COVER_IS_FARTHER = 60.0, 60.0, 3.0
_CORE = 0.35  # of the half sides of a thing's box: the ellipse that it surely covers
_LEAST_COVERED = 0.8  # of the points around a hidden stretch


class Scars:
    def __init__(self, problem: Problem) -> None:
        self.canvas, self.is_root = problem.view.canvas, problem.parent < 0
        self.cuts: dict[int, tuple[Side, ...]] = {}
        self.hidden: dict[int, np.ndarray] = {}  # points, in fractions of the box
        for i, actor in enumerate(problem.actors):
            card, role = actor.figure.card, actor.role
            if card and card.record.cut and role.thing.cut:
                self.cuts[i] = card.record.cut
            elif card and wants_cover(actor) and self.is_root.sum() > 1:
                self.hidden[i] = actor.figure.shares_of(np.array(card.record.hidden))

    def __bool__(self) -> bool:
        return bool(self.cuts or self.hidden)

    def energy(self, mover: int, posed: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        """For each candidate of the mover."""
        own, energy = posed[:, 0], np.zeros(posed.shape[2])
        for side in self.cuts.get(mover, ()):
            inside = _inside(side, own[COLUMN], own[FOOT], own[SPAN], own[RISE], own[MIRROR] < 0, self.canvas)
            energy += _TO_THE_EDGE * np.maximum(inside + _BEYOND, 0) / self.canvas[0] + (inside > 0)
        for i, points in self.hidden.items():
            bodies = [own if j == mover else geometry[:, j, None] for j in range(len(self.is_root))]
            covers = (body for j, body in enumerate(bodies) if j != i and self.is_root[j])
            costs = np.broadcast_arrays(*(_uncovered(points, bodies[i], cover) for cover in covers))
            energy += _BEHIND_COVER * np.min(costs, axis=0)
        return energy


def wants_cover(actor: Actor) -> bool:
    """Whether part of its cut-out was hidden, and the scene lets something stand before it."""
    card, role = actor.figure.card, actor.role
    return bool(card and card.record.hidden and (role.thing.overlap or role.is_behind) and role.thing.visible is None)


def scars_in_sight(placed: Sequence[Placed], camera: Camera) -> dict[str, Diagnostic]:
    """Return a warning for each thing whose scar shows, by its name. `placed` is in drawing order."""
    found = {}
    for number, item in enumerate(placed):
        card, thing, (x, y, width, height) = item.actor.figure.card, item.actor.role.thing, item.box
        if card is None or card.record.is_whole:
            continue
        box = x + width / 2, y + height, width, height
        if any(_inside(side, *box, item.flip, camera.canvas) > 0 for side in card.record.cut):
            found[item.name] = warning(thing.span, f"{thing.id} is drawn from a photo that cuts it off, and that shows")
        elif card.record.hidden and _share_covered(placed, number, card.record.hidden, camera) < _LEAST_COVERED:
            found[item.name] = warning(thing.span, f"{thing.id} is drawn from a photo that hides part of it")
    return found


_Numbers = np.ndarray | float


def _inside(
    side: Side,
    column: _Numbers,
    foot: _Numbers,
    span: _Numbers,
    rise: _Numbers,
    flip: _Numbers,
    canvas: tuple[int, int],
) -> np.ndarray:
    """Return the pixels by which that side of a cut-out is within the frame."""
    if side in ("top", "bottom"):
        return np.asarray(foot - rise if side == "top" else canvas[1] - foot)
    return np.where(np.not_equal(flip, side == "left"), column, canvas[0] - column) - span / 2


def _uncovered(points: np.ndarray, thing: np.ndarray, cover: np.ndarray) -> np.ndarray:
    """Return for each candidate how far the points are from the cover's core, in halves of its box."""
    x = thing[COLUMN] + (points[:, :1] - 0.5) * thing[SPAN] * thing[MIRROR]
    y = thing[FOOT] - (1 - points[:, 1:]) * thing[RISE]
    radius = 2 * np.hypot((x - cover[COLUMN]) / cover[SPAN], (y - cover[FOOT]) / cover[RISE] + 0.5).max(axis=0)
    return np.asarray(np.log1p(np.maximum(radius - _CORE, 0)) + _COVER_IS_FARTHER * (cover[ZOOM] < thing[ZOOM]))


def _share_covered(
    placed: Sequence[Placed], number: int, points: Sequence[tuple[float, float]], camera: Camera
) -> float:
    """Return the share of a cut-out's points that are behind another thing or out of the frame."""
    owner = np.pad(owner_map(placed, camera), 1, constant_values=len(placed))
    columns, rows = (placed[number].points_on_canvas(points) + 1).astype(int).T
    return float((owner[rows.clip(0, len(owner) - 1), columns.clip(0, owner.shape[1] - 1)] > number).mean())
