"""scenec watch."""

from __future__ import annotations

import argparse
import signal
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from scenec.apps.cli.arguments import STANDARD_INPUT, add_licence_option, add_pack_option, add_parser_option
from scenec.apps.cli.reporting import Reporter
from scenec.base.diagnostics import SceneError
from scenec.ir import STYLES

if TYPE_CHECKING:
    from scenec.apps.watch.compiling import Outcome
    from scenec.apps.watch.server import PreviewServer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="FILE", help="a .txt (English) or .scene file; a new name starts an empty one")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--pages", action="store_true", help="a book: a picture for each paragraph or section")
    kind.add_argument("--cards", action="store_true", help="a picture for each line")
    parser.add_argument("--open", action="store_true", help="open the page in the browser")
    parser.add_argument("--port", type=int, default=0, metavar="N", help="on 127.0.0.1 (default: any free one)")
    parser.add_argument("--out-dir", type=Path, metavar="DIR", help="default: beside the input")
    add_pack_option(parser)
    parser.add_argument("--style", choices=STYLES)
    add_licence_option(parser)
    add_parser_option(parser)
    parser.add_argument("--allow-missing", action="store_true", help="leave out what cannot be drawn, with a warning")
    parser.add_argument("--strict", action="store_true", help="treat warnings as errors")
    parser.add_argument(
        "--force",
        action="store_true",
        help="at the start, replace an edited .scene (with a backup) or a foreign picture",
    )
    parser.add_argument("--fresh", action="store_true", help="at the start, ignore the lock")


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    _check(arguments, parser)

    from scenec.apps.watch.files import start_if_new
    from scenec.apps.watch.server import PreviewServer
    from scenec.apps.watch.watcher import Watcher
    from scenec.driver.books.plan import Plan
    from scenec.driver.build import Request
    from scenec.driver.compiler import Options

    reporter, noted = Reporter(), set[str]()

    def report(outcome: Outcome) -> None:
        reporter.report(outcome.diagnostics)
        for note in (note for note in outcome.notes if note not in noted):  # or every compile would repeat them
            noted.add(note)
            reporter.note(note)
        if outcome.written and not outcome.failed:
            reporter.say(f"{arguments.input} -> {', '.join(map(str, outcome.written))}")

    plain = {key: getattr(arguments, key) for key in ("style", "allow_missing", "strict", "parser")}
    options = Options(packs=tuple(arguments.pack), licence=arguments.licence, **plain)
    request = Request(options, out_dir=arguments.out_dir, force=arguments.force, fresh=arguments.fresh)
    plan = Plan(arguments.pages) if arguments.pages or arguments.cards else None
    try:
        if start_if_new(Path(arguments.input)):
            reporter.note(f"{arguments.input} is new; type in the page, or in an editor")
        watcher = Watcher(Path(arguments.input), request, report, plan)
    except SceneError as problem:
        reporter.report(problem.diagnostics)
        return 1
    if not watcher.sheet.keeps_lock:
        reporter.note("an option overrides the file, so the lock is not written")
    try:
        server = PreviewServer(watcher, arguments.port)
    except OSError as problem:
        parser.exit(1, f"scenec watch: error: cannot listen on port {arguments.port}: {problem.strerror}\n")
    with server:
        try:
            _serve(server, reporter, arguments.open)
        except OSError as problem:  # the system limits how many programs may watch files
            parser.exit(1, f"scenec watch: error: cannot watch files: {problem}; try WATCHFILES_FORCE_POLLING=1\n")
    return 0


def _check(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> None:
    if arguments.input == STANDARD_INPUT:
        parser.error("watch needs a file")
    if not 0 <= arguments.port <= 65535:
        parser.error("a port is from 0 to 65535")
    if (arguments.pages or arguments.cards) and arguments.input.lower().endswith(".scene"):
        parser.error("--pages and --cards need English, and this is a .scene")


def _serve(server: PreviewServer, reporter: Reporter, opens_browser: bool) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
    try:
        reporter.say(f"watching at {server.url} (Ctrl-C stops)")
        if opens_browser:
            import webbrowser

            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.watcher.watch(threading.Event())
    except KeyboardInterrupt:  # the usual way to end, so no failure
        pass
    finally:
        server.shutdown()
        server.watcher.turn.acquire(timeout=5)  # let an action finish its files, and start no other
