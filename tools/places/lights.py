"""The kinds of light that places are seen in."""

from __future__ import annotations

import math
from typing import NamedTuple

from scenec.assets.records import Light
from tools.places.colours import colour_of
from tools.places.tracing.vectors import Vector
from tools.places.tracing.world import Lighting
from tools.places.views import View

_DRAWN_KEY, _DRAWN_SKY, _DRAWN_FILL, _DRAWN_SPREAD = 0.36, 0.42, 0.36, 0.3
_DRAWN_HARDNESS = 0.3


class Ambience(NamedTuple):
    attributes: tuple[str, ...]
    record: Light  # what things that stand there are lit by; its azimuth is from the -z axis of the site
    key: float
    sky: float
    spread: float = 0.0
    key_colour: str = "#fff6e6"
    sky_colour: str = "#e0ecff"
    haze: str = "#c4d6e8/c9ecff"
    visibility: float = 4200.0
    drawn_colour: str = "#ffffff"  # of all the light, in clip art


_INDOORS, _OUTDOORS = ("indoor", "day"), ("outdoor", "day", "clear", "sunny", "summer")
_SUN, _WINDOW = Light(-55, 48, 0.7, (1.0, 0.98, 0.94)), Light(-55, 38, 0.2, (0.95, 0.94, 0.91))
LIGHTS = {
    "sun": Ambience(_OUTDOORS, _SUN, 1.0, 0.5),
    # The same sun, under thin high cloud and through more haze.
    "fair": Ambience(_OUTDOORS, _SUN, 1.0, 0.5, haze="#c3d0dc/c9ecff", visibility=1500),
    "snow": Ambience(
        (*_OUTDOORS[:-1], "winter"), Light(-62, 30, 0.6, (0.97, 0.98, 1.0)), 1.0, 0.56, sky_colour="#d2e2ff"
    ),
    "shade": Ambience(
        ("outdoor", "day", "summer", "shady"),
        Light(-55, 52, 0.35, (0.93, 0.95, 0.88)),
        1.3,
        0.72,
        0.06,
        sky_colour="#f0f8f4",
        haze="#ccdcb8/bfe8b0",
        visibility=210,
    ),
    "room": Ambience(_INDOORS, _WINDOW, 0.78, 0.74, 0.35, "#fffaf2", "#fbfcff", visibility=1e6),
    "warm": Ambience(
        _INDOORS, Light(-55, 42, 0.25, (0.93, 0.9, 0.85)), 0.85, 0.76, 0.3, "#fff4e6", "#fffaf6", visibility=1e6
    ),
    "deep": Ambience(
        ("indoor", "day"),
        Light(-30, 65, 0.2, (0.78, 0.92, 0.97)),
        0.7,
        0.55,
        0.2,
        "#e8fff8",
        "#a8e0f8",
        "#1f7fae/35aee0",
        13,
    ),
    "night": Ambience(
        ("outdoor", "night", "clear"),
        Light(-55, 40, 0.2, (0.62, 0.66, 0.8)),
        0.12,
        0.17,
        0.2,
        "#b8c8ff",
        "#98a8f0",
        "#1c2444/2c3478",
        900,
        "#6874b8",
    ),
    "space": Ambience(
        ("indoor", "night"), Light(-60, 35, 0.9, (0.97, 0.97, 0.97)), 1.3, 0.16, 0, "#ffffff", visibility=1e6
    ),
}


def lighting_of(ambience: Ambience, is_clipart: bool) -> Lighting:
    azimuth, elevation = math.radians(ambience.record.azimuth), math.radians(ambience.record.elevation)
    way = math.sin(azimuth) * math.cos(elevation), math.sin(elevation), math.cos(azimuth) * math.cos(elevation)
    haze = _light(ambience.haze, 1.0, is_clipart)
    if is_clipart:
        key, sky, fill = (_light(ambience.drawn_colour, share) for share in (_DRAWN_KEY, _DRAWN_SKY, _DRAWN_FILL))
        return Lighting(way, key, _DRAWN_SPREAD, sky, fill, haze, float(ambience.visibility))
    key, sky = _light(ambience.key_colour, ambience.key), _light(ambience.sky_colour, ambience.sky)
    return Lighting(
        way, key, float(ambience.spread), sky, _light(ambience.sky_colour, 0.04), haze, float(ambience.visibility)
    )


def recorded_light(ambience: Ambience, view: View, is_clipart: bool) -> Light:
    light = ambience.record
    if is_clipart:
        return Light(light.azimuth - view.turn, light.elevation, _DRAWN_HARDNESS)
    return Light(light.azimuth - view.turn, light.elevation, light.hardness, light.color)


def _light(colour: str, strength: float, is_clipart: bool = False) -> Vector:
    red, green, blue = (strength * colour_of(colour, is_clipart)).tolist()
    return red, green, blue
