"""Looks that vary as a crowd does, and the words for hair and clothes that a figure can show."""

from __future__ import annotations

import colorsys
import math
from collections.abc import Mapping, Sequence
from typing import TypeVar

from scenec.assets.figures.records import BALD, Figure, Garment, Hair, Paint
from scenec.base.chance import chance, lucky_number
from scenec.stage.figures.look import Look
from scenec.stage.figures.outfit import Worn, compatible, with_companions

_Choice = TypeVar("_Choice")

_DARK_HAIR = ((34, 28, 28), (52, 36, 28))
_FAIR_HAIR = ((74, 50, 34), (112, 76, 46), (206, 166, 98), (158, 78, 38))
_GREY_HAIR = ((176, 174, 172), (222, 220, 216))
_PALEST_WITH_DARK_HAIR = 0.42  # of skin
_TOP, _OVER = "top", "over"  # slots
_GREY_FROM = 60  # years
_USUAL_SPREAD = 0.36  # of build and stature, where nothing is said: no one looks fat or tall unasked
_LIKE_HUE, _LEAST_SATURATION, _LIKE_GREY = 0.08, 0.25, 70


def garment_words(record: Figure) -> dict[str, str]:
    """The garment that each word names. Hats, glasses and beards are garments."""
    return {word: name for name, garment in record.garments.items() for word in (name, *garment.words)}


def hair_words(record: Figure) -> dict[str, str]:
    """The style of hair that each word names."""
    return {BALD: BALD} | {word: name for name, hair in record.hairs.items() for word in (name, *hair.words)}


def work_clothes(record: Figure) -> dict[str, str]:
    """The garment that tells each job or rank. It brings the rest of the outfit."""
    return {noun: name for name, garment in record.garments.items() for noun in garment.worn_by}


def dressed_for(record: Figure, occasions: Sequence[str], named: Sequence[Worn]) -> list[Worn]:
    """The clothes for the first of these occasions that has its own, less any that would hide what is named."""
    outfits = (name for word in occasions for name, garment in record.garments.items() if word in garment.worn_for)
    if (outfit := next(outfits, None)) is None:
        return []
    has_a_top = any(_TOP in record.garments[name].slots for name, _ in named)
    clothes = [(outfit, None), *record.garments[outfit].brings]
    return [(name, paint) for name, paint in clothes if not (has_a_top and _OVER in record.garments[name].slots)]


def skin_of(seed: int) -> float:
    return round(chance(seed, "skin"), 2)


def varied_look(
    record: Figure, seed: int, age: float, sex: float, garments: Sequence[Worn] = (), unlike: Sequence[Paint] = ()
) -> Look:
    """A look that wears those garments, as far as they go together, and takes all else from the seed.

    Each trait has its own luck, so naming one changes no other; `replace` sets those that were said.
    No garment is given a colour like one of `unlike`, such as one by which another person is told.
    """
    skin, styles = skin_of(seed), _usual(record.hairs, age, sex)
    colours = _DARK_HAIR + _FAIR_HAIR * (skin < _PALEST_WITH_DARK_HAIR)
    return Look(
        age=age,
        sex=sex,
        build=round(0.5 + _USUAL_SPREAD * (chance(seed, "build") - 0.5), 2),
        stature=round(0.5 + _USUAL_SPREAD * (chance(seed, "stature") - 0.5), 2),
        skin=skin,
        face=lucky_number(seed, "face") % 10_000,
        hair=next(iter(_by_luck(styles, seed, "hair")), BALD),
        hair_colour=_by_luck(dict.fromkeys(_GREY_HAIR if age >= _GREY_FROM else colours, 1), seed, "hair colour")[0],
        garments=tuple(_outfit(record, seed, _usual(record.garments, age, sex), garments, unlike)),
    )


def dress_alike(record: Figure, first: Look, second: Look) -> bool:
    """Whether the two have tops of a like colour."""
    tops, others = (
        [paint for name, paint in look.garments if _TOP in record.garments[name].slots] for look in (first, second)
    )
    return any(_are_alike(top, other) for top in tops for other in others if top and other)


def _usual(choices: Mapping[str, Garment | Hair], age: float, sex: float) -> dict[str, float]:
    return {name: each.usual[round(sex)] for name, each in choices.items() if each.ages[0] <= age < each.ages[1]}


def _outfit(
    record: Figure, seed: int, usual: Mapping[str, float], named: Sequence[Worn], unlike: Sequence[Paint]
) -> list[Worn]:
    unasked = ((name, None) for name in _by_luck(usual, seed, "garment"))
    worn = compatible(record, [*with_companions(record, named), *unasked])
    return [(name, paint or _colour(record.garments[name].colours, seed, name, unlike)) for name, paint in worn]


def _colour(colours: Sequence[Paint], seed: int, garment: str, unlike: Sequence[Paint]) -> Paint:
    ranked = _by_luck(dict.fromkeys(colours, 1), seed, garment)
    return next((colour for colour in ranked if not any(_are_alike(colour, other) for other in unlike)), ranked[0])


def _are_alike(first: Paint, second: Paint) -> bool:
    (hue, saturation, _), (other_hue, other_saturation, _) = colorsys.rgb_to_hsv(*first), colorsys.rgb_to_hsv(*second)
    if min(saturation, other_saturation) < _LEAST_SATURATION:
        return math.dist(first, second) < _LIKE_GREY
    return abs((hue - other_hue + 0.5) % 1 - 0.5) < _LIKE_HUE


def _by_luck(weights: Mapping[_Choice, float], seed: int, trait: str) -> list[_Choice]:
    """Those that weigh anything, in an order that favours the heavy (Efraimidis and Spirakis 2006)."""
    possible = (choice for choice, weight in weights.items() if weight > 0)
    return sorted(possible, key=lambda choice: -(chance(seed, trait, choice) ** (1 / weights[choice])))
