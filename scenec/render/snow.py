"""Lying snow settles on what is lit from above, and leaves tufts and tyre tracks: grass must still read as grass."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.patch import blurred, ramp
from scenec.render.plants import Plants
from scenec.render.plate import Terrain
from scenec.render.wet import PAVED

FRESH = 0.6  # the depth of snow that is still falling; a winter's is 1
_SNOW = np.array((0.92, 0.94, 0.97), dtype=np.float32)
_BARE, _WINTER_TURF = (0.4, 0.39, 0.38), (0.46, 0.46, 0.3)
_BLUE_SHADE = np.array((1.15, 1, 0.72), dtype=np.float32)
_DEEPEST_SHADE = 0.35
_CLEARED = (1.9, 0.3)  # on a road: how much less of it lies, and how much thinner that is


def snowed_over(picture: np.ndarray, terrain: Terrain, depth: float) -> np.ndarray:
    plants = Plants(picture, terrain)
    relief = plants.relief(4)
    plants.dye(_BARE, share=0.8 * plants.leaves, gain=1.05)
    plants.dye(_WINTER_TURF, share=0.7 * plants.turf)
    frost = plants.leaves * (1 - plants.water) * ramp(relief, -0.3, 1.6) * ramp(plants.grey, 0.08, 0.35)
    plants.cover(_SNOW, share=0.75 * frost)

    drifts, paved = plants.on_ground("snow", metres=0.7, octaves=4), terrain.mask(PAVED, softness=0.002)
    lying = ramp(0.55 * relief + 0.5 * drifts + 2.2 * depth - _CLEARED[0] * paved, -0.6, 1.7)
    bare_ground = plants.ground * (1 - terrain.mask(("snow",)))
    snow = _SNOW * (1 - _shade(plants, relief + drifts)[..., None] * _BLUE_SHADE)
    plants.cover(snow, share=bare_ground * lying * (0.97 - _CLEARED[1] * paved))
    return plants.picture


def _shade(plants: Plants, bumps: np.ndarray) -> np.ndarray:
    """The light and shade that were on the ground are on the snow too."""
    broad = blurred(plants.grey, 5 * plants.unit, 2 * plants.unit, cv2.BORDER_REPLICATE)
    usual = float((broad * plants.ground).sum() / (plants.ground.sum() + 1))
    return np.asarray(np.clip(0.4 * (1 - broad / max(usual, 0.05)) - 0.012 * bumps + 0.03, -0.03, _DEEPEST_SHADE))
