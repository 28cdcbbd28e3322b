"""scenec compile."""

from __future__ import annotations

import argparse
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from scenec.apps.cli.arguments import STANDARD_INPUT, add_picture_options, picture_options, read_input
from scenec.apps.cli.books import add_book_options, compile_book, plan_of
from scenec.apps.cli.reporting import Reporter, add_format_option
from scenec.base.cores import expect_one_picture
from scenec.base.diagnostics import SceneError, did_you_mean
from scenec.base.guard import Guard, snapshot
from scenec.base.inputs import Input, file_input, text_input
from scenec.base.records import replace
from scenec.base.sources import file_error
from scenec.driver.build import Request, build
from scenec.driver.compiler import Compilation, Options
from scenec.driver.inputs import files_read, packs_read
from scenec.outputs.names import EMIT_KINDS, name_and_kind

TAKES_MANY_FILES = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs", nargs="*", metavar="INPUT", help="a .txt (English) or .scene file; - is standard input"
    )
    parser.add_argument("--text", help="English in place of a file")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("-o", "--output", metavar="FILE", help="name the outputs after this file")
    where.add_argument("--out-dir", type=Path, metavar="DIR", help="default: beside the input")
    parser.add_argument(
        "--emit", type=_kinds, metavar="KIND,...", help=f"{', '.join(EMIT_KINDS)} (default: scene,image)"
    )
    add_picture_options(parser)
    parser.add_argument(
        "--force",
        action="store_true",
        help="replace an edited .scene (keeping a backup) or a foreign file",
    )
    lock = parser.add_mutually_exclusive_group()
    lock.add_argument("--locked", action="store_true", help="fail if the lock would change")
    lock.add_argument("--fresh", action="store_true", help="ignore the lock and start over")
    lock.add_argument(
        "--reroll", action="append", default=[], metavar="NAME", help="choose one object, or 'background', afresh"
    )
    parser.add_argument(
        "--explain", action="store_true", help="say what was chosen and why, and write NAME.explain.png"
    )
    add_format_option(parser)
    add_book_options(parser)


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    names = list({os.path.normpath(name): name for name in arguments.inputs}.values())
    request = _request(arguments, parser, len(names) + (arguments.text is not None))
    plan, reporter = plan_of(arguments, parser), Reporter(arguments.format)
    rivals = _rivals(names)
    request = replace(request, guard=Guard(_read_by(names)))
    taken: set[str] = set()
    if len(names) <= 1 and not plan:
        expect_one_picture()
    for name in [*names, *([None] if arguments.text is not None else [])]:
        try:
            given = text_input("<text>", arguments.text, english=True) if name is None else read_input(name)
            _claim_outputs(given, request, rivals, taken)
        except SceneError as problem:
            reporter.report(problem.diagnostics)
            continue
        try:
            if plan:
                compile_book(replace(given, is_english=True), request, plan, reporter)
            else:
                _compile(given, request, reporter)
        except Exception as problem:  # a fault of ours in one input must not cost the others
            hint = "this is a fault in scenec; please report it with this input"
            reporter.report(file_error(given.source.name, f"internal error: {problem!r}", hint).diagnostics)
    return reporter.finish()


def _compile(given: Input, request: Request, reporter: Reporter) -> None:
    result = build(given, request)
    reporter.report(result.diagnostics)
    for note in result.notes:
        reporter.note(note)
    if request.explain and not result.errors:
        from scenec.outputs.explanation import explain

        reporter.say(explain(result.compilation.placement))
    if result.written:
        reporter.say(f"{given.source.name} -> {', '.join(map(str, result.written))}")


def _request(arguments: argparse.Namespace, parser: argparse.ArgumentParser, inputs: int) -> Request:
    if not inputs:
        parser.error('give a file, or English with --text "..."')
    output: str | None = arguments.output
    out_dir, emit = arguments.out_dir, arguments.emit
    if output is not None and (output.endswith(("/", os.sep)) or os.path.isdir(output)):
        out_dir, output = Path(output), None
    if output is not None and inputs > 1:
        parser.error("-o names one output; for several inputs use --out-dir")
    if output in ("", STANDARD_INPUT):
        parser.error("-o needs a file name")
    named = name_and_kind(Path(output))[1] if output else None
    if emit and named and named not in emit:
        parser.error(f"-o names a file for the {named}, but --emit leaves that out")
    emit = emit or (("scene", named) if named not in (None, "scene") else ("scene", "image"))
    options = replace(
        picture_options(arguments), reroll=tuple(arguments.reroll), paper=arguments.paper, dpi=arguments.dpi
    )
    flags = arguments.force, arguments.locked, arguments.fresh, arguments.explain
    request = Request(options, emit, Path(output) if output else None, out_dir, *flags)
    if request.output and request.output.suffix and not named and request.output_kind in (None, "image"):
        parser.error(f"cannot tell what to write to {output}; pictures end in .png, .jpg, .webp, .svg, .ora or .pdf")
    return request


def _read_by(names: list[str]) -> Iterator[Path]:
    """Yield what the inputs read, so that one's output replaces nothing of another's."""
    yield from (Path("/dev/stdin" if name == STANDARD_INPUT else name) for name in names)
    for name in names if len(names) > 1 else ():
        scene_file = Path(name).with_suffix(".scene") if Path(name).name else Path()
        # Few scenes name a photo or a pack's folder, and the others need not be parsed twice.
        if re.search(rb"\b(background|use|based)\b", (snapshot(scene_file) or b"").replace(b"\0", b"")):
            with suppress(SceneError):
                compilation = Compilation(file_input(scene_file), Options(), scene_file)
                yield from (*files_read(compilation), *packs_read(compilation))


def _rivals(names: list[str]) -> dict[str, list[Path]]:
    by_stem = defaultdict(list)
    for path in (Path(name) for name in names if name != STANDARD_INPUT):
        by_stem[path.stem.casefold()].append(path)
    return by_stem


def _claim_outputs(given: Input, request: Request, rivals: dict[str, list[Path]], taken: set[str]) -> None:
    """Two inputs with one output name are both refused. Letter case is no difference on many disks."""
    output = os.path.realpath(request.path(given, "image")).casefold()
    others = [
        str(path)
        for path in rivals.get(given.name.casefold(), ())
        if path != given.path
        and given.path
        and (request.out_dir or path.parent.resolve() == given.path.parent.resolve())
    ]
    if others or output in taken:
        message = f"this input and {others[0] if others else 'another'} would both write outputs named '{given.name}'"
        raise file_error(given.source.name, message, "compile only one of them, or rename one")
    taken.add(output)


def _kinds(text: str) -> tuple[str, ...]:
    kinds = tuple(dict.fromkeys(kind.strip() for kind in text.lower().split(",")))
    for kind in kinds:
        if kind not in EMIT_KINDS:
            hint = next(iter(did_you_mean(kind, EMIT_KINDS)), f"choose from {', '.join(EMIT_KINDS)}")
            raise argparse.ArgumentTypeError(f"unknown kind '{kind}'; {hint}")
    return kinds
