"""A shadow on grass, sand or snow follows its blades and bumps, so its edge is never a clean line."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.terrain import SoftGround
from scenec.render.noise import noise_over
from scenec.render.patch import Patch, bands, blurred, size_of

_FINEST = 1.3  # pixels
_LEAST_SHIFT, _MOST_SHIFT = 0.4, 0.0028  # in pixels, and as a share of the canvas's width
_DEVIATIONS, _SOFTNESS = 3, 0.6  # in shifts: how much the patch grows, and the blur from light among the blades


def on_rough_ground(shadow: Patch, ground: SoftGround, scale: float, canvas_width: int) -> Patch:
    """Return the shadow as it lies on that ground, where `scale` pixels make a metre."""
    shift = min(ground.bumps * scale, _MOST_SHIFT * canvas_width)
    if shift < _LEAST_SHIFT:
        return shadow
    margin = round(_DEVIATIONS * shift) + 1
    level = blurred(np.pad(shadow.pixels, ((margin, margin), (0, 0))), 0, _SOFTNESS * shift)
    rough = Patch(shadow.x, shadow.y - margin, np.empty_like(level))
    grain = max(ground.pitch * scale, _FINEST), max(2.5 * shift, _FINEST)
    for rows in bands(level):
        width, height = size_of(level[rows])
        x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32) + rows.start)
        y += np.float32(shift) * noise_over("bumps", (rough.x, rough.y + rows.start, width, height), grain)
        rough.pixels[rows] = cv2.remap(level, x, y, cv2.INTER_LINEAR)
    return rough
