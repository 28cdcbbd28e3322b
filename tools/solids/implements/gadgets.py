"""Phones, cameras and laptops."""

from __future__ import annotations

from tools.solids.implements.common import BLACK, STEEL, implement
from tools.solids.kit import Kit

_SCREEN = "screen #62b4f2 gloss use:screen"


@implement("cell-phone", "black")
def cell_phone(kit: Kit) -> None:
    """It lies on its back."""
    kit.box(f"{BLACK} recolor", (0, 0.006, 0), (0.082, 0.012, 0.165), 0.006, 2)
    kit.box(_SCREEN, (0, 0.012, 0), (0.07, 0.001, 0.142))


@implement("camera", "black")
def camera(kit: Kit) -> None:
    kit.box(f"{BLACK} recolor", (0, 0.043, -0.035), (0.15, 0.086, 0.055), 0.01)
    kit.box(STEEL, (0, 0.084, -0.035), (0.152, 0.022, 0.057), 0.006)
    kit.box(STEEL, (0, 0.102, -0.035), (0.05, 0.026, 0.05), 0.008)
    for look, radius, front in ((BLACK, 0.037, 0.052), (STEEL, 0.033, 0.06), ("lens #27447d gloss", 0.026, 0.062)):
        kit.tube(look, [(0, 0.043, -0.01), (0, 0.043, front)], radius, 18)


@implement("laptop", "gray", "silver", "open")
def laptop(kit: Kit) -> None:
    case = "case #aab0ba satin recolor"
    kit.box(case, (0, 0.008, 0.03), (0.35, 0.016, 0.24), 0.006)
    kit.box(STEEL, (0, 0.016, 0.115), (0.1, 0.001, 0.05))
    for row in range(4):
        for column in range(11):
            kit.box(BLACK, (0.028 * (column - 5), 0.017, 0.028 * row - 0.025), (0.023, 0.003, 0.023))
    with kit.placed((0, 0.012, -0.087), (-15, 0, 0)):
        kit.box(case, (0, 0.115, 0), (0.35, 0.23, 0.01), 0.004)
        kit.box(BLACK, (0, 0.117, 0.005), (0.338, 0.214, 0.001))
        corners = [(-0.158, 0.214, 0.0065), (0.158, 0.214, 0.0065), (0.158, 0.024, 0.0065), (-0.158, 0.024, 0.0065)]
        uvs = [(0.05, 0.01), (0.95, 0.01), (0.95, 0.99), (0.05, 0.99)]
        kit.add("screen #ffffff gloss broadcast use:screen", corners, [range(4)], uvs=uvs)
    kit.grip((0, 0.02, 0.07))
    kit.space("surface", (-0.16, 0.019, -0.04), (0.16, 3, 0.15), name="keys")
