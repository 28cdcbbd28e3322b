"""A layout to pixels.

Every effect reads only the bare background and its own object, and writes only near that object. Changing one object
therefore leaves all other pixels as they were.
"""

from __future__ import annotations

import numpy as np

from scenec.assets.pixels import Pixels
from scenec.layout.placed import Layout
from scenec.render.layers import Layer, Shade, layers_of
from scenec.render.patch import Patch, paste
from scenec.render.shadows import darken


def render(layout: Layout) -> Pixels:
    """The picture as RGB."""
    layers = layers_of(layout)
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
    x, y, width, height = shade.box
    total = Patch(x, y, np.zeros((height, width), dtype=np.uint8))
    for shadow in shade.shadows:
        if meeting := shadow.patch.meets(total):
            np.maximum(total.pixels[meeting[1]], shadow.patch.pixels[meeting[0]], out=total.pixels[meeting[1]])
    return total
