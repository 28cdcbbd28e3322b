"""Which files in a pack's folder scenec made, which are the user's, and which are damaged."""

from __future__ import annotations

import filecmp
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from scenec.assets.damage import DamagedPack, damage_in
from scenec.assets.folders import CORRECTIONS, DAMAGED, INDEX, LEDGER, MANIFEST, SHELVES, STRUCK
from scenec.assets.mesh import mesh_of
from scenec.assets.pixels import check_picture
from scenec.assets.reader import EMBEDDING_FILE, Asset, Pack, SolidAsset, asset_of
from scenec.assets.rigs import skin_of
from scenec.assets.shelves import read_record, record_files
from scenec.assets.writer import is_index_file, manifest_of, record_text
from scenec.base import files
from scenec.base.guard import FORCED, Guard, Permit
from scenec.base.ledger import Ledger


def shelves_of(pack: Path) -> list[Path]:
    """Return the folders that hold assets, struck ones too. One behind a link is the user's."""
    shelves = (home / shelf for home in (pack, pack / STRUCK) for shelf in SHELVES)
    return [shelf for shelf in shelves if shelf.is_dir() and not (shelf.is_symlink() or shelf.parent.is_symlink())]


def asset_at(record: Path) -> Asset:
    """Return the asset of a record file, whatever the state of its pack's manifest and index."""
    return asset_of(Pack(record.parent.parent, name="pack"), read_record(record))


def files_of(record: Path) -> list[Path]:
    """Return a record file and its pictures. Raises DamagedPack."""
    return [record.parent.parent / name for name in asset_at(record).pack_files]


def check_asset(record: Path) -> None:
    """Raise DamagedPack unless the record and all its pictures can be used."""
    asset = asset_at(record)
    for name in asset.pack_files[1:]:
        if isinstance(asset, SolidAsset) and name == asset.pictures[0]:
            mesh_of(asset)
        elif isinstance(asset, SolidAsset) and name == asset.rig_file:
            skin_of(asset)
        else:
            check_picture(asset, name)


def ledger_of(pack: Path) -> Ledger:
    """Return the list of what scenec made. For a pack that has none, it is worked out from the files."""
    ledger = Ledger(pack, pack / LEDGER)
    if not ledger.path.exists():
        for shelf in shelves_of(pack):
            for path in _untouched_files(pack, shelf):
                ledger.enter(path)
    return ledger


def users_assets(pack: Path, ledger: Ledger) -> Iterator[list[Path]]:
    """Yield the files of each usable asset that the user has added or changed, the record first."""
    for shelf in shelves_of(pack):
        for record in record_files(shelf):
            with suppress(DamagedPack):
                paths = files_of(record)
                if not all(map(ledger.made, paths)):
                    check_asset(record)
                    yield paths


def delete_made(pack: Path, spared: frozenset[Path] = frozenset()) -> None:
    """Delete what scenec made in a pack's folder, and the folders that this leaves empty."""
    ledger, guard, manifest = ledger_of(pack), Guard(), manifest_of(pack)
    made = Permit(lambda path: path not in spared and ledger.made(path))
    derived = Permit(lambda path: path == pack / EMBEDDING_FILE or is_index_file(pack, path, manifest))
    guard.delete(pack / MANIFEST, Permit(lambda path: bool(manifest) or not path.stat().st_size))
    index = [] if (pack / INDEX).is_symlink() else [*pack.glob(f"{INDEX}/*/"), pack / INDEX]
    for folder in (*shelves_of(pack), *(folder for folder in index if folder.is_dir() and not folder.is_symlink())):
        files.discard_drafts(folder)
        for path in list(folder.iterdir()):
            guard.delete(path, derived if folder in index else made)
        files.prune(folder)
    for path in list(filter(ledger.__contains__, pack.iterdir())):
        guard.delete(path, made)
    files.prune(pack / STRUCK)
    guard.delete(ledger.path, FORCED)


def hand_over(old: Path, new: Path, pack: Path) -> None:
    """Move all that is left in a folder to its successor. What cannot have its old place is set aside."""
    for path in list(old.iterdir()):
        place = new / path.name
        if not os.path.lexists(place):
            files.move(path, place)
        elif path.is_symlink() or path.is_dir() != place.is_dir():
            set_aside(path, pack, place)
        elif path.is_dir():
            hand_over(path, place, pack)
        elif filecmp.cmp(path, place, shallow=False):
            files.discard(path)
        else:
            set_aside(path, pack, place)
    files.prune(old)


def set_aside(path: Path, pack: Path, place: Path | None = None) -> None:
    """Move a file that cannot be used into damaged/, since it may hold a person's work. `place` is where it belongs."""
    Guard(homes=[pack]).set_aside(path, pack / DAMAGED / (place or path).relative_to(pack))


def _untouched_files(pack: Path, shelf: Path) -> Iterator[Path]:
    """Yield the files of the assets whose records are laid out as scenec writes them, and that are no newer than it."""
    corrected: list[str] = []
    with suppress(OSError, ValueError, TypeError):
        corrected += json.loads((pack / CORRECTIONS).read_bytes())
    finished = _finishing_time(pack, shelf)
    for record in record_files(shelf):
        with suppress(DamagedPack), damage_in(record):
            text = record.read_bytes().replace(b"\r\n", b"\n")
            if text == record_text(json.loads(text)):
                for path in filter(Path.is_file, files_of(record)):
                    if path.stat().st_mtime <= finished or (path == record and record.stem in corrected):
                        yield path


def _finishing_time(pack: Path, shelf: Path) -> float:
    """Return when the import finished, which is the time of its manifest.

    It is infinite where every file is newer: the pack was then copied, and the times say nothing.
    """
    with suppress(OSError, ValueError):
        finished = (pack / MANIFEST).stat().st_mtime
        if min(path.lstat().st_mtime for path in shelf.iterdir()) <= finished:
            return finished
    return float("inf")
