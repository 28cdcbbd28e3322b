"""Every texture of one run, with its smaller copies, in one array."""

from __future__ import annotations

import cv2
import numpy as np

from tools.places.tracing.world import MIP_LEVELS, TEXEL_ONE

_MOST_TEXELS, _MOST_TEXTURES = 200_000_000, 8192  # memory is taken only as it is used

TEXELS = np.zeros((_MOST_TEXELS, 4), np.uint16)
MIPS = np.zeros((_MOST_TEXTURES, MIP_LEVELS, 3), np.int64)


def add_texture(colour: np.ndarray, fourth: np.ndarray | float = 1.0) -> int:
    """Return the number of a new texture, from linear [row, column, 3] colours and a height or cover."""
    number = int(np.count_nonzero(MIPS[:, 0, 1]))
    first, width, height = MIPS[number - 1, -1] if number else (0, 0, 0)
    start = first + width * height
    pixels: np.ndarray = np.dstack([colour, np.broadcast_to(fourth, colour.shape[:2])]).astype(np.float32)
    for level in range(MIP_LEVELS):
        height, width = pixels.shape[:2]
        TEXELS[start : start + width * height] = np.clip(pixels.reshape(-1, 4) * TEXEL_ONE, 0, 65535)
        MIPS[number, level] = start, width, height
        start += width * height
        pixels = cv2.resize(pixels, (max(width // 2, 1), max(height // 2, 1)), interpolation=cv2.INTER_AREA)
    return number
