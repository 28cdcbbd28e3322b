"""What a pack says about its assets. docs/packs.md describes each field."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

FORMAT_VERSION = 1
ASSET_ID = re.compile(r"[a-z0-9][a-z0-9-]*")
GUESSED = "guessed"  # an attribute of a background whose regions nobody has labelled
DIRECT = "direct-photo"  # the id of a photo that a .scene names by its path
FACINGS = ("left", "right", "front", "back", "none")

Point = tuple[float, float]
Rect = tuple[float, float, float, float]  # left, top, right, bottom
Json = dict[str, Any]


@dataclass(frozen=True)
class Credit:
    author: str
    licence: str
    source: str


@dataclass(frozen=True)
class Anchors:
    footprint: Rect | None = None
    surface: Rect | None = None
    opening: Rect | None = None
    clearance: Rect | None = None
    face: Rect | None = None
    seat: Point | None = None
    hand: Point | None = None
    head: Point | None = None
    grip: Point | None = None
    waterline: float | None = None


@dataclass(frozen=True)
class Part:
    noun: str
    relation: str
    box: Rect


@dataclass(frozen=True)
class Light:
    azimuth: float = -40.0
    elevation: float = 50.0
    hardness: float = 0.3
    color: tuple[float, float, float] = (0.95, 0.95, 0.95)


@dataclass(frozen=True)
class Cutout:
    id: str
    noun: str
    size: tuple[int, int]
    height: float
    credit: Credit
    also: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()
    facing: str = "none"
    mirror: bool = True
    view: float = 10.0
    quality: float = 0.5
    anchors: Anchors = Anchors()
    parts: tuple[Part, ...] = ()
    body: Rect | None = None
    wears: tuple[str, ...] = ()
    shadow: Rect | None = None
    light: Light | None = None  # of the photo that it was cut from
    recolor: bool = True
    patch: tuple[float, ...] = ()
    surroundings: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        _require(ASSET_ID.fullmatch(self.id), "an id holds only a-z, 0-9 and -")
        _require(self.facing in FACINGS, f"facing must be one of {', '.join(FACINGS)}")
        _require(self.height > 0 and min(self.size) > 0, "height and size must be above 0")

    @classmethod
    def from_json(cls, record: Json) -> Cutout:
        fields = _frozen(record)
        fields["credit"] = Credit(**record["credit"])
        fields["anchors"] = Anchors(**_frozen(record.get("anchors", {})))
        fields["parts"] = tuple(Part(**_frozen(part)) for part in record.get("parts", ()))
        fields["light"] = Light(**_frozen(record["light"])) if record.get("light") else None
        return cls(**fields)


@dataclass(frozen=True)
class Background:
    id: str
    size: tuple[int, int]
    regions: tuple[str, ...]
    horizon: float
    camera_height: float
    camera_range: tuple[float, float]
    focal: float
    credit: Credit
    settings: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()
    areas: tuple[float, ...] = ()
    shows: tuple[str, ...] = ()
    suits: tuple[str, ...] = ()
    quality: float = 0.5
    light: Light = field(default_factory=Light)
    window: Rect | None = None

    def __post_init__(self) -> None:
        _require(ASSET_ID.fullmatch(self.id), "an id holds only a-z, 0-9 and -")
        low, high = self.camera_range
        _require(0 < low <= self.camera_height <= high, "camera_height must be above 0 and within camera_range")
        _require(self.focal > 0 and min(self.size) > 0, "focal and size must be above 0")

    @classmethod
    def from_json(cls, record: Json) -> Background:
        fields = _frozen(record)
        fields["credit"] = Credit(**record["credit"])
        fields["light"] = Light(**_frozen(record.get("light", {})))
        return cls(**fields)


def _frozen(record: Json) -> Json:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in record.items()}


def _require(condition: object, message: str) -> None:
    if not condition:
        raise ValueError(message)
