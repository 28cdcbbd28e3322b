"""`scenec COMMAND`. Only the module of the command that runs is imported."""

from __future__ import annotations

import argparse
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module

from scenec.base.cores import tune_process

# Each names a module here with `add_arguments(parser)` and `run(arguments, parser) -> exit status`.
COMMANDS = {
    "compile": "turn English or a .scene into a picture",
    "check": "find errors without drawing, or tell whether the outputs are up to date",
    "fmt": "rewrite .scene files in the canonical form",
    "diff": "show how two scenes differ in meaning",
    "git": "set up git to diff and merge scenes and locks by meaning",
    "describe": "write a scene as plain English, for alt text and captions",
    "model": "download the English model of the stanza parser",
    "pack": "work with packs of cut-outs and backgrounds",
    "generate": "make a labelled data set from scenes or captions",
    "train": "fit the model of what goes where, or a pack's patch embedding",
    "watch": "recompile on every save, and show the picture in a local page",
    "lsp": "run the language server, for editors",
    "completion": "print a shell completion script",
}


@contextmanager
def _stopping_tidily() -> Iterator[None]:
    """`kill` and a closed terminal unwind the command as Ctrl-C does, so that it leaves no drafts behind."""
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    is_main = threading.current_thread() is threading.main_thread()
    taken = [stop for stop in stops if is_main and signal.getsignal(stop) == signal.SIG_DFL]
    for stop in taken:
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for stop in taken:
            signal.signal(stop, signal.SIG_DFL)


def main(argv: Sequence[str] | None = None) -> int:
    argv = list(sys.argv[1:] if argv is None else argv)
    tune_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(
        prog="scenec", description="A compiler for pictures.", epilog='Try: scenec compile --text "A cat on a chair."'
    )
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    parsers = {name: commands.add_parser(name, help=summary, description=summary) for name, summary in COMMANDS.items()}
    if not argv or argv[0] not in COMMANDS:
        if not parser.parse_args(argv).version:
            parser.error("name a command: " + ", ".join(COMMANDS))
        from importlib.metadata import version

        print(f"scenec {version('scenec')}")
        return 0

    command, command_parser = import_module(f"scenec.apps.cli.{argv[0]}"), parsers[argv[0]]
    command.add_arguments(command_parser)
    # Options may stand between files, but argparse cannot allow both that and "--".
    intermixed = getattr(command, "TAKES_MANY_FILES", False) and "--" not in argv
    parse = command_parser.parse_intermixed_args if intermixed else command_parser.parse_args
    try:
        with nullcontext() if argv[0] == "lsp" else _stopping_tidily():  # the server writes nothing
            return int(command.run(parse(argv[1:]), command_parser))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 141
