"""An item's shadow on the background: along the ground, and up its walls and furniture."""

from __future__ import annotations

from collections.abc import Callable

import cv2
import numpy as np

from scenec.assets.records import Light
from scenec.knowledge.terrain import SOFT_GROUND
from scenec.render.patch import Patch, fade, ramp, to_bytes
from scenec.render.scenery import Scenery
from scenec.render.shadows.body import body_of
from scenec.render.shadows.bounds import Bounds
from scenec.render.shadows.casters import Caster, Hidden
from scenec.render.shadows.dent import SHALLOWEST_DENT, dent_under, soles_of
from scenec.render.shadows.drop import shadow_behind
from scenec.render.shadows.flat import DARKEST_SOFT, shadow_beneath
from scenec.render.shadows.ragged import on_rough_ground
from scenec.render.shadows.relief import Relief
from scenec.render.shadows.sheet import Sheet, cells_over
from scenec.render.sinking import sinking
from scenec.render.solids.footing import sunk_by
from scenec.render.sun import penumbra_of, sun_darkness
from scenec.stage.camera import Box
from scenec.stage.display import Card, CastShadow, DropShadow, Item
from scenec.stage.screen import intersection, window
from scenec.stage.solids import PosedSolid

_SKY_DARKNESS, _CONTACT_DARKNESS = 0.5, 0.6  # in sRGB, where all of each is hidden
_ON_A_WALL = 0.8  # an upright surface has more light from the room and less from above
_CELL = (0.006, 0.05)  # as a share of the caster's size: in the hardest light, and for each radian of penumbra
_FINEST_CELL = 1.4  # pixels
_CONTACT_WHEN_SUNK, _ON_TOP = 0.65, 0.8
_ON_WATER = 0.65  # most of what is seen of water is its reflection, which takes no shadow
_FADES_BELOW = 0.12  # metres
# Only the darkest of two shadows counts, so one that lies within another is deepened until its core shows.
_IN_SHADE = to_bytes(0.88 * np.tanh(2.4 * np.linspace(0, 1, 256)))
_BATCH = 1 << 14

# From columns and rows to the points that are seen there, and how much shadow each takes.
Surfaces = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]


def shadow_on_backdrop(caster: Caster, scenery: Scenery, relief: Relief) -> Patch | None:
    item, camera = caster.item, scenery.plate.camera
    shadow = _on_smooth_ground(caster, scenery, relief)
    if shadow is None or not isinstance(item.on_backdrop, CastShadow) or item.on_backdrop.surface:
        return shadow
    if item.on_backdrop.is_in_shade:
        shadow = Patch(shadow.x, shadow.y, cv2.LUT(shadow.pixels, _IN_SHADE))
    beneath = item.region or scenery.plate.region_at(*camera.project(item.pose.x, 0, item.pose.z))
    region = scenery.as_ground(beneath)
    if region not in SOFT_GROUND:
        return shadow
    dented = _joined(shadow, _dent(item, region, scenery) if item.region else None, _both) or shadow
    return on_rough_ground(dented, SOFT_GROUND[region], camera.focal / item.pose.z, camera.canvas[0])


def _dent(item: Item, region: str, scenery: Scenery) -> Patch | None:
    camera, shape, gloom = scenery.plate.camera, item.shape, SOFT_GROUND[region].gloom
    if isinstance(shape, Card):
        depth = 2 * sinking(shape, region)
        body = body_of(shape, camera, item.ground_row, None) if depth >= SHALLOWEST_DENT else None
        dent = body and dent_under(*body.feet, depth, gloom, camera.canvas)
    else:
        sunk = sunk_by(shape, region)
        depth = sunk * camera.focal / item.pose.z
        feet = soles_of(shape, sunk / 2, camera) if depth >= SHALLOWEST_DENT else None
        dent = feet and dent_under(*feet, depth, gloom, camera.canvas)
    return dent and Patch(dent.x, dent.y, cv2.convertScaleAbs(dent.pixels, alpha=scenery.shadow_strength(item)))


