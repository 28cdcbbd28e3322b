"""Pixels at a place on the canvas, and the small tools that every effect uses."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from scenec.stage.camera import Box
from scenec.stage.screen import overlap

Colour = tuple[float, float, float]  # sRGB, 0 to 1
LUMA = np.array([0.299, 0.587, 0.114], dtype=np.float32)
LEVELS = np.linspace(0, 1, 256, dtype=np.float32)[:, None]  # what a tone curve is evaluated on
_BAND_PIXELS = 1 << 19  # large patches are worked through in bands, so that no temporary is as large as they are
_WIDE_BLUR, _LEAST_BLUR = 4, 0.2  # deviations in pixels


class Patch(NamedTuple):
    x: int
    y: int
    pixels: np.ndarray  # bytes: one channel, RGB, or premultiplied RGBA

    @property
    def box(self) -> Box:
        return self.x, self.y, self.pixels.shape[1], self.pixels.shape[0]

    def meets(self, other: Patch) -> tuple[tuple[slice, slice], tuple[slice, slice]] | None:
        """Return the slices of this patch and of the other that overlap, or None."""
        return overlap(self.box, other.box)


def bands(pixels: np.ndarray) -> Iterator[slice]:
    """Yield slices of rows that cover the pixels, each small enough to work on at once."""
    rows = max(1, _BAND_PIXELS // pixels.shape[1])
    return (slice(top, top + rows) for top in range(0, len(pixels), rows))


def paste(picture: np.ndarray, patch: Patch) -> None:
    """Lay a premultiplied patch on the picture in place (Porter and Duff's "over")."""
    if meeting := patch.meets(Patch(0, 0, picture)):
        over, under = patch.pixels[meeting[0]], picture[meeting[1]]
        for rows in bands(over):
            clear = cv2.cvtColor(255 - cv2.extractChannel(over[rows], 3), cv2.COLOR_GRAY2RGB)
            behind = cv2.multiply(under[rows], clear, scale=1 / 255)
            under[rows] = cv2.add(behind, cv2.cvtColor(over[rows], cv2.COLOR_RGBA2RGB))


def fade(pixels: np.ndarray, kept: np.ndarray) -> None:
    """Multiply darkness or premultiplied pixels, in place, by bytes or by shares from 0 to 1."""
    for rows in bands(pixels):
        share = kept[rows] if kept.dtype == np.uint8 else to_bytes(kept[rows])
        pixels[rows] = cv2.multiply(pixels[rows], cv2.merge([share] * 4) if pixels.ndim == 3 else share, scale=1 / 255)


def to_bytes(shares: np.ndarray) -> np.ndarray:
    return np.asarray(np.clip(shares * np.float32(255) + np.float32(0.5), 0, 255).astype(np.uint8))


def to_shares(pixels: np.ndarray) -> np.ndarray:
    return np.asarray(pixels.astype(np.float32) * np.float32(1 / 255))


def through_curve(colour: np.ndarray, curve: np.ndarray) -> np.ndarray:
    """Return the colours mapped by a tone curve, which holds what each of `LEVELS` becomes in each channel."""
    return cv2.LUT(colour, np.ascontiguousarray(to_bytes(np.broadcast_to(curve, (256, 3))))[None])


def mixed(first: np.ndarray, second: np.ndarray, share: np.ndarray) -> np.ndarray:
    """Return `second` laid on `first`, by a share for each pixel."""
    share = np.ascontiguousarray(share, dtype=np.float32)
    return cv2.blendLinear(first, second, 1 - share, share)


def ramp(values: np.ndarray, start: float, end: float) -> np.ndarray:
    """Return the smoothstep of the values: 0 at `start`, 1 at `end`, which may be the lower."""
    along = np.clip((np.asarray(values, dtype=np.float32) - float(start)) / float(end - start), 0, 1)
    return np.asarray(along * along * (3 - 2 * along))


def size_of(pixels: np.ndarray) -> tuple[int, int]:
    return pixels.shape[1], pixels.shape[0]


def fitted(size: tuple[int, int], longest: float) -> tuple[int, int]:
    """Return the size, shrunk if need be until neither side is longer than `longest`."""
    share = min(1.0, longest / max(size))
    return max(1, round(size[0] * share)), max(1, round(size[1] * share))


def resized(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Return a quick resampling, for smooth or statistical use.

    Halving first is several times as fast as averaging areas of an odd size.
    """
    while pixels.shape[1] >= 2 * size[0] and pixels.shape[0] >= 2 * size[1]:
        pixels = cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2), interpolation=cv2.INTER_LINEAR)
    return cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR)


def blurred(pixels: np.ndarray, across: float, down: float, border: int = cv2.BORDER_CONSTANT) -> np.ndarray:
    """Return a Gaussian blur with those deviations in pixels.

    Wide ones are three box filters (Wells 1986), whose cost does not grow with their width.
    """
    if max(across, down) < _WIDE_BLUR:
        return cv2.GaussianBlur(
            pixels, (0, 0), sigmaX=max(across, _LEAST_BLUR), sigmaY=max(down, _LEAST_BLUR), borderType=border
        )
    box = [2 * round(math.sqrt(sigma**2 + 0.25) - 0.5) + 1 for sigma in (across, down)]
    for _ in range(3):
        pixels = cv2.blur(pixels, box, borderType=border)
    return pixels


def spread(values: np.ndarray, weights: np.ndarray, reach: float) -> np.ndarray:
    """Return the weighted mean around each pixel (normalised convolution); it falls to 0 far from any weight."""
    weights = weights.astype(np.float32)
    weights = cv2.merge([weights] * values.shape[2]) if values.ndim == 3 else weights
    return np.asarray(blurred(values * weights, reach, reach) / (blurred(weights, reach, reach) + 1e-4))


def lowest_rows(solid: np.ndarray) -> np.ndarray:
    """Return for each column the row of its lowest true pixel, or -1."""
    return np.asarray(np.where(solid.any(axis=0), len(solid) - 1 - solid[::-1].argmax(axis=0), -1))
