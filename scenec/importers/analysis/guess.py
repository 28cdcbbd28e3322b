"""Guessing a photo's regions from colour, texture and height in the picture, with a small network in NumPy.

It serves where no large model may run: on the compile path, and in a plain install. tools/vision fits it.
"""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np

from scenec.importers.analysis.regions import LabelMap, most_likely
from scenec.importers.analysis.things import Array

WEIGHTS = Path(__file__).with_name("guess.npz")
GRID = 32, 24
_CELL = 10  # pixels
_TEXTURE_SCALES = 0.5, 1.5, 4
_TOP_ROWS = 5
_SMOOTHING_ACROSS, _SMOOTHING_DOWN = 2.0, 0.7  # in cells; regions lie in level bands


def cell_features(photo: Array) -> Array:
    """Rows by columns by features: what each cell looks like, and what lies around and above it."""
    small = cv2.resize(photo, (GRID[0] * _CELL, GRID[1] * _CELL), interpolation=cv2.INTER_AREA)
    lab = cv2.cvtColor(small.astype(np.float32) / 255, cv2.COLOR_RGB2Lab) / 50
    planes = [lab]
    for sigma in _TEXTURE_SCALES:
        soft = cv2.GaussianBlur(lab[..., 0], (0, 0), sigma)
        planes += [np.abs(np.gradient(soft, axis=axis))[..., None] * sigma for axis in (0, 1)]
    cells: Array = cv2.resize(np.dstack(planes).astype(np.float32), GRID, interpolation=cv2.INTER_AREA)
    cells[..., 3:] = np.log(cells[..., 3:] + 2e-3) / 2 + 2
    rows = np.linspace(-1, 1, GRID[1], dtype=np.float32)[:, None, None]
    context = (
        cv2.GaussianBlur(cells, (0, 0), 2),
        cells.mean(axis=1, keepdims=True),
        np.cumsum(cells, axis=0) / np.arange(1, GRID[1] + 1)[:, None, None],
        cells[:_TOP_ROWS].mean(axis=(0, 1)),
        rows,
    )
    return np.dstack([cells, *(np.broadcast_to(part, (*cells.shape[:2], part.shape[-1])) for part in context)])


def guess_regions(photo: Array) -> LabelMap:
    """The likeliest label of each pixel."""
    with np.load(WEIGHTS, allow_pickle=False) as net:
        hidden = np.maximum(cell_features(photo) @ net["weights1"] + net["biases1"], 0)
        scores, names = hidden @ net["weights2"] + net["biases2"], net["names"].tolist()
    smooth = cv2.GaussianBlur(scores.astype(np.float32), (0, 0), sigmaX=_SMOOTHING_ACROSS, sigmaY=_SMOOTHING_DOWN)
    chances = np.exp(smooth - smooth.max(axis=2, keepdims=True))
    return most_likely(chances / chances.sum(axis=2, keepdims=True), names, photo.shape)
