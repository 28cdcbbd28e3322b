"""What lies on the ground, or is made of it."""

from __future__ import annotations

import math

import numpy as np

from scenec.importers.models.soup import unit
from tools.solids.clay import LEAF, around, blade, heaped, limb, lumpy, melted, pick
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import BROWN, RED, either, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit, rounded
from tools.solids.outdoors.common import ALL_ROUND

BARK = "#6f5a42 furrowed-bark matte"


def _bark(kit: Kit, tile: float = 0.25) -> str:
    return either(kit, f"bark {BARK} tile={tile}", f"bark {BROWN} satin")


@thing("rock", "gray", "gray", "stone", options={"size": 1.0}, scales=(0.6, 2.2), quality=0.78, **ALL_ROUND)
@thing("boulder", "gray", "gray", options={"size": 2.6}, scales=(0.7, 1.6), **ALL_ROUND)
def rock(kit: Kit, size: float) -> None:
    facets = unit(np.random.default_rng(5).normal(size=(30, 3)))
    rise, turn = np.meshgrid(np.linspace(-math.pi / 2, math.pi / 2, 25), np.arange(48) * math.tau / 48, indexing="ij")
    ways = np.dstack([np.cos(rise) * np.cos(turn), np.sin(rise), -np.cos(rise) * np.sin(turn)])
    rows = ways / np.maximum((ways @ facets.T).max(axis=2, keepdims=True), 0.8) * (0.4, 0.34, 0.32) + (0, 0.12, 0)
    rows[..., 1] = rows[..., 1].clip(0, 0.42)
    with kit.placed(scale=size):
        with lumpy(kit, 0.07 * size, either(kit, 0.004, 0) * size, either(kit, 35, 14)):
            kit.skin(f"rock {either(kit, '#8f8b84', '#918ca0')} matte recolor", rows)
        for paint in coat(kit, "rock", 320):
            paint.mottle("#625e58", (0.2, 0.07, 0.2), 0.7)
            paint.specks("#b9b896", 0.04, 0.4, 1.6)
            paint.relief(0.035, 0.08)
            paint.relief(0.009, 0.09)
        surface(kit, "top", (0, 0.42, 0), (0.12, 0.1))


@thing("sandpile", "yellow", "yellow", scales=(0.5, 1.5), **ALL_ROUND)
def sandpile(kit: Kit) -> None:
    with lumpy(kit, 0.3, either(kit, 0.025, 0.012)):
        profile = [(1.35, 0), (1.15, 0.07), (0.9, 0.3), (0.6, 0.62), (0.3, 0.95), (0.12, 1.08), (0, 1.1)]
        kit.lathe(either(kit, "sand #d2b27c matte gravel tile=0.3", "sand #fbd98c matte"), profile, 28)
    surface(kit, "top", (0, 1.06, 0), (0.12, 0.12))


@thing("crag", "gray", "gray", scales=(0.8, 1.3), **ALL_ROUND)
def crag(kit: Kit) -> None:
    """The last few metres of a mountain: steep at the foot, where it is climbed, with snow on its point."""
    levels, sides = either(kit, (34, 56), (9, 14))
    up, turn = np.meshgrid(np.linspace(0, 1, levels), np.arange(sides) * math.tau / sides, indexing="ij")
    ribs = 1 + 0.07 * np.sin(5 * turn + 3 * up) + 0.05 * np.sin(3 * turn - 5 * up)
    radius = np.interp(up, (0, 0.42, 0.6, 1), (2.1, 1.75, 1.25, 0.02)) * ribs
    rows = np.dstack([radius * np.cos(turn), 5.4 * up, -radius * np.sin(turn)])
    with lumpy(kit, 0.55, 0.075, either(kit, 25, 8)):
        kit.skin(f"rock {either(kit, '#8a857c', '#918ca0')} matte recolor", rows)
    for piece in kit.pieces:  # cut level, or it would stand on its lowest lump
        piece.points[..., 1] = np.maximum(piece.points[..., 1], 0.22)
    for paint in coat(kit, "rock", either(kit, 400, 256), markings=True):
        paint.mottle("#57534d", (0.35, 0.9, 0.35), 0.7)
        paint.relief(0.25, 0.13)
        paint.relief(0.05, 0.1)
        paint.tint("#f8fafc", ramp(paint.y + 0.22 * paint.noise((0.3, 1.2, 0.3)), 3.7, 3.76))


