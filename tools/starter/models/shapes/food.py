"""Food."""

from __future__ import annotations

import numpy as np
from mathutils import noise

from tools.starter.models.shapes.mesh import Mesh, circle, rounded

BUDS = ("#3c6c34 matte", "#48783c matte", "#346034 matte", "#5c8844 matte")
SPRINKLES = ("#f0e8e0 satin", "#e8c030 satin", "#3080d0 satin", "#d03030 satin", "#40a850 satin")


def donut(mesh: Mesh) -> None:
    around = np.linspace(0, 2 * np.pi, 96, endpoint=False)
    plump = 0.0175 * (1 + 0.04 * np.sin(2 * around) + 0.025 * np.sin(5 * around + 1))

    def ring(angle: float | np.ndarray, swell: float = 0.0) -> np.ndarray:
        reach = 0.031 + (plump + swell) * np.cos(angle)
        return np.column_stack([reach[:, None] * circle(96), (plump + swell) * 0.95 * np.sin(angle)])

    for look, start, end in (("#dcb070 dough", -0.2, 0.1), ("#c88a42 dough", 0.1, 2 * np.pi - 0.2)):
        mesh.skin(look, [ring(angle) for angle in np.linspace(start, end, 32)])
    drip = 0.38 + 0.13 * np.sin(7 * around) + 0.09 * np.sin(12 * around + 2) + 0.08 * np.sin(3 * around)
    shares = np.linspace(0, 1, 28)
    mesh.skin("icing", [ring(drip + share * (2.8 - drip), 0.0016 * min(share * 14, 1) ** 0.5) for share in shares])
    random = np.random.default_rng(2)
    for number in range(130):
        spot = ring(random.uniform(0.7, 2.3), 0.0022)[random.integers(96)]
        half = np.append(0.0022 * circle(24)[random.integers(24)], 0)
        mesh.tube(SPRINKLES[number % 5], [spot - half, spot + half], 0.0008, 6)


def sandwich(mesh: Mesh) -> None:
    loaf = [(0, -5.5), (5.4, -5.5), (5.6, -4), (5.2, 2), (6.6, 4), (3.5, 6.4), (0, 6.2)]
    half = rounded(loaf) / 100
    outline = np.vstack([half, (half * (-1, 1))[-2:0:-1]])
    around = np.arctan2(*outline.T)

    def layer(spread: float, z: float, ripple: float = 0.0, waves: int = 1) -> np.ndarray:
        wave = np.sin(waves * around + z * 900) + 0.5 * np.sin((2 * waves + 1) * around)
        return np.column_stack([outline * (spread * (1 + 9 * ripple * wave))[:, None], z + ripple * wave])

    for z in (0.0, 0.032):
        crust = [layer(0.95, z), layer(0.99, z + 0.002), layer(1, z + 0.007), layer(0.99, z + 0.013)]
        mesh.skin("#b47a3c dough", [*crust, layer(0.95, z + 0.0145)])
        mesh.skin("#dec9a0 dough", [layer(0.95, z + 0.0145), layer(0.6, z + 0.0155), layer(0, z + 0.0155)])
    for z in (0.016, 0.019):
        mesh.skin("#d88c84 leather", [layer(0, z), layer(0.9, z), layer(1.07, z, 0.002, 4), layer(1, z + 0.003)])
    with mesh.placed((0, 0, 0.022), (0, 0, 20)):
        mesh.box("#eab838 satin", (0, 0, 0), (0.102, 0.102, 0.0025), 0.001)
    for x, y in circle(5) * 0.034:
        mesh.ball("#c42c1c gloss", (x, y, 0.026), (0.029, 0.029, 0.004))
    for z, waves in ((0.029, 9), (0.031, 13)):
        mesh.skin("#6ea838 leather", [layer(0, z), layer(0.92, z), layer(1.12, z, 0.003, waves)])


