"""Animals of which the emoji have only the head, on drawn bodies; and cats and dogs that sit and lie."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from scenec.assets.records import Credit
from scenec.base.records import replace
from scenec.importers.names import slug
from tools.clipart.easel import arc, darker
from tools.clipart.emoji import open_emoji
from tools.clipart.piece import Piece, drawn, easel

_CREDIT = Credit("Microsoft and the scenec authors", "MIT", "a Fluent Emoji head on a body drawn by tools/clipart")


@dataclass(frozen=True)
class Beast:
    nouns: str
    code: str
    colour: str
    coat: str
    size: float  # metres to the top of its head, standing
    poses: tuple[str, ...] = ("standing", "sitting", "lying")
    tail: float = 0.0  # its thickness, as a share of the size
    girth: float = 1.0
    legs: str = ""


BEASTS = (
    Beast("bear", "1f43b", "brown", "#96634c", 1.45, girth=1.3),
    Beast("polar bear", "1f43b-200d-2744", "white", "#e6e0ee", 1.5, girth=1.3),
    Beast("panda", "1f43c", "white black", "#e6e0ee", 1.15, ("standing", "sitting"), girth=1.3, legs="#40365a"),
    Beast("koala", "1f428", "gray", "#aaa4b4", 0.7, ("sitting",), girth=1.2),
    Beast("lion", "1f981", "yellow", "#f6b04a", 1.35, tail=0.02),
    Beast("fox", "1f98a", "orange", "#f88a44", 0.72, tail=0.07),
    Beast("wolf", "1f43a", "gray", "#a6a0b0", 0.95, tail=0.06),
    Beast("raccoon", "1f99d", "gray", "#a6a0b0", 0.55, ("standing",), tail=0.07),
    Beast("frog", "1f438", "green", "#58d488", 0.3, ("sitting",), girth=1.3),
    Beast("cat", "1f431", "orange", "#fcb53c", 0.56, ("sitting", "lying"), tail=0.04),
    Beast("dog", "1f436", "brown", "#e2b08a", 0.8, ("sitting", "lying"), tail=0.035),
)


def animals(assets: Path) -> Iterator[tuple[str, Piece]]:
    for beast in BEASTS:
        for pose in beast.poses:
            yield slug(beast.nouns, pose), _beast(beast, pose, assets)


def _beast(beast: Beast, pose: str, assets: Path) -> Piece:
    s, coat, legs, thick = beast.size, beast.coat, beast.legs or beast.coat, 0.068 * beast.size * beast.girth
    drawing = easel(1.5 * s, s, 400)
    rump = {"standing": (0.44, 0.52), "sitting": (0.28, 0.1), "lying": (0.5, 0.14)}[pose]
    if beast.tail:
        curl = arc((rump[0] * s, (rump[1] + 0.2) * s), (0.2 * s, 0.2 * s), -90, 25)
        drawing.limb(curl, beast.tail * s, darker(coat, 0.94))
    if pose == "standing":
        for x, tone in ((-0.3, 0.85), (0.22, 0.85), (-0.16, 1), (0.37, 1)):
            drawing.limb([(x * s, 0.4 * s), (x * s, thick)], thick, darker(legs, tone))
        drawing.limb([(-0.2 * s, 0.46 * s), (0.3 * s, 0.45 * s)], 0.17 * s * beast.girth, coat)
        head = -0.4 * s, 0.72 * s
    elif pose == "sitting":
        drawing.oval((0.06 * s, 0.29 * s), (0.21 * s * beast.girth, 0.29 * s), coat, turn=14)
        drawing.oval((0.17 * s, 0.14 * s), (0.17 * s, 0.14 * s), darker(legs, 0.96))
        for x, tone in ((-0.16, 0.88), (-0.03, 1)):
            drawing.limb([((x + 0.04) * s, 0.32 * s), (x * s, 0.8 * thick)], 0.8 * thick, darker(legs, tone))
        head = -0.06 * s, 0.7 * s
    else:
        drawing.limb([(-0.14 * s, 0.17 * s), (0.34 * s, 0.17 * s)], 0.17 * s, coat)
        drawing.oval((0.32 * s, 0.13 * s), (0.18 * s, 0.13 * s), darker(legs, 0.96))
        drawing.limb([(-0.14 * s, 0.06 * s), (-0.5 * s, 0.06 * s)], 0.06 * s, legs)
        head = -0.3 * s, 0.36 * s
    drawing.paste(open_emoji(assets, beast.code), head, 0.56 * s)
    x, y = head
    face = x - 0.2 * s, y + 0.13 * s, x + 0.2 * s, y - 0.2 * s
    words = f"{beast.colour} {pose}" + " walking" * (pose == "standing")
    piece = drawn(beast.nouns, drawing, words, "left", face=face, head=(x, y + 0.24 * s))
    return replace(piece, credit=_CREDIT, more={"wears": ("face",), "quality": 0.8 if pose == "standing" else 0.62})
