"""Houses. Each has a front door that opens, and a room behind its ground-floor windows."""

from __future__ import annotations

from tools.solids.buildings.parts import (
    Opening,
    Roof,
    floor,
    four_faces,
    front_door,
    in_courses,
    pitched_roof,
    trim_look,
    wall,
    window,
)
from tools.solids.containers.forms import BROWN, GRAY, RED, disc, either
from tools.solids.kit import Kit
from tools.solids.recipes import recipe

_FLOOR = 0.14
_ROOM_DEPTH = 1.5


@recipe("starter", "house-solid-1", attributes=("red", "brick"), turn=20, scales=(0.9, 1.2), spare_triangles=5000)
def brick_cottage(kit: Kit) -> None:
    x, z, eave = 4.1, 2.9, 3.0
    brick = "walls #ffffff matte brickwork recolor"
    door, lights = Opening(0, _FLOOR, 1.05, 2.1), [Opening(side * 2.4, 0.8, 1.7, 1.45) for side in (-1, 1)]
    _ground_floor(kit, brick, (x, z, eave), door, lights, "door #27493c satin")
    for quarter, _ in four_faces(kit, x, z):
        for across in ((), (-1.3, 1.3), (-2.4, 0, 2.4), (-1.3, 1.3))[quarter]:
            window(kit, Opening(across, 0.95, 1.0, 1.3), (2, 3), curtains="curtains #b9b4a6 matte")
        if quarter % 2:
            window(kit, Opening(0, 3.3, 0.8, 0.95))
    slates = "roof #5b5c63 matte roofing"
    with kit.placed(turn=(0, 90, 0)):
        pitched_roof(kit, Roof(z, x, eave, 5.3, 0.35, 0.12), slates, trim_look(kit), brick)
    for across in (-2.1, 2.1):
        with kit.placed((across, 3.3, 1.5)):
            _dormer(kit, slates)
    _chimney(kit, "chimney #ffffff matte brickwork", (x - 0.65, 0), (4.6, 6.2))
    _canopy(kit, slates, z, door)


@recipe(
    "starter",
    "house-solid-2",
    attributes=("beige", "wooden"),
    turn=20,
    scales=(0.9, 1.15),
    spare_triangles=5000,
    quality=0.78,
)
def clapboard_house(kit: Kit) -> None:
    x, z, eave = 4.3, 3.2, 5.4
    siding = "walls #dfd0a4 satin siding recolor"
    door, lights = Opening(0, _FLOOR, 1.05, 2.1), [Opening(side * 2.5, 0.8, 1.5, 1.5) for side in (-1, 1)]
    _ground_floor(kit, siding, (x, z, eave), door, lights, "door #8e2427 satin")
    for quarter, half in four_faces(kit, x, z):
        places = (-1.5, 1.5) if quarter % 2 else (-2.5, 0, 2.5)
        blind = [Opening(across, sill, 1.0, 1.4) for across in places for sill in (3.4, 0.9)[: 2 if quarter else 1]]
        for hole in blind:
            window(kit, hole, (2, 3), curtains="curtains #b9b4a6 matte")
        for hole in blind + lights * (quarter == 0):
            for edge in (hole.left - 0.3, hole.right + 0.3):
                kit.box(
                    "shutters #2f4638 satin siding tile=0.8",
                    (edge, hole.sill + hole.height / 2, 0.02),
                    (0.4, hole.height + 0.08, 0.04),
                )
        kit.box(trim_look(kit), (half - 0.05, eave / 2, -0.05), (0.16, eave, 0.16))
    shingles = "roof #5d5652 matte roofing"
    with kit.placed(turn=(0, 90, 0)):
        pitched_roof(kit, Roof(z, x, eave, 7.5, 0.4, 0.13), shingles, trim_look(kit), siding)
    _chimney(kit, "chimney #ffffff matte brickwork", (x - 0.7, 0), (6.8, 8.4))
    _canopy(kit, shingles, z, door)


@recipe(
    "clipart",
    "house-solid-1",
    attributes=("beige", "red"),
    turn=20,
    scales=(0.9, 1.4),
    spare_triangles=3000,
    options={"colours": ("#fbd9a5", RED, BROWN)},
)
@recipe(
    "clipart",
    "house-solid-2",
    attributes=("blue",),
    turn=20,
    scales=(0.9, 1.4),
    quality=0.78,
    spare_triangles=3000,
    options={"colours": ("#8fcdf7", "#5d5a86", RED)},
)
def storybook_house(kit: Kit, colours: tuple[str, str, str]) -> None:
    x, z, eave = 2.15, 1.75, 2.55
    walls = f"walls {colours[0]} matte recolor"
    door, light = Opening(-1.05, _FLOOR, 1.05, 1.98), Opening(0.9, 0.7, 1.45, 1.35)
    _ground_floor(kit, walls, (x, z, eave), door, [light], f"door {colours[2]} satin")
    for quarter, half in four_faces(kit, x, z):
        kit.box(walls, (half - 0.07, eave / 2, -0.07), (0.22, eave, 0.22), 0.08)
        if quarter:
            window(kit, Opening(0, 0.95, 1.15, 1.05))
        else:
            disc(kit, trim_look(kit), (0, 3.12, 0), 0.36, 0.06, 28)
            disc(kit, "panes #7fd4fb gloss", (0, 3.12, 0.05), 0.26, 0.02, 28)
    pitched_roof(kit, Roof(x, z, eave, 4.15, 0.38, 0.2), f"roof {colours[1]} satin", "", walls)
    _chimney(kit, "chimney #d9805a satin", (1.25, -0.3), (3.0, 4.5))


