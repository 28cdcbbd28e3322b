"""Text as the user has it, beside the normalised Source that spans point into."""

from __future__ import annotations

import codecs
import json
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from scenec.base.diagnostics import Source
from scenec.base.sources import decode_source

_LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")  # all that `decode_source` takes for one


class Edit(NamedTuple):
    """Put `text` in place of `source.text[start:end]`."""

    start: int
    end: int
    text: str


class SavedText(Struct, frozen=True, dict=True):
    """A file's text. `raw` still has its byte-order mark, its own line ends and its decomposed letters."""

    raw: str
    source: Source
    encoding: str = "utf-8"

    @classmethod
    def decode(cls, name: str, content: bytes) -> SavedText:
        source = decode_source(name, content)
        # Python's plain UTF-16 and UTF-32 would drop the mark, and write this machine's byte order back.
        order = "le" if content.startswith(codecs.BOM_UTF16_LE) else "be"
        found = json.detect_encoding(content)
        encoding = {"utf-8-sig": "utf-8", "utf-16": f"utf-16-{order}", "utf-32": f"utf-32-{order}"}.get(found, found)
        return cls(content.decode(encoding), source, encoding)

    @cached_property
    def line_end(self) -> str:
        return next((end for end in _LINE_END.findall(self.raw) if end[0] in "\r\n"), "\n")

    def raw_offset(self, offset: int) -> int:
        """Return the place in `raw` of an offset in the source."""
        line, column = self.source.position(offset)
        start, end = self._raw_lines[line - 1]
        text = self.raw[start:end]
        if unicodedata.is_normalized("NFC", text):
            return start + column - 1
        # The longest stretch that is no longer once composed, so that an accent stays with its letter.
        return start + bisect_right(range(len(text) + 1), column - 1, key=lambda n: _composed_length(text[:n])) - 1

    def offset(self, raw_offset: int) -> int:
        """Return the offset in the source of a place in `raw`."""
        line = max(0, bisect_right(self._raw_lines, raw_offset, key=lambda bounds: bounds[0]) - 1)
        start, end = self._raw_lines[line]
        before = sum(len(text) + 1 for text in self.source.lines[:line])
        return min(before + _composed_length(self.raw[start : min(raw_offset, end)]), len(self.source.text))

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """Return the file's bytes after the edits, in its own encoding and line ends."""
        raw = self.raw
        for start, end, text in sorted(edits, reverse=True):
            raw = raw[: self.raw_offset(start)] + text.replace("\n", self.line_end) + raw[self.raw_offset(end) :]
        return raw.encode(self.encoding)

    def retyped(self, text: str) -> bytes:
        """Return the bytes of a file that says this instead. Only the stretch of lines that differ is written anew."""
        old, new = self.source.text.split("\n"), text.split("\n")
        pairs = min(len(old), len(new)) - 1
        head = next((i for i in range(pairs) if old[i] != new[i]), pairs)
        tail = next((i for i in range(pairs - head) if old[-1 - i] != new[-1 - i]), pairs - head)
        start, end = self._raw_lines[head][0], self._raw_lines[-1 - tail][1]
        middle = self.line_end.join(new[head : len(new) - tail])
        return (self.raw[:start] + middle + self.raw[end:]).encode(self.encoding)

    @cached_property
    def _raw_lines(self) -> list[tuple[int, int]]:
        breaks = [found.span() for found in _LINE_END.finditer(self.raw)]
        starts = [int(self.raw.startswith("\ufeff")), *(end for _, end in breaks)]
        return list(zip(starts, [*(start for start, _ in breaks), len(self.raw)], strict=True))


def _composed_length(text: str) -> int:
    return len(unicodedata.normalize("NFC", text))
