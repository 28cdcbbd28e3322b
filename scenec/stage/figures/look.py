"""All that tells one person from another."""

from __future__ import annotations

from msgspec import Struct

from scenec.assets.figures.records import Paint


class Look(Struct, frozen=True):
    age: float = 30  # years
    sex: float = 0.0  # 0 is female and 1 is male
    build: float = 0.5  # 0 is thin and 1 is fat
    stature: float = 0.5  # 0 is short and 1 is tall
    skin: float = 0.3  # 0 is the palest and 1 the darkest
    face: int = 0  # a seed for the features
    hair: str = "short"  # a style of the asset's, or "bald"
    hair_colour: Paint = (74, 50, 34)
    # Names of the asset's garments, with hats, glasses and beard. Whatever is missing for decency is added.
    garments: tuple[tuple[str, Paint | None], ...] = ()
