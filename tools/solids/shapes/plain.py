"""Solid shapes, and flat ones that stand on their edges. Each is of one colour, and all are of about one size."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from tools.solids.containers.forms import arc, either
from tools.solids.home.things import thing
from tools.solids.kit import Kit, circle
from tools.solids.recipes import Model

_SIDE = 0.16
_HALF = _SIDE / 2
_COLOURS = {
    "red": ("#cc2f2f", "#f0434f"),
    "blue": ("#2d66c4", "#3fa2f2"),
    "green": ("#35994d", "#4fc46f"),
    "yellow": ("#efc125", "#ffc83d"),
    "orange": ("#e97f22", "#f7913a"),
    "purple": ("#7a45b5", "#8f6fe0"),
}


def _shape(name: str, colour: str, turn: float = 30, **options: Any) -> Callable[[Model], Model]:
    fields: dict[str, Any] = {"has_front": False, "scales": (0.6, 2.0), "quality": 0.85}
    return thing(name, colour, turn=turn, options={"colour": colour} | options, **fields)


def _paint(kit: Kit, colour: str) -> str:
    return f"body {either(kit, *_COLOURS[colour])} satin recolor"


def _top(kit: Kit, y: float, half: tuple[float, float], **more: Any) -> None:
    kit.space("surface", (-half[0], y, -half[1]), (half[0], y + 3, half[1]), name="top", **more)


@_shape("cube", "red", size=(_SIDE, _SIDE, _SIDE))
@_shape("cuboid", "orange", size=(0.26, 0.12, 0.12))
def box(kit: Kit, colour: str, size: tuple[float, float, float]) -> None:
    kit.box(_paint(kit, colour), (0, size[1] / 2, 0), size, 0.004, 2)
    _top(kit, size[1], (0.47 * size[0], 0.47 * size[2]))


@_shape("sphere", "blue")
def sphere(kit: Kit, colour: str) -> None:
    kit.ball(_paint(kit, colour), (0, 0, 0), 0.09, 48)


@_shape("cylinder", "green")
def cylinder(kit: Kit, colour: str) -> None:
    kit.lathe(
        _paint(kit, colour), [(0, 0), (0.068, 0), (0.07, 0.002), (0.07, 0.188), (0.068, 0.19), (0, 0.19)], 56, crease=30
    )
    _top(kit, 0.19, (0.065, 0.065), round=True)


@_shape("cone", "orange", sides=56)
@_shape("pyramid", "yellow", turn=15, sides=4)
def cone(kit: Kit, colour: str, sides: int) -> None:
    radius, height = (0.085, 0.2) if sides > 4 else (0.13, 0.17)
    kit.lathe(_paint(kit, colour), [(0, 0), *np.linspace((radius, 0), (0, height), 7)], sides)


@_shape("prism", "purple", turn=40)
def prism(kit: Kit, colour: str) -> None:
    kit.prism(_paint(kit, colour), [(-_HALF, 0), (_HALF, 0), (0, 0.14)], -0.11, 0.11, 0.002)


def _polygon(sides: int, radius: float = 0.095) -> np.ndarray:
    """It stands on one of its sides."""
    return arc((0, 0), (radius, radius), 180 / sides - 90, 270 - 180 / sides, sides)


def _heart() -> np.ndarray:
    t = np.linspace(0, 2 * np.pi, 48, endpoint=False)[np.r_[0, 3:22, 24, 27:46]]
    return np.asarray(
        0.006 * np.c_[16 * np.sin(t) ** 3, 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t)]
    )


@_shape("circle", "red", 5, outline=circle(64) * 0.09)
@_shape("oval", "green", 5, outline=circle(64) * (0.12, 0.075))
@_shape("semicircle", "orange", 5, outline=arc((0, 0), (0.12, 0.12), 0, 180, 33))
@_shape("triangle", "green", 5, outline=_polygon(3, 0.12))
@_shape("square-shape", "blue", 5, outline=_polygon(4, 0.115))
@_shape("rectangle", "orange", 5, outline=_polygon(4, 0.115) * (1.55, 0.8))
@_shape("rhombus", "purple", 5, outline=circle(4) * (0.075, 0.11))
@_shape("trapezoid", "red", 5, outline=[(-0.12, 0), (0.12, 0), (0.06, 0.13), (-0.06, 0.13)])
@_shape("pentagon", "purple", 5, outline=_polygon(5))
@_shape("hexagon", "yellow", 5, outline=_polygon(6))
@_shape("octagon", "blue", 5, outline=_polygon(8))
@_shape(
    "crescent",
    "yellow",
    5,
    outline=[*arc((0, 0), (0.1, 0.1), 55, 305, 30), *arc((0.045, 0), (0.082, 0.082), 268, 92, 22)],
)
@_shape("heart", "red", 5, outline=_heart())
@_shape("star-shape", "yellow", 5, outline=circle(10)[:, ::-1] * np.tile([[0.11], [0.047]], (5, 1)))
def flat_shape(kit: Kit, colour: str, outline: Any) -> None:
    kit.prism(_paint(kit, colour), outline, -0.006, 0.006, 0.0015)
