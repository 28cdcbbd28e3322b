"""From an input to the scene that it stands for, with a person's edits merged into what the English says."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from scenec.base import limits
from scenec.base.diagnostics import Diagnostic, SceneError, Source
from scenec.base.inputs import Input
from scenec.base.project import companion_exists
from scenec.base.sources import read_source
from scenec.check.values import check_object_count, too_many_objects
from scenec.check.variation import sample
from scenec.ir import Object, Option, Scene
from scenec.knowledge.learned.imagining import imagined, marked
from scenec.syntax import parse, parse_leniently, print_scene

_DECLARATION_OR_SEED = re.compile(r"\s*(?:(?:optional\s+)?object|seed)\s", re.IGNORECASE)
_MOST_SAMPLED_LINES = 4 * limits.DRAWN_OBJECTS  # enough even if all are optional


@dataclass(frozen=True)
class Draft:
    """A scene that has not been checked yet."""

    scene: Scene
    text: str  # as a .scene file
    diagnostics: tuple[Diagnostic, ...] = ()
    changes_file: bool = False  # whether `text` differs from the .scene that is there
    has_edits: bool = False
    notes: tuple[str, ...] = ()  # what the merge did that the user should know of


def draft_of_scene(given: Input) -> Draft:
    """Return the draft of a .scene input, with its syntax errors as diagnostics."""
    _refuse_long_crowd(given.source)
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
    """Return what the English says, with the edits in `scene_file` merged in if that exists."""
    from scenec import english
    from scenec.edits.origin import with_current_record, with_origin

    said, warnings = english.to_scene(given.source, parser)
    existing = read_source(scene_file) if scene_file and companion_exists(scene_file) else None
    written = _parsed(existing) if existing and existing.text.strip() else None
    edited = written and with_current_record(written)
    if imagine or (imagine is None and edited and marked(Scene(edited.record))):
        said = imagined(said, given.source.text, model)
    scene, has_edits, notes = said, False, tuple[str, ...]()
    if scene_file and edited:
        from scenec.driver.deletions import English
        from scenec.driver.recompile import merged_with_file

        merged, notes = merged_with_file(edited, scene_file, English(given.path, parser, said))
        scene, said, has_edits = merged.scene, merged.english, merged.has_edits
    text = print_scene(with_origin(with_options(scene, settings), said))
    # A file that says all this already keeps its own order and spacing.
    if existing and written and print_scene(written) == text:
        text = existing.text
    changes_file = not existing or text != existing.text
    return Draft(_pointing_home(text, said, scene_file, settings), text, warnings, changes_file, has_edits, notes)


def with_options(scene: Scene, settings: list[Option]) -> Scene:
    """Return the scene with the command line's settings. Naming packs that it already uses only locates them."""
    if {option.value for option in settings if option.key == "use"} <= set(scene.packs):
        settings = [option for option in settings if option.key != "use"]
    settings = [option for option in settings if option.key == "use" or option not in scene.options]
    replaced = {option.key for option in settings}
    gone = [s for s in scene.options if s.key in replaced]
    comments = tuple(comment for s in gone for comment in (*s.comments, s.remark) if comment)
    kept = (s for s in scene.statements if not (isinstance(s, Option) and s.key in replaced))
    return replace(scene, statements=(*settings, *kept), header=(*scene.header, *comments)) if settings else scene


def _refuse_long_crowd(source: Source) -> None:
    """Raise if a long .scene declares too many objects, without parsing the rest of it."""
    if len(source.text) > limits.LONG_SOURCE:
        lines = islice(filter(_DECLARATION_OR_SEED.match, dict.fromkeys(source.lines)), _MOST_SAMPLED_LINES)
        declared, _ = parse_leniently(Source(source.name, "\n".join(lines)))
        sound = tuple(s for s in declared.statements if not isinstance(s, Object) or s.noun)  # no stand-ins
        if check_object_count(sample(Scene(sound))):
            raise too_many_objects(source)


def _parsed(source: Source) -> Scene:
    _refuse_long_crowd(source)
    try:
        return parse(source)
    except SceneError as problem:
        hint = "mend it so that its edits can be merged, or use --force to replace it (a backup is kept)"
        raise SceneError(*(replace(d, hints=(*d.hints, hint)) for d in problem.diagnostics)) from None


def _pointing_home(text: str, said: Scene, scene_file: Path | None, settings: list[Option]) -> Scene:
    """Return the scene exactly as its file has it, but with each fact pointing at where the user wrote it."""
    written = parse(Source(str(scene_file or "<scene>"), text))
    spoken = {statement: statement for statement in (*said.statements, *settings)}
    return replace(written, statements=tuple(spoken.get(s, s) for s in written.statements), span=said.span)
