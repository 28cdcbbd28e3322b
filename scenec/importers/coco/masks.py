"""Checking and drawing COCO's three kinds of segmentation. pycocotools trusts its input, so all is checked first."""

from __future__ import annotations

from array import array
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import cv2
import numpy as np
from PIL import Image
from pycocotools import mask as coco_mask

from scenec.base.records import replace
from scenec.importers.analysis.decoding import shrunk_size, turned
from scenec.importers.analysis.regions import LabelMap
from scenec.importers.analysis.things import Array, Thing
from scenec.importers.coco.annotations import Annotation, Photo
from scenec.importers.unusable import Unusable

WORKING_SIDE = 1920
_OVERSHOOT = 0.25  # of the photo's side, by which a corner may lie outside it
_FLIPPED_ACROSS, _FLIPPED_DOWN = (2, 3, 7, 8), (3, 4, 6, 7)  # EXIF orientations
_LAST_UNTRANSPOSED = 4  # higher orientations exchange width and height
_KEYPOINTS = 17  # each has an x, a y and a visibility
_BOX_NUMBERS = 4
_FEWEST_COORDINATES = 6  # of a triangle
# A character of COCO's string form, less "0", holds five bits of a number and a flag that more follow.
_FIRST_CODE, _LAST_CODE, _GROUP_BITS = ord("0"), 0b111111, 5
_VALUE_BITS, _SIGN_BIT, _MORE_BIT = 0b11111, 0b10000, 0b100000
_LONGEST_SHIFT = 35  # bits


@dataclass(frozen=True)
class Frame:
    """The size of the picture that was annotated, and the EXIF turn that stands it upright."""

    size: tuple[int, int]
    orientation: int = 1

    @property
    def drawn_size(self) -> tuple[int, int]:
        return shrunk_size(self.size, WORKING_SIDE)

    @property
    def upright_size(self) -> tuple[int, int]:
        return self.drawn_size[::-1] if self.orientation > _LAST_UNTRANSPOSED else self.drawn_size

    def upright(self, mask: Array) -> Array:
        return mask if self.orientation == 1 else np.asarray(turned(Image.fromarray(mask), self.orientation))

    def points(self, points: Array) -> Array:
        x, y = (points * np.divide(self.drawn_size, self.size)).T
        x = self.drawn_size[0] - x if self.orientation in _FLIPPED_ACROSS else x
        y = self.drawn_size[1] - y if self.orientation in _FLIPPED_DOWN else y
        return np.stack([y, x] if self.orientation > _LAST_UNTRANSPOSED else [x, y], axis=1)


@dataclass
class Objects:
    outlined: list[Thing] = field(default_factory=list)
    boxed: list[Thing] = field(default_factory=list)  # each mask is its whole box
    unplaced: list[str] = field(default_factory=list)  # the nouns of those that could be anywhere in the photo


def objects_of(photo: Photo, frame: Frame, skipped: Counter[str]) -> Objects:
    found = Objects()
    for annotation in photo.objects:
        try:
            if is_only_a_box(annotation):
                x, y, width, height = annotation.box
                corners = x, y, x + width, y, x + width, y + height, x, y + height
                found.boxed.append(_thing(replace(annotation, segmentation=(corners,)), frame))
            else:
                found.outlined.append(_thing(annotation, frame))
        except Unusable as reason:
            skipped[str(reason)] += 1
            found.unplaced.append(annotation.label)
    return found


def is_only_a_box(annotation: Annotation) -> bool:
    outline = annotation.segmentation
    has_outline = any(outline) if isinstance(outline, tuple) else bool(outline)
    return not has_outline and isinstance(annotation.box, array) and len(annotation.box) == _BOX_NUMBERS


def stuff_of(photo: Photo, frame: Frame, skipped: Counter[str]) -> LabelMap:
    masks: dict[str, Array] = {}
    for annotation in photo.stuff:
        try:
            mask = draw(annotation.segmentation, frame)[0] > 0
            masks[annotation.label] = masks.get(annotation.label, False) | mask
        except Unusable as reason:
            skipped[str(reason)] += 1
    return LabelMap.of(masks, frame.upright_size[::-1])


