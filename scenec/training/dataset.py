"""Captioned boxes to learn from, and their division into training, validation and test images."""

from __future__ import annotations

import json
import math
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from scenec.base.chance import chance
from scenec.base.sources import file_error
from scenec.knowledge.learned.examples import Example, Item
from scenec.knowledge.learned.words import NO_CLASS, Description, class_of

_LEAST_IMAGES = 30
_END_OF_TRAINING, _END_OF_VALIDATION = 0.8, 0.9  # shares of the images
_LARGEST_COORDINATE = 1e5


class Parts(NamedTuple):
    training: list[Example]
    validation: list[Example]  # chooses the epoch, the thresholds and the defaults
    test: list[Example]  # only reported


def read_examples(source: Path) -> Parts:
    """The examples in a JSON Lines file, a folder of them, or a COCO folder with captions, in three parts."""
    files = sorted(source.glob("*.jsonl")) if source.is_dir() else [source] * (source.suffix == ".jsonl")
    found = (example for path in files for example in _from_lines(path)) if files else _from_coco(source)
    parts = Parts([], [], [])
    for example in found:
        if example.descriptions and example.items:
            draw = chance("split", example.id)
            parts[(draw > _END_OF_TRAINING) + (draw > _END_OF_VALIDATION)].append(example)
    if (count := sum(map(len, parts))) < _LEAST_IMAGES or not all(parts):
        raise file_error(source, f"only {count} images here have both captions and boxes of COCO's classes: too few")
    return parts


def _from_lines(path: Path) -> Iterator[Example]:
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            if line.strip():
                record = json.loads(line)
                yield _example(str(record["id"]), record["captions"], record["boxes"])
        except (ValueError, KeyError, TypeError, AttributeError):
            hint = 'a line is like {"id": 1, "captions": ["A cat."], "boxes": [["cat", [0.1, 0.2, 0.5, 0.4]]]}'
            raise file_error(path, f"line {number} is not a record of captions and boxes", hint) from None


def _from_coco(source: Path) -> Iterator[Example]:
    from scenec.importers.coco.annotations import load_split
    from scenec.importers.coco.splits import find_splits

    for split in find_splits(source):
        for photo in load_split(split, Counter()):
            if photo.size:
                sides = photo.size * 2
                usable = (found for found in photo.objects if not found.crowd and _is_box(found.box))
                boxes = [
                    (found.label, [v / side for v, side in zip(found.box, sides, strict=True)]) for found in usable
                ]
                yield _example(photo.asset_id, photo.captions, boxes)


def _is_box(box: Any) -> bool:
    return isinstance(box, array) and len(box) == 4 and all(abs(value) < _LARGEST_COORDINATE for value in box)


def _example(name: str, captions: Sequence[str], boxes: Iterable[tuple[str, Sequence[float]]]) -> Example:
    """The example with the largest box of each of COCO's classes. Raises ValueError if a number is not finite."""
    items = [Item.of(class_of(noun), *box) for noun, box in boxes]
    if isinstance(captions, str) or not all(math.isfinite(value) for item in items for value in item):
        raise ValueError(name)
    largest: dict[int, Item] = {}
    for item in sorted(items, key=lambda item: -item.size):
        largest.setdefault(item.kind, item)
    largest.pop(NO_CLASS, None)
    return Example(name, tuple(map(Description.of, captions)), tuple(largest.values()))
