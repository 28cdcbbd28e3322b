"""Stairs, showers and other large things in a house."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, either, shut_and_open, tub
from tools.solids.furniture import shapes as s
from tools.solids.home.things import thing
from tools.solids.kit import Kit, circle, rounded


@thing("stairs", "brown wooden", large=True, turn=35)
def stairs(kit: Kit) -> None:
    wood, white = (
        f"treads {either(kit, s.OAK, s.TOY_WOOD)} recolor",
        f"risers {either(kit, '#eeebe4 satin', s.TOY_WHITE)}",
    )
    count, rise, run, half = 8, 0.185, 0.28, 0.52
    for step in range(count):
        y, z = (step + 1) * rise, -step * run
        kit.block(white, (-half, 0, z - run), (half, y - 0.03, z))
        kit.block(wood, (-half - 0.02, y - 0.035, z - run), (half + 0.02, y, z + 0.025), 0.01, 1)
    for step in (2, 1, 3, 0, 5, 7):
        s.surface(kit, "step", (step + 1) * rise, 0.42, (-step * run - 0.25, -step * run))
    for _ in kit.both_sides():
        x = half - 0.04
        for step in range(1, count - 1):
            kit.tube(white, [(x, (step + 1) * rise + up, -(step + 0.5) * run) for up in (0, 0.82)], 0.016, 8)
        ends = [np.array([x, (step + 1) * rise, -(step + 0.5) * run]) for step in (0, count - 1)]
        kit.beam(wood, ends[0] + (0, 0.82, 0), ends[1] + (0, 0.82, 0), (0.06, 0.05), 0.012)
        for foot in ends:
            kit.box(wood, np.add(foot, (0, 0.46, 0)), (0.075, 0.92, 0.075), 0.008)
            kit.ball(wood, np.add(foot, (0, 0.96, 0)), 0.05, 12)


@thing("shower", "white", large=True, turn=18)
def shower(kit: Kit) -> None:
    """A tiled stall, open in front, with the water running."""
    chrome, white = f"taps {either(kit, s.CHROME, s.TOY_GRAY)}", f"tray {either(kit, s.ENAMEL, s.TOY_WHITE)}"
    tub(kit, white, (0.5, 0.45), 0.12, 0.06, 0.04)
    kit.block("grout #f1f1ee matte", (-0.5, 0.1, -0.46), (0.5, 2.15, -0.43))
    for x in np.linspace(-0.4, 0.4, 5):
        for y in np.linspace(0.22, 2.04, 10):
            kit.box(f"tiles {either(kit, '#8fc0cf', '#7fd4fb')} gloss recolor", (x, y, -0.43), (0.19, 0.192, 0.012))
    for _ in kit.both_sides():
        kit.block("screen #d5ecf2 glass", (0.48, 0.12, -0.43), (0.485, 2.05, 0.42))
        kit.tube(chrome, [(0.483, 0.1, 0.42), (0.483, 2.05, 0.42)], 0.014, 8)
        kit.tube(chrome, [(0.483, 2.05, -0.43), (0.483, 2.05, 0.42)], 0.014, 8)
        s.knob(kit, chrome, (0.1, 1.1, -0.42), 0.04)
    pipe = [(0, 1.1, -0.39), (0, 1.9, -0.39), (0, 2.16, -0.39), (0, 2.16, -0.1), (0, 2.04, -0.1)]
    kit.tube(chrome, rounded(pipe), 0.017, 8)
    kit.lathe(chrome, [(0, 1.98), (0.14, 1.98), (0.14, 2.0), (0.03, 2.06)], 24, (0, 0, -0.1))
    for n, (x, z) in enumerate([*circle(11) * 0.12, *circle(5) * 0.06]):
        ends = [(x, 1.98, z - 0.1), (2.1 * x, 1.25 + 0.09 * (n * 3 % 5), 2.1 * z - 0.1)]
        kit.tube("water #eaf7ff gloss opacity=0.6", ends, either(kit, 0.004, 0.007), 4)
    kit.space("hollow", (-0.42, 0.06, -0.3), (0.42, 1.95, 0.38), seen="front")


@thing("rocking-chair", "brown wooden", large=True, turn=50, scales=(0.95, 1.12))
def rocking_chair(kit: Kit) -> None:
    wood, thick = f"frame {either(kit, s.WALNUT, s.TOY_WOOD)} recolor", either(kit, 0.019, 0.027)
    kit.box(wood, (0, 0.42, 0), (0.54, 0.04, 0.48), 0.015)
    for _ in kit.both_sides():
        with kit.placed((0.26, 0, 0), scale=(0.8, 1, 1)):
            kit.tube(wood, [(0, 0.025 + 0.5 * (z + 0.03) ** 2, z) for z in np.linspace(-0.55, 0.45, 15)], 0.025, 8)
        kit.tube(wood, [(0.26, 0.06, 0.23), (0.245, 0.65, 0.19)], thick)
        kit.tube(wood, [(0.26, 0.05, -0.25), (0.235, 0.42, -0.2)], thick)
        s.rod(kit, wood, (0.235, 0.42, -0.21), (0.25, 1.15, -0.4), thick)
        kit.tube(wood, [(0.255, 0.22, -0.22), (0.255, 0.22, 0.22)], thick * 0.6, 8)
        kit.beam(wood, (0.25, 0.65, -0.27), (0.26, 0.66, 0.27), (0.06, 0.026), 0.01)
    for x in np.linspace(-0.16, 0.16, either(kit, 5, 3)):
        kit.tube(wood, [(x, 0.43, -0.21), (x * 1.08, 1.03, -0.385)], thick * 0.6, 8)
    with kit.placed((0, 1.0, -0.36), (-14, 0, 0)):
        s.bent_board(kit, wood, 0.25, (0, 0.1), 0.024, 0.025, 0.04)
    s.surface(kit, "seat", 0.44, 0.2, (-0.17, 0.22))
    s.clearance(kit, 0.39, 0.22, 0.2)


@thing("ottoman", "blue", large=True, turn=25, has_front=False)
def ottoman(kit: Kit) -> None:
    cloth = f"cover {either(kit, '#46648f', BLUE)} cloth recolor"
    kit.box(cloth, (0, 0.22, 0), (0.62, 0.18, 0.46), 0.025)
    s.cushion(kit, cloth, (0, 0.36, 0), (0.64, 0.13, 0.48), 0.04)
    for _ in s.corners(kit, 0.25, 0.17):
        s.turned_leg(kit, f"legs {s.WALNUT}", 0.14, 0.03)
    s.surface(kit, "seat", 0.42, 0.26, 0.18)


@thing("drawer", "brown wooden", large=True, turn=28, usually_open=True, scales=(0.8, 1.4))
def drawer(kit: Kit) -> None:
    """The top one of a low chest, pulled out."""
    wood = f"body {either(kit, s.OAK, s.TOY_WOOD)} recolor"
    kit.block(wood, (-0.3, 0, -0.4), (0.3, 0.48, 0), 0.008)
    kit.box(wood, (0, 0.49, -0.2), (0.64, 0.03, 0.44), 0.01)
    knob = f"knobs {either(kit, '#c9a046 metal', s.TOY_YELLOW)}"

    def front(y: float, z: float) -> None:
        kit.box(wood, (0, y, z + 0.012), (0.55, 0.19, 0.024), 0.008)
        s.knob(kit, knob, (0, y, z + 0.02), 0.024)

    front(0.14, 0)
    with kit.only_when("shut"):
        front(0.355, 0)
    with kit.only_when("open"):
        front(0.355, 0.33)
        with kit.placed((0, 0.28, 0.16)):
            tub(kit, f"inside {s.PINE}", (0.26, 0.175), 0.14, 0.014, 0.004)
        kit.space("hollow", (-0.23, 0.295, 0.02), (0.23, 0.44, 0.31))
    s.surface(kit, "top", 0.505, 0.28, (-0.38, -0.02))


@thing("dishwasher", "silver", "white", large=True, turn=25)
def dishwasher(kit: Kit) -> None:
    """Its door is always down, since the plates are what tell it."""
    steel = f"body {either(kit, '#c3c6ca satin metallic=0.4', s.TOY_WHITE)} recolor"
    with kit.placed((0, 0.46, -0.3), (90, 0, 0)):
        tub(kit, steel, (0.3, 0.39), 0.58, 0.03, 0.012)
    kit.block(f"plinth {s.BLACK}", (-0.29, 0, -0.29), (0.29, 0.08, 0.25))
    kit.box(f"plinth {s.BLACK}", (0, 0.8, 0.28), (0.58, 0.08, 0.016), 0.004)
    for x in (-0.2, 0.12, 0.17, 0.22):
        s.disc(kit, f"buttons {s.STEEL}", (x, 0.8, 0.288), 0.016, 0.008, 10)
    for y, z in ((0.17, 0.3), (0.5, 0.13)):
        for x in np.linspace(-0.2, 0.2, 6):
            with kit.placed((x, y + 0.115, z), (0, 62, 0)):
                s.disc(kit, "plates #f7f7f4 gloss", (0, 0, 0), 0.115, 0.01)
        for up in (0, 0.07):
            kit.tube(f"racks {BLUE} satin", np.add([*s.ring(0.255, 0.16, y + up, z, 8, 16)] * 2, 0)[:18], 0.005, 5)
    with kit.placed((0, 0.11, 0.28), (80, 0, 0)):
        kit.box(steel, (0, 0.31, 0.02), (0.59, 0.62, 0.04), 0.008)
    s.surface(kit, "top", 0.85, 0.27, 0.26)


@thing("kitchen-sink", "silver", large=True, turn=20, scales=(1.0, 1.0), spare_triangles=300)
def kitchen_sink(kit: Kit) -> None:
    """A unit with a basin at one end and a draining board at the other."""
    doors, top = f"doors {either(kit, '#7c9a88', '#4cc9a8')} satin recolor", f"top {either(kit, s.OAK, s.TOY_WOOD)}"
    steel = f"basin {either(kit, '#c3c6ca satin metallic=0.5', s.TOY_GRAY)}"
    kit.block(doors, (-0.6, 0, -0.3), (0.6, 0.7, 0.28))
    for low, high in (
        ((-0.6, 0.22), (0.6, 0.3)),
        ((-0.6, -0.3), (0.6, -0.2)),
        ((-0.6, -0.3), (-0.52, 0.3)),
        ((0.12, -0.3), (0.6, 0.3)),
    ):
        kit.block(doors, (low[0], 0.7, low[1]), (high[0], 0.86, high[1] - 0.02 * (high[1] > 0.25)))
        kit.block(top, (low[0], 0.86, low[1]), (high[0], 0.9, high[1]))
    with kit.placed((-0.2, 0.74, 0.01)):
        tub(kit, steel, (0.34, 0.23), 0.17, 0.025, 0.01)
    for x in np.linspace(0.22, 0.52, 6):
        kit.box(steel, (x, 0.903, 0.01), (0.03, 0.008, 0.4))
    for _ in kit.both_sides():
        kit.box(doors, (0.3, 0.42, 0.29), (0.56, 0.66, 0.02), 0.006)
        s.knob(kit, steel, (0.07, 0.66, 0.3), 0.018)
    spout = [(-0.2, 0.9, -0.25), (-0.2, 1.22, -0.25), (-0.2, 1.22, -0.05), (-0.2, 1.1, -0.05)]
    kit.tube(steel, rounded(spout), either(kit, 0.014, 0.02), 8)
    kit.space("hollow", (-0.49, 0.77, -0.18), (0.09, 0.91, 0.2), name="basin")


@thing("locker", "blue", large=True, turn=22)
def locker(kit: Kit) -> None:
    steel = f"body {either(kit, '#3c6ea5', BLUE)} satin recolor"
    with kit.placed((0, 0.85, -0.22), (90, 0, 0)):
        tub(kit, steel, (0.22, 0.85), 0.44, 0.025, 0.006)
    for _ in shut_and_open(kit, (-0.2, 0, 0.22), (0, -115, 0)):
        kit.box(steel, (0, 0.86, 0.228), (0.39, 1.6, 0.016), 0.004)
        for y in (0.2, 0.25, 0.3, 1.38, 1.43, 1.48):
            kit.box(f"vents {s.BLACK}", (0, y, 0.236), (0.22, 0.016, 0.003))
        kit.box("number #f1efea satin", (0, 1.57, 0.236), (0.09, 0.045, 0.003))
        s.handle(kit, f"handle {s.STEEL}", (0.14, 0.82, 0.236), (0.14, 0.98, 0.236), 0.008)
    kit.space("hollow", (-0.18, 0.025, -0.18), (0.18, 1.6, 0.21), seen="front", only_when="open")


@thing("coat-rack", "brown wooden", large=True, has_front=False)
def coat_rack(kit: Kit) -> None:
    wood, thick = f"wood {either(kit, s.WALNUT, s.TOY_WOOD)} recolor", either(kit, 0.012, 0.018)
    s.rod(kit, wood, (0, 0.15, 0), (0, 1.8, 0), thick * 2)
    for turn in range(20, 380, 90):
        with kit.placed(turn=(0, turn, 0)):
            kit.tube(wood, rounded([(0, 0.4, 0), (0.1, 0.15, 0), (0.28, 0.02, 0)], 2), thick * 1.4, 8)
            for y, reach in ((1.55, 0.22), (1.3, 0.15)):
                kit.tube(wood, rounded([(0, y + 0.03, 0), (reach, y - 0.03, 0), (reach, y + 0.15, 0)], 2), thick, 6)
                kit.ball(wood, (reach, y + 0.15, 0), thick * 1.8, 8)
    kit.space("surface", (-0.25, 1.6, 0.2), (0.25, 1.8, 0.22), name="hook")
