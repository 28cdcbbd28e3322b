"""A skirt follows the thighs, so it cannot hang rightly over knees that are drawn up or wide apart."""

from __future__ import annotations

import numpy as np

from scenec.assets.figures.arrays import piece_of
from scenec.assets.reader import FigureAsset
from scenec.base.records import replace
from scenec.stage.figures.look import Look
from scenec.stage.figures.outfit import Worn, with_companions
from scenec.stage.figures.skeleton import Posture, Skeleton, joints

_DRAWN_UP = 0.4  # the rise of a knee over its hip, in thighs
_LEVEL, _WIDE = -0.5, 1.3  # the same for a thigh that is about level, and the gap between the knees


def skirts_of(asset: FigureAsset, look: Look) -> set[str]:
    """The garments of loose cloth that stand in the place of the basic ones, as a dress does and a coat does not."""
    record = asset.record
    basic = {slot for name in record.basics for slot in record.garments[name].slots}
    worn = {name: record.garments[name] for name, _ in with_companions(record, look.garments)}
    return {
        name
        for name, garment in worn.items()
        if not basic.isdisjoint(garment.slots)
        and any(piece_of(asset, p).vertices["slack"].any() for p in garment.pieces)
    }


def as_worn(asset: FigureAsset, look: Look, skeleton: Skeleton, posture: Posture) -> Look:
    """The look, with the basic garments in a skirt's colour where the skirt would ride up or cover someone's face."""
    if not _are_knees_up(skeleton, posture) or not (skirts := skirts_of(asset, look)):
        return look
    record = asset.record
    garments: list[Worn] = []
    for name, paint in with_companions(record, look.garments):
        garment = record.garments[name]
        basics = (each for each in record.basics if not set(garment.slots).isdisjoint(record.garments[each].slots))
        garments += [(each, paint or garment.colours[0]) for each in basics] if name in skirts else [(name, paint)]
    return replace(look, garments=tuple(garments))


def _are_knees_up(skeleton: Skeleton, posture: Posture) -> bool:
    heads = joints(skeleton, posture)
    hips, knees = (heads[[skeleton.names.index(f"{bone}_{side}") for side in "lr"]] for bone in ("thigh", "calf"))
    thigh = np.linalg.norm(knees[0] - hips[0])
    rises, gap = (knees - hips)[:, 1] / thigh, np.linalg.norm(knees[0] - knees[1]) / thigh
    return bool(rises.max() > _DRAWN_UP or (rises.min() > _LEVEL and gap > _WIDE))
