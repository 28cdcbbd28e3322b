"""Striking and correcting single assets. A pack remembers both, so that importing it again keeps them."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from scenec.assets.damage import damage_in
from scenec.assets.folders import CORRECTIONS, SHELVES, STRUCK
from scenec.assets.records import ASSET_ID, Json
from scenec.assets.shelves import read_record
from scenec.assets.writer import record_fields, record_text, write_index, write_record
from scenec.base.diagnostics import did_you_mean
from scenec.base.files import move
from scenec.base.guard import Guard, Output, snapshot, unchanged
from scenec.base.sources import file_error
from scenec.importers.fields import with_changes
from scenec.importers.pack_files import ledger_of


def strike(folder: Path, asset_id: str) -> None:
    """Take an asset out of its pack. Its files are set aside, not deleted."""
    _shift(folder, _find(folder, asset_id), folder / STRUCK)


def restore(folder: Path, asset_id: str) -> None:
    _shift(folder, _find(folder / STRUCK, asset_id), folder)


def correct(folder: Path, asset_id: str, changes: Json) -> None:
    path, ledger, guard = _find(folder, asset_id), ledger_of(folder), Guard(homes=[folder])
    seen, was_made = snapshot(path), ledger.made(path)
    try:
        record = with_changes(read_record(path), changes)
    except ValueError as problem:
        raise file_error(path, str(problem)) from None
    notes = {
        key: value for key, value in json.loads(seen or b"{}").items() if key not in structs.asdict(record)
    }  # the user's
    text = record_text(record_fields(record) | notes)
    guard.write(_corrections_with(folder, asset_id, changes), Output(path, text, unchanged(seen)))
    if was_made:
        ledger.enter(path)
    ledger.save(guard)
    write_index(folder)


def reapply(folder: Path) -> None:
    """Strike and correct the assets of a pack in the making."""
    for asset_id, changes in remembered(folder).items():
        for path in _records(folder, asset_id):
            with damage_in(folder / CORRECTIONS):
                write_record(path, with_changes(read_record(path), {k: v for k, v in changes.items() if k != STRUCK}))
            if changes.get(STRUCK):
                for file, place in _moves(path, folder / STRUCK).items():
                    move(file, place)


def remembered(folder: Path) -> dict[str, Json]:
    with damage_in(folder / CORRECTIONS):
        text = (folder / CORRECTIONS).read_bytes() if (folder / CORRECTIONS).exists() else b"{}"
        return {asset_id: dict(changes) for asset_id, changes in json.loads(text).items()}


def _shift(folder: Path, record: Path, home: Path) -> None:
    """Move an asset to the shelves of `home`, which are the pack's own or its struck ones."""
    moves, ledger, guard = _moves(record, home), ledger_of(folder), Guard(homes=[folder])
    for path, place in moves.items():
        guard.check_place(path.parent)
        guard.check_place(place)
        if os.path.lexists(place):
            raise file_error(place, f"{path} cannot be moved, since this file is in its way", "move one of them away")
    guard.write(_corrections_with(folder, record.stem, {STRUCK: home != folder}))
    for path, place in moves.items():
        was_made = ledger.made(path)
        move(path, place)
        ledger.forget(path)
        if was_made:
            ledger.enter(place)
    ledger.save(guard)
    write_index(folder)


def _moves(record: Path, home: Path) -> dict[Path, Path]:
    return {path: home / record.parent.name / path.name for path in record.parent.glob(f"{record.stem}.*")}


def _records(folder: Path, asset_id: str) -> Iterator[Path]:
    paths = (folder / shelf / f"{asset_id}.json" for shelf in SHELVES if ASSET_ID.fullmatch(asset_id))
    return (path for path in paths if path.is_file())


def _find(folder: Path, asset_id: str) -> Path:
    for path in _records(folder, asset_id):
        return path
    ids = [path.stem for shelf in SHELVES for path in (folder / shelf).glob("*.json")]
    raise file_error(folder, f"there is no asset '{asset_id}' here", *did_you_mean(asset_id, ids))


def _corrections_with(folder: Path, asset_id: str, changes: Json) -> Output:
    seen, corrections = snapshot(folder / CORRECTIONS), remembered(folder)
    corrections[asset_id] = corrections.get(asset_id, {}) | changes
    text = json.dumps(corrections, indent=1, sort_keys=True) + "\n"
    return Output(folder / CORRECTIONS, text.encode(), unchanged(seen))
