"""Printed and painted things' textures, which are drawn once and laid on a rectangle."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.solids.kit import Kit
from tools.solids.textures import texture

Drawer = Callable[[ImageDraw.ImageDraw], None]
_FINER = 2  # it is drawn this many times too large, for smooth edges


def printed(name: str, size: tuple[int, int], paper: str = "#f7f6f1") -> Callable[[Drawer], Drawer]:
    """A decorator that declares a texture drawn on paper of that size, which is stored at half of it."""

    def declare(draw: Drawer) -> Drawer:
        @texture(name, tile=1.0)
        @functools.wraps(draw)
        def paint() -> np.ndarray:
            image = Image.new("RGB", size, paper)
            draw(ImageDraw.Draw(image))
            return np.asarray(np.array(image.reduce(_FINER)) / 255)

        return draw

    return declare


def write(pen: ImageDraw.ImageDraw, at: tuple[float, float], text: str, size: int, ink: str = "#26262b") -> None:
    pen.text(at, text, ink, ImageFont.load_default(size), anchor="mm", stroke_width=size // 36)


def face(kit: Kit, name: str, at: Any, half: tuple[float, float], finish: str = "matte") -> None:
    """A rectangle about `at` that faces the front and shows the whole of that texture."""
    corners = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
    uvs = 0.5 + corners[:, :2] * (0.497, -0.497)
    kit.add(f"print #ffffff {finish} {name}", at + corners * (*half, 0), [range(4)], uvs)
