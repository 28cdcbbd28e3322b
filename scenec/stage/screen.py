"""Boxes of pixels on the canvas."""

from __future__ import annotations

import math

from scenec.stage.camera import Box

_REFERENCE_AREA = 1024 * 768


def overlap(box: Box, other: Box) -> tuple[tuple[slice, slice], tuple[slice, slice]] | None:
    """Where two boxes meet, as slices into an array over each."""
    shared = intersection(box, other)
    return None if shared is None else (window(shared, box), window(shared, other))


def intersection(box: Box, other: Box) -> Box | None:
    left, top = max(box[0], other[0]), max(box[1], other[1])
    right, bottom = min(box[0] + box[2], other[0] + other[2]), min(box[1] + box[3], other[1] + other[3])
    return (left, top, right - left, bottom - top) if left < right and top < bottom else None


def window(inner: Box, outer: Box) -> tuple[slice, slice]:
    """The rows and columns of one box in an array over another that holds it."""
    x, y = inner[0] - outer[0], inner[1] - outer[1]
    return slice(y, y + inner[3]), slice(x, x + inner[2])


def canvas_unit(canvas: tuple[int, int]) -> float:
    """1 on the default canvas. Limits in pixels are multiplied by it, so that every size shows the same picture."""
    return math.sqrt(canvas[0] * canvas[1] / _REFERENCE_AREA)
