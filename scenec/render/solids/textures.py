"""Repeating textures, filtered with a rip-map: a copy for every halving of the width and every halving of the height.

A table top is seen at a slant, and a plain mip-map would blur its grain along the table as much as across it.
"""

from __future__ import annotations

from threading import Lock

import cv2
import numpy as np
from cachetools import LRUCache, cached
from msgspec import Struct

from scenec.assets.pixels import texture_key, texture_pixels
from scenec.assets.reader import SolidAsset
from scenec.render.lookup import looked_up
from scenec.render.patch import to_shares

_LONGEST_SIDE = 1024
_CACHE_BYTES = 200 << 20
_SHARPNESS = 0.3  # the level changes when a pixel spans 2 ** (1 - this) texels


class RipMap(Struct, frozen=True):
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


@cached(LRUCache(_CACHE_BYTES, getsizeof=lambda found: found.atlas.nbytes), key=texture_key, lock=Lock())
def rip_map(asset: SolidAsset, number: int) -> RipMap:
    pixels: np.ndarray = texture_pixels(asset, number)
    widths, heights = (_halvings(min(side, _LONGEST_SIDE)) for side in pixels.shape[1::-1])
    atlas = np.empty((sum(heights) + 2 * len(heights), sum(widths) + 2 * len(widths), 3), np.uint8)
    strip: np.ndarray = atlas[1 : heights[0] + 1]
    left = 0
    for level, width in enumerate(widths):
        pixels = cv2.resize(pixels, (width, heights[0]), interpolation=cv2.INTER_LINEAR if level else cv2.INTER_AREA)
        strip[:, left : left + width + 2] = cv2.copyMakeBorder(pixels, 0, 0, 1, 1, cv2.BORDER_WRAP)
        left += width + 2
    top = 1
    for height in heights:
        if height < len(strip):
            strip = _halved(strip, atlas[top : top + height])
        atlas[top - 1], atlas[top + height] = strip[-1], strip[0]
        top += height + 2
    across, down = np.array(widths, dtype=np.float32), np.array(heights, dtype=np.float32)
    return RipMap(atlas, (across, down), ((across + 2).cumsum() - across - 1, (down + 2).cumsum() - down - 1))


def _halvings(side: int) -> list[int]:
    return [side >> level for level in range(side.bit_length())]


def _halved(pixels: np.ndarray, into: np.ndarray) -> np.ndarray:
    """Fill `into`, which has half as many rows, and return it."""
    if len(pixels) % 2:
        return cv2.resize(pixels, into.shape[1::-1], into, interpolation=cv2.INTER_LINEAR)
    return cv2.addWeighted(pixels[::2], 0.5, pixels[1::2], 0.5, 0, into)
