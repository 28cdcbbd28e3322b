"""A castle and a tower."""

from __future__ import annotations

import numpy as np

from tools.solids.buildings.masses import arched, arched_entrance, flag, mass
from tools.solids.buildings.parts import (
    Opening,
    arch_line,
    four_faces,
)
from tools.solids.containers.forms import (
    BLUE,
    BROWN,
    RED,
    either,
    in_both_styles,
    ring,
    surface,
    wrapped_lathe,
)
from tools.solids.kit import Kit


@in_both_styles("castle-solid-1", "gray stone", "gray", 0.45, scales=(0.6, 1.5), turn=14, spare_triangles=4000)
def castle(kit: Kit) -> None:
    x, z, rampart = either(kit, 8.0, 6.5), 4.5, 7.0
    stone = either(kit, "walls #ffffff matte stonework tile=4 recolor", "walls #d5cfe2 satin recolor")
    dressed = either(kit, "dressings #8f897d matte mottle tile=3", "dressings #a9a2bf satin")
    gate = Opening(0, 0, 3.4, 4.7)
    mass(kit, stone, (x, z), rampart, way=arch_line(gate))
    _battlements(kit, stone, (x, z), rampart)
    with kit.placed((0, 0, -1.2)):
        mass(kit, stone, (3.2, 2.4), 12.0, rampart - 0.2)
        _battlements(kit, stone, (3.2, 2.4), 12.0)
        for _ in four_faces(kit, 3.2, 2.4):
            for across in (-1.3, 1.3):
                arched(kit, Opening(across, 9.0, 0.9, 1.8), _loophole(kit), dressed, 0.16)
        with kit.placed((0, 11.9, 0), scale=0.72):
            _turret(kit, stone, dressed, 4.2)
    for across, out in ((x, z), (-x, z), (x, -z), (-x, -z)):
        with kit.placed((across, 0, out - np.sign(out) * 0.6)):
            _turret(kit, stone, dressed, 9.8)
    with kit.placed((0, 0, z)):
        arched_entrance(
            kit, gate, either(kit, "gate #5b3d26 timber upright-boarding tile=3.4", f"gate {BROWN} satin"), dressed, 0.5
        )
        for across in (-3.4, 3.4):
            arched(kit, Opening(across, 3.6, 0.7, 1.6), _loophole(kit), dressed, 0.16)
    surface(kit, "rampart", (0, rampart, z - 1.2), (x - 2.6, 0.6))


def _loophole(kit: Kit) -> str:
    return either(kit, "loopholes #1f1e20 matte", "loopholes #5b45c4 satin")


def _battlements(kit: Kit, look: str, half: tuple[float, float], top: float) -> None:
    for _, along in four_faces(kit, *half):
        for across in np.linspace(0.45 - along, along - 0.45, round(along / 0.8) + 1)[:-1]:
            with kit.placed((across, 0, -0.3)):
                mass(kit, look, (0.46, 0.32), top + 0.8, top - 0.2)


def _turret(kit: Kit, stone: str, dressed: str, height: float) -> None:
    radius = 1.9
    shaft = [(radius, 0), (radius, height - 1.4), (radius + 0.3, height - 1), (radius + 0.3, height)]
    wrapped_lathe(kit, stone, shaft, (3, 0.25), 24)
    ring(kit, dressed, radius + 0.26, height - 1.05, 0.12, 24)
    roofing = either(kit, "roofs #525a6b matte roofing", f"roofs {RED} satin")
    cone = [
        (radius, height),
        (radius + 0.62, height - 0.05),
        (radius + 0.6, height + 0.15),
        (1.3, height + 1.9),
        (0.05, height + 4.2),
    ]
    wrapped_lathe(kit, roofing, cone, (4, 0.33), 24)
    flag(kit, either(kit, "#b3262a", BLUE), (0, height + 4.1, 0), 1.9)
    with kit.placed((0, 0, radius - 0.01)):
        for sill in np.arange(height - 3.4, 0.5, -3.6):
            arched(kit, Opening(0, sill, 0.6, 1.5), _loophole(kit), dressed, 0.14)


@in_both_styles("tower-solid-1", "gray stone", "gray", 0.5, scales=(0.6, 1.6), turn=16)
def tower(kit: Kit) -> None:
    half, top = 2.4, either(kit, 13.0, 10.5)
    stone = either(kit, "walls #ffffff matte stonework tile=3.4 recolor", "walls #d5cfe2 satin recolor")
    dressed = either(kit, "dressings #8f897d matte mottle tile=3", "dressings #a9a2bf satin")
    door = Opening(0, 0, *either(kit, (1.6, 2.8), (2.2, 4.1)))
    mass(kit, stone, (half, half), top - 0.8, way=arch_line(door))
    mass(kit, dressed, (half + 0.2, half + 0.2), top - 0.8, top - 1.2)
    mass(kit, stone, (half + 0.4, half + 0.4), top, top - 0.9)
    _battlements(kit, stone, (half + 0.4, half + 0.4), top)
    flag(kit, either(kit, "#b3262a", RED), (0, top, -1.5), 3.2)
    for quarter, _ in four_faces(kit, half, half):
        for sill in either(kit, (4.8, 8.8), (6.2,)):
            arched(kit, Opening(0, sill, 1.0, 1.9), _loophole(kit), dressed, 0.18)
        if quarter == 0:
            arched_entrance(
                kit, door, either(kit, "door #5b3d26 timber upright-boarding", f"door {BROWN} satin"), dressed, 0.3
            )
    surface(kit, "top", (0, top, 1.0), (half - 0.4, 1.0))
