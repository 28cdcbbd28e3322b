"""What a glossy surface mirrors: a made-up world of ground, skyline and sky, blurred for each roughness.

It is the same before and behind the camera, so a direction's x and y are its place in the picture of it.
"""

from __future__ import annotations

from functools import lru_cache

import cv2
import numpy as np

from scenec.render.lookup import looked_up
from scenec.render.noise import value_noise
from scenec.render.patch import blurred, ramp
from scenec.render.solids.lighting import Lighting

_SIDE = 96
_BLURS = (0.6, 1.5, 3.5, 7.0, 12.0, 19.0, 28.0)  # in texels, for roughnesses from 0 to 1
_SKYLINE = 0.1  # the sine of the height of trees and houses
_WINDOW_LIGHT = 5.5
_WINDOWS = ((-0.62, 0.2), (0.7, 0.12))  # the x of each one's middle, and half its width


def mirrored(lighting: Lighting, directions: np.ndarray, roughness: np.ndarray) -> np.ndarray:
    """The light that comes from those directions, as [channel, fragment]."""
    half = np.float32((_SIDE - 1) / 2)
    level = np.rint(roughness * (len(_BLURS) - 1))
    return looked_up(
        _world(lighting), half + half * directions[0].clip(-1, 1), half - half * directions[1] + level * _SIDE
    )[:3]


@lru_cache(maxsize=8)
def _world(lighting: Lighting) -> np.ndarray:
    """One square for each blur, from the top down."""
    x, y = np.meshgrid(np.linspace(-1, 1, _SIDE, dtype=np.float32), np.linspace(1, -1, _SIDE, dtype=np.float32))
    above = _room(x, y) if lighting.indoors or not lighting.lifelike else _outdoors(x, y)
    below = lighting.bounce * (0.25 + 0.6 * ramp(y, -0.02, -0.45))[..., None]
    world = below + ramp(y, -0.03, 0.01)[..., None] * (above - below)
    world = cv2.cvtColor(world.astype(np.float32), cv2.COLOR_RGB2RGBA)
    return np.vstack([blurred(world, blur, blur, cv2.BORDER_REPLICATE) for blur in _BLURS])


def _outdoors(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    up = ramp(y, -0.1, 0.8)[..., None]
    sky = np.array([2.3, 2.4, 2.5]) * (1 - up) + np.array([0.8, 0.95, 1.3]) * up
    sky *= 1 + 0.3 * ramp(value_noise("mirrored clouds", 3 * x, 7 * y, 2), 0, 1.2)[..., None]
    skyline = _SKYLINE * (1 + 0.5 * value_noise("skyline", 6 * x, np.zeros(1), 2))
    return np.asarray(0.16 + ramp(y - skyline, -0.015, 0.015)[..., None] * (sky - 0.16))


def _room(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    light = 0.35 + 0.75 * ramp(y, 0.1, 0.8)
    for middle, half_width in _WINDOWS:
        across = ramp(np.abs(x - middle), half_width + 0.02, half_width - 0.02)
        light += _WINDOW_LIGHT * across * ramp(np.abs(y - 0.3), 0.24, 0.2)
    return np.repeat(light[..., None], 3, axis=2)
