"""From light to a picture: focus, and a camera's response."""

from __future__ import annotations

import cv2
import numpy as np
from PIL import Image

from tools.places.colours import GAMMA
from tools.places.views import View

_SHOULDER = 0.6  # above this much light, a photograph's response rolls off
_CONTRAST = 0.16
_BLUR_STEPS = 2
_SOFTEST = 0.45  # pixels; no lens is sharper


def developed(traced: np.ndarray, view: View, is_clipart: bool) -> Image.Image:
    """`traced` holds each pixel's light and distance."""
    light = np.maximum(np.ascontiguousarray(traced[..., :3]), 0)
    light = light if is_clipart else _focused(light, traced[..., 3], view)
    levels = np.linspace(0, 2, 4096) ** 2
    if not is_clipart:
        levels = np.minimum(levels, _SHOULDER) + (1 - _SHOULDER) * np.tanh(
            np.maximum(levels - _SHOULDER, 0) / (1 - _SHOULDER)
        )
    curve = np.minimum(levels, 1) ** (1 / GAMMA)
    curve += _CONTRAST * (not is_clipart) * (curve**2 * (3 - 2 * curve) - curve)
    steps = (np.sqrt(np.minimum(light, 4)) * (len(curve) - 1) / 2).astype(np.uint16)
    return Image.fromarray(np.rint(curve * 255).astype(np.uint8)[steps])


def _focused(light: np.ndarray, distances: np.ndarray, view: View) -> np.ndarray:
    """Return the picture with what lies beyond the subjects blurred, as a thin lens blurs it."""
    share = cv2.GaussianBlur(np.clip(1 - view.focus / np.maximum(distances, 1e-3), 0, 1), (0, 0), 1.5)
    picture = cv2.GaussianBlur(light, (3, 3), _SOFTEST)
    for step in range(1, _BLUR_STEPS + 1):
        blurred = cv2.GaussianBlur(
            light, (0, 0), np.hypot(_SOFTEST, view.blur * view.width / 1000 * step / _BLUR_STEPS)
        )
        weight = np.clip(share * _BLUR_STEPS - step + 1, 0, 1)
        picture = cv2.blendLinear(picture, blurred, 1 - weight, weight)
    return np.asarray(picture)
