"""Things that a doctor or a nurse uses."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, RED, arc, either, oblong, upright
from tools.solids.furniture import shapes as s
from tools.solids.furniture.beds import MATTRESS_TOP, slept_in
from tools.solids.home.things import PHOTO, POINTING, ROUND, SIDE_ON, thing
from tools.solids.kit import Kit, rounded

_BLACK, _STEEL, _WHITE = f"black {s.BLACK}", "steel #c9cdd2 metal", "white #f3f3f0 satin"
_GREEN = "cross #23a055 satin"


def _cross(kit: Kit, at: tuple[float, float, float], size: float) -> None:
    kit.box(_GREEN, at, (size, size / 3, 0.002))
    kit.box(_GREEN, at, (size / 3, size, 0.0022))


@thing("hospital-bed", "white", large=True, turn=68, quality=0.7)
def hospital_bed(kit: Kit) -> None:
    frame = f"frame {either(kit, '#e4e5e2 satin', s.TOY_WHITE)}"
    kit.box(frame, (0, 0.46, 0), (0.92, 0.06, 2.0), 0.015)
    with kit.only_when("shut"):
        s.cushion(kit, "sheet #f1f2f2 cloth", (0, 0.55, 0.28), (0.88, 0.14, 1.4), 0.04, 0.03)
        s.cushion(
            kit, f"cover {either(kit, '#7fb5cf', BLUE)} cloth recolor", (0, 0.555, 0.42), (0.92, 0.16, 1.12), 0.05, 0.03
        )
        with kit.placed((0, 0.55, -0.4), (22, 0, 0)):
            s.cushion(kit, "sheet #f1f2f2 cloth", (0, 0, -0.29), (0.88, 0.14, 0.62), 0.04, 0.03)
            s.pillow(kit, "sheet #f1f2f2 cloth", (0, 0.11, -0.38), (0.6, 0.13, 0.38))
        s.surface(kit, "mattress", 0.63, 0.38, (-0.35, 0.92))
    with kit.placed((0, 0.63 - MATTRESS_TOP, 0)), kit.only_when("open"):
        kit.block("sheet #f1f2f2 cloth", (-0.44, MATTRESS_TOP - 0.15, -1), (0.44, MATTRESS_TOP, 1), 0.04)
        slept_in(kit, f"{either(kit, '#7fb5cf', BLUE)} cloth", "#f1f2f2 cloth", 0.43)
    for z, top in ((-1.02, 1.05), (1.02, 0.82)):
        kit.block(frame, (-0.46, 0.42, z - 0.02), (0.46, top, z + 0.02), 0.02)
        kit.box("panels #5f9fc4 satin", (0, top - 0.17, z), (0.7, 0.2, 0.046), 0.01)
    for _ in s.corners(kit, 0.38, 0.85):
        kit.tube(_STEEL, [(0, 0.08, 0), (0, 0.45, 0)], 0.024)
        kit.tube(_BLACK, [(-0.02, 0.06, 0), (0.02, 0.06, 0)], 0.06, 14)
    for _ in kit.both_sides():
        kit.tube(
            _STEEL,
            rounded(
                [
                    (0.48, 0.46, -0.5),
                    (0.48, 0.76, -0.5),
                    (0.48, 0.76, -0.4),
                    (0.48, 0.76, 0.1),
                    (0.48, 0.76, 0.2),
                    (0.48, 0.46, 0.2),
                ],
                2,
            ),
            0.013,
            8,
        )
    kit.tube(
        _STEEL, rounded([(-0.4, 0.9, -1.02), (-0.4, 1.6, -1.02), (-0.4, 1.7, -1.02), (-0.4, 1.7, -0.85)], 2), 0.01, 6
    )
    kit.box("drip #d6ecf4 gloss", (-0.4, 1.57, -0.86), (0.05, 0.22, 0.12), 0.02)
    s.clearance(kit, 0.42, 0.34, 0.8)


@thing("stethoscope", "black", only=PHOTO, turn=8)
def stethoscope(kit: Kit) -> None:
    rubber = f"{_BLACK} recolor"
    with kit.placed(turn=(-42, 0, 0)):
        for _ in kit.both_sides():
            kit.tube(_STEEL, upright(rounded([(0.05, 0.2), (0.065, 0.3), (0.02, 0.33)], 2)), 0.0035, 6)
            kit.ball(_BLACK, (0.018, 0.33, 0), 0.009, 8)
        kit.tube(rubber, upright(arc((0, 0.21), (0.051, 0.07), 180, 360)), 0.0065, 8)
        kit.tube(rubber, upright(rounded([(0, 0.14), (0, 0), (0.14, 0), (0.14, 0.15)])), 0.0065, 8)
        s.disc(kit, _STEEL, (0.14, 0.17, -0.005), 0.028, 0.014)
        s.disc(kit, _WHITE, (0.14, 0.17, 0.009), 0.02, 0.001)


@thing("syringe", "white", only=PHOTO, **SIDE_ON)
def syringe(kit: Kit) -> None:
    with kit.placed(turn=POINTING):
        kit.lathe("barrel #e6f0f4 glass opacity=0.4", [(0.009, -0.04), (0.009, 0.04), (0.003, 0.046)], 14)
        kit.tube("medicine #3f9be0 gloss recolor", [(0, -0.005, 0), (0, 0.04, 0)], 0.008)
        kit.lathe(
            _WHITE,
            [
                (0, -0.078),
                (0.012, -0.078),
                (0.012, -0.075),
                (0.003, -0.075),
                (0.003, -0.042),
                (0.016, -0.042),
                (0.016, -0.039),
                (0.003, -0.039),
                (0.003, -0.005),
            ],
            14,
        )
        kit.lathe(_STEEL, [(0.003, 0.044), (0.002, 0.056), (0.0007, 0.056), (0.0005, 0.095)], 8)
        for y in np.linspace(-0.03, 0.03, 7):
            kit.lathe(_BLACK, [(0.0092, y), (0.0092, y + 0.0008)], 14)


@thing("thermometer", "white", only=PHOTO, turn=12)
def thermometer(kit: Kit) -> None:
    kit.prism(f"{_WHITE} recolor", oblong((0.03, 0.11), 0.015), -0.008, 0, 0.002)
    kit.tube("tube #c4d3da gloss", [(0, -0.08, 0), (0, 0.095, 0)], 0.004, 8)
    kit.tube(f"spirit {RED} gloss", [(0, -0.08, 0), (0, 0.025, 0)], 0.0045, 8)
    kit.ball(f"spirit {RED} gloss", (0, -0.083, 0), 0.011, 12)
    for n, y in enumerate(np.linspace(-0.06, 0.09, 16)):
        kit.box(_BLACK, (0, y, 0), (0.025 if n % 5 else 0.042, 0.0014, 0.001))


@thing("bandage", "beige", only=PHOTO, turn=10)
def bandage(kit: Kit) -> None:
    """A sticking plaster."""
    with kit.placed(turn=(-40, 0, 0)), kit.placed(turn=(0, 0, 20)):
        kit.prism("strip #dda878 matte recolor", oblong((0.042, 0.012), 0.011), 0, 0.0006)
        kit.box("pad #f3dcc0 matte", (0, 0, 0.0008), (0.025, 0.018, 0.001))
        for x in (-0.033, -0.026, -0.019, 0.019, 0.026, 0.033):
            for y in (-0.004, 0.004):
                kit.ball("holes #9a6a44 matte", (x, y, 0.0006), (0.0009, 0.0009, 0.0002), 6)


@thing("pill", "red", only=PHOTO, scales=(0.8, 2.0), **SIDE_ON)
def pill(kit: Kit) -> None:
    for end, look in ((1, f"shell {RED} gloss recolor"), (-1, _WHITE)):
        with kit.placed(turn=(90 * end, 0, 0)):
            kit.lathe(look, [(0.006, 0), *arc((0, 0.01), (0.006, 0.006), 0, 90, 6)], 18)


@thing("medicine", "brown", turn=10)
def medicine(kit: Kit) -> None:
    kit.lathe(
        f"bottle {either(kit, '#7a3c12', '#d9822b')} gloss recolor",
        rounded([(0, 0), (0.03, 0), (0.03, 0.01), (0.03, 0.085), (0.014, 0.095), (0.014, 0.105)], 2),
        24,
    )
    kit.lathe(_WHITE, [(0.018, 0.1), (0.018, 0.12), (0, 0.12)], 20)
    kit.lathe(_WHITE, [(0.0305, 0.018), (0.0305, 0.066)], 24)
    _cross(kit, (0, 0.042, 0.03), 0.026)
    for x, z in ((0.048, 0.02), (0.065, 0.005)):
        kit.ball(_WHITE, (x, 0.004, z), (0.008, 0.004, 0.008), 10)


@thing("first-aid-kit", "white", turn=22)
def first_aid_kit(kit: Kit) -> None:
    kit.box(f"{_WHITE} recolor", (0, 0.1, 0), (0.29, 0.2, 0.1), 0.018)
    kit.box(_GREEN, (0, 0.1, 0), (0.294, 0.204, 0.008), 0.004)
    kit.tube(_GREEN, upright(arc((0, 0.198), (0.055, 0.04), 0, 180)), 0.009, 8)
    _cross(kit, (0, 0.1, 0.05), 0.12)
    kit.grip((0, 0.235, 0))


@thing("crutch", "silver", only=PHOTO, large=True, turn=12)
def crutch(kit: Kit) -> None:
    for _ in kit.both_sides():
        kit.tube(
            f"{_STEEL} recolor",
            upright(rounded([(0.02, 0.22), (0.022, 0.42), (0.065, 0.75), (0.075, 1.25)], 2)),
            0.011,
            8,
        )
    kit.tube(f"{_STEEL} recolor", [(0, 0.03, 0), (0, 0.42, 0)], 0.012, 8)
    kit.tube(_BLACK, [(0, 0, 0), (0, 0.06, 0)], [0.024, 0.016])
    kit.tube(_BLACK, [(-0.06, 0.84, 0), (0.06, 0.84, 0)], 0.018)
    kit.tube(_BLACK, upright(rounded([(-0.11, 1.28), (0, 1.24), (0.11, 1.28)], 2)), 0.024)
    kit.grip((0, 0.84, 0))


@thing("test-tube", "green", only=PHOTO, **ROUND)
def test_tube(kit: Kit) -> None:
    foot = arc((0, 0.022), (0.012, 0.012), -90, 0, 5)
    kit.lathe("glass #dcecf4 glass opacity=0.35", [*foot, (0.012, 0.155), (0.015, 0.16)], 18)
    kit.lathe("liquid #35b85a gloss recolor", [*foot * (0.9, 1), (0.0108, 0.11), (0, 0.11)], 18)
    for y in (0.005, 0.075):
        kit.box(f"rack {s.PINE}", (0, y, 0), (0.08, 0.008, 0.04), 0.002)
    for _ in kit.both_sides():
        kit.box(f"rack {s.PINE}", (0.036, 0.04, 0), (0.008, 0.07, 0.036))
