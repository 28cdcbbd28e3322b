"""A scanline rasteriser with a depth buffer, in NumPy.

Triangles become spans and spans become pixels, each in one step over many of them. A pixel's nearness and its
triangle's number share one integer, so that the depth test is a single scattered maximum. A span costs far more than a
pixel, so each triangle is scanned along its longer side: a chair's leg by columns, and its seat by rows.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np

_NUMBER_BITS = 24
_NEARNESS_STEPS = 1 << 36
_THINNEST = 1e-7  # pixels
_NUDGE = (1.37e-6, 0.71e-6)  # pixels; a sample exactly on an edge could be left out by both ways of scanning
_CHUNK_SPANS, _CHUNK_PIXELS = 1 << 13, 1 << 15  # worked at once, which bounds the memory and stays in the cache


class Raster(NamedTuple):
    triangles: np.ndarray  # [row, column]: the nearest triangle's number, or -1
    nearness: np.ndarray  # of that triangle there; meaningless where there is none


class _Scan(NamedTuple):
    """Parallel lines of samples. Line n lies at n + 0.5, and its samples are one unit apart."""

    shifts: np.ndarray  # for each line, how far along it the first sample is
    starts: np.ndarray  # and that sample's flat index
    length: int
    stride: int  # from the flat index of one sample to the next


class _Halves(NamedTuple):
    """Triangles, each cut in two at the line of its middle corner."""

    first_lines: np.ndarray
    counts: np.ndarray  # of lines
    numbers: np.ndarray
    # On line 0, and the change with each line: the place of the long edge, that of the short edge, and the nearness on
    # the long edge. Then the change in nearness along a line.
    slopes: np.ndarray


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
    -z in a parallel projection. `stagger` is how far across its pixels each row in turn is sampled: the middles of n
    equal parts, in any order. The height is then a multiple of n.
    """
    (width, height), count = size, len(stagger)
    least, reach = float(nearness.min()), max(float(np.ptp(nearness)), 1e-12)
    steps = 1 + (nearness.astype(np.float64) - least) * (_NEARNESS_STEPS / reach)
    x, y = columns.astype(np.float64) + _NUDGE[0], rows.astype(np.float64) + _NUDGE[1]
    lines_across, lines_down = _first_lines(x * count, width * count), _first_lines(y, height)
    wide, tall = (np.ptp(lines.take(triangles.T), axis=0) for lines in (lines_across, lines_down))
    keys = np.zeros(width * height, dtype=np.int64)

    lines = np.arange(height)
    by_rows = _Scan(np.take(stagger, lines % count), lines * width, width, 1)
    _fill(keys, by_rows, _halves((x, y, steps, lines_down), triangles, np.flatnonzero((tall > 0) & (tall <= wide))))
    lines = np.arange(width * count)
    first_rows = np.argsort(stagger).take(lines % count)
    by_columns = _Scan((first_rows + 0.5) / count, first_rows * width + lines // count, height // count, width * count)
    vertices = y / count, x * count, steps, lines_across
    _fill(keys, by_columns, _halves(vertices, triangles, np.flatnonzero((wide > 0) & (wide < tall))))

    numbers = (keys.astype(np.int32) & ((1 << _NUMBER_BITS) - 1)) - 1
    found = keys.astype(np.float32) * np.float32(reach / _NEARNESS_STEPS / (1 << _NUMBER_BITS)) + np.float32(least)
    return Raster(numbers.reshape(height, width), found.reshape(height, width))


def _first_lines(places: np.ndarray, count: int) -> np.ndarray:
    """The number of the first line that lies past each place."""
    return np.asarray(np.ceil(places - 0.5).clip(0, count).astype(np.int32))


def _halves(vertices: tuple[np.ndarray, ...], triangles: np.ndarray, numbers: np.ndarray) -> _Halves:
    """Each vertex has its place along the lines and across them, its nearness, and its first line."""
    corners = list(triangles.take(numbers, axis=0).T.astype(np.intp, order="C"))
    for first, second in ((0, 1), (1, 2), (0, 1)):
        is_past = vertices[1].take(corners[first]) > vertices[1].take(corners[second])
        swap = (corners[second] - corners[first]) * is_past
        corners[first], corners[second] = corners[first] + swap, corners[second] - swap
    along, across, near, lines = (values.take(corners) for values in vertices)

    def edge(values: np.ndarray, start: int, end: int) -> list[np.ndarray]:
        """It depends on the edge alone, so two triangles that share one agree on it exactly."""
        slope = (values[end] - values[start]) / np.maximum(across[end] - across[start], _THINNEST)
        return [values[start] + (0.5 - across[start]) * slope, slope]

    long_place, long_near, rise = edge(along, 0, 2), edge(near, 0, 2), across[1] - across[0]
    breadth = along[1] - along[0] - rise * long_place[1]
    nearing = (near[1] - near[0] - rise * long_near[1]) / np.where(np.abs(breadth) < _THINNEST, np.inf, breadth)
    slopes = np.hstack([[*long_place, *edge(along, half, half + 1), *long_near, nearing] for half in (0, 1)])
    counts = (lines[1:] - lines[:-1]).ravel().astype(np.intp)
    kept = np.flatnonzero(counts)
    return _Halves(lines.take(kept), counts.take(kept), np.tile(numbers, 2).take(kept), slopes.take(kept, axis=1))


def _fill(keys: np.ndarray, scan: _Scan, halves: _Halves) -> None:
    for some in _chunks(halves.counts, _CHUNK_SPANS):
        starts, lengths, first_keys, key_steps = _spans(_Halves(*(values[..., some] for values in halves)), scan)
        for chunk in _chunks(lengths, _CHUNK_PIXELS):
            pixels = _runs(starts[chunk], np.full_like(starts[chunk], scan.stride), lengths[chunk])
            np.maximum.at(keys, pixels, _runs(first_keys[chunk], key_steps[chunk], lengths[chunk]))


def _spans(halves: _Halves, scan: _Scan) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """For each line of each half: its first pixel, its length, its first key, and the step from key to key."""
    owners = np.repeat(np.arange(len(halves.counts)), halves.counts)
    line = (halves.first_lines - halves.counts.cumsum() + halves.counts).take(owners) + np.arange(len(owners))
    level, shift, slopes = line.astype(np.float64), scan.shifts.take(line), halves.slopes
    long, short = (slopes[n].take(owners) + slopes[n + 1].take(owners) * level - shift for n in (0, 2))
    first = np.ceil(np.minimum(long, short).clip(0, scan.length))
    lengths = np.ceil(np.maximum(long, short).clip(0, scan.length)) - first
    kept = np.flatnonzero(lengths > 0)
    owners, line, first, lengths, long = (values.take(kept) for values in (owners, line, first, lengths, long))
    start, each_line, nearing = (values.take(owners) for values in slopes[4:])
    nearness = (start + each_line * line + (first - long) * nearing).clip(1, _NEARNESS_STEPS + 1).astype(np.int64)
    steps = (nearing * (lengths > 1)).astype(np.int64) << _NUMBER_BITS
    keys = (nearness << _NUMBER_BITS) + halves.numbers.take(owners) + 1
    return scan.starts.take(line) + first.astype(np.int64) * scan.stride, lengths.astype(np.int64), keys, steps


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