def pizza(mesh: Mesh) -> None:
    random = np.random.default_rng(4)

    def ring(radius: float, z: float, lumps: float) -> np.ndarray:
        points = np.c_[radius * circle(160), np.full(160, z)]
        return np.asarray(points + lumps * np.array([noise.noise_vector(point * 45) for point in points]))

    crust = [ring(0.148 + 0.014 * x, 0.011 + 0.011 * z, 0.0028) for x, z in circle(20)]
    mesh.skin("#c8924c dough", [*crust, crust[0]])
    mesh.skin("#a42c14 leather", [ring(0.142, 0.012, 0), ring(0, 0.012, 0)])
    radii = np.linspace(0.135, 0, 40)
    mesh.skin("#e0b45c dough", [ring(radius, 0.0145 - 0.003 * (radius > 0.127), 0.004) for radius in radii])
    for x, y in np.vstack([0.1 * circle(10), 0.048 * circle(5)]) + random.normal(0, 0.005, (15, 2)):
        with mesh.placed((x, y, 0.0165), (*random.normal(0, 3, 2), 0)):
            mesh.lathe("#942c1c dough", [(0.018, -0.002), (0.0185, 0.002), (0.015, 0.0012), (0, 0.001)], 24)
    for _ in range(110):
        x, y = 0.125 * random.uniform() ** 0.5 * circle(90)[random.integers(90)]
        with mesh.placed((x, y, 0.0178), (0, 0, random.uniform(0, 180))):
            mesh.ball("#3c5820 satin", (0, 0, 0), np.array([0.004, 0.002, 0.001]) * random.uniform(0.4, 1.3), 8)


def carrot(mesh: Mesh) -> None:
    """Blunt, a little bent and ringed with creases, with its greens cut short."""
    along = np.linspace(0, 1, 260)
    radii = np.interp(along, (0, 0.012, 0.04, 0.1, 0.5, 0.85, 0.96, 1), (0, 10, 16, 19, 16.5, 11, 7, 0)) / 1000
    rings = []
    for share, radius in zip(along, radii, strict=True):
        points = np.c_[np.full(64, 0.19 * share), radius * circle(64)]
        lumps = np.array([noise.noise(point * (45, 30, 30)) for point in points])
        creases = np.array([noise.noise(point * (330, 45, 45)) for point in points])
        points[:, 1:] *= (1 + 0.09 * lumps - 0.11 * np.maximum(creases - 0.2, 0))[:, None]
        rings.append(points + np.array([0, 0.012 * np.sin(3 * share), radius]) * (1, 1, 0.6))
    mesh.skin("#e8681c leather", rings)
    random = np.random.default_rng(3)
    for x, y in circle(7):
        reach = random.uniform(0.022, 0.04)
        path = [(0.003, 0.004 * x, 0.004 * y), (-0.012, 0.005 * x, 0.005 * y), (-reach, 0.011 * x, 0.011 * y)]
        mesh.tube("#5c8c30 satin", rounded(path) + np.array([0, 0, 0.006]), 0.0021, 8)


def broccoli(mesh: Mesh) -> None:
    """A short, cut stalk that forks into florets, each a cushion of buds."""
    random = np.random.default_rng(5)
    mesh.tube("#9cb868 leather", [(0, 0, 0), (0, 0, 0.02), (0, 0, 0.05)], (0.017, 0.016, 0.019), 20)
    for reach, rise, count in ((0.0, 0.112, 1), (0.03, 0.104, 6), (0.053, 0.08, 9)):
        for x, y in circle(count) + random.normal(0, 0.12, (count, 2)):
            top = np.array([reach * x, reach * y, rise + random.normal(0, 0.004)])
            mesh.tube("#8cb05c leather", rounded([(0.008 * x, 0.008 * y, 0.03), top * (0.4, 0.4, 0.7), top]), 0.0065)
            for lobe in top + _on_a_dome(random, 8) * 0.012:
                mesh.ball("#1c3818 matte", lobe, 0.0095, 8)
                for bud in lobe + _on_a_dome(random, 90) * 0.01:
                    mesh.ball(random.choice(BUDS), bud, random.uniform(0.0012, 0.0019), 4)


def _on_a_dome(random: np.random.Generator, count: int) -> np.ndarray:
    ways = random.normal(0, 1, (count, 3)) + np.array([0, 0, 0.6])
    return np.asarray(ways / np.linalg.norm(ways, axis=1, keepdims=True))
