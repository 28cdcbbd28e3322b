"""Regions as a user gives them: polygons in the sidecar, or a label map that the sidecar names the values of."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageColor

from scenec.base.diagnostics import did_you_mean
from scenec.importers.analysis.decoding import decode
from scenec.importers.analysis.regions import LabelMap, region_of
from scenec.importers.analysis.things import Array
from scenec.importers.fields import number
from scenec.knowledge.photo_places import REGIONS

_ASPECT_TOLERANCE = 0.03  # between a label map and its photo


def from_polygons(regions: Any, written_size: tuple[int, int], size: tuple[int, int]) -> LabelMap:
    """Return the regions as a label map. Raises ValueError for the user.

    Corners are pixels of the photo as the user sees it, or percentages.
    """
    if not isinstance(regions, dict) or not regions:
        raise ValueError("'regions' must give the corners of each region, such as grass = [[0, 400], [800, 400], ...]")
    masks = {}
    for name, outlines in regions.items():
        if not region_of(name):
            hint = did_you_mean(name, REGIONS) or (f"the regions are {', '.join(REGIONS)}",)
            raise ValueError(f"there is no region '{name}'; {hint[0]}")
        mask = np.zeros(size[::-1], np.uint8)
        for corners in _outlines(name, outlines, written_size):
            cv2.fillPoly(mask, [(corners * size).round().astype(np.int32)], (1,))
        masks[name] = mask > 0
    return LabelMap.of(masks, size[::-1])


def from_label_map(path: Path, names: Any, size: tuple[int, int]) -> LabelMap:
    """Return the regions in a picture of labels.

    `names` lists the labels of the values 1, 2, 3..., or gives the label of each value or colour.
    """
    if isinstance(names, list):
        names = {str(value): name for value, name in enumerate(names, 1)}
    if not isinstance(names, dict) or not names:
        raise ValueError(f'\'labels\' must name the values of {path.name}, such as ["sky", "grass"] for 1 and 2')
    image = decode(path)
    if abs(image.width * size[1] / (image.height * size[0]) - 1) > _ASPECT_TOLERANCE:
        raise ValueError(f"{path.name} has another shape than the photo")
    image = image.resize(size, Image.Resampling.NEAREST)
    values, colours = (
        np.asarray(image if image.mode in ("P", "I", "I;16") else image.convert("L")),
        image.convert("RGB"),
    )
    masks: dict[str, Array] = {}
    for key, name in names.items():
        try:
            mask = values == int(key) if key.isdigit() else (np.asarray(colours) == ImageColor.getrgb(key)[:3]).all(2)
        except ValueError:
            raise ValueError(f"'{key}' in 'labels' is neither a number nor a colour such as #00ff00") from None
        if mask.any():
            masks[str(name)] = masks.get(str(name), False) | mask
    return LabelMap.of(masks, size[::-1])


def _outlines(name: str, written: Any, size: tuple[int, int]) -> list[Array]:
    def share(value: Any, side: int) -> float:
        percent = isinstance(value, str) and value.strip().endswith("%")
        return number(value.strip()[:-1]) / 100 if percent else number(value) / side

    try:
        several = isinstance(written[0][0], list)
        outlines = [
            np.array([(share(x, size[0]), share(y, size[1])) for x, y in outline])
            for outline in (written if several else [written])
        ]
    except (TypeError, ValueError, LookupError):
        outlines = []
    if not outlines or min(map(len, outlines)) < 3:
        raise ValueError(f"the region '{name}' needs three or more corners, each [x, y]")
    if max(np.abs(corners - 0.5).max() for corners in outlines) > 1:
        raise ValueError(f"the region '{name}' lies far outside the photo, which is {size[0]} x {size[1]}")
    # Nobody outlines a region within the first pixel, so these are shares of the photo.
    return [corners * size if (corners * size).max() <= 1 else corners for corners in outlines]
