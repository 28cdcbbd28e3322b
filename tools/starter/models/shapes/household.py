"""Things about the house."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.starter.models.shapes.mesh import Mesh, circle, rounded

BLACK = "#1c1c1e satin"
WHITE = "#e4e4e0 satin"
STEEL = "#c8c8cc metal"
KEY_ROWS = ("`1234567890-=<<", ">QWERTYUIOP[]\\/", "^^ASDFGHJKL;'~~", "!!ZXCVBNM,./???", "cxa       bdefg")


def vase(mesh: Mesh) -> None:
    outside = [(0, 0), (4, 0), (4.2, 0.4), (7.4, 8), (7.6, 14), (3.2, 19), (3.3, 22), (4.9, 24.2)]
    inside = [(4.3, 24.3), (2.8, 22), (2.7, 19), (6, 13), (0, 3)]
    mesh.lathe("glaze", rounded(outside + inside) / 100, 64)


def book(mesh: Mesh) -> None:
    for z in (0.0015, 0.0345):
        mesh.box("cover", (0, 0, z), (0.16, 0.235, 0.003), 0.001)
    bow = np.linspace(0, np.pi, 12)
    spine = [np.c_[-0.079 - 0.006 * np.sin(bow), np.full(12, y), 0.018 + 0.018 * np.cos(bow)] for y in (-0.117, 0.117)]
    mesh.skin("cover", spine, closed=False)
    for leaf in range(15):
        tone = ("#e6dfca matte", "#d6ceb6 matte")[leaf % 2]
        mesh.box(tone, (-0.003, 0, 0.004 + leaf * 0.002), (0.156 - leaf % 3 * 0.0005, 0.226, 0.0019))
    for x, y, width, depth in ((0.06, 0, 0.0015, 0.19), (0, 0.095, 0.12, 0.0015), (0, 0.04, 0.04, 0.003)):
        for side in (-1, 1):
            mesh.box("#d0b060 satin", (side * x, side * y, 0.036), (width, depth, 0.0003))


def keyboard(mesh: Mesh) -> None:
    pitch = 0.019
    mesh.box("#2c2d30 satin", (0.047, 0.008, 0.007), (0.405, 0.14, 0.014), 0.004)
    for row, letters in enumerate((*KEY_ROWS, "1234567890ABCDE")):
        y = (2 - row if row < 5 else 3.3) * pitch
        for letter in dict.fromkeys(letters):
            first, span = letters.index(letter), letters.count(letter)
            x = (first + span / 2 - 7.5) * pitch
            mesh.box(BLACK, (x, y, 0.016), (span * pitch - 0.003, pitch - 0.003, 0.009), 0.0016)
            if span == 1 and row < 4:
                mesh.text(WHITE, letter, (x, y, 0.0207), 0.009)
    for row, column in np.ndindex(5, 4):
        x, y = (8.6 + column) * pitch, (2 - row) * pitch
        mesh.box(BLACK, (x, y, 0.016), (0.016, 0.016, 0.009), 0.0016)
        mesh.text(WHITE, "N/*-789+456+123=00.="[row * 4 + column], (x, y, 0.0207), 0.009)


def mouse(mesh: Mesh) -> None:
    sections = rounded(
        [(-58, 0, 6), (-58, 22, 15), (-30, 31, 31), (10, 30, 40), (42, 34, 32), (58, 18, 12), (58, 0, 4)]
    )
    arch = np.linspace(0, np.pi, 101)

    def look(centre: Any) -> str:
        x, y, z = centre * 1000
        if z < 10:
            return BLACK
        return "#050505 matte" if (abs(x) < 0.8 and y < -6) or abs(y + 6) < 1.7 else "#74787e lacquer"

    rows = [np.c_[w * np.cos(arch), np.full(101, y), h * np.sin(arch) ** 0.7] for y, w, h in sections]
    mesh.skin(look, np.nan_to_num(rows) / 1000)
    mesh.ball(BLACK, (0, -0.032, 0.023), (0.0045, 0.011, 0.011))


def clock(mesh: Mesh) -> None:
    with mesh.placed((0, 0, 0.15), (90, 0, 0)):
        rim = [(0, -2), (15, -2), (15.2, 2), (14, 3), (13.2, 2), (13.1, 0)]
        mesh.lathe("rim", rounded(rim, 2) / 100, 72)
        mesh.lathe("#eeece4 satin", [(0.134, 0.002), (0, 0.002)])
        for minute, (y, x) in enumerate(circle(60)):
            hour = minute % 5 == 0
            mesh.tube(BLACK, [(x * r, y * r, 0.002) for r in (0.118, 0.126)], 0.0016 if hour else 0.0007, 6)
            if hour:
                mesh.text(BLACK, str(minute // 5 or 12), (x * 0.097, y * 0.097, 0.003), 0.036)
        for look, angle, length, width in ((BLACK, 55, 0.07, 7), (BLACK, -60, 0.105, 5), ("#c02020", 160, 0.11, 1.6)):
            with mesh.placed(turn=(0, 0, angle)):
                mesh.box(look, (0, length / 2 - 0.01, 0.012 - width / 1000), (width / 1000, length + 0.02, 0.001))
        mesh.ball(STEEL, (0, 0, 0.01), 0.005)


def toothbrush(mesh: Mesh) -> None:
    stem = rounded([(95, 5, 1), (93, 5, 7), (50, 7, 8), (0, 9, 6), (-45, 8, 3), (-66, 6, 6), (-92, 6, 6), (-95, 6, 1)])
    with mesh.placed(scale=(0.001, 0.001, 0.0007)):
        mesh.tube(
            lambda centre: "#1c78c8 gloss" if centre[0] > -15 + 3 * centre[2] else "#e8e8e8 gloss",
            np.c_[stem[:, 0], np.zeros(len(stem)), stem[:, 1]],
            stem[:, 2],
            32,
        )
        for row, column in np.ndindex(9, 3):
            x, y = -90 + 2.8 * row, 3.2 * (column - 1)
            mesh.tube("#40a8d8 matte" if 2 < row < 6 else WHITE, [(x, y, 9), (x, y * 1.15, 27 + row % 2)], 1.3, 6)


def hair_drier(mesh: Mesh) -> None:
    shell = "#a81830 lacquer"
    with mesh.placed((0, 0, 0.17), (0, -90, 0), (0.01,) * 3):
        mesh.lathe(shell, rounded([(3.9, -6.5), (4.9, -4), (4.7, 2), (3, 7), (2.7, 11)]))
        mesh.lathe(BLACK, [(0, -7.8), (2.5, -7.5), (3.9, -6.5)])
        mesh.lathe(STEEL, [(2.7, 10.6), (2.85, 10.6), (2.85, 11.3), (2.7, 11.3)])
        mesh.lathe(BLACK, [(2.75, 11.3), (2.6, 13), (2.2, 16), (2, 16), (2, 12), (0, 12)])
    grip = rounded([(0.012, 0, 0.15), (0.015, 0, 0.09), (0.036, 0, 0.02)])
    mesh.tube(shell, grip, np.linspace(0.022, 0.016, len(grip)), 24)
    for z in (0.105, 0.08):
        mesh.box(BLACK, (0.017 - (z - 0.08) / 6, -0.018, z), (0.011, 0.008, 0.017), 0.002)
    cord = [(0.036, 0, 0.022), (0.045, 0, 0), (0.08, 0, 0), (0.12, 0.04, 0), (0.06, 0.07, 0), (-0.04, 0.03, 0)]
    mesh.tube(BLACK, rounded(cord), 0.003)


def _tie_blade(mesh: Mesh) -> None:
    def stripes(centre: Any) -> str:
        return "#dcd8d0 satin" if (centre[2] + centre[0]) % 0.04 < 0.007 else "#8c1824 satin"

    across = np.linspace(-1, 1, 61)
    rows = []
    for z in np.linspace(0, 0.47, 400):
        half = np.interp(z, (0, 0.045, 0.3, 0.425, 0.47), (0, 0.044, 0.033, 0.011, 0.024))
        bulge = np.interp(z, (0.4, 0.425, 0.435, 0.465, 0.47), (0.005, 0.003, 0.013, 0.016, 0.008))
        rows.append(np.c_[half * across, -bulge * np.sqrt(1 - across**2), np.full(61, z)])
    mesh.skin(stripes, rows, closed=False)


def loose_tie(mesh: Mesh) -> None:
    """Taken off still knotted, and laid down."""
    with mesh.placed(turn=(-90, 0, 0)):
        _tie_blade(mesh)
    x, y = circle(40).T
    mesh.skin(
        "#8c1824 satin", [np.c_[(0.045 + r) * x, 0.53 + (0.06 + r) * y, np.full(40, 0.014 - r)] for r in (0, 0.012)]
    )


def tie(mesh: Mesh) -> None:
    _tie_blade(mesh)
    x, y = circle(40).T
    mesh.skin("#8c1824 satin", [np.c_[0.055 * x, 0.055 * (y + 1), z + 0.025 * (y + 1)] for z in (0.452, 0.468)])


def tie_on_a_stand(mesh: Mesh) -> None:
    """Knotted round a collar, as a shop shows it. Laid down, its loop could be the head of a racket."""
    with mesh.placed((0, 0, 0.035), scale=(1.15, 1, 0.85)):
        _tie_blade(mesh)
    angles = np.radians(np.linspace(-78, 258, 48))
    x, y, dip = np.cos(angles), np.sin(angles), np.exp(-(((np.abs(angles - np.pi / 2) - np.pi) / 0.75) ** 2))
    rows = [np.c_[r * x, 0.04 + r * y, z - drop * dip] for r, z, drop in ((0.046, 0.47, 0.036), (0.064, 0.428, 0.04))]
    mesh.skin("#e4e2dc cloth", rows, closed=False)
    with mesh.placed((0, 0.04, 0)):
        mesh.lathe(
            BLACK, [(0, 0), (0.045, 0), (0.045, 0.005), (0.004, 0.009), (0.004, 0.43), (0.043, 0.43), (0, 0.462)]
        )


def umbrella(mesh: Mesh) -> None:
    ribs = circle(8)
    for rib, next_rib in zip(ribs, np.roll(ribs, 1, axis=0), strict=True):
        shares = np.linspace(0, 1, 9)[:, None]
        chord, slack = rib + shares * (next_rib - rib), 1 - 0.25 * shares * (1 - shares)
        bends = np.linspace(0, 1.1, 14)
        rows = [np.c_[0.6 * np.sin(bend * slack) * chord, 0.38 + 0.5 * np.cos(bend * slack)] for bend in bends]
        mesh.skin("canopy", rows, closed=False)
        mesh.tube(BLACK, [row[0] - (0, 0, 0.003) for row in rows], 0.0035, 6)
        mesh.tube(STEEL, [(0, 0, 0.6), rows[7][0] - (0, 0, 0.008)], 0.002, 6)
    mesh.tube(STEEL, [(0, 0, 0.1), (0, 0, 0.95)], 0.006)
    crook = [(0, 0, 0.17), (0, 0, 0.03), (0.02, 0, 0), (0.07, 0, 0), (0.085, 0, 0.03), (0.085, 0, 0.06)]
    mesh.tube("#58341c wood", rounded(crook), 0.013)


def dining_table(mesh: Mesh) -> None:
    mesh.box("top", (0, 0, 0.735), (1.5, 0.9, 0.035), 0.012)
    mesh.box("frame", (0, 0, 0.675), (1.3, 0.7, 0.09), 0.004)
    turned = [(0.017, 0), (0.021, 0.05), (0.034, 0.42), (0.04, 0.5), (0.022, 0.55), (0.036, 0.58), (0.028, 0.61)]
    for x in (-0.63, 0.63):
        for y in (-0.33, 0.33):
            mesh.box("frame", (x, y, 0.66), (0.075, 0.075, 0.12), 0.004)
            with mesh.placed((x, y, 0)):
                mesh.lathe("frame", rounded(turned, 2), 20)
