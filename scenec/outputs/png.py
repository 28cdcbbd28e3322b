"""The note that scenec leaves in its PNGs: that it made them, from what, and whose pictures are in them."""

from __future__ import annotations

import hashlib
import json
import struct
import zlib
from collections.abc import Iterator

from scenec.outputs.seal import Provenance, read_seal

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_AFTER_HEADER = 33
_KEYWORD = b"scenec\0"


def with_metadata(png: bytes, provenance: Provenance | None, credits: str) -> bytes:
    note = {"pixels": _pixel_digest(png), **vars(provenance or Provenance("", ""))}
    chunks = _chunk(b"tEXt", b"Software\0scenec") + _chunk(b"tEXt", _KEYWORD + json.dumps(note).encode())
    if credits:
        chunks += _chunk(b"iTXt", b"Copyright\0\0\0\0\0" + credits.encode())
    return png[:_AFTER_HEADER] + chunks + png[_AFTER_HEADER:]


def provenance_of(picture: bytes) -> Provenance | None:
    """None unless scenec made this picture, in whichever format, and nobody has painted on it since."""
    if not picture.startswith(_SIGNATURE):
        return read_seal(picture)
    for kind, data in _chunks(picture):
        if kind == b"tEXt" and data.startswith(_KEYWORD):
            try:
                note = json.loads(data[len(_KEYWORD) :])
                return Provenance(note["scene"], note["lock"]) if note["pixels"] == _pixel_digest(picture) else None
            except (ValueError, KeyError, TypeError):
                return None
    return None


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_SIGNATURE)
    while png.startswith(_SIGNATURE) and at + 12 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        yield kind, png[at + 8 : at + 8 + length]
        at += length + 12


def _pixel_digest(png: bytes) -> str:
    digest = hashlib.sha256()
    for kind, data in _chunks(png):
        if kind in (b"IHDR", b"IDAT"):
            digest.update(data)
    return digest.hexdigest()[:16]
