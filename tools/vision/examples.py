"""The photos that the labellers are fitted on, and the held-out ones that they are scored on."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from scenec.importers.analysis.decoding import open_upright
from scenec.importers.analysis.regions import LabelMap, region_of, shown_noun
from scenec.importers.analysis.things import Array
from scenec.importers.coco.annotations import load_split
from scenec.importers.coco.masks import Frame, objects_of, stuff_of
from scenec.importers.coco.splits import find_photo, find_splits
from scenec.importers.vision.labeller import patch_features
from scenec.knowledge.photo_places import REGIONS
from scenec.knowledge.places import TABLE_TOP

OTHER = "other"
# Besides the regions, what a sentence may forbid and no detector of COCO's classes finds.
_SHOWN = {"building": "building", "house": "building", "skyscraper": "building", "mountain": "mountain"}
_SHOWN |= {"hill": "mountain", "fence": "fence", "bush": "bush", "window": "window", "door": "door", "rock": "rock"}
CLASSES = (
    *("tree" if name == "forest" else name for name in REGIONS if name != TABLE_TOP),
    *dict.fromkeys(_SHOWN.values()),
    OTHER,
)


@dataclass(frozen=True)
class Example:
    path: Path
    labels: LabelMap | None  # in CLASSES; None where nobody labelled the photo

    @property
    def pixels(self) -> Array:
        return np.asarray(open_upright(self.path).convert("RGB"))

    def features(self, cache: Path) -> Array:
        saved = cache / f"{self.path.stem}.npy"
        if not saved.exists():
            cache.mkdir(parents=True, exist_ok=True)
            np.save(saved, patch_features(self.pixels).astype(np.float16))
        return np.asarray(np.load(saved), np.float32)


def held_out(data: Path) -> list[Example]:
    listing = json.loads((data / "photos" / "backgrounds.json").read_bytes())
    examples = []
    for entry in (entry for entry in listing["backgrounds"] if "label" in entry):
        names = listing["label_sets"][entry["label_set"]]
        values = np.asarray(Image.open(data / "photos" / "background-labels" / entry["label"]))
        labels = LabelMap(values, tuple(names.get(str(value), OTHER) for value in range(1, 256)))
        examples.append(Example(data / "photos" / "backgrounds" / entry["file"], _in_classes(labels)))
    return examples


def for_fitting(data: Path) -> list[Example]:
    """COCO's photos with stuff labels, then its empty scenes without. ADE20K's terms keep its photos out."""
    barred = {example.path.name.removeprefix("coco_") for example in held_out(data)}
    examples = []
    for split in find_splits(data / "coco"):
        for photo in load_split(split, Counter()):
            if photo.stuff and photo.size and photo.file_name not in barred:
                frame = Frame(photo.size)
                labels = _in_classes(stuff_of(photo, frame, Counter()))
                for thing in objects_of(photo, frame, Counter()).outlined:
                    labels.values[thing.within((0, 0, *photo.size))] = CLASSES.index(OTHER) + 1
                examples.append(Example(find_photo(split.photo_folders(), photo.file_name), labels))
    barred |= {example.path.name for example in examples}
    scenes = sorted((data / "photos" / "backgrounds").glob("coco_*.jpg"))
    return examples + [Example(path, None) for path in scenes if path.name.removeprefix("coco_") not in barred]


def _in_classes(labels: LabelMap) -> LabelMap:
    def class_of(label: str) -> str:
        region = region_of(label)
        return "tree" if region == "forest" else region or _SHOWN.get(shown_noun(label) or "", OTHER)

    table = np.zeros(256, np.uint8)
    table[1 : len(labels.names) + 1] = [CLASSES.index(class_of(name)) + 1 for name in labels.names]
    return LabelMap(table[labels.values], CLASSES)
