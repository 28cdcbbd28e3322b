"""Small buildings that one can see into through their doorway."""

from __future__ import annotations

import numpy as np

from tools.solids.buildings.parts import (
    Opening,
    Roof,
    arch_band,
    arch_line,
    casing,
    doorway,
    floor,
    four_faces,
    in_courses,
    pitched_roof,
    shaded,
    trim_look,
    wall,
    window,
)
from tools.solids.containers.forms import (
    BLUE,
    BROWN,
    CREAM,
    DARK_BROWN,
    GRAY,
    GREEN,
    ORANGE,
    RED,
    SLATE,
    TAN,
    WHITE,
    YELLOW,
    arc,
    either,
    in_both_styles,
    shut_and_open,
    surface,
    upright,
    wrapped_lathe,
)
from tools.solids.kit import Kit, circle, rounded


@in_both_styles("doghouse-solid-1", "brown wooden", "red", 1.1, scales=(0.7, 1.35), turn=18)
def doghouse(kit: Kit) -> None:
    x, z, eave, ridge, base = 0.44, 0.5, 0.74, 1.1, 0.04
    boards = either(kit, "walls #b98a58 timber boarding tile=1.0 recolor", f"walls {RED} satin recolor")
    trim = either(kit, "trim #5a3d28 timber", f"trim {WHITE} satin")
    door = Opening(0, base, 0.62, 0.8)
    floor(kit, either(kit, "floor #8d6a45 timber", f"floor {TAN} satin"), (x + 0.015, z + 0.015), base, 0.012)
    gable = [(x, base), (x, eave), (0, ridge), (-x, eave), (-x, base)]
    with in_courses(kit, boards):
        kit.prism(boards, [*gable, *arch_line(door)], z - 0.03, z)
        kit.prism(boards, gable, -z, 0.03 - z)
        for _ in kit.both_sides():
            kit.block(boards, (x - 0.03, base, 0.03 - z), (x, eave, z - 0.03))
    for _, half in four_faces(kit, x, z):
        kit.box(
            either(kit, trim, boards), (half - 0.018, eave / 2, -0.018), (0.06, eave, 0.06), either(kit, 0.004, 0.024)
        )
    with kit.placed((0, 0, z)):
        arch_band(kit, trim, door, 0.045, (-0.035, 0.018), either(kit, 0.0, 0.012))
        doorway(kit, door._replace(width=0.6, height=0.7), 2 * z - 0.08)
    # A dark lining sets off whoever is inside.
    lining, inner = either(kit, "lining #43301f matte", "lining #7d2a3d matte"), np.array(gable) * (0.92, 1)
    kit.add(lining, upright(inner, 0.034 - z), [range(len(inner))])
    for side in (inner[:2], inner[3:]):
        kit.skin(lining, [upright(side, 0.034 - z), upright(side, z - 0.03)], closed=False)
    roofing = either(kit, "roof #7a3a30 matte roofing tile=1.1", f"roof {BLUE} satin")
    pitched_roof(kit, Roof(x, z, eave, ridge, 0.085, either(kit, 0.035, 0.06)), roofing, trim)


@in_both_styles("birdhouse-solid-1", "brown wooden", "yellow", 1.5, scales=(0.8, 1.6), turn=18)
def birdhouse(kit: Kit) -> None:
    x, z, eave, ridge = 0.095, 0.085, 0.21, 0.3
    boards = either(kit, "walls #c79d68 timber tile=0.4 recolor", f"walls {YELLOW} satin recolor")
    trim = either(kit, "trim #6d4a2f timber tile=0.4", f"trim {BROWN} satin")
    kit.block(trim, (-x - 0.012, 0, -z - 0.012), (x + 0.012, 0.014, z + 0.05), 0.004)
    middle, radius = 0.155, 0.046
    for _ in kit.both_sides():
        half = [(0, 0.014), (x, 0.014), (x, eave), (0, ridge), *arc((0, middle), radius, 90, -90)]
        kit.prism(boards, half, z - 0.01, z)
        kit.block(boards, (x - 0.01, 0.014, -z), (x, eave, z - 0.01))
    kit.prism(boards, [(x, 0.014), (x, eave), (0, ridge), (-x, eave), (-x, 0.014)], -z - 0.002, 0.01 - z)
    kit.block("lining #33251b matte", (0.01 - x, 0.02, 0.01 - z), (x - 0.01, middle - radius, z - 0.01))
    kit.block("lining #33251b matte", (0.01 - x, 0.02, 0.01 - z), (x - 0.01, eave, 0.012 - z))
    kit.tube(trim, [(0, 0.08, z), (0, 0.08, z + 0.06)], 0.007)
    pitched_roof(
        kit,
        Roof(x, z, eave, ridge, 0.03, either(kit, 0.011, 0.017)),
        either(kit, "roof #4d6b55 satin", f"roof {RED} satin"),
        trim,
    )
    with kit.placed((0, 0, z)):
        doorway(kit, Opening(0, middle - radius, 2 * radius + 0.01, 2 * radius + 0.005), 2 * z - 0.02)


