"""Clip art's vans, lorries and buses."""

from __future__ import annotations

from scenec.base.records import replace
from tools.solids.kit import Kit
from tools.solids.recipes import recipe
from tools.solids.vehicles.coachwork import TOY_STEEL, TOY_TRIM, Coach, add_body, add_toy_fittings, declare_spaces
from tools.solids.vehicles.fitting import ice_cream_trimmings, repaint, surface
from tools.solids.vehicles.lorries import add_ladder
from tools.solids.vehicles.toy_cars import CAR, WHITE, add_beacons

VAN = Coach(0.9, (-2.1, 2.1), 0.46, 1.25, 2.25, (-2.08, 1.85), (0.05, 0.45), (-0.75, 0.42), (-1.25, 1.25), 0.42, 0.17)
BUS = Coach(1.1, (-3.1, 3.1), 0.52, 1.5, 2.85, (-3.09, 3.09), (0.03, 0.12), (), (-1.85, 1.85), 0.54, 0.2, brow=0.28)
BUS = replace(BUS, pillars=(-1.8, -0.62, 0.56, 1.74), lean=0.03)
LORRY = Coach(1.0, (-2.5, 2.5), 0.54, 1.4, 2.45, (0.7, 2.4), (0.02, 0.35), (), (-1.45, 1.5), 0.52, 0.17, lean=0.05)


@recipe("clipart", "van-solid-1", attributes=("purple", "white"), **CAR)
def van(kit: Kit) -> None:
    _whole(kit, VAN, "body #9468e8 satin recolor", WHITE)


@recipe("clipart", "bus-solid-1", also=("school bus",), attributes=("yellow",), **CAR)
def bus(kit: Kit) -> None:
    _whole(kit, BUS, "body #ffbe2e satin recolor")
    for y in (1.18, 1.3):
        repaint(kit, "body", TOY_TRIM, (y, y + 0.05), (-2.85, 2.85))


@recipe("clipart", "truck-solid-1", also=("lorry",), attributes=("orange", "yellow"), **CAR)
def truck(kit: Kit) -> None:
    _whole(kit, LORRY, "body #ff7a30 satin recolor")
    _cargo_box(kit, "box #ffcf45 satin recolor", 3.0)


@recipe("clipart", "ambulance-solid-1", attributes=("white", "red"), **CAR)
def ambulance(kit: Kit) -> None:
    paint, red = "body #f6f2fa satin recolor", "stripe #f8312f satin"
    _whole(kit, LORRY, paint)
    _cargo_box(kit, "box #f8312f satin recolor", 2.75)
    repaint(kit, "body", red, (1.16, 1.34), (0.6, 2.3))
    add_beacons(kit, LORRY.roof, 1.7)
    for _ in kit.both_sides():
        for size in ((0.08, 0.86, 0.28), (0.08, 0.28, 0.86)):
            kit.box(WHITE, (1.03, 2.03, -0.95), size, 0.035, 2)


@recipe("clipart", "fire-truck-solid-1", also=("fire engine",), attributes=("red",), **CAR)
def fire_engine(kit: Kit) -> None:
    paint = "body #f5333f satin recolor"
    _whole(kit, LORRY, paint, roof_ends=1.5)
    kit.block(paint, (-1.03, 1.16, -2.53), (1.03, 2.15, 0.66), 0.15)
    repaint(kit, "body", WHITE, (1.16, 1.34), (-9, 2.3))
    add_beacons(kit, LORRY.roof, 1.75)
    add_ladder(kit, TOY_STEEL, (2.3, -2.45), (2.65, 0.7), 0.06)
    for _ in kit.both_sides():
        kit.box(TOY_STEEL, (1.03, 1.72, -1.75), (0.08, 0.5, 1.0), 0.035, 2)
        with kit.placed((1.04, 1.72, -0.3), (0, 0, 90)):
            for radius in (0.08, 0.17, 0.26):
                hose = [(radius - 0.05, 0), (radius - 0.03, -0.05), (radius + 0.03, -0.05), (radius + 0.05, 0)]
                kit.lathe("hose #ffd34d satin", hose, 20, crease=80)


def _whole(kit: Kit, coach: Coach, paint: str, top: str = "", roof_ends: float = 99) -> None:
    add_body(kit, coach, paint, top)
    add_toy_fittings(kit, coach)
    declare_spaces(kit, coach, roof_ends)


def _cargo_box(kit: Kit, look: str, top: float) -> None:
    """A box behind the cab, whose top becomes the roof."""
    kit.block(look, (-1.03, 1.16, -2.53), (1.03, top, 0.66), 0.16)
    kit.spaces = [space for space in kit.spaces if space.kind != "surface"]
    surface(kit, "roof", 0.82, (-2.3, 0.45))


@recipe("clipart", "ice-cream-van-solid-1", attributes=("pink", "white"), **CAR)
def ice_cream_van(kit: Kit) -> None:
    _whole(kit, LORRY, "body #ff8fbf satin recolor")
    _cargo_box(kit, "box #fff1d6 satin", 2.75)
    ice_cream_trimmings(kit, 1.03, 2.75, -0.95)
