"""Sharpness and grain: a cut-out should seem to have passed through the background's lens and sensor."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.render.noise import white_noise
from scenec.render.patch import bands, blurred

_PIXEL_BLUR = 0.42  # the deviation of the blur in a sharp photo, in its own pixels
_MOST_BLUR = 1.0  # past this a soft background reads as out of focus, and a soft subject as a mistake
_IMMERKAER = np.array([[1, -2, 1], [-2, 4, -2], [1, -2, 1]], dtype=np.float32) / 6
_BLOCK = 8


def grain_of(colour: np.ndarray, alpha: np.ndarray | None = None) -> float:
    """The noise's deviation in levels (Immerkaer 1996), from the calmest blocks, since texture is not noise."""
    rows, columns = (side // _BLOCK for side in colour.shape[:2])
    if not rows or not columns:
        return 0.0
    whole = np.s_[: rows * _BLOCK, : columns * _BLOCK]
    response = np.abs(cv2.filter2D(cv2.cvtColor(colour[whole], cv2.COLOR_RGB2GRAY), cv2.CV_32F, _IMMERKAER))
    blocks = cv2.resize(response, (columns, rows), interpolation=cv2.INTER_AREA).ravel()
    if alpha is not None:
        blocks = blocks[cv2.resize(alpha[whole], (columns, rows), interpolation=cv2.INTER_AREA).ravel() == 255]
    return float(np.sort(blocks)[len(blocks) // 4]) * math.sqrt(math.pi / 2) if blocks.size else 0.0


def add_grain(colour: np.ndarray, deviation: float) -> None:
    """The noise is fixed to the object's own corner."""
    if deviation < 0.5:
        return
    tile = np.rint(white_noise("grain") * deviation).astype(np.int16)
    noise = np.tile(tile, [-(-side // len(tile)) for side in colour.shape[:2]])[: len(colour), : colour.shape[1]]
    for rows in bands(colour):
        colour[rows] = cv2.add(colour[rows], cv2.merge([noise[rows]] * 3), dtype=cv2.CV_8U)


def match_sharpness(sprite: np.ndarray, own_zoom: float, background_zoom: float) -> np.ndarray:
    """Blurs add in quadrature, so the sharper of the two is the one to change. Takes premultiplied RGBA.

    A zoom is the canvas's pixels for each of the source's. The result has the size of `sprite`, which is that of the
    source where the cut-out is still to be enlarged.
    """
    own, wanted = max(own_zoom, 1.0), max(background_zoom, 1.0)
    if own > 1.15 * wanted:
        amount = min(0.7, 0.6 * (own / wanted - 1))
        sharp = cv2.addWeighted(sprite, 1 + amount, blurred(sprite, 0.9, 0.9, cv2.BORDER_REPLICATE), -amount, 0)
        # Only well inside the outline, where there is no edge to ring.
        solid = cv2.erode(cv2.compare(cv2.extractChannel(sprite, 3), 254.5, cv2.CMP_GT), np.ones((5, 5), np.uint8))  # type: ignore[call-overload]
        return cv2.copyTo(sharp, solid, sprite)
    missing = min(_MOST_BLUR, _PIXEL_BLUR * math.sqrt(max(wanted**2 - own**2, 0))) / own
    return blurred(sprite, missing, missing, cv2.BORDER_REPLICATE) if missing > 0.25 else sprite
