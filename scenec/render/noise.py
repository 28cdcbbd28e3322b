"""Noise that depends on nothing but its name and its place."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np

from scenec.base.chance import lucky_number

_WIDEST = 32766  # columns that OpenCV can remap at once
_TILE = 256
_OCTAVE_SCALE, _OCTAVE_SHIFT = 2.03, 37  # not quite 2, and moved, so that the octaves' grids never line up


@cache
def white_noise(name: str) -> np.ndarray:
    """Return a tile of noise with mean 0 and deviation 1."""
    return np.random.default_rng(lucky_number(name)).standard_normal((_TILE, _TILE), dtype=np.float32)


def value_noise(name: str, x: np.ndarray, y: np.ndarray, octaves: int = 1, roughness: float = 0.5) -> np.ndarray:
    """Return smooth noise with features one unit wide and a deviation near 1; octaves add finer ones (Perlin 1985)."""
    x, y = (np.ascontiguousarray(axis, dtype=np.float32) for axis in np.broadcast_arrays(x, y))
    if x.shape[-1] > _WIDEST:
        halves = zip(*(np.array_split(axis, 2, axis=-1) for axis in (x, y)), strict=True)
        return np.concatenate([value_noise(name, u, v, octaves, roughness) for u, v in halves], axis=-1)
    total = np.zeros(x.shape, dtype=np.float32)
    for octave in range(octaves):
        u, v = (axis * np.float32(_OCTAVE_SCALE**octave) + np.float32(_OCTAVE_SHIFT * octave) for axis in (x, y))
        total += roughness**octave * cv2.remap(white_noise(name), u, v, cv2.INTER_CUBIC, borderMode=cv2.BORDER_WRAP)
    return np.asarray(total / sum(roughness ** (2 * octave) for octave in range(octaves)) ** 0.5)


def noise_over(name: str, box: tuple[int, int, int, int], grain: tuple[float, float]) -> np.ndarray:
    """Return noise over a box of the canvas, with features of that width and height. It is quicker than value noise."""
    place = np.array([[1 / grain[0], 0, box[0] / grain[0] % _TILE], [0, 1 / grain[1], box[1] / grain[1] % _TILE]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(white_noise(name), place, box[2:], flags=flags, borderMode=cv2.BORDER_WRAP)
