"""Giving a photo and its augmented copies one origin, by their names and by their looks.

The look is a small grey thumbnail. A copy that is mirrored, turned by right angles, scaled, lit otherwise, blurred or
noisy differs from it a little everywhere. Another photo from a fixed camera differs much where something has moved,
which the few bits of a usual perceptual hash would not tell.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from scenec.assets.records import Background, Cutout
from scenec.assets.shelves import read_record
from scenec.assets.writer import write_record
from scenec.base.records import replace
from scenec.importers.analysis.things import Array
from scenec.importers.origins import is_named_as_copy, origin_of

_SIDE = 16
_LEAST_CORRELATION = 0.98
_MOST_DIFFERENCE = 0.5  # of any one cell, in standard deviations of the thumbnail
_MOST_COPIES = 32
_AT_ONCE = 256


class Likeness(NamedTuple):
    name: str  # without what an augmenting tool added
    home: str  # its split or folder, since each may have its own 1.png
    is_named_as_copy: bool
    thumbnail: str  # hexadecimal


def likeness_of(file_name: str, home: str, pixels: Array) -> Likeness:
    grey = cv2.cvtColor(cv2.resize(pixels, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA), cv2.COLOR_RGB2GRAY)
    return Likeness(origin_of(file_name, "").photo, home, is_named_as_copy(file_name), grey.tobytes().hex())


def origins_of(photos: Sequence[Likeness]) -> list[str]:
    """Return a name for each photo, which is the same for all copies of it."""
    by_look = _firsts(len(photos), _looking_alike(photos))
    # So many that look alike are no copies, but one part after another in the same jig.
    sizes, most = Counter(by_look), min(_MOST_COPIES, max(2, len(photos) // 2))
    copies = [(i, first) for i, first in enumerate(by_look) if sizes[first] <= most]
    firsts = (photos[first] for first in _firsts(len(photos), [*_named_alike(photos), *copies]))
    return ["/".join(filter(None, (first.home, first.name))) for first in firsts]


def _firsts(count: int, pairs: Iterable[tuple[int, int]]) -> list[int]:
    """Return for each number the lowest that the pairs join it to."""
    group = list(range(count))

    def root(i: int) -> int:
        while group[i] != i:
            group[i] = group[group[i]]
            i = group[i]
        return i

    for a, b in pairs:
        first, second = sorted((root(a), root(b)))
        group[second] = first
    return list(map(root, range(count)))


def join_copies(photos: Sequence[tuple[Likeness, set[Path]]]) -> None:
    """Write each photo's origin into the records of the assets that were made from it."""
    for origin, (_, paths) in zip(origins_of([likeness for likeness, _ in photos]), photos, strict=True):
        for path in paths:
            record = read_record(path)
            if isinstance(record, Cutout | Background) and record.origin:
                write_record(path, replace(record, origin=replace(record.origin, photo=origin)))


def _named_alike(photos: Sequence[Likeness]) -> Iterator[tuple[int, int]]:
    """A copy belongs to the photo of its name in its own home, or else to those of that name anywhere."""
    by_name = defaultdict(list)
    for i, photo in enumerate(photos):
        by_name[photo.name].append(i)
    for some in by_name.values():
        originals = {photos[i].home: i for i in some if not photos[i].is_named_as_copy}
        for i in some:
            own = originals.get(photos[i].home)
            yield from ((i, j) for j in ([own] if own is not None else originals.values() or some[:1]))


def _looking_alike(photos: Sequence[Likeness]) -> Iterator[tuple[int, int]]:
    cells = np.array([np.frombuffer(bytes.fromhex(photo.thumbnail), np.uint8) for photo in photos], np.float32)
    cells = cells.reshape(-1, _SIDE * _SIDE)
    cells = (cells - cells.mean(axis=1, keepdims=True)) / np.maximum(cells.std(axis=1, keepdims=True), 1)
    squares = cells.reshape(-1, _SIDE, _SIDE)
    for turned in (np.rot90(side, k, (1, 2)) for side in (squares, squares[:, ::-1]) for k in range(4)):
        rows = turned.reshape(cells.shape)
        for start in range(0, len(rows), _AT_ONCE):
            correlations = rows[start : start + _AT_ONCE] @ cells.T / _SIDE**2
            for i, near in enumerate(correlations > _LEAST_CORRELATION, start):
                others = np.flatnonzero(near[:i])
                alike = others[np.abs(cells[others] - rows[i]).max(axis=1, initial=0) < _MOST_DIFFERENCE]
                yield from ((i, j) for j in alike[:_MOST_COPIES].tolist())
