"""The classes of the data set that a pack was imported from."""

from __future__ import annotations

from msgspec import Struct

CLASSES = "classes"  # the key in pack.json


class PackClass(Struct, frozen=True):
    id: int
    name: str  # exactly as the data set has it
    noun: str  # that its cut-outs are filed under, and that no other class of the pack has
    is_coco: bool = False  # one of COCO's own, which the built-in pack has too
