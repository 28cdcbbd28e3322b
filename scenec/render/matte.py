"""The outline of an item, without its colours."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.patch import Patch, bands, fade, fitted, resized, size_of, to_bytes
from scenec.render.solids.samples import Projection
from scenec.stage.camera import Box, Camera
from scenec.stage.display import Card, Item

_SAMPLES = 4  # for each pixel


def _uncovered(item: Item, box: Box) -> np.ndarray | None:
    """Return the share of each pixel of a box that the item's holder leaves in view, or None if it hides nothing."""
    cover = item.cover(box) if item.cover else None
    kept = None if cover is None else 1 - cover
    if item.hidden_below is None:
        return kept
    above = np.clip(item.hidden_below - box[1] - np.arange(box[3], dtype=np.float32), 0, 1)[:, None]
    return np.broadcast_to(above, box[:1:-1]) if kept is None else kept * above


def cut_by_holder(patch: Patch, item: Item) -> None:
    """Fade out, in place, what the item's holder hides."""
    for rows in bands(patch.pixels):
        part = patch.pixels[rows]
        if (kept := _uncovered(item, (patch.x, patch.y + rows.start, *size_of(part)))) is not None:
            fade(part, kept)


def card_matte(item: Item, card: Card) -> Patch:
    """Return the card's alpha as it is drawn."""
    alpha = Patch(*card.box[:2], _whole_alpha(card))
    cut_by_holder(alpha, item)
    return alpha


def small_matte(item: Item, camera: Camera, side: int) -> tuple[Box, np.ndarray]:
    """Return the item's box on the canvas, and its whole alpha at no more than `side` pixels a side."""
    if isinstance(item.shape, Card):
        return item.shape.box, resized(_whole_alpha(item.shape), fitted(item.shape.box[2:], side))
    box = Projection(item.shape, camera).box
    small = Projection(item.shape, camera.scaled(min(1.0, side / max(box[2:]))))
    samples = small.sampled(small.box, _SAMPLES, glass=False)
    return box, to_bytes((samples.triangles >= 0).mean(axis=1) if samples else np.zeros((1, 1)))


def _whole_alpha(card: Card) -> np.ndarray:
    return card.resampled(np.asarray(cv2.extractChannel(card.picture.load(), 3), dtype=np.uint8))
