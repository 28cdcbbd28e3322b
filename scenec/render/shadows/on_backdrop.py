"""An item's shadow on the background: along the ground, and up its walls and furniture."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.assets.records import Light
from scenec.render.contact import SOFT_GROUND
from scenec.render.lookup import looked_up
from scenec.render.patch import Patch, fade, to_bytes
from scenec.render.scenery import Scenery
from scenec.render.shadows.casters import Bounds, Caster, Hidden
from scenec.render.shadows.drop import shadow_behind
from scenec.render.shadows.flat import DARKEST_SOFT, shadow_beneath
from scenec.render.shadows.relief import Relief
from scenec.render.shadows.sheet import Sheet, cells_over
from scenec.render.sun import sun_darkness
from scenec.stage.camera import Box
from scenec.stage.display import Card, DropShadow
from scenec.stage.screen import window

_SKY_DARKNESS, _CONTACT_DARKNESS = 0.52, 0.55  # in sRGB, where all of each is hidden
_ON_A_WALL = 0.8  # an upright surface has more light from the room and less from above
_CELL = 1.6  # pixels
_BATCH = 1 << 14


def shadow_on_backdrop(caster: Caster, scenery: Scenery, relief: Relief) -> Patch | None:
    item, how = caster.item, caster.item.on_backdrop
    if how is None:
        return None
    if isinstance(how, DropShadow):
        return _on_its_ground(shadow_behind(item, scenery, how), scenery, relief)
    if not isinstance(item.shape, Card):
        return _traced(caster, scenery, relief, None)
    flat = _on_its_ground(shadow_beneath(item, item.shape, scenery, how.row), scenery, relief)
    return flat if relief.is_level else _traced(caster, scenery, relief, flat)


def shadow_on_level(caster: Caster, scenery: Scenery) -> Patch | None:
    """A solid's shadow on an endless surface at the height of its base."""
    camera, height = scenery.plate.camera, caster.item.pose.y
    sheet = _sheet_over(_slab(caster.reach, height).seen_by(camera))
    if sheet is None or height >= camera.height:
        return None
    columns, rows = sheet.middles
    z = (camera.height - height) * camera.focal / np.maximum(rows - camera.horizon, 1e-3)
    points = np.array([*camera.point_at(columns, rows, z), z], dtype=np.float32)
    return sheet.on_canvas(_darkness(caster, scenery, points, np.ones(sheet.shape, dtype=bool)), camera.canvas)


def lit_share(hidden: Hidden, light: Light) -> np.ndarray:
    """What is left, in sRGB, of level ground."""
    sun = sun_darkness(light)
    from_sky = 1 - (1 - 0.5 * sun) * _SKY_DARKNESS * hidden.sky
    return np.asarray((1 - sun * hidden.sun) * from_sky * (1 - _CONTACT_DARKNESS * hidden.contact))


def _traced(caster: Caster, scenery: Scenery, relief: Relief, flat: Patch | None) -> Patch | None:
    """`flat` is a card's own shadow, which holds for the ground."""
    plate, is_card = scenery.plate, isinstance(caster.item.shape, Card)
    sheet = _sheet_over((_slab(caster.reach, 0) if relief.is_level else caster.reach).seen_by(plate.camera))
    if sheet is None:
        return flat
    columns, rows = sheet.middles
    points = relief.points_at(columns, rows)
    is_raised = points[1] > 0
    takes = looked_up(np.pad(relief.takes_shadow.astype(np.float32), 1, "edge"), *_on_grid(columns, rows, plate.cell))
    takes = np.maximum(takes.reshape(sheet.shape) * (not is_card), is_raised * np.float32(_ON_A_WALL))
    darkness = _darkness(caster, scenery, points, takes > 0) * takes
    if scenery.ground_under(caster.item) in SOFT_GROUND:
        darkness = np.minimum(darkness, 1 - DARKEST_SOFT)
    traced = sheet.on_canvas(darkness, plate.canvas)
    if flat is not None:
        fade(flat.pixels, sheet.over_box(to_bytes(~is_raised), flat.box))
    return _darker(flat, traced)


def _darkness(caster: Caster, scenery: Scenery, points: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    points = points.reshape(3, -1)
    places = np.flatnonzero(wanted.ravel() & caster.reach.holds(points))
    lit = np.ones(wanted.size, dtype=np.float32)
    for start in range(0, len(places), _BATCH):
        batch = places[start : start + _BATCH]
        lit[batch] = lit_share(caster.hidden(points.take(batch, axis=1)), scenery.light)
    # Fog lies between the camera and the shadow, and is not darkened by it.
    return (1 - lit.reshape(wanted.shape)) * np.float32(scenery.clarity_of(caster.item) ** 1.5)


def _sheet_over(box: Box | None) -> Sheet | None:
    return box and Sheet.over((box[0], box[1], box[0] + box[2], box[1] + box[3]), _CELL)


def _slab(bounds: Bounds, height: float) -> Bounds:
    """The level slice of a box at that height."""
    return Bounds(*(np.array([x, height, z]) for x, _, z in bounds))


def _on_grid(columns: np.ndarray, rows: np.ndarray, cell: float) -> list[np.ndarray]:
    """Places in a grid with a border of one cell."""
    return [np.asarray(along.ravel() / cell + 0.5, dtype=np.float32) for along in (columns, rows)]


def _on_its_ground(shadow: Patch | None, scenery: Scenery, relief: Relief) -> Patch | None:
    if shadow:
        fade(shadow.pixels, cells_over(relief.takes_shadow, shadow.box, scenery.plate.cell))
    return shadow


def _darker(first: Patch | None, second: Patch | None) -> Patch | None:
    if first is None or second is None:
        return first or second
    left, top = min(first.x, second.x), min(first.y, second.y)
    right, bottom = (max(patch.box[axis] + patch.box[2 + axis] for patch in (first, second)) for axis in (0, 1))
    both = Patch(left, top, np.zeros((bottom - top, right - left), dtype=np.uint8))
    for patch in (first, second):
        part = window(patch.box, both.box)
        both.pixels[part] = cv2.max(both.pixels[part], patch.pixels)
    return both