def _on_smooth_ground(caster: Caster, scenery: Scenery, relief: Relief) -> Patch | None:
    item, how = caster.item, caster.item.on_backdrop
    if how is None:
        return None
    if isinstance(how, DropShadow):
        dropped = _on_its_ground(shadow_behind(item, scenery, how), scenery, relief)
        return (
            dropped if isinstance(item.shape, Card) else _joined(dropped, _on_walls(caster, scenery, relief), cv2.max)
        )
    if how.surface:
        return _on_furniture(caster, how, how.surface, scenery, relief)
    if not isinstance(item.shape, Card):
        return _of_solid(caster, item.shape, scenery, relief)
    # A card's own shadow is made from its outline, and so meets its feet exactly. It holds for the ground alone.
    flat = _on_its_ground(shadow_beneath(item, item.shape, scenery, how.row), scenery, relief)
    if flat and not relief.is_level:
        fade(flat.pixels, relief.ground_over(flat.box))
    return _joined(flat, _on_walls(caster, scenery, relief), cv2.max)


def _on_furniture(caster: Caster, how: CastShadow, top: Box, scenery: Scenery, relief: Relief) -> Patch | None:
    """Return the caster's shadow on the furniture that it stands on, and on the wall behind."""
    item = caster.item
    if isinstance(item.shape, Card):
        level = shadow_beneath(item, item.shape, scenery, how.row)
    else:  # a depth map has the top in it
        level = None if scenery.plate.record.depth else shadow_on_level(caster, scenery)
    kept = level and intersection(level.box, top)
    beneath = Patch(kept[0], kept[1], level.pixels[window(kept, level.box)]) if level and kept else None
    return _joined(beneath, _on_walls(caster, scenery, relief, item.pose.y), cv2.max)


