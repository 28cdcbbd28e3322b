"""The skin as a coat's painter sees it: for each sample, where it is and what it is part of. Masks are from 0 to 1."""

from __future__ import annotations

import colorsys
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
from PIL import ImageColor
from scipy.ndimage import map_coordinates

from tools.animals.field import Capsule, Station, unit
from tools.animals.model import Model, Numbers

Mask = np.ndarray | float
_REGIONS = {
    "head": ("head", "jaw", "ear"),
    "neck": ("neck",),
    "trunk": ("pelvis", "spine", "chest"),
    "leg": ("upperarm", "lowerarm", "hand", "finger", "thigh", "calf", "foot", "toe"),
    "shank": ("lowerarm", "hand", "finger", "calf", "foot", "toe"),
    "sock": ("hand", "finger", "foot", "toe"),
    "paw": ("finger", "toe"),
    "tail": ("tail",),
    "tip": ("tail_04",),
}
_NOISE_SIDE = 48


@dataclass
class Hide:
    model: Model
    points: np.ndarray
    normals: np.ndarray
    weights: np.ndarray
    pieces: np.ndarray  # each sample's piece, by name
    edge: np.ndarray
    openness: np.ndarray = field(default_factory=lambda: np.ones(1))
    colours: np.ndarray = field(default_factory=lambda: np.zeros(3))

    @property
    def y(self) -> np.ndarray:
        """The height, as it would be on legs of their true length."""
        elbow = self.model.bones.get("lowerarm_l", self.model.bones["thigh_l"])[1].y
        return np.asarray(self.points[:, 1] + self.model.drop * np.minimum(self.points[:, 1] / elbow, 1))

    @property
    def z(self) -> np.ndarray:
        return self.points[:, 2]

    @cached_property
    def in_head(self) -> np.ndarray:
        return self.model.in_head(self.points)

    @cached_property
    def lie(self) -> np.ndarray:
        """The way that the hair lies: from the nose to the tail, and down the flanks, legs and mane."""
        bones = self.model.bones
        from_nose = unit(self.points - self.model.marks["nose"][1])
        tail = unit(np.array([bones[f"tail_0{n + 1}"][1].point - bones[f"tail_0{n}"][1].point for n in range(1, 5)]))
        ways = self.on("head")[:, None] * from_nose + self.on("leg")[:, None] * (0, -1, -0.15)
        ways += self.on("trunk")[:, None] * (0, -0.55, -1) + self.on("neck")[:, None] * (0.1, -1, -0.6)
        ways += self.weights[:, [list(bones).index(f"tail_0{n}") for n in range(1, 5)]] @ tail
        ways += self.piece("mane")[:, None] * (1, -3, 0) + (0, -0.01, -0.02)
        return unit(ways - self.normals * (ways * self.normals).sum(axis=1, keepdims=True))

    @cached_property
    def grain(self) -> np.ndarray:
        """Streaks along the hair, about 0, by line integral convolution (Cabral and Leedom 1993). None in clip art."""
        if not self.model.is_real:
            return np.zeros(len(self.points))
        size = self.model.length / 130
        steps = self.lie * size * (1 + 2 * self.piece("mane", "switch")[:, None])
        return np.asarray(sum(noise_at((self.points + n * steps) / size) for n in range(-3, 4)) / 7**0.5)

    def on(self, *regions: str) -> np.ndarray:
        starts = tuple(start for region in regions for start in _REGIONS[region])
        return np.asarray(self.weights[:, [name.startswith(starts) for name in self.model.bones]].sum(axis=1))

    def piece(self, *names: str) -> np.ndarray:
        return np.isin(self.pieces, names).astype(float)

    def noise(self, size: float, seed: int = 0, stretch: Sequence[float] = (1, 1, 1)) -> np.ndarray:
        """Blotches about that many centimetres across, about 0 with a spread of 1."""
        return noise_at(self.points / size / stretch + 7.3 * seed)

    def over(self, values: np.ndarray, level: float, soft: float) -> np.ndarray:
        """Where the values pass a level. The edge is ragged with hair, and in clip art crisper."""
        share = np.clip((values - level) / (soft * (1 if self.model.is_real else 0.5)) + 0.5 + 0.16 * self.grain, 0, 1)
        return np.asarray(share * share * (3 - 2 * share))

    def under(self, values: np.ndarray, level: float, soft: float) -> np.ndarray:
        return np.asarray(1 - self.over(values, level, soft))

    def near(self, *chain: Numbers, soft: float = 0.5) -> np.ndarray:
        """Within a chain of stations on the body. `soft` is in their radii."""
        return self._within([Station(*numbers).moved(y=-self.model.drop) for numbers in chain], soft)

    def on_face(self, *chain: Numbers, soft: float = 0.5) -> np.ndarray:
        return self._within(self.model.on_head(*chain), soft)

    def round_eye(self, radii: float, soft: float = 0.8) -> np.ndarray:
        return self.under(np.linalg.norm(self.points - self.model.eye[:3], axis=1) / self.model.eye[3], radii, soft)

    def underside(self, level: float = -0.35, soft: float = 0.7) -> np.ndarray:
        return np.asarray(self.under(self.normals[:, 1], level, soft) * (1 - self.on("shank")))

    def topside(self, level: float = 0.55, soft: float = 0.9) -> np.ndarray:
        return np.asarray(self.over(self.normals[:, 1], level, soft) * (1 - self.on("shank")))

    def lining(self) -> np.ndarray:
        return np.asarray(self.piece("lining") * self.under(self.edge, 0.7, 0.4))

    def stripes(self, spacing: float, wander: float = 0.25) -> np.ndarray:
        """A wave from -1 to 1, whose crests ring the trunk, the neck, the legs and the tail."""
        neck = unit(self.model.bones["head"][1].point - self.model.bones["neck_01"][1].point)
        dock = np.linalg.norm(self.points - self.model.bones["tail_01"][1].point, axis=1)
        face = np.linalg.norm(self.points - self.model.marks["nose"][1], axis=1) + 0.8 * self.in_head[:, 1]
        runs = {"trunk": self.z + 0.15 * self.y, "neck": self.points @ neck, "shank": 1.5 * self.y, "tail": dock}
        runs |= {"head": 1.9 * face}
        shares = {region: self.on(region) for region in runs}
        shares["trunk"] = shares["trunk"] + self.on("leg") - shares["shank"]
        bend = wander * self.noise(1.3 * spacing, 3)
        waves = sum(shares[key] ** 2 * np.sin(2 * np.pi * (run / spacing + bend)) for key, run in runs.items())
        return np.asarray(waves / np.sqrt(sum(share**4 for share in shares.values()) + 1e-6))

    def spots(self, spacing: float, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
        """The distances, in spacings, to the nearest two of some points scattered over the skin (Worley 1996)."""
        from scipy.spatial import cKDTree

        centres: list[np.ndarray] = []
        for point in np.random.default_rng(seed).permutation(self.points)[:4000]:
            if not centres or np.linalg.norm(np.array(centres) - point, axis=1).min() > spacing:
                centres.append(point)
        first, second = cKDTree(centres).query(self.points, k=2)[0].T / spacing
        return first, second

    def paint(self, colour: str, mask: Mask = 1.0) -> None:
        self.colours = self.colours + (rgb(colour, self.model.is_real) - self.colours) * np.clip(mask, 0, 1)[..., None]

    def _within(self, chain: Sequence[Station], soft: float) -> np.ndarray:
        points, pairs = self.points.astype(np.float32), zip(chain, chain[1:] or chain, strict=False)
        distances = np.min([Capsule(a, b, "", 0).distance(points) for a, b in pairs], axis=0)
        return self.under(distances, 0, soft * min(min(station.r, station.width) for station in chain))


def rgb(colour: str, is_real: bool) -> np.ndarray:
    """From 0 to 1. Clip art's colours are lighter and purer, and its black shows its form."""
    shares = np.array(ImageColor.getrgb(colour)) / 255
    if is_real:
        return np.asarray(shares)
    hue, saturation, value = colorsys.rgb_to_hsv(*shares)
    return np.array(colorsys.hsv_to_rgb(hue, min(1.08 * saturation, 1), min(0.13 + 1.02 * value, 0.97)))


def noise_at(points: np.ndarray) -> np.ndarray:
    whole = np.floor(points)
    share = points - whole
    return np.asarray(map_coordinates(_lattice(), (whole + share**2 * (3 - 2 * share)).T, order=1, mode="grid-wrap"))


@cache
def _lattice() -> np.ndarray:
    return np.asarray(1.55 * np.random.default_rng(1).standard_normal((_NOISE_SIDE,) * 3).clip(-2, 2))
