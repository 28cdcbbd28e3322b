"""Telling git to use scenec's drivers in one work tree."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from pathlib import Path

from scenec.base.guard import Guard, Output, snapshot, unchanged
from scenec.base.sources import file_error

_ATTRIBUTES = {"*.scene": ("diff=scenec", "merge=scenec"), "*.scene.lock": ("merge=scenec-lock",)}
# `git difftool` starts its tool by setting GIT_EXTERNAL_DIFF, which a diff command for the file would override.
_HAND_OVER_TO_DIFFTOOL = 'test "$GIT_EXTERNAL_DIFF" = git-difftool--helper && exec git-difftool--helper "$@"'


def set_up(folder: Path) -> list[str]:
    """Write what is missing to .gitattributes and to the clone's configuration, and return a line for each change."""
    root = Path(_git(folder, "rev-parse", "--show-toplevel"))
    changes = [f".gitattributes: {line}" for line in _add_attributes(root / ".gitattributes")]
    for key, value in _configuration().items():
        if _git(root, "config", "--local", "--default", "", "--get", key) != value:
            _git(root, "config", "--local", "--replace-all", key, value)
            changes.append(f"git config: {key}")
    return changes


def _configuration() -> dict[str, str]:
    # This very Python, as scenec may not be on git's PATH. -P keeps it from importing the work tree's files.
    scenec = f"{shlex.quote(Path(sys.executable).as_posix())} -P -m scenec"
    return {
        "diff.scenec.command": f"{_HAND_OVER_TO_DIFFTOOL}; {scenec} diff --",
        "difftool.scenec.cmd": f'{scenec} diff -- "$LOCAL" "$REMOTE" || test $? = 1',
        "merge.scenec.name": "scenec: .scene files, fact by fact",
        "merge.scenec.driver": f"{scenec.replace('%', '%%')} git merge-scene -- %O %A %B %P",
        "merge.scenec-lock.name": "scenec: locks, object by object",
        "merge.scenec-lock.driver": f"{scenec.replace('%', '%%')} git merge-lock -- %O %A %B %P",
    }


def _add_attributes(path: Path) -> list[str]:
    """Append the attributes that the file lacks, and return the new lines."""
    seen = snapshot(path)
    content = seen or b""
    rules = [line.split() for line in content.decode("utf-8-sig", "replace").splitlines()]
    lines = []
    for pattern, wanted in _ATTRIBUTES.items():
        # As in git, the last word on an attribute counts.
        given = {word.lstrip("-!").partition("=")[0]: word for rule in rules if rule[:1] == [pattern] for word in rule}
        if missing := [word for word in wanted if word not in given.values()]:
            lines.append(" ".join([pattern, *missing]))
    if lines:
        end = b"\r\n" if b"\r\n" in content else b"\n"
        content += end * (content[-1:] not in (b"", b"\n")) + b"".join(line.encode() + end for line in lines)
        Guard().write(Output(path, content, unchanged(seen)))
    return lines


def _git(folder: Path, *arguments: str) -> str:
    done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=False)
    if done.returncode:
        raise file_error(folder, f"git says: {os.fsdecode(done.stderr).strip()}", "run this in a git work tree")
    return os.fsdecode(done.stdout).rstrip("\r\n")
