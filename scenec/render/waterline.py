"""The line at which a card meets the water."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.noise import value_noise
from scenec.render.patch import Patch, blurred, fade, lowest_rows, ramp

_MOST_RISE = 0.2  # of its height; an outline that ends higher than this overhangs the water
_WAVE_HEIGHT = (1.2, 0.03, 0.02)  # at least so many pixels, and at most these shares of its height and width
_WAVE_LENGTH = (6.0, 0.07)  # at least so many pixels, and this share of its width
_SEEN_THROUGH = (-0.8, 0.4)  # it fades between these, in wave heights above the line
_BOW = 0.06  # of its shorter side: the ends of a round hull are farther off, so the water meets them higher up
_SMOOTHING = 0.03  # of its width
_WAVES_REACHED = 3  # wave heights above the highest waterline that may be faded
_USUAL_WAVE, _WAVE_SPREAD, _WAVE_LIMITS = 0.7, 0.3, (0.2, 1.4)  # in wave heights


def cut_at_waterline(sprite: Patch) -> None:
    """Cut the hull's lower edge to a wavy line in place, with a little showing through the water below."""
    height, width = sprite.pixels.shape[:2]
    band = max(_WAVE_HEIGHT[0], min(_WAVE_HEIGHT[1] * height, _WAVE_HEIGHT[2] * width))
    hull = sprite.pixels[max(0, int((1 - _MOST_RISE) * height - _WAVES_REACHED * band)) :]
    waves = band * np.clip(_USUAL_WAVE + _WAVE_SPREAD * waves_along(np.arange(width) + sprite.x, width), *_WAVE_LIMITS)
    waves += _BOW * min(height, width) * np.linspace(-1, 1, width) ** 2
    above = waterline_of(hull[..., 3], height) + 1 - waves - np.arange(len(hull), dtype=np.float32)[:, None]
    fade(hull, ramp(above, _SEEN_THROUGH[0] * band, _SEEN_THROUGH[1] * band))


def waves_along(columns: np.ndarray, width: int) -> np.ndarray:
    """Return noise for those columns of the canvas, in waves that suit an object of that width."""
    return np.asarray(
        value_noise("waves", columns[None] / max(_WAVE_LENGTH[0], _WAVE_LENGTH[1] * width), np.zeros(1), 2)[0]
    )


def waterline_of(alpha: np.ndarray, height: int) -> np.ndarray:
    """Return for each column the row where the object meets the water. An overhang takes its neighbours'."""
    lowest = lowest_rows(alpha > 127)
    columns = np.arange(len(lowest))
    gentle = np.abs(np.diff(lowest, prepend=lowest[0])) <= 1
    wet = columns[(lowest >= max(lowest.max() - _MOST_RISE * height, 0)) & gentle]
    if not wet.size:
        return np.full(len(lowest), len(alpha) - 1, dtype=np.float32)
    line = np.interp(columns, wet, lowest[wet]).astype(np.float32)[None]
    reach = _SMOOTHING * len(lowest)
    line = cv2.dilate(line, np.ones((1, 2 * int(reach) + 1), dtype=np.uint8))
    return np.asarray(blurred(line, reach, 0, cv2.BORDER_REPLICATE)[0])
