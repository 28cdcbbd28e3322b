"""On a plain background there is nothing else to look at, so the solved scene is cropped to fill the frame."""

from __future__ import annotations

from dataclasses import replace

from scenec.assets.plain import PlainAsset
from scenec.layout.needs import sharp_scale
from scenec.layout.placed import Layout, Placed
from scenec.select.lock_records import DECIMALS, Lock, LockedObject
from scenec.stage.camera import Box, working_canvas

_FILL = 0.86, 0.8  # of the canvas's width and height; the rest is for shadows
_MIDDLE = 0.5, 0.49
_SOFTEST = 1.7  # times the size at which a card is still sharp


def filling_the_frame(layout: Layout) -> Lock | None:
    """Return the layout's lock with a crop that centres it and shows it large, or None where that is not wanted."""
    view, lock = layout.view, layout.lock
    things = [placed.actor.role.thing for placed in layout.placed]
    if not isinstance(view.option.backdrop.asset, PlainAsset) or not things:
        return None
    if any(thing.at or thing.height or thing.place for thing in things):
        return None
    boxes = [placed.box for placed in layout.placed]
    low = [min(box[axis] for box in boxes) for axis in (0, 1)]
    high = [max(box[axis] + box[axis + 2] for box in boxes) for axis in (0, 1)]
    growth = min(_FILL[axis] * view.canvas[axis] / (high[axis] - low[axis]) for axis in (0, 1))
    foot_line = lock.view.foot_line or 0.0
    scale = view.scale_at(foot_line * view.canvas[1]) * working_canvas(view.canvas)[0] / view.canvas[0]
    growth = min(growth, max(1.0, _SOFTEST * sharp_scale(layout.cast) / max(scale, 1e-3)))
    size = [max(1, round(side / growth)) for side in view.crop[2:]]
    middle = [view.crop[axis] + (low[axis] + high[axis]) / 2 / view.zoom for axis in (0, 1)]
    left, top = (round(middle[axis] - _MIDDLE[axis] * size[axis]) for axis in (0, 1))
    closer = replace(view, crop=(left, top, size[0], size[1]))
    growth = closer.zoom / view.zoom

    def moved(position: float, axis: int) -> float:
        return position * growth + (view.crop[axis] - closer.crop[axis]) * closer.zoom

    def line(placed: Placed) -> LockedObject:
        (x, y, width, height), figure = placed.box, placed.actor.figure
        height = max(1, round(height * growth))
        width = max(1, round(width * growth if figure.solid else height * figure.width / figure.height))
        box: Box = round(moved(x, 0)), round(moved(y, 1)), width, height
        return replace(lock.objects[placed.name], box=box, depth=round(moved(placed.depth, 1)))

    foot_line = round(moved(foot_line * view.canvas[1], 1) / view.canvas[1], DECIMALS)
    locked_view = replace(lock.view, crop=closer.crop, horizon=round(closer.horizon), foot_line=foot_line)
    return Lock(lock.settings, locked_view, {placed.name: line(placed) for placed in layout.placed})
