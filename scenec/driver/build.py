"""Compiling one input to files, without ever losing an edit or leaving half a result."""

from __future__ import annotations

from pathlib import Path

from msgspec import Struct, field

from scenec.base.diagnostics import Diagnostic, SceneError
from scenec.base.guard import Guard, Output, snapshot
from scenec.base.inputs import Input
from scenec.base.records import replace
from scenec.base.sources import file_error
from scenec.driver.compiler import Compilation, Options
from scenec.driver.exports import OPTIONS, Export, find_export
from scenec.driver.inputs import files_read, packs_read
from scenec.driver.owners import is_foreign_lock, is_same_file, scene_owner
from scenec.driver.provenance import note_source
from scenec.driver.saving import lock_outputs, write_copy, write_scene
from scenec.ir import Scene
from scenec.outputs.names import default_path, name_and_kind
from scenec.outputs.ownership import output_permit
from scenec.select.lock_records import Lock, Settings


class Request(Struct, frozen=True):
    options: Options = field(default_factory=Options)
    emit: tuple[str, ...] = ("scene", "image")
    output: Path | None = None
    out_dir: Path | None = None
    force: bool = False
    locked: bool = False
    fresh: bool = False
    explain: bool = False
    exports: bool = True  # outputs of English that go elsewhere still follow the .scene and lock beside it
    guard: Guard = field(default_factory=Guard)  # knows what the other inputs of the run read
    start: Lock | None = None  # in place of the lock on the disk

    @property
    def output_kind(self) -> str | None:
        """Which output goes to the very file that -o names: the one its suffix stands for, or the only one."""
        others = [kind for kind in self.emit if kind != "scene"] or ["scene"]
        if self.output is None:
            return None
        return name_and_kind(self.output)[1] or (others[0] if len(others) == 1 else None)

    def path(self, given: Input, kind: str) -> Path:
        if self.output is None:
            return default_path(self.out_dir or (given.path.parent if given.path else Path()), given.name, kind)
        if kind == self.output_kind and (self.output.suffix or kind != "image"):
            return self.output
        return default_path(self.output.parent, name_and_kind(self.output)[0], kind)


class Result(Struct):
    compilation: Compilation
    written: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # things done that the user should know of
    errors: tuple[Diagnostic, ...] = ()

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(dict.fromkeys((*self.compilation.warnings, *self.errors)))


def build(given: Input, request: Request) -> Result:
    scene_file = request.path(given, "scene") if given.is_english or not given.path else given.path
    result = Result(Compilation(given, request.options))
    try:
        owner = scene_owner(scene_file, given, request.force) if given.is_english else None
        if owner and request.output_kind in (None, "scene"):
            message = f"this is the .scene of another source, {owner}, so it is left as it is"
            raise file_error(scene_file, message, "give the outputs another name or folder")
        if owner:
            result.notes.append(f"{scene_file} is the .scene of another source, so no .scene or lock is written")
        locks = {} if owner else {lock: snapshot(lock) for lock in _lock_places(given, request, scene_file)}
        replaces = request.force or bool(owner)
        export = find_export(given, scene_file, request.options, replaces) if request.exports else None
        result.compilation = _compilation(given, request, scene_file, export, next(iter(locks), None), replaces)
        homes = given.path.parent if given.path else Path(), request.path(given, "lock").parent
        guard = request.guard.including(files_read(result.compilation), homes)
        result.notes += result.compilation.draft.notes
        if given.is_english and "scene" in request.emit and not owner:
            _write_scene(guard, scene_file, request, export, result)
        _write_outputs(guard, request, locks, result)
        result.notes += (f"{given.source.name}: {note}" for note in result.compilation.notes)
    except SceneError as problem:
        result.errors = problem.diagnostics
    except OSError as problem:
        result.errors = file_error(
            given.source.name, f"cannot write {problem.filename}: {problem.strerror}"
        ).diagnostics
    return result


def _compilation(
    given: Input, request: Request, scene_file: Path, export: Export | None, lock: Path | None, replaces: bool
) -> Compilation:
    """Return the compilation, set to start from the .scene and the lock of the picture that the user has."""
    if export:
        lock = export.lock_file if export.lock_file.exists() else lock
        return Compilation(given, export.options, export.scene_file, None if request.fresh else lock)
    options = replace(request.options, unsaved=_unsaved_settings(given, request) if scene_file.exists() else ())
    return Compilation(given, options, scene_file, None if request.fresh else request.start or lock, not replaces)


