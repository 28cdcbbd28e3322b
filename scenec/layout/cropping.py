"""Cropping solved scenes to fill the frame. A crop moves nothing on the stage, so every relation stays as it was."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.base.records import replace
from scenec.layout.needs import sharp_scale
from scenec.layout.placed import Layout, Placed
from scenec.select.cast import Cast
from scenec.select.lock_records import DECIMALS, Lock, LockedObject
from scenec.select.memory import Memory
from scenec.select.setting_off import is_a_still_life
from scenec.stage.camera import Box, working_canvas

_MARGINS = 0.07, 0.09, 0.07, 0.11  # of the canvas: left, top, right and bottom, where shadows fall
_MARGINS_OF_LETTERING = {"bubble": (0, 0.24, 0, 0), "caption": (0, 0, 0, 0.19), "label": (0.11, 0.16, 0.11, 0)}
_FILL_IN_A_PLACE, _MOST_IN_A_PLACE, _WORTH_CROPPING = 0.92, 1.6, 1.1  # enough of the place is left to know it by
_FILL_WITH_ROOM = 0.74  # of the canvas
_SOFTEST = 1.7  # times the size at which a card is still sharp
_MOST_ZOOM = 1.9  # the working canvas's pixels for each of a background's
_MOST_ZOOM_ON_A_WALL = 3.0  # which has little detail to lose


def shows_only_a_wall(cast: Cast) -> bool:
    """Whether all things hang freely, so that no floor or furniture need be seen."""
    roles, scene = [actor.role for actor in cast.actors], cast.scene
    is_free = not (scene.value("seed", 0) or scene.option("view") or any(p.kind == "setting" for p in scene.places))
    return is_free and not cast.supplied and all(role.medium == "wall" for role in roles)


def _is_a_close_still_life(cast: Cast) -> bool:
    """Whether it is one that need leave no room for one more thing, as a scene of cut-outs alone does."""
    is_tight = any(actor.figure.solid for actor in cast.actors) or any(link.kind.lifts for link in cast.links)
    is_free = not (cast.scene.value("seed", 0) or cast.scene.option("view") or cast.for_training)
    return is_tight and is_free and is_a_still_life(cast.scene) and not all(a.role.is_alive for a in cast.actors)


def last_crop(layout: Layout, fills_frame: bool) -> Box | None:
    """Return a better crop for a view that was just chosen, on a plain background or with `fills_frame`."""
    view = layout.view
    if isinstance(view.option.backdrop.asset, PlainAsset) or shows_only_a_wall(layout.cast):
        return filling_crop([layout])
    roles = [placed.actor.role for placed in layout.placed]
    needs_its_place = any(
        r.by_furniture or any(zone.where not in ("within", "near", "edge") for zone in r.zones) for r in roles
    )
    needs_its_place |= bool(view.option.berths)
    if (
        not (fills_frame or _is_a_close_still_life(layout.cast))
        or needs_its_place
        or layout.in_frame
        or layout.cast.supplied
    ):
        return None
    crop = filling_crop([layout], _FILL_IN_A_PLACE, _MOST_IN_A_PLACE)
    return crop if crop and view.crop[2] > _WORTH_CROPPING * crop[2] else None


def filling_crop(layouts: Sequence[Layout], fill: float = 1.0, most: float = math.inf) -> Box | None:
    """Return the crop that centres all the layouts of one view and shows them large, or None if a pin forbids it.

    They fill that share of the room within the margins, and grow at most so many times.
    """
    view, placed = layouts[0].view, [each for layout in layouts for each in layout.placed]
    if not placed or any(t.is_pinned for t in (each.actor.role.thing for each in placed)):
        return None
    kinds = {lettering.kind for layout in layouts for lettering in layout.cast.scene.letterings}
    before, after = np.max([_MARGINS, *(_MARGINS_OF_LETTERING[kind] for kind in kinds)], axis=0).reshape(2, 2)
    boxes = np.array([each.box for each in placed])
    low, high = boxes[:, :2].min(axis=0), (boxes[:, :2] + boxes[:, 2:]).max(axis=0)
    most = max(1.0, min(most, *map(most_growth, layouts)))
    growth = min(fill * ((1 - before - after) * view.canvas / (high - low)).min(), most)
    is_endless = isinstance(view.option.backdrop.asset, PlainAsset)
    size = np.maximum(1, np.rint(np.array(view.crop[2:]) / (growth if is_endless else max(1.0, growth))))
    corner = view.crop[:2] + (low + high) / 2 / view.zoom - (1 + before - after) / 2 * size
    if not is_endless:
        corner = np.clip(corner, 0, np.subtract(view.option.backdrop.record.size, size))
    return round(corner[0]), round(corner[1]), int(size[0]), int(size[1])


def recropped(layout: Layout, crop: Box) -> Lock:
    """Return the lock of the same stage in another crop of its background."""
    view, lock, closer = layout.view, layout.lock, replace(layout.view, crop=crop)
    growth = closer.zoom / view.zoom

    def moved(position: float, axis: int) -> float:
        return position * growth + (view.crop[axis] - crop[axis]) * closer.zoom

    def line(placed: Placed) -> LockedObject:
        (x, y, width, height), figure = placed.box, placed.actor.figure
        height = max(1, round(height * growth))
        width = max(1, round(width * growth if figure.solid else height * figure.width / figure.height))
        box: Box = round(moved(x, 0)), round(moved(y, 1)), width, height
        return replace(lock.objects[placed.name], box=box, depth=round(moved(placed.depth, 1)))

    foot_line = round(moved(_foot_row(layout), 1) / view.canvas[1], DECIMALS)
    locked_view = replace(lock.view, crop=crop, horizon=round(closer.horizon), foot_line=foot_line)
    return replace(lock, view=locked_view, objects={placed.name: line(placed) for placed in layout.placed})


def pulled_back(memory: Memory, whole: tuple[int, int]) -> Memory | None:
    """Return the memory of a close view in a wider crop, which shows all of each thing and has room for more.

    `whole` is the background's size. None if the view cuts nothing off.
    """
    view, canvas = memory.view, np.array(memory.canvas)
    if view is None or not any(runs_out(old.box, memory.canvas) for old in memory.objects.values()):
        return None
    boxes, zoom = np.array([old.box for old in memory.objects.values()]), canvas[0] / view.crop[2]
    low, high = boxes[:, :2].min(axis=0), (boxes[:, :2] + boxes[:, 2:]).max(axis=0)
    growth = max(min(1.0, *(_FILL_WITH_ROOM * canvas / (high - low))), *np.divide(view.crop[2:], whole))
    size = np.rint(np.array(view.crop[2:]) / growth)
    corner = np.rint(np.clip(view.crop[:2] + (low + high) / 2 / zoom - size / 2, 0, whole - size))
    across, down = (view.crop[:2] - corner) * zoom * growth

    def moved(old: LockedObject) -> LockedObject:
        x, y, width, height = np.multiply(old.box, growth).tolist()
        box = round(x + across), round(y + down), max(1, round(width)), max(1, round(height))
        return replace(old, box=box, depth=round(old.depth * growth + down))

    crop = int(corner[0]), int(corner[1]), int(size[0]), int(size[1])
    foot_line = view.foot_line and view.foot_line * growth + down / canvas[1]
    view = replace(view, crop=crop, horizon=round(view.horizon * growth + down), foot_line=foot_line)
    return replace(memory, view=view, objects={name: moved(old) for name, old in memory.objects.items()})


def runs_out(box: Box, canvas: tuple[int, int]) -> bool:
    left, top, width, height = box
    return min(left, top) < -1 or left + width > canvas[0] + 1 or top + height > canvas[1] + 1


def _foot_row(layout: Layout) -> float:
    return (layout.lock.view.foot_line or 0.0) * layout.view.canvas[1]


def most_growth(layout: Layout, most_zoom: float = _MOST_ZOOM) -> float:
    """Return how many times larger it may be drawn before its cards or its background look soft."""
    view = layout.view
    working = working_canvas(view.canvas)[0] / view.canvas[0]
    of_cards = _SOFTEST * sharp_scale(layout.cast) / max(view.scale_at(_foot_row(layout)) * working, 1e-3)
    is_endless = isinstance(view.option.backdrop.asset, PlainAsset)
    most = _MOST_ZOOM_ON_A_WALL if shows_only_a_wall(layout.cast) else most_zoom
    return of_cards if is_endless else min(of_cards, most / (view.zoom * working))
