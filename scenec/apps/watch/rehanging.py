"""Another background behind the same stage, seen by a camera that leaves each thing its place and size."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from scenec.apps.watch.carrying import shifted
from scenec.base.records import replace
from scenec.layout.placed import Layout, Placed
from scenec.layout.view import View
from scenec.layout.zoom import LENSES
from scenec.select.cast import BackdropOption
from scenec.select.lock_records import DECIMALS, Lock
from scenec.select.sites import home_labels

_ZOOMS = 1.0, 1.15, 1.3, 1.5, 1.75, 2.0  # times that at which the background just covers the canvas
_TOPS, _LEFTS = (0.0, 0.5, 1.0), (0.5, 0.15, 0.85)  # shares of the room that a crop has
_LEAST_DROP = 0.04  # of the canvas's height, from the horizon to the farthest foot
_OFF_ITS_GROUND, _HORIZON_MOVED, _BLUR = 10.0, 3.0, 0.6  # costs
_MOST_TRIED = 3


def rehung(layout: Layout, option: BackdropOption) -> list[Lock]:
    """Return locks on that background, best first."""
    standing = [p for p in layout.placed if not (p.parent or p.floating) and p.actor.role.stance in ("land", "water")]
    views = sorted(_views(layout, option, standing), key=lambda view: _cost(layout.view, view, standing))
    return [_lock(layout, view) for view in views[:_MOST_TRIED]]


def _views(layout: Layout, option: BackdropOption, standing: list[Placed]) -> Iterator[View]:
    old, record = layout.view, option.backdrop.record
    rows = [placed.depth for placed in standing] or [max(old.canvas[1], round(old.horizon) + 1)]
    foot, cover = float(np.median(rows)), max(np.divide(old.canvas, record.size))
    for zoom in (cover * times for times in _ZOOMS):
        width, height = (
            max(1, min(whole, round(side / zoom))) for whole, side in zip(record.size, old.canvas, strict=True)
        )
        room = record.size[1] - height
        level = min(max(record.horizon - old.horizon / zoom, 0), room)  # at which the horizon stays in its row
        tops = dict.fromkeys(round(top) for top in (level, *(share * room for share in _TOPS)))
        for crop in ((round(left * (record.size[0] - width)), top, width, height) for top in tops for left in _LEFTS):
            view = View(option, old.canvas, crop, old.camera_height)
            if min(rows) - view.horizon > _LEAST_DROP * old.canvas[1]:
                metres = old.camera_height * (foot - view.horizon) / max(foot - old.horizon, 1)
                lens = float(np.clip(old.focal / view.focal, *LENSES))
                yield replace(view, camera_height=max(0.001, round(metres, 3)), lens=round(lens, DECIMALS))


def _cost(old: View, view: View, standing: list[Placed]) -> float:
    astray = sum(
        view.region_at(placed.box[0] + placed.box[2] / 2, view.camera.ground_row(placed.pose.z) - 1)
        not in home_labels(placed.actor.role, view.option)
        for placed in standing
    )
    moved = abs(view.horizon - old.horizon) / old.canvas[1]
    return _OFF_ITS_GROUND * astray + _HORIZON_MOVED * moved + _BLUR * float(np.log(view.zoom))


def _lock(layout: Layout, view: View) -> Lock:
    old, new, asset = layout.view.camera, view.camera, view.option.backdrop.asset
    assert asset is not None
    shifts: dict[str, tuple[float, float, float]] = {}
    for placed in layout.placed:
        x, y, z = placed.pose[:3]
        new_x, new_y = new.point_at(*old.project(x, y, z), z)
        is_aloft = placed.floating or placed.actor.role.stance not in ("land", "water")
        shifts[placed.name] = shifts[placed.parent.name] if placed.parent else (new_x - x, (new_y - y) * is_aloft, 0.0)
    lock = shifted(layout, shifts)
    camera = replace(lock.view, horizon=round(view.horizon), camera_height=view.camera_height, lens=view.lens)
    return replace(lock, view=replace(camera, asset=asset.name, hash=asset.digest, crop=view.crop))
