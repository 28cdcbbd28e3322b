"""Reading earlier versions of a file from git. Whatever git cannot tell is simply unknown."""

from __future__ import annotations

import io
import os
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from scenec.base.diagnostics import SceneError, Source
from scenec.base.project import project_root
from scenec.base.sources import decode_source

_MOST_COMMITS = 50
_SECONDS = 20
# A compile runs no code and downloads nothing, whatever folders a pull request has brought.
_SAFE_SETTINGS = "safe.bareRepository=explicit", "protocol.allow=never", "log.showSignature=false"
# While the first of each pair is in git's folder, the second names a commit that is being joined to HEAD.
_JOINS = (
    ("MERGE_HEAD", "MERGE_HEAD"),
    ("CHERRY_PICK_HEAD", "CHERRY_PICK_HEAD"),
    ("rebase-merge", "REBASE_HEAD"),
    ("rebase-apply", "REBASE_HEAD"),
)


class History(Struct, frozen=True):
    file: Path
    git_folder: Path

    @classmethod
    def of(cls, file: Path) -> History | None:
        """Return the history of a file, or None if it lies in no work tree."""
        file = Path(os.path.realpath(file))
        if not (project_root(file.parent) / ".git").exists():
            return None
        found = _git(file.parent, "rev-parse", "--absolute-git-dir").rstrip(b"\r\n")
        return cls(file, Path(os.fsdecode(found))) if found else None

    @property
    def is_shallow(self) -> bool:
        return (self.git_folder / "shallow").exists()

    def was_at_work_since(self, time_ns: int) -> bool:
        """Return whether git may have written a file since then. It never does without writing its index."""
        index = self.git_folder / "index"
        return index.exists() and index.stat().st_mtime_ns >= time_ns

    def heads(self) -> list[str]:
        """Return HEAD, and the commit that an unfinished merge, rebase or cherry-pick is joining to it."""
        return ["HEAD", *(name for sign, name in _JOINS if (self.git_folder / sign).exists())]

    def commits(self) -> list[list[str]]:
        """Return the latest commits that changed the file, newest first, each followed by its parents."""
        options = f"--max-count={_MOST_COMMITS}", "--date-order", "--no-follow", "--format=%H %P"
        listed = _git(self.file.parent, "--literal-pathspecs", "log", *options, *self.heads(), "--", self.file.name)
        return [line.split() for line in listed.decode().splitlines()]

    def versions(self, commits: Iterable[str], file: Path | None = None) -> dict[str, Source]:
        """Return the file, or another of the project, as each of these commits has it, if it does."""
        path = Path(os.path.realpath(file or self.file))
        root, wanted = project_root(self.file.parent), list(dict.fromkeys(commits))
        if not path.is_relative_to(root) or "\n" in str(path):
            return {}
        names = "".join(f"{commit}:{path.relative_to(root).as_posix()}\n" for commit in wanted)
        answers = io.BytesIO(_git(self.file.parent, "cat-file", "--batch=%(objectsize)", given=os.fsencode(names)))
        found = {commit: _next_source(answers, path.name) for commit in wanted}
        return {commit: source for commit, source in found.items() if source}


def _next_source(answers: io.BytesIO, name: str) -> Source | None:
    size = answers.readline().strip()
    if not size.isdigit():
        return None
    try:
        return decode_source(name, answers.read(int(size) + 1)[:-1])
    except SceneError:
        return None


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    """Return what a command prints, or nothing if it fails."""
    program = shutil.which("git")
    if not program or not Path(program).is_absolute():  # Windows looks in the current folder first
        return b""
    command = [program, *(word for setting in _SAFE_SETTINGS for word in ("-c", setting)), *arguments]
    # A hook's GIT_DIR is relative to the top of the work tree.
    environment = {name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE")}
    try:
        return subprocess.run(
            command, cwd=folder, env=environment, input=given, capture_output=True, timeout=_SECONDS, check=True
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return b""
