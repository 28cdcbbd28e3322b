"""A display list to pixels.

Every effect reads only the bare background, its own object and what hides or shades that object, and writes only near
it. Changing one object therefore alters no pixel beyond it and its shadow.
"""

from __future__ import annotations

from collections.abc import Iterable

import cv2
import numpy as np

from scenec.assets.pixels import Pixels
from scenec.render.layers import Layer, Shade, layers_of
from scenec.render.patch import Patch, paste
from scenec.render.shadows.darkening import darken
from scenec.stage.display import DisplayList


def render(display: DisplayList) -> Pixels:
    """Return the picture as RGB."""
    layers = layers_of(display)
    background = next(layers)
    assert isinstance(background, Layer)
    picture: Pixels = background.patch.pixels
    _lay_on(layers, picture)
    return picture


def render_transparent(display: DisplayList) -> Pixels:
    """Return the picture without its background, as RGBA. What lets the ground through differs on white and black."""
    layers = layers_of(display)
    next(layers)
    on_black = np.zeros((*display.plate.canvas[::-1], 3), np.uint8)
    on_white = np.full_like(on_black, 255)
    _lay_on(layers, on_black, on_white)
    alpha = 255 - cv2.cvtColor(cv2.subtract(on_white, on_black), cv2.COLOR_RGB2GRAY)
    premultiplied = np.dstack([np.minimum(on_black, alpha[..., None]), alpha])
    return np.asarray(cv2.cvtColor(premultiplied, cv2.COLOR_mRGBA2RGBA), dtype=np.uint8)


def _lay_on(layers: Iterable[Layer | Shade], *pictures: Pixels) -> None:
    for layer in layers:
        patch = darkest(layer) if isinstance(layer, Shade) else layer.patch
        for picture in pictures:
            if isinstance(layer, Shade):
                darken(picture, patch, layer.blocked)
            else:
                paste(picture, patch)


def darkest(shade: Shade) -> Patch:
    """Return the shadows of a shade as one patch, in which the darkest counts at each pixel."""
    x, y, width, height = shade.box
    total = Patch(x, y, np.zeros((height, width), dtype=np.uint8))
    for shadow in shade.shadows:
        if meeting := shadow.patch.meets(total):
            np.maximum(total.pixels[meeting[1]], shadow.patch.pixels[meeting[0]], out=total.pixels[meeting[1]])
    return total
