"""Writing files whole or not at all."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

DRAFT_PATTERN = ".scenec-*.tmp"


def write_whole(path: Path, content: bytes | Iterable[bytes]) -> None:
    write_together({path: content})


def write_together(files: Mapping[Path, bytes | Iterable[bytes]]) -> None:
    """Write every file beside its place first, then move each in, so that a full disk or a crash spoils none."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "it is a folder")
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(DRAFT_PATTERN.replace("*", os.urandom(6).hex()))
            with drafts[path].open("xb") as file:
                file.writelines([content] if isinstance(content, bytes) else content)
            if path.is_file():
                drafts[path].chmod(path.stat().st_mode)
        for path, draft in drafts.items():
            if path.is_char_device():  # such as /dev/null, which must not be replaced
                path.write_bytes(draft.read_bytes())
            else:
                draft.replace(path)
    except OSError as problem:
        raise OSError(problem.errno, problem.strerror, str(path)) from None  # name the file, not its draft
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
