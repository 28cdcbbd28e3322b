"""Compiling a story or a set of cards to files. A page that fails is reported, and the others are still made."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from scenec.assets import fonts
from scenec.base.diagnostics import Diagnostic, SceneError, did_you_mean, error, warning
from scenec.base.guard import Output, Permit, snapshot
from scenec.base.inputs import Input
from scenec.base.records import replace
from scenec.base.sources import file_error
from scenec.driver.books.drawing import Drawn, Job, draw_all, internal_error
from scenec.driver.books.first_looks import with_first_looks
from scenec.driver.books.manuscript import Manuscript
from scenec.driver.books.page import Page
from scenec.driver.books.page_files import page_name
from scenec.driver.books.plan import ONE_SCALE, Plan, Progress
from scenec.driver.books.reading import read_cards, read_pages
from scenec.driver.books.same_camera import set_apart, with_same_camera
from scenec.driver.books.same_looks import unlike_looks, with_same_looks, with_same_sizes
from scenec.driver.books.same_places import with_same_places
from scenec.driver.books.sources import Sources
from scenec.driver.build import Request, how_lock_differs
from scenec.driver.inputs import packs_read
from scenec.driver.owners import english_owner
from scenec.driver.saving import lock_outputs
from scenec.ir import DEFAULT_CANVAS
from scenec.layout.lock import print_lock
from scenec.outputs.names import SUFFIXES, default_path
from scenec.outputs.ownership import is_own_output, output_permit
from scenec.select.memory import BACKGROUND

if TYPE_CHECKING:
    from scenec.outputs.pdf.book import Book
    from scenec.outputs.pdf.cards import Sheets
    from scenec.outputs.pdf.document import Print


class Binding(Struct, dict=True):
    given: Input
    manuscript: Manuscript
    request: Request
    plan: Plan

    def __post_init__(self) -> None:
        self._sources = Sources(self.given, self.request)
        self._kinds = [kind for kind in self.request.emit if kind not in ("scene", "pdf")]
        self._kinds += ["explanation"] * self.request.explain
        self._pdf = self.request.path(self.given, "pdf") if "pdf" in self.request.emit else None
        self._warnings: dict[int, list[Diagnostic]] = defaultdict(list)
        self.pages: dict[int, Page] = {}  # by number, once they are planned
        self._cameras: list[list[int]] = []  # the numbers of the cards that should share each

    def run(self) -> Iterator[Progress]:
        """Yield what was done, page by page. Raises SceneError or OSError for what concerns them all."""
        sources, passages, request = self._sources, self.manuscript.passages, self.request
        if self._pdf:
            sources.guard.check(self._pdf, output_permit(request.force), self._pdf == request.output)
        read = read_pages if self.plan.is_story else read_cards
        sources.prepare(self.manuscript, read(self.manuscript, request.options.parser), self.plan.is_story)
        yield Progress(notes=tuple(sources.notes))
        self._check_rerolls()
        pages, form = self._planned(), self._form()
        self.pages = pages
        results = draw_all(list(self._jobs(pages, form)), self.plan.workers)
        drawn: dict[int, Drawn] = {}
        for number in range(1, len(passages) + 1):
            result = next(results) if number in pages else Drawn(sources.failures[number])
            progress = self._saved(number, pages.get(number), result)
            drawn[number] = replace(result, outputs={}, picture=None if progress.failed else result.picture)
            yield progress
        results.close()
        notes = dict.fromkeys(note for result in drawn.values() for note in result.notes)
        yield Progress(diagnostics=self._strictly(self._lost_cameras(drawn)), notes=tuple(notes))
        self._remove_spare_outputs()
        if self._pdf and form:
            yield self._bound(self._pdf, form, [result.picture for result in drawn.values()])

    def _check_rerolls(self) -> None:
        known = {BACKGROUND, *(name for page in self._sources.pages.values() for name in page.characters.values())}
        for name in (name for name in self.request.options.reroll if name.lower() not in known):
            message = f"cannot reroll '{name}': nothing in the cast is called that"
            raise SceneError(error(self.given.source.span(), message, *did_you_mean(name, known)))

    def _planned(self) -> dict[int, Page]:
        """Return the pages that can be cast, each with its advice."""
        sources, is_story = self._sources, self.plan.is_story
        if not self._pdf and set(self._kinds) <= {"graph"}:
            return sources.pages
        pages = {}
        for number, page in (with_first_looks(sources.pages) if is_story else sources.pages).items():
            try:
                _ = page.cast
                pages[number], sources.guard = page, sources.guard.including(packs_read(page))
            except SceneError as problem:
                sources.failures[number] = (*page.warnings, *problem.diagnostics)
            except Exception as problem:  # a fault of ours on one page must not cost the others
                sources.failures[number] = (internal_error(page, problem),)
        pages = with_same_looks(pages, is_story)
        for number, found in unlike_looks(pages, is_story):
            self._warnings[number].append(found)
        if is_story:
            return with_same_places(with_same_sizes(pages))
        sets = with_same_camera(pages, self.plan.scale == ONE_SCALE)
        for number in set_apart(sets) if self.plan.scale == ONE_SCALE else ():
            message = "this card has a closer camera than the largest things have, in whose view it would be a speck"
            hint = "put things of like size in one file, or let each fill its card with --scale each"
            self._warnings[number].append(warning(self.manuscript.passages[number - 1].span, message, hint))
        self._cameras = [list(cards) for cards in sets]
        return dict(sorted(pair for cards in sets for pair in cards.items()))

    def _form(self) -> Book | Sheets | None:
        if self._pdf is None:
            return None
        from scenec.outputs.pdf.book import Book
        from scenec.outputs.pdf.cards import Sheets

        paper, canvas, plan = self.request.options.paper, self._sources.canvas or DEFAULT_CANVAS, self.plan
        return (
            Book(paper, canvas, plan.words != "none")
            if plan.is_story
            else Sheets(paper, canvas, plan.per_page, plan.words)
        )

    def _jobs(self, pages: Mapping[int, Page], form: Book | Sheets | None) -> Iterator[Job]:
        printed, frame = {}, form.frame if form else None
        if self._pdf and self._pdf.is_file() and is_own_output(self._pdf):
            from scenec.outputs.pdf.document import pictures_in

            printed = pictures_in(self._pdf.read_bytes())
        for number, page in pages.items():
            yield Job(page, {kind: self._path(number, kind) for kind in self._kinds}, frame, printed)

    def _path(self, number: int, kind: str) -> Path:
        place = self._sources.place
        return default_path(place.folder, page_name(place.name, number), kind)

    def _saved(self, number: int, page: Page | None, result: Drawn) -> Progress:
        passage = self.manuscript.passages[number - 1]
        found = [*result.diagnostics, *self._strictly(self._warnings[number])]
        if self._pdf and self.plan.words != "none":
            found += self._strictly(fonts.printable(passage.text, passage.span)[1])
        written: list[Path] = []
        if page and not any(each.severity == "error" for each in found):
            try:
                written = self._write(number, page, result)
            except SceneError as problem:
                found += problem.diagnostics
        errors = [each for each in found if each.severity == "error"]
        if errors and not any(each.span.source.name == passage.span.source.name and each.span.end for each in errors):
            found.append(error(passage.span, f"this {self.plan.unit} was not drawn, for the reason given with it"))
        step = f"{self.plan.unit} {number} of {len(self.manuscript.passages)}"
        return Progress(step, tuple(written), tuple(dict.fromkeys(found)))

    def _write(self, number: int, page: Page, result: Drawn) -> list[Path]:
        sources, lock_file = self._sources, self._path(number, "lock")
        outputs = [
            Output(path, content, output_permit(self.request.force))
            for kind, content in result.outputs.items()
            if snapshot(path := self._path(number, kind)) != content
        ]
        paths = [output.path for output in outputs]
        if result.lock and self.request.locked and result.lock != page.previous_lock and not page.options.size:
            hint = "compile without --locked to update it"
            raise file_error(page.lock_file or lock_file, how_lock_differs(page.previous_lock, result.lock), hint)
        if result.lock and (result.lock != page.previous_lock or page.lock_file != lock_file):
            outputs += lock_outputs(lock_file, sources.lock_seen[number], print_lock(result.lock).encode())
        sources.guard.write(*outputs)
        return [*([self._path(number, "scene")] if page.draft.changes_file and not sources.is_export else []), *paths]

    def _lost_cameras(self, drawn: Mapping[int, Drawn]) -> Iterator[Diagnostic]:
        for numbers in self._cameras:
            views = {
                n: (v.asset, v.crop, v.camera_height) for n in numbers if (lock := drawn[n].lock) and (v := lock.view)
            }
            usual = next(iter(Counter(views.values()).most_common(1)), (None,))[0]
            for number in (number for number, view in views.items() if view != usual):
                span = self.manuscript.passages[number - 1].span
                yield warning(span, "this card has another camera than the rest", "try --fresh, or another --seed")

    def _strictly(self, found: Iterator[Diagnostic] | list[Diagnostic]) -> tuple[Diagnostic, ...]:
        return tuple(replace(each, severity="error") if self.request.options.strict else each for each in found)

    def _remove_spare_outputs(self) -> None:
        """Delete scenec's own unchanged outputs for pages past the last, as an export of a longer source has left."""
        sources = self._sources
        for kind in self._kinds if sources.is_export else ():
            for number, path in sources.place.numbered(SUFFIXES[kind]):
                is_anothers = english_owner(sources.place.scene_file(number), self.given)
                if number > len(self.manuscript.passages) and not is_anothers:
                    sources.guard.delete(path, Permit(is_own_output))

    def _bound(self, path: Path, form: Book | Sheets, pictures: list[Print | None]) -> Progress:
        from scenec.outputs.pdf.book import Leaf

        manuscript = self.manuscript
        if not any(pictures):
            return Progress()
        leaves = [Leaf(each.paragraphs, picture) for each, picture in zip(manuscript.passages, pictures, strict=True)]
        content = form.document(manuscript.title, manuscript.byline, leaves, manuscript.credits)
        words = " ".join((manuscript.title * self.plan.is_story, manuscript.byline, *manuscript.credits))
        found = self._strictly(fonts.printable(words, self.given.source.span())[1])
        if any(each.severity == "error" for each in found) or (path.is_file() and path.read_bytes() == content):
            return Progress("the PDF", (), found)
        self._sources.guard.write(Output(path, content, output_permit(self.request.force), path == self.request.output))
        return Progress("the PDF", (path,), found)
