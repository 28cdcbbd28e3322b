"""Parts of a building that are named alone, each with enough of its wall to be told."""

from __future__ import annotations

import numpy as np

from tools.solids.buildings.parts import Opening, arch_band, arch_line, casing, door_leaf, in_courses, trim_look, window
from tools.solids.containers.forms import BLUE, GREEN, RED, SLATE, YELLOW, disc, either, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit
from tools.solids.lettering import lettering
from tools.solids.outdoors.common import masonry, painted, stout


def _brickwork(kit: Kit, low: tuple[float, float, float], high: tuple[float, float, float], clipart: str) -> None:
    look = either(kit, "walls #ffffff matte brickwork", f"walls {clipart} matte")
    with in_courses(kit, look):
        kit.block(look, low, high, either(kit, 0, 0.04), 2)


def _roof(kit: Kit, half: float, eave: float, depth: float) -> None:
    with kit.placed(turn=(0, 90, 0)):
        slope = [(-0.25, eave), (depth + 0.25, eave), (depth / 2, eave + 0.36 * depth)]
        kit.prism(f"roof {either(kit, '#5b5c63 matte', RED + ' satin')}", slope, -half - 0.2, half + 0.2)


def _bars(kit: Kit, look: str, start: tuple[float, float], end: tuple[float, float], span: tuple[float, float]) -> None:
    """A railing between two (x, z) points, from one height to another."""
    count = round(float(np.hypot(*np.subtract(end, start))) / either(kit, 0.15, 0.22)) + 1
    for x, z in np.linspace(start, end, count):
        kit.tube(look, [(x, span[0], z), (x, span[1], z)], stout(kit, 0.011), 5)
    for y in (span[0] + 0.1, span[1]):
        kit.tube(look, [(start[0], y, start[1]), (end[0], y, end[1])], stout(kit, 0.02), 6)


@thing("balcony", "white", "white", turn=14)
def balcony(kit: Kit) -> None:
    floor, iron = 2.45, painted(kit, "railing", "#ecebe6", "#ffffff")
    _brickwork(kit, (-2.2, 0, -2.6), (2.2, 5.0, 0), "#f7b98a")
    _roof(kit, 2.2, 5.0, 2.6)
    for x in (-1.1, 1.1):
        window(kit, Opening(x, 0.75, 1.05, 1.15))
    window(kit, Opening(0, floor + 0.05, 1.5, 2.05), (2, 3))
    kit.block(masonry(kit), (-1.65, floor - 0.16, 0), (1.65, floor, 1.3), 0.02)
    _bars(kit, iron, (-1.6, 1.25), (1.6, 1.25), (floor, floor + 0.8))
    for _ in kit.both_sides():
        _bars(kit, iron, (1.6, 0.05), (1.6, 1.25), (floor, floor + 0.8))
        kit.beam(masonry(kit), (1.8 - 0.1, floor - 0.7, 0), (1.5, floor - 0.12, 0.9), (0.12, 0.12))
    surface(kit, "floor", (0, floor, 0.72), (1.45, 0.45))


@thing("doorbell", "gold", "yellow", "door bell", turn=14)
def doorbell(kit: Kit) -> None:
    door, push = Opening(-0.45, 0.05, 1.0, 2.0), np.array([0.45, 1.22, 0.0])
    _brickwork(kit, (-1.6, 0, -2.2), (1.9, 2.55, 0), "#fbd9a5")
    with kit.placed((0.15, 0, 0)):
        _roof(kit, 1.75, 2.55, 2.2)
    door_leaf(kit, f"door {either(kit, '#27493c', BLUE)} satin", door, 0.04)
    casing(kit, trim_look(kit), door, 0.09, (0.0, 0.08))
    window(kit, Opening(1.35, 1.05, 0.6, 0.9))
    kit.block(masonry(kit), (-1.1, 0, 0), (0.2, 0.05, 0.35), 0.01)
    kit.box(painted(kit, "plate", "#d8b04a", "#ffffff"), push, (0.17, 0.26, 0.05), 0.02)
    disc(kit, f"rim {either(kit, '#30302e', SLATE)} satin", push + np.array([0, 0, 0.025]), 0.06, 0.008)
    disc(kit, f"button {either(kit, '#f4f1e6', RED)} gloss", push + np.array([0, 0, 0.03]), 0.045, 0.02)
    kit.grip(push + np.array([0, 0, 0.05]))


@thing("school gate", "green metal", "green metal", turn=8)
def school_gate(kit: Kit) -> None:
    iron, board = painted(kit, "bars", "#23503a", GREEN), f"board {either(kit, '#1d3f78', BLUE)} satin"
    for _ in kit.both_sides():
        _brickwork(kit, (1.0, 0, -0.18), (1.36, 2.1, 0.18), "#d9805a")
        _bars(kit, iron, (1.4, 0), (2.3, 0), (0, 1.4))
        with kit.only_when("shut"):
            _bars(kit, iron, (0.03, 0), (0.96, 0), (0.05, 1.6))
        with kit.only_when("open"):
            _bars(kit, iron, (0.96, 0), (0.85, -0.92), (0.05, 1.6))
    kit.block(board, (-1.4, 2.1, -0.06), (1.4, 2.62, 0.06), 0.03)
    lettering(kit, f"letters {either(kit, '#f4f1e6', YELLOW)} satin", "SCHOOL", (0, 2.36, 0.065), 0.5)
    kit.space("passage", (-0.85, 0, -0.2), (0.85, 2.05, 0.2), name="gateway", only_when="open")
    kit.grip((0.1, 1.0, 0.02))


@thing("phone box", "red", "red", "phone booth, telephone box", turn=22)
def phone_box(kit: Kit) -> None:
    paint = painted(kit, "body", "#b81a18", RED)
    kit.box(paint, (0, 1.1, 0), (0.9, 2.2, 0.9), 0.03)
    kit.ball(paint, (0, 2.18, 0), (0.45, 0.24, 0.45), 16)
    for turn in (0, 90, -90):
        with kit.placed(turn=(0, turn, 0)):
            kit.box("sign #f6f4ec satin", (0, 2.03, 0.45), (0.72, 0.14, 0.01))
            lettering(kit, "letters #1c1c20 satin", "TELEPHONE", (0, 2.03, 0.457), 0.125)
            for x in (-0.24, 0, 0.24):
                for y in np.linspace(0.5, 1.75, 6):
                    kit.box(f"panes {either(kit, '#566c78', '#bfe9ff')} gloss", (x, y, 0.45), (0.2, 0.21, 0.008))


@thing("mouse hole", "black", "black", turn=0, drawn=1.7, scales=(0.8, 1.6), spare_triangles=0)
def mouse_hole(kit: Kit) -> None:
    """A shallow arch, to stand against the skirting."""
    hole, dark = Opening(0, 0, 0.13, 0.12), "inside #1c1612 matte"
    kit.prism(dark, arch_line(hole), -0.03, -0.028)
    arch_band(kit, "edge #8a6a48 matte", hole, 0.008, (-0.03, -0.01))
    kit.block(dark, (-0.065, 0, -0.03), (0.065, 0.001, 0.03))
    kit.space("hollow", (-0.055, 0.001, -0.025), (0.055, 0.09, 0.03), name="doorway", seen="front")
