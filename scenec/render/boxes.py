"""The boxes style: regions as flat tints, objects as labelled rectangles."""

from __future__ import annotations

import colorsys
from collections.abc import Iterable

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scenec.assets.pixels import Pixels
from scenec.base.chance import chance
from scenec.knowledge.places import WATER
from scenec.stage.display import DisplayList, Outline, Plate
from scenec.stage.screen import canvas_unit

Colour = tuple[int, int, int]
_BLANK, _REGION_LABEL = (246, 246, 244), (120, 120, 120)
_FILL = 56  # the opacity of a box, as a byte
_TINTS: dict[str, Colour] = {
    "sky": (214, 232, 247),
    "grass": (208, 230, 190),
    "playing field": (190, 224, 180),
    "forest": (172, 204, 170),
    "road": (205, 205, 208),
    "pavement": (224, 220, 214),
    "dirt": (222, 202, 176),
    "sand": (242, 229, 190),
    "snow": (252, 253, 255),
    "floor": (230, 214, 192),
    "wall": (236, 230, 222),
    "ground": (228, 224, 210),
    "dining table": (226, 190, 150),
    **dict.fromkeys(WATER, (176, 208, 232)),
}


class Pen:
    """Outlines and labels, sized to the canvas."""

    def __init__(self, picture: Pixels) -> None:
        self.image = Image.fromarray(picture)
        self.draw = ImageDraw.Draw(self.image, "RGBA")
        self.unit = max(0.6, canvas_unit(self.image.size))
        self.line = max(1, round(2 * self.unit))
        self.font = ImageFont.load_default(round(15 * self.unit))

    def box(self, box: tuple[int, int, int, int], colour: Colour, fill: int = 0) -> None:
        x, y, width, height = box
        self.draw.rectangle((x, y, x + width - 1, y + height - 1), (*colour, fill), colour, self.line)

    def label(self, x: float, y: float, text: str, colour: Colour) -> None:
        """White on colour, standing on the point, and kept on the canvas."""
        width, height = self.font.getlength(text) + 8 * self.unit, 20 * self.unit
        x, y = max(0, min(x, self.image.width - width)), max(0, y - height)
        self.draw.rectangle((x, y, x + width, y + height), colour)
        self.draw.text((x + 4 * self.unit, y + self.unit), text, (255, 255, 255), self.font)

    @property
    def pixels(self) -> Pixels:
        return np.array(self.image)


def colour_of(word: str) -> Colour:
    red, green, blue = (round(255 * value) for value in colorsys.hsv_to_rgb(chance(word), 0.75, 0.66))
    return red, green, blue


def region_tints(plate: Plate) -> Pixels:
    palette = np.full((256, 3), _BLANK, dtype=np.uint8)
    for label, name in enumerate(plate.record.regions[:255], 1):
        palette[label] = _TINTS.get(name, _BLANK)
    return np.asarray(cv2.resize(palette[plate.grid], plate.canvas, interpolation=cv2.INTER_NEAREST), dtype=np.uint8)


def label_regions(pen: Pen, regions: Iterable[Outline]) -> None:
    for region in regions:
        pen.label(region.box[0], region.box[1] + region.box[3], region.label, _REGION_LABEL)


def draw_boxes(display: DisplayList) -> Pixels:
    pen = Pen(region_tints(display.plate))
    label_regions(pen, display.regions)
    for outline in display.outlines:
        pen.box(outline.box, colour_of(outline.hue), fill=_FILL)
    for outline in display.outlines:
        pen.label(*outline.box[:2], outline.label, colour_of(outline.hue))
    return pen.pixels
