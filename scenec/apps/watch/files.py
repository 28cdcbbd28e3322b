"""The files that a picture follows from, and changing one without losing what an editor saved."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from scenec.base import limits
from scenec.base.diagnostics import SceneError, Source
from scenec.base.guard import Guard, Output, Refusal, unchanged
from scenec.base.inputs import Input, file_input
from scenec.base.project import companion_exists
from scenec.driver.build import Request
from scenec.outputs.names import default_path
from scenec.syntax.editing.pins import CannotEdit


class Contents(NamedTuple):
    """None stands for a file that cannot be read. For a .scene input, the first two are the same file."""

    given: bytes | None
    scene: bytes | None
    lock: bytes | None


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
            if path.suffix.lower() not in (".txt", ".scene") or not os.path.isfile(path):
                raise
            given = Input(Source(str(path), ""), path.suffix.lower() == ".txt", path.stem, path)  # it may be mended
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
        parents = {parent for path in paths for parent in (path.absolute().parent, Path(os.path.realpath(path)).parent)}
        return set(filter(os.path.isdir, parents))

    def read(self) -> Contents:
        """Contents, not times, which are too coarse on some disks to tell two saves apart."""
        given = _content(self.given)
        return Contents(given, _companion(self.scene) if self.is_english else given, _companion(self.lock))


def replace_unchanged(path: Path, expected: bytes | None, content: bytes) -> None:
    """Replace a .scene or lock, unless it no longer holds what was `expected`. Raises CannotEdit."""
    try:
        Guard().write(Output(path, content, unchanged(expected), named=True))
    except Refusal as refusal:
        raise CannotEdit(f"{path.name}: {refusal.diagnostics[0].message}") from None
    except OSError as problem:
        raise CannotEdit(f"cannot write {path.name}: {problem.strerror}") from None


def _content(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, limits.SOURCE_BYTES) + 1)
    except OSError:
        return None


def _companion(path: Path) -> bytes | None:
    try:
        return _content(path) if companion_exists(path) else None
    except (SceneError, OSError):  # the compile reports it
        return None
