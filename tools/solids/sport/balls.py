"""Balls, and what else is thrown or hit."""

from __future__ import annotations

import itertools
import math

import numpy as np

from scenec.importers.models.soup import unit
from tools.solids.clay import around, blade, pick
from tools.solids.coats import Paint, coat, ramp
from tools.solids.containers.forms import either
from tools.solids.declaring import thing
from tools.solids.kit import Kit, rotation, rounded
from tools.solids.outdoors.common import ALL_ROUND
from tools.solids.trees.foliage import directions

_ASKEW = rotation((25, 30, 20))


def _ways(paint: Paint) -> np.ndarray:
    """Each texel's direction from the middle, turned so that no seam lies square to the view."""
    return np.asarray(unit(paint.points) @ _ASKEW)


def _from_seam(paint: Paint) -> np.ndarray:
    """How far each texel is from the one seam of a ball made of two pieces, with a sign for its side."""
    x, y, z = _ways(paint).T
    return np.asarray(y - 0.95 * (x * x - z * z))


@thing("ball", "red", "red", quality=0.84, **ALL_ROUND)
def play_ball(kit: Kit) -> None:
    """A rubber ball with a band round it, as children draw one."""
    angles = np.radians(np.r_[np.linspace(0, 76, 9), 80, 84, 96, 100, np.linspace(104, 180, 9)])
    rubber, band = (
        either(kit, "rubber #cf2a2a gloss recolor", "rubber #f0434f satin recolor"),
        "band #f4f1e8 gloss recolor",
    )
    with kit.placed(turn=(12, 0, 28)):
        profile = 0.11 * np.c_[np.sin(angles), -np.cos(angles)]
        kit.lathe(lambda middle: band if abs(middle[1]) < 0.019 else rubber, profile, 40, crease=90)


@thing("soccer ball", "white black", also="ball", **ALL_ROUND)
def soccer_ball(kit: Kit) -> None:
    kit.ball("cover #f2f1ed roughness=0.35 recolor", (0, 0, 0), 0.11, 36)
    golden = (1 + math.sqrt(5)) / 2
    corners = unit(np.array([np.roll((0, a, b * golden), turn) for a in (1, -1) for b in (1, -1) for turn in range(3)]))
    faces = unit(
        np.array([sum(three) for three in itertools.combinations(corners, 3) if np.linalg.norm(sum(three)) > 2.3])
    )
    for paint in coat(kit, "cover", 448):
        nearness = _ways(paint) @ np.vstack([corners * 0.974, faces]).T
        best = np.sort(nearness, axis=1)
        paint.tint("#19191c", nearness.argmax(axis=1) < len(corners))
        paint.shade(1 - 0.5 * ramp(best[:, -1] - best[:, -2], 0.012, 0))


@thing("basketball", "orange", **ALL_ROUND)
def basketball(kit: Kit) -> None:
    kit.ball("cover #d2611c roughness=0.6", (0, 0, 0), 0.12, 36)
    for paint in coat(kit, "cover", 384):
        x, y, _ = np.abs(_ways(paint).T)
        paint.grain(0.002, 0.04)
        paint.tint("#1c1512", ramp(np.min([x, y, np.abs(x - 0.5 - 0.3 * y * y)], axis=0), 0.028, 0.018))


@thing("tennis ball", "yellow green", **ALL_ROUND)
def tennis_ball(kit: Kit) -> None:
    kit.ball("felt #cfe03a roughness=1", (0, 0, 0), 0.034, 32)
    for paint in coat(kit, "felt", 224):
        paint.tint("#f3f3e6", ramp(np.abs(_from_seam(paint)), 0.09, 0.05))
        paint.grain(0.0008, 0.045)


@thing("softball", "yellow", "yellow", **ALL_ROUND)
def softball(kit: Kit) -> None:
    kit.ball("cover #e3e64a satin", (0, 0, 0), 0.048, 32)
    for paint in coat(kit, "cover", 256, markings=True):
        seam, (x, _, z) = np.abs(_from_seam(paint)), _ways(paint).T
        paint.tint("#c4201c", ramp(seam, 0.13, 0.1) * ramp(np.sin(np.arctan2(x, z) * 50 + seam * 22), 0, 0.5))


@thing("volleyball", "white blue", **ALL_ROUND)
def volleyball(kit: Kit) -> None:
    kit.ball("cover #f3f2ec satin", (0, 0, 0), 0.105, 36)
    for paint in coat(kit, "cover", 384):
        ways = np.abs(_ways(paint))
        face, rows = ways.argmax(axis=1), np.arange(len(ways))
        across, ranked = ways[rows, (face + 1) % 3] / ways[rows, face], np.sort(ways, axis=1)
        paint.tint("#1f4fa8", (across < 0.3) * (face != 1))
        paint.tint("#f5c91c", (across < 0.3) * (face == 1))
        paint.shade(1 - 0.45 * ramp(np.minimum(np.abs(across - 0.3), ranked[:, 2] - ranked[:, 1]), 0.03, 0))


