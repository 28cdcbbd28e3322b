"""Anchors in pixels, from the catalogue's percentages and the finished outline."""

from __future__ import annotations

import numpy as np

from scenec.assets.records import Anchors, Point, Rect
from tools.starter.stamps.catalogue import Entry, Numbers
from tools.starter.stamps.pixels import Array


def find_anchors(entry: Entry, alpha: Array) -> Anchors:
    solid = alpha > 0.5
    height, width = solid.shape
    return Anchors(
        footprint=None if entry.feet is None else _footprint(solid, entry.feet),
        surface=_back(solid, entry.back) if entry.back else None,
        head=None if entry.head is None else _top_at(solid, entry.head),
        waterline=None if entry.waterline is None else round(entry.waterline * height / 100),
        grip=(round(entry.grip[0] * width / 100), round(entry.grip[1] * height / 100)) if entry.grip else None,
        opening=_box(entry.opening, width, height) if entry.opening else None,
        clearance=_box(entry.clearance, width, height) if entry.clearance else None,
    )


def _box(percent: Numbers, width: int, height: int) -> Rect:
    left, top, right, bottom = (round(p * side / 100) for p, side in zip(percent, (width, height) * 2, strict=True))
    return left, top, right, bottom


def _footprint(solid: Array, depth: float) -> Rect:
    height = len(solid)
    top = round(height * (1 - depth / 100))
    # Looking a little higher takes in the whole of the farthest foot.
    columns = np.flatnonzero(solid[max(0, top - round(0.03 * height)) :].any(0))
    return int(columns[0]), top, int(columns[-1]) + 1, height


def _top_at(solid: Array, percent: float) -> Point:
    x = round(percent / 100 * (solid.shape[1] - 1))
    return x, int(solid[:, x].argmax())


def _back(solid: Array, span: Numbers) -> Rect:
    left, right = (round(percent / 100 * solid.shape[1]) for percent in span)
    top = int(solid[:, left:right].argmax(0).max())
    return left, top, right, top + round(0.04 * len(solid))
