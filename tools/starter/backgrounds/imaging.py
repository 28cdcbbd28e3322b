"""Small operations on float pictures."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from tools.starter.backgrounds.plate import Array


def resize(pixels: Array, width: float, height: float) -> Array:
    method = cv2.INTER_AREA if width <= pixels.shape[1] else cv2.INTER_CUBIC
    size = (max(round(width), 1), max(round(height), 1))
    return np.asarray(np.maximum(cv2.resize(np.ascontiguousarray(pixels), size, interpolation=method), 0))


def blur(pixels: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(pixels, (0, 0), sigma)


def sharpen(pixels: Array, amount: float, sigma: float = 1.5) -> Array:
    return np.asarray(np.maximum(pixels + amount * (pixels - blur(pixels, sigma)), 0))


def sample(pixels: Array, x: Array, y: Array, border: int = cv2.BORDER_REFLECT) -> Array:
    x, y = (np.ascontiguousarray(axis, np.float32) for axis in np.broadcast_arrays(x, y))
    return cv2.remap(pixels, x, y, cv2.INTER_LINEAR, borderMode=border)


def restack(pixels: Array, rows: Sequence[float], new_rows: Sequence[float]) -> Array:
    """Stretch a picture vertically so that each of `rows` moves to its place in `new_rows`."""
    source = np.interp(np.arange(new_rows[-1]), new_rows, rows)
    return sample(pixels, np.arange(pixels.shape[1])[None], source[:, None])


def ramp(values: Array, start: float, end: float) -> Array:
    """0 at `start`, easing to 1 at `end`."""
    t = np.clip((values - start) / (end - start), 0, 1).astype(np.float32)
    return np.asarray(t * t * (3 - 2 * t))


def mix(under: Array, over: Array, share: Array) -> Array:
    return np.asarray(under + (over - under) * share[..., None], np.float32)


def saturate(pixels: Array, amount: float) -> Array:
    grey = (pixels @ np.array([0.25, 0.65, 0.1], np.float32))[..., None]
    return np.asarray(np.maximum(grey + (pixels - grey) * amount, 0))


def noise(rng: np.random.Generator, falloff: float, lowest: float = 2, highest: float = 200, size: int = 512) -> Array:
    """A tiling field of unit variance whose amplitude falls as frequency ** -falloff, in cycles a tile."""
    frequency = np.hypot(*np.meshgrid(np.fft.rfftfreq(size, 1 / size), np.fft.fftfreq(size, 1 / size))) + 1e-6
    gain = frequency**-falloff * np.exp(-((lowest / frequency) ** 2) - (frequency / highest) ** 2)
    values = np.fft.irfft2(np.fft.rfft2(rng.standard_normal((size, size))) * gain)
    return np.asarray(values / values.std(), np.float32)
