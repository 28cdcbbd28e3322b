"""Gadgets and sports gear, whose keys, slots and stripes must outlast a coat of paint."""

from __future__ import annotations

import itertools

import numpy as np

from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import oblong, patch
from tools.solids.declaring import thing
from tools.solids.kit import Kit, circle, rounded
from tools.solids.still_life.things import HEAD_ON

_DARK, _CHROME = "trim #1a1a1d satin", "steel #d0d2d4 chrome"
# The widths of the keys in each row, from the back. A negative one is a gap.
_KEY_ROWS = (
    (1, -1, 1, 1, 1, 1, -0.5, 1, 1, 1, 1, -0.5, 1, 1, 1, 1, -0.4, 1, 1, 1),
    (*[1] * 13, 2, -0.4, 1, 1, 1),
    (1.5, *[1] * 12, 1.5, -0.4, 1, 1, 1),
    (1.75, *[1] * 11, 2.25),
    (2.25, *[1] * 10, 2.75, -1.4, 1),
    (1.25, 1.25, 1.25, 6.25, 1.25, 1.25, 1.25, 1.25, -0.4, 1, 1, 1),
)
_KEY = 0.019  # metres


@thing("toaster", "silver metal", quality=0.88, turn=52, has_front=True)
def toaster(kit: Kit) -> None:
    """Its lever and dial are at the front, on one of its short sides."""
    kit.block("body #c4c6c8 metallic=0.9 roughness=0.18 recolor", (-0.085, 0.02, -0.14), (0.085, 0.19, 0.14), 0.034)
    kit.block(_DARK, (-0.083, 0.006, -0.138), (0.083, 0.034, 0.138), 0.012)
    kit.block(_CHROME, (-0.058, 0.18, -0.098), (0.058, 0.193, 0.098), 0.005)
    for _ in kit.both_sides():
        kit.block("slots #0a0908 matte", (0.009, 0.186, -0.08), (0.043, 0.1938, 0.08), 0.002)
        for z in np.linspace(-0.06, 0.06, 6):
            kit.block("wires #6c6864 metal", (0.012, 0.19, z - 0.001), (0.02, 0.1943, z + 0.001))
        for z in (-0.105, 0.105):
            kit.lathe(_DARK, [(0.011, 0), (0.012, 0.008)], 10, (0.058, 0, z))
    kit.block(_DARK, (-0.005, 0.08, 0.13), (0.005, 0.16, 0.1412), 0.002)
    kit.block(_DARK, (-0.024, 0.138, 0.138), (0.024, 0.153, 0.168), 0.006)
    with kit.placed((0, 0.06, 0.138), (90, 0, 0)):
        kit.lathe(_CHROME, [(0.018, 0), (0.018, 0.004), (0, 0.004)], 20)
        kit.lathe(_DARK, [(0.013, 0), (0.012, 0.015), (0, 0.015)], 20)
    for y in (0.058, 0.076, 0.094):
        kit.ball(_CHROME, (0.038, y, 0.139), (0.006, 0.006, 0.004), 10)
    kit.space("hollow", (-0.043, 0.08, -0.08), (0.043, 0.19, 0.08), name="slots")


@thing("toaster 2", "silver metal displayed dressed", **HEAD_ON)
def toaster_with_toast(kit: Kit) -> None:
    """Without toast, one that is seen from its own level is only a box."""
    crown = rounded(
        [(0.056, 0.225), (0.068, 0.25), (0.04, 0.268), (0, 0.262), (-0.04, 0.268), (-0.068, 0.25), (-0.056, 0.225)], 2
    )
    with kit.placed(turn=(0, 56, 0)):
        toaster(kit)
        kit.spaces.clear()
        for x, drop in ((0.026, 0), (-0.026, 0.012)):
            with kit.placed((x, -drop, 0), (0, 90, 0)):
                kit.prism("toast #e4c488 matte", [(-0.058, 0.17), (0.058, 0.17), *crown], -0.007, 0.007, 0.002)
        for paint in coat(kit, "body", 256):  # the streaks that steel mirrors
            paint.shade(0.86 + 0.2 * np.sin(34 * paint.z + 40 * paint.x + 1) * np.sin(13 * paint.z + 2))
            paint.shade(1 - 0.3 * ramp(paint.y, 0.09, 0.03))
        for paint in coat(kit, "toast", 192):
            paint.mottle("#b06c28", 0.03, 0.9)
            paint.grain(0.002, 0.08)
            paint.tint("#7c4418", ramp(np.abs(paint.normals[:, 0]), 0.95, 0.6))


