"""A bush in flower, a tree that has fallen, a tree with a house in it, and what is swept up under trees."""

from __future__ import annotations

import math

import numpy as np

from scenec.base.records import replace
from scenec.importers.models.assembly import Piece
from scenec.importers.models.soup import unit
from tools.solids.clay import lumpy, pick
from tools.solids.containers.forms import BROWN, DARK_BROWN, RED, either, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit
from tools.solids.outdoors.common import ALL_ROUND, timber
from tools.solids.trees.broadleaf import AUTUMN, EVERGREEN, SUMMER
from tools.solids.trees.foliage import OVAL, add_leaves, directions
from tools.solids.trees.puffs import BARK, LEAVES, Puff
from tools.solids.trees.wood import limb

_BRIGHT_AUTUMN = ("#d9532b", "#f2802e", "#f9a23a", "#ffcb45")


def _bark(kit: Kit) -> str:
    return "trunk " + either(kit, "#77654f furrowed-bark matte", BARK)


def _foliage(kit: Kit, puffs: list[Puff], leaves: int, leaf: float, greens: tuple[str, ...] = SUMMER) -> None:
    """Round masses: smooth in clip art, and otherwise dark cores with that many leaves on each."""
    for number, (x, y, z, radius) in enumerate(puffs):
        if kit.is_clipart:
            kit.ball(LEAVES.removesuffix(" recolor"), (x, y, z), radius, 16)
            continue
        kit.ball(f"shade {greens[0]} matte", (x, y, z), 0.72 * radius, 8)
        ways, random = directions(leaves + number), np.random.default_rng(number)
        middles = (x, y, z) + ways * radius * random.uniform(0.75, 1.05, (len(ways), 1))
        is_seen = middles[:, 1] > leaf / 2
        tones = ways[:, 1] + random.normal(0, 0.5, len(ways))
        add_leaves(kit, greens, middles[is_seen], ways[is_seen], tones[is_seen], (leaf, 0.62 * leaf))
    kit.pieces = [_unpainted(piece) for piece in kit.pieces]


def _unpainted(piece: Piece) -> Piece:
    return replace(piece, part=replace(piece.part, recolor=False)) if piece.part.name.startswith("leaves") else piece


@thing("rose bush", "red green", "red green", spare_triangles=0, scales=(0.7, 1.4), **ALL_ROUND)
def rose_bush(kit: Kit) -> None:
    puffs = [(0.0, 0.72, 0.0, 0.4), (-0.36, 0.46, 0.05, 0.33), (0.36, 0.48, 0.03, 0.33), (0.0, 0.42, 0.2, 0.3)]
    for x in (-0.3, 0.0, 0.3):
        limb(kit, _bark(kit), [(x / 8, 0, 0, 0.025), (x / 3, 0.15, 0, 0.02), (x, 0.45, 0, 0.014)], 6, 1)
    _foliage(kit, puffs, 200, 0.085, EVERGREEN)
    size = either(kit, 0.058, 0.085)
    for number, (*middle, radius) in enumerate(puffs):
        for way in directions(either(kit, 17, 13) + number):
            at = middle + radius * way
            is_clear = all(np.linalg.norm(at - puff[:3]) > puff[3] + 0.04 for puff in puffs if puff != puffs[number])
            if is_clear and way[1] > -0.45 and way[2] > -0.45:
                _rose(kit, at, unit(way + np.array([0, 0.15, 0.7])), size)


def _rose(kit: Kit, at: np.ndarray, way: np.ndarray, size: float) -> None:
    """Cups of petals, one within another."""
    tilt = math.degrees(math.acos(way[1])), math.degrees(math.atan2(way[0], way[2])), 0
    with kit.placed(at, tilt, size):
        for whorl, (radius, height) in enumerate(((1.0, 0.45), (0.7, 0.75), (0.38, 0.95))):
            angles = np.arange(10) * math.tau / 10 + whorl
            lobes = 1 - 0.14 * (np.arange(10) % 2)
            rings = ((0.0, -0.1), (0.8 * radius, 0.1), (radius * lobes, height * lobes))
            rows = [np.c_[out * np.cos(angles), np.broadcast_to(y, 10), out * np.sin(angles)] for out, y in rings]
            colours = either(kit, "#c8142c #a50f24 #d8243a", "#f8415a #d92548 #ff6b7d")
            kit.skin(pick(f"roses {colours} satin recolor", whorl), rows, crease=80)


