"""What small jobs and crafts are done with, and what they leave half done. A long thing lies along z, handle last."""

from __future__ import annotations

import numpy as np

from tools.solids.declaring import thing
from tools.solids.implements.common import BLACK, BLUE, RED, STEEL, WOOD, implement
from tools.solids.kit import Kit, circle, rounded
from tools.solids.toys.playthings import RAINBOW

_SIDE_ON = {"turn": 68, "has_front": False}
_PAPER, _BANANA, _PITH = "paper #f7f6f1 matte recolor", "peel #f2cf35 satin", "fruit #f8efc8 matte"


@thing("sack", "brown", "brown", drawn=1, turn=15, has_front=False)
def sack(kit: Kit) -> None:
    """It is tied at the neck, or else its mouth is rolled down."""
    with kit.only_when("shut"):
        _sacking(kit, [(0.2, 0.42), (0.045, 0.5), (0.045, 0.53), (0.11, 0.62)], 0.2)
        cord = np.insert(0.06 * circle(12), 1, 0.51, axis=1)
        kit.tube("cord #6a4a26 matte", [*cord, *cord[:2]], 0.013, 6)
    with kit.only_when("open"):
        _sacking(kit, [(0.23, 0.38), (0.22, 0.44), (0.27, 0.44), (0.26, 0.36)], 0.04)
        kit.space("hollow", (-0.17, 0.3, -0.13), (0.17, 0.43, 0.13), name="mouth", seen="top", round=True)
    kit.grip((0, 0.52, 0))


def _sacking(kit: Kit, top: list[tuple[float, float]], gathered: float) -> None:
    """`top` is radii and heights, and `gathered` how deep the folds are there."""
    angles, rows = np.arange(40) * np.pi / 20, []
    for radius, y in rounded([(0, 0), (0.24, 0), (0.27, 0.2), *top], 2):
        depth = np.interp(y, (0.2, 0.5), (0.02, gathered))
        folds = radius * (1 + depth * np.sin(8 * angles) + 0.04 * np.sin(3 * angles))
        rows.append(np.c_[folds * np.cos(angles), np.full(40, y), 0.78 * folds * np.sin(angles)])
    kit.skin("cloth #b8935c cloth tile=0.5 recolor", rows, crease=100)


@implement("feather-duster", "pink", **_SIDE_ON)
def feather_duster(kit: Kit) -> None:
    kit.tube(WOOD, [(0, 0.108, -0.25), (0, 0.108, 0.05)], 0.01, 8)
    for number in range(16):
        with kit.placed((0, 0.108, 0.01), (10 + 9 * (number % 3), 0, 137.5 * number)):
            colour = ("#f06aa8", "#b478e0", "#f8a8c8")[number % 3]
            kit.ball(f"feathers {colour} matte", (0, 0, 0.12), (0.03, 0.012, 0.125), 8)
    kit.grip((0, 0.108, -0.19))


@implement("hedge-shears", "red", **_SIDE_ON)
def hedge_shears(kit: Kit) -> None:
    for side in kit.both_sides():
        with kit.placed((0, 0.02 + 0.003 * side, 0), (0, 17, 0)):
            kit.ball(STEEL, (0, 0, 0.12), (0.022, 0.004, 0.17), 10)
            kit.tube(STEEL, [(0, 0, -0.1), (0, 0, 0)], 0.008, 6)
            kit.tube(RED, [(0, 0, -0.29), (0, 0, -0.09)], 0.017, 8)
            kit.grip((0, 0, -0.22))


@implement("bicycle-pump", "blue", turn=15, has_front=False)
def bicycle_pump(kit: Kit) -> None:
    kit.box(BLACK, (0, 0.012, 0), (0.22, 0.024, 0.09), 0.008)
    kit.tube(BLUE, [(0, 0.02, 0), (0, 0.45, 0)], 0.026, 12)
    kit.tube(STEEL, [(0, 0.45, 0), (0, 0.64, 0)], 0.008, 8)
    kit.tube(BLACK, [(-0.12, 0.65, 0), (0.12, 0.65, 0)], 0.016, 8)
    for _ in kit.both_sides():
        kit.grip((0.07, 0.65, 0))


