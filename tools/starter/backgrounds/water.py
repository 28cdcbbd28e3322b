"""Rippled water that mirrors whatever has been painted above it."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from tools.starter.backgrounds.canvas import Canvas
from tools.starter.backgrounds.imaging import mix, noise, ramp, sample
from tools.starter.backgrounds.library import rgb
from tools.starter.backgrounds.plate import Array

PASSES = 12
ZENITH, CLOUD = rgb(118, 154, 204), rgb(186, 204, 226)


@dataclass(frozen=True)
class Water:
    color: tuple[int, int, int]
    waves: tuple[tuple[float, float], ...]  # for each train: the longest wave in metres, and the typical slope
    sheen: float = 0.05  # what it reflects even when seen from above


def surface(canvas: Canvas, water: Water, shore: float) -> Array:
    """The whole ground as water, whose far bank is at the row `shore`."""
    view, rng, top = canvas.view, canvas.rng, canvas.view.horizon
    trains = []
    for length, slope in water.waves:
        slopes = np.stack(list(np.gradient(noise(rng, 2.3, 12, 70))), axis=2)
        trains.append((slopes * slope / slopes.std(), 512 / (12 * length), rng.uniform(-0.3, 0.3)))
    gusts = np.exp(0.3 * canvas.mottle(60 * view.eye, 1.6))[top:, :, None]
    rows, columns = canvas.rows[top:], canvas.columns[top:]
    backdrop = canvas.pixels[: round(shore)].copy()
    total, weights = np.zeros((*rows.shape, 3), np.float32), np.zeros(rows.shape, np.float32)
    # A far pixel covers many waves, so each pass looks at another part of it.
    for offset in (np.arange(PASSES) + 0.5) / PASSES:
        dip = (rows[:, :1] - top + float(offset)) / view.focal
        z = view.eye / dip
        x = (columns + rng.random() - view.width / 2) * z / view.focal
        tilt = gusts * sum(
            sample(field, (0.6 * x + skew * z) * scale % 512, (z - skew * x) * scale % 512, cv2.BORDER_WRAP)
            for field, scale, skew in trains
        )
        facing = np.maximum(dip + tilt[..., 0], 0.002)  # also the facet's share of the view
        gap = np.clip((rows - shore) / (rows - top + 1), 0, 1)
        source = shore - np.abs(rows - shore + 2 * view.focal * tilt[..., 0] * gap) - 1
        sideways = 2 * view.focal * tilt[..., 1] * dip
        mirrored = sample(backdrop, columns + sideways, np.maximum(source, 0))
        # Bands of cloud above the picture keep near ripples from going flat.
        overhead = mix(ZENITH, CLOUD, ramp(np.sin(source / view.focal * 26 + columns / view.width * 3), -0.3, 1.4))
        mirrored = mix(mirrored, overhead, ramp(source, 0, -0.15 * view.focal))
        fresnel = water.sheen + (1 - water.sheen) * (1 - np.minimum(facing, 1)) ** 5  # Schlick
        total += mix(rgb(*water.color), mirrored, fresnel) * facing[..., None]
        weights += facing
    return np.concatenate([canvas.pixels[:top], total / weights[..., None]])
