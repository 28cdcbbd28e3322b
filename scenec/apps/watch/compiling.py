"""One compile of the watched file, as one picture or as a book."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from scenec.apps.watch.files import Files
from scenec.apps.watch.picture import Picture
from scenec.base.diagnostics import Diagnostic, SceneError
from scenec.base.inputs import Input
from scenec.base.records import replace
from scenec.driver.books.binding import Binding
from scenec.driver.books.manuscript import Manuscript, cards_of, story_of
from scenec.driver.books.page_files import page_name
from scenec.driver.books.plan import Plan
from scenec.driver.build import Request, build
from scenec.driver.compiler import Compilation
from scenec.driver.frontend import Draft
from scenec.ir import Scene
from scenec.layout.lock import print_lock
from scenec.outputs.names import default_path
from scenec.select.lock_records import Settings


@dataclass(frozen=True)
class Sheet:
    """One picture's files: those of the scene, or of a page or card."""

    scene_file: Path
    lock_file: Path
    compilation: Compilation | None = None
    picture: Picture | None = None  # the last good one
    failed: bool = True
    words: str = ""  # of a page or card

    @property
    def draft(self) -> Draft:
        """An empty one if the compile got to none."""
        with suppress(SceneError):
            if self.compilation:
                return self.compilation.draft
        return Draft(Scene(()), "")

    @property
    def keeps_lock(self) -> bool:
        """False while an option beats a statement."""
        with suppress(SceneError):
            return not self.compilation or Settings.of(self.compilation.scene) == Settings.of(self.compilation.written)
        return True

    def own_writes(self) -> dict[Path, bytes]:
        """Return what its compile would have left in its files."""
        found = {}
        with suppress(SceneError):
            if self.compilation and self.compilation.draft.changes_file:
                found[self.scene_file] = self.compilation.emit("scene")
            if self.picture and not self.failed:
                found[self.lock_file] = print_lock(self.picture.layout.lock).encode()
        return found


@dataclass
class Outcome:
    """Of one compile. It has no sheets if it got to none."""

    diagnostics: Sequence[Diagnostic] = ()
    notes: Sequence[str] = ()
    written: Sequence[Path] = ()
    sheets: list[Sheet] = field(default_factory=list)
    manuscript: Manuscript | None = None
    is_blank: bool = False  # nothing has been typed yet

    @property
    def failed(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.diagnostics)


def compile_picture(given: Input, request: Request, files: Files) -> Outcome:
    result = build(given, request)
    picture = None if result.errors else Picture(files.picture.read_bytes(), result.compilation)
    sheet = Sheet(files.scene, files.lock, result.compilation, picture, bool(result.errors))
    return Outcome(result.diagnostics, result.notes, result.written, [sheet])


def compile_book(given: Input, request: Request, files: Files, plan: Plan) -> Outcome:
    manuscript = (story_of if plan.is_story else cards_of)(given)
    # One process: a server's threads would not survive a fork, and the layouts are needed here.
    binding = Binding(given, manuscript, request, replace(plan, workers=1))
    steps = list(binding.run())
    sheets = []
    for number, (passage, step) in enumerate(zip(manuscript.passages, (s for s in steps if s.step), strict=False), 1):
        name, page = page_name(files.scene.stem, number), binding.pages.get(number)
        scene, lock, image = (default_path(files.scene.parent, name, kind) for kind in ("scene", "lock", "image"))
        picture = Picture(image.read_bytes(), page) if page and not step.failed else None
        if page and page.scene_file:  # an export follows the files beside the source
            scene, lock = page.scene_file, page.lock_file or lock
        sheets.append(Sheet(scene, lock, page, picture, picture is None, passage.text))
    diagnostics = list(dict.fromkeys(found for step in steps for found in step.diagnostics))
    notes, written = [note for step in steps for note in step.notes], [path for step in steps for path in step.written]
    return Outcome(diagnostics, notes, written, sheets, manuscript)
