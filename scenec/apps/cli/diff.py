"""scenec diff, by hand or as git's diff driver."""

from __future__ import annotations

import argparse
import json
import os
import re
from pathlib import Path

import msgspec

from scenec.apps.cli.arguments import add_pack_option, read_input
from scenec.apps.cli.reporting import Reporter, printable
from scenec.base.diagnostics import SceneError, Source
from scenec.base.inputs import Input
from scenec.base.records import replace
from scenec.base.sources import file_error
from scenec.edits.diff import Change, differences
from scenec.edits.renaming import named_as_before
from scenec.ir import Scene
from scenec.syntax import parse, print_scene

TAKES_MANY_FILES = True
_SAME, _DIFFERENT, _TROUBLE = 0, 1, 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "scenec diff [options] OLD NEW"
    parser.epilog = "Exit 0: the same. 1: different. 2: trouble. Given git's seven or nine arguments, it exits 0."
    parser.add_argument("files", nargs="+", metavar="OLD NEW", help=".scene or .txt files")
    parser.add_argument("--format", choices=("text", "json", "markdown"), default="text")
    parser.add_argument("--image", type=Path, metavar="FILE", help="write before and after, with the changes outlined")
    add_pack_option(parser)


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    files = arguments.files
    if len(files) == 1 and "GIT_DIFF_PATH_COUNTER" in os.environ:
        print(f"{printable(files[0])}: unmerged")
        return _SAME
    if len(files) in (7, 9):  # path, then file, hash and mode of each side, then a rename's new path and report
        labels = files[0], files[7] if len(files) == 9 else files[0]
        print(printable(f"diff --scenec a/{labels[0]} b/{labels[1]}"), flush=True)
        if _compare((files[1], files[4]), labels, arguments) == _SAME:
            print("no change in meaning")
        return _SAME  # git stops at any other status
    if len(files) != 2:
        parser.error("give two files, OLD and NEW")
    return _compare((files[0], files[1]), (files[0], files[1]), arguments)


def _compare(files: tuple[str, str], labels: tuple[str, str], arguments: argparse.Namespace) -> int:
    try:
        old_input, new_input = (_read(file, label) for file, label in zip(files, labels, strict=True))
        old, new = _scene(old_input), _scene(new_input)
        new = named_as_before(old, new) if new_input.is_english else new
        changes = differences(old, new)
        print(_FORMATS[arguments.format](changes), end="", flush=True)
        if arguments.image:
            from scenec.driver.before_after import write_before_after

            sides = _as_scene(old_input, old), _as_scene(new_input, new)
            write_before_after(arguments.image, *sides, changes, tuple(arguments.pack))
    except SceneError as problem:
        Reporter().report(problem.diagnostics)
        return _TROUBLE
    except OSError as problem:
        Reporter().report(file_error(problem.filename, f"cannot write this file: {problem.strerror}").diagnostics)
        return _TROUBLE
    return _DIFFERENT if changes else _SAME


def _read(file: str, label: str) -> Input:
    if file in ("/dev/null", os.devnull):  # git's name for the missing side of an added or deleted file
        return Input(Source(label, ""), False, "")
    given = read_input(file)
    return replace(given, source=replace(given.source, name=label))


def _scene(given: Input) -> Scene:
    if given.is_english and given.source.text.strip():
        from scenec import english

        return english.to_scene(given.source)[0]
    return parse(given.source)


def _as_scene(given: Input, scene: Scene) -> Input | None:
    if not scene.statements:
        return None
    return (
        replace(given, source=Source(given.source.name, print_scene(scene)), is_english=False)
        if given.is_english
        else given
    )


def _markdown(changes: list[Change]) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~#!@$]|:(?=\S)|(?<=www)\.", lambda mark: "\\" + mark[0], printable(text))

    return "".join(f"- **{escaped(change.subject)}**: {escaped(change.text)}\n" for change in changes)


_FORMATS = {
    "text": lambda changes: "".join(f"{printable(str(change))}\n" for change in changes),
    "json": lambda changes: json.dumps({"same": not changes, "changes": msgspec.to_builtins(changes)}, indent=1) + "\n",
    "markdown": _markdown,
}
