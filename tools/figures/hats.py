"""Hats and glasses. A hat is modelled about its band, which is the unit circle at y = 0, with the front at +z."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from scenec.assets.figures.records import FigurePart
from scenec.base.records import replace
from tools.figures.binding import HEAD, Model, Patch
from tools.figures.shells import Shell, ball, curve, ease, joined, lathe, pair, sheet, tube
from tools.figures.stuffs import BLACK, GOLD, RED, WHITE, dyed, stuff

_TILT = np.radians(13)  # a hat sits higher on the brow than on the nape
_TIP = np.array([[1, 0, 0], [0, np.cos(_TILT), -np.sin(_TILT)], [0, np.sin(_TILT), np.cos(_TILT)]])
_DOME = [(0, 0.99), (0.42, 0.95), (0.78, 0.76), (0.99, 0.4), (1.02, 0)]
_ROOM = (0.94, 0.84, 0.93)  # the half axes of the space for hair within any hat


@dataclass(frozen=True)
class HeadFit:
    """Measures from the middle of a style's head."""

    band: tuple[float, float, float]
    radii: tuple[float, float, float]
    lens: tuple[float, float, float]  # the middle of the left one
    lens_radii: tuple[float, float]
    ear: tuple[float, float, float]
    mouth_drop: float  # from the eyes
    middle: tuple[float, float, float] = (0, 0, 0)  # where hair is modelled about


LIFELIKE = HeadFit(
    (0, 0.04, 0),
    (0.084, 0.092, 0.107),
    (0.031, -0.001, 0.1),
    (0.024, 0.018),
    (0.079, 0.006, 0),
    0.06,
    (0, 1.553, 0.051),
)
DRAWN = HeadFit((0, 0.38, -0.04), (1.03, 0.8, 1.0), (0.37, 0, 1.02), (0.29, 0.27), (1.03, 0.05, 0), 0.48)


def hats(fit: HeadFit) -> dict[str, Model]:
    def fitted(shell: Shell, part: FigurePart) -> Patch:
        return Patch(shell.at((shell.points * fit.radii) @ _TIP + fit.band), part, HEAD, least_open=0.5)

    return {name: Model([fitted(*patch) for patch in patches]) for name, patches in (_hats() | _fancy_hats()).items()}


def under_hat(hair: Model, fit: HeadFit) -> Model:
    """The hair, tied lower and pressed in where a hat would be."""

    def pressed(patch: Patch) -> Patch:
        origin = np.add(fit.band, fit.middle)
        points = (patch.shell.points + patch.under_hat - origin) @ _TIP.T / fit.radii
        reach = np.linalg.norm(np.maximum(points, (-np.inf, 0, -np.inf)) / _ROOM, axis=1, keepdims=True)
        points /= 1 + np.maximum(reach - 1, 0) * ease(points[:, 1:2], -0.45, -0.05)
        return replace(patch, shell=patch.shell.at((points * fit.radii) @ _TIP + origin))

    return replace(hair, patches=[pressed(patch) for patch in hair.patches])


def glasses(fit: HeadFit, is_dark: bool) -> Model:
    (x, y, z), (width, height), wire = fit.lens, fit.lens_radii, fit.lens_radii[0] * 0.095
    angles = np.linspace(0, 2 * np.pi, 21)
    across, up = (np.sign(wave) * np.abs(wave) ** 0.8 for wave in (np.cos(angles), np.sin(angles)))
    ring = np.transpose([x + width * across, y + height * up, z - 0.2 * width * across])
    bridge = curve([(0, y + 0.4 * height, z + 0.25 * width), (x - width, y + 0.25 * height, z + 0.2 * width)], 3)
    arm = curve([ring[1], (fit.ear[0] * 0.95, fit.ear[1], z * 0.7), fit.ear], 6)
    frame = pair(joined(*(tube(path, wire, 5) for path in (ring, bridge, arm))))
    patches = [Patch(frame, dyed("frame", roughness=0.4), HEAD, least_open=0.8)]
    if is_dark:
        patches.append(Patch(pair(sheet(np.array([ring * 0 + fit.lens, ring]))), BLACK, HEAD, least_open=0.8))
    return Model(patches)


