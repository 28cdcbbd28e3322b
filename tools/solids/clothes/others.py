"""Uniforms, things for babies and things for pets to wear."""

from __future__ import annotations

import numpy as np

from tools.solids.clothes.sewing import Cloth, garment, mirrored
from tools.solids.containers.forms import BLUE, RED, arc, either, upright
from tools.solids.furniture.shapes import loft
from tools.solids.home.things import PHOTO, ROUND, thing
from tools.solids.kit import Kit, circle, rounded

_WHITE = "trim #f6f4ee matte"
_PROPPED = (-25, 0, 0)
_BRIEFS = [(0, -0.012), (0.15, 0), (0.16, -0.07), (0.075, -0.12), (0.04, -0.2), (0, -0.205)]


@thing("diaper", "white", turn=10)
def diaper(kit: Kit) -> None:
    with kit.placed(turn=_PROPPED, scale=0.75):
        cloth = Cloth(kit, 0.018)
        cloth.panel(
            "cloth #f3f2ee matte recolor", mirrored([*_BRIEFS[:3], (0.1, -0.12), (0.07, -0.21), (0, -0.225)]), 0.05
        )
        for side in ((1, 1), (-1, 1)):
            cloth.trim(
                f"tabs {BLUE} matte", np.multiply(side, [(0.07, -0.025), (0.15, -0.02), (0.152, -0.055), (0.07, -0.06)])
            )
            cloth.seam(_WHITE, np.multiply(side, [(0.155, -0.075), (0.09, -0.11), (0.072, -0.2)]), 0.008, smooth=True)
        cloth.buttons("pattern #f2c526 matte", [(-0.03, -0.05), (0.03, -0.05), (0, -0.09)], 0.012)


@thing("underwear", "blue", turn=10)
def underwear(kit: Kit) -> None:
    with kit.placed(turn=_PROPPED):
        cloth = Cloth(kit, 0.018)
        cloth.panel(f"cloth {either(kit, '#3f74bd', BLUE)} cloth recolor", mirrored(_BRIEFS), 0.018)
        cloth.seam(_WHITE, [(-0.15, -0.006), (0, -0.018), (0.15, -0.006)], 0.011)
        for side in ((1, 1), (-1, 1)):
            cloth.seam(_WHITE, np.multiply(side, _BRIEFS[2:5]), 0.005, smooth=True)
            cloth.seam(_WHITE, np.multiply(side, [(0.045, -0.02), (0.03, -0.19)]), 0.002)


@thing("bib", "yellow", turn=10)
def bib(kit: Kit) -> None:
    outline = [*arc((0, 0), (0.105, 0.135), 100, 440, 25), *arc((0, 0.075), (0.05, 0.048), 70, -250, 15)]
    with kit.placed(turn=_PROPPED):
        cloth = Cloth(kit, 0.02, 0.4)
        cloth.panel("cloth #f4d35a cloth recolor", outline, 0.006)
        cloth.seam(_WHITE, [*outline, outline[0]], 0.005)
        cloth.trim(
            f"star {RED} matte", circle(10)[:, ::-1] * np.tile([[0.05], [0.023]], (5, 1)) - np.array([0, 0.05]), 0.001
        )


@garment("bikini", "red", only=PHOTO)
def bikini(cloth: Cloth) -> None:
    look = "cloth #d12f3c satin recolor"
    cloth.panel(look, mirrored(_BRIEFS) - np.array([0, 0.36]), 0.015)
    for side in ((1, 1), (-1, 1)):
        cloth.panel(look, np.multiply(side, [(0.085, -0.13), (0.155, -0.27), (0.085, -0.29), (0.01, -0.27)]), 0.03)
        cloth.seam(look, np.multiply(side, [(0.085, -0.14), (0.06, -0.01)]), 0.004)
    cloth.seam(look, [(-0.19, -0.27), (0.19, -0.27)], 0.004)


@garment("cape", "red", also=("cloak",))
def cape(cloth: Cloth) -> None:
    look = f"cloth {either(cloth.kit, '#b81f2a', RED)} satin recolor"
    cloth.panel("lining #5c141c matte", mirrored([(0, 0), (0.2, -0.08), (0.3, -0.85), (0, -0.88)]), 0.004, -0.01)
    for side in ((1, 1), (-1, 1)):
        half = [(0.07, 0.01), (0.21, -0.06), (0.32, -0.45), (0.44, -0.88), (0.17, -0.94), (0.06, -0.4), (0.01, -0.08)]
        cloth.panel(look, np.multiply(side, half), 0.02, pleats=0.025)
    cloth.buttons("clasp #e3b648 metal", [(0, -0.08)], 0.025)


