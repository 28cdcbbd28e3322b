"""The depth buffer: a layer is cut wherever an earlier one is nearer, and tinted where earlier glass is.

Depths are not kept for the whole canvas. They are sampled again, strip by strip, where two things may cross.
"""

from __future__ import annotations

from functools import cached_property

import cv2
import numpy as np
from msgspec import Struct

from scenec.render.matte import card_matte
from scenec.render.patch import Patch, fade, to_bytes
from scenec.render.solids.samples import Projection, strips
from scenec.stage.camera import Box, Camera
from scenec.stage.display import Card, Item
from scenec.stage.screen import intersection, window

_SAMPLES = 4
_TIE = 1e-4  # of two surfaces within this share of one distance, the later shows


class _Occluder(Struct, frozen=True, eq=False, dict=True):
    """An item's depths. It is made afresh for each layer that it cuts, so that nothing large is held."""

    item: Item
    camera: Camera

    @cached_property
    def _projection(self) -> Projection | None:
        return None if isinstance(self.item.shape, Card) else Projection(self.item.shape, self.camera)

    @cached_property
    def matte(self) -> Patch | None:
        return card_matte(self.item, self.item.shape) if isinstance(self.item.shape, Card) else None

    @property
    def span(self) -> tuple[float, float]:
        """Return its nearest and farthest distance."""
        if self._projection is None:
            return self.item.distance, self.item.distance
        depths = self._projection.solid.points[:, 2] + (self.item.distance - self.item.pose.z)
        return float(depths.min()), float(depths.max())

    def nearness(self, box: Box, glass: bool = False) -> np.ndarray:
        """Return 1 / distance, or 0 where there is nothing, in a shape that broadcasts to [row, sample, column]."""
        if self._projection is None:
            return np.full((1, 1, 1), 0 if glass else 1 / self.item.distance, dtype=np.float32)
        samples = self._projection.sampled(box, _SAMPLES, glass)
        if samples is None:
            return np.zeros((1, 1, 1), dtype=np.float32)
        offset = np.float32(self.item.distance - self.item.pose.z)
        return samples.nearness / (1 + offset * samples.nearness) if offset else samples.nearness


class DepthBuffer:
    def __init__(self, camera: Camera, capacity: int) -> None:
        self._camera = camera
        self._drawn: list[tuple[Item, Box, Patch | None]] = []
        self._extents = np.zeros((capacity, 5))  # left, top, right, bottom and nearest distance

    def add(self, item: Item, patch: Patch, glass: Patch | None = None) -> None:
        """Cut and tint the item's patch in place, and remember the item for those that follow."""
        own, (left, top, width, height) = _Occluder(item, self._camera), patch.box
        nearest, farthest = own.span
        earlier = self._extents[: len(self._drawn)].T
        crosses = (earlier[0] < left + width) & (earlier[1] < top + height) & (earlier[2] > left) & (earlier[3] > top)
        for number in np.flatnonzero(crosses & (earlier[4] < farthest * (1 - _TIE))):
            other, box, panes = self._drawn[number]
            shared = intersection(box, patch.box)
            if shared := shared and intersection(shared, (0, 0, *self._camera.canvas)):
                _hide(patch, own, _Occluder(other, self._camera), panes, shared)
        self._extents[len(self._drawn)] = left, top, left + width, top + height, nearest
        self._drawn.append((item, item.shape.box if isinstance(item.shape, Card) else patch.box, glass))


def _hide(patch: Patch, own: _Occluder, other: _Occluder, glass: Patch | None, box: Box) -> None:
    """Within a box of the patch, fade out what `other` is in front of, and tint what is behind its glass."""
    for strip in strips(box, _SAMPLES):
        pixels = patch.pixels[window(strip, patch.box)]
        nearness = np.maximum(own.nearness(strip), own.nearness(strip, glass=True)) * np.float32(1 + _TIE)
        if glass is not None:
            behind = _share_behind(nearness, other.nearness(strip, glass=True), own, strip)
            _tint(pixels, glass.pixels[window(strip, glass.box)], behind)
        hidden = _share_behind(nearness, other.nearness(strip), own, strip)
        if other.matte is not None:
            hidden = cv2.multiply(hidden, other.matte.pixels[window(strip, other.matte.box)], scale=1 / 255)
        fade(pixels, 255 - hidden)


def _share_behind(nearness: np.ndarray, rival: np.ndarray, own: _Occluder, box: Box) -> np.ndarray:
    """Return for each pixel, as a byte, the share of a thing's samples that the rival is in front of."""
    shape = box[3], _SAMPLES, box[2]
    is_there = np.broadcast_to(nearness > 0, shape)
    # The lens blurs a solid past its last sample, and there it counts as being at its middle.
    counted = is_there | ~is_there.any(axis=1, keepdims=True)
    is_behind = counted & (rival > np.where(nearness > 0, nearness, np.float32(1 / own.item.distance)))
    return to_bytes(is_behind.sum(axis=1, dtype=np.float32) / counted.sum(axis=1, dtype=np.float32))


def _tint(pixels: np.ndarray, glass: np.ndarray, behind: np.ndarray) -> None:
    """Lay the glass over the pixels in place, and keep their alpha (Porter and Duff's "atop")."""
    pane = glass.copy()
    fade(pane, behind)
    alpha = cv2.extractChannel(pixels, 3)
    fade(pixels, 255 - cv2.extractChannel(pane, 3))
    fade(pane, alpha)
    pixels[:] = cv2.add(pixels, pane)
