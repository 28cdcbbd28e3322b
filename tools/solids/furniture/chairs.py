"""Chairs, stools and benches."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.furniture import shapes as s
from tools.solids.kit import Kit, rounded
from tools.solids.recipes import recipe
from tools.solids.textures import noise, texture

CHAIR: dict[str, Any] = {"turn": 25, "scales": (0.95, 1.12)}


@recipe("starter", "chair-solid-1", attributes=("brown", "wooden", "wide"), quality=0.85, **CHAIR)
def slat_back_chair(kit: Kit) -> None:
    wood = f"frame {s.OAK} recolor"
    kit.block(wood, (-0.265, 0.445, -0.21), (0.265, 0.472, 0.25), 0.011)
    for _ in kit.both_sides():
        with kit.placed((0.228, 0, 0.208)):
            s.turned_leg(kit, wood, 0.39, 0.023)
            kit.block(wood, (-0.021, 0.385, -0.021), (0.021, 0.447, 0.021), 0.003)
        kit.beam(wood, (0.228, 0.003, -0.255), (0.228, 0.46, -0.205), (0.034, 0.036), 0.005)
        kit.block(wood, (0.218, 0.412, -0.2), (0.238, 0.447, 0.2), 0.003)
    for z in (-0.205, 0.208):
        kit.box(wood, (0, 0.43, z), (0.44, 0.035, 0.02), 0.003)
    with kit.placed((0, 0.45, -0.205), (-8, 0, 0)):
        for x in (-0.228, 0.228):
            kit.box(wood, (x, 0.23, 0), (0.034, 0.48, 0.034), 0.005)
        s.bent_board(kit, wood, 0.255, (0.41, 0.48), 0.04, bow=0.025, arch=0.025)
        s.bent_board(kit, wood, 0.22, (0.1, 0.135), 0.022, bow=0.025)
        for x in np.linspace(-0.135, 0.135, 4):
            kit.box(wood, (x, 0.275, -0.025 * (1 - (x / 0.24) ** 2)), (0.03, 0.3, 0.012), 0.003)
    s.surface(kit, "seat", 0.472, 0.245, (-0.18, 0.235))
    s.clearance(kit, 0.41, 0.205, 0.23)
    kit.grip((0, 0.93, -0.29))


@recipe("starter", "chair-solid-2", attributes=("blue", "brown", "wooden"), **CHAIR)
def padded_chair(kit: Kit) -> None:
    wood, cloth = f"frame {s.WALNUT}", "cushion #456a94 cloth recolor"
    s.cushion(kit, cloth, (0, 0.458, 0.015), (0.5, 0.064, 0.46), 0.022, puff=0.3)
    kit.box(wood, (0, 0.425, 0.005), (0.475, 0.036, 0.44), 0.004)
    for _ in kit.both_sides():
        kit.tube(wood, [(0.232, 0, 0.225), (0.218, 0.43, 0.2)], (0.013, 0.021), 12)
        post = rounded([(0.232, 0, -0.27), (0.22, 0.45, -0.19), (0.22, 0.89, -0.285)], 2)
        kit.tube(wood, post, np.interp(post[:, 1], (0, 0.45, 0.9), (0.013, 0.021, 0.014)), 12)
    with kit.placed((0, 0.8, -0.24), (-11, 0, 0)):
        s.cushion(kit, cloth, (0, 0, 0), (0.5, 0.23, 0.056), 0.02, puff=0.35)
    s.surface(kit, "seat", 0.487, 0.22, (-0.17, 0.22))
    s.clearance(kit, 0.405, 0.2, 0.23)
    kit.grip((0, 0.91, -0.27))


@recipe("starter", "chair-solid-3", attributes=("white", "wooden"), **CHAIR)
def spindle_chair(kit: Kit) -> None:
    paint = "frame #e9e6de satin recolor"
    rim = [(0, 0, 0.435, 0), (0.24, 0.22, 0.435, 0), (0.268, 0.245, 0.452, 0), (0.262, 0.24, 0.47, 0)]
    s.loft(kit, paint, [*rim, (0.24, 0.22, 0.47, 0), (0, 0, 0.47, 0)], power=4, rounds=1)
    for _ in s.corners(kit, 0.24, 0.225):
        with kit.placed(turn=(-6, 0, 6)):
            s.turned_leg(kit, paint, 0.45, 0.023)
    with kit.placed((0, 0.46, -0.18), (-9, 0, 0)):
        s.bent_board(kit, paint, 0.25, (0.37, 0.44), 0.024, bow=0.05, arch=0.02)
        for share in np.linspace(-1, 1, 6):
            z = -0.05 * (1 - (share * 0.88) ** 2)
            path = [(share * (0.19 + 0.03 * y / 0.39), y, z * (0.6 + y)) for y in (0, 0.12, 0.39)]
            kit.tube(paint, path, np.multiply((0.008, 0.011, 0.007), 1.4 if abs(share) == 1 else 1), 8)
    s.surface(kit, "seat", 0.47, 0.22, (-0.16, 0.2))
    s.clearance(kit, 0.43, 0.19, 0.23)
    kit.grip((0, 0.91, -0.3))


@recipe("clipart", "chair-solid-1", {"paint": s.TOY_WOOD}, attributes=("brown", "wooden"), quality=0.85, **CHAIR)
@recipe("clipart", "chair-solid-2", {"paint": s.TOY_RED}, attributes=("red",), **CHAIR)
def toy_chair(kit: Kit, paint: str) -> None:
    look = f"frame {paint} recolor"
    kit.block(look, (-0.34, 0.49, -0.29), (0.34, 0.56, 0.3), 0.033)
    for _ in kit.both_sides():
        s.rod(kit, look, (0.29, 0, 0.24), (0.285, 0.53, 0.235), 0.036)
        s.rod(kit, look, (0.29, 0, -0.25), (0.285, 1.1, -0.25), 0.036)
    for y in (0.77, 0.98):
        kit.box(look, (0, y, -0.215), (0.66, 0.13, 0.05), 0.024)
    s.surface(kit, "seat", 0.56, 0.305, (-0.185, 0.27))
    s.clearance(kit, 0.49, 0.25, 0.28)
    kit.grip((0, 1.04, -0.22))


@recipe("both", "stool-solid-1", attributes=("brown", "wooden"), turn=20, has_front=False, scales=(0.85, 1.15))
def stool(kit: Kit) -> None:
    look = f"seat {s.TOY_WOOD if kit.is_clipart else s.OAK} recolor"
    radius, thickness, leg = (0.25, 0.07, 0.033) if kit.is_clipart else (0.19, 0.04, 0.018)
    top, under = 0.6, 0.6 - thickness
    edge = rounded([(radius - 0.025, under), (radius, under), (radius, top), (radius - 0.025, top)], 2)
    kit.lathe(look, [(0, under), *edge, (0, top)])
    foot, head = radius * 0.95, radius * 0.55
    for _ in s.corners(kit, 0, 0):
        s.rod(kit, look, (foot, 0, foot), (head, top - 0.01, head), leg)
    reach = foot + (head - foot) * 0.75
    for turn in range(0, 360, 90):
        with kit.placed(turn=(0, turn, 0)):
            kit.tube(look, [(-reach, 0.45, reach), (reach, 0.45, reach)], leg * 0.6)
    s.surface(kit, "seat", top, radius - 0.02, radius - 0.02, round=True)
    s.clearance(kit, 0.425, reach - leg, radius)
    kit.grip((radius, top, 0))


@recipe("starter", "bench-solid-1", {"wood": "#976c44 timber"}, attributes=("brown", "wooden"), turn=15, quality=0.85)
@recipe("starter", "bench-solid-2", {"wood": "#3c6b48 wood"}, attributes=("green", "wooden"), turn=15)
def park_bench(kit: Kit, wood: str) -> None:
    slat, iron = f"slats {wood} recolor", "frame #25282a satin"
    for z in np.linspace(-0.16, 0.22, 5):
        kit.box(slat, (0, 0.465, z), (1.7, 0.03, 0.084), 0.006)
    with kit.placed((0, 0.48, -0.21), (-13, 0, 0)):
        for y in (0.13, 0.25, 0.37):
            kit.box(slat, (0, y, 0), (1.7, 0.095, 0.028), 0.006)
            for x in (-0.76, 0.76):
                kit.ball(iron, (x, y, 0.013), (0.009, 0.009, 0.005), 8)
    bars = [
        [(0, 0.28), (0.08, 0.22), (0.3, 0.27), (0.44, 0.2)],
        [(0, -0.33), (0.1, -0.27), (0.3, -0.2), (0.48, -0.24), (0.88, -0.335)],
        [(0.435, -0.23), (0.435, 0), (0.435, 0.25)],
        [(0.33, -0.22), (0.41, -0.1), (0.41, 0.12), (0.3, 0.25)],
        [(0.69, -0.29), (0.66, -0.1), (0.7, 0.2), (0.62, 0.29), (0.54, 0.2), (0.44, 0.22)],
    ]
    for _ in kit.both_sides():
        with kit.placed((0.76, 0, 0), scale=(1.4, 1, 1)):
            for bar in bars:
                kit.tube(iron, [(0, y + 0.004, z) for y, z in rounded(bar, 2)], 0.016, 8)
        for z in (0.28, -0.33):
            kit.box(iron, (0.76, 0.008, z), (0.07, 0.016, 0.08), 0.005)
    s.surface(kit, "seat", 0.48, 0.72, (-0.19, 0.255))
    s.clearance(kit, 0.448, 0.72, 0.26)


@recipe("clipart", "bench-solid-1", attributes=("brown", "wooden"), turn=15)
def toy_bench(kit: Kit) -> None:
    slat, frame = f"slats {s.TOY_WOOD} recolor", f"frame {s.TOY_DARK_WOOD}"
    for z in (-0.15, 0.03, 0.21):
        kit.box(slat, (0, 0.53, z), (1.9, 0.06, 0.175), 0.026)
    for y in (0.76, 0.97):
        kit.box(slat, (0, y, -0.23), (1.9, 0.16, 0.055), 0.026)
    for _ in kit.both_sides():
        s.rod(kit, frame, (0.8, 0, 0.22), (0.8, 0.53, 0.22), 0.042)
        s.rod(kit, frame, (0.8, 0, -0.28), (0.8, 1.08, -0.28), 0.042)
        kit.box(frame, (0.8, 0.475, -0.03), (0.06, 0.06, 0.52), 0.02)
    s.surface(kit, "seat", 0.56, 0.9, (-0.2, 0.275))
    s.clearance(kit, 0.5, 0.75, 0.29)


@texture("awning", tile=1.0)
def _awning() -> np.ndarray:
    is_blue = (np.arange(144) // 16 % 2 == 0)[None, :, None]
    stripes = np.where(is_blue, (0.13, 0.42, 0.75), (0.93, 0.93, 0.9))
    return np.asarray(stripes * (1 + 0.015 * noise(144, 60, 60, 1))[..., None])


@recipe("both", "deck-chair-solid-1", attributes=("blue", "white", "striped"), turn=45)
def deck_chair(kit: Kit) -> None:
    wood = f"frame {s.TOY_WOOD if kit.is_clipart else s.OAK}"
    section, bevel = ((0.04, 0.06), 0.018) if kit.is_clipart else ((0.022, 0.042), 0.004)
    for _ in kit.both_sides():
        kit.beam(wood, (0.29, 0.02, 0.42), (0.29, 0.93, -0.5), section, bevel)
        kit.beam(wood, (0.29 - section[0], 0.02, -0.62), (0.29 - section[0], 0.39, 0.5), section, bevel)
        kit.beam(wood, (0.29 + section[0], 0.05, -0.52), (0.29 + section[0], 0.68, -0.24), section, bevel)
    for y, z, half in ((0.9, -0.47, 0.29), (0.38, 0.47, 0.27), (0.04, -0.56, 0.32), (0.05, 0.39, 0.29)):
        kit.tube(wood, [(-half, y, z), (half, y, z)], section[0] * 0.6)
    path = [
        (0.88, -0.51),
        (0.97, -0.49),
        (0.89, -0.42),
        (0.6, -0.24),
        (0.28, 0),
        (0.27, 0.22),
        (0.4, 0.42),
        (0.44, 0.5),
        (0.36, 0.51),
    ]
    rows = np.array([[(x, y, z) for x in np.linspace(-0.24, 0.24, 10)] for y, z in rounded(path)])
    if kit.is_clipart:
        kit.skin(lambda at: f"canvas {s.TOY_WHITE if (at[0] + 0.24) // (0.48 / 9) % 2 else s.TOY_BLUE}", rows, False)
    else:
        uvs = np.dstack(np.meshgrid(np.linspace(0, 1, 10), np.linspace(0, 3, len(rows)))).reshape(-1, 2)
        kit.skin("canvas #ffffff matte awning", rows, closed=False, uvs=uvs)
    s.surface(kit, "seat", 0.3, 0.22, (0.0, 0.26))
