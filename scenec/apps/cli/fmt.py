"""scenec fmt."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from scenec.apps.cli.arguments import read_input, scene_files
from scenec.apps.cli.reporting import Reporter
from scenec.base.diagnostics import SceneError
from scenec.base.guard import Guard, Output, snapshot, unchanged
from scenec.base.sources import file_error
from scenec.syntax import format_source

TAKES_MANY_FILES = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="FILE", help="a .scene file, a folder of them, or - to filter")
    parser.add_argument("--check", action="store_true", help="change nothing; exit 1 if a file would change")


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    reporter, untidy = Reporter(), False
    for name in scene_files(arguments.inputs):
        try:
            seen = snapshot(Path(name))
            given = read_input(name, english=False)
            if given.is_english:
                raise file_error(name, "fmt formats .scene files, and this is not one")
            text = format_source(given.source)
            # Line ends are the checkout's business: git may have been told to write CRLF.
            if not given.path and not arguments.check:
                sys.stdout.buffer.write(text.encode())
            elif text != given.source.text:
                untidy = True
                if given.path and not arguments.check:
                    Guard().write(Output(given.path, text.encode(), unchanged(seen), named=True))
                reporter.say(f"{'would reformat' if arguments.check else 'reformatted'} {name}")
        except SceneError as problem:
            reporter.report(problem.diagnostics)
        except OSError as problem:
            reporter.report(file_error(name, f"cannot write this file: {problem.strerror}").diagnostics)
    return reporter.finish() or int(untidy and arguments.check)
