"""White balance, exposure and contrast, from the light of a cut-out's photo to the light of the background.

Each channel is scaled by the ratio of the two whites (von Kries). The light is matched, never the background's colours.
"""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from scenec.assets.records import Light
from scenec.render.patch import LEVELS, LUMA

STUDIO = Light()  # assumed for a cut-out whose record gives no light
_TRUST = 0.8  # both whites are estimates, and half a correction looks better than one too many
_MOST_EXPOSURE, _MOST_TINT = (-1.1, 0.5), 0.22  # in log sRGB
_MID_GREY = 0.45
_DARKEST_WHITE = 0.02
_BLACK_FALL_OFF = 4  # the power at which the lift of the blacks fades toward white
_ROLL_OFF = 8  # a higher power keeps the gain linear nearer to white


@lru_cache(maxsize=64)
def matching_curve(source: Light, target: Light, black: float) -> np.ndarray:
    """Return a tone curve for each channel. `black` is the level of the background's deepest shadows."""
    whites = np.maximum(np.array([source.color, target.color], dtype=np.float32), _DARKEST_WHITE)
    change = _TRUST * np.log(whites[1] / whites[0])
    exposure = (change * LUMA).sum()
    gain = np.exp(np.clip(exposure, *_MOST_EXPOSURE) + np.clip(change - exposure, -_MOST_TINT, _MOST_TINT))
    # Hard light spreads the tones about the middle, and soft light gathers them.
    contrast = 0.5 * (target.hardness - source.hardness)
    tones = LEVELS + contrast * 2 * (LEVELS - _MID_GREY) * LEVELS * (1 - LEVELS)
    return np.asarray(black * (1 - tones) ** _BLACK_FALL_OFF + _gain_with_roll_off(tones, gain))


def _gain_with_roll_off(tones: np.ndarray, gain: np.ndarray) -> np.ndarray:
    """Return `tones * gain`, except that a gain above 1 rolls off to reach white at white, as film does."""
    return np.asarray(tones * gain / (1 + np.maximum(gain**_ROLL_OFF - 1, 0) * tones**_ROLL_OFF) ** (1 / _ROLL_OFF))
