"""Painting objects out of a photo, so that it can be a background.

A hole is filled from its rim inwards, tile by tile, each from the clear place that best matches what is known of it
(after Efros and Freeman 2001). Tiles come from about the same rows, and so from the same distance.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from scenec.base.records import replace
from scenec.importers.analysis.backgrounds import Scenery
from scenec.importers.analysis.regions import LabelMap
from scenec.importers.analysis.things import Array, Thing, hull_of, overlap, padded, rows_and_columns

_LEAST_MARGIN, _MARGIN, _MOST_MARGIN = 4, 0.12, 14  # pixels, and roots of its area: a hole takes in the nearest shadow
_SEARCH_SIDE = 160  # tiles are matched in a copy of about this size
_TILE, _STRIDE = 12, 6  # in its pixels
_LEAST_KNOWN = 0.1  # of a tile
_ANOTHER_ROW, _USED_AGAIN = 0.03, 0.3  # the shares by which a donor's mismatch grows, for each row and each use
_SAME = 3  # pixels, within which two donors look the same
_WORST_TILES = 80  # the percentile of the mismatches by which a filling is judged


@dataclass(frozen=True)
class Care:
    largest: float  # the share of the photo that one thing's box may take
    mismatch: float  # the most that a tile may differ from its place, as a root mean square in levels of 255
    rows: int  # of the small copy, by which a tile may come from higher or lower


UNNOTICED = Care(0.2, 27.0, 2)
FOR_TRAINING = Care(0.25, 60.0, 30)


def without_small(scenery: Scenery, care: Care) -> Scenery:
    """Return the scenery as it would be if every thing that is small enough could be painted out."""
    most = care.largest * scenery.labels.values.size
    return replace(scenery, things=[thing for thing in scenery.things if thing.width * thing.height > most])


def painted_out(photo: Array, scenery: Scenery, care: Care) -> tuple[Array, Scenery]:
    """Return the photo and its scenery without the things that could be painted out."""
    large = without_small(scenery, care).things
    small = [thing for thing in scenery.things if thing not in large]
    quilt, filled = _Quilt(photo, scenery.labels.values, holes_of(scenery.things, photo.shape), care), set()
    count, numbers = cv2.connectedComponents(holes_of(small, photo.shape).astype(np.uint8))
    for number in range(1, count):
        hole = numbers == number
        cuts_into = any(hole[rows_and_columns(thing.box)][thing.mask].any() for thing in large)
        if not cuts_into and quilt.fill(hole):  # no tile would mend a bench that someone sat on
            filled.add(number)
    gone = {thing for thing in small if numbers[rows_and_columns(thing.box)][thing.mask][0] in filled}
    things, whole = [thing for thing in scenery.things if thing not in gone], (slice(len(photo)), slice(photo.shape[1]))
    return quilt.pixels[whole], replace(
        scenery, labels=LabelMap(quilt.labels[whole], scenery.labels.names), things=things
    )


def holes_of(things: Sequence[Thing], shape: tuple[int, ...]) -> Array:
    """Return the mask of the things, each with a margin."""
    holes = np.zeros(shape[:2], bool)
    for thing in things:
        margin = min(_MOST_MARGIN, _LEAST_MARGIN + round(_MARGIN * math.sqrt(thing.area)))
        box = overlap(padded(thing.box, margin), (0, 0, shape[1], shape[0]))
        assert box is not None
        holes[rows_and_columns(box)] |= _distance_from(hull_of(thing.within(box))) <= margin
    return holes


def _distance_from(mask: Array) -> Array:
    return cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, 3)


class _Quilt:
    def __init__(self, photo: Array, labels: Array, taken: Array, care: Care) -> None:
        self._care, self._zoom = care, max(1, round(max(photo.shape[:2]) / _SEARCH_SIDE))
        self._padding = [(0, max(-side % self._zoom, _TILE * self._zoom - side)) for side in photo.shape[:2]]
        self.pixels, self.labels = (
            np.pad(photo, [*self._padding, (0, 0)], "edge"),
            np.pad(labels, self._padding, "edge"),
        )
        self._small = self._shrunk(self.pixels)
        self._unknown = np.pad(taken, self._padding, "edge")
        self._taken = self._shrunk(self._unknown) > 0
        tiles = np.lib.stride_tricks.sliding_window_view(self._small, (_TILE, _TILE, 3))[:, :, 0]
        is_clear = cv2.dilate(self._taken.astype(np.uint8), np.ones((_TILE, _TILE), np.uint8), anchor=(0, 0)) == 0
        self._tiles, self._clear = tiles, np.argwhere(is_clear[: len(tiles), : tiles.shape[1]])
        self._clear = self._clear[(self._clear.sum(axis=1) % 2 == 0) & (self._clear[:, 0] % (1 + care.rows // 4) == 0)]

    def fill(self, hole: Array) -> bool:
        """Paint over the hole. Returns False, and changes nothing, if no good filling is found."""
        hole = np.pad(hole, self._padding, "edge")
        moves = self._moves(self._shrunk(hole) > 0)
        if moves is None:
            return False
        side = _TILE * self._zoom
        ridge = np.minimum(np.arange(1, side + 1), np.arange(side, 0, -1)).astype(np.float32)
        tent = np.minimum(np.minimum.outer(ridge, ridge) / (side / 3), 1)
        for here, there in ((_tile(here, self._zoom), _tile(there, self._zoom)) for here, there in moves):
            known, fresh = ~self._unknown[here], hole[here] & self._unknown[here]
            own, filling = self.pixels[here].astype(np.float32), self.pixels[there].astype(np.float32)
            filling += (own[known] - filling[known]).mean(axis=0) / 2
            weight = np.maximum(1 - _distance_from(fresh) / (side / 5), 0) * np.maximum(tent, fresh)
            self.pixels[here] = (own + weight[..., None] * (filling - own)).round().clip(0, 255)
            self.labels[here][fresh] = self.labels[there][fresh]
            self._unknown[here] &= ~fresh
        return True

    def _shrunk(self, image: Array) -> Array:
        size = image.shape[1] // self._zoom, len(image) // self._zoom
        return cv2.resize(image.astype(np.float32), size, interpolation=cv2.INTER_AREA)

    def _moves(self, hole: Array) -> list[tuple[Array, Array]] | None:
        """Return the corner of each tile to fill and of the one to fill it from, in order, or None."""
        small, unknown, wanted = self._small.copy(), self._taken | hole, hole.copy()
        corners = np.argwhere(hole) // _STRIDE * _STRIDE - (_TILE - _STRIDE) // 2
        corners = np.unique(corners.clip(0, np.subtract(hole.shape, _TILE)), axis=0)
        moves, mismatches, uses = [], [], np.zeros(hole.shape, np.float32)
        while len(corners := corners[_sums(wanted, corners) > 0]):
            unknowns = _sums(unknown, corners)
            corner = corners[unknowns.argmin()]
            here, donors = _tile(corner), self._clear[np.abs(self._clear[:, 0] - corner[0]) <= self._care.rows]
            if not len(donors) or unknowns.min() > (1 - _LEAST_KNOWN) * _TILE**2:
                return None
            known = ~unknown[here]
            errors = ((self._tiles[tuple(donors.T)][:, known] - small[here][known]) ** 2).mean(axis=(1, 2))
            # A like row keeps edges level, and a donor that has served already would show as a pattern.
            handicap = 1 + _ANOTHER_ROW * np.abs(donors[:, 0] - corner[0]) + _USED_AGAIN * uses[tuple(donors.T)]
            donor = donors[(np.sqrt(errors) * handicap).argmin()]
            uses[max(0, donor[0] - _SAME) : donor[0] + _SAME + 1, max(0, donor[1] - _SAME) : donor[1] + _SAME + 1] += 1
            small[here][wanted[here]] = small[_tile(donor)][wanted[here]]
            unknown[here] &= ~wanted[here]
            wanted[here] = False
            moves.append((corner, donor))
            mismatches.append(math.sqrt(errors.min()))
        return moves if np.percentile(mismatches, _WORST_TILES) <= self._care.mismatch else None


def _tile(corner: Array, zoom: int = 1) -> tuple[slice, slice]:
    return slice(corner[0] * zoom, (corner[0] + _TILE) * zoom), slice(corner[1] * zoom, (corner[1] + _TILE) * zoom)


def _sums(mask: Array, corners: Array) -> Array:
    """Return how many pixels of the mask each tile has."""
    table, (top, left) = cv2.integral(mask.astype(np.uint8)), corners.T
    bottom, right = top + _TILE, left + _TILE
    return np.asarray(table[bottom, right] - table[top, right] - table[bottom, left] + table[top, left])
