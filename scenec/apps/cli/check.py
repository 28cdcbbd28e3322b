"""scenec check."""

from __future__ import annotations

import argparse
from pathlib import Path

from scenec.apps.cli.arguments import STANDARD_INPUT, add_pack_option, add_parser_option, read_input, scene_files
from scenec.apps.cli.reporting import Reporter, add_format_option
from scenec.base.diagnostics import Diagnostic, SceneError, raise_on_error
from scenec.base.inputs import Input
from scenec.base.records import replace
from scenec.check.values import check_object_count
from scenec.driver.compiler import Compilation, Options
from scenec.driver.exports import find_export
from scenec.outputs.names import CAST, default_path

TAKES_MANY_FILES = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs", nargs="+", metavar="INPUT", help="a .scene or .txt file, a folder of .scene files, or -"
    )
    parser.add_argument(
        "--up-to-date", action="store_true", help="also fail unless English, .scene, lock and picture agree"
    )
    parser.add_argument("--out-dir", type=Path, metavar="DIR", help="where compile put the outputs")
    parser.add_argument("--strict", action="store_true", help="treat warnings as errors")
    add_pack_option(parser)
    add_parser_option(parser)
    add_format_option(parser)


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    if arguments.up_to_date and STANDARD_INPUT in arguments.inputs:
        parser.error("--up-to-date needs files")
    reporter = Reporter(arguments.format)
    for name in scene_files(arguments.inputs):
        try:
            found = _check(read_input(name), arguments)
        except SceneError as problem:
            found = list(problem.diagnostics)
        reporter.report(replace(d, severity="error") if arguments.strict else d for d in found)
    return reporter.finish()


def _check(given: Input, arguments: argparse.Namespace) -> list[Diagnostic]:
    scene_file, options = given.path, Options(tuple(arguments.pack), parser=arguments.parser)
    if given.path and given.is_english:
        scene_file = default_path(arguments.out_dir or given.path.parent, given.name, "scene")
        if export := find_export(given, scene_file, options, replaces=False):
            scene_file, options = export.scene_file, export.options
    compilation = Compilation(given, options, scene_file)
    raise_on_error(check_object_count(compilation.scene))
    if arguments.up_to_date and not given.name.endswith(CAST):  # a book's cast has no picture of its own
        from scenec.driver.freshness import stale_files

        return [*compilation.warnings, *stale_files(compilation, arguments.out_dir)]

    from scenec.assets.damage import DamagedPack
    from scenec.select.preview import preview

    try:
        library, notes = compilation.library, []
    except DamagedPack:
        raise
    except SceneError as problem:
        library, notes = None, [replace(d, severity="warning") for d in problem.diagnostics]
    return [*compilation.warnings, *notes, *preview(compilation.scene, library)]
