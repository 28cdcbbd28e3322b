"""Compiling one input to files, without ever losing an edit or leaving half a result."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from scenec.base.diagnostics import Diagnostic, SceneError
from scenec.base.files import write_together
from scenec.base.inputs import Input
from scenec.base.sources import file_error
from scenec.driver.compiler import Compilation, Options
from scenec.outputs.names import PICTURE_KINDS, default_path, name_and_kind
from scenec.outputs.png import provenance_of
from scenec.select.lock_records import Lock, Settings


@dataclass(frozen=True)
class Request:
    options: Options = field(default_factory=Options)
    emit: tuple[str, ...] = ("scene", "image")
    output: Path | None = None
    out_dir: Path | None = None
    force: bool = False
    locked: bool = False
    fresh: bool = False
    explain: bool = False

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


@dataclass
class Result:
    compilation: Compilation
    written: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # things done that the user should know of
    errors: tuple[Diagnostic, ...] = ()

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(dict.fromkeys((*self.compilation.warnings, *self.errors)))


def build(given: Input, request: Request) -> Result:
    scene_file = request.path(given, "scene") if given.is_english or not given.path else given.path
    # A lock beside the .scene is that scene's lock, wherever the other outputs go.
    own_lock = default_path(scene_file.parent, name_and_kind(scene_file)[0], "lock")
    result = Result(Compilation(given, request.options))
    try:
        locks = list(dict.fromkeys([*([own_lock] if own_lock.exists() else []), request.path(given, "lock")]))
        result.compilation = Compilation(
            given, request.options, scene_file, None if request.fresh else locks[0], not request.force
        )
        if given.is_english and "scene" in request.emit:
            _write_scene(scene_file, request.force, result)
        _write_outputs(request, locks, result)
    except SceneError as problem:
        result.errors = problem.diagnostics
    except OSError as problem:
        result.errors = file_error(
            given.source.name, f"cannot write {problem.filename}: {problem.strerror}"
        ).diagnostics
    return result


def _write_scene(path: Path, force: bool, result: Result) -> None:
    """Written before the later stages run, so that the user can mend it there if one of them fails."""
    compilation = result.compilation
    text, files = compilation.emit("scene"), {}
    _refuse_own_input(path, compilation.input)
    if force and path.is_file() and (old := path.read_bytes()) != text:
        backup = next(b for n in count() if not (b := path.with_name(f"{path.name}.bak{n or ''}")).exists())
        files[backup] = old
        result.notes.append(f"replaced {path}; what it held is in {backup}")
    elif compilation.draft.has_edits:
        result.notes.append(f"{path} was edited by hand, and the edits are kept (--force replaces them)")
    write_together(files | ({path: text} if compilation.draft.changes_file else {}))
    result.written.append(path)


def _write_outputs(request: Request, locks: list[Path], result: Result) -> None:
    compilation = result.compilation
    scene = compilation.scene
    kinds = [kind for kind in request.emit if kind != "scene"] + ["explanation"] * request.explain
    paths = {kind: request.path(compilation.input, kind) for kind in kinds}
    for kind, path in paths.items():
        _refuse_own_input(path, compilation.input)
        asked_for = request.force or (request.output is not None and path == request.output)
        if kind in PICTURE_KINDS and not asked_for and path.exists() and not provenance_of(path.read_bytes()):
            message = "scenec did not make this picture, or it was changed since, so it is left as it is"
            raise file_error(path, message, "use --force to overwrite it, or -o for another name")

    picture = next((kind for kind in kinds if kind in ("image", "jpg", "webp")), "image")
    compilation.picture_name = request.path(compilation.input, picture).name
    files = {path: compilation.emit(kind, path.suffix) for kind, path in paths.items()}
    # An option that beats a statement of the .scene does so for this run only.
    if set(kinds) - {"graph"} and Settings.of(scene) == Settings.of(compilation.draft.scene):
        previous = compilation.previous_lock
        if request.locked and compilation.lock != previous:
            raise file_error(
                locks[0], _how_lock_differs(previous, compilation.lock), "compile without --locked to update it"
            )
        stale = locks[1:] if compilation.lock == previous else locks
        files |= dict.fromkeys(stale, compilation.emit("lock"))
    write_together(files)
    result.written += paths.values()


def _refuse_own_input(path: Path, given: Input) -> None:
    if given.path and path.exists() and path.samefile(given.path):
        raise file_error(path, "this is the input, which is never overwritten", "give the output another name")


def _how_lock_differs(old: Lock | None, new: Lock) -> str:
    if old is None:
        return "there is no lock, and --locked forbids making one"
    parts = [
        name
        for name, same in (("the settings", old.settings == new.settings), ("the background", old.view == new.view))
        if not same
    ]
    parts += [name for name in sorted({*old.objects, *new.objects}) if old.objects.get(name) != new.objects.get(name)]
    return f"--locked was given, but the lock would change for {', '.join(parts[:8])}" + " and more" * (len(parts) > 8)
