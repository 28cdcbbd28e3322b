"""Furniture and household things that the emoji lack, or have with no place to put anything."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.records import replace
from tools.clipart.easel import Easel, arc, darker
from tools.clipart.piece import Piece, drawn, easel

WOOD, PALE, STEEL, DARK = "#cf8f58", "#eeeaf4", "#b8b4c8", "#484058"


def furniture() -> Iterator[Piece]:
    yield _table("table, dining table", 1.8, 0.8)
    yield _table("desk", 1.5, 0.78)
    yield _table("stool", 0.5, 0.52)
    yield _seat("chair", 0.78, WOOD, "brown wooden")
    yield _seat("chair", 0.78, "#ec5a58", "red")
    yield _seat("bench", 1.9, "#c98650", "brown wooden")
    yield _sofa("sofa", 2.3, "#4f94f0", "blue")
    yield _sofa("sofa", 2.3, "#ec5a68", "red")
    yield _sofa("armchair", 1.35, "#52bc84", "green")
    yield from (_bed(), _box(), _lamp(), _bowl(), _plate(), _fork())
    yield from (_vase("#4f94f0", "blue"), _vase("#f2a444", "orange"), _mug("#ec5a68", "red"), _mug(PALE, "white"))
    yield _bottle("#48b478", "green", "")
    yield _bottle("#fac83c", "yellow", "mustard")
    yield _bottle("#e83c44", "red", "ketchup")
    yield from _appliances()


def _legs(e: Easel, half: float, top: float, colour: str) -> None:
    for x, foot, tone in ((half * 0.8, 0.09, 0.8), (half, 0.0, 0.94)):
        for side in (-1, 1):
            e.box((side * x - 0.04, side * x + 0.04), (foot, top), darker(colour, tone), 0.025, 1)


def _slab(e: Easel, half: float, front: float, depth: float, colour: str) -> None:
    e.shape(
        [(-half, front), (half, front), (half * 0.87, front + depth), (-half * 0.87, front + depth)], colour, 0.02, 0.3
    )
    e.box((-half - 0.02, half + 0.02), (front - 0.07, front + 0.01), darker(colour, 0.9), 0.03, 0.8)


def _table(nouns: str, width: float, height: float) -> Piece:
    e, half, depth = easel(width, height + 0.2, 560), width / 2, min(0.2, 0.25 * width)
    _legs(e, half * 0.86, height - 0.05, WOOD)
    _slab(e, half, height - 0.02, depth, "#e2a468")
    surface, clearance = (
        (-0.84 * half, height + depth - 0.04, 0.84 * half, height),
        (-0.78 * half, height - 0.1, 0.78 * half, 0),
    )
    return drawn(nouns, e, "brown wooden", surface=surface, clearance=clearance)


def _seat(noun: str, width: float, colour: str, words: str) -> Piece:
    e, half = easel(width, 1.1, 480), width / 2
    for side in (-1, 1):
        e.box((side * half * 0.76 - 0.035, side * half * 0.76 + 0.035), (0.5, 1.08), darker(colour, 0.85), 0.03, 1)
    for low in (0.7, 0.9):
        e.box((-half * 0.9, half * 0.9), (low, low + 0.15), colour, 0.04)
    _legs(e, half * 0.88, 0.42, colour)
    _slab(e, half, 0.44, 0.12, colour)
    return drawn(
        noun, e, words, surface=(-0.9 * half, 0.54, 0.9 * half, 0.45), clearance=(-0.8 * half, 0.36, 0.8 * half, 0)
    )


def _sofa(noun: str, width: float, colour: str, words: str) -> Piece:
    e, half = easel(width, 1.1, 600), width / 2
    for side in (-1, 1):
        e.box((side * half * 0.8 - 0.05, side * half * 0.8 + 0.05), (0, 0.2), darker(WOOD), 0.03)
    e.box((-half + 0.1, half - 0.1), (0.3, 1.1), darker(colour, 0.9), 0.2, 0.7)
    e.box((-half + 0.08, half - 0.08), (0.09, 0.36), darker(colour, 0.88), 0.06)
    e.box((-half + 0.18, half - 0.18), (0.3, 0.56), colour, 0.09, 0.8)
    for side in (-1, 1):
        e.box((side * (half - 0.12) - 0.12, side * (half - 0.12) + 0.12), (0.1, 0.72), colour, 0.11, 0.9)
    return drawn(noun, e, words, surface=(-half + 0.22, 0.54, half - 0.22, 0.44))


def _bed() -> Piece:
    e = easel(2.3, 1.1, 600)
    e.box((1.0, 1.15), (0, 1.1), WOOD, 0.07, 0.9)
    e.box((-1.1, 1.05), (0.14, 0.32), darker(WOOD))
    e.box((-1.05, 1.02), (0.3, 0.62), PALE, 0.08)
    e.box((0.5, 0.98), (0.56, 0.78), "#fff", 0.1, 0.9)
    e.box((-1.07, 0.45), (0.22, 0.66), "#5a9cf2", 0.09, 0.7)
    e.box((-1.15, -1.02), (0, 0.72), WOOD, 0.06, 0.9)
    return drawn("bed", e, "blue", surface=(-0.95, 0.63, 0.6, 0.56), clearance=(-1, 0.14, 1, 0))


def _box() -> Piece:
    e = easel(0.9, 0.62)
    e.box((-0.33, 0.33), (0.3, 0.56), darker("#d8a268", 0.68), 0.01, 0)
    e.box((-0.35, 0.35), (0, 0.46), "#d8a268", 0.02, 0.4)
    for side in (-1, 1):
        e.shape(
            [(side * 0.34, 0.45), (side * 0.33, 0.56), (side * 0.47, 0.62), (side * 0.5, 0.5)], "#e6b67c", 0.008, 0.3
        )
    return drawn("box", e, "brown open cardboard", opening=(-0.32, 0.56, 0.32, 0.45))


def _lamp() -> Piece:
    e = easel(0.44, 0.66, 300)
    e.limb([(0, 0.05), (0, 0.4)], 0.022, STEEL)
    e.shape(arc((0, 0.01), (0.13, 0.07), 0, 180), DARK, 0.01)
    e.shape([(-0.2, 0.37), (0.2, 0.37), (0.11, 0.64), (-0.11, 0.64)], "#fbd060", 0.02, 0.8)
    return drawn("lamp", e, "yellow")


def _bowl() -> Piece:
    e = easel(0.62, 0.32, 340)
    e.shape(arc((0, 0.25), (0.31, 0.25), 180, 360), "#5aa8f0")
    e.oval((0, 0.25), (0.31, 0.055), "#3c7cc8", 0)
    return drawn("bowl", e, "blue", opening=(-0.3, 0.305, 0.3, 0.195))


def _plate() -> Piece:
    e = easel(0.62, 0.17, 340)
    e.oval((0, 0.08), (0.31, 0.08), PALE, 0.7)
    e.oval((0, 0.085), (0.21, 0.048), "#d8d2e6", 0)
    return drawn("plate", e, "white", surface=(-0.22, 0.11, 0.22, 0.045))


def _fork() -> Piece:
    e = easel(0.34, 0.08, 260)
    e.limb([(-0.06, 0.04), (0.16, 0.04)], 0.011, STEEL)
    for y in (0.016, 0.04, 0.064):
        e.limb([(-0.16, y), (-0.08, y), (-0.05, 0.04)], 0.007, STEEL)
    return drawn("fork", e, "silver", grip=(0.12, 0.04))


def _vase(colour: str, words: str) -> Piece:
    e = easel(0.32, 0.46, 320)
    side = [(0.07, 0.01), (0.12, 0.07), (0.15, 0.17), (0.125, 0.27), (0.06, 0.35), (0.06, 0.39), (0.09, 0.44)]
    e.shape([*side, *((-x, y) for x, y in side[::-1])], colour, 0.012)
    e.oval((0, 0.443), (0.098, 0.018), darker(colour, 0.6), 0)
    return drawn("vase", e, words, opening=(-0.09, 0.46, 0.09, 0.425))


def _mug(colour: str, words: str) -> Piece:
    e = easel(0.3, 0.22, 240)
    e.limb(arc((0.085, 0.11), (0.055, 0.055), -90, 90), 0.016, darker(colour, 0.92))
    e.box((-0.095, 0.095), (0, 0.2), colour, 0.04, 0.9)
    e.oval((0, 0.19), (0.093, 0.024), colour, 0)
    e.oval((0, 0.19), (0.078, 0.016), "#7a4a34", 0)
    piece = drawn("cup, mug", e, words, grip=(0.14, 0.11), opening=(-0.08, 0.21, 0.08, 0.17))
    return replace(piece, more={"wears": ("coffee", "tea")})


def _bottle(colour: str, words: str, contents: str) -> Piece:
    e = easel(0.15, 0.42, 260)
    e.box((-0.024, 0.024), (0.25, 0.4), colour, 0.012, 1)
    e.box((-0.07, 0.07), (0, 0.3), colour, 0.05, 1)
    e.box((-0.03, 0.03), (0.38, 0.42), PALE if contents else DARK, 0.01)
    e.box((-0.055, 0.055), (0.08, 0.2), "#fdf4e4", 0.015, 0.3)
    piece = drawn("bottle" + f", {contents}" * bool(contents), e, words, grip=(0, 0.1))
    return replace(piece, more={"wears": (contents or "wine",), "quality": 0.7 if contents else 0.8})


def _appliances() -> Iterator[Piece]:
    e = easel(0.85, 1.85)
    for up in ((0, 1.18), (1.2, 1.85)):
        e.box((-0.42, 0.42), up, "#dfe6f4", 0.06, 0.5)
    for up in ((0.75, 1.08), (1.3, 1.55)):
        e.box((-0.34, -0.29), up, STEEL, 0.025, 1)
    yield drawn("refrigerator", e, "white")

    e = easel(0.8, 0.95)
    e.box((-0.4, 0.4), (0, 0.92), "#dfe0ee", 0.04, 0.5)
    e.box((-0.3, 0.3), (0.14, 0.58), DARK, 0.04, 0.4)
    e.limb([(-0.28, 0.66), (0.28, 0.66)], 0.018, STEEL)
    e.bubbles([(x, 0.81, 0.036) for x in (-0.26, -0.09, 0.09, 0.26)], DARK)
    yield drawn("oven, stove", e, "white", surface=(-0.34, 0.92, 0.34, 0.9))

    e = easel(0.66, 0.4, 320)
    e.box((-0.33, 0.33), (0, 0.4), "#dfe0ee", 0.04, 0.5)
    e.box((-0.28, 0.13), (0.06, 0.34), DARK, 0.03, 0.4)
    e.bubbles([(0.23, y, 0.036) for y in (0.12, 0.27)], STEEL)
    yield drawn("microwave", e, "white")

    e = easel(0.42, 0.34, 260)
    e.box((-0.12, 0.12), (0.15, 0.34), "#e8b470", 0.05)
    e.box((-0.2, 0.2), (0, 0.26), "#ec5a68", 0.07, 0.8)
    e.oval((0.1, 0.08), 0.028, PALE)
    yield drawn("toaster", e, "red")

    e = easel(0.66, 1.1)
    e.limb([(0, 0.85), (0, 1.05), (-0.09, 1.05), (-0.09, 1.01)], 0.022, STEEL)
    e.box((-0.1, 0.1), (0, 0.75), "#dfe0ee", 0.04, 1)
    e.shape(arc((0, 0.88), (0.31, 0.24), 180, 360), PALE, 0.02)
    yield drawn("sink", e, "white", opening=(-0.28, 0.9, 0.28, 0.86))
