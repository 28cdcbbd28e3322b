"""What is put up for play or for a party, and marks on the ground."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import around, limb, pick
from tools.solids.containers.forms import BLUE, GREEN, ORANGE, PURPLE, RED, YELLOW, arc, either, surface, upright
from tools.solids.declaring import thing
from tools.solids.kit import Kit, circle, rounded
from tools.solids.lettering import lettering
from tools.solids.outdoors.common import ALL_ROUND, painted, timber

_BRIGHT = f"{RED} {YELLOW} {BLUE} {GREEN} {ORANGE} {PURPLE}"
_FLAT: dict[str, Any] = {"has_front": False, "spare_triangles": 0}


@thing("bouncy castle", "red yellow", "red yellow", "bounce house", turn=14)
def bouncy_castle(kit: Kit) -> None:
    body, yellow, blue = painted(kit, "bed", "#d8282c", RED), f"walls {YELLOW} satin", f"towers {BLUE} satin"
    for x in np.linspace(-1.4, 1.4, 8):
        limb(kit, body, [(x, 0.24, -1.2, 0.24), (x, 0.24, 1.2, 0.24)], 10)
    for y in (0.65, 1.0, 1.35, 1.7):
        limb(kit, yellow, [(-1.5, y, -1.3, 0.2), (1.5, y, -1.3, 0.2)], 8)
    for _ in kit.both_sides():
        for y in (0.65, 1.0):
            limb(kit, yellow, [(1.6, y, -1.2, 0.2), (1.6, y, 1.1, 0.2)], 8)
        for x in (0.25, 0.85):
            kit.box(yellow, (x + 0.05, 2.0, -1.3), (0.36, 0.4, 0.3), 0.1, 2)
        for z in (-1.3, 1.15):
            kit.lathe(blue, [(0.25, 0), (0.33, 0.15), (0.3, 2.1), (0, 2.1)], 14, (1.65, 0, z))
            kit.lathe(body, [(0, 2.05), (0.4, 2.08), (0.38, 2.2), (0.04, 2.85), (0, 2.87)], 14, (1.65, 0, z))
    surface(kit, "bed", (0, 0.46, 0.15), (1.2, 0.95))


@thing("hopscotch", "white", "colorful", turn=62, **_FLAT)
def hopscotch(kit: Kit) -> None:
    squares = [(0, 0), (0, 1), (-0.5, 2), (0.5, 2), (0, 3), (-0.5, 4), (0.5, 4), (0, 5)]
    for number, (x, row) in enumerate(squares):
        with kit.placed((0.52 * x, 0.004, 0.52 * (row - 2.5))):
            kit.box("chalk #f6f4ee matte", (0, 0, 0), (0.52, 0.008, 0.52))
            colours = either(kit, "#d98c94 #dcc86e #7fb0d8 #8cc496", _BRIGHT)
            kit.box(pick(f"squares {colours} matte", number), (0, 0.002, 0), (0.45, 0.008, 0.45))
            with kit.placed((0, 0.008, 0), (-90, -90, 0)):
                lettering(kit, "chalk #f6f4ee matte", str(number + 1), (0, 0, 0), 0.5)
    surface(kit, "squares", (0, 0.012, -0.3), (0.2, 0.6))


@thing("footprint", "gray bunch", "gray bunch", "footstep", turn=55, drawn=1.0, **_FLAT)
def footprints(kit: Kit) -> None:
    for step in range(6):
        side = 1 - 2 * (step % 2)
        with kit.placed((0.13 * side, 0, 0.4 * step - 1), (0, 8 * side, 0)):
            for z, radii in ((0.06, (0.07, 0.004, 0.11)), (-0.12, (0.055, 0.004, 0.055))):
                kit.ball("prints #4a4640 matte opacity=0.6", (0, 0.004, z), radii, 14)


@thing("bunting", "colorful", "colorful", turn=4, **_FLAT)
def bunting(kit: Kit) -> None:
    x = np.linspace(-1.7, 1.7, 25)
    line = np.c_[x, 1.95 + 0.13 * x**2, 0 * x]
    kit.tube("string #eee8d8 matte", line, 0.008, 4)
    for number, (left, right) in enumerate(zip(line[1:-2:2], line[3::2], strict=False)):
        kit.add(pick(f"flags {_BRIGHT} matte", number), [left, right, (left + right) / 2 - (0, 0.32, 0)], [range(3)])
    for _ in kit.both_sides():
        kit.tube(timber(kit, "plain"), [(1.7, 0, 0), (1.7, 2.4, 0)], 0.03, 8)
    kit.space("clearance", (-1.5, 0, -0.02), (1.5, 1.6, 0.02))


@thing("firework", "colorful flying", "colorful flying", turn=0, **_FLAT)
def firework(kit: Kit) -> None:
    for ring, (count, start, end) in enumerate(((22, 0.6, 1.0), (16, 0.3, 0.62), (9, 0.08, 0.3))):
        look = pick("sparks #ff5a6e #ffd84a #7fe0ff matte glow=1 recolor", ring)
        for way in np.c_[circle(count), np.zeros(count)]:
            shares = np.linspace(start, end, 4)[:, None]
            kit.tube(look, 1.6 * (shares * way - shares**3 * (0, 0.1, 0)), (0.004, 0.018, 0.04, 0.01), 4)


@thing("snowflake", "white flying", "white flying", turn=0, drawn=1.0, **_FLAT)
def snowflake(kit: Kit) -> None:
    ice = "ice #cfeaff satin glow=0.5 recolor"
    with kit.placed(turn=(90, 0, 0), scale=either(kit, 0.12, 0.18)):
        for _ in around(kit, 6):
            kit.tube(ice, [(0, 0, 0), (0, 0, 1)], 0.05, 6)
            for _ in kit.both_sides():
                for z, length in ((0.42, 0.26), (0.7, 0.19)):
                    kit.tube(ice, [(0, 0, z), (length, 0, z + 0.8 * length)], 0.04, 5)


@thing("animal pen", "brown wooden", "brown wooden", "pigpen, sheepfold, corral", turn=10, scales=(0.7, 2.2))
def animal_pen(kit: Kit) -> None:
    wood = timber(kit, "recolor")
    kit.box(f"straw {either(kit, '#b9a262 stone', '#f3d489 matte')}", (0, 0.005, 0), (3.9, 0.01, 2.9))
    for turn, half, out in ((0, 2.0, 1.5), (90, 1.5, 2.0), (180, 2.0, 1.5), (270, 1.5, 2.0)):
        with kit.placed(turn=(0, turn, 0)):
            for x in np.linspace(-half, half, 4)[1:]:
                kit.box(wood, (x, 0.36, out), (0.1, 0.72, 0.1), 0.012, 1)
            for y in (0.26, 0.58):
                kit.box(wood, (0, y, out), (2 * half, 0.06, 0.04), 0.008, 1)
    surface(kit, "ground", (0, 0.01, 0), (1.85, 1.2))


@thing("straw nest", "yellow", "yellow", spare_triangles=0, scales=(0.6, 3.6), drawn=1.2, quality=0.72, **ALL_ROUND)
def straw_nest(kit: Kit) -> None:
    colours = either(kit, "#c9ae62 #b3924a #dcc47c", "#ffd566 #f0b548 #ffe499")
    kit.lathe(
        f"bed {either(kit, '#8f7438', '#e0a840')} matte",
        [(0.36, 0), (0.32, 0.05), (0.27, 0.05), (0.22, 0.02), (0, 0.02)],
        18,
    )
    random = np.random.default_rng(5)
    for number in range(either(kit, 100, 60)):
        angles = random.uniform(0, math.tau) + np.linspace(0, 0.7, 4)
        radii = np.linspace(random.uniform(0.26, 0.34), random.uniform(0.27, 0.42), 4)
        heights = np.linspace(random.uniform(0.02, 0.07), random.uniform(0.02, 0.07), 4)
        path = np.c_[radii * np.cos(angles), heights, radii * np.sin(angles)]
        kit.tube(pick(f"straw {colours} matte", number), path, either(kit, 0.004, 0.008), 3)
    for number in range(either(kit, 170, 60)):  # the bedding, and what lies over the rim
        out, about, way = 0.33 * math.sqrt(random.uniform()), *random.uniform(0, math.tau, 2)
        along = np.array([-0.07, 0, 0.07])
        x, z = out * math.cos(about) + along * math.cos(way), out * math.sin(about) + along * math.sin(way)
        y = np.interp(np.hypot(x, z), (0.22, 0.27, 0.32, 0.36), (0.022, 0.053, 0.053, 0.006))
        kit.tube(pick(f"straw {colours} matte", number), np.c_[x, y, z], either(kit, 0.003, 0.006), 3)
    kit.space("hollow", (-0.27, 0.02, -0.27), (0.27, 0.05, 0.27), name="inside", round=True)


@thing("wedding", "white", "white", "wedding arch", turn=6, spare_triangles=0)
def wedding_arch(kit: Kit) -> None:
    line = upright([(1.25, 0), (1.25, 0.5), (1.25, 1.0), *arc((0, 1.5), (1.25, 1.1), 0, 180, 15)])
    line = np.vstack([line, line[2::-1] * (-1, 1, 1)])
    kit.tube("frame #f6f4ee satin", line, 0.04, 6)
    random = np.random.default_rng(1)
    for number, at in enumerate(rounded(line[1:-1], 2)):
        way = random.normal(size=3) * (1, 1, 0.3)
        look = pick("flowers #fffafa #f8a8c4 #5c9e48 #fffafa #4a8a3c matte", number)
        kit.ball(look, at + 0.1 * way / np.linalg.norm(way), random.uniform(0.07, 0.1), 6)
    for _ in kit.both_sides():
        kit.prism("heart #f0437a satin", rounded([(0, 2.2), (0.26, 2.5), (0.13, 2.66), (0, 2.52)], 2), 0.16, 0.2)
    kit.space("clearance", (-1.05, 0, -0.04), (1.05, 2.0, 0.04))
