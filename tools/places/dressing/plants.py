"""Trees, bushes and flowers: photographs stood upright, or in clip art, round shapes."""

from __future__ import annotations

import zipfile
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from scenec.assets.records import Credit
from tools.places import meshes
from tools.places.colours import linear
from tools.places.looks import Material
from tools.places.site import Site, Span, Stay
from tools.places.tracing.atlas import add_texture
from tools.places.tracing.world import CARD

# The pictures for each kind of plant, and the green that they are brought to. A bush is a crown without its trunk.
_KINDS = {
    "tree": ("thick-tree wide-tree2 green-tree green-tree2 fine-tree thick-tree wide-tree2", 0.115),
    "bush": ("thick-tree wide-tree2 green-tree", 0.11),
    "crown": ("thick-tree wide-tree2", 0.13),
    "willow": ("willow", 0.15),
    "pine": ("spruce-little spruce-little fir", 0.065),
    "snowy pine": ("snowy-spruce", 0.0),
    "palm": ("palm3 palm4", 0.13),
    "fern": ("palmy grass", 0.11),
    "reed": ("grass-sprite grass", 0.15),
    "tuft": ("grass2 dry-grass", 0.0),
    "maize": ("mais", 0.14),
    "wheat": ("grain", 0.34),
    "scrub": ("thick-tree wide-tree2", 0.15),
    "ivy": ("ivy", 0.12),
}
_BY_BLEED = (
    "green-tree",
    "green-tree2",
    "fine-tree",
    "palm3",
    "palm4",
    "spruce-little",
    "thick-tree",
    "wide-tree2",
    "willow",
)
_BLEED = Credit("Bleed", "CC-BY-3.0", "Debian trigger-rally-data")
_OTHERS = Credit("the Trigger Rally artists", "CC0-1.0", "Debian trigger-rally-data")
_CROWN = 0.7  # of a tree's height
_DRAWN_LEAVES = {"scrub": "#a9b860/a9c060", "tuft": "#d9b85c/e0bf62", "wheat": "#f0c850/f4cc52"}
_ACACIA_BARK = "#4c443c/96684a"
PETALS = "#d8384a #f0c428 #f4f0ea #e678a8 #9060c8 #f08030"


@cache
def _sprite_image(sources: Path, name: str) -> Image.Image:
    with zipfile.ZipFile(sources / "usr/share/games/trigger-rally/data.zip") as archive:
        image = Image.open(archive.open(f"textures/veg/{name}.png")).convert("RGBA")
    return image.crop(image.getchannel("A").point(lambda alpha: alpha > 80).getbbox())


def sprite_image(site: Site, name: str) -> Image.Image:
    site.credits.append(_BLEED if name in _BY_BLEED else _OTHERS)
    return _sprite_image(site.sources, name)


def _oval(shape: tuple[int, ...]) -> np.ndarray:
    """Return a mask that takes the trunk from a picture of a tree, and leaves the underside of its crown round."""
    rows, columns = np.indices(shape) / np.reshape(shape, (2, 1, 1))
    return np.asarray(rows < 0.66 + 0.1 * abs(np.sin(9 * columns)) - 0.5 * (columns - 0.5) ** 2)


@cache
def _card(sources: Path, name: str, kind: str) -> tuple[Material, float]:
    """Return the plant's material, and its width over its height."""
    pixels = np.asarray(_sprite_image(sources, name), np.float32) / 255
    pixels = pixels[: round(_CROWN * len(pixels))] if kind in ("bush", "scrub") else pixels
    colour, cover = linear(pixels[..., :3]), pixels[..., 3]
    cover = cover * (kind != "crown" or _oval(cover.shape))
    if green := _KINDS[kind][1]:
        colour = 0.76 * colour + 0.24 * colour.mean(axis=2, keepdims=True)
        colour *= green / np.average(colour[..., 1], weights=cover)
        colour /= 0.8 + 1.2 * colour[..., 1:2]
    rows, columns = np.indices(cover.shape, np.float32) / np.reshape(cover.shape, (2, 1, 1))
    colour *= ((1.3 - 0.65 * rows) * (1.25 - 0.5 * columns))[..., None]  # the sun is up on the left
    # Its colours are carried on past its outline, so that smaller copies have no dark rim.
    spread = cv2.blur(colour * cover[..., None], (31, 31)) / np.maximum(cv2.blur(cover, (31, 31)), 1e-3)[..., None]
    texture = add_texture(np.where(cover[..., None] > 0.5, colour, spread), 1.15 * cover)
    return Material(texture, holes=1, foliage=CARD), cover.shape[1] / len(cover)