@thing("pebble", "gray", "gray", turn=10, has_front=False)
def pebble(kit: Kit) -> None:
    with lumpy(kit, 0.04, 0.002):
        kit.ball(
            f"stone {either(kit, '#85827e', '#918ca0')} roughness=0.6 recolor", (0, 0, 0), (0.036, 0.019, 0.027), 24
        )
    for paint in coat(kit, "stone", 192):
        paint.grain(0.001, 0.07)
        paint.mottle("#a59c8c", 0.012)
        paint.tint(
            "#dcd8d0", 0.7 * ramp(np.abs(paint.x + paint.z / 2 + 0.001 * paint.noise(0.01) - 0.008), 0.0015, 0.0004)
        )


@thing("stick", "brown", "brown", "twig", turn=70, has_front=False)
def stick(kit: Kit) -> None:
    thick = either(kit, 1.0, 1.4)
    with lumpy(kit, 0.04, 0.0012):
        for stations in (
            [
                (0, 0, -0.3, 15),
                (0.012, 0.006, -0.15, 14),
                (-0.012, 0, 0.02, 14),
                (0.012, 0.014, 0.17, 11),
                (0, 0.004, 0.3, 9),
            ],
            [(-0.006, 0.004, 0.02, 10), (-0.02, 0.05, 0.1, 8), (-0.03, 0.075, 0.2, 6)],
            [(0.008, 0.004, -0.16, 8), (0.03, 0.035, -0.12, 6)],
        ):
            limb(kit, _bark(kit, 0.16), np.array(stations) * (1, 1, 1, thick / 1000), 8)
    kit.grip((0, 0, -0.24))


@thing("branch", "brown", "brown", "limb, tree branch, bough", turn=5, has_front=False, scales=(0.6, 1.8))
def branch(kit: Kit) -> None:
    limb(
        kit,
        _bark(kit),
        [
            (-0.75, 0.02, 0, 0.05),
            (-0.45, 0.1, 0.02, 0.045),
            (-0.25, 0.12, 0, 0.042),
            (0.15, 0.12, 0, 0.04),
            (0.45, 0.09, -0.02, 0.028),
            (0.8, 0.0, 0, 0.012),
        ],
    )
    twigs = [
        ((-0.45, 0.1, 0), (-0.3, 0.42, -0.2)),
        ((0.2, 0.12, 0), (0.55, 0.45, -0.12)),
        ((0.4, 0.09, 0), (0.7, 0.03, 0.25)),
        ((0.55, 0.07, 0), (0.9, 0.22, -0.05)),
    ]
    for start, end in np.array(twigs):
        limb(kit, _bark(kit), [(*start, 0.02), (*(start + end) / 2 + (0.03, -0.01, 0), 0.013), (*end, 0.006)], 6, 1)
        for step in range(7):
            at, way = (
                end + (start - end) * 0.09 * step,
                np.array([0.1 * math.cos(2.4 * step), 0.05 + 0.04 * math.sin(step), 0.06 * math.sin(2.4 * step)]),
            )
            looks = either(kit, "leaves #3f6b20 #588429 satin", "leaves #55bd4c #7fd452 satin")
            blade(
                kit,
                pick(looks, step),
                [at, at + way * either(kit, 1.0, 1.3)],
                either(kit, 0.06, 0.085),
                across=(0.6, -0.6, 0.5),
            )
    surface(kit, "branch", (-0.05, 0.16, 0), (0.2, 0.03))


