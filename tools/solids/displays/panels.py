"""The parts on which a time or some text is drawn at compile time."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from scenec.base.records import replace
from scenec.stage.states.faces import dial, writing
from tools.solids.containers.forms import upright
from tools.solids.kit import Kit, circle
from tools.solids.looks import material

_USUAL_TIME = "10:10"
_SQUARE = [(0.002, 0.998), (0.998, 0.998), (0.998, 0.002), (0.002, 0.002)]


def clock_face(kit: Kit, at: Any, radius: float) -> None:
    """A dial that faces the front."""
    look = replace(material("dial #fbf9f2 matte use:dial"), texture=_usual_dial())
    rim = circle(40)
    kit.add(look, upright(radius * rim) + at, [range(len(rim))], uvs=0.5 + rim * (0.498, -0.498))


def panel(kit: Kit, look: str, at: Any, half: tuple[float, float], has_arrow: bool = False, says: str = "") -> None:
    """A rectangle for writing that faces the front. Until it is written on, it has an arrow, those words or nothing."""
    white = 255, 255, 255
    blank = Image.fromarray(writing(says, half[0] / half[1], white)) if says else Image.new("RGB", (4, 4), white)
    made = replace(material(f"{look} plain use:text"), texture=_arrow() if has_arrow else blank)
    corners = np.multiply([(-1, -1), (1, -1), (1, 1), (-1, 1)], half)
    kit.add(made, upright(corners) + at, [range(4)], uvs=_SQUARE)


@cache
def _usual_dial() -> Image.Image:
    return Image.fromarray(dial(_USUAL_TIME, (255, 255, 255)))


@cache
def _arrow() -> Image.Image:
    image = Image.new("RGB", (1024, 1024), "white")
    upper = [(150, 410), (560, 410), (560, 210)]
    ImageDraw.Draw(image).polygon([*upper, (880, 512), *((x, 1024 - y) for x, y in upper[::-1])], (30, 30, 36))
    return image.resize((256, 256), Image.Resampling.LANCZOS)
