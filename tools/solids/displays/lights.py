"""Things that can be lit."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import GRAY, RED, SLATE, YELLOW, arc, either, in_both_styles, surface, upright
from tools.solids.kit import Kit, circle, rounded

# A lens is lit by any colour in its name.
_LENSES = ("red #ff3324", "yellow_orange #ffc21f", "green #1fe06a")


@in_both_styles("traffic-light-solid-1", "black", "black", scales=(0.8, 1.15), turn=8, quality=0.85)
def traffic_light(kit: Kit) -> None:
    pole, case = either(
        kit, ("pole #5a5f66 satin", "case #1c1d20 satin"), (f"pole {GRAY} satin", f"case {SLATE} satin")
    )
    low, pitch, half = either(kit, (1.85, 0.32, 0.18), (1.4, 0.38, 0.23))
    thick = either(kit, 0.048, 0.06)
    kit.lathe(pole, [(0.13, 0), (0.12, 0.05), (thick * 1.5, 0.1), (thick * 1.5, 0.5), (thick, 0.56), (thick, low)], 18)
    signal_head(kit, case, low, pitch, half)


def signal_head(kit: Kit, case: str, low: float, pitch: float, half: float) -> None:
    """Three lamps that are `pitch` apart, in a case of that half width whose foot is at `low`."""
    kit.block(case, (-half, low, -0.11), (half, low + 3 * pitch + 0.08, 0.1), either(kit, 0.025, 0.07))
    if not kit.is_clipart:
        kit.block(
            "border #e9e6dc satin",
            (-half - 0.05, low - 0.04, -0.03),
            (half + 0.05, low + 3 * pitch + 0.12, -0.015),
            0.007,
        )
    for number, lens in enumerate(_LENSES):
        y, radius = low + 0.04 + (2.5 - number) * pitch, 0.39 * pitch
        kit.ball(f"{lens} satin use:signal", (0, y, 0.1), (radius, radius, 0.035), 20)
        hood = arc((0, y), radius * 1.1, -5, 185, 13)
        reach = 0.1 + 0.11 * np.sin(np.linspace(0.25, np.pi - 0.25, len(hood)))
        kit.skin(case, [upright(hood, 0.1), np.c_[hood, reach]], closed=False)


@in_both_styles(
    "street-lamp-solid-1",
    "black metal",
    "black",
    0.85,
    also=("lamppost", "streetlight"),
    has_front=False,
    scales=(0.75, 1.2),
    turn=20,
)
def street_lamp(kit: Kit) -> None:
    iron, thick = either(kit, ("post #23262a satin recolor", 0.045), (f"post {SLATE} satin recolor", 0.065))
    foot = [(0.17, 0), (0.17, 0.1), (0.12, 0.16), (0.1, 0.75), (0.125, 0.8), (0.07, 0.9), (thick * 1.2, 1.0)]
    kit.lathe(iron, [*foot, (thick, 2.75), (0.08, 2.8), (thick, 2.86), (0.13, 3.0), (0, 3.0)], 18)
    kit.tube(iron, [(-0.28, 2.68, 0), (0.28, 2.68, 0)], thick / 3, 8)
    with kit.placed(turn=(0, 45, 0)):
        kit.lathe("panes #d9dfdc gloss use:lamp", [(0.15, 3.0), (0.28, 3.45)], 4, crease=10)
        kit.lathe(iron, [(0, 3.44), (0.35, 3.44), (0.34, 3.48), (0.08, 3.68), (0, 3.68)], 4, crease=10)
        for quarter in range(4):
            with kit.placed(turn=(0, 90 * quarter, 0)):
                kit.tube(iron, [(0.15, 3.0, 0), (0.28, 3.45, 0)], thick / 3, 6)
    kit.ball(iron, (0, 3.72, 0), 0.05, 10)


@in_both_styles("candle-solid-1", "white", "red", 1.7, has_front=False, scales=(0.45, 1.4))
def candle(kit: Kit) -> None:
    wax, radius = either(kit, ("wax #f1e8d2 satin recolor", 0.019), (f"wax {RED} satin recolor", 0.024))
    dish = either(kit, "dish #b8964a metal", f"dish {YELLOW} satin")
    kit.lathe(
        dish,
        [
            (0, 0),
            (0.04, 0),
            (0.054, 0.012),
            (0.051, 0.013),
            (0.038, 0.005),
            (radius + 0.004, 0.005),
            (radius + 0.004, 0.022),
            (0, 0.022),
        ],
        28,
    )
    kit.lathe(wax, [(radius, 0.02), (radius, 0.146), (radius - 0.003, 0.15), (radius / 2, 0.146), (0, 0.145)], 24)
    for turn, length in ((20, 0.022), (-35, 0.013)):
        with kit.placed(turn=(0, turn, 0)):
            kit.ball(wax, (0, 0.147 - length, radius), (0.0042, length, 0.0032), 8)
    kit.tube("wick #1c1816 matte", [(0, 0.145, 0), (0.001, 0.159, 0)], 0.0013, 6)
    flame = rounded([(0, 0.153), (0.014, 0.157), (0.008, 0.18), (0, 0.2)], 2)
    kit.lathe("flame #ffc23a matte use:flame", flame, 14, crease=90)
    kit.grip((radius, 0.06, 0))


@in_both_styles("light-bulb-solid-1", "white", "white", 2.2, has_front=False, scales=(0.8, 1.4))
def light_bulb(kit: Kit) -> None:
    thread = [(0.0125 + 0.0013 * (step % 2), 0.005 + 0.003 * step) for step in range(8)]
    kit.lathe(either(kit, "cap #b4b7bb metal", f"cap {GRAY} satin"), [(0, 0), (0.006, 0), *thread], 20, crease=90)
    kit.lathe(
        "globe #eef0ee gloss use:lamp",
        [(0.013, 0.026), (0.0155, 0.042), *arc((0, 0.079), 0.031, -45, 90, 12)],
        28,
        crease=90,
    )
    kit.grip((0.013, 0.02, 0))


@in_both_styles("monitor-solid-1", "black", "gray", 1.3, scales=(0.8, 1.3), turn=14)
def monitor(kit: Kit) -> None:
    _add_monitor(kit)


def _add_monitor(kit: Kit) -> None:
    body, soft = _casing(kit), either(kit, 0.004, 0.015)
    kit.block(body, (-0.28, 0.1, -0.015), (0.28, 0.44, 0.015), soft)
    kit.block(body, (-0.03, 0.005, -0.045), (0.03, 0.26, -0.015), soft)
    kit.block(body, (-0.12, 0, -0.09), (0.12, 0.014, 0.08), soft)
    screen = upright([(-0.262, 0.122), (0.262, 0.122), (0.262, 0.423), (-0.262, 0.423)], 0.016)
    look = either(kit, "screen #ffffff gloss broadcast use:screen", "screen #45c4ff gloss use:screen")
    kit.add(look, screen, [range(4)], uvs=[(0.01, 0.99), (0.99, 0.99), (0.99, 0.01), (0.01, 0.01)])


@in_both_styles("computer-solid-1", "black", "gray", 1.3, scales=(0.8, 1.2), turn=14, quality=0.82)
def computer(kit: Kit) -> None:
    """A monitor, with its keyboard and mouse before it."""
    with kit.placed((0, 0, -0.13)):
        _add_monitor(kit)
    with kit.placed((-0.05, 0, 0.12)):
        _add_keyboard(kit)
    kit.ball(_casing(kit), (0.24, 0.016, 0.12), (0.03, 0.016, 0.05), 12)


@in_both_styles("keyboard-solid-2", "black", "gray", 1.3, scales=(0.8, 1.2), turn=10, quality=0.66)
def keyboard(kit: Kit) -> None:
    _add_keyboard(kit)
    surface(kit, "keys", (0, 0.028, -0.02), (0.2, 0.05))


def _add_keyboard(kit: Kit) -> None:
    with kit.placed((0, 0.017, 0), (9, 0, 0)):
        kit.box(_casing(kit), (0, 0, 0), (0.42, 0.012, 0.14), 0.004)
        for z in np.linspace(-0.05, 0.025, 4):
            for x in np.linspace(-0.187, 0.187, 14):
                kit.box("keys #e9e9e6 satin", (x, 0.008, z), (0.022, 0.006, 0.019))
        kit.box("keys #e9e9e6 satin", (0, 0.008, 0.052), (0.2, 0.006, 0.019))


def _casing(kit: Kit) -> str:
    return f"body {either(kit, '#1f2023', GRAY)} satin recolor"


@in_both_styles("candle-solid-2", "blue loose", "blue loose", 1.7, has_front=False, quality=0.7)
def cake_candle(kit: Kit) -> None:
    radius = either(kit, 0.0045, 0.0055)
    levels = np.linspace(0, 0.06, 9)

    def stripe(middle: np.ndarray) -> str:
        return "stripes #f6f3ee satin" if int(middle[1] / levels[1]) % 2 else "wax #3f8fe0 satin recolor"

    kit.lathe(stripe, [*((radius, y) for y in levels), (0, levels[-1])], 12)
    kit.tube("wick #1c1816 matte", [(0, 0.06, 0), (0, 0.066, 0)], 0.0008, 6)
    flame = rounded([(0, 0.063), (0.008, 0.065), (0.0045, 0.078), (0, 0.09)], 2)
    kit.lathe("flame #ffc23a matte use:flame", flame, 12, crease=90)


# It has no candles of its own, so that those which are put on it can be counted. A card is better for a bare one.
@in_both_styles("birthday-cake-solid-1", "pink", "pink", 1.6, has_front=False, scales=(0.8, 1.5), quality=0.68)
def birthday_cake(kit: Kit) -> None:
    radius, top = 0.115, 0.095
    kit.lathe("plate #f1efea gloss", [(0, 0), (0.11, 0), (0.15, 0.012), (0.148, 0.015), (0, 0.008)], 40)
    side = [(radius, 0.008), *arc((radius - 0.012, top - 0.012), 0.012, 0, 90, 5), (0, top)]
    kit.lathe("icing #f2a3bd satin recolor", side, 40)
    for ring, y, count in ((radius - 0.01, top + 0.002, 26), (radius + 0.002, 0.018, 30)):
        for x, z in ring * circle(count):
            kit.ball("cream #fbf6ea satin", (x, y, z), (0.0125, 0.01, 0.0125), 8)
    for number, (x, z) in enumerate(radius * circle(18)):
        colour = (RED, YELLOW, "#3fa2f2")[number % 3]
        kit.ball(f"sweets {colour} gloss", (x, 0.048 + 0.016 * (number % 2), z), 0.0055, 6)
    surface(kit, "top", (0, top, 0), (0.09, 0.09), round=True)
    for side_of_plate in (1, -1):
        kit.grip((side_of_plate * 0.14, 0.01, 0))
