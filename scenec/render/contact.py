"""Feet sink a little into grass, sand and snow."""

from __future__ import annotations

import numpy as np

from scenec.layout.placed import Placed
from scenec.layout.view import View
from scenec.render.patch import Patch, lowest_rows

# How deep, in metres, and how ragged the edge is.
_SOFT_GROUND = {"grass": (0.05, 0.9), "playing field": (0.02, 0.6), "snow": (0.04, 0.25), "sand": (0.02, 0.25)}


def sink_into_ground(sprite: Patch, placed: Placed, view: View) -> None:
    x, y, width, height = placed.box
    softness = _SOFT_GROUND.get(view.region_at(x + width / 2, y + height - 1))
    if softness is None:
        return
    figure = placed.actor.figure
    deepest = min(softness[0] * height / figure.height, 0.06 * height)
    lowest = lowest_rows(sprite.pixels[..., 3])
    touches = np.clip((lowest / height - figure.footprint[1]) / 0.03 + 1, 0, 1)
    blades = np.sin((np.arange(width) + x) * 12.9898) * 43758.5453 % 1  # noise fixed to the canvas
    depth = deepest * touches * (1 - softness[1] * np.convolve(blades, [0.2, 0.6, 0.2])[1:-1])
    kept = np.clip((lowest + 1 - np.arange(height)[:, None] - depth) / (0.5 * depth + 1) + 1, 0, 1)
    sprite.pixels[:] *= np.where(depth > 0.3, kept, 1).astype(np.float32)[..., None]
