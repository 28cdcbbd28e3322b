"""Clip art's trees and bushes, whose crowns are soft puffs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np

from scenec.base.records import replace
from scenec.importers.models.soup import point_ids, unit
from tools.solids.kit import Kit
from tools.solids.recipes import recipe
from tools.solids.trees.foliage import directions
from tools.solids.trees.wood import Perch, limb

BARK = "#a5673f satin roughness=0.6"
LEAVES = "leaves #55bd4c roughness=0.65 recolor"
SPRIGS = "leaves_2 #8fdc55 roughness=0.6 recolor"
TOY_TREE: dict[str, Any] = {"has_front": False, "turn": 0, "spare_triangles": 800, "scales": (0.7, 1.4)}
TOY_BUSH: dict[str, Any] = TOY_TREE | {"scales": (0.7, 1.6)}
Puff = tuple[float, float, float, float]  # x, y, z, radius


@recipe("clipart", "tree-solid-1", also=("oak",), attributes=("green", "leafy"), quality=0.82, **TOY_TREE)
@recipe("clipart", "apple-tree-solid-1", {"scale": 0.85, "apples": True}, attributes=("green",), **TOY_TREE)
def round_tree(kit: Kit, scale: float = 1.0, apples: bool = False) -> None:
    perch, low = Perch(-0.5, 0.5, 2.78, 0.78, 0.8, 0.075), Perch(0.85, 1.6, 1.78, 0.5, 0.6, 0.075)
    ring = [(-1.3, 2.65, 0.1, 0.68), (-1.2, 3.4, 0.15, 0.7), (-0.55, 3.95, 0.15, 0.72), (0.45, 4.0, 0.15, 0.7)]
    ring += [(1.15, 3.5, 0.15, 0.68), (1.35, 2.95, -0.05, 0.6), (-0.55, 2.42, 0.35, 0.48), (0.3, 2.42, 0.3, 0.46)]
    behind = [(0, 3.15, -0.5, 1.05), (-0.85, 2.9, -0.7, 0.75), (0.85, 3.0, -0.7, 0.75), (0, 3.7, -0.75, 0.7)]
    with kit.placed(scale=scale):
        trunk = [(0, -0.02, 0, 0.4), (0, 0.15, 0, 0.25), (0, 1.0, 0, 0.21), (0, 1.8, 0, 0.21), (0, 2.5, 0, 0.2)]
        limb(kit, f"trunk {BARK}", trunk, 20)
        limb(kit, f"limbs {BARK}", [(0, 1.4, 0, 0.14), (-0.4, 1.8, 0, 0.12), (-0.9, 2.4, 0, 0.09)], 12)
        limb(kit, f"limbs {BARK}", [(-0.95, 2.55, 0.4, 0.1), *perch.stretch(), (1.0, 2.9, 0.5, 0.05)], 12)
        add_crown(kit, ring + behind, 0.045)
        _add_sprigs(
            kit, [(-0.68, 2.78, 0.86, 130), (0.66, 2.78, 0.84, 45), (-0.95, 3.65, 0.76, 120), (0.7, 4.0, 0.8, 60)], 0.27
        )
        if apples:
            _add_apples(kit, ring)
        else:
            limb(
                kit,
                f"limbs {BARK}",
                [(0, 1.3, 0, 0.13), (0.4, 1.65, 0.35, 0.1), *low.stretch(), (1.85, 1.8, 0.5, 0.04)],
                12,
            )
            _add_sprigs(kit, [(1.8, 1.78, 0.5, 30)], 0.3)
            low.declare(kit, among_leaves=False)
        perch.declare(kit)
        kit.space("clearance", (-1.85, 0, -0.6), (-0.45, 1.9, 0.6), name="left")
        kit.space("clearance", (0.45, 0, -0.6), (1.85, 1.9 if apples else 1.5, 0.6), name="right")


@recipe("clipart", "tree-solid-3", attributes=("orange", "autumn"), **TOY_TREE)
def autumn_tree(kit: Kit) -> None:
    round_tree(kit)
    turned = {"leaves": (0.96, 0.54, 0.18), "leaves 2": (1.0, 0.79, 0.24)}
    for number, piece in enumerate(kit.pieces):
        kit.pieces[number] = replace(
            piece, part=replace(piece.part, color=turned.get(piece.part.name, piece.part.color))
        )


@recipe("clipart", "tree-solid-4", attributes=("brown", "bare", "winter"), **TOY_TREE)
def bare_tree(kit: Kit) -> None:
    perch = Perch(0.6, 1.35, 1.9, 0.3, 0.7, 0.08)
    limb(
        kit,
        f"trunk {BARK}",
        [(0, -0.02, 0, 0.4), (0, 0.15, 0, 0.25), (0, 1.6, 0, 0.2), (0.1, 3, 0, 0.12), (0, 4.3, 0, 0.02)],
        16,
    )
    boughs: list[Any] = [[(0, 1.4, 0, 0.13), *perch.stretch(), (1.6, 2.0, 0.3, 0.05), (1.9, 2.5, 0.2, 0.02)]]
    for y, x, z in ((1.6, -1.7, 0.2), (2.4, 1.4, -0.4), (2.5, -1.3, -0.3), (3.1, 0.8, 0.3), (3.2, -0.7, 0.3)):
        boughs.append([(0, y, 0, 0.12), (0.6 * x, y + 0.35, 0.6 * z, 0.075), (x, y + 1.1, z, 0.02)])
        for start, end in (((0.4, 0.27), (0.42, 1.0)), ((0.72, 0.58), (1.22, 0.72))):
            boughs.append(
                [(start[0] * x, y + start[1], start[0] * z, 0.05), (end[0] * x, y + end[1], end[0] * z, 0.016)]
            )
    for bough in boughs:
        limb(kit, f"limbs {BARK}", bough, 8)
    perch.declare(kit)


@recipe("clipart", "bush-solid-1", also=("shrub",), attributes=("green",), **TOY_BUSH)
def round_bush(kit: Kit) -> None:
    perch = Perch(-0.22, 0.22, 0.43, 0.36, 0.55, 0.03)
    sides = [(-0.66, 0.24, 0, 0.3), (0.68, 0.26, -0.05, 0.32), (-0.5, 0.6, -0.08, 0.29), (0.5, 0.66, -0.1, 0.27)]
    front = [(-0.42, 0.22, 0.33, 0.27), (0.43, 0.18, 0.32, 0.26), (0.02, 0.15, 0.44, 0.27), (0.2, 0.9, -0.14, 0.26)]
    add_crown(kit, [*sides, *front, (0, 0.45, -0.25, 0.47), (-0.2, 0.88, -0.14, 0.29)], 0.022)
    limb(kit, f"trunk {BARK}", [(0, 0, 0, 0.04), (-0.4, 0.3, 0.28, 0.035), *perch.stretch(), (0.4, 0.36, 0.3, 0.02)])
    sprigs = [(-0.52, 0.64, 0.2, 125), (0.5, 0.7, 0.16, 55), (0.36, 0.36, 0.5, 70), (-0.4, 0.25, 0.59, 110)]
    _add_sprigs(kit, [*sprigs, (-0.1, 0.98, 0.12, 95)], 0.16)
    perch.declare(kit)


def add_crown(kit: Kit, puffs: Sequence[Puff], grain: float) -> None:
    """Add balls melted into one another, found on a grid of that size."""
    balls = Kit("clipart", kit.sources)
    for *at, radius in puffs:
        balls.ball(LEAVES, at, radius, 32)
    corners = np.concatenate([piece.points for piece in balls.pieces])
    _, firsts, ids = np.unique(point_ids(corners), return_index=True, return_inverse=True)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    thing = bpy.data.objects.new("crown", bpy.data.meshes.new("crown"))
    faces = [face for face in ids.reshape(-1, 3).tolist() if len(set(face)) == 3]
    thing.data.from_pydata(corners.reshape(-1, 3)[firsts].tolist(), [], faces)
    bpy.context.scene.collection.objects.link(thing)
    thing.modifiers.new("melt", "REMESH").voxel_size = grain
    thing.modifiers.new("soften", "SMOOTH").iterations = 10
    thing.modifiers.new("thin", "DECIMATE").ratio = 0.13
    data = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    points = np.maximum([vertex.co for vertex in data.vertices], (-np.inf, 0, -np.inf))
    kit.add(LEAVES, points, [face.vertices for face in data.polygons], normals=[v.normal for v in data.vertices])


def _add_sprigs(kit: Kit, sprigs: Sequence[tuple[float, float, float, float]], length: float) -> None:
    """Add fans of three leaves, each at (x, y, z) and pointing by degrees from +x."""
    for *at, degrees in sprigs:
        for spread in (-55, 0, 55):
            with kit.placed(at, (15, 0, degrees + spread - 90), (length, length, 0.3 * length)):
                kit.lathe(SPRIGS, [(0, 0), (0.17, 0.2), (0.26, 0.5), (0.19, 0.78), (0, 1.05)], 10, crease=100)


def _add_apples(kit: Kit, puffs: Sequence[Puff]) -> None:
    for (*at, radius), way in zip(puffs, directions(len(puffs))[[3, 5, 0, 2, 1, 6, 4, 7]], strict=True):
        for z in (1, -1):
            kit.ball("apples #f8312f gloss", at + radius * unit(0.45 * way + (0.25 * at[0], 0, z)), 0.13, 14)