def plant(site: Site, kind: str, x: float, z: float, height: float, y: float = 0.0) -> None:
    chance = np.random.default_rng(site.rng.integers(1 << 30))
    if site.is_clipart:
        with site.at(x, z, y, scale=height):
            _drawn(site, kind, chance)
        return
    name = chance.choice(_KINDS[kind][0].split())
    sprite_image(site, name)
    material, shape = _card(site.sources, str(name), kind)
    tint = np.exp(0.16 * chance.normal() + chance.normal() * np.array([0.1, 0, -0.08])) ** (kind != "snowy pine")
    half = height * shape / 2 * chance.uniform(0.9, 1.15)
    site.panel(material, (x - half, x + half), (y - 0.02 * height, y + height), z, tint)


def _drawn(site: Site, kind: str, chance: np.random.Generator) -> None:
    """Add a clip-art plant a metre high."""
    leaves = _DRAWN_LEAVES.get(kind) or f"#000000/{chance.choice(['5fbf5a', '4fb25a', '78cc58', '44a860'])}"
    if kind in ("tree", "willow", "bush", "scrub", "crown"):
        puffs = np.array([(0, 0.74, 0, 0.26), (-0.2, 0.56, 0.03, 0.2), (0.21, 0.57, 0.02, 0.21), (0, 0.5, 0.14, 0.19)])
        if kind in ("bush", "scrub"):
            puffs = (puffs - (0, 0.42, 0, 0)) * 1.7
        elif kind != "crown":
            site.rod("#000000/a06a45", (0, 0, 0), (0, 0.55, 0), 0.05, 0.035)
        site.copies(leaves, meshes.sphere(28), puffs[:, :3], puffs[:, 3:] * chance.uniform(0.92, 1.1, (4, 1)))
    elif kind.endswith("pine"):
        site.rod("#000000/96623f", (0, 0, 0), (0, 0.2, 0), 0.04)
        for low, radius, high in ((0.12, 0.3, 0.55), (0.36, 0.24, 0.78), (0.6, 0.17, 1.0)):
            site.lathe("#000000/3c9e68", (0, 0, 0), (0, low), (radius, low), (0, high))
            if kind != "pine":
                site.lathe("#ffffff", (0, 0.006, 0), (0.72 * radius, 0.72 * low + 0.28 * high), (0, high))
    elif kind == "palm":
        site.put("palm-tree-1", 0, 0, turn=chance.uniform(0, 360), height=1)
    else:
        is_wide = kind in ("fern", "maize", "ivy")
        for lean in (-38, -18, 0, 20, 40):
            with site.at(turn=(chance.uniform(-15, 15), 0, lean * (1 if is_wide else 0.5))):
                site.ball(
                    leaves, (0, 0.5 - abs(lean) / 400, 0), (0.09 if is_wide else 0.03, 0.5 - abs(lean) / 400, 0.015), 10
                )


