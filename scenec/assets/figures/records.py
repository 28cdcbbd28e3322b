"""What a pack says about a figure. docs/packs.md describes each field."""

from __future__ import annotations

from typing import Literal

import msgspec
from msgspec import Struct

from scenec.assets.records import ASSET_ID, Credit, Json, SolidPart, finite

FIGURE_VERSION = 1
BALD = "bald"

Paint = tuple[int, int, int]  # sRGB
Tint = Literal["skin", "hair", "brow", "iris", "paint"]


class FigurePart(SolidPart, frozen=True):
    tint: Tint | None = None  # the colour of the look that multiplies its own
    sex: float | None = None  # the only sex, 0 or 1, that has it
    ages: tuple[float, float] = (0.0, 1000.0)  # from the first, and up to the second


class Piece(Struct, frozen=True):
    """A mesh that is bound to the body: its skin, its eyes, a head of hair, a shirt."""

    parts: tuple[FigurePart, ...]
    layer: int = 0  # it is not drawn where a piece of a higher layer covers it


class Garment(Struct, frozen=True):
    slots: tuple[str, ...]  # two garments that share one cannot be worn together
    pieces: tuple[str, ...]
    colours: tuple[Paint, ...]  # that it comes in, the most usual first
    words: tuple[str, ...] = ()  # other names for it
    brings: tuple[tuple[str, Paint | None], ...] = ()  # what is worn with it, where nothing else is
    worn_by: tuple[str, ...] = ()  # the nouns that it tells
    worn_for: tuple[str, ...] = ()  # the actions, things and places for which it is worn unasked
    usual: tuple[float, float] = (0.0, 0.0)  # how often a female, and a male, wears it unasked
    ages: tuple[float, float] = (0.0, 1000.0)  # at which it is usual


class Hair(Struct, frozen=True):
    piece: str
    under_hat: str
    words: tuple[str, ...] = ()
    usual: tuple[float, float] = (0.0, 0.0)
    ages: tuple[float, float] = (0.0, 1000.0)  # at which it is usual


class Figure(Struct, frozen=True):
    id: str
    version: int
    noun: str
    credit: Credit
    bones: dict[str, int]  # each one's parent, which comes before it
    marks: dict[str, int]  # each one's bone
    ages: tuple[float, ...]  # of the shapes that are blended
    features: int  # how many ways faces differ
    skins: tuple[Paint, ...]  # from the palest to the darkest
    gaze: float  # the share of the way to what they look at that the eyes turn
    body: tuple[str, ...]  # the pieces that everyone has
    basics: tuple[str, ...]  # the garments that fill whichever of their slots are left empty
    expressions: dict[str, tuple[str, ...]]  # the pieces that each adds; "" is the face at rest
    hairs: dict[str, Hair]
    garments: dict[str, Garment]
    pieces: dict[str, Piece]

    def __post_init__(self) -> None:
        garments = self.garments.values()
        pieces = {*self.body, *(name for hair in self.hairs.values() for name in (hair.piece, hair.under_hat))}
        pieces.update(*self.expressions.values(), *(garment.pieces for garment in garments))
        worn = {*self.basics, *(name for garment in garments for name, _ in garment.brings)}
        parents = list(self.bones.values())
        rules = {
            "an id holds only a-z, 0-9 and -": ASSET_ID.fullmatch(self.id),
            "it names a piece that is not there": pieces <= set(self.pieces),
            "it names a garment that is not there": worn <= set(self.garments),
            "a bone must come after its parent": all(-1 <= parent < bone for bone, parent in enumerate(parents)),
            "a mark names a bone that is not there": all(0 <= bone < len(parents) for bone in self.marks.values()),
            "it needs two or more ages, in order": len(self.ages) > 1 and list(self.ages) == sorted(set(self.ages)),
            "it needs a head and two thighs": {"head", "thigh_l", "thigh_r"} <= set(self.bones),
            "it needs a skin and a face at rest": self.skins and "" in self.expressions,
            "every garment needs a colour": all(garment.colours for garment in garments),
        }
        for message in (message for message, holds in rules.items() if not holds):
            raise ValueError(message)

    @classmethod
    def from_json(cls, record: Json) -> Figure:
        if record["version"] != FIGURE_VERSION:
            raise ValueError(f"it is a figure of version {record['version']}, and this scenec reads {FIGURE_VERSION}")
        return msgspec.convert(finite(record), cls)