@thing("tree 5", "green fallen", "green fallen", turn=10, has_front=False, spare_triangles=0, scales=(0.7, 1.3))
def fallen_tree(kit: Kit) -> None:
    trunk = [
        (-2.3, 0.62, 0, 0.42),
        (-2.05, 0.55, 0, 0.27),
        (-0.8, 0.33, 0, 0.25),
        (0.6, 0.3, 0, 0.2),
        (2, 0.6, 0, 0.08),
    ]
    limb(kit, _bark(kit), trunk, 12)
    for x, y, z in ((1.1, 1.5, 0.1), (1.4, 0.4, 0.8), (1.4, 0.5, -0.7)):
        limb(kit, _bark(kit), [(0.1, 0.3, 0, 0.13), (0.6, (0.3 + y) / 2, z / 2, 0.09), (x, y, z, 0.04)], 7, 1)
    limb(kit, _bark(kit), [(-0.7, 0.4, 0, 0.1), (-0.55, 0.8, 0.1, 0.06), (-0.25, 1.1, 0.1, 0.025)], 7, 1)
    with lumpy(kit, 0.25, 0.05):
        kit.ball(
            f"soil {either(kit, '#4a3626 stone', DARK_BROWN)} roughness=1", (-2.42, 0.62, 0), (0.2, 0.58, 0.58), 14
        )
    for angle in np.arange(9) * math.tau / 9:
        y, z = math.sin(angle), math.cos(angle)
        stations = ((-2.15, 0.15, 0.13), (-2.3, 0.55, 0.08), (-2.5, 0.85, 0.045), (-2.85, 0.98, 0.012))
        limb(kit, _bark(kit), [(x, max(0.62 + out * y, radius), out * z, radius) for x, out, radius in stations], 6, 1)
    puffs = [(2.0, 0.75, 0.0, 0.75), (1.35, 1.35, 0.0, 0.6), (1.5, 0.55, 0.7, 0.55), (1.5, 0.6, -0.65, 0.58)]
    _foliage(kit, [*puffs, (2.6, 0.5, 0.25, 0.5), (2.15, 1.35, -0.1, 0.5)], 200, 0.21)
    surface(kit, "trunk", (-1.15, 0.67, 0), (0.15, 0.06))