def acacia(site: Site, x: float, z: float, height: float) -> None:
    """Add a thorn tree with a flat crown."""
    for reach in (-0.55, -0.2, 0.15, 0.5):
        top = x + reach * height, height * site.between(0.68, 0.8)
        fork = x + 0.1 * reach * height, 0.35 * height, z
        if site.is_clipart:
            site.wire(_ACACIA_BARK, [(x, 0, z), fork, (*top, z)], 0.018 * height)
        else:
            _crooked_bough(site, np.linspace((x, 0, z), fork, 3), (*top, z), 0.017 * height)
        with site.at(top[0], z + 0.3 * reach, top[1] - 0.02 * height, scale=(2.6, 1, 1)):
            plant(site, "bush" if site.is_clipart else "crown", 0, 0, 0.2 * height)
        if not site.is_clipart:
            for aside, up in site.rng.normal(size=(3, 2)) * (0.12, 0.035) * height:
                with site.at(top[0] + aside, z + site.between(-1, 1), top[1] - 0.06 * height + up, scale=(2.0, 1, 1)):
                    plant(site, "crown", 0, 0, 0.16 * height)


def _crooked_bough(site: Site, trunk: np.ndarray, end: tuple[float, float, float], radius: float) -> None:
    bough = np.linspace(trunk[-1], end, 6)[1:] + site.rng.normal(size=(5, 3)) * 1.3 * radius
    path, radii = np.vstack([trunk, bough]), radius * np.linspace(1, 0.25, len(trunk) + len(bough))
    for step in range(len(path) - 1):
        site.rod(_ACACIA_BARK, path[step], path[step + 1], radii[step], radii[step + 1])
    for start in bough[:4]:
        site.rod(_ACACIA_BARK, start, bough[-1] + site.rng.normal(size=3) * (9 * radius, radius, 0), 0.3 * radius)


def grove(
    site: Site, kind: str, x: Span, z: Span, heights: Span, count: int, nouns: str = "", stay: Stay = "plenty"
) -> None:
    """Add so many plants, spread evenly from side to side. Clip art has fewer. Fixed ones are part of the region."""
    count = max(1, round(count * 0.6)) if site.is_clipart and count > 8 else count
    usual = "bush" if kind in ("bush", "scrub") else "tree" if heights[1] > 3 else ""
    with site.thing(nouns or usual * (stay != "fixed"), stay):
        for step in range(count):
            across = x[0] + (x[1] - x[0]) * (step + site.between(0.1, 0.9)) / count
            plant(site, kind, across, site.between(*z), site.between(*heights))


def tree_line(site: Site, z: float, height: float = 11.0, kind: str = "tree", stay: Stay = "plenty") -> None:
    """Add a belt of trees right across the view, with undergrowth."""
    half = 0.72 * (site.view.z - z) + 8
    with site.thing("tree, bush" if kind == "tree" else "tree", stay):
        for away, tall, each in ((2.2, 1.0, kind), (0.9, 0.8, kind), (0.0, 0.3, "bush" if kind == "tree" else kind)):
            count = round(
                2 * half / (tall * height) * (1.3 if site.is_clipart else 1.9) / (1.5 if each == "bush" else 1)
            )
            for across in np.linspace(-half, half, count):
                across += site.between(-0.4, 0.4) * tall * height
                plant(
                    site,
                    each,
                    across,
                    z - height * (away + site.between(0, 0.6)),
                    tall * height * site.between(0.65, 1.25),
                )


def flowers(site: Site, x: Span, z: Span, count: int, height: float = 0.45, y: float = 0.0) -> None:
    """Add clumps of flowers."""
    rng, size = site.rng, 0.05 if site.is_clipart else 0.024
    blossom = meshes.sphere(8 if site.is_clipart else 6)
    with site.thing("flower", "plenty"):
        for step in range(count):
            across, away = x[0] + (x[1] - x[0]) * (step + rng.random()) / count, site.between(*z)
            tall = height * site.between(0.7, 1.3)
            plant(site, "bush", across, away, tall * 0.85, y)
            places = rng.normal(size=(7 if site.is_clipart else 46, 3)) * (0.3, 0.15, 0.05) + (
                0,
                0.68,
                0.4 if site.is_clipart else 0.15,
            )
            shades = rng.uniform(0.65, 1.1, (len(places), 1)) ** (not site.is_clipart)
            site.copies(f"{site.pick(PETALS)} leafy", blossom, places * tall + (across, y, away), size, shades)
