"""Tracing a site from its view: the picture, what each pixel shows, and the same without the loose things."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from scenec.importers.models.soup import area_vectors
from scenec.knowledge.places import WATER
from tools.places.site import Site
from tools.places.textures import texture_number
from tools.places.tracing import atlas, embree, gathering, shading
from tools.places.tracing.gathering import CELL, COLUMNS, KEY, POINT, SOFT
from tools.places.tracing.world import BLADES, EVERYTHING, LOOSE, SKIPPED, Eye, Lighting, World

SURVEY_STEP = 2  # pixels
_EDGE, _SHARP_EDGE = (
    0.07,
    0.24,
)  # the contrast with a neighbour, in square roots of light, for a second sample, and for four
_SHADED = 0.07  # the share of its light that a surface must lose to a loose thing, to be kept without it as well
_SHADE_REACH = 1.6  # in the heights of a thing
_PEELED_MARGIN, _SOFT_FOCUS = 4, 2.0  # pixels of the survey; the blur of a view whose edges are wide
_MOST_THINGS, _LAST = 1024, 1e7
_MARGIN = 5  # cells round what changes, within which the two pictures can be blended


class Sight(NamedTuple):
    """What every SURVEY_STEP'th pixel shows."""

    things: np.ndarray
    regions: np.ndarray  # indices into `Exposure.regions`
    depths: np.ndarray


@dataclass(frozen=True)
class Exposure:
    """The pictures are [row, column, 4]: light, and distance. The maps are of the survey's size."""

    regions: tuple[str, ...]  # the first is none, and the second is the sky
    full: np.ndarray
    bare: np.ndarray  # without any loose thing
    peeled: np.ndarray  # without the one that is in front, where it hides another
    seen: Sight
    seen_bare: Sight
    front: np.ndarray  # the loose thing that each pixel shows, with its soft edge
    behind: np.ndarray  # the loose thing that it hides there. The clouds have the number after the last thing's
    mirrored: np.ndarray  # the loose thing that a pixel of water mirrors
    changed: np.ndarray  # the cells in which the bare picture differs from the full one, with a margin
    points: np.ndarray  # of the cells


