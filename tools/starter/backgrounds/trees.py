"""Trees and bushes, stood on the ground as billboards."""

from __future__ import annotations

import numpy as np

from tools.starter.backgrounds.canvas import HAZE, Canvas
from tools.starter.backgrounds.imaging import ramp, resize, saturate
from tools.starter.backgrounds.library import Library
from tools.starter.backgrounds.plate import Array

BROADLEAVES = ("tree/thick-tree", "tree/wide-tree2", "tree/green-tree", "free-tree/horse-chestnut-tree")


def broadleaves(library: Library, *more: str) -> list[Array]:
    """Trees brought to one daylight green, whatever their artists chose."""
    sprites = [_trimmed(library.sprite(name)) for name in (*BROADLEAVES, *more)]
    for sprite in sprites:
        color = saturate(sprite[..., :3], 0.72)
        color *= 0.15 * sprite[..., 3].sum() / color[..., 1].sum()
        sprite[..., :3] = color / (1 + 2.2 * color[..., 1:2]) + 0.002 * sprite[..., 3:]
    return [resize(sprite, 640 * sprite.shape[1] / len(sprite), 640) for sprite in sprites]


def bushes(trees: list[Array]) -> list[Array]:
    """A crown without its trunk passes for a bush."""
    return [tree[: round(0.68 * len(tree))] for tree in trees]


def acacias(library: Library) -> list[Array]:
    sheet = library.sprite("flightgear/Trees/savanna-trees")
    return [_trimmed(cell) for cell in np.split(sheet[-len(sheet) // 4 :], 4, axis=1)]


def plant(canvas: Canvas, sprite: Array, across: float, z: float, metres: float, region: str | None = None) -> None:
    """Stand a tree `across` the picture (0 to 1) at depth `z`, with its shade beneath it."""
    view, rng = canvas.view, canvas.rng
    height = metres * view.focal / z
    tree = resize(sprite[:, :: rng.choice([-1, 1])], height * sprite.shape[1] / len(sprite), height)
    down, right = np.meshgrid(*(np.linspace(0, 1, n, dtype=np.float32) for n in tree.shape[:2]), indexing="ij")
    tint = np.exp(0.18 * rng.standard_normal() + rng.standard_normal() * np.array([0.08, 0, -0.06]))
    tree[..., :3] *= ((1.5 - 0.95 * down) * (1.25 - 0.5 * right))[..., None] * tint
    tree[..., :3] += (HAZE * tree[..., 3:] - tree[..., :3]) * (1 - np.exp(-z / 3200))
    radius = 0.5 * metres * sprite.shape[1] / len(sprite)
    x = (across - 0.5) * z / view.focal_share
    rows = np.s_[view.horizon : round(view.row(max(z - 2 * radius, 1))) + 1]
    reach = np.hypot(canvas.x[rows] - x - 0.25 * radius, canvas.z[rows] - z) / radius
    canvas.pixels[rows] *= 1 - ramp(reach, 1.6, 0.7)[..., None] * np.array([0.66, 0.62, 0.5], np.float32)
    canvas.paste(tree, across * view.width - tree.shape[1] / 2, view.row(z) - len(tree) + 1, region)


def belt(
    canvas: Canvas, sprites: list[Array], count: int, depths: tuple[float, float], heights: tuple[float, float]
) -> None:
    """A band of trees across the whole picture."""
    rng = canvas.rng
    places = rng.permutation(np.linspace(-0.03, 1.03, count)) + rng.uniform(-0.5, 0.5, count) / count
    for across, z in zip(places, np.linspace(max(depths), min(depths), count), strict=True):
        plant(canvas, sprites[rng.integers(len(sprites))], across, z, rng.uniform(*heights))


def _trimmed(sprite: Array) -> Array:
    rows, columns = np.nonzero(sprite[..., 3] > 0.3)
    return sprite[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1].copy()
