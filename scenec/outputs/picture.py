"""Encoding a picture, with credits for the assets in it."""

from __future__ import annotations

import io
import struct

import deflate
import numpy as np
from PIL import ExifTags, Image

from scenec.assets.licences import credit_text
from scenec.assets.pixels import Pixels
from scenec.layout.placed import Layout
from scenec.outputs.drawn import assets_used
from scenec.outputs.names import PRINT_DPI
from scenec.outputs.png import png_of, with_metadata
from scenec.outputs.seal import Provenance, blank_seal, sealed

_QUALITY = 92
_FROM_THE_LEFT = 1  # the PNG filter that stores each level as its difference from the pixel before
_SEGMENT_BYTES = 60_000  # a JPEG segment holds under 64 KB
_REQUIRED_EXIF: dict[int, int] = {  # with the standard's defaults: inches, and centred chroma
    ExifTags.Base.ResolutionUnit: 2,
    ExifTags.Base.YCbCrPositioning: 1,
}
_COMMENT_MARKER = b"\xff\xfe"


def credits_of(*layouts: Layout) -> str:
    """Return a line of credit for each asset that the layouts use."""
    credits = {asset.name: asset.record.credit for layout in layouts for asset in assets_used(layout)}
    return "\n".join(f"{name}: {credit_text(credit)}" for name, credit in credits.items())


def encode(
    picture: Pixels, suffix: str, credits: str, provenance: Provenance | None = None, dpi: int = PRINT_DPI
) -> bytes:
    """Return the picture as a sealed JPEG or WebP if the suffix says so, and otherwise as a PNG."""
    if suffix.lower() not in (".jpg", ".jpeg", ".webp"):
        return with_metadata(_png(picture), provenance, credits, dpi)
    from scenec.outputs.xmp import rights_packet  # XML takes time to load, and a PNG needs none

    seal, exif, encoded = blank_seal(provenance), Image.Exif(), io.BytesIO()
    exif.update(_REQUIRED_EXIF | {ExifTags.Base.XResolution: dpi, ExifTags.Base.YResolution: dpi})
    exif[ExifTags.Base.Software] = seal
    if credits.isascii() and len(credits) <= _SEGMENT_BYTES:  # viewers prefer Exif, so it must not hold a poorer copy
        exif[ExifTags.Base.Copyright] = credits
    if suffix.lower() == ".webp":
        Image.fromarray(picture).save(encoded, "WEBP", quality=_QUALITY, exif=exif, xmp=rights_packet(credits))
    else:
        # Full colour resolution keeps the edges of red and blue objects clean.
        Image.fromarray(picture).save(
            encoded, "JPEG", quality=_QUALITY, subsampling=0, dpi=(dpi, dpi), exif=exif, **_jpeg_credits(credits)
        )
    return sealed(encoded.getvalue(), seal)


def _png(picture: Pixels) -> bytes:
    """libdeflate is twice as fast as OpenCV's encoder, and twelve times as fast as Pillow's default."""
    height, width, channels = picture.shape
    levels, rows = picture.reshape(height, -1), np.empty((height, 1 + width * channels), np.uint8)
    rows[:, 0], rows[:, 1 : 1 + channels] = _FROM_THE_LEFT, levels[:, :channels]
    np.subtract(levels[:, channels:], levels[:, :-channels], out=rows[:, 1 + channels :])
    return png_of((width, height), channels == 4, bytes(deflate.zlib_compress(rows.data, 1)))


def _jpeg_credits(credits: str) -> dict[str, bytes]:
    """Return Pillow's options that store the credits: as XMP, or if that is too long for a segment, as comments."""
    from scenec.outputs.xmp import rights_packet

    packet = rights_packet(credits)
    if len(packet) <= _SEGMENT_BYTES:
        return {"xmp": packet}
    text = credits.encode()
    pieces = (text[start : start + _SEGMENT_BYTES] for start in range(0, len(text), _SEGMENT_BYTES))
    comments = b"".join(_COMMENT_MARKER + struct.pack(">H", len(piece) + 2) + piece for piece in pieces)
    return {"xmp": rights_packet("The credits are in this file's JPEG comments."), "extra": comments}
