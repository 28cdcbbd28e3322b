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
_SMALLEST_DROP, _DROP_RANGE = 0.6, 0.8  # sizes, as multiples of the sheet's length and width
_DIMMEST_DROP, _LEVEL_RANGE = 110, 145  # levels
_STROKE = 1.6  # a drop's line, in widths
_WIDTH_BLUR, _LENGTH_BLUR = 0.6, 0.12  # deviations, as shares of a drop's width and length
_BLUR_GAIN = 1.3  # makes up for the opacity that blurring takes
_AIR_GAIN, _AIR_LIFT = 1.1, 0.16  # from the air's colour to a drop's


def precipitation_cover(weather: str, canvas: tuple[int, int]) -> np.ndarray | None:
    """Return how much of each pixel the rain or snow covers, as bytes. None in other weather."""
    if weather not in _SHEETS:
        return None
    width, height = fitted(canvas, _LONGEST_SIDE)
    unit = max(_SMALLEST_UNIT, (width * height / _USUAL_AREA) ** 0.5)
    chance, veil = np.random.default_rng(lucky_number(weather)), np.zeros((height, width), dtype=np.uint8)
    for count, length, breadth, opacity in _SHEETS[weather]:
        sheet = np.zeros_like(veil)
        for x, y, size, gust in chance.random((int(count * width * height / (_USUAL_AREA * unit**2)), 4)).tolist():
            scale = _SMALLEST_DROP + _DROP_RANGE * size
            fall = length * unit * scale
            start = x * width, y * (height + fall) - fall
            end = start[0] + fall * (_WIND + _GUSTS * (gust - 0.5)), start[1] + fall
            ends = [(round(px * 2**_SUBPIXEL_BITS), round(py * 2**_SUBPIXEL_BITS)) for px, py in (start, end)]
            thickness = max(1, round(_STROKE * breadth * unit * scale))
            cv2.line(
                sheet, ends[0], ends[1], (_DIMMEST_DROP + _LEVEL_RANGE * gust,), thickness, cv2.LINE_AA, _SUBPIXEL_BITS
            )
        soft = blurred(sheet, _WIDTH_BLUR * breadth * unit, max(_WIDTH_BLUR * breadth, _LENGTH_BLUR * length) * unit)
        np.maximum(veil, cv2.convertScaleAbs(soft, alpha=_BLUR_GAIN * opacity), out=veil)
    return cv2.resize(veil, canvas)


def veil_pixels(cover: np.ndarray, air: np.ndarray) -> np.ndarray:
    """Return the cover as premultiplied RGBA. Drops and flakes are a little brighter than the air."""
    colour = [*to_bytes(_AIR_GAIN * air + _AIR_LIFT).tolist(), 255]
    return cv2.merge([cv2.convertScaleAbs(cover, alpha=level / 255) for level in colour])
