"""Tools, hardware and scientific instruments."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import RED, arc, either, oblong, ring, upright
from tools.solids.furniture import shapes as s
from tools.solids.home.things import PHOTO, POINTING, ROUND, SIDE_ON, thing
from tools.solids.kit import Kit, circle, rounded

_BLACK, _STEEL, _BRASS = f"black {s.BLACK}", "steel #bfc3c9 metal", "brass #d9b04e metal"


@thing("nail", "silver", scales=(0.8, 2.0), **SIDE_ON)
def nail(kit: Kit) -> None:
    with kit.placed(turn=(94, 0, 0)):
        shank = [(0, -0.051), (0.009, -0.05), (0.009, -0.048), (0.003, -0.047), (0.003, 0.037), (0, 0.05)]
        kit.lathe(f"steel {either(kit, '#aeb2b8 metal', s.TOY_GRAY)} recolor", shank, 16)


@thing("screw", "silver", scales=(0.8, 2.0), **SIDE_ON)
def screw(kit: Kit) -> None:
    thread = [((0.0028 + 0.0018 * (n % 2)) * min(1, (25 - n) / 6), 0.0018 * n - 0.014) for n in range(26)]
    with kit.placed(turn=(96, 0, 0)):
        kit.lathe(f"{_STEEL} recolor", [(0, -0.031), (0.006, -0.03), (0.009, -0.027), (0.0035, -0.022), *thread], 14)
        kit.box(_BLACK, (0, -0.0295, 0), (0.015, 0.003, 0.0016))


@thing("wrench", "silver", only=PHOTO, **SIDE_ON)
def wrench(kit: Kit) -> None:
    with kit.placed(turn=(90, 0, 90)):
        kit.box(f"{_STEEL} recolor", (0, 0, 0), (0.019, 0.16, 0.007), 0.003)
        for end in (1, -1):
            jaws = [*arc((0, 0), (0.025, 0.026), 115, 425, 17), (0.01, 0), (0, -0.005), (-0.01, 0)]
            with kit.placed((0, 0.095 * end, 0), (0, 0, 105 - 90 * end)):
                kit.prism(f"{_STEEL} recolor", jaws, -0.004, 0.004, 0.001)


@thing("pliers", "red", **SIDE_ON)
def pliers(kit: Kit) -> None:
    with kit.placed(turn=(90, 0, 90)):
        for _ in kit.both_sides():
            kit.prism(
                _STEEL,
                [(0, -0.02), (0.016, -0.015), (0.02, 0.02), (0.012, 0.065), (0.007, 0.065), (0, 0.012)],
                -0.005,
                0.005,
                0.001,
            )
            kit.tube(
                f"handles {RED} satin recolor",
                upright(rounded([(0.008, -0.015), (0.034, -0.06), (0.027, -0.135)], 2)),
                0.0075,
            )
        kit.tube(_BLACK, [(0, 0, -0.006), (0, 0, 0.006)], 0.005)
    kit.grip((0, 0, -0.08))


@thing("key", "gold", turn=10, scales=(0.8, 2.0))
def key(kit: Kit) -> None:
    look = "brass #b8903a satin metallic=0.4 recolor"
    with kit.placed(turn=(-30, 0, 0)):
        teeth = [(0.018 + 0.0042 * n, -0.0055 + 0.0032 * (n % 2) * (1 + 0.2 * (n % 3))) for n in range(8)]
        kit.prism(look, [(0.011, 0.005), (0.011, -0.0055), *teeth, (0.053, 0), (0.049, 0.005)], -0.001, 0.001)
        kit.box("groove #8f6f26 metal", (0.032, 0.0015, 0), (0.036, 0.0013, 0.0023))
        rows = [
            upright(circle(24) * radius + (x, 0), z)
            for radius, x, z in (
                (0.014, 0, -0.001),
                (0.014, 0, 0.0013),
                (0.0035, -0.006, 0.0013),
                (0.0035, -0.006, -0.001),
            )
        ]
        kit.skin(look, rows)


@thing("padlock", "gold", also=("lock",), only=PHOTO, turn=20)
def padlock(kit: Kit) -> None:
    kit.box(f"{_BRASS} recolor", (0, 0.025, 0), (0.06, 0.05, 0.022), 0.005, 2)
    kit.tube(_STEEL, upright([(0.018, 0.045), *arc((0, 0.068), (0.018, 0.018), 0, 180), (-0.018, 0.045)]), 0.0045)
    s.disc(kit, _BLACK, (0, 0.029, 0.011), 0.005, 0.0005, 12)
    kit.box(_BLACK, (0, 0.02, 0.011), (0.004, 0.014, 0.001))


@thing("magnet", "red", only=PHOTO, turn=20)
def magnet(kit: Kit) -> None:
    bend = [
        (0.05, 0.022),
        *arc((0, 0.065), (0.05, 0.05), 0, 180),
        (-0.05, 0.022),
        (-0.025, 0.022),
        *arc((0, 0.065), (0.025, 0.025), 180, 0),
        (0.025, 0.022),
    ]
    kit.prism("paint #cc2428 gloss recolor", bend, -0.01, 0.01, 0.0015)
    for _ in kit.both_sides():
        kit.box(_STEEL, (0.0375, 0.011, 0), (0.025, 0.022, 0.02), 0.0015)


@thing("battery", "black", only=PHOTO, scales=(0.8, 2.0))
def battery(kit: Kit) -> None:
    kit.lathe(f"{_BLACK} recolor", [(0, 0), (0.016, 0), (0.016, 0.038)], 24)
    kit.lathe("top #c9823e gloss", [(0.016, 0.038), (0.016, 0.058), (0.012, 0.059)], 24)
    kit.lathe(_STEEL, [(0.012, 0.059), (0.005, 0.059), (0.005, 0.063), (0, 0.063)], 24)
    for look, y, size in (
        (_BLACK, 0.048, (0.009, 0.002)),
        (_BLACK, 0.048, (0.002, 0.009)),
        ("sign #ffffff satin", 0.01, (0.009, 0.002)),
    ):
        kit.box(look, (0, y, 0.0158), (*size, 0.001))


@thing("brick", "red", turn=30, **ROUND)
def brick(kit: Kit) -> None:
    kit.box(
        f"clay {either(kit, '#a5482f', '#e0654a')} stone tile=0.2 recolor", (0, 0.035, 0), (0.215, 0.07, 0.1), 0.003
    )
    for x in (-0.06, 0, 0.06):
        kit.ball("holes #3d1c14 matte", (x, 0.07, 0), (0.018, 0.0005, 0.018), 14)
    s.surface(kit, "top", 0.07, 0.1, 0.045)


@thing("plank", "brown wooden", large=True, turn=20, **ROUND)
def plank(kit: Kit) -> None:
    kit.box(f"wood {either(kit, '#bf9862 timber', s.TOY_WOOD)} recolor", (0, 0.025, 0), (1.4, 0.05, 0.26), 0.005)
    s.surface(kit, "top", 0.05, 0.65, 0.12)


@thing("rope", "brown", turn=10, large=True, scales=(0.7, 1.4), **ROUND)
def rope(kit: Kit) -> None:
    """Two strands, twisted and coiled."""
    turns = np.linspace(-1.1, 6.3 * np.pi, 210)
    radius = 0.2 - 0.0012 * turns + 0.22 * np.minimum(turns, 0) ** 2
    out = np.c_[np.sin(turns), 0 * turns, np.cos(turns)]
    middle = out * radius[:, None] + np.outer(0.02 + 0.0058 * np.maximum(turns, 0), (0, 1, 0))
    for start in (0, np.pi):
        twist = turns * 9 + start
        strand = middle + 0.0085 * (out * np.cos(twist)[:, None] + np.outer(np.sin(twist), (0, 1, 0)))
        kit.tube(f"fibre {either(kit, '#bb9660', '#e6ab66')} matte recolor", strand, 0.0115, 5)
    kit.grip(middle[-1])


@thing("chain", "silver", only=PHOTO, turn=10, **ROUND)
def chain(kit: Kit) -> None:
    link = oblong((0.034, 0.018), 0.0175, 3)
    for n in range(11):
        with kit.placed((0.052 * n, 0, 0.07 * np.sin(n * 0.55)), (45 + 90 * (n % 2), -35 * np.cos(n * 0.55), 0)):
            kit.tube("steel #a4a9b0 metal recolor", upright([*link, *link[:2]]), 0.0055, 6)


@thing("cane", "brown wooden", large=True, turn=70)
def cane(kit: Kit) -> None:
    crook = [(0, y, z) for z, y in arc((0.065, 0.83), (0.065, 0.065), 180, -20)]
    kit.tube(
        f"wood {either(kit, s.WALNUT, s.TOY_DARK_WOOD)} recolor", [(0, 0.02, 0), *crook], either(kit, 0.012, 0.018)
    )
    kit.tube(_BLACK, [(0, 0, 0), (0, 0.04, 0)], either(kit, 0.016, 0.022))
    kit.grip((0, 0.89, 0.06))


@thing("magnifying-glass", "black", only=PHOTO, turn=12)
def magnifying_glass(kit: Kit) -> None:
    with kit.placed(turn=(-35, 0, 0)), kit.placed(turn=(0, 0, 65)):
        with kit.placed(turn=POINTING):
            ring(kit, _STEEL, 0.048, 0, 0.005)
        kit.ball("lens #cfe6f4 glass opacity=0.4", (0, 0, 0), (0.047, 0.047, 0.005), 24)
        kit.tube(_STEEL, [(0, -0.05, 0), (0, -0.07, 0)], 0.006)
        s.rod(kit, f"{_BLACK} recolor", (0, -0.065, 0), (0, -0.16, 0), 0.0095)
        kit.grip((0, -0.11, 0))


@thing("binoculars", "black", turn=35)
def binoculars(kit: Kit) -> None:
    for _ in kit.both_sides():
        with kit.placed((0.045, 0.034, 0), POINTING):
            barrel = [
                (0, -0.085),
                (0.017, -0.085),
                (0.017, -0.05),
                (0.028, -0.045),
                (0.029, 0.03),
                (0.034, 0.04),
                (0.034, 0.075),
                (0.029, 0.075),
                (0.029, 0.068),
            ]
            kit.lathe("body #2a2b2f rubber recolor", barrel, 20)
            kit.lathe("lenses #4a7fc4 gloss", [(0.029, 0.068), (0, 0.073)], 20)
            ring(kit, _STEEL, 0.031, 0.035, 0.002, 20)
    kit.box(_BLACK, (0, 0.042, -0.015), (0.06, 0.016, 0.05), 0.005)
    kit.tube(_STEEL, [(0, 0.053, -0.04), (0, 0.053, -0.015)], 0.011)


@thing("telescope", "white", large=True, turn=70)
def telescope(kit: Kit) -> None:
    for x, z in circle(3) * 0.42:
        kit.tube(_BLACK, [(x, 0, z), (0.06 * x, 0.95, 0.06 * z)], [0.012, 0.02], 8)
    kit.tube(_STEEL, [(0, 0.92, 0), (0, 1.06, 0)], 0.04)
    with kit.placed((0, 1.1, 0), (62, 0, 0)):
        kit.lathe("tube #eeeeec gloss recolor", [(0, -0.3), (0.05, -0.3), (0.055, 0.35)], 20)
        kit.lathe(_BLACK, [(0.055, 0.35), (0.068, 0.35), (0.068, 0.5), (0.06, 0.5), (0, 0.47)], 20)
        kit.lathe(_BLACK, [(0, -0.45), (0.018, -0.45), (0.018, -0.38), (0.03, -0.37), (0.035, -0.3)], 14)
        kit.tube(_BLACK, [(0, -0.25, -0.075), (0, -0.08, -0.075)], 0.016)
        ring(kit, _BLACK, 0.055, 0, 0.012, 20)


@thing("microscope", "white", turn=65)
def microscope(kit: Kit) -> None:
    white = "body #ecebe6 gloss recolor"
    kit.box(white, (0, 0.015, 0), (0.13, 0.03, 0.19), 0.012)
    kit.tube(white, rounded([(0, 0.02, -0.06), (0, 0.12, -0.1), (0, 0.24, -0.06), (0, 0.245, 0.01)]), 0.022)
    kit.box(_BLACK, (0, 0.11, 0), (0.11, 0.01, 0.15), 0.003)
    kit.tube(_STEEL, [(0, 0.03, 0.035), (0, 0.055, 0.035)], 0.02)
    kit.tube(_BLACK, [(-0.045, 0.09, -0.08), (0.045, 0.09, -0.08)], 0.02, 14)
    with kit.placed((0, 0.19, 0.033), (-20, 0, 0)):
        kit.lathe(white, [(0.03, 0), (0.02, 0.02), (0.02, 0.12), (0, 0.12)], 16)
        kit.lathe(_BLACK, [(0.013, 0.12), (0.013, 0.16), (0.018, 0.162), (0.018, 0.175), (0, 0.175)], 14)
        for x, z in circle(3) * 0.017:
            kit.tube(_STEEL, [(x, 0, z), (1.5 * x, -0.05, 1.5 * z)], 0.008, 8)


@thing("hourglass", "brown", only=PHOTO, **ROUND)
def hourglass(kit: Kit) -> None:
    wood, sand = f"frame {s.WALNUT} recolor", "sand #e3b45c matte"
    for end in (1, -1):
        with kit.placed(scale=(1, end, 1)):
            kit.lathe(wood, [(0, 0.08), (0.055, 0.08), (0.057, 0.086), (0.055, 0.092), (0, 0.092)], 24)
            kit.lathe("glass #dcecf4 glass", rounded([(0.003, 0), (0.04, 0.035), (0.036, 0.08)], 2), 24)
    kit.lathe(sand, [(0.035, -0.08), (0.035, -0.068), (0.001, -0.045), (0.001, 0), (0.028, 0.03), (0, 0.028)], 20)
    for x, z in circle(3) * 0.048:
        kit.tube(wood, [(x, -0.08, z), (x, 0.08, z)], 0.004, 8)


@thing("bone", "white", turn=15, **ROUND)
def bone(kit: Kit) -> None:
    look = "bone #ebe0c8 stone tile=0.15 recolor"
    with kit.placed(turn=(-45, 0, 0)):
        kit.tube(
            look,
            [(x, 0, 0) for x in np.linspace(-0.08, 0.08, 7)],
            [0.024, 0.017, 0.014, 0.013, 0.014, 0.017, 0.024],
            14,
        )
        for x in (-0.085, 0.085):
            for y in (-0.016, 0.016):
                kit.ball(look, (x, y, 0), 0.021)


@thing("thread", "red", also=("spool",), only=PHOTO, **ROUND)
def thread(kit: Kit) -> None:
    kit.lathe("thread #c42a3a satin recolor", [(0.018 + 0.0006 * (n % 2), 0.006 + 0.0013 * n) for n in range(31)], 18)
    for y in (0, 0.045):
        kit.lathe(f"spool {s.PINE}", [(0.004, y), (0.023, y), (0.023, y + 0.006), (0.004, y + 0.006), (0.004, y)], 24)
    kit.tube(
        "thread #c42a3a satin recolor",
        rounded([(0, 0.02, 0.019), (0.03, 0, 0.02), (0.05, 0, 0), (0.06, 0, 0.025)]),
        0.0007,
        4,
    )
    kit.tube(_STEEL, [(0.005, 0.01, 0.018), (0.02, 0.072, 0.016)], [0.0003, 0.001], 5)
