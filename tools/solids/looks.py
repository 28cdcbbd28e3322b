"""Materials, written as words: "seat #a87a4a wood recolor".

The first word names the part (_ for a space). The rest come in any order: a colour, a finish from FINISHES, a texture
from textures.TEXTURES, "plain" for no texture, "recolor", "open" or "shut", a use such as "use:lamp", and
settings such as "opacity=0.3", "roughness=0.5", "metallic=1" or "tile=0.4" (the metres after which the texture
repeats). A later word wins. The colour is what is seen on average, texture and all.
Clip art takes no texture from a finish.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from PIL import Image

from scenec.assets.records import SolidPart
from tools.solids.textures import TEXTURES

FINISHES: dict[str, dict[str, Any]] = {
    "matte": {"roughness": 0.85},
    "satin": {"roughness": 0.45},
    "gloss": {"roughness": 0.18},
    "lacquer": {"roughness": 0.15, "metallic": 0.2},
    "rubber": {"roughness": 0.75},
    "metal": {"roughness": 0.38, "metallic": 0.9},
    "chrome": {"roughness": 0.15, "metallic": 1.0},
    "glass": {"roughness": 0.05, "opacity": 0.22},
    "wood": {"roughness": 0.45, "texture": "grain"},
    "timber": {"roughness": 0.8, "texture": "rough-grain"},
    "cloth": {"roughness": 0.95, "texture": "weave"},
    "leather": {"roughness": 0.42, "texture": "mottle"},
    "stone": {"roughness": 0.8, "texture": "speckle"},
}
_SWITCHES: dict[str, dict[str, Any]] = {
    "recolor": {"recolor": True},
    "open": {"only_when": "open"},
    "shut": {"only_when": "shut"},
    "plain": {"texture": None},
}


@dataclass(frozen=True, eq=False)
class Material:
    part: SolidPart
    texture: Image.Image | None = None
    tile: float = 1.0  # metres


@cache
def material(look: str, is_clipart: bool = False) -> Material:
    name, *words = look.split()
    settings: dict[str, Any] = {"color": (0.8, 0.8, 0.8)}
    for word in words:
        settings |= _meaning(word, is_clipart)
    texture, tile = TEXTURES.get(settings.pop("texture", None) or ""), settings.pop("tile", None)
    if texture is None:
        return Material(SolidPart(name.replace("_", " "), **settings))
    if texture.image().mode == "L":
        mean = np.asarray(texture.image()).mean() / 255
        settings["color"] = tuple(min(float(value / mean), 1.0) for value in settings["color"])
    return Material(SolidPart(name.replace("_", " "), **settings), texture.image(), tile or texture.tile)


def _meaning(word: str, is_clipart: bool) -> dict[str, Any]:
    if word.startswith("#"):
        return {"color": tuple(value / 255 for value in bytes.fromhex(word[1:]))}
    if word.startswith("use:"):
        return {"use": word.removeprefix("use:")}
    if "=" in word:
        name, _, value = word.partition("=")
        return {name: float(value)}
    if word in FINISHES:
        return FINISHES[word] | ({"texture": None} if is_clipart else {})
    return {"texture": word} if word in TEXTURES else _SWITCHES[word]
