"""Lighting a cut-out as its background is lit. The light is matched, never the background's colours."""

from __future__ import annotations

import math

import numpy as np

from scenec.layout.placed import Placed
from scenec.layout.view import View
from scenec.packs.pixels import Pixels
from scenec.render.patch import Patch

_STUDIO_WHITE = 0.95  # what white shows as in a pack's cut-outs
_HAZE_METRES = 900.0


def match_light(sprite: Patch, placed: Placed, view: View, background: Pixels) -> None:
    record, role = view.stage.backdrop.record, placed.actor.role
    colour, alpha = sprite.pixels[..., :3], sprite.pixels[..., 3:]
    height, width = alpha.shape[:2]
    # Brighter towards the light, and darker near the ground, which hides the sky from it.
    toward_light = math.sin(math.radians(record.light.azimuth)) * (0.04 + 0.08 * record.light.hardness)
    shading = 1 + toward_light * np.linspace(-1, 1, width, dtype=np.float32)[None, :]
    if role.stance in ("land", "on", "in", "under", "at"):
        shading = shading * (1 - 0.2 * np.linspace(0, 1, height, dtype=np.float32)[:, None] ** 5)
    gain = (np.array(record.light.color, dtype=np.float32) / _STUDIO_WHITE) ** 0.8
    colour *= shading[..., None] * gain * (0.8 if role.stance == "under" else 1)

    metres_away = view.focal * placed.actor.figure.height / placed.box[3]
    if "outdoor" in record.attributes and (haze := min(0.16, metres_away / _HAZE_METRES)) > 0.01:
        air = background[min(max(view.horizon - view.canvas[1] // 5, 0), len(background) - 1)].mean(axis=0) / 255
        colour += np.float32(haze) * (air.astype(np.float32) * alpha - colour)
