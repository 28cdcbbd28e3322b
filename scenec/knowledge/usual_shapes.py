"""The usual outline of each of COCO's classes, read from `usual_shapes.tsv`."""

from functools import cache
from pathlib import Path

from msgspec import Struct


class Usual(Struct, frozen=True):
    aspect: tuple[float, float] = (0.05, 20.0)  # the least and most width over height
    solidity: tuple[float, float] = (0.0, 1.0)  # the least and most share of its convex hull that it fills
    traits: frozenset[str] = frozenset()
    without_pole: float | None = None  # metres


@cache
def usual_shapes() -> dict[str, Usual]:
    table = {}
    for line in Path(__file__).with_name("usual_shapes.tsv").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            name, aspect, solidity, *rest = line.split("\t")
            traits = dict(trait.partition("=")[::2] for trait in " ".join(rest).split())
            pole = float(traits["pole"]) if "pole" in traits else None
            table[name] = Usual(_span(aspect), _span(solidity), frozenset(traits), pole)
    return table


def _span(text: str) -> tuple[float, float]:
    low, high = text.split("-")
    return float(low), float(high)
