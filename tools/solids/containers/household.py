"""A teapot, a tin, a watering can, a wastebasket and a mailbox."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import (
    BLUE,
    BROWN,
    GRAY,
    GREEN,
    RED,
    SLATE,
    WHITE,
    YELLOW,
    arc,
    disc,
    either,
    in_both_styles,
    ring,
    round_hollow,
    shut_and_open,
    surface,
    upright,
    walled,
    wrapped_lathe,
)
from tools.solids.kit import Kit, rounded


@in_both_styles("teapot-solid-1", "white", "red", 1.9, scales=(0.8, 1.5), turn=8)
def teapot(kit: Kit) -> None:
    glaze = either(kit, "glaze #f1efea gloss recolor", f"glaze {RED} satin recolor")
    line, fat = either(kit, ("line #35589a gloss", 1.0), (f"line {YELLOW} satin", 1.35))
    body = rounded([(0, 0), (0.03, 0), (0.05, 0), (0.088, 0.045), (0.08, 0.1), (0.044, 0.122)], 2)
    kit.lathe(glaze, walled(body, 0.004), 40)
    ring(kit, line, 0.044, 0.122, 0.003 * fat)
    ring(kit, line, 0.047, 0.003, 0.003 * fat)
    spout = rounded([(-0.072, 0.045), (-0.11, 0.05), (-0.112, 0.1), (-0.138, 0.122)], 2)
    kit.tube(glaze, upright(spout), np.linspace(0.019, 0.007, len(spout)) * fat**0.5, 14)
    kit.tube(
        glaze,
        upright(rounded([(0.07, 0.098), (0.115, 0.118), (0.14, 0.075), (0.115, 0.035), (0.075, 0.036)], 2)),
        0.0065 * fat,
    )
    with kit.only_when("shut"):
        kit.lathe(glaze, arc((0, 0.122), (0.043, 0.018), 0, 90, 7), 32)
        kit.ball(line, (0, 0.149, 0), 0.011 * fat**0.5)
    round_hollow(kit, 0.004, 0.122, 0.039, only_when="open")
    kit.grip((0.13, 0.075, 0))


@in_both_styles("can-solid-1", "red metal", "red", 2.0, also=("tin can",), scales=(0.8, 1.8), turn=10, quality=0.76)
def tin(kit: Kit) -> None:
    radius, top = 0.038, 0.112
    steel = either(kit, "tin #b9bcc0 metal polish", f"tin {GRAY} satin")
    wrapped_lathe(
        kit,
        steel,
        [(0, 0), (radius, 0), (radius, top), (radius - 0.002, top), (radius - 0.002, 0.003), (0, 0.003)],
        (1, 1),
        40,
    )
    for y in (0.002, top - 0.001):
        ring(kit, f"{steel} plain", radius, y, either(kit, 0.0018, 0.003))
    paper = either(kit, "label #b92a26 satin recolor", f"label {RED} satin recolor")
    for look, low, high in (
        (paper, 0.007, 0.032),
        (f"band {either(kit, '#efe8d6', WHITE)} satin", 0.032, 0.082),
        (paper, 0.082, top - 0.007),
    ):
        kit.lathe(look, [(radius + 0.0005, low), (radius + 0.0005, high)], 40)
    kit.ball(f"fruit {either(kit, '#cf3427', RED)} satin", (0, 0.055, radius - 0.005), (0.02, 0.018, 0.009))
    kit.ball(f"leaf {either(kit, '#3f7d33', GREEN)} satin", (0, 0.072, radius), (0.011, 0.004, 0.003), 10)
    for _ in shut_and_open(kit, (0, top, 0.003 - radius), (-100, 0, 0)):
        ripples = [
            (reach, top - 0.002 - step % 2 * 0.0008) for step, reach in enumerate(np.linspace(radius - 0.002, 0.02, 7))
        ]
        kit.lathe(f"{steel} plain", [(0, top - 0.004), (radius - 0.002, top - 0.004), *ripples, (0, top - 0.002)], 32)
    surface(kit, "top", (0, top - 0.002, 0), (radius - 0.004, radius - 0.004), round=True, only_when="shut")
    round_hollow(kit, 0.003, top, radius - 0.004, only_when="open")
    kit.grip((radius, top / 2, 0))


@in_both_styles("watering-can-solid-1", "green metal", "green", 1.35, scales=(0.7, 1.3), turn=8)
def watering_can(kit: Kit) -> None:
    paint = either(kit, "body #3b7a4a gloss roughness=0.3 recolor", f"body {GREEN} satin recolor")
    radius, rim, fat = 0.1, 0.22, either(kit, 1.0, 1.5)
    kit.lathe(
        paint,
        walled(
            [(0, 0), (0.07, 0), *arc((radius - 0.012, 0.012), 0.012, -90, 0, 5), (radius, 0.03), (radius - 0.006, rim)],
            0.004 * fat,
        ),
        40,
    )
    for y in (0.02, rim - 0.04, rim):
        ring(kit, paint, radius - 0.006 * y / rim, y, 0.0035 * fat)
    with kit.placed((0.008 - radius, 0.05, 0), (0, 0, 48)):
        kit.lathe(paint, [(0.022, 0), (0.011 * fat**0.5, 0.25)], 16)
        rose = either(kit, "rose #c2a256 metal", f"rose {YELLOW} satin")
        kit.lathe(rose, [(0.013, 0.24), (0.042, 0.285), (0.042, 0.293), (0.025, 0.301), (0, 0.303)], 20)
    kit.tube(paint, upright(rounded([(0.094, 0.2), (0.17, 0.22), (0.19, 0.12), (0.098, 0.05)], 2)), 0.008 * fat)
    kit.tube(paint, upright(arc((0, rim - 0.005), (radius - 0.008, 0.1), 0, 180, 17)), 0.007 * fat)
    round_hollow(kit, 0.004 * fat, rim, radius - 0.016)
    kit.grip((0, rim + 0.095, 0))
    kit.grip((0.175, 0.15, 0))


@in_both_styles("wastebasket-solid-1", "gray plastic", "blue", 1.35, scales=(0.8, 1.5), has_front=False, quality=0.74)
def wastebasket(kit: Kit) -> None:
    body = either(kit, "body #6f747b satin recolor", f"body {BLUE} satin recolor")
    foot, mouth, rim, slats = 0.11, 0.145, 0.32, either(kit, 26, 14)
    kit.lathe(
        body,
        walled(
            [(0, 0), (0.08, 0), (foot - 0.008, 0), (foot, 0.004), (foot + 0.002, 0.015), (foot + 0.007, 0.06)], 0.006
        ),
        40,
    )
    ring(kit, body, mouth - 0.002, rim, either(kit, 0.008, 0.013))
    shares = np.linspace(0, 1, 6)
    reach = foot + 0.003 + (mouth - foot - 0.005) * shares
    for number in range(slats):
        for way in (1, -1):
            angles = (number + way * shares * slats / 9) * 2 * np.pi / slats
            path = np.c_[reach * np.cos(angles), 0.055 + shares * (rim - 0.055), reach * np.sin(angles)]
            kit.tube(body, path, either(kit, 0.0032, 0.006), 6)
    round_hollow(kit, 0.006, rim, foot - 0.01)
    for side in (1, -1):
        kit.grip((side * mouth, rim - 0.02, 0))


@in_both_styles("mailbox-solid-1", "black metal", "blue", scales=(0.9, 1.15), turn=42, quality=0.78)
def mailbox(kit: Kit) -> None:
    x, z, base, side = either(kit, (0.11, 0.25, 1.0, 0.14), (0.17, 0.3, 0.82, 0.2))
    paint = either(kit, "body #2b2d31 satin roughness=0.3 recolor", f"body {BLUE} satin recolor")
    wood, soft = either(kit, ("post #8a6a45 timber", 0.004), (f"post {BROWN} satin", 0.02))
    kit.block(wood, (-0.05, 0, -0.05), (0.05, base - 0.02, 0.05), soft)
    kit.block(wood, (0.02 - x, base - 0.035, 0.04 - z), (x - 0.02, base, z - 0.04), soft / 2)
    kit.beam(wood, (0, base - 0.26, 0.02), (0, base - 0.04, z - 0.08), (0.05, 0.05), soft)
    outline = np.array([(x, base), *arc((0, base + side), x, 0, 180, 17), (-x, base)])
    middle = np.array([0, base + side])
    inner = middle + (outline - middle) * 0.93
    kit.skin(
        paint,
        [
            upright(outline * (0, 0) + middle, -z),
            upright(outline, -z),
            upright(outline, z),
            upright(inner, z),
            upright(inner, 0.01 - z),
            upright(inner * (0, 0) + middle, 0.01 - z),
        ],
    )
    for _ in shut_and_open(kit, (0, base, z + 0.008), (108, 0, 0)):
        kit.prism(paint, middle + (outline - middle) * 1.04, z - 0.004, z + 0.016, 0.006)
        kit.ball(
            either(kit, "catch #b9bcc0 metal", f"catch {YELLOW} satin"),
            (0, base + side + x * 0.6, z + 0.026),
            x * 0.14,
            10,
        )
    for _ in kit.both_sides():
        with kit.placed((x, base + side * 0.6, z * 0.3), (0, 90, 0)):
            disc(kit, f"pivot {SLATE} satin", (0, 0, 0), 0.016, 0.016, 12)
    with kit.placed((x + 0.008, base + side * 0.6, z * 0.3), (0, 90, 0), x):
        flag = [(-0.09, -0.1), (0.09, -0.1), (0.09, 1.45), (0.85, 1.45), (0.85, 2.0), (-0.09, 2.0)]
        kit.prism(f"flag {either(kit, '#c42a26', RED)} satin", flag, -0.03, 0.03)
    floor = float(inner[0, 1])
    kit.space(
        "hollow",
        (-x * 0.85, floor, 0.02 - z),
        (x * 0.85, base + side + x * 0.4, z),
        name="inside",
        seen="front",
        only_when="open",
    )
    surface(kit, "top", (0, base + side + x, 0), (x * 0.25, z - 0.02))
