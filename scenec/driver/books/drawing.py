"""Laying out and drawing the pages on all cores. A picture whose scene and lock are as they were is not drawn again."""

from __future__ import annotations

import io
import multiprocessing
import sys
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
from msgspec import Struct, field
from PIL import Image

from scenec.base.cores import all_cores, end_with_parent
from scenec.base.diagnostics import Diagnostic, SceneError, error
from scenec.base.project import within_project
from scenec.base.sources import file_error
from scenec.driver.books.page import Page
from scenec.driver.emitters import provenance_for
from scenec.outputs.picture import credits_of
from scenec.outputs.png import is_untouched, provenance_of
from scenec.outputs.seal import Provenance
from scenec.select.lock_records import Lock

if TYPE_CHECKING:
    from scenec.outputs.pdf.document import Print, Size

_PICTURES = ("image", "jpg", "webp", "ora", "svg")
_WITH_DPI = ("image", "jpg")


class Job(Struct, frozen=True):
    page: Page
    paths: Mapping[str, Path]  # of its outputs, by kind
    frame: Size | None = None  # for its picture in the PDF
    printed: Mapping[Provenance, bytes] = field(default_factory=dict)  # the pictures in the PDF as it is


class Drawn(Struct, frozen=True):
    diagnostics: tuple[Diagnostic, ...]
    outputs: Mapping[str, bytes] = field(default_factory=dict)  # by kind; those that are up to date are left out
    lock: Lock | None = None
    picture: Print | None = None
    notes: Sequence[str] = ()


_jobs: list[Job] = []  # of a worker


def draw_all(jobs: Sequence[Job], workers: int | None = None) -> Generator[Drawn, None, None]:
    """Yield the results in the order of the jobs."""
    workers = min(workers or all_cores(), len(jobs))
    if workers < 2:
        yield from map(_draw, jobs)
        return
    # A forked worker has the libraries and the casts already. Elsewhere forking is not safe.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    threads = cv2.getNumThreads()
    cv2.setNumThreads(0)  # OpenCV's own would not survive a fork
    pool = ProcessPoolExecutor(workers, context, _start_worker, (jobs,))
    try:
        yield from pool.map(_draw_number, range(len(jobs)))
    except BrokenExecutor:
        message = "a worker process was killed, perhaps for lack of memory"
        raise file_error(jobs[0].page.input.source.name, message, "try again, with --workers 1") from None
    finally:
        pool.shutdown(cancel_futures=True)
        cv2.setNumThreads(threads)


def _start_worker(jobs: Sequence[Job]) -> None:
    end_with_parent()
    cv2.setNumThreads(0)
    _jobs[:] = jobs


def _draw_number(number: int) -> Drawn:
    return _draw(_jobs[number])


def _draw(job: Job) -> Drawn:
    page = job.page
    try:
        _ = page.scene
        outputs = {
            kind: page.emit(kind, path.suffix)
            for kind, path in job.paths.items()
            if not (kind in _PICTURES and _is_current(page, path, kind))
        }
        picture = None
        if job.frame:
            from scenec.driver.printing import printed

            picture = printed(page, job.frame, job.printed)
        lock = page.lock if picture or job.paths.keys() - {"graph"} else None
        return Drawn(page.warnings, outputs, lock, picture, page.notes)
    except SceneError as problem:
        return Drawn((*page.warnings, *problem.diagnostics))
    except Exception as problem:  # a fault of ours on one page must not cost the others
        return Drawn((internal_error(page, problem),))
    finally:
        for large in ("pixels", "pixels_with_alpha"):
            vars(page).pop(large, None)


def internal_error(page: Page, problem: Exception) -> Diagnostic:
    hint = "this is a fault in scenec; please report it with this input"
    return error(page.draft.scene.span, f"internal error: {problem!r}", hint)


def _is_current(page: Page, path: Path, kind: str) -> bool:
    if not (path.is_file() and within_project(path, path.parent)):
        return False
    content = path.read_bytes()
    if provenance_of(content) != provenance_for(page) or not is_untouched(content):
        return False
    if kind not in _WITH_DPI:
        return True
    info = Image.open(io.BytesIO(content)).info
    credits = credits_of(page.placement)
    return (round(info.get("dpi", (0, 0))[0]), info.get("Copyright", credits)) == (page.options.dpi, credits)
