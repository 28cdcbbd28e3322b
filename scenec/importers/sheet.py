"""Contact sheets, for looking through a pack."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scenec.assets.pixels import Pixels, background_pixels, cutout_pixels, region_labels
from scenec.assets.reader import Asset, BackgroundAsset, CutoutAsset, SolidAsset
from scenec.render.solids.portrait import portrait

MOST_TILES = 600
_PAPER, _INK = (141, 163, 138), (10, 10, 10)  # a middle tone shows both light and dark rims
_LINE, _FONT_SIZE, _GAP = 13, 11, 4  # pixels
_WIDE_TILES, _NARROW_TILES = ((260, 195), 6), ((176, 170), 9)  # the size of a picture, and how many make a row
_TINTS = np.array([(255, 60, 60), (40, 90, 255), (255, 220, 0), (230, 60, 230), (0, 220, 220), (255, 140, 0)], np.uint8)


def contact_sheet(assets: Sequence[Asset]) -> Pixels:
    """Return a picture of each asset over its id and words. Backgrounds show their horizon and regions."""
    wide = any(isinstance(asset, BackgroundAsset) for asset in assets)
    (width, height), columns = _WIDE_TILES if wide else _NARROW_TILES
    columns, pitch = min(columns, len(assets)), height + 3 * _LINE
    sheet = Image.new("RGB", (columns * (width + _GAP), -(-len(assets) // columns) * pitch), _PAPER)
    font = ImageFont.load_default(_FONT_SIZE)
    for index, asset in enumerate(assets):
        tile = Image.new("RGB", (width, pitch), _PAPER)
        picture, words = _tile(asset, (width, height))
        picture.thumbnail((width, height), Image.Resampling.LANCZOS)
        picture = picture.convert("RGBA")
        tile.paste(picture, ((width - picture.width) // 2, height - picture.height), picture)
        for line, text in enumerate((f"{asset.record.id}  {asset.record.quality:.2f}", " ".join(words))):
            ImageDraw.Draw(tile).text((2, height + line * _LINE), " ".join(text.split()), _INK, font)
        sheet.paste(tile, (index % columns * (width + _GAP), index // columns * pitch))
    return np.asarray(sheet)


def _tile(asset: Asset, room: tuple[int, int]) -> tuple[Image.Image, list[str]]:
    if isinstance(asset, SolidAsset):
        return _solid(asset, min(room))
    return _cutout(asset) if isinstance(asset, CutoutAsset) else _background(asset, room)


def _solid(asset: SolidAsset, side: int) -> tuple[Image.Image, list[str]]:
    record = asset.record
    picture = Image.frombytes("RGBa", (side, side), portrait(asset, side).tobytes())
    return picture, [f"{record.size[1]:.2g} m", record.noun, *record.attributes]


def _cutout(asset: CutoutAsset) -> tuple[Image.Image, list[str]]:
    record = asset.record
    arrow = {"left": "<", "right": ">"}.get(record.facing, "")
    scars = [f"(cut {' '.join(record.cut)})"] * bool(record.cut) + ["(hidden)"] * bool(record.hidden)
    picture = Image.frombytes("RGBa", record.size, cutout_pixels(asset).tobytes())
    return picture, [arrow, record.noun, *scars, *record.attributes]


def _background(asset: BackgroundAsset, room: tuple[int, int]) -> tuple[Image.Image, list[str]]:
    picture = Image.fromarray(background_pixels(asset))
    picture.thumbnail(room, Image.Resampling.LANCZOS)
    labels = np.asarray(Image.fromarray(region_labels(asset)).resize(picture.size, Image.Resampling.NEAREST))
    around = np.pad(labels, 2)
    rim = (labels > 0) & np.any(
        [labels != around[y : y + len(labels), x : x + picture.width] for y, x in ((0, 2), (4, 2), (2, 0), (2, 4))],
        axis=0,
    )
    pixels = np.array(picture)
    pixels[rim] = _TINTS[(labels[rim] - 1) % len(_TINTS)]
    picture, y = Image.fromarray(pixels), asset.record.horizon * picture.height / asset.record.size[1]
    ImageDraw.Draw(picture).line((0, y, picture.width, y), "white")
    return picture, [f"{asset.record.camera_height:.1f} m", *asset.record.settings[:1], "|", *asset.record.regions]
