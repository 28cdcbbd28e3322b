"""What animals live in, perch on and feed from."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import around, blade, lumpy, pick
from tools.solids.coats import coat
from tools.solids.containers.forms import BLUE, BROWN, CREAM, GRAY, SLATE, arc, either, round_hollow, surface, upright
from tools.solids.declaring import thing
from tools.solids.kit import Kit, rounded
from tools.solids.outdoors.common import ALL_ROUND
from tools.solids.trees.wood import limb


@thing("hamster wheel", "blue", "blue", turn=14, drawn=1.6, scales=(0.9, 1.6), spare_triangles=0)
def hamster_wheel(kit: Kit) -> None:
    plastic, frame = (
        f"wheel {either(kit, '#3f8fd0', BLUE)} satin recolor",
        f"stand {either(kit, '#b4b8bd', GRAY)} metal",
    )
    with kit.placed((0, 0.135, 0), (90, 0, 0)):
        kit.lathe(plastic, [(0.114, -0.045), (0.12, -0.045), (0.12, 0.04), (0.114, 0.04), (0.114, -0.045)], 32)
        kit.lathe(plastic, [(0, -0.05), (0.02, -0.05), (0.02, -0.04), (0, -0.04)], 12)
        for _ in around(kit, 8):
            kit.tube(plastic, [(0, -0.044, 0), (0.116, -0.044, 0)], 0.004, 5)
    for _ in kit.both_sides():
        kit.tube(frame, [(0, 0.135, -0.054), (0.075, 0.005, -0.054), (0.075, 0.005, 0.06)], 0.005, 6)
    kit.space("hollow", (-0.085, 0.03, -0.04), (0.085, 0.22, 0.04), name="inside", seen="glass")


@thing("burrow", "brown", "brown", "rabbit hole, warren", turn=14, scales=(0.5, 2.2), drawn=1.25, spare_triangles=0)
def burrow(kit: Kit) -> None:
    """A turfed bank, with a tunnel into its face."""
    earth, turf = f"earth {either(kit, '#6a4e34', BROWN)} matte", f"turf {either(kit, '#5c7f36', '#62c04e')} matte"

    def arch(width: float, height: float, z: float) -> np.ndarray:
        return upright(arc((0, 0), (width, height), 0, 180, 21), z)

    with lumpy(kit, 0.12, either(kit, 0.012, 0.005)):
        kit.skin(earth, [arch(0.23, 0.36, 0.2), arch(0.26, 0.39, 0.27), arch(0.4, 0.45, 0.22)], closed=False)
        bank = (0.4, 0.45, 0.22), (0.6, 0.54, 0.08), (0.78, 0.58, -0.15), (0.7, 0.48, -0.5), (0.02, 0.02, -0.85)
        kit.skin(turf, [arch(*each) for each in bank], closed=False)
    for part, colour in (("turf", "#3f6226"), ("earth", "#45321f")):
        for paint in coat(kit, part, 256):
            paint.mottle(colour, 0.05, 0.7)
            paint.specks("#93a458" if part == "turf" else "#8f7654", (0.008, 0.02, 0.008), 0.8)
    random = np.random.default_rng(3)
    for number in range(either(kit, 260, 24)):
        (width, height, z), about = (
            np.average(bank[:3], axis=0, weights=random.dirichlet((1, 1, 1))),
            random.uniform(0, np.pi),
        )
        root = np.array([width * math.cos(about), height * math.sin(about) - 0.02, z])
        tip = root + np.array([random.normal(0, 0.025), random.uniform(0.06, 0.12), 0.01])
        look = pick(f"blades {either(kit, '#5f8a36 #7c9c44', '#4fc46f #3fa85a')} matte", number)
        kit.tube(look, [root, tip], (either(kit, 0.005, 0.014), 0.001), 3)
    dark = "inside #241a12 matte"
    kit.skin(dark, [arch(0.01, 0.01, -0.3), arch(0.23, 0.36, -0.25), arch(0.23, 0.36, 0.21)], closed=False)
    kit.ball(earth, (0, 0.004, 0.1), (0.36, 0.008, 0.42), 14)
    kit.space("hollow", (-0.15, 0.014, -0.2), (0.15, 0.29, 0.3), name="doorway", seen="front")


@thing("eggshell", "white broken", "white broken", "egg shell", drawn=2.6, scales=(1.0, 2.6), spare_triangles=0, turn=0)
def eggshell(kit: Kit) -> None:
    """The two halves of an egg that has hatched. The smaller lies by the other."""
    shell, angles = f"shell {either(kit, '#ead6b8', CREAM)} satin recolor", np.linspace(0, math.tau, 20, endpoint=False)
    teeth = np.arange(len(angles)) % 2 * 0.009
    profile = (0.001, 0), (0.012, 0.002), (0.021, 0.009), (0.026, 0.018), (0.027, 0.025)
    rows = [np.c_[r * np.cos(angles), y + teeth * (y > 0.02), r * np.sin(angles)] for r, y in profile]
    for at, turn, scale in (((0, 0, 0), (0, 0, 0), 1.0), ((0.068, 0.02, 0.012), (0, 25, 68), 0.72)):
        with kit.placed(at, turn, scale):
            kit.skin(shell, rows)
    round_hollow(kit, 0.006, 0.028, 0.025)


@thing("bamboo", "green", "green", "bamboo shoot", drawn=1.0, scales=(0.6, 2.0), spare_triangles=0, turn=0)
def bamboo(kit: Kit) -> None:
    cane, leaves = either(kit, ("#8aa844", "#4f8a34 #659c3c"), ("#8fd14f", "#4fc46f #6fd45a"))
    radius = either(kit, 0.018, 0.028)
    for joint, y in enumerate(np.linspace(0, 0.8, 5).tolist()):
        swell = [
            (0, y),
            (1.3 * radius, y),
            (radius, y + 0.02),
            (radius, y + 0.18),
            (1.3 * radius, y + 0.2),
            (0, y + 0.2),
        ]
        kit.lathe(f"cane {cane} satin", swell, 8)
        for leaf in range(4 * (joint > 1)):
            way = np.array([(-1) ** (joint + leaf // 2 * (joint > 3)), 0.9 - 0.4 * leaf, 0.2 * (leaf % 2)])
            midrib = np.outer((0, 0.12, 0.24), way) + np.outer(np.add(y, (0.2, 0.2, 0.16)), (0, 1, 0))
            blade(kit, pick(f"leaves {leaves} satin", leaf), midrib, either(kit, 0.045, 0.07), across=(0, 1, 0.3))
    kit.grip((0, 0.3, 0))


@thing("telephone wire", "black", "black", "power line", turn=6, drawn=1.0, scales=(0.8, 1.3), spare_triangles=0)
def telephone_wire(kit: Kit) -> None:
    wood, wire = f"poles {either(kit, '#6b5640', BROWN)} matte", f"wire {either(kit, '#26262a', SLATE)} matte"
    for _ in kit.both_sides():
        kit.tube(wood, [(1.3, 0, -0.2), (1.3, 3.3, -0.2)], 0.07, 10)
        kit.box(wood, (1.3, 2.92, -0.2), (0.07, 0.08, 0.6), 0.01, 1)
        kit.ball("insulators #e8e8e4 gloss", (1.3, 3.0, 0), (0.035, 0.05, 0.035), 8)
    kit.tube(wire, [(-1.3, 3.02, 0), (-0.8, 2.97, 0), (0.8, 2.97, 0), (1.3, 3.02, 0)], either(kit, 0.008, 0.013), 6)
    surface(kit, "rail", (0, 2.977, 0), (0.8, 0.008))


@thing("tussock", "green", "green", drawn=1.0, scales=(0.25, 1.6), spare_triangles=0, **ALL_ROUND)
def tussock(kit: Kit) -> None:
    colours, random = either(kit, "#5f8a36 #7c9c44 #9aa552", "#4fc46f #6fd45a #3fa85a"), np.random.default_rng(2)
    for number in range(either(kit, 170, 70)):
        x, z, lean = random.uniform(-1.1, 1.1), random.uniform(-0.15, 0.15), random.normal(0, 0.16)
        height = random.uniform(0.45, 0.8) * (1 - 0.3 * x * x)
        midrib = [(x, 0, z), (x + 0.3 * lean, 0.6 * height, z), (x + lean, height, z + 0.05)]
        blade(kit, pick(f"blades {colours} matte", number), midrib, either(kit, 0.022, 0.07), across=(1, 0, 0))


@thing("hollow tree", "brown old", "brown", turn=6, drawn=1.0, scales=(0.7, 1.8), spare_triangles=0)
def hollow_tree(kit: Kit) -> None:
    """The hole is a dark floor and back within a thick lip, which stands out from the trunk."""
    bark, dark = either(kit, "trunk #75634f furrowed-bark matte", f"trunk {BROWN} satin"), "inside #1c1612 matte"
    stations = [(0, -0.02, 0, 0.6), (0, 0.2, 0, 0.42), (0, 1.0, 0, 0.4), (0, 1.6, 0, 0.38), (0, 1.9, 0, 0.2)]
    limb(kit, bark, stations, 16, gnarl=either(kit, 0.03, 0))
    for side in (-1, 1):
        limb(kit, bark, [(0.1 * side, 1.4, 0, 0.25), (0.4 * side, 1.9, 0, 0.17), (0.6 * side, 2.5, 0, 0.02)], 10)
        limb(kit, bark, [(0.4 * side, 1.9, 0, 0.1), (0.8 * side, 2.05, 0.1, 0.06), (1.1 * side, 2.35, 0, 0.01)], 8)
        for x, y in ((0.6, 2.45), (1.05, 2.3)) * kit.is_clipart:
            kit.ball("leaves #55bd4c satin", (x * side, y, 0), (0.5, 0.36, 0.4), 14)
    lip = upright(arc((0, 1.05), (0.22, 0.29), 0, 360, 25), 0.44)
    kit.tube(bark, lip, 0.055, 8)
    kit.ball(dark, (0, 1.05, 0.41), (0.22, 0.29, 0.02), 16)
    kit.ball(bark, (0, 0.79, 0.48), (0.16, 0.045, 0.13), 12)
    kit.space("hollow", (-0.15, 0.83, 0.44), (0.15, 1.27, 0.58), name="doorway", seen="front")


@thing("bird perch", "brown wooden", "brown", turn=10, drawn=1.0, scales=(0.6, 1.3), spare_triangles=0)
def bird_perch(kit: Kit) -> None:
    wood = either(kit, "wood #a87a4a wood", f"wood {BROWN} satin")
    kit.lathe(wood, [(0, 0), (0.2, 0), (0.2, 0.025), (0.03, 0.045), (0.018, 0.08), (0.018, 0.6), (0, 0.6)], 20)
    kit.tube(wood, [(-0.27, 0.6, 0), (0.27, 0.6, 0)], 0.018, 10)
    surface(kit, "rail", (0, 0.618, 0), (0.22, 0.012))


@thing("feather", "white", turn=0, spare_triangles=0, scales=(0.7, 1.4))
def feather(kit: Kit) -> None:
    """It lies curled, with its tip in the air."""
    shaft = [(-0.09, 0.002, 0), (-0.03, 0.012, 0), (0.04, 0.035, 0), (0.09, 0.075, 0)]
    kit.tube("quill #d9cfb8 satin", rounded(shaft, 2), 0.0016, 5)
    vane = np.add([(-0.055, 0.007, 0), *shaft[1:]], (0, 0, -0.002))
    blade(kit, "vane #f2efe8 matte recolor", vane, 0.05, fold=0.05, across=(-0.35, 0.7, -0.6))
    kit.grip(shaft[0])
