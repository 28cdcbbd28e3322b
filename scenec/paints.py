"""The colours that the renderer can give a cut-out which lacks them."""

from __future__ import annotations

from scenec.lexicon import Noun

PAINTS: dict[str, tuple[int, int, int]] = {}


def can_paint(colour: str, noun: Noun) -> bool:
    return colour in PAINTS and noun.kind != "person"
