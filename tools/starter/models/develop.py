"""Turning raw renders into the pack's pictures."""

from __future__ import annotations

from typing import Any

import numpy as np
from PIL import Image

GAIN = 0.9
CONTRAST = 1.08
SHOULDER = 0.55  # linear level above which highlights are rolled off, as a camera does


def picture(raw: Any, exposure: float) -> Image.Image:
    """Straight-alpha sRGB from linear, premultiplied RGBA."""
    raw = np.maximum(raw.astype(np.float32), 0)
    alpha = np.where(raw[..., 3:] < 0.03, 0, np.minimum(raw[..., 3:], 1))
    # Colour is denoised and alpha is not, so their ratio is wild on faint pixels. Those borrow from their neighbours.
    near = _blur(raw * alpha)
    borrowed = near[..., :3] / np.maximum(near[..., 3:], 1e-6)
    trust = np.clip(alpha * 1.6 - 0.3, 0, 1)
    light = GAIN * exposure * (trust * raw[..., :3] / np.maximum(alpha, 1e-3) + (1 - trust) * borrowed)
    light = 0.25 * (light / 0.25) ** CONTRAST
    room = 1 - SHOULDER
    light = np.minimum(light, SHOULDER) + room * (1 - np.exp(-np.maximum(light - SHOULDER, 0) / room))
    encoded = np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return Image.fromarray((np.dstack([encoded, alpha]) * 255).round().astype(np.uint8))


def shadow(raw: Any) -> Image.Image:
    """Occlusion, faded to nothing at its borders."""
    y, x = np.meshgrid(*(np.abs(np.linspace(-1, 1, count)) for count in raw.shape), indexing="ij")
    inside = np.clip((0.97 - (x**3 + y**3) ** (1 / 3)) / 0.35, 0, 1)
    darkness = np.clip(raw.astype(np.float32) * 1.02 - 0.02, 0, 1) * inside**2 * (3 - 2 * inside)
    return Image.fromarray((darkness * 255).round().astype(np.uint8))


def _blur(values: Any) -> Any:
    for axis in (0, 1, 0, 1):
        values = (np.roll(values, 1, axis) + 2 * values + np.roll(values, -1, axis)) / 4
    return values
