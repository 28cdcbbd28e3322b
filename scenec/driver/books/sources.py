"""The cast's .scene and each page's: merged with their edits, renumbered and written."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct, field

from scenec.base.diagnostics import Diagnostic, SceneError, raise_on_error
from scenec.base.guard import Guard, snapshot
from scenec.base.inputs import Input
from scenec.base.project import companion_exists
from scenec.base.records import replace
from scenec.base.sources import file_error, read_source
from scenec.check import check, check_values
from scenec.check.variation import sample
from scenec.driver.bases import with_bases
from scenec.driver.books.cast_list import CastList, cast_of, earlier_names, with_departed
from scenec.driver.books.manuscript import Manuscript, Passage
from scenec.driver.books.page import Page
from scenec.driver.books.page_files import PageFiles, page_mark, page_name
from scenec.driver.books.reading import Reading
from scenec.driver.build import Request
from scenec.driver.compiler import Compilation, Options
from scenec.driver.exports import copy_to_write
from scenec.driver.frontend import draft_of_reading
from scenec.driver.inputs import files_read
from scenec.driver.owners import english_owner
from scenec.driver.provenance import note_source
from scenec.driver.saving import write_copy, write_scene
from scenec.edits.renaming import renamed
from scenec.ir import Scene
from scenec.knowledge.learned.imagining import imagined
from scenec.outputs.names import CAST, default_path, name_and_kind
from scenec.syntax import parse_leniently


def cast_file(folder: Path, name: str) -> Path:
    return default_path(folder, name + CAST, "scene")


class Sources(Struct, dict=True):
    """A book whose outputs go elsewhere is an export: it follows the files beside its source, and changes none."""

    given: Input
    request: Request
    pages: dict[int, Page] = field(default_factory=dict)  # by number
    failures: dict[int, tuple[Diagnostic, ...]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    lock_seen: dict[int, bytes | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        given, place = self.given, self.request.path(self.given, "scene")
        self.place = self.home = PageFiles(place.parent, name_and_kind(place)[0], given)
        has_own_cast = cast_file(self.place.folder, self.place.name).exists()
        if given.path and not has_own_cast and cast_file(given.path.parent, given.name).exists():
            self.home = PageFiles(given.path.parent, given.name, given)
        self.guard: Guard = self.request.guard.including(filter(None, [given.path]), (self.home.folder, place.parent))
        self.canvas: tuple[int, int] | None = None

    @property
    def is_export(self) -> bool:
        return self.home is not self.place

    def prepare(self, manuscript: Manuscript, readings: Sequence[Reading], is_story: bool) -> None:
        """Make the pages. Each is merged where its files lie, since their past is known by their path."""
        scenes = [reading.scene for reading in readings if reading.scene]
        if not scenes:
            raise SceneError(*(found for reading in readings for found in reading.diagnostics))
        found, left = self.home.matched([(p.text, r.scene) for p, r in zip(manuscript.passages, readings, strict=True)])
        matched, gone = {number: old.path for number, old in found.items()}, [old.path for old in left]
        before = ((Scene(old.record), scene) for n, old in found.items() if (scene := readings[n - 1].scene))
        names = earlier_names(before, cast_of(scenes, is_story)) if is_story and found else {}
        cast = self._cast(cast_of([renamed(scene, names) for scene in scenes], is_story))
        said = [cast.applied_to(renamed(reading.scene, names)) if reading.scene else None for reading in readings]
        moving = {*matched.values(), *gone}
        for number, (passage, scene, reading) in enumerate(zip(manuscript.passages, said, readings, strict=True), 1):
            own = self.home.scene_file(number)
            saved = matched.get(number) or (own if own not in moving and own.exists() else None)
            try:
                if scene is None:
                    raise SceneError(*reading.diagnostics)
                self.pages[number] = self._page(number, passage, scene, reading.diagnostics, saved)
                self.pages[number].is_of_a_story = is_story
            except SceneError as problem:
                self.failures[number] = problem.diagnostics
        if not self.is_export:
            self.home.renumber(self.guard, matched, gone)
            self.notes += _notes_of_moves(self.home, matched, gone)
        for number in list(self.pages):
            try:
                self._write(number, matched.get(number))
            except SceneError as problem:
                self.failures[number] = problem.diagnostics
                del self.pages[number]

    def _cast(self, said: Scene) -> CastList:
        request, path = self.request, cast_file(self.home.folder, self.home.name)
        self._refuse_foreign(path)
        compilation = Compilation(self.given, request.options, path)
        raise_on_error(check_values(Scene(tuple(compilation.settings))))
        replaces = request.force and not self.is_export
        if not replaces and companion_exists(path):
            said = with_departed(said, parse_leniently(read_source(path))[0])
        settings = [] if self.is_export else compilation.settings
        draft = compilation.draft = draft_of_reading(said, (), settings, None if replaces else path)
        edited = with_bases(draft.scene, path.parent)
        raise_on_error(check(edited))
        self.guard = self.guard.including(files_read(compilation))
        if not self.is_export and (backup := write_scene(self.guard, compilation, path, request.force, named=False)):
            self.notes.append(f"replaced {path}; what it held is in {backup}")
        if not self.is_export:
            note_source(path, self.given.path)
        self.canvas = request.options.size or edited.value("canvas")
        return CastList(said, draft.said or said, sample(edited))

    def _page(
        self, number: int, passage: Passage, said: Scene, warnings: tuple[Diagnostic, ...], saved: Path | None
    ) -> Page:
        request, options = self.request, self.request.options
        if saved:
            self._refuse_foreign(saved)
        said = replace(said, span=passage.span)
        said = imagined(said, passage.text, options.model) if options.imagine else said
        merged = None if request.force and not self.is_export else saved
        draft = draft_of_reading(said, warnings, [], merged, lambda named: page_mark(passage.text, named))
        names = {mine.id: theirs.id for mine, theirs in zip((draft.said or said).objects, said.objects, strict=False)}
        reroll = tuple(name for name in (_own_name(name, names) for name in options.reroll) if name)
        options = replace(options if self.is_export else _without_settings(options), reroll=reroll)
        scene_file = saved if self.is_export and saved else self.home.scene_file(number)
        lock = default_path(scene_file.parent, scene_file.stem, "lock")
        is_its_lock = not request.fresh and bool(saved or not (self.is_export or scene_file.exists()))
        given = replace(self.given, name=page_name(self.place.name, number))
        page = Page(given, options, scene_file, lock if is_its_lock else None)
        page.draft, page.characters, page.scene_seen = draft, names, snapshot(saved) if saved else None
        self.notes += draft.notes
        return page

    def _write(self, number: int, matched: Path | None) -> None:
        page, path = self.pages[number], self.place.scene_file(number)
        self.guard = self.guard.including(files_read(page))
        self._refuse_foreign(path)
        if self.is_export:
            if copy := copy_to_write(page, path):
                write_copy(self.guard, copy.copy_of(page.scene_text), path, copy, named=False)
            else:
                raise file_error(
                    path, "this copy was edited, so it is left as it is", "make the edit beside the source"
                )
        elif matched and snapshot(path) != page.scene_seen:
            message = f"this is not page {number}'s .scene, which waits in {self.home.aside}"
            raise file_error(path, message, "give this file another name")
        elif backup := write_scene(self.guard, page, path, self.request.force, named=False):
            self.notes.append(f"replaced {path}; what it held is in {backup}")
        note_source(path, self.given.path)
        self.lock_seen[number] = snapshot(default_path(path.parent, path.stem, "lock"))

    def _refuse_foreign(self, path: Path) -> None:
        if owner := english_owner(path, self.given):
            message = f"this is the .scene of another source, {owner}, so it is left as it is"
            raise file_error(path, message, "give the outputs another name or folder")


def _without_settings(options: Options) -> Options:
    """They are in the cast, and so in each page's .scene, where an edit can change them."""
    return replace(options, style=None, seed=None, size=None, blend=None, background=None, licence=None)


def _own_name(name: str, names: dict[str, str]) -> str | None:
    """Return what a page calls the character that is to be rerolled, or None if it is not there."""
    return {"background": "background", **{theirs: mine for mine, theirs in names.items()}}.get(name.lower())


def _notes_of_moves(home: PageFiles, matched: dict[int, Path], gone: Sequence[Path]) -> Iterator[str]:
    moved = [number for number, path in matched.items() if path != home.scene_file(number)]
    if moved:
        yield f"the files of {len(moved)} page{'s' * (len(moved) > 1)} were renamed to follow the source"
    if gone:
        yield f"no longer in the source, and moved to {home.aside}: {', '.join(path.name for path in gone)}"
