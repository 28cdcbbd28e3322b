"""scenec pack list, search and sheet."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from scenec.apps.cli.pack.actions import AddAction, counted
from scenec.apps.cli.reporting import Reporter
from scenec.assets.folders import PACK_PARTS
from scenec.base.diagnostics import SceneError
from scenec.base.guard import Guard, Output
from scenec.base.sources import file_error

if TYPE_CHECKING:
    from scenec.assets.reader import Asset, Entry, Pack


def add_actions(add: AddAction) -> None:
    listing = add("list", "show the packs on this machine, or the nouns of one", _list)
    listing.add_argument("pack", nargs="?", metavar="PACK")
    search = add("search", "find cut-outs, solids or backgrounds by a few words", _search)
    search.add_argument("words", nargs="+", help='such as "lying black cat"')
    search.add_argument("--pack", action="append", metavar="PACK", help="default: every pack on this machine")
    search.add_argument("--limit", type=_positive, default=20, metavar="N")
    sheet = add("sheet", "draw a contact sheet: each noun's best assets, or what some words find", _sheet)
    sheet.add_argument("pack", metavar="PACK")
    sheet.add_argument("words", nargs="*", help='such as "black cat", or "backgrounds"')
    sheet.add_argument(
        "--top", type=_positive, default=1, metavar="N", help="cut-outs, and solids, of each noun (default: 1)"
    )
    sheet.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: NAME.sheet.png")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number from 1")
    return int(text)


def _all_packs(reporter: Reporter) -> list[Pack]:
    from scenec.assets.reader import Pack
    from scenec.importers.installed import pack_folders

    packs = []
    for folder in pack_folders():
        try:
            packs.append(Pack(folder))
        except SceneError as problem:
            reporter.report(problem.diagnostics)
    return packs


def _list(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.installed import find_pack

    for pack in [find_pack(arguments.pack)] if arguments.pack else _all_packs(reporter):
        cutouts = len({entry.id for noun in pack.nouns for entry in pack.entries(noun)})
        solids = len({entry.id for noun in pack.solid_nouns for entry in pack.solid_entries(noun)})
        things = counted(cutouts, "cut-out") + (f" and {counted(solids, 'solid')}" if solids else "")
        sizes = f"{things} of {counted(len(_nouns(pack)), 'noun')}"
        reporter.say(f"{pack.name}: {sizes}, {counted(len(pack.backgrounds), 'background')}, in {pack.folder}")
        for noun in _nouns(pack) if arguments.pack else ():
            reporter.say(f"{len(_entries(pack, noun)):>8,}  {noun}")


def _nouns(pack: Pack) -> list[str]:
    return sorted(pack.nouns | pack.solid_nouns)


def _entries(pack: Pack, noun: str, most: int | None = None) -> tuple[Entry, ...]:
    """The best of the noun's cut-outs, then the best of its solids."""
    cutouts = pack.entries(noun) if noun in pack.nouns else ()
    solids = pack.solid_entries(noun) if noun in pack.solid_nouns else ()
    return cutouts[:most] + solids[:most]


def _search(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.assets.records import Background
    from scenec.importers.installed import find_pack
    from scenec.importers.search import search

    packs = list(map(find_pack, arguments.pack)) if arguments.pack else _all_packs(reporter)
    hits = search(packs, " ".join(arguments.words), arguments.limit)
    width = max((len(asset.name) for asset, _ in hits), default=0)
    for asset, lacking in hits:
        record = asset.record
        words = (
            record.settings[:2] + record.regions
            if isinstance(record, Background)
            else (record.noun, *record.attributes)
        )
        missing = f"  (not {', '.join(lacking)})" if lacking else ""
        reporter.say(f"{asset.name:{width}}  {record.quality:.2f}  {', '.join(words)}{missing}")


def _sheet(arguments: argparse.Namespace, reporter: Reporter) -> None:
    from scenec.importers.installed import find_pack
    from scenec.importers.search import search
    from scenec.importers.sheet import MOST_TILES, contact_sheet
    from scenec.outputs.ownership import output_permit
    from scenec.outputs.picture import encode

    pack = find_pack(arguments.pack)
    assets: list[Asset]
    if arguments.words:
        assets = [asset for asset, _ in search([pack], " ".join(arguments.words), MOST_TILES + 1)]
    else:
        ids = dict.fromkeys(entry.id for noun in _nouns(pack) for entry in _entries(pack, noun, arguments.top))
        things = (pack.cutout(name) or pack.solid(name) for name in list(ids)[: MOST_TILES + 1])
        assets = [*filter(None, things)] or [*pack.backgrounds.values()]
    if not assets:
        raise file_error(pack.folder, "this pack is empty")
    if len(assets) > MOST_TILES:
        reporter.note(f"a sheet holds the first {MOST_TILES}; give words to narrow it")
    path = arguments.output or Path(f"{pack.name}.sheet.png")
    sheet = encode(contact_sheet(assets[:MOST_TILES]), path.suffix, "")
    permit = output_permit(False, "move it away, or choose another name with -o")
    Guard(pack.folder / part for part in PACK_PARTS).write(Output(path, sheet, permit, named=bool(arguments.output)))
    reporter.say(f"{counted(min(len(assets), MOST_TILES), 'asset')} in {path}")
