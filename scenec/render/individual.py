"""Each member of a group of natural things is a little lighter, darker, warmer or cooler than its fellows."""

from __future__ import annotations

import numpy as np

from scenec.render.patch import LEVELS
from scenec.stage.display import Item

_STRIDES = 0.618, 0.414  # irrational steps, so that members with near numbers are far apart
_WARMTH = np.array([0.2, 0.0, -0.3], np.float32)  # for each channel, beside the change of brightness
_LIGHTER = 0.4  # white cannot grow whiter, so members differ mostly by being darker


def own_tones(item: Item) -> np.ndarray:
    """Return a tone curve for each channel. The first member's changes nothing."""
    shade, warmth = (2 * ((0.5 + (item.member - 1) * stride) % 1) - 1 for stride in _STRIDES)
    change = item.nature.variety * (min(shade, _LIGHTER * shade) + warmth * _WARMTH)
    return np.asarray(LEVELS * (1 + change))
