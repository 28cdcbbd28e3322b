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

_MOST_VERSIONS = 32
_SHELF = f"records-{VERSION}"


class LastWritten(NamedTuple):
    records: frozenset[str]
    versions: list[str]  # a digest of the records at each of the latest writes
    time_ns: int

    def once_had(self, records: frozenset[str]) -> bool:
        """Return whether the file was ever written with just these records."""
        return _digest(records) in self.versions


def remember(scene_file: Path, content: bytes) -> None:
    """Note the records in what was just written to a .scene."""
    records, last = records_in(content.decode()), last_written(scene_file)
    versions = list(dict.fromkeys([_digest(records), *(last.versions if last else ())]))[:_MOST_VERSIONS]
    with suppress(OSError, RuntimeError):
        if note := note_of(scene_file, _SHELF):
            make_private_folder(note.parent)
            write_whole(note, "\n".join([" ".join(versions), *sorted(records), ""]).encode())


def last_written(scene_file: Path) -> LastWritten | None:
    """Return what was noted of a .scene, or None if scenec has never written it here."""
    with suppress(OSError, RuntimeError):
        if note := note_of(scene_file, _SHELF):
            versions, _, records = note.read_bytes().decode(errors="replace").partition("\n")
            return LastWritten(records_in(records), versions.split(), note.stat().st_mtime_ns)
    return None


def _digest(records: frozenset[str]) -> str:
    return hashlib.sha256("\n".join(sorted(records)).encode()).hexdigest()[:16]


def note_of(scene_file: Path, shelf: str) -> Path | None:
    """Return the place of one kind of note about a .scene, or None if the user has no state folder."""
    folder = platformdirs.user_state_path("scenec", appauthor=False) / shelf
    name = hashlib.sha256(os.fsencode(os.path.realpath(scene_file))).hexdigest()[:32]
    return folder / name if folder.is_absolute() else None  # or it would lie in the project, which is not trusted
