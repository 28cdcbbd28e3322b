"""The mark that scenec made a file, and from what. It is plain text, so any format with a comment can carry it."""

from __future__ import annotations

import codecs
import hashlib
import re

from msgspec import Struct

_BLANK = b"0" * 16
_MOST_SEALS = 8  # a file may quote others
_SEAL = re.compile(rb"scenec file=([0-9a-f]{16}) scene=(\w*) lock=(\w*);")


class Provenance(Struct, frozen=True):
    """What a picture was made from."""

    scene: str  # digests of what the picture was made from
    lock: str


def blank_seal(provenance: Provenance | None) -> str:
    """Return a seal with no digest yet. Put it where no checksum covers it, and fill it in with `sealed`."""
    provenance = provenance or Provenance("", "")
    return f"scenec file={_BLANK.decode()} scene={provenance.scene} lock={provenance.lock};"


def sealed(file: bytes, blank: str) -> bytes:
    """Return the file with its own digest written into the blank seal."""
    return file.replace(blank.encode(), blank.encode().replace(_BLANK, _digest(file), 1), 1)


def read_seal(file: bytes) -> Provenance | None:
    """Return what the file was made from, or None unless every byte is as scenec wrote it.

    Editors copy comments, so the seal's presence proves nothing.
    """
    return _verified(file) or (None if b"\0" in file else _verified(with_plain_line_ends(file)))


def with_plain_line_ends(text: bytes) -> bytes:
    """Undo what a checkout, or an editor that changed no word, may do to a text file."""
    return text.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def sealed_text(text: str) -> bytes:
    """Return the lines with the seal after the last one, so that each line is still one item."""
    return sealed(f"{text}  # {blank_seal(None)}\n".encode(), blank_seal(None))


def _verified(file: bytes) -> Provenance | None:
    seals = list(_SEAL.finditer(file))
    for seal in dict.fromkeys((*seals[:_MOST_SEALS], *seals[-_MOST_SEALS:])):  # a PDF's is after its pictures' own
        if _digest(file[: seal.start(1)] + _BLANK + file[seal.end(1) :]) == seal[1]:
            return Provenance(seal[2].decode(), seal[3].decode())
    return None


def _digest(file: bytes) -> bytes:
    return hashlib.sha256(file).hexdigest()[: len(_BLANK)].encode()
