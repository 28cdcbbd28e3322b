"""What shows through a room's window takes the light of outdoors."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.grade import grade_of
from scenec.render.patch import blurred, ramp, size_of
from scenec.stage.display import Conditions, Plate

_FROM_A_LIT_ROOM = np.array([0.3, 0.33, 0.45], np.float32)  # the night looks darker than it does outside
_COLOURLESS = (30, 14)  # levels between the channels
_BAR_SHARE = (0.75, 0.45)  # a row or column with this much of such pixels is a bar
_EDGE = 0.8  # pixels
_BLUEST_BAR = 2.0  # levels of blue over red


def grade_window(picture: np.ndarray, original: np.ndarray, plate: Plate, conditions: Conditions) -> None:
    """Regrade the window's panes in `picture`, which was graded as a room, from the ungraded `original`."""
    box = plate.record.window
    if box is None:
        return
    zoom = np.divide(size_of(picture), plate.crop[2:])
    left, top, right, bottom = ((np.reshape(box, (2, 2)) - plate.crop[:2]) * zoom).round().astype(int).ravel().tolist()
    glass = slice(max(top, 0), max(bottom, 0)), slice(max(left, 0), max(right, 0))
    seen = np.ascontiguousarray(original[glass])
    if not seen.size:
        return
    # The bars between the panes are straight, bright and colourless.
    is_bar = ramp(np.ptp(seen, axis=2).astype(np.float32), *_COLOURLESS) * (seen[..., 0] >= seen[..., 2] - _BLUEST_BAR)
    panes = ramp(is_bar.mean(axis=1), *_BAR_SHARE)[:, None] * ramp(is_bar.mean(axis=0), *_BAR_SHARE)
    cover = blurred(panes.astype(np.float32), _EDGE, _EDGE, cv2.BORDER_CONSTANT)[..., None]
    outside = grade_of(conditions, indoors=False).applied(seen).astype(np.float32)
    outside *= _FROM_A_LIT_ROOM if conditions.time == "night" else 1
    picture[glass] = picture[glass] + cover * (outside - picture[glass])
