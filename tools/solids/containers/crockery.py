"""Bowls, plates, cups, vases and pots."""

from __future__ import annotations

from tools.solids.containers.forms import (
    BLUE,
    BROWN,
    GRAY,
    ORANGE,
    PURPLE,
    RED,
    SLATE,
    TAN,
    WHITE,
    YELLOW,
    arc,
    either,
    hollow,
    in_both_styles,
    oblong_lathe,
    ring,
    round_hollow,
    surface,
    upright,
    walled,
    wrapped_lathe,
)
from tools.solids.kit import Kit, rounded

_SIDES = 48
_CHINA = "#f1efea"


def _glaze(kit: Kit, photo: str, clipart: str) -> str:
    return either(kit, f"glaze {photo} gloss recolor", f"glaze {clipart} satin recolor")


@in_both_styles(
    "bowl-solid-1", "white", "blue", 2.0, scales=(0.6, 1.8), has_front=False, options={"colours": (_CHINA, BLUE)}
)
@in_both_styles(
    "bowl-solid-2", "blue", "orange", 2.0, scales=(0.6, 1.8), has_front=False, options={"colours": ("#2c5ea8", ORANGE)}
)
def bowl(kit: Kit, colours: tuple[str, str]) -> None:
    glaze, wall = _glaze(kit, *colours), either(kit, 0.005, 0.008)
    outside = rounded([(0, 0.005), (0.04, 0.005), (0.082, 0.005), (0.104, 0.04), (0.11, 0.072)], 2)
    kit.lathe(glaze, walled(outside, wall), _SIDES)
    kit.lathe(glaze, [(0, 0), (0.052, 0), (0.055, 0.002), (0.055, 0.008)], _SIDES)
    round_hollow(kit, 0.009 + wall, 0.074, 0.072)
    for side in (1, -1):
        kit.grip((side * 0.1, 0.04, 0))


@in_both_styles("plate-solid-1", "white", "white", 1.9, also=("dish",), scales=(0.7, 1.6), has_front=False)
def plate(kit: Kit) -> None:
    glaze, wall = _glaze(kit, _CHINA, WHITE), either(kit, 0.004, 0.007)
    outside = rounded([(0, 0), (0.07, 0), (0.094, 0), (0.102, 0.012), (0.112, 0.015), (0.135, 0.02)], 2)
    kit.lathe(glaze, walled(outside, wall), 56)
    line = either(kit, "line #35589a gloss", f"line {BLUE} satin")
    kit.lathe(line, [(0.119, 0.0172 + wall), (either(kit, 0.123, 0.126), 0.0186 + wall)], 56)
    surface(kit, "well", (0, wall, 0), (0.085, 0.085), round=True)
    for side in (1, -1):
        kit.grip((side * 0.13, 0.02, 0))


@in_both_styles(
    "mug-solid-1", "white", "red", 2.1, also=("cup",), scales=(0.85, 1.4), turn=8, options={"colours": (_CHINA, RED)}
)
@in_both_styles(
    "mug-solid-2", "red", "blue", 2.1, also=("cup",), scales=(0.85, 1.4), turn=8, options={"colours": ("#b3262a", BLUE)}
)
def mug(kit: Kit, colours: tuple[str, str]) -> None:
    glaze, wall, radius = _glaze(kit, *colours), either(kit, 0.0045, 0.006), either(kit, 0.042, 0.047)
    foot = arc((radius - 0.012, 0.012), 0.012, -90, 0, 6)
    kit.lathe(glaze, walled([(0, 0), (0.02, 0), *foot, (radius, 0.03), (radius, 0.096)], wall), _SIDES)
    handle = arc((radius - 0.001, 0.052), (0.032, 0.028), -90, 90, 15)
    with kit.placed(scale=(1, 1, 1.35)):
        kit.tube(glaze, upright(handle), either(kit, 0.0052, 0.0075))
    round_hollow(kit, wall, 0.098, radius - wall - 0.002)
    kit.grip((radius + 0.03, 0.052, 0))


@in_both_styles("cup-solid-1", "white", "white", 2.1, also=("teacup", "coffee cup"), scales=(0.85, 1.5), turn=8)
def cup(kit: Kit) -> None:
    glaze, wall = _glaze(kit, _CHINA, WHITE), either(kit, 0.0035, 0.0055)
    line = either(kit, "line #c3a25a metal", f"line {BLUE} satin")
    kit.lathe(glaze, walled(rounded([(0, 0), (0.02, 0), (0.048, 0), (0.074, 0.012)], 2), wall), _SIDES)
    outside = rounded([(0, 0.005), (0.018, 0.005), (0.037, 0.005), (0.046, 0.04), (0.047, 0.072)], 2)
    kit.lathe(glaze, walled(outside, wall), _SIDES)
    ring(kit, line, 0.0466, 0.065, either(kit, 0.0009, 0.002), _SIDES)
    handle = rounded([(0.045, 0.058), (0.064, 0.069), (0.08, 0.052), (0.064, 0.028), (0.04, 0.025)], 2)
    kit.tube(glaze, upright(handle), either(kit, 0.0038, 0.0055))
    round_hollow(kit, 0.008 + wall, 0.073, 0.03)
    kit.grip((0.075, 0.05, 0))