def on_the_face(fit: HeadFit) -> dict[str, Model]:
    """Goggles, an eye patch, a mask, a clown's nose and headphones."""
    (x, y, z), (width, height), (side, ear_y, _) = fit.lens, fit.lens_radii, fit.ear

    def about_the_head(level: float, half: float, degrees: float, out: float = 1.0) -> Shell:
        angles = np.radians(np.linspace(-degrees, degrees, 17))
        ring = np.transpose([side * 1.04 * np.sin(angles), 0 * angles + level, z * 1.03 * np.cos(angles)])
        taper = np.minimum(1, (1.02 - np.abs(np.linspace(-1, 1, 17))) * 5)[:, None] if degrees < 180 else 1
        rows = [ring * (out, 1, out) + np.array([0, half * up, 0]) * taper for up in (1, 0, -1)]
        return sheet(np.array([rows[0], rows[1] * (1.04, 1, 1.04), rows[2]]))

    def model(*patches: tuple[Shell, FigurePart]) -> Model:
        return Model([Patch(shell, part, HEAD, least_open=0.8) for shell, part in patches])

    top = fit.band[1] + fit.radii[1] * 1.12
    arch = curve([(side * 1.14, ear_y, 0), (side * 1.15, top * 0.95, 0), (0, top, 0)], 9)
    cup = ball((side * 1.1, ear_y - height * 0.6, 0), (width * 0.7, height * 1.6, width * 1.2), 10)
    visor = stuff("visor", (240, 150, 50), roughness=0.2, metallic=0.3)
    return {
        "goggles": model(
            (about_the_head(y, height * 0.6, 180), BLACK), (about_the_head(y, height * 1.2, 62, 1.06), visor)
        ),
        "eye-patch": model((ball((x, y, z - 0.1 * width), (width, height * 1.1, width * 0.2), 10), BLACK)),
        "mask": model((about_the_head(y - fit.mouth_drop, fit.mouth_drop * 0.55, 80, 1.04), dyed("mask"))),
        "red-nose": model((ball((0, y - 0.55 * fit.mouth_drop, z * 1.14), width * 0.75, 10), RED)),
        "headphones": model((pair(joined(tube(arch, width * 0.25), cup)), dyed("plastic", roughness=0.4))),
    }


def _turned(profile: Any, count: int = 14) -> Shell:
    return lathe(curve(profile, count), 28)


def _peak(length: float, droop: float) -> Shell:
    angles = np.radians(np.linspace(-75, 75, 13))
    inner = np.transpose([np.sin(angles), 0 * angles + 0.03, np.cos(angles)])
    reach = np.cos(angles * 1.2)[:, None] ** 0.6 * (0, -droop, length)
    return sheet(np.array([inner, inner + reach * 0.9, inner + reach - (0, 0.03, 0), inner - (0, 0.07, 0)]))


def _band(low: float, high: float, radius: float = 1.04) -> Shell:
    return lathe([(radius - 0.06, high), (radius, high - 0.02), (radius, low + 0.02), (radius - 0.06, low)], 28)


def _crown() -> list[tuple[Shell, FigurePart]]:
    angles = np.linspace(-np.pi, np.pi, 33)
    ring = np.transpose([np.sin(angles), 0 * angles, np.cos(angles)])
    heights = 0.55 + 0.55 * np.abs(np.arange(33) % 4 - 2)[:, None] / 2
    tops = ring * (0.98 + 0.16 * heights) + heights * (0, 1, 0)
    wall = sheet(np.array([tops, ring + np.array([0, 0.3, 0]), ring]))
    pearls = (ball(at, 0.085, 6) for at in tops[:-1:4])
    jewels = (ball(at * 1.02 + (0, 0.34, 0), 0.11, 6) for at in ring[:-1:4])
    return [
        (joined(wall, _band(0, 0.16, 1.06), *pearls), dyed("gold", roughness=0.35, metallic=0.35)),
        (joined(*jewels), RED),
    ]


