"""The comment line in which a .scene records what its English last said.

A merge needs that common ancestor, and it must travel with the file, to a fresh clone too. It is packed, so that a
search and replace over the .scene cannot alter it and turn an edit into something the English seems to have said.
"""

from __future__ import annotations

import base64
import re
import zlib
from dataclasses import replace

from scenec.base import limits
from scenec.base.diagnostics import SceneError, Source, error
from scenec.ir import Scene
from scenec.syntax import parse, print_scene

_LEAD = "# Compiled from English. Edit freely, but keep this line, which lets edits merge:"
_ORIGIN = re.compile(r"^[ \t]*#.*\borigin(\d+):(\S*)[ \t]*$", re.MULTILINE)
_VERSION = "1"


def read_origin(source: Source) -> Scene | None:
    found = _ORIGIN.search(source.text)
    if found is None:
        return None
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.urlsafe_b64decode(found[2]), 8 * limits.SOURCE_BYTES).decode()
        if found[1] != _VERSION or not unpacker.eof:
            raise ValueError(found[1])
        return parse(Source(source.name, text))
    except (ValueError, zlib.error, SceneError):
        message = "this record of the English is damaged or from a newer scenec, so edits cannot be merged"
        hint = "restore the line, or use --force to replace the file with what the English says (a backup is kept)"
        raise SceneError(error(source.span(*found.span()), message, hint)) from None


def with_origin(scene: Scene, english: Scene) -> Scene:
    packed = base64.urlsafe_b64encode(zlib.compress(print_scene(english).encode(), 9)).decode()

    def others(comments: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(comment for comment in comments if not _ORIGIN.match(comment))

    statements = tuple(replace(s, comments=others(s.comments)) if s.comments else s for s in scene.statements)
    return Scene(
        statements, (f"{_LEAD} origin{_VERSION}:{packed}", *others(scene.header)), others(scene.footer), span=scene.span
    )
