"""From an input to the scene that it stands for, with a person's edits merged into what the English says."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from itertools import islice
from pathlib import Path

from msgspec import Struct

from scenec.base import limits
from scenec.base.diagnostics import Diagnostic, SceneError, Source
from scenec.base.inputs import Input
from scenec.base.project import companion_exists
from scenec.base.records import replace
from scenec.base.sources import read_source
from scenec.check.values import check_object_count, too_many_objects
from scenec.check.variation import sample
from scenec.driver.own_words import has_word
from scenec.ir import Object, Option, Scene
from scenec.knowledge.learned.imagining import imagined, marked
from scenec.syntax import parse, parse_leniently, print_scene
from scenec.syntax.record import PAGE_MARK

_DECLARATION_OR_SEED = re.compile(r"\s*(?:(?:optional\s+)?object|seed)\s", re.IGNORECASE)
_MOST_SAMPLED_LINES = 4 * limits.DRAWN_OBJECTS  # enough even if all are optional


class Draft(Struct, frozen=True):
    """A scene that has not been checked yet."""

    scene: Scene
    text: str  # as a .scene file
    diagnostics: tuple[Diagnostic, ...] = ()
    changes_file: bool = False  # whether `text` differs from the .scene that is there
    has_edits: bool = False
    notes: tuple[str, ...] = ()  # what the merge did that the user should know of
    said: Scene | None = None  # the English, statement for statement, under the names that the file uses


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
    own_nouns: Callable[[Scene], Collection[str]] | None = None,
) -> Draft:
    """Return what the English says, with the edits in `scene_file` merged in if that exists.

    `own_nouns` gives those of the user's packs for a .scene. They are never taken for typing mistakes.
    """
    from scenec import english

    def completed(said: Scene, edited: Scene | None) -> Scene:
        imagines = imagine or (imagine is None and edited and marked(Scene(edited.record)))
        return imagined(said, given.source.text, model) if imagines else said

    def is_own(word: str) -> bool:
        edited = saved.edited or Scene(())
        nouns = own_nouns(edited) if own_nouns else ()
        return has_word(Scene(edited.record), word) or any(word in noun.lower().split() for noun in nouns)

    saved = _Saved(scene_file)
    said, warnings = english.to_scene(given.source, parser, is_own)
    return _merged_draft(completed(said, saved.edited), warnings, settings, saved, (given.path, parser))


def draft_of_reading(
    said: Scene,
    warnings: tuple[Diagnostic, ...],
    settings: list[Option],
    scene_file: Path | None,
    mark: Callable[[Scene], str] | None = None,
) -> Draft:
    """The same for a part of a book. `mark` gives the comment that opens a page's file, from what it records."""
    return _merged_draft(said, warnings, settings, _Saved(scene_file), (None, ""), mark)


class _Saved:
    """The .scene that is there, if any."""

    def __init__(self, path: Path | None) -> None:
        from scenec.edits.origin import with_current_record

        self.path, self.source = path, read_source(path) if path and companion_exists(path) else None
        self.written = _parsed(self.source) if self.source and self.source.text.strip() else None
        self.edited = self.written and with_current_record(self.written)


def _merged_draft(
    said: Scene,
    warnings: tuple[Diagnostic, ...],
    settings: list[Option],
    saved: _Saved,
    reader: tuple[Path | None, str],
    mark: Callable[[Scene], str] | None = None,
) -> Draft:
    """`reader` is the English's file and its parser, with which its earlier versions can be read."""
    from scenec.edits.origin import with_origin

    scene, has_edits, notes = said, False, tuple[str, ...]()
    if saved.path and (edited := saved.edited):
        from scenec.driver.deletions import English
        from scenec.driver.recompile import merged_with_file

        english = English(*reader, said, is_unchanged=bool(mark and mark(said) in edited.header))
        header = tuple(line for line in edited.header if not (mark and PAGE_MARK.fullmatch(line)))
        merged, notes = merged_with_file(replace(edited, header=header), saved.path, english)
        scene, said, has_edits = merged.scene, merged.english, merged.has_edits
    scene = replace(scene, header=(mark(said), *scene.header)) if mark else scene
    text = print_scene(with_origin(with_options(scene, settings), said))
    # A file that says all this already keeps its own order and spacing.
    if saved.source and saved.written and print_scene(saved.written) == text:
        text = saved.source.text
    changes_file = not saved.source or text != saved.source.text
    scene = _pointing_home(text, said, saved.path, settings)
    return Draft(scene, text, warnings, changes_file, has_edits, notes, said)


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
