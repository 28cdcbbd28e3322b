"""Shirts, sweaters, coats and dresses."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from tools.solids.clothes.sewing import Cloth, garment, mirrored
from tools.solids.containers.forms import either
from tools.solids.home.things import PHOTO

_PEARL, _HORN, _ZIP = "buttons #f2f0e8 gloss", "buttons #2b2420 gloss", "zip #c4c7cc metal"
_SIDES = (np.array([1, 1]), np.array([-1, 1]))


def _dyed(cloth: Cloth, photo: str, clipart: str, finish: str = "cloth") -> Iterator[str]:
    """The looks of the cloth itself, and of its seams and lining, which are darker."""
    colour = either(cloth.kit, photo, clipart)
    finish = either(cloth.kit, f"matte {finish}", "satin")
    yield f"cloth {colour} {finish} recolor"
    yield "seams #" + bytes(round(value * 0.62) for value in bytes.fromhex(colour[1:])).hex() + " matte"


def _trunk(cloth: Cloth, look: str, lining: str, length: float, hem: float = 0.22, neck: float = 0.07) -> None:
    side = [(0.075, 0), (0.215, -0.055), (0.225, -0.24), (0.21, -0.6 * length), (hem, -length), (0, -length - 0.012)]
    cloth.panel(lining, [(-0.078, 0), (0.078, 0), (0.09, -neck - 0.03), (-0.09, -neck - 0.03)], 0.004, -0.006)
    cloth.panel(look, mirrored([(0, -neck), (0.05, -0.75 * neck), *side]), 0.04)


def _long_sleeves(cloth: Cloth, look: str, cuff: str, puff: float = 0.032) -> None:
    arm = [(0.17, -0.04), (0.235, -0.062), (0.29, -0.16), (0.36, -0.38), (0.385, -0.6), (0.3, -0.615), (0.25, -0.4)]
    for side in _SIDES:
        cloth.panel(look, side * [*arm, (0.17, -0.22)], puff, -0.002)
        cloth.panel(cuff, side * [(0.303, -0.595), (0.38, -0.583), (0.383, -0.65), (0.313, -0.66)], 0.016)


def _collar(cloth: Cloth, look: str, edge: str, drop: float = 0.115, reach: float = 0.115) -> None:
    cloth.seam(look, [(-0.075, -0.004), (0, 0.004), (0.075, -0.004)], 0.013)
    for side in _SIDES:
        points = side * [(0.072, 0.012), (reach, -0.025), (0.075, -drop), (0.003, -0.07)]
        cloth.trim(look, points, 0.01)
        cloth.seam(edge, points[1:])


def _pocket(cloth: Cloth, look: str, edge: str, x: float, y: float, half: float) -> None:
    points = [(x - half, y), (x - half, y - 2 * half), (x, y - 2.3 * half), (x + half, y - 2 * half), (x + half, y)]
    cloth.trim(look, points)
    cloth.seam(edge, [*points, points[0]])


def _neckband(cloth: Cloth, look: str, radius: float) -> None:
    ring = [(0, 0), (0.085, 0.004), (0.065, -0.075), (-0.065, -0.075), (-0.085, 0.004), (0, 0)]
    cloth.seam(look, ring, radius, smooth=True)


def _column(x: float, top: float, bottom: float, count: int) -> list[tuple[float, float]]:
    return [(x, y) for y in np.linspace(top, bottom, count)]


@garment("shirt", "blue", laid=True)
def shirt(cloth: Cloth) -> None:
    look, dark = _dyed(cloth, "#8fb4dc", "#56aef5")
    _long_sleeves(cloth, look, look)
    _trunk(cloth, look, dark, 0.7)
    for x in (-0.016, 0.016):
        cloth.seam(dark, _column(x, -0.08, -0.7, 2), 0.0011)
    _pocket(cloth, look, dark, 0.115, -0.19, 0.045)
    _collar(cloth, look, dark)
    cloth.buttons(_PEARL, _column(0, -0.11, -0.62, 6))


@garment("t-shirt", "red", laid=True, only=PHOTO, quality=0.78)
def t_shirt(cloth: Cloth) -> None:
    look, dark = _dyed(cloth, "#c8352f", "#f0434f")
    for side in _SIDES:
        cloth.panel(look, side * [(0.17, -0.04), (0.23, -0.06), (0.385, -0.2), (0.3, -0.305), (0.17, -0.22)], 0.028)
        cloth.seam(dark, side * [(0.366, -0.19), (0.285, -0.29)], 0.001)
    _trunk(cloth, look, dark, 0.64)
    cloth.seam(dark, [(-0.215, -0.615), (0, -0.627), (0.215, -0.615)], 0.001)
    _neckband(cloth, look, 0.009)


@garment("sweater", "green", laid=True)
def sweater(cloth: Cloth) -> None:
    look, dark = _dyed(cloth, "#3d7a55", "#4fc46f", "knit")
    _long_sleeves(cloth, look, look, 0.04)
    cloth.panel(look, [(-0.195, -0.55), (0.195, -0.55), (0.19, -0.645), (-0.19, -0.645)], 0.02)
    for x in np.linspace(-0.175, 0.175, 17):
        cloth.seam(dark, _column(x, -0.595, -0.638, 2))
    _trunk(cloth, look, dark, 0.58, 0.21)
    for y in (-0.2, -0.26):
        zigzag = [(x, y + 0.016 * (-1) ** n) for n, x in enumerate(np.linspace(-0.2, 0.2, 13))]
        cloth.seam("pattern #efe8d6 matte", zigzag, 0.006)
    _neckband(cloth, look, 0.015)


@garment("hoodie", "gray", "purple", also=("sweatshirt",))
def hoodie(cloth: Cloth) -> None:
    look, dark = _dyed(cloth, "#9a9da3", "#8f6fe0")
    _long_sleeves(cloth, look, look, 0.04)
    cloth.panel(look, [(-0.195, -0.55), (0.195, -0.55), (0.19, -0.66), (-0.19, -0.66)], 0.02)
    _trunk(cloth, look, dark, 0.6, 0.21)
    pouch = mirrored([(0, -0.38), (0.09, -0.38), (0.15, -0.49), (0.14, -0.55), (0, -0.55)])
    cloth.trim(look, pouch)
    cloth.seam(dark, [*pouch, pouch[0]])
    cloth.panel(look, mirrored([(0, 0.085), (0.085, 0.07), (0.14, 0), (0.1, -0.08), (0, -0.125)]), 0.025, 0.03)
    cloth.trim(dark, mirrored([(0, 0.04), (0.055, 0.03), (0.08, -0.01), (0.05, -0.065), (0, -0.1)]), 0.001)
    for side in _SIDES:
        cloth.seam("cord #f2f0e8 matte", side * [(0.03, -0.1), (0.045, -0.27)], 0.004)


@garment("jacket", "brown", "orange", laid=True)
def jacket(cloth: Cloth) -> None:
    look, dark = _dyed(cloth, "#7c4a2a", "#f7913a", "leather")
    _long_sleeves(cloth, look, dark, 0.042)
    cloth.panel(dark, [(-0.2, -0.55), (0.2, -0.55), (0.195, -0.65), (-0.195, -0.65)], 0.024)
    _trunk(cloth, look, dark, 0.59)
    cloth.seam(_ZIP, _column(0, -0.07, -0.645, 2), 0.005)
    for side in _SIDES:
        cloth.seam(_ZIP, side * [(0.11, -0.38), (0.16, -0.51)], 0.004)
        cloth.seam(dark, side * [(0.01, -0.2), (0.21, -0.18)])
    _collar(cloth, look, dark, 0.15, 0.15)


def _lapels(cloth: Cloth, look: str, dark: str, depth: float) -> None:
    for side in _SIDES:
        points = side * [(0.07, 0.01), (0.125, -0.06), (0.098, -0.085), (0.135, -0.11), (0, -depth), (0.045, -0.09)]
        cloth.trim(look, points, 0.009)
        cloth.seam(dark, points[:5], 0.002)


@garment("coat", "beige", laid=True, only=PHOTO)
@garment("coat", "red", only="clipart")
@garment("raincoat", "yellow", options={"colours": ("#eebb1e", "#ffc83d", "gloss")})
@garment("bathrobe", "white", also=("robe",), options={"colours": ("#e9e7e4", "#f4f0fa", "mottle"), "rows": ()})
def coat(
    cloth: Cloth, colours: tuple[str, ...] = ("#b88d5c", "#e5484d"), rows: tuple[float, ...] = (-0.055, 0.055)
) -> None:
    look, dark = _dyed(cloth, *colours)
    _long_sleeves(cloth, look, look, 0.042)
    _trunk(cloth, look, dark, 1.0, 0.29, 0.16)
    cloth.seam(dark, [(0, -0.27), (0.085, -0.32), (0.1, -1.0)], 0.002)
    _lapels(cloth, look, dark, 0.28)
    belt = [(-0.212, -0.5), (0.212, -0.5), (0.21, -0.545), (-0.21, -0.545)]
    cloth.trim(look, belt, 0.008)
    cloth.seam(dark, [*belt, belt[0]])
    for side in _SIDES:
        _pocket(cloth, look, dark, 0.17 * side[0], -0.66, 0.055)
        if not rows:
            cloth.seam(look, side * [(0, -0.52), (0.04, -0.6), (0.05, -0.76)], 0.016)
    for x in rows:
        cloth.buttons(_HORN, [(x, y) for y in (-0.34, -0.44, -0.61)], 0.014)


@garment("suit", "black", "blue", also=("tuxedo",))
def suit(cloth: Cloth) -> None:
    look, dark = _dyed(cloth, "#34373f", "#4463b8")
    for side in _SIDES:
        cloth.panel(look, side * [(0, -0.6), (0.2, -0.6), (0.175, -1.35), (0.03, -1.35)], 0.025, -0.01)
    _long_sleeves(cloth, look, look)
    _trunk(cloth, look, dark, 0.73)
    cloth.trim("shirt #f4f4f4 matte", [(-0.07, -0.005), (0.07, -0.005), (0, -0.36)], 0.001)
    cloth.trim("tie #b3202a satin", mirrored([(0, -0.04), (0.018, -0.04), (0.008, -0.08), (0.026, -0.25), (0, -0.34)]))
    _lapels(cloth, look, dark, 0.4)
    cloth.seam(dark, [(0, -0.4), (0.005, -0.62), (0.04, -0.73)], 0.002)
    cloth.buttons(_HORN, _column(-0.012, -0.44, -0.53, 2), 0.01)
    for side in _SIDES:
        cloth.seam(dark, side * [(0.08, -0.55), (0.19, -0.54)], 0.003)


@garment("pajamas", "blue striped")
def pajamas(cloth: Cloth) -> None:
    look, dark = _dyed(cloth, "#8fb0dc", "#7fc4fb")
    look += " stripes"
    for side in _SIDES:
        cloth.panel(look, side * [(0, -0.5), (0.2, -0.5), (0.23, -1.25), (0.045, -1.26)], 0.028, -0.012)
        cloth.seam(dark, side * [(0.05, -1.22), (0.225, -1.21)], 0.004)
    _long_sleeves(cloth, look, dark)
    _trunk(cloth, look, dark, 0.62)
    cloth.seam(dark, [(0.02, -0.08), (0.02, -0.625), (0.215, -0.615)], 0.003)
    cloth.seam(dark, [(0.02, -0.625), (-0.215, -0.615)], 0.003)
    _pocket(cloth, look, dark, 0.12, -0.2, 0.042)
    _collar(cloth, dark, _PEARL, 0.14, 0.13)
    cloth.buttons(_PEARL, _column(0, -0.16, -0.54, 4), 0.011)


def _bodice(cloth: Cloth, look: str, rest: list[tuple[float, float]]) -> None:
    straps = [(0, -0.13), (0.06, -0.1), (0.085, -0.005), (0.135, -0.025), (0.135, -0.13), (0.175, -0.21)]
    cloth.panel(look, mirrored([*straps, *rest]), 0.035)


@garment("dress", "red", laid=True, only=PHOTO)
def dress(cloth: Cloth) -> None:
    look, _ = _dyed(cloth, "#c22f3c", "#f56fa8")
    skirt = [(0, -0.36), (0.13, -0.36), (0.24, -0.58), (0.39, -0.92), (0.22, -0.98), (0, -1.0)]
    cloth.panel(look, mirrored(skirt), 0.025, pleats=0.03)
    _bodice(cloth, look, [(0.13, -0.4), (0, -0.4)])
    sash = "sash #f4f0ea satin"
    cloth.trim(sash, [(-0.14, -0.355), (0.14, -0.355), (0.145, -0.405), (-0.145, -0.405)], 0.008)
    for side in _SIDES:
        cloth.trim(sash, side * [(0, -0.38), (0.075, -0.335), (0.08, -0.42)], 0.012)
    cloth.buttons(sash, [(0, -0.38)], 0.016)


@garment("tank-top", "white", "yellow")
def tank_top(cloth: Cloth) -> None:
    look, _ = _dyed(cloth, "#ecebe8", "#ffc83d")
    _bodice(cloth, look, [(0.17, -0.42), (0.19, -0.6), (0, -0.615)])


@garment("vest", "gray", "green", also=("waistcoat",))
def vest(cloth: Cloth) -> None:
    look, dark = _dyed(cloth, "#6b6f78", "#4fc46f")
    cloth.panel(dark, mirrored([(0, -0.02), (0.1, -0.01), (0.15, -0.52), (0, -0.52)]), 0.004, -0.008)
    front = [(0.07, 0), (0.16, -0.035), (0.15, -0.16), (0.21, -0.25), (0.2, -0.52), (0.06, -0.6), (-0.004, -0.52)]
    for side in _SIDES:
        cloth.panel(look, side * [*front, (-0.004, -0.25)], 0.022)
        cloth.seam(dark, side * [(0.07, -0.43), (0.16, -0.42)], 0.004)
    cloth.buttons(_HORN, _column(0.014, -0.28, -0.5, 4), 0.01)


@garment("swimsuit", "blue")
def swimsuit(cloth: Cloth) -> None:
    look, _ = _dyed(cloth, "#1f6fc0", "#3fa2f2", "satin")
    _bodice(cloth, look, [(0.13, -0.38), (0.175, -0.52), (0.08, -0.59), (0.04, -0.69), (0, -0.695)])
    for y in (-0.24, -0.29):
        cloth.seam("stripe #ffffff satin", [(-0.15, y), (0.15, y)], 0.007)


@garment("apron", "red")
def apron(cloth: Cloth) -> None:
    look, dark = _dyed(cloth, "#b8352f", "#f0434f")
    bib = [(0, -0.18), (0.12, -0.18), (0.15, -0.34), (0.26, -0.42), (0.28, -0.92), (0, -0.93)]
    cloth.panel(look, mirrored(bib), 0.018)
    tape = "tapes #f2eee4 matte"
    cloth.seam(tape, [(-0.11, -0.19), (-0.08, 0.02), (0.08, 0.02), (0.11, -0.19)], 0.008, smooth=True)
    _pocket(cloth, tape, dark, 0, -0.55, 0.1)
    for side in _SIDES:
        cloth.seam(tape, side * [(0.25, -0.43), (0.35, -0.45), (0.31, -0.62), (0.34, -0.8)], 0.007, smooth=True)


@garment("uniform", "blue")
def uniform(cloth: Cloth) -> None:
    look, dark = _dyed(cloth, "#27396b", "#4463b8")
    gold = "braid #e3b648 satin"
    _long_sleeves(cloth, look, gold)
    _trunk(cloth, look, dark, 0.72)
    _collar(cloth, look, gold)
    cloth.trim("belt #1d1c1f gloss", [(-0.21, -0.47), (0.21, -0.47), (0.21, -0.52), (-0.21, -0.52)])
    for side in _SIDES:
        _pocket(cloth, look, dark, 0.115 * side[0], -0.21, 0.045)
        cloth.seam(gold, side * [(0.125, -0.03), (0.22, -0.066)], 0.014)
    cloth.buttons(gold, _column(0, -0.14, -0.64, 6), 0.012)
    cloth.buttons(gold, [(0.115, -0.165), (0, -0.495)], 0.022)


@garment("jersey", "red")
def jersey(cloth: Cloth) -> None:
    t_shirt(cloth)
    white = "number #ffffff matte"
    cloth.seam(white, [(-0.06, -0.2), (0.06, -0.2), (-0.01, -0.42)], 0.014)
    for side in _SIDES:
        cloth.seam(white, side * [(0.35, -0.18), (0.272, -0.277)], 0.008)
