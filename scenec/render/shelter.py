"""Shelter: the low parts of an object see less of the sky."""

from __future__ import annotations

import numpy as np

from scenec.render.patch import ramp
from scenec.stage.display import Shelter

_BEYOND = 0.3  # the ramp ends this share of its reach below the foot, so that it is still deepening there


def sheltered(shelter: Shelter, down: np.ndarray) -> np.ndarray:
    """Return the gain at places that are those shares of the way down an object."""
    darkness = shelter.darkness * ramp(down, 1 - shelter.reach, 1 + _BEYOND * shelter.reach)
    return np.asarray((1 - darkness) * np.float32(shelter.gain))
