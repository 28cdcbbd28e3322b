"""Dividing a user's assets by the photos that they were cut from, so that no photo is in both splits."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from scenec.assets.damage import damage_in
from scenec.assets.reader import Pack
from scenec.assets.records import Background, Cutout
from scenec.base.chance import chance

_BACKGROUNDS = ""  # stands for a class


@dataclass
class _Photo:
    assets: set[str] = field(default_factory=set)
    classes: set[str] = field(default_factory=set)
    split: str | None = None


def assets_by_split(packs: Iterable[Pack], share: float, seed: int) -> dict[str, set[str]]:
    """Return the names of the assets of each split.

    A photo stays in the split that its own data set gave it, if that has both. Of the others, about `share` of each
    class's photos are held out, but never its last one for training.
    """
    photos = _photos(packs)
    if len({photo.split for photo in photos.values()} - {None}) < 2:
        for photo in photos.values():
            photo.split = None
    by_class: dict[str, list[_Photo]] = defaultdict(list)
    for key in sorted(photos, key=lambda key: chance(seed, key)):
        for name in photos[key].classes:
            by_class[name].append(photos[key])
    for_training = {name: sum(photo.split != "val" for photo in some) for name, some in by_class.items()}
    for name in sorted(by_class, key=lambda name: (len(by_class[name]), name)):  # a rare class has the least choice
        wanted = max(1, round(share * len(by_class[name])))
        for photo in (photo for photo in by_class[name] if photo.split is None):
            if len(by_class[name]) - for_training[name] < wanted and all(for_training[c] > 1 for c in photo.classes):
                photo.split = "val"
                for_training |= {other: for_training[other] - 1 for other in photo.classes}
            else:
                photo.split = "train"
    found: dict[str, set[str]] = {"train": set(), "val": set()}
    for photo in photos.values():
        found[photo.split or "train"] |= photo.assets
    return found


def _photos(packs: Iterable[Pack]) -> dict[str, _Photo]:
    photos: dict[str, _Photo] = defaultdict(_Photo)
    for pack in packs:
        for record in _records(pack):
            name = f"{pack.name}/{record.id}"
            photo = photos[record.origin.photo if record.origin else record.credit.source or name]
            photo.assets.add(name)
            photo.classes.add(record.label or record.noun if isinstance(record, Cutout) else _BACKGROUNDS)
            if record.origin and record.origin.split and photo.split != "val":  # of a leak in the source, keep val's
                photo.split = record.origin.split
    return photos


def _records(pack: Pack) -> Iterator[Cutout | Background]:
    """Read one at a time and let go, since a pack may have 100,000."""
    for asset_id in sorted({entry.id for noun in pack.nouns for entry in pack.entries(noun)}):
        with damage_in(pack.folder / f"cutouts/{asset_id}.json"):
            record = Cutout.from_json(json.loads(pack.read(f"cutouts/{asset_id}.json")))
        yield record
    yield from (asset.record for asset in pack.backgrounds.values())
