"""Naming the colours of pixels."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.importers.analysis.things import Array

NAMES = ("black", "white", "gray", "brown", "red", "orange", "yellow", "green", "blue", "purple", "pink")
_NEUTRAL = {"black", "white", "gray"}


def colour_shares(rgb: Array, coat: bool = False) -> dict[str, float]:
    """`rgb` is a list of pixels. Of a `coat` (fur, as against paint) people say brown for all but the brightest."""
    if not len(rgb):
        return {}
    sample = rgb[:: max(1, len(rgb) // 4000), None, :3].astype(np.float32) / 255
    hue, saturation, value = cv2.cvtColor(sample, cv2.COLOR_RGB2HSV)[:, 0].T
    dull = (saturation < 0.2 + 0.1 * ((hue > 180) & (hue < 260))) | (saturation * value < 0.09)
    warm = (hue >= (0 if coat else 14)) & (hue < (62 if coat else 37))
    red = (hue < 14) | (hue >= 338)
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
    """One or two. A `painted` thing is called by its paint, though tyres, windows and shade cover more of it."""
    weights = {name: share * (2.2 if painted and name not in _NEUTRAL else 1) for name, share in shares.items()}
    if painted and weights:
        weights |= {"black": 0.5 * weights["black"], "gray": 0.7 * weights["gray"], "brown": shares["brown"]}
    ranked = sorted(weights, key=lambda name: -weights[name])
    seconds = [name for name in ranked[1:3] if name != "gray"]  # grey is mostly the shade on another colour
    return (
        ranked[:1] + [name for name in seconds if shares[name] > 0.2 and weights[name] > 0.4 * weights[ranked[0]]][:1]
    )
