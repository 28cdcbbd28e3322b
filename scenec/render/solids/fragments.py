"""Multisampling: a triangle is shaded once in each pixel where it shows, and counts for the samples that it covers."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from scenec.render.solids.samples import PATTERNS, Samples

_BATCH = 1 << 15  # fragments shaded at once; their temporaries then stay in the processor's cache


class Fragments(Struct, frozen=True):
    pixels: np.ndarray  # flat indices into the samples' box
    weights: np.ndarray  # how many samples each stands for
    triangles: np.ndarray
    columns: np.ndarray  # on the canvas
    rows: np.ndarray
    nearness: np.ndarray


def fragments_of(samples: Samples) -> Iterator[Fragments]:
    """Each is placed at the first of its samples, which is certain to lie inside its triangle."""
    (left, top, width, _), count = samples.box, samples.triangles.shape[1]
    planes = [samples.triangles[:, number] for number in range(count)]
    is_first = samples.triangles >= 0
    weights = np.ones(is_first.shape, dtype=np.uint8)
    for number in range(count):
        for later in range(number + 1, count):
            same = planes[number] == planes[later]
            weights[:, number] += same
            is_first[:, later] &= ~same
    places = np.flatnonzero(is_first).astype(np.int32)
    across = np.array(PATTERNS[count], dtype=np.float32) + np.float32(left)
    for start in range(0, len(places), _BATCH):
        batch = places[start : start + _BATCH]
        line = batch // width
        column, row = batch - line * width, line // count
        yield Fragments(
            pixels=row * width + column,
            weights=weights.take(batch),
            triangles=samples.triangles.take(batch),
            columns=column.astype(np.float32) + across.take(line - row * count),
            rows=line.astype(np.float32) * np.float32(1 / count) + np.float32(top + 0.5 / count),
            nearness=samples.nearness.take(batch),
        )


class Accumulator:
    """The mean over each pixel's samples of four bytes. They are summed as the 16-bit lanes of one integer."""

    def __init__(self, samples: Samples) -> None:
        height, self._count, width = samples.triangles.shape
        self._sums = np.zeros((height, width), dtype=np.uint64)

    def add(self, fragments: Fragments, values: np.ndarray) -> None:
        """`values` is [fragment, 4]."""
        packed = np.ascontiguousarray(values, dtype=np.uint16).view(np.uint64)[:, 0]
        np.add.at(self._sums.reshape(-1), fragments.pixels, packed * fragments.weights)

    def mean(self) -> np.ndarray:
        lanes = self._sums.view(np.uint16).reshape(*self._sums.shape, 4)
        return np.asarray((lanes + self._count // 2) // self._count, dtype=np.uint8)
