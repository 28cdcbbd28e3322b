"""Odds and ends from a kitchen drawer or a cupboard."""

from __future__ import annotations

from typing import Any

import numpy as np
from PIL import ImageDraw

from tools.solids.containers.forms import BLUE, RED, arc, either, ring, upright
from tools.solids.furniture import shapes as s
from tools.solids.home.prints import face, printed, write
from tools.solids.home.things import POINTING, ROUND, SIDE_ON, thing
from tools.solids.kit import Kit, circle, rounded

_BLACK, _STEEL = f"black {s.BLACK}", "steel #c9cdd2 metal"
_SMALL: dict[str, Any] = {"scales": (0.8, 2.0)}


@printed("bill-of-fare", (320, 460), "#f6eed8")
def _bill_of_fare(pen: ImageDraw.ImageDraw) -> None:
    pen.rectangle((12, 12, 308, 448), None, "#7a2424", 5)
    write(pen, (160, 80), "MENU", 84, "#7a2424")
    for n, dish in enumerate(("Soup ...... 4", "Salad ..... 6", "Pizza ...... 9", "Cake ...... 3")):
        write(pen, (160, 185 + 68 * n), dish, 40)


@printed("postage", (200, 240), "#ffffff")
def _postage(pen: ImageDraw.ImageDraw) -> None:
    pen.rectangle((14, 14, 186, 226), "#3f86cf")
    pen.polygon([(100, 40), (100, 150), (40, 150)], "#ffffff")
    pen.polygon([(35, 160), (150, 160), (130, 190), (55, 190)], "#d93434")
    write(pen, (150, 50), "50", 50, "#ffffff")


@thing("menu", "white", turn=15)
def menu(kit: Kit) -> None:
    for turn in (0, 180):
        with kit.placed((0, 0.27, 0), (-12, turn, 0)):
            kit.box("cover #6a2222 leather recolor", (0, -0.135, 0), (0.2, 0.28, 0.004))
            face(kit, "bill-of-fare", (0, -0.135, 0.0025), (0.09, 0.13))


@thing("stamp", "blue", turn=10, **_SMALL)
def stamp(kit: Kit) -> None:
    with kit.placed(turn=(-30, 0, 0)):
        face(kit, "postage", (0, 0, 0.0003), (0.015, 0.018))
        edges = [(x, y) for x in np.linspace(-0.015, 0.015, 8) for y in (-0.018, 0.018)]
        for x, y in [*edges, *((x, y) for x in (-0.015, 0.015) for y in np.linspace(-0.014, 0.014, 8))]:
            kit.add("teeth #ffffff matte", upright(circle(8) * 0.0016 + np.array([x, y])), [range(8)])


@thing("faucet", "silver", turn=55)
def faucet(kit: Kit) -> None:
    chrome = f"body {either(kit, s.CHROME, s.TOY_GRAY)} recolor"
    kit.box(chrome, (0, 0.008, 0), (0.22, 0.016, 0.06), 0.008)
    kit.tube(chrome, [(0, 0, 0), *((0, y, z) for z, y in arc((0.07, 0.18), (0.07, 0.07), 180, -10))], 0.014, 14)
    kit.lathe("drop #8fd0f6 gloss", [(0, 0.115), (0.008, 0.12), (0.008, 0.13), (0, 0.15)], 12, (0, 0, 0.139), crease=80)
    for x, colour in ((-0.08, RED), (0.08, BLUE)):
        kit.lathe(chrome, [(0.022, 0.01), (0.012, 0.03), (0.012, 0.06)], 14, (x, 0, 0))
        for across, along in ((0.032, 0), (0, 0.032)):
            s.rod(kit, chrome, (x - across, 0.06, -along), (x + across, 0.06, along), 0.007, 8)
        kit.ball(f"marks {colour} gloss", (x, 0.066, 0), 0.01, 8)


@thing("straw", "red striped", turn=10)
def straw(kit: Kit) -> None:
    path = upright([*np.linspace((0, 0), (0.17, 0), 15), (0.18, 0.003), *np.linspace((0.19, 0.01), (0.215, 0.04), 5)])
    for n in range(len(path) - 1):
        kit.tube((f"stripes {RED} gloss recolor", "paper #ffffff gloss")[n % 2], path[n : n + 2], 0.0045, 8)


