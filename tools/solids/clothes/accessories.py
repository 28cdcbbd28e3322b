"""Gloves, socks, scarves, belts, slippers and boots."""

from __future__ import annotations

import numpy as np

from tools.solids.clothes.sewing import Cloth
from tools.solids.containers.forms import BLUE, BROWN, RED, YELLOW, arc, either, oblong, upright
from tools.solids.furniture.shapes import loft, rod
from tools.solids.home.things import LYING, PHOTO, ROUND, thing
from tools.solids.kit import Kit, rounded


def _wool(kit: Kit, photo: str, clipart: str, name: str = "wool", tile: float = 0.05) -> str:
    look = either(kit, f"{photo} matte knit tile={tile}", f"{clipart} satin")
    return f"{name} {look}" + " recolor" * (name == "wool")


def _hand(kit: Kit, look: str, top: list[tuple[float, float, float, float]]) -> None:
    loft(kit, look, [(0.036, 0.018, 0.04, 0), (0.052, 0.022, 0.09, 0), *top], 2.4, sides=20)
    rod(kit, look, (0.025, 0.075, 0), (0.088, 0.15, 0.006), 0.016)
    cuff = [
        (0, 0, 0, 0),
        (0.043, 0.024, 0, 0),
        (0.043, 0.024, 0.01, 0),
        (0.043, 0.025, 0.056, 0),
        (0.03, 0.01, 0.058, 0),
    ]
    loft(kit, _wool(kit, "#ece6d8", "#f4f0fa", "cuff"), cuff, 2.4, 1, 20)


@thing("glove", "blue", only=PHOTO, turn=10)
def glove(kit: Kit) -> None:
    look = _wool(kit, "#2f5ea8", BLUE)
    _hand(kit, look, [(0.052, 0.016, 0.155, 0), (0, 0, 0.16, 0)])
    for x, tip in ((-0.036, 0.205), (-0.013, 0.232), (0.012, 0.243), (0.036, 0.23)):
        rod(kit, look, (x, 0.12, 0), (x * 1.5, tip, 0), 0.0128)


@thing("mitten", "red", turn=10)
def mitten(kit: Kit) -> None:
    _hand(kit, _wool(kit, "#bd2b30", RED), [(0.057, 0.022, 0.18, 0), (0.04, 0.016, 0.222, 0), (0, 0, 0.225, 0)])
    for angle in np.radians([30, 90, 150]):
        reach = 0.024 * np.array([np.cos(angle), np.sin(angle), 0])
        kit.tube("snowflake #ffffff matte", np.add((0, 0.145, 0.0215), [-reach, reach]), 0.003, 5)


@thing("sock", "red striped", only=PHOTO, turn=8)
def sock(kit: Kit) -> None:
    wool, white = _wool(kit, "#c23434", RED), _wool(kit, "#ece6d8", "", "bands")
    path = np.vstack(
        [np.linspace((0, 0.28, 0), (0, 0.12, 0), 9)[:-1], rounded([(0, 0.12, 0), (-0.01, 0.04, 0), (0.13, 0.03, 0)])]
    )
    with kit.placed(scale=(1, 1, 0.55)):
        radii = np.interp(np.arange(len(path)), (0, 8, 18, len(path)), (0.04, 0.037, 0.044, 0.035))
        kit.tube(lambda at: white if at[1] > 0.16 and int(at[1] / 0.02) % 2 else wool, path, radii, 16)
        kit.ball(white, (0.13, 0.03, 0), (0.045, 0.036, 0.036))
        kit.ball(white, (0.002, 0.052, 0), 0.04)


@thing("scarf", "red striped worn hanging", only=PHOTO, turn=6)
@thing("scarf", "red striped", only=PHOTO, number=2, turn=20, options={"turn": LYING})
def scarf(kit: Kit, turn: tuple[float, float, float] = (0, 0, 0)) -> None:
    wool, white = _wool(kit, "#b92c30", RED, tile=0.09), _wool(kit, "#ece6d8", "", "bands", 0.09)
    with kit.placed(turn=turn):
        cloth = Cloth(kit)
        loop = [*arc((0, -0.15), (0.15, 0.15), -50, 230), *arc((0, -0.14), (0.055, 0.06), 230, -50)]
        cloth.panel(wool, loop, 0.028)
        for side, lift, end in ((1, 0.012, -0.72), (-1, 0.03, -0.62)):
            tail = [(-0.13, -0.21), (-0.04, -0.17), (0.11, -0.32), (0.18, end), (0.035, end - 0.02), (-0.01, -0.36)]
            cloth.panel(wool, np.multiply(tail, (side, 1)), 0.016, lift)
            for y in (end + 0.06, end + 0.14):
                band = [(0.03, y - 0.02), (0.168, y), (0.162, y + 0.035), (0.026, y + 0.015)]
                cloth.trim(white, np.multiply(band, (side, 1)), 0.001)
            for x in np.linspace(0.045, 0.17, 8):
                kit.tube(wool, [(side * x, end + 0.01, lift), (side * (x + 0.008), end - 0.07, lift)], 0.005, 5)


