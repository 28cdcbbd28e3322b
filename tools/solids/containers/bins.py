"""Buckets, bins, a barrel and a sandbox."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import (
    BLUE,
    BROWN,
    GRAY,
    GREEN,
    RED,
    SLATE,
    TAN,
    WHITE,
    YELLOW,
    arc,
    disc,
    either,
    hollow,
    in_both_styles,
    oblong_lathe,
    ring,
    round_hollow,
    shut_and_open,
    surface,
    upright,
    walled,
    wrapped_lathe,
)
from tools.solids.kit import Kit, circle, rounded

_SIDES = 48


@in_both_styles(
    "bucket-solid-1",
    "silver metal",
    "blue",
    1.4,
    scales=(0.55, 1.8),
    turn=14,
    options={"looks": ("#aeb3b8 metal polish", BLUE)},
)
@in_both_styles(
    "bucket-solid-2",
    "red plastic",
    "red",
    1.4,
    scales=(0.55, 1.8),
    turn=14,
    quality=0.78,
    options={"looks": ("#c62a26 satin", RED)},
)
def bucket(kit: Kit, looks: tuple[str, str]) -> None:
    body = either(kit, f"body {looks[0]} recolor", f"body {looks[1]} satin recolor")
    wire = either(kit, "handle #9a9ea3 metal", f"handle {WHITE} satin")
    foot, mouth, rim, wall = 0.108, 0.148, 0.25, either(kit, 0.004, 0.008)
    outside = [(0, 0), (foot - 0.02, 0), (foot - 0.008, 0), (foot, 0.004), (foot + 0.002, 0.015), (mouth, rim)]
    wrapped_lathe(kit, body, walled(outside, wall), (1, 1))
    for y, thickness in ((rim, wall * 1.5), (rim - 0.055, 0.003), (0.006, 0.005)):
        ring(kit, f"{body} plain", foot + (mouth - foot) * y / rim, y, thickness, _SIDES)
    for _ in kit.both_sides():
        kit.ball(body, (mouth, rim - 0.025, 0), (0.012, 0.018, 0.018), 10)
    # The handle leans back, so that it passes behind what is in the bucket.
    with kit.placed((0, rim - 0.025, 0), (-32, 0, 0)):
        bail = upright(arc((0, 0), (mouth + 0.01, 0.185), 0, 180, 25))
        kit.tube(wire, bail, either(kit, 0.003, 0.008), 8)
        kit.tube(either(kit, "grip #8a6238 satin", f"grip {YELLOW} satin"), bail[10:15], either(kit, 0.009, 0.014))
        kit.grip((0, 0.185, 0))
    round_hollow(kit, wall, rim, foot - wall - 0.002)


@in_both_styles("trash-can-solid-1", "silver metal", "gray", 1.05, scales=(0.5, 1.4), turn=12)
def dustbin(kit: Kit) -> None:
    zinc = either(kit, "body #a9aeb3 metal zinc roughness=0.45 recolor", f"body {GRAY} satin recolor")
    foot, mouth, rim, flutes = 0.21, 0.25, 0.66, either(kit, 24, 14)
    x, z = circle(flutes * 6).T
    groove = np.tile([0, 0, 0, 0.75, 1, 0.75], flutes) * either(kit, 0.009, 0.012)
    rows = []
    for y, depth in ((0, 0), (0.09, 0), (0.11, 1), (0.52, 1), (0.54, 0), (rim, 0)):
        radius = foot + (mouth - foot) * y / rim - depth * groove
        rows.append(np.c_[radius * x, np.full(len(x), y), -radius * z])
    kit.skin(zinc, rows, crease=60)
    kit.lathe(zinc, [(mouth, rim), (mouth - 0.018, rim - 0.02), (foot - 0.016, 0.02), (0, 0.02)], 32)
    for y, thickness in ((rim - 0.004, 0.011), (0.57, 0.006), (0.065, 0.006), (0.011, 0.011)):
        ring(kit, zinc, foot + (mouth - foot) * y / rim, y, thickness)
    handles, gauge = either(kit, ("handles #8f9499 metal", 0.007), (f"handles {SLATE} satin", 0.014))
    for _ in kit.both_sides():
        kit.tube(
            handles, rounded([(0.23, 0.55, -0.06), (0.3, 0.53, -0.06), (0.3, 0.53, 0.06), (0.23, 0.55, 0.06)], 2), gauge
        )
        kit.grip((0.295, 0.53, 0))
    # The open lid leans on the bin's side.
    for _ in shut_and_open(kit, (0.27, rim - 0.03, 0), (0, 0, -76), (0.145, 0.035 - rim, 0)):
        dome = [(0.27, rim - 0.03), (0.27, rim + 0.005), (0.258, rim + 0.018), (0.2, rim + 0.03), (0.19, rim + 0.042)]
        kit.lathe(
            zinc, [(0, rim + 0.02), (0.262, rim), (0.262, rim - 0.03), *dome, (0.17, rim + 0.048), (0, rim + 0.048)], 40
        )
        kit.tube(handles, upright(rounded([(-0.06, 0.7), (-0.06, 0.755), (0.06, 0.755), (0.06, 0.7)], 2)), gauge)
    kit.space("surface", (-0.11, rim + 0.048, 0.02), (0.11, 3.7, 0.13), name="lid", only_when="shut")
    round_hollow(kit, 0.02, rim, foot - 0.02, only_when="open")


@in_both_styles("trash-can-solid-2", "green plastic", "green", 0.95, scales=(0.7, 1.15), turn=28, quality=0.78)
def wheelie_bin(kit: Kit) -> None:
    plastic = either(kit, "body #2f6b3c satin recolor", f"body {GREEN} satin recolor")
    rim, half = 0.98, (0.27, 0.3)
    outside = [
        (-0.075, 0),
        (-0.06, 0.015),
        (-0.005, rim - 0.09),
        (0.015, rim - 0.085),
        (0.015, rim - 0.005),
        (0.01, rim),
    ]
    oblong_lathe(kit, plastic, half, 0.1, [*outside, (-0.015, rim), (-0.075, 0.03)])
    for _ in shut_and_open(kit, (0, rim, -0.32), (-105, 0, 0)):
        oblong_lathe(kit, plastic, half, 0.1, [(0.025, rim), (0.025, rim + 0.02), (0, rim + 0.03), (-0.02, rim + 0.05)])
        kit.box(plastic, (0, rim + 0.012, 0.33), (0.2, 0.02, 0.05), 0.008)
    kit.tube(plastic, [(-0.22, rim - 0.02, -0.37), (0.22, rim - 0.02, -0.37)], 0.015)
    for _ in kit.both_sides():
        kit.box(plastic, (0.2, rim - 0.03, -0.33), (0.025, 0.05, 0.1), 0.008)
        with kit.placed((0.215, 0.11, -0.23), (0, 90, 0)):
            disc(kit, either(kit, "wheels #1c1c1d rubber", f"wheels {SLATE} satin"), (0, 0, 0), 0.11, 0.05, 28)
            disc(kit, f"hubs {either(kit, '#55575a', GRAY)} satin", (0, 0, 0.048), 0.055, 0.008)
    # Three arrows chase each other round the front.
    with kit.placed((0, 0.6, 0.2775), (3.6, 0, 0)):
        for third in range(3):
            head = [(0.02, -0.035), (0.02, -0.02), (0.06, -0.05), (0.02, -0.08), (0.02, -0.065)]
            with kit.placed(turn=(0, 0, 120 * third)):
                kit.add(
                    f"sign {WHITE} satin", upright([(-0.06, -0.065), (-0.06, -0.035), *head][::-1], 0.002), [range(7)]
                )
    surface(kit, "lid", (0, rim + 0.05, 0), (0.21, 0.24), only_when="shut")
    hollow(kit, 0.03, rim, (0.18, 0.21), only_when="open")
    kit.grip((0, rim - 0.02, -0.37))


@in_both_styles("barrel-solid-1", "brown wooden", "brown wooden", 1.05, scales=(0.6, 1.4), has_front=False)
def barrel(kit: Kit) -> None:
    height, staves, wall = 0.88, either(kit, 22, 14), 0.025
    woods = either(
        kit,
        [f"staves {colour} timber tile=0.6 recolor" for colour in ("#7c5231", "#6e472a", "#875b36")],
        [f"staves {colour} satin recolor" for colour in (BROWN, "#c98650")],
    )

    def radius(y: np.ndarray) -> np.ndarray:
        return np.asarray(0.315 - 0.06 * (2 * y / height - 1) ** 2)

    heights = np.linspace(0, height, 11)
    section = [(-1, wall), (-1, 0.006), (-0.88, 0), (0, 0), (0.88, 0), (1, 0.006), (1, wall)]  # across, and inward
    angles, insets = (np.array(section) * (np.pi / staves, 1)).T
    for number in range(staves):
        reach = radius(heights)[:, None] - insets
        rows = np.dstack([reach * np.sin(angles), heights[:, None] + 0 * reach, reach * np.cos(angles)])
        with kit.placed(turn=(0, 360 * number / staves, 0)):
            kit.skin(woods[number % len(woods)], rows)
            kit.add(woods[number % len(woods)], rows[-1], [range(len(section))])
    iron = either(kit, "hoops #47433f metal zinc roughness=0.55", f"hoops {SLATE} satin")
    for low in either(kit, (0.02, 0.13, 0.27, 0.565, 0.705, 0.815), (0.09, 0.27, 0.55, 0.73)):
        ys = low + np.array([0, 0.004, 0.041, 0.045]) * either(kit, 1, 1.3)
        kit.lathe(iron, np.c_[radius(ys) + np.array([-1, 1, 1, -1]) * either(kit, 0.004, 0.008), ys], _SIDES)
    head = either(kit, "head #8a6039 timber tile=0.6 recolor", f"head {TAN} satin recolor")
    kit.lathe(head, [(0.25, 0.03), (0, 0.03)], 24)
    with kit.only_when("shut"):
        kit.lathe(head, [(0.245, height - 0.015), (0, height - 0.015)], 24)
        surface(kit, "top", (0, height - 0.015, 0), (0.22, 0.22), round=True)
    round_hollow(kit, 0.03, height, 0.22, only_when="open")
    for side in (1, -1):
        kit.grip((side * 0.3, 0.62, 0))


@in_both_styles("sandbox-solid-1", "brown wooden", "brown", also=("sand box",), scales=(0.75, 1.5), turn=18)
def sandbox(kit: Kit) -> None:
    half, rim, sand, soft = 0.95, 0.24, 0.15, either(kit, 0.006, 0.03)
    wood = either(kit, "boards #a37b4b timber recolor", f"boards {BROWN} satin recolor")
    for quarter in range(4):
        with kit.placed(turn=(0, 90 * quarter, 0)):
            kit.block(wood, (0.03 - half, 0, half - 0.09), (half - 0.03, rim - 0.03, half - 0.03), soft)
            kit.block(wood, (-half, rim - 0.05, half - 0.16), (half - 0.162, rim, half), soft)
    x, z = np.meshgrid(*[np.linspace(0.08 - half, half - 0.08, 31)] * 2)
    heap = 0.16 * np.exp(-((x + 0.5) ** 2 + (z + 0.58) ** 2) / 0.02)
    ripples = 0.006 * np.sin(11 * x + 3 * np.sin(7 * z)) * np.sin(9 * z + 2 * x)
    look = either(kit, "sand #dcc391 matte sand", "sand #ffe08f matte")
    kit.skin(look, np.dstack([x, sand + heap + ripples, z])[::-1], closed=False)
    kit.space("hollow", (0.17 - half, sand, -0.3), (half - 0.17, rim, half - 0.17), name="inside")
    surface(kit, "edge", (0, rim, half - 0.08), (half - 0.2, 0.05))
