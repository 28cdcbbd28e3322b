"""--explain: what was chosen and why, in words and as a picture."""

from __future__ import annotations

import cv2
import numpy as np
from msgspec import structs

from scenec.assets.pixels import Pixels
from scenec.assets.records import Space
from scenec.layout.display import plate_of, region_outlines
from scenec.layout.placed import Layout, Placed
from scenec.render.boxes import Pen, colour_of, label_regions, region_tints
from scenec.stage.camera import Camera
from scenec.stage.depth_buffer import NEAREST
from scenec.stage.solids import turning
from scenec.syntax.printer import natural_order

_HORIZON, _ANCHOR = (220, 30, 30), (255, 210, 0)
_ROUND_SIDES = 24


def explain(layout: Layout) -> str:
    view, chosen = layout.view, layout.view.option
    lines = []
    if chosen.backdrop.asset:
        lines.append(f"background: {chosen.backdrop.asset.name}, crop {list(view.crop)}")
        lines.append(
            f"  it has {', '.join(chosen.backdrop.record.regions)}; penalty {chosen.penalty:.1f} before framing"
        )
        rivals = [s for s in layout.cast.backdrop_options if s.backdrop.record != chosen.backdrop.record][:3]
        lines += [
            f"  passed over: {s.backdrop.asset.name}, penalty {s.penalty:.1f}" for s in rivals if s.backdrop.asset
        ]
    lines.append(
        f"camera: {view.camera_height:g} m high, horizon at y = {view.horizon:.0f}, focal {view.focal:.0f} pixels"
    )
    for placed in sorted(layout.placed, key=lambda placed: natural_order(placed.name)):
        role, figure = placed.actor.role, placed.actor.figure
        where = f"{role.stance} {role.support.parent}" if role.support else role.medium
        source = f"{figure.asset.name} ({placed.actor.reason})" if figure.asset else "a box of its usual size"
        if figure.solid:
            where += f", a solid turned {placed.pose.turn:g} degrees" + ", open" * figure.solid.is_open
        lines.append(f"{placed.name}: {source}")
        lines.append(
            f"  {where}, {figure.height:.2g} m high, box {list(placed.box)}, {layout.visible[placed.name]:.0%} visible"
        )
    energy = layout.energy()
    terms = ", ".join(f"{term} {value:.2f}" for term, value in energy.items())
    return "\n".join([*lines, f"energy: {sum(energy.values()):.2f}" + f" ({terms})" * bool(terms)])


def explanation_picture(layout: Layout, picture: Pixels) -> Pixels:
    view = layout.view
    pen = Pen(np.asarray(cv2.addWeighted(picture, 0.55, region_tints(plate_of(view)), 0.45, 0), dtype=np.uint8))
    label_regions(pen, region_outlines(view))
    if 0 <= view.horizon < view.canvas[1]:
        pen.draw.line((0, view.horizon, view.canvas[0], view.horizon), _HORIZON, pen.line)
        pen.label(view.canvas[0], view.horizon, "horizon", _HORIZON)
    for placed in layout.placed:
        pen.box(placed.box, colour_of(placed.actor.role.noun.word))
        _draw_anchors(pen, placed)
        _draw_spaces(pen, placed, view.camera)
        pen.label(*placed.box[:2], placed.name, colour_of(placed.actor.role.noun.word))
    return pen.pixels


def _draw_anchors(pen: Pen, placed: Placed) -> None:
    for anchor in structs.astuple(placed.actor.figure.anchors):
        if isinstance(anchor, tuple):
            left, top, right, bottom = placed.on_canvas(anchor if len(anchor) == 4 else anchor * 2)
            grow = 3 * pen.unit * (len(anchor) == 2)
            pen.draw.rectangle(
                (left - grow, top - grow, right + grow, max(top, bottom) + grow), None, _ANCHOR, pen.line
            )


def _draw_spaces(pen: Pen, placed: Placed, camera: Camera) -> None:
    """A solid's surfaces as outlines, its other spaces as cages, and its grips as dots."""
    solid, pose = placed.actor.figure.solid, placed.pose
    if solid is None or solid.lean:
        return

    def seen(points: np.ndarray) -> list[tuple[float, float]]:
        x, y, z = (points @ turning(pose.turn) * pose.scale + pose[:3]).T
        return list(zip(*(along.tolist() for along in camera.project(x, y, np.maximum(z, NEAREST))), strict=True))

    record, hidden = solid.asset.record, "shut" if solid.is_open else "open"
    for space in (space for space in record.spaces if space.only_when != hidden):
        floor, roof = (seen(_rim(space, height)) for height in (space.low[1], space.high[1]))
        uprights = [[a, b] for a, b in zip(floor, roof, strict=True)][:: len(floor) // 4]
        for line in [floor + floor[:1]] + [roof + roof[:1], *uprights] * (space.kind != "surface"):
            pen.draw.line(line, _ANCHOR, pen.line)
    for x, y in seen(np.reshape(record.grips, (-1, 3))):
        reach = 3 * pen.unit
        pen.draw.rectangle((x - reach, y - reach, x + reach, y + reach), None, _ANCHOR, pen.line)


def _rim(space: Space, height: float) -> np.ndarray:
    """Points around the space at that height, in the solid's own frame."""
    angles = np.linspace(0, 2 * np.pi, _ROUND_SIDES if space.round else 4, endpoint=False) + np.pi / 4
    around = np.column_stack([np.cos(angles), 0 * angles, np.sin(angles)])
    low, high = np.array(space.low), np.array(space.high)
    points = (low + high) / 2 + (high - low) / 2 * (around if space.round else np.sign(around))
    points[:, 1] = height
    return np.asarray(points)
