"""Textures for containers."""

from __future__ import annotations

import numpy as np

from tools.solids.textures import noise, texture


@texture("cardboard", tile=0.4)
def _cardboard() -> np.ndarray:
    flutes = np.sin(np.arange(256) * np.pi / 3.2)
    return np.asarray(0.92 + 0.012 * flutes + 0.011 * noise(256, 4, 4, 20) + 0.014 * noise(256, 50, 90, 21))


@texture("page-edges", tile=0.08)
def _page_edges() -> np.ndarray:
    return np.asarray(0.9 + 0.05 * noise(128, 1, 50, 22))


@texture("sand", tile=0.8)
def _sand() -> np.ndarray:
    return np.asarray(0.87 + 0.025 * noise(192, 14, 14, 23) + 0.04 * noise(192, 90, 90, 24))


@texture("zinc", tile=0.35)
def _zinc() -> np.ndarray:
    return np.asarray(0.88 + 0.02 * np.round(noise(128, 16, 16, 25)) + 0.02 * noise(128, 3, 3, 26))


@texture("gravel", tile=0.25)
def _gravel() -> np.ndarray:
    return np.asarray(0.75 + 0.2 * np.tanh(noise(128, 34, 34, 27)))


@texture("polish", tile=1.0)
def _polish() -> np.ndarray:
    """The upright streaks of a room, as a round steel wall mirrors them."""
    return np.asarray(0.72 + 0.24 * np.tanh(noise(192, 7, 0.1, 28)) + 0.012 * noise(192, 1, 90, 29))
