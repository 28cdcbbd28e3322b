"""The waterline, and the reflection beneath it."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.layout.view import View
from scenec.places import WATER
from scenec.render.patch import Patch, blurred, lowest_rows


def fade_at_waterline(sprite: Patch) -> None:
    height, width = sprite.pixels.shape[:2]
    along = (np.arange(width) + sprite.x) / max(8.0, 0.035 * width)
    band = max(1.5, 0.035 * height)
    line = height - band * (0.45 + 0.25 * np.sin(along) + 0.2 * np.sin(2.3 * along + 1))
    sprite.pixels[:] *= np.clip((line - np.arange(height)[:, None]) / band + 0.4, 0, 1).astype(np.float32)[..., None]


def reflection_of(sprite: Patch, view: View) -> Patch:
    """Each column is mirrored about the point where it meets the water, then rippled and faded."""
    height, width = sprite.pixels.shape[:2]
    margin, top = round(0.06 * width) + 2, round(0.6 * height)
    columns, rows = np.meshgrid(np.arange(-margin, width + margin), np.arange(top, round(1.9 * height)))
    lowest = lowest_rows(sprite.pixels[..., 3]).astype(np.float32)
    wet = np.flatnonzero(lowest >= max(0.8 * height, lowest.max() - 0.2 * height))
    line = np.interp(columns[0], wet, lowest[wet]) if wet.size else np.full(columns.shape[1], height - 1.0)
    down = np.maximum(rows - line, 0) / height
    phase = (rows + sprite.y) / max(1.1, 0.012 * height)
    sway = (0.25 + down) * 0.022 * width * (np.sin(phase) + 0.6 * np.sin(0.37 * phase + columns * 9 / width))
    sources = (columns + sway).astype(np.float32), (2 * line - rows).astype(np.float32)
    mirrored = blurred(cv2.remap(sprite.pixels, *sources, cv2.INTER_LINEAR), 0.008 * width, 0.004 * height)
    mirrored[..., :3] *= 0.55

    water = view.mask(WATER)
    grid = (
        np.clip((at / view.cell).astype(int), 0, n - 1)
        for at, n in zip((rows + sprite.y, columns + sprite.x), water.shape, strict=True)
    )
    strength = (0.5 * np.clip(1 - down / 0.85, 0, 1) ** 1.5 + 0.25 * np.exp(-down * 25)) * (
        rows >= line - 0.04 * height
    )
    strength *= water[tuple(grid)]
    return Patch(sprite.x - margin, sprite.y + top, mirrored * strength.astype(np.float32)[..., None])
