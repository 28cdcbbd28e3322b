"""`background white` and `background none`: a level ground with nothing to see, which still takes shadows."""

from __future__ import annotations

from functools import cache, cached_property

import numpy as np

from scenec.assets.reader import BackgroundAsset, Pack
from scenec.assets.records import Background, Credit, Light
from scenec.ir import NO_BACKGROUND
from scenec.knowledge.places import ANY_GROUND, SKY, WALL

FAR_DIGEST = "plain-far"
_SIDE = 8192  # it has no pixels to run out of, so a crop can be placed finely
_HORIZON, _FOOT_OF_WALL = 0.3, 0.55  # shares of the side
_FOCAL, _FAR_FOCAL, _FAR_HORIZON = 1.4, 40.0, -10.0  # in sides
_EYE, _ANY_EYE = 1.6, (0.001, 10_000.0)  # metres
_LIGHT = Light(azimuth=-35.0, elevation=68.0, hardness=0.12, color=(1.0, 1.0, 1.0))  # high and soft, for short shadows
_LABELS_SIDE = 256


class PlainAsset(BackgroundAsset, frozen=True, eq=False, dict=True):
    @property
    def name(self) -> str:
        return self.record.id

    @cached_property
    def digest(self) -> str:
        return "plain" if self.record.horizon > 0 else FAR_DIGEST

    @property
    def is_transparent(self) -> bool:
        return self.name == NO_BACKGROUND


@cache
def plain_background(name: str, pack: Pack, has_wall: bool = False, is_far: bool = False) -> PlainAsset:
    """Return the plain background of that name. It ranks as one of `pack`.

    The wall is for things that hang. From far off, through a long lens, the rows of a grid are all of one size.
    """
    horizon, focal = (_FAR_HORIZON, _FAR_FOCAL) if is_far else (_HORIZON, _FOCAL)
    regions = WALL if has_wall else SKY, ANY_GROUND
    record = Background(
        name, (_SIDE, _SIDE), regions, horizon * _SIDE, _EYE, _ANY_EYE, focal * _SIDE, Credit("", "", ""), light=_LIGHT
    )
    labels = np.ones((_LABELS_SIDE, _LABELS_SIDE), np.uint8)
    labels[round((_FOOT_OF_WALL if has_wall else max(horizon, 0)) * _LABELS_SIDE) :] = 2
    return PlainAsset(pack, record, (np.full((*labels.shape, 3), 255, np.uint8), labels))
