"""The clip-art figure's head and faces. The head is about the unit ball, and a face is shapes laid on it."""

from __future__ import annotations

from typing import Any

import numpy as np

from scenec.assets.figures.records import FigurePart
from tools.figures.binding import HEAD, LEFT_EYE, Model, Patch
from tools.figures.shells import Shell, ball, curve, ease, joined, pair, sheet, tube
from tools.figures.stuffs import HAIR_STUFF, TEAR, stuff

SKINS = ((255, 210, 180), (248, 192, 150), (222, 164, 116), (176, 118, 78), (122, 80, 56))
SKIN_STUFF = stuff("skin", tint="skin", roughness=0.75)
MARKS = {
    "mouth": (0, -0.5, 0.84),
    "nose": (0, -0.22, 1.02),
    "crown": (0, 1.04, 0),
    "eye_l": (0.36, 0.0, 0.89),
    "eye_r": (-0.36, 0.0, 0.89),
    "ear_l": (1.05, -0.15, 0),
    "ear_r": (-1.05, -0.15, 0),
}
_RADII = np.array([1.0, 1.02, 0.95])
_EYE_X, _MOUTH_Y = 0.36, -0.48
_LAYER = 0.011  # between one shape and the next
_INK, _WHITE = stuff("ink", (52, 30, 30)), stuff("white", roughness=0.6)
# The eyes; the heights of a brow's inner end, middle and outer end; the mouth's half width, smile, opening and teeth.
EXPRESSIONS = {
    "": ("open", (0.35, 0.4, 0.35), (0.2, 0.06, 0, 0)),
    "happy": ("open", (0.38, 0.45, 0.38), (0.33, 0.1, 0.17, 0.3)),
    "laughing": ("arched", (0.36, 0.44, 0.37), (0.38, 0.09, 0.3, 0.25)),
    "sad": ("drooping", (0.44, 0.34, 0.25), (0.24, -0.14, 0, 0)),
    "crying": ("shut", (0.42, 0.3, 0.22), (0.27, -0.2, 0.2, 0)),
    "angry": ("glaring", (0.13, 0.26, 0.38), (0.27, -0.11, 0.11, 1)),
    "afraid": ("wide", (0.52, 0.46, 0.35), (0.3, -0.14, 0.19, 0.35)),
    "surprised": ("wide", (0.46, 0.56, 0.46), (0.15, -0.15, 0.33, 0)),
    "asleep": ("shut", (0.3, 0.34, 0.29), (0.12, 0.03, 0, 0)),
    "talking": ("open", (0.38, 0.45, 0.38), (0.2, 0.0, 0.18, 0.3)),
    "eating": ("open", (0.36, 0.42, 0.36), (0.19, -0.07, 0.26, 0.22)),
    "kissing": ("shut", (0.34, 0.4, 0.34), (0.07, -0.05, 0.11, 0)),
    "effort": ("open", (0.28, 0.33, 0.35), (0.25, -0.02, 0.1, 1)),
}


def skull(sides: int = 36) -> Shell:
    return ball(0, _RADII, sides)


def head() -> Model:
    ears = pair(ball((0.98, -0.15, 0), (0.14, 0.21, 0.15), 10))
    nose = ball((0, -0.21, 0.92), (0.115, 0.095, 0.14), 12)
    lines = joined(
        *(_stroke([(0.6, y), (0.66, y + rise), (0.72, y + 2 * rise)], 0.01) for y, rise in ((0, 0.02), (-0.08, -0.02))),
        _stroke([(0.2, -0.24), (0.34, -0.3), (0.42, -0.44)], 0.011),
    )
    return Model(
        [
            Patch(joined(skull(), ears), SKIN_STUFF, HEAD, least_open=0.85),
            Patch(nose, stuff("nose", (255, 232, 224), tint="skin"), HEAD, least_open=0.8),
            _flat(
                pair(_oval(0.58, -0.31, 0.15, 0.1, 0.6)), stuff("cheeks", (255, 226, 222), tint="skin", ages=(0, 58))
            ),
            _flat(pair(lines), stuff("wrinkles", (214, 196, 186), tint="skin", ages=(58, 1000))),
        ]
    )


def face(expression: str) -> Model:
    eyes, (inner, middle, outer), mouth = EXPRESSIONS[expression]
    patches = _closed_eyes(eyes) if eyes in ("arched", "shut") else _open_eyes(eyes)
    for sex, radius in ((0, 0.032), (1, 0.045)):
        brow = _stroke([(0.16, inner), (0.37, middle), (0.56, outer)], radius)
        patches.append(_flat(pair(brow), stuff("brows", tint="brow", sex=sex)))
    if expression == "crying":
        drop = tube(
            _laid(curve([(0.44, -0.1), (0.5, -0.3), (0.5, -0.56)], 9), 1),
            [0.03, 0.04, 0.05, 0.055, 0.06, 0.075, 0.09, 0.08, 0],
        )
        patches.append(_flat(pair(drop), TEAR))
    return Model(patches + _mouth(*mouth))


def beard(is_full: bool) -> Model:
    moustache = pair(
        tube(_laid(curve([(0, -0.33), (0.2, -0.33), (0.4, -0.43)], 7), 2), [0.04, 0.07, 0.08, 0.075, 0.06, 0.04, 0], 8)
    )
    if not is_full:
        return Model([Patch(moustache, HAIR_STUFF, HEAD, least_open=0.7)])

    def inside(points: np.ndarray) -> np.ndarray:
        top = np.interp(np.abs(points[:, 0]), (0, 0.3, 0.45, 0.7, 0.88, 0.96), (-0.76, -0.7, -0.42, -0.38, -0.2, 0.2))
        return np.asarray(np.minimum(top - points[:, 1], points[:, 2] - 0.06))

    shell = skull(48).where(inside)
    shell = shell.lifted(
        0.005 + np.sqrt(ease(inside(shell.points), 0, 0.15)) * (0.07 + 0.16 * ease(shell.points[:, 1], -0.5, -1))
    )
    return Model([Patch(joined(shell, moustache), HAIR_STUFF, HEAD, least_open=0.7)])


