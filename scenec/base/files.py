"""The only code that changes the disk. Whether a file may be replaced is for `guard` to say."""

from __future__ import annotations

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from itertools import count, takewhile
from pathlib import Path

Content = bytes | Iterable[bytes]

_DRAFT = ".scenec-{}.tmp"
_DRAFT_PATTERN = _DRAFT.format("[0-9a-f]" * 12)
_ABANDONED_SECONDS = 600  # no draft of a running command is this old


def write_whole(path: Path, content: Content) -> None:
    """Write one file unasked. This is for folders in which scenec keeps its own work, such as a pack in the making."""
    write_together({path: content})


def write_together(
    files: Mapping[Path, Content], approve: Callable[[Path, Path], None] = lambda path, draft: None
) -> None:
    """Write a draft beside each file, then move all in, so that a full disk or a crash spoils none.

    A link stays, and the file that it leads to is replaced. `approve` is shown each path with its draft when only the
    moves are left, and raises to stop them all.
    """
    drafts: dict[Path, Path] = {}
    new_folders: list[Path] = []
    try:
        for path, content in files.items():
            if not is_stream(path):
                target = _target(path)
                new_folders += reversed(list(takewhile(lambda folder: not folder.exists(), target.parents)))
                drafts[path] = target.with_name(_DRAFT.format(os.urandom(6).hex()))
                _write_draft(drafts[path], target, content)
        for path, draft in drafts.items():
            approve(path, draft)
        for path, content in files.items():
            if path in drafts:
                drafts[path].replace(_target(path))
            else:
                _pour(path, "wb", content)
    except BaseException as problem:
        _take_back(drafts.values(), new_folders)
        if isinstance(problem, OSError):
            raise OSError(problem.errno, problem.strerror, str(path)) from None  # name the file, not its draft
        raise


def is_stream(path: Path) -> bool:
    """Whether this is a pipe or a device such as /dev/null, which is written to and never replaced."""
    return os.path.exists(path) and (path.is_char_device() or path.is_fifo())  # noqa: PTH110


def append(path: Path, content: Content) -> None:
    """Add to a journal or to a download."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _pour(path, "ab", content)


def move(path: Path, place: Path) -> None:
    """Move a file, link or folder to a place where nothing is."""
    if os.path.lexists(place):
        raise FileExistsError(errno.EEXIST, "there is a file of this name already", str(place))
    place.parent.mkdir(parents=True, exist_ok=True)
    path.rename(place)


def unused_name(path: Path) -> Path:
    """Return `path`, or else the first of `path1`, `path2`, ... where nothing is."""
    names = (path.with_name(f"{path.name}{number or ''}") for number in count())
    return next(name for name in names if not os.path.lexists(name))


def discard(path: Path) -> None:
    """Delete a file, or a whole folder, in which scenec keeps its own work. A link is never followed."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def prune(folder: Path) -> None:
    """Delete a folder if it is empty."""
    with suppress(OSError):
        folder.rmdir()


def discard_drafts(folder: Path, older_than: float = 0) -> None:
    """Delete the drafts that a killed run left in a folder. The age is in seconds."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT_PATTERN):
            if not older_than or time.time() - draft.lstat().st_mtime > older_than:
                draft.unlink()


@cache
def _sweep_once(folder: Path) -> None:
    discard_drafts(folder, _ABANDONED_SECONDS)


def _target(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    if target.is_symlink():
        raise OSError(errno.ELOOP, "it is a link that leads to itself")
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, "it is a folder")
    return target


def _write_draft(draft: Path, target: Path, content: Content) -> None:
    draft.parent.mkdir(parents=True, exist_ok=True)
    _sweep_once(draft.parent)
    _pour(draft, "xb", content)
    if target.is_file():
        draft.chmod(target.stat().st_mode)


def _pour(path: Path, mode: str, content: Content) -> None:
    with path.open(mode) as file:
        file.writelines([content] if isinstance(content, bytes) else content)


def _take_back(drafts: Iterable[Path], new_folders: list[Path]) -> None:
    for draft in drafts:
        with suppress(OSError):
            draft.unlink()
    for folder in reversed(new_folders):
        prune(folder)
