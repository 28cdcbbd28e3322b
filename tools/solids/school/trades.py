"""What a dentist, a carpenter, a gardener and a builder work with."""

from __future__ import annotations

import numpy as np

from tools.solids.clay import PETAL, around, blade, limb, lumpy
from tools.solids.containers.forms import (
    BLUE,
    DARK_BROWN,
    GREEN,
    ORANGE,
    SLATE,
    TAN,
    WHITE,
    YELLOW,
    either,
    ring,
    surface,
)
from tools.solids.declaring import thing
from tools.solids.kit import Kit, circle, rounded
from tools.solids.outdoors.common import bars, masonry, painted, steel, stout, timber

_CORD = "net #f4f3ee matte"


@thing("dental chair", "blue", "blue", "dentist chair", turn=55)
def dental_chair(kit: Kit) -> None:
    pad, enamel = painted(kit, "pads", "#3f95b8", "#45c4d8"), f"frame {either(kit, '#eeeeea', WHITE)} gloss"
    kit.box(enamel, (0, 0.04, 0), (0.55, 0.08, 0.8), 0.03)
    kit.box(enamel, (0, 0.28, -0.05), (0.26, 0.48, 0.3), 0.04)
    kit.box(pad, (0, 0.56, 0), (0.54, 0.13, 0.5), 0.05, 2)
    with kit.placed((0, 0.58, -0.22), (-24, 0, 0)):
        kit.box(pad, (0, 0.3, -0.04), (0.52, 0.62, 0.12), 0.05, 2)
        kit.box(pad, (0, 0.74, -0.04), (0.26, 0.22, 0.1), 0.04, 2)
    with kit.placed((0, 0.54, 0.2), (58, 0, 0)):
        kit.box(pad, (0, -0.03, 0.25), (0.48, 0.1, 0.52), 0.04, 2)
    bars(kit, enamel, [(0, 0.05, -0.4), (0, 0.05, -0.78), (0, 1.85, -0.78), (0, 2.02, -0.3), (0, 1.95, 0.1)], 0.03)
    with kit.placed((0, 1.88, 0.12), (25, 0, 0)):
        kit.lathe(enamel, [(0.17, -0.05), (0.15, 0.03), (0, 0.08)], 18)
        kit.ball("bulb #fff3c0 glow=1", (0, -0.05, 0), (0.15, 0.035, 0.15), 12)
    with kit.placed((0, 1.35, -1.1), (0, -90, 0)):
        _tooth_sign(kit)
    surface(kit, "seat", (0, 0.625, 0.03), (0.22, 0.2))


def _tooth_sign(kit: Kit) -> None:
    half = [(0, 0.15), (0.1, 0.22), (0.21, 0.15), (0.17, -0.02), (0.12, -0.25), (0.06, -0.22), (0.03, -0.05)]
    outline = rounded([*half, *((-x, y) for x, y in half[::-1])], 2)[:-1]
    kit.box(f"board {either(kit, '#2f6fb0', BLUE)} satin", (0, 0, 0), (0.6, 0.62, 0.03), 0.012)
    kit.prism("tooth #ffffff satin glow=0.4", outline, -0.025, 0.025)


@thing("dental mirror", "silver", "silver", turn=60, drawn=1.3, spare_triangles=0)
def dental_mirror(kit: Kit) -> None:
    kit.tube(steel(kit), [(0, 0.005, -0.09), (0, 0.005, 0.06), (0, 0.009, 0.075)], stout(kit, 0.003), 6)
    kit.ball("mirror #dff0f8 chrome", (0, 0.013, 0.083), (0.008, 0.012, 0.012), 10)
    kit.grip((0, 0.005, -0.06))


@thing("workbench", "brown wooden", "brown wooden", turn=14)
def workbench(kit: Kit) -> None:
    wood, vice = (
        f"wood {either(kit, '#b8925e wood', TAN + ' satin')} recolor",
        f"vice {either(kit, '#2f5a8c', BLUE)} satin",
    )
    kit.box(wood, (0, 0.8, 0), (1.6, 0.09, 0.7), 0.012)
    kit.box(wood, (0, 0.2, 0), (1.4, 0.04, 0.56), 0.008)
    for _ in kit.both_sides():
        for z in (-0.26, 0.26):
            kit.box(wood, (0.68, 0.38, z), (0.1, 0.76, 0.1), 0.01)
    for z in (0.37, 0.45):
        kit.box(vice, (-0.5, 0.77, z), (0.24, 0.15, 0.035), 0.008)
    kit.tube(steel(kit), [(-0.5, 0.73, 0.3), (-0.5, 0.73, 0.52)], 0.016, 8)
    kit.tube(steel(kit), [(-0.46, 0.84, 0.51), (-0.55, 0.58, 0.51)], 0.011, 8)
    for y in (0.24, 0.28):
        kit.box(timber(kit), (y - 0.1, y, 0), (0.9, 0.036, 0.2))
    surface(kit, "top", (0, 0.845, 0), (0.76, 0.31))


@thing("trowel", "green", "green", turn=70, spare_triangles=0)
def trowel(kit: Kit) -> None:
    limb(kit, painted(kit, "handle", "#2f6f36", GREEN), [(0, 0.04, -0.15, 0.015), (0, 0.04, -0.05, 0.013)])
    kit.tube(steel(kit), [(0, 0.04, -0.05), (0, 0.035, -0.02), (0, 0.008, 0.01)], 0.005, 6)
    blade(kit, steel(kit), [(0, 0.006, 0), (0, 0.004, 0.16)], 0.075, (0.8, 1, 0.95, 0.75, 0.35, 0.05), 0.6)
    kit.grip((0, 0.04, -0.1))


