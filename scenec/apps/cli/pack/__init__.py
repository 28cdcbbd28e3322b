"""scenec pack."""

from __future__ import annotations

import argparse
from collections.abc import Callable

from scenec.apps.cli.pack import browsing, changing, importing, vendoring
from scenec.apps.cli.reporting import Reporter
from scenec.base.diagnostics import SceneError
from scenec.base.sources import file_error


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def add(name: str, summary: str, action: Callable[[argparse.Namespace, Reporter], None]) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=summary, description=summary)
        added.set_defaults(action=action)
        return added

    for module in (importing, browsing, changing, vendoring):
        module.add_actions(add)


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    reporter = Reporter()
    try:
        arguments.action(arguments, reporter)
    except SceneError as problem:
        reporter.report(problem.diagnostics)
    except BrokenPipeError:
        raise
    except OSError as problem:
        reporter.report(file_error(problem.filename or "pack", f"cannot use this file: {problem.strerror}").diagnostics)
    return reporter.finish()
