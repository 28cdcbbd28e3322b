"""The one way in which a command replaces or deletes a file. It loses nothing that a user made."""

from __future__ import annotations

import filecmp
import os
import stat
from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec import Struct

from scenec.base import files, limits
from scenec.base.diagnostics import SceneError
from scenec.base.project import within_project
from scenec.base.sources import file_error

NOT_OURS = "scenec did not make this file, or it was changed since, so it is left as it is"
_SOURCE_SUFFIXES = (".scene", ".scene.lock")


class Refusal(SceneError):
    """The guard has left a file as it is."""


class Permit(Struct, frozen=True):
    """Which file an output may take the place of, and what to say of any other."""

    covers: Callable[[Path], bool]
    hints: tuple[str, ...] = ()
    message: str = NOT_OURS
    is_edit: bool = False  # of a file that the run has read; no other permit reaches a .scene or a lock


FORCED = Permit(lambda path: True)
NEW_ONLY = Permit(lambda path: False, ("move it away, or give the output another name",))


def snapshot(path: Path) -> bytes | None:
    """Return what a source or lock holds now, for `unchanged`, or None if it cannot be read."""
    try:
        return path.read_bytes() if path.is_file() and path.stat().st_size <= 16 * limits.SOURCE_BYTES else None
    except OSError:
        return None


def unchanged(seen: bytes | None) -> Permit:
    """Return the permit to edit a file that nobody has saved since `snapshot` gave `seen`."""

    def covers(path: Path) -> bool:
        return snapshot(path) == seen and (seen is not None or not path.exists())

    return Permit(covers, ("try again",), "this file was saved just now, so it is left as it is", is_edit=True)


class Output(Struct, frozen=True):
    path: Path
    content: files.Content
    permit: Permit
    named: bool = False  # by the user, as against a default place; only then may a link lead anywhere


class Guard:
    def __init__(self, inputs: Iterable[Path] = (), homes: Iterable[Path] = ()) -> None:
        """`inputs` are the files and folders that the run reads. A link may lead within the projects of `homes`."""
        self._inputs = set(filter(None, map(_identity, inputs)))
        self._homes = tuple(homes)

    def including(self, inputs: Iterable[Path], homes: Iterable[Path] = ()) -> Guard:
        """Return a guard for one part of a run, which has more inputs and homes."""
        guard = Guard(inputs, (*self._homes, *homes))
        guard._inputs |= self._inputs
        return guard

    def write(self, *outputs: Output) -> None:
        """Write all of the outputs or none. Raises Refusal or OSError."""
        by_target: dict[str, Output] = {}
        for output in outputs:
            self.check_place(output.path, output.named, output.permit.is_edit)
            other = by_target.setdefault(os.path.realpath(output.path).casefold(), output)
            if other is not output and not files.is_stream(output.path):
                raise _refusal(output.path, f"this is the same file as {other.path}, another output")
        permits = {output.path: output.permit for output in outputs}
        files.write_together(
            {output.path: output.content for output in outputs},
            lambda path, draft: _check_loss(path, permits[path], draft),
        )

    def check(self, path: Path, permit: Permit, named: bool = False) -> None:
        """Raise now what `write` would raise, so that no long job ends in a refusal."""
        self.check_place(path, named, permit.is_edit)
        _check_loss(path, permit)

    def delete(self, path: Path, permit: Permit) -> bool:
        """Delete a file if the permit covers it, and return whether it did. A link is the user's, and stays."""
        if path.is_symlink() or not path.is_file() or self._is_input(path) or not permit.covers(path):
            return False
        files.discard(path)
        return True

    def set_aside(self, path: Path, place: Path) -> None:
        """Move a file that is in the way to `place`, or to a free name beside that. An empty one is deleted."""
        self.check_place(path.parent)
        if not self.delete(path, Permit(lambda path: not path.stat().st_size)):
            self.check_place(place.parent)
            files.move(path, files.unused_name(place))

    def check_place(self, path: Path, named: bool = False, is_edit: bool = False) -> None:
        """Raise if no permit would let this path be written."""
        target = Path(os.path.realpath(path))
        if not named and not self._stays_home(path, target):
            raise _refusal(path, "a link leads from here out of the project", "remove the link")
        if self._is_input(target):
            message = "this is an input of the run, or part of one, and is never overwritten"
            raise _refusal(path, message, "give the output another name or folder")
        if not is_edit and target.name.lower().endswith(_SOURCE_SUFFIXES):
            raise _refusal(path, f"{target.name} is the name of a source's own file", "choose another name")

    def _stays_home(self, path: Path, target: Path) -> bool:
        if target == path.absolute():
            return True
        return any(within_project(target, home) for home in self._homes or (path.parent,))

    def _is_input(self, target: Path) -> bool:
        return bool(self._inputs) and any(_identity(place) in self._inputs for place in (target, *target.parents))


def _identity(path: Path) -> tuple[int, int | str] | None:
    """Return what every spelling of a file has in common: through links, hard links and letter case."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    if not (stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode)):
        return None
    return status.st_dev, status.st_ino or os.path.realpath(path).casefold()  # some network drives number no files


def _check_loss(path: Path, permit: Permit, draft: Path | None = None) -> None:
    is_file = os.path.isfile(path)
    if is_file and permit is not FORCED and not path.stat().st_mode & stat.S_IWUSR:
        raise _refusal(path, "this file is read-only, so it is left as it is")
    if not permit.is_edit and (not is_file or not path.stat().st_size):
        return
    if not permit.covers(path) and not (is_file and draft and filecmp.cmp(path, draft, shallow=False)):
        raise _refusal(path, permit.message, *permit.hints)


def _refusal(path: Path, message: str, *hints: str) -> Refusal:
    return Refusal(*file_error(path, message, *hints).diagnostics)
