"""Pixels at a place on the canvas."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from scenec.layout.placed import overlap
from scenec.lock.records import Box
from scenec.packs.pixels import Pixels


@dataclass(frozen=True)
class Patch:
    x: int
    y: int
    pixels: np.ndarray  # one channel, or premultiplied RGBA as floats from 0 to 1

    @property
    def box(self) -> Box:
        return self.x, self.y, self.pixels.shape[1], self.pixels.shape[0]

    def meets(self, other: Patch) -> tuple[tuple[slice, slice], tuple[slice, slice]] | None:
        return overlap(self.box, other.box)

    def within(self, mask: Patch) -> Patch:
        kept = np.zeros_like(self.pixels)
        if meeting := self.meets(mask):
            kept[meeting[0]] = self.pixels[meeting[0]] * mask.pixels[meeting[1]]
        return Patch(self.x, self.y, kept)


def paste(picture: Pixels, patch: Patch) -> None:
    if meeting := patch.meets(Patch(0, 0, picture)):
        over, under = patch.pixels[meeting[0]], picture[meeting[1]]
        under[:] = np.clip(over[..., :3] * 255 + under * (1 - over[..., 3:]) + 0.5, 0, 255)


def blurred(pixels: np.ndarray, across: float, down: float) -> np.ndarray:
    return cv2.GaussianBlur(
        pixels, (0, 0), sigmaX=max(across, 0.3), sigmaY=max(down, 0.3), borderType=cv2.BORDER_CONSTANT
    )


def lowest_rows(alpha: np.ndarray) -> np.ndarray:
    """For each column, the row of its lowest solid pixel, or -1."""
    solid = alpha > 0.5
    return np.asarray(np.where(solid.any(axis=0), len(solid) - 1 - solid[::-1].argmax(axis=0), -1))
