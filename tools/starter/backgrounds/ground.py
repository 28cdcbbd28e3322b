"""Bare ground: sand, snow, earth and asphalt."""

from __future__ import annotations

import numpy as np

from tools.starter.backgrounds.canvas import Canvas
from tools.starter.backgrounds.imaging import blur, mix, noise, ramp, sample
from tools.starter.backgrounds.library import rgb
from tools.starter.backgrounds.plate import Array


def relief(canvas: Canvas, heights: Array, metres: float, side: float = 0.25) -> Array:
    """A tiling height map on the ground: its height, and the light that it catches, in deviations."""
    across, away = (np.roll(heights, -1, axis) - np.roll(heights, 1, axis) for axis in (1, 0))
    slope = side * across + (1 - side) * away
    layers = np.dstack([heights / heights.std(), slope / slope.std()])
    return canvas.project(layers, metres, canvas.rng.uniform(-0.1, 0.1))


def raised(canvas: Canvas, color: Array, heights: Array) -> Array:
    """Lift the ground by `heights` metres, so that crests hide the hollows behind them."""
    rows = canvas.rows[:, 0]
    lifted = canvas.rows - heights * canvas.view.focal / canvas.z
    seen = np.minimum.accumulate(lifted[::-1], axis=0)[::-1] + 1e-3 * canvas.rows
    source = np.column_stack([np.interp(rows, column, rows) for column in seen.T])
    return sample(color, canvas.columns, source)


def dimples(canvas: Canvas, count: int, size: int = 1024) -> Array:
    """A height map of old footprints: hollows with raised rims."""
    marks = np.zeros((size, size), np.float32)
    marks[tuple(canvas.rng.integers(size, size=(2, count)))] = canvas.rng.uniform(0.2, 1, count)
    tiled = np.pad(marks, 64, "wrap")
    hollows = (blur(tiled, 11) - blur(tiled, 6.5))[64:-64, 64:-64]
    return np.asarray(hollows / hollows.std() + 0.55 * noise(canvas.rng, 1.75, 14, 400, size))


def grain(canvas: Canvas, amount: float) -> Array:
    """A factor for the brightness: grit about a pixel across, fading with distance."""
    grit = blur(canvas.rng.standard_normal(canvas.labels.shape, np.float32), 0.7) * 2.4
    nearness = np.sqrt(canvas.z[-1, 0] / canvas.z)
    return np.asarray(np.exp(amount * grit * nearness)[..., None])


def sand(canvas: Canvas, lit: Array, shaded: Array, roughness: Array) -> Array:
    steps, dunes = relief(canvas, dimples(canvas, 2600), 6.5, side=0.8), relief(canvas, noise(canvas.rng, 2, 8), 23)
    light = (0.9 * steps[..., 1] + 0.3 * steps[..., 0] + 0.35 * dunes[..., 1]) * roughness
    color = mix(shaded, lit, ramp(light, -3.4, 2.2)) * np.exp(0.035 * canvas.mottle(25))[..., None]
    heights = (0.009 * steps[..., 0] + 0.012 * dunes[..., 0]) * roughness
    return np.asarray(raised(canvas, color, heights) * grain(canvas, 0.06))


def snow(canvas: Canvas) -> Array:
    drifts = relief(canvas, noise(canvas.rng, 2.5, 7), 30)
    crust = relief(canvas, noise(canvas.rng, 1.9, 12, 400, 1024), 9)
    steps = relief(canvas, dimples(canvas, 900), 8, side=0.8) * ramp(canvas.mottle(22, 2), -0.4, 1.5)[..., None]
    light = 0.55 * drifts[..., 1] + 0.4 * crust[..., 1] + 0.8 * steps[..., 1]
    color = mix(rgb(184, 195, 212), rgb(240, 241, 243), ramp(light, -3.6, 1.9))
    heights = 0.022 * drifts[..., 0] + 0.007 * crust[..., 0] + 0.01 * steps[..., 0]
    return np.asarray(raised(canvas, color, heights) * grain(canvas, 0.018))


def earth(canvas: Canvas, color: Array, stones: float = 1) -> Array:
    gravel = canvas.library.photo("flightgear/Terrain/gravel_brown").mean(axis=2)
    gravel = np.log(gravel / gravel.mean())
    detail = stones * (0.8 * canvas.project(gravel, 1.7) + 0.5 * canvas.project(gravel, 5.3, 1.1))
    return np.asarray(color * np.exp(detail + 0.07 * canvas.mottle(19))[..., None] * grain(canvas, 0.04))


def asphalt(canvas: Canvas) -> Array:
    wear = 0.055 * canvas.mottle(24, 1.3) + 0.09 * canvas.mottle(2.5, 0.3)
    return np.asarray(rgb(122, 122, 124) * np.exp(wear)[..., None] * grain(canvas, 0.12))
