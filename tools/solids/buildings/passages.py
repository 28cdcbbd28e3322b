"""Things that one goes through or over: a door, a window, an arch, a hoop, a tunnel and a bridge."""

from __future__ import annotations

import numpy as np

from tools.solids.buildings.parts import (
    Opening,
    arch_line,
    casing,
    door_leaf,
    in_courses,
    shaded,
    trim_look,
)
from tools.solids.containers.forms import (
    GRAY,
    GREEN,
    RED,
    SLATE,
    TAN,
    YELLOW,
    arc,
    either,
    in_both_styles,
    patch,
    shut_and_open,
    surface,
    upright,
)
from tools.solids.kit import Kit


@in_both_styles("door-solid-1", "brown wooden", "brown", also=("doorway",), scales=(0.95, 1.15), turn=12)
def door(kit: Kit) -> None:
    hole = Opening(0, 0, 0.92, either(kit, 2.03, 1.95))
    casing(kit, trim_look(kit), hole, either(kit, 0.09, 0.11), (-0.07, 0.07))
    for _ in shut_and_open(kit, (hole.left, 0, 0.05), (0, -118, 0), (-0.03, 0, 0.06)):
        door_leaf(kit, either(kit, "leaf #8f5d34 wood tile=1.2 recolor", "leaf #dd9350 satin recolor"), hole, 0.03)
    kit.space(
        "passage",
        (hole.left + 0.01, 0, -0.07),
        (hole.right - 0.01, hole.top - 0.01, 0.07),
        name="doorway",
        only_when="open",
    )
    kit.grip((hole.right - 0.08, 0.45 * hole.height, 0.09))


@in_both_styles("window-solid-1", "white", "white", scales=(0.7, 1.5), turn=6)
def casement_window(kit: Kit) -> None:
    paint, hole = f"{trim_look(kit)} recolor", Opening(0, 0.06, 0.92, 1.08)
    bar, soft = either(kit, (0.045, 0.005), (0.055, 0.018))
    casing(kit, paint, hole, 0.075, (-0.05, 0.04))
    kit.block(paint, (-0.58, 0, -0.05), (0.58, hole.sill, 0.17), soft * 1.4)
    glass = either(kit, "glass #7fb6e0 glass opacity=0.6", "glass #5cc6ff glass opacity=0.7")
    for _ in kit.both_sides():
        for _ in shut_and_open(kit, (hole.right, 0, 0.02), (0, 128, 0), (0.01, 0, 0.05)):
            patch(kit, glass, (0, hole.sill), (hole.right, hole.top), 0)
            for x in (bar / 2, hole.right - bar / 2):
                kit.box(paint, (x, hole.sill + hole.height / 2, 0), (bar, hole.height, 0.04), soft)
            for y in np.linspace(hole.sill + bar / 2, hole.top - bar / 2, either(kit, 4, 3)):
                kit.box(paint, (hole.right / 2, y, 0), (hole.right - bar, bar * 0.8, 0.036), soft)
            kit.ball(either(kit, "knobs #c4a555 metal", f"knobs {YELLOW} satin"), (bar / 2, 0.55, 0.03), bar * 0.35, 8)
    kit.space("hollow", (-0.42, hole.sill, 0.055), (0.42, hole.top, 0.155), name="sill", seen="front")
    surface(kit, "sill", (0, hole.sill, 0.105), (0.38, 0.05), hole.height)
    kit.space(
        "passage",
        (hole.left + 0.01, hole.sill, -0.05),
        (hole.right - 0.01, hole.top - 0.01, 0.05),
        name="opening",
        only_when="open",
    )