@in_both_styles("tent-solid-1", "orange", "orange", scales=(0.85, 1.4), turn=22, usually_open=True)
def tent(kit: Kit) -> None:
    x, z, top = 1.15, 1.15, 1.6
    canvas = either(kit, "canvas #d9772b cloth tile=0.8 roughness=0.7 recolor", f"canvas {ORANGE} satin recolor")
    ends = either(kit, "ends #e39a4a cloth tile=0.8 roughness=0.7 recolor", "ends #ffb648 satin recolor")
    poles = either(kit, "poles #4a4c50 satin", f"poles {BROWN} satin")
    down, along = np.meshgrid(np.linspace(0, 1, 13), np.linspace(-1, 1, 21), indexing="ij")
    slack = np.sin(down * np.pi) * (1 - along**2)
    creases = either(kit, 0.012, 0) * slack * np.sin(14 * np.abs(along) + 9 * down)
    side = np.dstack(
        [
            x * down - 0.07 * slack + creases,
            (top - 0.04 * (1 - along**2)) * (1 - down) - 0.04 * slack,
            along * (z + 0.08),
        ]
    )
    kit.block(
        either(kit, "groundsheet #3c4440 satin", f"groundsheet {DARK_BROWN} satin"),
        (0.03 - x, 0, -z),
        (x - 0.03, 0.02, z),
        0.008,
    )
    for _ in kit.both_sides():
        kit.skin(canvas, side, closed=False)
        kit.add(ends, [(0, 0, -z), (x, 0, -z), (0, top, -z)], [(2, 1, 0)])
        for end in (0, -1):
            kit.tube(
                either(kit, shaded(canvas, 0.7), canvas), side[:, end] + (0, 0.012, 0), either(kit, 0.014, 0.04), 8
            )
        with kit.only_when("shut"):
            kit.add(ends, [(0, 0, z), (x, 0, z), (0, top, z)], [range(3)])
        with kit.only_when("open"):
            _tied_flap(kit, ends, poles, (x, top, z))
        for out in (-0.75, 0.75):
            peg = (x + 0.32, 0.03, out * 1.2)
            kit.tube(
                either(kit, "ropes #d9d4c4 matte", f"ropes {CREAM} matte"),
                [(x * 0.6, top * 0.385, out), peg],
                either(kit, 0.005, 0.012),
                6,
            )
            kit.tube(poles, [(peg[0] - 0.01, 0, peg[2]), (peg[0] + 0.03, 0.12, peg[2])], either(kit, 0.009, 0.022), 8)
    with kit.only_when("shut"):
        kit.tube(poles, [(0, 0.02, z), (0, top - 0.02, z)], either(kit, 0.008, 0.016), 6)
    kit.tube(either(kit, shaded(canvas, 0.7), canvas), side[0], either(kit, 0.016, 0.04), 8)
    for out in (-z - 0.06, z + 0.06):
        kit.tube(poles, [(0, top - 0.05, out), (0, top + 0.12, out)], either(kit, 0.012, 0.03))
    kit.space("hollow", (-0.42, 0.02, 0.1 - z), (0.42, 1.02, z), name="inside", seen="front", only_when="open")
    surface(kit, "roof", (0, top - 0.01, 0), (0.012, 0.7))


