"""Beds. They stand tall, so that there is room to hide beneath, and their covers lift over a sleeper."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.furniture import shapes as s
from tools.solids.kit import Kit, rounded
from tools.solids.recipes import recipe
from tools.solids.textures import noise, texture

BED: dict[str, Any] = {"turn": 70, "scales": (0.9, 1.1)}
RED_DOUBLE: dict[str, Any] = BED | {"attributes": ("red", "double", "wooden"), "also": ("double bed",)}
HALF_LENGTH = 1.0
UNDERSIDE, RAIL_TOP, MATTRESS_TOP = 0.43, 0.52, 0.67
COVERS_START = -0.42
DUVET, MOUND = 0.035, 0.3  # how high the covers lie over the mattress, empty and over a sleeper


@texture("gingham", tile=0.36)
def _gingham() -> np.ndarray:
    bands = np.arange(192) // 48 % 2
    lines = (np.arange(192) + 24) % 96 < 3
    return np.asarray(
        0.96 - 0.09 * (bands + bands[:, None]) - 0.08 * (lines | lines[:, None]) + 0.015 * noise(192, 80, 80, 1)
    )


@recipe(
    "starter", "bed-solid-1", {"covers": "#5583b8 cloth gingham"}, attributes=("blue", "wooden"), quality=0.85, **BED
)
@recipe("clipart", "bed-solid-1", {"covers": s.TOY_BLUE}, attributes=("blue", "wooden"), quality=0.85, **BED)
@recipe("starter", "bed-solid-2", {"covers": "#a8443f cloth", "half": 0.72}, **RED_DOUBLE)
@recipe("clipart", "bed-solid-2", {"covers": s.TOY_RED, "half": 0.72}, **RED_DOUBLE)
def bed(kit: Kit, covers: str, half: float = 0.48) -> None:
    linen = s.TOY_WHITE if kit.is_clipart else "#f1efe9 matte"
    if kit.is_clipart:
        _toy_frame(kit, half)
    else:
        _frame(kit, half, f"frame {s.OAK if half < 0.6 else s.WALNUT}")
    kit.block(f"mattress {linen}", (-half, RAIL_TOP - 0.04, -HALF_LENGTH), (half, MATTRESS_TOP, HALF_LENGTH), 0.05)
    with kit.only_when("shut"):
        _pillows(kit, linen, half, 0.19 if kit.is_clipart else 0.15, 12)
        _covers(kit, covers, linen, half, DUVET)
        s.surface(kit, "mattress", MATTRESS_TOP + DUVET, half - 0.07, (-0.5, 0.9))
    with kit.only_when("open"):
        slept_in(kit, covers, linen, half)
    s.clearance(kit, UNDERSIDE, half + 0.02, 0.97)


def slept_in(kit: Kit, covers: str, linen: str, half: float) -> None:
    """The bedding over a sleeper."""
    _pillows(kit, linen, half, 0.1, 2)  # pressed flat, so that it hides no face
    _covers(kit, covers, linen, half, MOUND)
    kit.space("hollow", (0.05 - half, MATTRESS_TOP, -0.97), (half - 0.05, MATTRESS_TOP + MOUND, 0.95), seen="covers")


def _pillows(kit: Kit, linen: str, half: float, thickness: float, tilt: float) -> None:
    for x in (0,) if half < 0.6 else (-0.35, 0.35):
        with kit.placed((x, MATTRESS_TOP + 0.005 * tilt + 0.005, -0.77), (tilt, 0, 0)):
            s.pillow(kit, f"pillow {linen}", (0, 0, 0), (0.68, thickness, 0.44))


def _frame(kit: Kit, half: float, wood: str) -> None:
    _base(kit, wood, half, 0.026, 0.005)
    for z, height in ((-1.025, 1.12), (1.025, 0.66)):
        for x in (-half - 0.012, half + 0.012):
            with kit.placed((x, 0, z)):
                s.turned_leg(kit, wood, 0.41, 0.031)
                kit.block(wood, (-0.03, 0.405, -0.03), (0.03, height, 0.03), 0.005)
                kit.lathe(wood, [(0.022, height), (0.014, height + 0.018)], 12)
                kit.ball(wood, (0, height + 0.04, 0), 0.031, 14)
    with kit.placed((0, 0, -1.025)):
        s.bent_board(kit, wood, half, (1.0, 1.08), 0.03, bow=0, arch=0.08)
        for x in np.linspace(-half, half, round(half * 16) + 1)[1:-1]:
            kit.box(wood, (x, 0.76, 0), (0.06, 0.52, 0.014), 0.003)
    with kit.placed((0, 0, 1.025)):
        s.bent_board(kit, wood, half, (0.5, 0.61), 0.026, bow=0, arch=0.04)


def _toy_frame(kit: Kit, half: float) -> None:
    wood, post = f"frame {s.TOY_WOOD}", f"posts {s.TOY_DARK_WOOD}"
    _base(kit, wood, half, 0.06, 0.026)
    for z, height in ((-1.04, 1.14), (1.04, 0.68)):
        for x in (-half - 0.02, half + 0.02):
            s.rod(kit, post, (x, 0, z), (x, height, z), 0.048, sides=16)
            kit.ball(post, (x, height + 0.02, z), 0.062)
        with kit.placed((0, 0, z)):
            s.bent_board(kit, wood, half, (0.46, height - 0.09), 0.06, bow=0, arch=0.16 if z < 0 else 0.06)


def _base(kit: Kit, wood: str, half: float, thickness: float, bevel: float) -> None:
    for _ in kit.both_sides():
        kit.block(wood, (half, UNDERSIDE, -1.02), (half + thickness, RAIL_TOP + 0.01, 1.02), bevel)
    kit.block(wood, (-half, UNDERSIDE + 0.005, -1.035), (half, RAIL_TOP, 1.035), 0.004)


def _covers(kit: Kit, covers: str, linen: str, half: float, rise: float) -> None:
    """A quilt tucked in at the sides and foot, with the sheet turned down over its head end."""
    along = np.r_[np.linspace(COVERS_START, 0.9, 30), 0.94, 0.975, 1.0, 1.01]
    rows = np.array([_section(kit, half, rise, z) for z in along])
    rows[-1, :, 1] = RAIL_TOP
    across = np.r_[0, np.linalg.norm(np.diff(rows[8], axis=0), axis=1).cumsum()]
    down = np.r_[0, np.linalg.norm(np.diff(rows[:, len(across) // 2], axis=0), axis=1).cumsum()]
    uvs = np.dstack(np.meshgrid(across, down)).reshape(-1, 2) / 0.36
    kit.skin(f"covers {covers} recolor", rows[:, ::-1], closed=False, uvs=uvs, crease=80)
    cuff = [(0.0, -0.03), (-0.02, -0.012), (-0.012, 0.008), (0.02, 0.014), (0.09, 0.014), (0.17, 0.013), (0.19, -0.004)]
    rows = np.array([_section(kit, half + lift, rise + lift, COVERS_START + z) for z, lift in cuff])
    kit.skin(f"sheet {linen}", rows[:, ::-1], closed=False, crease=80)


def _section(kit: Kit, half: float, rise: float, z: float) -> np.ndarray:
    side = rounded(
        [
            (half + 0.008, RAIL_TOP),
            (half + 0.035, MATTRESS_TOP - 0.06),
            (half + 0.015, MATTRESS_TOP + DUVET),
            (half - 0.07, MATTRESS_TOP + DUVET),
        ],
        2,
    )[::2]
    top = np.c_[np.linspace(half - 0.08, 0.08 - half, 17), np.full(17, MATTRESS_TOP + DUVET)]
    x, y = np.vstack([side, top, side[::-1] * (-1, 1)]).T
    is_top = np.clip((y - RAIL_TOP) / (MATTRESS_TOP + DUVET - RAIL_TOP), 0, 1)
    swell = (1, 1.25, 1.25, 1.15, 0.95, 0.55, 0) if kit.is_clipart else (0.72, 1, 0.9, 0.74, 0.62, 0.36, 0)
    body = np.interp(z, (COVERS_START, -0.1, 0.3, 0.6, 0.8, 0.92, 1.0), swell)
    lift = min(rise - DUVET, 0.02) + max(rise - DUVET - 0.02, 0) * body * np.clip(
        1 - np.abs(x / (half + 0.02)) ** 2.6, 0, 1
    )
    y = y + is_top * (lift - np.interp(z, (0.92, 0.975, 1.0), (0, 0.01, 0.04)))
    if not kit.is_clipart:
        folds = np.sin(13 * z + 5 * x + 2 * np.sin(4 * x + 3 * z)) + 0.6 * np.sin(23 * z - 9 * x + 1)
        y += is_top * folds * (0.003 if rise < MOUND / 2 else 0.006)
        x += np.sign(x) * np.sin(np.pi * np.minimum(is_top, 0.9)) * (np.abs(x) > half - 0.06) * 0.007 * folds
    return np.asarray(np.c_[x, y, np.full(len(x), z)])
