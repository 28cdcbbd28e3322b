"""Kitchen and laundry machines, with doors that open."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from tools.solids.furniture import shapes as s
from tools.solids.furniture.cases import case, frame, hinged, inside, pane
from tools.solids.kit import Kit, circle
from tools.solids.recipes import recipe

WHITE: dict[str, Any] = {"attributes": ("white",), "turn": 20, "scales": (0.95, 1.1)}
SILVER: dict[str, Any] = WHITE | {"attributes": ("silver", "metal"), "quality": 0.75}


class Finish(NamedTuple):
    body: str
    trim: str
    dark: str
    corner: float  # the radius of its corners
    bar: float  # the radius of its handles


def _finish(kit: Kit, paint: str = s.ENAMEL) -> Finish:
    if kit.is_clipart:
        return Finish(f"body {s.TOY_WHITE} recolor", f"trim {s.TOY_GRAY}", f"panel {s.TOY_DARK}", 0.05, 0.018)
    return Finish(f"body {paint} recolor", f"trim {s.STEEL}", "panel #1b1c1f gloss", 0.014, 0.009)


def _feet(kit: Kit, look: str, x: float, z: float, height: float = 0.03) -> None:
    for _ in s.corners(kit, x, z):
        kit.tube(look, [(0, 0, 0), (0, height + 0.01, 0)], height * 0.9)


def _display(kit: Kit, at: Any, width: float) -> None:
    kit.box(_finish(kit).dark, at, (width, width * 0.36, 0.006), 0.002)
    for step in (-0.27, -0.11, 0.11, 0.27):
        kit.box("digits #7fe0d0 matte", np.add(at, (step * width, 0, 0.002)), (width * 0.1, width * 0.18, 0.004))


def _dial(kit: Kit, look: str, at: Any, radius: float) -> None:
    s.disc(kit, look, at, radius, radius * 0.7)
    kit.box(look, np.add(at, (0, 0, radius * 0.8)), (radius * 0.35, radius * 1.8, radius * 0.7), radius * 0.12)


@recipe("both", "refrigerator-solid-1", **WHITE)
@recipe(
    "starter",
    "refrigerator-solid-2",
    {"paint": "#b4b7bb metal metallic=0.6"},
    **SILVER,
)
def refrigerator(kit: Kit, paint: str = s.ENAMEL) -> None:
    look, lining = _finish(kit, paint), f"lining {'#d5ecfa' if kit.is_clipart else '#f4f6f7'} satin"
    case(kit, look.body, lining, (-0.37, 0.03, 0.37, 1.78, look.corner), (-0.32, 0.12, 0.32, 1.27, 0.02), -0.32, 0.28)
    _feet(kit, look.dark, 0.3, 0.22)
    thick = 0.075
    kit.block(f"seal {s.TOY_GRAY if kit.is_clipart else '#77797c rubber'}", (-0.35, 1.3, 0.27), (0.35, 1.75, 0.295))
    kit.block(look.body, (-0.37, 1.325, 0.29), (0.37, 1.78, 0.29 + thick), look.corner * 1.3)
    s.handle(kit, look.trim, (-0.29, 1.37, 0.36), (-0.29, 1.62, 0.36), look.bar * 1.2)
    for _ in hinged(kit, (0.37, 0, 0.29), (0, 125, 0)):
        kit.block(look.body, (-0.74, 0.06, 0), (0, 1.31, thick), look.corner * 1.3)
        s.handle(kit, look.trim, (-0.66, 0.82, 0.07), (-0.66, 1.26, 0.07), look.bar * 1.2)
        for y in (0.24, 0.64, 1.02):
            kit.block("racks #c9dfe8 gloss", (-0.66, y, -0.08), (-0.08, y + 0.09, 0.01), 0.012)
    for x in (-0.158, 0.158):
        kit.block("racks #c9dfe8 gloss", (x - 0.15, 0.125, -0.26), (x + 0.15, 0.33, 0.19), 0.012)
        kit.box(lining, (x, 0.29, 0.195), (0.16, 0.022, 0.02), 0.006)
    for y in (0.36, 0.86):
        kit.block("shelves #dfeef2 gloss", (-0.325, y - 0.018, -0.29), (0.325, y, 0.2), 0.005)
    inside(kit, (-0.31, 0.86, 0.31, 1.27), -0.27, 0.2)
    inside(kit, (-0.31, 0.36, 0.31, 0.84), -0.27, 0.2)
    s.surface(kit, "top", 1.78, 0.32, (-0.3, 0.26))


@recipe("both", "oven-solid-1", also=("stove",), **WHITE)
def oven(kit: Kit) -> None:
    look, cavity = _finish(kit), (-0.26, 0.2, 0.26, 0.68, 0.02)
    lining = f"lining {'#7d7396' if kit.is_clipart else '#5a5e66'} satin"
    case(kit, look.body, lining, (-0.33, 0.03, 0.33, 0.89, look.corner * 0.7), cavity, -0.3, 0.28)
    _feet(kit, look.dark, 0.27, 0.22)
    kit.block(look.body, (-0.325, 0.04, 0.27), (0.325, 0.15, 0.315), look.corner / 2)
    kit.block(look.body, (-0.325, 0.755, 0.27), (0.325, 0.88, 0.315), look.corner / 2)
    for x in (-0.25, -0.15, 0.15, 0.25):
        _dial(kit, look.dark, (x, 0.817, 0.315), 0.03 if kit.is_clipart else 0.021)
    _display(kit, (0, 0.817, 0.315), 0.13)
    kit.block(look.dark if not kit.is_clipart else look.trim, (-0.305, 0.88, -0.28), (0.305, 0.897, 0.27), 0.006)
    for _ in s.corners(kit, 0.15, 0.135):
        _burner(kit, look)
    for _ in hinged(kit, (0, 0.16, 0.282), (86, 0, 0)):
        window = (-0.23, 0.09, 0.23, 0.43, 0.035)
        frame(kit, look.body, (-0.325, 0, 0.325, 0.585, look.corner / 2), window, 0, 0.036)
        pane(kit, "window #16171c glass opacity=0.8", window, 0.03)
        s.handle(kit, look.trim, (-0.27, 0.52, 0.034), (0.27, 0.52, 0.034), look.bar * 1.1)
    for x in np.linspace(-0.24, 0.24, 13):
        kit.tube(look.trim, [(x, 0.295, -0.25), (x, 0.295, 0.25)], 0.004, 5)
    kit.tube(look.trim, [(-0.26, 0.295, 0.25), (0.26, 0.295, 0.25)], 0.006, 6)
    kit.block(lining, (-0.26, 0.19, -0.26), (0.26, 0.29, 0.24))
    inside(kit, (-0.25, 0.3, 0.25, 0.68), -0.25, 0.26)
    s.surface(kit, "top", 0.92, 0.27, 0.25)


def _burner(kit: Kit, look: Finish) -> None:
    if kit.is_clipart:
        kit.lathe(look.dark, [(0.11, 0.895), (0.11, 0.912), (0.1, 0.92), (0, 0.92)], 24)
        return
    kit.lathe(look.trim, [(0.055, 0.895), (0.045, 0.908), (0, 0.908)], 16)
    kit.lathe(f"grate {s.BLACK}", [(0.034, 0.905), (0.034, 0.914), (0, 0.916)], 16)
    for turn in range(0, 360, 90):
        with kit.placed(turn=(0, turn, 0)):
            kit.block(f"grate {s.BLACK}", (-0.004, 0.908, 0.04), (0.004, 0.921, 0.12))
            kit.block(f"grate {s.BLACK}", (-0.12, 0.897, 0.113), (0.12, 0.919, 0.121))


@recipe("both", "microwave-solid-1", **WHITE)
def microwave(kit: Kit) -> None:
    look, cavity = _finish(kit), (-0.235, 0.045, 0.115, 0.285, 0.012)
    corner = look.corner * 0.6
    with kit.placed(scale=1.25 if kit.is_clipart else 1):
        case(kit, look.body, "lining #e9e6dc satin", (-0.26, 0.012, 0.26, 0.31, corner), cavity, -0.18, 0.16)
        _feet(kit, look.dark, 0.21, 0.12, 0.012)
        kit.block(look.body, (0.14, 0.013, 0.15), (0.259, 0.309, 0.186), corner / 2)
        _display(kit, (0.2, 0.262, 0.186), 0.085)
        for y in (0.18, 0.09):
            _dial(kit, look.trim, (0.2, y, 0.186), 0.026)
        kit.lathe("plate #cfdcdc gloss", [(0.13, 0.045), (0.135, 0.052), (0, 0.052)], 28, at=(-0.06, 0, 0.01))
        for _ in hinged(kit, (-0.26, 0, 0.161), (0, -125, 0)):
            window = (0.035, 0.055, 0.33, 0.27, 0.02)
            frame(kit, look.body, (0, 0.013, 0.397, 0.309, corner), window, 0, 0.025)
            pane(kit, "window #14151a glass opacity=0.85", window, 0.02)
            s.handle(kit, look.trim, (0.363, 0.055, 0.022), (0.363, 0.27, 0.022), look.bar * 0.6)
        inside(kit, (-0.23, 0.052, 0.11, 0.285), -0.13, 0.16)
        s.surface(kit, "top", 0.31, 0.23, (-0.17, 0.14))


@recipe("both", "washing-machine-solid-1", **WHITE)
def washing_machine(kit: Kit) -> None:
    look, middle = _finish(kit), 0.4

    def porthole(radius: float, x: float = 0.0) -> tuple[float, float, float, float, float]:
        return x - radius, middle - radius, x + radius, middle + radius, radius

    with kit.placed(scale=1.12 if kit.is_clipart else 1):
        drum = f"drum {s.TOY_GRAY if kit.is_clipart else '#a9adb3 satin'}"
        case(kit, look.body, drum, (-0.3, 0.02, 0.3, 0.85, look.corner * 0.8), porthole(0.2), -0.29, 0.28)
        _feet(kit, look.dark, 0.24, 0.22, 0.02)
        kit.block(look.body, (-0.295, 0.715, 0.26), (0.295, 0.845, 0.297), look.corner / 2)
        kit.block(look.body, (-0.295, 0.025, 0.26), (0.295, 0.11, 0.288), look.corner / 3)
        kit.block(look.body, (-0.275, 0.735, 0.29), (-0.09, 0.825, 0.304), 0.005)
        kit.box(look.trim, (-0.182, 0.753, 0.304), (0.11, 0.014, 0.004), 0.002)
        _dial(kit, look.trim, (0, 0.78, 0.297), 0.04)
        _display(kit, (0.17, 0.795, 0.297), 0.15)
        for x in np.linspace(0.11, 0.23, 4):
            s.disc(kit, look.trim, (x, 0.745, 0.297), 0.009, 0.005, 10)
        for radius, count in ((0.06, 8), (0.11, 14), (0.16, 20)):
            for x, y in circle(count) * radius:
                s.disc(kit, look.dark, (x, middle + y, -0.25), 0.006, 0.001, 6)
        for _ in hinged(kit, (-0.235, 0, 0.281), (0, -125, 0)):
            ring = f"door {s.TOY_BLUE if kit.is_clipart else s.CHROME + ' metallic=0.7'}"
            frame(kit, ring, porthole(0.235, 0.235), porthole(0.185, 0.235), 0, 0.045)
            frame(kit, look.dark, porthole(0.187, 0.235), porthole(0.165, 0.235), 0.002, 0.036)
            pane(kit, "window #8fb4d0 glass opacity=0.35", porthole(0.166, 0.235), 0.025)
            kit.box(look.trim, (0.445, middle, 0.045), (0.028, 0.11, 0.02), 0.009)
        inside(kit, (-0.125, middle - 0.17, 0.125, middle + 0.16), -0.24, 0.28)
        s.surface(kit, "top", 0.85, 0.26, (-0.27, 0.26))
