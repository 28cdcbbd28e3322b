"""From the labels of COCO-Stuff, ADE20K or a user to the language's regions and to the nouns that a photo shows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from scenec.importers.analysis.things import Array
from scenec.importers.names import noun_of
from scenec.knowledge import lexicon
from scenec.knowledge.places import LAND, TABLE_TOP, WATER

REGIONS = (*LAND, *WATER, "sky", "wall", "forest", TABLE_TOP)
_LABELS = {
    "sky": "clouds, fog",
    "grass": "moss, field",
    "road": "runway, route",
    "pavement": "platform, sidewalk, path",
    "dirt": "mud, gravel, ground, earth, land, soil, dirt track",
    "floor": "carpet, rug, mat",
    "lake": "water",
    "playing field": "playingfield",
    "forest": "tree, palm",
    TABLE_TOP: "table top, tabletop",
}
_REGION_OF = {label: region for region, labels in _LABELS.items() for label in labels.split(", ")}
_REGION_OF |= {region: region for region in REGIONS if region != TABLE_TOP}
# Materials and catch-alls, which name nothing that a sentence would count or forbid.
_VAGUE = {
    *("other", "unlabeled", "unlabelled", "background", "none", "metal", "plastic", "textile", "solid", "structural"),
    *("wood", "cloth", "cardboard", "paper", "waterdrops", "waterdrop", "light", "stone", "fog"),
}
_FAMILIES = (WATER,)
_SHOWN_AS = {"windowpane": "window", "railroad": "railroad track", "clouds": "cloud", "leaves": "leaf"}


@dataclass(frozen=True, eq=False)
class LabelMap:
    """Value n of `values` is `names[n - 1]`; 0 is unlabelled."""

    values: Array
    names: tuple[str, ...]

    @classmethod
    def of(cls, masks: Mapping[str, Array], shape: tuple[int, ...]) -> LabelMap:
        """Later masks cover earlier ones."""
        values = np.zeros(shape[:2], np.uint8)
        for value, mask in enumerate(list(masks.values())[:255], 1):
            values[mask] = value
        return cls(values, tuple(masks)[:255])

    def mask(self, *names: str) -> Array:
        wanted = np.zeros(256, bool)
        wanted[1 : len(self.names) + 1] = [name in names for name in self.names]
        return wanted[self.values]

    def shares(self) -> dict[str, float]:
        """Of the picture, for each name that is there, the largest first."""
        shares: dict[str, float] = {}
        for name, count in zip(self.names, np.bincount(self.values.ravel(), minlength=256)[1:], strict=False):
            shares[name] = shares.get(name, 0.0) + int(count) / self.values.size
        return {name: share for name, share in sorted(shares.items(), key=lambda pair: -pair[1]) if share}

    def renamed(self, new_names: Mapping[str, str | None]) -> LabelMap:
        """Names that are not listed become unlabelled; the rest are numbered in the order of `new_names`."""
        kept = tuple(dict.fromkeys(name for name in new_names.values() if name))
        table = np.zeros(256, np.uint8)
        table[1 : len(self.names) + 1] = [kept.index(n) + 1 if (n := new_names.get(old)) else 0 for old in self.names]
        return LabelMap(table[self.values], kept)

    def as_regions(self) -> LabelMap:
        return self.renamed({name: region_of(name) for name in self.shares()})


def most_likely(chances: Array, names: Sequence[str], shape: tuple[int, ...]) -> LabelMap:
    """From a coarse grid of each name's chance. Kinds that look alike vote together, then go to their likeliest."""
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
    plain = _plain(label)
    if plain in _REGION_OF:
        return _REGION_OF[plain]
    if label.lower().startswith(("wall-", "floor-")):
        return plain.split()[0]
    category = lexicon.noun(noun_of(plain)).category
    return _REGION_OF.get(category) if lexicon.noun(noun_of(plain)).kind == "region" else None


def is_vague(label: str) -> bool:
    return _plain(label) in _VAGUE and not region_of(label)


def shown_noun(label: str) -> str | None:
    """The thing that a label puts in the picture, if it is more than a region."""
    plain = _plain(label)
    if plain in _VAGUE or not plain or (region_of(label) and plain not in ("tree", "palm", "clouds", "rug", "carpet")):
        return None
    return _SHOWN_AS.get(plain) or ("ceiling" if plain.startswith("ceiling") else noun_of(plain))


def _plain(label: str) -> str:
    """ADE20K lists synonyms after commas; COCO-Stuff adds -other and -stuff."""
    first = label.lower().partition(",")[0].removesuffix("-other").removesuffix("-stuff")
    return " ".join(first.replace("-", " ").replace("_", " ").split())
