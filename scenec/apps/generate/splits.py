"""Dividing the assets between training and validation."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from scenec.apps.generate.source_photos import assets_by_split
from scenec.assets.library import Library
from scenec.base.chance import chance
from scenec.knowledge import lexicon
from scenec.knowledge.places import UPRIGHT

SPLITS = ("train", "val")
ENOUGH_CUTOUTS = 4  # a built-in class with fewer shares them between the splits
_VIEW = "-view-"  # parts a place's name from the number of its view, in an id
_LOW_CAMERA = 0.8  # metres; each split gets backgrounds from below this height and from above it


def wanted_split(number: int, share: float, seed: int) -> str:
    """Return the split that picture `number` should go to.

    Steps of the golden ratio spread the held-out pictures evenly, and never fall into step with the cycle of inputs.
    """
    return SPLITS[(chance(seed, "split") + number * (math.sqrt(5) - 1) / 2) % 1 < share]


@lru_cache(maxsize=4)
def withheld_by_split(library: Library, share: float, seed: int) -> dict[str, frozenset[str]]:
    """Return for each split the assets that it may not use."""
    cutouts: dict[str, dict[str, tuple[object, ...]]] = defaultdict(dict)
    grounds: dict[str, dict[str, tuple[object, ...]]] = defaultdict(dict)
    category_of: dict[str, str] = {}
    for pack in (pack for pack in library.packs if pack not in library.own_packs):
        # A cut-out may be filed under several nouns; a COCO class is the one that counts.
        for noun in sorted(
            pack.nouns, key=lambda noun: (lexicon.noun(noun).category not in lexicon.COCO_CLASSES, noun)
        ):
            for entry in pack.entries(noun):
                name = f"{pack.name}/{entry.id}"
                if category_of.setdefault(name, lexicon.noun(noun).category) == lexicon.noun(noun).category:
                    poses = sorted(word for word in entry.words if lexicon.attribute_key(word) == "pose")
                    cutouts[category_of[name]].setdefault(name, (noun, poses))
        views = Counter(asset.record.id.rpartition(_VIEW)[0] for asset in pack.backgrounds.values())
        for asset in pack.backgrounds.values():
            by_area = sorted(zip(asset.record.areas, asset.record.regions, strict=False), reverse=True)
            main = next((region for _, region in by_area if region not in UPRIGHT), "")
            place = asset.record.id.rpartition(_VIEW)[0]
            group = place + _VIEW if place and views[place] > 1 else main  # each split gets the commonest places
            grounds[group][asset.name] = (asset.record.camera_height > _LOW_CAMERA,)

    divided = [group for group in cutouts.values() if len(group) >= ENOUGH_CUTOUTS] + list(grounds.values())
    held_out = {name for group in divided for name in _held_out(group, share, seed)}
    every = {name for group in divided for name in group}
    own = assets_by_split(library.own_packs, share, seed)
    return {"train": frozenset(held_out | own["val"]), "val": frozenset(every - held_out | own["train"])}


def _held_out(group: dict[str, tuple[object, ...]], share: float, seed: int) -> Iterable[str]:
    """Return the names kept for validation, evenly spaced among like assets so that both splits get each kind."""
    ordered = sorted(group, key=lambda name: (group[name], chance(seed, name)))
    count = min(len(ordered) - 1, max(1, round(share * len(ordered))))
    return (ordered[int((i + 0.5) * len(ordered) / count)] for i in range(count))
