"""The files of a photo that a .scene names as its background, and their digest. No picture is decoded."""

from __future__ import annotations

import hashlib
import json
import os
from pathlib import Path
from typing import NamedTuple

from scenec.base.diagnostics import SceneError, did_you_mean, error
from scenec.base.project import within_project
from scenec.base.sources import file_error
from scenec.importers.own.sidecar import label_map_of, read_sidecar, sidecar_of
from scenec.ir import Option


class PhotoFiles(NamedTuple):
    photo: Path
    sidecar: Path | None
    label_map: Path | None

    def digest(self) -> str:
        """Return a digest of the files. The sidecar counts by what it says, since git may change its line ends."""
        digest = hashlib.sha256(json.dumps(read_sidecar(self.sidecar), sort_keys=True, default=str).encode())
        for file in filter(None, (self.photo, self.label_map)):
            digest.update(file.read_bytes())
        return digest.hexdigest()[:16]


def photo_files(statement: Option, folder: Path) -> PhotoFiles:
    """Return the photo's files. Raises SceneError if it is missing, or if any of them is outside the project."""
    written = str(statement.value)
    path = folder / written.replace("\\", "/")
    if Path(written).is_absolute() or not within_project(path, folder):
        message = "a background's path must be relative and stay inside the project"
        raise SceneError(error(statement.span, message, "copy the photo next to this file"))
    if not os.path.isfile(path):
        hints = did_you_mean(path.name, [other.name for other in path.parent.glob("*.*")])
        raise SceneError(error(statement.span, f"there is no photo '{written}' beside this file", *hints))
    found = PhotoFiles(path.absolute(), sidecar_of(path), label_map_of(path))
    for companion in (found.sidecar, found.label_map):
        if companion and not within_project(companion, folder):
            raise file_error(companion, "this is a link that leads out of the project")
    return found
