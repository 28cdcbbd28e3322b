"""The main light: where it is, how wide, and how dark its shadows are."""

from __future__ import annotations

import math

import numpy as np

from scenec.assets.records import Light

_LOWEST = 21.0  # degrees; a lower sun would throw shadows right across the picture
_DISC, _CLOUD = 0.008, 0.3  # angular deviations, in radians
_DARKNESS, _DARKEST = (0.14, 0.8), 0.62  # in the softest light, what the hardest adds, and the limit
_PENUMBRA_POWER = 4.5  # the light stays narrow until it is very soft


def toward_sun(light: Light) -> np.ndarray:
    """Return the unit vector to the light, on the stage's axes. At an azimuth of 0 it is behind the camera."""
    azimuth, elevation = math.radians(light.azimuth), math.radians(min(max(light.elevation, _LOWEST), 90))
    level = math.cos(elevation)
    return np.array([math.sin(azimuth) * level, math.sin(elevation), -math.cos(azimuth) * level], dtype=np.float32)


def penumbra_of(light: Light) -> float:
    """Return the light's angular deviation in radians: the sun's disc, or a bright patch of cloud."""
    return _DISC + _CLOUD * math.pow(1 - min(max(light.hardness, 0), 1), _PENUMBRA_POWER)


def sun_darkness(light: Light) -> float:
    """Return how much darker, in sRGB, the ground is where only the direct light is blocked."""
    return min(_DARKEST, _DARKNESS[0] + _DARKNESS[1] * light.hardness)