def _tied_flap(kit: Kit, look: str, tie: str, size: tuple[float, float, float]) -> None:
    """The right half of the tent's front, gathered to the side."""
    x, top, z = size
    edge = rounded([(0, top), (0.2, 1.0), (0.55, 0.6), (0.78, 0.42), (0.8, 0.3), (0.74, 0)], 2)
    seam = np.c_[x * (1 - edge[:, 1] / top), edge[:, 1]]
    folds = np.linspace(0, 1, 9)
    rows = [
        np.c_[edge + (seam - edge) * share, z + 0.03 * np.sin(share * 4 * np.pi) * (1 - edge[:, 1] / top)]
        for share in folds
    ]
    kit.skin(look, rows, closed=False, crease=70)
    kit.tube(look, rows[0][:-1], either(kit, 0.018, 0.035), 8)
    kit.tube(tie, [(0.73, 0.38, z + 0.04), (0.87, 0.41, z + 0.04)], either(kit, 0.012, 0.022), 6)


def _plank_door(kit: Kit, look: str, braces: str, hole: Opening, is_crossed: bool = False) -> None:
    """A door of upright boards, hung on the wall's face, with a frame and one brace or two."""
    bar, soft = hole.width * 0.1, either(kit, 0.004, 0.022)
    with in_courses(kit, look):
        kit.block(look, (hole.left + 0.004, hole.sill + 0.01, 0.02), (hole.right - 0.004, hole.top, 0.06))
    wide, high = hole.width - bar - 0.01, hole.height - bar - 0.02
    with kit.placed((hole.x, hole.sill + hole.height / 2, 0.04)):
        for side in (1, -1):
            kit.box(braces, (side * wide / 2, 0, 0), (bar, high + bar, 0.09), soft, 1)
            kit.box(braces, (0, side * high / 2, 0), (wide, bar, 0.086), soft, 1)
        for side in (1, -1)[: 1 + is_crossed]:
            with kit.placed(turn=(0, 0, side * np.degrees(np.arctan2(high, wide)))):
                kit.box(braces, (0, 0, 0), (np.hypot(wide, high) - bar, bar, 0.078 + 0.002 * side), soft, 1)


@in_both_styles("shed-solid-1", "brown wooden", "green wooden", scales=(0.9, 1.3), turn=22)
def shed(kit: Kit) -> None:
    x, z, eave, base = 1.3, 1.0, 2.15, 0.06
    boards = either(kit, "walls #b48c5c timber boarding recolor", f"walls {GREEN} satin recolor")
    trim = either(kit, "corners #7d5a38 timber", trim_look(kit))
    lining = either(kit, "lining #a88458 timber", f"lining {TAN} matte")
    door = Opening(-0.45, base, 0.98, 1.93)
    floor(kit, lining, (x + 0.02, z + 0.02), base, 0.015)
    for quarter, half in four_faces(kit, x, z):
        wall(kit, boards, half, eave, [door] * (quarter == 0), lining, 0.05)
        kit.box(trim, (half - 0.03, eave / 2, -0.03), (0.11, eave, 0.11), either(kit, 0.005, 0.04))
        if quarter % 2:
            window(kit, Opening(0, 1.05, 0.8, 0.65))
    with kit.placed((0, 0, z)):
        window(kit, Opening(0.68, 1.1, 0.55, 0.62))
        casing(kit, trim, door, 0.07, (-0.055, 0.02))
        for _ in shut_and_open(kit, (door.left, 0, 0.04), (0, -128, 0), (-0.05, 0, 0.04)):
            _plank_door(
                kit,
                either(kit, "door #a97f50 timber upright-boarding tile=1.4", f"door {TAN} satin"),
                either(kit, trim, f"braces {BROWN} satin"),
                door,
            )
            kit.ball(
                f"knob {either(kit, '#2b2a29', SLATE)} satin",
                (door.right - 0.055, 1.0, 0.11),
                either(kit, 0.03, 0.045),
                10,
            )
        doorway(kit, door, 2 * z - 0.1, "open")
        kit.grip((door.right - 0.055, 1.0, 0.11))
    roofing = either(kit, "roof #45484a matte roofing tile=1.8", f"roof {DARK_BROWN} satin")
    pitched_roof(kit, Roof(x, z, eave, 2.75, 0.18, either(kit, 0.06, 0.12)), roofing, trim, boards)


