"""Lights, plants, hammocks and other furnishings."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, GREEN, RED, YELLOW, arc, either, ring, upright, walled
from tools.solids.furniture import shapes as s
from tools.solids.home.things import PHOTO, ROUND, thing
from tools.solids.kit import Kit, circle, rounded

_BRASS = "brass #c9a046 metal"


@thing("potty", "blue", turn=35)
def potty(kit: Kit) -> None:
    look = f"body {either(kit, '#3f97d4', BLUE)} gloss recolor"
    outside = [(0.15, 0.16, 0), (0.135, 0.145, 0.03), (0.125, 0.135, 0.13), (0.15, 0.16, 0.135), (0.145, 0.155, 0.16)]
    within = [(0.1, 0.11, 0.162), (0.1, 0.11, 0.13), (0, 0, 0.13)]
    s.loft(kit, look, [(*each, 0) for each in (*outside, *within)], sides=32)
    angles = np.linspace(0.1, np.pi - 0.1, 15)
    rise = 0.1 * np.sin(angles) ** 0.6
    x, z = np.cos(angles), -np.sin(angles)
    kit.skin(
        look,
        [
            np.c_[r * x, 0.15 + up * rise, (r + 0.01) * z]
            for r, up in ((0.144, 0), (0.15, 0.9), (0.14, 1), (0.128, 0.9), (0.115, 0))
        ],
        closed=False,
        crease=80,
    )
    kit.ball(look, (0, 0.165, 0.128), (0.035, 0.035, 0.02))
    kit.ball(f"badge {YELLOW} gloss", (0, 0.075, 0.135), (0.035, 0.03, 0.008))
    kit.ball("bowl #1d4668 matte recolor", (0, 0.137, 0), (0.098, 0.002, 0.108), 24)
    s.surface(kit, "seat", 0.15, 0.08, 0.09, round=True)


@thing("hammock", "red striped", large=True, turn=80)
def hammock(kit: Kit) -> None:
    """It hangs along z from a wooden stand."""
    wood = f"stand {either(kit, s.OAK, s.TOY_WOOD)}"
    looks = (f"cloth {either(kit, '#c43a34', RED)} cloth recolor", "stripes #f1e8d4 cloth")
    along, across = np.meshgrid(np.linspace(-1, 1, 17), np.linspace(-1, 1, 11), indexing="ij")
    bed = np.dstack([0.4 * across, 0.5 + 0.3 * along**4 + 0.09 * across**2, 1.05 * along])
    kit.skin(lambda at: looks[int(abs(at[0]) / 0.08) % 2], bed, closed=False, crease=80)
    kit.tube(wood, [(0, 0.1 + 1.1 * abs(t) ** 3, 1.6 * np.sin(t * 1.35)) for t in np.linspace(-1, 1, 21)], 0.045, 8)
    for end, row in ((-1, bed[0]), (1, bed[-1])):
        kit.box(wood, (0, 0.045, 0.75 * end), (1.0, 0.09, 0.1), 0.015)
        kit.tube(wood, row, 0.016, 6)
        for at in row[::2]:
            kit.tube("cords #e6dcc4 matte", [at, (0, 1.14, 1.54 * end)], 0.006, 4)
    kit.space("hollow", (-0.28, 0.54, -0.7), (0.28, 0.66, 0.7))
    s.surface(kit, "mattress", 0.51, 0.22, 0.55)


@thing("step", "gray stone", large=True, turn=22, scales=(0.9, 1.3))
def steps(kit: Kit) -> None:
    """A broad flight, as before a public building."""
    stone = f"stone {either(kit, '#aaa69c', '#c3bed2')} stone recolor"
    for step in range(5):
        kit.block(stone, (-1.3, 0.17 * step, -2.1), (1.3, 0.17 * (step + 1) - 0.04, -0.36 * step))
        kit.block(stone, (-1.3, 0.17 * step + 0.125, -2.1), (1.3, 0.17 * (step + 1), 0.03 - 0.36 * step), 0.012, 1)
    for step in (1, 2, 3, 0, 4):
        s.surface(kit, "step", 0.17 * (step + 1), 1.1, (-0.36 * step - 0.31, -0.36 * step))
    for _ in kit.both_sides():
        rail = [
            (1.22, 0.17, -0.15),
            (1.22, 1.0, -0.15),
            (1.22, 1.05, -0.25),
            (1.22, 1.7, -1.6),
            (1.22, 1.7, -1.9),
            (1.22, 1.6, -1.95),
            (1.22, 0.85, -1.95),
        ]
        kit.tube(f"rails {s.BLACK}", rounded(rail, 2), 0.022, 8)
        kit.tube(f"rails {s.BLACK}", [(1.22, 0.5, -0.9), (1.22, 1.36, -0.9)], 0.018, 8)


@thing("light", "white", also=("wall light",), turn=25)
def wall_light(kit: Kit) -> None:
    s.disc(kit, _BRASS, (0, 0.06, 0), 0.06, 0.02)
    kit.tube(_BRASS, rounded([(0, 0.06, 0), (0, 0.06, 0.05), (0, -0.04, 0.1), (0, 0, 0.16), (0, 0.1, 0.16)]), 0.009, 8)
    kit.lathe(_BRASS, [(0, 0.085), (0.03, 0.1), (0.034, 0.12)], 16, (0, 0, 0.16))
    shade = rounded([(0.03, 0.115), (0.075, 0.14), (0.065, 0.22), (0.1, 0.27)], 2)
    kit.lathe("shade #fdf2cf satin use:lamp recolor", shade, 28, (0, 0, 0.16))


@thing("light-switch", "white", turn=20)
def light_switch(kit: Kit) -> None:
    kit.box("plate #f3f1ea gloss recolor", (0, 0, 0), (0.075, 0.115, 0.008), 0.004, 2)
    kit.box(f"slot {s.BLACK}", (0, 0, 0.004), (0.013, 0.028, 0.001))
    kit.beam("toggle #e6e2d6 gloss", (0, 0, 0), (0, 0.012, 0.022), (0.009, 0.009), 0.002)
    for y in (-0.035, 0.035):
        s.disc(kit, f"screws {s.STEEL}", (0, y, 0.004), 0.004, 0.001, 10)


@thing("potted-plant", "green", also=("plant",), only=PHOTO, quality=0.85, **ROUND)
def potted_plant(kit: Kit) -> None:
    kit.lathe(
        "pot #b8623a stone recolor", walled([(0, 0), (0.08, 0), (0.108, 0.16), (0.12, 0.16), (0.122, 0.2)], 0.01), 28
    )
    kit.lathe("soil #33251b stone", [(0.11, 0.18), (0, 0.185)], 16)
    along, across = np.meshgrid(np.linspace(0, 1, 9), np.linspace(-1, 1, 5), indexing="ij")
    width = 0.046 * np.sin(np.pi * along**0.75) * across
    leaf = np.dstack([width, 0.19 * along, 0.07 * along**2 - 0.3 * np.abs(width)])
    for n in range(26):
        lean, length = 4 + 1.5 * n, 0.3 - 0.007 * n
        with kit.placed((0, 0.18, 0), (lean, 137.5 * n, 0)):
            kit.tube("stems #5f9440 satin", [(0, 0, 0), (0, length, 0)], 0.003, 4)
            with kit.placed((0, length, 0), (0.9 * lean, 0, 0)):
                kit.skin(f"leaves {('#2f7031', '#3f8a38', '#28622e')[n % 3]} satin", leaf, closed=False, crease=25)


@thing("wreath", "green", turn=8)
def wreath(kit: Kit) -> None:
    chance = np.random.default_rng(5)
    kit.tube("twigs #1d4424 matte", upright(arc((0, 0), (0.16, 0.16), 0, 375, 26)), 0.032, 6)
    for n, angle in enumerate(np.linspace(0, 360, 130)):
        with (
            kit.placed(turn=(0, 0, angle)),
            kit.placed((0.16, 0, 0), (0, chance.uniform(-110, 110), 0)),
            kit.placed((0, 0, 0.03), (20, 0, chance.uniform(-40, 40))),
        ):
            look = f"leaves {either(kit, ('#2a6a33', '#3c8240'), (GREEN, '#35a85a'))[n % 2]} satin"
            kit.add(look, [(0, -0.03, 0), (0.02, 0, 0.006), (0, 0.05, 0), (-0.02, 0, 0.006)], [(0, 1, 2), (0, 2, 3)])
    red = f"bow {either(kit, '#c41f2a', RED)} gloss recolor"
    for n, (x, y) in enumerate(circle(13)):
        kit.ball(red, (x * (0.148 + 0.025 * (n % 2)), y * (0.148 + 0.025 * (n % 2)), 0.048), 0.011, 8)
    for _ in kit.both_sides():
        kit.prism(red, [(0, -0.16), (0.08, -0.11), (0.085, -0.19)], 0.05, 0.07, 0.005)
        kit.prism(red, [(0, -0.16), (0.06, -0.26), (0.025, -0.27)], 0.05, 0.058)


@thing("pet-bed", "brown", large=True, turn=10, scales=(0.6, 1.5))
def pet_bed(kit: Kit) -> None:
    look = f"bolster {either(kit, '#8a6246', RED)} cloth recolor"
    angles = np.linspace(0, 2.1 * np.pi, 34)
    radii = 0.085 - 0.03 * np.cos(angles)
    kit.tube(look, np.c_[0.42 * np.sin(angles), radii, 0.32 * np.cos(angles)], radii, 12)
    s.loft(kit, "pad #ece2cf cloth", [(0.42, 0.32, 0, 0), (0.42, 0.32, 0.06, 0), (0, 0, 0.06, 0)], sides=28)
    kit.space("hollow", (-0.32, 0.06, -0.2), (0.32, 0.13, 0.25), round=True)
    s.surface(kit, "top", 0.06, 0.32, 0.21, round=True)


@thing("throne", "gold red", large=True, turn=22, quality=0.6)
def throne(kit: Kit) -> None:
    gold, plush = (
        f"frame {either(kit, '#d4a93f metal', YELLOW + ' satin')}",
        f"plush {either(kit, '#a3172a', RED)} cloth recolor",
    )
    back = np.vstack([[(0.31, 0.4)], arc((0, 1.25), (0.31, 0.27), 0, 180), [(-0.31, 0.4)]])
    kit.prism(gold, back, -0.32, -0.26, 0.015)
    kit.prism(plush, (back - (0, 0.95)) * (0.78, 0.87) + (0, 0.95), -0.27, -0.22, 0.025)
    kit.box(gold, (0, 0.35, 0), (0.7, 0.1, 0.6), 0.015)
    s.cushion(kit, plush, (0, 0.43, 0.02), (0.58, 0.1, 0.54), 0.035, 0.05)
    kit.ball(gold, (0, 1.57, -0.29), 0.06, 12)
    for _ in kit.both_sides():
        for z, height in ((0.26, 0.68), (-0.28, 1.38)):
            with kit.placed((0.35, 0, z)):
                s.turned_leg(kit, gold, height, 0.045)
                kit.ball(gold, (0, height + 0.03, 0), 0.055, 12)
        s.rod(kit, plush, (0.35, 0.68, -0.28), (0.35, 0.68, 0.24), 0.042)
    s.surface(kit, "seat", 0.48, 0.24, (-0.18, 0.25))


@thing("tablecloth", "red checkered", large=True, turn=8, scales=(0.6, 1.3), options={"half": (0.55, 0.33)}, **ROUND)
@thing("placemat", "red checkered", large=True, turn=8, options={"half": (0.21, 0.15)}, **ROUND)
def table_linen(kit: Kit, half: tuple[float, float]) -> None:
    kit.box("hem #f4f1e8 matte", (0, 0.002, 0), (2 * half[0] + 0.03, 0.004, 2 * half[1] + 0.03))
    kit.box(
        f"cloth {either(kit, '#cf4a48', RED)} matte gingham tile=0.2 recolor",
        (0, 0.003, 0),
        (2 * half[0], 0.006, 2 * half[1]),
    )
    s.surface(kit, "top", 0.006, 0.95 * half[0], 0.95 * half[1])


@thing("coaster", "brown", **ROUND)
def coaster(kit: Kit) -> None:
    kit.lathe("cork #bd8f58 stone tile=0.1 recolor", [(0, 0), (0.052, 0), (0.052, 0.006), (0, 0.006)])
    ring(kit, "rim #6a4526 satin", 0.051, 0.005, 0.003)
    s.surface(kit, "top", 0.006, 0.048, 0.048, round=True)
