"""Writing a .scene, a lock, or the one output that the API's `save` names."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from scenec.base.diagnostics import SceneError
from scenec.base.files import unused_name
from scenec.base.guard import NEW_ONLY, Guard, Output, snapshot, unchanged
from scenec.base.sources import file_error, read_source
from scenec.driver.inputs import files_read, packs_read
from scenec.driver.last_written import remember
from scenec.driver.owners import english_owner, is_same_file
from scenec.driver.provenance import note_source
from scenec.ir import Option
from scenec.outputs.names import name_and_kind
from scenec.outputs.ownership import output_permit

if TYPE_CHECKING:
    from scenec.driver.compiler import Compilation
    from scenec.driver.exports import Export

_ARGUMENTS = (
    "canvas",
    "style",
    "seed",
    "blend",
    "licence",
    "use",
)  # the statements that `compile` writes for its arguments
_LOCK_MARK = b"# Written by scenec"


def write_scene(guard: Guard, compilation: Compilation, path: Path, force: bool, named: bool) -> Path | None:
    """Write the .scene of some English, unless it was saved since the compile began. Returns the backup, if any."""
    text, seen = compilation.emit("scene"), compilation.scene_seen
    guard.check_place(path, named, is_edit=True)
    backups = [_backup(path, seen)] if force and seen is not None and seen != text else []
    if compilation.draft.changes_file:
        guard.write(*backups, Output(path, text, unchanged(seen), named))
    remember(path, text)
    return backups[0].path if backups else None


def write_copy(guard: Guard, content: bytes, path: Path, export: Export, named: bool) -> Path | None:
    """Write the .scene that goes with an export. Returns the backup, if it replaced somebody's work."""
    guard.check_place(path, named, is_edit=True)
    backups = [_backup(path, export.seen)] if export.loses_edits and export.seen is not None else []
    if content != export.seen:
        guard.write(*backups, Output(path, content, unchanged(export.seen), named))
    remember(path, content)
    return backups[0].path if backups else None


def lock_outputs(path: Path, seen: bytes | None, content: bytes) -> list[Output]:
    """Return the new lock, after a backup of what was in its place if that was no lock at all."""
    lock = Output(path, content, unchanged(seen))
    if not seen or _LOCK_MARK in seen.replace(b"\0", b""):  # in UTF-16 too
        return [lock]
    if path.is_symlink() and not os.path.realpath(path).endswith(".lock"):
        raise file_error(path, "this is a link to a file that is not a lock", "remove the link")
    return [_backup(path, seen), lock]


def save(compilation: Compilation, path: Path, force: bool) -> None:
    kind = name_and_kind(path)[1]
    if kind is None:
        raise ValueError(f"{path.name} does not end in the suffix of an output")
    content, guard = compilation.emit(kind, path.suffix), Guard([*files_read(compilation), *packs_read(compilation)])
    if kind != "scene":
        permit = output_permit(force, "give force=True to overwrite it, or choose another name")
        guard.write(Output(path, content, permit, named=True))
    elif (seen := snapshot(path)) != content:
        guard.write(*_scene_outputs(compilation, path, seen, force))
        remember(path, content)
        note_source(path, compilation.input.path)


def _scene_outputs(compilation: Compilation, path: Path, seen: bytes | None, force: bool) -> list[Output]:
    content = compilation.emit("scene")
    if compilation.input.is_english and is_same_file(path, compilation.scene_file):  # its edits are in `content`
        return [Output(path, content, unchanged(compilation.scene_seen), named=True)]
    scene = Output(path, content, unchanged(seen), named=True)
    if not seen or is_same_file(path, compilation.input.path):  # the guard refuses the input itself
        return [scene]
    if owner := english_owner(path, compilation.input):
        raise file_error(path, f"this is the .scene of {owner}", "choose another name")
    if _says_only_its_english(path):
        return [scene]
    if not force:
        message = "this .scene was written or edited by hand, so it is left as it is"
        raise file_error(path, message, "give force=True to replace it (a backup is kept), or choose another name")
    return [_backup(path, seen), scene]


def _says_only_its_english(path: Path) -> bool:
    from scenec.driver.recompile import with_whole_record
    from scenec.edits.comments import all_comments
    from scenec.syntax import parse

    try:
        scene = with_whole_record(parse(read_source(path)), path)
    except SceneError:
        return False
    facts = {said for said in scene.statements if not (isinstance(said, Option) and said.key in _ARGUMENTS)}
    return bool(scene.record) and facts == set(scene.record) and not all_comments(scene)


def _backup(path: Path, content: bytes) -> Output:
    return Output(unused_name(path.with_name(f"{path.name}.bak")), content, NEW_ONLY)
