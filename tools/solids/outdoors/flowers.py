"""Flowers, each with its head turned to the front, and other small plants."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from tools.solids.clay import GOLDEN_ANGLE, PETAL, around, blade, limb, pick
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import either
from tools.solids.declaring import thing
from tools.solids.kit import Kit

FLOWER: dict[str, Any] = {"turn": 12, "has_front": False, "spare_triangles": 0}
STRAP = (0.5, 0.9, 1.0, 0.9, 0.6, 0.05)


@contextmanager
def _on_stem(
    kit: Kit, height: float, nod: float, leaf: tuple[float, float], leaves: tuple[float, ...]
) -> Iterator[None]:
    """Add a stem, with leaves of that size at those shares of its height. Within this, y points out of the head."""
    green, thick = either(kit, "#4a7c2a", "#4fc46f"), height * either(kit, 0.008, 0.014)
    ahead = 0.06 * height * math.sin(math.radians(nod))
    limb(
        kit,
        f"stem {green} satin",
        [
            (0, 0, 0, 1.2 * thick),
            (0.02 * height, 0.5 * height, 0, thick),
            (0, 0.95 * height, 0, thick),
            (0, height, ahead, thick),
        ],
        6,
    )
    for number, share in enumerate(leaves):
        with kit.placed((0.015 * height * (share > 0.1), share * height, 0), (0, 75 + 170 * number, 0)):
            path = (
                np.array(
                    [(0, 0, 0), (0, 0.55, 0.2), (0, 0.9, 0.5)]
                    if share < 0.1
                    else [(0, 0, 0), (0, 0.5, 0.4), (0, 0.35, 1)]
                )
                * leaf[0]
            )
            blade(
                kit,
                f"leaves {green} satin",
                path,
                leaf[1],
                fold=0.4,
                across=(0.75, 0.45 * (-1) ** number, -0.4 * (-1) ** number),
            )
    kit.grip((0, 0.25 * height, 0))
    with kit.placed((0, height, ahead), (nod, 0, 0)):
        yield


def _rays(kit: Kit, look: str, count: int, reach: tuple[float, float], width: float, layers: int = 2) -> None:
    for layer in range(layers):
        for number in around(kit, count, 180 * layer / count):
            rise = reach[1] * (0.1 + 0.08 * layer + 0.03 * math.sin(number * 2.7))
            blade(
                kit,
                pick(look, number + layer),
                [(0, 0, reach[0]), (0, 1.3 * rise, sum(reach) / 2), (0, rise, reach[1] * (1 - 0.07 * layer))],
                width,
                PETAL,
                -0.15,
            )


def _disc(kit: Kit, colour: str, rim: str, radius: float, rise: float) -> None:
    kit.ball(f"disc {colour} matte", (0, 0.25 * radius, 0), (radius, rise, radius), 16)
    kit.ball("calyx #4a7c2a satin", (0, -0.1 * radius, 0), (1.1 * radius, 0.4 * radius, 1.1 * radius), 8)
    for paint in coat(kit, "disc", 128):
        paint.tint(rim, ramp(paint.radius, 0.5 * radius, radius))
        paint.scales(radius / 7, 0.45)


@thing("flower", "pink", options={"petals": "#ee5f9c #f278ac"}, quality=0.82, **FLOWER)
@thing("flower 2", "yellow", options={"petals": "#f7c512 #f9d430"}, **FLOWER)
@thing("flower 3", "red", options={"petals": "#d81c20 #e5302a"}, **FLOWER)
def gerbera(kit: Kit, petals: str) -> None:
    with _on_stem(kit, 0.27, 58, (0.12, 0.045), (0.0, 0.02, 0.35, 0.5)):
        _rays(kit, f"petals {petals} matte recolor", 13, (0.008, 0.068), 0.021)
        _disc(kit, "#7c5410", "#f2bd1c", 0.016, 0.007)


@thing("daisy", "white", **FLOWER)
def daisy(kit: Kit) -> None:
    with _on_stem(kit, 0.21, 55, (0.07, 0.024), (0.0, 0.02, 0.35)):
        _rays(kit, "petals #fbfaf5 matte recolor", 13, (0.007, 0.046), 0.0105)
        _disc(kit, "#f5c81c", "#e8a40e", 0.0125, 0.007)


@thing("sunflower", "yellow", **FLOWER)
def sunflower(kit: Kit) -> None:
    with _on_stem(kit, 1.35, 72, (0.3, 0.22), (0.25, 0.38, 0.5, 0.62, 0.74)):
        _rays(kit, "petals #f9c00c #f5ad08 matte", 19, (0.08, 0.23), 0.048)
        _disc(kit, "#2f2010", "#6b4214", 0.1, 0.025)


@thing("dandelion", "yellow", "yellow", "weed", **FLOWER)
def dandelion(kit: Kit) -> None:
    with _on_stem(kit, 0.17, 45, (0.11, 0.03), (0, 0.01, 0.02, 0.03)):
        for layer in range(4):
            with kit.placed((0, 0.002 * layer, 0), (0, 7 * layer, 0), (1, 1 + layer, 1)):
                _rays(kit, "petals #fbd20c #f7bd08 matte", 22 - 3 * layer, (0.001, 0.032 - 0.007 * layer), 0.005, 1)


def _cup(kit: Kit, look: str, profile: Any, turn: float, spread: float, flare: float = 0.0) -> None:
    """A petal that wraps round the y axis by `spread` radians each way, along a (radius, y) profile."""
    radius, y = np.asarray(profile, float).T
    across = np.linspace(-1, 1, 7)[:, None]
    angles, out = turn + spread * across, radius * (1 + 0.09 * across + flare * (y / y[-1]) ** 4)
    kit.skin(
        look,
        np.dstack([out * np.sin(angles), y * (1 - 0.26 * across**2), out * np.cos(angles)]),
        closed=False,
        crease=100,
    )


@thing("tulip", "red", **FLOWER)
def tulip(kit: Kit) -> None:
    with _on_stem(kit, 0.3, 12, (0.24, 0.05), (0, 0.04)):
        profile = np.array([(0, 0), (0.016, 0.004), (0.027, 0.02), (0.028, 0.045), (0.024, 0.066), (0.02, 0.08)])
        for number in range(6):
            _cup(
                kit, "petals #d8182a satin recolor", profile * (1 - 0.12 * (number % 2), 1), number * math.tau / 6, 0.85
            )
        for paint in coat(kit, "petals", 128):
            paint.grain((0.002, 0.04, 0.002), 0.06)


@thing("rose", "red", **FLOWER)
def rose(kit: Kit) -> None:
    with _on_stem(kit, 0.34, 38, (0.075, 0.042), (0.35, 0.48, 0.6, 0.72)):
        for number in range(18):
            share = number / 17
            profile = np.array([(0, 0), (0.6, 0.12), (0.98, 0.42), (1, 0.8), (1.05, 1)]) * (
                0.004 + 0.03 * share,
                0.06 - 0.016 * share**2,
            )
            _cup(
                kit,
                pick("petals #b80e22 #cc1a2e #a50a1c roughness=0.7 recolor", number),
                profile,
                number * GOLDEN_ANGLE,
                1.7 - 0.85 * share,
                0.35 * share,
            )
        for _ in around(kit, 5):
            blade(kit, "leaves #4a7c2a satin", [(0, -0.002, 0), (0, 0.002, 0.02), (0, -0.014, 0.034)], 0.01)


@thing("daffodil", "yellow", "yellow", **FLOWER)
def daffodil(kit: Kit) -> None:
    with _on_stem(kit, 0.3, 72, (0.26, 0.018), (0, 0.01, 0.02)):
        for _ in around(kit, 6):
            blade(kit, "petals #f9df3c matte recolor", [(0, 0, 0), (0, 0.006, 0.058)], 0.034)
        kit.lathe("trumpet #f7a80c matte", [(0, 0.003), (0.011, 0.003), (0.015, 0.03), (0.021, 0.037)], 14, crease=90)


@thing("lily", "white", "white", **FLOWER)
def lily(kit: Kit) -> None:
    with _on_stem(kit, 0.36, 55, (0.12, 0.025), (0.25, 0.4, 0.55, 0.7)):
        for _ in around(kit, 6):
            blade(
                kit,
                "petals #fbf6f0 matte recolor",
                [(0, 0, 0.002), (0, 0.05, 0.015), (0, 0.07, 0.055), (0, 0.05, 0.09)],
                0.036,
                (0.2, 0.5, 0.8, 1, 0.8, 0.4, 0),
            )
            kit.tube("stamens #c9d47c matte", [(0, 0.01, 0), (0.008, 0.08, 0.014)], 0.001, 4)
            kit.ball("pollen #c9620e matte", (0.008, 0.08, 0.014), (0.005, 0.002, 0.002), 6)


@thing("fern", "green", "green", **FLOWER)
def fern(kit: Kit) -> None:
    for number in around(kit, 11):
        rise, reach = 0.62 - 0.13 * (number % 3), 0.3 + 0.12 * (number % 3)
        look = pick(either(kit, "fronds #3f7524 #558c2c satin", "fronds #55bd4c #7fd452 satin"), number)
        shares = np.linspace(0, 1, 17)
        rib = np.c_[0 * shares, rise * np.sin(2 * shares), reach * shares**1.5]
        kit.tube(look, rib[::2], 0.003, 4)
        for share, at, side in (
            (share, at, side) for share, at in zip(shares[3:], rib[3:], strict=True) for side in (1, -1)
        ):
            blade(
                kit,
                look,
                [at, np.add(at, (side * 0.1 * math.sin(2.7 * share + 0.3), 0, 0.02))],
                0.034,
                (0.8, 1, 0),
                0,
                (0, 0.6 * (1 - share), 0.8),
            )


@thing("reed", "green brown", "green brown", "bulrush, cattail", **FLOWER)
def reeds(kit: Kit) -> None:
    green = either(kit, "leaves #5c8434 #7a9a42 satin", "leaves #55bd4c #7fd452 satin")
    for number in around(kit, 24):
        top = np.array([0, 0.7 + 0.5 * (number * 0.618 % 1), 0.12 + 0.3 * (number * 0.38 % 1)])
        if number % 4:
            blade(kit, pick(green, number), [(0, 0, 0.08), top * (1, 0.7, 0.5), top], 0.035, STRAP)
        else:
            kit.tube(pick(green, 0), [(0, 0, 0.05), top * (1, 1.3, 0.6)], 0.006, 5)
            limb(kit, "heads #5a361c matte", [(*top * (1, 1.05, 0.55), 0.018), (*top * (1, 1.2, 0.58), 0.018)], 8)


@thing("seedling", "green", also="sprout", **FLOWER)
def seedling(kit: Kit) -> None:
    kit.lathe("soil #4a3624 stone tile=0.15", [(0.06, 0), (0.04, 0.014), (0, 0.022)], 16, crease=90)
    with _on_stem(kit, 0.11, 25, (0.04, 0.024), (0.55,)):
        for _ in around(kit, 2, 80):
            blade(kit, "leaves #6aa834 satin", [(0, 0, 0), (0, 0.025, 0.02), (0, 0.022, 0.06)], 0.036)