def _ground_floor(
    kit: Kit, walls: str, size: tuple[float, float, float], door: Opening, lights: list[Opening], paint: str
) -> None:
    """The four walls, whose half width, half depth and height are `size`, with the front door and the front room."""
    x, z, height = size
    plaster = either(kit, "plaster #8794a0 matte", "plaster #9fe0ff matte")
    stone = either(kit, "plinth #98948b stone", f"plinth {GRAY} satin")
    floor(kit, stone, (x + 0.06, z + 0.06), _FLOOR, either(kit, 0.01, 0.05))
    for quarter, half in four_faces(kit, x, z):
        if quarter:
            wall(kit, walls, half, height)
            continue
        wall(kit, walls, half, height, [door, *lights])
        front_door(kit, paint, door, _ROOM_DEPTH - 0.1)
        kit.block(stone, (door.left - 0.3, 0, 0), (door.right + 0.3, _FLOOR - 0.004, 0.65), either(kit, 0.01, 0.05))
        _front_room(kit, plaster, x - 0.1, door.top + 0.25, lights)


def _front_room(kit: Kit, plaster: str, half: float, ceiling: float, lights: list[Opening]) -> None:
    """A shallow room, so that the daylight reaches its back wall."""
    section = [(ceiling, -0.01), (ceiling, -_ROOM_DEPTH), (_FLOOR, -_ROOM_DEPTH)]
    kit.skin(plaster, [[(x, y, z) for y, z in section] for x in (-half, half)], closed=False)
    for x in (-half, half):
        kit.add(plaster, [(x, y, z) for y, z in (*section, (_FLOOR, -0.01))], [range(4)])
    for hole in lights:
        window(
            kit, hole, (1, 1), is_clear=True, curtains=either(kit, "curtains #e4ddcb matte", "curtains #ffffff matte")
        )
        kit.block(trim_look(kit), (hole.left, hole.top - 0.2, -0.045), (hole.right, hole.top - 0.16, 0))
        low, high = (hole.left + 0.05, _FLOOR, 0.1 - _ROOM_DEPTH), (hole.right - 0.05, hole.top, -0.2)
        kit.space("hollow", low, high, name="room", seen="glass")


def _dormer(kit: Kit, roofing: str) -> None:
    trim = trim_look(kit)
    kit.block(trim, (-0.6, 0, -0.9), (0.6, 1.25, 0.9))
    with kit.placed((0, 0, 0.9)):
        window(kit, Opening(0, 0.38, 0.85, 0.76))
    with kit.placed((0, 0, -0.2)):
        pitched_roof(kit, Roof(0.6, 1.1, 1.25, 1.68, 0.14, 0.07, is_perch=False), roofing, trim, trim)


def _canopy(kit: Kit, roofing: str, z: float, door: Opening) -> None:
    trim = trim_look(kit)
    with kit.placed((door.x, 0, z + 0.25)):
        pitched_roof(
            kit, Roof(0.8, 0.4, door.top + 0.2, door.top + 0.72, 0.12, 0.07, is_perch=False), roofing, trim, trim
        )
        for side in (1, -1):
            kit.beam(trim, (side * 0.74, door.top - 0.3, -0.25), (side * 0.74, door.top + 0.22, 0.35), (0.07, 0.07))


def _chimney(kit: Kit, look: str, at: tuple[float, float], span: tuple[float, float]) -> None:
    half, soft = either(kit, (0.33, 0.0), (0.27, 0.07))
    with kit.placed((at[0], 0, at[1])):
        with in_courses(kit, look):
            kit.block(look, (-half, span[0], -half), (half, span[1], half), soft)
        kit.box(
            either(kit, "plinth #98948b stone", look),
            (0, span[1], 0),
            (2 * half + 0.14, either(kit, 0.1, 0.22), 2 * half + 0.14),
            soft,
        )
        if not kit.is_clipart:
            kit.lathe(
                "pot #a8603e matte", [(0.14, span[1]), (0.11, span[1] + 0.35), (0.08, span[1] + 0.35), (0, span[1])], 12
            )
