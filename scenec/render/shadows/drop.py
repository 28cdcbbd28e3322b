"""Drop shadows: an outline, blurred and moved away from the light, on a wall, a seat back or a holder."""

from __future__ import annotations

import math

import numpy as np

from scenec.render.matte import small_matte
from scenec.render.patch import Patch, to_shares
from scenec.render.scenery import Scenery
from scenec.render.shadows.sheet import Sheet
from scenec.render.sun import sun_darkness
from scenec.stage.display import DropShadow, Item

_SIDE = 96
_SOFTNESS = (0.9, -0.6)  # as a share of the gap, in the softest light and what the hardest adds
_SUN_SHARE = 0.4  # of a shadow on the ground


def shadow_behind(item: Item, scenery: Scenery, drop: DropShadow) -> Patch | None:
    (left, top, width, height), alpha = small_matte(item, scenery.plate.camera, _SIDE)
    light, distance = scenery.light, drop.gap * math.sqrt(width * height)
    across, down = width / alpha.shape[1], height / alpha.shape[0]
    softness = distance * (_SOFTNESS[0] + _SOFTNESS[1] * light.hardness) + 0.5
    margin = math.ceil(3 * softness / min(across, down))
    left_by, down_by = math.sin(math.radians(light.azimuth)), math.sin(math.radians(light.elevation))
    corner = left - margin * across - distance * left_by, top - margin * down + distance * down_by
    alpha = np.pad(to_shares(alpha), margin)
    sheet = Sheet(*corner, across, down, (alpha.shape[0], alpha.shape[1]))
    darkness = (drop.darkness + _SUN_SHARE * sun_darkness(light)) * scenery.clarity_of(item)
    return sheet.on_canvas(darkness * sheet.softened(alpha, softness, softness), scenery.plate.canvas)