def draw(segmentation: Any, frame: Frame) -> tuple[Array, float]:
    """Return the mask in the upright working picture, and the mean length of the polygon's sides there."""
    if isinstance(segmentation, dict):
        mask = cv2.resize(_from_runs(segmentation, frame.size), frame.drawn_size, interpolation=cv2.INTER_NEAREST_EXACT)
        return frame.upright(mask), 0.0
    if not segmentation:
        raise Unusable("no outline")
    if not isinstance(segmentation, tuple):
        raise Unusable("outline that is not numbers")
    polygons = [frame.points(corners) for corners in _polygons(segmentation, frame.size)]
    width, height = frame.upright_size
    runs = coco_mask.merge(coco_mask.frPyObjects([corners.ravel().tolist() for corners in polygons], height, width))
    sides = np.concatenate([np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1) for corners in polygons])
    return _from_runs(runs, (width, height)), float(sides.mean())


def _thing(annotation: Annotation, frame: Frame) -> Thing:
    mask, stride = draw(annotation.segmentation, frame)
    keypoints = _keypoints(annotation.keypoints, frame)
    facts = {"crowd": annotation.crowd, "keypoints": keypoints, "stride": stride}
    if thing := Thing.of(annotation.asset_id, annotation.label, mask, **facts):
        return thing
    raise Unusable("empty mask")


def _keypoints(values: Any, frame: Frame) -> Array | None:
    if not isinstance(values, array) or len(values) != 3 * _KEYPOINTS:
        return None
    rows = np.array(values, dtype=float).reshape(_KEYPOINTS, 3)
    if not (np.abs(rows) < 2 * max(frame.size)).all() or not rows[:, 2].any():
        return None
    return np.column_stack([frame.points(rows[:, :2]), rows[:, 2]])


def _polygons(outlines: tuple[Any, ...], size: tuple[int, int]) -> list[Array]:
    whole = (line for line in outlines if len(line) >= _FEWEST_COORDINATES and not len(line) % 2)
    polygons = [np.array(line, dtype=float).reshape(-1, 2) for line in whole]
    if not polygons:
        raise Unusable("polygon without three corners" if any(outlines) else "no outline")
    if not all((np.abs(corners / size - 0.5) <= 0.5 + _OVERSHOOT).all() for corners in polygons):
        raise Unusable("wild coordinates")
    return polygons


def _from_runs(rle: Any, size: tuple[int, int]) -> Array:
    width, height = size
    counts = rle.get("counts")
    try:
        runs = _unpacked(counts) if isinstance(counts, str | bytes) else np.array(counts, dtype=np.int64)
    except (TypeError, ValueError, OverflowError):
        raise Unusable("RLE that is not numbers") from None
    fits = runs.ndim == 1 and len(runs) and runs.min() >= 0 and runs.max() <= width * height
    if not fits or runs.sum() != width * height or not _has_size(rle, height, width):
        raise Unusable("RLE of the wrong length")
    columns = np.repeat((np.arange(len(runs)) % 2).astype(np.uint8), runs).reshape(width, height)
    return cv2.transpose(columns)


def _has_size(rle: Any, height: int, width: int) -> bool:
    return rle.get("size", [height, width]) in ([height, width], [str(height), str(width)])


def _unpacked(text: str | bytes) -> Array:
    """Return the run lengths in COCO's string form.

    They are signed numbers in five-bit groups, from the fourth on relative to the last but one.
    """
    characters = text.encode("ascii") if isinstance(text, str) else text
    codes = np.frombuffer(characters, np.uint8).astype(np.int64) - _FIRST_CODE
    if not len(codes) or codes.min() < 0 or codes.max() > _LAST_CODE or codes[-1] & _MORE_BIT:
        raise ValueError
    ends = np.flatnonzero(codes & _MORE_BIT == 0)
    starts = np.concatenate([[0], ends[:-1] + 1])
    shifts = _GROUP_BITS * (np.arange(len(codes)) - np.repeat(starts, ends - starts + 1))
    if shifts.max() > _LONGEST_SHIFT:
        raise ValueError
    runs = np.add.reduceat((codes & _VALUE_BITS) << shifts, starts) - ((codes[ends] & _SIGN_BIT) << (shifts[ends] + 1))
    runs[1::2], runs[2::2] = np.cumsum(runs[1::2]), np.cumsum(runs[2::2])
    return np.asarray(runs)
