"""Bags and a suitcase."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from tools.solids.containers.forms import (
    BLUE,
    BROWN,
    CREAM,
    DARK_BROWN,
    GRAY,
    GREEN,
    RED,
    SLATE,
    YELLOW,
    arc,
    disc,
    either,
    hollow,
    in_both_styles,
    oblong,
    oblong_lathe,
    shut_and_open,
    surface,
    tub,
    upright,
)
from tools.solids.kit import Kit, rounded

_CASE = (0.33, 0.22)  # half width and half depth, as it lies
_CASE_SEAM, _CASE_THICKNESS = 0.13, 0.2


@in_both_styles(
    "bag-solid-1", "brown paper", "green", 1.3, also=("paper bag", "shopping bag"), scales=(0.55, 1.8), turn=22
)
def paper_bag(kit: Kit) -> None:
    x, rim, z, wall = 0.17, 0.3, 0.1, either(kit, 0.0045, 0.007)
    paper = either(kit, "paper #bd9560 matte mottle recolor", f"paper {GREEN} satin recolor")
    random = np.random.default_rng(3)
    rows = []
    for y in (0, 0.075, 0.16, rim - 0.035, rim):
        # Each end is folded inward along its middle, and the paper is a little crumpled.
        fold = 0.02 * min(y / 0.075, 1)
        front = [(across, z) for across in np.linspace(-x, x, 5)]
        half = np.array([*front, (x - fold, 0)])
        outline = np.vstack([half, -half]) + random.normal(0, either(kit, 0.0016, 0), (12, 2))
        rows.append(np.insert(outline, 1, y, axis=1))
    inside = [row * (1 - wall / x, 1, 1 - wall / z) for row in rows[::-1]]
    inside[-1][:, 1] = wall
    kit.skin(paper, [*rows, *inside, inside[-1] * (0, 1, 0)], crease=either(kit, 2, 20))
    cord = either(kit, "handles #9c7443 matte", f"handles {YELLOW} satin")
    loop = [(0.06, rim - 0.04), *arc((0, rim + 0.03), (0.06, 0.075), 0, 180), (-0.06, rim - 0.04)]
    for out in _handles(kit, rim - 0.04, z + 0.005):
        kit.tube(cord, upright(loop, out), either(kit, 0.0035, 0.008), 8)
        for across in (-0.06, 0.06):
            kit.ball(cord, (across, rim - 0.04, out), either(kit, 0.006, 0.013), 8)
    hollow(kit, wall, rim, (x - 0.032, z - 0.012), only_when="open")
    kit.grip((0, rim + 0.105, 0))


def _handles(kit: Kit, y: float, z: float) -> Iterator[float]:
    """Loop over this to make a bag's two handles, hinged at that height; it gives each one's z.

    The near one hangs down when the bag is open, so that it does not cross what is inside.
    """
    yield -z
    for _ in shut_and_open(kit, (0, y, z), (172, 0, 0)):
        yield z


@in_both_styles("suitcase-solid-1", "brown leather antique old", "blue", 1.15, scales=(0.75, 1.5), turn=22)
def suitcase(kit: Kit) -> None:
    """Shut, it stands with its handle up. Open, it lies on its back with the lid raised."""
    with kit.only_when("shut"), kit.placed((0, _CASE[1], 0), (90, 0, 0)), kit.placed((0, -_CASE_SEAM, 0), (0, 180, 0)):
        _case_bottom(kit)
        _case_lid(kit)
    with kit.only_when("open"):
        _case_bottom(kit)
        with kit.placed((0, _CASE_SEAM, -_CASE[1]), (-104, 0, 0)), kit.placed((0, -_CASE_SEAM, _CASE[1])):
            _case_lid(kit)
        hollow(kit, 0.022, _CASE_SEAM, (_CASE[0] - 0.03, _CASE[1] - 0.03))
    surface(kit, "top", (0.2, 2 * _CASE[1], -0.03), (0.07, 0.06), only_when="shut")
    kit.grip((0, 2 * _CASE[1] + 0.06, -0.03))


def _case_half(kit: Kit, depth: float) -> None:
    x, z = _CASE
    trim = either(kit, "straps #4a2c1a leather", f"straps {DARK_BROWN} satin")
    tub(kit, either(kit, "shell #96592f leather recolor", f"shell {BLUE} satin recolor"), _CASE, depth, 0.018, 0.04)
    kit.block(
        either(kit, "lining #d8c8a4 cloth", f"lining {CREAM} matte"),
        (0.019 - x, 0.01, 0.019 - z),
        (x - 0.019, 0.022, z - 0.019),
        0.004,
    )
    for _ in kit.both_sides():
        line = [(z + 0.002, depth), (z + 0.002, 0.012), (z - 0.01, -0.002)]
        line += [(-out, y) for out, y in line[::-1]]
        kit.skin(trim, [[(across, y, out) for out, y in line] for across in (0.165, 0.21)], closed=False)


def _case_bottom(kit: Kit) -> None:
    z = _CASE[1]
    brass = either(kit, "catches #c2a256 metal", f"catches {YELLOW} satin")
    _case_half(kit, _CASE_SEAM)
    bar = rounded([(-0.075, 0.1, z), (-0.07, 0.1, z + 0.065), (0.07, 0.1, z + 0.065), (0.075, 0.1, z)])
    kit.tube(either(kit, "handle #3d2415 leather", f"handle {DARK_BROWN} satin"), bar, either(kit, 0.011, 0.016))
    for side in (1, -1):
        kit.box(brass, (side * 0.075, 0.1, z), (0.04, 0.036, 0.014), 0.004)
        kit.box(brass, (side * 0.187, 0.11, z), (0.056, 0.034, 0.008), 0.003)


def _case_lid(kit: Kit) -> None:
    with kit.placed((0, _CASE_THICKNESS, 0), (180, 0, 0)):
        _case_half(kit, _CASE_THICKNESS - _CASE_SEAM)
    with kit.placed((0, _CASE_THICKNESS, 0), (-90, 0, 0)):
        disc(kit, either(kit, "sticker #dccfa8 matte", f"sticker {YELLOW} satin"), (-0.06, -0.05, 0), 0.05, 0.001)
        with kit.placed((0.06, 0.07, 0), (0, 0, 14)):
            kit.box(either(kit, "ticket #3f6f8f matte", "ticket #f0434f satin"), (0, 0, 0), (0.11, 0.07, 0.002))
        for side in (1, -1):
            kit.box(
                either(kit, "catches #c2a256 metal", f"catches {YELLOW} satin"),
                (side * 0.187, -0.1, 0.002),
                (0.058, 0.04, 0.008),
                0.003,
            )


@in_both_styles("suitcase-solid-2", "blue", "red", 1.05, scales=(0.8, 1.2), turn=24, quality=0.78)
def trolley_case(kit: Kit) -> None:
    """It stands on its wheels with the handle drawn out, and does not open."""
    x, low, top, z = 0.215, 0.055, 0.68, 0.125
    shell = either(kit, "shell #27508f satin roughness=0.32 recolor", f"shell {RED} satin recolor")
    black, fat = either(kit, ("fittings #1c1c1e rubber", 1.0), (f"fittings {SLATE} satin", 1.5))
    kit.block(shell, (-x, low, -z), (x, top, z), 0.05, 5)
    with kit.placed((0, (low + top) / 2, 0), (90, 0, 0)):
        oblong_lathe(kit, black, (x + 0.002, (top - low) / 2 + 0.002), 0.052, [(0, -0.008), (0, 0.008)])
    for across in np.linspace(-0.135, 0.135, either(kit, 5, 3)):
        kit.box(shell, (across, (low + top) / 2, 0), (0.026 * fat, top - low - 0.13, 2 * z + 0.016), 0.012, 3)
    for _ in kit.both_sides():
        kit.tube(
            either(kit, "rods #b9bcc0 metal", f"rods {GRAY} satin"),
            [(0.075, top - 0.02, -0.08), (0.075, 0.97, -0.08)],
            0.008 * fat,
        )
        for out in (-0.08, 0.08):
            kit.box(black, (0.16, low, out), (0.05, 0.03, 0.05), 0.01)
            with kit.placed((0.145, 0.027, out), (0, 90, 0)):
                disc(kit, black, (0, 0, 0), 0.027, 0.03, 16)
    kit.box(black, (0, 0.98, -0.08), (0.19, 0.028 * fat, 0.03 * fat), 0.012)
    surface(kit, "top", (0, top, 0.015), (x - 0.05, 0.06))
    kit.grip((0, 0.98, -0.08))


@in_both_styles("handbag-solid-1", "brown leather", "pink", 1.3, scales=(0.75, 1.5), turn=20, quality=0.76)
def handbag(kit: Kit) -> None:
    x, rim, z = 0.175, 0.22, 0.075
    hide = either(kit, "hide #96552b leather tile=0.2 recolor", "hide #f76fa4 satin recolor")
    straps, fat = either(kit, ("straps #5c321a leather tile=0.2", 1.0), (f"straps {DARK_BROWN} satin", 1.5))
    brass = either(kit, "fittings #c9a855 metal", f"fittings {YELLOW} satin")
    side = rounded([(-0.03, 0), (0.002, 0), (0.006, 0.07), (-0.008, 0.16), (-0.02, rim)], 2)
    oblong_lathe(kit, hide, (x, z), 0.05, [*side, (-0.026, rim), (-0.026, rim - 0.02), (-0.02, 0.012)])
    lip = oblong((x - 0.022, z - 0.022), 0.028)
    kit.tube(straps, np.insert([*lip, lip[0]], 1, rim, axis=1), 0.005 * fat, 8)
    with kit.only_when("shut"):
        kit.box(hide, (0, rim - 0.006, 0), (2 * x - 0.056, 0.018, 2 * z - 0.052), 0.008)
        kit.box(brass, (0, rim + 0.003, 0), (2 * x - 0.08, 0.003, 0.008))
    for out in _handles(kit, 0.18, z - 0.002):
        kit.tube(straps, upright(arc((0, 0.18), (0.078, 0.16), 0, 180, 21), out), 0.006 * fat, 8)
    for end in (0, 180):
        with kit.placed(turn=(0, end, 0)):
            for across in (-0.078, 0.078):
                with kit.placed((across, 0.15, z - 0.006), (-9, 0, 0)):
                    kit.box(straps, (0, -0.006, 0), (0.026, 0.052, 0.008), 0.004)
                    kit.tube(brass, upright(arc((0, 0.026), 0.012, 0, 360), 0.005), 0.003 * fat, 6)
    kit.box(brass, (0, 0.135, z - 0.003), (0.04, 0.024, 0.008), 0.003)
    hollow(kit, 0.012, rim, (x - 0.04, z - 0.03), only_when="open")
    kit.grip((0, 0.34, 0))


@in_both_styles("briefcase-solid-1", "black leather", "brown", 1.3, scales=(0.9, 1.2), turn=22, quality=0.78)
def briefcase(kit: Kit) -> None:
    x, z, seam, thick = 0.22, 0.155, 0.06, 0.1
    hide = either(kit, "hide #2a2827 leather tile=0.2 recolor", f"hide {BROWN} satin recolor")
    brass, fat = either(kit, ("catches #c9a855 metal", 1.0), (f"catches {YELLOW} satin", 1.4))

    def half(depth: float) -> None:
        tub(kit, hide, (x, z), depth, 0.012, 0.022)
        kit.block(
            either(kit, "lining #a98d66 cloth", f"lining {CREAM} matte"),
            (0.013 - x, 0.008, 0.013 - z),
            (x - 0.013, 0.015, z - 0.013),
        )

    def case(lid_turn: float) -> None:
        half(seam)
        bar = rounded([(-0.06, 0.045, z), (-0.058, 0.045, z + 0.055), (0.058, 0.045, z + 0.055), (0.06, 0.045, z)], 2)
        kit.tube(either(kit, hide, f"handle {DARK_BROWN} satin"), bar, 0.009 * fat)
        for side in (1, -1):
            kit.box(brass, (side * 0.06, 0.045, z), (0.026, 0.026, 0.014), 0.003)
        with kit.placed((0, seam, -z), (lid_turn, 0, 0)), kit.placed((0, thick - seam, z), (180, 0, 0)):
            half(thick - seam)
            kit.box(hide, (0, 0, -0.05), (2 * x - 0.012, 0.008, 2 * z - 0.11), 0.004)
            for side in (1, -1):
                kit.box(brass, (side * 0.12, -0.002, 0.045), (0.034, 0.012, 0.044), 0.003)
                kit.box(brass, (side * 0.15, 0.03, -z), (0.04, 0.024, 0.01), 0.003)

    with kit.only_when("shut"), kit.placed((0, z, 0), (90, 0, 0)), kit.placed((0, -seam, 0), (0, 180, 0)):
        case(0)
    with kit.only_when("open"):
        case(-104)
        hollow(kit, 0.015, seam, (x - 0.02, z - 0.02))
    kit.grip((0, 2 * z + 0.05, -0.015))


@in_both_styles("backpack-solid-1", "red", "red", 1.25, scales=(0.7, 1.3), turn=50, quality=0.65)
def backpack(kit: Kit) -> None:
    """A rucksack with a flap over its mouth. Its straps are at the back."""
    x, rim, z = 0.16, 0.38, 0.1
    cloth = either(kit, "cloth #a82c2c cloth recolor", f"cloth {RED} satin recolor")
    flap = either(kit, "flap #8f2425 cloth recolor", "flap #d92f45 satin recolor")
    straps, fat = either(kit, ("straps #4b3020 leather", 1.0), (f"straps {DARK_BROWN} satin", 1.4))
    side = rounded([(-0.04, 0), (0.004, 0), (0.008, 0.12), (0, 0.3), (-0.016, rim)], 2)
    oblong_lathe(kit, cloth, (x, z), 0.07, [*side, (-0.024, rim), (-0.02, rim - 0.04), (-0.02, 0.02)])
    kit.box(flap, (0, 0.115, z + 0.012), (0.21, 0.16, 0.07), 0.03)
    kit.box(
        either(kit, "zip #c9c2b0 metal", f"zip {YELLOW} satin"),
        (0, 0.155, z + 0.046),
        (0.15, 0.005 * fat**2, 0.005),
        0.002,
    )
    for _ in kit.both_sides():
        kit.box(flap, (x + 0.008, 0.1, 0), (0.05, 0.14, 0.1), 0.022)
        with kit.placed((0.075, 0, 0), scale=(2.6, 1, 1)):
            loop = [(0, 0.33, 0.005 - z), (0, 0.35, -z - 0.09), (0.01, 0.15, -z - 0.1), (0.014, 0.04, 0.005 - z)]
            kit.tube(straps, rounded(loop, 2), 0.008 * fat, 8)
    for _ in shut_and_open(kit, (0, rim, 0.01 - z), (-125, 0, 0)):
        with kit.placed((0, rim + 0.05, 0), (180, 0, 0)):
            dome = rounded([(-0.065, 0), (-0.015, 0.004), (0.004, 0.05), (0.008, 0.1)], 2)
            oblong_lathe(kit, flap, (x, z), 0.07, [*dome, (0.003, 0.1), (-0.008, 0.05), (-0.06, 0.012)])
        kit.tube(straps, upright(arc((0, rim + 0.04), (0.04, 0.045), 0, 180), -0.04), 0.006 * fat, 8)
        for across in (-0.06, 0.06):
            kit.box(straps, (across, rim - 0.06, z + 0.008), (0.024, 0.11, 0.008), 0.003)
            kit.box(
                either(kit, "buckles #c2a256 metal", f"buckles {YELLOW} satin"),
                (across, rim - 0.08, z + 0.011),
                (0.034, 0.024, 0.008),
                0.003,
            )
    hollow(kit, 0.02, rim, (x - 0.04, z - 0.03), only_when="open")
    kit.grip((0, rim + 0.085, -0.04))
