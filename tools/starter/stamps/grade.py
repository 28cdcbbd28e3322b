"""Bringing a photograph's colours toward neutral daylight."""

from __future__ import annotations

import cv2
import numpy as np

from tools.starter.stamps.catalogue import Entry, Numbers
from tools.starter.stamps.pixels import LUMA, Array, blur, spread


def grade(pixels: Array, entry: Entry) -> Array:
    black, white = _rgb(entry.haze or (0, 0, 0)), _rgb(entry.white or (255, 255, 255))
    colour = ((pixels[..., :3] - black) / (white - black)).clip(0, 1)
    if entry.spill:
        colour = _without_tint(colour, _rgb(entry.spill))
    if entry.hues:
        colour = _within_hues(colour, pixels[..., 3], *entry.hues)
    grey = (colour @ LUMA)[..., None]
    colour = (grey + (colour - grey) * entry.saturation).clip(0, 1)
    if entry.clarity:
        colour = (colour + entry.clarity * (colour - blur(colour, len(colour) / 40))).clip(0, 1)
    if entry.mean:
        colour = colour ** _gammas(colour[pixels[..., 3] > 0.5], _rgb(entry.mean))
    return np.dstack([colour, pixels[..., 3]]).astype(np.float32)


def _rgb(levels: Numbers) -> Array:
    return np.array(levels, np.float32) / 255


def _without_tint(colour: Array, tint: Array) -> Array:
    direction = tint - tint @ LUMA
    direction /= np.linalg.norm(direction)
    amount = ((colour - (colour @ LUMA)[..., None]) @ direction).clip(0)
    result: Array = colour - 0.85 * amount[..., None] * direction
    return result


def _within_hues(colour: Array, alpha: Array, first: float, last: float) -> Array:
    """Return the colours with each false hue replaced by the true ones around it. Its brightness is kept."""
    hue = cv2.cvtColor(np.ascontiguousarray(colour, np.float32), cv2.COLOR_RGB2HSV)[..., 0]
    is_true = blur(((hue - first) % 360 <= (last - first) % 360).astype(np.float32), 1.0) ** 2
    grey = (colour @ LUMA)[..., None]
    around = spread(colour, is_true * alpha)
    tinted = grey * (around + 0.02) / (around @ LUMA + 0.02)[..., None]
    return np.asarray(tinted + is_true[..., None] * (colour - tinted)).clip(0, 1)


def _gammas(samples: Array, target: Array) -> Array:
    """The power for each channel that gives it the target mean; unlike a gain, it clips nothing."""
    samples = samples[:: max(1, len(samples) // 4000)]
    gammas = np.ones(3, np.float32)
    for _ in range(12):
        gammas *= np.log(target) / np.log((samples**gammas).mean(0))
    return gammas
