"""Jewellery, spectacles and masks."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, arc, either, oblong, upright
from tools.solids.home.things import PHOTO, ROUND, thing
from tools.solids.kit import Kit, circle, rounded

_GOLD = "gold #e3b648 metal recolor"
_CUT = [(0, -0.75), (1, 0), (1, 0.05), (0.58, 0.36), (0, 0.36)]  # a brilliant's profile


def _gem(kit: Kit, look: str, radius: float) -> None:
    kit.lathe(look, np.multiply(_CUT, radius), 10, crease=5)


@thing("necklace", "white", "red", turn=8)
def necklace(kit: Kit) -> None:
    """Beads and a pendant, on a jeweller's stand."""
    with kit.placed(turn=(-18, 0, 0)):
        half = rounded([(0.06, 0), (0.075, 0.08), (0.12, 0.17), (0.04, 0.19), (0.036, 0.25)], 2)
        stand = f"stand {either(kit, '#23283a', '#4d4560')} cloth"
        kit.prism(stand, [*half, *half[::-1] * (-1, 1)], -0.02, 0, 0.004)
        beads = f"beads {either(kit, '#f3eee2', '#ff6f7d')} gloss recolor"
        for x, y in arc((0, 0.2), (0.058, 0.115), 175, 365, 25):
            kit.ball(beads, (x, y, 0.005), 0.0068, 8)
        with kit.placed((0, 0.062, 0.003), (90, 0, 0), (0.8, 0.6, 1.1)):
            kit.lathe("gold #e3b648 metal", [(0.019, 0), (0.018, 0.006), (0, 0.006)], 16)
            with kit.placed((0, 0.008, 0)):
                _gem(kit, "jewel #1d6fd4 gloss", 0.015)
    kit.box(stand, (0, 0.005, -0.02), (0.13, 0.01, 0.08), 0.004)


@thing("bracelet", "gold", **ROUND)
def bracelet(kit: Kit) -> None:
    with kit.placed(turn=(35, 0, 0)):
        for n, (x, z) in enumerate(circle(20) * 0.034):
            kit.ball(_GOLD if n % 2 else "beads #22a6a8 gloss", (x, 0, z), 0.0058, 10)


@thing("ring", "gold", only=PHOTO, turn=25, scales=(0.8, 2.0))
def finger_ring(kit: Kit) -> None:
    kit.tube(_GOLD, upright(arc((0, 0), (0.011, 0.011), 90, 450, 29)), 0.0017, 8)
    kit.lathe(_GOLD, [(0.002, 0.011), (0.0048, 0.0155)], 8)
    with kit.placed((0, 0.0162, 0)):
        _gem(kit, "jewel #dff0fb gloss metallic=0.4", 0.0058)


@thing("earring", "gold", turn=10, scales=(0.8, 2.0))
def earring(kit: Kit) -> None:
    hook = [(0, 0.024, 0), (0, 0.04, 0), (-0.002, 0.05, 0), (-0.012, 0.05, 0), (-0.012, 0.034, 0)]
    kit.tube(_GOLD, rounded(hook, 2), 0.0007, 6)
    kit.ball(_GOLD, (0, 0.027, 0), 0.003, 10)
    kit.lathe("jewel #1d9f6c gloss", [(0, 0), (0.006, 0.003), (0.008, 0.009), (0.001, 0.025)], 8, crease=5)


@thing("diamond", "white", also=("gem", "jewel"), only=PHOTO, **ROUND)
def diamond(kit: Kit) -> None:
    _gem(kit, "jewel #c4e4f8 chrome metallic=0.6 recolor", 0.05)


@thing("medal", "gold", only=PHOTO, turn=10)
def medal(kit: Kit) -> None:
    for side, colour in ((1, "#1f4fa8"), (-1, "#c22a2f")):
        band = np.multiply([(-0.012, 0.035), (0.012, 0.035), (0.06, 0.15), (0.03, 0.15)], (side, 1))
        kit.prism(f"ribbon {colour} cloth", band, side * 0.001, side * 0.001 + 0.001)
    with kit.placed(turn=(90, 0, 0)):
        kit.lathe(_GOLD, [(0, -0.003), (0.04, -0.003), (0.04, 0.004), (0.035, 0.004), (0.033, 0.002), (0, 0.002)])
    kit.prism(_GOLD, circle(10)[:, ::-1] * np.tile([[0.027], [0.011]], (5, 1)), 0, 0.006)


@thing("glasses", "black", only=PHOTO, turn=25)
def glasses(kit: Kit) -> None:
    frame = "frame #26211f gloss recolor"
    lens = np.add(oblong((0.026, 0.02), 0.015), (0.035, 0.022))
    for _ in kit.both_sides():
        kit.tube(frame, upright([*lens, *lens[:2]]), 0.0027, 6)
        kit.add("lenses #dcebf5 glass", upright(lens), [range(len(lens))])
        arm = [(0.06, 0.034, 0), (0.07, 0.034, 0), (0.07, 0.034, -0.01), (0.068, 0.032, -0.1), (0.062, 0.003, -0.135)]
        kit.tube(frame, rounded(arm, 2), 0.0026, 6)
    kit.tube(frame, upright(arc((0, 0.027), (0.01, 0.006), 0, 180, 7)), 0.0025, 6)


@thing("goggles", "blue", turn=20)
def goggles(kit: Kit) -> None:
    frame = f"frame {either(kit, '#1f6fc0', BLUE)} satin recolor"
    lens = np.add(oblong((0.032, 0.024), 0.021), (0.04, 0.03))
    for _ in kit.both_sides():
        kit.prism(frame, lens, -0.018, 0, 0.003)
        kit.prism("lenses #a9def5 chrome metallic=0.5", (lens - (0.04, 0.03)) * 0.8 + (0.04, 0.03), 0, 0.003, 0.002)
    kit.box(frame, (0, 0.034, -0.006), (0.03, 0.01, 0.008), 0.003)
    x, z = arc((0, -0.04), (0.078, 0.11), 165, 375, 20).T
    kit.skin("strap #26262a matte", [np.c_[x, [y] * 20, z] for y in (0.02, 0.04)], closed=False)


@thing("mask", "purple", turn=12)
def mask(kit: Kit) -> None:
    """For a masquerade: it covers the eyes."""
    x, y = circle(28).T
    hole = np.c_[0.036 + 0.019 * x, 0.01 * y + 0.003 * x]
    edge = np.c_[0.043 + 0.047 * x, 0.033 * y + 0.012 * x + 0.016 * np.maximum(x, 0) ** 6]
    rows = [np.c_[line, -5 * line[:, 0] ** 2] for line in (hole, (hole + edge) / 2, edge)]
    for _ in kit.both_sides():
        kit.skin("face #6a35a8 satin recolor", rows)
        for row in (rows[0], rows[-1]):
            kit.tube("braid #e3b648 metal", [*row, *row[:2]], 0.002, 5)
