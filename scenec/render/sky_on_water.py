"""Water has the colour of the sky that it mirrors, most of all on its bright ripples."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.places import WATER
from scenec.render.patch import mixed, ramp
from scenec.render.plate import Terrain

_ABOVE_HORIZON = 0.05  # the farthest water mirrors the sky this share of the height above the horizon
_SQUEEZE = 0.6  # rows higher in the sky for each row of water nearer
_BLURS_A_SIDE = 12  # the mirrored sky is blurred over the picture's size divided by this
_BRIGHTNESS = 0.6  # of the usual water, beside the sky
_SHARE = (0.25, 0.4)  # of the sky's colour in dark water, and how much more in bright
_RIPPLES, _FOAM = (0.5, 1.3), (2.6, 1.6)  # in multiples of the usual brightness; foam is white under any sky


def with_sky_on_water(picture: np.ndarray, sky: np.ndarray, terrain: Terrain) -> np.ndarray:
    """Return the picture with its water tinted by the new sky."""
    water, (width, height) = terrain.mask(WATER, softness=0.002), terrain.size
    if not water.any():
        return picture
    horizon = terrain.plate.horizon * height / terrain.plate.canvas[1]
    rows = np.clip(horizon - _ABOVE_HORIZON * height - _SQUEEZE * (np.arange(height) - horizon), 0, height - 1)
    mirrored = cv2.blur(sky[rows.astype(int)], (width // _BLURS_A_SIDE + 1, height // _BLURS_A_SIDE + 1))
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    usual = float((grey * water).sum() / water.sum()) + 1
    sheen = cv2.multiply(mirrored, cv2.merge([grey] * 3), scale=_BRIGHTNESS / usual)
    share = (_SHARE[0] + _SHARE[1] * ramp(grey / usual, *_RIPPLES)) * ramp(grey / usual, *_FOAM)
    return mixed(picture, sheen, water * share)
