"""Firs, and the Christmas tree."""

from __future__ import annotations

from typing import Any

import numpy as np

from scenec.importers.models.soup import unit
from tools.solids.kit import Kit, circle, rounded
from tools.solids.recipes import recipe
from tools.solids.trees.foliage import UP, add_blades
from tools.solids.trees.puffs import BARK
from tools.solids.trees.wood import Perch, declare_shade, limb

NEEDLES = ("#1f3d22", "#2a4d28", "#385e2e", "#4d7438")
TOY_NEEDLES = "leaves #3aa850 roughness=0.65 recolor"
FIR: dict[str, Any] = {"has_front": False, "turn": 0, "spare_triangles": 0, "scales": (0.7, 1.4)}
BAUBLES = ("#e0202a", "#f2c230", "#2f6fe0", "#e8e8ee")
_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


@recipe("starter", "pine-solid-1", also=("pine tree", "fir"), attributes=("green",), quality=0.78, **FIR)
def fir(kit: Kit) -> None:
    perch = Perch(0.2, 0.8, 2.2, 0.85, 0.5, 0.028)
    _add_fir(kit, 5.0, 1.25, 1.65, 120, perch)
    limb(kit, "limbs #5c4836 furrowed-bark matte", [(0, 2.2, 0, 0.04), (0.05, 2.15, 0.7, 0.035), *perch.stretch()])
    perch.declare(kit)
    declare_shade(kit, 0.3, 1.4, 0.85, 0.6)


@recipe("starter", "christmas-tree-solid-1", attributes=("green", "decorated"), quality=0.76, **FIR)
def christmas_tree(kit: Kit) -> None:
    _add_fir(kit, 2.1, 0.62, 0.78, 100)
    kit.lathe("stand #a81c1c gloss", [(0, 0), (0.13, 0), (0.16, 0.2), (0.14, 0.2), (0, 0.18)], 20)
    heights = 2.0 - 1.42 * np.sqrt(np.linspace(0.03, 1, 56))
    _decorate(kit, heights, 0.69 * (2.16 - heights) / 1.52, 0.036, 2.16)
    declare_shade(kit, 0.18, 0.75, 0.42, 0.4)


@recipe("clipart", "pine-solid-1", also=("pine tree", "fir"), attributes=("green",), **FIR)
def toy_fir(kit: Kit) -> None:
    _add_cones(kit, 4.2, 1.0, 1.5)
    Perch(-0.3, 0.3, 1.38, 1.34, 0.6, 0.05).declare(kit)  # on the slope of the lowest cone
    declare_shade(kit, 0.35, 1.4, 0.98, 0.6)


@recipe("clipart", "christmas-tree-solid-1", attributes=("green", "decorated"), **FIR)
def toy_christmas_tree(kit: Kit) -> None:
    tiers = _add_cones(kit, 2.25, 0.55, 0.85)
    radii, heights = np.repeat([tier[len(tier) // 2 + 1] for tier in tiers], (13, 8, 5), axis=0).T
    _decorate(kit, heights + 0.02 * np.sin(np.arange(len(heights)) * 2.0), radii + 0.02, 0.075, 2.32)
    declare_shade(kit, 0.2, 0.8, 0.53, 0.4)


def _add_fir(kit: Kit, height: float, skirt: float, spread: float, boughs: int, perch: Perch | None = None) -> None:
    """Boughs in a spiral from the height `skirt` up, each a drooping frond of narrow sprays."""
    random, bark = np.random.default_rng(boughs), "#5c4836 furrowed-bark matte"
    trunk = [(0, -0.02, 0, 0.04), (0, 0.03, 0, 0.027), (0, 0.5, 0, 0.018), (0, 0.97, 0, 0.002)]
    limb(kit, f"trunk {bark}", np.multiply(trunk, height), 12, gnarl=0.03)
    blades, normals, tones = [], [], []
    for number, share in enumerate(np.linspace(1, 0.004, boughs) ** 0.62):
        out = np.array([np.cos(number * _GOLDEN_ANGLE), 0, np.sin(number * _GOLDEN_ANGLE)])
        length, root = spread * share * random.uniform(0.82, 1.05), UP * (height - (height - skirt) * share)
        count = int(25 + 190 * share**1.5)
        along, aside = random.random(count) ** 0.55, random.uniform(-1, 1, count)
        side = np.cross(UP, out) * aside[:, None]
        rise = (0.35 - 0.72 * share) * along + 0.2 * along**3 - 0.09 * aside**2 - 0.05 * random.random(count)
        at = (
            root
            + length * (np.outer(along, out) + np.outer(rise, UP))
            + side * ((0.3 * length + 0.02 * spread) * np.sin(2.9 * along))[:, None]
        )
        way = unit(out + 1.1 * side + (0.5 - 0.95 * share) * UP + 0.28 * random.normal(size=(count, 3)))
        across = unit(np.cross(way, UP + 0.7 * out + 0.5 * random.normal(size=(count, 3))))
        size = 0.07 + 0.075 * spread
        blades.append(
            at[:, None] + size * np.stack([-0.3 * way - 0.15 * across, 0.7 * way, -0.3 * way + 0.15 * across], axis=1)
        )
        normals.append(unit(out + 0.8 * UP + 0.5 * side + 0.2 * random.normal(size=(count, 3))))
        tones.append(along + 0.3 * np.abs(aside) + 0.15 * random.normal(size=count))
    corners = np.vstack(blades)
    kept = ~perch.is_hidden_by(corners.mean(axis=1)) if perch else np.ones(len(corners), bool)
    add_blades(kit, NEEDLES, corners[kept], np.vstack(normals)[kept], np.concatenate(tones)[kept])


def _add_cones(kit: Kit, height: float, skirt: float, spread: float) -> list[np.ndarray]:
    """Add a trunk and three soft cones, and return the cones' (radius, y) profiles."""
    limb(kit, f"trunk {BARK}", [(0, y * skirt, 0, r * spread) for y, r in ((-0.02, 0.2), (0.2, 0.14), (1.3, 0.13))], 16)
    tiers = []
    for low, high, width in ((0, 0.58, 1), (0.3, 0.8, 0.76), (0.58, 1.03, 0.52)):
        profile = rounded([(0, 0), (0.8, 0), (1.14, 0.04), (0.62, 0.42), (0.1, 0.98), (0, 1)])
        tiers.append(profile * (width * spread, (high - low) * (height - skirt)) + (0, skirt + low * (height - skirt)))
        kit.lathe(TOY_NEEDLES, [*tiers[-1][::2], tiers[-1][-1]], 32, crease=70)
    return tiers


def _decorate(kit: Kit, heights: np.ndarray, radii: np.ndarray, size: float, star: float) -> None:
    for number, (y, radius) in enumerate(zip(heights, radii, strict=True)):
        at = (radius * np.cos(number * _GOLDEN_ANGLE), y, radius * np.sin(number * _GOLDEN_ANGLE))
        kit.ball(f"baubles {BAUBLES[number % len(BAUBLES)]} gloss", at, size, 12 if kit.is_clipart else 8)
    points = circle(10)[:, ::-1] * np.tile([[1.0], [0.48]], (5, 1)) * (0.07 + 1.7 * size)
    ring = np.c_[points + np.array([0, star]), np.zeros(10)]
    kit.skin(
        "star #ffd030 satin", [np.tile((0, star, -size), (10, 1)), ring, np.tile((0, star, size), (10, 1))], crease=10
    )
