"""Moving the camera in or out. The stage stays as it is, so every relation does."""

from __future__ import annotations

import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.base.records import replace
from scenec.ir import USUAL_ZOOM
from scenec.layout.cropping import recropped
from scenec.layout.placed import Layout
from scenec.select.lock_records import DECIMALS, Lock

LENSES = 0.1, 10.0  # as far as a lock takes them
_MIDDLE = 0.5, 0.55  # of the canvas, where the things are brought to


def zoomed(layout: Layout, percent: float) -> Lock:
    """Return the lock of the same stage at another `zoom`: by a crop, and by the lens once the background gives out."""
    view, before = layout.view, layout.lock.view.zoom or USUAL_ZOOM
    growth, whole = percent / before, np.array(view.option.backdrop.record.size)
    is_endless = isinstance(view.option.backdrop.asset, PlainAsset)
    widest = 0.0 if is_endless else float((view.crop[2:] / whole).max())
    by_crop = max(growth, widest)
    if widest == 1 and before < min(percent, USUAL_ZOOM):  # the way out was by the lens, so the way back is too
        by_crop = max(1.0, percent / USUAL_ZOOM)
    by_crop = by_crop if view.option.backdrop.asset else 1.0
    size = np.maximum(1, np.rint(np.array(view.crop[2:]) / by_crop))
    corner = view.crop[:2] + _middle_of_things(layout) / view.zoom - _MIDDLE * size
    corner = corner if is_endless else np.clip(corner, 0, whole - size)
    crop = round(corner[0]), round(corner[1]), int(size[0]), int(size[1])
    lock = layout.lock if by_crop == 1 else recropped(layout, crop)
    lens = float(np.clip(view.lens * growth / by_crop, *LENSES))
    height = max(0.001, round(view.camera_height * view.lens / lens, 3))
    zoom = None if percent == USUAL_ZOOM else percent
    return replace(lock, view=replace(lock.view, lens=round(lens, DECIMALS), camera_height=height, zoom=zoom))


def _middle_of_things(layout: Layout) -> np.ndarray:
    boxes = np.array([placed.box for placed in layout.placed] or [(0, 0, *layout.view.canvas)])
    return np.asarray((boxes[:, :2].min(axis=0) + (boxes[:, :2] + boxes[:, 2:]).max(axis=0)) / 2)
