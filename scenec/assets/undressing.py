"""A background with some of its dressing left out."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from scenec.assets.reader import BackgroundAsset
from scenec.base.records import replace


def without(asset: BackgroundAsset, pieces: Iterable[int]) -> BackgroundAsset:
    """Return it without the pieces of those numbers, and those that go with them. Its name and digest stay the same."""
    gone: set[int] = set()
    going = set(pieces)
    while going:
        gone |= going
        going = {other for number in going for other in asset.record.dressing[number - 1].takes} - gone
    return _without(asset, frozenset(gone)) if gone else asset


@lru_cache(maxsize=512)  # so that what is cached by asset, such as its pixels, is found again
def _without(asset: BackgroundAsset, gone: frozenset[int]) -> BackgroundAsset:
    record = asset.record
    lost = {noun for number in gone for noun in record.dressing[number - 1].shows}
    lost -= {noun for number, piece in enumerate(record.dressing, 1) if number not in gone for noun in piece.shows}
    furniture = tuple(piece for piece in record.furniture if piece.dressing not in gone)
    shows = tuple(noun for noun in record.shows if noun not in lost)
    return replace(asset, record=replace(record, shows=shows, furniture=furniture), left_out=gone)
