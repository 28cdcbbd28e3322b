"""Naming the colours of pixels."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.importers.analysis.things import Array

NAMES = ("black", "white", "gray", "brown", "red", "orange", "yellow", "green", "blue", "purple", "pink")
_MOST_SAMPLES = 4000
# What a colour of a painted thing counts for. Black and grey are mostly tyres, windows and shade, and brown is dirt.
_PAINT_WEIGHTS = {"black": 0.5, "gray": 0.7, "white": 1, "brown": 1}
_PAINT_WEIGHT = 2.2
_LEAST_SECOND_SHARE, _LEAST_SECOND_WEIGHT = 0.2, 0.4  # of the pixels, and of the first colour's weight


def colour_shares(rgb: Array, coat: bool = False) -> dict[str, float]:
    """The share of each named colour in a list of pixels. Of a `coat` of fur, all but the brightest is brown."""
    if not len(rgb):
        return {}
    sample = rgb[:: max(1, len(rgb) // _MOST_SAMPLES), None, :3].astype(np.float32) / 255
    hue, saturation, value = cv2.cvtColor(sample, cv2.COLOR_RGB2HSV)[:, 0].T
    dull = (saturation < 0.2 + 0.1 * ((hue > 180) & (hue < 260))) | (saturation * value < 0.09)
    warm = (hue >= (0 if coat else 14)) & (hue < (62 if coat else 37))
    red = (hue < 14) | (hue >= 338)
    # The first rule that fits names a pixel. Hue is in degrees, and saturation and value are from 0 to 1.
    rules = {
        "black": (value < 0.16) | (dull & (value < 0.28)),
        "white": (dull & (value > 0.66)) | (warm & (saturation < 0.3) & (value > 0.74)),
        "gray": dull,
        "orange": warm & (saturation > (0.5 if coat else 0.55)) & (value > 0.68),
        "brown": warm
        | (red & (saturation < 0.5) & (value < 0.55))
        | ((hue < 62) & ~red & ((value < 0.45) | ((hue < 46) & (saturation < 0.5)))),
        "pink": (red & (saturation < 0.48)) | ((hue >= 305) & ~red & (value > 0.5)),
        "red": red,
        "yellow": hue < 68,
        "green": hue < 172,
        "blue": hue < 258,
    }
    named = np.select(list(rules.values()), [NAMES.index(name) for name in rules], NAMES.index("purple"))
    return dict(zip(NAMES, (np.bincount(named, minlength=len(NAMES)) / len(named)).tolist(), strict=True))


def main_colours(shares: dict[str, float], painted: bool = False) -> list[str]:
    """The one or two colours that a thing is called by. A `painted` one is called by its paint."""
    weights = {
        name: share * (_PAINT_WEIGHTS.get(name, _PAINT_WEIGHT) if painted else 1) for name, share in shares.items()
    }
    ranked = sorted(weights, key=lambda name: -weights[name])
    for name in ranked[1:3]:
        is_large = shares[name] > _LEAST_SECOND_SHARE and weights[name] > _LEAST_SECOND_WEIGHT * weights[ranked[0]]
        if is_large and name != "gray":  # grey is mostly the shade on another colour
            return [ranked[0], name]
    return ranked[:1]
