"""The furniture of schools and trains."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import either
from tools.solids.furniture import shapes as s
from tools.solids.home.things import thing
from tools.solids.kit import Kit, rounded


@thing("train-seat", "blue", large=True, turn=15, scales=(0.95, 1.1))
def train_seat(kit: Kit) -> None:
    """Three seats abreast, each with its headrest."""
    cloth, steel = f"cloth {either(kit, '#2c4c8c cloth', s.TOY_BLUE)} recolor", "frame #aeb4bb satin metallic=0.4"
    kit.box(steel, (0, 0.33, 0), (1.6, 0.05, 0.46), 0.015)
    for x in (-0.53, 0, 0.53):
        kit.box(cloth, (x, 0.405, 0.02), (0.51, 0.11, 0.5), 0.04)
        with kit.placed((x, 0.44, -0.23), (-7, 0, 0)):
            kit.box(cloth, (0, 0.34, 0), (0.5, 0.7, 0.1), 0.045)
            kit.box(f"headrests {either(kit, '#c23b34 matte', s.TOY_RED)}", (0, 0.62, 0.04), (0.34, 0.17, 0.08), 0.03)
    for _ in kit.both_sides():
        kit.box(steel, (0.55, 0.16, -0.04), (0.06, 0.32, 0.3), 0.012)
        arm = [(0.81, 0.34, 0.2), (0.81, 0.64, 0.22), (0.81, 0.65, 0.1), (0.81, 0.65, -0.26)]
        kit.tube("rails #e0b820 satin", rounded(arm, 2), 0.018, 8)
    s.surface(kit, "seat", 0.46, 0.74, (-0.15, 0.25))
    s.clearance(kit, 0.3, 0.5, 0.22)


@thing("school-desk", "brown wooden", large=True, turn=14, scales=(0.95, 1.2))
def school_desk(kit: Kit) -> None:
    frame = f"frame {either(kit, '#35609c satin', s.TOY_BLUE)}"
    kit.box(f"top {either(kit, s.PINE, s.TOY_WOOD)} recolor", (0, 0.665, 0), (0.8, 0.03, 0.52), 0.01)
    kit.box(frame, (0, 0.635, 0), (0.72, 0.03, 0.44), 0.005)
    for _ in s.corners(kit, 0.345, 0.205):
        kit.tube(frame, [(0, 0, 0), (0, 0.63, 0)], either(kit, 0.015, 0.024))
    for _ in kit.both_sides():
        kit.tube(frame, [(0.345, 0.16, -0.205), (0.345, 0.16, 0.205)], either(kit, 0.011, 0.018))
    s.surface(kit, "top", 0.68, 0.37, 0.23)
    s.clearance(kit, 0.61, 0.32, 0.22)


@thing("hanging-lamp", "green hanging", "red hanging", large=True, has_front=False, turn=0)
def hanging_lamp(kit: Kit) -> None:
    angles = np.linspace(0, np.pi / 2, 9)
    dome = np.c_[0.03 + 0.19 * np.cos(angles), 0.05 + 0.2 * np.sin(angles)]
    kit.lathe(f"shade {either(kit, '#2f6b55 gloss', s.TOY_RED)} recolor", [*dome, (0.025, 0.3), (0, 0.3)], 28)
    kit.ball("bulb #fff3c4 satin use:lamp", (0, 0.06, 0), 0.06, 14)
    kit.tube(f"flex {s.BLACK}", [(0, 0.29, 0), (0, 0.86, 0)], either(kit, 0.006, 0.01), 6)
    kit.lathe("rose #f3f1ea satin", [(0, 0.85), (0.05, 0.86), (0.07, 0.9), (0, 0.9)], 16)
