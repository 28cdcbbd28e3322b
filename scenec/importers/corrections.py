"""Striking and correcting single assets. A pack remembers both, so that importing it again keeps them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from scenec.assets.reader import damage_in
from scenec.assets.records import ASSET_ID, Background, Cutout, Json
from scenec.assets.writer import write_index, write_record
from scenec.base.diagnostics import did_you_mean
from scenec.base.files import write_whole
from scenec.base.sources import file_error
from scenec.importers.fields import with_changes

CORRECTIONS = "corrections.json"
STRUCK = "struck"
_KINDS: dict[str, type[Cutout] | type[Background]] = {"cutouts": Cutout, "backgrounds": Background}


def strike(folder: Path, asset_id: str) -> None:
    """The files are set aside, not deleted."""
    record = _find(folder, asset_id)
    _remember(folder, asset_id, {STRUCK: True})
    _move(record, folder / STRUCK)
    write_index(folder)


def restore(folder: Path, asset_id: str) -> None:
    record = _find(folder / STRUCK, asset_id)
    _remember(folder, asset_id, {STRUCK: False})
    _move(record, folder)
    write_index(folder)


def correct(folder: Path, asset_id: str, changes: Json) -> None:
    path = _find(folder, asset_id)
    try:
        record = with_changes(_read(path), changes)
    except ValueError as problem:
        raise file_error(path, str(problem)) from None
    _remember(folder, asset_id, changes)
    write_record(path, record)
    write_index(folder)


def reapply(folder: Path) -> None:
    for asset_id, changes in _remembered(folder).items():
        for path in _records(folder, asset_id):
            with damage_in(folder / CORRECTIONS):
                write_record(path, with_changes(_read(path), {k: v for k, v in changes.items() if k != STRUCK}))
            if changes.get(STRUCK):
                _move(path, folder / STRUCK)


def _records(folder: Path, asset_id: str) -> Iterator[Path]:
    paths = (folder / kind / f"{asset_id}.json" for kind in _KINDS if ASSET_ID.fullmatch(asset_id))
    return (path for path in paths if path.is_file())


def _find(folder: Path, asset_id: str) -> Path:
    for path in _records(folder, asset_id):
        return path
    ids = [path.stem for kind in _KINDS for path in (folder / kind).glob("*.json")]
    raise file_error(folder, f"there is no asset '{asset_id}' here", *did_you_mean(asset_id, ids))


def _read(path: Path) -> Cutout | Background:
    with damage_in(path):
        return _KINDS[path.parent.name].from_json(json.loads(path.read_bytes()))


def _move(record: Path, pack: Path) -> None:
    (pack / record.parent.name).mkdir(parents=True, exist_ok=True)
    for path in list(record.parent.glob(f"{record.stem}.*")):
        path.replace(pack / record.parent.name / path.name)


def _remembered(folder: Path) -> dict[str, Json]:
    with damage_in(folder / CORRECTIONS):
        text = (folder / CORRECTIONS).read_bytes() if (folder / CORRECTIONS).exists() else b"{}"
        return {asset_id: dict(changes) for asset_id, changes in json.loads(text).items()}


def _remember(folder: Path, asset_id: str, changes: Json) -> None:
    remembered = _remembered(folder)
    remembered[asset_id] = remembered.get(asset_id, {}) | changes
    write_whole(folder / CORRECTIONS, (json.dumps(remembered, indent=1, sort_keys=True) + "\n").encode())