def exposed(site: Site, light: Lighting, skies: tuple[int, int]) -> Exposure:
    """`skies` are the textures of the sky with and without its clouds."""
    site.placed.sort(key=lambda placed: placed.mask)
    regions = tuple(dict.fromkeys(["", "sky", *(placed.region for placed in site.placed)]))
    counts = [len(placed.patch.shape.points) for placed in site.placed]
    # The last label is for a ray that meets nothing.
    labels = np.append(np.repeat([regions.index(placed.region) for placed in site.placed], counts), 1)
    eye, (width, height), clouds = site.view.eye, site.view.size, len(site.things) * (skies[0] != skies[1])
    bare_eye, everywhere = eye._replace(sees=EVERYTHING & ~LOOSE), np.zeros((height // 2, width // 2), np.int32)
    is_loose = np.array([thing.stay != "fixed" for thing in site.things])
    with _world_of(site, counts, light, skies[0]) as world:
        bare_world = world._replace(sky=skies[1])
        seen = _sight(world, eye, everywhere, labels)
        loose = seen.things * is_loose[seen.things]
        front = _with_soft_edges(loose, seen.depths, 2 if site.view.blur > _SOFT_FOCUS and not site.is_clipart else 1)
        seen_bare = _sight(world, bare_eye, np.where(loose, 0, SKIPPED), labels, seen)
        beyond = _sight(world, eye, np.where(front, front, SKIPPED), labels)
        behind = np.where(beyond.regions == 1, clouds, beyond.things * is_loose[beyond.things]) * (front > 0)
        mirrored = _mirrored(loose, np.isin(seen.regions, [n for n, name in enumerate(regions) if name in WATER]))
        covered = (front > 0) | (mirrored > 0) | (seen.regions == 1) & (clouds > 0)
        covered = (
            cv2.resize(covered.astype(np.float32), (width // CELL, height // CELL), interpolation=cv2.INTER_AREA) > 0
        )
        cells = _gathered(world, eye, np.zeros((*covered.shape, COLUMNS), np.float32), everywhere[::2, ::2])
        points = cells[..., POINT : POINT + 3]
        bare_cells = _gathered(
            bare_world, bare_eye, cells, np.where(covered | _near_loose_things(site, points), 0, SKIPPED)
        )
        # Just outside a thing it is still that thing which is peeled, and not the one that it hides.
        margin = np.ones((2 * _PEELED_MARGIN + 1,) * 2, np.uint8)
        hiders = cv2.dilate(np.where(behind, front, 0).astype(np.uint16), margin)
        peeling = np.where(behind, front, np.where(hiders, hiders.astype(np.int32), SKIPPED))
        peeled_cells = _smoothed(_gathered(world, eye, cells, peeling[::2, ::2]), eye)
        cells, bare_cells = _smoothed(cells, eye), _smoothed(bare_cells, eye)
        changed = _grown(covered | _differs(cells, bare_cells, light), _MARGIN)
        full = _shaded(world, eye, cells, everywhere, np.zeros((height, width, 4), np.float32))
        bare = _shaded(bare_world, bare_eye, bare_cells, np.where(_grown(changed, 2), 0, SKIPPED), full)
        peeled = _shaded(world, eye, peeled_cells, np.where(peeling, peeling, SKIPPED), full)
    return Exposure(regions, full, bare, peeled, seen, seen_bare, front, behind, mirrored, changed, points)


@contextmanager
def _world_of(site: Site, counts: list[int], light: Lighting, sky: int) -> Iterator[World]:
    patches, total = [placed.patch for placed in site.placed], sum(counts)
    points, normals, colours = (np.empty((total, 3, 3), np.float32) for _ in range(3))
    uvs, start = np.zeros((total, 7), np.float32), 0
    for patch, count in zip(patches, counts, strict=True):
        own = np.s_[start : start + count]
        points[own], normals[own], colours[own], start = *patch.shape, patch.colours, start + count
        if patch.uvs is not None and patch.material.texture >= 0:
            (a, b), (c, d) = (patch.uvs[:, 1:] - patch.uvs[:, :1]).transpose(1, 2, 0)
            areas = np.linalg.norm(area_vectors(points[own]), axis=1)
            uvs[own] = np.c_[patch.uvs.reshape(-1, 6), np.sqrt(abs(a * d - b * c) / np.maximum(areas, 1e-12))]
    materials = {material: number for number, material in enumerate(dict.fromkeys(p.material for p in patches))}
    masks, ray = np.repeat([placed.mask for placed in site.placed], counts), np.zeros(32, np.float32)
    with embree.scene_of(points, masks) as scene:
        yield World(
            scene,
            np.searchsorted(masks, np.arange(EVERYTHING)),
            normals.reshape(-1, 9),
            colours.reshape(-1, 9),
            uvs,
            np.append(np.repeat([placed.thing for placed in site.placed], counts), 0),  # the last is for no triangle
            np.zeros(1, np.int64),
            np.repeat([materials[patch.material] for patch in patches], counts),
            np.array(list(materials), float),
            atlas.TEXELS,
            atlas.MIPS,
            texture_number("wear"),
            sky,
            np.array([] if site.is_clipart else site.lamps, float).reshape(-1, 6),
            light,
            ray,
            ray.view(np.int32),
        )


def _sight(world: World, eye: Eye, wanted: np.ndarray, labels: np.ndarray, rest: Sight | None = None) -> Sight:
    triangles, depths = np.full(wanted.shape, -1), np.zeros(wanted.shape, np.float32)
    shading.survey(
        world, eye._replace(sees=eye.sees & ~BLADES), SURVEY_STEP, wanted.astype(np.int32), triangles, depths
    )
    sight = Sight(world.thing_of[triangles], labels[triangles], depths)
    return Sight(*(np.where(wanted == SKIPPED, *pair) for pair in zip(rest, sight, strict=True))) if rest else sight


def _with_soft_edges(things: np.ndarray, depths: np.ndarray, reach: int) -> np.ndarray:
    """Return the map with each thing grown by so many pixels, over whatever is farther off."""
    order = np.round(200 * np.log(np.maximum(depths, 1))) * _MOST_THINGS + things
    nearest = cv2.erode(np.where(things, order, _LAST).astype(np.float32), np.ones((2 * reach + 1,) * 2, np.uint8))
    return np.asarray(np.where(nearest < _LAST, nearest % _MOST_THINGS, 0), np.int32)


def _gathered(world: World, eye: Eye, rest: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    cells = rest.copy()
    gathering.gather(world, eye, cells, np.ascontiguousarray(wanted, np.int32))
    return cells


def _mirrored(things: np.ndarray, is_water: np.ndarray) -> np.ndarray:
    """Return the thing that is as far above the water's edge as each pixel of water is below it."""
    rows = np.arange(len(things))[:, None]
    edge = np.maximum.accumulate(np.where(is_water, 0, rows), axis=0)
    above = np.take_along_axis(things, np.maximum(edge - (rows - edge) * 3 // 4, 0), axis=0) * is_water
    return np.asarray(
        np.where(above, above, cv2.dilate(above.astype(np.uint16), np.ones((15, 15), np.uint8))) * is_water
    )


def _near_loose_things(site: Site, points: np.ndarray) -> np.ndarray:
    near = np.zeros(points.shape[:2], bool)
    axes = [np.ascontiguousarray(points[..., axis]) for axis in range(3)]
    for thing in (thing for thing in site.things if thing.stay != "fixed" and np.isfinite(thing.low).all()):
        reach = _SHADE_REACH * (thing.high[1] - thing.low[1])
        within = [
            (along > low - reach) & (along < high + reach)
            for along, low, high in zip(axes, thing.low, thing.high, strict=True)
        ]
        near |= within[0] & within[1] & within[2]
    return near


def _smoothed(cells: np.ndarray, eye: Eye) -> np.ndarray:
    smooth = cells.copy()
    gathering.smooth(cells, eye, smooth)
    return smooth


def _differs(cells: np.ndarray, others: np.ndarray, light: Lighting) -> np.ndarray:
    first, second = (each[..., SOFT + 1] + 0.6 * light.key[1] * each[..., KEY] for each in (cells, others))
    return np.asarray(abs(first - second) > _SHADED * second)


def _grown(mask: np.ndarray, reach: int) -> np.ndarray:
    return np.asarray(
        cv2.dilate(mask.astype(np.uint8), cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * reach + 1,) * 2)) > 0
    )


def _shaded(world: World, eye: Eye, cells: np.ndarray, wanted: np.ndarray, rest: np.ndarray) -> np.ndarray:
    """Return `rest` with the wanted pixels traced, from one sample each, or more at an edge."""
    picture, room = rest.copy(), np.zeros(COLUMNS, np.float32)
    wanted = cv2.resize(wanted.astype(np.int32), rest.shape[1::-1], interpolation=cv2.INTER_NEAREST)
    shading.shade(world, eye, cells, wanted, 0, 1, picture, room)
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    contrast = cv2.morphologyEx(np.sqrt(np.maximum(picture, 0)), cv2.MORPH_GRADIENT, cross)
    most = np.maximum(np.maximum(contrast[..., 0], contrast[..., 1]), contrast[..., 2])
    for least, samples in ((_EDGE, (1, 2)), (_SHARP_EDGE, (2, 4))):
        shading.shade(world, eye, cells, np.where(most > least, wanted, SKIPPED), *samples, picture, room)
    return picture
