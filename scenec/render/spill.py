"""Removing green spill: an animal photographed on a lawn has a green belly, which is wrong on snow or a carpet."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.patch import fitted, mixed, ramp, resized, size_of

_OWN_GREEN = 0.3  # the green is its own if its upper half has more than this share of what its lower half has
_WORKING_SIDE = 160
_YELLOWEST, _BLUEST, _GREYEST = (21, 28), (80, 65), (12, 40)  # where green begins, in OpenCV's hue and saturation
_PLAINLY, _DARKEST = (50, 80), 60  # the saturation and value of a green that cannot be mistaken
_TOO_PURE = (215, 165)  # a vivid yellow is a bill or a foot: bounced light is never that pure
_LEAST_SPILL = 0.02  # of the lower half
_LOW = (0.3, 0.55)  # how far down the object spill begins
_WARM_GREY, _REMOVED = (1.04, 1.0, 0.93, 0), 0.85
_OPAQUE = 250  # alpha


def without_spill(colour: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    """Return the colours with yellow-green greyed, where it is found only on the object's lower half."""
    grid = fitted(size_of(alpha), _WORKING_SIDE)
    hue, saturation, value = cv2.split(cv2.cvtColor(resized(colour, grid), cv2.COLOR_RGB2HSV))
    solid = resized(alpha, grid) > _OPAQUE
    green = ramp(hue, *_YELLOWEST) * ramp(hue, *_BLUEST) * ramp(saturation, *_GREYEST)
    plainly = green * ramp(saturation, *_PLAINLY) * (value > _DARKEST) * solid
    upper, lower = (
        plainly[half].sum() / (solid[half].sum() + 1) for half in (np.s_[: grid[1] // 2], np.s_[grid[1] // 2 :])
    )
    if lower < _LEAST_SPILL or upper > _OWN_GREEN * lower:
        return colour
    spill = green * ramp(saturation, *_TOO_PURE) * ramp(np.linspace(0, 1, grid[1]), *_LOW)[:, None]
    grey = cv2.cvtColor(cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    return mixed(colour, cv2.multiply(grey, _WARM_GREY), _REMOVED * resized(spill, size_of(alpha)))
