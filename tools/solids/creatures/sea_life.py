"""What lives in water."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import around, limb, lobed, lumpy, melted, trunk
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import either
from tools.solids.creatures.features import eyes, fin, flipper
from tools.solids.declaring import thing
from tools.solids.kit import Kit, rounded

SWIMMER: dict[str, Any] = {"turn": 78, "quality": 0.72}


@thing(
    "fish",
    "gray silver swimming",
    options={"length": 0.36, "back": "#3f5a52", "flank": "#b4bfba", "fins": "#b0683c"},
    **SWIMMER,
)
@thing(
    "goldfish",
    "orange swimming",
    "orange swimming",
    options={"length": 0.12, "back": "#e8500a", "flank": "#f99a26", "fins": "#f58a3a"},
    **SWIMMER,
)
def fish(kit: Kit, length: float, back: str, flank: str, fins: str) -> None:
    with kit.placed(scale=length):
        sections = [
            (-0.34, 0, 0.008, 0.05),
            (-0.26, 0, 0.022, 0.048),
            (-0.08, 0.005, 0.065, 0.145),
            (0.18, 0.005, 0.078, 0.17),
            (0.39, -0.005, 0.052, 0.095),
            (0.48, -0.015, 0.015, 0.02),
        ]
        trunk(kit, f"body {either(kit, flank, fins)} roughness=0.3 metallic=0.15 recolor", sections, 20)
        look = f"fins {fins} satin"
        fin(
            kit,
            look,
            [(0, 0.045, -0.32), (0, -0.045, -0.32)],
            [(0, 0.18, -0.55), (0, 0.1, -0.54), (0, 0, -0.43), (0, -0.1, -0.54), (0, -0.18, -0.55)],
        )
        fin(kit, look, [(0, 0.145, 0.16), (0, 0.1, -0.12)], [(0, 0.28, 0.06), (0, 0.22, -0.06), (0, 0.14, -0.19)])
        fin(kit, look, [(0, -0.1, -0.08), (0, -0.06, -0.2)], [(0, -0.21, -0.18), (0, -0.1, -0.26)])
        for _ in kit.both_sides():
            fin(
                kit,
                look,
                [(0.066, -0.04, 0.24), (0.06, -0.07, 0.24)],
                [(0.13, -0.05, 0.07), (0.12, -0.11, 0.1), (0.09, -0.14, 0.17)],
                6,
            )
            fin(kit, look, [(0.03, -0.13, 0.1), (0.03, -0.13, 0.05)], [(0.06, -0.24, 0.02), (0.05, -0.17, -0.03)], 4)
        eyes(kit, (0.034, 0.022, 0.378), 0.026, "#dcc88a", (1, 0.1, 0.25))
        for paint in coat(kit, "body", 384):
            paint.tint(back, ramp(paint.up, 0, 0.75))
            paint.tint("#f3ead8", 0.8 * ramp(paint.up, -0.2, -0.8))
            gill = paint.z - 0.26 - 4 * (paint.y + 0.01) ** 2
            row = np.floor(paint.y / 0.026)
            scale = (paint.z / 0.03 + row / 2 - 2 * (paint.y / 0.026 - row - 0.5) ** 2) % 1
            paint.shade(
                1 + (gill < 0) * (0.2 * (0.5 - scale) - 0.14 * ramp(scale, 0.8, 1)) - 0.4 * ramp(np.abs(gill), 0.009, 0)
            )
            paint.line("#3a2a22", [(-0.012, 0.49), (-0.035, 0.425)], 0.006, (1, 2))
        for paint in coat(kit, "fins", 192):
            paint.shade(1 + 0.13 * np.sin(np.arctan2(paint.y, np.where(paint.z < -0.3, -0.25, 0.35) - paint.z) * 75))
        kit.fields["waterline"] = -0.07 * length


@thing("shark", "gray swimming", **SWIMMER)
def shark(kit: Kit) -> None:
    look = "skin #66747f roughness=0.45"
    with melted(kit, 2600, 170, 3):
        trunk(
            kit,
            look,
            [
                (-1.4, 0.03, 0.04, 0.06),
                (-0.9, 0, 0.15, 0.17),
                (0, 0, 0.36, 0.4),
                (0.8, 0, 0.36, 0.36),
                (1.4, 0.04, 0.2, 0.17),
                (1.7, 0.1, 0.03, 0.02),
            ],
        )
        for fin_line in (
            [(0, 0.25, 0.3, 0.34), (0, 0.55, 0.15, 0.2), (0, 0.9, -0.12, 0.04)],
            [(0, 0, -1.3, 0.12), (0, 0.3, -1.55, 0.17), (0, 0.75, -1.88, 0.04)],
            [(0, 0.05, -1.3, 0.12), (0, -0.2, -1.52, 0.14), (0, -0.48, -1.72, 0.04)],
        ):
            flipper(kit, look, fin_line, (0.22, 1, 1))
        for _ in kit.both_sides():
            with kit.placed((0.25, -0.18, 0.7), (0, 0, -38)):
                flipper(kit, look, [(0, 0, 0, 0.22), (0.35, 0, -0.1, 0.18), (0.75, 0, -0.42, 0.04)], (1, 0.22, 1))
    eyes(kit, (0.185, 0.09, 1.33), 0.032)
    for paint in coat(kit, "skin", 384):
        paint.mottle("#4d5a66", 0.2, 0.5)
        paint.tint(
            "#ecebe6",
            ramp(paint.y + 0.012 * paint.noise(0.08) - 0.1 * ramp(paint.z, 0.9, 1.7), -0.05, -0.09)
            * (np.abs(paint.x) < 0.38)
            * (paint.z > -1.25),
        )
        paint.line("#2a1c1c", [(-0.05, 1.5), (-0.1, 1.3), (-0.17, 1.13)], 0.035, (1, 2))
        for z in np.linspace(0.68, 0.92, 5):
            paint.line("#333c44", [(0.12, z), (0, z - 0.02), (-0.12, z)], 0.014, (1, 2))
    kit.fields["waterline"] = 0.0


@thing("dolphin", "gray swimming", **SWIMMER)
def dolphin(kit: Kit) -> None:
    look = "skin #73828f roughness=0.3"
    with melted(kit, 2400, 160, 4):
        trunk(
            kit,
            look,
            [
                (-1.0, -0.26, 0.03, 0.04),
                (-0.7, -0.1, 0.07, 0.12),
                (-0.1, 0.06, 0.23, 0.26),
                (0.5, 0.04, 0.22, 0.24),
                (0.92, -0.04, 0.13, 0.15),
                (0.99, -0.07, 0.04, 0.05),
            ],
        )
        limb(kit, look, [(0, -0.1, 0.9, 0.065), (0, -0.15, 1.13, 0.033)])
        flipper(kit, look, [(0, 0.2, 0.08, 0.2), (0, 0.42, -0.03, 0.11), (0, 0.54, -0.24, 0.025)], (0.22, 1, 1))
        for _ in kit.both_sides():
            with kit.placed((0, -0.26, -0.98), (-25, 0, 0)):
                flipper(kit, look, [(0, 0, 0, 0.08), (0.15, 0, -0.08, 0.12), (0.34, 0, -0.22, 0.025)], (1, 0.25, 1))
            with kit.placed((0.14, -0.1, 0.52), (0, 0, -48)):
                flipper(kit, look, [(0, 0, 0, 0.08), (0.17, 0, -0.05, 0.09), (0.33, 0, -0.2, 0.025)], (1, 0.25, 1))
    eyes(kit, (0.132, -0.045, 0.8), 0.017)
    for paint in coat(kit, "skin", 320):
        paint.tint("#4a5865", ramp(paint.up, 0.2, 0.8))
        paint.tint("#e2e0dc", ramp(paint.up, -0.15, -0.65))
        paint.line("#2f363d", [(-0.16, 1.17), (-0.12, 0.95), (-0.085, 0.85)], 0.01, (1, 2))
    kit.fields["waterline"] = -0.08


@thing("whale", "gray blue swimming", **SWIMMER)
def whale(kit: Kit) -> None:
    look = "skin #3d4c5c roughness=0.4"
    with melted(kit, 2600, 150, 4):
        trunk(
            kit,
            look,
            [
                (-5.2, 1.1, 0.18, 0.22),
                (-3.8, 0.2, 0.4, 0.6),
                (-1, 0, 1.3, 1.4),
                (2.2, -0.1, 1.55, 1.6),
                (4.8, 0, 1.1, 0.9),
                (5.8, 0.1, 0.3, 0.25),
            ],
        )
        flipper(kit, look, [(0, 0.9, -1.6, 0.6), (0, 1.35, -1.9, 0.35), (0, 1.6, -2.4, 0.1)], (0.35, 1, 1))
        for _ in kit.both_sides():
            with kit.placed((0, 1.1, -5.1), (42, 0, 0)):
                flipper(kit, look, [(0, 0, 0, 0.4), (0.9, 0, -0.5, 0.7), (2.1, 0, -1.2, 0.14)], (1, 0.22, 1))
            with kit.placed((1.2, -0.6, 2.0), (0, 0, -35)):
                flipper(kit, look, [(0, 0, 0, 0.4), (1.1, 0, -0.4, 0.55), (2.5, 0, -1.7, 0.14)], (1, 0.25, 1))
    eyes(kit, (1.34, 0.02, 3.2), 0.1)
    for paint in coat(kit, "skin", 384):
        paint.mottle("#5d6d7c", 0.35, 0.5)
        belly = ramp(paint.y + 0.25 + 0.16 * np.maximum(4.5 - paint.z, 0), 0, -0.25)
        paint.tint("#d3d6d6", belly)
        paint.shade(1 - 0.3 * belly * ramp(np.sin(np.arctan2(paint.x, -paint.y) * 44), 0.3, 0.9))
        paint.line("#161c22", [(0.12, 5.9), (0.15, 4.6), (-0.05, 3.7), (-0.3, 3.2)], 0.07, (1, 2))
    kit.fields["waterline"] = -0.3


@thing("seal", "gray", turn=62, quality=0.7)
def seal(kit: Kit) -> None:
    look = "skin #7f7d78 roughness=0.4"
    with melted(kit, 2400, 110, 8):
        limb(
            kit,
            look,
            [
                (0, 0.09, -0.68, 0.06),
                (0, 0.17, -0.35, 0.18),
                (0, 0.24, 0.1, 0.25),
                (0, 0.3, 0.38, 0.19),
                (0, 0.5, 0.48, 0.125),
            ],
            16,
        )
        kit.ball(look, (0, 0.56, 0.53), (0.115, 0.11, 0.135))
        kit.ball(look, (0, 0.535, 0.66), (0.065, 0.05, 0.06))
        for _ in kit.both_sides():
            flipper(
                kit, look, [(0.16, 0.16, 0.3, 0.08), (0.28, 0.04, 0.33, 0.08), (0.42, 0.02, 0.26, 0.06)], (1, 0.4, 1)
            )
            flipper(
                kit, look, [(0.02, 0.09, -0.66, 0.04), (0.08, 0.1, -0.8, 0.07), (0.13, 0.13, -0.92, 0.08)], (1, 0.4, 1)
            )
    eyes(kit, (0.06, 0.595, 0.615), 0.023)
    kit.ball("nose #1a1716 satin", (0, 0.555, 0.708), (0.022, 0.015, 0.012), 8)
    for _ in kit.both_sides():
        for step in range(4):
            kit.tube("whiskers #e6e0d2 matte", [(0.04, 0.53, 0.69), (0.15, 0.54 - 0.02 * step, 0.68)], 0.0012, 3)
    for paint in coat(kit, "skin", 384):
        paint.tint("#c4bdae", ramp(paint.up, 0.3, -0.6))
        paint.specks("#3d3a37", 0.018, 0.7 * (paint.z < 0.52), 1.1)
        paint.line("#2a2624", [(0.52, 0.73), (0.51, 0.64)], 0.006, (1, 2))
    kit.fields["waterline"] = 0.26


@thing("octopus", "red", turn=15, quality=0.7)
def octopus(kit: Kit) -> None:
    look = "skin #b4502f roughness=0.35"
    with melted(kit, 4200, 130, 3):
        limb(kit, look, [(0, 0.12, 0, 0.1), (0, 0.23, 0, 0.08), (0, 0.33, -0.05, 0.135), (0, 0.37, -0.1, 0.125)], 16)
        for number in around(kit, 8, 22):
            curl, sway = 0.06 + 0.05 * (number % 3), 0.05 * (-1) ** number
            stations = [
                (0, 0.13, 0.05, 0.05),
                (0, 0.04, 0.17, 0.038),
                (sway, 0.02, 0.3, 0.027),
                (0, 0.03, 0.42, 0.019),
                (-sway, curl, 0.44, 0.013),
                (-sway, curl + 0.02, 0.37, 0.008),
            ]
            limb(kit, look, stations, 8)
        for _ in kit.both_sides():
            kit.ball(look, (0.06, 0.24, 0.055), 0.038)
    eyes(kit, (0.07, 0.243, 0.074), 0.025, "#e3c77a", (0.5, 0, 1))
    for paint in coat(kit, "skin", 384):
        paint.mottle("#7a2c1c", 0.02, 0.6)
        paint.specks("#e8b08a", 0.005, 0.6, 1.4)
        paint.tint(
            "#f0cdb0", ramp(paint.up, 0.15, -0.3) * (paint.radius > 0.16) * ramp(np.sin(paint.radius * 260), -0.6, 0.4)
        )


@thing("starfish", "orange", "orange", "sea star", has_front=False, turn=0)
def starfish(kit: Kit) -> None:
    look = f"skin {either(kit, '#dc6a2c', '#ff8a4a')} matte recolor"
    with kit.placed(turn=(28, 0, 0)):
        with melted(kit, 1400, 70, 8), kit.placed(scale=(1, 0.6, 1)):
            for number in around(kit, 5, 180):
                limb(
                    kit, look, [(0, 0, 0, 0.026), (0, 0, 0.04, 0.017), (0.006 * math.sin(number * 2), 0, 0.088, 0.007)]
                )
        for paint in coat(kit, "skin", 256, markings=True):
            paint.mottle("#a83c1c", 0.01, 0.5)
            paint.tint("#f9dcb0", ramp(paint.cells(either(kit, 0.005, 0.011), 0.5)[0], 0.33, 0.24))


@thing("jellyfish", "pink swimming", has_front=False, turn=0, quality=0.7)
def jellyfish(kit: Kit) -> None:
    lobed(
        kit,
        "bell #e9b4dc gloss opacity=0.72",
        rounded([(0.125, 0.285), (0.142, 0.32), (0.1, 0.41), (0, 0.42)], 2),
        16,
        0.06,
        48,
    )
    kit.ball("heart #d0509c satin", (0, 0.345, 0), (0.07, 0.04, 0.07))
    y = np.linspace(0.32, 0, 18)
    for number in around(kit, 16):
        out, thick = (0.03, 0.012) if number % 4 == 0 else (0.115, 0.0022)
        kit.tube(
            "arms #ecc0e0 satin",
            np.c_[0.012 * np.sin(y * 45 + number), y * 0.9, out * (0.6 + 1.3 * y)],
            thick * (0.3 + 2.4 * y),
            5,
        )


@thing("seashell", "pink beige", has_front=False, turn=0)
def scallop(kit: Kit) -> None:
    out, turn = np.meshgrid(np.linspace(0, 1, 9), np.linspace(-1.05, 1.05, 61), indexing="ij")
    ribs = np.cos(turn * 45)
    reach = 0.085 * out * (1 - 0.2 * turn**2 + 0.012 * ribs)
    rise = 0.02 * np.sin(out**0.7 * math.pi) * np.cos(turn * 1.35) + 0.0011 * ribs * out
    with kit.placed(turn=(-50, 0, 0)):
        kit.skin(
            "shell #f1dcc4 satin",
            np.dstack([reach * np.sin(turn), reach * np.cos(turn), rise]),
            closed=False,
            crease=100,
        )
        with lumpy(kit, 0.01, 0.0003):
            kit.prism("shell #f1dcc4 satin", [(-0.018, 0), (0.018, 0), (0.022, 0.018), (-0.022, 0.018)], -0.001, 0.002)
        for paint in coat(kit, "shell", 256):
            paint.tint(
                "#d0765a", 0.7 * ramp(np.sin(np.hypot(paint.x, paint.y) * 260 + 0.7 * paint.noise(0.01)), -0.5, 1)
            )
