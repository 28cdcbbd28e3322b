"""Colours: as written, as light, and as clip art paints them."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np

GAMMA = 2.2
_LIFT, _VIVIDNESS = 0.68, 1.3  # clip art raises brightness to this power, and takes colours this much farther from grey


def linear(encoded: Any) -> np.ndarray:
    """Return light, from sRGB values of 0 to 1."""
    return np.asarray(np.asarray(encoded, np.float32) ** GAMMA)


def brightened(encoded: Any) -> np.ndarray:
    """Return sRGB colours as light and vivid as those of clip art."""
    colours = np.asarray(encoded, np.float32)
    value = np.maximum(colours.max(axis=-1, keepdims=True), 0.05)
    return np.asarray(np.maximum(colours / value, 0.02) ** _VIVIDNESS * (0.12 + 0.88 * value) ** _LIFT)


@cache
def colour_of(written: str, is_clipart: bool = False) -> np.ndarray:
    """Return the light that `#rrggbb` reflects. `#rrggbb/rrggbb` gives clip art a colour of its own."""
    options = [np.frombuffer(bytes.fromhex(part), np.uint8) / 255 for part in written[1:].split("/")]
    if not is_clipart:
        return linear(options[0])
    return linear(options[1] if len(options) > 1 else brightened(options[0]))
