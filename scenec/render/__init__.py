"""A display list to pixels.

Every effect reads only the bare background, its own object and what hides or shades that object, and writes only near
it. Changing one object therefore alters no pixel beyond it and its shadow.
"""

from __future__ import annotations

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
    for layer in layers:
        if isinstance(layer, Shade):
            darken(picture, darkest(layer), layer.blocked)
        else:
            paste(picture, layer.patch)
    return picture


def darkest(shade: Shade) -> Patch:
    """Return the shadows of a shade as one patch, in which the darkest counts at each pixel."""
    x, y, width, height = shade.box
    total = Patch(x, y, np.zeros((height, width), dtype=np.uint8))
    for shadow in shade.shadows:
        if meeting := shadow.patch.meets(total):
            np.maximum(total.pixels[meeting[1]], shadow.patch.pixels[meeting[0]], out=total.pixels[meeting[1]])
    return total