@garment("leggings", "black", "purple", clipped=True)
def leggings(cloth: Cloth) -> None:
    leg = [(0, 0), (0.15, 0), (0.18, -0.16), (0.15, -0.52), (0.135, -0.9), (0.065, -0.9), (0.04, -0.52), (0, -0.24)]
    cloth.panel(f"cloth {either(cloth.kit, '#2f2f36', '#8f6fe0')} satin recolor", mirrored(leg), 0.035)
    for side in ((1, 1), (-1, 1)):
        cloth.seam(_WHITE, np.multiply(side, [(0.165, -0.16), (0.135, -0.52), (0.122, -0.89)]), 0.004)


@thing("headband", "pink", turn=20)
def headband(kit: Kit) -> None:
    look = "band #e2659b satin recolor"
    with kit.placed(scale=(1, 1, 3)):
        kit.tube(look, upright(arc((0, 0), (0.068, 0.085), -55, 235, 25)), 0.0035, 8)
    with kit.placed((0.035, 0.08, 0.006), (0, 0, -25)):
        kit.ball(look, (0, 0, 0), 0.009, 10)
        for side in (1, -1):
            kit.tube(look, [(0, 0, 0), (0.03 * side, 0.004, 0), (0.036 * side, 0.005, 0)], [0.004, 0.017, 0.01])


@thing("collar", "red", turn=10)
def collar(kit: Kit) -> None:
    """A dog's, with studs and a tag."""
    section = [(0.07, 0.03), (0.075, 0.03), (0.075, 0.055), (0.07, 0.055), (0.07, 0.03)]
    with kit.placed(turn=(12, 0, 0)):
        kit.lathe(f"strap {either(kit, '#b8262a', RED)} leather recolor", section)
        for x, z in circle(16) * 0.075:
            kit.ball("studs #d0d3d8 metal", (x, 0.043, z), 0.005, 8)
        kit.ball("tag #e3b648 satin", (0, 0.016, 0.077), (0.015, 0.016, 0.002))


@thing("leash", "red", turn=10, **ROUND)
def leash(kit: Kit) -> None:
    look = f"strap {either(kit, '#b8262a', RED)} satin recolor"
    bends = [
        (-0.1, 0.05),
        (-0.2, 0.13),
        (-0.27, 0.05),
        (-0.2, -0.01),
        (-0.1, 0.05),
        (0, 0.02),
        (-0.08, -0.12),
        (0.15, -0.12),
        (0.05, 0.1),
        (0.17, 0.1),
    ]
    line = rounded(bends)
    kit.skin(look, [np.insert(line, 1, y, axis=1) for y in (0, 0.024)], closed=False)
    kit.tube(
        "clip #d0d3d8 metal", upright([(0.165, 0.014), *arc((0.215, 0.016), (0.02, 0.014), 180, -130)], 0.1), 0.0045, 6
    )


@thing("roller-skate", "white", turn=70, options={"has_wheels": True})
@thing("ice-skate", "white", turn=70, also=("skate",), options={"has_wheels": False})
def skate(kit: Kit, has_wheels: bool) -> None:
    foot = [
        (0, 0, 0.065, 0),
        (0.042, 0.125, 0.065, 0),
        (0.046, 0.13, 0.1, 0),
        (0.04, 0.1, 0.13, -0.022),
        (0.038, 0.055, 0.17, -0.06),
    ]
    loft(
        kit,
        "boot #f1efea gloss recolor",
        [*foot, (0.043, 0.056, 0.26, -0.06), (0.03, 0.045, 0.26, -0.06), (0, 0, 0.2, -0.06)],
        2.4,
        sides=24,
    )
    loft(kit, "sole #4a3526 satin", [(0, 0, 0.06, 0), (0.045, 0.13, 0.06, 0), (0.046, 0.131, 0.075, 0)], 2.4, 0, 24)
    for y, z in ((0.13, 0.065), (0.148, 0.035), (0.17, 0.012), (0.2, 0), (0.23, -0.002)):
        kit.tube(
            f"laces {RED} matte",
            [(-0.03, y - 0.006, z - 0.018), (0, y + 0.002, z), (0.03, y - 0.006, z - 0.018)],
            0.0035,
            5,
        )
    for z in (-0.075, 0.07):
        kit.box("steel #c9cdd2 metal", (0, 0.04, z), (0.012, 0.05, 0.025), 0.004)
        for x in (-0.05, 0.02) * has_wheels:
            kit.tube(f"wheels {RED} gloss", [(x, 0.03, z), (x + 0.03, 0.03, z)], 0.03, 18)
    if not has_wheels:
        with kit.placed(turn=(0, -90, 0)):
            kit.prism(
                "steel #c9cdd2 metal",
                [(-0.15, 0), (0.11, 0), (0.15, 0.025), (0.14, 0.05), (0.11, 0.02), (-0.15, 0.02)],
                -0.002,
                0.002,
            )
