"""Clip art's outline: deeper colour just inside an object's edge, to set a wooden chair off a wooden floor."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.patch import LEVELS, bands, blurred, to_bytes

_WIDTH, _WIDEST = 0.008, 2.6  # as a share of the object's size, and in pixels of the default canvas
_DEPTH = 0.62  # how much darker the dark channels get at the very edge; bright ones keep more, so the hue is richer
_BRIGHT_SPARED = 0.55  # the share of that darkening which a channel at full brightness escapes
_ALPHA_GAIN = 6  # alpha is multiplied by this, so that glass counts as inside


def deepen_contour(pixels: np.ndarray, unit: float) -> None:
    """Darken the edge of premultiplied RGBA in place. `unit` is the canvas's size over the default one."""
    width = min(_WIDTH * max(pixels.shape[:2]), _WIDEST * unit)
    inside = cv2.convertScaleAbs(cv2.extractChannel(pixels, 3), alpha=_ALPHA_GAIN)
    edge = cv2.convertScaleAbs(255 - blurred(inside, width, width, cv2.BORDER_REPLICATE), alpha=2)
    loss = np.repeat(to_bytes(_DEPTH * LEVELS * (1 - _BRIGHT_SPARED * LEVELS)), 4, axis=1)[None]
    loss[..., 3] = 0
    for rows in bands(pixels):
        lost = cv2.multiply(cv2.LUT(pixels[rows], loss), cv2.merge([edge[rows]] * 4), scale=1 / 255)
        pixels[rows] = cv2.subtract(pixels[rows], lost)
