"""Street furniture and buildings."""

from __future__ import annotations

import numpy as np

from tools.starter.models.shapes.mesh import Mesh, rounded

DARK = "#202224 satin"
POLE = "#8c9094 metal"
TRIM = "#e4e2dc satin"


def traffic_light(mesh: Mesh) -> None:
    mesh.lathe("#4a4e52 satin", [(0.13, 0), (0.13, 0.04), (0.09, 0.06), (0.085, 0.5), (0.055, 0.56), (0.055, 2.2)])
    arch = np.linspace(-0.3, np.pi + 0.3, 20)
    for z, lamp in ((3.05, "#f02010 glow"), (2.7, "#7a5408 gloss"), (2.35, "#0c5030 gloss")):
        mesh.box("#d8a410 satin", (0, 0, z), (0.36, 0.24, 0.35), 0.03)
        mesh.ball(lamp, (0, -0.12, z), (0.125, 0.03, 0.125))
        depths = (np.full(20, -0.11), -0.17 - 0.14 * np.clip(np.sin(arch), 0, 1))
        mesh.skin(DARK, [np.c_[0.14 * np.cos(arch), y, z + 0.14 * np.sin(arch)] for y in depths], closed=False)


def stop_sign(mesh: Mesh) -> None:
    mesh.box(POLE, (0, 0.03, 1.25), (0.055, 0.05, 2.5), 0.006)
    with mesh.placed((0, 0, 2.2), (90, 0, 0)):
        with mesh.placed(turn=(0, 0, 22.5)):
            mesh.lathe(TRIM, [(0, 0), (0.42, 0), (0.42, 0.004), (0.395, 0.004)], 8)
            mesh.lathe("#b41820 satin", [(0.395, 0.004), (0, 0.004)], 8)
        with mesh.placed(scale=(0.85, 1.3, 1)):
            mesh.text(TRIM, "STOP", (0, 0, 0.006), 0.3)
        for y in (-0.28, 0.28):
            mesh.ball(POLE, (0, y, 0.004), 0.011)


def parking_meter(mesh: Mesh) -> None:
    casing = "#62686e lacquer"
    mesh.lathe(POLE, [(0.07, 0), (0.07, 0.015), (0.032, 0.025), (0.032, 1.0)])
    with mesh.placed(scale=(1, 0.68, 1)):
        mesh.lathe(casing, rounded([(0.035, 0.95), (0.065, 0.97), (0.07, 1.1), (0.1, 1.2), (0.1, 1.28)]))
    with mesh.placed((0, 0, 1.29), (90, 0, 0)):
        mesh.lathe(casing, [(0, -0.06), (0.1, -0.06), (0.112, -0.04), (0.112, 0.05), (0.1, 0.068), (0, 0.068)])
        arch = np.linspace(0, np.pi, 24)
        dial = [np.c_[reach * np.cos(arch), reach * np.sin(arch), np.full(24, 0.069)] for reach in (0, 0.088)]
        mesh.skin("#d8dcd4 gloss", dial, closed=False)
        mesh.tube(POLE, np.vstack([dial[1], dial[1][:1]]), 0.005)
        for x, y, z in dial[1][2:-1:2]:
            mesh.tube(DARK, [(x * 0.72, y * 0.72, z), (x * 0.88, y * 0.88, z)], 0.0016, 6)
        mesh.box("#c01c18 satin", (0, 0.024, 0.07), (0.08, 0.028, 0.002))
        mesh.box(POLE, (0, -0.06, 0.068), (0.1, 0.075, 0.008), 0.003)
        mesh.box(DARK, (-0.025, -0.06, 0.072), (0.006, 0.04, 0.002))
        mesh.box(DARK, (0.02, -0.06, 0.08), (0.035, 0.012, 0.02), 0.004)
        mesh.ball(POLE, (0, -0.24, 0.042), (0.035, 0.035, 0.012))


def fence(mesh: Mesh) -> None:
    for z in (0.28, 0.75):
        mesh.box("boards", (0, 0.03, z), (2.9, 0.04, 0.08), 0.004)
    for x in (-1.4, 0, 1.4):
        mesh.box("boards", (x, 0.09, 0.5), (0.09, 0.09, 1), 0.005)
    random = np.random.default_rng(1)
    for x in np.linspace(-1.4, 1.4, 21):
        with mesh.placed((x, 0, random.uniform(0.03, 0.045)), (0, random.normal(0, 0.5), 0)):
            levels = ((0.043, 0), (0.043, 0.94), (0.002, 1.02))
            mesh.skin("boards", [[(-w, -0.01, z), (w, -0.01, z), (w, 0.01, z), (-w, 0.01, z)] for w, z in levels])


def house(mesh: Mesh) -> None:
    random = np.random.default_rng(3)
    mesh.box("#86827a leather", (0, 0, 0.2), (9.05, 6.55, 0.4))
    for z in np.arange(0.4, 7.5, 0.2):
        depth = 3.25 * min(1, (7.6 - z) / 2.2)
        laps = ((0.03, z), (0, z + 0.2))
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
        mesh.skin("siding", [np.c_[corners * (4.5 + out, depth + out - 0.1), [h] * 4] for out, h in laps])
    for x, y in corners * (4.48, 3.13):
        mesh.box(TRIM, (x, y, 2.9), (0.18, 0.18, 5))
    for turn in (0, 180):
        with mesh.placed((0, 0, 7.75), (34, 0, turn)):
            mesh.box(TRIM, (0, -2.2, -0.1), (9.7, 4.45, 0.16))
            for row, column in np.ndindex(17, 28):
                slate = random.choice(["#4c4846 matte", "#56514e matte", "#423f3e matte"])
                mesh.box(slate, (column * 0.345 - 4.72 + row % 2 * 0.12, -0.13 - row * 0.265, 0), (0.335, 0.25, 0.05))
    mesh.box("#8a4a38 leather", (2.4, 0.3, 7.8), (0.8, 0.6, 1.6))
    mesh.box("#86827a matte", (2.4, 0.3, 8.62), (0.95, 0.75, 0.1))
    for x, z in ((-2.8, 1.85), (2.8, 1.85), (-2.8, 4.2), (0, 4.2), (2.8, 4.2)):
        with mesh.placed((x, -3.2, z)):
            _window(mesh)
    for y, z in ((-1.4, 1.85), (1.4, 1.85), (-1.4, 4.2), (1.4, 4.2)):
        with mesh.placed((4.55, y, z), (0, 0, 90)):
            _window(mesh)
    mesh.box(TRIM, (0, -3.18, 1.55), (1.35, 0.1, 2.3))
    mesh.box("#7c2420 satin", (0, -3.2, 1.47), (1, 0.1, 2.1))
    mesh.ball("#c0a050 metal", (0.38, -3.3, 1.4), 0.045)
    mesh.box(TRIM, (0, -3.55, 2.85), (2, 0.85, 0.16), 0.02)
    for step in range(2):
        mesh.box("#9a968e matte", (0, -3.6, 0.1 + 0.2 * step), (2, 1.6 - 0.6 * step, 0.2), 0.01)


def _window(mesh: Mesh) -> None:
    mesh.box("#28323c gloss", (0, 0, 0), (1, 0.04, 1.35))
    for side in (-1, 0, 1):
        bar = 0.1 if side else 0.04
        mesh.box(TRIM, (side * 0.52, -0.03, 0), (bar, 0.08, 1.4))
        mesh.box(TRIM, (0, -0.035, side * 0.7), (1.16, 0.1, bar))
        if side:
            mesh.box("#34443c satin", (side * 0.8, -0.01, 0), (0.4, 0.05, 1.42), 0.015)
