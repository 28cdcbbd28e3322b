"""Shadows on a card: from the solids round it, and from what rests on it."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.render.form import form_of
from scenec.render.matte import cut_by_holder
from scenec.render.patch import Patch, blurred, fitted, resized, to_bytes
from scenec.render.scenery import Scenery
from scenec.render.shadows.casters import Caster
from scenec.render.shadows.drop import shadow_behind
from scenec.render.shadows.flat import shadow_beneath
from scenec.render.shadows.on_backdrop import shadow_on_level
from scenec.render.sun import sun_darkness
from scenec.stage.display import Card, DropShadow, Item

_SIDE = 72
_SUN, _SKY = 0.66, 0.24  # how dark each makes it: the first as a share of a shadow on the ground
_DARKEST = 0.3  # what is in the shade must stay easy to see
_SOFTNESS = 0.018  # as a share of its size; its true shape is not known, so no shadow on it is sharp
_LOWEST = 0.08  # of its height; its foot is not beneath the surface that it stands on
_FAINTEST = 0.015


def shade_from_solid(caster: Caster, item: Item, card: Card, scenery: Scenery) -> Patch | None:
    """Return the solid's shadow over the card's box."""
    camera, (left, top, width, height) = scenery.plate.camera, card.box
    grid, relief, metres = fitted((width, height), _SIDE), form_of(card).shape.height, item.pose.z / camera.focal
    across, down = np.meshgrid(*((np.arange(count, dtype=np.float32) + 0.5) / count for count in grid))
    x = camera.point_at(left + across * width, top, item.pose.z)[0]
    y = item.pose.y + np.maximum(1 - down, _LOWEST) * height * metres
    z = item.pose.z - 0.5 * resized(np.ascontiguousarray(relief), grid) * (height * metres / len(relief))
    hidden = caster.hidden(np.array([x, y, z], dtype=np.float32).reshape(3, -1))
    darkness = _SUN * sun_darkness(scenery.light) * hidden.sun + _SKY * hidden.sky
    darkest = _DARKEST * math.sqrt(scenery.preset.gloom)
    darkness = darkest * np.tanh(darkness.reshape(x.shape) * (scenery.clarity_of(item) / darkest))
    if darkness.max() < _FAINTEST:
        return None
    softness = _SOFTNESS * max(grid)
    return Patch(
        left, top, resized(to_bytes(blurred(darkness, softness, softness, cv2.BORDER_REPLICATE)), (width, height))
    )


def shadow_on_support(caster: Caster, scenery: Scenery) -> Patch | None:
    """Return an item's shadow on the card that it rests on, before it is cut to that card's outline."""
    item, how = caster.item, caster.item.on_support
    if isinstance(how, DropShadow):
        shadow = shadow_behind(item, scenery, how)
    elif isinstance(item.shape, Card):
        shadow = how and shadow_beneath(item, item.shape, scenery)
    else:
        shadow = how and shadow_on_level(caster, scenery)
    # The front of a bowl hides the shadows inside it, as it hides what casts them.
    if shadow:
        cut_by_holder(shadow, item)
    return shadow
