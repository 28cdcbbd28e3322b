"""Things of cloth and leather, which are known by their seams, laces and creases."""

from __future__ import annotations

import itertools
import math

import numpy as np

from tools.solids.clay import limb, lumpy, melted
from tools.solids.coats import Paint, coat, ramp
from tools.solids.declaring import thing
from tools.solids.kit import Kit, circle, rounded
from tools.solids.still_life.things import HEAD_ON

# A shop's bust, as (y, half width, half depth) from its foot to its neck.
_BUST = rounded(
    [(0, 0.15, 0.085), (0.18, 0.155, 0.095), (0.36, 0.185, 0.108), (0.47, 0.215, 0.085), (0.505, 0.19, 0.065),
     (0.545, 0.075, 0.058), (0.56, 0.056, 0.054)], 2,
)  # fmt: skip


def _pillar(kit: Kit, look: str, sections: np.ndarray, squareness: float = 0.75, sides: int = 40) -> None:
    """Add a closed upright body through (y, half width, half depth) sections."""
    x, z = (np.sign(axis) * np.abs(axis) ** squareness for axis in circle(sides).T)
    whole = [sections[0] * (1, 0, 0), *sections, sections[-1] * (1, 0, 0)]
    kit.skin(look, [np.c_[wide * x, np.full(sides, y), deep * z] for y, wide, deep in whole], crease=70)


def _band(kit: Kit, look: str, path: np.ndarray, half_width: float, half_thickness: float) -> None:
    """Add a strap whose width lies along x."""
    way = np.gradient(path, axis=0)
    out = np.cross(way, (1, 0, 0))
    out /= np.linalg.norm(out, axis=1, keepdims=True)
    across, through = circle(8).T[..., None]
    rings = [
        at + half_width * across * (1, 0, 0) + half_thickness * through * up for at, up in zip(path, out, strict=True)
    ]
    kit.skin(look, rings, crease=80)


@thing("tie", "red striped displayed dressed", also="necktie", **HEAD_ON)
def displayed_tie(kit: Kit) -> None:
    """It is knotted on a shop's bust, since a tie does not stand, and laid flat it is only a strip of cloth."""
    with kit.placed(turn=(0, 8, 0)):
        with lumpy(kit, (0.05, 0.13, 0.05), 0.0022):
            _pillar(kit, "shirt #b4c2d6 matte", _BUST)
        _pillar(kit, "stand #3a3634 satin", np.array([(0.55, 0.05, 0.048), (0.625, 0.047, 0.046)]), 1, 24)
        _pillar(kit, "stand #3a3634 satin", np.array([(-0.018, 0.158, 0.095), (0.002, 0.158, 0.095)]))
        for paint in coat(kit, "shirt", 256):
            paint.relief((0.025, 0.12, 0.05), 0.05)
            paint.line(
                "#8494ac", [(0.085, 0.39), (0.085, 0.29), (0.155, 0.29), (0.155, 0.39), (0.085, 0.39)], 0.003, (0, 1)
            )
        for _ in kit.both_sides():
            _add_collar(kit)
        _add_tie(kit)


def _add_collar(kit: Kit) -> None:
    turn = np.linspace(math.pi, 0.12, 14)
    front = ramp(turn, 1.4, 0.1)
    top = np.c_[0.056 * np.sin(turn), 0.598 - 0.032 * front, (0.056 + 0.012 * front) * np.cos(turn)]
    hem = np.c_[0.082 * np.sin(turn * 0.8 + 0.62), 0.54 - 0.058 * front, (0.07 + 0.028 * front) * np.cos(turn)]
    kit.skin(
        "collar #ccd6e4 matte",
        [top * (0.92, 0.99, 0.92), top, (top + hem) / 2 * (1.05, 1, 1.05), hem],
        False,
        crease=80,
    )


def _add_tie(kit: Kit) -> None:
    silk = "silk #a01c28 roughness=0.45 recolor"
    knot = rounded([(0.505, 0.008, 0.007), (0.515, 0.015, 0.013), (0.55, 0.027, 0.016), (0.562, 0.02, 0.008)], 2)
    with kit.placed((0, 0.51, 0.094), (-22, 0, 0)), kit.placed((0, -0.51, 0)):
        _pillar(kit, silk, knot, 1, 16)
    y = np.r_[np.linspace(0.52, 0.075, 24), 0.05, 0.025]
    half = np.asarray(np.interp(y, (0.025, 0.075, 0.3, 0.46, 0.515), (0.001, 0.056, 0.048, 0.029, 0.011)))
    chest = np.interp(np.maximum(y, 0.34), _BUST[:, 0], _BUST[:, 2]) + 0.012 + 0.014 * ramp(y, 0.44, 0.51)
    across = np.linspace(-1, 1, 9)
    dimples = 0.006 * ramp(y, 0.43, 0.5)[:, None] * np.exp(-np.square(across / 0.35))
    rows = np.dstack([half[:, None] * across, y[:, None] + 0 * across, chest[:, None] - 0.007 * across**4 - dimples])
    kit.skin(silk, rows, closed=False, crease=80)
    for paint in coat(kit, "silk", 320):
        slant = np.where(paint.y > 0.512, -1, 1) * paint.x + paint.y
        paint.tint("#e2b8b0", 0.8 * ramp(np.abs(slant % 0.04 - 0.02), 0.0035, 0.002))
        paint.grain(0.0015, 0.03)


