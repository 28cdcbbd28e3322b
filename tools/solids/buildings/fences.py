"""Fences and a gate. Each runs along x and faces the front."""

from __future__ import annotations

import itertools

import numpy as np

from tools.solids.containers.forms import (
    BROWN,
    SLATE,
    TAN,
    WHITE,
    arc,
    disc,
    either,
    in_both_styles,
    shut_and_open,
    surface,
)
from tools.solids.kit import Kit
from tools.solids.recipes import recipe


def _timbers(kit: Kit) -> tuple[str, str]:
    """The looks of unpainted posts and rails."""
    return either(
        kit,
        ("posts #7d6244 timber recolor", "rails #9a7b55 timber recolor"),
        (f"posts {BROWN} satin recolor", f"rails {TAN} satin recolor"),
    )


@in_both_styles("fence-solid-1", "brown wooden", "brown wooden", turn=6, scales=(0.8, 1.25), quality=0.82)
def rail_fence(kit: Kit) -> None:
    _rail_fence(kit, bays=3)


@in_both_styles("fence-solid-3", "brown wooden", "brown wooden", turn=2, scales=(1.0, 1.25), quality=0.72)
def field_fence(kit: Kit) -> None:
    """Long enough for a herd to stand behind."""
    _rail_fence(kit, bays=12)


def _rail_fence(kit: Kit, bays: int) -> None:
    post, rail = _timbers(kit)
    side, board, soft = either(kit, (0.11, 0.11, 0.006), (0.16, 0.14, 0.03))
    top, half, random = 1.12, 0.75 * bays, np.random.default_rng(2)
    posts = np.linspace(0.14 - half, half - 0.14, bays + 1)
    for x in posts:
        kit.block(post, (x - side / 2, 0, -side), (x + side / 2, top + 0.09, 0), soft * 1.6)
    joints = [-half, *posts[1:-1], half]
    for y in (top - board / 2, 0.7, 0.34):
        for left, right in itertools.pairwise(joints):
            sag = 0 if y > 1 or kit.is_clipart else random.normal(0, 0.4)
            with kit.placed(((left + right) / 2, y, 0.025), (0, 0, sag)):
                kit.box(rail, (0, 0, 0), (right - left - 0.003, board, 0.06), soft)
        for x in posts:
            for across in (-0.03, 0.03):
                disc(kit, "nails #4a423c metal", (x + across, y, 0.055), either(kit, 0.007, 0.012), 0.002, 8)
    surface(kit, "rail", (0, top, 0.027), (half - 0.05, 0.024))
    kit.grip((0, top, 0.03))


@in_both_styles("fence-solid-2", "white wooden", "white wooden", also=("picket fence",), turn=6, scales=(0.8, 1.3))
def picket_fence(kit: Kit) -> None:
    paint = _white_paint(kit)
    half, top = 2.0, 1.0
    _pickets(kit, paint, np.linspace(0.08 - half, half - 0.08, either(kit, 25, 15)), top)
    for y in (0.26, 0.7):
        kit.box(paint, (0, y, -0.03), (2 * half, either(kit, 0.075, 0.1), 0.04), either(kit, 0.004, 0.018))
    for x in (0.08 - half, 0, half - 0.08):
        kit.block(paint, (x - 0.045, 0, -0.14), (x + 0.045, 0.86, -0.05), 0.008)
    surface(kit, "rail", (0, top - 0.01, 0), (half - 0.06, 0.01))
    kit.grip((0, top - 0.05, 0))


def _white_paint(kit: Kit) -> str:
    return either(kit, "paint #e6e3da satin grain recolor", f"paint {WHITE} satin recolor")


def _pickets(kit: Kit, look: str, places: np.ndarray, top: float) -> None:
    half, depth, soft = either(kit, (0.041, 0.011, 0.0), (0.07, 0.022, 0.016))
    point = either(
        kit,
        np.array([(half, top - 0.06), (0, top), (-half, top - 0.06)]),
        arc((0, top - 0.09), (half, 0.09), 0, 180, 7),
    )
    for x in places:
        with kit.placed((x, 0, 0)):
            kit.prism(look, [(-half, 0), (half, 0), *point], -depth, depth, soft)


@in_both_styles("gate-solid-1", "brown wooden", "brown wooden", turn=10, scales=(0.85, 1.4))
def gate(kit: Kit) -> None:
    """A field gate, with a stub of fence to each side."""
    post, rail = _timbers(kit)
    iron = either(kit, "iron #2b2a29 satin", f"iron {SLATE} satin")
    half, top = 0.8, 1.15
    board, soft = either(kit, (0.085, 0.005), (0.12, 0.024))
    for _ in kit.both_sides():
        kit.block(post, (half, 0, -0.09), (half + 0.18, 1.34, 0.09), soft * 2)
        kit.ball(post, (half + 0.09, 1.4, 0), 0.08)
        kit.block(post, (half + 0.72, 0, -0.09), (half + 0.83, 1.1, 0.02), soft * 1.5)
        for y in (0.32, 0.64, 0.96):
            kit.block(rail, (half + 0.17, y - board / 2, 0.01), (half + 0.88, y + board / 2, 0.05), soft)
    leaf, low = half - 0.025, 0.14
    for _ in shut_and_open(kit, (-half, 0, 0), (0, -114, 0), (-0.04, 0, 0.13)):
        for y in np.linspace(low + board / 2, top - board / 2, either(kit, 5, 4)):
            kit.box(rail, (0, y, 0), (2 * leaf, board, 0.04), soft)
        for _ in kit.both_sides():
            kit.block(rail, (leaf - board, low - 0.03, -0.035), (leaf + 0.002, top + 0.03, 0.035), soft)
        with kit.placed((0, (low + top) / 2, 0.025), (0, 0, 32)):
            kit.box(rail, (0, 0, 0), (1.66, board, 0.03), soft)
        for y in (low + board / 2, top - board / 2):
            kit.block(iron, (-half, y - 0.02, 0.02), (-0.4, y + 0.02, 0.042), 0.004)
        kit.block(iron, (half - 0.22, 0.86, 0.02), (half + 0.02, 0.89, 0.05), 0.004)
    surface(kit, "rail", (0, top, 0), (leaf - board - 0.01, 0.018), only_when="shut")
    kit.space("passage", (0.02 - half, 0, -0.1), (half - 0.02, 2.6, 0.1), name="gateway", only_when="open")
    kit.grip((half - 0.1, top - 0.05, 0.04))


@recipe(
    "starter",
    "fence-solid-4",
    attributes=("gray", "wire", "metal", "mesh", "chain link"),
    turn=6,
    quality=0.6,
    spare_triangles=0,
)
def wire_fence(kit: Kit) -> None:
    half, top, steel = 2.0, 1.3, "wire #9aa0a6 satin recolor"
    for x in (-half, 0, half):
        kit.tube(steel, [(x, 0, 0), (x, top + 0.08, 0)], 0.035, 10)
    for y in (0.04, top):
        kit.tube(steel, [(-half, y, 0), (half, y, 0)], 0.02, 8)
    for _ in kit.both_sides():
        for start in np.arange(-half - top, half, 0.16):
            low, high = max(start, -half), min(start + top, half)
            if high > low:
                kit.tube(steel, [(low, low - start, 0), (high, high - start, 0)], 0.006, 4)
    kit.space("surface", (-half, top + 0.02, -0.03), (half, top + 3, 0.03), name="rail")
