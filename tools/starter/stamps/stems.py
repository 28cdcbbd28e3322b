"""Setting photographed flower heads on stems, since the sources have only the heads."""

from __future__ import annotations

import cv2
import numpy as np
from PIL import Image, ImageEnhance

from tools.starter.stamps.pixels import Array, blur, from_image, to_image

_SIDE = 1000  # twice the finished size, for smooth edges
_GREEN = np.array([0.25, 0.40, 0.15], np.float32)
# Sideways offset and drop of each head, in head widths; the hindmost comes first.
_PLACES = {1: [(0.1, 0.0)], 3: [(0.1, 0.0), (-0.72, 0.62), (0.66, 0.85)]}


def on_stems(head: Array, count: int, share: float, rng: np.random.Generator) -> Array:
    """`count` heads whose stems meet at the bottom; a head is `share` of the whole height across."""
    canvas = Image.new("RGBA", (_SIDE, _SIDE))
    across = share * _SIDE
    foot = np.array([_SIDE / 2, _SIDE - 2])
    tips = [np.array([_SIDE / 2 + x * across, (0.55 + y) * across]) for x, y in _PLACES[count]]
    for tip in tips:
        stem = _curve(foot + np.array([rng.uniform(-12, 12), 0]), np.array([_SIDE / 2, 0.5 * _SIDE]), tip)
        for position, side in ((0.36, -1), (0.47, 1), (0.62, rng.choice((-1, 1)))):
            start = stem[int(len(stem) * (position + rng.uniform(-0.07, 0.07)))]
            reach = np.array([side * rng.uniform(0.07, 0.17), -rng.uniform(0.08, 0.17)]) * _SIDE
            rib = _curve(start, start + reach * (0.35, 0.8), start + reach)
            widths = rng.uniform(15, 27) * np.sin(np.pi * np.linspace(0.01, 0.99, len(rib)) ** 0.9) ** 1.3
            canvas.alpha_composite(_blade(rib, widths + 1.5, rng))
        canvas.alpha_composite(_blade(stem, np.linspace(6, 4, len(stem)), rng))
    for order, tip in enumerate(tips):
        width = across * rng.uniform(0.88, 1.0)
        height = width * head.shape[0] / head.shape[1] * rng.uniform(0.74, 0.95)
        bloom = to_image(head).resize((int(width), int(height)), Image.Resampling.LANCZOS)
        if order % 2:
            bloom = bloom.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        bloom = bloom.rotate((_SIDE / 2 - tip[0]) / across * 35, Image.Resampling.BICUBIC, expand=True)
        bloom = ImageEnhance.Brightness(bloom).enhance(1 - 0.05 * (count - 1 - order))
        canvas.alpha_composite(bloom, (int(tip[0] - bloom.width / 2), int(tip[1] - bloom.height / 2)))
    return from_image(canvas.reduce(2))


def _curve(start: Array, control: Array, end: Array) -> Array:
    t = np.linspace(0, 1, 60)[:, None]
    points: Array = (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end
    return points


def _blade(rib: Array, half_widths: Array, rng: np.random.Generator) -> Image.Image:
    """A leaf or stem: strips along `rib`, shaded as if folded at it and lit from the left."""
    tangent = np.gradient(rib, axis=0)
    normal = tangent[:, ::-1] * (-1, 1) / np.linalg.norm(tangent, axis=1, keepdims=True) * half_widths[:, None]
    shade = np.zeros((_SIDE, _SIDE), np.float32)
    for offset in np.linspace(-1, 0.8, 10):
        strip = np.vstack([rib + normal * offset, (rib + normal * (offset + 0.2))[::-1]])
        level = 1.35 if abs(offset) < 0.01 else 0.95 - 0.2 * np.sign(offset) + 0.18 * offset**2 - 0.12 * offset
        cv2.fillPoly(shade, [strip.round().astype(np.int32)], (float(level),))
    mottle = cv2.resize(rng.normal(1, 0.11, (60, 60)), shade.shape, interpolation=cv2.INTER_CUBIC)
    alpha = (shade > 0).astype(np.float32)
    light = blur(shade, 1.2) / np.maximum(blur(alpha, 1.2), 1e-3) * mottle * rng.uniform(0.75, 1.15)
    return to_image(np.dstack([light[..., None] * _GREEN, alpha]))