@thing("stump", "brown", "brown", scales=(0.7, 1.5), **ALL_ROUND)
def stump(kit: Kit) -> None:
    look = either(kit, "bark #6a5640 matte", f"bark {BROWN} satin")
    with melted(kit, 1500, 60, 5):
        kit.lathe(look, [(0, -0.05), (0.3, -0.05), (0.26, 0.2), (0.255, 0.46), (0, 0.46)], 20)
        for number in around(kit, 6, 15):
            limb(
                kit,
                look,
                [(0, 0.22, 0.17, 0.09), (0, 0.05, 0.28, 0.08), (0.03, 0, 0.42 + 0.04 * (number % 3), 0.03)],
                8,
            )
    np.maximum(kit.pieces[-1].points[..., 1], 0, out=kit.pieces[-1].points[..., 1])
    for paint in coat(kit, "bark", 384, markings=True):
        paint.shade(1 - either(kit, 0.5, 0.2) * ramp(np.abs(paint.noise((0.03, 0.3, 0.03))), 0.45, 0))
        paint.grain(0.008, 0.1)
        top = ramp(paint.y, 0.45, 0.455) * ramp(paint.radius, 0.235, 0.228)
        paint.tint("#d9b682", top)
        paint.shade(1 - 0.16 * top * ramp(np.sin(paint.radius * 190 + paint.noise(0.15)), 0, 1))
    surface(kit, "top", (0, 0.46, 0), (0.2, 0.2), round=True)


@thing("lily pad", "green", "green", "lilypad", scales=(0.7, 1.6), spare_triangles=0, **ALL_ROUND)
def lily_pad(kit: Kit) -> None:
    angles = np.radians(np.linspace(55, 395, 30))
    with kit.placed(turn=(-90, 0, 0)):
        outline = [(0, 0), *(0.19 * np.c_[np.cos(-angles), np.sin(-angles)])]
        kit.prism(f"leaf {either(kit, '#4f8f33', '#58c95a')} satin recolor", outline, 0, 0.016, 0.004)
    for number in range(9):
        with kit.placed((-0.21, 0.012, -0.1), (0, 40 * number, 0)), kit.placed(turn=(35 + 20 * (number % 2), 0, 0)):
            kit.ball("petals #f7b8d2 satin", (0, 0.035, 0), (0.014, 0.04, 0.005), 8)
    kit.fields["waterline"] = 0.004
    surface(kit, "top", (0, 0.016, 0), (0.08, 0.08), round=True)


@thing("leaf 3", "green", "green", quality=0.69, scales=(0.8, 2.2), **ALL_ROUND)
def flat_leaf(kit: Kit) -> None:
    """It lies nearly level, so that a snail can be on it."""
    green = either(kit, "#4c8426", "#58c95a")
    with kit.placed(turn=(-80, 0, 0)):
        along = np.linspace(0, 1, 13)
        half = np.c_[0.24 * along - 0.12, 0.075 * np.sin(math.pi * along**0.8)]
        kit.prism(f"leaf {green} satin recolor", [*half, *(half[-2:0:-1] * (1, -1))], -0.002, 0.001)
        kit.tube("veins #a5c860 satin", [(-0.17, 0, 0.001), (0.11, 0, 0.001)], [0.003, 0.001], 5)
        for x, side in ((x, side) for x in (-0.09, -0.05, -0.01, 0.03) for side in (-1, 1)):
            kit.tube("veins #a5c860 satin", [(x, 0, 0.001), (x + 0.035, side * 0.045, 0.001)], 0.001, 4)
    surface(kit, "top", (0, 0.003, 0), (0.04, 0.015))


@thing("leaf", "green", options={"colour": "#4c8426"}, **ALL_ROUND)
@thing("leaf 2", "orange autumn", options={"colour": "#d9701c"}, quality=0.76, **ALL_ROUND)
def leaf(kit: Kit, colour: str) -> None:
    with kit.placed(turn=(-50, 0, -55)):
        widths = np.interp(np.linspace(0, 5, 17), range(6), LEAF)
        blade(
            kit,
            f"leaf {colour} satin recolor",
            [(0, 0, 0), (0, 0.06, -0.008), (0, 0.12, 0.004)],
            0.066,
            widths,
            0.15,
            (-1, 0, 0),
        )
        limb(kit, "stalk #7c7a34 satin", [(0.003, -0.028, 0, 0.0014), (0, 0.003, 0, 0.001)], 5)
        for paint in coat(kit, "leaf", 256):
            paint.mottle("#b0a82c", 0.02, 0.35)
            veins = ramp(np.sin((paint.y - 0.9 * np.abs(paint.x)) * 380), 0.93, 1) + ramp(
                np.abs(paint.x), 0.0013, 0.0004
            )
            paint.tint("#cfd07c", 0.6 * veins)
            paint.scales(0.002, 0.1)