@implement("push-button", "red", turn=20)
def push_button(kit: Kit) -> None:
    """A large one, on a post."""
    case = "case #f0c020 satin"
    kit.lathe(STEEL, [(0, 0), (0.14, 0), (0.14, 0.02), (0.025, 0.03), (0.025, 0.8)], 16)
    kit.box(case, (0, 0.88, 0), (0.2, 0.24, 0.09), 0.015)
    kit.ball(RED, (0, 0.88, 0.045), (0.068, 0.068, 0.04), 18)
    kit.grip((0, 0.88, 0.085))


@thing("paint box", "colorful", "colorful", drawn=1.2, turn=12, has_front=False)
def paint_box(kit: Kit) -> None:
    with kit.placed(turn=(22, 0, 0)):
        kit.box("tin #f4f4f0 gloss", (0, 0.008, 0), (0.24, 0.016, 0.12), 0.005)
        for number, colour in enumerate([*RAINBOW[:6], "#7a4a26", "#26262b"]):
            at = (0.056 * (number % 4) - 0.084, 0.016, 0.056 * (number // 4) - 0.028)
            kit.ball(f"paints {colour} satin", at, (0.024, 0.006, 0.024), 10)


@thing("torn paper", "white piece", "white piece", drawn=1.1, turn=10, has_front=False)
def torn_paper(kit: Kit) -> None:
    """One sheet, upright, torn from the top nearly to its foot."""
    tear = [(0.012 * (-1) ** step, 0.05 + 0.025 * step) for step in range(11)]
    for side in (1, -1):
        with kit.placed((0, 0.05, 0), (0, 0, -15 * side)):
            outline = [(0, 0), *tear, (0.115 * side, 0.3), (0.115 * side, 0)]
            kit.prism(_PAPER, np.subtract(outline, (0, 0.05)), 0.001 * side - 0.001, 0.001 * side + 0.001)


@thing("peeled banana", "yellow", "yellow", drawn=1.5, turn=10, has_front=False)
def peeled_banana(kit: Kit) -> None:
    kit.tube(_BANANA, [(0.02, 0, 0), (0.005, 0.03, 0), (0, 0.07, 0), (0, 0.11, 0)], (0.005, 0.017, 0.021, 0.021), 10)
    kit.tube(_PITH, [(0, 0.11, 0), (0.004, 0.15, 0), (0.015, 0.19, 0), (0.022, 0.2, 0)], (0.017, 0.017, 0.013, 0.005))
    _peel(kit, [(0.018, 0.1), (0.035, 0.135), (0.065, 0.11), (0.07, 0.05)])


@thing("banana peel", "yellow", "yellow", turn=10, has_front=False)
def banana_peel(kit: Kit) -> None:
    kit.tube("stalk #6a5420 matte", [(0, 0.06, 0), (0.006, 0.095, 0)], (0.009, 0.005), 6)
    _peel(kit, [(0.004, 0.07), (0.025, 0.04), (0.04, 0), (0.11, 0.006)])


def _peel(kit: Kit, line: list[tuple[float, float]]) -> None:
    """Strips all round, each along that line of radii and heights."""
    path = rounded(line, 2)
    widths = 0.017 * np.sin(np.linspace(0.7, 3.0, len(path)))
    for degrees in (10, 100, 190, 280):
        with kit.placed(turn=(0, degrees, 0)):
            rows = [[(x, y, -w), (x, y + 0.004, 0), (x, y, w)] for (x, y), w in zip(path, widths, strict=True)]
            kit.skin(_BANANA, rows, closed=False, crease=100)


@thing("cracked egg", "brown", "brown", drawn=2.2, turn=10, has_front=False)
def cracked_egg(kit: Kit) -> None:
    """The two halves of its shell, parted below."""
    for _ in kit.both_sides():
        with kit.placed((0.012, 0, 0), (0, 0, -62)):
            rings = [np.insert(r * circle(14), 1, y, axis=1) for r, y in ((0, 0.034), (0.013, 0.03), (0.023, 0.014))]
            edge = np.insert(0.025 * circle(14), 1, 0.005 * (-1.0) ** np.arange(14), axis=1)
            kit.skin("shell #e2b68a matte recolor", [*rings, edge], crease=100)


@thing("hand towel", "blue", "blue", drawn=1, quality=0.6, turn=10, has_front=False)
def hand_towel(kit: Kit) -> None:
    """It hangs in folds from where it is bunched."""
    down, around = np.meshgrid(np.linspace(0, 1, 12), np.arange(36) * np.pi / 18, indexing="ij")
    half = np.interp(down, (0, 0.08, 0.3, 1), (0, 0.06, 0.075, 0.12))
    folds = 0.25 * half * np.sin(around) + 0.014 * np.sin(7 * np.cos(around) + 2 * down) * np.minimum(4 * down, 1)
    rows = np.dstack([half * np.cos(around), 0.45 - down * (0.42 + 0.03 * np.cos(around)), folds])
    kit.skin("cloth #4f93c9 matte recolor", rows[:10], crease=100)
    kit.skin("band #f4f4f2 matte", rows[9:11], crease=100)
    kit.skin("cloth #4f93c9 matte recolor", rows[10:], crease=100)


@thing("marshmallow", "white", "white", drawn=1.8, turn=10, has_front=False)
def marshmallow(kit: Kit) -> None:
    profile = rounded([(0, 0), (0.022, 0), (0.022, 0.045), (0, 0.045)], 2)
    kit.lathe("sugar #fdf2f0 matte recolor", profile, 16)


@thing("modelling clay", "orange", "orange", drawn=1.2, turn=10, has_front=False)
def modelling_clay(kit: Kit) -> None:
    """A lump, a ball and a roll."""
    kit.ball("clay #e8683a matte recolor", (0, 0.04, 0), (0.075, 0.055, 0.06), 14)
    kit.ball("clay #e8683a matte recolor", (0.02, 0.085, 0), (0.045, 0.035, 0.04), 12)
    kit.ball("ball #3a8ae0 matte", (0.14, 0.03, 0.03), 0.032, 12)
    kit.ball("roll #48b858 matte", (-0.12, 0.018, 0.07), (0.08, 0.018, 0.018), 12)


@thing("wrapping paper", "red", "red", drawn=1, turn=10, has_front=False)
def wrapping_paper(kit: Kit) -> None:
    """A roll, partly unrolled toward +z."""
    paper = "paper #d9362f satin recolor"
    kit.tube(paper, [(-0.28, 0.035, -0.25), (0.28, 0.035, -0.25)], 0.035, 12)
    kit.box(paper, (0, 0.004, 0), (0.56, 0.004, 0.5))
    for number in range(30):
        at = (0.1 * (number % 5) - 0.22 + 0.05 * (number // 5 % 2), 0.006, 0.075 * (number // 5) - 0.17)
        kit.ball("spots #fbf6e8 satin", at, (0.017, 0.001, 0.017), 8)


@thing("plough", "red", "red", turn=70)
def plough(kit: Kit) -> None:
    """It is hitched at +z."""
    kit.beam(RED, (0, 0.55, 0.9), (0, 0.6, -0.8), (0.1, 0.1), 0.01)
    for z in (0.35, -0.15, -0.65):
        kit.beam(RED, (0, 0.58, z), (0, 0.2, z - 0.08), (0.05, 0.08))
        for _ in kit.both_sides():
            rows = [[(0, 0, z + 0.25), (0.22, 0, z - 0.15)], [(0.02, 0.18, z + 0.03), (0.2, 0.2, z - 0.2)],
                    [(0.03, 0.34, z), (0.3, 0.38, z - 0.25)]]  # fmt: skip
            kit.skin("shares #b8bec6 metal", rows, closed=False, crease=100)
    kit.grip((0, 0.55, 0.9))
