"""Shadows on a plain background: close to what casts them, and gone before the picture's edge."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.patch import Patch, ramp

_FAINT, _STRENGTH = 0.13, 0.85  # less darkness than the first is left out, so that paper stays white
_MARGIN = 0.07  # of the canvas's shorter side


def tightened(shadow: Patch, canvas: tuple[int, int]) -> Patch:
    """Return the shadow without its faint fringe, and faded out towards the edges of the canvas."""
    levels = np.arange(256) / 255
    curve = 255 * _STRENGTH * levels * ramp(levels, _FAINT / 3, 3 * _FAINT)
    x, y, width, height = shadow.box
    across, down = (
        ramp(np.minimum(places, side - 1 - places), 1, _MARGIN * min(canvas))
        for places, side in ((np.arange(x, x + width), canvas[0]), (np.arange(y, y + height), canvas[1]))
    )
    darkness = cv2.LUT(shadow.pixels, np.rint(curve).astype(np.uint8))
    return Patch(x, y, (darkness * np.outer(down, across).astype(np.float32)).astype(np.uint8))
