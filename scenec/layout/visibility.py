"""How much of each object can be seen, counted on its own pixels."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from scenec.layout.placed import Placed, overlap
from scenec.select.lock_records import Box

_LONGEST_SIDE = 1280  # larger canvases are counted on a smaller copy


@dataclass(frozen=True)
class Sight:
    visible: float  # of all its pixels
    unblocked: float  # the same, excusing the canvas's edge, its container and what it carries
    hidden_by: tuple[str, ...]


def alpha_of(placed: Placed) -> np.ndarray:
    if placed.actor.figure.asset is None:
        return np.full(placed.box[:1:-1], 255, dtype=np.uint8)
    return placed.resampled(np.ascontiguousarray(placed.actor.figure.pixels[..., 3]))


def covered_by_support(placed: Placed) -> np.ndarray | None:
    """Coverage, 0 to 1, by the front of the bowl that it is in or the top of the table that it is under."""
    parent, (x, y, width, height) = placed.parent, placed.box
    if parent is None or placed.actor.figure.asset is None:
        return None
    anchors, stance = parent.actor.figure.anchors, placed.actor.role.stance
    roofed = stance == "under" and anchors.clearance and parent.actor.role.noun.kind == "furniture"
    if not roofed and stance != "in":
        return None
    solid = np.zeros((height, width), dtype=np.float32)
    if meeting := overlap(placed.box, parent.box):
        solid[meeting[0]] = alpha_of(parent)[meeting[1]] / 255
    rows, columns = np.arange(y, y + height)[:, None] + 0.5, np.arange(x, x + width) + 0.5
    if anchors.clearance and roofed:
        return np.asarray(solid * np.clip(parent.on_canvas(anchors.clearance)[1] - rows + 0.5, 0, 1), dtype=np.float32)
    assert anchors.opening is not None
    left, top, right, bottom = parent.on_canvas(anchors.opening)
    across = (2 * columns - left - right) / max(right - left, 1)
    rim = (top + bottom) / 2 + (bottom - top) / 2 * np.sqrt(np.maximum(0, 1 - across**2))
    return np.asarray(np.clip(rows - rim + 0.5, 0, 1) * np.maximum(solid, np.abs(across) < 1), dtype=np.float32)


def paint_owners(placed: Sequence[Placed], size: tuple[int, int]) -> tuple[np.ndarray, list[tuple[int, np.ndarray]]]:
    """For each pixel the place in the drawing order of what shows there, or -1. And for each object the number of its
    own pixels, and the mask of those that its support leaves uncovered."""
    owner = np.full(size[::-1], -1, dtype=np.int16)
    shapes = []
    for number, item in enumerate(placed):
        whole, cover = alpha_of(item) > 127, covered_by_support(item)
        shown = whole if cover is None else whole & (cover < 0.5)
        if meeting := overlap(item.box, (0, 0, *size)):
            owner[meeting[1]][shown[meeting[0]]] = number
        shapes.append((int(whole.sum()), shown))
    return owner, shapes


def sights(in_drawing_order: Sequence[Placed], canvas: tuple[int, int]) -> dict[str, Sight]:
    step = math.ceil(max(canvas) / _LONGEST_SIDE)
    frame = 0, 0, math.ceil(canvas[0] / step), math.ceil(canvas[1] / step)
    placed = [item for item in _shrunk(in_drawing_order, step) if not item.actor.is_outline]
    owner, shapes = paint_owners(placed, frame[2:])
    found = {item.name: Sight(1.0, 1.0, ()) for item in in_drawing_order if item.actor.is_outline}
    for number, (item, (total, shown)) in enumerate(zip(placed, shapes, strict=True)):
        meeting = overlap(item.box, frame)
        on_top = owner[meeting[1]][shown[meeting[0]]] if meeting else np.zeros(0, dtype=np.int16)
        hiders = Counter(dict(zip(*np.unique(on_top[on_top != number], return_counts=True), strict=True)))
        blockers = {placed[j].name: n for j, n in hiders.most_common() if not _rests_on(placed[j], item)}
        visible = (on_top.size - hiders.total()) / total if total else 1.0
        found[item.name] = Sight(float(visible), 1 - sum(blockers.values()) / max(on_top.size, 1), tuple(blockers))
    return found


def _rests_on(item: Placed, support: Placed) -> bool:
    return item.parent is not None and (item.parent.name == support.name or _rests_on(item.parent, support))


def _shrunk(placed: Sequence[Placed], step: int) -> list[Placed]:
    smaller: dict[str, Placed] = {}
    for item in placed:
        x, y, width, height = item.box
        box: Box = x // step, y // step, max(1, width // step), max(1, height // step)
        smaller[item.name] = replace(item, box=box, parent=item.parent and smaller[item.parent.name])
    return list(smaller.values())
