"""A log cabin, an igloo and a circus tent."""

from __future__ import annotations

import itertools

import numpy as np

from tools.solids.buildings.masses import hall
from tools.solids.buildings.parts import (
    Opening,
    Roof,
    arch_line,
    casing,
    door_leaf,
    doorway,
    floor,
    four_faces,
    pitched_roof,
    square_line,
    window,
)
from tools.solids.containers.forms import (
    BLUE,
    BROWN,
    CREAM,
    DARK_BROWN,
    GREEN,
    RED,
    SLATE,
    WHITE,
    YELLOW,
    either,
    in_both_styles,
    surface,
    upright,
)
from tools.solids.kit import Kit, rounded


@in_both_styles(
    "cabin-solid-1",
    "brown wooden",
    "brown wooden",
    0.95,
    also=("log cabin",),
    scales=(0.9, 1.25),
    turn=22,
    quality=0.82,
)
def log_cabin(kit: Kit) -> None:
    x, z, eave, ridge = 2.2, 1.8, 2.5, 3.8
    courses = either(kit, 10, 8)
    thick = eave / courses
    logs = either(kit, "logs #8a5e38 timber tile=1.6 recolor", f"logs {BROWN} satin recolor")
    trim = either(kit, "trim #53381f timber", f"trim {DARK_BROWN} satin")
    door = Opening(-0.85, 0, 1.0, thick * either(kit, 8, 7))
    for quarter, half in four_faces(kit, x, z):
        ys = np.arange(thick / 2, ridge - thick if quarter % 2 == 0 else eave, thick)
        for y in ys:
            reach = (
                half + 0.28
                if y < eave - thick / 2 - 0.01 or quarter % 2
                else min(half, half * (ridge - y - thick / 2) / (ridge - eave))
            )
            is_cut = quarter == 0 and y < door.top
            for left, right in ((-reach, door.left), (door.right, reach)) if is_cut else ((-reach, reach),):
                _log(kit, logs, (left, right), y, thick * 0.54)
        with kit.placed((0, 0, thick * 0.52)):
            window(kit, Opening(0.95 if quarter == 0 else 0, 0.95, 1.0, 0.95))
            if quarter == 0:
                casing(kit, trim, door, 0.12, (-thick, 0.04))
                with kit.only_when("shut"):
                    door_leaf(kit, either(kit, "door #2f5140 satin", f"door {RED} satin"), door)
                hall(kit, square_line(door))
    floor(kit, trim, (x, z), 0.005)
    with kit.placed(scale=(1, 1, (z + 0.2) / z)):
        roofing = either(kit, "roof #56504a matte roofing", f"roof {GREEN} satin")
        pitched_roof(kit, Roof(x, z, eave + 0.06, ridge + 0.06, 0.48, either(kit, 0.1, 0.17)), roofing, trim)
    for end in (-z, z):
        kit.add(logs, [(-x, eave, end), (x, eave, end), (0, ridge + 0.06, end)], [range(3)])


def _log(kit: Kit, look: str, span: tuple[float, float], y: float, radius: float) -> None:
    ends = either(kit, "ends #c9a370 matte", "ends #f0c386 satin")
    with kit.placed((0, y, 0), (0, 0, -90)):
        kit.lathe(
            look,
            [(radius * 0.85, span[0]), (radius, span[0] + 0.03), (radius, span[1] - 0.03), (radius * 0.85, span[1])],
            12,
        )
        for end in span:
            kit.lathe(ends, [(radius * 0.85, end), (0, end)], 12)


