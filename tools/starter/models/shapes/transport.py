"""Vehicles. They point toward -y."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.starter.models.shapes.mesh import Mesh, circle, rounded

WHITE = "#e6e8ea gloss"
GLASS = "#10161c gloss"
RUBBER = "#1c1c1c matte"
ALLOY = "#b4b8bc metal"
IRON = "#34322f leather"


def airliner(mesh: Mesh) -> None:
    # (y, radius, height of the axis)
    nose = [(-18.5, 0, -0.5), (-18.4, 0.55, -0.5), (-16.6, 1.3, -0.35), (-14.6, 1.95, 0), (-11, 2, 0)]
    sections = rounded([*nose, (0, 2, 0), (8, 2, 0), (13, 1.5, 0.45), (18.8, 0.35, 1.1), (19, 0, 1.1)], 5)

    def livery(centre: Any) -> str:
        x, y, z = centre
        if -16.7 < y < -15.3 and 0.55 < z < 1.02 and abs(abs(x) - 0.85) > 0.05:
            return GLASS
        return "livery" if z < -0.8 else WHITE

    x, z = circle(128).T
    mesh.skin(livery, [np.c_[radius * x, np.full(128, y), rise + radius * z] for y, radius, rise in sections])
    _wing(mesh, "livery", [((0, 10.5, 1.5), 6.4), ((0, 16.4, 8), 2.1)], (1, 0, 0))
    for side in (-1, 1):
        with mesh.placed(scale=(side, 1, 1)):
            stations = [((0, -4.8, -1.1), 7.8), ((6, -1.8, -0.7), 4.4), ((16.5, 3.4, 0.3), 1.5)]
            _wing(mesh, "#c0c4c8 satin", stations, (0, 0, 1))
            _wing(mesh, "livery", [stations[-1], ((17.2, 4.9, 2.2), 0.6)], (-0.7, 0, 0.7))
            _wing(mesh, WHITE, [((0, 13.6, 1), 4), ((6.3, 17.4, 1.6), 1.3)], (0, 0, 1))
            mesh.box(WHITE, (5.6, -2.2, -1.1), (0.3, 3.6, 0.7), 0.12)
            with mesh.placed((5.6, -5.6, -2.1), (-90, 0, 0)):
                mesh.lathe("livery", rounded([(1.03, 0.2), (1.2, 1.2), (1.1, 2.6), (0.8, 3.4)]))
                mesh.lathe(ALLOY, rounded([(0.85, 0.4), (0.86, 0), (0.98, -0.04), (1.04, 0.22)]))
                mesh.lathe(RUBBER, [(0, 0.3), (0.25, 0.7), (0.87, 0.7), (0.85, 0.4)])
                mesh.lathe(ALLOY, [(0.75, 3.2), (0.5, 4.3), (0, 5)])
            for y in np.arange(-12, 9.5, 0.6):
                mesh.ball(GLASS, (1.92, y, 0.45), (0.06, 0.15, 0.21), 12)


def landed_airliner(mesh: Mesh) -> None:
    airliner(mesh)
    for x, y, radius in ((0, -13.5, 0.42), (-3.6, 1.2, 0.6), (3.6, 1.2, 0.6)):
        mesh.tube(ALLOY, [(x, y, -1), (x, y, radius - 3.9)], 0.14)
        for side in (-0.35, 0.35):
            mesh.ball(RUBBER, (x + side, y, radius - 3.9), (0.24, radius, radius))
            mesh.ball(ALLOY, (x + side * 1.3, y, radius - 3.9), (0.16, radius / 2, radius / 2))


def train(mesh: Mesh) -> None:
    _carriage(mesh)
    mesh.box(RUBBER, (0, 8.2, 2.3), (2.4, 0.8, 2.7), 0.15)
    with mesh.placed((0, 16.4, 0), (0, 0, 180)):
        _carriage(mesh)


def _carriage(mesh: Mesh) -> None:
    half = rounded([(0, 0.8), (1.35, 0.8), (1.43, 1), (1.45, 2), (1.4, 3.2), (1.15, 3.75), (0, 3.85)], 4)
    x, z = np.vstack([half, half[::-1] * (-1, 1)]).T

    def livery(centre: Any) -> str:
        _, y, height = centre
        return "livery" if y < -5.9 or height < 1.5 else "#787c80 satin" if height > 3.5 else WHITE

    def front(across: Any, height: Any) -> Any:
        return -8.3 + 0.28 * across**2 + np.clip(height - 1.6, 0, None) ** 1.3 * 0.42

    def patch(look: str, left: float, right: float, low: float, high: float, lift: float) -> None:
        across = np.linspace(left, right, 12)
        rows = [np.c_[across, front(across, h) - lift, np.full(12, h)] for h in np.linspace(low, high, 12)]
        mesh.skin(look, rows, closed=False)

    rows = [np.c_[x * share, front(x * share, z), z] for share in np.linspace(0, 1, 10)]
    rows += [np.c_[x, np.full(len(x), y), z] for y in (-6, -5.8, 8)]
    mesh.skin(livery, [*rows, rows[-1] * (0, 1, 1)])
    patch(GLASS, -1.15, 1.15, 2.05, 3.35, 0.02)
    patch("#e8a020 glow", -0.45, 0.45, 3.12, 3.24, 0.03)
    mesh.box(IRON, (0, -8.2, 0.85), (0.5, 0.7, 0.35), 0.05)
    mesh.box(IRON, (0, -7.5, 0.55), (2.4, 0.5, 0.6), 0.1)
    mesh.box(IRON, (0, 0, 0.6), (2.4, 6, 0.6), 0.05)
    for y in (-3.0, 4.0):
        mesh.box("#8c9094 satin", (0, y, 3.9), (1.6, 2.6, 0.35), 0.1)
    for side in (-1, 1):
        patch(GLASS, side * 0.6, side * 1.15, 1.45, 1.75, 0.02)
        mesh.ball("#fff4dc glow", (side * 0.88, front(0.88, 1.6), 1.6), 0.11)
        for y in (-6.45, -2.9, -1.2, 0.5, 2.2, 3.9, 7.1):
            mesh.box(GLASS, (side * 1.38, y, 2.5), (0.16, 1.45 if abs(y) < 6 else 0.8, 0.95), 0.06)
        for y in (-5, -4.35, 5.3, 5.95):
            mesh.box("livery", (side * 1.39, y, 2.05), (0.15, 0.63, 2.1), 0.02)
            mesh.box(GLASS, (side * 1.41, y, 2.4), (0.15, 0.36, 1), 0.05)
        for y in (-5.2, 5.4):
            mesh.box(IRON, (side * 1.05, y, 0.52), (0.2, 3, 0.24), 0.06)
            for axle in (y - 1.1, y + 1.1):
                mesh.tube("#585450 metal", [(side * 0.7, axle, 0.44), (side * 0.9, axle, 0.44)], 0.44, 32)
                mesh.ball(IRON, (side * 1.15, axle, 0.46), 0.16)


def _wing(mesh: Mesh, look: str, stations: Any, up: Any) -> None:
    """Each station is the leading edge's position and the chord."""
    along, thick = circle(32).T
    foil = np.outer((1 - along) / 2, (0, 1, 0)) + np.outer(0.05 * thick * (1 + 0.5 * along), up)
    rings = [edge + chord * foil for edge, chord in stations]
    mesh.skin(look, [*rings, np.tile(rings[-1].mean(axis=0), (32, 1))])


