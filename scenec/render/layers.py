"""The picture as a stack of layers, from the back to the front. They are made one at a time, to be used and dropped."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from scenec.knowledge.places import TABLE_TOP, WATER
from scenec.layout.placed import Layout, Placed
from scenec.layout.visibility import covered_by_support
from scenec.render.patch import Colour, Patch, fade
from scenec.render.precipitation import falling, veil_pixels
from scenec.render.presets import PRESETS
from scenec.render.scenery import Scenery
from scenec.render.seasons import PAVED
from scenec.render.shadows import shadow_behind, shadow_beneath
from scenec.render.sprite import is_afloat, is_on_the_ground, sprite_of
from scenec.render.water import reflection_of
from scenec.select.conditions import fit_conditions
from scenec.select.lock_records import Box

# For each stance, the gap to what is behind the object, and how dark its shadow there is even under an even light.
_BEHIND = {
    "wall": (0.04, 0.3),
    "held": (0.07, 0.3),
    "worn": (0.04, 0.3),
    "in": (0.17, 0.6),
    "on": (0.07, 0.42),
    "riding": (0.04, 0.35),
}
_WAVES = {"sea": (1.3, 0.4), "river": (1.0, 0.55), "lake": (0.8, 0.62)}  # roughness, and the reflection's strength
_WET_ROAD = 0.15, 0.36


@dataclass(frozen=True)
class Layer:
    name: str
    patch: Patch  # premultiplied RGBA; the background is RGB


@dataclass(frozen=True)
class Shade:
    """The shadows on one surface. Where they cross the darkest counts: the same light cannot be blocked twice."""

    name: str
    box: Box
    blocked: Colour
    shadows: Iterator[Layer]  # darkness, in one channel


def layers_of(layout: Layout) -> Iterator[Layer | Shade]:
    view, scene = layout.view, layout.cast.scene
    if view.stage.backdrop.asset is None:
        from scenec.render.boxes import draw_boxes

        yield Layer("background", Patch(0, 0, draw_boxes(layout)))
        return
    preset = PRESETS[scene.value("style", "photo")]
    scenery = Scenery(view, fit_conditions(view.stage.backdrop.record, scene).conditions, preset)
    yield Layer("background", Patch(0, 0, scenery.picture()))
    yield Shade("shadows", (0, 0, *view.canvas), scenery.blocked, _ground_shadows(layout, scenery))

    def sprite(placed: Placed) -> Patch:
        blend = placed.actor.role.thing.blend or scene.value("blend", "auto")
        return sprite_of(placed, scenery, preset.auto_blend if blend == "auto" else blend)

    children, stacks = defaultdict(list), defaultdict(list)
    for placed in layout.placed:
        if placed.parent:
            children[placed.parent.name].append(placed)
            stacks[_base(placed).name].append(placed)
    for placed in layout.placed:
        drawn = sprite(placed)
        if mirror := _mirror_under(placed, scenery):
            foot = placed.box[1] + placed.box[3]
            for carried in stacks[placed.name]:
                yield _reflection(carried.name, sprite(carried), mirror, scenery, foot)
            yield _reflection(placed.name, drawn, mirror, scenery)
        yield Layer(placed.name, drawn)
        if placed.name in children:
            surface = Patch(drawn.x, drawn.y, cv2.extractChannel(drawn.pixels, 3))
            shadows = _shadows_on(surface, children[placed.name], scenery)
            yield Shade(f"shadows on {placed.name}", placed.box, scenery.blocked, shadows)

    weather = scenery.conditions.weather
    if weather in scenery.conditions.graded and (cover := falling(weather, view.canvas)) is not None:
        yield Layer(weather, Patch(0, 0, veil_pixels(cover, scenery.air)))


def _base(placed: Placed) -> Placed:
    """What holds it up from the ground or the water, or the object itself."""
    carried = placed.parent and placed.actor.role.stance not in ("under", "at")
    return _base(placed.parent) if placed.parent and carried else placed


def _ground_shadows(layout: Layout, scenery: Scenery) -> Iterator[Layer]:
    view = layout.view
    # A shadow stops at the edge of a table, and never lies on the sky.
    on_table = TABLE_TOP in scenery.record.regions and not view.mask(("floor",)).any()
    takes_shadow = view.mask((TABLE_TOP,)) if on_table else ~view.mask(("sky",))
    for placed in layout.placed:
        base, shadow = _base(placed), None
        if placed.actor.role.stance == "wall":
            shadow = shadow_behind(placed, scenery, *_BEHIND["wall"])
        elif is_on_the_ground(base):
            _, back, _, front = base.on_canvas(base.actor.figure.footprint)
            feet_down = placed.actor.figure.anchors.seat and placed.box[1] + placed.box[3] > (back + front) / 2
            shadow = shadow_beneath(placed, scenery, None if base is placed or feet_down else (back + 3 * front) / 4)
        elif placed.floating and placed.depth > max(placed.box[1] + placed.box[3], view.horizon):
            shadow = shadow_beneath(placed, scenery, placed.depth)
        if shadow:
            fade(shadow.pixels, _cells_over(takes_shadow, shadow.box, view.cell))
            yield Layer(f"{placed.name} shadow", shadow)


def _shadows_on(surface: Patch, children: list[Placed], scenery: Scenery) -> Iterator[Layer]:
    for child in children:
        stance = child.actor.role.stance
        if stance == "on" and not child.actor.figure.anchors.seat:
            shadow = shadow_beneath(child, scenery)
        else:
            shadow = shadow_behind(child, scenery, *_BEHIND[stance]) if stance in _BEHIND else None
        if shadow and (shadow := shadow.within(surface)):
            # The front of a bowl hides the shadows inside it, as it hides what casts them.
            if (cover := covered_by_support(replace(child, box=shadow.box))) is not None:
                fade(shadow.pixels, 1 - cover)
            yield Layer(f"{child.name} shadow", shadow)


@dataclass(frozen=True)
class _Mirror:
    regions: tuple[str, ...]
    roughness: float
    strength: float


def _mirror_under(placed: Placed, scenery: Scenery) -> _Mirror | None:
    region = scenery.ground_under(placed)
    if is_afloat(placed):
        return _Mirror(WATER, *_WAVES.get(region, _WAVES["lake"]))
    if is_on_the_ground(placed) and region in PAVED and scenery.conditions.weather == "rain":
        return _Mirror(PAVED, *_WET_ROAD)
    return None


def _reflection(name: str, sprite: Patch, mirror: _Mirror, scenery: Scenery, surface: float | None = None) -> Layer:
    view = scenery.view
    patch = reflection_of(sprite, mirror.roughness, mirror.strength, surface)
    fade(patch.pixels, _cells_over(view.mask(mirror.regions), patch.box, view.cell))
    return Layer(f"{name} reflection", patch)


def _cells_over(cells: np.ndarray, box: Box, cell: float) -> np.ndarray:
    """A mask on the view's coarse grid, as bytes over a box of the canvas."""
    place = np.array([[cell, 0, (cell - 1) / 2 - box[0]], [0, cell, (cell - 1) / 2 - box[1]]])
    return cv2.warpAffine(cells.astype(np.uint8) * 255, place, box[2:], borderMode=cv2.BORDER_REPLICATE)
