"""Hats and glasses. A hat is modelled about its band, which is the unit circle at y = 0, with the front at +z."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from scenec.assets.figures.records import FigurePart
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
    middle: tuple[float, float, float] = (0, 0, 0)  # where hair is modelled about


LIFELIKE = HeadFit(
    (0, 0.04, 0), (0.084, 0.092, 0.107), (0.031, -0.001, 0.1), (0.024, 0.018), (0.079, 0.006, 0), (0, 1.553, 0.051)
)
DRAWN = HeadFit((0, 0.38, -0.04), (1.03, 0.8, 1.0), (0.37, 0, 1.02), (0.29, 0.27), (1.03, 0.05, 0))


def hats(fit: HeadFit) -> dict[str, Model]:
    def fitted(shell: Shell, part: FigurePart) -> Patch:
        return Patch(shell.at((shell.points * fit.radii) @ _TIP + fit.band), part, HEAD, least_open=0.5)

    return {name: Model([fitted(*patch) for patch in patches]) for name, patches in _hats().items()}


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