@thing("treehouse", "brown wooden", "brown wooden", "tree house", turn=12, spare_triangles=600)
def treehouse(kit: Kit) -> None:
    wood, deck = timber(kit), 1.7
    limb(kit, _bark(kit), [(0, 0, -0.4, 0.48), (0, 0.2, -0.4, 0.32), (0, 2, -0.5, 0.28), (0, 3.8, -0.9, 0.15)], 12)
    for side in kit.both_sides():
        limb(kit, _bark(kit), [(0, 1.1, -0.45, 0.18), (1.2, 1.6, -0.7, 0.14), (1.7, 3.3, -0.7, 0.07)], 8)
        kit.beam(wood, (0.2, 0.9, -0.3), (1.0, deck, 0.8), (0.09, 0.09))
        kit.beam(f"roof {either(kit, '#6e3a2c', RED)} satin", (0, 4.0, -0.35), (1.2, 3.2, -0.35), (1.7, 0.08))
        for x in np.linspace(0.45 if side > 0 else 1.3, 1.3, 4 if side > 0 else 1):
            kit.box(wood, (x, deck + 0.3, 1.12), (0.05, 0.6, 0.05))
        kit.beam(wood, (1.3, deck + 0.6, 1.12), (1.3, deck + 0.6, 0.3), (0.06, 0.06))
    kit.box(wood, (0.87, deck + 0.6, 1.12), (0.92, 0.06, 0.06))
    kit.block(wood, (-1.35, deck - 0.1, -1.1), (1.35, deck, 1.17))
    walls = f"walls {either(kit, '#b08c5e timber', '#e6ab66 satin')} recolor"
    for y in np.arange(deck, 3.25, 0.26):
        kit.block(walls, (-1.0, y, -1.0), (1.0, y + 0.25, 0.3), 0.015, 1)
    kit.prism(walls, [(-1.0, 3.25), (1.0, 3.25), (0, 3.95)], -1.0, 0.3)
    kit.block("doorway #33261c matte", (-0.8, deck, 0.3), (-0.2, 3.05, 0.31))
    kit.block("doorway #33261c matte", (0.2, 2.5, 0.3), (0.75, 3.05, 0.31))
    for size in ((0.55, 0.04, 0.03), (0.04, 0.55, 0.03)):
        kit.box(wood, (0.475, 2.775, 0.32), size)
    for x in (-1.1, -0.6):
        kit.beam(wood, (x, 0, 1.7), (x, deck + 0.1, 1.18), (0.06, 0.06))
    for share in np.linspace(0.14, 0.86, 6):
        kit.box(wood, (-0.85, share * (deck + 0.1), 1.7 - 0.52 * share), (0.5, 0.05, 0.05))
    puffs = [(-1.75, 3.4, -0.8, 0.85), (1.75, 3.4, -0.8, 0.85), (-0.95, 4.3, -1.1, 0.95), (0.95, 4.3, -1.1, 0.95)]
    _foliage(kit, [*puffs, (0.0, 4.7, -1.2, 0.9)], 240, 0.29)
    surface(kit, "deck", (0.05, deck, 0.72), (0.85, 0.3))
    kit.space("clearance", (0.5, 0, -0.3), (1.9, deck - 0.3, 1.1), name="right")


@thing("leaf pile", "orange", "orange", spare_triangles=0, scales=(0.7, 1.5), **ALL_ROUND)
def leaf_pile(kit: Kit) -> None:
    colours, count = either(kit, (AUTUMN, 600), (_BRIGHT_AUTUMN, 300))
    random = np.random.default_rng(2)
    out, angles = 0.8 * np.sqrt(random.random(count)) ** 1.3, random.uniform(0, math.tau, count)

    def height(radius: np.ndarray) -> np.ndarray:
        return np.asarray(0.46 * np.cos(np.minimum(radius / 0.68, 1) * math.pi / 2) ** 1.3)

    radii = np.linspace(0.62, 0, 7)
    kit.lathe(f"heap {either(kit, '#55300f', BROWN)} matte", np.c_[radii, height(radii) - 0.02], 14, crease=90)
    ways = np.c_[np.cos(angles), 0 * out, np.sin(angles)]
    middles = out[:, None] * ways + np.c_[0 * out, height(out) + 0.03, 0 * out]
    size = either(kit, (0.11, 0.075), (0.19, 0.12))
    add_leaves(kit, colours, middles, unit(0.7 * ways + (0, 1, 0)), random.random(count), size, OVAL)
    kit.lathe(f"heap {BROWN} matte", [(0.62, 0.0), (0.55, 0.05), (0, 0.05)], 14)
    kit.space("hollow", (-0.4, 0.05, -0.4), (0.4, 0.3, 0.4), name="inside", round=True)


@thing("falling leaves", "orange autumn", "orange autumn", spare_triangles=0, drawn=1.0, **ALL_ROUND)
def falling_leaves(kit: Kit) -> None:
    random = np.random.default_rng(6)
    middles = random.uniform((-1.3, 0.25, -0.4), (1.3, 2.2, 0.4), (70, 3))
    middles[30:, 1] = 0.05
    facing = np.where(middles[:, 1:2] > 0.1, (0.0, 0.0, 1.0), (0.0, 1.0, 0.6))
    colours, size = either(kit, (AUTUMN[1:], (0.15, 0.1)), (_BRIGHT_AUTUMN, (0.22, 0.13)))
    add_leaves(kit, colours, middles, facing, random.random(70), size, OVAL)
