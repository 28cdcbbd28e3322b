"""Telling from a photo's name which other photos are copies of it, and which split it is in."""

from __future__ import annotations

import re
from pathlib import PureWindowsPath
from typing import Literal

from scenec.assets.records import Origin

# What augmenting tools add to a name: Roboflow's `_jpg.rf.HASH`, or `_aug2`, `-flipped` and `_rot90`.
_AUGMENTED = re.compile(
    r"(_(jpe?g|png|bmp|webp|tiff?))?\.rf\.\w+$"
    r"|([ _.-](aug|augmented|copy|[hv]?flip|flipped|mirror|mirrored|rot|rotated|blur|noise|bright)[_-]?\d*)+$"
)
SPLIT_NAMES = ("train", "val", "valid", "test")  # as the settings of a data set list them
_SPLITS: dict[str, Literal["train", "val"]] = {"train": "train", "val": "val", "test": "val", "dev": "val"}
_SPLIT = re.compile(r"(?<![a-z])(train|val|test|dev)(?:ing|id|idation)?(?![a-z])")


def is_named_as_copy(file_name: str) -> bool:
    return bool(_AUGMENTED.search(PureWindowsPath(file_name).stem.lower()))


def origin_of(file_name: str, split_name: str) -> Origin:
    """`split_name` is that of the photo's annotation file or folder. A test split is held out as validation is."""
    split = _SPLIT.search(split_name.lower())
    return Origin(_AUGMENTED.sub("", PureWindowsPath(file_name).stem.lower()), _SPLITS[split[1]] if split else None)
