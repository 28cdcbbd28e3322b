"""The usual shape of a category: from a table for COCO's classes, from the data set itself for others."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from scenec.knowledge import lexicon

_FEWEST_EXAMPLES = 12


@dataclass(frozen=True)
class Usual:
    aspect: tuple[float, float] = (0.05, 20.0)
    solidity: tuple[float, float] = (0.0, 1.0)
    traits: frozenset[str] = frozenset()
    without_pole: float | None = None  # metres


def usual_shape(noun: str, aspects: Sequence[float] = ()) -> Usual:
    """`aspects` are those of the data set's large, uncropped examples."""
    if noun in _table():
        return _table()[noun]
    if lexicon.noun(noun).kind == "person":
        return _table()["person"]
    traits = frozenset({"soft"} if lexicon.noun(noun).kind == "animal" else ())
    if len(aspects) < _FEWEST_EXAMPLES:
        return Usual(traits=traits)
    low, high = np.percentile(aspects, (10, 90))
    return Usual((float(low) / 1.1, float(high) * 1.1), traits=traits)


@cache
def _table() -> dict[str, Usual]:
    table = {}
    for line in Path(__file__).with_name("usual.tsv").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            name, aspect, solidity, *rest = line.split("\t")
            traits = dict(trait.partition("=")[::2] for trait in " ".join(rest).split())
            pole = float(traits["pole"]) if "pole" in traits else None
            table[name] = Usual(_span(aspect), _span(solidity), frozenset(traits), pole)
    return table


def _span(text: str) -> tuple[float, float]:
    low, high = text.split("-")
    return float(low), float(high)
