"""A background that is enlarged for print: its edges are firmed, and rough ground gets back a fine texture.

Each pixel of such ground is fetched from a little aside, by noise. That breaks a smear into blades or grains, and
leaves what is out of focus as smooth as it was.
"""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.terrain import TEXTURES
from scenec.render.noise import noise_over
from scenec.render.patch import bands, blurred, size_of
from scenec.render.shadows.sheet import cells_over
from scenec.stage.display import Plate

_SOFT_ZOOM, _PRINT_WIDTH = 1.6, 1600  # it is left alone below either
_RADIUS, _AMOUNT = 0.55, 0.7  # of an unsharp mask; the first is in pixels of the source
_SCATTER, _FINEST = 0.27, 0.45  # the noise's deviation and the width of its features, likewise


def with_fine_detail(picture: np.ndarray, plate: Plate) -> np.ndarray:
    """Return the picture, which is of the canvas's size and may be changed, as crisp as it can be made to look."""
    zoom = plate.zoom
    if zoom < _SOFT_ZOOM or max(plate.canvas) < _PRINT_WIDTH:
        return picture
    firm = blurred(picture, _RADIUS * zoom, _RADIUS * zoom, cv2.BORDER_REPLICATE)
    cv2.addWeighted(picture, 1 + _AMOUNT, firm, -_AMOUNT, 0, firm)
    picture[:] = firm
    for region in TEXTURES.keys() & set(plate.record.regions):
        cells = plate.mask((region,))
        for rows in bands(picture):
            box = 0, rows.start, *size_of(picture[rows])
            if (share := cells_over(cells, box, plate.cell)).any():
                scattered = _scattered(firm, box, zoom, TEXTURES[region])
                cv2.copyTo(scattered, (share > 127).view(np.uint8), picture[rows])
    return picture


def _scattered(picture: np.ndarray, box: tuple[int, int, int, int], zoom: float, tallness: float) -> np.ndarray:
    x, y = np.meshgrid(np.arange(box[2], dtype=np.float32), np.arange(box[3], dtype=np.float32) + box[1])
    grain = _FINEST * zoom, _FINEST * zoom * tallness
    scatter = _SCATTER * zoom * tallness**0.5
    x += np.float32(scatter) * noise_over("across", box, grain)
    y += np.float32(scatter * tallness**0.5) * noise_over("down", box, grain)
    return cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
