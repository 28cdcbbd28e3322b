"""Repeating textures, filtered with a rip-map: a copy for every halving of the width and every halving of the height.

A table top is seen at a slant, and a plain mip-map would blur its grain along the table as much as across it.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from scenec.assets.pixels import texture_pixels
from scenec.assets.reader import SolidAsset
from scenec.render.lookup import looked_up
from scenec.render.patch import to_shares

_LONGEST_SIDE = 1024
_SHARPNESS = 0.3  # the level changes when a pixel spans 2 ** (1 - this) texels


@dataclass(frozen=True)
class RipMap:
    """Each copy has a border of one texel from its other side, so that it repeats with no seam."""

    atlas: np.ndarray
    sides: tuple[np.ndarray, np.ndarray]  # the width, and the height, at each level
    starts: tuple[np.ndarray, np.ndarray]  # the first column, and the first row, at each level

    @property
    def mean(self) -> np.ndarray:
        return np.asarray(self.atlas[-1, -1], dtype=np.float32) / 255

    def at(self, uvs: np.ndarray, steps: np.ndarray) -> np.ndarray:
        """sRGB from 0 to 1, as [channel, fragment]."""
        places = []
        for along, step, sides, starts in zip(uvs, steps, self.sides, self.starts, strict=True):
            level = (np.log2(np.maximum(step * sides[0], 1)) + np.float32(_SHARPNESS)).astype(np.intp)
            side, start = sides.take(level, mode="clip"), starts.take(level, mode="clip")
            places.append(start + (along - np.floor(along)) * side - np.float32(0.5))
        return to_shares(looked_up(self.atlas, *places))


@lru_cache(maxsize=16)
def rip_map(asset: SolidAsset, number: int) -> RipMap:
    pixels = texture_pixels(asset, number)
    widths, heights = (_halvings(min(side, _LONGEST_SIDE)) for side in pixels.shape[1::-1])
    strip = np.hstack([_bordered(copy, 1) for copy in _shrinking(pixels, [(width, heights[0]) for width in widths])])
    atlas = np.vstack([_bordered(copy, 0) for copy in _shrinking(strip, [(strip.shape[1], h) for h in heights])])
    across, down = np.array(widths, dtype=np.float32), np.array(heights, dtype=np.float32)
    return RipMap(atlas, (across, down), ((across + 2).cumsum() - across - 1, (down + 2).cumsum() - down - 1))


def _halvings(side: int) -> list[int]:
    return [side >> level for level in range(side.bit_length())]


def _shrinking(pixels: np.ndarray, sizes: list[tuple[int, int]]) -> list[np.ndarray]:
    copies = [cv2.resize(pixels, sizes[0], interpolation=cv2.INTER_AREA)]
    for size in sizes[1:]:
        copies.append(cv2.resize(copies[-1], size, interpolation=cv2.INTER_LINEAR))
    return copies


def _bordered(pixels: np.ndarray, axis: int) -> np.ndarray:
    return cv2.copyMakeBorder(pixels, 1 - axis, 1 - axis, axis, axis, cv2.BORDER_WRAP)
