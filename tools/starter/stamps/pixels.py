"""Pictures as float arrays: RGBA from 0 to 1, straight alpha."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]
LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def from_image(image: Image.Image) -> Array:
    return np.asarray(image.convert("RGBA"), np.float32) / 255


def to_image(pixels: Array) -> Image.Image:
    return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))


def blur(pixels: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(pixels, (0, 0), sigma)


def erode(mask: Array, radius: int) -> Array:
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1))
    return cv2.erode(mask.astype(np.float32), disc)


def pad(pixels: Array, margin: int) -> Array:
    return np.pad(pixels, ((margin, margin), (margin, margin), (0, 0)))


def trim(pixels: Array) -> Array:
    rows, columns = np.nonzero(pixels[..., 3] > 0.06)
    return pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def spread(colour: Array, known: Array) -> Array:
    """Continue the colours where `known` is 1 into the rest, by pull-push (Gortler et al. 1996)."""
    height, width = known.shape
    weight = known[..., None]
    if min(height, width) <= 2:
        return np.full_like(colour, (colour * weight).sum((0, 1)) / max(weight.sum(), 1e-6))
    coarse_weight = cv2.pyrDown(known)
    coarse = cv2.pyrDown(colour * weight) / np.maximum(coarse_weight, 1e-6)[..., None]
    filled = cv2.resize(spread(coarse, np.minimum(coarse_weight * 6, 1)), (width, height))
    result: Array = colour * weight + filled * (1 - weight)
    return result
