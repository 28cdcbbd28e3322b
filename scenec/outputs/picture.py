"""Encoding a picture, with credits for the assets in it."""

from __future__ import annotations

import io

import cv2
from PIL import ExifTags, Image

from scenec.layout.placed import Layout
from scenec.outputs.drawn import assets_used
from scenec.outputs.png import Provenance, with_metadata
from scenec.packs.pixels import Pixels


def credits_of(*layouts: Layout) -> str:
    credits = {asset.name: asset.record.credit for layout in layouts for asset in assets_used(layout)}
    return "\n".join(f"{name}: {credit.author}; {credit.licence}; {credit.source}" for name, credit in credits.items())


def encode(picture: Pixels, suffix: str, credits: str, provenance: Provenance | None = None) -> bytes:
    if suffix.lower() in (".jpg", ".jpeg", ".webp"):
        exif, encoded = Image.Exif(), io.BytesIO()
        exif[ExifTags.Base.Software], exif[ExifTags.Base.Copyright] = "scenec", credits.encode()[:60_000]
        Image.fromarray(picture).save(encoded, "WEBP" if suffix.lower() == ".webp" else "JPEG", quality=92, exif=exif)
        return encoded.getvalue()
    _, png = cv2.imencode(".png", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))  # six times as fast as Pillow's default
    return with_metadata(png.tobytes(), provenance, credits)
