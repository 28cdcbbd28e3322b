"""Boxes of cardboard, wood and tin."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import (
    BLUE,
    BROWN,
    GRAY,
    GREEN,
    RED,
    SLATE,
    TAN,
    YELLOW,
    arc,
    disc,
    either,
    hollow,
    in_both_styles,
    patch,
    shut_and_open,
    surface,
    tub,
    upright,
)
from tools.solids.kit import Kit, circle, rounded

# Degrees above level at which an open box's flaps stand: front, right, back, left. The near ones hide nothing inside.
_FLAP_RISES = (-52, -20, 16, -24)


@in_both_styles(
    "box-solid-1", "brown cardboard", "brown cardboard", 1.25, also=("cardboard box", "carton"), scales=(0.4, 3.0)
)
def cardboard_box(kit: Kit) -> None:
    x, height, z = 0.25, 0.32, 0.21
    wall = either(kit, 0.005, 0.014)
    card = either(kit, "card #c49a68 matte cardboard recolor", f"card {TAN} satin recolor")
    tub(kit, card, (x, z), height - wall, wall, either(kit, 0.004, 0.018))
    with kit.only_when("shut"):
        for side in (1, -1):
            kit.block(card, (-x, height - wall * 1.4, side * 0.001), (x, height, side * z), wall / 2)
        _tape(kit, x, height, wall)
        surface(kit, "top", (0, height, 0), (x - 0.01, z - 0.01))
    with kit.only_when("open"):
        for quarter, rise in enumerate(_FLAP_RISES):
            along, out = (x, z) if quarter % 2 == 0 else (z, x)
            with kit.placed(turn=(0, 90 * quarter, 0)), kit.placed((0, height - wall, out - wall / 2), (-rise, 0, 0)):
                kit.block(card, (0.006 - along, -wall / 2, 0), (along - 0.006, wall / 2, 0.16), wall / 2)
        hollow(kit, wall, height - wall, (x - wall - 0.004, z - wall - 0.004))
    _print(kit, z + 0.0008)
    for side in (1, -1):
        kit.grip((side * x, height * 0.55, 0))


def _tape(kit: Kit, x: float, height: float, wall: float) -> None:
    look = either(kit, "tape #a2703c gloss roughness=0.3", "tape #fbe0ad satin")
    half, edge, top = either(kit, 0.028, 0.042), x + 0.001, height + 0.001
    side = [(edge, height - 0.095), (edge, top - wall / 2), (edge - wall / 2, top)]
    line = side + [(-across, y) for across, y in side[::-1]]
    kit.skin(look, [upright(line, half), upright(line, -half)], closed=False)


def _print(kit: Kit, z: float) -> None:
    """The arrows that say which way is up, and in the photo style an address label."""
    ink = either(kit, "print #3d3027 matte", "print #a5683a matte")
    arrow = np.array([(-5, 0), (5, 0), (5, 30), (13, 30), (0, 52), (-13, 30), (-5, 30)]) / 1000
    for across in (0.16, 0.195):
        kit.add(ink, upright(arrow + np.array([across, 0.05]), z), [range(len(arrow))])
    patch(kit, ink, (0.146, 0.036), (0.209, 0.044), z)
    if kit.is_clipart:
        return
    patch(kit, "label #f1eee6 matte", (-0.21, 0.04), (-0.095, 0.115), z)
    for row, length in enumerate((0.06, 0.085, 0.045)):
        patch(kit, ink, (-0.202, 0.103 - row * 0.009), (-0.202 + length, 0.106 - row * 0.009), z + 0.0005)
    edges = -0.202 + np.random.default_rng(1).uniform(0.0012, 0.0042, 34).cumsum()
    for left, right in edges.reshape(-1, 2):
        patch(kit, ink, (left, 0.048), (right, 0.074), z + 0.0005)


@in_both_styles("crate-solid-1", "brown wooden", "brown wooden", 1.15, also=("box",), scales=(0.5, 2.4), quality=0.72)
def crate(kit: Kit) -> None:
    x, height, z = 0.3, 0.4, 0.23
    board, soft = either(kit, (0.014, 0.002), (0.022, 0.009))
    slat = either(kit, "slats #c7a270 timber tile=0.5 recolor", f"slats {TAN} satin recolor")
    batten = either(kit, "battens #b08856 timber tile=0.5 recolor", f"battens {BROWN} satin recolor")
    rim, rows = height - board, either(kit, 4, 3)
    kit.block(slat, (board - x, 0, board - z), (x - board, board, z - board))
    for quarter in range(4):
        along, out = (x, z) if quarter % 2 == 0 else (z, x)
        with kit.placed(turn=(0, 90 * quarter, 0)):
            for low in np.arange(rows) * rim / rows:
                top = low + rim / rows - 0.003
                kit.block(slat, (board - along, low, out - 2 * board), (along - board, top, out - board), soft)
            brace = (along - 0.05, rim - 0.04, out - board * 0.7)
            with kit.placed((0, rim / 2, brace[2]), (0, 0, np.degrees(np.arctan2(rim / 2 - 0.04, brace[0])))):
                kit.box(batten, (0, 0, 0), (2 * np.hypot(brace[0], rim / 2 - 0.04), 0.055, board), soft)
            for _ in kit.both_sides():
                kit.block(batten, (along - 0.065, 0, out - board), (along - 0.002, rim, out), soft)
                for y in (0.03, rim - 0.03):
                    disc(kit, "nails #55504c metal", (along - 0.035, y, out), either(kit, 0.004, 0.008), 0.001, 8)
            for low in (0, rim - 0.055):
                kit.block(batten, (0.065 - along, low, out - board), (along - 0.065, low + 0.055, out), soft)
    for _ in shut_and_open(kit, (0, rim, -z), (-104, 0, 0)):
        for back in np.arange(4) * z / 2 - z:
            kit.block(slat, (-x, rim, back + 0.001), (x, height, back + z / 2 - 0.001), soft)
    surface(kit, "top", (0, height, 0), (x - 0.01, z - 0.01), only_when="shut")
    hollow(kit, board, rim, (x - 2 * board, z - 2 * board), only_when="open")
    for side in (1, -1):
        kit.grip((side * x, height * 0.6, 0))


@in_both_styles("toy-box-solid-1", "blue wooden", "blue", 1.1, also=("toy chest",), scales=(0.7, 1.6))
def toy_box(kit: Kit) -> None:
    x, rim, z, wall = 0.38, 0.4, 0.23, 0.025
    soft = either(kit, 0.006, 0.02)
    trim = either(kit, "lid #d9b783 wood", f"lid {YELLOW} satin")
    tub(kit, either(kit, "body #4a86bd satin recolor", f"body {BLUE} satin recolor"), (x, z), rim, wall, soft * 1.5)
    tub(kit, trim, (x + 0.012, z + 0.012), 0.05, 0.02, soft * 2)
    for _ in shut_and_open(kit, (0, rim, -z), (-102, 0, 0)):
        kit.block(trim, (-x - 0.018, rim, -z), (x + 0.018, rim + 0.04, z + 0.02), soft)
    star = circle(10)[:, ::-1] * np.tile([[0.105], [0.048]], (5, 1))
    kit.prism(f"star {YELLOW} satin", star + np.array([0, 0.22]), z - 0.005, z + 0.008, 0.003)
    disc(kit, f"spot {RED} satin", (-0.235, 0.22, z), 0.068, 0.008, 28)
    kit.prism(f"triangle {GREEN} satin", [(0.16, 0.155), (0.31, 0.155), (0.235, 0.29)], z - 0.005, z + 0.008, 0.003)
    for _ in kit.both_sides():
        kit.tube(
            trim, rounded([(x, 0.3, -0.07), (x + 0.04, 0.29, -0.07), (x + 0.04, 0.29, 0.07), (x, 0.3, 0.07)]), 0.01
        )
        kit.grip((x + 0.04, 0.29, 0))
    surface(kit, "top", (0, rim + 0.04, 0), (x - 0.01, z - 0.02), only_when="shut")
    hollow(kit, wall, rim, (x - wall - 0.005, z - wall - 0.005), only_when="open")


@in_both_styles("treasure-chest-solid-1", "brown wooden", "brown wooden", 1.05, scales=(0.5, 1.6))
def treasure_chest(kit: Kit) -> None:
    x, rim, z, wall, dome = 0.4, 0.36, 0.25, 0.03, 0.17
    wood = either(kit, "boards #70462a timber recolor", f"boards {BROWN} satin recolor")
    brass = either(kit, "bands #b58f45 metal", f"bands {YELLOW} satin")
    soft, bands = either(kit, 0.004, 0.012), (-x + 0.028, -0.17, 0.17, x - 0.028)
    tub(kit, wood, (x - 0.006, z - 0.006), rim, wall - 0.006, soft)
    for quarter in range(4):
        along, out = (x, z) if quarter % 2 == 0 else (z, x)
        with kit.placed(turn=(0, 90 * quarter, 0)):
            for low in np.arange(3) * rim / 3:
                kit.block(wood, (-along, low, out - 0.02), (along, low + rim / 3 - 0.002, out), soft)
            for across in bands if quarter % 2 == 0 else (0.028 - z, z - 0.028):
                kit.box(brass, (across, rim / 2, out), (0.06, rim, 0.016), soft)
                for y in (0.06, 0.18, 0.3):
                    kit.ball(brass, (across, y, out + 0.008), 0.009, 8)
            kit.box(brass, (0, rim - 0.018, out), (2 * along, 0.036, 0.02), soft)
    kit.box(brass, (0, rim - 0.075, z + 0.005), (0.11, 0.12, 0.024), soft)
    disc(kit, "keyhole #2a1c16 matte", (0, rim - 0.07, z + 0.017), 0.014, 0.001)
    patch(kit, "keyhole #2a1c16 matte", (-0.006, rim - 0.11), (0.006, rim - 0.07), z + 0.018)
    for _ in shut_and_open(kit, (0, rim, -z), (-100, 0, 0)):
        with kit.placed((0, rim, 0), (0, 90, 0)):
            vault = np.vstack([arc((0, 0), (z, dome), 0, 180), arc((0, 0), (z - wall, dome - wall), 180, 0)])
            kit.prism(wood, vault, -x, x)
            strap = np.vstack([arc((0, 0), (z + 0.008, dome + 0.008), 0, 180), arc((0, 0), (z, dome), 180, 0)])
            for across in bands:
                kit.prism(brass, strap, across - 0.03, across + 0.03)
            for end in (0.004 - x, x - wall):
                kit.prism(wood, arc((0, 0), (z - 0.01, dome - 0.01), 0, 180), end, end + wall - 0.004)
    surface(kit, "top", (0, rim + dome, 0), (x - 0.07, 0.06), only_when="shut")
    hollow(kit, wall - 0.006, rim, (x - wall - 0.003, z - wall - 0.003), only_when="open")
    for side in (1, -1):
        kit.grip((side * x, rim * 0.7, 0))


@in_both_styles("gift-solid-1", "blue", "yellow red", 1.5, also=("present", "gift box"), scales=(0.5, 2.6))
def gift(kit: Kit) -> None:
    half, rim, top = 0.12, 0.19, 0.2
    wall, soft = either(kit, (0.004, 0.003), (0.008, 0.014))
    paper = either(kit, "paper #2a6fb0 satin recolor", f"paper {YELLOW} satin recolor")
    ribbon = either(kit, "ribbon #e8c463 gloss roughness=0.3", f"ribbon {RED} satin")
    band, lid = either(kit, 0.017, 0.026), half + wall + 0.002
    tub(kit, paper, (half, half), rim, wall, soft)
    for quarter in range(4):
        with kit.placed(turn=(0, 90 * quarter, 0)):
            kit.block(ribbon, (-band, 0.002, half - 0.002), (band, rim - 0.003, half + 0.0015), 0.001)
    # The open lid leans on the box's side, with its bow outward.
    for _ in shut_and_open(kit, (lid, top, 0), (0, 0, -68), (0.142, 0.02 - top, 0)):
        with kit.placed((0, top, 0), (180, 0, 0)):
            tub(kit, paper, (lid, lid), 0.05, wall, soft)
        for quarter in range(4):
            with kit.placed(turn=(0, 90 * quarter, 0)):
                out, up = lid + 0.001, top + 0.001 + quarter % 2 * 0.0005
                line = [(0, up), (out - wall / 2, up), (out, up - wall / 2), (out, top - 0.05)]
                kit.skin(ribbon, [upright(line, band), upright(line, -band)], closed=False)
        _bow(kit, ribbon, top)
    hollow(kit, wall, rim, (half - wall - 0.003, half - wall - 0.003), only_when="open")
    for side in (1, -1):
        kit.grip((side * half, 0.09, 0))


def _bow(kit: Kit, look: str, y: float) -> None:
    loop = rounded([(0, 0.006), (0.035, 0.06), (0.095, 0.075), (0.1, 0.015), (0.04, 0.004), (0, 0.004)], 2)
    widths = 0.006 + 0.016 * np.sin(np.linspace(0, np.pi, len(loop)))
    for turn, size in either(
        kit, ((20, 1), (200, 1), (75, 0.8), (255, 0.8), (140, 0.85), (320, 0.85)), ((0, 1), (180, 1))
    ):
        with kit.placed((0, y, 0), (0, turn, 0), size):
            if kit.is_clipart:
                kit.tube(look, upright(loop + np.array([0, 0.008])), widths * 0.8)
            else:
                kit.skin(look, [np.c_[loop, widths], np.c_[loop, -widths]], closed=False)
    kit.ball(look, (0, y + 0.014, 0), either(kit, 0.014, 0.024), 12)


@in_both_styles("toolbox-solid-1", "red metal", "red", 1.35, scales=(0.8, 1.4))
def toolbox(kit: Kit) -> None:
    x, rim, z, top = 0.225, 0.14, 0.1, 0.2
    wall, soft = either(kit, (0.005, 0.008), (0.012, 0.024))
    paint = either(kit, "body #b81f22 gloss recolor", f"body {RED} satin recolor")
    steel = either(kit, "catches #cfd2d6 chrome", f"catches {GRAY} satin")
    tub(kit, paint, (x, z), rim, wall, soft)
    for y in (0.035, 0.06):
        kit.box(paint, (0, y, z), (2 * x - 0.09, 0.008, 0.006), 0.003)
    for _ in kit.both_sides():
        kit.box(steel, (0.13, rim - 0.022, z + 0.003), (0.034, 0.044, 0.012), 0.004)
    for _ in shut_and_open(kit, (0, rim, -z), (-108, 0, 0)):
        with kit.placed((0, top, 0), (180, 0, 0)):
            tub(kit, paint, (x + 0.003, z + 0.003), top - rim, wall, soft)
        bar = rounded(
            [
                (-0.075, top),
                (-0.075, top + 0.05),
                (-0.03, top + 0.05),
                (0.03, top + 0.05),
                (0.075, top + 0.05),
                (0.075, top),
            ]
        )
        kit.tube(either(kit, "handle #1e1e20 rubber", f"handle {SLATE} satin"), upright(bar), either(kit, 0.008, 0.013))
        for _ in kit.both_sides():
            kit.box(steel, (0.13, rim + 0.012, z + 0.006), (0.026, 0.03, 0.01), 0.004)
            kit.box(steel, (0.075, top + 0.002, 0), (0.034, 0.008, 0.034), 0.003)
    hollow(kit, wall, rim, (x - wall - 0.005, z - wall - 0.005), only_when="open")
    kit.grip((0, top + 0.05, 0))


@in_both_styles("book-solid-1", "red", "red", 1.6, scales=(0.75, 1.5), turn=30)
def book(kit: Kit) -> None:
    """It lies with its spine to the left. Open, it lies flat with half of its pages to each side."""
    x, z = 0.085, 0.118
    thick, board = either(kit, (0.036, 0.003), (0.046, 0.007))
    cover = either(kit, "cover #8f2226 leather recolor", f"cover {RED} satin recolor")
    edges = either(kit, "page_edges #e9e0c8 matte page-edges", "page_edges #fdf6ea matte")
    gilt = either(kit, "gilt #d9b45c satin", f"gilt {YELLOW} satin")
    with kit.only_when("shut"):
        back = arc((0.008 - x, thick / 2), (0.01, thick / 2), 90, 270, 7)
        inner = arc((0.008 - x, thick / 2), (0.01 - board, thick / 2 - board), 270, 90, 7)
        kit.prism(cover, [(x, thick), *back, (x, 0), (x, board), *inner, (x, thick - board)], -z, z, board / 3)
        kit.block(edges, (0.005 - x, board, 0.005 - z), (x - 0.005, thick - board, z - 0.005))
        with kit.placed((0.004, thick + 0.0004, 0), (-90, 0, 0)):
            _cover_design(kit, gilt)
        surface(kit, "cover", (0, thick, 0), (x - 0.01, z - 0.004))
    with kit.only_when("open"):
        kit.block(cover, (-2 * x, 0, -z), (2 * x, board, z), board / 3)
        leaf = rounded(
            [(0, board + 0.004), (0.015, thick * 0.8), (0.08, thick * 0.62), (2 * x - 0.016, thick * 0.45)], 2
        )
        for _ in kit.both_sides():
            kit.prism("pages #f6f1e4 matte", [*leaf, (2 * x - 0.006, board), (0, board)], 0.005 - z, z - 0.005)
            across = np.linspace(0.024, 2 * x - 0.03, 9)
            line = np.c_[across, np.interp(across, *leaf.T) + 0.0008]
            for row in np.linspace(0.03 - z, z - 0.035, either(kit, 15, 6)):
                rows = [upright(line, row), upright(line, row + either(kit, 0.004, 0.009))]
                kit.skin(either(kit, "print #8c8880 matte", f"print {GRAY} matte"), rows, closed=False)
    for side in (1, -1):
        kit.grip((side * x, thick / 2, 0))


def _cover_design(kit: Kit, look: str) -> None:
    if kit.is_clipart:
        patch(kit, look, (-0.048, 0.03), (0.048, 0.075), 0)
        patch(kit, look, (-0.032, 0.002), (0.032, 0.014), 0)
        return
    for side in (1, -1):
        patch(kit, look, (side * 0.062, -0.1), (side * 0.064, 0.1), 0)
        patch(kit, look, (-0.064, side * 0.098), (0.064, side * 0.1), 0)
    for half, y in ((0.04, 0.05), (0.028, 0.034), (0.022, -0.06)):
        patch(kit, look, (-half, y), (half, y + 0.007), 0)
