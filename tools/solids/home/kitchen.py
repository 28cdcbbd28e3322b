"""Kettles, irons, vacuum cleaners and kitchen tools."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, GREEN, RED, arc, either, tub, upright
from tools.solids.furniture import shapes as s
from tools.solids.home.things import PHOTO, POINTING, ROUND, SIDE_ON, thing
from tools.solids.kit import Kit, rounded

_BLACK, _STEEL = f"black {s.BLACK}", "steel #c9cdd2 metal"


@thing("kettle", "silver", "red", turn=12, **ROUND)
def kettle(kit: Kit) -> None:
    body = f"body {either(kit, '#d0d3d8 chrome', RED + ' gloss')} recolor"
    kit.lathe(body, rounded([(0, 0), (0.1, 0), (0.112, 0.02), (0.1, 0.1), (0.055, 0.14), (0.05, 0.14)], 2))
    kit.lathe(body, [(0.054, 0.138), (0.052, 0.146), (0.025, 0.155), (0, 0.156)])
    kit.ball(_BLACK, (0, 0.166, 0), 0.014, 12)
    kit.tube(body, [(-0.07, 0.07, 0), (-0.12, 0.105, 0), (-0.148, 0.145, 0)], [0.032, 0.02, 0.013], 14)
    handle = upright(arc((0, 0.16), (0.078, 0.085), -25, 205, 21))
    kit.tube(_STEEL, handle, 0.005, 6)
    kit.tube(_BLACK, handle[4:-4], 0.012)
    kit.grip((0, 0.245, 0))


@thing("iron", "blue", turn=65)
def iron(kit: Kit) -> None:
    body = f"body {either(kit, '#3579c2', BLUE)} gloss recolor"
    half = rounded([(0, -0.12), (0.06, -0.12), (0.064, -0.1), (0.062, 0.05), (0, 0.15)], 2)
    sole = np.vstack([half, half[-2:0:-1] * (-1, 1)])

    def layers(look: str, *levels: tuple[float, float]) -> None:
        kit.skin(look, [np.insert(sole * share, 1, y, axis=1) for share, y in levels], crease=50)

    layers(_STEEL, (0, 0), (1, 0), (1, 0.01), (0.9, 0.01))
    layers(body, (0.95, 0.01), (0.95, 0.03), (0.85, 0.055), (0.6, 0.068), (0, 0.07))
    grip = [(0, 0.04, 0.085), (0, 0.125, 0.05), (0, 0.135, -0.1), (0, 0.04, -0.1)]
    kit.tube("handle #f1f1ee gloss", rounded(grip), 0.018)
    kit.lathe(_BLACK, [(0.02, 0.065), (0.019, 0.078), (0, 0.078)], 14, (0, 0, -0.01))
    kit.tube(_BLACK, rounded([(0, 0.11, -0.1), (0, 0.14, -0.17), (0, 0, -0.18), (0.06, 0, -0.23)]), 0.004, 6)
    kit.grip((0, 0.13, -0.02))


@thing("ironing-board", "blue", large=True, turn=15, **ROUND)
def ironing_board(kit: Kit) -> None:
    outline = rounded([(-0.6, 0), (-0.6, 0.19), (-0.5, 0.19), (0.3, 0.19), (0.65, 0.07), (0.65, 0)], 2)
    with kit.placed((0, 0.85, 0), POINTING):
        cover = f"cover {either(kit, '#78a9d4', BLUE)} matte gingham recolor"
        kit.prism(cover, [*outline, *outline[-2:0:-1] * (1, -1)], 0, 0.035, 0.008)
    for side in (1, -1):
        for z in (-0.06, 0.06):
            kit.tube(_STEEL, [(0.33 * side, 0.82, z), (-0.42 * side, 0.014, z * (1.4 + 0.3 * side))], 0.012, 8)
        s.rod(kit, _STEEL, (0.42 * side, 0.014, -0.22), (0.42 * side, 0.014, 0.22), 0.014, 8)
    s.surface(kit, "top", 0.85, (-0.5, 0.35), 0.15)


@thing("vacuum-cleaner", "red", large=True, turn=12)
def vacuum_cleaner(kit: Kit) -> None:
    body = f"body {either(kit, '#c0282c', RED)} gloss recolor"
    shell = [(0, 0, 0.03, 0), (0.22, 0.14, 0.03, 0), (0.24, 0.15, 0.14, 0), (0.17, 0.12, 0.27, 0), (0, 0, 0.29, 0)]
    with kit.placed((0.3, 0, 0)):
        s.loft(kit, body, shell, 2.5, sides=28)
        kit.tube(_BLACK, upright(arc((0, 0.26), (0.09, 0.07), 0, 180)), 0.012, 8)
        for z in (-0.165, 0.135):
            s.disc(kit, _BLACK, (0.08, 0.095, z), 0.095, 0.03)
            s.disc(kit, _STEEL, (0.08, 0.095, z + 0.005), 0.055, 0.03)
        kit.ball(_BLACK, (-0.15, 0.025, 0), 0.025, 8)
    hose = rounded([(0.14, 0.18, 0), (-0.04, 0.3, 0), (0.3, 0.62, 0), (0.24, 1.02, 0), (0.02, 0.95, 0.03)], 4)
    kit.tube("hose #45464b satin", hose, 0.021 + 0.003 * (-1) ** np.arange(len(hose)), 8)
    kit.tube(body, [(0.04, 0.96, 0.03), (-0.03, 0.92, 0.03), (-0.1, 0.8, 0.04)], 0.025)
    kit.tube(_STEEL, [(-0.09, 0.82, 0.04), (-0.42, 0.06, 0.1)], 0.017)
    with kit.placed((-0.43, 0, 0.1), (0, -35, 0)):
        kit.box(_BLACK, (0, 0.022, 0), (0.32, 0.044, 0.11), 0.015)
        kit.ball(body, (0, 0.05, 0), (0.05, 0.04, 0.04), 12)
    kit.grip((-0.03, 0.92, 0.03))


@thing("rolling-pin", "brown wooden", **SIDE_ON)
def rolling_pin(kit: Kit) -> None:
    half = [(0, 0.22), (0.012, 0.217), (0.016, 0.19), (0.009, 0.135), (0.009, 0.125), (0.03, 0.125), (0.032, 0.12)]
    with kit.placed(turn=POINTING):
        kit.lathe(f"wood {either(kit, s.PINE, s.TOY_WOOD)} recolor", [*half, *np.multiply(half[::-1], (1, -1))], 18)
    kit.grip((0, 0, -0.18))


@thing("whisk", "silver", **SIDE_ON)
def whisk(kit: Kit) -> None:
    s.rod(kit, f"handle {RED} satin recolor", (0, 0, -0.14), (0, 0, -0.02), 0.011)
    loop = rounded(
        [(0.004, 0, -0.03), (0.045, 0, 0.1), (0.025, 0, 0.15), (-0.025, 0, 0.15), (-0.045, 0, 0.1), (-0.004, 0, -0.03)],
        2,
    )
    for turn in range(0, 180, 36):
        with kit.placed(turn=(0, 0, turn)):
            kit.tube(_STEEL, loop, 0.0015, 4)
    kit.grip((0, 0, -0.09))


@thing("chopstick", "brown wooden", **SIDE_ON)
def chopsticks(kit: Kit) -> None:
    for side in (1, -1):
        kit.tube(
            "wood #8f2c20 gloss recolor", [(0.02 * side, 0.005, -0.12), (0.007 * side, 0.018, 0.12)], [0.005, 0.0025], 8
        )
    kit.box("rest #f1f1ee gloss", (0, 0.006, 0.07), (0.05, 0.012, 0.018), 0.005)


@thing("salt-shaker", "white", also=("salt",), only=PHOTO, options={"grains": "salt #fafafa"}, **ROUND)
@thing("pepper-pot", "black", options={"grains": "pepper #3a3028"}, **ROUND)
def shaker(kit: Kit, grains: str) -> None:
    kit.lathe(f"{grains} matte recolor", [(0, 0.004), (0.02, 0.004), (0.017, 0.052), (0, 0.052)], 10)
    kit.lathe("glass #e3eef2 glass", [(0, 0), (0.023, 0), (0.018, 0.07)], 10, crease=10)
    kit.lathe(_STEEL, [(0.019, 0.068), (0.019, 0.08), (0.013, 0.089), (0, 0.092)], 20, crease=60)
    for x, z in arc((0, 0), (0.011, 0.011), 0, 300, 6):
        kit.ball(_BLACK, (x, 0.089, z), 0.0016, 6)


@thing("saucer", "white", **ROUND)
def saucer(kit: Kit) -> None:
    china = "china #f3f3f0 gloss recolor"
    kit.lathe(
        china, [(0.035, 0), (0.072, 0.016), (0.073, 0.019), (0.05, 0.01), (0.028, 0.008), (0.026, 0.005), (0, 0.005)]
    )
    kit.lathe("band #3463a8 gloss", [(0.069, 0.0178), (0.063, 0.0155)])
    s.surface(kit, "top", 0.005, 0.04, 0.04, round=True)
    kit.space("hollow", (-0.05, 0.005, -0.05), (0.05, 0.016, 0.05), round=True)


@thing("thermos", "green", **ROUND)
def thermos(kit: Kit) -> None:
    kit.lathe(f"body {either(kit, '#37704f', GREEN)} gloss recolor", [(0.044, 0.015), (0.044, 0.2)], 24)
    kit.lathe(_STEEL, [(0, 0), (0.045, 0), (0.045, 0.016), (0, 0.016)], 24)
    kit.lathe(_STEEL, [(0.045, 0.2), (0.04, 0.22), (0.043, 0.222), (0.038, 0.28), (0, 0.282)], 24)
    kit.tube(_BLACK, upright(arc((0.04, 0.125), (0.04, 0.055), -90, 90)), 0.006, 8)


@thing("lunch-box", "blue", turn=25)
def lunch_box(kit: Kit) -> None:
    kit.box(f"body {either(kit, '#2f72c4', BLUE)} gloss recolor", (0, 0.08, 0), (0.22, 0.16, 0.09), 0.018)
    kit.box("seam #f1c232 satin", (0, 0.08, 0.015), (0.224, 0.164, 0.006), 0.003)
    kit.tube("seam #f1c232 satin", upright(arc((0, 0.158), (0.045, 0.035), 0, 180)), 0.007, 8)
    kit.ball("label #fbfaf4 satin", (0, 0.08, 0.045), (0.06, 0.058, 0.001), 20)
    for _ in kit.both_sides():
        kit.ball(f"apple {RED} gloss", (0.012, 0.072, 0.046), (0.024, 0.031, 0.002))
        kit.box(_STEEL, (0.075, 0.16, 0.015), (0.02, 0.008, 0.03), 0.002)
    kit.ball(f"leaf {GREEN} satin", (0.01, 0.113, 0.046), (0.013, 0.006, 0.002), 10)
    kit.grip((0, 0.19, 0))


@thing("lunch-box", "blue open", number=2, turn=20, quality=0.7, scales=(0.8, 1.7))
def open_lunch_box(kit: Kit) -> None:
    look = f"body {either(kit, '#2f72c4', BLUE)} gloss recolor"
    tub(kit, look, (0.12, 0.085), 0.055, 0.005, 0.012)
    with kit.placed((0, 0.055, -0.085), (-105, 0, 0)):
        kit.box(look, (0, 0, 0.085), (0.24, 0.008, 0.17), 0.004)
    kit.space("hollow", (-0.11, 0.006, -0.075), (0.11, 0.055, 0.075), name="inside")


@thing("dustpan", "green", turn=35)
def dustpan(kit: Kit) -> None:
    look = f"body {either(kit, '#35905a', GREEN)} satin recolor"
    kit.add(look, [(-0.125, 0.002, 0.1), (0.125, 0.002, 0.1), (0.1, 0.002, -0.1), (-0.1, 0.002, -0.1)], [range(4)])
    for _ in kit.both_sides():
        kit.add(look, [(0.125, 0, 0.1), (0.1, 0, -0.1), (0.1, 0.07, -0.1), (0.11, 0.06, -0.02)], [range(4)])
    kit.box(look, (0, 0.035, -0.1), (0.2, 0.07, 0.005))
    kit.box(_BLACK, (0, 0.002, 0.105), (0.25, 0.004, 0.016))
    s.rod(kit, look, (0, 0.058, -0.1), (0, 0.1, -0.23), 0.013)
    kit.grip((0, 0.085, -0.18))


@thing("spoon", "silver", number=3, quality=0.67, **SIDE_ON)
def table_spoon(kit: Kit) -> None:
    steel = f"steel {either(kit, '#c9cdd2 metal', '#c9ced6 satin')} recolor"
    with kit.placed((0, 0.009, 0), POINTING):
        half = rounded([(0, -0.1), (0.013, -0.1), (0.004, 0.0), (0.004, 0.04)], 2)
        kit.prism(steel, [*half, *half[:0:-1] * (-1, 1)], -0.002, 0.002)
    with kit.placed((0, 0, 0.067), scale=(0.7, 1, 1)):
        kit.lathe(steel, [(0, 0), (0.02, 0.003), (0.033, 0.011), (0.031, 0.011), (0.019, 0.005), (0, 0.002)], 16)
    kit.grip((0, 0.009, -0.06))


@thing("table-knife", "silver", quality=0.65, **SIDE_ON)
def table_knife(kit: Kit) -> None:
    steel = f"steel {either(kit, '#c9cdd2 metal', '#c9ced6 satin')} recolor"
    with kit.placed(turn=POINTING):
        edge = rounded([(0.004, -0.01), (0.014, 0.0), (0.014, 0.09), (0.002, 0.11), (-0.008, 0.108)], 2)
        kit.prism(steel, [*edge, (-0.008, -0.01)], -0.001, 0.001)
        kit.box(steel, (-0.001, -0.055, 0), (0.016, 0.1, 0.007), 0.003)
    kit.grip((0, 0, -0.06))


@thing("fork", "silver", quality=0.65, **SIDE_ON)
def fork(kit: Kit) -> None:
    steel = f"steel {either(kit, '#c9cdd2 metal', '#c9ced6 satin')} recolor"
    with kit.placed(turn=POINTING):
        half = rounded([(0, -0.1), (0.013, -0.1), (0.004, 0.01), (0.004, 0.025), (0.016, 0.035), (0.016, 0.055)], 2)
        kit.prism(steel, [*half, *half[:0:-1] * (-1, 1)], -0.002, 0.002)
    for x in np.linspace(-0.0135, 0.0135, 4):
        kit.tube(steel, [(x, 0, 0.05), (x, 0.002, 0.075), (x, 0.01, 0.1)], [0.0026, 0.0022, 0.001], 6)
    kit.grip((0, 0, -0.06))
