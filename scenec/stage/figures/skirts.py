"""How loose cloth hangs. It is skinned to the thighs, and so must be made to fall onto them and between them."""

from __future__ import annotations

import numpy as np

from scenec.assets.figures.arrays import piece_of
from scenec.assets.reader import FigureAsset
from scenec.stage.figures.look import Look
from scenec.stage.figures.outfit import with_companions
from scenec.stage.figures.skeleton import Posture, Skeleton, joints

# Each pair is where a change starts and where it is whole.
_LEVEL = (0.85, 0.45)  # the cosine of the thighs from upright
_APART = (0.75, 1.25)  # the gap across the knees, in thighs
_DRAWN_UP = (0.15, 0.6)  # the rise of the knees over the hips, in thighs
_UPRIGHT = 0.5  # the cosine of the pelvis from upright
_GATHERED = (1, 0.7, 0.8)  # of its width, length and depth
_SAG = 0.42  # thighs, at the middle of the hem
_ROUNDNESS = 0.6  # the power that makes a curve of the sag; at 1 it is a V
_KNEE_LENGTH = 1.5  # thighs; any longer garment is skinned to the shins already
_HEM, _FRONT = (0.7, 1.0), (-0.1, 0.2)  # of its length, and thighs before the hips
_DOWN_THE_SHIN, _PAST_THE_KNEE = 0.6, 0.16  # of a shin and of a thigh
_GIRTHS = (0.2, 0.185, 0.13)  # the radius at which it lies on a hip, a knee and an ankle, in thighs
_OFF_THE_GROUND = 0.012  # metres


class Drape:
    """The fall of loose cloth in one posture."""

    def __init__(self, skeleton: Skeleton, posture: Posture) -> None:
        self._bones = [[skeleton.names.index(f"{bone}_{side}") for bone in ("thigh", "calf", "foot")] for side in "lr"]
        self._legs, thighs = joints(skeleton, posture)[self._bones], [leg[0] for leg in self._bones]
        self._hips, self._hips_at_rest = self._legs[:, 0].mean(axis=0), skeleton.heads[thighs].mean(axis=0)
        self._thigh = float(np.linalg.norm(self._legs[0, 1] - self._legs[0, 0]))
        self._left, self._is_astride = posture.turns[0][:, 0], posture.is_astride
        # The share by which it lies on the thighs and hangs over the knees.
        self.fallen = _share(posture.turns[thighs, 1, 1].mean(), _LEVEL)
        knees = (self._legs[:, 1] - self._hips) / self._thigh
        apart, drawn_up = _share((knees[0] - knees[1]) @ self._left, _APART), _share(knees[:, 1].mean(), _DRAWN_UP)
        self._drawn_up = drawn_up * (not self._is_astride)
        sunk = 1.0 if self._is_astride else apart * (1 - drawn_up / 2)
        self._sunk = sunk * min(2 * self.fallen, 1) * (posture.turns[0][1, 1] > _UPRIGHT)

    def settled(self, vertices: np.ndarray, at_rest: np.ndarray, skinned: np.ndarray) -> np.ndarray:
        """The skinned points, with the cloth that no thigh holds up sunk between them, and none inside a leg."""
        if not self.fallen or not len(loose := np.flatnonzero(vertices["slack"].any(axis=1))):
            return skinned
        bones, weights = vertices["bones"][loose], vertices["weights"][loose] / 255
        left, right = ((weights * np.isin(bones, leg)).sum(axis=1) for leg in self._bones)
        from_the_hips, cloth = at_rest[loose] - self._hips_at_rest, skinned[loose]
        is_in_front = from_the_hips[:, 2:] > 0
        unheld = (4 * left * right / np.maximum(left + right, 1e-6))[:, None] ** _ROUNDNESS
        hanging = self._gathered(from_the_hips) if self._is_astride else cloth - self._sag(from_the_hips)
        cloth = cloth + (hanging - cloth) * self._sunk * unheld * is_in_front
        cloth = cloth + self._over_the_knees(from_the_hips, left, right)
        cloth = np.where(is_in_front, self._outside_the_legs(cloth), cloth)
        cloth[:, 1] = cloth[:, 1].clip(min(skinned[:, 1].min(), 0) + _OFF_THE_GROUND)
        points = skinned.copy()
        points[loose] = cloth
        return points

    def _gathered(self, from_the_hips: np.ndarray) -> np.ndarray:
        """Where it hangs straight down, behind whoever is between the knees."""
        x, _, z = self._left / max(np.hypot(self._left[0], self._left[2]), 1e-6)
        return np.asarray(self._hips + from_the_hips * _GATHERED @ [[x, 0, z], [0, 1, 0], [-z, 0, x]])

    def _sag(self, from_the_hips: np.ndarray) -> np.ndarray:
        """As of a hammock: the more, the nearer to its hem."""
        return np.asarray((-from_the_hips[:, 1:2]).clip(0, self._thigh) * (0, _SAG, 0))

    def _over_the_knees(self, from_the_hips: np.ndarray, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """The moves by which a hem that ends at the knees is pulled down the shins when they are drawn up."""
        down, forward = -from_the_hips[:, 1] / self._thigh, from_the_hips[:, 2] / self._thigh
        if down.max() > _KNEE_LENGTH:
            return np.zeros(3)
        share = np.interp(down / down.max(), _HEM, (0, 1)) * np.interp(forward, _FRONT, (0, 1)) * self._drawn_up
        thighs, shins = np.diff(self._legs, axis=1).swapaxes(0, 1)
        sides, share = np.c_[left, right], share[:, None]
        return np.asarray(sides @ shins * _DOWN_THE_SHIN * share**2 + sides @ thighs * _PAST_THE_KNEE * share**0.5)

    def _outside_the_legs(self, cloth: np.ndarray) -> np.ndarray:
        for leg in self._legs:
            for start, end, thick, thin in zip(leg, leg[1:], _GIRTHS, _GIRTHS[1:], strict=False):
                along = ((cloth - start) @ (end - start) / ((end - start) @ (end - start))).clip(0, 1)[:, None]
                out = cloth - start - along * (end - start)
                distance = np.linalg.norm(out, axis=1, keepdims=True).clip(1e-6)
                cloth = cloth + out * ((thick + (thin - thick) * along) * self._thigh / distance - 1).clip(0)
        return cloth


def wears_a_skirt(asset: FigureAsset, look: Look) -> bool:
    """Whether loose cloth stands in the place of a basic garment, as a dress does and a coat does not."""
    record = asset.record
    basic = {slot for name in record.basics for slot in record.garments[name].slots}
    worn = (record.garments[name] for name, _ in with_companions(record, look.garments))
    pieces = (piece for garment in worn if not basic.isdisjoint(garment.slots) for piece in garment.pieces)
    return any(piece_of(asset, piece).vertices["slack"].any() for piece in pieces)


def _share(value: float, span: tuple[float, float]) -> float:
    start, end = span
    return min(max(float(value - start) / (end - start), 0.0), 1.0)