@thing("clothespin", "brown wooden", turn=15, **_SMALL)
def clothespin(kit: Kit) -> None:
    half = [
        (-0.038, 0.011),
        (-0.038, 0.009),
        (0, 0.001),
        (0.014, 0.0005),
        (0.018, 0.003),
        (0.022, 0.0005),
        (0.032, 0.0005),
        (0.038, 0.004),
        (0.036, 0.007),
    ]
    for side in (1, -1):
        kit.prism(f"wood {either(kit, s.PINE, s.TOY_WOOD)} recolor", np.multiply(half, (1, side)), -0.005, 0.005)
        kit.tube(_STEEL, [(-0.003, 0, 0.0056), (0.014, 0.008 * side, 0.0056)], 0.0008, 4)
    kit.tube(_STEEL, [(-0.003, 0, -0.006), (-0.003, 0, 0.006)], 0.0036)


@thing("needle", "silver", turn=10, **_SMALL)
def needle(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, 25)):
        kit.tube(_STEEL, [(-0.045, 0, 0), (-0.025, 0, 0), (0.035, 0, 0)], [0.0001, 0.0012, 0.0015], 8)
        kit.tube(_STEEL, upright(arc((0.04, 0), (0.006, 0.002), 180, 540)), 0.0007, 5)
    cotton = [
        (0.02, -0.018, 0.02),
        (0.035, 0, 0.01),
        (0.036, 0.026, 0),
        (0.06, 0, -0.01),
        (0.05, -0.02, 0),
        (0.085, -0.018, 0.01),
    ]
    kit.tube(f"thread {RED} matte recolor", rounded(cotton), 0.0007, 4)


@thing("razor", "blue", **SIDE_ON)
def razor(kit: Kit) -> None:
    kit.tube(
        f"handle {BLUE} satin recolor",
        rounded([(0, 0.006, -0.07), (0, 0.008, 0), (0, 0.024, 0.04), (0, 0.02, 0.06)], 2),
        0.006,
    )
    with kit.placed((0, 0.022, 0.062), (0, 0, 60)):
        kit.box(_BLACK, (0, 0, 0), (0.046, 0.007, 0.018), 0.002)
        for z in (-0.004, 0, 0.004):
            kit.box(_STEEL, (0, 0, z), (0.038, 0.008, 0.002))


@thing("plunger", "red", **ROUND)
def plunger(kit: Kit) -> None:
    kit.lathe("cup #b8362a rubber recolor", rounded([(0.075, 0), (0.07, 0.06), (0.02, 0.07), (0.02, 0.1)], 2), 24)
    s.rod(kit, f"handle {s.PINE}", (0, 0.08, 0), (0, 0.52, 0), 0.012)


@thing("grater", "silver", turn=30)
def grater(kit: Kit) -> None:
    s.loft(kit, f"{_STEEL} recolor", [(0.055, 0.04, 0, 0), (0.04, 0.026, 0.17, 0), (0, 0, 0.17, 0)], 12, 0, 32)
    kit.tube(_BLACK, upright(arc((0, 0.168), (0.035, 0.04), 0, 180)), 0.007, 8)
    for row, y in enumerate(np.linspace(0.02, 0.15, 8)):
        for x in np.linspace(-0.026, 0.026, 4 - row % 2) * (1 - 0.33 * (row % 2)):
            kit.ball(_BLACK, (x, y, 0.04 - 0.082 * y), (0.005, 0.0035, 0.0015), 6)


@thing("tongs", "silver", **SIDE_ON)
def tongs(kit: Kit) -> None:
    for side in (1, -1):
        kit.beam(f"{_STEEL} recolor", (0, 0.006 * side, -0.15), (0, 0.04 * side, 0.09), (0.02, 0.005), 0.002)
        kit.ball(_BLACK, (0, 0.04 * side, 0.115), (0.02, 0.008, 0.04), 12)
    kit.tube(_STEEL, [(-0.011, 0, -0.15), (0.011, 0, -0.15)], 0.01)


@thing("paint-can", "blue", **ROUND)
def paint(kit: Kit) -> None:
    """An open tin of it, with drips."""
    wet = f"paint {either(kit, '#2468c9', BLUE)} gloss recolor"
    kit.lathe(_STEEL, [(0, 0), (0.085, 0), (0.085, 0.18), (0.076, 0.18), (0.076, 0.17)])
    kit.lathe("label #f3f1ea satin", [(0.0855, 0.025), (0.0855, 0.15)])
    kit.lathe(wet, [(0.077, 0.174), (0, 0.174)])
    ring(kit, wet, 0.082, 0.178, 0.005)
    for turn, length in ((-35, 0.05), (-20, 0.11), (-6, 0.07), (25, 0.04), (38, 0.09)):
        with kit.placed(turn=(0, turn, 0)):
            s.rod(kit, wet, (0, 0.183, 0.083), (0, 0.18 - length, 0.083), 0.009, 8)
    with kit.placed((0, 0.16, 0), (-30, 0, 0)):
        kit.tube(_STEEL, upright(arc((0, 0), (0.089, 0.125), 0, 180)), 0.0025, 5)
    kit.ball(wet, (0.1, 0, 0.08), (0.06, 0.003, 0.035))


