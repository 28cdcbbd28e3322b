"""The waterline, and reflections in water and on wet ground."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.noise import value_noise
from scenec.render.patch import Patch, blurred, fade, fitted, lowest_rows, ramp, resized, size_of

_SIDE = 420  # reflections are blurred, so they are worked out no larger than this
_LENGTH = 0.9  # in heights of the object


def cut_at_waterline(sprite: Patch) -> None:
    """The hull's lower edge becomes a wavy line, with a little of the hull showing through the water below it."""
    height, width = sprite.pixels.shape[:2]
    band = max(1.2, min(0.03 * height, 0.02 * width))
    top = max(0, int(0.8 * height - 3 * band))
    hull = sprite.pixels[top:]
    along = (np.arange(width)[None] + sprite.x) / max(6.0, 0.07 * width)
    waves = band * np.clip(0.7 + 0.3 * value_noise("waves", along, np.zeros(1), 2), 0.2, 1.4)
    line = _waterline(hull[..., 3], 0.2 * height) + 1 - waves
    fade(hull, ramp(line - np.arange(len(hull), dtype=np.float32)[:, None], -0.8 * band, 0.4 * band))


def reflection_of(sprite: Patch, roughness: float, strength: float, surface: float | None = None) -> Patch:
    """Each column is mirrored about where it meets the surface, then rippled, smeared and faded.

    `surface` is the y of the mirror for something that is carried above it.
    """
    full_width, full_height = size_of(sprite.pixels)
    small = resized(sprite.pixels, fitted((full_width, full_height), _SIDE))
    width, height = size_of(small)
    across, down = full_width / width, full_height / height
    margin = round(0.08 * width) + 2
    columns = np.arange(-margin, width + margin, dtype=np.float32)[None]
    if surface is None:
        line = np.pad(_waterline(small[..., 3], 0.2 * height), margin, mode="edge")[None] - 0.015 * height
        base, tallest = line, float(height)
    else:
        line = np.full_like(columns, max((surface - sprite.y) / down, height))
        base, tallest = 2 * line - height, float(line.max())
    top = int(base.min() - 0.04 * height)
    rows = np.arange(top, base.max() + _LENGTH * height + 1, dtype=np.float32)[:, None]
    below = np.maximum(rows - line, 0) / tallest

    wavelength = max(1.3, 0.02 * max(height, 0.6 * width))
    ripples = value_noise("ripples", columns / (9 * wavelength), rows / wavelength, 2)
    sway = roughness * (0.2 + below) * ripples
    sources = columns + sway * 0.03 * width, 2 * line - rows + sway * 0.05 * height
    mirrored = cv2.remap(small, *(np.asarray(at, dtype=np.float32) for at in sources), cv2.INTER_LINEAR)  # type: ignore[call-overload]
    mirrored = blurred(mirrored, 0.006 * width, (0.02 - 0.015 * min(roughness, 1)) * height)
    # Water passes on only part of the light, so a reflection is darker than its object.
    mirrored = cv2.multiply(mirrored, (0.72, 0.76, 0.76, 1.0))
    shown = strength * (
        ramp(below, 1.05 * _LENGTH, -0.2) * (1 + 0.16 * roughness * ripples) + 0.4 * np.exp(-22 * below)
    )
    fade(
        mirrored,
        shown
        * ramp(rows - line, -0.04 * height, -0.01 * height)
        * ramp(rows, rows[-1, 0] + 1, rows[-1, 0] - 0.2 * height),
    )
    size = max(1, round(mirrored.shape[1] * across)), max(1, round(len(mirrored) * down))
    return Patch(sprite.x - round(margin * across), sprite.y + round(top * down), resized(mirrored, size))


def _waterline(alpha: np.ndarray, most_rise: float) -> np.ndarray:
    """For each column, the row where the object meets the surface; under an overhang, that of its neighbours."""
    lowest = lowest_rows(alpha > 127)
    columns = np.arange(len(lowest))
    gentle = np.abs(np.diff(lowest, prepend=lowest[0])) <= 1
    wet = columns[(lowest >= max(lowest.max() - most_rise, 0)) & gentle]
    if not wet.size:
        return np.full(len(lowest), len(alpha) - 1, dtype=np.float32)
    line = np.interp(columns, wet, lowest[wet]).astype(np.float32)[None]
    reach = 0.03 * len(lowest)
    line = cv2.dilate(line, np.ones((1, 2 * int(reach) + 1), dtype=np.uint8))
    return np.asarray(blurred(line, reach, 0, cv2.BORDER_REPLICATE)[0])
