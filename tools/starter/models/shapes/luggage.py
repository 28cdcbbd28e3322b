"""Bags and cases. Their fronts face -y."""

from __future__ import annotations

from typing import Any

import numpy as np
from mathutils import noise

from tools.starter.models.shapes.mesh import Mesh, circle, rounded

WEBBING = "#1e1e20 cloth"
PLASTIC = "#1a1a1c satin"
STEEL = "#b8b8bc metal"
BRASS = "#c8a050 metal"


def _sack(mesh: Mesh, look: str, at: Any, profile: Any, creases: float) -> Any:
    """A soft, squarish body through (z, half width, half depth) points. Returns its rings."""
    outline = np.sign(circle(96)) * np.abs(circle(96)) ** 0.5
    rings = np.array([np.c_[outline * (x, y), np.full(96, z)] for z, x, y in rounded(profile, 4)]) + at
    folds = [
        noise.noise(point * (16, 16, 9)) + 0.5 * noise.noise(point * (22, 22, 48)) for point in rings.reshape(-1, 3)
    ]
    rings[..., :2] += creases * np.reshape(folds, (*rings.shape[:2], 1)) * outline
    mesh.skin(look, rings)
    return rings


def _seam(rings: Any, column: int, start: int) -> Any:
    """Up one side of a sack, over its top and down the other."""
    return np.vstack([rings[start:, column], rings[start:, (48 - column) % 96][::-1]])


def _strap(mesh: Mesh, look: str, path: Any, half: Any) -> None:
    mesh.skin(
        look, [[point + np.multiply(half, x) + (0, 0.004 * y, 0) for x, y in circle(10)] for point in rounded(path)]
    )


def backpack(mesh: Mesh) -> None:
    profile = [
        (0, 0, 0),
        (0, 0.15, 0.085),
        (0.06, 0.17, 0.1),
        (0.3, 0.16, 0.085),
        (0.43, 0.12, 0.06),
        (0.46, 0.05, 0.03),
    ]
    body = _sack(mesh, "fabric", (0, 0, 0), [*profile, (0.46, 0, 0)], 0.009)
    _sack(mesh, WEBBING, (0, 0, -0.002), [(0, 0, 0), (0, 0.16, 0.095), (0.03, 0.172, 0.102), (0.065, 0.17, 0.1)], 0.002)
    shape = [(0, 0, 0), (0, 0.115, 0.04), (0.04, 0.125, 0.05), (0.16, 0.12, 0.04), (0.2, 0.1, 0.02), (0.2, 0, 0)]
    pocket = _sack(mesh, "fabric", (0, -0.09, 0.06), shape, 0.007)
    for zipper in (_seam(body, 91, 24), _seam(body, 2, 24), pocket[48, 50:95]):
        mesh.tube(WEBBING, zipper, 0.0048, 6)
        pull = zipper[len(zipper) // 4]
        mesh.tube(STEEL, [pull + np.array((0, -0.006, 0)), pull + np.array((0, -0.012, -0.035))], 0.0035, 6)
    mesh.box("#d8d4c8 cloth", (0, -0.082, 0.33), (0.055, 0.01, 0.035), 0.003)
    mesh.tube(
        WEBBING, rounded([(-0.04, 0.02, 0.45), (-0.035, 0.02, 0.52), (0.035, 0.02, 0.52), (0.04, 0.02, 0.45)]), 0.007
    )
    for side in (-1, 1):
        path = np.array([(0.05, 0.04, 0.43), (0.12, 0.12, 0.46), (0.21, 0.17, 0.3), (0.22, 0.15, 0.13)]) * (side, 1, 1)
        _strap(mesh, WEBBING, path, (0.03, 0, 0))
        _strap(
            mesh,
            WEBBING,
            np.array([(0.22, 0.15, 0.14), (0.21, 0.12, 0.04), (0.15, 0.06, 0.03)]) * (side, 1, 1),
            (0.011, 0, 0),
        )
        net = [(0, 0, 0), (0, 0.025, 0.05), (0.1, 0.03, 0.055), (0.13, 0.022, 0.05)]
        _sack(mesh, WEBBING, (0.16 * side, 0, 0.05), net, 0.004)


def suitcase(mesh: Mesh) -> None:
    mesh.box("fabric", (0, 0, 0.35), (0.44, 0.23, 0.62), 0.04)
    for y, radius in ((-0.1, 0.006), (-0.05, 0.005), (0.1, 0.006)):
        corners = [
            (0, 0.04),
            (0.17, 0.04),
            (0.22, 0.04),
            (0.22, 0.09),
            (0.22, 0.61),
            (0.22, 0.66),
            (0.17, 0.66),
            (0, 0.66),
        ]
        for side in (-1, 1):
            mesh.tube(PLASTIC, rounded([(side * x * (1 - 0.25 * abs(y)), y, z) for x, z in corners]), radius, 8)
    for z, height in ((0.24, 0.3), (0.51, 0.18)):
        mesh.box("fabric", (0, -0.115, z), (0.35, 0.05, height), 0.02)
        top = z + height / 2 - 0.03
        mesh.tube(PLASTIC, [(-0.16, -0.141, top), (0.16, -0.141, top)], 0.005, 6)
        mesh.tube(STEEL, [(0.11, -0.146, top), (0.112, -0.148, top - 0.04)], 0.005, 6)
    mesh.tube(PLASTIC, rounded([(-0.08, 0, 0.66), (-0.06, 0, 0.7), (0.06, 0, 0.7), (0.08, 0, 0.66)]), 0.011)
    mesh.box(PLASTIC, (0, 0.09, 0.93), (0.21, 0.03, 0.035), 0.012)
    for side in (-1, 1):
        mesh.tube(STEEL, [(0.085 * side, 0.09, 0.65), (0.085 * side, 0.09, 0.93)], 0.009)
        handle = [(0.22, 0.02, 0.28), (0.255, 0.02, 0.3), (0.255, 0.02, 0.42), (0.22, 0.02, 0.44)]
        mesh.tube(PLASTIC, rounded(np.multiply(handle, (side, 1, 1))), 0.01)
        for y in (-0.08, 0.08):
            mesh.tube(PLASTIC, [(0.16 * side, y, 0.028), (0.2 * side, y, 0.028)], 0.028, 20)


def handbag(mesh: Mesh) -> None:
    profile = [
        (0, 0, 0),
        (0, 0.16, 0.065),
        (0.03, 0.18, 0.08),
        (0.14, 0.175, 0.065),
        (0.23, 0.165, 0.025),
        (0.235, 0, 0),
    ]
    body = _sack(mesh, "leather", (0, 0, 0), profile, 0.011)
    for column in (84, 12):
        mesh.tube("leather", _seam(body, column, 10), 0.004, 6)
    for y in (-1, 1):
        arch = [(-0.08, 0.058, 0.17), (-0.085, 0.04, 0.3), (-0.04, 0.025, 0.4), (0.04, 0.025, 0.4), (0.085, 0.04, 0.3)]
        mesh.tube("leather", rounded(np.multiply([*arch, (0.08, 0.058, 0.17)], (1, y, 1))), 0.0085)
        for x in (-0.08, 0.08):
            mesh.box("leather", (x, 0.067 * y, 0.125), (0.028, 0.012, 0.06), 0.005)
            mesh.tube(
                BRASS,
                np.insert(0.015 * circle(16)[[*range(16), 0]], 1, 0, axis=1) + np.array((x, 0.069 * y, 0.165)),
                0.003,
                6,
            )
    mesh.box(BRASS, (0, -0.066, 0.15), (0.04, 0.008, 0.02), 0.002)