@thing("backpack 2", "blue displayed", also="rucksack", **HEAD_ON)
def daypack(kit: Kit) -> None:
    """It sags as a half-full one does, and is turned to show its pockets and both its straps."""
    cloth, webbing = "cloth #2c5490 roughness=0.8 recolor", "webbing #1c1c20 matte"
    body = rounded(
        [(0, 0.11, 0.06), (0.004, 0.165, 0.105), (0.12, 0.17, 0.11), (0.3, 0.155, 0.088), (0.43, 0.125, 0.062),
         (0.465, 0.03, 0.02)], 3,
    )  # fmt: skip
    pocket = rounded([(0.04, 0.08, 0.02), (0.045, 0.128, 0.055), (0.2, 0.125, 0.045), (0.245, 0.07, 0.012)], 3)
    with kit.placed(turn=(0, -46, 0)):
        with lumpy(kit, 0.11, (0.007, 0.003, 0.008)), lumpy(kit, (0.05, 0.035, 0.05), 0.002):
            _pillar(kit, cloth, body, 0.66, 44)
            with kit.placed((0, 0, 0.1)):
                _pillar(kit, cloth, pocket, 0.55, 32)
            for _ in kit.both_sides():
                with kit.placed((0.163, 0, 0)):
                    _pillar(
                        kit,
                        "net #26262a matte",
                        rounded([(0.03, 0.01, 0.04), (0.05, 0.036, 0.062), (0.17, 0.022, 0.058)], 2),
                        1,
                        16,
                    )
        for paint in coat(kit, "cloth", 512):
            _sew_daypack(paint)
        for _ in kit.both_sides():
            _band(
                kit,
                webbing,
                rounded([(0.045, 0.41, -0.05), (0.07, 0.46, -0.17), (0.11, 0.3, -0.235), (0.13, 0.16, -0.19)]),
                0.033,
                0.009,
            )
            _band(
                kit,
                webbing,
                rounded([(0.13, 0.18, -0.197), (0.135, 0.05, -0.16), (0.12, 0.03, -0.08)], 2),
                0.012,
                0.002,
            )
            _band(
                kit,
                webbing,
                rounded([(0.13, 0.17, -0.2), (0.14, 0.06, -0.23), (0.15, 0.02, -0.22), (0.17, 0.025, -0.3)], 2),
                0.011,
                0.002,
            )
            _band(
                kit,
                webbing,
                rounded([(0.152, 0.29, 0.06), (0.166, 0.29, 0), (0.15, 0.29, -0.06)], 2) * (1.01, 1, 1),
                0.003,
                0.01,
            )
        kit.tube(
            webbing,
            rounded([(-0.04, 0.44, -0.025), (-0.04, 0.515, -0.04), (0.04, 0.51, -0.04), (0.04, 0.44, -0.025)]),
            0.0055,
            6,
        )
        for x, y, z in ((-0.07, 0.19, 0.156), (0.1, 0.37, 0.074), (0.085, 0.39, 0.07)):
            kit.beam("pulls #707478 satin", (x, y, z), (x + 0.004, y - 0.035, z + 0.012), (0.009, 0.003), 0.001)


def _sew_daypack(paint: Paint) -> None:
    paint.grain(0.0016, 0.05)
    paint.grain(0.06, 0.05)
    paint.relief((0.04, 0.018, 0.04), 0.05)
    paint.shade(1 - 0.5 * ramp(paint.y, 0.052, 0.048))
    for plane in (0.04, -0.02):  # two zips run over its top
        aside = np.abs(paint.z - plane * (1.5 - 1.3 * paint.y))
        paint.tint("#101014", ramp(aside, 0.0045, 0.003) * (paint.y > 0.17))
    paint.tint("#101014", ramp(np.abs(paint.y - 0.192), 0.0048, 0.003) * (paint.z > 0.118))
    paint.tint("#c8ccd0", (np.abs(paint.x) < 0.024) * (np.abs(paint.y - 0.32) < 0.012) * (paint.z > 0))


# Each finger and the thumb, as (x, y, z, radius) stations.
_FINGERS = [
    [(0.055, 0.06, 0, 0.025), (0.095, 0.15, -0.012, 0.023), (0.088, 0.225, 0.03, 0.018)],
    [(0.03, 0.07, -0.02, 0.024), (0.062, 0.18, -0.04, 0.022), (0.056, 0.262, 0.012, 0.018)],
    [(0.005, 0.07, -0.025, 0.024), (0.024, 0.19, -0.055, 0.022), (0.02, 0.282, 0.002, 0.018)],
    [(-0.02, 0.07, -0.025, 0.024), (-0.014, 0.19, -0.058, 0.022), (-0.018, 0.286, 0, 0.018)],
]
_THUMB = [(-0.045, 0.04, 0.01, 0.03), (-0.112, 0.11, 0.015, 0.026), (-0.128, 0.21, 0.05, 0.018)]
_HEEL = [
    (-0.055, 0.045, 0.018, 0.027),
    (-0.02, 0.012, 0.03, 0.025),
    (0.04, 0.014, 0.03, 0.024),
    (0.07, 0.08, 0.012, 0.024),
]
_LACE = "laces #d0a060 roughness=0.6"


