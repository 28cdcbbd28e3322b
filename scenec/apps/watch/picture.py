"""A good picture, and where its objects are."""

from __future__ import annotations

import hashlib
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

import numpy as np
from PIL import Image

from scenec.apps.watch.choices import Choices
from scenec.apps.watch.thumbnails import webp
from scenec.driver.books.page import Page
from scenec.driver.compiler import Compilation
from scenec.ir import USUAL_ZOOM
from scenec.ir.groups import group_name
from scenec.layout.placed import Layout, Placed
from scenec.layout.visibility import owner_map
from scenec.syntax.printer import natural_order

Json = dict[str, Any]

_SLIDING = ("on", "in", "under", "across", "around", "along")  # the supports along which a thing may be moved
_THUMBNAIL_SIDE = 240


@dataclass(frozen=True)
class Picture:
    png: bytes
    compilation: Compilation

    @property
    def layout(self) -> Layout:
        return self.compilation.placement

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.png).hexdigest()[:16]

    @cached_property
    def choices(self) -> Choices:
        return Choices(self.compilation)

    @property
    def characters(self) -> Mapping[str, str]:
        """For each id that is in a book's cast, its id there."""
        return self.compilation.characters if isinstance(self.compilation, Page) else {}

    @cached_property
    def groups(self) -> dict[str, list[Placed]]:
        """The members of each object that the .scene declares."""
        groups: dict[str, list[Placed]] = {}
        for placed in sorted(self.layout.placed, key=lambda placed: natural_order(placed.name)):
            if placed.actor.role.thing.id in self.compilation.scene.by_id:
                groups.setdefault(placed.actor.role.thing.id, []).append(placed)
        return groups

    def label(self, name: str) -> str:
        """Return what a user would call an object or a member: its name or noun, with a number if others share it."""
        words = {thing.id: thing.name or thing.noun for thing in self.compilation.scene.objects}
        owner = group_name(name)
        alike = [other for other in sorted(words, key=natural_order) if words[other] == words.get(owner)]
        word = words.get(owner, owner) + (f" {alike.index(owner) + 1}" if len(alike) > 1 else "")
        return word + name.removeprefix(owner).replace("[", " no. ").rstrip("]")

    def handle_of(self, placed: Placed) -> Placed:
        """Return what a drag of it moves: itself, or what it is fixed to, as a hat is to its wearer."""
        support = placed.actor.role.support
        blocking = placed.actor.blocking
        is_fixed = support and (support.how not in _SLIDING or (blocking and blocking.offset is not None))
        if placed.parent and is_fixed and (above := self.handle_of(placed.parent)).actor.role.thing.id in self.groups:
            return above
        return placed

    def json(self) -> Json:
        """Lengths are in percent of the canvas, as pins are."""
        view = self.layout.view
        return {
            "digest": self.digest,
            "canvas": view.canvas,
            "horizon": 100 * view.horizon / view.canvas[1],
            "zoom": self.layout.lock.view.zoom or USUAL_ZOOM,
            "background": view.option.backdrop.asset.name if view.option.backdrop.asset else None,
            "objects": [self._group(owner, members) for owner, members in self.groups.items()],
        }

    def small(self) -> bytes:
        """Return it as a thumbnail, in WebP."""
        image = Image.open(io.BytesIO(self.png))
        image.thumbnail((_THUMBNAIL_SIDE, _THUMBNAIL_SIDE))
        return webp(image)

    def only(self, name: str, is_cropped: bool) -> bytes | None:
        """Return as WebP what shows of an object or member. Uncropped, what it carries is there too."""

        def belongs(placed: Placed) -> bool:
            is_carried = placed.parent and not is_cropped and belongs(placed.parent)
            return bool(name in (placed.name, placed.actor.role.thing.id) or is_carried)

        if not (numbers := [number for number, placed in enumerate(self.layout.placed) if belongs(placed)]):
            return None
        image = Image.open(io.BytesIO(self.png)).convert("RGB")
        mask = Image.fromarray(np.isin(self._owners, numbers).astype(np.uint8) * 255)
        cut = Image.new("RGBA", image.size)
        cut.paste(image, mask=mask)
        if is_cropped:
            cut = cut.crop(mask.getbbox())
            cut.thumbnail((_THUMBNAIL_SIDE, _THUMBNAIL_SIDE))
        return webp(cut)

    @cached_property
    def _owners(self) -> np.ndarray:
        return owner_map(self.layout.placed, self.layout.view.camera)

    def _group(self, owner: str, members: list[Placed]) -> Json:
        thing = members[0].actor.role.thing
        return {
            "id": owner,
            "label": self.label(owner),
            "inPerspective": not thing.height and all(map(_is_grounded, members)),
            "isArranged": is_arranged(members),
            "foot": foot_of(self.layout, members),
            "turn": members[0].pose.turn if members[0].solid else None,
            "mirrors": bool(members[0].heading and members[0].actor.figure.can_mirror),
            "members": [self._member(member) for member in members],
        }

    def _member(self, placed: Placed) -> Json:
        asset = placed.actor.figure.asset
        return {
            "name": placed.name,
            "label": self.label(placed.name),
            "box": [100 * n / side for n, side in zip(placed.box, self.layout.view.canvas * 2, strict=True)],
            "foot": foot_of(self.layout, [placed]),
            "handle": self.handle_of(placed).name,
            "asset": asset and asset.name,
        }


def is_arranged(members: Sequence[Placed]) -> bool:
    """Whether the members have their places from each other, as in a row or a stack, and so move as one."""
    role = members[0].actor.role
    return len(members) > 1 and bool(role.thing.arrange not in (None, "bunch") or role.shared_row)


def foot_of(layout: Layout, members: Sequence[Placed]) -> tuple[float, float]:
    """Return the point, in percent of the canvas, at which a pin would hold these where they are."""
    (width, height), boxes = layout.view.canvas, [member.box for member in members]
    middle = (min(x for x, _, _, _ in boxes) + max(x + w for x, _, w, _ in boxes)) / 2
    return 100 * middle / width, 100 * fmean(y + h for _, y, _, h in boxes) / height


def _is_grounded(placed: Placed) -> bool:
    return placed.actor.role.stance in ("land", "water") and not placed.floating
