"""The balls that fill a body, each of which moves with one bone."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scenec.stage.acting.anatomy import SIDES, Anatomy, Limb
from scenec.stage.acting.rotations import X, Z

# For each ball of a limb: how far along its upper bone it is (from 1 to 2, along the lower), and its radius as a
# share of the limb's length. The shoulder and the hip belong to the trunk.
ARM = np.array([(0.45, 0.086), (0.72, 0.078), (1, 0.068), (1.22, 0.067), (1.44, 0.061), (1.66, 0.053), (1.88, 0.045)])
LEG = np.array(
    [(0.24, 0.11), (0.43, 0.105), (0.62, 0.093), (0.81, 0.08), (1, 0.068), (1.25, 0.066), (1.5, 0.06), (1.75, 0.052)]
)
_LEAN, _STOUTNESS = (
    0.125,
    0.45,
)  # those are for a trunk whose half depth is this share of the leg; they grow by this power
ARMS = tuple(f"{member}_{side}" for member in ("arm", "hand") for side in SIDES)
_FOOT = 0.04  # of the leg's length
_FIRM_THIGH = 0.085  # of the leg's length; the rest of a thigh spreads on a seat
_STRETCH = 0.11  # of a bone
_SKULL, _FACE = 0.86, 0.5  # of half the width between the ears
_TRUNK, _ASIDE = 0.88, 0.48  # of half its depth; and how far each of a pair is from the middle, in radii
_GIVE_OF_STATURE, _GIVE_OF_RADIUS, _GIVE_OF_A_HAND = 0.018, 0.7, 0.01


class Flesh(NamedTuple):
    members: tuple[str, ...]  # trunk, head, or arm, hand, leg or foot with its side, as in arm_l
    bones: np.ndarray
    offsets: np.ndarray  # from the bone's head, at rest
    stretches: np.ndarray  # a limb's ball reaches this far either way, so that no wall can slip between two
    radii: np.ndarray  # a hand has none, since it closes round what it holds
    gives: np.ndarray  # the metres by which each can be pressed in before it looks wrong

    def centres(self, heads: np.ndarray, turns: np.ndarray) -> np.ndarray:
        return np.asarray(heads[self.bones] + (turns[self.bones] @ self.offsets[..., None])[..., 0])

    def stretched(self, turns: np.ndarray) -> np.ndarray:
        return np.asarray((turns[self.bones] @ self.stretches[..., None])[..., 0])

    @property
    def below_the_elbows(self) -> np.ndarray:
        """Whether each ball is of a forearm or a hand. An upper arm lies against the trunk, so it is not kept out."""
        return np.asarray(self.of(*ARMS) & (self.bones != self.bones[self.of("trunk")][:, None]).all(axis=0))

    def of(self, *members: str) -> np.ndarray:
        """Whether each ball belongs to one of these."""
        return _among(self.members, members)


@lru_cache(maxsize=32)
def _among(every: tuple[str, ...], members: tuple[str, ...]) -> np.ndarray:
    return np.array([member in members for member in every])


@lru_cache(maxsize=64)
def flesh_of(anatomy: Anatomy) -> Flesh:
    balls = [*_trunk(anatomy), *_head(anatomy), *(ball for side in SIDES for ball in _limbs(anatomy, side))]
    members, bones, centres, radii = map(np.array, zip(*balls, strict=True))
    stretches = np.zeros_like(centres)
    for side in SIDES:
        for member, limb, table in ((f"arm_{side}", anatomy.arms[side], ARM), (f"leg_{side}", anatomy.legs[side], LEG)):
            stretches[members == member] = stretches_along(anatomy.skeleton.heads[list(limb.bones)], table)
    gives = np.minimum(_GIVE_OF_STATURE * anatomy.stature, _GIVE_OF_RADIUS * radii)
    is_a_thigh = np.isin(bones, [leg.bones[0] for leg in anatomy.legs.values()])
    gives += is_a_thigh * (radii - _FIRM_THIGH * anatomy.leg).clip(0)
    gives[radii == 0] = _GIVE_OF_A_HAND * anatomy.stature
    return Flesh(tuple(members.tolist()), bones, centres - anatomy.skeleton.heads[bones], stretches, radii, gives)


_Ball = tuple[str, int, np.ndarray, float]


def _trunk(anatomy: Anatomy) -> Iterator[_Ball]:
    chest_depth = float(anatomy.mark("chest")[2] - anatomy.mark("back")[2]) / 2
    chest = np.append(anatomy.mark("chest") - Z * chest_depth, _TRUNK * chest_depth)
    belly = np.append(anatomy.mark("belly") - Z * anatomy.half_depth, _TRUNK * anatomy.half_depth)
    shoulder = ARM[0, 1] * anatomy.arms["l"].span * _girth(anatomy)
    for side, sign in SIDES.items():
        yield "trunk", 0, anatomy.head(f"thigh_{side}"), _TRUNK * anatomy.rump
        for bone, ball in (("spine_01", belly), ("spine_02", (belly + chest) / 2), ("spine_03", chest)):
            yield "trunk", anatomy.bones[bone], ball[:3] + sign * X * _ASIDE * ball[3], ball[3]
        yield "trunk", anatomy.bones[f"upperarm_{side}"], anatomy.head(f"upperarm_{side}"), shoulder


def _girth(anatomy: Anatomy) -> float:
    """How stout the limbs are, as a multiple of a lean adult's."""
    return float((anatomy.half_depth / anatomy.leg / _LEAN) ** _STOUTNESS)


