"""On a canvas large enough for print, cut-outs and backgrounds that have the pixels are preferred.

Below that nothing here counts, so that every ordinary size of one shape shows the same picture.
"""

from __future__ import annotations

import math

from scenec.assets.records import Background, Cutout
from scenec.ir import DEFAULT_CANVAS, Scene

_PRINT_SIDE = 1750  # the root of the canvas's area, in pixels: about 2000 x 1500
_LONE_SUBJECT, _CROWDING = 0.45, 0.35  # the share of that side which one thing spans; it shrinks by count to this power
_FREE_ENLARGEMENT, _FOR_A_SOFT_CARD = 1.5, 2.0  # and the merit lost for each e-fold past that
_TOO_SOFT = 2.5  # a photograph that is enlarged so much looks worse than a model
_AMPLE_WIDTH, _FOR_A_SOFT_BACKGROUND = 1440, 4.0  # pixels; the penalty for each e-fold fewer


def subject_pixels(scene: Scene, count: int) -> float:
    """Return about how many pixels each of `count` things will span in print, or 0 on a smaller canvas."""
    side = math.sqrt(math.prod(scene.value("canvas", DEFAULT_CANVAS)))
    return _LONE_SUBJECT * side / math.pow(max(count, 1), _CROWDING) if side >= _PRINT_SIDE else 0.0


def softness_of(cutout: Cutout, pixels: float, is_own: bool) -> float:
    """Return the merit lost for being enlarged to `pixels`. A user's only gains, so it never loses to a built-in."""
    lost = _FOR_A_SOFT_CARD * math.log(max(1.0, pixels / (_FREE_ENLARGEMENT * max(cutout.size))))
    return _FOR_A_SOFT_CARD * (math.tanh(lost / _FOR_A_SOFT_CARD) - 1) if is_own and pixels else lost


def is_too_soft(cutout: Cutout, pixels: float) -> bool:
    return pixels > _TOO_SOFT * max(cutout.size)


def background_softness(scene: Scene, record: Background, is_own: bool) -> float:
    """Return the penalty for having few pixels. A user's is below 0 if it has many, and otherwise 0."""
    penalty = _FOR_A_SOFT_BACKGROUND * math.log(_AMPLE_WIDTH / record.size[0]) if subject_pixels(scene, 1) else 0.0
    return min(penalty, 0.0) if is_own else max(penalty, 0.0)