@thing("keyboard", "black displayed", **HEAD_ON)
def keyboard(kit: Kit) -> None:
    with kit.placed(turn=(0, -7, 0)), kit.placed(turn=(26, 0, 0)):
        kit.block(
            "case #1c1c20 rubber recolor", (-0.014, 0, -0.016), (18.4 * _KEY + 0.014, 0.012, 6.3 * _KEY + 0.016), 0.006
        )
        for row, widths in enumerate(_KEY_ROWS):
            z = (row + 0.5 + 0.3 * bool(row)) * _KEY
            for width, right in zip(widths, np.cumsum(np.abs(widths)), strict=True):
                if width > 0:
                    _add_key(kit, (right - width / 2) * _KEY, z, width * _KEY)


def _add_key(kit: Kit, x: float, z: float, width: float) -> None:
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])

    def level(y: float, half: np.ndarray, back: float = 0.0) -> np.ndarray:
        return np.asarray(np.insert(corners * half + (x, z - back), 1, y, axis=1))

    half = np.array([width, _KEY]) / 2
    kit.add("gaps #08080a matte", level(0.0123, half), [range(4)])
    kit.skin("keys #28282d rubber recolor", [level(0.0125, half - 0.001), level(0.019, half - 0.003, 0.0007)])
    kit.add("keys #28282d rubber recolor", level(0.019, half - 0.003, 0.0007), [range(4)])
    if width < 3 * _KEY:
        kit.add("legends #e4e4e4 matte", level(0.0192, np.array([0.18 * half[0], 0.002]), 0.002), [range(4)])


@thing("surfboard 2", "white blue displayed", **HEAD_ON)
def surfboard(kit: Kit) -> None:
    """It stands on its rail, with its fins to the viewer."""
    along = np.cos(np.linspace(np.pi, 0, 45))
    half = 0.26 * np.where(along > 0, (1 - along**2.0 * np.abs(along) ** 0.4) ** 0.8, 1 - 0.66 * np.abs(along) ** 2.4)
    half[[0, -1]] = 0.001
    across, through = circle(24).T

    def stripe(middle: np.ndarray) -> str:
        share = abs(middle[1]) / np.interp(middle[0], 0.98 * along, half)
        return "stripes #16325c gloss" if 0.7 < share < 0.87 else "board #eeece4 gloss recolor"

    with kit.placed(turn=(-16, -10, 2)):
        rocker = -0.09 * np.maximum(along, 0) ** 3
        rows = [
            np.c_[np.full(24, 0.98 * x), h * across, z + 0.13 * h * through]
            for x, h, z in zip(along, half, rocker, strict=True)
        ]
        kit.skin(stripe, rows, crease=80)
        kit.tube("stringer #8c6034 satin", np.c_[0.98 * along, 0 * along, rocker + 0.13 * half - 0.002], 0.0045, 4)
        fin = rounded([(0.06, 0), (0.02, 0.08), (-0.09, 0.135), (-0.04, 0.06), (-0.06, 0)], 2)
        for x, y, lean in ((-0.86, 0, 75), (-0.68, 0.115, 55), (-0.68, -0.115, 120)):
            with kit.placed((x, y, 0.01), (lean, 0, 0)):
                kit.prism("fins #1c1c22 gloss", fin, -0.003, 0.003)


@thing("baseball bat 2", "wooden brown displayed", **HEAD_ON)
def baseball_bat(kit: Kit) -> None:
    barrel = rounded([(0.0125, -0.19), (0.016, -0.06), (0.033, 0.14), (0.035, 0.4)], 2)
    with kit.placed(turn=(0, 10, 0)), kit.placed(turn=(0, 0, 88)):
        knob = [(0, -0.415), (0.02, -0.413), (0.025, -0.405), (0.02, -0.396), (0.013, -0.39)]
        kit.lathe("wood #cc9c5c wood roughness=0.28 recolor", [*knob, *barrel, (0.028, 0.413), (0, 0.418)], 20)
        wraps = np.c_[np.resize([0.0152, 0.0152, 0.0135], 33), np.linspace(-0.388, -0.2, 33)]
        kit.lathe("grip #222226 rubber", wraps, 12)
        kit.ball("brand #2c2018 satin", (0, 0.17, 0.0275), (0.014, 0.042, 0.0062), 12)


