"""Telling which format a data set is in."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from scenec.base.sources import file_error
from scenec.importers.coco.labelme import labelme_splits
from scenec.importers.coco.splits import EXPECTED, Split, coco_splits
from scenec.importers.coco.yolo import yolo_splits

_READERS = {"coco": lambda source, _: coco_splits(source), "yolo": yolo_splits, "labelme": labelme_splits}
_EXPECTED = (
    EXPECTED,
    "YOLO has a .txt for each photo, and names its classes in data.yaml or classes.txt",
    "LabelMe has a .json for each photo",
)


def splits_of(source: Path, skipped: Counter[str], likeliest: str = "coco") -> list[Split]:
    """Return the splits of the data set in `source`. One that is there in several formats is read in the likeliest."""
    if not source.exists():
        raise file_error(source, "there is no such folder")
    for name in sorted(_READERS, key=likeliest.__ne__):
        if splits := _READERS[name](source, skipped):
            return splits
    raise file_error(source, "this holds no COCO instances file, and no photos with YOLO or LabelMe labels", *_EXPECTED)
