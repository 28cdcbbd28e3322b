"""The bare background: its crop, and what is measured once on each one."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from msgspec import Struct

from scenec.assets.pixels import background_pixels
from scenec.assets.plain import PlainAsset
from scenec.assets.reader import BackgroundAsset
from scenec.knowledge.places import LAND, TABLE_TOP, WATER
from scenec.render.grain import grain_of
from scenec.render.patch import blurred, fitted, resized, size_of
from scenec.stage.display import Plate

_THUMBNAIL_SIDE = 256
_HIGHEST_BLACK = 0.04  # a picture of snow or sky has no deep shadow, which does not make its blacks grey
_BLACK_STRIDE, _BLACK_RANK = 8, 500  # black is found among every 8th pixel, a 500th of the way from the darkest
_BLACK_SHARE = 0.6  # of that level, which objects' blacks are lifted to
_GRAIN_HALF_WIDTH = 96  # pixels; grain is measured on a strip down the middle
_HALVING_BIAS = 1.2  # cubic interpolation alone would alias below 0.6 of the size, so the source is halved there
_LEAST_DROP = 0.01  # rows count as at least this share of the height below the horizon


class Survey(NamedTuple):
    thumbnail: np.ndarray
    black: float
    grain: float


@lru_cache(maxsize=64)
def survey_of(asset: BackgroundAsset) -> Survey:
    """Return a background's thumbnail, black level and grain."""
    pixels = background_pixels(asset)
    thumbnail = resized(pixels, fitted(size_of(pixels), _THUMBNAIL_SIDE))
    sample = np.ascontiguousarray(pixels[::_BLACK_STRIDE, ::_BLACK_STRIDE])
    greys = np.sort(cv2.cvtColor(sample, cv2.COLOR_RGB2GRAY), axis=None, kind="stable")
    middle = pixels.shape[1] // 2
    strip = np.ascontiguousarray(pixels[:, max(0, middle - _GRAIN_HALF_WIDTH) : middle + _GRAIN_HALF_WIDTH])
    black = min(_HIGHEST_BLACK, _BLACK_SHARE * float(greys[len(greys) // _BLACK_RANK]) / 255)
    return Survey(thumbnail, black, grain_of(strip))


def cropped(plate: Plate, size: tuple[int, int], box: tuple[int, int, int, int] | None = None) -> np.ndarray:
    """Return the background as a new array of that size, showing the whole canvas or one box of it."""
    asset = plate.asset
    assert asset is not None
    if isinstance(asset, PlainAsset):
        return np.full((size[1], size[0], 3), 255, np.uint8)
    left, top, width, height = box or (0, 0, *plate.canvas)
    across, down = plate.crop[2] / plate.canvas[0], plate.crop[3] / plate.canvas[1]
    left_, top_, width_, height_ = (
        plate.crop[0] + left * across,
        plate.crop[1] + top * down,
        width * across,
        height * down,
    )
    halvings = max(0, int(np.log2(_HALVING_BIAS * width_ / size[0])))
    source = _halved(asset, halvings) if halvings else background_pixels(asset)
    x_share, y_share = (small / whole for small, whole in zip(size_of(source), asset.record.size, strict=True))
    x, y = round(left_ * x_share), round(top_ * y_share)
    rows = np.clip((y, y + max(1, round(height_ * y_share))), (0, 1), (len(source) - 1, len(source)))
    columns = np.clip((x, x + max(1, round(width_ * x_share))), (0, 1), (source.shape[1] - 1, source.shape[1]))
    return cv2.resize(source[slice(*rows), slice(*columns)], size, interpolation=cv2.INTER_CUBIC)


@lru_cache(maxsize=24)
def _halved(asset: BackgroundAsset, times: int) -> np.ndarray:
    pixels = background_pixels(asset)
    return resized(pixels, (max(1, pixels.shape[1] >> times), max(1, len(pixels) >> times)))


class Terrain(Struct, frozen=True, dict=True):
    """Where the ground and the regions lie in a picture of the view, which need not be the canvas's size."""

    plate: Plate
    size: tuple[int, int]

    @cached_property
    def x(self) -> np.ndarray:
        """Return each column's x on the canvas."""
        return np.asarray((np.arange(self.size[0], dtype=np.float32)[None] + 0.5) * self.plate.canvas[0] / self.size[0])

    @cached_property
    def y(self) -> np.ndarray:
        rows = np.arange(self.size[1], dtype=np.float32)[:, None]
        return np.asarray((rows + 0.5) * self.plate.canvas[1] / self.size[1])

    @cached_property
    def far_edge(self) -> float:
        """Return the y where the ground ends, and whatever stands behind it begins."""
        share = self.plate.mask((*LAND, *WATER, TABLE_TOP)).mean(axis=1)
        rows = np.flatnonzero(share > 0.5 * share.max())
        return max(float(rows[0]) * self.plate.cell, self.plate.horizon) if rows.size else float(self.plate.canvas[1])

    @cached_property
    def on_ground(self) -> tuple[np.ndarray, np.ndarray]:
        """Return each pixel's metres across and away, if it were on the ground plane."""
        plate = self.plate
        metres = plate.camera.height / np.maximum(self.y - plate.horizon, _LEAST_DROP * plate.canvas[1])
        return (self.x - plate.canvas[0] / 2) * metres, plate.camera.focal * metres

    def mask(self, regions: tuple[str, ...], softness: float = 0.0) -> np.ndarray:
        """Return the regions' share of each pixel, from the full label map. `softness` is a share of the width."""
        plate, (x, y, width, height) = self.plate, self.plate.crop
        across, down = (a / b for a, b in zip(size_of(plate.labels), plate.record.size, strict=True))
        labels = plate.labels[
            int(y * down) : max(round((y + height) * down), int(y * down) + 1),
            int(x * across) : max(round((x + width) * across), int(x * across) + 1),
        ]
        mask = resized(plate.mask(regions, labels).astype(np.float32), self.size)
        reach = softness * self.size[0]
        return blurred(mask, reach, reach, cv2.BORDER_REPLICATE) if softness else mask
