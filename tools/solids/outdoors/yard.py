"""What is kept in a garden."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import around, limb, pick
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import BLUE, GREEN, RED, SLATE, YELLOW, arc, either, ring, surface, tub
from tools.solids.declaring import thing
from tools.solids.kit import Kit, rounded
from tools.solids.outdoors.common import ALL_ROUND, bars, masonry, netting, painted, steel, stout, timber
from tools.solids.vehicles.wheels import road_wheel

SPRAY = "water #e2f1fc roughness=0.2 opacity=0.8"
_LINE: dict[str, Any] = {"turn": 8, "has_front": False, "spare_triangles": 0, "scales": (0.85, 1.0)}


@thing("hose", "green", "green", "garden hose, hosepipe", turn=10, has_front=False)
def hose(kit: Kit) -> None:
    turns = np.linspace(0, 4.5 * math.tau, 100) + math.pi / 2
    reach = 0.24 + 0.025 * np.sin(turns * 0.77)
    coil = np.c_[reach * np.sin(turns), 0.014 + 0.0036 * turns, reach * np.cos(turns)]
    end = rounded([coil[-1], (-0.26, 0.1, 0.2), (-0.1, 0.02, 0.4), (0.2, 0.02, 0.42), (0.32, 0.05, 0.4)], 2)
    kit.tube(painted(kit, "hose", "#2a8a3c", GREEN), np.vstack([coil, end[1:]]), stout(kit, 0.012), 7)
    kit.tube(
        either(kit, "nozzle #e8841a satin", f"nozzle {YELLOW} satin"),
        np.linspace((0.3, 0.045, 0.403), (0.45, 0.085, 0.38), 6),
        stout(kit, 1) * np.array([0.017, 0.02, 0.015, 0.022, 0.018, 0.009]),
        10,
    )
    kit.grip((0.33, 0.05, 0.4))


@thing("sprinkler", "yellow green", "yellow green", spare_triangles=0, **ALL_ROUND)
def sprinkler(kit: Kit) -> None:
    base = painted(kit, "base", "#e8b818", YELLOW)
    kit.lathe(base, [(0.15, 0), (0.15, 0.02), (0.1, 0.05), (0.035, 0.07), (0.025, 0.13), (0, 0.13)], 24)
    kit.tube(
        f"hose {either(kit, '#2a8a3c', GREEN)} satin",
        rounded([(0.12, 0.02, 0), (0.3, 0.015, 0.1), (0.45, 0.015, -0.05), (0.6, 0.015, 0)], 2),
        0.014,
        7,
    )
    for _ in around(kit, 3, 30):
        limb(
            kit,
            f"arms {either(kit, '#2f6f36', GREEN)} satin",
            [(0, 0.125, 0, 0.012), (0, 0.125, 0.07, 0.01), (0, 0.16, 0.1, 0.01)],
            8,
            1,
        )
    spray = either(kit, SPRAY, "water #6cc6fa satin")
    for number in around(kit, 9, 10):
        shares = np.linspace(0, 1, 19)
        path = np.c_[0 * shares, 0.14 + (1.9 + 0.5 * (number % 2)) * shares * (1 - shares), 0.02 + 0.55 * shares]
        kit.tube(spray, path[:9], 0.0065, 5)
        for at in path[9:-1]:
            kit.ball(spray, at, np.array([0.011, 0.017, 0.011]), 6)


@thing("lawn mower", "red", "red", "mower", turn=62)
def lawn_mower(kit: Kit) -> None:
    body, dark = painted(kit, "body", "#c01c1a", RED), f"engine {either(kit, '#232427', SLATE)} satin"
    kit.box(body, (0, 0.15, 0.05), (0.46, 0.13, 0.66), 0.05)
    kit.lathe(body, [(0.24, 0.1), (0.235, 0.2), (0.17, 0.245), (0, 0.25)], 24, (0, 0, 0.07))
    kit.box(dark, (0, 0.31, 0.07), (0.27, 0.15, 0.3), 0.045)
    kit.lathe(steel(kit), [(0.1, 0.38), (0.09, 0.405), (0, 0.41)], 16, (0, 0, 0.07))
    kit.box(either(kit, "bag #2e3032 cloth", f"bag {SLATE} satin"), (0, 0.27, -0.46), (0.38, 0.28, 0.4), 0.06)
    for _ in kit.both_sides():
        for z, radius in ((0.29, 0.09), (-0.2, 0.115)):
            road_wheel(kit, (0.255, radius, z), radius, 0.055, spokes=0)
        bars(kit, steel(kit), [(0.21, 0.2, -0.2), (0.22, 0.8, -0.75)], stout(kit, 0.011))
        bars(kit, dark, [(0.22, 0.8, -0.75), (0.21, 0.95, -0.9), (0, 0.95, -0.9)], stout(kit, 0.015))
        kit.grip((0.13, 0.95, -0.9))


@thing("grill", "black", "red", "barbecue", turn=20, has_front=False)
def grill(kit: Kit) -> None:
    shell = painted(kit, "kettle", "#1b1c1f", RED)
    kit.lathe(shell, arc((0, 0.8), (0.3, 0.25), -90, 0, 8), 28)
    kit.lathe("coals #3a1a10 matte", [(0.29, 0.76), (0, 0.76)], 16)
    with kit.placed((0, 0.81, -0.3), (-100, 0, 0)):
        kit.lathe(shell, arc((0, 0), (0.3, 0.16), 0, 90, 7), 28, (0, 0, 0.3))
    ring(kit, steel(kit), 0.3, 0.8, 0.008, 28)
    for x in np.linspace(-0.27, 0.27, 15):
        half = math.sqrt(0.09 - x * x)
        kit.tube(steel(kit), [(x, 0.8, -half), (x, 0.8, half)], 0.008, 4)
    for _ in around(kit, 3, 60):
        bars(kit, steel(kit), [(0, 0.63, 0.17), (0, 0.01, 0.33)], stout(kit, 0.012))
    ring(kit, steel(kit), 0.27, 0.24, 0.007, 20)
    surface(kit, "rail", (0, 0.808, 0.03), (0.22, 0.2), round=True)


@thing("birdbath", "gray", "gray", "bird bath", **ALL_ROUND)
def birdbath(kit: Kit) -> None:
    profile = [
        (0.2, 0),
        (0.2, 0.05),
        (0.09, 0.1),
        (0.06, 0.2),
        (0.09, 0.35),
        (0.055, 0.6),
        (0.1, 0.66),
        (0.28, 0.72),
        (0.33, 0.79),
        (0.3, 0.79),
        (0.26, 0.75),
    ]
    kit.lathe(masonry(kit), profile, 28)
    kit.lathe(either(kit, "water #7f9db0 gloss", "water #6cc6fa gloss"), [(0.29, 0.77), (0, 0.77)], 28)
    surface(kit, "top", (0, 0.77, 0), (0.22, 0.22), round=True)


@thing("bird feeder", "green", "green", turn=10, has_front=False)
def bird_feeder(kit: Kit) -> None:
    look = painted(kit, "roof", "#2c5c34", GREEN)
    kit.lathe(look, [(0, 0), (0.12, 0), (0.13, 0.025), (0.12, 0.025), (0.115, 0.012), (0, 0.012)], 24)
    kit.lathe("seed #c29a56 roughness=0.3", [(0.11, 0.014), (0.05, 0.03), (0.05, 0.23)], 20)
    for paint in coat(kit, "seed", 160, markings=True):
        paint.tint("#3a2c20", ramp(paint.cells(0.011)[0], 0.42, 0.3))
    kit.lathe(look, [(0.11, 0.22), (0.02, 0.28), (0, 0.28)], 24)
    kit.tube(steel(kit), np.c_[arc((0, 0.305), 0.028, -90, 270, 13), np.zeros(13)], 0.003, 5)


@thing("garden gnome", "red blue", "red blue", turn=15)
def gnome(kit: Kit) -> None:
    skin, coat_look = "skin #eab596 satin", f"coat {either(kit, '#2a5ca8', BLUE)} satin"
    kit.lathe(coat_look, rounded([(0, 0.05), (0.085, 0.05), (0.085, 0.13), (0.05, 0.22), (0, 0.22)], 2), 18, crease=90)
    kit.ball(skin, (0, 0.245, 0.005), 0.055)
    kit.ball(skin, (0, 0.243, 0.06), 0.015, 10)
    limb(kit, "beard #f3f1ea satin", [(0, 0.205, 0.035, 0.042), (0, 0.17, 0.065, 0.03), (0, 0.125, 0.082, 0.008)])
    kit.lathe(painted(kit, "hat", "#c81c1c", RED), [(0.06, 0.268), (0.04, 0.33), (0, 0.44)], 18)
    for _ in kit.both_sides():
        kit.ball("boots #3a2a20 satin", (0.04, 0.028, 0.02), (0.034, 0.03, 0.055), 10)
        kit.ball("boots #3a2a20 satin", (0.021, 0.257, 0.053), 0.005, 6)
        limb(kit, coat_look, [(0.055, 0.185, 0, 0.024), (0.092, 0.14, 0.01, 0.022), (0.075, 0.115, 0.04, 0.02)], 8, 1)
        kit.ball(skin, (0.063, 0.11, 0.06), 0.018, 8)


@thing("flower bed", "red yellow", "red yellow", "flowerbed", turn=8, has_front=False, spare_triangles=0)
def flower_bed(kit: Kit) -> None:
    tub(kit, timber(kit), (0.8, 0.42), 0.14, 0.04, 0.02)
    kit.box("soil #43301f stone", (0, 0.06, 0), (1.54, 0.1, 0.78))
    kit.space("surface", (-0.6, 0.11, -0.1), (0.6, 3.0, 0.3), name="soil")
    green = either(kit, "leaves #3f7524 satin", f"leaves {GREEN} satin")
    for across, back in np.ndindex(8, 3):
        with kit.placed(
            (0.185 * (across - 3.5) + 0.03 * (back - 1), 0.11, 0.24 * (1 - back)),
            (0, 20 * math.sin(across * 3 + back), 0),
        ):
            top = 0.2 + 0.06 * back + 0.03 * math.sin(across * 2.3)
            kit.tube(green, [(0, 0, 0), (0, top, 0)], 0.005, 4)
            for _ in around(kit, 3, 40 * across):
                kit.add(green, [(0, 0, 0), (0.035, 0.08, 0.05), (0, 0.15, 0.13), (-0.035, 0.08, 0.05)], [range(4)])
            with kit.placed((0, top, 0.005), (55, 0, 0)):
                kit.ball("middles #f2b418 matte", (0, 0.004, 0), (0.016, 0.01, 0.016), 6)
                for _ in around(kit, 6):
                    petal = [
                        (0, 0, 0),
                        (0.022, 0.008, 0.04),
                        (0.012, 0.008, 0.064),
                        (-0.012, 0.008, 0.064),
                        (-0.022, 0.008, 0.04),
                    ]
                    kit.add(
                        pick("petals #e02430 #f9d428 #f07cb4 #f8f5ee #9a5cd6 matte", across + 2 * back),
                        petal,
                        [range(5)],
                    )


@thing("spiderweb", "white", "white", "web, cobweb, spider web", turn=0, has_front=False, spare_triangles=0)
def spiderweb(kit: Kit) -> None:
    look, spokes = (
        either(kit, "silk #f3f3f0 satin", "silk #d5d0e6 satin"),
        np.c_[arc((0, 0), 1, 10, 370, 11), np.zeros(11)],
    )
    kit.space("hollow", (-0.1, -0.03, 0.0), (0.1, 0.2, 0.06), name="middle", seen="leaves")
    for spoke in spokes[:-1]:
        kit.tube(look, [(0, 0, 0), 0.3 * spoke], stout(kit, 0.0018), 5)
    for out, step in ((out, step) for out in np.linspace(0.04, 0.26, 7) for step in range(10)):
        kit.tube(
            look,
            out * np.array([spokes[step], 0.45 * (spokes[step] + spokes[step + 1]), spokes[step + 1]]),
            stout(kit, 0.0014),
            5,
        )


@thing("bubble", "", "blue", "soap bubble", spare_triangles=0, **ALL_ROUND)
def bubble(kit: Kit) -> None:
    kit.ball("film #cfe6f8 roughness=0.05 opacity=0.35", (0, 0, 0), 0.06, 28)
    for paint in coat(kit, "film", 128, markings=True):
        swirl = paint.noise(0.04) + 40 * paint.y
        paint.tint("#f59ad8", ramp(np.sin(2 * swirl), 0, 1))
        paint.tint("#8cf0d0", ramp(np.sin(2 * swirl + 2.5), 0.3, 1))
    kit.ball("glint #ffffff matte", (-0.026, 0.031, 0.044), (0.008, 0.006, 0.003), 8)


@thing("washing line", "white empty", "white empty", "clothesline", quality=0.7, **_LINE)
def washing_line(kit: Kit) -> None:
    _line(kit)
    kit.space("surface", (-1.3, 1.77, -0.01), (1.3, 2.5, 0.01), name="line")


@thing("washing line 2", "white full", "white full", "clothesline", **_LINE)
def full_washing_line(kit: Kit) -> None:
    vest = [(0.2, 0), (0.33, -0.12), (0.26, -0.23), (0.19, -0.17), (0.19, -0.58)]
    trousers = [(0.17, 0), (0.22, -0.85), (0.06, -0.85), (0.004, -0.25)]
    towel = [(0.22, 0), (0.225, -0.7)]
    for x, half, colour in ((-0.8, vest, RED), (-0.15, trousers, BLUE), (0.4, towel, YELLOW), (0.98, vest, "#f4f2ee")):
        outline = [*((x + out, 1.75 + y) for out, y in half), *((x - out, 1.75 + y) for out, y in half[::-1])]
        kit.prism(f"washing {colour} matte", outline, -0.012, 0.012, 0.008)
    _line(kit)


def _line(kit: Kit) -> None:
    for _ in kit.both_sides():
        kit.tube(timber(kit), [(1.4, 0, 0), (1.4, 1.85, 0)], stout(kit, 0.03), 10)
    kit.tube("line #f2f0ea satin recolor", [(-1.4, 1.75, 0), (1.4, 1.75, 0)], stout(kit, 0.007), 6)
    for number, x in enumerate(np.linspace(-1.2, 1.2, 9)):
        kit.box(pick(f"pegs {RED} {YELLOW} {BLUE} satin", number), (x, 1.76, 0), (0.018, 0.08, 0.03))


@thing("bird table", "brown wooden", "brown", turn=20, has_front=False, spare_triangles=0)
def bird_table(kit: Kit) -> None:
    wood = timber(kit, "recolor")
    kit.block(wood, (-0.03, 0, -0.03), (0.03, 1.1, 0.03))
    kit.box(wood, (0, 1.11, 0), (0.6, 0.035, 0.42), 0.006)
    for _ in kit.both_sides():
        kit.beam(wood, (0.25, 0, 0), (0, 0.3, 0), (0.04, 0.04))
        kit.block(wood, (0.25, 1.1, -0.02), (0.28, 1.48, 0.02))
        kit.beam(painted(kit, "roof", "#5d4632", RED), (0.37, 1.43, 0), (0, 1.64, 0), (0.46, 0.025))
    surface(kit, "top", (0, 1.128, 0), (0.22, 0.19), 0.32)


@thing("hutch", "brown wooden", "brown", "rabbit hutch", turn=12, scales=(0.9, 1.4), spare_triangles=300)
def hutch(kit: Kit) -> None:
    wood, floor, top = timber(kit, "recolor"), 0.3, 0.9
    kit.block(wood, (-0.65, floor - 0.03, -0.28), (0.65, floor, 0.28))
    kit.block(wood, (-0.65, floor, -0.28), (0.65, top, -0.26))
    kit.block(wood, (0.25, floor, 0.26), (0.65, top, 0.28))
    kit.block("straw #d9b85e matte", (-0.62, floor, -0.25), (0.25, floor + 0.02, 0.25))
    with kit.placed((0, top + 0.02, 0), (-6, 0, 0)):
        kit.box(painted(kit, "roof", "#3f5a45", GREEN), (0, 0, 0), (1.44, 0.035, 0.68), 0.008)
    for _ in kit.both_sides():
        kit.block(wood, (0.63, floor, -0.28), (0.65, top, 0.28))
        for z in (-0.26, 0.26):
            kit.box(wood, (0.63, top / 2, z), (0.055, top, 0.055))
    netting(
        kit,
        steel(kit),
        [(-0.62, floor, 0.28), (0.25, floor, 0.28), (0.25, top, 0.28), (-0.62, top, 0.28)],
        (11, 8),
        0.002,
    )
    kit.space("hollow", (-0.6, floor + 0.02, -0.24), (0.24, top - 0.03, 0.22), name="inside", seen="front")
