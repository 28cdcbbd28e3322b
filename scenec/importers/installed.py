"""The packs on this machine: listing, opening and removing them."""

from __future__ import annotations

from pathlib import Path

from scenec.assets.damage import BUILT_IN_FOLDER
from scenec.assets.folders import CORRECTIONS, LEDGER, MANIFEST, SHELVES
from scenec.assets.library import STARTER, VENDOR_FOLDER, built_in_packs, installed_folder, open_given
from scenec.assets.reader import Pack
from scenec.assets.writer import manifest_of
from scenec.base.diagnostics import did_you_mean
from scenec.base.files import prune
from scenec.base.guard import FORCED, Guard
from scenec.base.project import project_root
from scenec.base.sources import file_error
from scenec.importers.pack_files import delete_made, ledger_of, users_assets


def pack_folders() -> list[Path]:
    """Return the folders of the installed packs, those vendored into this project, and the built-in ones."""
    homes = installed_folder(), project_root(Path()) / VENDOR_FOLDER
    found = [path.parent for home in homes for path in sorted(home.glob("*/pack.json"))]
    return [folder for folder in found if not folder.name.startswith(".")] + [p.folder for p in built_in_packs()]


def find_pack(name_or_folder: str) -> Pack:
    given = open_given(name_or_folder)
    if isinstance(given, Pack):
        return given
    folders = {folder.name: folder for folder in reversed(pack_folders())}
    if given not in folders:
        hints = did_you_mean(given, folders) or ("`scenec pack list` shows those there are",)
        raise file_error(given, "there is no such pack", *hints)
    return Pack(folders[given])


def find_folder(name_or_folder: str) -> Path:
    """Return the folder of a pack that may be too damaged to open."""
    homes = Path(), project_root(Path()) / VENDOR_FOLDER, installed_folder()
    folders = (home / name_or_folder for home in homes)
    found = next((folder for folder in folders if any((folder / part).exists() for part in (MANIFEST, *SHELVES))), None)
    return found.resolve() if found else find_pack(name_or_folder).folder


def changeable(folder: Path) -> Path:
    if folder.is_relative_to(BUILT_IN_FOLDER):
        hint = f'to avoid an asset, pin another: object cat1: cat (asset: "{STARTER}/cat-2")'
        raise file_error(folder.name, "a built-in pack cannot be changed or removed", hint)
    return folder


def remove(folder: Path) -> None:
    """Delete a pack, except what the user has added to it or changed in it."""
    if not (changeable(folder) / MANIFEST).is_file() or not (manifest_of(folder) or (folder / LEDGER).is_file()):
        raise file_error(folder, "this is not a pack", "if it is a damaged one, `scenec pack repair` mends it")
    delete_made(folder, frozenset(path for paths in users_assets(folder, ledger_of(folder)) for path in paths))
    Guard().delete(folder / CORRECTIONS, FORCED)
    prune(folder)