@thing("laptop 2", "silver gray open displayed", **HEAD_ON)
def open_laptop(kit: Kit) -> None:
    """Its case shows all round the keys and the screen, so that a colour can be told."""
    case = "case #b4b8c0 satin recolor"
    with kit.placed(turn=(0, 20, 0)):
        with kit.placed(turn=(9, 0, 0)):
            kit.block(case, (-0.172, 0, 0), (0.172, 0.016, 0.24), 0.006)
            kit.block("pad #8c9098 satin recolor", (-0.052, 0.015, 0.156), (0.052, 0.0164, 0.226), 0.001)
            for row, widths in enumerate(_KEY_ROWS[1:]):
                own = np.array(list(itertools.takewhile(lambda width: width > 0, widths)))
                for width, right in zip(own, own.cumsum(), strict=True):
                    at = (0.02 * (right - width / 2) - 0.15, 0.017, 0.042 + 0.022 * row)
                    kit.box("caps #1c1c20 rubber", at, (0.02 * width - 0.004, 0.003, 0.0175))
        with kit.placed((0, 0.012, 0.002), (-14, 0, 0)):
            kit.block(case, (-0.172, 0, -0.008), (0.172, 0.232, 0), 0.004)
            kit.block(_DARK, (-0.153, 0.026, -0.002), (0.153, 0.215, 0.0006))
            corners = [(-0.149, 0.211, 0.001), (0.149, 0.211, 0.001), (0.149, 0.03, 0.001), (-0.149, 0.03, 0.001)]
            uvs = [(0.05, 0.01), (0.95, 0.01), (0.95, 0.99), (0.05, 0.99)]
            kit.add("screen #ffffff gloss broadcast use:screen", corners, [range(4)], uvs=uvs)
            kit.ball(_DARK, (0, 0.223, 0), (0.002, 0.002, 0.001), 8)
            kit.block("screen #20242c gloss use:screen", (-0.149, 0.03, 0), (0.149, 0.04, 0.0014))
            for y in np.linspace(0.196, 0.14, 4):
                kit.box("screen #f0f0f0 gloss use:screen", (-0.136, y, 0.001), (0.01, 0.01, 0.001))


@thing("cell phone 2", "black displayed", has_front=False, turn=0)
def cased_phone(kit: Kit) -> None:
    """It leans on the stand of its case, which is thick enough to have a colour."""
    icons = ("#38b858", "#f0f0f0", "#e84c3c", "#3c8cf0", "#f4b830", "#9058d8", "#f0f0f0")
    case = "case #222226 satin recolor"
    with kit.placed(turn=(0, 22, 0)):
        kit.beam(case, (0, 0.07, -0.034), (0, 0.001, -0.07), (0.03, 0.003))
        with kit.placed(turn=(-22, 0, 0)):
            kit.prism(case, np.add(oblong((0.042, 0.079), 0.013), (0, 0.079)), -0.012, 0, 0.003)
            kit.prism("glass #0c0c10 gloss", np.add(oblong((0.0335, 0.068), 0.007), (0, 0.08)), -0.002, 0.0004)
            patch(kit, "wallpaper #30343c satin recolor", (-0.031, 0.022), (0.031, 0.138), 0.0008)
            for paint in coat(kit, "wallpaper", 96):
                paint.shade(0.6 + 0.8 * ((28 * paint.y + 0.4 * np.sin(50 * paint.x + 30 * paint.y)) % 1))
            kit.box("speaker #606064 satin", (0, 0.143, 0.0004), (0.014, 0.0016, 0.001))
            for number, (y, x) in enumerate(
                itertools.product((0.126, 0.11, 0.094, 0.031), np.linspace(-0.022, 0.022, 4))
            ):
                kit.box(
                    f"screen {icons[number % len(icons)]} gloss use:screen", (x, y, 0.001), (0.0102, 0.0102, 0.0008)
                )
