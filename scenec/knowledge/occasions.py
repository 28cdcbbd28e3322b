"""What people dress for, though the scene does not name it."""

from __future__ import annotations

from collections.abc import Set

from scenec.ir import Scene
from scenec.knowledge import lexicon
from scenec.knowledge.conditions import WINTER, is_snowed_on, needs_winter
from scenec.knowledge.places import SNOW
from scenec.knowledge.poses import SWIMMING

_INTO_WATER = frozenset({"diving", "splashing"})
_SHOWERING = "showering"


def occasions_implied(looks: Set[str], medium: str, scene: Scene) -> list[str]:
    """Return swimming for a diver or one in a shower, and snow for one who is out of doors in winter."""
    is_outside = any(is_snowed_on(lexicon.noun(place.noun)) for place in scene.places)
    has_snow = is_outside and scene.value("season", "") == WINTER
    has_snow |= any(needs_winter(lexicon.noun(thing.noun)) for thing in scene.objects)
    gets_wet = (medium == "water" and not _INTO_WATER.isdisjoint(looks)) or _SHOWERING in looks
    return [SWIMMING] * gets_wet + [SNOW] * has_snow
