"""Cut-outs from Fluent Emoji, as emoji.txt lists them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from scenec.importers.names import slug
from scenec.knowledge import lexicon
from tools.clipart.piece import FLUENT, Piece

_SMALLEST = 0.18  # metres
_SURPASSED = "!"  # it stands on its tip, or is not the plain thing, and so a solid comes first
_FACINGS = {"<": "left", ">": "right"}


def open_emoji(assets: Path, code: str) -> Image.Image:
    path = next(path for name in (code, f"{code}-fe0f") if (path := assets / f"{name}.webp").exists())
    return _trimmed(Image.open(path).convert("RGBA"))


def caricatured(metres: float) -> float:
    """In clip art small things are drawn larger and large things smaller, but their order stays."""
    return float(0.9 * (metres / 0.9) ** 0.62 if metres < 0.9 else min(metres, 1.8 * (metres / 1.8) ** 0.55))


def emoji(assets: Path) -> Iterator[tuple[str, Piece]]:
    for line in Path(__file__).with_name("emoji.txt").read_text(encoding="utf-8").splitlines():
        for entry in line.split(";") if line and not line.startswith("#") else ():
            code, nouns, *rest = entry.split()
            nouns = nouns.replace("_", " ").replace(",", ", ")
            options = {k: tuple(map(float, v.split(","))) for k, _, v in (w.partition("=") for w in rest) if v}
            words = tuple(word for word in rest if "=" not in word and word not in (*_FACINGS, _SURPASSED))
            image = open_emoji(assets, code)
            if keep := options.pop("keep", None):
                image = _trimmed(image.crop(_in_pixels(keep, image)))  # type: ignore[arg-type]
            if turn := options.pop("turn", None):
                image = _trimmed(image.rotate(turn[0], Image.Resampling.BICUBIC, expand=True))
            noun = lexicon.noun(nouns.split(", ")[0])
            usual = max(_SMALLEST, caricatured(math.sqrt(noun.height * noun.width))) / math.sqrt(
                image.width * image.height
            )
            metres = options.pop("height")[0] / image.height if "height" in options else usual
            facing = next((_FACINGS[word] for word in rest if word in _FACINGS), "none")
            anchors = {name: _in_pixels(shares, image) for name, shares in options.items()}
            more: dict[str, Any] = {"wears": ("face",)} if "face" in anchors else {}
            more |= {"rendered": True} if _SURPASSED in rest else {}
            yield slug(noun.word, code), Piece(nouns, image, metres, words, facing, anchors, FLUENT, more)


def _in_pixels(shares: tuple[float, ...], image: Image.Image) -> tuple[float, ...]:
    return tuple(share * image.size[index % 2] for index, share in enumerate(shares))


def _trimmed(image: Image.Image) -> Image.Image:
    return image.crop(image.getchannel("A").point(lambda alpha: 255 * (alpha > 10)).getbbox())
