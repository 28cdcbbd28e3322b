"""Whether English, .scene, lock and picture still belong together, and with the photo and packs that they use."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from scenec.base.diagnostics import Diagnostic, Source, error
from scenec.base.project import companion_exists
from scenec.base.records import replace
from scenec.base.sources import read_source
from scenec.check.variation import sample
from scenec.driver.bases import with_bases
from scenec.driver.changed_inputs import changed_inputs
from scenec.driver.compiler import Compilation
from scenec.driver.own_words import has_word
from scenec.edits.facts import facts_of, meaning_digest
from scenec.edits.origin import read_origin
from scenec.edits.renaming import named_as_before
from scenec.ir import Scene
from scenec.ir.groups import member_name
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.learned.imagining import MARK
from scenec.layout.lock import lock_digest, read_lock
from scenec.outputs.names import default_path
from scenec.outputs.png import provenance_of
from scenec.select.lock_records import Lock, Settings
from scenec.syntax import parse


def stale_files(compilation: Compilation, out_dir: Path | None) -> list[Diagnostic]:
    """Return the first thing found to be out of date. A pack that is not on this machine is taken on trust."""
    given, parser = compilation.input, compilation.options.parser
    assert given.path is not None
    folder = out_dir or given.path.parent
    scene_file = default_path(folder, given.name, "scene") if given.is_english else given.path
    english_file = given.path if given.is_english else given.path.with_suffix(".txt")

    def stale(path: Path, message: str, source: Path = given.path) -> list[Diagnostic]:
        return [error(Source(str(path), "").span(), message, f"run: scenec compile {source}")]

    if not companion_exists(scene_file):
        return stale(scene_file, "this file is missing")
    source = read_source(scene_file)
    scene, origin = sample(with_bases(parse(source), scene_file.parent)), read_origin(source)
    if (given.is_english or (origin and companion_exists(english_file))) and not _says(
        english_file, origin or scene, parser
    ):
        message = f"out of date: {english_file} has changed since this was compiled from it, or #= lines were deleted"
        return stale(scene_file, message, english_file)
    if compilation.scene_file != scene_file and facts_of(parse(source)) != facts_of(compilation.draft.scene):
        return stale(scene_file, f"out of date: {compilation.scene_file} has changed since this was exported")

    lock_file, picture_file = (default_path(folder, given.name, kind) for kind in ("lock", "image"))
    lock = read_lock(lock_file)
    if lock is None:
        return stale(lock_file, "this file is missing")
    if not _describes(lock, scene):
        return stale(lock_file, f"out of date: its settings or objects are not those of {scene_file}")
    if flaw := _flaw_in_picture(picture_file, scene, scene_file, lock, lock_file):
        return stale(picture_file, flaw)
    return changed_inputs(compilation, lock, picture_file)


def _flaw_in_picture(picture_file: Path, scene: Scene, scene_file: Path, lock: Lock, lock_file: Path) -> str | None:
    if not companion_exists(picture_file):
        return "this file is missing"
    provenance = provenance_of(picture_file.read_bytes())
    if provenance is None:
        return "scenec did not make this picture, or it was changed since"
    if provenance.scene != meaning_digest(scene):
        return f"out of date: {scene_file} has changed since this was drawn"
    if provenance.lock != lock_digest(lock):
        return f"out of date: {lock_file} has changed since this was drawn"
    return None


def _says(english_file: Path, origin: Scene, parser: str) -> bool:
    from scenec import english

    said, _ = english.to_scene(read_source(english_file), parser, partial(has_word, origin))
    origin = replace(origin, statements=tuple(s for s in origin.statements if s.remark != MARK))
    return facts_of(named_as_before(origin, said)) == facts_of(origin)


def _describes(lock: Lock, scene: Scene) -> bool:
    names = {
        member_name(name, member, size)
        for name, size in group_sizes(scene).items()
        for member in range(1, min(size, 999) + 1)
    }
    owners = {name.partition(".")[0] for name in lock.objects}  # an action's prop is OWNER.NOUN
    return lock.settings == Settings.of(scene) and names >= owners
