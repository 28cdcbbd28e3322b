"""An input: its text, its language and the NAME of its outputs."""

from __future__ import annotations

import re
from pathlib import Path

from msgspec import Struct

from scenec.base.diagnostics import Source
from scenec.base.sources import file_error, read_source, text_source

_SCENE_LINE = re.compile(
    r"^\s*(scene\s+\d+\s*(#.*)?$|object\s+[\w-]+\s*:|(region|setting)\s+[a-z ]+$|canvas\s+\d)", re.MULTILINE
)


class Input(Struct, frozen=True):
    source: Source
    is_english: bool
    name: str
    path: Path | None = None


def file_input(path: Path) -> Input:
    suffix = path.suffix.lower()
    source = read_source(path)
    if suffix in (".lock", ".json", ".png"):
        raise file_error(path, f"a {suffix} file is not a source", "give English in a .txt file, or a .scene file")
    is_english = suffix == ".txt" or (suffix != ".scene" and not _SCENE_LINE.search(source.text))
    return Input(source, is_english, path.stem, path)


def nameless_input(source: Source, english: bool | None = None) -> Input:
    """Text from an option or a pipe. It is named after its first words."""
    is_english = not _SCENE_LINE.search(source.text) if english is None else english
    words = re.findall(r"[^\W_]+", source.text[:400].lower())[:5] if is_english else []
    return Input(source, is_english, "-".join(words)[:48] or "scene")


def text_input(label: str, text: str, english: bool | None = None) -> Input:
    return nameless_input(text_source(label, text), english)
