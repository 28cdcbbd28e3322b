"""The light of each time and weather, as one colour grade that the background and every object go through."""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np

from scenec.assets.records import Light
from scenec.base.records import replace
from scenec.render.patch import LEVELS, LUMA, Colour, through_curve
from scenec.stage.display import Conditions

_HIGHLIGHTS = 0.7  # the level at which highlights begin


class Grade(NamedTuple):
    """Split toning: under a low sun the lit parts are warm, while the shade takes the blue of the sky."""

    highlights: Colour = (1, 1, 1)  # gains
    shadows: Colour = (1, 1, 1)
    saturation: float = 1.0

    def then(self, other: Grade) -> Grade:
        """Return the grade that does this one and then the other."""
        highlights, shadows = np.multiply(self.highlights, other.highlights), np.multiply(self.shadows, other.shadows)
        return Grade(tuple(highlights), tuple(shadows), self.saturation * other.saturation)

    def softened(self, share: float) -> Grade:
        """Return a weaker grade: none at a share of 0, and this one at 1."""
        highlights, shadows = np.power(self.highlights, share), np.power(self.shadows, share)
        return Grade(tuple(highlights), tuple(shadows), self.saturation ** (share * share))

    def applied(self, colour: np.ndarray) -> np.ndarray:
        """Return the RGB pixels graded."""
        if self == Grade():
            return colour
        greying = self.saturation * np.eye(3) + (1 - self.saturation) * LUMA[None]
        lit = np.minimum(LEVELS / _HIGHLIGHTS, 1)
        gains = (1 - lit) * np.array(self.shadows) + lit * np.array(self.highlights)
        return through_curve(cv2.transform(colour, greying), LEVELS * gains)


_OUTDOORS = {
    "dawn": Grade((0.96, 0.82, 0.74), (0.66, 0.66, 0.84), 0.8),
    "dusk": Grade((0.95, 0.77, 0.62), (0.58, 0.54, 0.68), 0.78),
    # Rods see little colour and are most sensitive to blue (Purkinje).
    "night": Grade((0.39, 0.47, 0.63), (0.23, 0.29, 0.45), 0.52),
    "clear": Grade((1.04, 1.02, 0.98), (0.94, 0.94, 0.98), 1.1),
    "overcast": Grade((0.86, 0.88, 0.91), (0.95, 0.96, 1.0), 0.8),
    "fog": Grade((0.88, 0.9, 0.92), (0.96, 0.98, 1.0), 0.75),
    "rain": Grade((0.8, 0.83, 0.88), (0.76, 0.8, 0.86), 0.8),
    "snow": Grade((0.89, 0.92, 0.97), (0.96, 1.0, 1.08), 0.74),
    "autumn": Grade((1.02, 0.99, 0.94)),
    "winter": Grade((0.98, 0.99, 1.02), (0.98, 1.0, 1.05), 0.92),
}
_INDOORS = {
    "dawn": Grade((0.92, 0.82, 0.77), (0.72, 0.72, 0.84), 0.9),
    "dusk": Grade((0.92, 0.78, 0.63), (0.62, 0.56, 0.6), 0.9),
    "night": Grade((0.76, 0.65, 0.52), (0.36, 0.34, 0.38), 0.8),  # lamplight
}
# The eye adapts to what it looks at, and an asked colour must still be told by moonlight.
_SUBJECT_BY_NIGHT = Grade((1.7, 1.5, 1.24), (2.4, 2.0, 1.48), 1.5)
_LOW_SUN = {"dawn": (16.0, 0.5), "dusk": (14.0, 0.6)}  # elevation in degrees, and hardness
_LOW_SUN_AZIMUTH, _CLOUD_ELEVATION = 105, 60  # degrees
_MOON_HARDNESS, _CLEAR_HARDNESS = 0.3, 0.55
_CLOUD_HARDNESS = {"overcast": 0.06, "fog": 0.0, "rain": 0.02, "snow": 0.03}
_CLOUDED_LOW_SUN = 1.85  # under cloud, the highlights' gain is the sum of both gains over this


def grade_of(conditions: Conditions, indoors: bool, subject: bool = False) -> Grade:
    """Return the grade for the conditions. That of a `subject` is brighter at night than the background's."""
    grade, table = Grade(), _INDOORS if indoors else _OUTDOORS
    for name in sorted(conditions.graded & table.keys()):
        step = table[name]
        if name in _LOW_SUN and is_clouded(conditions):  # no warm beam gets through
            step = step._replace(highlights=tuple(np.add(step.highlights, step.shadows) / _CLOUDED_LOW_SUN))
        grade = grade.then(step)
    return grade.then(_SUBJECT_BY_NIGHT) if subject and not indoors and "night" in conditions.graded else grade


def light_of(conditions: Conditions, own: Light, indoors: bool) -> Light:
    """Return the background's own light, changed to suit the time and weather.

    The sun stays on its side of the picture, where the background's own shadows say it is.
    """
    light = own
    if not indoors and conditions.time in conditions.graded:
        if conditions.time in _LOW_SUN:
            elevation, hardness = _LOW_SUN[conditions.time]
            light = replace(
                own, azimuth=math.copysign(_LOW_SUN_AZIMUTH, own.azimuth), elevation=elevation, hardness=hardness
            )
        else:
            light = replace(own, hardness=_MOON_HARDNESS)
    if conditions.weather == "clear" and "clear" in conditions.graded:
        light = replace(light, hardness=max(light.hardness, _CLEAR_HARDNESS))
    elif is_clouded(conditions) and conditions.graded & {conditions.weather, conditions.time} and not indoors:
        light = replace(
            own, elevation=max(own.elevation, _CLOUD_ELEVATION), hardness=_CLOUD_HARDNESS[conditions.weather]
        )
    return light


def is_clouded(conditions: Conditions) -> bool:
    return conditions.weather in _CLOUD_HARDNESS
