"""The rings that spread from whatever floats or wades."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.places import WATER
from scenec.render.noise import value_noise
from scenec.render.patch import Patch, fade, fitted, lowest_rows, ramp, resized, size_of, to_bytes
from scenec.render.scenery import Scenery
from scenec.render.shadows.sheet import cells_over
from scenec.render.waterline import waterline_of

_WORKING_SIDE, _LEAST_WIDTH = 150, 24  # pixels
_REACH = 0.42  # of the object's size; the next three are shares of that reach
_WANDER, _AT_THE_HULL, _BREAKS = 0.05, 0.1, 0.5
_RINGS = 4.2
_FLATTEST, _ROUNDEST = 0.16, 0.6  # a ring's height over its width
_WET = 0.12  # an outline that ends within this share of the height above the waterline is in the water
_CREST, _TROUGH, _HULL_SHADE = 0.3, 0.26, 0.4  # opacities


def ripples_round(sprite: Patch, scenery: Scenery) -> Patch | None:
    """Return light crests and dark troughs about the sprite's waterline, as premultiplied RGBA."""
    alpha = resized(cv2.extractChannel(sprite.pixels, 3), fitted(size_of(sprite.pixels), _WORKING_SIDE))
    (width, height), plate = size_of(alpha), scenery.plate
    line = waterline_of(alpha, height)
    wet = np.flatnonzero(lowest_rows(alpha > 127) > line - _WET * height)
    if sprite.box[2] < _LEAST_WIDTH or not wet.size:
        return None
    zoom = len(sprite.pixels) / height
    flatness = np.clip((sprite.y + len(sprite.pixels) - plate.horizon) / plate.camera.focal, _FLATTEST, _ROUNDEST)
    reach = _REACH * np.sqrt((wet[-1] - wet[0] + 1) * min(width, 2 * height))
    columns = np.arange(int(wet[0] - reach), int(wet[-1] + reach) + 1)
    line = line[np.clip(columns, wet[0], wet[-1])]
    rows = np.arange(int(line.min() - reach * flatness), int(line.max() + reach * flatness) + 1)[:, None]
    aside, ahead = (columns - np.clip(columns, wet[0], wet[-1])) / reach, (rows - line) / (flatness * reach)
    breaks = value_noise("rings", columns / (_BREAKS * reach), 3 * ahead, 2)
    away = np.hypot(aside, ahead).astype(np.float32)
    wave = np.sin(2 * np.pi * _RINGS * np.sqrt(np.abs(away + _WANDER * breaks))) * ramp(away, 1, 0.1)
    wave *= ramp(breaks, -1.8, 0.8)
    crest = _CREST * np.maximum(wave, 0) ** 2
    shade = np.maximum(_TROUGH * np.maximum(-wave, 0), _HULL_SHADE * np.exp(-away / _AT_THE_HULL))
    pixels = to_bytes(np.dstack([crest[..., None] * scenery.air, np.maximum(crest, shade)]))
    size = round(pixels.shape[1] * zoom), round(len(pixels) * zoom)
    patch = Patch(sprite.x + round(columns[0] * zoom), sprite.y + round(rows[0, 0] * zoom), resized(pixels, size))
    fade(patch.pixels, cells_over(plate.mask(WATER), patch.box, plate.cell))
    return patch