def _hats() -> dict[str, list[tuple[Shell, FigurePart]]]:
    cloth, shell = dyed("hat"), dyed("helmet", roughness=0.35)
    dome, badge = _turned(_DOME, 9), ball(0, (0.2, 0.24, 0.05), 8)
    brimmed = [(0, 0.98), (0.8, 1.08), (0.95, 0.8), (1.02, 0.02), (1.05, 0)]
    ridge = tube(curve([(0, 0.25, 0.98), (0, 0.95, 0.7), (0, 1.08, 0), (0, 0.95, -0.7), (0, 0.25, -0.98)]), 0.12)
    puffs = (ball((0.62 * np.sin(a), 1.4, 0.62 * np.cos(a)), (0.62, 0.52, 0.62), 10) for a in np.arange(6) * np.pi / 3)
    long_brim = _turned([(1, 0.08), (1.3, -0.02), (1.42, -0.12)], 4)
    long_brim = long_brim.at(long_brim.points + np.minimum(long_brim.points[:, 2:] + 0.9, 0) * (0, 0.35, 0.7))
    flat_top = _turned([(0, 0.98), (1.25, 0.9), (1.36, 0.76), (1.02, 0.42), (1.01, 0.3)])
    flat_top = flat_top.at(
        flat_top.points + ease(flat_top.points[:, 1:2], 0.4, 0.8) * (flat_top.points[:, 2:] + 0.6) * (0, 0.14, 0)
    )
    cross = joined(
        tube([(-0.22, 0.5, 1.05), (0.22, 0.5, 1.05)], 0.07, 4), tube([(0, 0.28, 1.04), (0, 0.72, 1.07)], 0.07, 4)
    )
    nurse = lathe([(1.06, 0.95), (0.98, 0.1)], 28).where(lambda p: p[:, 2] + 0.45 - 0.75 * p[:, 1])
    return {
        "hat": [
            (joined(_turned(brimmed), _turned([(1, 0.03), (1.4, -0.02), (1.6, 0.04)], 4)), cloth),
            (_band(0.02, 0.28, 1.05), BLACK),
        ],
        "straw-hat": [
            (joined(_turned(brimmed), _turned([(1, 0.04), (1.6, -0.06), (2.0, 0.06)], 5)), cloth),
            (_band(0.02, 0.26, 1.05), RED),
        ],
        "top-hat": [
            (lathe([(0, 1.8), (1.04, 1.8), (1.08, 1.76), (1, 0.05), (1.05, 0), (1.5, 0.05)], 28), cloth),
            (_band(0.04, 0.35), RED),
        ],
        "cap": [(joined(dome, _peak(0.75, 0.12), ball((0, 0.98, 0), 0.08, 6)), cloth)],
        "woolly-hat": [
            (joined(dome.placed((1, 1.2, 1)), _band(-0.08, 0.3, 1.09)), cloth),
            (ball((0, 1.35, 0), 0.28), WHITE),
        ],
        "helmet": [(dome.placed((1.12, 1.2, 1.12), (0, -0.08, 0)), shell), (_band(-0.14, -0.02, 1.16), BLACK)],
        "hard-hat": [
            (joined(dome.placed((1.05, 1.08, 1.05)), ridge, _peak(0.45, 0.04), _band(-0.04, 0.07, 1.18)), shell)
        ],
        "fire-helmet": [
            (joined(dome.placed((1.06, 1.12, 1.06)), ridge.placed(1.08), long_brim), shell),
            (badge.placed(1.7, (0, 0.55, 1.12)), GOLD),
        ],
        "police-cap": [
            (flat_top, cloth),
            (_band(0.04, 0.34), stuff("band", (226, 230, 238))),
            (_peak(0.5, 0.22), BLACK),
            (badge.placed(1, (0, 0.62, 1.22)), GOLD),
        ],
        "chef-hat": [(joined(lathe([(1.0, 1.2), (1.02, 0.4), (1.02, 0)], 28), *puffs), cloth)],
        "nurse-cap": [(nurse, cloth), (cross, stuff("cross", (226, 70, 90)))],
        "crown": _crown(),
    }


