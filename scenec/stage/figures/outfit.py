"""What a look wears, piece by piece, and in which colours."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from scenec.assets.figures.records import BALD, Figure, FigurePart, Paint
from scenec.base.chance import chance
from scenec.base.records import replace
from scenec.stage.figures.look import Look

Worn = tuple[str, Paint | None]

HAT_SLOT = "head"
_BROWN_EYES, _LIGHT_EYES = (84, 50, 28), ((70, 112, 150), (84, 112, 72), (120, 88, 44))
_PALEST_WITH_DARK_EYES = 0.35  # of skin
_BROW_SHADE, _LIGHTEST_BROW = 0.62, 120  # brows are darker than the hair, so that an expression shows


def compatible(record: Figure, garments: Iterable[Worn]) -> list[Worn]:
    """The garments less any whose place an earlier one has taken."""
    taken: set[str] = set()
    worn = []
    for name, paint in garments:
        if taken.isdisjoint(slots := record.garments[name].slots):
            taken.update(slots)
            worn.append((name, paint))
    return worn


def with_companions(record: Figure, garments: Iterable[Worn]) -> list[Worn]:
    """Those that can be worn together, and what they bring."""
    worn = compatible(record, garments)
    return compatible(record, [*worn, *(other for name, _ in worn for other in record.garments[name].brings)])


def pieces_for(record: Figure, look: Look, expression: str) -> dict[str, Paint | None]:
    """Each piece of a dressed figure, with its garment's colour."""
    worn = compatible(record, [*with_companions(record, look.garments), *((name, None) for name in record.basics)])
    pieces: dict[str, Paint | None] = dict.fromkeys((*record.body, *record.expressions[expression]))
    for name, paint in worn:
        pieces |= dict.fromkeys(record.garments[name].pieces, paint or record.garments[name].colours[0])
    if look.hair != BALD:
        hair, has_hat = record.hairs[look.hair], any(HAT_SLOT in record.garments[name].slots for name, _ in worn)
        pieces[hair.under_hat if has_hat else hair.piece] = None
    return pieces


def has_part(look: Look, part: FigurePart) -> bool:
    return part.ages[0] <= look.age < part.ages[1] and part.sex in (None, round(look.sex))


def tinted(record: Figure, look: Look, part: FigurePart, paint: Paint | None) -> FigurePart:
    """The part in the colour that it has on this person."""
    if (tint := _tint(record, look, part, paint)) is None:
        return part
    red, green, blue = (own * level / 255 for own, level in zip(part.color, tint, strict=True))
    return replace(part, color=(red, green, blue))


def _tint(record: Figure, look: Look, part: FigurePart, paint: Paint | None) -> Paint | None:
    match part.tint:
        case "skin":
            return _skin(record, look)
        case "brow":
            return _brow(look)
        case "iris":
            return _iris(look)
        case "hair":
            return look.hair_colour
    return paint if part.tint else None


def _skin(record: Figure, look: Look) -> Paint:
    steps = np.linspace(0, 1, len(record.skins))
    red, green, blue = (round(np.interp(look.skin, steps, levels)) for levels in zip(*record.skins, strict=True))
    return red, green, blue


def _brow(look: Look) -> Paint:
    shade = min(_BROW_SHADE, _LIGHTEST_BROW / max(*look.hair_colour, 1))
    red, green, blue = (round(level * shade) for level in look.hair_colour)
    return red, green, blue


def _iris(look: Look) -> Paint:
    choices = (_BROWN_EYES, *_LIGHT_EYES) if look.skin < _PALEST_WITH_DARK_EYES else (_BROWN_EYES,)
    return choices[int(chance("iris", look.face) * len(choices))]