@in_both_styles("garage-solid-1", "red brick", "beige", scales=(0.9, 1.2), turn=14)
def garage(kit: Kit) -> None:
    x, z, eave = 2.0, 2.8, 2.75
    walls = either(kit, "walls #ffffff matte brickwork recolor", "walls #fbd9a5 matte recolor")
    lining = either(kit, "lining #cfcabf matte", f"lining {CREAM} matte")
    door = Opening(0, 0.02, 3.0, 2.35)
    kit.block(either(kit, "floor #9c9a94 stone", f"floor {GRAY} matte"), (-x, 0, -z), (x, 0.02, z + 0.2))
    for quarter, half in four_faces(kit, x, z):
        wall(kit, walls, half, eave, [door] * (quarter == 0), lining)
        if quarter % 2:
            window(kit, Opening(0, 1.1, 1.3, 0.9), (3, 2))
    panels, step = either(kit, "door #e4e3de satin", f"door {BLUE} satin"), door.height / 5
    with kit.placed((0, 0, z)):
        casing(kit, trim_look(kit), door, 0.13, (-0.16, 0.04))
        with kit.only_when("shut"):
            for row in range(5):
                kit.block(
                    panels,
                    (door.left, door.sill + row * step, -0.14),
                    (door.right, door.sill + (row + 1) * step - 0.012, -0.08),
                    either(kit, 0.012, 0.028),
                    2,
                )
                for across in (-1.08, -0.36, 0.36, 1.08):
                    look = (
                        either(kit, "panes #3b4a58 gloss", "panes #d5f1ff gloss") if row == 3 else shaded(panels, 0.92)
                    )
                    kit.box(look, (across, door.sill + (row + 0.5) * step, -0.08), (0.56, step * 0.56, 0.02), 0.008, 1)
            kit.box(f"handle {SLATE} satin", (0, 0.49, -0.06), (0.22, 0.04, 0.05), 0.015)
        with kit.only_when("open"):
            kit.block(panels, (door.left, door.top - 0.1, -0.14), (door.right, door.top, -0.08), 0.012)
        doorway(kit, door._replace(height=door.height - 0.1), 2 * z - 0.2, "open")
    roofing = either(kit, "roof #5b5c63 matte roofing", f"roof {RED} satin")
    pitched_roof(kit, Roof(x, z, eave, 3.7, 0.28, either(kit, 0.1, 0.17)), roofing, trim_look(kit), walls)


@in_both_styles("barn-solid-1", "red wooden", "red", 0.68, scales=(0.75, 1.4), turn=18, spare_triangles=4000)
def barn(kit: Kit) -> None:
    x, z, eave = 4.0, either(kit, 4.5, 3.4), 3.9
    knee, ridge = (2.6, 6.1), (0.0, 7.2)
    boards = either(kit, "walls #9c2f26 timber upright-boarding recolor", f"walls {RED} satin recolor")
    lining, trim = either(kit, "lining #8a6b47 timber", f"lining {BROWN} matte"), trim_look(kit)
    door, soft = Opening(0, 0.03, 3.5, 3.3), either(kit, 0.0, 0.1)
    kit.block(either(kit, "straw #c2a35e matte thatch", "straw #ffd873 matte"), (-x, 0, -z), (x, 0.03, z))
    for quarter, half in four_faces(kit, x, z):
        wall(kit, boards, half, eave, [door] * (quarter == 0), lining)
        kit.box(trim, (half - 0.08, eave / 2, -0.08), (0.28, eave, 0.28), soft)
        if quarter % 2:
            for across in (-0.55 * z, 0, 0.55 * z):
                window(kit, Opening(across, 1.6, 0.95, 1.05))
            continue
        with in_courses(kit, boards):
            kit.add(boards, upright([(x, eave), knee, ridge, (-knee[0], knee[1]), (-x, eave)]), [range(5)])
        _plank_door(kit, boards, trim, Opening(0, 4.45, 1.6, 1.55), is_crossed=True)
    with kit.placed((0, 0, z)):
        casing(kit, trim, door, 0.16, (-0.16, 0.02))
        kit.box(either(kit, "track #33302e satin", trim), (0, door.top + 0.12, 0.07), (7.2, 0.12, 0.14), soft / 2)
        for _ in kit.both_sides():
            for _ in shut_and_open(kit, (0, 0, 0), (0, 0, 0), (door.width / 2, 0, 0)):
                with kit.placed((0, 0, 0.03)):
                    _plank_door(
                        kit, boards, trim, door._replace(x=door.width / 4, width=door.width / 2), is_crossed=True
                    )
        doorway(kit, door, 2 * z - 0.3, "open")
    roofing, thick = either(kit, ("roof #5a5856 matte roofing", 0.14), ("roof #6d6785 satin", 0.3))
    under = np.array([(x + 0.3, eave - 0.47), knee, ridge, (-knee[0], knee[1]), (-x - 0.3, eave - 0.47)])
    outward = np.array([(0.84, 0.54), (0.68, 0.8), (0, 1.08), (-0.68, 0.8), (-0.84, 0.54)])
    with in_courses(kit, roofing):
        kit.prism(roofing, [*under, *(under + thick * outward)[::-1]], -z - 0.3, z + 0.3)
    for end in (-z - 0.42, z + 0.28):
        kit.prism(
            trim, [*(under - 0.1 * outward), *(under + (thick + 0.03) * outward)[::-1]], end, end + 0.14, soft / 2
        )
    surface(kit, "roof", (0, ridge[1] + thick * 1.08 - 0.02, 0), (0.08, z * 0.8))


