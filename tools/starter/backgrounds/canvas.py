"""A picture being painted back to front, with its region labels and its ground plane."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from tools.starter.backgrounds.imaging import mix, noise, sample
from tools.starter.backgrounds.library import Library, rgb
from tools.starter.backgrounds.plate import Array, View, label

HAZE = rgb(196, 210, 224)


class Canvas:
    def __init__(self, view: View, library: Library, seed: int) -> None:
        self.view, self.library = view, library
        self.rng = np.random.default_rng(seed)
        self.pixels: Array = np.zeros((view.height, view.width, 3), np.float32)
        self.labels: Array = np.zeros((view.height, view.width), np.uint8)
        self.rows, self.columns = np.indices(self.labels.shape, np.float32)
        # Where each pixel's ray meets the ground. Rays above the horizon end far away.
        self.z: Array = view.focal * view.eye / np.maximum(self.rows + 0.5 - view.horizon, 0.5)
        self.x: Array = (self.columns - view.width / 2) * self.z / view.focal

    def paint(self, color: Array, mask: Array, region: str | None) -> None:
        self.pixels = mix(self.pixels, color, mask)
        self.mark(mask > 0.5, region)

    def mark(self, where: Array, region: str | None) -> None:
        self.labels[where] = label(region)

    def paste(self, sprite: Array, left: float, top: float, region: str | None = None) -> None:
        """Lay premultiplied RGBA over the picture."""
        x, y = round(left), round(top)
        part = sprite[max(-y, 0) : max(self.view.height - y, 0), max(-x, 0) : max(self.view.width - x, 0)]
        window = np.s_[max(y, 0) : max(y, 0) + part.shape[0], max(x, 0) : max(x, 0) + part.shape[1]]
        alpha = np.minimum(part[..., 3:], 1)
        self.pixels[window] = part[..., :3] + self.pixels[window] * (1 - alpha)
        self.labels[window][alpha[..., 0] > 0.5] = label(region)

    def below(self, outline: Sequence[tuple[float, float]]) -> Array:
        """The pixels under a line through these points, which are in shares of the picture."""
        xs, ys = zip(*outline, strict=True)
        return np.asarray(self.rows / self.view.height > np.interp(self.columns[0] / self.view.width, xs, ys))

    def inside(self, distance: Array) -> Array:
        """The anti-aliased mask of the ground on which `distance` is negative."""
        step = np.hypot(*np.gradient(distance)) + 1e-9
        return np.asarray(np.clip(0.5 - distance / step, 0, 1) * (self.rows >= self.view.horizon), np.float32)

    def project(self, texture: Array, metres: float, turn: float = 0.5) -> Array:
        """Tile a texture over the ground, with anisotropic mip-mapping. The turn, in radians, hides the tiling."""
        view, taps = self.view, 3
        result = np.zeros(self.labels.shape + texture.shape[2:], np.float32)
        z = self.z[:, 0]
        footprint = z / view.focal * np.maximum(1, z / view.eye / (2 * taps)) * texture.shape[1] / metres
        levels = np.clip(np.log2(footprint), 0, np.log2(min(texture.shape[:2]))).astype(int)
        for level in range(levels.max() + 1):
            rows = np.flatnonzero(levels == level)
            height, width = texture.shape[:2]
            for offset in (np.arange(taps) + 0.5) / taps if rows.size else ():
                depth = (view.focal * view.eye / np.maximum(rows + offset - view.horizon, 0.5))[:, None]
                depth = (depth * width / metres).astype(np.float32)
                across = (self.columns[:1] - view.width / 2) / view.focal
                u, v = across * float(np.cos(turn)) + float(np.sin(turn)), np.cos(turn) - across * np.sin(turn)
                result[rows] += sample(texture, u * depth % width, v * depth % height, cv2.BORDER_WRAP) / taps
            texture = cv2.resize(texture, (max(width // 2, 1), max(height // 2, 1)), interpolation=cv2.INTER_AREA)
        return result

    def mottle(self, metres: float, falloff: float = 1.2) -> Array:
        """Noise on the ground, with patches up to about a quarter of `metres` across."""
        return self.project(noise(self.rng, falloff), metres, self.rng.uniform(0.3, 1.2))

    def hazed(self, color: Array, visibility: float = 900) -> Array:
        return mix(color, HAZE, 0.45 * (1 - np.exp(-self.z / visibility)))
