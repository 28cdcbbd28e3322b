"""Heads of hair for the lifelike figure. The renderer has no alpha textures, so hair is cut along its outline."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.figures.binding import HAIR, SKIN, Model, Patch
from tools.figures.decimation import decimated
from tools.figures.mannequin import Mannequin
from tools.figures.shells import Shell, ball, curve, ease, joined, pair, tube, unit
from tools.figures.stuffs import HAIR_STUFF, RED, blurred, detail, grey, noise

_MIDDLE = np.array([0, 1.575, 0.05])  # of the skull
_MOST_TRIANGLES, _CLEAR_OF_SCALP = 3000, 0.003
_MATT = replace(HAIR_STUFF, roughness=0.9)


def styles(body: Mannequin) -> dict[str, Model]:
    scalp = _scalp(body)
    under = Patch(scalp.lifted(0.001), replace(_MATT, color=(0.75, 0.75, 0.75)), SKIN, grey(noise(0.8, 0.8, 0.12)))
    strands, drawn_back = grey(noise(1.5, 30, 0.13)), _drawn_back(scalp)
    plump = 0.001 * np.array([14, 10, 15, 19, 22, 24, 24, 23, 21, 18, 14, 9, 0])
    pigtail = tube(
        curve([(0.05, 1.6, 0), (0.105, 1.63, -0.055), (0.115, 1.53, -0.07), (0.11, 1.43, -0.06)], 13), plump, 10
    )
    ponytail = tube(
        curve([(0, 1.62, -0.02), (0, 1.68, -0.09), (0.02, 1.55, -0.12), (0.04, 1.41, -0.09)], 13), plump * 1.3, 10
    )
    bun = ball((0, 1.655, -0.025), 0.042, 14)
    bands = pair(ball((0.069, 1.609, -0.019), 0.015, 8))
    bunches = _hanging(pair(pigtail), strands), replace(_hanging(bands, None), part=RED)
    patches = {
        "short": [_cut(body, "short02")],
        "slick": [_cut(body, "short04")],
        "cropped": [],
        "curly": [_curls(scalp, 0.014)],
        "afro": [_curls(scalp, 0.04)],
        "bob": [_cut(body, "bob02", bares_eyes=True)],
        "long": [_cut(body, "long01", bares_eyes=True)],
        "ponytail": [drawn_back, replace(_hanging(ponytail, strands), under_hat=(0, -0.09, 0.01))],
        "bun": [drawn_back, replace(_hanging(bun, strands), under_hat=(0, -0.14, -0.025))],
        "pigtails": [drawn_back, *(replace(patch, under_hat=(0, -0.045, -0.01)) for patch in bunches)],
    }
    heads = {name: [under, *more] for name, more in patches.items()} | {"tuft": [_hanging(_tuft(), None)]}
    return {
        name: Model(some, shaded_by=ball(_MIDDLE - (0, 0.03, 0), (0.06, 0.1, 0.08))) for name, some in heads.items()
    }


def _hanging(shell: Shell, texture: np.ndarray | None) -> Patch:
    def weights(points: np.ndarray) -> dict[str, np.ndarray]:
        on_head = ease(points[:, 1], 1.33, 1.5)
        return {"head": on_head, "spine_03": 1 - on_head}

    return Patch(shell, HAIR_STUFF, HAIR, texture, weights, least_open=0.5)


def _cut(body: Mannequin, name: str, bares_eyes: bool = False) -> Patch:
    picture = body.sources.picture(f"proxies/hair/{name}", "diffuse")
    alpha, shell = blurred(picture[..., 3], 2.0), body.fitted(f"hair/{name}")
    columns, rows = np.clip(shell.uvs * len(alpha), 0, len(alpha) - 1).astype(int).T
    shell = shell.cut(alpha[rows, columns] - 0.45)
    shell = joined(*(island for island in shell.islands() if len(island.triangles) > 12))
    if bares_eyes:
        shell = shell.where(
            lambda p: np.maximum(np.hypot(p[:, 0] / 0.062, (p[:, 1] - 1.5).clip(0) / 0.098) - 1, 5 * (0.08 - p[:, 2]))
        )
    shell = shell.at(
        shell.points + (1.42 - shell.points[:, 1:2]).clip(0) * (0, 0.42, 0)
    )  # no lower than the shoulder blades
    shell = decimated(shell, _MOST_TRIANGLES)
    return _hanging(shell.at(shell.points + unit(shell.points - _MIDDLE) * _CLEAR_OF_SCALP), grey(detail(picture, 0.8)))


def _drawn_back(scalp: Shell) -> Patch:
    """Parted in the middle, and combed over the temples toward the back of the head."""
    shell = scalp.divided()
    x, y, z = (shell.points - _MIDDLE).T
    parting = 1 - 0.6 * ease(np.abs(x), 0.012, 0) * ease(z, -0.02, 0.02)
    shell = shell.lifted(0.002 + 0.011 * np.sqrt(ease(_within_hairline(shell.points), 0, 0.025)) * parting)
    uvs = np.transpose([np.arctan2(np.abs(x), y - 0.4 * z) * 0.5, z * 3])
    return Patch(replace(shell, uvs=uvs), HAIR_STUFF, SKIN, grey(noise(1.5, 30, 0.13)), least_open=0.5)


def _tuft() -> Shell:
    path = curve([(0, 1.655, 0.06), (0, 1.662, 0.1), (0.004, 1.635, 0.128)], 7)
    locks = (
        path + np.linspace(0.3, 1, 7)[:, None] * (spread, -abs(spread) / 3, 0)
        for spread in (-0.02, -0.01, 0, 0.01, 0.02)
    )
    return joined(*(tube(lock, 0.001 * np.array([2, 5, 5, 4, 3, 2, 0])) for lock in locks))


def _within_hairline(points: np.ndarray) -> np.ndarray:
    around = np.abs(np.degrees(np.arctan2(points[:, 0], points[:, 2] - _MIDDLE[2])))
    line = np.interp(around, (0, 35, 58, 72, 84, 108, 135, 180), (1.622, 1.612, 1.582, 1.556, 1.572, 1.57, 1.515, 1.5))
    return np.asarray(points[:, 1] - line)


def _scalp(body: Mannequin) -> Shell:
    scalp = body.skin.where(_within_hairline).islands()[0]
    return decimated(replace(scalp, uvs=scalp.uvs * 4), 600)


def _curls(scalp: Shell, depth: float) -> Patch:
    shell = scalp.divided()
    lumps = np.random.default_rng(2).uniform(0.88, 1.12, len(shell.points))[shell.welds]
    height = 0.002 + depth * np.sqrt(ease(_within_hairline(shell.points), 0, 0.035)) * lumps
    shell = shell.at(shell.points + unit(shell.points - _MIDDLE) * height[:, None])
    return Patch(shell, _MATT, SKIN, grey(noise(1.6, 1.6, 0.16)), least_open=0.5)
