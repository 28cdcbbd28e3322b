"""The layers of a line drawing: a card's lines follow its colours, and a solid's also its creases and overlaps."""

from __future__ import annotations

import math
from collections.abc import Iterator

import cv2
import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.base.records import replace
from scenec.render.lines.pen import FINENESS, OUTLINE, SCENERY, colour_edges, dots, outlined, sharp_edges, stroked
from scenec.render.matte import cut_by_holder
from scenec.render.occlusion import DepthBuffer
from scenec.render.patch import Patch, to_bytes
from scenec.render.precipitation import precipitation_cover
from scenec.render.scenery import Scenery
from scenec.render.solids.fragments import fragments_of
from scenec.render.solids.materials import Materials
from scenec.render.solids.samples import Projection, strips
from scenec.render.solids.surface import Interpolator
from scenec.stage.camera import Box, Camera
from scenec.stage.display import Card, Item
from scenec.stage.screen import canvas_unit, intersection, window
from scenec.stage.solids import PosedSolid

# The least steps that get a line: in levels of colour, in hundredths of a normal, and as a share of a solid's size.
_OF_A_CARD, _OF_PAINT, _OF_SCENERY, _OF_A_CREASE, _OF_AN_OVERLAP = 15, 22, 7, 42, 0.012
_SAMPLES = 2
_NEAREST_DROPS = 0.62  # of the densest rain or snow; what is fainter is left out


def line_layers(items: tuple[Item, ...], scenery: Scenery) -> Iterator[tuple[str, Patch]]:
    """Yield the name and patch of the background, and of each item."""
    camera = scenery.plate.camera
    fine, depths = FINENESS / canvas_unit(camera.canvas), DepthBuffer(camera, len(items))
    yield "background", Patch(0, 0, _background(scenery, fine))
    for item in items:
        if patch := _patch(item, camera, fine):
            cut_by_holder(patch, item)
            depths.add(item, patch)
            yield item.name, patch


def _background(scenery: Scenery, fine: float) -> np.ndarray:
    plate, weather = scenery.plate, scenery.conditions.weather
    if isinstance(plate.asset, PlainAsset):
        return scenery.picture()
    larger = replace(plate, camera=plate.camera.scaled(fine), cell=plate.cell * fine)
    ink = stroked(colour_edges(replace(scenery, plate=larger).picture(), _OF_SCENERY, blur=1.6), SCENERY)
    if weather in scenery.conditions.graded and (cover := precipitation_cover(weather, larger.canvas)) is not None:
        ink = np.maximum(ink, stroked(cover > _NEAREST_DROPS * cover.max(), SCENERY / 2))
    return np.asarray(cv2.cvtColor(_resized(to_bytes(1 - ink), plate.canvas), cv2.COLOR_GRAY2RGB))


def _patch(item: Item, camera: Camera, fine: float) -> Patch | None:
    shape, border = item.shape, math.ceil(2 * OUTLINE / fine)
    left, top, width, height = shape.box if isinstance(shape, Card) else Projection(shape, camera).box
    frame = -2 * border, -2 * border, camera.canvas[0] + 4 * border, camera.canvas[1] + 4 * border
    box = intersection((left - border, top - border, width + 2 * border, height + 2 * border), frame)
    if box is None:
        return None
    cells: Box = round(box[0] * fine), round(box[1] * fine), max(1, round(box[2] * fine)), max(1, round(box[3] * fine))
    pixels = _of_card(shape, cells, fine) if isinstance(shape, Card) else _of_solid(shape, camera.scaled(fine), cells)
    return Patch(box[0], box[1], _resized(pixels, box[2:]))


def _of_card(card: Card, cells: Box, fine: float) -> np.ndarray:
    picture, (x, y, width, height) = card.picture.load(), (side * fine for side in card.box)
    sized = card.resampled(picture, (max(1, round(width)), max(1, round(height))))
    shift = np.array([[1, 0, round(x) - cells[0]], [0, 1, round(y) - cells[1]]], dtype=np.float32)
    pixels = cv2.warpAffine(sized, shift, cells[2:], flags=cv2.INTER_NEAREST)
    colour, inside = np.ascontiguousarray(cv2.cvtColor(pixels, cv2.COLOR_mRGBA2RGBA)[..., :3]), pixels[..., 3] > 127
    blur = max(1.2, 0.8 * height / len(picture))  # an enlarged picture's edges are that much wider
    return outlined(inside, colour_edges(colour, _OF_A_CARD, blur) & _well_inside(inside, blur), dots(colour, inside))


def _of_solid(solid: PosedSolid, camera: Camera, cells: Box) -> np.ndarray:
    projection, materials = Projection(solid, camera), Materials(solid, ())
    seen = np.zeros((cells[3], cells[2], 7), dtype=np.float32)  # colour, normal and distance
    is_there = np.zeros(seen.shape[:2], dtype=bool)
    for strip in strips(cells, _SAMPLES):
        part = window(strip, cells)
        if glass := projection.sampled(strip, _SAMPLES, glass=True):
            is_there[part] |= (glass.triangles >= 0).any(axis=1)
        if samples := projection.sampled(strip, _SAMPLES, glass=False):
            interpolator, flat = Interpolator(projection, samples), seen[part].reshape(-1, 7)
            for fragments in fragments_of(samples):
                surface = interpolator.at(fragments)
                paint = 255 * np.clip(materials.at(surface).colour, 0, 1) ** (1 / 2.2)
                flat[fragments.pixels] = np.vstack([paint, 100 * surface.normals, surface.points[2:]]).T
    colour, inside = seen[..., :3].astype(np.uint8), is_there | (seen[..., 6] > 0)
    edges = colour_edges(colour, _OF_PAINT) | sharp_edges(np.ascontiguousarray(seen[..., 3:6]), _OF_A_CREASE, 1.0)
    edges |= _overlaps(np.ascontiguousarray(seen[..., 6]), float(np.ptp(solid.points, axis=0).max()))
    return outlined(inside, edges & _well_inside(inside, 1.0), dots(colour, inside))


def _overlaps(distance: np.ndarray, size: float) -> np.ndarray:
    """Return where the distance jumps. On a plane its second difference is nothing, however steep."""
    return np.asarray(cv2.Laplacian(distance, cv2.CV_32F) > _OF_AN_OVERLAP * size)


def _well_inside(inside: np.ndarray, blur: float) -> np.ndarray:
    return np.asarray(cv2.distanceTransform(inside.astype(np.uint8), cv2.DIST_L2, 3) > 2 * blur)


def _resized(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if size[1] < len(pixels) else cv2.INTER_LINEAR)
