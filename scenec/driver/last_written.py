"""A note, in the user's own state folder, of the records that each .scene had when scenec last wrote it here.

A compile that cannot read or write the note goes on without it.
"""

from __future__ import annotations

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from scenec.base.files import make_private_folder, write_whole
from scenec.syntax.record import VERSION, records_in


class LastWritten(NamedTuple):
    records: frozenset[str]
    time_ns: int


def remember(scene_file: Path, content: bytes) -> None:
    """Note the records in what was just written to a .scene."""
    with suppress(OSError, RuntimeError):
        if note := _note_of(scene_file):
            make_private_folder(note.parent)
            write_whole(note, "".join(f"{line}\n" for line in sorted(records_in(content.decode()))).encode())


def last_written(scene_file: Path) -> LastWritten | None:
    """Return what was noted of a .scene, or None if scenec has never written it here."""
    with suppress(OSError, RuntimeError):
        if note := _note_of(scene_file):
            return LastWritten(records_in(note.read_bytes().decode(errors="replace")), note.stat().st_mtime_ns)
    return None


def _note_of(scene_file: Path) -> Path | None:
    folder = platformdirs.user_state_path("scenec", appauthor=False) / f"records-{VERSION}"
    name = hashlib.sha256(os.fsencode(os.path.realpath(scene_file))).hexdigest()[:32]
    return folder / name if folder.is_absolute() else None  # or it would lie in the project, which is not trusted
