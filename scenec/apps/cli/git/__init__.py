"""scenec git."""

from __future__ import annotations

import argparse
from pathlib import Path

from scenec.apps.cli.git import merging, setup
from scenec.apps.cli.reporting import Reporter
from scenec.base.diagnostics import SceneError
from scenec.base.sources import file_error

_SETUP = "make git diff and merge .scene files and locks by meaning; once for each clone"
_DRIVERS = {
    "merge-scene": (merging.merge_scene, "git's merge driver for a .scene; exits 1 if it leaves a conflict"),
    "merge-lock": (merging.merge_lock, "git's merge driver for a lock"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action", required=True)
    setting_up = actions.add_parser("setup", help=_SETUP, description=_SETUP)
    setting_up.add_argument("folder", nargs="?", type=Path, default=Path(), metavar="DIR", help="in the work tree")
    for name, (_, summary) in _DRIVERS.items():
        driver = actions.add_parser(name, help=summary, description=summary)
        driver.add_argument("base", type=Path, help="the common ancestor")
        driver.add_argument("ours", type=Path, help="our version, which the result replaces")
        driver.add_argument("theirs", type=Path, help="their version")
        driver.add_argument("name", nargs="?", help="what to call the file in messages")


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    reporter = Reporter()
    try:
        if arguments.action == "setup":
            reporter.say("\n".join(setup.set_up(arguments.folder)) or "git is set up already")
        else:
            name = arguments.name or str(arguments.ours)
            clashes = _DRIVERS[arguments.action][0](merging.Versions(arguments.base, arguments.ours, arguments.theirs))
            reporter.report(found for clash in clashes for found in file_error(name, clash).diagnostics)
    except SceneError as problem:
        reporter.report(problem.diagnostics)
    except OSError as problem:
        reporter.report(file_error(problem.filename or "git", problem.strerror or str(problem)).diagnostics)
    return reporter.finish()