@in_both_styles("hut-solid-1", "brown", "brown", 0.95, scales=(0.9, 1.3), turn=8)
def hut(kit: Kit) -> None:
    radius, eave, peak = 1.6, 2.35, 3.9
    clay = either(kit, "walls #a97c52 matte mottle tile=1.2 recolor", f"walls {BROWN} matte recolor")
    posts = either(kit, "posts #5f452e timber", f"posts {DARK_BROWN} satin")
    gap = np.degrees(np.arcsin(0.52 / radius))
    plan = np.vstack(
        [arc((0, 0), radius, gap - 90, 270 - gap, 33), arc((0, 0), radius - 0.14, 270 - gap, gap - 90, 33)]
    )
    with kit.z_up():
        kit.prism(clay, plan, 0, eave + 0.2)
    kit.lathe(shaded(clay, 0.7), [(radius - 0.02, 0), (radius - 0.02, 0.015), (0, 0.015)])
    kit.block(clay, (-0.55, 1.98, radius - 0.22), (0.55, eave + 0.2, radius - 0.07))
    kit.tube(posts, [(-0.72, 2.0, radius - 0.06), (0.72, 2.0, radius - 0.06)], 0.07)
    for _ in kit.both_sides():
        kit.tube(posts, [(0.55, 0, radius - 0.09), (0.55, 2.0, radius - 0.09)], 0.07)
    with kit.placed((0, 0, radius - 0.1)):
        doorway(kit, Opening(0, 0.015, 0.96, 1.9), 2.4)
    _thatched_cone(kit, radius + 0.42, (eave - 0.05, peak))


def _thatched_cone(kit: Kit, radius: float, span: tuple[float, float]) -> None:
    straw = either(kit, "thatch #b0945c matte thatch", "thatch #f2c469 satin")
    sides, tiers, random = 96, either(kit, 4, 3), np.random.default_rng(6)
    x, z = np.vstack([circle(sides), circle(sides)[:1]]).T
    for tier in range(tiers):
        ragged = np.resize(random.normal(0, 0.022, sides), sides + 1)
        fringe = either(kit, ragged, 0.06 * np.cos(np.arange(sides + 1) * np.pi / 3) * (1 - tier / tiers))
        low, high = tier / tiers, min((tier + 1.3) / tiers, 1)
        levels = [(low + 0.1, -0.12, 0), (low + 0.015, 0.0, 1), (low, 0.08, 1), (low + 0.03, 0.13, 1), (high, 0.02, 0)]
        rows = [
            np.c_[
                radius * (1 - up) * x,
                span[0] + up * (span[1] - span[0]) + lift + fringe * loose,
                -radius * (1 - up) * z,
            ]
            for up, lift, loose in levels
        ]
        uvs = np.dstack(np.meshgrid(np.linspace(0, tiers + 2 - tier, sides + 1), [1.5 * up for up, _, _ in levels]))
        kit.skin(straw, rows, closed=False, uvs=uvs.reshape(-1, 2), crease=60)
    top = span[1]
    wrapped_lathe(
        kit,
        straw,
        [(0.2, top - 0.15), (0.09, top + 0.05), (0.15, top + 0.22), (0.12, top + 0.26), (0, top + 0.26)],
        (1, 0.6),
        16,
    )
    surface(kit, "roof", (0, top + 0.26, 0), (0.1, 0.1), round=True)
