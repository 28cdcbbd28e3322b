"""A cut-out's shape and shading, estimated from its pixels once, at a small size."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from scenec.render.patch import fitted, resized, size_of, to_shares
from scenec.render.retinex import log_shading
from scenec.render.shape import Shape, shape_from_contour
from scenec.stage.display import Card, Picture, spare_halvings

_WORKING_SIDE = 56  # pixels


class Form(NamedTuple):
    shape: Shape
    log_shading: np.ndarray

    def mirrored(self) -> Form:
        shape = self.shape
        normals = shape.normals[:, ::-1] * np.array([-1, 1, 1], dtype=np.float32)
        return Form(Shape(shape.mask[:, ::-1], normals, shape.height[:, ::-1]), self.log_shading[:, ::-1])


def form_of(card: Card) -> Form:
    form = form_of_picture(card.picture)
    return form.mirrored() if card.flip else form


def source_for(picture: Picture, size: tuple[int, int]) -> np.ndarray:
    """Return the pixels, or a smaller copy that still has ample detail for a drawing of that size."""
    pixels = picture.load()
    halvings = spare_halvings(pixels, size)
    return _reduced(picture, halvings) if halvings > 0 else pixels


@lru_cache(maxsize=64)
def _reduced(picture: Picture, halvings: int) -> np.ndarray:
    pixels = picture.load()
    return resized(pixels, (pixels.shape[1] >> halvings, len(pixels) >> halvings))


def form_of_pixels(premultiplied: np.ndarray) -> Form:
    small = resized(premultiplied, fitted(size_of(premultiplied), _WORKING_SIDE))
    straight = to_shares(cv2.cvtColor(small, cv2.COLOR_mRGBA2RGBA))
    shape = shape_from_contour(straight[..., 3])
    return Form(shape, log_shading(straight[..., :3], shape.mask))


@lru_cache(maxsize=512)
def form_of_picture(picture: Picture) -> Form:
    return form_of_pixels(picture.load())
