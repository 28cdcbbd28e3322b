"""A place's colours as a few numbers, for the patch embedding."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.assets.photo_light import photo_light


def place_features(photo: np.ndarray) -> tuple[float, ...]:
    """The light, then the colours of the upper, middle and lower third."""
    small = cv2.resize(photo, (96, 72), interpolation=cv2.INTER_AREA)
    light = photo_light(small)
    return light.hardness, *light.color, *(value for band in np.vsplit(small, 3) for value in _colour_features(band))


def _colour_features(pixels: np.ndarray) -> list[float]:
    """Mean lightness and hue, and the darkest and brightest tenth, in CIELAB."""
    sample = pixels.reshape(-1, 1, 3)
    lab = cv2.cvtColor(np.ascontiguousarray(sample[:: len(sample) // 4096 + 1]), cv2.COLOR_RGB2Lab)[:, 0] / 255
    return [*map(float, lab.mean(axis=0)), *map(float, np.percentile(lab[:, 0], (10, 90)))]
