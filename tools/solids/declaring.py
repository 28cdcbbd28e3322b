"""A short way to declare a thing that rests on its lowest point, in one style or both."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from scenec.base.records import replace
from tools.solids.kit import Kit
from tools.solids.recipes import Model, recipe

_SMALLEST_DRAWN, _TRUE_TO_SIZE, _SQUEEZE = 0.18, 0.9, 0.62  # as for the emoji, in tools/clipart
_THRIFT: dict[str, Any] = {"spare_triangles": 500, "texture_quality": 70}


def thing(name: str, photo: str = "", clipart: str = "", also: str = "", **fields: Any) -> Callable[[Model], Model]:
    """A decorator that declares a solid in each style for which it is given attributes.

    `name` is the noun, with a number after it for any but the first. `also` has commas between its nouns. In clip art
    a small thing is enlarged as the emoji are, or by `drawn` times if that is given. `fields` are as for `recipe`.
    """
    noun, _, number = name.rpartition(" ") if name[-1].isdigit() else (name, "", "1")
    drawn = fields.pop("drawn", None)
    fields = {**_THRIFT, "also": tuple(filter(None, also.split(", ")))} | fields

    def declare(model: Model) -> Model:
        @functools.wraps(model)
        def settled(kit: Kit, **options: Any) -> None:
            model(kit, **options)
            _settle(kit, drawn)

        for style, words in (("starter", photo), ("clipart", clipart)):
            if words:
                recipe(style, f"{noun.replace(' ', '-')}-solid-{number}", attributes=tuple(words.split()), **fields)(
                    settled
                )
        return model

    return declare


def _settle(kit: Kit, drawn: float | None) -> None:
    """Stand the model on the origin, at its style's size."""
    points = np.concatenate([piece.points for piece in kit.pieces]).reshape(-1, 3)
    low, high = points.min(axis=0), points.max(axis=0)
    origin = (low + high) / 2 * (1, 0, 1) + (0, low[1], 0)
    scale = (drawn or _enlargement(high - low)) if kit.is_clipart else 1.0

    def moved(at: Any) -> Any:
        return tuple((((at - origin) * scale).round(4) + 0.0).tolist())

    kit.pieces = [replace(piece, points=(piece.points - origin) * scale) for piece in kit.pieces]
    kit.spaces = [replace(space, low=moved(space.low), high=moved(space.high)) for space in kit.spaces]
    kit.spaces = [replace(space, low=(space.low[0], max(space.low[1], 0), space.low[2])) for space in kit.spaces]
    kit.grips = list(map(moved, kit.grips))
    if "waterline" in kit.fields:
        kit.fields["waterline"] = moved(np.full(3, kit.fields["waterline"]))[1]


def _enlargement(size: np.ndarray) -> float:
    longest = float(size.max())
    metres = math.sqrt(longest * max(float(np.median(size)), longest / 2))
    if metres >= _TRUE_TO_SIZE:
        return 1.0
    return max(_SMALLEST_DRAWN, _TRUE_TO_SIZE * (metres / _TRUE_TO_SIZE) ** _SQUEEZE) / metres