@thing("beach ball", "red blue yellow", "red blue yellow", quality=0.78, **ALL_ROUND)
def beach_ball(kit: Kit) -> None:
    def panel(at: np.ndarray) -> str:
        number = 1 if abs(at[1]) > 0.195 else int((math.atan2(at[0], at[2]) + math.pi) / math.tau * 6)
        return pick("panels #e3242b #f6f4ef #1f72d6 #f9cf1c #f6f4ef #2fa84a roughness=0.25", number)

    angles = np.linspace(0, math.pi, 19)
    with kit.placed(turn=(30, 0, 20)):
        kit.lathe(panel, 0.2 * np.c_[np.sin(angles), np.cos(angles)], 36)


@thing("golf ball", "white", "white", quality=0.7, **ALL_ROUND)
def golf_ball(kit: Kit) -> None:
    kit.ball("cover #f6f6f2 roughness=0.3 recolor", (0, 0, 0), 0.022, 28)
    for paint in coat(kit, "cover", 256, markings=True):
        ways, dimples = unit(paint.points), directions(either(kit, 260, 110)).astype(np.float32)
        offset = (ways - dimples[(ways @ dimples.T).argmax(axis=1)]) / either(kit, 0.1, 0.14)
        paint.shade(1 - ramp(np.linalg.norm(offset, axis=1), 1, 0.8) * (0.1 + 0.14 * offset[:, 1]))


@thing("bowling ball", "black", "purple", quality=0.7, **ALL_ROUND)
def bowling_ball(kit: Kit) -> None:
    kit.ball(f"cover {either(kit, '#1c2452', '#7a5ac8')} gloss", (0, 0, 0), 0.108, 32)
    for paint in coat(kit, "cover", 256, markings=True):
        paint.mottle("#4a62b4", (0.05, 0.015, 0.03), 0.7)
        paint.blob("#050506", (0.02, 0.078, 0.072), 0.013)
        paint.blob("#050506", (0, 0.03, 0.104), 0.015)


@thing("bowling pin", "white", "white", "skittle", **ALL_ROUND)
def bowling_pin(kit: Kit) -> None:
    profile = rounded(
        [(0, 0), (0.028, 0), (0.072, 0.11), (0.02, 0.235), (0.022, 0.28), (0.04, 0.35), (0.02, 0.382), (0, 0.382)], 2
    )
    kit.lathe(lambda at: "stripe #cf1c22 gloss" if 0.24 < at[1] < 0.28 else "pin #f5f3ee gloss", profile, 24, crease=90)


@thing("football", "brown", also="rugby ball", turn=10, has_front=False)
def football(kit: Kit) -> None:
    y = np.linspace(-1, 1, 21)
    with kit.placed(turn=(-30, 0, -72)):
        kit.lathe("cover #73361c roughness=0.55", np.c_[0.086 * (1 - y * y) ** 0.8, 0.14 * y], 28, crease=90)
        for paint in coat(kit, "cover", 256):
            paint.grain(0.002, 0.06)
            paint.tint("#efebe0", ramp(np.abs(np.abs(paint.y) - 0.085), 0.009, 0.007))
            paint.tint("#24120a", ramp(np.minimum(np.abs(paint.x), np.abs(paint.z)), 0.002, 0.0005))
        for at in np.linspace(-0.042, 0.042, 7):
            kit.box("laces #f3f0e6 matte", (0, at, 0.086 - 3.6 * at * at), (0.028, 0.005, 0.004), 0.001)
            kit.box("laces #f3f0e6 matte", (0, at, 0.086 - 3.6 * at * at), (0.006, 0.015, 0.003))


@thing("shuttlecock", "white", "white", **ALL_ROUND)
def shuttlecock(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, -50)):
        kit.lathe("cork #efe8d8 matte", [(0, 0), (0.008, 0.003), (0.013, 0.012), (0.013, 0.02)], 16, crease=90)
        kit.lathe("band #c4201c satin", [(0.0132, 0.02), (0.0132, 0.025), (0, 0.025)], 16)
        for _ in around(kit, 14):
            blade(
                kit,
                "feathers #f8f7f3 matte",
                [(0, 0.024, 0.011), (0, 0.09, 0.033)],
                0.017,
                (0.1, 0.12, 0.3, 0.9, 1, 0.7, 0.2),
                0,
                (0.95, 0, 0.3),
            )
