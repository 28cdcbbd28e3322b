"""Clearing the rim: a cut-out's outermost pixels are mixed with what was behind it in its own photo.

They take the mean colour of the solid pixels just inside them. The matte is left alone, so the outline stays the one
that layout counted. Whiskers and spokes, which have no inside, keep their colour.
"""

from __future__ import annotations

import math

import cv2
import numpy as np

_RIM = 2.0  # pixels of the source photo
_OPAQUE = 250  # alpha
_WINDOW_MARGIN = 5  # pixels by which the averaging window is wider than two rims
_SPOILT_GAIN = 1.5  # the share of an opaque pixel that is replaced, for each pixel of the rim's width
_ENOUGH_INSIDE = 3  # with fewer solid pixels in the window, the colour is only partly replaced


def clear_rim(colour: np.ndarray, alpha: np.ndarray, scale: float) -> None:
    """Recolour the rim in place. `scale` is the size of these pixels' picture over its source's."""
    depth = math.ceil(_RIM * scale)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * depth + 1, 2 * depth + 1))
    inside = cv2.erode(cv2.threshold(alpha, 127, 1, cv2.THRESH_BINARY)[1], disc, borderValue=(0,))
    rim = np.flatnonzero((inside == 0) & (alpha > 0))
    window = (2 * depth + _WINDOW_MARGIN, 2 * depth + _WINDOW_MARGIN)
    counts = cv2.boxFilter(inside, -1, window, normalize=False).ravel()[rim, None]
    sums = cv2.boxFilter(cv2.copyTo(colour, inside), cv2.CV_16U, window, normalize=False).reshape(-1, 3)[rim]
    flat = colour.reshape(-1, 3)
    # A rim that is narrower than a pixel spoils only a share of the solid ones.
    spoilt = np.where(alpha.ravel()[rim, None] < _OPAQUE, 1, min(1.0, _SPOILT_GAIN * _RIM * scale))
    spoilt = spoilt * np.minimum(counts / _ENOUGH_INSIDE, 1)
    flat[rim] = flat[rim] + spoilt * (sums / np.maximum(counts, 1) - flat[rim]) + 0.5
