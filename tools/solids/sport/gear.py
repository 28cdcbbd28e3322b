"""Goals, nets, boards, sticks and weights. A long thing lies along z, with its handle at the back."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import limb, trunk
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import BLUE, ORANGE, RED, SLATE, WHITE, YELLOW, arc, disc, either, ring, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit, circle
from tools.solids.outdoors.common import bars, netting, painted, steel, stout

LENGTHWAYS: dict[str, Any] = {"turn": 68, "has_front": False}
CORD = "net #eeede8 matte"
PALE_WOOD = "wood #d3ae74 wood"


@thing("goal", "white", "white", "soccer goal, goalpost", turn=25, scales=(0.7, 1.6), spare_triangles=0)
def goal(kit: Kit) -> None:
    look, cord = "frame #f4f3ef satin", stout(kit, 0.006)
    bars(kit, look, [(-1.8, 0.05, 0.6), (-1.8, 1.9, 0.6), (1.8, 1.9, 0.6), (1.8, 0.05, 0.6)], stout(kit, 0.045), 10)
    for _ in kit.both_sides():
        side = [(1.8, 1.9, 0.6), (1.8, 1.85, 0.1), (1.8, 0.02, -0.6), (1.8, 0.02, 0.6)]
        bars(kit, look, side, 0.02, 6)
        netting(kit, CORD, side, (6, 13), cord)
    netting(kit, CORD, [(-1.8, 1.85, 0.1), (1.8, 1.85, 0.1), (1.8, 0.02, -0.6), (-1.8, 0.02, -0.6)], (26, 13), cord)
    netting(kit, CORD, [(-1.8, 1.9, 0.6), (1.8, 1.9, 0.6), (1.8, 1.85, 0.1), (-1.8, 1.85, 0.1)], (26, 3), cord)
    kit.space("hollow", (-1.65, 0, 0.05), (1.65, 1.75, 0.6), name="mouth", seen="front")


@thing(
    "net",
    "white",
    "white",
    "tennis net",
    options={"half": 2.6, "span": (0.05, 0.95)},
    turn=30,
    has_front=False,
    spare_triangles=0,
)
@thing(
    "volleyball net",
    "white",
    "white",
    options={"half": 2.2, "span": (1.35, 2.2)},
    turn=30,
    has_front=False,
    spare_triangles=0,
)
def net(kit: Kit, half: float, span: tuple[float, float]) -> None:
    low, high = span
    netting(
        kit,
        either(kit, "net #26282a matte", CORD),
        [(-half, low, 0), (half, low, 0), (half, high, 0), (-half, high, 0)],
        (round(half * either(kit, 24, 14)), either(kit, 11, 6)),
        stout(kit, 0.006),
    )
    kit.box("tape #f4f3ef matte", (0, high, 0), (2 * half, 0.07, 0.02))
    kit.box("tape #f4f3ef matte", (0, low, 0), (2 * half, 0.03, 0.02))
    for _ in kit.both_sides():
        bars(kit, painted(kit, "posts", "#2a5238", BLUE), [(half, 0.03, 0), (half, high + 0.08, 0)], stout(kit, 0.04))


@thing("basketball hoop", "white", "white", "basketball net, backboard", turn=28)
def basketball_hoop(kit: Kit) -> None:
    dark, red = painted(kit, "post", "#26282c", BLUE), f"rim {either(kit, '#dc4a14', ORANGE)} satin"
    kit.box(dark, (0, 0.09, -0.75), (0.7, 0.18, 0.9), 0.06)
    bars(kit, dark, [(0, 0.1, -0.6), (0, 2.5, -0.6), (0, 2.9, -0.05)], stout(kit, 0.045))
    kit.box("board #f3f2ee satin", (0, 2.98, 0), (1.35, 0.88, 0.04), 0.018)
    for half, low, high in ((0.26, 2.68, 3.05), (0.63, 2.585, 3.375)):
        bars(
            kit,
            red,
            [(-half, low, 0.02), (-half, high, 0.02), (half, high, 0.02), (half, low, 0.02), (-half, low, 0.02)],
            0.016,
            4,
        )
    with kit.placed((0, 2.68, 0.27)):
        ring(kit, red, 0.24, 0, stout(kit, 0.012), 24)
        for start, way in ((start, way) for start in np.arange(12) * math.tau / 12 for way in (1, -1)):
            angles, radii = start + way * np.arange(5) * math.tau / 24, np.array([0.24, 0.19, 0.15, 0.135, 0.13])
            kit.tube(
                CORD, np.c_[radii * np.cos(angles), -0.1 * np.arange(5), radii * np.sin(angles)], stout(kit, 0.005), 5
            )


@thing("ping pong table", "blue", "blue", "table tennis table", turn=62, has_front=False)
def ping_pong_table(kit: Kit) -> None:
    kit.box("lines #f3f2ee satin", (0, 0.735, 0), (1.525, 0.04, 2.74))
    for _ in kit.both_sides():
        kit.block(painted(kit, "top", "#1c4f94", BLUE), (0.008, 0.74, -1.345), (0.738, 0.76, 1.345))
        for z in (-1.0, 1.0):
            kit.box(f"legs {SLATE} satin", (0.6, 0.36, z), (0.06, 0.72, 0.06), 0.008)
    netting(kit, CORD, [(-0.8, 0.76, 0), (0.8, 0.76, 0), (0.8, 0.91, 0), (-0.8, 0.91, 0)], (40, 4), 0.004)
    kit.box(CORD, (0, 0.91, 0), (1.62, 0.018, 0.008))
    surface(kit, "top", (0, 0.76, 0.7), (0.7, 0.6))
    kit.space("clearance", (-0.7, 0, -0.9), (0.7, 0.71, 0.9))


def _plank(
    kit: Kit, look: str, length: float, widths: tuple[float, ...], thick: float, tips: tuple[float, float]
) -> None:
    """A board that is as wide as `widths` at even steps from its tail, and whose ends rise by `tips`."""
    z = np.linspace(-0.5, 0.5, len(widths))
    rise = np.where(z < 0, tips[0], tips[1]) * ramp(np.abs(z), 0.3, 0.62) * 1.5
    trunk(kit, look, np.c_[z * length, rise, np.array(widths) / 2, np.full(len(z), thick / 2)], 12)


@thing("surfboard", "white blue", "yellow", turn=68, quality=0.7)
def surfboard(kit: Kit) -> None:
    _plank(
        kit,
        f"board {either(kit, '#f3efe2', YELLOW)} gloss recolor",
        2.0,
        (0.16, 0.42, 0.52, 0.54, 0.48, 0.33, 0.03),
        0.06,
        (0.01, 0.07),
    )
    for paint in coat(kit, "board", 256, markings=True):
        paint.tint(either(kit, "#1f86c8", RED), ramp(np.abs(np.abs(paint.x) - 0.05), 0.035, 0.03))
    surface(kit, "deck", (0, 0.028, -0.1), (0.16, 0.5))
    kit.grip((0.26, 0, 0))
    kit.fields["waterline"] = -0.01


@thing("snowboard", "blue", "blue", turn=68, quality=0.7)
def snowboard(kit: Kit) -> None:
    _plank(
        kit,
        painted(kit, "board", "#1c62b8", BLUE),
        1.5,
        (0.12, 0.33, 0.3, 0.27, 0.26, 0.26, 0.26, 0.27, 0.3, 0.33, 0.12),
        0.018,
        (0.06, 0.06),
    )
    for z in (-0.24, 0.24):
        kit.box(f"bindings {SLATE} satin", (0, 0.012, z), (0.22, 0.016, 0.12), 0.006)
        kit.box(f"bindings {SLATE} satin", (-0.11, 0.06, z), (0.016, 0.11, 0.11), 0.007)
    surface(kit, "deck", (0, 0.01, 0), (0.09, 0.45))
    kit.grip((0.13, 0, 0))


@thing("ski", "red pair", "red pair", turn=68, quality=0.7)
def skis(kit: Kit) -> None:
    for _ in kit.both_sides():
        with kit.placed((0.1, 0, 0)):
            _plank(
                kit, painted(kit, "skis", "#c81c1e", RED), 1.6, (0.08, *[0.095] * 8, 0.11, 0.02), 0.018, (0.005, 0.1)
            )
            for z in (-0.2, 0.12):
                kit.box(f"bindings {SLATE} satin", (0, 0.025, z), (0.06, 0.04, 0.09), 0.01)
    kit.grip((0.1, 0, 0))


@thing("ski pole", "gray", "gray", **LENGTHWAYS)
def ski_pole(kit: Kit) -> None:
    kit.tube(steel(kit), [(0, 0, -0.55), (0, 0, 0.58)], stout(kit, 1) * np.array([0.009, 0.005]), 8)
    limb(kit, f"handle {SLATE} rubber", [(0, 0, -0.58, 0.018), (0, 0, -0.46, 0.015)])
    disc(kit, f"basket {RED} satin", (0, 0, 0.48), 0.045, 0.008)
    kit.grip((0, 0, -0.52))


@thing("oar", "brown", "brown", "paddle", **LENGTHWAYS)
def oar(kit: Kit) -> None:
    limb(kit, PALE_WOOD, [(0, 0, -0.75, stout(kit, 0.018)), (0, 0, 0.3, stout(kit, 0.017))])
    trunk(
        kit,
        f"{PALE_WOOD} recolor",
        [(0.2, 0, 0.017, 0.017), (0.36, 0, 0.012, 0.07), (0.65, 0, 0.009, 0.095), (0.76, 0, 0.006, 0.08)],
        12,
    )
    kit.grip((0, 0, -0.62))


@thing("hockey stick", "brown", "brown", **LENGTHWAYS)
def hockey_stick(kit: Kit) -> None:
    outline = [
        (-0.7, 0.014),
        (0.42, 0.014),
        (0.47, 0.03),
        (0.62, 0.24),
        (0.67, 0.25),
        (0.7, 0.2),
        (0.54, -0.02),
        (0.47, -0.03),
        (0.4, -0.014),
        (-0.7, -0.014),
    ]
    with kit.placed(turn=(0, -90, 0)):
        kit.prism(f"{PALE_WOOD} recolor", outline, -0.011, 0.011, 0.003)
        kit.box(f"tape {SLATE} matte", (-0.61, 0, 0), (0.2, 0.032, 0.026), 0.005)
        kit.beam(f"tape {SLATE} matte", (0.54, 0.05, 0), (0.625, 0.175, 0), (0.025, 0.088))
    kit.grip((0, 0, -0.58))


@thing("cricket bat", "beige", "beige", **LENGTHWAYS)
def cricket_bat(kit: Kit) -> None:
    kit.box(f"{PALE_WOOD} #e6cb98", (0, 0, 0.14), (0.04, 0.108, 0.56), 0.014)
    limb(kit, painted(kit, "handle", "#b81c1e", RED), [(0, 0, -0.42, 0.018), (0, 0, -0.14, 0.018)])
    kit.grip((0, 0, -0.32))


@thing("dumbbell", "black", "purple", "barbell", **LENGTHWAYS)
def dumbbell(kit: Kit) -> None:
    kit.tube(steel(kit), [(0, 0, -0.17), (0, 0, 0.17)], 0.015, 10)
    for z, radius in ((-0.155, 0.06), (-0.12, 0.078), (0.087, 0.078), (0.122, 0.06)):
        disc(kit, painted(kit, "weights", "#232427", "#7a5ac8"), (0, 0, z), radius, 0.033, 24)
    kit.grip((0, 0, 0))


@thing("target", "red white", "red white", "archery target", turn=15)
def target(kit: Kit) -> None:
    with kit.placed((0, 0.95, 0), (-10, 0, 0)):
        for step, colour in enumerate((WHITE, SLATE, BLUE, RED, YELLOW)):
            disc(kit, f"rings {colour} matte", (0, 0, 0), 0.45 - 0.09 * step, 0.06 + 0.003 * step, 32)
    for x, z in ((-0.45, 0.1), (0.45, 0.1), (0, -0.7)):
        kit.beam(PALE_WOOD, (x, 0, z), (0.2 * x, 1.25, -0.1), (0.05, 0.04))


@thing("parachute", "red yellow flying", "red yellow flying", turn=10, has_front=False, drawn=0.55, spare_triangles=0)
def parachute(kit: Kit) -> None:
    angles = np.linspace(0, math.tau, 49)
    gores = 1 + 0.06 * np.abs(np.sin(6 * angles))
    rows = np.array(
        [
            np.c_[radius * gores * np.cos(angles), 4 + y * gores, -radius * gores * np.sin(angles)]
            for radius, y in arc((0, 0), (2.6, 1.9), 8, 90, 8)
        ]
    )
    for gore in range(12):
        kit.skin(
            f"canopy {(RED, YELLOW, WHITE)[gore % 3]} matte", rows[:, 4 * gore : 4 * gore + 5], closed=False, crease=100
        )
    for x, z in 2.57 * circle(12):
        kit.tube("lines #dcdad2 matte", [(x, 4.27, z), (0, 0, 0)], stout(kit, 0.012), 5)
    kit.grip((0, 0.05, 0))


@thing("bodyboard", "yellow", "yellow", "boogie board, wakeboard, kickboard", turn=68)
def bodyboard(kit: Kit) -> None:
    _plank(kit, painted(kit, "board", "#eec21c", YELLOW), 1.05, (0.44, 0.5, 0.55, 0.54, 0.46, 0.28), 0.055, (0, 0.04))
    surface(kit, "deck", (0, 0.026, 0), (0.16, 0.28))
    kit.grip((0.26, 0, 0))
    kit.fields["waterline"] = -0.01
