"""A scanline rasteriser with a depth buffer, in NumPy.

Triangles become spans and spans become pixels, each in one step over all of them. A pixel's nearness and its
triangle's number share one integer, so that the depth test is a single scattered maximum.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

_NUMBER_BITS = 24
_NEARNESS_STEPS = 1 << 36
_CHUNK_PIXELS = 1 << 18  # worked at once, which bounds the memory and stays in the cache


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
    starts, lengths, first_keys, key_steps = _spans(columns, rows, steps, triangles, size, stagger)
    ends = lengths.cumsum()
    cuts = np.searchsorted(ends, np.arange(_CHUNK_PIXELS, ends[-1] if len(ends) else 0, _CHUNK_PIXELS))
    for chunk in map(slice, (0, *cuts), (*cuts, len(ends))):
        if chunk.stop > chunk.start:
            pixels = _runs(starts[chunk], np.ones_like(starts[chunk]), lengths[chunk])
            np.maximum.at(keys, pixels, _runs(first_keys[chunk], key_steps[chunk], lengths[chunk]))
    numbers = (keys & ((1 << _NUMBER_BITS) - 1)).astype(np.int32) - 1
    found = (keys >> _NUMBER_BITS).astype(np.float32) * np.float32(reach / _NEARNESS_STEPS) + np.float32(least)
    return Raster(numbers.reshape(height, width), found.reshape(height, width))


def _spans(
    columns: np.ndarray,
    rows: np.ndarray,
    nearness: np.ndarray,
    triangles: np.ndarray,
    size: tuple[int, int],
    stagger: tuple[float, ...],
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """For each row of each triangle: its first pixel, its length, its first key, and the step from key to key."""
    width, height = size
    corner_rows = np.clip(np.ceil(rows - 0.5), 0, height).astype(np.int32)[triangles.T]
    first_rows, counts = corner_rows.min(axis=0), np.ptp(corner_rows, axis=0)
    numbers = np.flatnonzero(counts)
    if not numbers.size:
        return numbers, numbers, numbers, numbers
    corners, counts = triangles[numbers], counts[numbers]
    top, middle, bottom = np.take_along_axis(corners, rows[corners].argsort(axis=1), axis=1).T
    row = _runs(first_rows[numbers].astype(np.int64), np.ones_like(numbers), counts)
    level = row + 0.5
    top, middle, bottom, numbers = (np.repeat(values, counts) for values in (top, middle, bottom, numbers))
    is_upper = level < rows[middle]

    def crossing(start: np.ndarray, end: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        start_row, start_column, start_nearness = rows[start], columns[start], nearness[start]
        share = (level - start_row) / np.maximum(rows[end] - start_row, 1e-9)
        return (
            start_column + share * (columns[end] - start_column),
            start_nearness + share * (nearness[end] - start_nearness),
        )

    long_x, long_nearness = crossing(top, bottom)
    short_x, short_nearness = crossing(np.where(is_upper, top, middle), np.where(is_upper, middle, bottom))
    shift = np.resize(np.array(stagger) - 0.5, height)[row]
    long_x, short_x = long_x - shift, short_x - shift
    left = np.clip(np.ceil(np.minimum(long_x, short_x) - 0.5), 0, width).astype(np.int64)
    lengths = np.clip(np.ceil(np.maximum(long_x, short_x) - 0.5), 0, width).astype(np.int64) - left
    kept = np.flatnonzero(lengths)
    left, lengths, long_x, long_nearness = left[kept], lengths[kept], long_x[kept], long_nearness[kept]
    slope = (short_nearness[kept] - long_nearness) / (short_x[kept] - long_x)
    first = np.maximum(long_nearness + (left + 0.5 - long_x) * slope, 1).astype(np.int64)
    step = np.where(lengths > 1, slope, 0).astype(np.int64)
    return row[kept] * width + left, lengths, (first << _NUMBER_BITS) + numbers[kept] + 1, step << _NUMBER_BITS


def _runs(firsts: np.ndarray, steps: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Arithmetic progressions, end to end. None may be empty."""
    changes = np.repeat(steps, lengths)
    changes[0] = firsts[0]
    changes[lengths[:-1].cumsum()] = firsts[1:] - (firsts + steps * (lengths - 1))[:-1]
    return np.asarray(changes.cumsum(out=changes))
