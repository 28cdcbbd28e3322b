"""Things of the park, the street and the sports field that the emoji lack."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.records import replace
from tools.clipart.easel import Point, arc, darker
from tools.clipart.furniture import DARK, PALE, STEEL, WOOD
from tools.clipart.piece import Piece, drawn, easel

RED, BLUE, YELLOW, GREEN = "#ec4650", "#3f8ef2", "#fac43c", "#58bc64"


def outdoors() -> Iterator[Piece]:
    yield from (_tree(), _bush(), _fence(), _tent(), _barn(), _swing(), _sandbox(), _airplane(), _boat(), _airship())
    yield from (_balloon(colour, word) for colour, word in ((RED, "red"), (BLUE, "blue"), (YELLOW, "yellow")))
    yield from (_board("surfboard", 2.0, YELLOW, "yellow"), _board("snowboard", 1.5, BLUE, "blue"))
    yield from (_skateboard(), _skis(), *_sports(), *_street())


def _tree() -> Piece:
    e = easel(2.7, 3.5, 620)
    e.shape([(-0.24, 0.03), (0.24, 0.03), (0.13, 0.4), (0.12, 1.8), (-0.12, 1.8), (-0.13, 0.4)], "#a06c48", 0.03)
    crown = [
        (0, 2.75, 0.75),
        (-0.68, 2.45, 0.6),
        (0.68, 2.45, 0.6),
        (-0.8, 1.9, 0.52),
        (0.8, 1.9, 0.52),
        (0, 2.0, 0.72),
    ]
    e.bubbles(crown, "#62c05c", 0.9)
    return drawn("tree, oak", e, "green", surface=(-1.05, 2.75, 1.05, 1.6), clearance=(-1.2, 1.3, 1.2, 0))


def _bush() -> Piece:
    e = easel(1.3, 0.85)
    e.bubbles(
        [(-0.36, 0.29, 0.29), (0.36, 0.29, 0.29), (-0.14, 0.52, 0.3), (0.18, 0.5, 0.28), (0, 0.28, 0.28)], "#4cb060"
    )
    return drawn("bush", e, "green")


def _fence() -> Piece:
    e = easel(2.6, 1.0, 560)
    for y in (0.25, 0.62):
        e.box((-1.3, 1.3), (y, y + 0.1), darker(PALE, 0.88))
    for x in (-1.12 + 0.32 * n for n in range(8)):
        e.shape([(x - 0.07, 0.02), (x + 0.07, 0.02), (x + 0.07, 0.86), (x, 0.97), (x - 0.07, 0.86)], PALE, 0.02, 0.7)
    return drawn("fence", e, "white wooden", surface=(-1.1, 0.97, 1.1, 0.94))


def _tent() -> Piece:
    e = easel(2.6, 1.6, 520)
    e.shape([(-0.45, 1.55), (0.6, 1.5), (1.27, 0.1), (0.4, 0.03)], "#f08c38", 0.03, 0.6)
    e.shape([(-1.27, 0.03), (0.4, 0.03), (-0.45, 1.55)], "#fcae44", 0.03, 0.6)
    e.shape([(-0.85, 0.02), (-0.05, 0.02), (-0.45, 1.1)], "#6a4050", 0.01, 0)
    return drawn("tent", e, "orange", "left")


def _barn() -> Piece:
    e = easel(4.2, 3.8, 520)
    roof = [(-2, 2.1), (-1.4, 3.2), (0, 3.7), (1.4, 3.2), (2, 2.1)]
    e.shape([(-1.85, 0.03), (-1.85, 2.2), *roof[1:4], (1.85, 2.2), (1.85, 0.03)], "#dc4850", 0.03, 0.4)
    e.limb(roof, 0.12, PALE)
    e.limb(
        [(-0.8, 0.08), (-0.8, 1.7), (0.8, 1.7), (0.8, 0.08), (-0.8, 1.7), (0.8, 1.7), (-0.8, 0.08), (0.8, 0.08)],
        0.06,
        PALE,
    )
    e.oval((0, 2.6), 0.32, PALE, 0.5)
    return drawn("barn", e, "red")


def _swing() -> Piece:
    e = easel(1.7, 2.4, 520)
    for side in (-1, 1):
        e.limb([(side * 0.3, 2.3), (side * 0.3, 0.55)], 0.012, STEEL, 0)
        e.limb([(side * 0.62, 2.3), (side * 0.8, 0.05)], 0.05, RED)
    e.limb([(-0.68, 2.32), (0.68, 2.32)], 0.055, BLUE)
    e.box((-0.38, 0.38), (0.48, 0.57), YELLOW, 0.04, 0.9)
    return drawn("swing", e, "red", surface=(-0.3, 0.58, 0.3, 0.55))


def _sandbox() -> Piece:
    e = easel(2.2, 0.6, 520)
    e.shape([(-1.05, 0.2), (1.05, 0.2), (0.82, 0.55), (-0.82, 0.55)], WOOD, 0.04, 0.3)
    e.shape([(-0.93, 0.24), (0.93, 0.24), (0.76, 0.49), (-0.76, 0.49)], "#f8dc9c", 0.01, 0.4)
    e.box((-1.1, 1.1), (0, 0.22), darker(WOOD, 0.92), 0.04)
    return drawn("sandbox, sand box", e, "brown empty", surface=(-0.8, 0.45, 0.8, 0.26))


def _airplane() -> Piece:
    e = easel(6, 2.4, 520)
    e.shape([(-0.5, 1.2), (0.3, 1.2), (1.0, 2.0), (0.7, 2.0)], darker(BLUE), 0.06, 0.7)
    e.shape([(1.9, 1.3), (2.75, 1.3), (2.9, 2.3), (2.6, 2.3)], RED, 0.07, 0.7)
    e.shape([*arc((-2.2, 1.0), (0.8, 0.45), 90, 270), (1.5, 0.55), (2.9, 1.2), (2.8, 1.42)], PALE, 0.02)
    e.shape([(-2.75, 1.12), (-2.25, 1.12), (-2.25, 1.3), (-2.5, 1.3)], "#48a8f4", 0.03, 0.3)
    e.bubbles([(-1.7 + 0.42 * n, 1.13, 0.1) for n in range(8)], "#48a8f4", 0.5)
    e.shape([(-0.7, 0.8), (0.4, 0.8), (1.2, 0.08), (0.8, 0.08)], BLUE, 0.07, 0.7)
    return drawn("airplane", e, "white flying", "left")


def _boat() -> Piece:
    e = easel(2.8, 0.85, 500)
    e.oval((0, 0.68), (1.3, 0.14), darker(WOOD, 0.7), 0)
    e.shape([*arc((0, 0.68), (1.36, 0.13), 180, 360), (1.15, 0.04), (-0.85, 0.04)], "#e85c54", 0.03, 0.8)
    e.limb(arc((0, 0.68), (1.36, 0.13), 180, 360), 0.04, PALE)
    return drawn("boat, rowboat", e, "red", "left", opening=(-1.1, 0.8, 1.1, 0.56), waterline=(0, 0.14))


def _airship() -> Piece:
    e = easel(2.4, 3.5)
    for side in (-1, 1):
        e.limb([(side * 0.22, 0.4), (side * 0.4, 1.0)], 0.012, DARK, 0)
    for width, colour in ((1.2, RED), (0.8, YELLOW), (0.32, RED)):
        e.shape([*arc((0, 2.3), (width, 1.2), -35, 215), (-0.3 * width, 0.9), (0.3 * width, 0.9)], colour, 0, 0.9)
    e.box((-0.28, 0.28), (0, 0.42), WOOD, 0.06)
    return drawn("hot air balloon", e, "red yellow flying")


def _balloon(colour: str, word: str) -> Piece:
    e = easel(0.45, 1.15)
    e.limb([(0, 0.62), (0.02, 0.4), (-0.015, 0.2), (0, 0)], 0.005, "#8a84a0", 0)
    e.shape([(0, 0.64), (-0.03, 0.58), (0.03, 0.58)], darker(colour), 0.005, 0)
    e.oval((0, 0.88), (0.22, 0.27), colour)
    return drawn("balloon", e, word, grip=(0, 0.03))


def _board(noun: str, length: float, colour: str, word: str) -> Piece:
    e, half = easel(length, 0.24), length / 2
    e.oval((0, 0.11), (half, 0.11), colour, 0.8)
    e.limb([(-0.85 * half, 0.12), (0.85 * half, 0.12)], 0.014, RED, 0)
    return drawn(noun, e, word, surface=(-0.5 * half, 0.12, 0.5 * half, 0.08))


def _skateboard() -> Piece:
    e = easel(0.95, 0.2, 340)
    e.bubbles([(x, 0.05, 0.05) for x in (-0.27, 0.27)], YELLOW)
    e.limb([(-0.45, 0.17), (-0.36, 0.125), (0.36, 0.125), (0.45, 0.17)], 0.026, "#8a58d0")
    return drawn("skateboard", e, "purple", surface=(-0.3, 0.15, 0.3, 0.13))


def _skis() -> Piece:
    e = easel(1.7, 0.26)
    for shift, tone in ((0.08, 0.85), (0, 1)):
        e.limb(
            [(-0.82 + shift, 0.16 + shift), (-0.66 + shift, 0.04 + shift), (0.76 + shift, 0.03 + shift)],
            0.03,
            darker(RED, tone),
        )
    return drawn("skis", e, "red", "left", surface=(-0.35, 0.07, 0.45, 0.05))


def _sports() -> Iterator[Piece]:
    e = easel(0.44, 0.16, 260)
    e.oval((0, 0.075), (0.22, 0.075), RED)
    e.limb(arc((0, 0.09), (0.13, 0.035)), 0.004, "#fcb0b0", 0)
    yield drawn("frisbee", e, "red", grip=(0.16, 0.07))

    e = easel(0.18, 0.18, 160)
    e.oval((0, 0.09), 0.09, "#cce440")
    for side in (-1, 1):
        e.limb(arc((side * 0.11, 0.09), (0.07, 0.08), 90 + 90 * side - 52, 90 + 90 * side + 52), 0.005, "#fff", 0)
    yield drawn("tennis ball", e, "yellow")

    e = easel(0.9, 0.12, 320)
    e.shape([(-0.42, 0.03), (-0.1, 0.03), (0.42, 0.056), (0.42, 0.064), (-0.1, 0.09), (-0.42, 0.09)], "#e6ae6c", 0.016)
    yield drawn("baseball bat", e, "brown wooden", grip=(0.36, 0.06))

    e = easel(0.38, 0.38, 240)
    for x, y in ((-0.08, 0.32), (-0.01, 0.335), (0.06, 0.325), (0.12, 0.28), (-0.15, 0.2)):
        e.limb([(x / 2, 0.12), (x, y)], 0.04, "#b87038")
    e.oval((0, 0.13), 0.125, "#c8823f")
    yield drawn("baseball glove, mitt, catcher mitt", e, "brown", grip=(0, 0.1))


def _street() -> Iterator[Piece]:
    e = easel(0.8, 2.3, 480)
    e.limb([(0, 0.04), (0, 1.6)], 0.04, STEEL)
    for radius, colour in ((0.41, PALE), (0.37, RED)):
        e.shape([(radius * x, 1.9 + radius * y) for x, y in _OCTAGON], colour, 0, 0.4)
    for index, strokes in enumerate(_STOP):
        for stroke in strokes:
            e.limb([(-0.27 + 0.145 * index + 0.1 * x, 1.8 + 0.2 * y) for x, y in stroke], 0.015, "#fff", 0)
    yield replace(drawn("stop sign", e, "red"), more={"mirror": False})

    e = easel(0.4, 2.6, 480)
    e.limb([(0, 0.04), (0, 1.8)], 0.045, STEEL)
    e.box((-0.18, 0.18), (1.68, 2.6), DARK, 0.1)
    for y, colour in ((2.42, RED), (2.14, YELLOW), (1.86, GREEN)):
        e.oval((0, y), 0.11, colour)
    yield drawn("traffic light", e, "black")

    e = easel(0.5, 0.85, 320)
    e.limb([(-0.2, 0.46), (0.2, 0.46)], 0.06, darker(RED))
    e.box((-0.14, 0.14), (0.02, 0.82), RED, 0.13, 1)
    for y in (0, 0.6):
        e.box((-0.19, 0.19), (y, y + 0.08), darker(RED, 0.92), 0.03, 0.9)
    yield drawn("fire hydrant", e, "red")


_OCTAGON = [(x * sx, y * sy) for sx, sy, order in ((1, 1, 1), (-1, 1, -1), (-1, -1, 1), (1, -1, -1))
            for x, y in [(0.92, 0.38), (0.38, 0.92)][::order]]  # fmt: skip
_STOP: tuple[list[list[Point]], ...] = (
    [[(1, 1), (0, 1), (0, 0.5), (1, 0.5), (1, 0), (0, 0)]],
    [[(0, 1), (1, 1)], [(0.5, 1), (0.5, 0)]],
    [[(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]],
    [[(0, 0), (0, 1), (1, 1), (1, 0.45), (0, 0.45)]],
)
