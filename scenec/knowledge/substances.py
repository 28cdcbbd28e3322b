"""What each kind of thing is like to light and paint. A cut-out's pixels do not say, so the renderer is told."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal, NamedTuple

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.ways import is_a_motor

# Fur is one material all over, peel varies in hue, and bodywork has windows and tyres that are to be left alone.
# A crust has a filling or a topping, without which a hot dog or a pizza could not be named. Petals have green leaves.
Covering = Literal["fur", "peel", "crust", "petals", "lettering", "bodywork", "plain"]


class Substance(NamedTuple):
    roundness: float = 0.45  # how like the pillow that its outline suggests it is: a sheep far more than a bus
    covering: Covering = "plain"
    is_boxy: bool = False  # it is as deep high up as at its foot
    skirt: float = 1.0  # how much sky its underside hides, beside what its outline suggests


_BY_KIND = {
    "animal": Substance(1.0, "fur"),
    "food": Substance(0.9, "peel"),
    "person": Substance(0.9),
    "plant": Substance(0.7),
    "vehicle": Substance(0.35, "bodywork", is_boxy=True, skirt=1.4),
    "furniture": Substance(0.3, is_boxy=True),
    "structure": Substance(is_boxy=True),
}


_GROWN = frozenset({"fruit", "vegetable"})
_FLOWER, _SIGN = "flower", "sign"


def substance_of(kind: str, broader: Collection[str] = ()) -> Substance:
    if kind == "food" and _GROWN.isdisjoint(broader):
        return _BY_KIND[kind]._replace(covering="crust")
    if kind == "plant" and _FLOWER in broader:
        return _BY_KIND[kind]._replace(covering="petals")
    substance = _BY_KIND.get(kind, Substance())
    return substance._replace(covering="lettering") if _SIGN in broader else substance


class Nature(NamedTuple):
    """How a thing departs from a perfect model. Each is a share of its colour, or a slope."""

    variety: float = 0.0  # between the members of a group
    blotches: float = 0.0
    creases: float = 0.0
    soil: float = 0.0  # on its low parts
    is_fleshy: bool = False  # light seeps into it, and comes out red
    gathers_snow: bool = False  # it stays outdoors all winter


_NATURES = {
    "animal": Nature(0.13, 0.11, 0.09, 0.45, is_fleshy=True),
    "person": Nature(0.0, 0.05, 0.1, is_fleshy=True),
    "food": Nature(0.09, 0.07),
    "plant": Nature(0.12, gathers_snow=True),
    "vehicle": Nature(blotches=0.025, soil=0.3),
    "structure": Nature(gathers_snow=True),
    "furniture": Nature(gathers_snow=True),
}


def nature_of(noun: Noun) -> Nature:
    nature = _NATURES.get(noun.kind, Nature())
    return nature._replace(gathers_snow=True) if is_a_motor(noun) else nature