def _head(anatomy: Anatomy) -> Iterator[_Ball]:
    ear, mouth, bone = anatomy.mark("ear_l"), anatomy.mark("mouth"), anatomy.bones["head"]
    skull = (anatomy.mark("crown") + mouth + anatomy.head("head")) / 3
    yield "head", bone, (skull + ear * (0, 1, 1)) / 2, _SKULL * ear[0]
    yield "head", bone, (mouth + anatomy.mark("nose")) / 2 - Z * 1.2 * _FACE * ear[0], _FACE * ear[0]


def _limbs(anatomy: Anatomy, side: str) -> Iterator[_Ball]:
    arm, leg, radius = anatomy.arms[side], anatomy.legs[side], _FOOT * anatomy.leg
    yield from _along(anatomy, f"arm_{side}", arm, ARM)
    for point in (anatomy.mark(f"palm_{side}"), anatomy.head(f"middle_01_{side}")):
        yield f"hand_{side}", arm.bones[2], point, 0.0
    yield from _along(anatomy, f"leg_{side}", leg, LEG)
    for name in ("foot", "ball"):
        x, _, z = anatomy.head(f"{name}_{side}")
        yield f"foot_{side}", leg.bones[2], np.array([x, radius * (1.5 if name == "foot" else 1), z]), radius


def _along(anatomy: Anatomy, member: str, limb: Limb, balls: np.ndarray) -> Iterator[_Ball]:
    for (place, girth), centre in zip(balls, along(anatomy.skeleton.heads[list(limb.bones)], balls), strict=True):
        yield member, limb.bones[int(place > 1)], centre, girth * limb.span * _girth(anatomy)


def along(joints: np.ndarray, balls: np.ndarray) -> np.ndarray:
    """The centres of a limb's balls, as [..., ball, 3], from its three joints, as [..., joint, 3]."""
    return np.asarray((1 - np.abs(balls[:, :1] - np.arange(3))).clip(0) @ joints)


def stretches_along(joints: np.ndarray, balls: np.ndarray) -> np.ndarray:
    """The same for how far each reaches either way along its bone. The one at the middle joint stays round."""
    places = balls[:, 0]
    return np.asarray(np.diff(joints, axis=-2)[..., (places > 1).astype(int), :] * (_STRETCH * (places != 1))[:, None])
