"""Arguments that several commands share."""

from __future__ import annotations

import argparse
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from scenec.base import limits
from scenec.base.inputs import Input, file_input, nameless_input
from scenec.base.sources import decode_source
from scenec.driver.compiler import Options
from scenec.ir import BLENDS, LICENCES, PLAIN_BACKGROUNDS, STYLES

STANDARD_INPUT = "-"


def add_pack_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pack", action="append", default=[], metavar="NAME_OR_FOLDER", help="tried in order, before the starter pack"
    )


def add_parser_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--parser", choices=("builtin", "stanza"), default="builtin", help="the English parser")


def add_licence_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--licence", "--license", choices=LICENCES, help="permissive: only assets that ask no more than credit"
    )


def add_picture_options(parser: argparse.ArgumentParser) -> None:
    add_pack_option(parser)
    parser.add_argument("--style", choices=STYLES)
    parser.add_argument("--seed", type=int, metavar="N", help="another seed gives another picture")
    parser.add_argument("--size", type=_size, metavar="WxH", help="default: 1024x768")
    parser.add_argument("--blend", choices=BLENDS, help="how cut-outs are joined to the background (default: auto)")
    parser.add_argument("--background", choices=PLAIN_BACKGROUNDS, help="a plain or transparent ground, with shadows")
    add_licence_option(parser)
    add_parser_option(parser)
    parser.add_argument(
        "--imagine", action=argparse.BooleanOptionalAction, help="add what the English implies, on marked lines"
    )
    parser.add_argument(
        "--model", type=lambda name: Path(name).absolute(), metavar="FILE", help="one that scenec train wrote"
    )
    parser.add_argument("--allow-missing", action="store_true", help="leave out what cannot be drawn, with a warning")
    parser.add_argument("--strict", action="store_true", help="treat warnings as errors")


def picture_options(arguments: argparse.Namespace) -> Options:
    plain = ("style", "seed", "size", "blend", "background", "allow_missing", "strict", "parser", "imagine", "model")
    return Options(
        packs=tuple(arguments.pack), licence=arguments.licence, **{key: getattr(arguments, key) for key in plain}
    )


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


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*([0-9]{1,12})\s*[xX×]\s*([0-9]{1,12})\s*", text)
    if size is None:
        raise argparse.ArgumentTypeError(f"'{text}' is not a size such as 1024x768")
    return int(size[1]), int(size[2])