@thing("baseball glove", "brown leather displayed", also="mitt, baseball mitt", **HEAD_ON)
def fielders_glove(kit: Kit) -> None:
    """It leans back on its heel, with its pocket open to the viewer."""
    with kit.placed(turn=(0, 14, -24)), kit.placed(turn=(-24, 0, 0)):
        with lumpy(kit, 0.03, 0.0012), melted(kit, 3600, 110, 4):
            hide = "hide #9a5424 roughness=0.4 recolor"
            fingers = [limb(kit, hide, stations, 12, 3) for stations in _FINGERS]
            thumb, heel = (limb(kit, hide, stations, 12, 3) for stations in (_THUMB, _HEEL))
            kit.ball(hide, (-0.012, 0.095, -0.03), (0.085, 0.082, 0.02))
        _add_web(kit, thumb, fingers[-1])
        for paint in coat(kit, "hide", 448):
            _wear_glove(paint, fingers)
        for left, right in itertools.pairwise(fingers):
            for start, end in ((-1, -5), (-5, -1)):
                kit.tube(_LACE, [_on_its_face(left[start]), _on_its_face(right[end])], 0.0026, 5)
        for station in (*heel[2:-2:2], *thumb[5::3], *fingers[0][5::3]):
            x, y, z = _on_its_face(station)
            kit.tube(
                _LACE,
                [(x - 0.005, y - 0.008, z - 0.004), (x, y, z + 0.001), (x + 0.005, y + 0.008, z - 0.004)],
                0.0026,
                5,
            )
        for end, way in itertools.product((thumb[8], fingers[0][9]), (0.01, 0.035)):  # the loose ends of two knots
            start, out = end[:3] * (1.22, 1, 1), np.sign(end[0])
            kit.tube(
                _LACE,
                start + rounded([(0, 0, 0), (0.035 * out, way, 0.01), (0.045 * out, way - 0.05, 0.02)], 2),
                0.0026,
                5,
            )


def _on_its_face(station: np.ndarray) -> np.ndarray:
    return np.asarray(np.add(station[:3], (0, 0, station[3])))


def _add_web(kit: Kit, thumb: np.ndarray, finger: np.ndarray) -> None:
    """Add the woven strips between the thumb and the first finger, and the laced roll along their top."""
    along = np.linspace(0.42, 1, 15)
    sides = [
        np.transpose([np.interp(along, np.linspace(0, 1, len(line)), axis) for axis in line.T[:3]])
        for line in (thumb, finger)
    ]
    share = np.linspace(0, 1, 15)[None, :, None]
    web = (
        sides[0][:, None] * (1 - share) + sides[1][:, None] * share + np.sin(math.pi * share) * (-0.018, 0.016, -0.026)
    )
    weave = np.sin(np.arange(15) * math.pi / 3)
    for first in (0, 3, 6, 9):
        lift = 0.0025 * (-1) ** first * weave[:, None] * (0, 0, 1)
        kit.skin("hide #8a4820 roughness=0.4 recolor", web[first : first + 3] + lift, closed=False, crease=80)
        kit.skin(
            "hide #a8602c roughness=0.4 recolor",
            web[:, first + 2 : first + 5].swapaxes(0, 1) - lift,
            closed=False,
            crease=80,
        )
    kit.tube("hide #9a5424 roughness=0.4 recolor", web[-1], 0.011, 8)
    turns = np.linspace(0, 1, 70)
    spine = np.transpose([np.interp(turns, share.ravel(), axis) for axis in web[-1].T])
    kit.tube(_LACE, spine + 0.012 * np.c_[0 * turns, np.cos(55 * turns), np.sin(55 * turns)], 0.0024, 4)


def _wear_glove(paint: Paint, fingers: list[np.ndarray]) -> None:
    paint.mottle("#5c2c12", 0.035, 0.45)
    paint.mottle("#c48848", 0.02, 0.3)
    paint.grain(0.0015, 0.05)
    paint.relief((0.03, 0.005, 0.03), 0.09)
    paint.shade(1 - 0.5 * ramp(np.hypot(paint.x + 0.025, paint.y - 0.12), 0.075, 0.015))  # oil darkens the pocket
    for left, right in itertools.pairwise(fingers):
        seam = (left + right) / 2
        aside = np.abs(paint.x - np.interp(paint.y, seam[:, 1], seam[:, 0]))
        paint.tint("#24100a", 0.85 * ramp(aside, 0.004, 0.001) * ramp(paint.y, 0.13, 0.17))
