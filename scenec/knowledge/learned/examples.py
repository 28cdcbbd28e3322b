"""Captioned boxes, as the layout model sees them."""

from __future__ import annotations

import math
from typing import NamedTuple

from msgspec import Struct

from scenec.knowledge.learned.words import Description

LAST_CENTRE = 0.9999  # keeps a centre inside the last cell
_LEAST_SIDE = 0.004


class Item(NamedTuple):
    """A thing on the canvas. Its centre is in fractions of the canvas; size and aspect are logarithms."""

    kind: int
    x: float
    y: float
    size: float
    aspect: float

    @classmethod
    def of(cls, kind: int, left: float, top: float, width: float, height: float) -> Item:
        x, y = (min(max(middle, 0.0), LAST_CENTRE) for middle in (left + width / 2, top + height / 2))
        width, height = max(width, _LEAST_SIDE), max(height, _LEAST_SIDE)
        return cls(kind, x, y, math.log(width * height) / 2, math.log(width / height))


class Example(Struct, frozen=True):
    id: str
    descriptions: tuple[Description, ...]
    items: tuple[Item, ...]  # the largest thing of each class, largest first

    def in_drawing_order(self, description: Description) -> list[Item]:
        """The items in the order in which the model draws them: what the description names comes first."""
        return sorted(self.items, key=lambda item: item.kind not in description.classes)
