"""The files that a picture follows from, and changing one without losing what an editor saved."""

from __future__ import annotations

import os
import threading
from dataclasses import dataclass
from pathlib import Path

from scenec.base import limits
from scenec.base.diagnostics import SceneError, Source
from scenec.base.files import unused_name
from scenec.base.guard import NEW_ONLY, Guard, Output, Refusal, unchanged
from scenec.base.inputs import Input, file_input
from scenec.base.project import companion_exists
from scenec.base.sources import decode_source, file_error
from scenec.driver.build import Request
from scenec.outputs.names import default_path
from scenec.syntax.editing.pins import CannotEdit

_SOURCE_SUFFIXES = (".txt", ".md", ".scene")
WRITING = threading.RLock()  # typing does not wait for a compile, so two requests may want one file


@dataclass(frozen=True)
class Files:
    given: Path
    is_english: bool
    scene: Path
    picture: Path
    lock_output: Path

    @classmethod
    def of(cls, path: Path, request: Request) -> Files:
        try:
            given = file_input(path)
        except SceneError:
            if path.suffix.lower() not in _SOURCE_SUFFIXES or not os.path.isfile(path):
                raise
            given = Input(Source(str(path), ""), path.suffix.lower() != ".scene", path.stem, path)  # it may be mended
        scene = request.path(given, "scene") if given.is_english else path
        return cls(path, given.is_english, scene, request.path(given, "image"), request.path(given, "lock"))

    @property
    def lock(self) -> Path:
        """The one that `build` reads: a lock beside the .scene is that scene's, wherever the outputs go."""
        beside = default_path(self.scene.parent, self.scene.stem, "lock")
        return beside if os.path.isfile(beside) else self.lock_output

    @property
    def folders(self) -> set[Path]:
        """Where a save can land: editors replace a file by renaming, so its folder is watched, and a link's too."""
        paths = self.given, self.scene, self.lock_output
        try:
            parents = {folder for path in paths for folder in (path.absolute().parent, path.resolve().parent)}
        except (OSError, RuntimeError):  # the working folder has gone, or a link leads to itself
            return set()
        return set(filter(os.path.isdir, parents))

    def content(self, path: Path) -> bytes | None:
        """Return what a source or lock holds, or None. Only the given file may be a link out of the project."""
        try:
            if path != self.given and not companion_exists(path):
                return None
            with path.open("rb") as file:
                return file.read(min(os.fstat(file.fileno()).st_size, limits.SOURCE_BYTES) + 1)
        except (SceneError, OSError):  # the compile reports it
            return None


def start_if_new(path: Path) -> bool:
    """Make an empty source where there is nothing of that name, and return whether it did. Raises SceneError."""
    if os.path.lexists(path) or path.suffix.lower() not in _SOURCE_SUFFIXES or not os.path.isdir(path.parent):
        return False
    try:
        replace_unchanged(path, None, b"")
    except CannotEdit as problem:
        raise file_error(path, str(problem)) from None
    return True


def replace_unchanged(path: Path, expected: bytes | None, content: bytes) -> None:
    """Replace a source or lock, unless it no longer holds what was `expected`. Raises CannotEdit."""
    _write(Output(path, content, unchanged(expected), named=True))


def back_up(path: Path, content: bytes) -> Path:
    """Keep a version of a file under a new name, and return that. Raises CannotEdit."""
    backup = unused_name(path.with_name(f"{path.name}.bak"))
    _write(Output(backup, content, NEW_ONLY))
    return backup


def shown(path: Path, content: bytes | None) -> Source:
    """Return a file's text, or as much of it as there is to show."""
    try:
        return decode_source(str(path), content or b"")
    except SceneError as problem:  # with conflict markers there is still text
        return problem.diagnostics[0].span.source


def _write(output: Output) -> None:
    try:
        with WRITING:
            Guard().write(output)
    except Refusal as refusal:
        raise CannotEdit(f"{output.path.name}: {refusal.diagnostics[0].message}") from None
    except OSError as problem:
        raise CannotEdit(f"cannot write {output.path.name}: {problem.strerror}") from None
