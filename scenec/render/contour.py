"""Clip art deepens its colours just inside an outline, which parts a wooden chair from a wooden floor."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.patch import LEVELS, bands, blurred, to_bytes

_WIDTH, _WIDEST = 0.008, 2.6  # as a share of the object's size, and in pixels of the default canvas
_DEPTH = 0.62  # how much darker the dark channels get at the very edge; bright ones keep more, so the hue is richer
_GLASS_TOO = 6  # so faint a cover counts as inside


def deepen_contour(pixels: np.ndarray, unit: float) -> None:
    """Works on premultiplied RGBA in place. `unit` is the size of the canvas beside the default one."""
    width = min(_WIDTH * max(pixels.shape[:2]), _WIDEST * unit)
    inside = cv2.convertScaleAbs(cv2.extractChannel(pixels, 3), alpha=_GLASS_TOO)
    edge = cv2.convertScaleAbs(255 - blurred(inside, width, width, cv2.BORDER_REPLICATE), alpha=2)
    loss = np.repeat(to_bytes(_DEPTH * LEVELS * (1 - 0.55 * LEVELS)), 4, axis=1)[None]
    loss[..., 3] = 0
    for rows in bands(pixels):
        lost = cv2.multiply(cv2.LUT(pixels[rows], loss), cv2.merge([edge[rows]] * 4), scale=1 / 255)
        pixels[rows] = cv2.subtract(pixels[rows], lost)
