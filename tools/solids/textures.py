"""Generated textures that tile. A family adds its own with `@texture`, and names them in a look.

A grey one ([row, column], 0 to 1) takes the look's colour. A coloured one ([row, column, 3]) is multiplied by it, so
give that look #ffffff. Grain runs along the rows, which the kit lays along a shape's longest side.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

Painter = Callable[[], np.ndarray]


class Texture(NamedTuple):
    image: Callable[[], Image.Image]
    tile: float  # the metres after which it repeats


TEXTURES: dict[str, Texture] = {}


def texture(name: str, tile: float) -> Callable[[Painter], Painter]:
    def declare(paint: Painter) -> Painter:
        if name in TEXTURES:
            raise ValueError(f"there are two textures named {name}")
        image = cache(lambda: Image.fromarray(np.rint(np.clip(paint(), 0, 1) * 255).astype(np.uint8)))
        TEXTURES[name] = Texture(image, tile)
        return paint

    return declare


def noise(side: int, along: float, across: float, seed: int) -> np.ndarray:
    """Tiling noise with a deviation of 1, and up to about that many waves along a row and across the rows."""
    waves = np.fft.fftfreq(side, 1 / side)
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(side, side)))
    field = np.fft.ifft2(spectrum * np.exp(-((waves / along) ** 2) - (waves[:, None] / across) ** 2)).real
    return np.asarray((field - field.mean()) / field.std())


def _rings(side: int, count: int, seed: int) -> np.ndarray:
    """Growth rings as a saw cuts them, from 0 to 1: each darkens slowly and ends sharply."""
    phase = (np.arange(side)[:, None] * count / side + 0.9 * noise(side, 1.3, 5, seed)) % 1
    return np.asarray(np.minimum(phase / 0.8, (1 - phase) / 0.2) ** 2)


@texture("grain", tile=0.7)
def _grain() -> np.ndarray:
    return np.asarray(0.9 - 0.11 * _rings(384, 26, 1) + 0.025 * noise(384, 1.2, 9, 2) + 0.022 * noise(384, 7, 150, 3))


@texture("rough-grain", tile=0.9)
def _rough_grain() -> np.ndarray:
    return np.asarray(0.86 - 0.16 * _rings(384, 30, 4) + 0.04 * noise(384, 2, 10, 5) + 0.04 * noise(384, 8, 150, 6))


@texture("weave", tile=0.3)
def _weave() -> np.ndarray:
    return np.asarray(0.9 + 0.024 * noise(160, 9, 70, 7) + 0.024 * noise(160, 70, 9, 8) + 0.008 * noise(160, 4, 4, 9))


@texture("mottle", tile=0.4)
def _mottle() -> np.ndarray:
    return np.asarray(0.9 + 0.025 * noise(160, 5, 5, 10) + 0.02 * noise(160, 45, 45, 11))


@texture("speckle", tile=0.5)
def _speckle() -> np.ndarray:
    return np.asarray(0.86 + 0.025 * noise(192, 6, 6, 12) + 0.05 * noise(192, 60, 60, 13))