@thing("power-cord", "black", turn=10, **ROUND)
def power_cord(kit: Kit) -> None:
    turns = np.linspace(0, 6 * np.pi, 60)
    coil = np.c_[0.09 * np.sin(turns) + 0.002 * turns, 0.005 + 0.0012 * turns, 0.08 * np.cos(turns)]
    kit.tube(f"{_BLACK} recolor", [(-0.12, 0.005, 0.1), *coil, (0.13, 0.022, 0.1)], 0.0045, 6)
    with kit.placed((0.15, 0.022, 0.1), (0, 90, 0)):
        with kit.placed(turn=POINTING):
            kit.lathe(
                f"{_BLACK} recolor", [(0.005, -0.03), (0.01, -0.005), (0.021, 0.01), (0.021, 0.03), (0, 0.03)], 14
            )
        for y in (-0.01, 0.01):
            s.rod(kit, "pins #d9b04e metal", (0, y, 0.02), (0, y, 0.056), 0.003, 6)


@thing("pencil-sharpener", "red", turn=35, **_SMALL)
def pencil_sharpener(kit: Kit) -> None:
    kit.box(f"body {RED} gloss recolor", (0, 0.007, 0), (0.018, 0.014, 0.028), 0.0015)
    s.disc(kit, _BLACK, (0, 0.007, 0.014), 0.0048, 0.0002, 14)
    kit.box(_STEEL, (0.002, 0.0142, 0), (0.008, 0.0006, 0.024))
    kit.box(_BLACK, (-0.003, 0.014, 0), (0.002, 0.0004, 0.024))
    kit.ball(_BLACK, (0.002, 0.0146, 0), (0.002, 0.0006, 0.002), 8)
    fan = arc((0.024, 0.006), (0.011, 0.011), -120, 130, 12)
    kit.add(
        "shaving #e3c496 matte",
        [(0.024, 0.005, 0.006), *np.insert(fan, 1, 0, axis=1)],
        [(0, n, n + 1) for n in range(1, 12)],
    )


@thing("compass", "gold", turn=10, **_SMALL)
def compass(kit: Kit) -> None:
    with kit.placed(turn=(-35, 0, 0)):
        s.disc(kit, "case #d4ab4f satin metallic=0.5 recolor", (0, 0, -0.012), 0.04, 0.012, 32)
        kit.add(
            "print #ffffff satin compass-rose",
            upright(circle(32) * 0.034, 0.0004),
            [range(32)],
            0.5 + circle(32) * (0.49, -0.49),
        )
        kit.tube(
            "case #d4ab4f satin metallic=0.5 recolor",
            upright(arc((0, 0.048), (0.009, 0.009), -90, 270), -0.006),
            0.002,
            6,
        )


@printed("compass-rose", (300, 300))
def _compass_rose(pen: ImageDraw.ImageDraw) -> None:
    for letter, (x, y) in zip("ESWN", circle(4), strict=True):
        write(pen, (150 + 116 * x, 150 + 116 * y), letter, 54)
    pen.polygon([(175, 62), (170, 156), (130, 144)], "#d12f2f")
    pen.polygon([(125, 238), (170, 156), (130, 144)], "#2b3c84")


@thing("rolled-umbrella", "red closed", large=True, turn=10)
def rolled_umbrella(kit: Kit) -> None:
    stout, angles = either(kit, 1.0, 1.5), np.linspace(0, 2 * np.pi, 16, endpoint=False)
    pleats = 1 + 0.22 * (-1) ** np.arange(16)
    profile = [(0.006, 0.07), (0.028, 0.3), (0.036, 0.46), (0.03, 0.5), (0.044, 0.62), (0.008, 0.6)]
    rows = [
        np.c_[stout * r * pleats * np.cos(angles + 2 * y), [y] * 16, stout * r * pleats * np.sin(angles + 2 * y)]
        for r, y in profile
    ]
    kit.skin(f"canopy {either(kit, '#c4302b', RED)} satin recolor", rows, crease=20)
    kit.tube("shaft #b9bcc2 metal", [(0, 0, 0), (0, 0.74, 0)], 0.005 * stout, 6)
    crook = [(0, 0.7, 0), (0, 0.86, 0), (0.1, 0.86, 0), (0.1, 0.76, 0)]
    kit.tube("handle #5a3a22 satin", rounded(crook), 0.012 * stout, 8)
    kit.grip((0, 0.76, 0))