@in_both_styles(
    "vase-solid-1", "blue", "blue", 1.6, scales=(0.7, 1.8), has_front=False, options={"colours": ("#2a5ca6", BLUE)}
)
@in_both_styles(
    "vase-solid-2", "white", "orange", 1.6, scales=(0.7, 1.8), has_front=False, options={"colours": (_CHINA, ORANGE)}
)
def vase(kit: Kit, colours: tuple[str, str]) -> None:
    wall = either(kit, 0.005, 0.008)
    body = [(0.05, 0.012), (0.09, 0.11), (0.082, 0.18), (0.034, 0.215), (0.038, 0.25), (0.054, 0.27)]
    kit.lathe(_glaze(kit, *colours), walled(rounded([(0, 0), (0.03, 0), (0.046, 0), *body], 2), wall), _SIDES)
    ring(kit, either(kit, "line #c3a25a metal", f"line {WHITE} satin"), 0.0385, 0.228, wall / 2, _SIDES)
    round_hollow(kit, wall, 0.272, 0.029)
    kit.grip((0.085, 0.13, 0))


@in_both_styles("jug-solid-1", "white", "yellow", 1.6, scales=(0.7, 1.4), turn=8, quality=0.7)
def jug(kit: Kit) -> None:
    glaze, wall = _glaze(kit, _CHINA, YELLOW), either(kit, 0.005, 0.008)
    body = [(0, 0), (0.03, 0), (0.058, 0), (0.082, 0.06), (0.07, 0.125), (0.046, 0.165), (0.056, 0.21)]
    rows = []
    for radius, y in walled(rounded(body, 2), wall):
        x, z = arc((0, 0), 1, 0, 360, _SIDES + 1)[:-1].T
        spout = (-x).clip(0) ** 14 * max(0, (y - 0.165) / 0.045) ** 2
        rows.append(list(zip(radius * x - 0.026 * spout, y + 0.006 * spout, radius * z, strict=True)))
    kit.skin(glaze, rows)
    ring(kit, either(kit, "line #35589a gloss", f"line {WHITE} satin"), 0.0765, 0.078, wall / 2, _SIDES)
    handle = rounded([(0.05, 0.18), (0.095, 0.205), (0.13, 0.15), (0.11, 0.085), (0.074, 0.065)], 2)
    kit.tube(glaze, upright(handle), either(kit, 0.0075, 0.011))
    round_hollow(kit, wall, 0.212, 0.041)
    kit.grip((0.12, 0.145, 0))


@in_both_styles(
    "flowerpot-solid-1", "orange clay", "orange", 1.5, also=("flower pot",), scales=(0.5, 2.4), has_front=False
)
def flowerpot(kit: Kit) -> None:
    clay = either(kit, "clay #bb6a40 matte mottle recolor", "clay #e9803f satin recolor")
    outside = [(0, 0), (0.075, 0), (0.081, 0.002), (0.083, 0.008), (0.107, 0.158), (0.115, 0.16), (0.118, 0.165)]
    lip = [(0.122, 0.195), (0.119, 0.202), (0.112, 0.202), (0.108, 0.196), (0.077, 0.014), (0, 0.014)]
    kit.lathe(clay, outside + lip, _SIDES)
    round_hollow(kit, 0.014, 0.202, 0.077)
    for side in (1, -1):
        kit.grip((side * 0.11, 0.15, 0))


@in_both_styles("pot-solid-1", "silver metal", "red", 1.6, scales=(0.7, 1.8), turn=10, usually_open=True)
def pot(kit: Kit) -> None:
    steel = either(kit, "body #b4b7bb metal polish roughness=0.28 recolor", f"body {RED} satin recolor")
    black = either(kit, "handles #1d1d1f satin", f"handles {SLATE} satin")
    radius, rim, wall = 0.12, 0.14, either(kit, 0.003, 0.007)
    _pan_body(kit, steel, radius, rim, wall)
    for _ in kit.both_sides():
        loop = [
            (radius - 0.006, 0.112, -0.04),
            (0.168, 0.12, -0.04),
            (0.168, 0.12, 0.04),
            (radius - 0.006, 0.112, 0.04),
        ]
        kit.tube(black, rounded(loop), either(kit, 0.007, 0.01))
        kit.grip((0.165, 0.12, 0))
    with kit.only_when("shut"):
        wrapped_lathe(kit, steel, [(radius, rim), *arc((0, rim + 0.004), (radius + 0.003, 0.026), 0, 90, 8)], (1, 1))
        kit.lathe(black, rounded([(0.01, 0.165), (0.006, 0.18), (0.026, 0.186), (0.02, 0.2), (0, 0.2)], 2), 20)
    round_hollow(kit, wall, rim, radius - wall - 0.004, only_when="open")


