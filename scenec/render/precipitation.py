"""Falling rain and snow: one veil over the whole picture, fixed to the canvas."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.base.chance import lucky_number
from scenec.render.patch import blurred, fitted, to_bytes

_LONGEST_SIDE = 2048
# From far to near: how many on a canvas of 1024 x 768, their length and width in its pixels, and their opacity.
_SHEETS = {
    "rain": ((4200, 12, 0.5, 0.14), (700, 26, 0.6, 0.21), (60, 60, 1.1, 0.15)),
    "snow": ((2400, 0.6, 0.7, 0.65), (520, 1.5, 1.3, 0.85), (60, 3, 2.8, 0.7)),
}
_USUAL_AREA, _SMALLEST_UNIT = 1024 * 768, 0.6
_WIND, _GUSTS = 0.16, 0.06  # across for each step down
_SUBPIXEL_BITS = 3


def falling(weather: str, canvas: tuple[int, int]) -> np.ndarray | None:
    """How much of each pixel it covers, as bytes."""
    if weather not in _SHEETS:
        return None
    width, height = fitted(canvas, _LONGEST_SIDE)
    unit = max(_SMALLEST_UNIT, (width * height / _USUAL_AREA) ** 0.5)
    chance, veil = np.random.default_rng(lucky_number(weather)), np.zeros((height, width), dtype=np.uint8)
    for count, length, breadth, opacity in _SHEETS[weather]:
        sheet = np.zeros_like(veil)
        for x, y, size, gust in chance.random((int(count * width * height / (_USUAL_AREA * unit**2)), 4)).tolist():
            fall = length * unit * (0.6 + 0.8 * size)
            start = x * width, y * (height + fall) - fall
            end = start[0] + fall * (_WIND + _GUSTS * (gust - 0.5)), start[1] + fall
            ends = [(round(px * 2**_SUBPIXEL_BITS), round(py * 2**_SUBPIXEL_BITS)) for px, py in (start, end)]
            thickness = max(1, round(1.6 * breadth * unit * (0.6 + 0.8 * size)))
            cv2.line(sheet, ends[0], ends[1], (110 + 145 * gust,), thickness, cv2.LINE_AA, _SUBPIXEL_BITS)
        soft = blurred(sheet, 0.6 * breadth * unit, max(0.6 * breadth, 0.12 * length) * unit)
        np.maximum(veil, cv2.convertScaleAbs(soft, alpha=1.3 * opacity), out=veil)
    return cv2.resize(veil, canvas)


def veil_pixels(cover: np.ndarray, air: np.ndarray) -> np.ndarray:
    """Premultiplied RGBA. Drops and flakes are lit by the same sky as the air, and are a little brighter."""
    colour = [*to_bytes(1.1 * air + 0.16).tolist(), 255]
    return cv2.merge([cv2.convertScaleAbs(cover, alpha=level / 255) for level in colour])
