"""An asset made ready for its role. Layout sees cards, solids and plain boxes through this one record."""

from __future__ import annotations

import math
from functools import cached_property, lru_cache
from typing import Any, cast

import cv2
import numpy as np
from msgspec import Struct, structs

from scenec.assets.pixels import Pixels, cutout_pixels
from scenec.assets.reader import CutoutAsset, SolidAsset
from scenec.assets.records import Anchors, Part, Rect, Space
from scenec.base.records import replace
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.things import has_a_backrest
from scenec.stage.display import Picture
from scenec.stage.solids import SolidState
from scenec.stage.states.altering import CONTENTS

_HEADINGS = {"left": -1, "right": 1}
# The kind of a solid's space that each way of being fixed to it takes.
SPACE_OF = {
    "on": "surface",
    "riding": "surface",
    "across": "surface",
    "in": "hollow",
    "under": "clearance",
    "through": "passage",
}
# What else a thing's load may ask of it.
HUNG = "hung"  # it hangs from it
PROTRUDING = "protruding"  # it is too long for the lid to shut
RAISED = "raised"  # it shows under a lifted edge
SAT_UP = "sat up"  # someone sits up in it
HANDLED = "handled"  # or no load at all: someone has one of its group in hand
PILLOWED = "pillowed"  # it takes the place of a bed's own pillows
LAID_DOWN = 72.0  # degrees: one who stands is drawn so, with the head up on a pillow
_LYING = 0.7  # the greatest height, in widths, of an animal that lies
_LEAST_VIEW = 14.0  # degrees; from lower down, a card's footprint tells little of its depth