@in_both_styles("igloo-solid-1", "white", "white", scales=(0.85, 1.4), turn=20)
def igloo(kit: Kit) -> None:
    radius, top, mouth = 1.8, 2.05, 2.25
    door = Opening(0, 0, 1.2, 1.35)
    snow = either(kit, "snow #e6edf5 matte mottle tile=2.5 recolor", "snow #f4f8ff satin recolor")
    joints = either(kit, "joints #a9bccd matte", "joints #9fd3f5 matte")
    rises = np.linspace(0, 84, either(kit, 8, 6))

    def on_dome(around: np.ndarray, rise: np.ndarray) -> np.ndarray:
        around, rise = np.radians(around), np.radians(rise)
        reach = radius * np.cos(rise)
        return np.dstack([reach * np.sin(around), top * np.sin(rise), reach * np.cos(around)])

    def is_in_door(points: np.ndarray) -> np.ndarray:
        return np.asarray(
            (np.abs(points[..., 0]) < door.width / 2 + 0.08) & (points[..., 1] < door.top + 0.06) & (points[..., 2] > 0)
        )

    for course, (low, high) in enumerate(itertools.pairwise(rises)):
        count = max(round(either(kit, 16, 12) * np.cos(np.radians(low))), 4)
        for start in (np.arange(count) + course % 2 / 2) * 360 / count:
            seam = 0.012 / np.cos(np.radians(low))
            shares = (
                np.array([0, seam * 2, *np.linspace(0, 1, 9)[1:-1], 1 - seam * 2, 1]),
                np.array([0, 0.08, 0.5, 0.92, 1]),
            )
            around, rise = np.meshgrid(start + shares[0] * 360 / count, low + shares[1] * (high - low))
            points = on_dome(around, rise)
            points[1:-1, 1:-1] *= 1.016
            ids = np.arange(around.size).reshape(around.shape)
            quads = np.dstack([ids[:-1, :-1], ids[:-1, 1:], ids[1:, 1:], ids[1:, :-1]])
            is_face = np.zeros(quads.shape[:2], bool)
            is_face[1:-1, 1:-1] = True
            kept = ~is_in_door(points.reshape(-1, 3)[quads].mean(axis=2))
            for look, own in ((snow, is_face & kept), (joints, ~is_face & kept)):
                if own.any():
                    kit.add(look, points.reshape(-1, 3), quads[own].tolist())
    kit.lathe(snow, [(0.24, top - 0.02), (0.19, top + 0.025), (0, top + 0.03)], 16)
    kit.lathe(joints, [(radius - 0.02, 0.004), (0, 0.004)])
    outer = door._replace(width=door.width + 0.6, height=door.height + 0.36)
    inner_line, outer_line = arch_line(door, 11), arch_line(outer, 11)
    kit.prism(joints, [*(inner_line * 1.02), *(outer_line[::-1] * 0.985)], 0.85, mouth - 0.03)
    for back, front in ((0.85, 1.4), (1.42, 1.83), (1.85, mouth)):
        for first, last in itertools.pairwise((0, 1, 3, 5, 7, 9, 11, 12)):
            kit.prism(snow, [*inner_line[first : last + 1], *outer_line[first : last + 1][::-1]], back, front, 0.02)
    with kit.placed((0, 0, mouth)):
        doorway(kit, Opening(0, 0.004, door.width - 0.1, door.height - 0.15), mouth)
    surface(kit, "top", (0, top + 0.025, 0), (0.17, 0.17), round=True)


@in_both_styles("circus-tent-solid-1", "red white", "red white", 0.55, scales=(0.7, 1.6), turn=6)
def circus_tent(kit: Kit) -> None:
    radius, eave, peak, gores = 5.0, 3.9, 8.0, 24
    stripes = either(
        kit,
        ("stripes #b92a2c cloth tile=2 recolor", "canvas #ebe6da cloth tile=2"),
        (f"stripes {RED} satin recolor", f"canvas {WHITE} satin"),
    )
    roof = [(0.08, peak), (0.8, peak - 1.15), (2.0, peak - 2.25), (3.5, peak - 3.2), (radius + 0.2, eave)]
    angles = np.radians(np.linspace(0, 360 / gores, 7))
    bulge = np.sin(np.linspace(0, np.pi, 7))

    def band(look: str, profile: list[tuple[float, np.ndarray | float]]) -> None:
        kit.skin(
            look,
            [np.c_[reach * np.sin(angles), y + 0 * angles, reach * np.cos(angles)] for reach, y in profile],
            closed=False,
        )

    for gore in range(gores):
        look = stripes[gore % 2]
        with kit.placed(turn=(0, 360 * gore / gores, 0)):
            band(look, [(reach, y - 0.015 * reach * bulge) for reach, y in roof])
            band(
                either(kit, look, f"valance {YELLOW} satin"),
                [(radius + 0.2, eave - 0.078 * bulge), (radius + 0.22, eave - 0.25 - 0.3 * bulge**0.6)],
            )
            if gore not in (0, gores - 1):
                band(stripes[1 - gore % 2], [(radius, eave), (radius + 0.12, 0)])
    kit.lathe(either(kit, "ring #b99b62 matte sand tile=3", f"ring {CREAM} matte"), [(radius, 0.01), (0, 0.01)], gores)
    drapes = either(kit, "drapes #243f7a cloth tile=2", f"drapes {BLUE} satin")
    for _ in kit.both_sides():
        edge = rounded([(0, eave - 0.1), (0.1, 3.1), (0.95, 2.2), (1.1, 1.2), (0.98, 0)], 2)
        rows = [
            upright(
                edge + share * (1.45 - edge[:, :1]) * (1, 0), radius + 0.02 - 0.1 * share + 0.05 * np.sin(share * 18)
            )
            for share in np.linspace(0, 1, 19)
        ]
        kit.skin(drapes, rows, closed=False, crease=80)
    with kit.placed((0, 0, radius)):
        doorway(kit, Opening(0, 0.01, 1.8, 3.2), radius)
    kit.tube(f"pole {SLATE} satin", [(0, peak - 0.3, 0), (0, peak + 1.3, 0)], 0.06, 8)
    kit.prism(f"flag {YELLOW} satin", [(0, peak + 0.6), (1.2, peak + 0.95), (0, peak + 1.3)], -0.02, 0.02)
    kit.ball(f"flag {YELLOW} satin", (0, peak, 0), 0.2, 12)
