"""Seats on wheels: the pram, the stroller and the wheelchair."""

from __future__ import annotations

import numpy as np

from tools.solids.kit import Kit, rounded
from tools.solids.recipes import recipe
from tools.solids.vehicles.carts import add_tray, outline
from tools.solids.vehicles.coachwork import STEEL, TOY_STEEL, TOY_TRIM, TRIM
from tools.solids.vehicles.fitting import grips, hollow, surface
from tools.solids.vehicles.wheels import road_wheel, spoked_wheel


@recipe(
    "starter",
    "stroller-solid-1",
    {"cloth": "#2f4472 cloth"},
    also=("pram",),
    attributes=("blue",),
    turn=60,
    scales=(0.9, 1.25),
)
@recipe(
    "clipart",
    "stroller-solid-1",
    {"cloth": "#4fa3f5 satin"},
    also=("pram",),
    attributes=("blue",),
    turn=60,
    scales=(0.9, 1.35),
)
def pram(kit: Kit, cloth: str) -> None:
    toy, cover = kit.is_clipart, f"cover {cloth} recolor"
    steel, dark, bar = (TOY_STEEL, TOY_TRIM, 0.022) if toy else (STEEL, TRIM, 0.011)
    add_tray(kit, cover, outline(0.19, 0.47, (-0.34, 0.36), 0.15), outline(0.24, 0.72, (-0.42, 0.44), 0.2), 0.02)
    kit.box("mattress #f1ede4 cloth", (0, 0.55, 0.01), (0.34, 0.08, 0.62), 0.04)
    across = np.linspace(0, np.pi, 15)
    bow = np.c_[0.25 * np.sign(np.cos(across)) * np.abs(np.cos(across)) ** 0.6, 0.33 * np.abs(np.sin(across)) ** 0.6]
    hoops = [
        np.c_[bow[:, 0], 0.72 + bow[:, 1] * np.sin(tilt), -0.11 - bow[:, 1] * np.cos(tilt)]
        for tilt in np.radians([0, 20, 40, 60, 80])
    ]
    kit.skin(cover, hoops, closed=False, crease=50)
    for hoop in hoops[2::2]:
        kit.tube("piping #f1ede4 satin" if hoop is hoops[-1] else cover, hoop, 0.7 * bar, 6)
    for z in (-0.27, 0.29):
        kit.tube(steel, [(-0.27, 0.16, z), (0.27, 0.16, z)], 0.8 * bar, 6)
        for _ in kit.both_sides():
            spoked_wheel(kit, (0.27, 0.16, z), 0.16, *((0.026, 6, 0.008) if toy else (0.014, 16, 0.002)))
    for _ in kit.both_sides():
        kit.tube(steel, [(0.21, 0.16, -0.27), (0.2, 0.5, 0.2)], bar, 8)
        kit.tube(
            steel,
            rounded(
                [(0.23, 0.16, 0.29), (0.26, 0.55, -0.3), (0.25, 0.95, -0.6), (0.23, 1.0, -0.68), (0.1, 1.0, -0.68)], 2
            ),
            bar,
            8,
        )
    kit.tube(dark, [(-0.18, 1.0, -0.68), (0.18, 1.0, -0.68)], 1.6 * bar)
    hollow(kit, "cot", 0.17, (0.59, 0.72), (-0.14, 0.32), seen="top")
    grips(kit, (0.12, 1.0, -0.68))


@recipe("starter", "wheelchair-solid-1", attributes=("black",), turn=50, scales=(0.85, 1.1), spare_triangles=500)
@recipe("clipart", "wheelchair-solid-1", attributes=("red",), turn=50, scales=(0.85, 1.15), spare_triangles=500)
def wheelchair(kit: Kit) -> None:
    toy = kit.is_clipart
    frame, dark, bar = ("frame #f5334f satin recolor", TOY_TRIM, 0.024) if toy else (STEEL, TRIM, 0.012)
    cover = "cover #4a3d5e satin" if toy else "cover #27282c cloth recolor"
    kit.box(cover, (0, 0.47, 0.03), (0.44, 0.06, 0.44), 0.025)
    kit.beam(cover, (0, 0.55, -0.21), (0, 0.9, -0.245), (0.44, 0.04), 0.018)
    for side in kit.both_sides():
        spoked_wheel(kit, (0.3, 0.3, -0.17), 0.3, *((0.03, 8, 0.009) if toy else (0.015, 24, 0.0018)))
        spoked_wheel(kit, (0.34, 0.3, -0.17), 0.26, 0.4 * bar + 0.003, 0, 0.004, rubber=TOY_STEEL if toy else STEEL)
        road_wheel(kit, (0.24, 0.08, 0.26), 0.08, 0.04)
        kit.tube(
            frame,
            rounded(
                [(0.23, 0.2, -0.18), (0.23, 0.6, -0.21), (0.23, 0.93, -0.25), (0.23, 0.95, -0.28), (0.23, 0.95, -0.34)],
                2,
            ),
            bar,
        )
        kit.tube(frame, rounded([(0.23, 0.44, -0.2), (0.23, 0.44, 0.2), (0.23, 0.43, 0.3), (0.2, 0.12, 0.43)], 2), bar)
        kit.tube(
            frame, rounded([(0.24, 0.68, -0.21), (0.24, 0.68, 0.1), (0.24, 0.66, 0.17), (0.23, 0.44, 0.17)], 2), bar
        )
        kit.tube(frame, [(0.23, 0.22, -0.18), (0.22, 0.22, 0.38)], bar)
        kit.tube(frame, [(0.215, 0.08, 0.26), (0.225, 0.44, 0.24)], 0.85 * bar)
        kit.tube(frame, [(0.22, 0.22, 0.02 + 0.012 * side), (-0.22, 0.44, 0.02 + 0.012 * side)], 0.8 * bar)
        kit.box(dark, (0.24, 0.685 + bar, -0.04), (0.06, 0.03, 0.28), 0.014)
        kit.box(dark, (0.115, 0.11, 0.47), (0.19, 0.022, 0.15), 0.01)
        kit.tube(dark, [(0.23, 0.95, -0.32), (0.23, 0.95, -0.43)], 1.4 * bar)
    surface(kit, "seat", 0.2, (-0.17, 0.23))
    grips(kit, (0.23, 0.95, -0.38))