def _open_eyes(kind: str) -> list[Patch]:
    width, height, iris = (0.2, 0.26, 0.09) if kind == "wide" else (0.17, 0.2, 0.13)
    white = _oval(_EYE_X, 0, width, height, 1)
    irises = [
        (_oval(_EYE_X - 0.015, -0.01, iris, iris * 1.18, 2), stuff("iris", tint="iris")),
        (_oval(_EYE_X - 0.015, -0.01, iris * 0.6, iris * 0.7, 3), stuff("pupil", (22, 16, 18))),
    ]
    glints = joined(*(_oval(side * (_EYE_X - 0.015) - 0.04, 0.045, 0.032, 0.032, 4) for side in (-1, 1)))
    # Both eyes turn about the middle of the head, so they can share a bone.
    patches = [Patch(pair(shell), part, LEFT_EYE, least_open=1) for shell, part in irises]
    patches += [Patch(glints, _WHITE, LEFT_EYE, least_open=1), _flat(pair(white), _WHITE)]
    slope = {"glaring": 0.55, "drooping": -0.4}.get(kind)
    if slope is None:
        angles = np.radians(np.linspace(165, 15, 7))
        edge = np.transpose([_EYE_X + width * np.cos(angles), height * np.sin(angles)])
    else:
        edge = np.array([(_EYE_X + x, 0.11 + slope * x) for x in (-width, 0, width)])
        lid = _oval(_EYE_X, 0, width + 0.01, height + 0.01, 4.4).where(
            lambda p: p[:, 1] - 0.11 - slope * (p[:, 0] - _EYE_X)
        )
        patches.append(_flat(pair(lid), SKIN_STUFF))
    lashes = _stroke([edge[-1], edge[-1] + (0.05, 0.015), edge[-1] + (0.09, 0.06)], 0.022, 2)
    return [
        *patches,
        _flat(pair(_stroke(edge, 0.017, 3)), _INK),
        _flat(pair(lashes), stuff("lashes", (52, 30, 30), sex=0)),
    ]


def _closed_eyes(kind: str) -> list[Patch]:
    bend = 0.17 if kind == "arched" else -0.14
    return [_flat(pair(_stroke([(_EYE_X - 0.17, 0), (_EYE_X, bend), (_EYE_X + 0.17, 0)], 0.032)), _INK)]


def _mouth(half_width: float, smile: float, opening: float, teeth: float) -> list[Patch]:
    across = -np.cos(np.linspace(0, np.pi, 15))
    x, bulge = across * half_width, np.sqrt(1 - across**2)
    if not opening:
        line = np.transpose([x, _MOUTH_Y - 0.03 + smile * (across**2 - 0.5)])
        return [_flat(_stroke(line, 0.028), stuff("lips", (128, 44, 44)))]
    corners = _MOUTH_Y + 0.03 + smile * 0.7
    top = corners - smile * (1 - across**2 if smile > 0 else bulge)
    bottom = top - opening * bulge

    def band(start: Any, end: Any, layer: float) -> Shell:
        rows = [np.transpose([x, top + (bottom - top) * share]) for share in np.linspace(start, end, 4)]
        return sheet(_laid(np.vstack(rows), layer).reshape(4, -1, 3))

    patches = [_flat(band(0, 1, 1), stuff("mouth", (104, 26, 38)))]
    patches.append(
        _flat(
            _stroke(np.transpose([np.r_[x, x[-2::-1]], np.r_[top, bottom[-2::-1]]]), 0.013, 1, 36),
            stuff("lips", (128, 44, 44)),
        )
    )
    if teeth:
        patches.append(_flat(band(0, teeth, 1.7), _WHITE))
    if teeth < 1:
        tongue = band(1 - 0.4 * np.clip(1 - 1.6 * across**2, 0.01, 1), np.ones_like(x), 1.7)
        patches.append(_flat(tongue, stuff("tongue", (240, 110, 120))))
    return patches


def _flat(shell: Shell, part: FigurePart) -> Patch:
    return Patch(shell, part, HEAD, least_open=1)


def _laid(flat: np.ndarray, layer: float) -> np.ndarray:
    """Points (x, y) on the front of the head, so many layers above it."""
    depth = _RADII[2] * np.sqrt(np.maximum(1 - np.square(flat / _RADII[:2]).sum(axis=1), 0))
    return np.asarray(np.column_stack([flat, depth]) * (1 + _LAYER * layer * 0.6))


def _oval(x: float, y: float, width: float, height: float, layer: float) -> Shell:
    angles = np.linspace(0, 2 * np.pi, 19)
    rings = [
        np.transpose([x + share * width * np.cos(angles), y + share * height * np.sin(angles)]) for share in (0, 0.5, 1)
    ]
    return sheet(_laid(np.vstack(rings), layer).reshape(3, -1, 3))


def _stroke(points: Any, radius: float, layer: float = 0.5, count: int = 11) -> Shell:
    """A line with round ends."""
    path = _laid(curve(points, count), layer)
    return joined(tube(path, radius, 5), ball(path[0], radius, 5), ball(path[-1], radius, 5))
