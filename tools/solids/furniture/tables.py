"""Tables and desks."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.furniture import shapes as s
from tools.solids.kit import Kit, rounded
from tools.solids.recipes import recipe

TABLE: dict[str, Any] = {"turn": 12, "has_front": False, "scales": (0.9, 1.15)}


@recipe("starter", "table-solid-1", {"top": s.WALNUT}, attributes=("brown", "wooden"), quality=0.85, **TABLE)
@recipe("starter", "table-solid-2", {"top": s.PINE, "legs": "#ebe8e0 satin"}, attributes=("white", "wooden"), **TABLE)
def dining_table(kit: Kit, top: str, legs: str = "") -> None:
    frame = f"frame {legs or top} recolor"
    kit.block(f"top {top} recolor", (-0.75, 0.725, -0.43), (0.75, 0.76, 0.43), 0.009)
    for _ in s.corners(kit, 0.66, 0.345):
        s.turned_leg(kit, frame, 0.61, 0.038)
        kit.block(frame, (-0.036, 0.605, -0.036), (0.036, 0.726, 0.036), 0.004)
    for side in (-1, 1):
        kit.box(frame, (0, 0.693, side * 0.355), (1.3, 0.066, 0.022), 0.003)
        kit.box(frame, (side * 0.67, 0.693, 0), (0.022, 0.066, 0.66), 0.003)
    s.surface(kit, "top", 0.76, 0.73, 0.41)
    s.clearance(kit, 0.66, 0.62, 0.41)


@recipe("both", "table-solid-3", attributes=("brown", "wooden", "round"), quality=0.75, **TABLE)
def round_table(kit: Kit) -> None:
    wood = f"top {s.TOY_WOOD if kit.is_clipart else s.OAK} recolor"
    under, top, leg = (0.72, 0.8, 0.045) if kit.is_clipart else (0.725, 0.755, 0.028)
    edge = rounded([(0.57, under), (0.6, under), (0.6, top), (0.57, top)], 2)
    kit.lathe(wood, [(0, under), *edge, (0, top)], sides=56)
    kit.lathe(wood, [(0, under - 0.04), (0.5, under - 0.04), (0.5, under)], sides=40)
    for _ in s.corners(kit, 0, 0):
        kit.tube(wood, [(0.41, 0, 0.37), (0.345, under, 0.31)], (leg * 0.65, leg), 14)
    s.surface(kit, "top", top, 0.57, 0.57, round=True)
    s.clearance(kit, under - 0.04, 0.32, 0.45)


@recipe("clipart", "table-solid-1", {"size": (1.6, 0.82, 0.9)}, attributes=("brown", "wooden"), quality=0.85, **TABLE)
@recipe("clipart", "coffee-table-solid-1", {"size": (1.15, 0.5, 0.62)}, attributes=("brown", "wooden"), **TABLE)
def toy_table(kit: Kit, size: tuple[float, float, float]) -> None:
    x, top, z = size[0] / 2, size[1], size[2] / 2
    kit.block(f"top {s.TOY_WOOD} recolor", (-x, top - 0.08, -z), (x, top, z), 0.036)
    for _ in s.corners(kit, x - 0.11, z - 0.11):
        s.rod(kit, f"legs {s.TOY_DARK_WOOD} recolor", (0.015, 0, 0.01), (0, top - 0.02, 0), 0.048, sides=16)
    s.surface(kit, "top", top, x - 0.04, z - 0.04)
    s.clearance(kit, top - 0.08, x - 0.16, z - 0.03)


@recipe("starter", "coffee-table-solid-1", attributes=("brown", "wooden"), **TABLE)
def coffee_table(kit: Kit) -> None:
    wood = f"top {s.OAK} recolor"
    rings = [(0, 0, 0.43, 0), (0.55, 0.28, 0.43, 0), (0.575, 0.305, 0.45, 0), (0.572, 0.302, 0.46, 0), (0, 0, 0.46, 0)]
    s.loft(kit, wood, rings, power=7, rounds=0, sides=56)
    kit.box(wood, (0, 0.417, 0), (0.92, 0.03, 0.42), 0.004)
    for _ in s.corners(kit, 0.44, 0.19):
        kit.tube(wood, [(0.06, 0, 0.04), (0, 0.43, 0)], (0.013, 0.025), 14)
    s.surface(kit, "top", 0.46, 0.52, 0.27)
    s.clearance(kit, 0.4, 0.41, 0.28)


@recipe("both", "desk-solid-1", attributes=("brown", "wooden"), turn=14, scales=(0.9, 1.1))
def desk(kit: Kit) -> None:
    toy = kit.is_clipart
    wood, body = (f"top {s.TOY_WOOD}", f"body {s.TOY_DARK_WOOD}") if toy else (f"top {s.WALNUT}", "body #74482a wood")
    wood, body = f"{wood} recolor", f"{body} recolor"
    top, under, bevel, leg = (0.8, 0.73, 0.03, 0.08) if toy else (0.76, 0.728, 0.006, 0.048)
    kit.block(wood, (-0.7, under, -0.34), (0.7, top, 0.34), bevel)
    kit.block(body, (0.24, 0.08, -0.3), (0.66, under + 0.01, 0.29), bevel)
    for z in (-0.26, 0.25):
        kit.box(body, (-0.63, under / 2 + 0.005, z), (leg, under + 0.01, leg), bevel)
        for x in (0.29, 0.61):
            kit.box(body, (x, 0.06, z), (leg, 0.12, leg), bevel)
    kit.block(body, (-0.64, under - 0.05, -0.27), (0.26, under + 0.01, 0.26), bevel / 2)
    levels = np.linspace(0.1, under - 0.01, 4)
    for y in (levels[:-1] + levels[1:]) / 2:
        kit.box(wood, (0.45, y, 0.295), (0.38, levels[1] - levels[0] - 0.016, 0.03), min(bevel, 0.014))
        s.knob(kit, f"knobs {s.TOY_YELLOW if toy else '#c2a05a metal'}", (0.45, y, 0.31), 0.028 if toy else 0.016)
    s.surface(kit, "top", top, 0.67, 0.31)
    s.clearance(kit, under - 0.05, (-0.585, 0.235), 0.32)


@recipe("both", "picnic-table-solid-1", attributes=("brown", "wooden"), turn=62, has_front=False)
def picnic_table(kit: Kit) -> None:
    wood = f"planks {s.TOY_WOOD if kit.is_clipart else '#ac8354 timber'} recolor"
    frame = f"frame {s.TOY_DARK_WOOD if kit.is_clipart else '#977046 timber'} recolor"
    thickness, bevel = (0.06, 0.022) if kit.is_clipart else (0.04, 0.005)
    for x in np.linspace(-0.3, 0.3, 5):
        kit.box(wood, (x, 0.77 - thickness / 2, 0), (0.143, thickness, 1.8), bevel)
    for _ in s.corners(kit, 0, 0.68):
        kit.beam(frame, (0.58, 0.015, 0), (0.22, 0.72, 0), (thickness, 0.09), bevel)
    for side in (-1, 1):
        for x in (0.58, 0.725):
            kit.box(wood, (side * x, 0.48 - thickness / 2, 0), (0.138, thickness, 1.8), bevel)
        kit.box(frame, (0, 0.435 - thickness, side * (0.68 + thickness)), (1.54, 0.09, thickness), bevel)
        kit.box(frame, (0, 0.73 - thickness, side * (0.68 + thickness)), (0.7, 0.08, thickness), bevel)
    s.surface(kit, "top", 0.77, 0.36, 0.88)
    for seat in ((0.52, 0.785), (-0.785, -0.52)):
        s.surface(kit, "seat", 0.48, seat, 0.88)
    s.clearance(kit, 0.77 - thickness, 0.37, 0.64)
