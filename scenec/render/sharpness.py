"""Sharpness: making an object as sharp or as soft as the background."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.render.patch import blurred

_PIXEL_BLUR = 0.42  # the deviation of the blur in a sharp photo, in its own pixels
_LEAST_BLUR = 0.25
_MOST_BLUR = 0.7  # past this a soft background reads as out of focus, and a soft subject as a mistake
_NOTICED = 1.15  # a cut-out that is enlarged this much more than the background looks soft on it
_SHARPENING, _MOST_SHARPENING, _SHARPENING_RADIUS = 0.6, 0.7, 0.9  # of an unsharp mask


def match_sharpness(sprite: np.ndarray, own_zoom: float, background_zoom: float, defocus: float = 0.0) -> np.ndarray:
    """Return premultiplied RGBA, blurred or sharpened to suit the background. Blurs add in quadrature.

    A zoom is the canvas's pixels for each of the source's. The result has the size of `sprite`, which is that of the
    source where the cut-out is still to be enlarged. `defocus` is a further blur, in the canvas's pixels.
    """
    own, wanted = max(own_zoom, 1.0), max(background_zoom, 1.0)
    if own > _NOTICED * wanted and defocus < _PIXEL_BLUR * own:
        return _sharpened(sprite, min(_MOST_SHARPENING, _SHARPENING * (own / wanted - 1)))
    missing = math.hypot(min(_MOST_BLUR, _PIXEL_BLUR * math.sqrt(max(wanted**2 - own**2, 0))), defocus) / own
    return blurred(sprite, missing, missing, cv2.BORDER_REPLICATE) if missing > _LEAST_BLUR else sprite


def _sharpened(sprite: np.ndarray, amount: float) -> np.ndarray:
    """Return the sprite with an unsharp mask applied well inside its outline, so that the edge does not ring."""
    soft = blurred(sprite, _SHARPENING_RADIUS, _SHARPENING_RADIUS, cv2.BORDER_REPLICATE)
    inside = cv2.erode((cv2.extractChannel(sprite, 3) == 255).view(np.uint8), np.ones((5, 5), np.uint8))
    return cv2.copyTo(cv2.addWeighted(sprite, 1 + amount, soft, -amount, 0), inside, sprite)
