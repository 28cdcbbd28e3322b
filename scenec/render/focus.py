"""Depth of field: what stands where the background is out of focus goes soft with it."""

from __future__ import annotations

from scenec.stage.display import Item, Plate

# A subject must stay easy to tell, so its blur is at most these shares of its own size and of the canvas's width.
_OF_ITS_SIZE, _OF_THE_CANVAS = 0.007, 0.0013
_A_SUBJECT = 0.24  # of the canvas's width; the lens is stopped down to keep so large a thing sharp
_SHARP_BELOW = 0.66  # of the canvas's height; what stands nearer than that row is what the camera focuses on


def defocus_of(item: Item, size: float, plate: Plate) -> float:
    """Return the deviation, in pixels, of a thin lens's blur of an item that is `size` pixels across."""
    record = plate.record
    if record.focus is None or item.is_aloft or size > _A_SUBJECT * plate.canvas[0]:
        return 0.0
    here, in_focus = (_blur_at(row, plate, *record.focus) for row in (item.ground_row, _SHARP_BELOW * plate.canvas[1]))
    return min(max(here - in_focus, 0.0), _OF_ITS_SIZE * size, _OF_THE_CANVAS * plate.canvas[0])


def _blur_at(row: float, plate: Plate, sharp_within: float, blur_at_infinity: float) -> float:
    nearness = max(row - plate.horizon, 0) / (plate.zoom * plate.record.focal * plate.record.camera_height)
    return blur_at_infinity * plate.zoom * max(1 - sharp_within * nearness, 0)
