"""Containers that one can see into through their walls: glasses, a jar, bottles, tanks and a cage."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import (
    BLUE,
    CREAM,
    GREEN,
    ORANGE,
    RED,
    SLATE,
    WHITE,
    YELLOW,
    arc,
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
)
from tools.solids.kit import Kit, rounded

_SIDES = 40


def _glass(kit: Kit) -> str:
    return either(kit, "glass #a9bcc0 glass opacity=0.26 recolor", "glass #a5e0fb glass opacity=0.36 recolor")


def _thick_glass(kit: Kit) -> str:
    """For rims, stems and bases, which bend the light and so show more than a wall does."""
    return either(
        kit, "thick_glass #b4c3c4 gloss roughness=0.08 metallic=0.45 recolor", "thick_glass #bfeafd gloss recolor"
    )


@in_both_styles("glass-solid-1", "glass empty", "glass empty", 1.9, scales=(0.8, 1.4), has_front=False)
def tumbler(kit: Kit) -> None:
    kit.lathe(_glass(kit), [(0.0305, 0.012), (0.035, 0.07), (0.039, 0.125)], _SIDES)
    kit.lathe(_thick_glass(kit), [(0, 0), (0.027, 0), (0.03, 0.003), (0.0308, 0.012), (0, 0.012)], _SIDES)
    ring(kit, _thick_glass(kit), 0.039, 0.125, either(kit, 0.0014, 0.0024))
    round_hollow(kit, 0.012, 0.125, 0.03, seen="glass")
    kit.grip((0.035, 0.06, 0))


@in_both_styles(
    "wine-glass-solid-1", "glass empty", "glass empty", 1.6, scales=(0.85, 1.25), has_front=False, quality=0.88
)
def wine_glass(kit: Kit) -> None:
    stem = either(kit, 0.0032, 0.0055)
    foot = [(0.036, 0), (0.036, 0.003), (stem, 0.005), (stem, 0.03), (stem, 0.07), (stem, 0.088), (0.014, 0.095)]
    kit.lathe(_thick_glass(kit), [(0, 0), *rounded(foot, 2)], 28)
    kit.lathe(
        _glass(kit), rounded([(0, 0.094), (0.02, 0.094), (0.047, 0.118), (0.042, 0.165), (0.033, 0.2)], 2), _SIDES
    )
    ring(kit, _thick_glass(kit), 0.033, 0.2, either(kit, 0.001, 0.002))
    round_hollow(kit, 0.104, 0.2, 0.027, seen="glass")
    kit.grip((0, 0.06, 0))


@in_both_styles("jar-solid-1", "glass empty", "glass empty", 1.8, scales=(0.7, 2.0), has_front=False)
def jar(kit: Kit) -> None:
    radius, neck, top = 0.052, 0.042, 0.14
    body = [(radius, 0.008), (radius, 0.05), (radius, 0.1), (radius, 0.114), (neck, 0.12), (neck, top)]
    kit.lathe(_glass(kit), rounded(body, 2), _SIDES)
    kit.lathe(_thick_glass(kit), [(0, 0), *arc((radius - 0.008, 0.008), 0.008, -90, 0, 4), (0, 0.008)], _SIDES)
    for y in (0.127, top - 0.002):
        ring(kit, _thick_glass(kit), neck, y, 0.002)
    with kit.only_when("shut"):
        lid = [(neck, 0.128), (neck + 0.004, 0.128), (neck + 0.004, top + 0.002), (neck + 0.001, top + 0.005)]
        kit.lathe(either(kit, "lid #c9a54e metal", f"lid {RED} satin"), [*lid, (0, top + 0.005)], _SIDES)
        surface(kit, "lid", (0, top + 0.005, 0), (neck, neck), round=True)
    round_hollow(kit, 0.008, top, neck - 0.003, seen="glass")
    kit.grip((radius, 0.07, 0))


@in_both_styles("bottle-solid-1", "green glass", "green", 1.4, also=("wine bottle",), scales=(0.7, 1.3), turn=10)
def wine_bottle(kit: Kit) -> None:
    radius, neck = either(kit, (0.038, 0.014), (0.048, 0.018))
    glass = either(kit, "glass #1d4a26 gloss roughness=0.08 recolor", f"glass {GREEN} gloss recolor")
    shoulder = rounded([(radius, 0.17), (radius, 0.205), (neck, 0.222), (neck, 0.25)], 2)
    foot = arc((radius - 0.008, 0.008), 0.008, -90, 0, 4)
    kit.lathe(glass, [(0, 0), *foot, *shoulder, (neck, 0.295), (neck - 0.004, 0.295), (neck - 0.004, 0.25)], _SIDES)
    with kit.only_when("shut"):
        out, low = neck + 0.001, either(kit, 0.25, 0.272)
        foil = [(out, low), (out, 0.284), (out + 0.0015, 0.286), (out + 0.0015, 0.298), (neck, 0.3), (0, 0.3)]
        kit.lathe(either(kit, "cap #7a1c2b satin", f"cap {SLATE} satin"), foil, 24)
    _label(kit, either(kit, "label #eee7d3 matte", f"label {CREAM} satin"), radius + 0.0006, (0.045, 0.14), 75)
    ink = either(kit, "print #5d2029 matte", f"print {RED} satin")
    for span, degrees in either(
        kit,
        (((0.112, 0.123), 34), ((0.1, 0.103), 24), ((0.052, 0.056), 75), ((0.076, 0.078), 28), ((0.069, 0.071), 20)),
        (((0.082, 0.104), 36),),
    ):
        _label(kit, ink, radius + 0.0012, span, degrees)
    kit.grip((radius, 0.11, 0))


@in_both_styles(
    "bottle-solid-2", "plastic", "blue plastic", 1.6, also=("water bottle",), scales=(0.8, 1.5), turn=10, quality=0.76
)
def water_bottle(kit: Kit) -> None:
    radius, neck = either(kit, (0.033, 0.013), (0.04, 0.016))
    ribs = [(radius - 0.002 * (step % 2), y) for step, y in enumerate(np.linspace(0.012, 0.085, 11))]
    shoulder = rounded([(radius, 0.14), (radius, 0.175), (neck, 0.2), (neck, 0.21)], 2)
    body = [(radius - 0.008, 0), (radius - 0.002, 0.004), *ribs, *shoulder, (neck, 0.222)]
    kit.lathe(
        either(kit, "plastic #bcdcec glass opacity=0.42 recolor", "plastic #7fd0fb glass opacity=0.55 recolor"),
        body,
        32,
    )
    kit.lathe(_thick_glass(kit), [(radius - 0.008, 0), (radius - 0.002, 0.004), (0, 0.004)], 32)
    blue = either(kit, "label #2a72c0 satin", f"label {BLUE} satin")
    _label(kit, blue, radius + 0.0006, (0.1, 0.14), 180)
    _label(kit, f"stripe {WHITE} satin", radius + 0.0012, (0.114, 0.126), 180)
    with kit.only_when("shut"):
        kit.lathe(blue, [(neck, 0.21), (neck + 0.003, 0.21), (neck + 0.003, 0.226), (neck, 0.228), (0, 0.228)], 24)
    round_hollow(kit, 0.004, 0.16, radius - 0.009, seen="glass")
    kit.grip((radius, 0.11, 0))


def _label(kit: Kit, look: str, radius: float, span: tuple[float, float], degrees: float) -> None:
    """A band between two heights that reaches that far to each side of the front."""
    x, z = arc((0, 0), radius, 90 - degrees, 90 + degrees, 3 + int(degrees / 4)).T
    kit.skin(look, [np.c_[x, np.full(len(x), y), z] for y in span], closed=False)


def _water(kit: Kit) -> str:
    return either(kit, "water #4aa6c4 glass opacity=0.34", "water #35b4ff glass opacity=0.42")


def _gravel(kit: Kit) -> str:
    return either(kit, "gravel #b9a684 matte gravel", f"gravel {CREAM} matte")


def _water_weed(kit: Kit, at: tuple[float, float, float], height: float) -> None:
    look = either(kit, "weed #3f8a3c satin", f"weed {GREEN} satin")
    share = np.linspace(0, 1, 9)
    for number, lean in enumerate((-0.22, 0.02, 0.2)):
        x = lean * share + 0.05 * np.sin(share * 8 + number * 2)
        with kit.placed(at, scale=(height, height * (1 - 0.2 * abs(number - 1)), height * 0.35)):
            kit.tube(look, np.c_[x, share, share * 0 + number * 0.05], 0.008 + 0.04 * np.sin(share * np.pi), 6)


@in_both_styles("fishbowl-solid-1", "glass", "glass", 1.7, also=("fish bowl",), scales=(0.8, 2.0), turn=0)
def fishbowl(kit: Kit) -> None:
    globe = arc((0, 0.125), (0.17, 0.15), -56.4, 48, 17)
    kit.lathe(_glass(kit), [*globe[13:], (0.122, 0.25)], _SIDES)
    kit.lathe(_water(kit), [*globe[2:14], (0, globe[13][1])], _SIDES)
    ring(kit, _thick_glass(kit), 0.122, 0.25, 0.005)
    ring(kit, _thick_glass(kit), globe[13, 0], globe[13, 1], 0.0015)
    kit.lathe(_gravel(kit), [(0, 0), *globe[:3], (0, globe[2][1])], _SIDES)
    _water_weed(kit, (-0.035, globe[2][1], -0.112), 0.12)
    round_hollow(kit, float(globe[2][1]), float(globe[13][1]), 0.105, seen="glass")
    for side in (1, -1):
        kit.grip((side * 0.17, 0.11, 0))


@in_both_styles("aquarium-solid-1", "glass", "glass", 1.25, also=("fish tank",), scales=(0.7, 2.0), turn=14)
def aquarium(kit: Kit) -> None:
    x, top, z, bed, level = 0.35, 0.42, 0.16, 0.06, 0.37
    frame = either(kit, "frame #1f2022 satin recolor", f"frame {SLATE} satin recolor")
    bar, corners = either(kit, 0.012, 0.022), np.array([(x, z), (x, -z), (-x, -z), (-x, z)])
    kit.block(frame, (-x - 0.008, 0, -z - 0.008), (x + 0.008, 0.025, z + 0.008), bar / 3)
    kit.block(_gravel(kit), (-x, 0.02, -z), (x, bed, z))
    for look, span in ((_water(kit), (bed, level)), (_glass(kit), (level, top - bar))):
        kit.skin(look, [np.insert(corners, 1, y, axis=1) for y in span])
    kit.add(_water(kit), np.insert(corners, 1, level, axis=1), [range(4)])
    for side in (1, -1):
        kit.box(frame, (0, top - bar / 2, side * z), (2 * x + bar, bar * 1.5, bar), bar / 3)
        kit.box(frame, (side * x, top - bar / 2, 0), (bar, bar * 1.5, 2 * z), bar / 3)
    for across, out in corners:
        kit.box(frame, (across, top / 2, out), (bar / 2, top - bar, bar / 2), bar / 6)
    for across, height in ((-0.26, 0.26), (-0.17, 0.17), (0.25, 0.22)):
        _water_weed(kit, (across, bed, -0.13), height)
    for across, radius in ((0.1, 0.04), (0.16, 0.028)):
        kit.ball(
            either(kit, "stones #7d7970 stone", f"stones {ORANGE} satin"),
            (across, bed + 0.008, -0.125),
            (radius, radius * 0.8, 0.025),
        )
    hollow(kit, bed, level, (x - 0.015, 0.095), seen="glass")


@in_both_styles("birdcage-solid-1", "gold metal", "yellow", 1.3, scales=(0.7, 1.8), turn=0, spare_triangles=0)
def birdcage(kit: Kit) -> None:
    wire = either(kit, "wire #b8964a metal recolor", f"wire {YELLOW} satin recolor")
    radius, eave, floor, gauge = 0.2, 0.38, 0.03, either(kit, 0.0024, 0.005)
    kit.lathe(wire, walled([(0, 0), (0.19, 0), (0.208, 0.002), (0.21, 0.02), (0.21, 0.05)], 0.006), _SIDES)
    kit.lathe(either(kit, "floor #d9cfb6 matte", f"floor {CREAM} matte"), [(0, floor), (0.205, floor)], _SIDES)
    bar = upright([(radius, floor), (radius, eave - 0.02), *arc((0, eave), (radius, 0.18), 0, 88, 9)])
    count = either(kit, 26, 14)
    for number in range(count):
        with kit.placed(turn=(0, (number + 0.5) * 360 / count - 90, 0)):
            kit.tube(wire, bar, gauge, 6)
    for y in (0.1, eave):
        ring(kit, wire, radius, y, gauge * 1.5)
    kit.ball(wire, (0, eave + 0.18, 0), (0.035, 0.018, 0.035))
    kit.tube(wire, upright(arc((0, eave + 0.225), 0.033, -90, 270, 19)), gauge * 1.6, 6)
    round_hollow(kit, floor, eave + 0.06, radius - 0.015, seen="glass")
    kit.grip((0, eave + 0.255, 0))


@in_both_styles("cage-solid-1", "gray metal", "blue", 1.15, scales=(0.5, 3.6), turn=16)
def cage(kit: Kit) -> None:
    x, top, z, floor = 0.42, 0.62, 0.29, 0.05
    frame = either(kit, "frame #565a60 satin recolor", f"frame {BLUE} satin recolor")
    bars = either(kit, "bars #a9adb3 metal", "bars #8d88a0 satin")
    gauge, pitch, soft = either(kit, (0.004, 0.07, 0.006), (0.008, 0.105, 0.018))
    for low, high in ((0, floor), (top - 0.04, top)):
        oblong_lathe(kit, frame, (x, z), 0.02, [(-soft, low), (0, low + soft), (0, high - soft), (-soft, high)])

    def grille(along: float, out: float) -> None:
        for across in np.linspace(-along, along, 2 * round(along / pitch) + 2)[1:-1]:
            kit.tube(bars, [(across, floor, out), (across, top - 0.04, out)], gauge, 8)

    for quarter in range(4):
        along, out = np.subtract((x, z) if quarter % 2 == 0 else (z, x), 0.018)
        with kit.placed(turn=(0, 90 * quarter, 0)):
            kit.box(frame, (along, top / 2, out), (0.028, top - 0.04, 0.028), soft / 2)
            if quarter:
                grille(along, out)
    for _ in shut_and_open(kit, (0.03 - x, 0, z - 0.018), (0, -125, 0)):
        grille(x - 0.018, z - 0.018)
        for y in (floor + 0.01, top - 0.05):
            kit.tube(bars, [(0.03 - x, y, z - 0.018), (x - 0.035, y, z - 0.018)], gauge * 1.4, 8)
    hollow(kit, floor, top - 0.04, (x - 0.035, z - 0.035), seen="glass")
    surface(kit, "top", (0, top, 0), (x - 0.03, z - 0.03))