def _fancy_hats() -> dict[str, list[tuple[Shell, FigurePart]]]:
    cloth, dome = dyed("hat"), _turned(_DOME, 9)
    curled = _turned([(1, 0.04), (1.5, -0.03), (1.95, 0)], 6)
    curled = curled.at(curled.points + ease(np.abs(curled.points[:, :1]), 0.9, 2.2) * (0, 0.75, 0))
    dented = _turned([(0, 1.05), (0.5, 1.4), (0.85, 1.15), (1.02, 0.02)])
    cone = lathe([(0, 2.9), (0.35, 1.6), (0.7, 0.8), (1.02, 0)], 20)
    floppy = tube(curve([(0, 0.1, 0), (0, 1.1, 0), (0.6, 1.6, -0.1), (1.25, 0.9, 0)], 9), np.linspace(1.02, 0.1, 9), 14)
    small_cone = lathe([(0, 2.3), (0.62, 0.75)], 16)
    curls = joined(*(ball((np.sin(a), 0.12, np.cos(a)), 0.52, 9) for a in np.radians(np.linspace(68, 292, 6))))
    bicorn = ball((0, 0.15, 0.35), (1.75, 1.3, 0.72), 18).where(lambda p: p[:, 1] - 0.02)
    bones = pair(tube([(-0.3, 0.22, 1.1), (0.3, 0.52, 1.08)], 0.055, 4))
    fall = lathe([(0.5, 0.95), (1.08, 0.5), (1.25, -1), (1.6, -3.2)], 20).where(lambda p: 0.15 - p[:, 2])
    flowers = joined(*(ball((0.85 * np.sin(a), 0.6, 0.85 * np.cos(a)), 0.17, 6) for a in np.linspace(-1.7, 1.7, 9)))
    globe = ball((0, -0.42, 0.08), (1.5, 1.62, 1.36), 24)
    globe = globe.where(lambda p: np.maximum(np.hypot(p[:, 0] / 1.12, (p[:, 1] + 0.62) / 0.98) - 1, 0.3 - p[:, 2]))
    knot = pair(tube([(0, 0.1, -1), (0.3, -0.3, -1.2), (0.4, -0.9, -1.2)], (0.12, 0.2, 0), 6))
    return {
        "cowboy-hat": [(joined(dented, curled), cloth), (_band(0.03, 0.22, 1.05), BLACK)],
        "bowler": [(joined(dome.placed((1, 1.2, 1)), _turned([(1, 0.03), (1.25, -0.02), (1.35, 0.1)], 4)), cloth)],
        "pointed-hat": [
            (joined(cone, _turned([(1, 0.03), (1.6, 0), (2.0, -0.08)], 4)), cloth),
            (_band(0.03, 0.25), GOLD),
        ],
        "party-hat": [(small_cone, cloth), (ball((0, 2.3, 0), 0.18, 8), WHITE)],
        "clown-wig": [
            (joined(curls, dome), stuff("wig", (244, 96, 30))),
            (small_cone, cloth),
            (ball((0, 2.3, 0), 0.22, 8), RED),
        ],
        "santa-hat": [(floppy, cloth), (joined(_band(-0.1, 0.32, 1.13), ball((1.28, 0.8, 0), 0.28)), WHITE)],
        "pirate-hat": [
            (joined(dome, bicorn), cloth),
            (joined(bones, ball((0, 0.78, 1.0), (0.2, 0.2, 0.08), 8)), WHITE),
        ],
        "sailor-cap": [(joined(dome.placed((1, 0.9, 1)), lathe([(1.22, 0.55), (1.03, 0)], 28)), cloth)],
        "peaked-cap": [
            (_turned([(0, 0.98), (1.15, 0.92), (1.22, 0.75), (1.02, 0.35), (1.02, 0)]), cloth),
            (_peak(0.5, 0.2), BLACK),
            (_band(0.06, 0.2), GOLD),
        ],
        "veil": [(joined(fall, flowers), cloth)],
        "space-helmet": [(globe, dyed("helmet", roughness=0.3))],
        "headband": [(_band(0.02, 0.3, 1.03), cloth)],
        "headscarf": [(joined(dome.placed((1.03, 1.06, 1.03), (0, -0.08, 0)), knot), cloth)],
    }
