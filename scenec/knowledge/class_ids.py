"""The id of each built-in class in a data set's labels. It is the same in every run and every release."""

from __future__ import annotations

import zlib
from functools import cache
from pathlib import Path

from scenec.knowledge.lexicon import COCO_CLASSES

_NOT_IN_COCO = (12, 26, 29, 30, 45, 66, 68, 69, 71, 83)  # ids of classes that it dropped
_LAST_OF_COCO = 90
_FIRST_UNLISTED, _UNLISTED = 10_000, 1_000_000
COCO_IDS = dict(zip(COCO_CLASSES, (n for n in range(1, _LAST_OF_COCO + 1) if n not in _NOT_IN_COCO), strict=True))
LISTED = Path(__file__).with_suffix(".txt")  # only ever appended to, since a line's place is its id


def class_id(category: str) -> int:
    """COCO's id, else one from 91 on for an everyday noun, else a large one that follows from the word."""
    return _listed().get(category) or _FIRST_UNLISTED + zlib.crc32(category.encode()) % _UNLISTED


@cache
def _listed() -> dict[str, int]:
    names = LISTED.read_text(encoding="utf-8").splitlines()
    return {name: number for number, name in enumerate(names, _LAST_OF_COCO + 1)} | COCO_IDS
