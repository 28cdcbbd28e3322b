"""The ways in which a group can be set out."""

from __future__ import annotations

import math
from typing import NamedTuple

from scenec.ir import Object
from scenec.knowledge import lexicon
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

ROW = "row"
_FLAT = 0.4  # the greatest height, in widths, of what lies in layers
_STREWN = wordset("leaf coin feather shell")
_WIDEST, _USUAL_SHAPE = 2.5, 4 / 3  # columns for each row of a grid
_LAID_FLAT = wordset("book notebook card envelope cd pillow towel shirt sweater clothing")


class Arrangement(NamedTuple):
    usual_count: int  # for `some`
    is_fixed: bool = True  # each member has its place. Otherwise they only keep close
    is_in_file: bool = False  # each faces the back of the one before
    is_round: bool = False
    is_even: bool = False  # at equal steps across the picture, as for counting
    has_rows: bool = False
    is_heaped: bool = False  # members rest on one another
    is_single: bool = False  # and each on just one
    is_strewn: bool = False  # or any way up, and not to be counted


_ARRANGEMENTS = {
    ROW: Arrangement(3, is_even=True),
    "grid": Arrangement(6, is_even=True, has_rows=True),
    "queue": Arrangement(5, is_in_file=True),
    "ring": Arrangement(6, is_round=True),
    "stack": Arrangement(4, is_heaped=True, is_single=True),
    "pile": Arrangement(6, is_heaped=True),
    "bunch": Arrangement(5, is_fixed=False),
}
_MOUND = Arrangement(24, is_heaped=True, is_strewn=True)


def arrangement_of(thing: Object) -> Arrangement | None:
    """Return how it is set out, if that is said. The fruits of a bunch lie on each other."""
    kind = _ARRANGEMENTS.get(thing.arrange or "")
    if kind and kind.is_heaped and not kind.is_single and thing.noun in _STREWN and isinstance(thing.count, str):
        return _MOUND
    is_of_food = kind and not kind.is_fixed and lexicon.noun(thing.noun).kind == "food"
    return kind._replace(is_fixed=True, is_heaped=True) if kind and is_of_food else kind


def grid_shape(count: int) -> tuple[int, int]:
    """Return the columns and rows: full ones where a fair shape has them, so that ten are two rows of five."""
    fair = range(math.ceil(math.sqrt(count)), math.isqrt(int(_WIDEST * count)) + 1)
    columns = next((each for each in fair if count % each == 0), math.ceil(math.sqrt(_USUAL_SHAPE * count)))
    return columns, math.ceil(count / columns)


def is_laid_flat(noun: Noun) -> bool:
    """Return whether a pile of such things is an untidy stack."""
    is_thin = noun.height < _FLAT * noun.width and noun.kind != "animal"
    return is_thin or not _LAID_FLAT.isdisjoint((noun.word, *noun.broader))
