"""Encoding a picture, with credits for the assets in it."""

from __future__ import annotations

import io
import struct

import cv2
from PIL import ExifTags, Image

from scenec.assets.pixels import Pixels
from scenec.layout.placed import Layout
from scenec.outputs.drawn import assets_used
from scenec.outputs.png import with_metadata
from scenec.outputs.seal import Provenance, blank_seal, sealed

_QUALITY = 92
_SEGMENT = 60_000  # a JPEG segment holds under 64 KB


def credits_of(*layouts: Layout) -> str:
    credits = {asset.name: asset.record.credit for layout in layouts for asset in assets_used(layout)}
    return "\n".join(f"{name}: {credit.author}; {credit.licence}; {credit.source}" for name, credit in credits.items())


def encode(picture: Pixels, suffix: str, credits: str, provenance: Provenance | None = None) -> bytes:
    if suffix.lower() not in (".jpg", ".jpeg", ".webp"):
        _, png = cv2.imencode(".png", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))  # six times as fast as Pillow's default
        return with_metadata(png.tobytes(), provenance, credits)
    text, seal, is_webp = credits.encode(), blank_seal(provenance), suffix.lower() == ".webp"
    exif, encoded = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Software] = seal
    exif[ExifTags.Base.Copyright] = text if is_webp else text[:_SEGMENT]
    if is_webp:
        Image.fromarray(picture).save(encoded, "WEBP", quality=_QUALITY, exif=exif)
    else:
        # Full colour resolution keeps the edges of red and blue objects clean.
        comments = _comments(text) if len(text) > _SEGMENT else b""
        Image.fromarray(picture).save(encoded, "JPEG", quality=_QUALITY, subsampling=0, exif=exif, extra=comments)
    return sealed(encoded.getvalue(), seal)


def _comments(text: bytes) -> bytes:
    """JPEG comment segments, for credits too long for Exif."""
    pieces = (text[start : start + _SEGMENT] for start in range(0, len(text), _SEGMENT))
    return b"".join(b"\xff\xfe" + struct.pack(">H", len(piece) + 2) + piece for piece in pieces)
