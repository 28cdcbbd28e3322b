"""Turning what the user saved into a Source."""

from __future__ import annotations

import json
import re
import unicodedata
from pathlib import Path

from scenec.base import limits
from scenec.base.diagnostics import SceneError, Source, error

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_LINE_END = re.compile(r"\r\r?\n|[\r\x85\u2028\u2029]")
_CONFLICT = re.compile(r"^(<{7}|>{7})( .*)?$", re.MULTILINE)


def file_error(name: str | Path, message: str, *hints: str) -> SceneError:
    return SceneError(error(Source(str(name), "").span(), message, *hints))


def read_source(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            content = file.read(limits.SOURCE_BYTES + 1)
    except OSError as problem:
        raise file_error(path, f"cannot read this file: {problem.strerror}") from None
    return decode_source(str(path), content)


def decode_source(name: str, content: bytes) -> Source:
    if len(content) > limits.SOURCE_BYTES:
        raise file_error(name, "this source is larger than the limit of 1 MB", "split it into several scenes")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as problem:
        message = f"this is a binary file, or text that is not UTF-8 or UTF-16 (at byte {problem.start + 1})"
        raise file_error(name, message, "if it is text, save it again with the encoding UTF-8") from None
    if control := _CONTROL.search(text):
        what = "a terminal's colour code" if control[0] == "\x1b" else f"the control character U+{ord(control[0]):04X}"
        line = text.count("\n", 0, control.start()) + 1
        raise file_error(name, f"this is a binary file, or text with {what} in line {line}")
    # Ctrl-Z ends files that DOS tools joined.
    source = Source(name, unicodedata.normalize("NFC", _LINE_END.sub("\n", text.rstrip("\x1a"))))
    if marker := _CONFLICT.search(source.text):
        hint = "keep the lines that you want from each side, and delete the <<<<<<<, ======= and >>>>>>> lines"
        raise SceneError(error(source.span(*marker.span()), "this file has merge-conflict markers", hint))
    return source


def text_source(name: str, text: str) -> Source:
    return decode_source(name, text.encode("utf-8", "surrogatepass"))
