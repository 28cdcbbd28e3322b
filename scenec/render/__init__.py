"""A layout to pixels.

Every effect reads only the bare background and its own object, and writes only near that object. Changing one object
therefore leaves all other pixels as they were.
"""

from __future__ import annotations

import cv2
import numpy as np

from scenec.layout.placed import Layout, Placed
from scenec.layout.view import View
from scenec.layout.visibility import alpha_of
from scenec.packs.pixels import Pixels, background_pixels
from scenec.render.patch import Patch, paste
from scenec.render.shadows import darken, shadow_of
from scenec.render.sprite import sprite_of
from scenec.render.water import reflection_of


def render(layout: Layout) -> Pixels:
    """The picture as RGB."""
    view = layout.view
    if view.stage.backdrop.asset is None:
        from scenec.render.boxes import draw_boxes

        return draw_boxes(layout)
    picture = _background(view)
    sprites = {placed.name: sprite_of(placed, view, picture) for placed in layout.placed}
    _shade_ground(picture, layout)
    for placed in layout.placed:
        if _is_afloat(placed):
            paste(picture, reflection_of(sprites[placed.name], view))
    for placed in layout.placed:
        if placed.parent and placed.actor.role.stance in ("on", "riding"):
            darken(
                picture,
                shadow_of(placed, view).within(Patch(*placed.parent.box[:2], alpha_of(placed.parent) / 255)),
                view,
            )
        paste(picture, sprites.pop(placed.name))
    return picture


def _background(view: View) -> Pixels:
    assert view.stage.backdrop.asset is not None
    x, y, width, height = view.crop
    cropped = background_pixels(view.stage.backdrop.asset)[y : y + height, x : x + width]
    sized = cv2.resize(cropped, view.canvas, interpolation=cv2.INTER_AREA if view.zoom < 0.8 else cv2.INTER_CUBIC)
    return np.asarray(sized, dtype=np.uint8)


def _is_afloat(placed: Placed) -> bool:
    return placed.actor.role.stance == "water" and not placed.floating


def _shade_ground(picture: Pixels, layout: Layout) -> None:
    """Where shadows cross, the darker one counts: the same light cannot be blocked twice."""
    shade = Patch(0, 0, np.zeros(picture.shape[:2], dtype=np.uint8))
    for placed in layout.placed:
        role = placed.actor.role
        if role.stance in ("land", "under", "at", "wall") and role.medium in ("land", "wall") and not placed.floating:
            shadow = shadow_of(placed, layout.view)
            if meeting := shadow.meets(shade):
                darkest = shade.pixels[meeting[1]]
                np.maximum(darkest, (shadow.pixels[meeting[0]] * 255).astype(np.uint8), out=darkest)
    darken(picture, shade, layout.view)