@thing("puddle", "blue", "blue", scales=(0.7, 2.2), spare_triangles=0, **ALL_ROUND)
def puddle(kit: Kit) -> None:
    angles = np.arange(64) * math.tau / 64
    reach = 1 + 0.12 * np.sin(3 * angles + 1) + 0.07 * np.sin(5 * angles) + 0.035 * np.sin(8 * angles + 2)

    def ring(out: float, y: float) -> np.ndarray:
        return np.asarray(
            np.c_[0.75 * out * reach * np.cos(angles), np.full(64, y), -0.6 * out * reach * np.sin(angles)]
        )

    kit.skin(
        either(kit, "mud #4a3d2e stone roughness=0.4", "mud #3f93d9 satin"),
        [ring(1.09, 0), ring(1.03, 0.016), ring(0.98, 0.012)],
        crease=100,
    )
    kit.skin(
        either(kit, "water #6f8ba3 roughness=0.06 metallic=0.35", "water #6cc6fa gloss"),
        [ring(1, 0.014), ring(0.5, 0.014), ring(0, 0.014)],
    )
    for paint in coat(kit, "water", 256, markings=True):
        paint.mottle("#d5dfe8", (0.35, 1, 0.25), 0.7)
        for x, z in ((0.25, 0.1), (-0.3, -0.08)):
            out = np.hypot(paint.x - x, paint.z - z)
            paint.tint("#e8f3fa", 0.6 * ramp(np.sin(out * 80), 0.5, 1) * ramp(out, 0.28, 0.1))
    surface(kit, "water", (0, 0.014, 0), (0.5, 0.35), round=True)


@thing("hole", "brown", "brown", scales=(0.6, 1.8), **ALL_ROUND)
def hole(kit: Kit) -> None:
    earth = f"earth {either(kit, '#6a4e34', '#a56a40')} matte"
    with lumpy(kit, 0.07, either(kit, 0.007, 0.003)):
        kit.lathe(
            earth,
            [(0.52, 0.005), (0.46, 0.05), (0.4, 0.085), (0.35, 0.08), (0.31, 0.02), (0.2, 0.015), (0, 0.015)],
            40,
            crease=90,
        )
        kit.lathe(
            earth, [(0.36, 0.005), (0.27, 0.1), (0.17, 0.22), (0.08, 0.29), (0, 0.31)], 28, (0.62, 0, -0.25), crease=90
        )
        for _ in heaped(kit, 9, 0.62, 0, 0.025):
            kit.ball(earth, (0, 0, 0), (0.035, 0.02, 0.028), 6)
    for paint in coat(kit, "earth", 384, markings=True):
        paint.mottle("#8a6c4a", 0.06)
        paint.relief(0.014, 0.16)
        paint.tint("#0f0a07", ramp(paint.radius, 0.37, 0.29) * ramp(paint.z, -0.42, -0.1) ** 0.5)
    kit.space("hollow", (-0.24, 0.025, -0.24), (0.24, 0.09, 0.24), name="inside", round=True)