def _on_walls(caster: Caster, scenery: Scenery, relief: Relief, level: float = 0.0) -> Patch | None:
    """Return the caster's shadow on all that stands up from the ground, fading out below its `level`."""

    def walls(columns: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        points = relief.points_at(columns, rows)
        takes = ramp(points[1], level - _FADES_BELOW, level) * (points[1] > 0)
        return points, takes * np.float32(_ON_A_WALL)

    return None if relief.is_clear(*caster.reach) else _traced(caster, scenery, caster.reach, walls)


def _of_solid(caster: Caster, solid: PosedSolid, scenery: Scenery, relief: Relief) -> Patch | None:
    item, sunk = caster.item, sunk_by(solid, scenery.ground_under(caster.item))

    def everything(columns: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        points = relief.points_at(columns, rows)
        ground = relief.takes_shadow_at(columns, rows) * np.float32(_ON_WATER if item.footing == "water" else 1)
        return points, np.where(points[1] > 0, np.float32(_ON_A_WALL), ground)

    within = _slab(caster.reach, 0) if relief.is_clear(*caster.reach) else caster.reach
    shadow = _traced(caster, scenery, within, everything, _CONTACT_WHEN_SUNK if sunk else 1)
    if shadow is None or not sunk:
        return shadow
    # It lies on top of the grass or snow, and what hides the feet is lit like the rest of that.
    rise = round(_ON_TOP * sunk * scenery.plate.camera.focal / item.pose.z)
    darkness = np.minimum(shadow.pixels, round(255 * (1 - DARKEST_SOFT)))
    return Patch(shadow.x, shadow.y - rise, np.pad(darkness, ((0, rise), (0, 0)), "edge"))


def shadow_on_level(caster: Caster, scenery: Scenery) -> Patch | None:
    """Return a solid's shadow on an endless surface at the height of its base."""
    camera, height = scenery.plate.camera, caster.item.pose.y

    def level(columns: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        z = (camera.height - height) * camera.focal / np.maximum(rows - camera.horizon, 1e-3)
        return np.array([*camera.point_at(columns, rows, z), z], dtype=np.float32), np.ones_like(rows)

    return _traced(caster, scenery, _slab(caster.reach, height), level) if height < camera.height else None


def lit_share(hidden: Hidden, light: Light) -> np.ndarray:
    """Return the share of level ground's brightness, in sRGB, that is left when those lights are hidden."""
    sun = sun_darkness(light)
    from_sky = 1 - (1 - 0.5 * sun) * _SKY_DARKNESS * hidden.sky
    return np.asarray((1 - sun * hidden.sun) * from_sky * (1 - _CONTACT_DARKNESS * hidden.contact))


def _traced(
    caster: Caster, scenery: Scenery, within: Bounds, surfaces: Surfaces, firmness: float = 1.0
) -> Patch | None:
    """Return the caster's shadow on the surfaces. Soft shadows use a coarser sheet than the line of contact."""
    camera, light = scenery.plate.camera, scenery.light
    size = caster.pixels
    cell = max(_FINEST_CELL, size * (_CELL[0] + _CELL[1] * penumbra_of(light)))
    strength = scenery.shadow_strength(caster.item)

    def darkness_over(bounds: Bounds | None, cell: float, hidden: Callable[[np.ndarray], Hidden]) -> Patch | None:
        box = bounds and bounds.seen_by(camera)
        if box is None:
            return None
        sheet = Sheet.over((box[0], box[1], box[0] + box[2], box[1] + box[3]), cell)
        points, takes = surfaces(*sheet.middles)
        points, darkness = points.reshape(3, -1), np.zeros(takes.size, dtype=np.float32)
        places = np.flatnonzero((takes.ravel() > 0) & caster.reach.holds(points))
        for batch in np.split(places, range(_BATCH, len(places), _BATCH)) if places.size else ():
            darkness[batch] = 1 - lit_share(hidden(points.take(batch, axis=1)), light)
        return sheet.on_canvas(darkness.reshape(sheet.shape) * takes * np.float32(strength), camera.canvas)

    if cell == _FINEST_CELL:
        return darkness_over(within, cell, lambda at: Hidden(*caster.hidden_lights(at), firmness * caster.contact(at)))
    none = np.zeros(1, dtype=np.float32)
    soft = darkness_over(within, cell, lambda points: Hidden(*caster.hidden_lights(points), none))
    if isinstance(caster.item.shape, Card):
        return soft
    foot = _slab(caster.foot, caster.item.pose.y) if within.low[1] <= caster.item.pose.y <= within.high[1] else None
    tight = darkness_over(
        foot, max(_FINEST_CELL, size * _CELL[0]), lambda at: Hidden(none, none, firmness * caster.contact(at))
    )
    return _joined(soft, tight, _both)


def _both(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Return the darkness where each of two takes its share of the light."""
    return np.asarray(255 - cv2.multiply(255 - one, 255 - other, scale=1 / 255))


def _slab(bounds: Bounds, height: float) -> Bounds:
    """Return the level slice of a box at that height."""
    return Bounds(*(np.array([x, height, z]) for x, _, z in bounds))


def _on_its_ground(shadow: Patch | None, scenery: Scenery, relief: Relief) -> Patch | None:
    if shadow:
        fade(shadow.pixels, cells_over(relief.takes_shadow, shadow.box, scenery.plate.cell))
    return shadow


def _joined(
    first: Patch | None, second: Patch | None, join: Callable[[np.ndarray, np.ndarray], np.ndarray]
) -> Patch | None:
    if first is None or second is None:
        return first or second
    left, top = min(first.x, second.x), min(first.y, second.y)
    right, bottom = (max(patch.box[axis] + patch.box[2 + axis] for patch in (first, second)) for axis in (0, 1))
    both = Patch(left, top, np.zeros((bottom - top, right - left), dtype=np.uint8))
    for patch in (first, second):
        part = window(patch.box, both.box)
        both.pixels[part] = join(both.pixels[part], patch.pixels)
    return both
