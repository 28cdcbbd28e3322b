"""The parts of large buildings, which are blocks with a short hall behind the door and no other room."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.buildings.parts import (
    Opening,
    arch_band,
    arch_line,
    casing,
    doorway,
    in_courses,
    pane_look,
    square_line,
    trim_look,
)
from tools.solids.containers.forms import SLATE, either, patch, upright
from tools.solids.kit import Kit


def mass(kit: Kit, look: str, half: tuple[float, float], top: float, bottom: float = 0.0, way: Any = None) -> None:
    """A block of masonry about the y axis. `way` is the outline of a doorway that is cut into its front."""
    (x, z), soft = half, either(kit, 0.0, 0.1)
    with in_courses(kit, look):
        if way is None:
            kit.block(look, (-x, bottom, -z), (x, top, z), soft, either(kit, 1, 2))
            return
        kit.prism(look, [(x, 0), (x, top), (-x, top), (-x, 0), *way], -z, z, soft / 2)
        kit.block(look, (way[0][0] - 0.1, 0, 0.002 - z), (way[-1][0] + 0.1, way[:, 1].max() + 0.1, 0.1 - z))


def hall(kit: Kit, way: np.ndarray) -> None:
    """The dim lining of a doorway of that outline, and its hollow for when the door is open."""
    look = either(kit, "hall #6e655a matte", "hall #6b5b8c matte")
    (left, _), (right, top) = way.min(axis=0), way.max(axis=0)
    line, depth = (way - ((left + right) / 2, top / 2)) * 0.99 + ((left + right) / 2, top / 2), top * 0.6
    kit.skin(look, [upright(line, -0.02), upright(line, -depth)])
    kit.add(look, upright(line[::-1], -depth), [range(len(line))])
    clear = top if len(way) == 4 else top - (right - left) * 0.15
    doorway(
        kit, Opening((left + right) / 2, float(line[0, 1]), (right - left) * 0.9, clear * 0.98), depth - 0.05, "open"
    )


def arched(kit: Kit, hole: Opening, filling: str, border: str, width: float) -> None:
    """A window or a shut door with a round head, on a wall's face."""
    line = arch_line(hole)
    with in_courses(kit, filling):
        kit.add(filling, upright(line[::-1], 0.03), [range(len(line))])
    arch_band(kit, border, hole, width, (-0.02, width * 0.6))


def arched_entrance(kit: Kit, hole: Opening, wood: str, border: str, width: float) -> None:
    """Two round-headed leaves that open inward, out of sight."""
    arched(kit, hole, f"{wood} shut", border, width)
    with kit.only_when("shut"):
        iron = either(kit, "iron #262524 satin", "iron #7f4c39 satin")
        kit.box(iron, (hole.x, hole.height / 2, 0.04), (hole.width / 45, hole.height, 0.05))
        for share in (0.2, 0.58):
            kit.box(iron, (hole.x, share * hole.height, 0.04), (hole.width, hole.height / 32, 0.06))
    hall(kit, arch_line(hole))


def glazed_entrance(kit: Kit, look: str, hole: Opening) -> None:
    """Two leaves with panes that slide apart, out of sight."""
    casing(kit, trim_look(kit), hole, 0.16, (-0.1, 0.1))
    with kit.only_when("shut"):
        for side in (1, -1):
            middle = hole.x + side * hole.width / 4
            kit.box(look, (middle, hole.height / 2, 0.02), (hole.width / 2 - 0.01, hole.height, 0.06), 0.02, 1)
            low, high = (middle - hole.width * 0.16, hole.height * 0.45), (middle + hole.width * 0.16, hole.top - 0.18)
            patch(kit, pane_look(kit), low, high, 0.056)
    hall(kit, square_line(hole))


def flag(kit: Kit, colour: str, at: tuple[float, float, float], size: float) -> None:
    """A pennant on a pole that is `size` high."""
    with kit.placed(at, scale=size):
        kit.tube(f"pole {SLATE} satin", [(0, -0.1, 0), (0, 1, 0)], 0.025, 6)
        along = np.linspace(0, 0.75, 8)
        rows = [np.c_[along, 0.78 + side * 0.2 * (1 - along / 0.76), 0.06 * np.sin(along * 9)] for side in (-1, 1)]
        kit.skin(f"flag {colour} satin", rows, closed=False)
