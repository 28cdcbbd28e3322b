"""The picture as a stack of layers, from the back to the front. They are made one at a time, to be used and dropped."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice, starmap
from typing import NamedTuple

import cv2

from scenec.assets.plain import PlainAsset
from scenec.base.records import replace
from scenec.render.glow import halos_of
from scenec.render.occlusion import DepthBuffer
from scenec.render.patch import Colour, Patch
from scenec.render.precipitation import precipitation_cover, veil_pixels
from scenec.render.presets import PRESETS
from scenec.render.reflections import mirror_under
from scenec.render.ripples import ripples_round
from scenec.render.scenery import Scenery
from scenec.render.shadows.casters import Casters
from scenec.render.shadows.on_backdrop import shadow_on_backdrop
from scenec.render.shadows.on_cards import shade_from_solid, shadow_on_support
from scenec.render.shadows.on_plain import tightened
from scenec.render.shadows.relief import Relief
from scenec.render.solid_sprite import solid_sprite_of
from scenec.render.solids.detail import with_enough_detail
from scenec.render.sprite import Sprite, sprite_of
from scenec.render.tufts import hide_among_tufts
from scenec.stage.camera import Box, Camera
from scenec.stage.display import Card, DisplayList, Item

_MOST_PIXELS_AHEAD = 16_000_000  # if every solid filled the canvas


class Layer(NamedTuple):
    name: str
    patch: Patch  # premultiplied RGBA; the background is RGB


class Shade(NamedTuple):
    """The shadows on one surface. Where they cross the darkest counts: the same light cannot be blocked twice."""

    name: str
    box: Box
    blocked: Colour
    shadows: Iterator[Layer]  # darkness, in one channel


def layers_of(display: DisplayList) -> Iterator[Layer | Shade]:
    """Yield the layers of the picture, and then those of the words over it."""
    yield from _picture_layers(display)
    for balloon in display.balloons:
        from scenec.render.balloons import balloon_patch

        yield Layer(balloon.name, balloon_patch(balloon))


def _picture_layers(display: DisplayList) -> Iterator[Layer | Shade]:
    """Yield the background, its shadows, each item's layers, and last any rain or snow."""
    plate = display.plate
    if plate.asset is None:
        from scenec.render.boxes import draw_boxes

        yield Layer("background", Patch(0, 0, draw_boxes(display)))
        return
    scenery = Scenery(plate, display.conditions, PRESETS[display.style])
    if display.style == "lines":
        from scenec.render.lines.layers import line_layers

        yield from starmap(Layer, line_layers(display.items, scenery))
        return
    items = tuple(_with_enough_detail(item, plate.camera) for item in display.items)
    stack = _Stack(items, scenery)
    with stack.drawing_ahead():
        yield Layer("background", Patch(0, 0, scenery.picture()))
        yield Shade("shadows", (0, 0, *plate.canvas), scenery.blocked, stack.backdrop_shadows())
        for item in items:
            yield from stack.layers_of(item)
    weather = scenery.conditions.weather
    if weather in scenery.conditions.graded and (cover := precipitation_cover(weather, plate.canvas)) is not None:
        yield Layer(weather, Patch(0, 0, veil_pixels(cover, scenery.air)))


def shown_layers(display: DisplayList) -> Iterator[Layer | Shade]:
    """Return the layers, without the background if that is transparent."""
    asset = display.plate.asset
    return islice(layers_of(display), isinstance(asset, PlainAsset) and asset.is_transparent, None)


def _with_enough_detail(item: Item, camera: Camera) -> Item:
    return item if isinstance(item.shape, Card) else replace(item, shape=with_enough_detail(item.shape, camera))


