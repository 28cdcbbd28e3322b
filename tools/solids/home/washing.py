"""Small things of the bathroom."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, GREEN, PURPLE, RED, either
from tools.solids.furniture import shapes as s
from tools.solids.home.things import PHOTO, ROUND, thing
from tools.solids.kit import Kit, rounded

_WHITE = "white #f4f4f1 satin"


@thing("soap", "pink", only=PHOTO, **ROUND)
def soap(kit: Kit) -> None:
    dish = [(0, 0, 0, 0), (0.05, 0.035, 0, 0), (0.075, 0.052, 0.018, 0), (0.068, 0.046, 0.018, 0), (0, 0, 0.004, 0)]
    s.loft(kit, "dish #f4f4f1 gloss", dish, 2.6, sides=28)
    kit.box("bar #ee9fb6 satin recolor", (0, 0.028, 0), (0.095, 0.034, 0.06), 0.016)
    for x, y, z, size in np.random.default_rng(2).random((16, 4)):
        kit.ball("foam #ffffff gloss", (0.005 + 0.04 * x, 0.042 + 0.012 * y, 0.04 * z - 0.025), 0.004 + 0.005 * size, 8)
    for at, size in (((-0.025, 0.068, 0), 0.011), ((0.015, 0.085, 0), 0.008)):
        kit.ball("bubbles #d8ecff glass opacity=0.4", at, size)


@thing("comb", "blue", turn=12, **ROUND)
def comb(kit: Kit) -> None:
    look = f"body {either(kit, '#2668b8', BLUE)} gloss recolor"
    with kit.placed(turn=(-30, 0, 0)):
        kit.box(look, (0, 0.038, 0), (0.17, 0.017, 0.006), 0.003, 2)
        teeth = np.linspace(-0.08, 0.08, either(kit, 28, 14))
        for x in teeth:
            thick = 0.0045 if abs(x) > 0.079 else 0.29 * (teeth[1] - teeth[0])
            kit.tube(look, [(x, 0.036, 0), (x, 0, 0)], [thick, thick * 0.65], 6)


@thing("brush", "brown wooden", turn=70, quality=0.85, **ROUND)
def brush(kit: Kit) -> None:
    """A hand brush, standing on its bristles."""
    wood = f"back {either(kit, s.OAK, s.TOY_WOOD)} recolor"
    kit.box(wood, (0, 0.06, 0.06), (0.05, 0.022, 0.16), 0.01)
    s.rod(kit, wood, (0, 0.06, 0), (0, 0.078, -0.14), 0.013)
    for x in (-1, 0, 1):
        for z in np.linspace(-1, 1, 12):
            ends = [(0.016 * x, 0.055, 0.06 + 0.068 * z), (0.026 * x, 0, 0.06 + 0.085 * z)]
            kit.tube(f"bristles {either(kit, '#3a2c22', '#ffe08a')} matte", ends, [0.005, 0.0072], 5)
    kit.grip((0, 0.072, -0.09))


@thing("tissue", "blue", also=("tissue box",), turn=25)
def tissue(kit: Kit) -> None:
    kit.box(
        f"box {either(kit, '#6fb0dc', BLUE)} satin recolor", (0, 0.04, 0), (0.23, 0.08, 0.12), either(kit, 0.002, 0.01)
    )
    kit.ball("slot #2c4560 matte", (0, 0.08, 0), (0.07, 0.0008, 0.022))
    for x in np.linspace(-0.085, 0.085, 5):
        kit.ball(_WHITE, (x, 0.04 + 0.012 * np.cos(x * 74), 0.06), (0.012, 0.012, 0.0006), 10)
    across = np.linspace(-1, 1, 19)
    peak = 0.075 + 0.035 * (1 - np.abs(across - 0.25))
    rows = [
        np.c_[across * (0.045 + 0.035 * up), 0.078 + up * peak, 0.012 * np.sin(across * 7 + up) + 0.02 * up**2]
        for up in np.linspace(0, 1, 6)
    ]
    kit.skin("tissue #fbfbfa matte", rows, closed=False, crease=100)


@thing("toilet-paper", "white", only=PHOTO, **ROUND)
def toilet_paper(kit: Kit) -> None:
    paper = "paper #f5f4f0 cloth recolor"
    kit.lathe(paper, [(0.022, 0), (0.055, 0), (0.057, 0.003), (0.057, 0.099), (0.055, 0.102), (0.022, 0.102)])
    kit.lathe("core #9c7c55 matte", [(0.022, 0.102), (0.02, 0.102), (0.02, 0)], 20)
    tail = rounded([(0, 0.058), (0.04, 0.06), (0.075, 0.03), (0.12, 0.05)], 2)
    kit.skin(paper, [np.insert(tail, 1, y, axis=1) for y in (0.001, 0.1)], closed=False)


@thing("toothpaste", "white", turn=15, **ROUND)
def toothpaste(kit: Kit) -> None:
    with kit.placed(turn=(0, 55, 90)):
        sizes = [(0.016 - 0.015 * up**1.5, 0.017 + 0.009 * up, 0.15 * up, 0) for up in np.linspace(0, 1, 9)]
        looks = (f"tube {_WHITE[6:]} recolor", f"label {BLUE} gloss", f"stripe {RED} gloss")
        s.loft(
            kit,
            lambda at: looks[(0, 2, 1, 1, 1, 1, 0, 0)[int(max(at[1], 0) / 0.0188)]],
            [(0.006, 0.006, -0.01, 0), *sizes],
            rounds=0,
            sides=20,
        )
        kit.tube(looks[0], [(0, -0.008, 0), (0, -0.02, 0)], 0.007)
        kit.tube(
            "paste #7fe0d0 gloss",
            rounded([(0, -0.02, 0), (0, -0.035, 0), (-0.012, -0.04, 0), (-0.012, -0.058, 0.004)], 2),
            0.005,
        )


@thing("shampoo", "green", turn=15, options={"colours": ("#4fae86", GREEN)})
@thing("lotion", "purple", turn=15, options={"colours": ("#a58ad0", PURPLE)})
def pump_bottle(kit: Kit, colours: tuple[str, str]) -> None:
    sides = [
        (0, 0, 0),
        (0.036, 0.022, 0),
        (0.038, 0.024, 0.02),
        (0.038, 0.024, 0.13),
        (0.032, 0.02, 0.155),
        (0.01, 0.01, 0.16),
    ]
    s.loft(kit, f"bottle {either(kit, *colours)} gloss recolor", [(*each, 0) for each in sides], 3, sides=24)
    s.loft(kit, _WHITE, [(0.0385, 0.0245, y, 0) for y in (0.045, 0.105)], 3, 0, 24)
    for x, y, size in ((-0.01, 0.07, 0.012), (0.012, 0.083, 0.008), (0.013, 0.061, 0.005)):
        kit.ball(f"bubbles {BLUE} satin", (x, y, 0.0243), (size, size, 0.001), 12)
    kit.lathe(_WHITE, [(0.014, 0.157), (0.014, 0.175), (0.005, 0.176), (0.005, 0.2)], 14)
    kit.box(_WHITE, (0.012, 0.203, 0), (0.05, 0.011, 0.018), 0.005)


@thing("lipstick", "red", only=PHOTO, **ROUND)
def lipstick(kit: Kit) -> None:
    kit.box("case #1f1e21 gloss", (0, 0.016, 0), (0.022, 0.032, 0.022), 0.002)
    kit.tube("collar #dcb556 metal", [(0, 0.03, 0), (0, 0.052, 0)], 0.009, 18)
    foot = s.ring(0.007, 0.007, 0.05, sides=18)
    tip = foot * (0.9, 0, 0.9) + np.outer(0.073 + foot[:, 0], (0, 1, 0))
    kit.skin("stick #c4162c gloss recolor", [foot, tip, 0 * tip + (0, 0.074, 0)])


@thing("perfume", "pink", turn=20)
def perfume(kit: Kit) -> None:
    kit.box("scent #ee8fb0 gloss recolor", (0, 0.038, 0), (0.058, 0.056, 0.022), 0.008)
    kit.box("bottle #f0e6ee glass opacity=0.35", (0, 0.039, 0), (0.072, 0.078, 0.034), 0.01)
    kit.box(_WHITE, (0, 0.04, 0.0175), (0.032, 0.02, 0.001))
    kit.lathe("cap #dcb556 metal", [(0.008, 0.077), (0.008, 0.088), (0.012, 0.09), (0.012, 0.106), (0, 0.107)], 16)
    kit.tube("cap #dcb556 metal", [(0, 0.097, 0), (0.03, 0.094, 0)], 0.003, 6)
    kit.ball("bulb #b8457c cloth", (0.046, 0.09, 0), (0.02, 0.014, 0.014))


@thing("hair-drier", "red", quality=0.88, turn=10)
def hair_drier(kit: Kit) -> None:
    """It lies on its side, with the handle toward the front."""
    shell, trim = "shell #b82030 gloss recolor", "nozzle #1c1c20 satin"
    with kit.placed((0, 0.042, -0.06), (0, 0, -90)):
        kit.lathe(shell, rounded([(0.028, -0.085), (0.044, -0.07), (0.044, 0.0), (0.028, 0.08)], 2), 24)
        kit.lathe(trim, [(0, -0.088), (0.029, -0.084)], 24)
        kit.lathe(trim, [(0.029, 0.078), (0.024, 0.125), (0.02, 0.125), (0, 0.09)], 24)
    kit.tube(shell, [(-0.03, 0.04, -0.04), (-0.04, 0.028, 0.02), (-0.055, 0.018, 0.1)], (0.024, 0.02, 0.017), 14)
    kit.box(trim, (-0.04, 0.047, 0.02), (0.014, 0.006, 0.03), 0.002)
    cord = [(-0.055, 0.016, 0.1), (-0.06, 0.003, 0.14), (0.02, 0.003, 0.15), (0.07, 0.003, 0.07), (0.13, 0.003, 0.11)]
    kit.tube(trim, rounded(cord, 2), 0.003, 6)
