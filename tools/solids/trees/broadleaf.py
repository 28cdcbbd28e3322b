"""Lifelike broadleaf trees and bushes: drawn limbs, with twigs grown from them to clumps of leaves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from scenec.importers.models.soup import unit
from tools.solids.kit import Kit
from tools.solids.recipes import recipe
from tools.solids.trees.foliage import KITE, OVAL, UP, add_leaves, directions
from tools.solids.trees.wood import Perch, declare_shade, limb

SUMMER = ("#2c4a18", "#3b5d1c", "#4c7022", "#5f8329", "#789736")
ORCHARD = ("#2e4f1c", "#3d6321", "#507728", "#6a8e33")
AUTUMN = ("#7c3410", "#a84814", "#c9661a", "#dc8c22", "#e6b432")
EVERGREEN = ("#2a4d1a", "#396220", "#4c7826", "#699333")
TREE: dict[str, Any] = {"has_front": False, "turn": 0, "spare_triangles": 0, "scales": (0.7, 1.4), "quality": 0.82}
BUSH: dict[str, Any] = TREE | {"scales": (0.7, 1.6)}
FINE_BUSH: dict[str, Any] = BUSH | {"quality": 0.86}


class Crown(NamedTuple):
    middle: tuple[float, float, float]
    radii: tuple[float, float, float]
    floor: float  # no leaf hangs lower
    clumps: int
    clump_radius: float
    leaves: int
    leaf: tuple[float, float]  # length and width
    greens: Sequence[str]  # with none, it is bare
    outline: np.ndarray = KITE


@recipe("starter", "tree-solid-1", also=("oak",), attributes=("green", "leafy"), **TREE)
@recipe("starter", "tree-solid-3", {"greens": AUTUMN}, attributes=("orange", "autumn"), **TREE)
@recipe("starter", "tree-solid-4", {"greens": ()}, attributes=("brown", "bare", "winter"), **TREE)
def shade_tree(kit: Kit, greens: Sequence[str] = SUMMER) -> None:
    bark = "#77654f furrowed-bark matte"
    front, side = Perch(-1.0, -0.2, 2.75, 1.15, 0.6, 0.045), Perch(0.45, 1.2, 3.2, 1.0, 0.55, 0.04)
    low = Perch(0.75, 1.65, 2.05, 0.35, 0.62, 0.06)
    trunk: Any = [(0, -0.02, 0, 0.28), (0, 0.14, 0, 0.19), (0.02, 0.8, 0, 0.17), (-0.03, 1.6, 0, 0.165)]
    trunk += [(0, 2.1, -0.05, 0.13), (0.14, 2.9, -0.1, 0.085), (-0.05, 3.7, 0, 0.05), (0.05, 4.4, 0, 0.012)]
    limbs = [
        [(0, 1.4, 0, 0.11), (0.3, 1.85, 0.2, 0.085), *low.stretch(), (1.85, 2.08, 0.3, 0.035), (2.05, 2.3, 0.15, 0.01)],
        [(0, 1.5, 0, 0.12), (-0.45, 2.05, 0, 0.095), (-1.1, 2.35, 0.15, 0.06), (-1.9, 2.75, 0, 0.015)],
        [(0, 1.7, 0, 0.1), (0.05, 2.25, 0.5, 0.07), (0.05, 2.65, 1.1, 0.055), *front.stretch(), (-1.5, 2.9, 1.1, 0.01)],
        [
            (0.05, 2.3, -0.05, 0.08),
            (0.15, 2.85, 0.5, 0.06),
            (0.2, 3.12, 0.95, 0.05),
            *side.stretch(),
            (1.6, 3.4, 0.8, 0.01),
        ],
        [(0, 1.8, 0, 0.1), (0.4, 2.35, -0.5, 0.075), (1.0, 2.9, -0.8, 0.05), (1.4, 3.5, -0.9, 0.012)],
        [(0, 1.9, -0.05, 0.09), (-0.35, 2.6, -0.5, 0.07), (-0.8, 3.1, -0.9, 0.045), (-1.0, 3.8, -0.8, 0.012)],
        [(0.1, 2.7, -0.1, 0.06), (-0.4, 3.3, 0.2, 0.045), (-0.9, 3.9, 0.5, 0.012)],
    ]
    crown = Crown((0, 3.05, 0), (1.85, 1.6, 1.55), 1.98, 105, 0.42, 12000, (0.135, 0.085), greens)
    _grow(kit, bark, trunk, limbs, crown, (front, side, low), seed=3)
    low.declare(kit, among_leaves=False)
    front.declare(kit)
    side.declare(kit)
    if greens:
        declare_shade(kit, 0.45, 1.95, 1.8, 0.9)


@recipe("starter", "tree-solid-2", attributes=("green", "small", "leafy"), **TREE)
@recipe("starter", "apple-tree-solid-1", {"apples": 110}, attributes=("green", "small"), **TREE)
def orchard_tree(kit: Kit, apples: int = 0) -> None:
    bark = "#75634f furrowed-bark matte"
    front, low = Perch(0.15, 0.85, 2.1, 0.75, 0.52, 0.035), Perch(-1.2, -0.55, 1.58, 0.3, 0.5, 0.042)
    trunk: Any = [(0, -0.02, 0, 0.18), (0, 0.1, 0, 0.125), (-0.03, 0.6, 0, 0.11), (0.04, 1.15, 0, 0.11)]
    trunk += [(0, 1.6, -0.05, 0.08), (-0.12, 2.2, -0.1, 0.05), (0, 3.0, 0, 0.01)]
    limbs = [
        [
            (0.03, 1.05, 0, 0.075),
            (-0.2, 1.45, 0.2, 0.055),
            *low.stretch(),
            (-1.35, 1.6, 0.25, 0.024),
            (-1.5, 1.78, 0.1, 0.008),
        ],
        [(0.03, 1.1, 0, 0.08), (0.35, 1.55, 0, 0.06), (0.85, 1.75, 0.05, 0.04), (1.35, 2.1, -0.1, 0.01)],
        [
            (0.02, 1.3, 0, 0.06),
            (-0.05, 1.7, 0.35, 0.05),
            (-0.08, 2.03, 0.72, 0.042),
            *front.stretch(),
            (1.15, 2.25, 0.65, 0.008),
        ],
        [(0, 1.4, 0, 0.06), (0.2, 1.9, -0.4, 0.045), (0.5, 2.6, -0.6, 0.01)],
        [(0, 1.5, -0.05, 0.055), (-0.45, 2.0, -0.4, 0.04), (-0.8, 2.6, -0.4, 0.01)],
    ]
    crown = Crown((0, 2.15, 0), (1.3, 1.05, 1.08), 1.5, 78, 0.32, 9000, (0.105, 0.066), ORCHARD)
    leaves = _grow(kit, bark, trunk, limbs, crown, (front, low), seed=5)
    for way in directions(apples):
        offsets = (leaves - crown.middle) / crown.radii
        at = leaves[(offsets @ way - 6 * np.linalg.norm(np.cross(offsets, way), axis=1)).argmax()] - 0.05 * UP
        if at[1] > crown.floor + 0.06 and not any(perch.is_hidden_by(at[None], 0.1)[0] for perch in (front, low)):
            kit.ball("apples #c22d22 satin", at, 0.047, 8)
    front.declare(kit)
    low.declare(kit, among_leaves=False)
    declare_shade(kit, 0.32, 1.4, 1.36, 0.65)


@recipe("starter", "bush-solid-1", also=("shrub",), attributes=("green", "leafy"), **BUSH)
@recipe(
    "starter",
    "bush-solid-2",
    {"is_fine": True},
    also=("shrub",),
    attributes=("green", "leafy"),
    **FINE_BUSH,
)
def bush(kit: Kit, is_fine: bool = False) -> None:
    gap = Perch(-0.16, 0.26, 0.4, 0.5, 0.4, 0.011)
    trunk = [(0, -0.01, 0, 0.04), (0, 0.3, -0.05, 0.025), (0.05, 0.9, -0.1, 0.006)]
    limbs = [[(0, 0, 0, 0.025), (x / 2, 0.2, z / 2, 0.018), (x, 0.65, z, 0.005)] for x, z in ((-0.5, 0), (0.5, -0.1))]
    limbs.append(
        [
            (0, 0, 0, 0.025),
            (-0.25, 0.2, 0.2, 0.02),
            (-0.28, 0.37, 0.44, 0.014),
            *gap.stretch(),
            (0.45, 0.48, 0.35, 0.005),
        ]
    )
    crown = Crown((0, 0.42, 0), (0.66, 0.62, 0.54), 0.04, 110, 0.17, 9000, (0.072, 0.045), EVERGREEN)
    if is_fine:
        crown = crown._replace(clumps=170, clump_radius=0.125, leaves=6600, leaf=(0.06, 0.037), outline=OVAL)
    _grow(kit, "#5f4d39 furrowed-bark matte", trunk, limbs, crown, (gap,), seed=8)
    gap.declare(kit)


def _grow(kit: Kit, bark: str, trunk: Any, limbs: Any, crown: Crown, perches: Sequence[Perch], seed: int) -> np.ndarray:
    """Add the whole plant, and return the middles of its leaves."""
    random = np.random.default_rng(seed)
    lines = [limb(kit, f"trunk {bark}", trunk, 20, gnarl=0.055), *(limb(kit, f"limbs {bark}", each) for each in limbs)]
    clumps = np.vstack([_clumps(crown, random), *(line[-1, :3] for line in lines), *(line[-1, :3] for line in lines)])
    _add_twigs(kit, f"limbs {bark}", np.vstack(lines), clumps[: -2 * len(lines)], crown, perches)
    if not crown.greens:
        _add_sprays(kit, f"twigs {bark} plain", clumps, crown, random)
        return clumps
    owners = random.integers(len(clumps), size=crown.leaves)
    from_middle = unit((clumps - crown.middle) / crown.radii)[owners]
    ways = unit(random.normal(size=(crown.leaves, 3)) + 0.45 * UP + 0.45 * from_middle)
    reach = crown.clump_radius * random.uniform(0.8, 1.2, len(clumps))[owners] * random.random(crown.leaves) ** 0.35
    middles = clumps[owners] + ways * reach[:, None] * (1.1, 0.72, 1.1)
    outward = unit(0.7 * ways + 0.7 * from_middle)
    depths = np.linalg.norm((middles - crown.middle) / crown.radii, axis=1) - 1
    tones = (
        random.normal(size=len(clumps))[owners] * 0.6
        + 1.5 * ways[:, 1]
        + 2.5 * depths
        + 0.7 * random.normal(size=crown.leaves)
    )
    for perch in perches:
        lining = _lining(perch, crown, random)
        middles, tones = np.vstack([middles, lining]), np.r_[tones, random.normal(0.8, 0.8, len(lining))]
        outward = np.vstack([outward, np.tile(unit(np.array([0, 0.4, 1.0])), (len(lining), 1))])
    kept = middles[:, 1] > crown.floor
    for perch in perches:
        kept &= ~perch.is_hidden_by(middles, crown.leaf[0] / 4)
    add_leaves(kit, crown.greens, middles[kept], outward[kept], tones[kept], crown.leaf, crown.outline)
    return np.asarray(middles[kept])


def _add_sprays(kit: Kit, look: str, clumps: np.ndarray, crown: Crown, random: np.random.Generator) -> None:
    """Add forked shoots where the leaves would be."""
    for clump in np.repeat(clumps, 4, axis=0):
        way = unit(unit(clump - crown.middle) + 0.7 * UP + 0.6 * random.normal(size=3)) * crown.clump_radius
        fork = clump + 0.45 * way
        for start, end in ((clump, clump + 1.1 * way), (fork, fork + 0.5 * way + 0.1 * random.normal(size=3))):
            ring = 0.008 * np.array([(1, 0, 0), (-0.5, 0.3, 0.85), (-0.5, -0.3, -0.85)])
            kit.add(look, [*start + ring, end], [(0, 1, 3), (1, 2, 3), (2, 0, 3)], crease=150)


def _clumps(crown: Crown, random: np.random.Generator) -> np.ndarray:
    """Their middles: most on an uneven dome, and some within it, so that the sky does not show through."""
    outer = directions(crown.clumps)
    outer = (outer + 0.07 * random.normal(size=outer.shape)) * random.uniform(0.85, 1.05, (len(outer), 1))
    clumps = crown.middle + np.vstack([outer, 0.5 * directions(crown.clumps // 7)]) * crown.radii
    return np.asarray(clumps[clumps[:, 1] > crown.floor + 0.25 * crown.clump_radius])


def _lining(perch: Perch, crown: Crown, random: np.random.Generator) -> np.ndarray:
    """Leaves behind a perch, so that what sits there is seen against green."""
    width = perch.right - perch.left
    count = int(2.2 * width * perch.headroom / (crown.leaf[0] * crown.leaf[1] / 2))
    spread = (0.36 * width, 0.3 * perch.headroom, 0.05)
    lining = perch.middle + (0, 0.05, -0.33) + random.normal(size=(count, 3)).clip(-1.8, 1.8) * spread
    return np.asarray(lining)


def _add_twigs(
    kit: Kit, look: str, stations: np.ndarray, clumps: np.ndarray, crown: Crown, perches: Sequence[Perch]
) -> None:
    """Join each clump, nearest first, to the wood that is there by then, by preference from below."""
    stations = stations[stations[:, 1] > crown.floor]
    for clump in sorted(clumps, key=lambda clump: np.linalg.norm(stations[:, :3] - clump, axis=1).min()):
        start = stations[(np.linalg.norm(stations[:, :3] - clump, axis=1) + 0.4 * stations[:, 1]).argmin()]
        radius = min(start[3] * 0.75, 0.05 * crown.clump_radius)
        bend = (start[:3] + clump) / 2 - 0.08 * UP * np.linalg.norm(clump - start[:3])
        if not any(perch.is_hidden_by(np.linspace(start[:3] + 0.05 * UP, clump, 12)[1:]).any() for perch in perches):
            twig = [(*start[:3], radius), (*bend, radius * 0.8), (*clump, radius * 0.35)]
            stations = np.vstack([stations, limb(kit, look, twig, 4, rounds=0)])
