"""scenec pack import-coco, import-yolo, import-labelme, fetch, import-photos and import-models."""

from __future__ import annotations

import argparse
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from scenec.apps.cli.pack.actions import AddAction, counted
from scenec.apps.cli.reporting import Reporter, printable
from scenec.base.sources import file_error

if TYPE_CHECKING:
    from scenec.importers.coco.importer import Choices
    from scenec.importers.draft import Progress, Report, Target

# images.cocodataset.org is this bucket, and has no certificate under its own name.
_COCO_SERVER = "https://s3.amazonaws.com/images.cocodataset.org"
_MOST_NOTES = 20


def add_actions(add: AddAction) -> None:
    coco = add("import-coco", "make a pack from a data set in the COCO format", partial(_import_labelled, "coco"))
    coco.add_argument("source", type=Path, metavar="DIR", help="a COCO folder, or one instances file")
    yolo = add("import-yolo", "make a pack from a data set in the YOLO format", partial(_import_labelled, "yolo"))
    yolo.add_argument("source", type=Path, metavar="DIR", help="its folder, or its data.yaml")
    labelme = add("import-labelme", "make a pack from photos with LabelMe files", partial(_import_labelled, "labelme"))
    labelme.add_argument("source", type=Path, metavar="DIR")
    fetch = add("fetch", "download a split of COCO and make a pack of it", _fetch)
    fetch.add_argument("split", choices=("coco-val2017", "coco-train2017"))
    fetch.add_argument("--url", type=_server, default=_COCO_SERVER, help="a server with COCO's official layout")
    own = add("import-photos", "make a pack from your own cut-outs, backgrounds and photos", _import_photos)
    own.add_argument("source", type=Path, metavar="DIR")
    models = add("import-models", "make a pack of solids from your own glTF, GLB and OBJ models", _import_models)
    models.add_argument("source", type=Path, metavar="DIR")
    for parser in (coco, yolo, labelme, fetch, own, models):
        parser.add_argument("--out", metavar="PACK", help="the pack's folder (default: among the installed packs)")
        parser.add_argument("--name", help='for `use "NAME"` (default: that of the folder)')
        parser.add_argument("--replace", action="store_true", help="even a pack that was made from something else")
    for parser in (coco, yolo, labelme, fetch):
        parser.add_argument("--commercial", action="store_true", help="leave out NonCommercial photos")
        parser.add_argument("--allow-no-derivs", action="store_true", help="also use NoDerivs photos")
        parser.add_argument("--only", default="", metavar="NOUN,...", help="cut out only these categories")
        parser.add_argument("--check", action="store_true", help="have a detector judge each cut-out; needs [vision]")
        parser.add_argument("--for-training", action="store_true", help="keep all that is usable even of COCO itself")


def _server(text: str) -> str:
    if not text.startswith(("http://", "https://")):
        raise argparse.ArgumentTypeError("give an address that starts with http:// or https://")
    return text


def _import_labelled(kind: str, arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.coco.importer import import_coco

    target = _target(arguments, arguments.source.resolve().stem)
    with _progress_bars() as progress:
        report = import_coco(arguments.source, target, _choices(arguments, kind), progress)
    _show(report, arguments, reporter)


def _fetch(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.coco.fetch import fetch_coco

    split, target = arguments.split.removeprefix("coco-"), _target(arguments, arguments.split)
    with _progress_bars() as progress:
        report = fetch_coco(split, arguments.url, target, _choices(arguments), progress, reporter.note)
    _show(report, arguments, reporter)


def _import_photos(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.own.importer import import_photos

    with _progress_bars() as progress:
        report = import_photos(arguments.source, _target(arguments, arguments.source.resolve().name), progress)
    _show(report, arguments, reporter)


def _import_models(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.models.importer import import_models

    with _progress_bars() as progress:
        report = import_models(arguments.source, _target(arguments, arguments.source.resolve().name), progress)
    _show(report, arguments, reporter)


def _target(arguments: argparse.Namespace, default_name: str) -> Target:
    from scenec.assets.library import installed_folder
    from scenec.importers.draft import Target

    if arguments.out:
        return Target(Path(arguments.out), arguments.name or Path(arguments.out).resolve().name, arguments.replace)
    name = arguments.name or default_name
    return Target(installed_folder() / name, name, arguments.replace)


def _choices(arguments: argparse.Namespace, kind: str = "coco") -> Choices:
    from scenec.assets.licences import Terms
    from scenec.importers.coco.importer import Choices
    from scenec.importers.names import noun_of

    only = frozenset(filter(None, map(noun_of, arguments.only.split(","))))
    terms = Terms(arguments.commercial, arguments.allow_no_derivs)
    return Choices(terms, only, arguments.check, arguments.for_training, kind)


@contextmanager
def _progress_bars() -> Iterator[Progress]:
    from rich.console import Console
    from rich.progress import Progress as Bars
    from rich.progress import TaskID

    tasks: dict[str, TaskID] = {}
    with Bars(console=Console(stderr=True), refresh_per_second=2) as bars:

        def show(task: str, done: int, total: int) -> None:
            if task not in tasks:
                tasks[task] = bars.add_task(task)
            bars.update(tasks[task], completed=done, total=total)

        yield show


def _by_class(report: Report) -> Iterator[str]:
    yield f"{'labelled':>8} {'kept':>7} {'whole':>7}"
    for name, count in sorted(report.labelled.items()):
        whole = report.kept[name, True]
        yield f"{count:>8,} {whole + report.kept[name, False]:>7,} {whole:>7,}  {printable(name)}"


def _show(report: Report, arguments: argparse.Namespace, reporter: Reporter) -> None:
    for file, note in report.notes[:_MOST_NOTES]:
        reporter.note(f"{file}: {note}")
    if len(report.notes) > _MOST_NOTES:
        reporter.note(f"and {counted(len(report.notes) - _MOST_NOTES, 'more note')}")
    if report.resumed:
        reporter.note(f"{counted(report.resumed, report.kind)} had been done by an earlier run")
    if report.skipped:
        reporter.say("\n".join(["left out:", *(f"{count:>8,}  {why}" for why, count in report.skipped.most_common())]))
    if report.labelled:
        reporter.say("\n".join(_by_class(report)))
    folder, name = report.target.folder, report.target.name
    if not report.cutouts + report.backgrounds + report.solids:
        raise file_error(folder, "nothing could be imported, so no pack was written")
    pictures = f"{counted(report.cutouts, 'cut-out')} and {counted(report.backgrounds, 'background')}"
    reporter.say(f"{counted(report.solids, 'solid') if report.solids else pictures} in {folder}")
    given = shlex.quote(arguments.out or name)
    reporter.say(f"draw from it with: scenec compile --pack {given} ...")
    if report.labelled and report.cutouts:
        reporter.say(f"or make training pictures: scenec generate --pack {given} --count 1000 --out-dir DIR")
