"""The catalogue: one TOML table for each cut-out, named by its id. All labels in it are model-labelled."""

from __future__ import annotations

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Numbers = Sequence[float]


@dataclass(frozen=True)
class Entry:
    # As in the pack's records.
    id: str
    height: float
    quality: float
    attributes: Sequence[str] = ()
    also: Sequence[str] = ()
    facing: str = "none"
    mirror: bool = True
    view: float = 8.0
    mends: str = ""  # the id of a released cut-out that it replaces

    # The source, one of: a Tux Paint stamp; a GCompris photograph, as ACTIVITY/NAME.
    stamp: str = ""
    photo: str = ""
    pieces: Sequence[tuple[str, int, int]] = ()  # the photograph is a puzzle board: name, x and y of each piece
    author: str = ""
    licence: str = ""
    origin: str = ""

    # Cutting out, in percent of the source.
    box: Numbers = ()  # around the object in a photograph
    inside: Sequence[Numbers] = ()  # points on it
    outside: Sequence[Numbers] = ()  # points off it
    erase: Sequence[Numbers] = ()  # polygons, x y x y ...; four numbers are a box
    restore: Sequence[Numbers] = ()  # likewise, for what the mask missed
    lacy: bool = False  # twigs, strings or leaves that smoothing the outline would ruin
    rim: int = 1  # source pixels of outline whose colour is not to be trusted
    burrs: int = 0  # source pixels; bumps and nicks of the outline that are no larger are smoothed away
    straws: Sequence[Numbers] = ()  # lines, x y x y ..., of what crossed in front of it
    longest: int = 0  # pixels to keep, if more than usual

    # Retouching, in this order.
    haze: Numbers = ()  # the RGB that should be black
    white: Numbers = ()  # the RGB that should be white
    spill: Numbers = ()  # the RGB of surroundings whose tint it has caught
    hues: Numbers = ()  # the degrees between which its true colours lie; others are noise, or what was behind it
    saturation: float = 1.0
    clarity: float = 0.0  # added local contrast
    mean: Numbers = ()  # the average RGB to bring it to
    recoloured: bool = False  # far enough that the credit should say so
    rotate: float = 0.0  # degrees anticlockwise
    blooms: int = 0  # the source is a flower head: set this many on stems
    bloom_size: float = 0.08  # metres across each
    hooves: Numbers = ()  # the x, in percent of the picture so far, of each leg whose end the ground hid
    paws: Sequence[Numbers] = ()  # likewise, short legs that it hid: x and y of each one's top, and the y of its sole
    bristles: int = 0  # spines to set along its back, where the mask cut them off
    ropes: Sequence[Numbers] = ()  # likewise, lines that the mask lost

    # Anchors, in percent of the finished picture.
    feet: float | None = None  # how far the farthest foot is above the nearest
    head: float | None = None  # x; the outline gives y
    back: Numbers = ()  # from x to x; the outline gives y
    waterline: float | None = None
    grip: Numbers = ()
    opening: Numbers = ()
    clearance: Numbers = ()

    @property
    def noun(self) -> str:
        return self.id.rpartition("-")[0].replace("-", " ")


def load_catalogue() -> list[Entry]:
    files = sorted((Path(__file__).parent / "catalogue").glob("*.toml"))
    tables = {name: table for file in files for name, table in tomllib.loads(file.read_text("utf-8")).items()}

    def fields_of(table: dict[str, Any]) -> dict[str, Any]:
        return (fields_of(tables[table["mends"]]) if "mends" in table else {}) | table

    return [Entry(name, **fields_of(table)) for name, table in tables.items()]