class _Stack:
    """Makes the layers of each item, and remembers what has been drawn so that it can hide later ones."""

    def __init__(self, items: tuple[Item, ...], scenery: Scenery) -> None:
        self._items, self._scenery = items, scenery
        self._casters = Casters(items, scenery.plate.camera, scenery.light)
        self._depths = DepthBuffer(scenery.plate.camera, len(items))
        self._joined: dict[str | None, list[Item]] = defaultdict(list)
        self._carried: dict[str | None, list[Item]] = defaultdict(list)
        self._ahead: dict[str, Future[Sprite]] = {}
        for item in items:
            self._joined[item.support].append(item)
            self._carried[item.base].append(item)

    @contextmanager
    def drawing_ahead(self) -> Iterator[None]:
        """Draw the solids on another core meanwhile, unless this is one of many workers or they would fill memory."""
        solids = [item for item in self._items if not isinstance(item.shape, Card)]
        is_light = len(solids) * math.prod(self._scenery.plate.canvas) <= _MOST_PIXELS_AHEAD
        helper = ThreadPoolExecutor(1)
        try:
            if is_light and cv2.getNumThreads() > 1:
                self._ahead = {item.name: helper.submit(self._sprite, item) for item in reversed(solids)}
            yield
        finally:
            helper.shutdown(cancel_futures=True)

    def backdrop_shadows(self) -> Iterator[Layer]:
        plate = self._scenery.plate
        relief, is_plain = Relief(plate), isinstance(plate.asset, PlainAsset)
        for item in self._items:
            if shadow := shadow_on_backdrop(self._casters[item.name], self._scenery, relief):
                yield Layer(f"{item.name} shadow", tightened(shadow, plate.canvas) if is_plain else shadow)

    def layers_of(self, item: Item) -> Iterator[Layer | Shade]:
        """Yield the item's reflection, the item, and the shadows on it. Items must be asked for in drawing order."""
        ahead = self._ahead.pop(item.name, None)
        sprite = self._sprite(item) if ahead is None or ahead.cancel() else ahead.result()
        if item.footing == "ground" and self._scenery.tufts:
            hide_among_tufts(sprite.patch, self._scenery.tufts, item.ground_row)
        yield from self._reflections(item, sprite.patch)
        self._depths.add(item, sprite.patch, sprite.glass)
        yield Layer(item.name, sprite.patch)
        shadows = self._shadows_on_card(item, item.shape) if isinstance(item.shape, Card) else sprite.shadows
        cut = _cut_to_surface(shadows, sprite.patch)
        if first := next(cut, None):
            yield Shade(f"shadows on {item.name}", sprite.patch.box, self._scenery.blocked, chain([first], cut))
        if not isinstance(item.shape, Card):
            yield from (Layer(f"{item.name} glow", halo) for halo in halos_of(item.shape, self._scenery.plate.camera))

    def _sprite(self, item: Item) -> Sprite:
        if isinstance(item.shape, Card):
            return Sprite(sprite_of(item, item.shape, self._scenery))
        return solid_sprite_of(item, item.shape, self._scenery, self._casters)

    def _reflections(self, item: Item, patch: Patch) -> Iterator[Layer]:
        plate = self._scenery.plate
        if mirror := mirror_under(item, patch.box, self._scenery):
            for carried in self._carried[item.name]:
                surface = patch.y + len(patch.pixels) if isinstance(item.shape, Card) else carried.ground_row
                yield Layer(
                    f"{carried.name} reflection", mirror.reflection(self._sprite(carried).patch, plate, surface)
                )
            yield Layer(f"{item.name} reflection", mirror.reflection(patch, plate))
        if item.footing == "water" and self._scenery.preset.lifelike and (rings := ripples_round(patch, self._scenery)):
            yield Layer(f"{item.name} ripples", rings)

    def _shadows_on_card(self, item: Item, card: Card) -> Iterator[tuple[str, Patch | None]]:
        for joined in self._joined[item.name]:
            yield joined.name, shadow_on_support(self._casters[joined.name], self._scenery)
        for caster in self._casters.over(item.name):
            if not isinstance(caster.item.shape, Card) and (
                caster.item.support != item.name or not caster.item.on_support
            ):
                yield caster.item.name, shade_from_solid(caster, item, card, self._scenery)


def _cut_to_surface(shadows: Iterable[tuple[str, Patch | None]], surface: Patch) -> Iterator[Layer]:
    """Yield the shadows, each cut to the visible part of the surface."""
    for name, shadow in shadows:
        if shadow and (meeting := shadow.meets(surface)):
            alpha = cv2.extractChannel(surface.pixels[meeting[1]], 3)
            kept = cv2.multiply(shadow.pixels[meeting[0]], alpha, scale=1 / 255)
            left, top, width, height = cv2.boundingRect(kept)
            if width:
                corner = max(shadow.x, surface.x) + left, max(shadow.y, surface.y) + top
                yield Layer(f"{name} shadow", Patch(*corner, kept[top : top + height, left : left + width]))
