"""The cuts and fittings that garments are made with. Heights are in metres on the mannequin."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from scenec.base.records import replace
from tools.figures.mannequin import Mannequin, farthest_hits
from tools.figures.shells import Field, Shell, ease, joined, nearest, onto_front, sheet

SHOES, BOTTOMS, BOOTS, TOPS, OVER = range(1, 6)  # layers
_GAP = 0.007  # between one layer and the next
# At each height, how far a plain skirt reaches to the side, to the front and to the back; and one that has fallen.
_HANGING = {
    0.0: (0.27, 0.16, 0.1),
    0.5: (0.228, 0.15, 0.09),
    0.78: (0.196, 0.141, 0.104),
    0.86: (0.177, 0.139, 0.107),
    0.96: (0.152, 0.146, 0.07),
    1.06: (0.131, 0.146, 0.048),
}
_FALLEN = _HANGING | {0.0: (0.255, 0.12, 0.06), 0.5: (0.218, 0.132, 0.04), 0.78: (0.196, 0.141, 0.08)}
_ANKLE_LENGTH = 0.3  # a hem below this goes with the shins


def above(height: float) -> Field:
    return lambda points: points[:, 1] - height


def below(height: float) -> Field:
    return lambda points: height - points[:, 1]


def within(half_width: float) -> Field:
    return lambda points: half_width - np.abs(points[:, 0])


def beyond(half_width: float) -> Field:
    return lambda points: np.abs(points[:, 0]) - half_width


def before(depth: float) -> Field:
    return lambda points: points[:, 2] - depth


def all_of(*fields: Field) -> Field:
    return lambda points: np.min([field(points) for field in fields], axis=0)


def over(body: Mannequin, shell: Shell, *lower: Shell, gap: float = _GAP) -> Shell:
    """The shell, let out wherever the others would come through it."""
    ways = body.outward(shell.points)
    needed = np.max([farthest_hits(other, shell.points, ways, (-0.03, 0.04)) + gap for other in lower], axis=0).clip(0)
    spread = needed[nearest(shell.points, shell.points, 6)].max(axis=1)
    return shell.at(shell.points + ways * np.maximum(shell.blurred(spread, 2), needed)[shell.welds, None])


def taken_in(body: Mannequin, shell: Shell, shares: np.ndarray) -> Shell:
    """The shell, with that share of its slack gone at each vertex."""
    ways = body.outward(shell.points)
    slack = -farthest_hits(body.tights, shell.points, ways, (-0.06, 0.0))
    slack = shell.blurred(np.where(np.isfinite(slack), slack, 0), 3)
    return shell.at(shell.points - ways * ((slack - _GAP).clip(0) * shares)[shell.welds, None])


@dataclass(frozen=True)
class Skirt:
    """Or a coat's tails, or an apron."""

    top: float
    hem: float
    flare: float = 0.0
    pleats: float = 0.0
    wider: float = 0.0

    @property
    def shell(self) -> Shell:
        around, down = np.meshgrid(np.linspace(0, 1, 61), np.linspace(0, 1, 16))
        return sheet(self._points(around, down, _HANGING))

    def fallen(self, uvs: np.ndarray) -> np.ndarray:
        """Where its points are when the thighs are level: it lies on them, and hangs over the knees."""
        around, down = uvs.T
        points = replace(self, flare=0.0, pleats=self.pleats / 3)._points(around, down, _FALLEN)
        if self.hem > _ANKLE_LENGTH:
            in_front = ease(points[:, 2], -0.04, 0.04)
            points[:, 1] -= (self.hem - 0.385 + self.wider) * ease(down, 0.5, 0.9) * in_front
            points[:, 2] -= (points[:, 2] + 0.02) * ease(down, 0.85, 1.03) * in_front
        return points

    def _points(
        self, around: np.ndarray, down: np.ndarray, table: dict[float, tuple[float, float, float]]
    ) -> np.ndarray:
        heights, angles = self.top + (self.hem - self.top) * down, np.pi * (2 * around - 1)
        fall = ease(heights, 0.98, self.hem - 0.25)
        side, front, back = (
            np.interp(heights, list(table), reaches) + self.wider + self.flare * more * fall
            for reaches, more in zip(np.transpose(list(table.values())), (1.8, 0.6, 0.6), strict=True)
        )
        power = 1 - 0.25 * ease(heights, 1.0, 0.8)  # two thighs are squarer than a waist
        across, deep = (np.sign(wave) * np.abs(wave) ** power for wave in (np.sin(angles), np.cos(angles)))
        waves = 1 + self.pleats * fall * (0.5 + np.cos(angles * 12))
        return np.stack([side * across * waves, heights, (front - back) / 2 + (front + back) / 2 * deep * waves], -1)


def skirt_weights(points: np.ndarray) -> dict[str, np.ndarray]:
    """The front goes with the thighs from higher up than the back, so that it lies on the lap of one who sits."""
    x, y, z = points.T
    legs, left, waist = ease(y - 0.35 * z, 0.93, 0.72), ease(x, -0.11, 0.11), ease(y, 0.92, 1.04)
    shins = 0.85 * ease(y, 0.5, 0.36) if y.min() < _ANKLE_LENGTH else 0
    shares = {"pelvis": (1 - legs) * (1 - waist), "spine_01": (1 - legs) * waist}
    for side, share in (("l", left), ("r", 1 - left)):
        shares |= {f"thigh_{side}": legs * share * (1 - shins), f"calf_{side}": legs * share * shins}
    return shares


def hoops(shell: Shell, heights: np.ndarray | tuple[float, ...], width: float) -> Shell:
    """Level bands that lie on a shell."""
    return joined(*(shell.where(above(y), below(y + width)) for y in heights)).lifted(0.0025)


def hung(shell: Shell, flat: object, lift: float) -> np.ndarray:
    """Points (x, y), that far in front of a shell."""
    return np.asarray(onto_front(shell, np.array(flat).reshape(-1, 2)) + np.array([0, 0, lift]))


def strip(shell: Shell, half_widths: dict[float, float], lift: float) -> Shell:
    """It hangs down the middle of a shell's front. Its widths are given by height, from the bottom."""
    heights = list(half_widths)
    steps = np.unique(np.concatenate([heights, np.linspace(heights[0], heights[-1], 8)]))[::-1]
    middle = hung(shell, steps[:, None] * (0, 1), lift)
    across = np.interp(steps, heights, list(half_widths.values()))[:, None] * (1, 0, 0)
    return sheet(np.stack([middle - across, middle + np.array([0, 0, 0.003]), middle + across], axis=1))
