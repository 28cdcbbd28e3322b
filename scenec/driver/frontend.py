"""From an input to the scene that it stands for, with a person's edits merged into what the English says."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from scenec.base.diagnostics import Diagnostic, SceneError, Source, error
from scenec.base.inputs import Input
from scenec.base.project import companion_exists
from scenec.base.sources import read_source
from scenec.edits.facts import facts_of
from scenec.ir import Option, Scene
from scenec.knowledge.learned.imagining import imagined, marked, with_true_marks
from scenec.syntax import parse, parse_leniently, print_scene


@dataclass(frozen=True)
class Draft:
    """A scene that has not been checked yet."""

    scene: Scene
    text: str  # as a .scene file
    diagnostics: tuple[Diagnostic, ...] = ()
    changes_file: bool = False  # whether `text` differs from the .scene that is there
    has_edits: bool = False


def draft_of_scene(given: Input) -> Draft:
    scene, mistakes = parse_leniently(given.source)
    return Draft(scene, given.source.text, tuple(mistakes))


def draft_of_english(
    given: Input,
    parser: str,
    settings: list[Option],
    scene_file: Path | None,
    imagine: bool | None = None,
    model: Path | None = None,
) -> Draft:
    """`scene_file` is where its .scene is, or will be; None to take no notice of one."""
    from scenec import english
    from scenec.edits.merge import merge
    from scenec.edits.origin import read_origin, with_origin

    said, warnings = english.to_scene(given.source, parser)
    existing = read_source(scene_file) if scene_file and companion_exists(scene_file) else None
    origin = read_origin(existing) if existing else None
    if imagine or (imagine is None and origin and marked(origin)):
        said = imagined(said, given.source.text, model)
    scene, has_edits, settled = with_options(said, settings), False, False
    if existing and existing.text.strip():
        edited = _edited_scene(existing)
        if origin is None and facts_of(edited) != facts_of(with_options(said, list(edited.options))):
            message = f"this file was not compiled from {given.source.name}, or lost its first line, so it stays"
            raise SceneError(
                error(existing.span(), message, "use --force to replace it (a backup is kept), or -o for another name")
            )
        merged = merge(origin or said, edited, said)
        scene, said, has_edits = with_true_marks(merged.scene, merged.english), merged.english, merged.has_edits
        scene = with_options(scene, settings)
        settled = origin == said and scene == edited and marked(origin) == marked(said)
    text = existing.text if existing and settled else print_scene(with_origin(scene, said))
    return Draft(_pointing_home(text, said, scene_file, settings), text, warnings, not settled, has_edits)


def with_options(scene: Scene, settings: list[Option]) -> Scene:
    """Settings from the command line replace the statements. Naming packs that are already used only locates them."""
    if {option.value for option in settings if option.key == "use"} <= set(scene.packs):
        settings = [option for option in settings if option.key != "use"]
    settings = [option for option in settings if option.key == "use" or option not in scene.options]
    replaced = {option.key for option in settings}
    gone = [s for s in scene.options if s.key in replaced]
    comments = tuple(comment for s in gone for comment in (*s.comments, s.remark) if comment)
    kept = (s for s in scene.statements if not (isinstance(s, Option) and s.key in replaced))
    return replace(scene, statements=(*settings, *kept), header=(*scene.header, *comments)) if settings else scene


def _edited_scene(source: Source) -> Scene:
    try:
        return parse(source)
    except SceneError as problem:
        hint = "mend it so that its edits can be merged, or use --force to replace it (a backup is kept)"
        raise SceneError(*(replace(d, hints=(*d.hints, hint)) for d in problem.diagnostics)) from None


def _pointing_home(text: str, said: Scene, scene_file: Path | None, settings: list[Option]) -> Scene:
    """The scene exactly as its file has it, but with each fact pointing at where the user wrote it."""
    written = parse(Source(str(scene_file or "<scene>"), text))
    spoken = {statement: statement for statement in (*said.statements, *settings)}
    return replace(written, statements=tuple(spoken.get(s, s) for s in written.statements), span=said.span)
