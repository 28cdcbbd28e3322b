"""scenec pack vendor."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from scenec.apps.cli.arguments import add_pack_option, read_input, scene_files
from scenec.apps.cli.pack.actions import AddAction, counted
from scenec.apps.cli.reporting import Reporter
from scenec.base.diagnostics import SceneError
from scenec.base.sources import file_error
from scenec.driver.compiler import Compilation, Options
from scenec.outputs.names import default_path


def add_actions(add: AddAction) -> None:
    vendor = add("vendor", "copy the assets that scenes have locked into the project, so others need no pack", _vendor)
    vendor.add_argument("inputs", nargs="*", default=["."], metavar="SCENE", help="default: every .scene under here")
    add_pack_option(vendor)


def _vendor(arguments: argparse.Namespace, reporter: Reporter) -> None:
    locked = 0
    for name in scene_files(arguments.inputs):
        try:
            locked += _vendor_scene(Path(name), tuple(arguments.pack), name in arguments.inputs, reporter)
        except SceneError as problem:
            reporter.report(problem.diagnostics)
        except OSError as problem:
            reporter.report(file_error(problem.filename, f"cannot write this file: {problem.strerror}").diagnostics)
    if not locked and not reporter.failed:
        reporter.report(
            file_error(arguments.inputs[0], "no scene here has a lock", "compile the scenes first").diagnostics
        )


def _vendor_scene(path: Path, packs: tuple[str, ...], required: bool, reporter: Reporter) -> bool:
    from scenec.assets.library import open_given, open_library
    from scenec.importers.vendor import locked_assets, vendor

    scene_file, lock_file = (default_path(path.parent, path.stem, kind) for kind in ("scene", "lock"))
    compilation = Compilation(read_input(str(scene_file)), Options(), scene_file, lock_file)
    lock = compilation.previous_lock
    if lock is None and required:
        raise file_error(lock_file, "there is no lock to say which assets are used", f"run: scenec compile {path}")
    if lock and lock.view.asset:
        given = [pack for pack in map(open_given, packs) if not isinstance(pack, str)]
        assets = locked_assets(lock, open_library(compilation.scene, path.parent, given))
        for folder, count in vendor(assets, path.parent).items():
            reporter.say(f"{path}: {counted(count, 'asset')} in {os.path.relpath(folder)}")
    return lock is not None
