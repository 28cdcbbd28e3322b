"""The boxes style: regions as flat tints, objects as labelled rectangles."""

from __future__ import annotations

import colorsys
from collections.abc import Iterable

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scenec.assets.pixels import Pixels
from scenec.base.chance import chance
from scenec.knowledge.terrain import REGION_TINTS
from scenec.stage.display import DisplayList, Outline, Plate
from scenec.stage.screen import canvas_unit

Colour = tuple[int, int, int]
_BLANK, _REGION_LABEL = (246, 246, 244), (120, 120, 120)
_FILL_OPACITY = 56  # of a box, as a byte
_FONT_SIZE, _LABEL_HEIGHT, _LABEL_PADDING = 15, 20, 4  # pixels of the default canvas
_SMALLEST_UNIT = 0.6  # labels shrink no further on a small canvas
_BOX_SATURATION, _BOX_VALUE = 0.75, 0.66


class Pen:
    """Draws outlines and labels at a size that suits the canvas."""

    def __init__(self, picture: Pixels) -> None:
        self.image = Image.fromarray(picture)
        self.draw = ImageDraw.Draw(self.image, "RGBA")
        self.unit = max(_SMALLEST_UNIT, canvas_unit(self.image.size))
        self.line = max(1, round(2 * self.unit))
        self.font = ImageFont.load_default(round(_FONT_SIZE * self.unit))

    def box(self, box: tuple[int, int, int, int], colour: Colour, fill: int = 0) -> None:
        x, y, width, height = box
        self.draw.rectangle((x, y, x + width - 1, y + height - 1), (*colour, fill), colour, self.line)

    def label(self, x: float, y: float, text: str, colour: Colour) -> None:
        """Draw white text on a coloured strip whose bottom left is at the point, moved onto the canvas if need be."""
        width, height = self.font.getlength(text) + 2 * _LABEL_PADDING * self.unit, _LABEL_HEIGHT * self.unit
        x, y = max(0, min(x, self.image.width - width)), max(0, y - height)
        self.draw.rectangle((x, y, x + width, y + height), colour)
        self.draw.text((x + _LABEL_PADDING * self.unit, y + self.unit), text, (255, 255, 255), self.font)

    @property
    def pixels(self) -> Pixels:
        return np.array(self.image)


def colour_of(word: str) -> Colour:
    """Return a colour that depends only on the word."""
    red, green, blue = (round(255 * value) for value in colorsys.hsv_to_rgb(chance(word), _BOX_SATURATION, _BOX_VALUE))
    return red, green, blue


def region_tints(plate: Plate) -> Pixels:
    """Return a picture of the background's regions in flat colours."""
    palette = np.full((256, 3), _BLANK, dtype=np.uint8)
    for label, name in enumerate(plate.record.regions[:255], 1):
        palette[label] = REGION_TINTS.get(name, _BLANK)
    return np.asarray(cv2.resize(palette[plate.grid], plate.canvas, interpolation=cv2.INTER_NEAREST), dtype=np.uint8)


def label_regions(pen: Pen, regions: Iterable[Outline]) -> None:
    for region in regions:
        pen.label(region.box[0], region.box[1] + region.box[3], region.label, _REGION_LABEL)


def draw_boxes(display: DisplayList) -> Pixels:
    pen = Pen(region_tints(display.plate))
    label_regions(pen, display.regions)
    for outline in display.outlines:
        pen.box(outline.box, colour_of(outline.hue), fill=_FILL_OPACITY)
    for outline in display.outlines:
        pen.label(*outline.box[:2], outline.label, colour_of(outline.hue))
    return pen.pixels
