"""Low walls, a hedge, a well and a log."""

from __future__ import annotations

import itertools

import numpy as np

from scenec.importers.models.soup import unit
from tools.solids.buildings.parts import Roof, in_courses, pitched_roof, shaded
from tools.solids.containers.forms import (
    BROWN,
    CREAM,
    DARK_BROWN,
    GRAY,
    RED,
    SLATE,
    TAN,
    arc,
    either,
    in_both_styles,
    ring,
    round_hollow,
    surface,
    wrapped_lathe,
)
from tools.solids.kit import Kit, circle

_WALL_HALF, _WALL_TOP = 1.8, 1.0
_CLIPPED = "heart #2c9a50 matte recolor"  # a clip-art hedge, darker than the grass that it stands on


@in_both_styles("brick-wall-solid-1", "red brick", "red brick", also=("garden wall",), scales=(0.7, 1.8), turn=10)
def brick_wall(kit: Kit) -> None:
    half, top, z = _WALL_HALF, _WALL_TOP - 0.07, 0.12
    if kit.is_clipart:
        kit.block(f"mortar {CREAM} matte", (0.015 - half, 0, 0.012 - z), (half - 0.015, top, z - 0.012))
        bricks = [f"bricks {colour} satin recolor" for colour in ("#e2674a", "#d55a42", "#ea7856")]
        _laid(kit, bricks, (half, top, z), (6, 0.4), 0.0)
    else:
        bricks = ["bricks #ffffff matte brickwork recolor"]
        with in_courses(kit, bricks[0]):
            kit.block(bricks[0], (-half, 0, -z), (half, top, z))
    _coping(kit, either(kit, "coping #aaa497 stone", "coping #ddd8e8 satin"), top, z + 0.04)


@in_both_styles("stone-wall-solid-1", "gray stone", "gray stone", also=("garden wall",), scales=(0.7, 1.8), turn=10)
def stone_wall(kit: Kit) -> None:
    half, top, z = _WALL_HALF, _WALL_TOP - 0.07, 0.17
    colours = either(kit, ("#9a958a", "#847f76", "#aaa08c", "#8f8a7c"), (GRAY, "#a39db6", "#cbc7d6"))
    stones = [f"stones {colour} {either(kit, 'stone', 'satin')} recolor" for colour in colours]
    kit.block(
        f"mortar {either(kit, '#55514a', '#7d7792')} matte", (0.04 - half, 0, 0.035 - z), (half - 0.04, top, z - 0.035)
    )
    _laid(kit, stones, (half, top, z), either(kit, (6, 0.33), (4, 0.46)), 0.4)
    _coping(kit, stones[0], top, z + 0.03)


def _laid(kit: Kit, looks: list[str], size: tuple[float, float, float], bond: tuple[int, float], uneven: float) -> None:
    """A wall of separate blocks. `bond` is the number of courses and a block's length; both vary by `uneven`."""
    half, top, z = size
    random = np.random.default_rng(5)
    levels = np.r_[0, random.uniform(1 - uneven, 1 + uneven, bond[0]).cumsum()]
    levels *= top / levels[-1]
    for course in range(bond[0]):
        lengths = random.uniform(1 - uneven, 1 + uneven, round(2 * half / bond[1]) + course % 2)
        lengths[[0, -1]] *= 0.5 if course % 2 else 1
        ends = np.r_[0, lengths.cumsum()] * 2 * half / lengths.sum() - half
        for left, right in np.c_[ends[:-1], ends[1:]]:
            middle = ((left + right) / 2, levels[course : course + 2].mean(), 0)
            block = (
                right - left - 0.016,
                levels[course + 1] - levels[course] - 0.016,
                2 * z + uneven * random.normal(0, 0.04),
            )
            with kit.placed(middle, uneven * random.normal(0, (2, 5, 4))):
                kit.box(looks[random.integers(len(looks))], (0, 0, 0), block, 0.014 + 0.06 * uneven, 2 if uneven else 1)


def _coping(kit: Kit, look: str, y: float, z: float) -> None:
    ends = np.linspace(-_WALL_HALF - 0.04, _WALL_HALF + 0.04, 7)
    for left, right in np.c_[ends[:-1], ends[1:]]:
        kit.block(look, (left + 0.003, y - 0.01, -z), (right - 0.003, _WALL_TOP, z), either(kit, 0.012, 0.03), 2)
    surface(kit, "top", (0, _WALL_TOP, 0), (_WALL_HALF, z - 0.03))


