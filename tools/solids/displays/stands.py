"""What goods and ornaments are shown on or kept in."""

from __future__ import annotations

import itertools

import numpy as np

from tools.solids.containers.forms import BLUE, GRAY, GREEN, SLATE, TAN, either, hollow, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit


def _wood(kit: Kit) -> str:
    return either(kit, "wood #a87a4a wood recolor", f"wood {TAN} satin recolor")


@thing("display case", "brown glass", "brown glass", scales=(0.6, 1.5), turn=16, spare_triangles=200)
def display_case(kit: Kit) -> None:
    x, z, floor, top = 0.6, 0.28, 0.62, 1.1
    bars = either(kit, "bars #b4b7bb metal", f"bars {GRAY} satin")
    kit.block(_wood(kit), (-x, 0.07, -z), (x, floor, z), 0.012, 1)
    kit.block("plinth #3a3634 matte", (0.04 - x, 0, 0.04 - z), (x - 0.04, 0.07, z - 0.04))
    kit.block("bed #f1eee6 matte", (0.02 - x, floor, 0.02 - z), (x - 0.02, floor + 0.006, z - 0.02))
    corners = np.array([(x, z), (x, -z), (-x, -z), (-x, z)]) * 0.98
    glass = either(kit, "glass #a9bcc0 glass opacity=0.16", "glass #a5e0fb glass opacity=0.25")
    kit.skin(glass, [np.insert(corners, 1, y, axis=1) for y in (floor, top)])
    kit.add(glass, np.insert(corners, 1, top, axis=1), [range(4)])
    for (a, b), (c, d) in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        kit.tube(bars, [(a, floor, b), (a, top, b)], 0.011, 6)
        kit.tube(bars, [(a, top, b), (c, top, d)], 0.011, 6)
    hollow(kit, floor + 0.006, top - 0.02, (x - 0.05, z - 0.05), seen="glass")
    surface(kit, "top", (0, top + 0.005, 0), (x - 0.06, z - 0.06))


@thing("stand", "brown wooden", "brown wooden", scales=(0.5, 1.6), turn=20, spare_triangles=200)
def stand(kit: Kit) -> None:
    kit.block(_wood(kit), (-0.3, 0.76, -0.22), (0.3, 0.8, 0.22), 0.008, 1)
    kit.block(_wood(kit), (-0.26, 0.25, -0.18), (0.26, 0.275, 0.18))
    for x, z in itertools.product((-0.25, 0.25), (-0.17, 0.17)):
        kit.box(_wood(kit), (x, 0.38, z), (0.04, 0.76, 0.04), 0.005)
    surface(kit, "top", (0, 0.8, 0), (0.27, 0.19))


@thing("rack", "silver metal", "blue", scales=(0.5, 1.7), turn=16, spare_triangles=0)
def rack(kit: Kit) -> None:
    bars = either(kit, "bars #b4b7bb metal recolor", f"bars {BLUE} satin recolor")
    x, z, levels = 0.42, 0.18, (1.05, 0.6, 0.15)
    for across, out in itertools.product((-x, x), (-z, z)):
        kit.tube(bars, [(across, 0, out), (across, 1.1, out)], either(kit, 0.012, 0.02), 8)
    for y in levels:
        for out in np.linspace(-z, z, 11):  # so close that small things do not seem to float
            kit.tube(bars, [(-x, y - 0.007, out), (x, y - 0.007, out)], either(kit, 0.007, 0.011), 6)
        for across in (-x, x):
            kit.tube(bars, [(across, y - 0.012, -z), (across, y - 0.012, z)], 0.009, 6)
    surface(kit, "top", (0, levels[0], 0), (x - 0.03, z))


@thing("pallet", "brown wooden", "brown wooden", scales=(0.8, 1.3), turn=25, spare_triangles=200)
def pallet(kit: Kit) -> None:
    for x in (-0.55, 0, 0.55):
        kit.block(_wood(kit), (x - 0.05, 0, -0.4), (x + 0.05, 0.12, 0.4))
    for z in np.linspace(-0.35, 0.35, 5):
        kit.block(_wood(kit), (-0.6, 0.12, z - 0.055), (0.6, 0.144, z + 0.055))
    surface(kit, "top", (0, 0.144, 0), (0.56, 0.37))


@thing("dumpster", "green metal", "green", scales=(0.8, 1.3), turn=22, spare_triangles=200)
def dumpster(kit: Kit) -> None:
    body, dark = either(
        kit, ("body #2f6b45 satin recolor", "lid #1f2124 satin"), (f"body {GREEN} satin recolor", f"lid {SLATE} satin")
    )
    kit.block(body, (-0.85, 0.16, -0.5), (0.85, 1.2, 0.5), 0.03, 2)
    kit.block(body, (-0.89, 1.1, -0.54), (0.89, 1.2, 0.54), 0.015, 1)
    for side in kit.both_sides():
        kit.block(dark, (0.01, 1.2, -0.54), (0.88, 1.26, 0.56), 0.02, 1)
        kit.block(body, (0.26, 0.2, 0.48), (0.34, 1.1, 0.53), 0.01, 1)
        kit.block(body, (0.84, 0.7, -0.4), (0.96, 0.86, 0.4), 0.01, 1)
        for z in (-0.38 * side, 0.38 * side):
            kit.tube(dark, [(0.66, 0.08, z), (0.72, 0.08, z)], 0.08, 12)
    surface(kit, "lid", (0, 1.26, 0), (0.8, 0.45))
