"""The last good picture, and where its objects are."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from scenec.apps.watch.choices import Choices
from scenec.layout.placed import Layout, Placed
from scenec.syntax.printer import natural_order

Json = dict[str, Any]


@dataclass(frozen=True)
class Picture:
    png: bytes
    layout: Layout
    choices: Choices

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.png).hexdigest()[:16]

    def json(self) -> Json:
        """Lengths are in percent of the canvas, as pins are."""
        groups: dict[str, list[Placed]] = {}
        for placed in sorted(self.layout.placed, key=lambda placed: natural_order(placed.name)):
            groups.setdefault(placed.actor.role.thing.id, []).append(placed)
        background = self.layout.view.option.backdrop.asset
        return {
            "digest": self.digest,
            "canvas": self.layout.view.canvas,
            "horizon": 100 * self.layout.view.horizon / self.layout.view.canvas[1],
            "background": background.name if background else None,
            "objects": [
                self._group(members) for name, members in groups.items() if name in self.layout.cast.scene.by_id
            ],
        }

    def _group(self, members: list[Placed]) -> Json:
        thing, (width, height) = members[0].actor.role.thing, self.layout.view.canvas
        boxes = [[100 * n / side for n, side in zip(m.box, (width, height) * 2, strict=True)] for m in members]
        return {
            "id": thing.id,
            "noun": thing.noun,
            "inPerspective": not thing.height and all(map(_is_grounded, members)),
            "foot": thing.at or foot_of(self.layout, members),
            "members": [
                {
                    "name": m.name,
                    "box": box,
                    "flip": _is_mirrored(m),
                    "asset": (asset := m.actor.figure.asset) and asset.name,
                }
                for m, box in zip(members, boxes, strict=True)
            ],
        }


def foot_of(layout: Layout, members: list[Placed]) -> tuple[float, float]:
    """The point, in percent of the canvas, at which a pin would hold these where they are."""
    (width, height), boxes = layout.view.canvas, [member.box for member in members]
    middle = (min(x for x, _, _, _ in boxes) + max(x + w for x, _, w, _ in boxes)) / 2
    return 100 * middle / width, 100 * fmean(y + h for _, y, _, h in boxes) / height


def _is_mirrored(placed: Placed) -> bool:
    """From its thumbnail, in which a solid is turned to the left."""
    return placed.pose.turn > 0 if placed.solid else placed.flip


def _is_grounded(placed: Placed) -> bool:
    return placed.actor.role.medium in ("land", "water") and not placed.floating