@in_both_styles("hedge-solid-1", "green", "green", scales=(0.55, 1.5), turn=10, spare_triangles=0)
def hedge(kit: Kit) -> None:
    half = np.array([1.6, 0.6, 0.36])
    middle, soft = np.array([0, half[1], 0]), 0.2
    heart = either(kit, "heart #2d4a1e matte gravel tile=0.6 recolor", _CLIPPED)
    kit.box(heart, middle, 2 * half, soft)
    if kit.is_clipart:
        _billows(kit, half)
    else:
        _leaves(kit, half, soft)
    surface(kit, "top", (0, 2 * half[1] + either(kit, 0.025, 0.06), 0), (half[0] - soft, either(kit, 0.16, 0.1)))


def _billows(kit: Kit, half: np.ndarray) -> None:
    """Low mounds that make the top and ends wavy, and large leaves here and there on the faces."""
    random = np.random.default_rng(7)
    for x in np.linspace(0.3 - half[0], half[0] - 0.3, 7):
        kit.ball(_CLIPPED, (x, 1.0, 0), (random.uniform(0.3, 0.35), 0.3, half[2] - 0.005), 20)
    leaf = np.vstack([arc((0, -0.06), 0.1, 37, 143, 6), arc((0, 0.06), 0.1, 217, 323, 6)[1:-1]])
    for end, row, column in itertools.product((0, 180), range(4), range(11)):
        at = np.array([(column - 5.25 + row % 2 / 2) * 0.255, 0.25 + 0.22 * row]) + random.normal(0, 0.025, 2)
        with kit.placed(turn=(0, end, 0)), kit.placed((*at, half[2] + 0.018), (0, 0, random.uniform(25, 155))):
            kit.prism(f"leaves {('#62d07a', '#45b965')[random.integers(2)]} satin recolor", leaf, -0.03, 0.008)


