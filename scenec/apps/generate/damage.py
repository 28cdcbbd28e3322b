"""Telling a damaged file of a data set, which is made again, from one that a person has edited, which is kept."""

from __future__ import annotations

import io
from typing import Literal

from PIL import Image

from scenec.base.ledger import digest_of
from scenec.outputs.graph import Json
from scenec.outputs.png import is_untouched

_FORMATS = ("PNG", "JPEG", "WEBP")


def state_of_picture(content: bytes, digest: str | None, record: Json) -> Literal["whole", "edited", "damaged"]:
    """Return whether a picture is whole, edited or damaged. `digest` is its digest as drawn, if known."""
    if digest_of("", content) == digest if digest else is_untouched(content):
        return "whole"
    # An editor encodes a picture afresh, and a failing disk leaves its length alone.
    is_rotten = len(content) == record.get("bytes")
    is_another = is_untouched(content)  # of scenec's pictures
    return "damaged" if is_rotten or is_another or not _decodes(content) else "edited"


def is_remnant(old: bytes, whole: bytes) -> bool:
    """Whether `old` is what a full disk or a power cut leaves of `whole`: its start, and perhaps zeros."""
    return whole.startswith(old.rstrip(b"\0"))


def is_broken(name: str, content: bytes) -> bool:
    """Whether no editor would have saved a file of labels, or the contact sheet, like this."""
    if name.endswith(".jpg"):
        return content.startswith(b"\xff\xd8") and not _decodes(content)
    is_cut_short = name.endswith(".json") and content.startswith(b'{\n"') and not content.endswith((b"}\n", b"\n}"))
    return is_cut_short or (b"\0" in content and not content.startswith((b"\xff\xfe", b"\xfe\xff")))


def _decodes(content: bytes) -> bool:
    try:
        Image.open(io.BytesIO(content), formats=_FORMATS).verify()  # a PNG's checksums
        Image.open(io.BytesIO(content), formats=_FORMATS).load()
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return False
    return True
