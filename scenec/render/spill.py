"""An animal photographed on a lawn has a green belly, which is wrong on snow or a carpet."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.patch import fitted, mixed, ramp, resized, size_of

_OWN_GREEN = 0.3  # the green is its own if its upper half has more than this share of what its lower half has


def without_spill(colour: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    """Greys the yellow-green that is found only on the lower half of an object."""
    grid = fitted(size_of(alpha), 160)
    hue, saturation, value = cv2.split(cv2.cvtColor(resized(colour, grid), cv2.COLOR_RGB2HSV))
    solid = resized(alpha, grid) > 250
    green = ramp(hue, 21, 28) * ramp(hue, 80, 65) * ramp(saturation, 12, 40)
    plainly = green * ramp(saturation, 50, 80) * (value > 60) * solid
    upper, lower = (
        plainly[half].sum() / (solid[half].sum() + 1) for half in (np.s_[: grid[1] // 2], np.s_[grid[1] // 2 :])
    )
    if lower < 0.02 or upper > _OWN_GREEN * lower:
        return colour
    # A vivid yellow is a bill or a foot: bounced light is never that pure.
    spill = green * ramp(saturation, 215, 165) * ramp(np.linspace(0, 1, grid[1]), 0.3, 0.55)[:, None]
    grey = cv2.cvtColor(cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    return mixed(colour, cv2.multiply(grey, (1.04, 1.0, 0.93, 0)), 0.85 * resized(spill, size_of(alpha)))
