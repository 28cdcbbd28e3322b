"""Grain: giving an object as much sensor noise as the background has."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.render.noise import white_noise
from scenec.render.patch import bands

_IMMERKAER = np.array([[1, -2, 1], [-2, 4, -2], [1, -2, 1]], dtype=np.float32) / 6
_BLOCK = 8  # pixels a side
_FINE, _COARSEST = 1.5, 4.0  # pixels; a finer pitch is not told from one pixel
_FAINTEST = 0.5  # levels


def grain_of(colour: np.ndarray, alpha: np.ndarray | None = None) -> float:
    """Return the noise's deviation in levels (Immerkaer 1996). Calm blocks are used, since texture is not noise."""
    rows, columns = (side // _BLOCK for side in colour.shape[:2])
    if not rows or not columns:
        return 0.0
    whole = np.s_[: rows * _BLOCK, : columns * _BLOCK]
    response = np.abs(cv2.filter2D(cv2.cvtColor(colour[whole], cv2.COLOR_RGB2GRAY), cv2.CV_32F, _IMMERKAER))
    blocks = cv2.resize(response, (columns, rows), interpolation=cv2.INTER_AREA).ravel()
    if alpha is not None:
        blocks = blocks[cv2.resize(alpha[whole], (columns, rows), interpolation=cv2.INTER_AREA).ravel() == 255]
    return float(np.sort(blocks)[len(blocks) // 4]) * math.sqrt(math.pi / 2) if blocks.size else 0.0


def add_grain(colour: np.ndarray, deviation: float, pitch: float = 1.0) -> None:
    """Add noise of that pitch in place. The pattern starts at the object's corner, so it moves with the object."""
    if deviation < _FAINTEST:
        return
    tile = white_noise("grain") * deviation
    tile = cv2.resize(tile, None, fx=min(pitch, _COARSEST), fy=min(pitch, _COARSEST)) if pitch > _FINE else tile
    tile = np.rint(tile).astype(np.int16)
    noise = np.tile(tile, [-(-side // len(tile)) for side in colour.shape[:2]])[: len(colour), : colour.shape[1]]
    for rows in bands(colour):
        colour[rows] = cv2.add(colour[rows], cv2.merge([noise[rows]] * 3), dtype=cv2.CV_8U)
