"""The ground, and what is far off: grass, paths, water, hills and rocks."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np

from tools.places import meshes
from tools.places.colours import colour_of
from tools.places.dressing.plants import tree_line
from tools.places.site import Site, Span
from tools.places.textures import SIDE, noise
from tools.places.tracing.world import BLADES
from tools.places.views import View

Field = Callable[[np.ndarray, np.ndarray], Any]  # a value for each x and z

GRASS, DRY_GRASS = "#728648/86d163", "#a49c6c/ecc86e"
DIRT, SAND, SNOW = "#a08868/dcb584 dirt", "#d9c6a0/fbe3a2 sand", "#f1f3f6/f4f9ff snow"
ROAD, PAVING = "#6c6c6e/8e8a9e asphalt", "#aaa49a/dcd6d8 slabs"
WATER, SEA = "#2c4a4e/4db8f5 ripples mirror", "#1c566c/3fb0f2 ripples mirror bump=0.055 tile=14"
ROCK, WHITE_LINE = "#8d8578/b4aeb8 rock", "#e4e4de/ffffff concrete"
EVERYWHERE = (-3000.0, 3000.0)
_BLADES, _BLADE_REACH = 150_000, 45.0  # in a picture, and the metres to the farthest


def rough(x: Any, z: Any, size: float, seed: int = 0, falloff: float = 1.7) -> np.ndarray:
    """Return noise with a deviation of 1, whose largest features are about that many metres across."""
    across, away = (np.float32(each * SIDE / 4 / size % SIDE) for each in np.broadcast_arrays(x, z))
    columns, rows = (np.resize(each, (-(-each.size // 1024), 1024)) for each in (across, away))
    values = cv2.remap(
        noise(80 + seed, 2, 160, falloff=falloff), columns, rows, cv2.INTER_CUBIC, borderMode=cv2.BORDER_WRAP
    )
    return np.asarray(values.ravel()[: across.size].reshape(across.shape))


def eased(value: Any, start: float, end: float) -> np.ndarray:
    """Return a smooth step from 0 to 1."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def ground(site: Site, region: str, look: str, z: Span = EVERYWHERE, x: Span = EVERYWHERE, y: float = 0.0) -> None:
    with site.region(region):
        site.flat(look, x, z, y)


def lawn(
    site: Site,
    height: float = 0.06,
    colour: str = GRASS,
    bare: Field | None = None,
    z: Span = EVERYWHERE,
    region: str = "grass",
) -> None:
    """Cover the ground with grass, whose blades keep off where `bare` is true."""
    ground(site, region, f"{colour} turf", z, y=-0.004)
    blades(site, height, colour, lambda x, away: (away < z[0]) | (away > z[1]) | (bare(x, away) if bare else False))


