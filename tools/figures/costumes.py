"""Prints, sportswear and the parts of costumes, made from the tailor's plain garments."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.assets.figures.records import FigurePart
from scenec.base.records import replace
from tools.figures.binding import SKIN, Model, Patch
from tools.figures.clothes import CLOTH, TRIM, Tailor
from tools.figures.decimation import decimated
from tools.figures.shells import Shell, ball, curve, ease, joined, lathe, nearest, pair, sheet, tube
from tools.figures.stuffs import BLACK, GOLD, WHITE, grey, noise, stuff
from tools.figures.tailoring import BOTTOMS, TOPS, Skirt, above, below, beyond, hoops, hung, strip, taken_in, within

_LEATHER = stuff("leather", (122, 78, 44), roughness=0.6)
_SPOT_PITCH, _SPOT_RADIUS = 0.085, 0.019  # metres


def costumes(tailor: Tailor, plain: dict[str, Model]) -> dict[str, Model]:
    return _prints(tailor, plain) | _sportswear(tailor) | _about_the_neck(tailor) | _carried(tailor)


def _prints(tailor: Tailor, plain: dict[str, Model]) -> dict[str, Model]:
    def printed(name: str, levels: np.ndarray) -> Model:
        cloth, *trimmings = plain[name].patches
        return replace(plain[name], patches=[replace(cloth, texture=grey(levels)), *trimmings], is_patterned=True)

    def white(shell: Shell, layer: int = TOPS) -> Model:
        return Model([Patch(shell, WHITE, least_open=0.6)], layer)

    skirt = plain["dress"].patches[0]
    on_skirt = replace(skirt, shell=(spots := _spots(skirt.shell)), part=WHITE, texture=None)
    assert skirt.fallen is not None
    slack = (skirt.fallen - skirt.shell.points)[nearest(spots.points, skirt.shell.points)[:, 0]]
    wave = np.arange(512) / 512 * 26 % 1
    bands = 1 - 0.36 * (wave < 0.42) + 0.1 * (np.abs(wave - 0.71) < 0.05)
    blots = np.digitize(cv2.resize(noise(2.6, 2, 1.0), (512, 512), interpolation=cv2.INTER_CUBIC), (0.3, 1.0, 1.6))
    camouflage = np.array([0.4, 0.95, 0.68, 1.1])[blots]
    heights = np.arange(0.9, 1.34, 0.075)
    return {
        "checked-shirt": printed("shirt", np.outer(bands, bands)),
        "camouflage-shirt": printed("shirt", camouflage),
        "camouflage-trousers": printed("trousers", camouflage),
        "t-shirt-stripes": white(hoops(tailor.t_shirt, heights, 0.03)),
        "jumper-stripes": white(hoops(tailor.jumper, heights, 0.03)),
        "shirt-spots": white(_spots(tailor.shirt)),
        "leg-spots": white(_spots(tailor.trousers.where(below(0.86))), BOTTOMS),
        "bodice-spots": white(_spots(tailor.bodice.where(above(1.08)))),
        "dress-spots": Model([replace(on_skirt, fallen=spots.points + slack)], BOTTOMS),
    }


def _spots(shell: Shell) -> Shell:
    """Discs that lie on a shell, about evenly apart."""
    points, normals, chosen = shell.points, shell.blurred(shell.normals, 1), [0]
    distances = np.linalg.norm(points - points[0], axis=1)
    while distances.max() > _SPOT_PITCH * 0.8:
        chosen.append(int(distances.argmax()))
        distances = np.minimum(distances, np.linalg.norm(points - points[chosen[-1]], axis=1))
    return joined(*(tube([points[i] + normals[i] * up for up in (0.003, 0.005)], (_SPOT_RADIUS, 0), 7) for i in chosen))


def _sportswear(tailor: Tailor) -> dict[str, Model]:
    body, jumper, t_shirt = tailor.body, tailor.jumper, tailor.t_shirt
    sleeveless = t_shirt.where(lambda p: np.interp(p[:, 1], (1.1, 1.2, 1.38), (0.25, 0.175, 0.185)) - np.abs(p[:, 0]))
    close_top = taken_in(body, jumper, ease(jumper.points[:, 1], 0.92, 1.0) * 0.9)
    close_legs = taken_in(body, tailor.trousers, np.full(len(tailor.trousers.points), 0.9))
    flash = stuff("flash", (60, 170, 220), roughness=0.5)
    hands = body.skin.cut(body.along("lowerarm_l", body.skin.points) - 0.93).where(beyond(0.3), above(0.7))
    seven = [(-0.045, 1.27), (0.045, 1.27), (0.045, 1.26), (-0.015, 1.13)]
    number = tube(hung(t_shirt, curve(np.repeat(seven, 3, axis=0), 14), 0.0), 0.012, 4)
    hood = tube(curve([(0.06, 1.37, 0.085), (0.095, 1.41, 0.02), (0.06, 1.42, -0.06), (0, 1.41, -0.075)], 8), 0.026, 7)
    cowl = ball((0, 1.345, -0.085), (0.105, 0.085, 0.05), 10)
    strings = pair(tube(hung(jumper, np.linspace((0.035, 1.36), (0.04, 1.22), 5), 0.005), 0.004, 4))
    pouch = jumper.where(above(0.94), below(1.06), within(0.1), lambda p: p[:, 2] - 0.05).lifted(0.005)
    return {
        "sleeveless": Model([Patch(sleeveless, CLOTH, texture=tailor.weave)], TOPS, [sleeveless]),
        "wetsuit-top": Model(
            [Patch(close_top, CLOTH), Patch(hoops(close_top, (1.2,), 0.05), flash, least_open=0.7)],
            TOPS,
            [close_top, tailor.shoulders(1.6)],
        ),
        "wetsuit-legs": Model([Patch(close_legs, CLOTH)], BOTTOMS, [close_legs]),
        "number": Model([Patch(number, WHITE, least_open=0.8)], TOPS),
        "gloves": Model([Patch(decimated(hands, 1300).lifted(0.0025), CLOTH, SKIN)], TOPS, [hands]),
        "hood": Model([Patch(joined(pair(hood), cowl), CLOTH, least_open=0.5), Patch(strings, WHITE, least_open=0.8)]),
        "pouch": Model([Patch(pouch, TRIM, least_open=0.7)], TOPS),
    }


def _about_the_neck(tailor: Tailor) -> dict[str, Model]:
    chest, angles = joined(tailor.jacket, tailor.shirt), np.linspace(-np.pi, np.pi, 49)
    frill = np.transpose([np.sin(angles), 0.16 * np.cos(angles * 12) - 0.15 * np.cos(angles), np.cos(angles)])
    ruff = sheet(np.array([frill * (0.055, 0.04, 0.06), frill * 0.16]) + np.array([0, 1.405, 0.025]))
    knot = np.array([0, 1.372, 0.118])
    bow = pair(tube([knot, knot + np.array([0.042, 0, 0]), knot + np.array([0.044, 0, 0])], (0.006, 0.02, 0), 6))
    beads = hung(chest, curve([(0.06, 1.4), (0.06, 1.32), (0, 1.27), (-0.06, 1.32), (-0.06, 1.4)], 19), 0.008)
    down, around = np.meshgrid(np.linspace(0, 1, 10), np.linspace(-1.25, 1.25, 21), indexing="ij")
    width, back = np.interp(down, (0, 0.12, 1), (0.09, 0.21, 0.34)), np.interp(down, (0, 0.12, 1), (0.07, 0.11, 0.26))
    ripple = 1 + 0.06 * down * np.cos(around * 9)
    cape = sheet(np.stack([-width * np.sin(around), 1.41 - 0.9 * down**1.3, 0.01 - back * np.cos(around) * ripple], -1))
    tutu = lathe([(0.14, 0.99), (0.25, 0.95), (0.36, 0.87), (0.2, 0.86)], 48).placed((1, 1, 0.9), (0, 0, 0.025))
    tutu = tutu.at(tutu.points + np.cos(tutu.uvs[:, :1] * 24 * np.pi) * tutu.uvs[:, 1:] * (0, 0.018, 0))
    return {
        "ruff": Model([Patch(ruff, CLOTH, weights=lambda _: {"spine_03": 1}, least_open=0.7)]),
        "bow-tie": Model([Patch(bow, CLOTH, least_open=0.8)]),
        "necklace": Model([Patch(joined(*(ball(at, 0.009, 5) for at in beads)), CLOTH, least_open=0.8)]),
        "kerchief": Model([Patch(strip(chest, {1.25: 0.002, 1.38: 0.08}, 0.012), CLOTH, least_open=0.7)]),
        "cape": Model([Patch(cape, CLOTH, texture=tailor.weave, weights=lambda _: {"spine_03": 1}, least_open=0.6)]),
        "tutu": Model([Patch(tutu, CLOTH, weights=lambda _: {"pelvis": 1}, least_open=0.7)]),
        "robe": Model([tailor.hanging(Skirt(0.95, 0.12, 0.05, 0.04, wider=0.02))]),
    }


def _carried(tailor: Tailor) -> dict[str, Model]:
    trunk = tailor.jacket.where(within(0.19))
    chest = joined(trunk, tailor.jumper.where(within(0.19)))
    across = hung(chest, curve([(0.11, 1.385), (0.08, 1.3), (-0.06, 1.08), (-0.15, 0.95)], 10), 0.008)
    bag, letter = _box((-0.13, 0.86, 0.17), (0.13, 0.1, 0.04)), _box((-0.13, 0.88, 0.212), (0.065, 0.042, 0.003))
    fold = tube([(-0.19, 0.917, 0.217), (-0.13, 0.87, 0.217), (-0.07, 0.917, 0.217)], 0.004, 4)
    over_the_shoulder = [*hung(chest, [(0.14, 1.1), (0.115, 1.22), (0.1, 1.33)], 0.006), (0.1, 1.42, 0.01)]
    straps = pair(tube(curve([*over_the_shoulder, (0.09, 1.33, -0.09)], 12), 0.013, 5))
    pack, pocket = _box((0, 1.16, -0.15), (0.145, 0.2, 0.085)), _box((0, 1.08, -0.235), (0.1, 0.09, 0.03))
    belt = hoops(tailor.jacket.where(within(0.25)), (0.95,), 0.06).lifted(0.004)
    buckle = _box(hung(chest, (0, 0.98), 0.012)[0], (0.04, 0.035, 0.006))

    def on(bone: str, shell: Shell, part: FigurePart) -> Patch:
        return Patch(shell, part, weights=lambda _: {bone: 1}, least_open=0.6)

    satchel = [on("pelvis", bag, _LEATHER), on("pelvis", letter, WHITE), on("pelvis", fold, BLACK)]
    return {
        "mailbag": Model([Patch(tube(across, 0.013, 5), _LEATHER, least_open=0.7), *satchel]),
        "backpack": Model(
            [Patch(straps, TRIM, least_open=0.7), on("spine_03", pack, CLOTH), on("spine_03", pocket, TRIM)]
        ),
        "belt": Model([Patch(belt, BLACK), Patch(buckle, GOLD, least_open=0.8)]),
    }


def _box(at: object, halves: tuple[float, float, float]) -> Shell:
    """With rounded corners."""
    round_one = ball(sides=12)
    return round_one.at(np.sign(round_one.points) * np.abs(round_one.points) ** 0.4).placed(halves, np.array(at))