def _leaves(kit: Kit, half: np.ndarray, soft: float) -> None:
    """Leaves all over a box of that half size, whose edges are rounded by `soft`."""
    count, random = 4400, np.random.default_rng(8)
    # Points are thrown at the top and the four sides by their areas, and drawn in to the rounded edges.
    areas = np.array([half[1] * half[2] * 2, half[0] * half[2], half[0] * half[1] * 2])
    axes = random.choice(3, count, p=areas / areas.sum())
    points = random.uniform(-1, 1, (count, 3))
    points[np.arange(count), axes] = np.where(axes == 1, 1, random.choice((-1, 1), count))
    core = (points * half).clip(soft - half, half - soft)
    outward = unit(points * half - core)
    points = (0, half[1], 0) + core + soft * outward
    facing = unit(outward + random.normal(0, 0.45, points.shape) + (0, 0.3, 0))
    along = unit(np.cross(facing, random.normal(size=points.shape))) * random.uniform(0.032, 0.05, (len(points), 1))
    across = np.cross(facing, along) * 0.6
    middles = points + outward * random.uniform(0.005, 0.045, (len(points), 1))
    corners = np.stack([middles - along, middles - across, middles + along, middles + across], axis=1)
    corners[..., 1] = corners[..., 1].clip(0)
    greens = ("#4a7a2c", "#5f9136", "#3b6626", "#78a445")
    for number, green in enumerate(greens):
        own = slice(number, None, len(greens))
        faces = np.arange(corners[own].size // 3).reshape(-1, 4)
        kit.add(
            f"leaves {green} satin roughness=0.55 recolor",
            corners[own].reshape(-1, 3),
            faces,
            normals=facing[own].repeat(4, axis=0),
        )


@in_both_styles("well-solid-1", "gray stone", "gray", scales=(0.85, 1.25), turn=14)
def well(kit: Kit) -> None:
    radius, rim, eave = 0.68, 0.72, 1.85
    stone = either(kit, "walls #ffffff matte stonework tile=1.4 recolor", f"walls {GRAY} satin recolor")
    wood = either(kit, "posts #6f5236 timber", f"posts {BROWN} satin")
    coping, soft = either(kit, ("coping #aaa497 stone", 0.008), ("coping #ddd8e8 satin", 0.03))
    wrapped_lathe(
        kit, stone, [(radius, 0), (radius, rim - 0.05), (radius - 0.16, rim - 0.05), (radius - 0.16, 0.3)], (3, 0.7), 32
    )
    kit.lathe(f"water {either(kit, '#17262c', '#2f6fc0')} gloss", [(radius - 0.15, 0.3), (0, 0.3)])
    lip = [
        (-0.19, -0.09),
        (0.03, -0.09),
        (0.045, -0.07),
        (0.045, -0.02),
        (0.025, 0),
        (-0.17, 0),
        (-0.19, -0.02),
        (-0.19, -0.09),
    ]
    kit.lathe(coping, np.add(lip, (radius, rim)), 32)
    if kit.is_clipart:
        for y in (0.21, 0.42):
            ring(kit, shaded(stone, 0.82), radius - 0.004, y, 0.014, 32)
    for _ in kit.both_sides():
        kit.block(wood, (radius - 0.13, rim, -0.05), (radius - 0.03, eave + 0.3, 0.05), soft)
        kit.block(wood, (radius - 0.12, eave - 0.04, -0.5), (radius - 0.04, eave + 0.04, 0.5), soft)
    kit.tube(wood, [(0.05 - radius, 1.52, 0), (radius - 0.05, 1.52, 0)], 0.055)
    kit.tube(
        f"rope {either(kit, '#b9a577', CREAM)} matte",
        np.c_[np.linspace(-0.17, 0.17, 81), np.tile(circle(10), (9, 1))[:81] * 0.065 + (1.52, 0)],
        0.02,
        6,
    )
    iron, crank = (
        f"crank {either(kit, '#2b2a29', SLATE)} satin",
        [(0.6, 1.52, 0), (0.78, 1.52, 0), (0.78, 1.3, 0), (0.94, 1.3, 0)],
    )
    for start, end in itertools.pairwise(crank):
        kit.tube(iron, [start, end], either(kit, 0.014, 0.025), 8)
        kit.ball(iron, end, either(kit, 0.014, 0.025), 8)
    roofing = either(kit, "roof #7a3f30 matte roofing tile=1.4", f"roof {RED} satin")
    surface(kit, "rim", (0, rim, radius - 0.07), (0.18, 0.06), 1.0)
    with kit.placed(turn=(0, 90, 0)):
        pitched_roof(kit, Roof(0.5, radius, eave, eave + 0.4, 0.15, either(kit, 0.04, 0.08)), roofing, wood)
    round_hollow(kit, 0.3, rim, radius - 0.2)
    kit.grip((0.9, 1.3, 0))


@in_both_styles("log-solid-1", "brown wooden", "brown wooden", scales=(0.4, 1.6), turn=26)
def log(kit: Kit) -> None:
    half, radius, sides, random = 0.9, 0.2, 32, np.random.default_rng(9)
    bark = either(kit, "bark #6b533c matte log-bark recolor", f"bark {DARK_BROWN} satin recolor")
    heart = either(kit, "ends #d0ab78 matte end-grain", f"ends {TAN} satin")
    xs = np.r_[-half, np.linspace(0.02 - half, half - 0.02, 15), half]
    ridges = either(
        kit,
        random.normal(0, 0.003, sides) + random.normal(0, 0.0025, (len(xs), sides)),
        0.005 * np.cos(np.arange(sides) * np.pi / 2),
    )
    radii = radius + ridges + np.r_[-0.018, np.zeros(len(xs) - 2), -0.018][:, None]
    around = np.arange(sides + 1) % sides
    z, y = circle(sides)[around].T
    rows = np.dstack([np.repeat(xs[:, None], sides + 1, axis=1), radius + radii[:, around] * y, -radii[:, around] * z])
    uvs = np.dstack(np.meshgrid(np.linspace(0, 2, sides + 1), xs / 0.8))
    kit.skin(bark, rows, closed=False, uvs=uvs.reshape(-1, 2), crease=60)
    for end in (0, -1):
        face = np.vstack([rows[end, :-1], (xs[end], radius, 0)])
        fan = [(sides, number, (number + 1) % sides) for number in range(sides)]
        kit.add(heart, face, fan, uvs=0.5 + (face[:, 1:] - (radius, 0)) / (2 * radius))
        for reach in (0.06, 0.12) if kit.is_clipart else ():
            with kit.placed((xs[end], radius, 0), (0, 0, 90)):
                ring(kit, f"rings {BROWN} satin", reach, 0, 0.008, 24)
    with kit.placed((-0.62, radius, 0), (52, 0, 22)):
        wrapped_lathe(kit, bark, [(0.1, 0.12), (0.065, 0.21), (0.055, 0.32), (0.045, 0.325)], (1, 1.2), 14)
        kit.lathe(f"{heart} plain", [(0.046, 0.325), (0, 0.325)], 14)
    surface(kit, "top", (0.15, 2 * radius - 0.005, 0), (half - 0.22, 0.055))
    for side in (1, -1):
        kit.grip((side * 0.4, radius, radius))
