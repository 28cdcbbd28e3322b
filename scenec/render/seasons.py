"""Seasons, and what weather leaves on the ground. Plants are found by their green, and keep their own texture."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.places import LAND, WATER
from scenec.render.noise import value_noise
from scenec.render.patch import LUMA, Colour, blurred, mixed, ramp, spread, to_bytes, to_shares
from scenec.render.plate import Terrain

PAVED = ("road", "pavement")
# From leaves that have not turned yet to the reddest.
_TURNING = np.array([(0.42, 0.44, 0.16), (0.72, 0.56, 0.14), (0.76, 0.42, 0.12), (0.6, 0.24, 0.12)], dtype=np.float32)
_STRAW, _NEW_GROWTH, _BLOSSOM, _BARE = (0.62, 0.53, 0.27), (0.45, 0.66, 0.22), (0.97, 0.76, 0.86), (0.4, 0.39, 0.38)
_DEAD_LEAF = np.array((0.66, 0.45, 0.2), dtype=np.float32)
_SNOW = np.array((0.92, 0.94, 0.97), dtype=np.float32)


class _Plants:
    def __init__(self, picture: np.ndarray, terrain: Terrain) -> None:
        self.picture, self.terrain = picture, terrain
        self.grey = to_shares(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY))
        self.unit = terrain.size[0] / 1024
        hue, saturation, _ = cv2.split(cv2.cvtColor(cv2.blur(picture, (3, 3)), cv2.COLOR_RGB2HSV))
        green = ramp(hue, 20, 28) * ramp(hue, 84, 70) * ramp(saturation, 14, 45) * (1 - terrain.mask(("sky", "wall")))
        self.water = terrain.mask(WATER, 0.001)
        self.land = terrain.mask(LAND, 0.001)
        # Land is labelled only where things may stand, so the green below the ground's far edge is turf as well.
        low = ramp(terrain.y, terrain.far_edge - 2, terrain.far_edge + 2) * (1 - terrain.mask(("forest",), 0.002))
        self.ground = np.maximum(self.land, low * (1 - self.water))
        self.turf, self.leaves = green * self.ground, green * (1 - self.ground) * (1 - 0.45 * self.water)

    def dye(self, colour: Colour | np.ndarray, share: np.ndarray, gain: float = 1.0) -> None:
        """Gives a colour's hue, and keeps each pixel's brightness."""
        hue = np.asarray(colour, dtype=np.float32)
        hue = gain * hue / (hue * LUMA).sum(axis=-1, keepdims=True)
        self.picture = mixed(self.picture, to_bytes(self.grey[..., None] * hue), share)

    def cover(self, colour: Colour | np.ndarray, share: np.ndarray) -> None:
        coat = np.broadcast_to(to_bytes(np.asarray(colour, dtype=np.float32)), self.picture.shape)
        self.picture = mixed(self.picture, np.ascontiguousarray(coat), share)

    def crowns(self, name: str) -> np.ndarray:
        """Noise that changes from one tree to the next."""
        size = 0.07 * self.terrain.plate.canvas[0]
        return value_noise(name, self.terrain.x / size, self.terrain.y / (1.5 * size), 3, 0.4)

    def on_ground(self, name: str, metres: float, octaves: int = 1) -> np.ndarray:
        """Noise that lies on the ground, and dies away in the distance where it would be finer than a pixel."""
        across, away = self.terrain.on_ground
        rows_a_feature = metres / np.maximum(np.abs(np.gradient(np.pad(away[:, 0], 1, "edge")))[1:-1, None], 1e-6)
        noise = value_noise(name, across / metres, 0.5 * away / metres, octaves, 0.6)
        return np.asarray(noise * ramp(rows_a_feature, 0.1, 0.7))

    def relief(self, reach: float) -> np.ndarray:
        """How much brighter than its surroundings each pixel is, in local deviations."""
        reach *= self.unit
        detail = self.grey - blurred(self.grey, reach, reach, cv2.BORDER_REPLICATE)
        return np.asarray(detail / np.sqrt(spread(detail**2, np.ones_like(detail), 3 * reach) + 2e-4))


def in_season(picture: np.ndarray, terrain: Terrain, season: str) -> np.ndarray:
    plants = _Plants(picture, terrain)
    if season == "autumn":
        turned = np.clip(1.6 + 0.9 * plants.crowns("autumn"), 0, 3)
        colours = np.stack([np.interp(turned, range(4), _TURNING[:, c]) for c in range(3)], axis=2)
        plants.dye(colours, 0.76 * plants.leaves, 1.06)
        plants.dye(_STRAW, plants.turf * np.clip(0.5 + 0.12 * plants.on_ground("straw", 0.9, 3), 0, 1))
        fallen = ramp(plants.on_ground("fallen", 0.028) + 0.25 * plants.on_ground("drifts", 1.0), 1.4, 1.7)
        plants.cover(_DEAD_LEAF * (0.6 + 0.9 * plants.grey[..., None]), 0.85 * plants.turf * fallen)
    elif season == "spring":
        plants.dye(_NEW_GROWTH, 0.35 * np.maximum(plants.turf, plants.leaves), 1.16)
        flowering = ramp(plants.crowns("blossom"), 0.2, 0.9) * (1 - plants.water)
        plants.cover(
            _BLOSSOM, 0.8 * plants.leaves * flowering * ramp(plants.relief(3), -0.3, 1.3) * ramp(plants.grey, 0.1, 0.35)
        )
        daisies = ramp(plants.on_ground("daisies", 0.022) + 0.25 * plants.on_ground("drifts", 0.8), 2.15, 2.55)
        plants.cover((0.97, 0.96, 0.86), 0.9 * plants.turf * daisies)
    elif season == "winter":
        _snow(plants, 1.0)
    return plants.picture


def under_fresh_snow(picture: np.ndarray, terrain: Terrain) -> np.ndarray:
    plants = _Plants(picture, terrain)
    _snow(plants, 0.6)
    return plants.picture


def _snow(plants: _Plants, depth: float) -> None:
    """Snow settles on what is lit from above, and leaves tufts and tyre tracks: grass must still read as grass."""
    relief = plants.relief(4)
    plants.dye(_BARE, 0.8 * plants.leaves, 1.05)
    plants.dye((0.46, 0.46, 0.3), 0.7 * plants.turf)
    frost = plants.leaves * (1 - plants.water) * ramp(relief, -0.3, 1.6) * ramp(plants.grey, 0.08, 0.35)
    plants.cover(_SNOW, 0.75 * frost)

    drifts, paved = plants.on_ground("snow", 0.7, 4), plants.terrain.mask(PAVED, 0.002)
    lying = ramp(0.55 * relief + 0.5 * drifts + 2.2 * depth - 1.9 * paved, -0.6, 1.7)
    # The light and shade that were on the ground are on the snow too.
    broad = blurred(plants.grey, 5 * plants.unit, 2 * plants.unit, cv2.BORDER_REPLICATE)
    usual = float((broad * plants.ground).sum() / (plants.ground.sum() + 1))
    shade = np.clip(0.4 * (1 - broad / max(usual, 0.05)) - 0.012 * (relief + drifts) + 0.03, -0.03, 0.35)
    snow = _SNOW * (1 - shade[..., None] * np.array((1.15, 1, 0.72), dtype=np.float32))
    plants.cover(snow, plants.ground * (1 - plants.terrain.mask(("snow",))) * lying * (0.97 - 0.3 * paved))


def wetted(picture: np.ndarray, terrain: Terrain) -> np.ndarray:
    """Wet ground is darker, and where it is paved it mirrors what stands behind it, smeared downward."""
    ground, paved = terrain.mask(LAND, 0.002) * (1 - terrain.mask(("snow",))), terrain.mask(PAVED, 0.002)
    picture = mixed(picture, cv2.convertScaleAbs(picture, alpha=0.8), np.maximum(0.5 * ground, paved))
    if not paved.any():
        return picture
    width, height = terrain.size
    edge = terrain.far_edge * height / terrain.plate.canvas[1]
    mirrored = picture[np.clip(2 * edge - np.arange(height), 0, height - 1).astype(int)]
    mirrored = blurred(mirrored, 0.003 * width, 0.02 * height, cv2.BORDER_REPLICATE)
    across, away = terrain.on_ground
    puddles = ramp(value_noise("puddles", across / 1.6, away / 1.6, 4), -0.6, 1.4)
    return mixed(picture, mirrored, paved * (0.2 + 0.2 * puddles))
