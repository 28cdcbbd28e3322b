"""scenec compile --pages, --cards, and the options of print."""

from __future__ import annotations

import argparse
from collections.abc import Callable

from scenec.apps.cli.reporting import Reporter
from scenec.base.diagnostics import Diagnostic, SceneError
from scenec.base.inputs import Input
from scenec.base.sources import file_error
from scenec.driver.books.plan import CARDS_A_PAGE, MOST_CARDS_A_PAGE, ONE_SCALE, SCALES, WORDS, Plan
from scenec.driver.build import Request
from scenec.outputs.names import PAPERS, PRINT_DPI

_DPI = 36, 1200
_MOST_WORKERS = 61  # as Windows allows


def add_book_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("books, cards and print")
    kind = group.add_mutually_exclusive_group()
    kind.add_argument("--pages", action="store_true", help="a picture for each paragraph or section, with one cast")
    kind.add_argument("--cards", action="store_true", help="a picture for each line, with one cast and one camera")
    group.add_argument("--paper", type=str.lower, choices=PAPERS, default=PAPERS[0], help="of a PDF (default: a4)")
    group.add_argument("--dpi", type=_between(*_DPI), default=PRINT_DPI, metavar="N", help=f"default: {PRINT_DPI}")
    group.add_argument("--words", choices=WORDS, help="where a PDF has them; back is for cards (default: under)")
    per_page = f"cards on a sheet (default: {CARDS_A_PAGE})"
    group.add_argument("--per-page", type=_between(1, MOST_CARDS_A_PAGE), metavar="N", help=per_page)
    group.add_argument("--scale", choices=SCALES, help="each: cards with nothing in common fill their frames")
    group.add_argument("--workers", type=_between(1, _MOST_WORKERS), metavar="N", help="default: all cores")


def plan_of(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> Plan | None:
    """Return what the options ask of pages or cards, or None if they ask for neither."""
    of_cards = {"--per-page": arguments.per_page, "--words back": arguments.words == "back", "--scale": arguments.scale}
    for option in (option for option, is_given in of_cards.items() if is_given and not arguments.cards):
        parser.error(f"{option} needs --cards")
    if arguments.pages or arguments.cards:
        words, per_page = arguments.words or WORDS[0], arguments.per_page or CARDS_A_PAGE
        return Plan(arguments.pages, words, per_page, arguments.workers, arguments.scale or ONE_SCALE)
    if arguments.words:
        parser.error("--words needs --pages or --cards")
    return None


def compile_book(given: Input, request: Request, plan: Plan, reporter: Reporter) -> None:
    """Make the pages, and tell of each as it is done."""
    from scenec.driver.books.manuscript import cards_of, story_of

    try:
        if given.path and given.path.suffix.lower() == ".scene":
            raise file_error(given.path, f"--{plan.unit}s needs English, and this is a .scene")
        manuscript = (story_of if plan.is_story else cards_of)(given)
        from scenec.driver.books.binding import Binding

        told: set[Diagnostic] = set()  # a place or a look that carries on over pages is warned of once
        for progress in Binding(given, manuscript, request, plan).run():
            reporter.report([found for found in progress.diagnostics if found not in told])
            told.update(progress.diagnostics)
            for note in progress.notes:
                reporter.note(note)
            if progress.step:
                outcome = "failed" if progress.failed else ", ".join(map(str, progress.written)) or "unchanged"
                reporter.say(f"{given.source.name}, {progress.step} -> {outcome}")
    except SceneError as problem:
        reporter.report(problem.diagnostics)
    except OSError as problem:
        reporter.report(
            file_error(given.source.name, f"cannot write {problem.filename}: {problem.strerror}").diagnostics
        )


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 10 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {low} to {high}")
        return int(text)

    return number
