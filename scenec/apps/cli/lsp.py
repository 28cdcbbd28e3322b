"""scenec lsp."""

from __future__ import annotations

import argparse

from scenec.apps.cli.arguments import add_pack_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pack_option(parser)
    parser.add_argument("--stdio", action="store_true", help="accepted for editors that pass it; there is no other way")


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    from scenec.apps.lsp.server import SceneServer

    server = SceneServer(tuple(arguments.pack))
    server.start_io()
    return 0 if server.stopped_cleanly else 1  # as the protocol asks