def _view_outside(kit: Kit, hole: Opening, z: float, horizon: float) -> None:
    """Sky, a hedge and a lawn, which fill an opening in a wall."""
    left, right, glow = hole.left - 0.02, hole.right + 0.02, "matte glow=0.75"
    patch(kit, f"sky {either(kit, '#a9cff0', '#9fdcff')} {glow}", (left, hole.sill), (right, hole.top + 0.02), z)
    tops = [(x, horizon + 0.2 + 0.09 * abs(np.sin(9 * x + 1))) for x in np.linspace(right, left, 25)]
    hedge = f"hedge {either(kit, '#4a7a3c', '#4cb85e')} {glow}"
    kit.prism(hedge, [(left, hole.sill), (right, hole.sill), *tops], z, z + 0.003)
    if hole.sill < horizon - 0.1:
        patch(kit, f"lawn {either(kit, '#7fae55', '#8ede5f')} {glow}", (left, hole.sill), (right, horizon), z + 0.006)
        path = [(left + 0.1, hole.sill), (right - 0.1, hole.sill), (0.08, horizon), (-0.08, horizon)]
        kit.add(f"path #d9ceb4 {glow}", upright(path, z + 0.009), [range(4)])


@in_both_styles("door-solid-2", "brown wooden fitted", "brown fitted", also=("doorway",), turn=0, spare_triangles=200)
def fitted_door(kit: Kit) -> None:
    with kit.placed((0, 0, 0.075)):
        door(kit)
    with kit.only_when("open"):
        _view_outside(kit, Opening(0, 0, 0.92, either(kit, 2.03, 1.95)), 0.005, 1.1)


@in_both_styles("window-solid-3", "white fitted", "white fitted", turn=0, spare_triangles=0)
def fitted_window(kit: Kit) -> None:
    with kit.placed(scale=(1, 1.17, 1)):
        with kit.placed((0, 0, 0.05)):
            casement_window(kit)
        _view_outside(kit, Opening(0, 0.06, 0.92, 1.08), 0.005, 0.15)


