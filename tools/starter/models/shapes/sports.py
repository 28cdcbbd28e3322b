"""Sports gear. Boards and skis point toward -y; what is held has its grip at the origin."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

import numpy as np

from tools.starter.models.shapes.mesh import Look, Mesh, circle, rounded

BLACK = "#1c1c1e satin"
WHITE = "#e8e8e4 gloss"


def frisbee(mesh: Mesh) -> None:
    dome = [(11, 0.4), (12.6, 0), (13.7, 0.2), (13.5, 2.2), (10, 3.1), (5, 3.3), (0, 3.35)]
    mesh.lathe("plastic", rounded(dome) / 100, 64)
    for inner, outer, z in ((0.078, 0.084, 0.0322), (0.068, 0.07, 0.0326), (0.02, 0.035, 0.0336)):
        mesh.lathe(WHITE, [(outer, z), (inner, z + 0.0003)], 64)


def baseball(mesh: Mesh) -> None:
    mesh.ball("#e8e4d8 leather", (0, 0, 0), 0.037, 48)
    angle = np.linspace(0, 2 * np.pi, 109)
    seam = np.c_[
        0.72 * np.cos(angle) + 0.28 * np.cos(3 * angle),
        0.72 * np.sin(angle) - 0.28 * np.sin(3 * angle),
        0.898 * np.sin(2 * angle),
    ]
    for here, ahead in pairwise(seam):
        across = np.cross(here, ahead - here)
        across *= 0.09 / np.linalg.norm(across)
        mesh.tube("#b02020 matte", 0.0369 * np.array([here - across, ahead, here + across]), 0.0006, 5)


def baseball_bat(mesh: Mesh) -> None:
    profile = [(0, -9), (2.6, -9), (2.6, -7.5), (1.2, -7), (1.3, 15), (2, 33), (3.3, 52), (3.4, 73), (3, 76), (0, 76)]
    with mesh.placed(turn=(0, 90, 0)):
        mesh.lathe(lambda at: BLACK if -0.07 < at[2] < 0.16 else "#cfa468 wood", rounded(profile) / 100, 32)


def baseball_glove(mesh: Mesh) -> None:
    hide, lace = "#96582a leather", "#4a2a14 leather"
    with mesh.placed(scale=(0.01,) * 3):
        mesh.ball(hide, (0, 2.2, 1), (8.2, 2.6, 9))
        heel = rounded([(-7, -1, 0), (-5, -1.5, -7), (4, -1.5, -7.5), (7.5, -1, -1)])
        mesh.tube(hide, heel, 2.3, 16)
        tips = []
        for x, lean, top, y in ((6.3, 2.8, 13, -2.5), (3.4, 2.6, 16, -0.5), (0.4, 1.9, 17.5, 0), (-2.6, 1, 17.5, -0.5)):
            finger = rounded([(x * 0.9, y + 1.5, -3), (x + lean, y + 3.5, top * 0.55), (x + lean * 0.8, y - 1, top)])
            mesh.tube(hide, finger, 2.1, 16)
            mesh.ball(hide, finger[-1], 2.1)
            tips.append(finger[-1])
        thumb = rounded([(-5.5, -0.5, -5), (-10.5, -1, 3), (-11.5, -4, 11.5)])
        mesh.tube(hide, thumb, 2.3, 16)
        mesh.ball(hide, thumb[-1], 2.3)
        straps = [rounded([thumb[k], (thumb[k] + finger[k]) / 2 + (-1, 2, 1), finger[k]]) for k in (11, 14, 17, 23)]
        for strap in straps:
            mesh.tube("#7a441e leather", strap, 1.1)
        for k in (8, 15):
            mesh.tube("#7a441e leather", [strap[k] - (0, 0.6, 0) for strap in straps], 0.9)
        for left, right in pairwise(tips):
            for drop in (0, 1.8):
                mesh.tube(lace, [left - (0, 1.8, drop), right - (0, 1.8, 1.8 - drop)], 0.3, 6)
        for x, y, z in heel[3:-3:2]:
            mesh.tube(lace, [(x - 0.4, y - 1.9, z - 1.4), (x, y - 2.4, z), (x + 0.4, y - 1.9, z + 1.4)], 0.28, 6)


def surfboard(mesh: Mesh) -> None:
    def look(centre: Any) -> str:
        return "stripe" if 0.035 < abs(centre[0]) < 0.1 else "deck"

    outline = [(-105, 0, 12), (-98, 9, 9), (-55, 26, 2), (5, 30, 0), (65, 24, 1), (100, 13, 4), (102, 0, 4)]
    _board(mesh, look, outline, 0.03)


def snowboard(mesh: Mesh) -> None:
    outline = [(-78, 0, 7), (-77, 13, 6), (-60, 16, 0), (0, 12, 0), (60, 16, 0), (77, 13, 6), (78, 0, 7)]
    _board(mesh, lambda at: "#e8b820 gloss" if 0.42 < abs(at[1]) < 0.56 else "#1c64b0 gloss", outline, 0.007)
    for y in (-0.27, 0.27):
        mesh.box(BLACK, (0, y, 0.015), (0.24, 0.12, 0.02), 0.008)
        arch = np.linspace(0, np.pi, 12)
        for x, rise in ((-0.07, 0.065), (0.03, 0.1)):
            mesh.tube(BLACK, np.c_[np.full(12, x), y + 0.06 * np.cos(arch), 0.015 + rise * np.sin(arch)], 0.013)
        back = [
            np.c_[0.07 + 0.05 * np.sin(arch), y + 0.06 * np.cos(arch), 0.02 + h * np.sin(arch) ** 2] for h in (0, 0.17)
        ]
        mesh.skin(BLACK, back, closed=False)


def ski(mesh: Mesh) -> None:
    outline = [(-95, 0, 10), (-93, 5, 8), (-78, 6.5, 0), (0, 4.2, 0), (70, 5.8, 0), (76, 5, 1), (76, 0, 1)]
    _board(mesh, lambda at: WHITE if 0.35 < abs(at[1]) < 0.5 else "#c81c1c gloss", outline, 0.01)
    mesh.box(BLACK, (0, -0.03, 0.015), (0.06, 0.46, 0.018), 0.005)
    mesh.box(BLACK, (0, -0.22, 0.035), (0.065, 0.08, 0.04), 0.012)
    mesh.box(BLACK, (0, 0.15, 0.045), (0.06, 0.11, 0.06), 0.015)


def skis(mesh: Mesh) -> None:
    for x in (-0.09, 0.09):
        with mesh.placed((x, x / 2, 0)):
            ski(mesh)


def ski_pole(mesh: Mesh) -> None:
    mesh.tube("#505458 metal", [(0, 0, 0), (0, 0, -1.12)], (0.01, 0.007))
    mesh.tube(BLACK, [(0, 0, 0.08), (0, 0, -0.07)], 0.017)
    mesh.ball(BLACK, (0, 0, -1.03), (0.045, 0.045, 0.008))


def kite(mesh: Mesh) -> None:
    corners = np.array([(0, 0, 0.35), (0.42, 0.08, 0), (0, 0, -0.72), (-0.42, 0.08, 0), (0, 0, 0.35)])
    colors = ("#d82020 satin", "#f0c020 satin", "#2060c8 satin", "#28a048 satin")
    shares = np.linspace(0, 1, 12)[:, None]
    for look, (first, second) in zip(colors, pairwise(corners), strict=True):
        slack = shares * (1 - shares)
        edge = (first + shares * (second - first)) * (1 - 0.12 * slack)
        mesh.skin(look, [reach * (edge + slack * (0, 0.25 * (1.4 - reach), 0)) for reach in shares[:, 0]], closed=False)
        mesh.tube(BLACK, [(0, -0.004, 0), first - (0, 0.004, 0)], 0.004)
    run = np.linspace(0, 1, 60)
    for look, phase in ((colors[0], 0), (colors[1], 1.3)):
        tail = np.c_[0.13 * np.sin(9 * run + phase) * run**0.7 + 0.2 * run**2, 0 * run, -0.71 - 0.85 * run]
        twist = 0.016 * np.c_[np.cos(7 * run + phase), np.sin(7 * run + phase), 0.5 + 0 * run]
        mesh.skin(look, [tail - twist, tail + twist], closed=False)


def _board(mesh: Mesh, look: Look, outline: Any, thickness: float) -> None:
    """`outline` holds (y, half width, rise) in centimetres."""
    x, z = circle(96).T
    rows = [
        np.c_[half * x, np.full(96, y), rise + thickness * min(half * 25, 1) * np.sign(z) * abs(z) ** 0.6]
        for y, half, rise in rounded(outline, 4) / 100
    ]
    mesh.skin(look, rows)
