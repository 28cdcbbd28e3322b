"""Helicopters, rockets, balloons and drones."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import around, limb, lobed, pick, trunk
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import BLUE, ORANGE, RED, SKY, SLATE, WHITE, YELLOW, disc, either, hollow, tub
from tools.solids.declaring import thing
from tools.solids.kit import Kit, rounded

DARK = "rotor #26282c satin"


@thing("helicopter", "red white", turn=66, quality=0.76)
def helicopter(kit: Kit) -> None:
    paint, steel = "body #bd1c1c lacquer recolor", "skids #9a9ea4 metal"
    sections = [
        (-5.6, 1.95, 0.08, 0.1),
        (-2.2, 1.75, 0.26, 0.28),
        (-1.2, 1.5, 0.75, 0.72),
        (0, 1.35, 0.9, 0.92),
        (1.4, 1.3, 0.88, 0.88),
        (2.4, 1.02, 0.55, 0.5),
        (2.8, 0.9, 0.12, 0.12),
    ]
    trunk(kit, "hull #bd1c1c lacquer", sections, 28, 3)
    for skin in coat(kit, "hull", 640):
        x, y, z = np.abs(skin.x), skin.y, skin.z
        skin.tint("#f1f0ec", ramp(np.abs(y - 0.92 - 0.2 * np.maximum(-z, 0).clip(0, 4.6)), 0.14, 0.12))
        screen = ramp(z + 0.25 * y, 1.72, 1.74) * ramp(y, 1.14, 1.16) * ramp(x, 0.02, 0.035)
        sides = sum(ramp(((z - middle) / 0.42) ** 6 + ((y - 1.58) / 0.34) ** 6, 1.1, 0.9) for middle in (0.8, -0.18))
        skin.tint("#17222c", screen + sides)
        skin.tint("#6f8ea8", 0.5 * (screen + sides) * ramp(y, 1.4, 2.1))
        skin.line("#4a1010", [(1.98, 1.3), (0.7, 1.35), (0.7, 0.3), (2.0, 0.3)], 0.02, (1, 2))
    trunk(
        kit,
        paint,
        [(-1.8, 2.1, 0.15, 0.12), (-1.1, 2.2, 0.48, 0.36), (0.3, 2.22, 0.45, 0.34), (0.9, 2.12, 0.1, 0.1)],
        16,
    )
    kit.tube(steel, [(0, 2.4, 0), (0, 2.98, 0)], 0.08, 8)
    with kit.placed((0, 2.98, 0)):
        kit.ball(DARK, (0, 0, 0), (0.28, 0.11, 0.28), 12)
        for _ in around(kit, 4, 25):
            with kit.placed(turn=(0, 0, 14)):
                kit.box(DARK, (0, 0, 2.3), (0.3, 0.04, 4.4), 0.015)
    with kit.placed(turn=(0, -90, 0)):
        kit.prism(
            paint,
            [(-5.05, 1.95), (-5.7, 3.1), (-6.0, 3.1), (-5.65, 1.95), (-5.8, 1.35), (-5.55, 1.35)],
            -0.04,
            0.04,
            0.02,
        )
    kit.box(paint, (0, 1.88, -4.3), (1.7, 0.05, 0.4), 0.02)
    for _ in kit.both_sides():
        limb(
            kit,
            steel,
            [(0.95, 0.05, -1.2, 0.05), (0.95, 0.05, 1.4, 0.05), (0.95, 0.05, 1.8, 0.05), (0.95, 0.28, 2.1, 0.05)],
            8,
        )
        for z in (-0.6, 1.1):
            limb(kit, steel, [(0.4, 0.6, z, 0.04), (0.88, 0.5, z, 0.04), (0.95, 0.05, z, 0.04)], 6)
        for turn in (30, 120):
            with kit.placed((0.14, 2.1, -5.55), (turn, 0, 0)):
                kit.box(DARK, (0, 0, 0), (0.02, 1.3, 0.11))


@thing("rocket", "white red", turn=15, quality=0.74)
def rocket(kit: Kit) -> None:
    red = "trim #c4201c satin recolor"
    profile = [
        (0.6, 0.9),
        (0.85, 1.6),
        (1.0, 3),
        (1.0, 3.4),
        (1.02, 5),
        (0.95, 6.4),
        (0.78, 7.5),
        (0.52, 8.4),
        (0.25, 9.05),
        (0, 9.4),
    ]
    kit.lathe(lambda at: red if at[1] > 7.5 or 3 < at[1] < 3.4 else "hull #efeeea satin", profile, 32)
    kit.lathe("nozzle #45474b metal", [(0.62, 0.3), (0.4, 0.9), (0.6, 0.9)], 20)
    for _ in around(kit, 4, 45):
        kit.prism(red, [(0.9, 2.9), (2.0, 1.3), (2.1, 0), (1.5, 0.9), (0.7, 1.2)], -0.06, 0.06, 0.03)
    for y in (4.7, 6.0):
        disc(kit, "frames #9a9ea4 metal", (0, y, 0.85), 0.42, 0.2)
        disc(kit, "windows #1c3450 gloss", (0, y, 0.9), 0.32, 0.17)


@thing("hot air balloon", "red yellow flying", has_front=False, turn=10)
def hot_air_balloon(kit: Kit) -> None:
    profile = rounded([(0.9, 3.2), (2.2, 5.5), (6.2, 10), (6.2, 15), (2.8, 17.4), (0, 17.5)], 2)

    def gore(at: np.ndarray) -> str:
        return pick(
            "envelope #cf2420 #ee7c18 #f5c81c #2f9a48 #1f68c4 #f5c81c roughness=0.6",
            int((math.atan2(at[0], at[2]) + math.tau) / math.tau * 12),
        )

    lobed(kit, gore, profile, 12, 0.06, 72)
    tub(kit, "basket #9a7040 timber", (0.8, 0.8), 1.1, 0.08, 0.15)
    for _ in around(kit, 4):
        kit.tube("ropes #3a3026 matte", [(0.74, 1.1, 0.74), (0.65, 3.3, 0.65)], 0.025, 5)
    hollow(kit, 0.08, 1.1, (0.68, 0.68))


@thing("drone", "white flying", "white flying", "quadcopter", turn=25)
def drone(kit: Kit) -> None:
    look = f"body {WHITE} satin recolor"
    kit.box(look, (0, 0.11, 0), (0.12, 0.055, 0.17), 0.026)
    kit.ball(DARK, (0, 0.06, 0.05), 0.026, 12)
    disc(kit, f"lens {SKY} gloss", (0, 0.06, 0.068), 0.012, 0.01)
    for number in around(kit, 4, 45):
        limb(kit, look, [(0, 0.11, 0.04, 0.018), (0, 0.12, 0.2, 0.013)], 8)
        limb(kit, DARK, [(0, 0.1, 0.08, 0.005), (0, 0, 0.12, 0.005)], 6)
        with kit.placed((0, 0.12, 0.2), (0, 50 * number, 0)):
            kit.lathe(DARK, [(0.016, 0), (0.016, 0.025), (0, 0.035)], 10)
            for x in (-0.055, 0.055):
                kit.ball(DARK, (x, 0.032, 0), (0.055, 0.003, 0.014), 8)


@thing("biplane", "red", "red", turn=48, drawn=0.7, quality=0.74)
def biplane(kit: Kit) -> None:
    paint, wings = f"body {either(kit, '#b81c1a', RED)} satin recolor", f"wings {either(kit, '#e6b41c', YELLOW)} satin"
    trunk(
        kit,
        paint,
        [
            (-3.6, 1.4, 0.05, 0.12),
            (-1, 1.35, 0.42, 0.48),
            (1.4, 1.35, 0.55, 0.58),
            (2.1, 1.35, 0.52, 0.52),
            (2.2, 1.35, 0.3, 0.3),
        ],
    )
    for y, z, span, chord in ((0.95, 0.6, 7, 1.3), (2.4, 0.9, 7.6, 1.35), (1.45, -3.1, 2.6, 0.8)):
        with kit.placed((0, y, z), scale=(1, 0.12, 1)):
            kit.box(wings, (0, 0, 0), (span, chord, chord), 0.49 * chord)
    kit.ball(paint, (0, 1.85, -3.3), (0.05, 0.7, 0.48))
    kit.ball(DARK, (0, 1.75, -0.6), (0.3, 0.13, 0.42))
    kit.ball("spinner #b9bcc0 metal", (0, 1.35, 2.25), (0.17, 0.17, 0.28), 12)
    with kit.placed((0, 1.35, 2.3), (0, 0, 35)):
        for y in (-0.55, 0.55):
            kit.ball("propeller #6a4424 satin", (0, y, 0), (0.12, 0.58, 0.03), 10)
    for _ in kit.both_sides():
        for x, z in ((2.7, 0.3), (2.7, 1.0), (0.4, 0.3), (0.4, 1.0)):
            kit.tube(DARK, [(x, 0.95, z), (x, 2.4, z + 0.3)], 0.035, 6)
        kit.tube(DARK, [(0.3, 0.95, 1.2), (0.85, 0.33, 1.3)], 0.045, 6)
        kit.ball(DARK, (0.9, 0.33, 1.3), (0.12, 0.33, 0.33))


@thing("submarine", "yellow", "yellow", turn=70, drawn=0.7, quality=0.72)
def submarine(kit: Kit) -> None:
    paint = f"hull {either(kit, '#e6b214', YELLOW)} satin recolor"
    trunk(
        kit,
        paint,
        [(-3.6, 0, 0.15, 0.15), (-2, 0, 0.95, 1.0), (1.6, 0, 1.1, 1.15), (3.0, 0, 0.85, 0.9), (3.4, 0, 0.2, 0.2)],
        24,
    )
    kit.box(paint, (0, 1.3, 0.5), (0.8, 1.1, 1.6), 0.35)
    limb(
        kit,
        f"periscope {SLATE} satin",
        [(0, 1.8, 0.6, 0.07), (0, 2.5, 0.6, 0.07), (0, 2.65, 0.65, 0.08), (0, 2.65, 1.0, 0.1)],
        8,
    )
    for size in ((2.0, 0.1, 0.7), (0.1, 2.0, 0.7)):
        kit.box(f"fins {either(kit, '#c4641a', ORANGE)} satin", (0, 0, -3.0), size, 0.045)
    for _, z in ((side, z) for side in kit.both_sides() for z in (-0.7, 0.4, 1.5)):
        with kit.placed((0.9, 0.1, z), (0, 90, 0)):
            disc(kit, "frames #9a9ea4 satin", (0, 0, 0), 0.36, 0.2)
            disc(kit, f"windows {either(kit, '#1c3450', BLUE)} gloss", (0, 0, 0), 0.27, 0.23)
    kit.fields["waterline"] = -0.35