@in_both_styles("saucepan-solid-1", "silver metal", "blue", 1.6, scales=(0.8, 1.4), turn=10)
def saucepan(kit: Kit) -> None:
    steel = either(kit, "body #b4b7bb metal polish roughness=0.28 recolor", f"body {BLUE} satin recolor")
    wall = either(kit, 0.003, 0.007)
    _pan_body(kit, steel, 0.09, 0.1, wall)
    _long_handle(kit, 0.09, 0.082)
    round_hollow(kit, wall, 0.1, 0.086 - wall)


@in_both_styles("frying-pan-solid-1", "black metal", "purple", 1.5, also=("pan", "skillet"), scales=(0.8, 1.4), turn=10)
def frying_pan(kit: Kit) -> None:
    wall = either(kit, 0.004, 0.008)
    outside = rounded([(0, 0), (0.09, 0), (0.122, 0), (0.138, 0.044)], 2)
    iron = either(kit, "body #2c2c2f satin roughness=0.35 recolor", f"body {PURPLE} satin recolor")
    kit.lathe(iron, walled(outside, wall), _SIDES)
    ring(kit, either(kit, "rim #b9bcc0 metal", iron), 0.138 - wall / 2, 0.045, wall * 0.6, _SIDES)
    _long_handle(kit, 0.134, 0.034)
    round_hollow(kit, wall, 0.046, 0.105)


def _pan_body(kit: Kit, look: str, radius: float, rim: float, wall: float) -> None:
    foot = arc((radius - 0.016, 0.016), 0.016, -90, 0, 6)
    wrapped_lathe(
        kit, look, walled([(0, 0), (radius / 2, 0), *foot, (radius, 0.03), (radius, rim - wall)], wall), (1, 1)
    )
    ring(kit, f"{look} plain", radius, rim - wall, wall, _SIDES)


def _long_handle(kit: Kit, x: float, y: float) -> None:
    with kit.placed((x, y, 0), (0, 0, 12)):
        kit.box(either(kit, "neck #b9bcc0 metal", f"neck {GRAY} satin"), (0.02, 0, 0), (0.045, 0.009, 0.022), 0.003)
        grip = either(kit, "handle #1d1d1f satin", f"handle {SLATE} satin")
        kit.box(grip, (0.105, 0, 0), (0.14, either(kit, 0.017, 0.024), 0.03), 0.012, 3)
        kit.grip((0.11, 0, 0))


@in_both_styles("tray-solid-1", "brown wooden", "brown wooden", 1.5, scales=(0.7, 1.6), turn=12)
def tray(kit: Kit) -> None:
    wood = either(kit, "wood #b5824c wood recolor", f"wood {TAN} satin recolor")
    profile = [(-0.004, 0), (0, 0.003), (0.012, 0.03), (0.009, 0.034), (0.002, 0.033), (-0.009, 0.008)]
    oblong_lathe(kit, wood, (0.2, 0.14), 0.035, profile)
    for _ in kit.both_sides():
        loop = [(0.207, 0.028, -0.05), (0.245, 0.055, -0.05), (0.245, 0.055, 0.05), (0.207, 0.028, 0.05)]
        kit.tube(
            either(kit, "handles #b99a55 metal", f"handles {BROWN} satin"), rounded(loop), either(kit, 0.004, 0.008)
        )
        kit.grip((0.24, 0.052, 0))
    surface(kit, "top", (0, 0.008, 0), (0.18, 0.12))
    hollow(kit, 0.008, 0.034, (0.18, 0.12))


@in_both_styles("pizza-box-solid-1", "brown cardboard open", "brown cardboard open", 1.25, scales=(0.9, 1.4), turn=18)
def pizza_box(kit: Kit) -> None:
    card, half, depth, sheet = f"card {either(kit, '#c9a271', TAN)} matte recolor", 0.19, 0.035, 0.004
    kit.block(card, (-half, 0, -half), (half, sheet, half))
    for _ in kit.both_sides():
        kit.block(card, (half - sheet, 0, -half), (half, depth, half))
    for z in (-half, half - sheet):
        kit.block(card, (-half, 0, z), (half, depth, z + sheet))
    with kit.placed((0, depth, -half), (-14, 0, 0)):
        kit.block(card, (-half, 0, -sheet), (half, 1.8 * half, 0))
        kit.block(card, (-half, 1.8 * half - sheet, 0), (half, 1.8 * half, depth))
        kit.ball("print #b0261e matte", (0, 0.9 * half, 0), (0.07, 0.07, 0.001), 20)
    kit.grip((half, depth, 0))
    surface(kit, "base", (0, sheet, 0), (half - 0.01, half - 0.01))
    hollow(kit, sheet, depth, (half - 0.01, half - 0.01))
