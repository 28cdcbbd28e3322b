"""Upholstered seats."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.furniture import shapes as s
from tools.solids.kit import Kit
from tools.solids.library import add_model
from tools.solids.recipes import recipe

SOFA: dict[str, Any] = {"turn": 15, "scales": (0.95, 1.1), "spare_triangles": 1500}
ARMCHAIR: dict[str, Any] = SOFA | {"turn": 25}


@recipe("starter", "sofa-solid-1", {"cloth": "#52709a cloth"}, attributes=("blue",), quality=0.85, **SOFA)
@recipe("starter", "sofa-solid-3", {"cloth": "#c2b093 cloth"}, attributes=("beige",), **SOFA)
def roll_arm_sofa(kit: Kit, cloth: str) -> None:
    """On legs, so that a ball or a lying cat fits beneath."""
    with kit.placed((0, 0.07, 0), scale=(1.18, 1, 1.18)):
        add_model(kit, "cc0/sofa2", paint={"Fabric Trim": f"cover {cloth} recolor"}, drop="Wood")
        s.surface(kit, "seat", 0.435, 0.56, (0.03, 0.3))
    for _ in s.corners(kit, 0.83, 0.34):
        s.turned_leg(kit, f"legs {s.WALNUT}", 0.19, 0.042)
    s.clearance(kit, 0.15, 0.78, 0.4)


@recipe("starter", "sofa-solid-2", attributes=("brown", "leather"), **SOFA)
def leather_sofa(kit: Kit) -> None:
    with kit.placed(scale=(1, 1.06, 1.12)):
        add_model(kit, "ccby/sofa3", paint={"Sofa": "cover #7a4e33 leather recolor", "Feet": f"legs {s.WALNUT}"})
        s.surface(kit, "seat", 0.435, 0.7, (-0.06, 0.32))


@recipe("starter", "armchair-solid-1", attributes=("green",), **ARMCHAIR)
def square_armchair(kit: Kit) -> None:
    with kit.placed(scale=(1.2, 1.1, 1.02)):
        paint = {"TEXTILE": "cover #6a8a70 cloth recolor", "WOOD": f"legs {s.WALNUT}"}
        add_model(kit, "kator/mid-century-chair", paint=paint)
        s.surface(kit, "seat", 0.412, 0.25, (-0.17, 0.37))


@recipe("clipart", "sofa-solid-1", {"paint": s.TOY_BLUE, "seats": 2}, attributes=("blue",), quality=0.85, **SOFA)
@recipe("clipart", "sofa-solid-2", {"paint": s.TOY_RED, "seats": 3}, attributes=("red",), **SOFA)
@recipe("clipart", "armchair-solid-1", {"paint": s.TOY_GREEN, "seats": 1}, attributes=("green",), **ARMCHAIR)
def toy_sofa(kit: Kit, paint: str, seats: int) -> None:
    cover, half = f"cover {paint} roughness=0.65 recolor", (0.36, 0.8, 0.9)[seats - 1]
    kit.block(cover, (-half - 0.1, 0.2, -0.4), (half + 0.1, 0.38, 0.4), 0.06)
    kit.block(cover, (-half - 0.12, 0.22, -0.46), (half + 0.12, 1.0, -0.26), 0.1, 6)
    width = 2 * half / seats
    for x in np.linspace(width / 2 - half, half - width / 2, seats):
        s.cushion(kit, cover, (x, 0.44, 0.09), (width, 0.18, 0.72), 0.07, puff=0.12)
        with kit.placed((x, 0.79, -0.24), (-9, 0, 0)):
            s.cushion(kit, cover, (0, 0, 0), (width, 0.56, 0.24), 0.09, puff=0.25)
    for _ in kit.both_sides():
        kit.block(cover, (half - 0.01, 0.2, -0.42), (half + 0.21, 0.72, 0.44), 0.105, 6)
    for _ in s.corners(kit, half + 0.08, 0.31):
        s.rod(kit, f"legs {s.TOY_WOOD}", (0, 0, 0), (0, 0.28, 0), 0.048)
    s.surface(kit, "seat", 0.525, half - 0.04, (-0.09, 0.39))
    s.clearance(kit, 0.2, half + 0.02, 0.4)


@recipe("starter", "office-chair-solid-1", attributes=("blue",), **ARMCHAIR)
def office_chair(kit: Kit) -> None:
    paint = {"tela": "cover #2f5283 cloth recolor", "plastico": f"frame {s.BLACK}", "metal": f"column {s.CHROME}"}
    add_model(kit, "scopia/office_chair", paint=paint)
    s.surface(kit, "seat", 0.487, 0.2, (-0.12, 0.17))


@recipe("clipart", "office-chair-solid-1", attributes=("blue",), **ARMCHAIR)
def toy_office_chair(kit: Kit) -> None:
    cover, frame = f"cover {s.TOY_BLUE} recolor", f"frame {s.TOY_DARK}"
    s.cushion(kit, cover, (0, 0.48, 0.02), (0.58, 0.12, 0.54), 0.055)
    s.cushion(kit, cover, (0, 0.88, -0.26), (0.52, 0.52, 0.13), 0.06)
    s.rod(kit, frame, (0, 0.42, -0.27), (0, 0.8, -0.29), 0.04)
    kit.tube(f"column {s.TOY_GRAY}", [(0, 0.12, 0), (0, 0.45, 0)], 0.04, 14)
    for turn in range(36, 360, 72):
        with kit.placed(turn=(0, turn, 0)):
            s.rod(kit, frame, (0, 0.16, 0), (0, 0.11, 0.34), 0.032)
            kit.ball(frame, (0, 0.045, 0.3), 0.045, 12)
    s.surface(kit, "seat", 0.535, 0.24, (-0.18, 0.24))
