"""Git's merge drivers. Each leaves its result in our file, and returns what still clashes."""

from __future__ import annotations

import subprocess
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from scenec.base.diagnostics import SceneError, raise_on_error
from scenec.base.guard import Guard, Output, unchanged
from scenec.base.sources import decode_source
from scenec.check import check_names
from scenec.edits.branches import merge_branches
from scenec.edits.origin import with_current_record
from scenec.ir import Scene
from scenec.select.lock_records import Lock
from scenec.syntax import parse, print_scene

_MOST_CONFLICTS = 127  # `git merge-file` exits with their number; a higher status is a failure


class Versions(NamedTuple):
    base: Path
    ours: Path
    theirs: Path


def merge_scene(versions: Versions) -> list[str]:
    """Merge fact by fact, with conflict markers around the facts that both branches changed."""
    contents = [path.read_bytes() for path in versions]
    by_lines, lines_clash = _merge_lines(versions)
    try:
        merged = merge_branches(*map(_scene, contents))
    except SceneError as problem:
        _save(versions, contents[1], by_lines)
        return [f"merged line by line, as a version has a mistake: {problem.diagnostics[0].message}"] * lines_clash
    text = "".join(_with_markers(print_scene(merged.ours), print_scene(merged.theirs)))
    if not lines_clash and _printed(by_lines) == text:  # the same, and in the authors' own order and spacing
        _save(versions, contents[1], by_lines)
    else:
        _save(versions, contents[1], text.replace("\n", "\r\n" if b"\r\n" in contents[1] else "\n").encode())
    return merged.clashes


def merge_lock(versions: Versions) -> list[str]:
    """Merge object by object. A version that cannot be read gives way to the other, as a conflict."""
    from scenec.layout.lock import parse_lock, print_lock
    from scenec.layout.lock_merge import merge_locks

    contents = [path.read_bytes() for path in versions]
    locks: list[Lock | None] = []
    for content in contents:
        try:
            locks.append(parse_lock(decode_source("", content)))
        except SceneError:
            locks.append(None)
    base, ours, theirs = locks
    merged = merge_locks(base, ours, theirs) if ours and theirs else ours or theirs
    if merged != ours and merged:
        _save(versions, contents[1], contents[2] if merged == theirs else print_lock(merged).encode())
    return [] if ours and theirs else ["a branch's version of this lock is damaged, or from a newer scenec"]


def _scene(content: bytes) -> Scene:
    scene = with_current_record(parse(decode_source("", content)))
    raise_on_error(check_names(Scene(scene.objects)))  # two objects of one name cannot be told apart
    return scene


def _printed(content: bytes) -> str | None:
    try:
        return print_scene(_scene(content))
    except SceneError:
        return None


def _merge_lines(versions: Versions) -> tuple[bytes, bool]:
    """Return git's own merge, and whether it has conflicts. It has none to offer for UTF-16, and leaves ours."""
    labels = "-L", "ours", "-L", "base", "-L", "theirs"
    files = (path.absolute() for path in (versions.ours, versions.base, versions.theirs))
    done = subprocess.run(["git", "merge-file", "--stdout", *labels, *files], capture_output=True, check=False)
    failed = not 0 <= done.returncode <= _MOST_CONFLICTS
    return versions.ours.read_bytes() if failed else done.stdout, done.returncode != 0


def _with_markers(ours: str, theirs: str) -> Iterator[str]:
    mine, yours = ours.splitlines(keepends=True), theirs.splitlines(keepends=True)
    steps = SequenceMatcher(None, mine, yours).get_opcodes() if mine != yours else [("equal", 0, len(mine), 0, 0)]
    for step, my_start, my_end, your_start, your_end in steps:
        if step == "equal":
            yield from mine[my_start:my_end]
        else:
            yield from ("<<<<<<< ours\n", *mine[my_start:my_end], "=======\n")
            yield from (*yours[your_start:your_end], ">>>>>>> theirs\n")


def _save(versions: Versions, seen: bytes, content: bytes) -> None:
    Guard([versions.base, versions.theirs]).write(Output(versions.ours, content, unchanged(seen), named=True))
