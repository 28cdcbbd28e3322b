"""How each style that has pictures is drawn. A style is a pack and one of these; all else is shared."""

from __future__ import annotations

from typing import NamedTuple


class Preset(NamedTuple):
    auto_blend: str = "auto"
    lifelike: bool = True  # haze, feet in the grass and wispy skies, as against clear colours and puffy clouds
    gloom: float = 1.0  # how much of the grade of a time or weather, and of a shadow, is applied


PRESETS = {"photo": Preset(), "clipart": Preset("alpha", lifelike=False, gloom=0.6)}
PRESETS["lines"] = PRESETS["clipart"]
