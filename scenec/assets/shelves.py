"""Walking the records of a pack without its index, for the commands that change it."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from scenec.assets.damage import DamagedPack, damage_in
from scenec.assets.folders import FIRST_PICTURES
from scenec.assets.records import ASSET_ID, Background, Cutout, Solid

Record = Cutout | Background | Solid
KINDS: dict[str, type[Record]] = {"cutouts": Cutout, "backgrounds": Background, "solids": Solid}


def read_record(path: Path) -> Record:
    with damage_in(path):
        record = KINDS[path.parent.name].from_json(json.loads(path.read_bytes()))
        if record.id != path.stem:
            raise ValueError(f"it is the record of {record.id}")
        return record


def record_files(shelf: Path) -> Iterator[Path]:
    """Yield the records, whole or damaged. Any other JSON file has no picture of its name, and is the user's."""
    for path in sorted(shelf.glob("*.json")):
        if ASSET_ID.fullmatch(path.stem) and (path.with_suffix(FIRST_PICTURES[shelf.name]).exists() or _reads(path)):
            yield path


def _reads(path: Path) -> bool:
    try:
        read_record(path)
    except DamagedPack:
        return False
    return True
