"""The features that go on a doll's blank face, one drawing for each expression."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.select.faces import EXPRESSION
from tools.clipart.easel import Easel, arc
from tools.clipart.piece import Piece, drawn

_INK, _MOUTH = "#3a2434", "#8c2440"
# Words; how open the eyes are; the brows' height and how much their inner ends rise; the mouth.
_FACES = {
    "calm": ("calm", 1.0, 0.0, 0.0, "smile"),
    "happy": ("happy", 1.0, 0.03, 0.01, "grin"),
    "sad": ("sad", 0.9, 0.0, 0.07, "frown"),
    "crying": ("crying", 0.0, 0.0, 0.07, "wail"),
    "angry": ("angry", 0.8, -0.07, -0.1, "frown"),
    "surprised": ("surprised", 1.3, 0.07, 0.0, "round"),
    "scared": ("scared", 1.3, 0.03, 0.08, "teeth"),
    "tired": ("tired sleeping asleep napping", 0.0, -0.02, 0.0, "flat"),
    "serious": ("serious bored", 0.8, -0.03, 0.0, "flat"),
    "confused": ("confused curious", 1.05, 0.03, 0.04, "flat"),
}


def faces() -> Iterator[tuple[str, Piece]]:
    for name, (words, openness, lift, slant, mouth) in _FACES.items():
        easel = Easel((-0.5, 0.5), (-0.44, 0.44), 400)
        # Barely there, so that cropping keeps every face the same size.
        easel.pixels[:: len(easel.pixels) - 1, :: easel.pixels.shape[1] - 1, 3] = 0.3
        for side in (-1, 1):
            _eye(easel, 0.22 * side, openness, tears=name == "crying")
            brow = [(0.33 * side, 0.29 + lift), (0.12 * side, 0.3 + lift + slant)]
            easel.limb(brow, 0.022, _INK, 0)
        _mouth(easel, mouth)
        yield f"face-{name}", drawn(EXPRESSION, easel, words)


def _eye(easel: Easel, x: float, openness: float, tears: bool) -> None:
    if tears:
        easel.limb([(x * 1.25, 0.02), (x * 1.4, -0.2)], 0.04, "#5cc0fa")
    if not openness:
        easel.limb(arc((x, 0.12), (0.085, 0.06), 200, 340), 0.02, _INK, 0)
        return
    easel.oval((x, 0.09), (0.1 * max(1, openness * 0.92), 0.115 * openness), "#fff", 0)
    easel.oval((x - 0.022, 0.085), (0.06, 0.075) if openness < 1.2 else (0.045, 0.05), _INK, 0)
    easel.oval((x - 0.002, 0.115), 0.018, "#fff", 0)


def _mouth(easel: Easel, kind: str) -> None:
    match kind:
        case "smile":
            easel.limb(arc((0, -0.14), (0.17, 0.12), 205, 335), 0.024, _MOUTH, 0)
        case "grin":
            easel.shape(arc((0, -0.16), (0.2, 0.19), 180, 360), _MOUTH, 0.015, 0)
            easel.box((-0.15, 0.15), (-0.21, -0.16), "#fff", 0.015, 0)
        case "frown":
            easel.limb(arc((0, -0.33), (0.16, 0.12), 25, 155), 0.024, _MOUTH, 0)
        case "wail":
            easel.shape(arc((0, -0.32), (0.15, 0.17), 0, 180), _MOUTH, 0.02, 0)
        case "round":
            easel.oval((0, -0.26), (0.095, 0.125), _MOUTH, 0)
        case "teeth":
            easel.box((-0.18, 0.18), (-0.33, -0.17), _MOUTH, 0.06, 0)
            easel.box((-0.14, 0.14), (-0.295, -0.205), "#fff", 0.03, 0)
        case _:
            easel.limb([(-0.1, -0.24), (0.1, -0.24)], 0.024, _MOUTH, 0)
