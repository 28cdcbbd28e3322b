"""Reflections in water and on wet roads: each column is mirrored where it meets the surface, rippled and faded."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from scenec.knowledge.places import WATER
from scenec.render.noise import value_noise
from scenec.render.patch import Patch, blurred, fade, fitted, ramp, resized, size_of
from scenec.render.scenery import Scenery
from scenec.render.shadows.sheet import cells_over
from scenec.render.waterline import waterline_of
from scenec.render.wet import PAVED
from scenec.stage.display import Item, Plate

_WAVES = {"sea": (1.3, 0.4), "river": (1.0, 0.55), "lake": (0.8, 0.62)}  # roughness, and the reflection's strength
_WET_ROAD = 0.15, 0.36
_SIDE = 420  # reflections are blurred, so they are worked out no larger than this
_LENGTH = 0.9  # in heights of the object, as are the next three
_TUCKED, _OVERLAP = 0.015, 0.04  # how far the mirror is above the outline, and how far behind the object it begins
_WAVELENGTH = 0.02
_SWAY = (0.03, 0.05)  # across and down, as shares of its width and height
_SMEAR = (0.006, 0.02, 0.015)  # across; down; and how much less that is on rough water
_PASSED_ON = (0.72, 0.76, 0.76, 1.0)  # water passes on only part of the light
_AT_THE_HULL = (0.4, 22)  # how much stronger it is there, and how fast that dies away


@dataclass(frozen=True)
class Mirror:
    regions: tuple[str, ...]
    roughness: float
    strength: float

    def reflection(self, sprite: Patch, plate: Plate, surface: float | None = None) -> Patch:
        """`surface` is the row of the mirror, for something that is carried above it."""
        patch = _reflection_of(sprite, self.roughness, self.strength, surface)
        fade(patch.pixels, cells_over(plate.mask(self.regions), patch.box, plate.cell))
        return patch


def mirror_under(item: Item, scenery: Scenery) -> Mirror | None:
    region = scenery.ground_under(item)
    if item.footing == "water":
        return Mirror(WATER, *_WAVES.get(region, _WAVES["lake"]))
    if item.footing == "ground" and region in PAVED and scenery.conditions.weather == "rain":
        return Mirror(PAVED, *_WET_ROAD)
    return None


def _reflection_of(sprite: Patch, roughness: float, strength: float, surface: float | None) -> Patch:
    full_width, full_height = size_of(sprite.pixels)
    small = resized(sprite.pixels, fitted((full_width, full_height), _SIDE))
    width, height = size_of(small)
    across, down = full_width / width, full_height / height
    margin = round(0.08 * width) + 2
    columns = np.arange(-margin, width + margin, dtype=np.float32)[None]
    if surface is None:
        line = np.pad(waterline_of(small[..., 3], height), margin, mode="edge")[None] - _TUCKED * height
        base, tallest = line, float(height)
    else:
        line = np.full_like(columns, max((surface - sprite.y) / down, height))
        base, tallest = 2 * line - height, float(line.max())
    top = int(base.min() - _OVERLAP * height)
    rows = np.arange(top, base.max() + _LENGTH * height + 1, dtype=np.float32)[:, None]
    below = np.maximum(rows - line, 0) / tallest

    wavelength = max(1.3, _WAVELENGTH * max(height, 0.6 * width))
    ripples = value_noise("ripples", columns / (9 * wavelength), rows / wavelength, 2)
    sway = roughness * (0.2 + below) * ripples
    x, y = columns + sway * _SWAY[0] * width, 2 * line - rows + sway * _SWAY[1] * height
    mirrored = cv2.remap(small, x.astype(np.float32), y.astype(np.float32), cv2.INTER_LINEAR)
    mirrored = blurred(mirrored, _SMEAR[0] * width, (_SMEAR[1] - _SMEAR[2] * min(roughness, 1)) * height)
    mirrored = cv2.multiply(mirrored, _PASSED_ON)

    dying = ramp(below, 1.05 * _LENGTH, -0.2) * (1 + 0.16 * roughness * ripples)
    shown = strength * (dying + _AT_THE_HULL[0] * np.exp(-_AT_THE_HULL[1] * below))
    begins = ramp(rows - line, -_OVERLAP * height, -_OVERLAP / 4 * height)
    fade(mirrored, shown * begins * ramp(rows, rows[-1, 0] + 1, rows[-1, 0] - 0.2 * height))
    size = max(1, round(mirrored.shape[1] * across)), max(1, round(len(mirrored) * down))
    return Patch(sprite.x - round(margin * across), sprite.y + round(top * down), resized(mirrored, size))
