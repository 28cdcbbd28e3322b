"""scenec describe."""

from __future__ import annotations

import argparse

from scenec.apps.cli.arguments import read_input
from scenec.apps.cli.reporting import Reporter, printable
from scenec.base.diagnostics import SceneError
from scenec.driver.compiler import Compilation, Options
from scenec.english import to_text

TAKES_MANY_FILES = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs", nargs="+", metavar="INPUT", help="a .scene or .txt file, or -; one line is written for each"
    )


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    reporter = Reporter()
    for name in arguments.inputs:
        try:
            given = read_input(name)
            print(printable(to_text(Compilation(given, Options(), None if given.is_english else given.path).scene)))
        except SceneError as problem:
            reporter.report(problem.diagnostics)
    return reporter.finish()
