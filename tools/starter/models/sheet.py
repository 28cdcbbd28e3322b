"""Contact sheets, for checking cut-outs, shadows and anchors by eye."""

from __future__ import annotations

import json
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw

from scenec.assets.records import Cutout

WIDTH = 1400
BACKDROP = (140, 155, 135)
BOXES = {"footprint": "blue", "surface": "lime", "opening": "magenta", "clearance": "orange"}
POINTS = {"seat": "lime", "hand": "red", "head": "cyan", "grip": "yellow"}


def write_sheet(pack: Path, names: list[str], path: Path, columns: int = 6, anchors: bool = True) -> None:
    cell = WIDTH // columns
    sheet = Image.new("RGB", (WIDTH, ceil(len(names) / columns) * cell), BACKDROP)
    for number, name in enumerate(names):
        row, column = divmod(number, columns)
        sheet.paste(_tile(pack / "cutouts" / name, cell, anchors), (column * cell, row * cell))
    sheet.save(path)


def _tile(stem: Path, cell: int, anchors: bool) -> Image.Image:
    record = Cutout.from_json(json.loads(stem.with_suffix(".json").read_bytes()))
    width, height = record.size
    side = round(max(width, height) * 1.1)
    origin = ((side - width) // 2, (side - height) // 2)

    def placed(values: tuple[float, ...]) -> list[int]:
        return [round(value + origin[index % 2]) for index, value in enumerate(values)]

    tile = Image.new("RGB", (side, side), BACKDROP)
    if record.shadow:
        left, top, right, bottom = placed(record.shadow)
        shadow = Image.open(stem.with_suffix(".shadow.webp")).convert("L").resize((right - left, bottom - top))
        tile.paste("black", (left, top, right, bottom), shadow.point(lambda value: value * 0.75))
    picture = Image.open(stem.with_suffix(".webp")).convert("RGBA")
    tile.paste(picture, origin, picture)
    if anchors:
        draw, line = ImageDraw.Draw(tile), ceil(side / cell)
        for name, color in BOXES.items():
            if box := getattr(record.anchors, name):
                draw.rectangle(placed(box), outline=color, width=line)
        for name, color in POINTS.items():
            if point := getattr(record.anchors, name):
                x, y = placed(point)
                draw.ellipse((x - 2 * line, y - 2 * line, x + 2 * line, y + 2 * line), fill=color)
        if level := record.anchors.waterline:
            draw.line(placed((0, level, width, level)), fill="cyan", width=line)
    tile = tile.resize((cell, cell), Image.Resampling.LANCZOS)
    ImageDraw.Draw(tile).text((2, 0), f"{record.id} {record.height:.2f}", fill="black")
    return tile