class Figure(Struct, frozen=True, dict=True):
    card: CutoutAsset | None  # None for a solid, and in the boxes style
    width: float  # metres
    height: float
    anchors: Anchors  # in fractions of the figure's box, as are `parts` and `body`
    heading: int = 0
    parts: tuple[Part, ...] = ()
    body: Rect | None = None
    shown: float = 1.0  # the share of the cut-out's height that is above the water or the vase's rim
    lean: float = 0.0  # degrees clockwise
    face: CutoutAsset | None = None  # the features that go on a blank face
    solid: SolidState | None = None
    scale: float = 1.0  # of the asset's own size
    part: str = ""  # a person's look, and the part that it plays in an action, as the lock holds them
    named_space: Space | None = None  # on the part of its solid that things are said to be on; it comes first

    @property
    def asset(self) -> CutoutAsset | SolidAsset | None:
        return self.solid.asset if self.solid else self.card

    @cached_property
    def depth(self) -> float:
        """Metres from its front to its back. A card's is judged from its footprint."""
        if self.solid:
            return float(np.ptp(self.solid.mesh.points[:, 2])) * self.scale
        view = max(self.card.record.view if self.card else 0, _LEAST_VIEW)
        seen = (1 - self.footprint[1]) * self.height / math.sin(math.radians(min(view, 90)))
        return min(max(seen, 0.3 * min(self.width, self.height)), 0.9 * self.width, 0.5 * max(self.width, self.height))

    @property
    def is_stem(self) -> bool:
        """Whether it stands in a vessel with its upper part out, as a cut flower or a pencil does."""
        return 0 < abs(self.lean) < LAID_DOWN and (self.shown < 1 or self.solid is not None)

    @property
    def is_filled(self) -> bool:
        return self.solid is not None and any(part.name == CONTENTS for part in self.solid.asset.record.parts)

    @property
    def lies_low(self) -> bool:
        """Whether it is a posed figure as low as an animal that lies."""
        return self.solid is not None and self.height < _LYING * self.width

    @property
    def has_covers(self) -> bool:
        return any(space.seen == "covers" for space in self.spaces_for("in")[:1])

    def spaces_for(self, how: str) -> list[Space]:
        """A solid's best space for what is fixed to it in that way, and the others of the same name, at its scale."""
        if self.solid is None or self.solid.lean:
            return []
        hidden = "shut" if self.solid.is_open else "open"
        every = dict.fromkeys(filter(None, (self.named_space, *self.solid.asset.record.spaces)))
        spaces = [s for s in every if s.kind == SPACE_OF.get(how) and s.only_when != hidden]
        return [
            replace(space, low=self._sized(space.low), high=self._sized(space.high))
            for space in spaces
            if (space.name, space.seen) == (spaces[0].name, spaces[0].seen)
        ]

    def mouth_of(self, hollow: Space) -> float:
        """The metres across the rim of a round hollow. The space itself is narrower, where a bowl tapers."""
        across = hollow.high[0] - hollow.low[0]
        if self.solid is None:
            return across
        points = self.solid.mesh.points * self.scale
        rim = points[np.abs(points[:, 1] - hollow.high[1]) < 0.06 * (hollow.high[1] - hollow.low[1])]
        return max(across, 0.92 * float(np.ptp(rim[:, ::2], axis=0).min())) if len(rim) else across

    def offers(self, how: str) -> bool:
        anchors = {"on": self.anchors.surface, "in": self.anchors.opening, "under": self.anchors.clearance}
        return bool(self.spaces_for(how) or anchors.get(how))

    def _sized(self, point: tuple[float, float, float]) -> tuple[float, float, float]:
        return point[0] * self.scale, point[1] * self.scale, point[2] * self.scale

    @property
    def can_mirror(self) -> bool:
        return self.card is None or self.card.record.mirror

    @property
    def footprint(self) -> Rect:
        depth = min(0.35, 0.12 * self.width / self.height)
        return self.anchors.footprint or (0.15, 1 - depth, 0.85, 1.0)

    @property
    def pixels(self) -> Pixels:
        assert self.card is not None
        return _posed(self.card, self.shown, self.lean, self.face)[0]

    @property
    def picture(self) -> Picture:
        assert self.card is not None
        return Picture(self.card, (self.shown, self.lean, self.face), lambda: self.pixels)

    def shares_of(self, points: np.ndarray) -> np.ndarray:
        """Rows of x and y in its cut-out's pixels, as fractions of the figure's box."""
        assert self.card is not None
        width, height = self.card.record.size[0], self.pixel_height
        if not self.lean:
            return np.asarray(points / (width, height))
        pixels, _, turn = _posed(self.card, self.shown, self.lean, self.face)
        return np.asarray((points @ turn[:, :2].T + turn[:, 2]) / pixels.shape[1::-1])

    @property
    def pixel_height(self) -> int:
        assert self.card is not None
        return _rows(self.card.record.size[1], self.shown)

    def scaled(self, factor: float) -> Figure:
        return replace(self, width=self.width * factor, height=self.height * factor, scale=self.scale * factor)


def solid_figure(state: SolidState) -> Figure:
    width, height, _ = np.ptp(state.mesh.points, axis=0).tolist()
    return Figure(None, max(width, 1e-3), max(height, 1e-3), Anchors(), solid=state)


def cutout_figure(asset: CutoutAsset, shown: float = 1.0, lean: float = 0.0) -> Figure:
    record = asset.record
    metres = record.height / record.size[1]
    width, height = record.size[0], _rows(record.size[1], shown)
    heading = _HEADINGS.get(record.facing, 0)
    if lean:
        pixels, grip, _ = _posed(asset, shown, lean)
        size = pixels.shape[1] * metres, pixels.shape[0] * metres
        head = (
            (0.5 + math.copysign(0.4, lean), 0.5)
            if abs(lean) >= LAID_DOWN
            else _share(record.anchors.head, (width, height))
        )
        return Figure(asset, *size, Anchors(grip=grip, head=head), heading, shown=shown, lean=lean)

    def share(place: Any) -> Any:
        return _share(place, (width, height))

    anchors = Anchors(**{name: share(place) for name, place in structs.asdict(record.anchors).items()})
    parts = tuple(replace(part, box=share(part.box)) for part in record.parts)
    anchors = anchors if shown == 1 else replace(anchors, footprint=None)
    return Figure(asset, width * metres, height * metres, anchors, heading, parts, share(record.body), shown)


