"""The mark that scenec made a file, and from what. It is plain text, so any format with a comment can carry it."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass

_BLANK = b"0" * 16
_SEAL = re.compile(rb"scenec file=([0-9a-f]{16}) scene=(\w*) lock=(\w*);")


@dataclass(frozen=True)
class Provenance:
    scene: str  # digests of what the picture was made from
    lock: str


def blank_seal(provenance: Provenance | None) -> str:
    """To be put in the file where no checksum covers it, and then filled in by `sealed`."""
    provenance = provenance or Provenance("", "")
    return f"scenec file={_BLANK.decode()} scene={provenance.scene} lock={provenance.lock};"


def sealed(file: bytes, blank: str) -> bytes:
    return file.replace(blank.encode(), blank.encode().replace(_BLANK, _digest(file), 1), 1)


def read_seal(file: bytes) -> Provenance | None:
    """None unless every byte is as scenec wrote it. Editors copy comments, so the seal's presence proves nothing."""
    seal = _SEAL.search(file)
    if seal and _digest(file[: seal.start(1)] + _BLANK + file[seal.end(1) :]) == seal[1]:
        return Provenance(seal[2].decode(), seal[3].decode())
    return None


def _digest(file: bytes) -> bytes:
    return hashlib.sha256(file).hexdigest()[: len(_BLANK)].encode()