@thing("snowman", "white", turn=15)
def snowman(kit: Kit) -> None:
    snow = "snow #f6f8fb matte"
    with lumpy(kit, 0.09, 0.005):
        for y, radius in ((0.33, 0.4), (0.86, 0.3), (1.27, 0.21)):
            kit.ball(snow, (0, y, 0), (radius, radius * 0.93, radius), 32)
    np.maximum(kit.pieces[0].points[..., 1], 0.03, out=kit.pieces[0].points[..., 1])
    for paint in coat(kit, "snow", 320):
        paint.relief(0.02, 0.03)
        paint.grain(0.006, 0.012)
    coals = [(side * 0.07, 1.34, 0.185, 0.021) for side in (1, -1)] + [
        (0, y, z, 0.027) for y, z in ((0.95, 0.285), (0.82, 0.3), (0.52, 0.345))
    ]
    for x, y, z, radius in coals + [
        (x, 1.18 + 4.5 * x * x, 0.187 - 1.0 * x * x, 0.012) for x in np.linspace(-0.085, 0.085, 5)
    ]:
        kit.ball("coal #151416 satin", (x, y, z), radius, 6)
    limb(kit, "nose #ec6f16 satin", [(0, 1.275, 0.19, 0.026), (0.01, 1.265, 0.37, 0.005)], 10)
    scarf = "scarf #b81c22 cloth recolor"
    kit.lathe(scarf, [(0.17, 1.05), (0.215, 1.065), (0.21, 1.115), (0.16, 1.14)], 24, crease=90)
    kit.skin(
        scarf,
        [
            [
                (x + dx, y, z - dx * 0.4)
                for x, y, z in ((0.1, 1.11, 0.19), (0.12, 1.02, 0.245), (0.14, 0.9, 0.29), (0.15, 0.74, 0.29))
            ]
            for dx in (-0.045, 0.045)
        ],
        closed=False,
    )
    with kit.placed((0, 1.425, 0), (-4, 0, 6)):
        kit.lathe(
            "hat #1b1a1e matte", [(0, 0), (0.215, 0), (0.215, 0.014), (0.135, 0.018), (0.145, 0.22), (0, 0.22)], 28
        )
        kit.lathe(scarf, [(0.138, 0.018), (0.14, 0.06)], 28)
    for _ in kit.both_sides():
        limb(kit, _bark(kit), [(0.25, 0.93, 0, 0.016), (0.45, 1.0, 0.03, 0.013), (0.66, 1.17, 0.04, 0.007)], 6)
        for tip in ((0.68, 1.07, 0.05), (0.55, 1.2, 0.02)):
            limb(kit, _bark(kit), [(0.55, 1.08, 0.035, 0.008), (*tip, 0.005)], 5)


@thing("snowball", "white", "white", **ALL_ROUND)
def snowball(kit: Kit) -> None:
    with lumpy(kit, 0.014, 0.0012):
        kit.ball("snow #f6f8fd matte", (0, 0, 0), 0.048, 28)
    for paint in coat(kit, "snow", 128):
        paint.relief(0.003, 0.04)


@thing("splash puddle", "blue", "blue", scales=(0.7, 1.8), spare_triangles=0, **ALL_ROUND)
def splash_puddle(kit: Kit) -> None:
    puddle(kit)
    water = either(kit, "drops #b4daf2 gloss glow=0.3", "drops #4fb4f7 gloss")
    for side in kit.both_sides():
        for x, y, z in ((0.5, 0.2, 0.2), (0.66, 0.42, 0), (0.48, 0.58, -0.05), (0.62, 0.82, 0), (0.25, 0.14, 0.42)):
            with kit.placed((x, y + 0.03 * side, z), (0, 0, 15), either(kit, 0.022, 0.036)):
                kit.lathe(water, [(0, -1), (0.7, -0.7), (1, 0), (0.7, 0.8), (0, 2.2)], 8, crease=90)


@thing("sandcastle", "beige", "yellow", turn=15)
def sandcastle(kit: Kit) -> None:
    sand = either(kit, "sand #d3b47e stone roughness=1 tile=0.3", "sand #f3c877 matte")
    with lumpy(kit, 0.05, either(kit, 0.0015, 0), 45):
        kit.lathe(sand, [(0.44, 0), (0.38, 0.03), (0.3, 0.045), (0, 0.045)], 28, crease=90)
        kit.box(sand, (0, 0.1, 0), (0.4, 0.15, 0.36), 0.012)
        for x, z, radius, top in ((0, 0, 0.1, 0.4), *((x, z, 0.066, 0.25) for x in (-0.2, 0.2) for z in (-0.18, 0.18))):
            with kit.placed((x, 0, z)):
                kit.lathe(sand, [(1.25 * radius, 0.03), (1.12 * radius, top / 2), (radius, top), (0, top)], 18)
                for _ in around(kit, 6):
                    kit.box(sand, (0, top + 0.01, 0.8 * radius), (0.52 * radius, 0.036, 0.35 * radius), 0.005)
    for x, y, z, size in (
        (0, 0.045, 0.183, 1.0),
        (0, 0.27, 0.108, 0.55),
        (-0.2, 0.15, 0.253, 0.4),
        (0.2, 0.15, 0.253, 0.4),
    ):
        with kit.placed((x, y, z), scale=size):
            kit.prism(
                "doorway #6b5230 matte",
                rounded([(-0.04, 0), (-0.04, 0.07), (0, 0.11), (0.04, 0.07), (0.04, 0)], 2),
                -0.02,
                0.001,
            )
    kit.tube("pole #dcc9a0 matte", [(0, 0.4, 0), (0, 0.58, 0)], 0.004, 6)
    kit.prism(f"flag {RED} satin", [(0, 0.58), (0.11, 0.545), (0, 0.51)], -0.001, 0.001)


