"""The light in a photo: its colour, how hard it is, and the side that it comes from."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.assets.records import Light

LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def photo_light(photo: np.ndarray, sky: np.ndarray | None = None, indoor: bool = False) -> Light:
    small = cv2.resize(photo, (96, 72), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    above = np.zeros((72, 96), bool) if sky is None else cv2.resize(sky.astype(np.uint8), (96, 72)) > 0
    lit = small[~above] if above.mean() < 0.9 else small.reshape(-1, 3)
    dark, bright = np.percentile(lit @ LUMA, (5, 98))
    hardness = 0.15 + 0.4 * float(np.interp(bright - dark, (0.5, 0.9), (0, 1)))
    if above.mean() > 0.03:
        blueness = float(np.mean(small[above][:, 2] - small[above][:, 0]))
        hardness = 0.1 + 0.6 * float(np.interp(blueness, (0.04, 0.25), (0, 1))) * float(
            np.interp(bright, (0.35, 0.6), (0, 1))
        )
    # The sky, or else the upper part of the picture, is brighter on the side of the light.
    glow = np.where(above, small @ LUMA, np.nan) if above.mean() > 0.1 else (small @ LUMA)[:36]
    left, right = (half[~np.isnan(half)] for half in np.hsplit(glow, 2))
    side = float(right.mean() - left.mean()) if len(left) and len(right) else 0.0
    azimuth = (
        Light().azimuth
        if abs(side) < 0.02
        else float(np.copysign(35 + 35 * float(np.interp(abs(side), (0.02, 0.2), (0, 1))), side))
    )
    # Nearly every photo has something close to white, so its brightest hundredth tells the exposure.
    colour = _cast(lit) * float(np.clip(np.percentile(small.max(axis=2), 99) / 0.92, 0.4, 1)) * 0.97
    red, green, blue = (round(float(channel), 2) for channel in colour)
    return Light(round(azimuth), 55 if indoor else 50, round(hardness * (0.5 if indoor else 1), 2), (red, green, blue))


def _cast(pixels: np.ndarray) -> np.ndarray:
    """The tint of the brightest, palest pixels. It is not wholly trusted, since they may not be white things."""
    high, low = pixels.max(axis=1), pixels.min(axis=1)
    weight = (low**3 * (high < 0.99) + 1e-6) * (high - low < 0.45 * high + 1e-3) + 1e-9
    tint = np.average(pixels, axis=0, weights=weight) + 1e-3
    tint[1] = np.sqrt(tint[0] * tint[2])  # lights run from blue to amber; a green cast is grass
    return np.asarray((tint / tint.max()) ** 0.7)
