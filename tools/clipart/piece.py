"""A finished drawing with its facts, and writing it into the pack."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from scenec.assets.records import Credit, Cutout
from scenec.assets.writer import add_cutout
from scenec.base.records import replace
from scenec.importers.analysis.anchors import find_anchors
from scenec.importers.analysis.colours import colour_shares, main_colours
from scenec.knowledge import lexicon
from tools.clipart.easel import Easel

OWN_WORK = Credit("the scenec authors", "CC0-1.0", "drawn by tools/clipart")
FLUENT = Credit("Microsoft", "MIT", "Fluent Emoji")
_SUPERSAMPLING = 2


@dataclass(frozen=True)
class Piece:
    nouns: str  # its own, then others that it shows, separated by commas
    image: Image.Image
    metres_a_pixel: float
    attributes: tuple[str, ...] = ()  # with no colour among them, the pixels decide
    facing: str = "none"
    anchors: dict[str, tuple[float, ...]] = field(default_factory=dict)  # in the pixels of `image`
    credit: Credit = OWN_WORK
    more: dict[str, Any] = field(default_factory=dict)  # other fields of the record


def easel(width: float, height: float, longest: int = 420) -> Easel:
    """Room for a thing of this size that stands on y = 0 and is centred on x = 0, with a margin all round."""
    margin = 0.12 * max(width, height)
    scale = _SUPERSAMPLING * longest / max(width, height)
    return Easel((-width / 2 - margin, width / 2 + margin), (-margin, height + margin), scale)


def drawn(nouns: str, drawing: Easel, words: str = "", facing: str = "none", **marks: tuple[float, ...]) -> Piece:
    """`marks` are anchors in metres: a point, or the left, top, right and bottom of a box."""
    anchors = {
        name: tuple(value / _SUPERSAMPLING for i in range(0, len(mark), 2) for value in drawing.at(mark[i : i + 2]))
        for name, mark in marks.items()
    }
    image = drawing.image().convert("RGBa").reduce(_SUPERSAMPLING).convert("RGBA")
    return Piece(nouns, image, _SUPERSAMPLING / drawing.scale, tuple(words.split()), facing, anchors)


def publish(pack: Path, name: str, piece: Piece) -> None:
    box = piece.image.getchannel("A").point(lambda alpha: 255 * (alpha > 10)).getbbox()
    assert box is not None, name
    image, (noun, *also) = piece.image.crop(box), piece.nouns.split(", ")
    pixels, entry = np.asarray(image), lexicon.noun(noun)
    solid, words = pixels[..., 3] > 127, piece.attributes
    if entry.kind != "abstract" and not any(lexicon.attribute_key(word) == "color" for word in words):
        words = (*main_colours(colour_shares(pixels[solid], entry.kind == "animal"), entry.kind != "animal"), *words)
    marks: dict[str, Any] = {k: tuple(v - box[i % 2] for i, v in enumerate(mark)) for k, mark in piece.anchors.items()}
    if "waterline" in marks:
        marks["waterline"] = marks["waterline"][1]
    anchors = replace(find_anchors(solid, entry, piece.facing, None, 8), **marks)
    height = image.height * piece.metres_a_pixel
    cutout = Cutout(
        name, noun, image.size, height, piece.credit, tuple(also), words, piece.facing, view=8, anchors=anchors
    )
    add_cutout(
        pack, replace(replace(cutout, quality=0.8, rendered=piece.credit == OWN_WORK), **piece.more), image, quality=80
    )
