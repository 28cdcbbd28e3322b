"""Grass, drawn a blade at a time from far to near."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from tools.starter.backgrounds.canvas import Canvas
from tools.starter.backgrounds.imaging import mix, ramp, resize
from tools.starter.backgrounds.library import rgb
from tools.starter.backgrounds.plate import Array

OVERSAMPLE = 2
BAND = 6  # rows whose blades are drawn together
STRAW = rgb(196, 184, 128)


@dataclass(frozen=True)
class Sward:
    height: float = 0.05
    blade: float = 0.004
    tufts: float = 0.3  # how much the height varies from patch to patch
    straw: float = 0.05  # the share of dead blades
    layers: float = 4.0  # blades that cover each pixel


def turf(canvas: Canvas, lush: Array, dry: Array) -> Array:
    """The colour of patchy grass over the whole ground."""
    patches = 0.7 * canvas.mottle(9) + 0.7 * canvas.mottle(70)
    color = mix(lush, dry, ramp(patches + 1.2 * ramp(canvas.z, 4, 60), -1.8, 2.6))
    return canvas.hazed(color * np.exp(0.09 * canvas.mottle(5, 0.9) + 0.07 * canvas.mottle(31, 0.8))[..., None])


def grow(canvas: Canvas, sward: Sward, density: Array) -> None:
    """Grow blades where `density`, 0 to 1, says. They take their colour from the ground that they stand on."""
    view, rng = canvas.view, canvas.rng
    clumps = 0.75 * canvas.mottle(2.2, 0.8) + 0.65 * canvas.mottle(11, 0.7)
    sway = canvas.mottle(1.7, 0.9)
    shape = (view.height * OVERSAMPLE, view.width * OVERSAMPLE)
    owner, shade = np.zeros(shape, np.int32), np.zeros(shape, np.float32)
    colors, drawn = [np.zeros((1, 4), np.float32)], 1
    overhang = round(2 * sward.height * (view.height - view.horizon) / view.eye)
    for top in range(view.horizon + BAND, view.height + overhang, BAND):
        scale = (top - view.horizon) / view.eye * OVERSAMPLE
        tall, wide = sward.height * scale, max(sward.blade * scale, 1)
        if tall < 3:
            continue
        count = round(sward.layers * BAND * view.width * OVERSAMPLE**2 / (0.7 * tall * wide))
        x, y = rng.uniform(0, view.width, count), np.sort(rng.uniform(top, top + BAND, count))
        root = (np.minimum(y, view.height - 1).astype(int), x.astype(int))
        keep = rng.random(count) < density[root]
        x, y, root, count = x[keep], y[keep], (root[0][keep], root[1][keep]), int(keep.sum())
        if not count:
            continue
        length = tall * np.minimum(np.exp(sward.tufts * clumps[root] + 0.28 * rng.standard_normal(count)), 2.2)
        lean = 0.2 * sway[root] + 0.5 * rng.standard_normal(count)
        # Far blades are thinner than a pixel, so many of them average out in each.
        contrast = float(np.clip(sward.blade * scale / 1.6, 0.3, 1))
        colors.append(_blade_colors(canvas.pixels[root], lean, sward.straw, contrast, rng))
        _draw(owner, shade, drawn, np.stack([x * OVERSAMPLE, y * OVERSAMPLE, length, lean]), wide, contrast, rng)
        drawn += count
    blades = np.concatenate(colors)[owner]
    blades[..., :3] *= shade[..., None]
    blades = resize(blades, view.width, view.height)
    soil = 1 - 0.5 * density * ramp(
        canvas.rows - view.horizon, 2 * view.eye / sward.height, 9 * view.eye / sward.height
    )
    canvas.pixels = blades[..., :3] + canvas.pixels * (1 - blades[..., 3:]) * soil[..., None]


def _blade_colors(ground: Array, lean: Array, straw: float, contrast: float, rng: np.random.Generator) -> Array:
    count = len(ground)
    color = ground * np.exp(contrast * rng.standard_normal((count, 1)) * (0.17, 0.03, -0.08))
    color = mix(color, STRAW, (rng.random(count) < straw) * rng.uniform(0.3, 1, count) * contrast)
    glint = (rng.random((count, 1)) < 0.12) * rng.uniform(0, 0.12 * contrast, (count, 1))
    light = np.exp(contrast * (0.3 * rng.standard_normal(count) + 0.2 * lean))  # the sun is on the left
    return np.column_stack([color * light[:, None] + glint, np.ones(count)]).astype(np.float32)


def _draw(
    owner: Array, shade: Array, first: int, blades: Array, wide: float, contrast: float, rng: np.random.Generator
) -> None:
    """Splat curved, tapering blades; NumPy's assignment lets the last, which is the nearest, win."""
    x, y, length, lean = blades.astype(np.float32)[..., None, None]
    t = np.linspace(0, 1, round(1.25 * float(length.max())) + 2, dtype=np.float32)[None, :, None]
    side = np.linspace(-0.5, 0.5, int(wide + 0.9), dtype=np.float32)[None, None, :]
    width = (wide - 1) * rng.uniform(0.4, 1.1, x.shape).astype(np.float32) * (1 - t**3)
    droop = np.minimum(0.45 * lean**2, 0.6)
    columns = (x + length * lean * t * (0.45 + 0.55 * t) + side * width).astype(np.int32)
    rows = (y - length * t * (1 - droop * t) + side * width * lean * t).astype(np.int32)
    tone = (1 + contrast * (1.35 * t * (1 - 0.3 * droop) - 0.88)) * (1 + 0.35 * np.sign(lean) * side * (wide > 2))
    inside = (columns >= 0) & (columns < owner.shape[1]) & (rows >= 0) & (rows < owner.shape[0])
    places = (rows * owner.shape[1] + columns)[inside]
    owner.ravel()[places] = np.broadcast_to(first + np.arange(len(x))[:, None, None], inside.shape)[inside]
    shade.ravel()[places] = np.broadcast_to(tone, inside.shape)[inside]
