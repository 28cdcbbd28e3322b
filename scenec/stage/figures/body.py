"""The shape and the skeleton that a look gives a figure."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from scenec.assets.figures.arrays import Row, cage_of, first_row
from scenec.assets.reader import FigureAsset
from scenec.base.chance import chance
from scenec.stage.figures.look import Look
from scenec.stage.figures.skeleton import Skeleton

_SEXES, _BUILDS = (0.0, 1.0), (0.0, 0.5, 1.0)
_STATURE_RANGE = 0.22  # from the shortest to the tallest, as a share of the usual height


@lru_cache(maxsize=64)
def cage_for(asset: FigureAsset, look: Look) -> np.ndarray:
    """The cage of that body at rest, blended from the asset's nearest shapes."""
    record = asset.record
    corners = itertools.product(_about(look.age, record.ages), _about(look.sex, _SEXES), _about(look.build, _BUILDS))
    cage = np.sum(
        [cage_of(asset, f"shape.{age}.{sex}.{build}") * (a * s * b) for (age, a), (sex, s), (build, b) in corners], 0
    )
    head = cage[first_row(record) + Row.HEAD_GAUGE].copy()
    for number in range(record.features):
        # The first feature is the one that goes with the skin.
        amount = 2 * (look.skin if number == 0 else chance("feature", look.face, number)) - 1
        cage += cage_of(asset, f"feature.{number}") * (head * amount)
    return np.asarray(cage * (1 + _STATURE_RANGE * (look.stature - 0.5)), dtype=np.float32)


@lru_cache(maxsize=64)
def skeleton_of(asset: FigureAsset, look: Look) -> Skeleton:
    record, cage = asset.record, cage_for(asset, look).astype(np.float64)
    count = len(record.bones)
    marks = {name: (bone, point) for (name, bone), point in zip(record.marks.items(), cage[2 * count :], strict=False)}
    return Skeleton(tuple(record.bones), tuple(record.bones.values()), cage[:count], cage[count : 2 * count], marks)


def _about(value: float, knots: Sequence[float]) -> list[tuple[int, float]]:
    """The numbers of the one or two knots that a value lies between, and the share of each."""
    place = float(np.interp(value, knots, range(len(knots))))
    below = int(place)
    return [(below, 1.0)] if place == below else [(below, below + 1 - place), (below + 1, place - below)]