@in_both_styles("hoop-solid-1", "red", "red", scales=(0.7, 1.9), turn=50)
def hoop(kit: Kit) -> None:
    """It stands on its edge in a low foot."""
    radius, tube = 0.48, either(kit, 0.016, 0.03)
    middle, stripes = radius + tube + 0.015, 16
    looks = either(
        kit,
        ("hoop #c8272b gloss recolor", "stripes #efece4 gloss"),
        (f"hoop {RED} satin recolor", f"stripes {YELLOW} satin"),
    )
    for stripe in range(stripes):
        start = 45 * (stripe // 2) + 32 * (stripe % 2)
        kit.tube(
            looks[stripe % 2], upright(arc((0, middle), radius, start - 0.3, start + (32.3, 13.3)[stripe % 2], 7)), tube
        )
    kit.block(f"foot {either(kit, '#3a3b3e', SLATE)} satin", (-0.09, 0, -0.16), (0.09, 0.03, 0.16), 0.012)
    inner = radius - tube
    kit.space("passage", (-inner, middle - inner, -tube), (inner, middle + inner, tube), name="ring", round=True)
    for at in ((radius, middle, 0), (-radius, middle, 0), (0, middle + radius, 0)):
        kit.grip(at)


def _masonry(kit: Kit) -> tuple[str, str]:
    """The looks of walling, and of the dressed stones that edge it."""
    return either(
        kit,
        ("walls #ffffff matte stonework recolor", "dressings #b3ac9c stone tile=1.2 recolor"),
        (f"walls {GRAY} satin recolor", "dressings #ddd8e8 satin recolor"),
    )


def _voussoirs(kit: Kit, look: str, hole: Opening, width: float, depth: tuple[float, float]) -> None:
    """Separate stones up the sides of a round-headed opening and over it."""
    radius, count, soft = hole.width / 2 - 0.02, either(kit, 13, 9), either(kit, 0.02, 0.05)
    spring = hole.top - hole.width / 2
    for number in range(count):
        start, end, is_key = 180 * number / count + 0.3, 180 * (number + 1) / count - 0.3, number == count // 2
        stone = [
            *arc((0, spring), radius, start, end, 3),
            *arc((0, spring), radius + width * (1 + 0.25 * is_key), end, start, 2),
        ]
        kit.prism(shaded(look, 1 - 0.07 * (number % 2)), stone, *depth, soft)
    courses = max(round(spring / width), 1)
    for _ in kit.both_sides():
        for number in range(courses):
            low, high = (
                (radius, spring * number / courses, depth[0]),
                (radius + width * (1.2 - 0.25 * (number % 2)), spring * (number + 1) / courses - 0.01, depth[1]),
            )
            kit.block(shaded(look, 1 - 0.07 * (number % 2)), low, high, soft, 2)


def _way_through(kit: Kit, hole: Opening, half_length: float) -> None:
    """The largest plain box within a round-headed opening, near enough."""
    half, top = hole.width * 0.41, hole.top - hole.width * 0.22
    kit.space("passage", (-half, 0, -half_length), (half, top, half_length), name="way")
    kit.space("clearance", (-half, 0, -half_length), (half, top, half_length), name="way")


@in_both_styles("arch-solid-1", "gray stone", "gray", 0.9, scales=(0.7, 1.8), turn=16)
def arch(kit: Kit) -> None:
    walling, dressed = _masonry(kit)
    hole, half, top = Opening(0, 0, 2.1, 3.0), 1.85, 3.75
    with in_courses(kit, walling):
        kit.prism(
            walling,
            [(half, 0), (half, top), (-half, top), (-half, 0), *arch_line(hole)],
            -0.35,
            0.35,
            either(kit, 0, 0.05),
        )
    _voussoirs(kit, dressed, hole, 0.38, (-0.41, 0.41))
    kit.block(dressed, (-half - 0.12, top - 0.02, -0.48), (half + 0.12, top + 0.2, 0.48), either(kit, 0.02, 0.08), 2)
    _way_through(kit, hole, 0.41)
    surface(kit, "top", (0, top + 0.2, 0), (half, 0.38))


@in_both_styles("tunnel-solid-1", "gray stone", "gray", 0.8, scales=(0.35, 1.6), turn=16, spare_triangles=3000)
def tunnel(kit: Kit) -> None:
    """A stone portal at each end of a grassy mound. It is short, so that daylight shows at the far end."""
    walling, dressed = _masonry(kit)
    hole, z, half, top = Opening(0, 0, 4.0, 3.9), 2.4, 3.1, 4.9
    line = arch_line(hole, 17)
    lining = either(kit, "lining #8c8880 matte stonework", "lining #77708c matte")
    with in_courses(kit, lining):
        kit.skin(lining, [upright(line, z - 0.4), upright(line, 0.4 - z)], closed=False)
    kit.block(either(kit, "road #4d4b49 stone", "road #5f5a73 matte"), (hole.left, 0, -z), (hole.right, 0.01, z))
    for end in (0, 180):
        with kit.placed(turn=(0, end, 0)):
            outline = [(half + 1.9, 0), (half + 1.9, 0.7), (half, 3.3), (half, top)]
            with in_courses(kit, walling):
                kit.prism(walling, [*outline, *[(-x, y) for x, y in outline[::-1]], *line], z - 0.45, z)
            kit.block(
                dressed, (-half - 0.12, top, z - 0.55), (half + 0.12, top + 0.25, z + 0.12), either(kit, 0.02, 0.09), 2
            )
            _voussoirs(kit, dressed, hole, 0.55, (z - 0.3, z + 0.08))
    across, along = np.meshgrid(np.linspace(-1, 1, 33), np.linspace(-1, 1, 11))
    height = np.interp(np.abs(across), (0, 0.25, 0.45, 0.62, 0.8, 0.95, 1), (4.8, 4.7, 4.2, 2.8, 1.45, 0.35, 0))
    swell = 1 + 0.16 * (1 - along**2)
    mound = np.dstack([across * (half + 2.1) * swell, height * swell, along * (z - 0.3)])
    kit.skin(
        either(kit, "turf #5c7f36 matte gravel tile=1.6", f"turf {GREEN} matte"), mound[::-1], closed=False, crease=70
    )
    _way_through(kit, hole, z)
    with kit.placed((0, 0, z)):
        kit.space("hollow", (-1.64, 0, -2 * z), (1.64, 3.02, 0), name="inside", seen="front")
    surface(kit, "top", (0, top + 0.25, z - 0.22), (half - 0.1, 0.22))


@in_both_styles(
    "bridge-solid-1", "gray stone", "gray", 0.9, scales=(0.6, 2.0), turn=10, waterline=0.0, spare_triangles=3000
)
def bridge(kit: Kit) -> None:
    """A humped stone bridge that runs along x. Its railings are open, so that what is on it can be seen."""
    walling, dressed = _masonry(kit)
    half, z, deck, level = 6.2, 1.3, 2.75, 2.0
    hole = Opening(0, 0, 4.5, 2.3)
    xs = np.linspace(-half, half, 33)
    ys = (
        0.06
        + (deck - 0.06) * (0.5 + 0.5 * np.cos(np.pi * (np.abs(xs) - level * 0.6).clip(0) / (half - level * 0.6))) ** 0.8
    )
    with in_courses(kit, walling):
        kit.prism(walling, [(half, 0), *np.c_[xs, ys - 0.03][::-1], (-half, 0), *arch_line(hole, 17)], -z, z)
    road = either(kit, "road #a39a88 matte gravel tile=1.2", f"road {TAN} matte")
    kit.skin(road, [upright(np.c_[xs, ys], out) for out in (z, -z)], closed=False)
    rails, gauge = either(kit, ("railings #2f3133 satin", 0.028), (f"railings {RED} satin", 0.06))
    for end in (0, 180):
        with kit.placed(turn=(0, end, 0)):
            _voussoirs(kit, dressed, hole, 0.3, (z - 0.25, z + 0.05))
            kit.prism(
                dressed,
                [*np.c_[xs, ys + 0.08], *np.c_[xs, (ys - 0.1).clip(0)][::-1]],
                z - 0.2,
                z + 0.09,
                either(kit, 0, 0.025),
            )
            for rise in (0.5, 0.95):
                kit.tube(rails, upright(np.c_[xs, ys + rise][1:-1], z - 0.06), gauge * (0.4 + rise * 0.8), 8)
            for x, y in np.c_[xs, ys][1::3]:
                kit.tube(rails, [(x, y, z - 0.06), (x, y + 1.0, z - 0.06)], gauge * 1.2, 8)
                kit.ball(rails, (x, y + 1.02, z - 0.06), gauge * 1.9, 8)
    surface(kit, "deck", (0, deck, 0), (level * 0.7, z - 0.25))
    _way_through(kit, hole._replace(width=3.6, height=2.45), z)


@in_both_styles(
    "bridge-solid-2", "gray stone long", "gray long", scales=(0.5, 1.3), turn=6, waterline=0.0, quality=0.7,
    spare_triangles=1500,
)  # fmt: skip
def viaduct(kit: Kit) -> None:
    """A level bridge of five arches, long enough for a train."""
    walling, dressed = _masonry(kit)
    half, z, deck, hole = 15.0, 1.9, 3.9, Opening(0, 0, 4.6, 3.1)
    arches = [point for x in np.linspace(-12, 12, 5) for point in np.add(arch_line(hole, 13), (x, 0))]
    with in_courses(kit, walling):
        kit.prism(walling, [(half, 0), (half, deck), (-half, deck), (-half, 0), *arches], -z, z)
    kit.block(dressed, (-half, deck - 0.25, -z - 0.12), (half, deck + 0.02, z + 0.12))
    for side in (-1, 1):
        kit.block(dressed, (-half, deck, side * (z - 0.25)), (half, deck + 0.35, side * z))
    surface(kit, "deck", (0, deck + 0.02, 0), (half - 0.5, z - 0.3))
    _way_through(kit, hole._replace(width=3.6, height=2.6), z)