@thing("campfire", "orange", "orange", "fire", **ALL_ROUND)
def campfire(kit: Kit) -> None:
    for number in around(kit, 12):
        with lumpy(kit, 0.08, 0.008):
            kit.ball(
                either(kit, pick("stones #8a867e #75716b stone", number), "stones #a9a3b8 satin"),
                (0, 0.05, 0.42),
                (0.11, 0.07, 0.08),
                10,
            )
    kit.lathe("ash #2b2320 matte", [(0.38, 0.005), (0, 0.03)], 16)
    for _ in around(kit, 6, 20):
        kit.tube(
            either(kit, "logs #3a2a1e furrowed-bark matte tile=0.3", f"logs {BROWN} satin"),
            [(0, 0.06, 0.34), (0.02, 0.24, 0.06)],
            0.04,
            8,
        )
    for number in heaped(kit, 11, 0.17, 0.08, 0.1, 8):
        height = 0.62 - 0.036 * number
        shares = np.linspace(0, 1, 10)
        kit.tube(
            "flames #ffd83a matte glow=0.9",
            np.c_[0.035 * np.sin(shares * 7 + number) * shares, height * shares, 0 * shares],
            0.13 * np.sqrt(shares + 0.02) * (1 - shares) ** 1.3 * 1.7,
            8,
        )
    for paint in coat(kit, "flames", 192, markings=True):
        heat = paint.y + 1.1 * np.abs(paint.x) + paint.has_grain * 0.05 * paint.noise((0.02, 0.15, 0.02))
        paint.tint("#ff8c14", ramp(heat, 0.25, 0.48))
        paint.tint("#f2480e", ramp(heat, 0.48, 0.8))


@thing("firewood", "brown", "brown", "wood, woodpile", turn=25, has_front=False)
def firewood(kit: Kit) -> None:
    for row, place in [(level, step) for level in range(3) for step in range(4 - level)]:
        with kit.placed((0.17 * (place + row / 2), 0.085 + 0.146 * row, 0.025 * math.sin(place * 2 + row)), (90, 0, 0)):
            kit.lathe(_bark(kit, 0.4), [(0.085, -0.26), (0.085, 0.26)], 14)
            for end in (-0.26, 0.26):
                kit.lathe(
                    lambda at: pick("ends #dcb67e #c79c62 matte", int(math.hypot(at[0], at[2]) / 0.017)),
                    [(radius, end) for radius in np.linspace(0.085, 0, 6)],
                    14,
                )


@thing("pine cone", "brown", "brown", **ALL_ROUND)
def pine_cone(kit: Kit) -> None:
    kit.ball("core #3a2616 matte", (0, 0.045, 0), (0.017, 0.042, 0.017), 8)
    for number in range(70):
        share = number / 69
        out = 0.03 * math.sin(0.55 + 2.35 * share)
        with (
            kit.placed((0, 0.008 + 0.078 * share, 0), (0, 137.5 * number, 0)),
            kit.placed(turn=(15 - 65 * share, 0, 0)),
        ):
            kit.ball(
                pick("scales #7c5230 #96683c matte", number), (0, 0, 0.7 * out), (0.008, 0.0028, 0.3 * out + 0.006), 6
            )
