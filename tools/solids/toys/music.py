"""Musical instruments, besides those in implements/instruments.py."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import RED, either, ring, upright
from tools.solids.furniture import shapes as s
from tools.solids.home.things import PHOTO, POINTING, ROUND, SIDE_ON, thing
from tools.solids.implements.instruments import guitar, violin
from tools.solids.kit import Kit, circle, rounded
from tools.solids.toys.playthings import RAINBOW

_BLACK = f"black {s.BLACK}"


def _brass(kit: Kit) -> str:
    return f"brass {either(kit, '#e0b345 metal', '#ffc83d gloss')} recolor"


@thing("xylophone", "colorful", turn=12)
def xylophone(kit: Kit) -> None:
    wood = f"frame {either(kit, s.PINE, s.TOY_WOOD)} recolor"
    with kit.placed(turn=(25, 0, 0)):
        for side in (1, -1):
            kit.beam(wood, (-0.2, 0, 0.07 * side), (0.2, 0, 0.03 * side), (0.02, 0.03), 0.004)
        for colour, x in zip(RAINBOW, np.linspace(-0.168, 0.168, 8), strict=True):
            kit.box(f"bars {colour} gloss", (x, 0.02, 0), (0.04, 0.01, 0.17 - 0.27 * x), 0.004)
            for side in (1, -1):
                kit.ball("pins #f1f1ee gloss", (x, 0.025, side * (0.05 - 0.1 * x)), 0.005, 6)
        for x in (0, 0.07):
            kit.tube(wood, [(x, 0.04, 0), (0.13 + 1.5 * x, 0.04, 0.13)], 0.004, 6)
            kit.ball(f"beaters {RED} gloss", (x, 0.04, 0), 0.015, 12)


@thing("flute", "silver", **SIDE_ON)
def flute(kit: Kit) -> None:
    silver = f"body {either(kit, '#d5d8dc metal', '#c9ced6 satin')} recolor"
    kit.tube(silver, [(0, 0, -0.33), (0, 0, 0.33)], 0.012, 14)
    for z in (-0.325, -0.13, 0.2, 0.325):
        kit.tube(silver, [(0, 0, z - 0.007), (0, 0, z + 0.007)], 0.0145, 14)
    kit.ball(silver, (0, 0.01, -0.25), (0.013, 0.005, 0.022), 10)
    kit.ball(_BLACK, (0, 0.014, -0.25), (0.006, 0.002, 0.008), 8)
    for z in np.linspace(-0.07, 0.28, 10):
        kit.tube(_BLACK, [(0, 0.005, z), (0, 0.016, z)], 0.009, 8)
        kit.ball(silver, (0, 0.018, z), (0.012, 0.004, 0.012), 10)
    kit.tube(silver, [(0.015, 0.01, -0.08), (0.015, 0.01, 0.29)], 0.003, 5)


@thing("recorder", "brown wooden", options={"look": "#c99a5c satin", "length": 1.0, "trim": "#f1ead8 gloss"}, **SIDE_ON)
@thing("clarinet", "black", options={"look": "#222226 gloss", "length": 1.9, "trim": s.STEEL}, **SIDE_ON)
def pipe(kit: Kit, look: str, length: float, trim: str) -> None:
    profile = [
        (0.003, -0.165),
        (0.013, -0.135),
        (0.014, -0.09),
        (0.011, -0.07),
        (0.01, 0.11),
        (0.014, 0.14),
        (0.022, 0.165),
        (0, 0.15),
    ]
    with kit.placed(turn=POINTING, scale=(length**0.7, length, length**0.7)):
        kit.lathe(f"body {look} recolor", profile, 14)
        for y in (-0.125, -0.075, 0.115):
            ring(kit, f"trim {trim}", 0.0125, y, 0.003, 14)
        for y in np.linspace(-0.05, 0.09, 7):
            for x in (-0.006, 0.006):
                kit.ball(f"keys {trim}" if length > 1 else _BLACK, (x, y, -0.006), 0.0038, 6)


@thing("saxophone", "gold", turn=70)
def saxophone(kit: Kit) -> None:
    """It stands upright, with its bell toward +z."""
    brass = _brass(kit)
    path = rounded(
        [(0, 0.68, -0.17), (0, 0.7, -0.04), (0, 0.58, 0), (0, 0.3, 0), (0, 0.02, 0), (0, 0.02, 0.15), (0, 0.2, 0.15)]
    )
    along = np.r_[0, np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum()]
    kit.tube(brass, path, 0.008 + 0.04 * along / along[-1], 14)
    with kit.placed((0, 0.19, 0.15), (25, 0, 0)):
        kit.lathe(brass, [(0.046, -0.02), (0.052, 0.05), (0.066, 0.09), (0.09, 0.11), (0.06, 0.088), (0.02, 0)], 24)
    kit.tube(_BLACK, [(0, 0.681, -0.16), (0, 0.67, -0.23)], [0.012, 0.005])
    for _ in kit.both_sides():
        for y in np.linspace(0.2, 0.54, 7):
            kit.ball("keys #f4efe0 gloss", (0.04 - 0.035 * y, y, 0.012), (0.006, 0.014, 0.014), 10)
        kit.tube(brass, [(0.03, 0.15, -0.028), (0.017, 0.56, -0.018)], 0.004, 5)
    kit.grip((0, 0.35, 0))


@thing("trombone", "gold", **SIDE_ON)
def trombone(kit: Kit) -> None:
    brass = _brass(kit)
    slide = [
        (0, 0.13, -0.2),
        (0, 0.13, 0.6),
        (0, 0.13, 0.7),
        (0, 0.03, 0.7),
        (0, 0.03, 0.6),
        (0, 0.03, -0.3),
        (0, 0.03, -0.45),
    ]
    kit.tube(brass, rounded([*slide, (0, 0.24, -0.45), (0, 0.24, -0.3), (0, 0.24, -0.1)], 2), 0.011, 8)
    with kit.placed((0, 0.24, 0), POINTING):
        kit.lathe(brass, [(0.011, -0.15), (0.022, 0.06), (0.045, 0.15), (0.1, 0.2), (0, 0.1)], 24)
    for z, top in ((-0.1, 0.13), (0, 0.13), (-0.3, 0.24)):
        kit.tube(brass, [(0, 0.03, z), (0, top, z)], 0.006, 6)
    kit.grip((0, 0.08, -0.05))


@thing("cello", "brown wooden", large=True, turn=20)
def cello(kit: Kit) -> None:
    with kit.placed((0, 0.14, 0), scale=(2.15, 2.1, 3.2)):
        violin(kit)
    kit.tube(f"spike {s.STEEL}", [(0, 0, 0), (0, 0.16, 0)], 0.007, 6)


@thing("banjo", "white", only=PHOTO, turn=15, large=True)
def banjo(kit: Kit) -> None:
    s.disc(kit, f"hoop {s.CHROME}", (0, 0.16, -0.03), 0.16, 0.06, 36)
    s.disc(kit, "skin #f1ebda matte recolor", (0, 0.16, 0.03), 0.14, 0.002, 36)
    for x, y in circle(16) * 0.16:
        kit.tube(f"hoop {s.CHROME}", [(x, 0.16 + y, z) for z in (-0.02, 0.033)], 0.005, 5)
    kit.box(f"neck {s.WALNUT}", (0, 0.56, 0.022), (0.045, 0.52, 0.025), 0.005)
    kit.box(f"neck {s.WALNUT}", (0, 0.87, 0.018), (0.07, 0.13, 0.02), 0.008)
    kit.box(f"neck {s.WALNUT}", (0, 0.11, 0.036), (0.07, 0.008, 0.012))
    for x in np.linspace(-0.015, 0.015, 4):
        kit.tube(f"strings {s.STEEL}", [(x, y, 0.04) for y in (0.02, 0.85)], 0.001, 3)
    for y in (0.85, 0.9):
        s.rod(kit, "pegs #f1ebda gloss", (-0.06, y, 0.018), (0.06, y, 0.018), 0.008, 6)
    kit.grip((0, 0.65, 0.02))


@thing("harp", "gold", large=True, turn=12)
def harp(kit: Kit) -> None:
    gilt = _brass(kit)
    kit.box(gilt, (-0.22, 0.04, 0), (0.4, 0.08, 0.3), 0.025)
    with kit.placed((-0.33, 0.06, 0)):
        s.turned_leg(kit, gilt, 1.52, 0.05)
    kit.tube(f"sound_box {either(kit, s.OAK, s.TOY_WOOD)}", [(-0.2, 0.07, 0), (0.48, 1.2, 0)], [0.11, 0.045], 14)
    neck = rounded([(-0.33, 1.5), (-0.12, 1.62), (0.1, 1.2), (0.32, 1.25), (0.46, 1.36), (0.49, 1.18)])
    kit.tube(gilt, upright(neck), 0.042)
    for x in np.linspace(-0.22, 0.37, either(kit, 17, 10)):
        ends = [(x, 0.1 + (x + 0.2) * 1.66, 0), (x, np.interp(x, *neck.T), 0)]
        kit.tube("strings #f6f0dc satin", ends, either(kit, 0.003, 0.005), 4)


@thing("tambourine", "red", turn=15)
def tambourine(kit: Kit) -> None:
    with kit.placed(turn=(35, 0, 0)):
        kit.lathe(
            f"hoop {either(kit, '#bd2e2e', RED)} satin recolor", [(0.112, 0), (0.12, 0), (0.12, 0.05), (0.112, 0.05)]
        )
        kit.lathe("skin #f0e4c6 matte", [(0.114, 0.049), (0, 0.049)])
        for x, z in circle(8) * 0.118:
            kit.ball(_BLACK, (0.93 * x, 0.023, 0.93 * z), (0.022, 0.012, 0.022), 8)
            for y in (0.018, 0.028):
                kit.ball("jingles #e3cf8e metal", (x, y, z), (0.022, 0.003, 0.022), 10)
    kit.grip((0.115, 0.02, 0))


@thing("maraca", "red", only=PHOTO, **SIDE_ON)
def maraca(kit: Kit) -> None:
    looks = ("head #cc2e2e gloss recolor", "band #f2c526 gloss", "stripe #2f9a4d gloss", "band #f2c526 gloss")
    with kit.placed(turn=(80, 0, 0)):
        kit.ball(
            lambda at: looks[min(int(abs(at[1]) * 8 + 1) % 4, 3) * (abs(at[1]) < 0.38)],
            (0, 0.06, 0),
            (0.042, 0.055, 0.042),
            24,
        )
        s.rod(kit, f"handle {s.PINE}", (0, -0.13, 0), (0, 0.02, 0), 0.01)
        kit.grip((0, -0.08, 0))


@thing("bell", "gold", only=PHOTO, **ROUND)
def bell(kit: Kit) -> None:
    with kit.placed(turn=(-12, 0, 14)):
        kit.lathe(
            _brass(kit),
            rounded([(0, 0.08), (0.03, 0.07), (0.058, 0), (0.068, 0), (0.04, 0.035), (0.036, 0.1), (0, 0.105)], 2),
        )
        kit.ball("clapper #6f5a2c metal", (0, -0.002, 0), 0.014, 12)
        kit.lathe(f"handle {s.WALNUT}", rounded([(0.012, 0.1), (0.006, 0.125), (0.018, 0.185), (0, 0.2)], 2), 14)
        kit.grip((0, 0.16, 0))


@thing("microphone", "black", **SIDE_ON)
def microphone(kit: Kit) -> None:
    with kit.placed(turn=(84, 0, 0)):
        kit.lathe(f"{_BLACK} recolor", [(0, -0.11), (0.011, -0.11), (0.018, 0.04)], 16)
        kit.ball(f"grille #aeb2b8 satin {either(kit, 'knit tile=0.3', '')}", (0, 0.06, 0), 0.029, 20)
        ring(kit, f"band {s.CHROME}", 0.029, 0.058, 0.003, 20)
        kit.grip((0, -0.04, 0))


@thing("accordion", "red", only=PHOTO, turn=15)
def accordion(kit: Kit) -> None:
    case = "case #b01f28 gloss recolor"
    for x in np.linspace(-0.12, 0.12, 9):
        kit.box(_BLACK, (x, 0.19, 0), (0.03, 0.33, 0.16))
        kit.box("folds #ece6d6 satin", (x, 0.19, 0), (0.008, 0.36, 0.19), 0.003)
    kit.box(case, (-0.21, 0.19, 0), (0.16, 0.38, 0.2), 0.015)
    kit.box(case, (0.18, 0.19, 0), (0.1, 0.38, 0.2), 0.015)
    for n, y in enumerate(np.linspace(0.04, 0.34, 13)):
        kit.box("keys #f6f4ee gloss", (-0.23, y, 0.1), (0.1, 0.022, 0.012))
        kit.ball("keys #f6f4ee gloss", (0.165 + 0.03 * (n % 2), y, 0.1), 0.007, 6)
        if n % 7 not in (2, 6) and n < 12:
            kit.box(_BLACK, (-0.21, y + 0.0125, 0.108), (0.06, 0.012, 0.01))


@thing("ukulele", "brown wooden", turn=15, quality=0.6)
def ukulele(kit: Kit) -> None:
    with kit.placed(scale=0.58):
        guitar(kit)


@thing("harmonica", "silver", turn=20)
def harmonica(kit: Kit) -> None:
    kit.box(f"comb {RED} satin recolor", (0, 0, 0), (0.12, 0.013, 0.034), 0.002)
    for y in (-0.008, 0.008):
        kit.box(f"covers {s.STEEL}", (0, y, -0.001), (0.106, 0.008, 0.032), 0.004, 2)
    for x in np.linspace(-0.045, 0.045, 10):
        kit.box(_BLACK, (x, 0, 0.017), (0.006, 0.007, 0.001))


@thing("tuba", "gold", large=True, turn=12)
def tuba(kit: Kit) -> None:
    brass = _brass(kit)
    bends = [
        (0.1, 0.55),
        (0.1, 0.04),
        (-0.2, 0.04),
        (-0.2, 0.62),
        (-0.02, 0.62),
        (-0.02, 0.17),
        (-0.12, 0.17),
        (-0.12, 0.5),
    ]
    path = upright(rounded(bends))
    kit.tube(brass, path, np.linspace(0.075, 0.018, len(path)), 12)
    kit.lathe(
        brass, [(0.074, 0.54), (0.09, 0.7), (0.13, 0.82), (0.22, 0.88), (0.12, 0.815), (0.03, 0.6)], 28, (0.1, 0, 0)
    )
    for x in (-0.13, -0.085, -0.04):
        kit.tube(brass, [(x, 0.28, 0.07), (x, 0.45, 0.07)], 0.017)
        kit.tube("keys #f4efe0 gloss", [(x, 0.45, 0.07), (x, 0.48, 0.07), (x, 0.49, 0.07)], [0.005, 0.006, 0.016])
    kit.tube(
        f"pipe {s.STEEL}",
        rounded([(-0.13, 0.35, 0.07), (-0.24, 0.4, 0.07), (-0.22, 0.62, 0.06), (-0.34, 0.68, 0.04)], 2),
        0.011,
        8,
    )
    kit.grip((-0.05, 0.4, 0.06))
