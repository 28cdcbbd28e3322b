"""The packs on this machine: listing, opening and removing them."""

from __future__ import annotations

import shutil
from contextlib import suppress
from pathlib import Path

from scenec.assets.library import STARTER, VENDOR_FOLDER, built_in_packs, installed_folder, open_given
from scenec.assets.reader import Pack
from scenec.base.diagnostics import did_you_mean
from scenec.base.project import project_root
from scenec.base.sources import file_error
from scenec.importers.corrections import CORRECTIONS
from scenec.importers.draft import MADE_BY_IMPORT


def pack_folders() -> list[Path]:
    """Installed, vendored into this project, and built in."""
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


def changeable(pack: Pack) -> Path:
    if pack.folder in (own.folder for own in built_in_packs()):
        hint = f'to avoid an asset, pin another: object cat1: cat (asset: "{STARTER}/cat-2")'
        raise file_error(pack.name, "a built-in pack cannot be changed or removed", hint)
    return pack.folder


def remove(pack: Pack) -> None:
    """Anything else in its folder stays."""
    folder = changeable(pack)
    for path in (folder / name for name in ("pack.json", CORRECTIONS, *MADE_BY_IMPORT)):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    with suppress(OSError):
        folder.rmdir()
