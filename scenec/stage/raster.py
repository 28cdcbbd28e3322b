"""A scanline rasteriser with a depth buffer, in NumPy.

Triangles become spans and spans become pixels, each in one step over all of them. A pixel's nearness and its
triangle's number share one integer, so that the depth test is a single scattered maximum.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np

_NUMBER_BITS = 24
_NEARNESS_STEPS = 1 << 36
_THINNEST = 1e-7  # pixels
_CHUNK_SPANS, _CHUNK_PIXELS = 1 << 13, 1 << 15  # worked at once, which bounds the memory and stays in the cache


class Raster(NamedTuple):
    triangles: np.ndarray  # [row, column]: the nearest triangle's number, or -1
    nearness: np.ndarray  # of that triangle there; meaningless where there is none


def rasterise(
    columns: np.ndarray,
    rows: np.ndarray,
    nearness: np.ndarray,
    triangles: np.ndarray,
    size: tuple[int, int],
    stagger: tuple[float, ...] = (0.5,),
) -> Raster:
    """What is nearest at the middle of each pixel of a picture of that width and height.

    The first three arguments are for each vertex. `nearness` must be linear on the screen: 1 / z in perspective, and
    -z in a parallel projection. `stagger` is how far across its pixels each row in turn is sampled.
    """
    width, height = size
    least, reach = float(nearness.min()), max(float(np.ptp(nearness)), 1e-12)
    steps = 1 + (nearness.astype(np.float64) - least) * (_NEARNESS_STEPS / reach)
    keys = np.zeros(width * height, dtype=np.int64)
    halves, shifts = _halves(columns, rows, steps, triangles, height), np.resize(np.array(stagger), height)
    for some in _chunks(halves.counts, _CHUNK_SPANS):
        starts, lengths, first_keys, key_steps = _spans(
            _Halves(*(values[..., some] for values in halves)), shifts, width
        )
        for chunk in _chunks(lengths, _CHUNK_PIXELS):
            pixels = _runs(starts[chunk], np.ones_like(starts[chunk]), lengths[chunk])
            np.maximum.at(keys, pixels, _runs(first_keys[chunk], key_steps[chunk], lengths[chunk]))
    numbers = (keys & ((1 << _NUMBER_BITS) - 1)).astype(np.int32) - 1
    found = (keys >> _NUMBER_BITS).astype(np.float32) * np.float32(reach / _NEARNESS_STEPS) + np.float32(least)
    return Raster(numbers.reshape(height, width), found.reshape(height, width))


class _Halves(NamedTuple):
    """Triangles, each cut in two at the row of its middle corner."""

    first_rows: np.ndarray
    counts: np.ndarray  # of rows
    numbers: np.ndarray
    # At row 0 and for each row down: the long edge's x, the short edge's x, and the nearness on the long edge. Then the
    # nearness for each column across.
    lines: np.ndarray


def _halves(columns: np.ndarray, rows: np.ndarray, nearness: np.ndarray, triangles: np.ndarray, height: int) -> _Halves:
    columns, rows = columns.astype(np.float64, copy=False), rows.astype(np.float64, copy=False)
    vertex_rows = np.clip(np.ceil(rows - 0.5), 0, height).astype(np.int64)
    a, b, c = vertex_rows.take(triangles.T)
    numbers = np.flatnonzero((a != b) | (b != c))
    corners = list(triangles.take(numbers, axis=0).T.astype(np.intp, order="C"))
    for first, second in ((0, 1), (1, 2), (0, 1)):
        swap = (corners[second] - corners[first]) * (rows.take(corners[first]) > rows.take(corners[second]))
        corners[first], corners[second] = corners[first] + swap, corners[second] - swap
    x, y, near, levels = (values.take(corners) for values in (columns, rows, nearness, vertex_rows))

    def line(values: np.ndarray, start: int, end: int) -> list[np.ndarray]:
        """It depends on the edge alone, so two triangles that share one agree on it exactly."""
        slope = (values[end] - values[start]) / np.maximum(y[end] - y[start], _THINNEST)
        return [values[start] + (0.5 - y[start]) * slope, slope]

    long_x, long_near = line(x, 0, 2), line(near, 0, 2)
    breadth = x[1] - x[0] - (y[1] - y[0]) * long_x[1]
    across = (near[1] - near[0] - (y[1] - y[0]) * long_near[1]) / np.where(np.abs(breadth) < _THINNEST, np.inf, breadth)
    lines = np.hstack([[*long_x, *line(x, half, half + 1), *long_near, across] for half in (0, 1)])
    counts = np.diff(levels, axis=0).ravel()
    kept = np.flatnonzero(counts)
    return _Halves(levels.take(kept), counts.take(kept), numbers.take(kept, mode="wrap"), lines.take(kept, axis=1))


def _spans(halves: _Halves, shifts: np.ndarray, width: int) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """For each row of each half: its first pixel, its length, its first key, and the step from key to key."""
    owners = np.repeat(np.arange(len(halves.counts)), halves.counts)
    row = (halves.first_rows - halves.counts.cumsum() + halves.counts).take(owners) + np.arange(len(owners))
    level, shift, lines = row.astype(np.float64), shifts.take(row), halves.lines
    long_x, short_x = (lines[n].take(owners) + lines[n + 1].take(owners) * level - shift for n in (0, 2))
    left = np.ceil(np.minimum(long_x, short_x).clip(0, width))
    lengths = np.ceil(np.maximum(long_x, short_x).clip(0, width)) - left
    kept = np.flatnonzero(lengths > 0)
    owners, row, left, lengths, long_x = (values.take(kept) for values in (owners, row, left, lengths, long_x))
    start, down, across = (line.take(owners) for line in lines[4:])
    first = (start + down * row + (left - long_x) * across).clip(1, _NEARNESS_STEPS + 1).astype(np.int64)
    step = (across * (lengths > 1)).astype(np.int64) << _NUMBER_BITS
    first_keys = (first << _NUMBER_BITS) + halves.numbers.take(owners) + 1
    return row * width + left.astype(np.int64), lengths.astype(np.int64), first_keys, step


def _chunks(sizes: np.ndarray, most: int) -> list[slice]:
    """Runs of the items whose sizes add up to about `most`."""
    ends = sizes.cumsum()
    cuts = np.searchsorted(ends, np.arange(most, ends[-1] if len(ends) else 0, most)).tolist()
    return [slice(start, stop) for start, stop in pairwise([0, *cuts, len(ends)]) if stop > start]


def _runs(firsts: np.ndarray, steps: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Arithmetic progressions, end to end. None may be empty."""
    changes = np.repeat(steps, lengths)
    changes[0] = firsts[0]
    changes[lengths[:-1].cumsum()] = firsts[1:] - (firsts + steps * (lengths - 1))[:-1]
    return np.asarray(changes.cumsum(out=changes))
