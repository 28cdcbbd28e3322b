"""A background as layout sees it: from a pack, or made of plain bands for the boxes style."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from msgspec import Struct

from scenec.assets.pixels import Pixels, region_labels
from scenec.assets.reader import BackgroundAsset
from scenec.assets.records import Background, Credit
from scenec.knowledge.places import ANY_GROUND, LAND, UPRIGHT, WATER

_BANDS_SIDE = 256
_BANDS_HORIZON, _HORIZON_ON_A_WALL = 0.3, 0.0  # the second makes the wall's foot near enough to stand things against
_GROUND_STARTS, _NEARER_GROUND_STARTS = 0.34, 0.68  # like the horizon, as shares of the height
_BANDS_FOCAL, _BANDS_EYE, _ANY_EYE = 1.3, 1.6, (0.001, 1000.0)  # in the canvas's longer sides, and in metres


class Backdrop(Struct, frozen=True, eq=False, dict=True):
    record: Background
    asset: BackgroundAsset | None = None
    dressed: Background | None = None  # its record with none of the dressing left out

    @cached_property
    def labels(self) -> Pixels:
        """Value n is `record.regions[n - 1]`."""
        has_its_own = self.asset and self.asset.record.regions == self.record.regions  # not in a flat view
        return region_labels(self.asset) if self.asset and has_its_own else _band_labels(self.record.regions)

    def mask(self, regions: Sequence[str], labels: Pixels | None = None) -> np.ndarray:
        """Where those regions are, in its own labels or in a part of them."""
        wanted = np.zeros(256, dtype=bool)
        wanted[[i + 1 for i, name in enumerate(self.record.regions[:255]) if name in regions]] = True
        return wanted.take(self.labels if labels is None else labels)


def banded_backdrop(regions: set[str], canvas: tuple[int, int], has_a_near_wall: bool = False) -> Backdrop:
    """Horizontal bands, from the sky down to the nearest ground."""
    ordered = tuple(name for name in (*UPRIGHT, *WATER, *LAND, ANY_GROUND) if name in regions)
    horizon, focal = (_HORIZON_ON_A_WALL if has_a_near_wall else _BANDS_HORIZON) * canvas[1], _BANDS_FOCAL * max(canvas)
    return Backdrop(Background("bands", canvas, ordered, horizon, _BANDS_EYE, _ANY_EYE, focal, Credit("", "", "")))


def _band_labels(regions: tuple[str, ...]) -> Pixels:
    upper = [i for i, name in enumerate(regions) if name in UPRIGHT]
    lower = [i for i in range(len(regions)) if i not in upper]
    split = _GROUND_STARTS if lower else 1.0
    # With several kinds of ground the far one is widest, since things there are small.
    starts = [split, *np.linspace(_NEARER_GROUND_STARTS, 1, len(lower))[:-1], 1.0]
    labels = np.zeros((_BANDS_SIDE, _BANDS_SIDE), dtype=np.uint8)
    for indices, edges in ((upper, list(np.linspace(0, split, len(upper) + 1))), (lower, starts)):
        for index, (top, bottom) in zip(indices, pairwise(edges), strict=False):
            labels[round(top * _BANDS_SIDE) : round(bottom * _BANDS_SIDE)] = index + 1
    return labels
