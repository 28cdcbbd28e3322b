"""Heads of hair for the clip-art figure: plump shapes about the unit ball."""

from __future__ import annotations

from typing import Any

import numpy as np

from scenec.base.records import replace
from tools.figures.binding import HEAD, Model, Patch
from tools.figures.drawn_head import skull
from tools.figures.shells import Shell, ball, curve, ease, joined, pair, sheet, tube
from tools.figures.stuffs import HAIR_STUFF, RED

# Hairlines: degrees round from the nose toward the figure's left, and degrees down from the crown.
_BACK = {72: 84, 80: 100, 86: 88, 102: 90, 118: 118, 180: 132}
_SIDES = _BACK | {-around: down for around, down in _BACK.items()}
_ROUND = _SIDES | {-52: 58, 0: 50, 52: 58}
_SWEPT = _SIDES | {-56: 66, -25: 60, 10: 54, 34: 42, 54: 58}
_PARTED = _SIDES | {-56: 72, -28: 57, 0: 41, 28: 57, 56: 72}
_FRINGE = {-180: 100, -70: 100, -54: 64, 0: 57, 54: 64, 70: 100, 180: 100}
_LOOSE = {-180: 100, -70: 100, -52: 70, -20: 55, 14: 41, 40: 58, 56: 74, 70: 100, 180: 100}


def styles() -> dict[str, Model]:
    tied = _cap(_PARTED, 0.1)
    plump = np.array([0.14, 0.13, 0.22, 0.28, 0.3, 0.29, 0.25, 0.19, 0.11, 0])
    ponytail = tube(
        curve([(0, 0.65, -0.7), (0.1, 1.1, -1.3), (0.35, 0.1, -1.5), (0.45, -0.8, -1.15)], 10), plump * 1.15, 10
    )
    pigtail = tube(
        curve([(0.7, 0.5, -0.4), (1.25, 0.75, -0.85), (1.35, -0.1, -0.95), (1.2, -0.85, -0.9)], 10), plump * 0.9, 10
    )
    quiff = tube(
        curve([(0.55, 0.78, 0.45), (0.1, 0.92, 0.62), (-0.45, 0.72, 0.68), (-0.8, 0.45, 0.55)], 9),
        [0, 0.15, 0.2, 0.22, 0.22, 0.2, 0.17, 0.12, 0],
        10,
    )
    shapes = {
        "short": joined(_cap(_SWEPT, 0.11), quiff),
        "slick": _cap(_SWEPT, 0.13),
        "cropped": _cap(_ROUND, 0.035),
        "tuft": tube(
            curve(
                [(0.05, 0.9, 0.3), (-0.15, 1.2, 0.35), (0.15, 1.36, 0.35), (0.26, 1.14, 0.35), (0.1, 1.12, 0.35)], 12
            ),
            np.linspace(0.1, 0.02, 12),
            8,
        ),
        "curly": _curls(1.02, 0.22),
        "afro": _curls(1.2, 0.32),
        "bob": joined(_cap(_FRINGE, 0.13), _curtain(-0.85)),
        "long": joined(_cap(_LOOSE, 0.13), _curtain(-1.75)),
        "ponytail": tied,
        "bun": tied,
        "pigtails": tied,
    }
    knots = {  # the hair that is tied, its ribbon, and how both are moved under a hat
        "ponytail": ([ponytail, ball((0.02, 0.8, -0.86), 0.2, 10)], (0, -0.9, 0)),
        "bun": ([ball((0, 1.15, -0.4), 0.42, 16)], (0, -1.55, -0.65)),
        "pigtails": ([pair(pigtail), pair(ball((0.86, 0.57, -0.53), 0.18, 10))], (0, -0.55, -0.1)),
    }
    models = {}
    for name, shell in shapes.items():
        cap = Patch(shell, HAIR_STUFF, HEAD, weights=_weights, least_open=0.55)
        shells, move = knots.get(name, ([], (0, 0, 0)))
        more = (replace(cap, shell=s, part=p, under_hat=move) for s, p in zip(shells, (HAIR_STUFF, RED), strict=False))
        models[name] = Model([cap, *more], shaded_by=skull(12))
    return models


def _weights(points: np.ndarray) -> dict[str, Any]:
    on_head = ease(points[:, 1], -2.2, -0.8)
    return {"head": on_head, "spine_03": 1 - on_head}


def _directions(around: np.ndarray, down: np.ndarray) -> np.ndarray:
    around, down = np.radians(around), np.radians(down)
    return np.stack(np.broadcast_arrays(np.sin(down) * np.sin(around), np.cos(down), np.sin(down) * np.cos(around)), -1)


def _line(hairline: dict[int, int], around: np.ndarray) -> np.ndarray:
    return np.asarray(np.interp(around, sorted(hairline), [hairline[key] for key in sorted(hairline)]))


def _cap(hairline: dict[int, int], depth: float) -> Shell:
    around = np.linspace(-180, 180, 73)
    shares = np.array([0, 0.15, 0.3, 0.45, 0.6, 0.72, 0.84, 0.93, 0.98, 1])[:, None]
    heights = np.array([1, 1, 1, 1, 1, 1, 0.95, 0.75, 0.4, -0.3])[:, None] * depth
    down = shares * _line(hairline, around)
    locks = 1 + 0.14 * np.cos(np.radians(around) * 12) * np.sin(np.pi * shares)
    return sheet(_directions(around, down) * (1, 1.02, 0.96) * (1 + heights * locks)[..., None])


def _curtain(bottom: float) -> Shell:
    """Hair that hangs round the back and sides of the head, and turns under at its end."""
    angles = np.radians(np.concatenate([[64, 60], np.linspace(64, 296, 29), [300, 296]]))
    inset = np.concatenate([[0.7, 0.9], np.ones(29), [0.9, 0.7]])
    profile = curve(
        [(0.85, 0.62), (1.13, 0.25), (1.18, -0.4), (1.2, bottom + 0.1), (0.95, bottom - 0.08), (0.5, bottom + 0.1)], 12
    )
    radius, y = profile[:, :1] * inset * (1 + 0.02 * np.cos(angles * 12)), profile[:, 1:]
    behind = ease(y, -0.5, -1.5)  # long hair falls behind the shoulders
    z = radius * np.cos(angles) * (0.96 - 0.55 * behind) - 0.62 * behind
    return sheet(np.stack(np.broadcast_arrays(radius * np.sin(angles) * (1 - 0.12 * behind), y, z), axis=-1))


def _curls(reach: float, size: float) -> Shell:
    steps = np.arange(95) + 0.5
    down, around = np.degrees(np.arccos(1 - 2 * steps / len(steps))), (steps * 137.508 + 180) % 360 - 180
    kept = down < _line(_ROUND, around) - 5
    curls = (ball(at * reach, size, 8) for at in _directions(around[kept], down[kept]))
    return joined(_cap(_ROUND, reach - 0.94), *curls)
