"""The note that scenec leaves in its PNGs: that it made them, from what, and whose pictures are in them."""

from __future__ import annotations

import hashlib
import json
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress

from msgspec import structs

from scenec.outputs.seal import Provenance, read_seal

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_AFTER_HEADER = 33  # bytes in the signature and the IHDR chunk
_CHUNK_HEAD, _CHUNK_OVERHEAD = 8, 12  # bytes: the length and kind, and those with the checksum
_RGB, _RGBA = 2, 6  # colour types
_DIGEST_DIGITS = 16
_METRES_AN_INCH = 0.0254
_KEYWORD = b"scenec\0"


def png_of(size: tuple[int, int], has_alpha: bool, compressed: bytes) -> bytes:
    """Return the PNG of 8-bit colour whose filtered rows have been compressed to those bytes."""
    header = struct.pack(">IIBBxxx", *size, 8, _RGBA if has_alpha else _RGB)
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", compressed) + _chunk(b"IEND", b"")


def with_metadata(png: bytes, provenance: Provenance | None, credits: str, dpi: int | None = None) -> bytes:
    """Return the PNG with scenec's note, the credits and the resolution added."""
    head = png[:_AFTER_HEADER] + _chunk(b"tEXt", b"Software\0scenec")
    if dpi:
        head += _chunk(b"pHYs", struct.pack(">II?", *[round(dpi / _METRES_AN_INCH)] * 2, True))
    rest = (_chunk(b"iTXt", b"Copyright\0\0\0\0\0" + credits.encode()) if credits else b"") + png[_AFTER_HEADER:]
    note = {
        "pixels": _pixel_digest(png),
        **structs.asdict(provenance or Provenance("", "")),
        "file": _digest(head + rest),
    }
    return head + _chunk(b"tEXt", _KEYWORD + json.dumps(note).encode()) + rest


def provenance_of(picture: bytes) -> Provenance | None:
    """Return what a picture of any format was made from, or None if it is not scenec's or was painted on."""
    if not picture.startswith(_SIGNATURE):
        return read_seal(picture)
    note, _ = _note(picture)
    return Provenance(note["scene"], note["lock"]) if note.get("pixels") == _pixel_digest(picture) else None


def is_untouched(file: bytes) -> bool:
    """Whether scenec sealed this file, in whichever format, and not even its metadata has changed since."""
    if not file.startswith(_SIGNATURE):
        return read_seal(file) is not None
    note, chunk = _note(file)
    if "file" in note:
        return note["file"] == _digest(file.replace(chunk, b"", 1))
    kinds = [kind for kind, _ in chunks_of(file) if kind not in (b"IDAT", b"iTXt")]  # as scenec 0.1 wrote them
    is_plain = kinds == [b"IHDR", b"tEXt", b"tEXt", b"IEND"] and file.endswith(_chunk(b"IEND", b""))
    return is_plain and provenance_of(file) is not None


def _note(png: bytes) -> tuple[dict[str, str], bytes]:
    """Return scenec's note and the chunk that holds it. Both are empty if there is none."""
    for kind, data in chunks_of(png):
        if kind == b"tEXt" and data.startswith(_KEYWORD):
            with suppress(ValueError, TypeError, RecursionError):
                return {"scene": "", "lock": ""} | json.loads(data[len(_KEYWORD) :]), _chunk(kind, data)
    return {}, b""


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_DIGEST_DIGITS]


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def chunks_of(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield the kind and data of each chunk, or nothing if the file is not a PNG."""
    at = len(_SIGNATURE)
    while png.startswith(_SIGNATURE) and at + _CHUNK_OVERHEAD <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        yield kind, png[at + _CHUNK_HEAD : at + _CHUNK_HEAD + length]
        at += length + _CHUNK_OVERHEAD


def _pixel_digest(png: bytes) -> str:
    digest = hashlib.sha256()
    for kind, data in chunks_of(png):
        if kind in (b"IHDR", b"IDAT"):
            digest.update(data)
    return digest.hexdigest()[:_DIGEST_DIGITS]
