"""Machines of the shop and the house."""

from __future__ import annotations

import itertools

import numpy as np
from PIL import ImageDraw

from tools.solids.containers.forms import BLUE, RED, either
from tools.solids.furniture import shapes as s
from tools.solids.home.prints import face, printed, write
from tools.solids.home.things import thing
from tools.solids.kit import Kit
from tools.solids.toys.playthings import RAINBOW

_BLACK, _STEEL = f"black {s.BLACK}", f"steel {s.STEEL}"


@printed("drinks", (300, 600), "#dfe6ea")
def _drinks(pen: ImageDraw.ImageDraw) -> None:
    for row, column in itertools.product(range(5), range(5)):
        x, y = 18 + 56 * column, 120 * row
        pen.rounded_rectangle((x, y + 40, x + 40, y + 104), 8, RAINBOW[(row * 3 + column // 2) % 8])
        pen.rectangle((x + 13, y + 18, x + 27, y + 42), RAINBOW[(row * 3 + column // 2) % 8])
        pen.rectangle((x, y + 62, x + 40, y + 80), "#ffffff")
        pen.rectangle((0, y + 104, 300, y + 118), "#3a3d44")


@printed("price", (200, 80), "#17241c")
def _price(pen: ImageDraw.ImageDraw) -> None:
    write(pen, (100, 40), "4.50", 68, "#6ff09a")


@thing("vending-machine", "red", large=True, turn=20)
def vending_machine(kit: Kit) -> None:
    kit.box(f"body {either(kit, '#bd2428', RED)} gloss recolor", (0, 0.92, 0), (0.95, 1.84, 0.75), 0.02)
    kit.box(_BLACK, (-0.11, 1.12, 0.375), (0.66, 1.26, 0.01))
    face(kit, "drinks", (-0.11, 1.12, 0.382), (0.3, 0.6), "gloss")
    kit.box(_BLACK, (-0.11, 0.27, 0.375), (0.58, 0.18, 0.02), 0.008)
    kit.box(_STEEL, (0.34, 1.15, 0.375), (0.17, 0.5, 0.014), 0.005)
    face(kit, "price", (0.34, 1.33, 0.384), (0.065, 0.026))
    for x, y in itertools.product((0.295, 0.34, 0.385), (1.22, 1.17, 1.12, 1.07)):
        kit.box(_BLACK, (x, y, 0.384), (0.032, 0.034, 0.006))


@thing("cash-register", "gray", turn=25)
def cash_register(kit: Kit) -> None:
    body = f"body {either(kit, '#8b8f96', s.TOY_GRAY[:7])} satin recolor"
    kit.box(body, (0, 0.05, 0), (0.38, 0.1, 0.38), 0.008)
    kit.box(_BLACK, (0, 0.05, 0.19), (0.34, 0.065, 0.012), 0.004)
    s.disc(kit, _STEEL, (0, 0.05, 0.195), 0.012, 0.005, 10)
    with kit.placed((0, 0.12, -0.01), (22, 0, 0)):
        kit.box(body, (0, 0, 0), (0.35, 0.08, 0.3), 0.012)
        for row, column in itertools.product(range(4), range(5)):
            look = f"keys {('#f1f1ee', RED, BLUE)[max(0, column - 2)]} satin"
            kit.box(look, (0.042 * column - 0.04, 0.043, 0.045 * row - 0.04), (0.033, 0.014, 0.035), 0.003)
    kit.beam("receipt #ffffff matte", (-0.115, 0.17, -0.05), (-0.115, 0.28, -0.09), (0.06, 0.001))
    kit.box(body, (0.06, 0.24, -0.13), (0.03, 0.12, 0.025))
    kit.box(_BLACK, (0.06, 0.31, -0.13), (0.17, 0.075, 0.035), 0.006)
    face(kit, "price", (0.06, 0.31, -0.112), (0.07, 0.028))


@thing("sewing-machine", "white", turn=15)
def sewing_machine(kit: Kit) -> None:
    body = "body #efede8 gloss recolor"
    for low, high in (
        ((-0.2, 0), (0.2, 0.06)),
        ((0.08, 0.02), (0.2, 0.28)),
        ((-0.17, 0.19), (0.19, 0.28)),
        ((-0.17, 0.135), (-0.1, 0.27)),
    ):
        kit.block(body, (*low, -0.06), (*high, 0.06), 0.022)
    kit.tube(_STEEL, [(-0.135, 0.06, 0.02), (-0.135, 0.14, 0.02)], [0.002, 0.006], 6)
    kit.box(_STEEL, (-0.135, 0.07, 0.025), (0.025, 0.004, 0.04))
    kit.box(f"cloth {BLUE} cloth", (-0.11, 0.062, 0.02), (0.14, 0.004, 0.17))
    kit.tube(_STEEL, [(0.2, 0.22, 0), (0.225, 0.22, 0)], 0.045, 20)
    for y in (0.13, 0.22):
        s.disc(kit, f"thread {RED} satin", (0.14, y, 0.06), 0.026, 0.012)
    kit.tube(f"thread {RED} satin", [(0.09, 0.28, 0), (0.09, 0.325, 0)], 0.015)
    kit.tube(f"thread {RED} satin", [(0.09, 0.31, 0), (-0.135, 0.285, 0.02)], 0.0012, 4)


@thing("air-conditioner", "white", large=True, turn=15)
def air_conditioner(kit: Kit) -> None:
    kit.box("body #f1f1ee gloss recolor", (0, 0.14, 0), (0.85, 0.28, 0.2), 0.035)
    kit.box(_BLACK, (0, 0.065, 0.092), (0.74, 0.065, 0.02))
    for y in np.linspace(0.045, 0.085, 3):
        kit.box("slats #dcdcda satin", (0, y, 0.1), (0.74, 0.007, 0.02))
    kit.ball("light #4fd47a gloss", (0.34, 0.15, 0.1), 0.008, 8)
