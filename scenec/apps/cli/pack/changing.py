"""scenec pack remove, repair, strike, restore and correct."""

from __future__ import annotations

import argparse
from pathlib import Path

from scenec.apps.cli.pack.actions import AddAction
from scenec.apps.cli.reporting import Reporter
from scenec.assets.folders import DAMAGED
from scenec.base.sources import file_error


def add_actions(add: AddAction) -> None:
    add("remove", "delete a pack", _remove).add_argument("pack", metavar="PACK", help="its name or folder")
    repair = add("repair", "rebuild a damaged pack's index, and set aside the assets that cannot be used", _repair)
    repair.add_argument("pack", metavar="PACK", help="its name or folder")
    strike = add("strike", "set a bad asset aside, now and in later imports", _strike)
    restore = add("restore", "bring a struck asset back", _restore)
    correct = add("correct", "change what a pack says of an asset, now and in later imports", _correct)
    for parser in (strike, restore, correct):
        parser.add_argument("asset", metavar="PACK/ID", help="PACK is its name or folder")
    correct.add_argument("changes", nargs="+", type=_change, metavar="KEY=VALUE", help="such as facing=left")


def _change(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"'{text}' is not KEY=VALUE")
    return key.strip(), value


def _located(asset: str) -> tuple[Path, str]:
    from scenec.importers.installed import changeable, find_pack

    pack, _, asset_id = asset.rpartition("/")
    if not pack:
        raise file_error(asset, "name the pack too, as in coco/cat-49029")
    return changeable(find_pack(pack).folder), asset_id


def _remove(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.installed import find_folder, remove

    remove(folder := find_folder(arguments.pack))
    reporter.say(f"removed {folder.name} from {folder}")
    if folder.exists():
        reporter.note(f"what you added or changed is still in {folder}")


def _repair(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.installed import changeable, find_folder
    from scenec.importers.repair import repair

    folder = changeable(find_folder(arguments.pack))
    faults = repair(folder)
    for fault in faults:
        reporter.note(f"left out {fault}")
    if faults:
        reporter.note(f"what was left of them is in {folder / DAMAGED}; importing or vendoring again brings them back")
    reporter.say(f"repaired {folder}")


def _strike(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.corrections import strike

    strike(*_located(arguments.asset))
    reporter.say(f"struck {arguments.asset}; `scenec pack restore` brings it back")


def _restore(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.corrections import restore

    restore(*_located(arguments.asset))
    reporter.say(f"restored {arguments.asset}")


def _correct(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.corrections import correct

    correct(*_located(arguments.asset), dict(arguments.changes))
    reporter.say(f"corrected {arguments.asset}")
