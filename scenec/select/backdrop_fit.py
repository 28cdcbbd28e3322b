"""How well a cut-out suits a background: its light, the angle that it was seen from, and its resolution."""

from __future__ import annotations

import math

from scenec.assets.reader import CutoutAsset
from scenec.assets.records import Background, Light
from scenec.select.backdrop import Backdrop

_AMPLE_SIDE = 300  # pixels
_UNNOTICED_ANGLE, _ANGLE_FOR_A_POINT = 8, 30  # degrees
_SOFTNESS, _HARDNESS, _TINT = 0.5, 0.8, 0.5  # weights
_DARKEST = 0.02
_SUBJECTS_ROW = 0.75  # of the picture's height


def misfit_on(backdrop: Backdrop, asset: CutoutAsset) -> float:
    """How badly it suits the background: about 0 to 1.5, where a whole point of quality counts 2."""
    cutout, background = asset.record, backdrop.record
    angle = max(0.0, abs(cutout.view - view_of_subjects(background)) - _UNNOTICED_ANGLE) / _ANGLE_FOR_A_POINT
    softness = _SOFTNESS * max(0.0, math.log(_AMPLE_SIDE / max(cutout.size)))
    if backdrop.asset and (cutout.point or (cutout.patch and asset.pack.has_embedding)):
        from scenec.select.embedding import learned_misfit

        if (learned := learned_misfit(asset, backdrop.asset)) is not None:
            return learned + angle + softness
    return light_misfit(cutout.light, background.light) + angle + softness


def light_misfit(source: Light | None, target: Light) -> float:
    """How far two lights differ; 0 for a studio cut-out. A tint is mended more easily than hard shadows."""
    if source is None:
        return 0.0
    tint = sum(
        abs(math.log(max(a, _DARKEST) / max(b, _DARKEST))) for a, b in zip(source.color, target.color, strict=True)
    )
    return _HARDNESS * abs(source.hardness - target.hardness) + _TINT * tint


def view_of_subjects(background: Background) -> float:
    """Degrees that the camera looks down at the ground three quarters of the way down the picture."""
    return math.degrees(math.atan(max(0.0, _SUBJECTS_ROW * background.size[1] - background.horizon) / background.focal))
