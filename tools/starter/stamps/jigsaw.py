"""Putting together a photograph that is shipped only as a puzzle board and its pieces."""

from __future__ import annotations

from collections.abc import Iterable

import cv2
import numpy as np
from PIL import Image

from tools.starter.stamps.pixels import erode


def assemble(board: Image.Image, pieces: Iterable[tuple[Image.Image, tuple[int, int]]]) -> Image.Image:
    whole = board.convert("RGBA")
    covered = Image.new("RGBA", board.size)
    for piece, corner in pieces:
        whole.alpha_composite(piece.convert("RGBA"), corner)
        covered.alpha_composite(piece.convert("RGBA"), corner)
    # The colours of the board's holes show along the seams, further in hue than in brightness.
    inside = np.asarray(covered)[..., 3] > 127
    planes = list(cv2.split(cv2.cvtColor(np.asarray(whole.convert("RGB")), cv2.COLOR_RGB2YCrCb)))
    for index, reach in enumerate((1, 4, 4)):
        seams = 1 - erode(inside, reach) - erode(~inside, reach)
        planes[index] = cv2.inpaint(planes[index], seams.astype(np.uint8), 2, cv2.INPAINT_NS)
    return Image.fromarray(cv2.cvtColor(cv2.merge(planes), cv2.COLOR_YCrCb2RGB))
