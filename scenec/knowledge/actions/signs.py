"""The signs that an illustrator adds for what cannot be seen, such as a tune or a snore."""

from __future__ import annotations

from typing import NamedTuple


class Sign(NamedTuple):
    """It is one unit high, with x to the right."""

    lines: tuple[tuple[tuple[float, float], ...], ...]
    dots: tuple[tuple[float, float, float], ...] = ()  # x, y and radius


SIGNS = {
    "note": Sign((((0.12, 0.1), (0.12, 1), (0.45, 0.7)),), ((-0.05, 0.08, 0.22),)),
    "z": Sign((((-0.35, 1), (0.35, 1), (-0.35, 0), (0.35, 0)),)),
    "question": Sign(
        (((-0.28, 0.78), (-0.15, 0.98), (0.12, 1), (0.28, 0.8), (0.18, 0.58), (0, 0.47), (0, 0.3)),), ((0, 0.03, 0.1),)
    ),
    "star": Sign((((0, 1), (0.29, 0.1), (-0.48, 0.65), (0.48, 0.65), (-0.29, 0.1), (0, 1)),), ((0, 0.5, 0.22),)),
}
