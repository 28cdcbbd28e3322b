"""Copying locked assets into the project, so that a colleague needs no pack."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from scenec.assets.library import VENDOR_FOLDER, Library, names_a_photo
from scenec.assets.reader import BackgroundAsset, CutoutAsset
from scenec.assets.writer import create_pack, write_index
from scenec.base.files import write_together
from scenec.base.project import project_root, within_project
from scenec.base.sources import file_error
from scenec.select.faces import EXPRESSION
from scenec.select.lock_records import Lock
from scenec.select.locked import locked_asset
from scenec.select.memory import BACKGROUND


def locked_assets(lock: Lock, library: Library) -> list[CutoutAsset | BackgroundAsset]:
    cutouts = [locked_asset(library.cutouts_named(o.asset), o, name, library) for name, o in lock.objects.items()]
    for pack in dict.fromkeys(asset.pack for asset in cutouts if asset.record.anchors.face):
        cutouts += filter(None, (pack.cutout(entry.id) for entry in pack.entries(EXPRESSION)))
    if names_a_photo(lock.view.asset):  # it is in the project already
        return [*cutouts]
    return [*cutouts, locked_asset(library.backgrounds_named(lock.view.asset), lock.view, BACKGROUND, library)]


def vendor(assets: Iterable[CutoutAsset | BackgroundAsset], folder: Path) -> dict[Path, int]:
    """Add the assets to the project that holds `folder`. Returns each pack's folder and how many it was given."""
    by_pack: dict[Path, dict[str, CutoutAsset | BackgroundAsset]] = {}
    for asset in assets:
        by_pack.setdefault(project_root(folder) / VENDOR_FOLDER / asset.pack.name, {})[asset.record_file] = asset
    for target, chosen in by_pack.items():
        files = {target / name: a.pack.read(name) for a in chosen.values() for name in a.pack_files}
        for path in (*files, target / "index" / "cutouts"):
            if not within_project(path, folder):
                raise file_error(path, "this path leads out of the project through a link")
        write_together(files)
        create_pack(target, target.name)
        write_index(target)
    return {target: len(chosen) for target, chosen in by_pack.items()}
