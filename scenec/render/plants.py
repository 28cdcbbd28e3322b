"""A background's turf and leaves, found by their green, and ways to colour them that keep their texture."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.places import LAND, WATER
from scenec.knowledge.terrain import PLANTLESS, WOODED
from scenec.render.noise import value_noise
from scenec.render.patch import LUMA, Colour, blurred, mixed, ramp, spread, to_bytes, to_shares
from scenec.render.plate import Terrain

_YELLOWEST, _BLUEST, _GREYEST = (20, 28), (84, 70), (14, 45)  # where green begins, in OpenCV's hue and saturation
_MIRRORED = 0.45  # how much less leaves change where they are only seen in water
_CROWN = 0.07  # the width of a tree, as a share of the canvas's
_USUAL_WIDTH = 1024
_SHARP_EDGE, _SOFT_EDGE = 0.001, 0.002  # the blur of regions' edges, as shares of the width
_CROWN_ASPECT = 1.5  # height over width
_CROWN_ROUGHNESS, _GROUND_ROUGHNESS = 0.4, 0.6  # the strength of each octave of noise beside the last
_RESOLVED_ROWS = (0.1, 0.7)  # noise on the ground fades in as its features grow to so many rows
_RELIEF_SURROUND = 3  # the local deviation is taken over this many reaches
_LEAST_VARIANCE = 2e-4  # keeps the noise of flat areas from counting as relief


class Plants:
    def __init__(self, picture: np.ndarray, terrain: Terrain) -> None:
        self.picture, self.terrain = picture, terrain
        self.grey = to_shares(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY))
        self.unit = terrain.size[0] / _USUAL_WIDTH
        hue, saturation, _ = cv2.split(cv2.cvtColor(cv2.blur(picture, (3, 3)), cv2.COLOR_RGB2HSV))
        green = ramp(hue, *_YELLOWEST) * ramp(hue, *_BLUEST) * ramp(saturation, *_GREYEST)
        green *= 1 - terrain.mask(PLANTLESS)
        self.water = terrain.mask(WATER, _SHARP_EDGE)
        self.land = terrain.mask(LAND, _SHARP_EDGE)
        # Land is labelled only where things may stand, so the green below the ground's far edge is turf as well.
        low = ramp(terrain.y, terrain.far_edge - 2, terrain.far_edge + 2) * (1 - terrain.mask(WOODED, _SOFT_EDGE))
        self.ground = np.maximum(self.land, low * (1 - self.water))
        self.turf, self.leaves = green * self.ground, green * (1 - self.ground) * (1 - _MIRRORED * self.water)

    def dye(self, colour: Colour | np.ndarray, share: np.ndarray, gain: float = 1.0) -> None:
        """Give the picture a colour's hue by `share`, and keep each pixel's brightness."""
        hue = np.asarray(colour, dtype=np.float32)
        hue = gain * hue / (hue * LUMA).sum(axis=-1, keepdims=True)
        self.picture = mixed(self.picture, to_bytes(self.grey[..., None] * hue), share)

    def cover(self, colour: Colour | np.ndarray, share: np.ndarray) -> None:
        """Paint a colour over the picture by `share`."""
        coat = np.broadcast_to(to_bytes(np.asarray(colour, dtype=np.float32)), self.picture.shape)
        self.picture = mixed(self.picture, np.ascontiguousarray(coat), share)

    def crowns(self, name: str) -> np.ndarray:
        """Return noise that changes from one tree to the next."""
        size = _CROWN * self.terrain.plate.canvas[0]
        return value_noise(name, self.terrain.x / size, self.terrain.y / (_CROWN_ASPECT * size), 3, _CROWN_ROUGHNESS)

    def on_ground(self, name: str, metres: float, octaves: int = 1) -> np.ndarray:
        """Return noise that lies on the ground, and fades in the distance where it would be finer than a pixel."""
        across, away = self.terrain.on_ground
        rows_a_feature = metres / np.maximum(np.abs(np.gradient(np.pad(away[:, 0], 1, "edge")))[1:-1, None], 1e-6)
        noise = value_noise(name, across / metres, 0.5 * away / metres, octaves, _GROUND_ROUGHNESS)
        return np.asarray(noise * ramp(rows_a_feature, *_RESOLVED_ROWS))

    def relief(self, reach: float) -> np.ndarray:
        """Return how much brighter than its surroundings each pixel is, in local deviations."""
        reach *= self.unit
        detail = self.grey - blurred(self.grey, reach, reach, cv2.BORDER_REPLICATE)
        return np.asarray(
            detail / np.sqrt(spread(detail**2, np.ones_like(detail), _RELIEF_SURROUND * reach) + _LEAST_VARIANCE)
        )