def _unsaved_settings(given: Input, request: Request) -> tuple[str, ...]:
    """Return the settings that must leave an existing .scene and its lock alone."""
    if "scene" not in request.emit:
        return tuple(OPTIONS)
    own_picture = given.path and default_path(given.path.parent, given.name, "image")
    is_beside_it = own_picture and request.path(given, "scene").resolve() == own_picture.with_suffix(".scene").resolve()
    other_format = request.output_kind not in (None, "scene") and request.path(given, "image").suffix != ".png"
    return ("canvas",) if is_beside_it and other_format else ()  # as in: story.txt -o story.jpg --size 2048x1536


def _lock_places(given: Input, request: Request, scene_file: Path) -> list[Path]:
    """A lock beside the .scene is that scene's lock, wherever the other outputs go."""
    own_lock = default_path(scene_file.parent, name_and_kind(scene_file)[0], "lock")
    places = [*([own_lock] if own_lock.exists() else []), request.path(given, "lock")]
    distinct = places[:1] if is_same_file(places[0], places[-1]) else places
    return [place for place in distinct if not is_foreign_lock(place, scene_file, given)]


def _write_scene(guard: Guard, path: Path, request: Request, export: Export | None, result: Result) -> None:
    """Written before the later stages run, so that the user can mend it there if one of them fails."""
    compilation, named = result.compilation, path == request.output
    if export:
        backup = write_copy(guard, export.copy_of(compilation.scene_text), path, export, named)
    else:
        backup = write_scene(guard, compilation, path, request.force, named)
    if backup:
        result.notes.append(f"replaced {path}; what it held is in {backup}")
    elif compilation.draft.has_edits and not export:
        result.notes.append(f"{path} was edited by hand, and the edits are kept (--force replaces them)")
    note_source(path, compilation.input.path)
    result.written.append(path)


def _write_outputs(guard: Guard, request: Request, locks: dict[Path, bytes | None], result: Result) -> None:
    """`locks` are where the lock goes, with what each place held at the start."""
    compilation = result.compilation
    scene = compilation.scene
    kinds = [kind for kind in request.emit if kind != "scene"] + ["explanation"] * request.explain
    paths = {kind: request.path(compilation.input, kind) for kind in kinds}
    picture = next((kind for kind in kinds if kind in ("image", "jpg", "webp")), "image")
    compilation.picture_name = request.path(compilation.input, picture).name
    outputs = [
        Output(path, compilation.emit(kind, path.suffix), output_permit(request.force), named=path == request.output)
        for kind, path in paths.items()
    ]
    # An option that beats a statement of the .scene does so for this run only.
    if set(kinds) - {"graph"} and _locked_settings(scene) == _locked_settings(compilation.written):
        previous = compilation.previous_lock
        if request.locked:
            _require_same_lock(compilation, is_export=compilation.lock_file not in locks)
        for lock in (lock for lock in locks if lock != compilation.lock_file or compilation.lock != previous):
            outputs += lock_outputs(lock, locks[lock], compilation.emit("lock"))
    needs_packs = set(kinds) - {"graph"} or request.force
    guard.including(packs_read(compilation) if needs_packs else ()).write(*outputs)
    for lock in locks.keys() & {output.path for output in outputs}:
        note_source(lock, compilation.input.path)
    result.written += paths.values()


def _locked_settings(scene: Scene) -> tuple[Settings, str | None]:
    return Settings.of(scene), scene.value("background")


def _require_same_lock(compilation: Compilation, is_export: bool) -> None:
    """Raise if the lock would change. The size of an export is no change, so it is judged at the picture's own."""
    previous, options = compilation.previous_lock, compilation.options
    if is_export and previous and options.size:
        compilation = Compilation(
            compilation.input, replace(options, size=None), compilation.scene_file, compilation.lock_file
        )
    if compilation.lock != previous:
        where = compilation.lock_file or compilation.input.source.name
        raise file_error(where, how_lock_differs(previous, compilation.lock), "compile without --locked to update it")


def how_lock_differs(old: Lock | None, new: Lock) -> str:
    if old is None:
        return "there is no lock, and --locked forbids making one"
    parts = [
        name
        for name, same in (
            ("the settings", old.settings == new.settings),
            (
                "the background",
                old.view == new.view or (old.view.lens is None and old.view.shows_the_same_as(new.view)),
            ),
        )
        if not same
    ]
    parts += [name for name in sorted({*old.objects, *new.objects}) if old.objects.get(name) != new.objects.get(name)]
    return f"--locked was given, but the lock would change for {', '.join(parts[:8])}" + " and more" * (len(parts) > 8)
