"""Colour Retinex (Land and McCann 1971; as evaluated by Grosse et al. 2009).

A picture is albedo times shading. A step in log brightness that is large, or that comes with a change of colour, is
albedo. The other steps are shading, and are integrated in least squares.
"""

from __future__ import annotations

import numpy as np

from scenec.render.membrane import solve_membrane
from scenec.render.patch import LUMA

_BRIGHTNESS_STEP, _COLOUR_STEP = 0.13, 0.035
_DARK = 0.06  # keeps the noise in black areas from counting as steps


def log_shading(colour: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """Return the log shading, with a mean of 0 over the mask. The albedo is `colour / exp(log_shading)`."""
    lifted = colour + np.float32(_DARK)
    brightness = np.log((lifted * LUMA).sum(axis=2))
    chromaticity = lifted / lifted.sum(axis=2, keepdims=True)

    def shading_steps(axis: int) -> np.ndarray:
        step, recoloured = np.diff(brightness, axis=axis), np.abs(np.diff(chromaticity, axis=axis)).sum(axis=2)
        return np.asarray(step * ((np.abs(step) < _BRIGHTNESS_STEP) & (recoloured < _COLOUR_STEP)))

    # The faint pull to 0 fixes the free constant, and stops a misjudged step from tilting the whole object.
    pull = np.full(mask.shape, 2 / max(mask.shape) ** 2)
    return solve_membrane(mask, pull, np.zeros_like(brightness), (shading_steps(1), shading_steps(0)))
