"""What a cut-out's own pixels tell of its form and light. Worked out small, once for each cut-out."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from scenec.assets.reader import CutoutAsset
from scenec.layout.placed import Placed
from scenec.render.patch import fitted, resized, size_of, to_shares
from scenec.render.retinex import log_shading
from scenec.render.shape import Shape, shape_from_contour
from scenec.select.figures import cutout_figure

_SIDE = 56


@dataclass(frozen=True)
class Form:
    shape: Shape
    log_shading: np.ndarray

    def mirrored(self) -> Form:
        shape = self.shape
        normals = shape.normals[:, ::-1] * np.array([-1, 1, 1], dtype=np.float32)
        return Form(Shape(shape.mask[:, ::-1], normals, shape.height[:, ::-1]), self.log_shading[:, ::-1])


def form_of(placed: Placed) -> Form:
    figure = placed.actor.figure
    assert figure.asset is not None
    form = _form(figure.asset, figure.shown, figure.lean)
    return form.mirrored() if placed.flip else form


def form_of_pixels(premultiplied: np.ndarray) -> Form:
    small = resized(premultiplied, fitted(size_of(premultiplied), _SIDE))
    straight = to_shares(cv2.cvtColor(small, cv2.COLOR_mRGBA2RGBA))
    shape = shape_from_contour(straight[..., 3])
    return Form(shape, log_shading(straight[..., :3], shape.mask))


@lru_cache(maxsize=512)
def _form(asset: CutoutAsset, shown: float, lean: float) -> Form:
    return form_of_pixels(cutout_figure(asset, shown, lean).pixels)
