"""Bags and a suitcase."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import (
    BLUE,
    CREAM,
    DARK_BROWN,
    GREEN,
    YELLOW,
    arc,
    disc,
    either,
    hollow,
    in_both_styles,
    surface,
    tub,
    upright,
)
from tools.solids.kit import Kit, rounded

_CASE = (0.33, 0.22)  # half width and half depth, as it lies
_CASE_SEAM, _CASE_THICKNESS = 0.13, 0.2


@in_both_styles(
    "bag-solid-1", "brown paper", "green", 1.3, also=("paper bag", "shopping bag"), scales=(0.55, 1.8), turn=22
)
def paper_bag(kit: Kit) -> None:
    x, rim, z, wall = 0.17, 0.3, 0.1, either(kit, 0.0045, 0.007)
    paper = either(kit, "paper #bd9560 matte mottle recolor", f"paper {GREEN} satin recolor")
    random = np.random.default_rng(3)
    rows = []
    for y in (0, 0.075, 0.16, rim - 0.035, rim):
        # Each end is folded inward along its middle, and the paper is a little crumpled.
        fold = 0.02 * min(y / 0.075, 1)
        front = [(across, z) for across in np.linspace(-x, x, 5)]
        half = np.array([*front, (x - fold, 0)])
        outline = np.vstack([half, -half]) + random.normal(0, either(kit, 0.0016, 0), (12, 2))
        rows.append(np.insert(outline, 1, y, axis=1))
    inside = [row * (1 - wall / x, 1, 1 - wall / z) for row in rows[::-1]]
    inside[-1][:, 1] = wall
    kit.skin(paper, [*rows, *inside, inside[-1] * (0, 1, 0)], crease=either(kit, 2, 20))
    cord = either(kit, "handles #9c7443 matte", f"handles {YELLOW} satin")
    for side in (1, -1):
        loop = [(0.06, rim - 0.04), *arc((0, rim + 0.03), (0.06, 0.075), 0, 180), (-0.06, rim - 0.04)]
        kit.tube(cord, upright(loop, side * (z + 0.005)), either(kit, 0.0035, 0.008), 8)
        for across in (-0.06, 0.06):
            kit.ball(cord, (across, rim - 0.04, side * (z + 0.005)), either(kit, 0.006, 0.013), 8)
    hollow(kit, wall, rim, (x - 0.032, z - 0.012))
    kit.grip((0, rim + 0.105, 0))


@in_both_styles("suitcase-solid-1", "brown leather", "blue", 1.15, scales=(0.75, 1.5), turn=22)
def suitcase(kit: Kit) -> None:
    """Shut, it stands with its handle up. Open, it lies on its back with the lid raised."""
    with kit.only_when("shut"), kit.placed((0, _CASE[1], 0), (90, 0, 0)), kit.placed((0, -_CASE_SEAM, 0), (0, 180, 0)):
        _case_bottom(kit)
        _case_lid(kit)
    with kit.only_when("open"):
        _case_bottom(kit)
        with kit.placed((0, _CASE_SEAM, -_CASE[1]), (-104, 0, 0)), kit.placed((0, -_CASE_SEAM, _CASE[1])):
            _case_lid(kit)
        hollow(kit, 0.022, _CASE_SEAM, (_CASE[0] - 0.03, _CASE[1] - 0.03))
    surface(kit, "top", (0.2, 2 * _CASE[1], -0.03), (0.07, 0.06), only_when="shut")
    kit.grip((0, 2 * _CASE[1] + 0.06, -0.03))


def _case_half(kit: Kit, depth: float) -> None:
    x, z = _CASE
    trim = either(kit, "straps #4a2c1a leather", f"straps {DARK_BROWN} satin")
    tub(kit, either(kit, "shell #96592f leather recolor", f"shell {BLUE} satin recolor"), _CASE, depth, 0.018, 0.04)
    kit.block(
        either(kit, "lining #d8c8a4 cloth", f"lining {CREAM} matte"),
        (0.019 - x, 0.01, 0.019 - z),
        (x - 0.019, 0.022, z - 0.019),
        0.004,
    )
    for _ in kit.both_sides():
        line = [(z + 0.002, depth), (z + 0.002, 0.012), (z - 0.01, -0.002)]
        line += [(-out, y) for out, y in line[::-1]]
        kit.skin(trim, [[(across, y, out) for out, y in line] for across in (0.165, 0.21)], closed=False)


def _case_bottom(kit: Kit) -> None:
    z = _CASE[1]
    brass = either(kit, "catches #c2a256 metal", f"catches {YELLOW} satin")
    _case_half(kit, _CASE_SEAM)
    bar = rounded([(-0.075, 0.1, z), (-0.07, 0.1, z + 0.065), (0.07, 0.1, z + 0.065), (0.075, 0.1, z)])
    kit.tube(either(kit, "handle #3d2415 leather", f"handle {DARK_BROWN} satin"), bar, either(kit, 0.011, 0.016))
    for side in (1, -1):
        kit.box(brass, (side * 0.075, 0.1, z), (0.04, 0.036, 0.014), 0.004)
        kit.box(brass, (side * 0.187, 0.11, z), (0.056, 0.034, 0.008), 0.003)


def _case_lid(kit: Kit) -> None:
    with kit.placed((0, _CASE_THICKNESS, 0), (180, 0, 0)):
        _case_half(kit, _CASE_THICKNESS - _CASE_SEAM)
    with kit.placed((0, _CASE_THICKNESS, 0), (-90, 0, 0)):
        disc(kit, either(kit, "sticker #dccfa8 matte", f"sticker {YELLOW} satin"), (-0.06, -0.05, 0), 0.05, 0.001)
        with kit.placed((0.06, 0.07, 0), (0, 0, 14)):
            kit.box(either(kit, "ticket #3f6f8f matte", "ticket #f0434f satin"), (0, 0, 0), (0.11, 0.07, 0.002))
        for side in (1, -1):
            kit.box(
                either(kit, "catches #c2a256 metal", f"catches {YELLOW} satin"),
                (side * 0.187, -0.1, 0.002),
                (0.058, 0.04, 0.008),
                0.003,
            )
