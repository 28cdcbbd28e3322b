"""scenec generate."""

from __future__ import annotations

import argparse
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from scenec.apps.cli.arguments import add_picture_options, picture_options, read_input
from scenec.apps.cli.reporting import Reporter, printable
from scenec.apps.generate.workers import Runner, local_workers, run_on_cluster
from scenec.base.diagnostics import SceneError
from scenec.base.inputs import Input, text_input
from scenec.base.records import replace
from scenec.outputs.names import MAPS

if TYPE_CHECKING:
    from scenec.apps.generate.assembly import Summary, Yolo

TAKES_MANY_FILES = True
_MOST_SHOWN = 8
_VALIDATION_FOR_YOLO = 0.2
_MOST_PICTURES = 10_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="*", metavar="INPUT", help="a .scene, or a .txt of captions, one a line")
    parser.add_argument("--text", help="a caption in place of a file")
    parser.add_argument(
        "--count", type=int, metavar="N", help="pictures in all (default: one for each scene or caption)"
    )
    parser.add_argument(
        "--out-dir", type=Path, required=True, metavar="DIR", help="run again with the same DIR to resume"
    )
    add_picture_options(parser)
    parser.add_argument("--val", type=float, metavar="SHARE", help="hold out this share (with --yolo, by default 0.2)")
    parser.add_argument("--yolo", action="store_true", help="also write YOLO labels")
    parser.add_argument("--segments", action="store_true", help="write YOLO labels as outlines, not boxes")
    parser.add_argument("--emit", type=_maps, default=(), metavar="depth,pose", help="also write these maps")
    parser.add_argument("--image-format", choices=("png", "jpg", "webp"), default="png")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=int, metavar="N", help="default: all cores")
    where.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster at this address")


def _maps(text: str) -> tuple[str, ...]:
    kinds = {kind.strip() for kind in text.split(",")}
    if not kinds <= set(MAPS):
        raise argparse.ArgumentTypeError(f"choose from {' and '.join(MAPS)}; pictures and labels are always written")
    return tuple(sorted(kinds))


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    if not arguments.inputs and arguments.text is None and not (arguments.pack and arguments.count):
        parser.error('give a file, a caption with --text "...", or --pack and --count for a set of its classes')
    for name, most in (("count", _MOST_PICTURES), ("workers", 1024)):
        if getattr(arguments, name) is not None and not 1 <= getattr(arguments, name) <= most:
            parser.error(f"--{name} must be from 1 to {most:,}")
    if not 0 <= (arguments.val or 0) < 1:
        parser.error("--val is a share from 0 to 1, such as 0.2")
    reporter = Reporter()
    try:
        inputs = [read_input(name) for name in arguments.inputs]
        inputs += [] if arguments.text is None else [text_input("<text>", arguments.text, english=True)]
        with _workers(arguments, inputs, reporter) as run_tasks:
            summary = _generate(arguments, inputs, run_tasks)
    except SceneError as problem:
        reporter.report(problem.diagnostics)
        return 1
    _show(summary, arguments.out_dir)
    reporter.report(summary.diagnostics)
    return int(bool(summary.failures) or reporter.failed)


def _workers(arguments: argparse.Namespace, inputs: list[Input], reporter: Reporter) -> AbstractContextManager[Runner]:
    if arguments.scheduler:
        return nullcontext(partial(run_on_cluster, address=arguments.scheduler, notice=reporter.note))
    one_each = sum(len(given.source.lines) if given.is_english else 1 for given in inputs)
    return local_workers(arguments.workers, arguments.count or one_each)


def _generate(arguments: argparse.Namespace, inputs: list[Input], run_tasks: Runner) -> Summary:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from scenec.apps.generate.default_scenes import default_scenes
    from scenec.apps.generate.plan import Plan, Recipe, guard_of, templates_of
    from scenec.apps.generate.run import generate
    from scenec.apps.generate.store import is_made_by

    inputs = inputs or default_scenes(arguments.pack)
    # Workers may start in another folder.
    packs = tuple(str(Path(pack).resolve()) if Path(pack, "pack.json").is_file() else pack for pack in arguments.pack)
    options = replace(picture_options(arguments), seed=None, packs=packs)
    templates = templates_of(inputs, options)
    recipe = Recipe(options, arguments.seed, arguments.val or 0.0, f".{arguments.image_format}", arguments.emit)
    plan = Plan(templates, recipe, arguments.count or len(templates))
    yolo: Yolo = "segments" if arguments.segments else "boxes" if arguments.yolo else None
    if yolo and arguments.val is None and not is_made_by(arguments.out_dir, plan):  # a set keeps the splits that it has
        plan = replace(plan, recipe=replace(recipe, validation=_VALIDATION_FOR_YOLO))
    console = Console(stderr=True)
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console, refresh_per_second=2) as bar:
        pictures = bar.add_task("pictures", total=plan.count)
        guard = guard_of(inputs, options)
        return generate(plan, arguments.out_dir, run_tasks, yolo, lambda n: bar.update(pictures, completed=n), guard)


def _show(summary: Summary, folder: Path) -> None:
    splits = f" ({summary.splits['train']} train, {summary.splits['val']} val)" if summary.splits["val"] else ""
    lines = [f"{summary.splits.total()} pictures{splits} in {folder}, {summary.failures.total()} failed"]
    lines += [f"{count:>8}  {name}" for name, count in summary.classes.most_common()]
    for title, counts in (
        ("warnings", summary.warnings),
        (f"failures (all in {folder / 'failures.json'})", summary.failures),
    ):
        lines += (
            [f"{title}:", *(f"{count:>8}  {text}" for text, count in counts.most_common(_MOST_SHOWN))] if counts else []
        )
    if summary.beyond_credit:
        lines.append(
            f"note: {summary.beyond_credit} hold assets that ask for more than credit; --licence permissive has none"
        )
    lines += [f"contact sheet: {folder / 'sheet.jpg'}"] if summary.splits else []
    print("\n".join(map(printable, lines)))
