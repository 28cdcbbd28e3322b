"""Reflections in water and on wet roads: each column is mirrored where it meets the surface, rippled and faded."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from scenec.knowledge.places import WATER
from scenec.knowledge.terrain import CALM_WATER, PAVED, WAVES, Waves
from scenec.render.noise import value_noise
from scenec.render.patch import Patch, blurred, fade, fitted, ramp, resized, size_of
from scenec.render.scenery import Scenery
from scenec.render.shadows.sheet import cells_over
from scenec.render.waterline import waterline_of
from scenec.stage.camera import Box
from scenec.stage.display import Item, Plate

_WET_ROAD = Waves(roughness=0.15, reflectance=0.36)
_WORKING_SIDE = 420  # reflections are blurred, so they are worked out no larger than this
_LENGTH = 0.9  # in heights of the object, as are the next three
_TUCKED, _OVERLAP = 0.015, 0.04  # how far the mirror is above the outline, and how far behind the object it begins
_WAVELENGTH = 0.02
_SWAY = (0.03, 0.05)  # across and down, as shares of its width and height
_SMEAR = (0.006, 0.02, 0.015)  # across; down; and how much less that is on rough water
_PASSED_ON = (0.7, 0.74, 0.74, 1.0)  # water passes on only part of the light
_AT_THE_HULL = (0.2, 22)  # how much stronger it is there, and how fast that dies away
_MARGIN = 0.08  # room on each side for the sway, as a share of the width
_SHORTEST_WAVE = 1.3  # pixels
_LEAST_ASPECT = 0.6  # for its waves, an object counts as at least this share of its width high
_RIPPLE_ASPECT = 9  # a ripple's length over its wavelength
_LEAST_SWAY = 0.2  # at the waterline; it grows by 1 for each height of the object below that
_FADING = (1.5 * _LENGTH, -0.2)  # heights below the waterline at which the reflection is gone, and would be whole
_RIPPLE_CONTRAST = 0.16
_END_FADE = 0.2  # the last rows fade out over this share of the height


class Mirror(NamedTuple):
    regions: tuple[str, ...]
    roughness: float
    strength: float

    def reflection(self, sprite: Patch, plate: Plate, surface: float | None = None) -> Patch:
        """Return the sprite's reflection. `surface` is the mirror's row, for something that is carried above it."""
        patch = _reflection_of(sprite, self.roughness, self.strength, surface)
        fade(patch.pixels, cells_over(plate.mask(self.regions), patch.box, plate.cell))
        return patch


def mirror_under(item: Item, box: Box, scenery: Scenery) -> Mirror | None:
    """Return the water or wet paving that reflects the item in that box, if any."""
    region = scenery.ground_under(item)
    if item.footing == "water":
        return Mirror(WATER, *WAVES.get(region, CALM_WATER))
    if item.footing == "ground" and region in PAVED and scenery.conditions.weather == "rain":
        return Mirror(PAVED, *_WET_ROAD)
    return Mirror(WATER, *CALM_WATER) if item.footing == "ground" and _is_on_a_bank(box, scenery) else None


def _is_on_a_bank(box: Box, scenery: Scenery) -> bool:
    """Return whether there is water where the reflection of something in that box would fall."""
    plate, (x, y, width, height) = scenery.plate, box
    left, top, right, bottom = (
        max(0, int(edge / plate.cell)) for edge in (x, y + height, x + width, y + (1 + _LENGTH) * height)
    )
    has_water = scenery.preset.lifelike and not set(WATER).isdisjoint(plate.record.regions)
    return has_water and bool(plate.mask(WATER, plate.grid[top:bottom, left:right]).any())


def _reflection_of(sprite: Patch, roughness: float, strength: float, surface: float | None) -> Patch:
    full_width, full_height = size_of(sprite.pixels)
    small = resized(sprite.pixels, fitted((full_width, full_height), _WORKING_SIDE))
    width, height = size_of(small)
    across, down = full_width / width, full_height / height
    margin = round(_MARGIN * width) + 2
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

    wavelength = max(_SHORTEST_WAVE, _WAVELENGTH * max(height, _LEAST_ASPECT * width))
    ripples = value_noise("ripples", columns / (_RIPPLE_ASPECT * wavelength), rows / wavelength, 2)
    sway = roughness * (_LEAST_SWAY + below) * ripples
    x, y = columns + sway * _SWAY[0] * width, 2 * line - rows + sway * _SWAY[1] * height
    mirrored = cv2.remap(small, x.astype(np.float32), y.astype(np.float32), cv2.INTER_LINEAR)
    mirrored = blurred(mirrored, _SMEAR[0] * width, (_SMEAR[1] - _SMEAR[2] * min(roughness, 1)) * height)
    mirrored = cv2.multiply(mirrored, _PASSED_ON)

    dying = ramp(below, *_FADING) * (1 + _RIPPLE_CONTRAST * roughness * ripples)
    shown = strength * (dying + _AT_THE_HULL[0] * np.exp(-_AT_THE_HULL[1] * below))
    begins = ramp(rows - line, -_OVERLAP * height, -_OVERLAP / 4 * height)
    fade(mirrored, shown * begins * ramp(rows, rows[-1, 0] + 1, rows[-1, 0] - _END_FADE * height))
    size = max(1, round(mirrored.shape[1] * across)), max(1, round(len(mirrored) * down))
    return Patch(sprite.x - round(margin * across), sprite.y + round(top * down), resized(mirrored, size))