@thing("belt", "brown leather", turn=8)
def belt(kit: Kit) -> None:
    """It stands on its edge in a loop, buckled."""
    look, brass = f"strap {either(kit, '#6b3d20', BROWN)} leather recolor", "buckle #d4b05a metal"
    angles = np.linspace(0, 2.3 * np.pi, 56)
    reach = 1 + 0.008 * angles
    section = [(0, 0), (0.005, 0), (0.005, 0.04), (0, 0.04)]
    rows = [
        [((0.14 * far + out) * np.sin(a), y, (0.12 * far + out) * np.cos(a)) for out, y in section]
        for a, far in zip(angles, reach, strict=True)
    ]
    kit.skin(look, rows)
    frame = np.add(oblong((0.03, 0.026), 0.009, 3), (0, 0.02))
    kit.tube(brass, upright([*frame, *frame[:2]], 0.135), 0.0045, 6)
    kit.tube(brass, [(-0.028, 0.02, 0.137), (0.012, 0.02, 0.137)], 0.0028, 6)
    for a in (0.4, 0.55, 0.7):
        kit.ball("holes #1e130c matte", (0.152 * np.sin(a), 0.02, 0.131 * np.cos(a)), 0.0035, 6)


@thing("button", "red round", turn=15, scales=(0.6, 2.0))
def button(kit: Kit) -> None:
    with kit.placed(turn=(62, 0, 0)):
        face = [(0, 0), (0.018, 0), (0.02, 0.002), (0.0195, 0.005), (0.0165, 0.0055), (0.015, 0.003), (0, 0.003)]
        kit.lathe(f"body {either(kit, '#c22f34', RED)} gloss recolor", face, crease=60)
        for x, z in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            kit.ball("holes #1d1214 matte", (0.0048 * x, 0.003, 0.0048 * z), (0.0027, 0.0003, 0.0027), 10)


@thing("slipper", "pink", turn=60)
def slipper(kit: Kit) -> None:
    look, fur = f"upper {either(kit, '#dd8fa8', '#f56fa8')} cloth recolor", "lining #f4efe6 cloth"
    loft(
        kit, look, [(0, 0, 0, 0), (0.05, 0.135, 0, 0), (0.054, 0.138, 0.02, 0), (0.045, 0.13, 0.022, 0)], 2.8, sides=28
    )
    loft(kit, fur, [(0.047, 0.13, 0.019, 0), (0.042, 0.124, 0.026, 0), (0, 0, 0.026, 0)], 2.8, 1, 28)
    sizes = rounded(
        [(0.05, 0.06, 0), (0.053, 0.05, 0.06), (0.045, 0.036, 0.115), (0.015, 0.012, 0.138), (0, 0, 0.138)], 2
    )
    rows = [upright(arc((0, 0.016), (wide, high), 0, 180), z) for wide, high, z in sizes]
    kit.skin(look, rows, closed=False, crease=80)
    kit.tube(fur, rows[0], 0.01, 8)
    kit.ball(fur, (0, 0.078, 0.05), 0.02)


@thing("rain-boot", "yellow", turn=65, quality=0.75)
def rain_boot(kit: Kit) -> None:
    look, sole = f"rubber {either(kit, '#e9b616', YELLOW)} gloss recolor", "sole #35322f rubber"
    foot = [(0.05, 0.135, 0.02, 0), (0.052, 0.137, 0.06, 0), (0.046, 0.11, 0.088, -0.02), (0.044, 0.06, 0.12, -0.065)]
    leg = [(0.05, 0.06, 0.2, -0.07), (0.057, 0.068, 0.32, -0.072), (0.057, 0.068, 0.335, -0.072)]
    loft(kit, look, [*foot, *leg, (0.052, 0.063, 0.335, -0.072), (0.04, 0.05, 0.2, -0.07)], 2.4, sides=24)
    loft(kit, sole, [(0, 0, 0, 0), (0.053, 0.14, 0, 0), (0.054, 0.141, 0.028, 0), (0, 0, 0.028, 0)], 2.5, 0, 24)
    loft(kit, sole, [(0.058, 0.069, y, -0.072) for y in (0.308, 0.32)], 2.4, 0, 24)


@thing("bow-tie", "red", turn=10)
def bow_tie(kit: Kit) -> None:
    look = f"silk {either(kit, '#b3202a', RED)} satin recolor"
    for _ in kit.both_sides():
        for y in (-0.012, 0.012):
            path = [(0, 0, 0), (0.02, y * 0.5, 0), (0.052, y * 1.2, 0), (0.062, y * 1.3, 0)]
            with kit.placed(scale=(1, 1, 0.5)):
                kit.tube(look, rounded(path, 1), [0.006, 0.008, 0.011, 0.014, 0.017, 0.018, 0.016, 0.011])
    kit.box(look, (0, 0, 0), (0.02, 0.026, 0.02), 0.007)


@thing("ribbon", "red", also=("bow",), only=PHOTO, turn=10, **ROUND)
def ribbon(kit: Kit) -> None:
    look = "silk #c42432 satin recolor"
    loop = rounded([(0, 0, 0), (0.05, 0.03, 0.02), (0.09, 0.035, 0), (0.06, 0.012, -0.02), (0, 0, 0)], 3)
    widths = 0.006 + 0.22 * loop[:, :1]
    tail = rounded([(0, 0, 0), (0.02, -0.03, 0.008), (0.035, -0.06, -0.004), (0.06, -0.085, 0.01)], 2)
    for _ in kit.both_sides():
        kit.skin(look, [loop + widths * (-0.3, 1, 0), loop - widths * (-0.3, 1, 0)], closed=False)
        kit.skin(look, [tail + side * np.array([0.012, 0.005, 0]) for side in (1, -1)], closed=False)
    kit.box(look, (0, 0, 0.002), (0.02, 0.024, 0.022), 0.008)