def roots_in_view(view: View, count: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return points that are spread evenly over the picture and not over the ground, and how far off each is."""
    eye, nearest = view.eye, 0.9 * view.height * view.lens / (0.75 * (1 - view.horizon))
    away = 1 / rng.uniform((1 / _BLADE_REACH) ** 0.6, (1 / nearest) ** 0.6, count) ** (1 / 0.6)
    across = rng.uniform(-0.53, 0.53, count) * away / view.lens
    return np.array(eye.origin) * (1, 0, 1) + np.outer(across, eye.right) + np.outer(away, eye.ahead), away


def blades(site: Site, height: float, colour: str, bare: Field | None = None, level: Field | None = None) -> None:
    """Add blades of grass, all much alike. Clip art has a few tufts."""
    view, rng = site.view, np.random.default_rng(1)
    count, eye = (130 if site.is_clipart else _BLADES), view.eye
    roots, away = roots_in_view(view, count, rng)
    if bare:
        x, z = (roots + rng.normal(size=roots.shape) * 0.03 * (not site.is_clipart)).T[::2]
        roots, away = (each[~np.broadcast_to(bare(x, z), count)] for each in (roots, away))
    x, z = roots.T[::2]
    roots[:, 1] = level(x, z) if level else 0
    if site.is_clipart:
        roots, tall, wide = (
            roots.repeat(3, axis=0),
            np.full(3 * len(x), min(0.1, 0.07 * view.height)),
            0.011 * view.height**0.5,
        )
        lean, shades = np.tile([[-0.5, 0.8, 0], [0, 1, 0], [0.5, 0.8, 0]], (len(x), 1)), np.array([0.62, 0.78, 0.6])
    else:
        clumps = rough(x, z, 1.2, 1, 0.9)
        tall = (
            height * rng.uniform(0.5, 1.25, len(x)) * np.exp(0.2 * clumps) * (1 - 0.6 * eased(away, 15, _BLADE_REACH))
        )
        wide = np.maximum(0.002, 0.0007 * away)[:, None]
        lean = rng.normal(size=roots.shape) * (0.42, 0, 0.42) + (0, 1, 0)
        dryness = 0.14 * rough(x, z, 7, 2, 1.2) + 0.13 * rng.normal(size=len(x)) - 0.05 * clumps
        shades = np.exp(dryness[:, None] * (1.5, 0.8, 1.1) + 0.1 * rng.normal(size=(len(x), 1)))[:, None] * [
            [0.62],
            [0.62],
            [1.7],
        ]
    side = wide * np.array(eye.right)
    with site.region("", BLADES):
        site.shape(
            f"{colour} leafy",
            meshes.faceted(np.stack([roots - side, roots + side, roots + lean * tall[:, None]], 1)),
            shades,
        )


def band(
    site: Site,
    region: str,
    look: str,
    middle: Callable[[Any], Any],
    width: float,
    away: bool = False,
    y: float = 0.0,
    ragged: float = 0.06,
) -> Field:
    """Add a path or river across the view, whose z is `middle` of x, or one that leads `away`, whose x is so of z.

    Return the test of whether a point is on it.
    """
    steps = np.sinh(np.linspace(-6, 6, 900)) + (site.view.z - 6 if away else 0)

    def edge(along: Any, side: int) -> Any:
        return middle(along) + side * (
            width / 2 + ragged * (not site.is_clipart) * rough(along, 3.0 * side, 2 + width, 3, 1.3)
        )

    grid = np.array([np.c_[steps, np.full(len(steps), y), edge(steps, side)] for side in (-1, 1)])
    with site.region(region):
        site.shape(look, meshes.sheet(grid[..., ::-1] if away else grid))

    def covers(x: np.ndarray, z: np.ndarray) -> Any:
        along, across = (z, x) if away else (x, z)
        return (across > edge(along, -1)) & (across < edge(along, 1))

    return covers


def patch(site: Site, region: str, look: str, at: Span, radii: Span, y: float = 0.0, ragged: float = 0.05) -> Field:
    """Add a roundish area about (x, z), and return the test of whether a point is on it."""

    def radius(angle: Any) -> Any:
        return 1 + ragged * rough(np.cos(angle), np.sin(angle), 2.5, 4, 3.0 if site.is_clipart else 2.0)

    angles = np.linspace(0, 2 * np.pi, 240)
    rim = np.c_[np.cos(angles) * radii[0], 0 * angles, np.sin(angles) * radii[1]] * radius(angles)[:, None]
    with site.region(region):
        site.shape(look, meshes.faceted(meshes.triangles_of(np.add([0 * rim, rim], (at[0], y, at[1])))[1::2]))

    def covers(x: np.ndarray, z: np.ndarray) -> Any:
        across, away = (x - at[0]) / radii[0], (z - at[1]) / radii[1]
        return np.hypot(across, away) < radius(np.arctan2(away, across))

    return covers


def terrain(
    site: Site,
    look: str,
    x: Span,
    z: Span,
    height: Field,
    paint: Callable[..., Any] | None = None,
    steps: tuple[int, int] = (260, 110),
) -> None:
    """Add a height field. `paint` is given its points and the cosine of its slope, and returns linear colours."""
    across, away = np.meshgrid(np.linspace(*x, steps[0]), np.linspace(*z, steps[1]))
    grid = np.dstack([across, height(across, away), away]).astype(np.float32)
    shades = (
        paint(grid, abs(meshes.normals_of(grid)[..., 1])) / colour_of(look.split()[0], site.is_clipart)
        if paint
        else None
    )
    site.shape(look, meshes.sheet(grid), 1.0 if shades is None else meshes.triangles_of(shades))


def blend(site: Site, under: Any, over: str, share: Any) -> np.ndarray:
    """Return linear colours with a written one laid over them. `under` may be written too."""
    first = colour_of(under, site.is_clipart) if isinstance(under, str) else under
    return np.asarray(first + np.asarray(share)[..., None] * (colour_of(over, site.is_clipart) - first))


def hills(
    site: Site,
    z: float = -420,
    height: float = 38,
    colour: str = "#6f8a48/9adb8c",
    woods: str = "#2f4a2c/7ccb80",
    seed: int = 0,
) -> None:
    """Add rolling hills with woods on them, from that z onward."""
    site.shows("hill")
    size = abs(z)

    def rise(x: np.ndarray, away: np.ndarray) -> Any:
        swell = 0.75 + 0.33 * rough(x, away, 1.3 * size, 5 + seed, 3.6 if site.is_clipart else 2.7)
        return height * eased(away, z, 2.2 * z) * np.maximum(swell, 0.1) * (1 + 0.7 * eased(away, 2 * z, 3 * z)) - 0.3

    def paint(points: np.ndarray, level: np.ndarray) -> Any:
        if site.is_clipart:
            return blend(site, colour, woods, eased(points[..., 1], 0.4 * height, 1.6 * height))
        return blend(site, colour, woods, eased(rough(points[..., 0], points[..., 2], 0.5 * size, 6, 1.2), 0.1, 0.5))

    terrain(site, f"{colour} turf tile={size / 7:.0f}", (2.4 * z, -2.4 * z), (3 * z, z), rise, paint)


def mountains(
    site: Site,
    z: float = -900,
    height: float = 330,
    snow_line: float = 0.55,
    foot: str = "#3c5636/6fc07c",
    rock: str = "#6c665e/9d9cc4",
) -> None:
    site.shows("mountain")
    size = abs(z)
    if site.is_clipart:
        for across, share in zip(np.linspace(z, -z, 7), (0.8, 1.0, 0.72, 1.12, 0.85, 1.05, 0.75), strict=True):
            with site.at(across, (1.1 + 0.5 * share) * z, scale=height * share):
                site.shape(rock, meshes.faceted(meshes.turned(((1.15, 0), (0, 1)), 7).points))
                site.shape("#ffffff", meshes.faceted(meshes.turned(((0.33, 0.72), (0, 1.005)), 7).points))
        return

    def rise(x: np.ndarray, away: np.ndarray) -> Any:
        gullies = sum(0.47**step * abs(rough(x, away, 1.2 * size / 2.1**step, 12 + step, 3.4)) for step in range(5))
        return height * eased(away, z, 2.2 * z) * 1.4 * np.exp(-0.42 * gullies) - 1

    def paint(points: np.ndarray, level: np.ndarray) -> Any:
        up = points[..., 1] / height + 0.07 * rough(points[..., 0], points[..., 2], size / 3, 9, 1.2)
        snow = eased(up + (level - 0.72) * 1.1, snow_line, snow_line + 0.04)
        return blend(site, blend(site, foot, rock, eased(up, 0.22, 0.4)), "#fbfcff/ffffff", snow)

    terrain(
        site,
        f"{rock} rock tile={size / 5:.0f} bump=5 wear=0.2",
        (1.4 * z, -1.4 * z),
        (2.5 * z, z),
        rise,
        paint,
        (440, 220),
    )


def countryside(site: Site, z: float = -90.0) -> None:
    """Add trees in the distance, and hills beyond them."""
    hills(site)
    tree_line(site, z, 7.5)


def boulder(site: Site, x: float, z: float, radii: Any, look: str = ROCK, y: float = 0.0) -> None:
    ball = meshes.sphere(28).points
    planes = (
        meshes.sphere(8).points.reshape(-1, 3)[site.rng.integers(0, 190, 16)] + site.rng.normal(size=(16, 3)) * 0.25
    )
    points = ball / np.maximum((ball @ planes.T).max(axis=2, keepdims=True) * 1.2, 0.85)
    with site.at(x, z, y, site.between(0, 20), radii):
        flat = meshes.faceted(points)
        site.shape(look, flat._replace(normals=flat.normals + (2.0 if site.is_clipart else 0.8) * ball))


def rocks(site: Site, x: Span, z: Span, sizes: Span, count: int, look: str = ROCK) -> None:
    with site.thing("rock", "plenty"):
        for _ in range(count):
            size = site.between(*sizes)
            boulder(
                site,
                site.between(*x),
                site.between(*z),
                size * site.rng.uniform((0.9, 0.5, 0.8), (1.5, 0.9, 1.2)),
                look,
                size / 6,
            )


def crag(
    site: Site,
    x: Span,
    z: float,
    height: Callable[[Any], Any],
    look: str = ROCK,
    lean: float = 0.25,
    relief: float = 0.5,
) -> None:
    """Add a face of rock, whose height is a function of x, and whose top runs on behind it."""
    across, share = np.meshgrid(np.linspace(*x, 239), np.linspace(0, 1.2, 133))
    falloff = 3.0 if site.is_clipart else 1.9
    up = np.minimum(share, 1) * height(across) * (1 + 0.035 * rough(across, 0, 12 * relief, 9, falloff))
    out = relief * (
        0.7 * rough(across, 2.5 * up, 16 * relief, 10, falloff) - abs(rough(across, 0.3 * up, 9 * relief, 11, falloff))
    )
    face = np.dstack([across, up - 0.1, z + out - lean * up - 60 * relief * np.maximum(share - 1, 0)])
    rock_face(site, look, face, (11, 7))


def rock_face(site: Site, look: str, grid: np.ndarray, facet: tuple[int, int]) -> None:
    """Add rock through a grid of points. Clip art has flat facets, each of so many rows and columns."""
    if site.is_clipart:
        facets = meshes.faceted(meshes.triangles_of(grid[:: facet[0], :: facet[1]]))
        site.shape(look, facets, site.rng.uniform(0.72, 1.05, (len(facets.points), 1, 1)))
    else:
        site.shape(look, meshes.sheet(grid))


def strew(site: Site, region: str, colours: str, x: Span, z: Span, count: int, size: Any) -> None:
    """Scatter small things that are part of the ground: leaves, pebbles, straw."""
    rng = np.random.default_rng(2)
    count = count // 12 if site.is_clipart else count
    with site.region(region):
        for colour in colours.split():
            places = np.c_[rng.uniform(*x, count), np.full(count, 0.003), rng.uniform(*z, count)]
            scales = rng.uniform(0.5, 1.3, (count, 3)) * size * (1.5 if site.is_clipart else 1)
            site.copies(f"{colour} leafy", meshes.sphere(6), places, scales, rng.uniform(0.7, 1.15, (count, 1)))
