"""scenec model download: the one command that fetches stanza's English model."""

from __future__ import annotations

import argparse

from scenec.apps.cli.reporting import Reporter
from scenec.base.diagnostics import SceneError
from scenec.english.parse.stanza_parser import download_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("download",))
    parser.epilog = "The model goes to stanza's own folder, or to the one that STANZA_RESOURCES_DIR names."


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    reporter = Reporter()
    try:
        download_model()
    except SceneError as problem:
        reporter.report(problem.diagnostics)
    else:
        reporter.say("The model is ready. Use it with: scenec compile --parser stanza")
    return reporter.finish()
