"""An object in a photo, as a mask."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from scenec.base.records import replace

Array = NDArray[Any]
Box = tuple[int, int, int, int]  # left, top, right, bottom


@dataclass(frozen=True, eq=False)
class Thing:
    id: str
    noun: str
    box: Box
    mask: Array  # boolean, cropped to the box
    crowd: bool = False
    keypoints: Array | None = None  # COCO's 17 rows of x, y, and 0 unmarked, 1 hidden or 2 visible
    stride: float = 0.0  # the mean length of the polygon's sides in pixels; 0 for a painted mask

    @classmethod
    def of(cls, name: str, noun: str, mask: Array, **facts: Any) -> Thing | None:
        """The thing for a mask of the whole photo; None if the mask is empty."""
        x, y, width, height = cv2.boundingRect(np.ascontiguousarray(mask, dtype=np.uint8))
        cropped = np.ascontiguousarray(mask[y : y + height, x : x + width]) > 0
        return cls(name, noun, (x, y, x + width, y + height), cropped, **facts) if width else None

    @property
    def width(self) -> int:
        return self.box[2] - self.box[0]

    @property
    def height(self) -> int:
        return self.box[3] - self.box[1]

    @cached_property
    def area(self) -> int:
        return int(np.count_nonzero(self.mask))

    def within(self, window: Box) -> Array:
        """The mask as seen through a window, which may reach outside the photo."""
        seen = np.zeros((window[3] - window[1], window[2] - window[0]), dtype=bool)
        if shared := overlap(self.box, window):
            seen[rows_and_columns(shared, window)] = self.mask[rows_and_columns(shared, self.box)]
        return seen

    def cropped(self, window: Box) -> Thing | None:
        """The part of this thing that is in the window, if any."""
        shared = overlap(self.box, window)
        part = shared and Thing.of(self.id, self.noun, self.within(shared))
        if not (shared and part):
            return None
        left, top = part.box[0] + shared[0], part.box[1] + shared[1]
        return replace(self, box=(left, top, left + part.width, top + part.height), mask=part.mask)

    def joined(self, others: Sequence[Thing]) -> Thing:
        """This thing with the masks of the others added."""
        left, top, right, bottom = zip(*(thing.box for thing in (self, *others)), strict=True)
        box = min(left), min(top), max(right), max(bottom)
        return replace(self, box=box, mask=np.logical_or.reduce([thing.within(box) for thing in (self, *others)]))


def overlap(a: Box, b: Box) -> Box | None:
    """The box that the two share, if any."""
    box = max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
    return box if box[0] < box[2] and box[1] < box[3] else None


def padded(box: Box, margin: int) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def rows_and_columns(box: Box, origin: Box = (0, 0, 0, 0)) -> tuple[slice, slice]:
    """The slices that pick the box out of an array whose corner is that of `origin`."""
    return slice(box[1] - origin[1], box[3] - origin[1]), slice(box[0] - origin[0], box[2] - origin[0])


def grown(mask: Array, radius: int) -> Array:
    """The mask dilated by a disc, or eroded if the radius is negative."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * abs(radius) + 1,) * 2)
    change = cv2.dilate if radius > 0 else cv2.erode
    return change(mask.astype(np.uint8), disc, borderType=cv2.BORDER_CONSTANT, borderValue=(0,)) > 0


def hull_of(mask: Array) -> Array:
    hull = np.zeros(mask.shape, np.uint8)
    cv2.fillConvexPoly(hull, cv2.convexHull(np.vstack(outlines(mask))), (1,))
    return (hull > 0) | mask


def outlines(mask: Array) -> Sequence[Array]:
    return cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]


def ramp(value: float, start: float, end: float) -> float:
    """0 at `start`, 1 at `end`, and level beyond them."""
    return min(1.0, max(0.0, (float(value) - start) / (end - start)))


class Ramp(NamedTuple):
    """A score of some measure: 0 at `start`, `most` at `end`, and level beyond them."""

    start: float
    end: float
    most: float = 1.0

    def __call__(self, value: float) -> float:
        return self.most * ramp(value, self.start, self.end)


def count_legs(band: Array) -> float:
    """The mean number of separate runs in the rows of a mask."""
    return float((np.diff(band.astype(np.int8), axis=1, prepend=0) == 1).sum(axis=1).mean())