def _share(place: Any, size: tuple[int, int]) -> Any:
    """A row, point or box of a cut-out's pixels, in fractions of its size."""
    if not isinstance(place, tuple):
        return place and place / size[1]
    return tuple(min(1.0, max(0.0, value / size[i % 2])) for i, value in enumerate(place))


def box_figure(noun: Noun, pose: str) -> Figure:
    """A plain box of the noun's usual size, for the boxes style."""
    width, height = noun.width, noun.height
    if noun.kind == "person" and pose == "lying":
        width, height = height, 0.22 * height
    elif noun.kind == "person" and pose in ("sitting", "squatting", "kneeling"):
        width, height = 1.2 * width, 0.7 * height
    elif noun.kind == "animal" and pose == "lying":
        height *= 0.6
    surface = (0.1, 0.42, 0.9, 0.5) if has_a_backrest(noun) else (0.06, 0.03, 0.94, 0.14)
    anchors = Anchors(
        surface=surface,
        opening=(0.1, 0.02, 0.9, 0.2) if "container" in noun.traits or noun.kind == "vehicle" else None,
        clearance=(0.08, 0.2, 0.92, 1.0) if noun.traits & {"canopy", "surface", "seat"} else None,
        seat=(0.5, 0.65) if noun.kind == "person" and pose == "sitting" else None,
    )
    return Figure(None, width, height, anchors, heading=-1)


def top_surface(figure: Figure, x: float = 0.5, highest: bool = False) -> Rect:
    """Where to rest something on a cut-out that has no surface anchor: on its outline, near `x`."""
    if figure.card is None:
        return 0.3, 0.02, 0.7, 0.04
    solid = figure.pixels[..., 3] > 127
    band = solid[:, int((x - 0.08) * solid.shape[1]) : int((x + 0.08) * solid.shape[1]) + 1]
    top = float(np.percentile(band.argmax(axis=0), 20 if highest else 50)) / solid.shape[0] + 0.03
    return x - 0.08, top, x + 0.08, top


def _rows(height: int, shown: float) -> int:
    return max(1, round(height * shown))


def _with_face(asset: CutoutAsset, face: CutoutAsset) -> Pixels:
    assert asset.record.anchors.face is not None
    left, top, right, bottom = asset.record.anchors.face
    size = max(1, round(right - left)), max(1, round(bottom - top))
    features = cv2.resize(cutout_pixels(face), (min(size[0], 2048), min(size[1], 2048)), interpolation=cv2.INTER_AREA)
    laid = cv2.warpAffine(features, np.array([[1.0, 0, round(left)], [0, 1, round(top)]]), asset.record.size)
    return np.asarray(laid + cutout_pixels(asset) * (1 - laid[..., 3:] / 255) + 0.5).astype(np.uint8)


@lru_cache(maxsize=64)
def _posed(
    asset: CutoutAsset, shown: float, lean: float, face: CutoutAsset | None = None
) -> tuple[Pixels, tuple[float, float], np.ndarray]:
    """The pixels, where the base of the thing ends up, and the affine map from the cut-out's pixels to these."""
    pixels = (_with_face(asset, face) if face else cutout_pixels(asset))[: _rows(asset.record.size[1], shown)]
    if not lean:
        return pixels, (0.5, 1.0), np.eye(2, 3)
    height, width = pixels.shape[:2]
    stem = pixels[-max(1, height // 25) :, :, 3].sum(axis=0) + 1e-6
    base = float(np.average(np.arange(width), weights=stem)), float(height)
    reach = math.ceil(math.hypot(width, height))
    turn = cv2.getRotationMatrix2D(base, -lean, 1.0)
    turn[:, 2] += reach - np.array(base)
    turned = cv2.warpAffine(pixels, turn, (2 * reach, 2 * reach), flags=cv2.INTER_LINEAR)
    x, y, w, h = cv2.boundingRect(np.ascontiguousarray(turned[..., 3]))
    w, h = max(w, 1), max(h, 1)
    turn[:, 2] -= x, y
    return cast(Pixels, turned[y : y + h, x : x + w].copy()), ((reach - x) / w, min(1.0, (reach - y) / h)), turn