@thing("pitchfork", "brown", "brown", "garden fork", turn=10, spare_triangles=0)
def pitchfork(kit: Kit) -> None:
    kit.tube(timber(kit, "plain"), [(0, 0.33, 0), (0, 1.35, 0)], stout(kit, 0.015), 8)
    for _ in kit.both_sides():
        for x in (0.035, 0.105):
            kit.tube(
                steel(kit), rounded([(0, 0.35, 0), (x, 0.33, 0), (x, 0.2, 0), (x, 0, 0.03)], 2), stout(kit, 0.007), 5
            )
    kit.grip((0, 1.15, 0))
    kit.grip((0, 0.75, 0))


@thing("crane", "yellow", "yellow", "tower crane", turn=8, spare_triangles=0, scales=(0.7, 1.5))
def crane(kit: Kit) -> None:
    frame, dark = painted(kit, "frame", "#e8b012", YELLOW), f"cable {SLATE} satin"
    concrete = f"{masonry(kit)} plain"
    with kit.placed(scale=either(kit, 2.0, 0.85)):
        kit.box(concrete, (0, 0.15, 0), (1.5, 0.3, 1.5), 0.03, 1)
        _lattice(kit, frame, 6.3, 0.3)
        with kit.placed((-2, 6.3, 0), (0, 0, -90)):
            _lattice(kit, frame, 7.0, 0.2)
        bars(kit, dark, [(-1.9, 6.5, 0), (0, 7.6, 0), (3.8, 6.5, 0)], 0.02, 4)
        kit.tube(frame, [(0, 6.3, 0), (0, 7.6, 0)], 0.08, 5)
        kit.box(concrete, (-1.6, 5.85, 0), (0.8, 0.7, 0.5), 0.03, 1)
        kit.box(f"cab {either(kit, '#e8e8e4', ORANGE)} satin", (0.55, 5.7, 0.2), (0.8, 0.7, 0.6), 0.06, 1)
        kit.box("panes #7fc4ea gloss", (0.66, 5.77, 0.2), (0.6, 0.4, 0.62))
        bars(kit, dark, [(3.9, 6.1, 0), (3.9, 3.6, 0)], 0.022, 4)
        hook = [(3.9, 3.6, 0), (3.9, 3.3, 0), (4.15, 3.1, 0), (3.9, 2.85, 0), (3.68, 3.1, 0)]
        kit.tube(dark, rounded(hook, 2), 0.05, 5)


def _lattice(kit: Kit, look: str, length: float, half: float) -> None:
    """A square girder up the y axis."""
    heights = np.linspace(0, length, round(length / half / 2) + 1)
    for z in (-half, half):
        for x in (-half, half):
            kit.tube(look, [(x, 0, z), (x, length, z)], stout(kit, 0.035), 4)
        for number in range(len(heights) - 1):
            x = half * (1 - 2 * (number % 2))
            kit.tube(look, [(x, heights[number], z), (-x, heights[number + 1], z)], stout(kit, 0.022), 3)


@thing("hand net", "green", "green", "butterfly net, fishing net", turn=70, drawn=1.0, spare_triangles=0)
def hand_net(kit: Kit) -> None:
    """It lies along z, with its bag hanging."""
    kit.tube(timber(kit, "plain"), [(0, 0.3, -0.55), (0, 0.3, 0.15)], stout(kit, 0.009), 6)
    with kit.placed((0, 0.3, 0.31)):
        ring(kit, painted(kit, "rim", "#2a8a3c", GREEN), 0.16, 0, stout(kit, 0.007), 20)
        bag = np.array([(0.16, 0), (0.15, -0.08), (0.125, -0.16), (0.08, -0.24), (0.01, -0.3)])
        for radius, y in bag[1:-1]:
            kit.tube(_CORD, np.insert(radius * circle(12)[[*range(12), 0]], 1, y, axis=1), stout(kit, 0.0025), 3)
        for _ in around(kit, 12):
            kit.tube(_CORD, np.c_[bag, 0 * bag[:, 0]], stout(kit, 0.0025), 3)
    kit.grip((0, 0.3, -0.45))


@thing("vegetable patch", "green", "green", "vegetable garden", turn=10, has_front=False, spare_triangles=0)
def vegetable_patch(kit: Kit) -> None:
    kit.box(f"soil {either(kit, '#4a3626', DARK_BROWN)} matte", (0, 0.03, 0), (2.6, 0.06, 1.7), 0.025, 2)
    pale, dark = (f"leaves {each} satin" for each in either(kit, ("#8fb860", "#3f7a34"), ("#a8e06a", GREEN)))
    for x in np.linspace(-1.05, 1.05, 6):
        with kit.placed((x, 0.06, -0.55)):
            kit.ball(pale, (0, 0.11, 0), 0.12, 10)
            for _ in around(kit, 5, 100 * x):
                blade(kit, dark, [(0, 0, 0.03), (0, 0.08, 0.17), (0, 0.24, 0.2)], 0.22, PETAL)
        with kit.placed((x, 0.06, -0.08)):
            kit.lathe(f"carrots {ORANGE} satin", [(0.035, 0), (0.045, 0.07), (0, 0.09)], 8)
            for _ in around(kit, 4, 100 * x):
                blade(kit, dark, [(0, 0.08, 0), (0, 0.22, 0.02), (0, 0.32, 0.1)], 0.06)
    surface(kit, "path", (0, 0.06, 0.5), (1.1, 0.3))


@thing("litter", "white", "white", "waste paper", has_front=False, spare_triangles=0)
def litter(kit: Kit) -> None:
    with lumpy(kit, 0.025, 0.009, crease=5):
        kit.ball("paper #f1efe8 matte recolor", (0, 0.05, 0), 0.05, 10)
    kit.grip((0.04, 0.05, 0))
