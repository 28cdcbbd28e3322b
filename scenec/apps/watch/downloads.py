"""The picture or the book as a file to keep. Nothing is written: the browser saves it."""

from __future__ import annotations

from scenec.apps.watch.watcher import Watcher
from scenec.driver.books.manuscript import Manuscript
from scenec.driver.books.plan import Plan
from scenec.driver.compiler import Compilation
from scenec.syntax.editing.pins import CannotEdit

TYPES = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml", "pdf": "application/pdf"}
TYPES["book"] = TYPES["pdf"]
_PRINT_SIDES = 3508, 2480  # pixels: A4 at 300 dpi


def download(watcher: Watcher, kind: str, is_for_print: bool) -> bytes:
    """Return the file of one of TYPES. Raises CannotEdit or SceneError."""
    with watcher.turn:
        watcher.catch_up()
        sheet, manuscript = watcher.sheet, watcher.outcome.manuscript
        if sheet.picture is None or sheet.failed or (kind == "book" and watcher.outcome.failed):
            raise CannotEdit("there is no picture of these words yet; mend the error first")
        if kind == "book" and watcher.plan and manuscript:
            return _bound(watcher.plan, manuscript, [s.picture.compilation for s in watcher.sheets if s.picture])
        compilation = sheet.picture.compilation
        if kind in ("png", "jpg") and is_for_print:
            compilation = _at_print_size(compilation)
        return compilation.emit({"png": "image", "book": "pdf"}.get(kind, kind))


def _at_print_size(compilation: Compilation) -> Compilation:
    width, height = canvas = compilation.placement.view.canvas
    factor = min(most / side for most, side in zip(_PRINT_SIDES, sorted(canvas, reverse=True), strict=True))
    return compilation.at_size((round(width * factor), round(height * factor))) if factor > 1 else compilation


def _bound(plan: Plan, manuscript: Manuscript, pages: list[Compilation]) -> bytes:
    from scenec.driver.printing import printed
    from scenec.outputs.pdf.book import Book, Leaf
    from scenec.outputs.pdf.cards import Sheets

    paper, canvas = pages[0].options.paper, pages[0].placement.view.canvas
    form = Book(paper, canvas, True) if plan.is_story else Sheets(paper, canvas, plan.per_page, plan.words)
    prints = (printed(page, form.frame) for page in pages)
    leaves = [Leaf(passage.paragraphs, each) for passage, each in zip(manuscript.passages, prints, strict=True)]
    return form.document(manuscript.title, manuscript.byline, leaves, manuscript.credits)
