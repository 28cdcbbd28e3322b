"""What a lock holds."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, field

from msgspec import Struct

from scenec.base.diagnostics import NOWHERE, Span
from scenec.ir import DEFAULT_CANVAS, DRAWN_STYLES, OptionKey, Scene

Box = tuple[int, int, int, int]  # x, y, width, height
FLOATING = "floating"  # the footing of a thing that cannot fly, but had to
_CONDITIONS: tuple[OptionKey, ...] = ("time", "weather", "season")
DECIMALS = 4  # of metres, and of every other fraction in a lock


class Settings(Struct, frozen=True):
    canvas: tuple[int, int]
    packs: tuple[str, ...]
    seed: int
    style: str

    @classmethod
    def of(cls, scene: Scene) -> Settings:
        packs = tuple(dict.fromkeys(scene.packs))
        return cls(scene.value("canvas", DEFAULT_CANVAS), packs, scene.value("seed", 0), scene.value("style", "photo"))

    def chooses_like(self, other: Settings) -> bool:
        """Whether what was chosen under the one holds under the other."""
        styles = {self.style, other.style}
        return self.seed == other.seed and (len(styles) == 1 or styles == set(DRAWN_STYLES))


def place_words(scene: Scene) -> set[str]:
    """What the scene says of its place, as a view's `asked` lists it."""
    words = {" ".join([*(look.value for look in place.attributes), place.noun]) for place in scene.places}
    words |= {f"no {absence.noun}" for absence in scene.absences}
    return words | {f"{key} {scene.value(key)}" for key in _CONDITIONS if scene.value(key)}


@dataclass(frozen=True)
class LockedView:
    asset: str  # empty in the boxes style, like `hash`
    hash: str
    crop: Box  # in the background's pixels
    horizon: int
    camera_height: float
    lens: float | None = None  # the focal length, as a share of the background's own; None in format 1, for 1
    asked: str = ""  # what the scene said of its place when the background was chosen
    # What the layout was solved for, so that it is verified in the same way each time.
    foot_line: float | None = None  # where the subjects stand, as a share of the canvas's height
    shrink: float | None = None  # how much smaller than usual everything had to be, if it had
    undrawn: tuple[str, ...] = ()  # nouns that a lock of format 1 was made without, for want of a cut-out
    zoom: float | None = None  # the scene's `zoom`, once the camera has been moved for it
    span: Span = field(default=NOWHERE, compare=False)

    def shows_the_same_as(self, other: LockedView) -> bool:
        """Whether a place means the same in both, in whichever format and at whichever size each is."""
        mine, theirs = ((v.asset, v.hash, v.asset and v.crop, v.camera_height, v.lens or 1.0) for v in (self, other))
        return mine == theirs


@dataclass(frozen=True)
class LockedObject:
    asked: str  # the noun and looks that the cut-out was chosen for
    footing: str  # land, water, air, wall, floating, or how it rests on another object
    asset: str
    hash: str
    box: Box
    depth: int
    flip: bool
    # Where the middle of its base is, in metres, and its scale. Format 1 has neither, and its box tells both.
    at: tuple[float, float, float] | None = None
    scale: float | None = None
    turn: float | None = None  # of a solid, in degrees
    state: str = ""  # "open", for a solid that is
    unseen: tuple[str, ...] = ()  # its relations that are true, but that could not be made plain to see
    mount: str = ""  # how it is fixed to its support, and that one's `place_digest`
    format: int | None = None  # 1 for a place that was found in that format, and has only been converted
    span: Span = field(default=NOWHERE, compare=False)

    @property
    def is_from_format_1(self) -> bool:
        return self.at is None or self.format == 1

    @property
    def place_digest(self) -> str:
        place = self.at or self.box, self.scale, self.turn, self.flip
        return hashlib.sha256(repr(place).encode()).hexdigest()[:6]

    @property
    def noun(self) -> str:
        return self.asked.split(", ")[0]

    def is_for(self, asked: str, footing: str) -> bool:
        return self.asked == asked and (
            self.footing == footing or (self.footing == FLOATING and footing in ("land", "water"))
        )


class Lock(Struct, frozen=True):
    settings: Settings
    view: LockedView
    objects: dict[str, LockedObject]
    base: str = ""  # for a scene that is based on another, the digest of that one's lock when this was made
