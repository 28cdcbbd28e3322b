"""One cut-out at its size, in the background's light, and cut by whatever it stands in."""

from __future__ import annotations

import numpy as np

from scenec.layout.placed import Placed
from scenec.layout.view import View
from scenec.layout.visibility import covered_by_support
from scenec.packs.pixels import Pixels
from scenec.render.contact import sink_into_ground
from scenec.render.light import match_light
from scenec.render.patch import Patch
from scenec.render.water import fade_at_waterline


def sprite_of(placed: Placed, view: View, background: Pixels) -> Patch:
    pixels = placed.resampled(placed.actor.figure.pixels).astype(np.float32) / 255
    np.minimum(pixels[..., :3], pixels[..., 3:], out=pixels[..., :3])  # cubic resampling overshoots at edges
    sprite = Patch(*placed.box[:2], pixels)
    match_light(sprite, placed, view, background)
    if (cover := covered_by_support(placed)) is not None:
        pixels *= 1 - cover[..., None]
    if placed.actor.role.stance == "water" and not placed.floating:
        fade_at_waterline(sprite)
    elif placed.actor.role.stance in ("land", "under", "at") and not placed.floating:
        sink_into_ground(sprite, placed, view)
    return sprite
