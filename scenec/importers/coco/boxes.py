"""Objects that a data set gives only a box: with the `vision` extra, a model cuts them out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from scenec.importers.analysis.things import Array, Thing, padded
from scenec.importers.vision.cutter import Cutter
from scenec.importers.vision.scraps import SCRAP, is_scrap

NEEDS_VISION = "box with no outline; the extra scenec[vision] cuts those out"
_SLACK = 2  # pixels by which a thing may stick out of its box
_AT_ONCE = 64  # boxes; each has a mask of the whole photo


def cut_from_boxes(cutter: Cutter, photo: Array, boxes: Sequence[Thing], skipped: Counter[str]) -> list[Thing]:
    """Return the thing within each box. Scraps are counted in `skipped`."""
    found = []
    for start in range(0, len(boxes), _AT_ONCE):
        some = boxes[start : start + _AT_ONCE]
        for box, mask in zip(some, cutter.masks(photo, [box.box for box in some]), strict=True):
            left, top, right, bottom = (max(0, side) for side in padded(box.box, _SLACK))
            mask[:top] = mask[bottom:] = mask[:, :left] = mask[:, right:] = False
            thing = Thing.of(box.id, box.noun, mask, crowd=box.crowd)
            if thing and not is_scrap(thing, box.box):
                found.append(thing)
            else:
                skipped[SCRAP] += 1
    return found
