"""The display list: all that the renderer is told. It holds pixels, meshes, places and light, and no meanings."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import cv2
import numpy as np
from msgspec import Struct

from scenec.assets.pixels import Pixels
from scenec.assets.reader import BackgroundAsset, CutoutAsset
from scenec.assets.records import Background, Rect
from scenec.knowledge.states import Pattern
from scenec.knowledge.substances import Nature, Substance
from scenec.stage.camera import Box, Camera
from scenec.stage.solids import Pose, PosedSolid

Paint = tuple[int, int, int]  # sRGB

_AMPLE = 3  # pixels of a source, each way, for one that is drawn


class Conditions(Struct, frozen=True):
    time: str = "day"  # as the picture will show it
    weather: str = "clear"
    season: str = "summer"
    graded: frozenset[str] = frozenset()  # those of the three values that the renderer must bring about


class Focus(NamedTuple):
    """A depth of field, on the canvas."""

    sharp_row: float  # the ground is sharp from here down
    farthest_row: float  # the foot of a wall, or the horizon; what is above is no farther off
    blur: float  # the deviation at infinity, in pixels
    nearest_row: float | None = None  # through a long lens, the ground goes soft again from here down


class Track(NamedTuple):
    """A straight railway line on the ground, through a point of the stage."""

    x: float
    z: float
    turn: float  # of a solid that goes along it
    is_flush: bool  # it is set in a street


class Plate(Struct, frozen=True, eq=False):
    """The part of a background that the camera sees."""

    camera: Camera
    record: Background
    asset: BackgroundAsset | None  # None in the boxes style
    crop: Box  # in the background's pixels
    labels: Pixels  # of the whole background; value n is `record.regions[n - 1]`
    grid: Pixels  # the same on a coarse grid over the canvas
    cell: float  # pixels a side of one cell of the grid
    indoors: bool = False
    focus: Focus | None = None  # None leaves the background as sharp as it is
    tracks: tuple[Track, ...] = ()  # to paint on it

    @property
    def canvas(self) -> tuple[int, int]:
        return self.camera.canvas

    @property
    def horizon(self) -> float:
        return self.camera.horizon

    @property
    def zoom(self) -> float:
        """The canvas's pixels for each of the background's."""
        return self.canvas[0] / self.crop[2]

    def region_at(self, x: float, y: float) -> str:
        """The region at the nearest point of the canvas, or "" if it has no label."""
        row, column = (min(max(int(at / self.cell), 0), n - 1) for at, n in zip((y, x), self.grid.shape, strict=True))
        return ("", *self.record.regions, "")[min(int(self.grid[row, column]), len(self.record.regions) + 1)]

    def mask(self, regions: Sequence[str], labels: Pixels | None = None) -> np.ndarray:
        """Where those regions are on the grid, or in some other labels."""
        numbers = [number for number, name in enumerate(self.record.regions, 1) if name in regions]
        return np.isin(np.arange(256), numbers)[self.grid if labels is None else labels]


@dataclass(frozen=True)
class Picture:
    """A cut-out's pixels. Pictures that are equal share what is worked out from them."""

    asset: CutoutAsset
    variant: Hashable  # whatever else the pixels depend on
    load: Callable[[], Pixels] = field(compare=False)  # premultiplied RGBA


class Card(Struct, frozen=True, eq=False):
    """A flat picture that is drawn to fill a box. Its own rectangles are in fractions of the unmirrored picture."""

    picture: Picture
    box: Box
    height: float  # metres
    footprint: Rect
    flip: bool = False
    substance: Substance = Substance()
    paintable: Rect | None = None  # None for all of it
    fits_baked_shadow: bool = True  # whether it stands as it did when the shadow in its pack was made

    def on_canvas(self, rect: Rect) -> Rect:
        return on_canvas(rect, self.box, self.flip)

    def resampled(self, pixels: Pixels, size: tuple[int, int] | None = None) -> Pixels:
        """Pixels of the picture's shape, at the size and mirroring at which it is drawn."""
        return resampled(pixels, size or self.box[2:], self.flip)