def fishing_boat(mesh: Mesh) -> None:
    """The bow points to -y."""
    white, glass, steel = "#e6e6e0 satin", "#1c2a34 gloss", "#b8babe metal"
    along = np.linspace(0, 1, 40)
    beam, sheer = 1.25 * np.sin(np.minimum(along / 0.55, 1) * np.pi / 2) ** 0.7, 1.15 + 0.75 * (1 - along) ** 2.5

    def strake(share: float, side: int, inset: float = 1.0) -> np.ndarray:
        rake = 1.0 * (1 - share) * (1 - along) ** 3
        return np.column_stack(
            [side * inset * beam * (0.62 + 0.38 * share**0.6), 7 * along - 3.5 + rake, share * sheer]
        )

    bands = (("#7c2820 satin", 0, 0.26), (white, 0.26, 0.32), ("hull", 0.32, 0.8), (white, 0.8, 1))
    for look, low, high in bands:
        mesh.skin(look, [np.vstack([strake(s, 1), strake(s, -1)[::-1]]) for s in np.linspace(low, high, 5)])
    mesh.skin("#8c7454 wood", [strake(0.8, 1, 0.98), strake(0.8, -1, 0.98)], closed=False)
    for side in (-1, 1):
        mesh.tube("#5a3c24 wood", strake(1, side), 0.05)
        rail = strake(1, side, 0.93)[:17]
        mesh.tube(steel, rail + np.array((0, 0, 0.45)), 0.018)
        for foot in rail[::4]:
            mesh.tube(steel, [foot, foot + np.array((0, 0, 0.45))], 0.015)
        for x, y, z in strake(0.72, side, 1.08)[[18, 26, 34]]:
            mesh.ball("#e0702c satin", (x, y, z), (0.12, 0.12, 0.22))
        for y in (-0.75, -0.1, 0.55):
            mesh.box(glass, (0.8 * side, y, 2.3), (0.03, 0.52, 0.48), 0.01)
        mesh.box(glass, (0.38 * side, -1.15, 2.3), (0.62, 0.03, 0.48), 0.01)
        mesh.tube("#303030 satin", [(0, 0.3, 4.3), strake(1, side)[38]], 0.008, 6)
    mesh.box(white, (0, -0.1, 1.85), (1.6, 2.1, 1.7), 0.06)
    mesh.box("hull", (0, -0.1, 2.73), (1.8, 2.4, 0.08), 0.03)
    mesh.tube(white, [(0, 0.3, 2.7), (0, 0.3, 4.4)], 0.04)
    mesh.tube(white, [(-0.55, 0.3, 3.7), (0.55, 0.3, 3.7)], 0.025)
    mesh.tube("#303030 satin", [(0, 0.3, 4.3), strake(1, 1)[0]], 0.008, 6)
    mesh.tube(white, [(0, -0.6, 2.77), (0, -0.6, 2.98)], 0.25, 20)
    mesh.box("#3c7c58 satin", (0.3, 2.2, 1.25), (0.8, 0.7, 0.55), 0.03)
