"""Wet ground is darker, and where it is paved it mirrors what stands behind it, smeared downward."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.places import LAND, SNOW
from scenec.knowledge.terrain import PAVED
from scenec.render.noise import value_noise
from scenec.render.patch import blurred, mixed, ramp
from scenec.render.plate import Terrain

_SOAKED = 0.8  # the gain of wet paving; other ground goes half as far
_EDGE = 0.002  # the softness of the regions' edges, as a share of the width
_SMEAR = (0.003, 0.02)  # as shares of the width and the height
_PUDDLE = 1.6  # metres
_SHEEN = 0.2  # how much wet paving mirrors; a puddle, twice as much
_PUDDLE_LEVELS = (-0.6, 1.4)  # the noise over which wet paving becomes a puddle


def wetted(picture: np.ndarray, terrain: Terrain) -> np.ndarray:
    """Return the background with its ground wet."""
    ground, paved = terrain.mask(LAND, _EDGE) * (1 - terrain.mask((SNOW,))), terrain.mask(PAVED, _EDGE)
    picture = mixed(picture, cv2.convertScaleAbs(picture, alpha=_SOAKED), np.maximum(ground / 2, paved))
    if not paved.any():
        return picture
    width, height = terrain.size
    edge = terrain.far_edge * height / terrain.plate.canvas[1]
    mirrored = picture[np.clip(2 * edge - np.arange(height), 0, height - 1).astype(int)]
    mirrored = blurred(mirrored, _SMEAR[0] * width, _SMEAR[1] * height, cv2.BORDER_REPLICATE)
    across, away = terrain.on_ground
    puddles = ramp(value_noise("puddles", across / _PUDDLE, away / _PUDDLE, octaves=4), *_PUDDLE_LEVELS)
    return mixed(picture, mirrored, paved * _SHEEN * (1 + puddles))