def on_canvas(rect: Rect, box: Box, flip: bool) -> Rect:
    """A rectangle in fractions of a picture that is drawn in that box, in the canvas's pixels."""
    x, y, width, height = box
    left, right = (1 - rect[2], 1 - rect[0]) if flip else (rect[0], rect[2])
    return x + left * width, y + rect[1] * height, x + right * width, y + rect[3] * height


def spare_halvings(pixels: Pixels, size: tuple[int, int]) -> int:
    """How often the pixels can be halved and still have ample detail for a drawing of that size."""
    return max(int(min(pixels.shape[1] / size[0], len(pixels) / size[1]) / _AMPLE).bit_length() - 1, 0)


def resampled(pixels: Pixels, size: tuple[int, int], flip: bool) -> Pixels:
    sized = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if size[1] < len(pixels) else cv2.INTER_CUBIC)
    return np.asarray(cv2.flip(sized, 1) if flip else sized, dtype=np.uint8)


class CastShadow(NamedTuple):
    """A shadow thrown along the light on a level surface."""

    row: float | None = None  # of the surface beneath a thing that does not touch it
    surface: Box | None = None  # the top of the background's furniture, where that takes the shadow and not the ground
    is_in_shade: bool = False  # of something over it


class DropShadow(NamedTuple):
    """A blurred copy of the outline, on something close behind."""

    gap: float  # as a share of the thing's size
    darkness: float  # even under an even light


class Shelter(NamedTuple):
    """How much less sky the low parts of a thing see."""

    darkness: float = 0.0  # at its foot
    reach: float = 1.0  # as a share of its height
    gain: float = 1.0  # all over


class Item(Struct, frozen=True, eq=False):
    name: str
    shape: Card | PosedSolid
    pose: Pose  # the middle of its base
    distance: float  # in the depth buffer: a card's plane, or where a solid's `pose.z` counts as being
    ground_row: float  # of the ground beneath it
    blend: str = "auto"
    paints: tuple[Paint | None, ...] = ()  # None is its own colour
    pattern: Pattern | None = None  # of the second paint on the first
    nature: Nature = Nature()
    member: int = 1  # its number in its group
    footing: Literal["ground", "water"] | None = None  # None if it touches neither
    region: str = ""  # of the background, where it stands
    is_aloft: bool = False  # it is far off the ground, so `ground_row` does not tell how far away it is
    hovers: bool = False  # it touches nothing
    shines: bool = False  # by its own light, so that night does not dim it
    shelter: Shelter = Shelter()
    support: str | None = None  # the earlier item that it is joined to
    base: str | None = None  # the earlier item on the ground or water that carries it
    hidden_below: float | None = None  # the row at which it is cut off
    cover: Callable[[Box], np.ndarray | None] | None = None  # how much of a box its holder or the land hides, 0 to 1
    on_backdrop: CastShadow | DropShadow | None = None
    on_support: CastShadow | DropShadow | None = None


class Outline(NamedTuple):
    """A labelled box."""

    box: Box
    label: str
    hue: str = ""  # equal words get the same colour


Point = tuple[float, float]
INK: Paint = (30, 30, 34)  # of words and their outlines


class Balloon(NamedTuple):
    """Lines of text on a white plate with a dark edge, in the canvas's pixels."""

    name: str
    box: tuple[float, float, float, float]
    radius: float  # of the plate's corners
    tail: tuple[Point, ...]  # none, the two ends of a leader, or the three corners of a pointer; the tip is last
    lines: tuple[tuple[str, Point], ...]  # each with the middle of its baseline
    size: float  # of the font
    stroke: float


class DisplayList(Struct, frozen=True):
    plate: Plate
    items: tuple[Item, ...] = ()  # far before near, and each after its support
    style: str = "photo"
    conditions: Conditions = Conditions()
    outlines: tuple[Outline, ...] = ()  # the boxes style has these and no items
    regions: tuple[Outline, ...] = ()
    balloons: tuple[Balloon, ...] = ()
