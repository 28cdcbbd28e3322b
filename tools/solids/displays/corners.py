"""What stands at a street corner: name signs, a stop sign, a signal on its arm, and a clock."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.containers.forms import oblong
from tools.solids.displays.clocks import drum
from tools.solids.displays.lights import signal_head
from tools.solids.kit import Kit, rounded
from tools.solids.lettering import lettering
from tools.solids.recipes import recipe

_POST, _PLATE, _LETTERS = "post #8f949a metal", "plate #12683c satin", "letters #f8f8f4 matte"
_THRIFT: dict[str, Any] = {"spare_triangles": 300}


def _post(kit: Kit, height: float, radius: float = 0.034) -> None:
    kit.lathe(_POST, [(2.4 * radius, 0), (2.2 * radius, 0.04), (radius, 0.07), (radius, height), (0, height)], 14)


def _blade(kit: Kit, words: str, plate: str, half: tuple[float, float] = (0.56, 0.135)) -> None:
    """A name plate about the origin, which reads from both sides."""
    kit.prism(_LETTERS, oblong(half, 0.03), -0.006, 0.006)
    kit.prism(plate, oblong((half[0] - 0.016, half[1] - 0.016), 0.02), -0.008, 0.008)
    for turn in (0, 180):
        with kit.placed(turn=(0, turn, 0)):
            lettering(kit, _LETTERS, words, (0, 0, 0.0095), 1.55 * half[1])


def _crossed_blades(kit: Kit, y: float, plate: str) -> None:
    for words, rise, turn in (("MAIN ST", 0.14, 14), ("OAK AVE", 0.43, -42)):
        with kit.placed((0, y + rise, 0), (0, turn, 0)):
            _blade(kit, words, plate)
    kit.tube(_POST, [(0, y + 0.26, 0), (0, y + 0.31, 0)], 0.025)


@recipe("starter", "street-sign-solid-1", attributes=("green", "white", "metal"), quality=0.88, turn=6, **_THRIFT)
def street_names(kit: Kit) -> None:
    _post(kit, 1.9)
    _crossed_blades(kit, 1.9, f"{_PLATE} recolor")


@recipe("starter", "stop-sign-solid-1", attributes=("red", "white"), quality=0.68, turn=6, **_THRIFT)
@recipe(
    "starter",
    "stop-sign-solid-2",
    {"has_names": True},
    attributes=("red", "white", "signposted"),
    quality=0.6,
    turn=6,
    **_THRIFT,
)
def stop_sign(kit: Kit, has_names: bool = False) -> None:
    middle, angles = 1.8, np.radians(np.arange(8) * 45 + 22.5)
    octagon = np.c_[np.cos(angles), np.sin(angles)]
    _post(kit, middle + (0.5 if has_names else 0.3))
    with kit.placed((0, middle, 0.04)):
        kit.prism(_LETTERS, 0.42 * octagon, -0.004, 0.004)
        kit.prism("face #c01820 satin recolor", 0.395 * octagon, 0, 0.006)
        for aside in (-0.006, 0.006):  # twice, for a bold face
            lettering(kit, _LETTERS, "STOP", (aside, 0, 0.0075), 0.28)
    if has_names:
        _crossed_blades(kit, middle + 0.5, _PLATE)


@recipe(
    "starter",
    "traffic-light-solid-2",
    attributes=("black", "overhead", "signposted"),
    quality=0.7,
    turn=6,
    **_THRIFT,
)
def signal_on_an_arm(kit: Kit) -> None:
    with kit.placed((-2.1, 0, 0)):
        _post(kit, 4.7, 0.09)
        kit.tube(_POST, rounded([(0, 4.1, 0), (0.9, 4.55, 0), (4.2, 4.6, 0)], 2), 0.06)
        with kit.placed((1.25, 4.5, 0.09)):
            _blade(kit, "MAIN ST", _PLATE, (0.8, 0.2))
        for x in (2.65, 4.0):
            with kit.placed((x, 3.3, 0.1), scale=1.25):
                signal_head(kit, "case #1c1d20 satin", 0, 0.32, 0.18)


@recipe("starter", "street-clock-solid-1", attributes=("black", "metal", "ornate", "antique"), turn=10, **_THRIFT)
def street_clock(kit: Kit) -> None:
    iron = "post #1d2622 gloss recolor"
    column = [(0.24, 0), (0.24, 0.12), (0.17, 0.2), (0.16, 0.7), (0.2, 0.76), (0.09, 0.9), (0.065, 2.0), (0.12, 2.08)]
    kit.lathe(iron, [*column, (0.06, 2.16), (0.2, 2.32)], 20)
    for turn in (0, 180):
        with kit.placed(turn=(0, turn, 0)):
            drum(kit, iron, (0, 2.75, 0.06), 0.42, 0.07, 0.14)
    kit.lathe("finial #c8a450 metal", [(0.1, 3.22), (0.04, 3.3), (0.07, 3.37), (0, 3.5)], 12)
