"""Lying snow settles on what is lit from above, and leaves tufts and tyre tracks: grass must still read as grass."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.places import SNOW
from scenec.knowledge.terrain import PAVED
from scenec.render.patch import blurred, ramp
from scenec.render.plants import Plants
from scenec.render.plate import Terrain

FRESH = 0.6  # the depth of snow that is still falling; a winter's is 1
_SNOW_COLOUR = np.array((0.92, 0.94, 0.97), dtype=np.float32)
_BARE, _WINTER_TURF = (0.4, 0.39, 0.38), (0.46, 0.46, 0.3)
_BLUE_SHADE = np.array((1.15, 1, 0.72), dtype=np.float32)
_DEEPEST_SHADE = 0.35
_CLEARED = (1.9, 0.3)  # on a road: how much less of it lies, and how much thinner that is
_RELIEF_REACH = 4  # pixels at the usual width
_FROST_RELIEF, _FROST_GREY = (-0.3, 1.6), (0.08, 0.35)  # the ranges over which a leaf is lit enough to hold snow
_RELIEF_WEIGHT, _DRIFT_WEIGHT, _DEPTH_WEIGHT = 0.55, 0.5, 2.2  # in the score for snow lying on a pixel
_LYING_SCORES = (-0.6, 1.7)  # from bare to covered
_MOST_COVER = 0.97
_SHADE_BLUR = (5, 2)  # pixels at the usual width, across and down
_SHADE_KEPT, _BUMP_SHADE = 0.4, 0.012  # how much of the ground's shading, and of its bumps, shows on the snow
_USUAL_SHADE = 0.03  # and the most that snow is brightened
_DARKEST_GROUND = 0.05


def snowed_over(picture: np.ndarray, terrain: Terrain, depth: float) -> np.ndarray:
    """Return the background with snow of that depth on its ground, and frost on its leaves."""
    plants = Plants(picture, terrain)
    relief = plants.relief(_RELIEF_REACH)
    plants.dye(_BARE, share=0.8 * plants.leaves, gain=1.05)
    plants.dye(_WINTER_TURF, share=0.7 * plants.turf)
    frost = plants.leaves * (1 - plants.water) * ramp(relief, *_FROST_RELIEF) * ramp(plants.grey, *_FROST_GREY)
    plants.cover(_SNOW_COLOUR, share=0.75 * frost)

    drifts, paved = plants.on_ground("snow", metres=0.7, octaves=4), terrain.mask(PAVED, softness=0.002)
    score = _RELIEF_WEIGHT * relief + _DRIFT_WEIGHT * drifts + _DEPTH_WEIGHT * depth - _CLEARED[0] * paved
    lying = ramp(score, *_LYING_SCORES)
    bare_ground = plants.ground * (1 - terrain.mask((SNOW,)))
    snow = _SNOW_COLOUR * (1 - _shade(plants, relief + drifts)[..., None] * _BLUE_SHADE)
    plants.cover(snow, share=bare_ground * lying * (_MOST_COVER - _CLEARED[1] * paved))
    return plants.picture


def _shade(plants: Plants, bumps: np.ndarray) -> np.ndarray:
    """Return how much darker the snow is at each pixel, so that it keeps the light and shade of the ground."""
    broad = blurred(plants.grey, _SHADE_BLUR[0] * plants.unit, _SHADE_BLUR[1] * plants.unit, cv2.BORDER_REPLICATE)
    usual = float((broad * plants.ground).sum() / (plants.ground.sum() + 1))
    shade = _SHADE_KEPT * (1 - broad / max(usual, _DARKEST_GROUND)) - _BUMP_SHADE * bumps + _USUAL_SHADE
    return np.asarray(np.clip(shade, -_USUAL_SHADE, _DEEPEST_SHADE))
