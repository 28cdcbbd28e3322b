"""Which source a .scene and lock were compiled from, where they do not lie beside it.

The note is in the user's own state folder, since a path in the files would put the names of their folders into git.
"""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from scenec.base.files import discard, make_private_folder, write_whole
from scenec.driver.last_written import note_of
from scenec.outputs.names import SUFFIXES, default_path

_SHELF = "sources"


def note_source(written: Path, source: Path | None) -> None:
    """Note the source of a .scene or lock that was just written. Text from an option or a pipe has none."""
    scene_file = _companion(written, "scene")
    with suppress(OSError, RuntimeError):
        note = note_of(scene_file, _SHELF)
        if note is None or (source and os.path.realpath(source) == os.path.realpath(scene_file)):
            return
        if source is None or _stem(source) == _stem(scene_file):
            discard(note)
        else:
            make_private_folder(note.parent)
            write_whole(note, os.fsencode(os.path.realpath(source)))


def other_source(place: Path, source: Path | None) -> Path | None:
    """Return the source, if it is not this one and still exists, whose .scene or lock has the name of `place`."""
    scene_file = _companion(place, "scene")
    if not (scene_file.exists() or _companion(place, "lock").exists()):
        return None
    with suppress(OSError, RuntimeError, ValueError):
        if note := note_of(scene_file, _SHELF):
            noted = Path(os.fsdecode(note.read_bytes()))
            is_this_one = source is not None and _stem(source) in (_stem(noted), _stem(scene_file))
            return noted if noted.is_file() and not is_this_one else None
    return None


def _companion(place: Path, kind: str) -> Path:
    return default_path(place.parent, place.name.removesuffix(".lock").removesuffix(SUFFIXES["scene"]), kind)


def _stem(path: Path) -> Path:
    """English and the .scene beside it are one picture."""
    return Path(os.path.realpath(path)).with_suffix("")
