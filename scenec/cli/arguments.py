"""Arguments that several commands share."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from scenec import limits
from scenec.inputs import Input, file_input, nameless_input
from scenec.sources import decode_source

STANDARD_INPUT = "-"


def add_pack_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pack", action="append", default=[], metavar="NAME_OR_FOLDER", help="tried in order, before the starter pack"
    )


def add_parser_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--parser", choices=("builtin", "stanza"), default="builtin", help="the English parser")


def read_input(name: str, english: bool | None = None) -> Input:
    if name == STANDARD_INPUT:
        return nameless_input(decode_source("<stdin>", sys.stdin.buffer.read(limits.SOURCE_BYTES + 1)), english)
    return file_input(Path(name))


def scene_files(names: Iterable[str]) -> Iterator[str]:
    """The files named, and the .scene files in the folders named, hidden folders aside."""
    for name in names:
        if name != STANDARD_INPUT and os.path.isdir(name):
            found = (path for path in sorted(Path(name).rglob("*.scene")) if path.is_file() and not path.is_symlink())
            yield from (str(path) for path in found if not any(part[0] == "." for part in path.relative_to(name).parts))
        else:
            yield name
