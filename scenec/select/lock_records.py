"""What a lock holds."""

from __future__ import annotations

from dataclasses import dataclass, field

from scenec.base.diagnostics import NOWHERE, Span
from scenec.ir import DEFAULT_CANVAS, Scene

Box = tuple[int, int, int, int]  # x, y, width, height
FLOATING = "floating"  # the footing of a thing that cannot fly, but had to


@dataclass(frozen=True)
class Settings:
    canvas: tuple[int, int]
    packs: tuple[str, ...]
    seed: int
    style: str

    @classmethod
    def of(cls, scene: Scene) -> Settings:
        packs = tuple(dict.fromkeys(scene.packs))
        return cls(scene.value("canvas", DEFAULT_CANVAS), packs, scene.value("seed", 0), scene.value("style", "photo"))


@dataclass(frozen=True)
class LockedView:
    asset: str  # empty in the boxes style, like `hash`
    hash: str
    crop: Box  # in the background's pixels
    horizon: int
    camera_height: float
    lens: float | None = None  # the focal length, as a share of the background's own; None in format 1, for 1
    asked: str = ""  # what the scene said of its place when the background was chosen
    span: Span = field(default=NOWHERE, compare=False)


@dataclass(frozen=True)
class LockedObject:
    asked: str  # the noun and looks that the cut-out was chosen for
    footing: str  # land, water, air, wall, floating, or how it rests on another object
    asset: str
    hash: str
    box: Box
    depth: int
    flip: bool
    # Where the middle of its base is, in metres, and its scale. Without them, as in format 1, the box tells both.
    at: tuple[float, float, float] | None = None
    scale: float | None = None
    turn: float | None = None  # of a solid, in degrees
    state: str = ""  # "open", for a solid that is
    unseen: tuple[str, ...] = ()  # its relations that are true, but that could not be made plain to see
    span: Span = field(default=NOWHERE, compare=False)

    @property
    def noun(self) -> str:
        return self.asked.split(", ")[0]

    def is_for(self, asked: str, footing: str) -> bool:
        return self.asked == asked and (
            self.footing == footing or (self.footing == FLOATING and footing in ("land", "water"))
        )


@dataclass(frozen=True)
class Lock:
    settings: Settings
    view: LockedView
    objects: dict[str, LockedObject]
