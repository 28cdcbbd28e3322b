"""From the labels of COCO-Stuff, ADE20K or a user to the language's regions and to the nouns that a photo shows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from scenec.importers.analysis.things import Array
from scenec.importers.names import noun_of
from scenec.knowledge import lexicon, photo_places
from scenec.knowledge.places import WATER

_FAMILIES = (WATER,)  # regions that look alike
_MOST_LABELS = 255  # they are stored in a byte


@dataclass(frozen=True, eq=False)
class LabelMap:
    """Value n of `values` is `names[n - 1]`; 0 is unlabelled."""

    values: Array
    names: tuple[str, ...]

    @classmethod
    def of(cls, masks: Mapping[str, Array], shape: tuple[int, ...]) -> LabelMap:
        """The map of these masks. Later ones cover earlier ones."""
        values = np.zeros(shape[:2], np.uint8)
        for value, mask in enumerate(list(masks.values())[:_MOST_LABELS], 1):
            values[mask] = value
        return cls(values, tuple(masks)[:_MOST_LABELS])

    def mask(self, *names: str) -> Array:
        wanted = np.zeros(_MOST_LABELS + 1, bool)
        wanted[1 : len(self.names) + 1] = [name in names for name in self.names]
        return wanted[self.values]

    def shares(self) -> dict[str, float]:
        """The share of the picture that each name covers, the largest first."""
        shares: dict[str, float] = {}
        for name, count in zip(
            self.names, np.bincount(self.values.ravel(), minlength=_MOST_LABELS + 1)[1:], strict=False
        ):
            shares[name] = shares.get(name, 0.0) + int(count) / self.values.size
        return {name: share for name, share in sorted(shares.items(), key=lambda pair: -pair[1]) if share}

    def renamed(self, new_names: Mapping[str, str | None]) -> LabelMap:
        """The map under new names, numbered in their order. Names that are not listed become unlabelled."""
        kept = tuple(dict.fromkeys(name for name in new_names.values() if name))
        table = np.zeros(_MOST_LABELS + 1, np.uint8)
        table[1 : len(self.names) + 1] = [kept.index(n) + 1 if (n := new_names.get(old)) else 0 for old in self.names]
        return LabelMap(table[self.values], kept)

    def as_regions(self) -> LabelMap:
        return self.renamed({name: region_of(name) for name in self.shares()})


def most_likely(chances: Array, names: Sequence[str], shape: tuple[int, ...]) -> LabelMap:
    """The map for a coarse grid of each name's chance. Names that look alike vote together."""
    chances = chances.astype(np.float32)
    for family in _FAMILIES:
        members = [index for index, name in enumerate(names) if name in family]
        if members:
            votes = chances[..., members].sum(axis=2)
            winner = members[int((chances[..., members] * votes[..., None]).sum(axis=(0, 1)).argmax())]
            chances[..., members] = 0
            chances[..., winner] = votes
    values, best = np.zeros(shape[:2], np.uint8), np.zeros(shape[:2], np.float32)
    for index in np.unique(chances.argmax(axis=2)):
        chance = cv2.resize(chances[..., index], (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)
        values[chance > best], best = index + 1, np.maximum(best, chance)
    return LabelMap(values, tuple(names))


def region_of(label: str) -> str | None:
    """The region that a data set's label stands for, if any."""
    plain = _plain(label)
    if plain in photo_places.REGION_OF_LABEL:
        return photo_places.REGION_OF_LABEL[plain]
    if label.lower().startswith(photo_places.REGIONS_WITH_MATERIALS):
        return plain.split()[0]
    category = lexicon.noun(noun_of(plain)).category
    return photo_places.REGION_OF_LABEL.get(category) if lexicon.noun(noun_of(plain)).kind == "region" else None


def is_vague(label: str) -> bool:
    """Whether the label names only a material or a catch-all."""
    return _plain(label) in photo_places.VAGUE_LABELS and not region_of(label)


def shown_noun(label: str) -> str | None:
    """The thing that a label puts in the picture, if it is more than a region."""
    plain = _plain(label)
    is_only_region = region_of(label) and plain not in photo_places.REGIONS_THAT_ARE_THINGS
    if not plain or plain in photo_places.VAGUE_LABELS or is_only_region:
        return None
    whole = next((name for name in photo_places.THINGS_WITH_MATERIALS if plain.startswith(name)), None)
    return photo_places.SHOWN_AS.get(plain) or whole or noun_of(plain)


def _plain(label: str) -> str:
    """The label's first name, without ADE20K's synonyms or COCO-Stuff's -other and -stuff."""
    first = label.lower().partition(",")[0].removesuffix("-other").removesuffix("-stuff")
    return " ".join(first.replace("-", " ").replace("_", " ").split())
