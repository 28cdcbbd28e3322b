"""The catalogue: one recipe for each cut-out, read from catalogue/*.toml.

A file's `defaults` table applies to all its recipes, and `like = "ID"` starts from an earlier recipe.
Positions are in metres in the model's own frame: x to its left, y to its back, z up. Angles are in degrees.
"""

from __future__ import annotations

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent / "catalogue"
Triple = tuple[float, float, float]


@dataclass(frozen=True, kw_only=True)
class Piece:
    """One mesh: where it comes from and how it is prepared."""

    model: str = ""  # a furniture model, or else
    shape: str = ""  # a function in shapes/
    drop: str = ""  # patterns for materials whose faces are removed
    half: bool = False  # keep one of a pair
    above: float = 0.0  # keep only what is higher than this
    weld: bool = False  # rebuild the normals, keeping corners sharp
    smooth: int | None = None  # weld the mesh, then subdivide it this many times
    paint: dict[str, str] = field(default_factory=dict)  # material pattern: "#colour finish"
    scale: float | Triple = 1.0
    turn: Triple = (0, 0, 0)


@dataclass(frozen=True, kw_only=True)
class Prop(Piece):
    """Something that a figure holds, wears or rides."""

    at: str = ""  # the joint at which its origin lies
    offset: Triple = (0, 0, 0)
    follows: str = ""  # the bone that turns it
    part: str = ""  # its noun, if the record lists it
    relation: str = "holding"


@dataclass(frozen=True, kw_only=True)
class Recipe(Piece):
    id: str
    pose: str = ""  # in poses.toml
    clothes: dict[str, str] = field(default_factory=dict)  # garment in rigs.toml: colour
    sink: float = 0.0  # how far its weight flattens it against the ground
    coat: str = ""  # in coats.toml
    props: tuple[Prop, ...] = ()

    yaw: float = 25  # how far its front is turned from the camera toward the left
    view: float = 14
    pixels: int = 420
    samples: int = 16
    exposure: float = 1.0
    stands: bool = True

    surface: bool | float = False  # true for the widest level patch, or the share of the height to look for it at
    opening: bool | float = False  # true for a rim at the top, or the share of the height where it is
    clearance: bool = False
    waterline: float | None = None  # share of the height
    seated: bool = False
    marks: dict[str, Triple] = field(default_factory=dict)  # hand, head, seat
    grip: Triple | None = None  # shares of the width, depth and height

    also: tuple[str, ...] = ()
    attributes: str = ""
    wears: tuple[str, ...] = ()
    facing: str = "none"
    mirror: bool = True
    quality: float = 0.7

    @property
    def noun(self) -> str:
        return self.id.rpartition("-")[0].replace("-", " ")


def read_recipes() -> dict[str, Recipe]:
    entries: dict[str, dict[str, Any]] = {}
    for path in sorted(FOLDER.glob("*.toml")):
        tables = tomllib.loads(path.read_text("utf-8"))
        defaults = tables.pop("defaults", {})
        for name, table in tables.items():
            base = entries[table.pop("like")] if "like" in table else defaults
            entries[name] = base | table
    return {name: _recipe(name, entry) for name, entry in entries.items()}


def read_table(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER.parent / f"{name}.toml").read_text("utf-8"))


def _recipe(name: str, entry: dict[str, Any]) -> Recipe:
    fields: dict[str, Any] = entry | {"props": tuple(Prop(**prop) for prop in entry.get("props", ()))}
    return Recipe(id=name, **fields)
