"""Making a damaged pack usable again, from the records and pictures that are still whole."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from scenec.assets.damage import DamagedPack
from scenec.assets.folders import INDEX, MANIFEST, SHELVES
from scenec.assets.reader import EMBEDDING_FILE, Pack, is_pack_name
from scenec.assets.records import FORMAT_VERSION
from scenec.assets.shelves import record_files
from scenec.assets.writer import is_index_file, manifest_of, write_manifest
from scenec.base.guard import Guard
from scenec.base.sources import file_error
from scenec.importers.pack_files import check_asset, ledger_of, set_aside
from scenec.select.embedding import embedding_of


def repair(folder: Path) -> list[str]:
    """Set aside what cannot be used, write the index again, and return what was wrong with each thing set aside."""
    manifest = manifest_of(folder)
    if manifest.get("format", 0) > FORMAT_VERSION:
        Pack(folder)  # says that it needs a newer scenec
    records = [record for shelf in SHELVES for record in record_files(folder / shelf)]
    if not (manifest or records):
        raise file_error(folder, "this is not a pack: it holds no pack.json and no records")
    ledger, faults = ledger_of(folder), []
    ledger.save(Guard(homes=[folder]))
    for record in records:
        try:
            check_asset(record)
        except DamagedPack as damage:
            faults.append(_fault(damage, folder))
            for path in list(record.parent.glob(f"{record.stem}.*")):
                if path == record or path in ledger:
                    set_aside(path, folder)
    for path in _foreign_files(folder):
        set_aside(path, folder)
    name = manifest.get("name")
    name = name if isinstance(name, str) and is_pack_name(name) else folder.name
    write_manifest(folder, manifest | {"name": name})
    return faults + _repair_embedding(folder)


def _foreign_files(folder: Path) -> Iterator[Path]:
    """Yield what stands where the manifest or an index file must go."""
    manifest = manifest_of(folder)
    if not manifest and (folder / MANIFEST).is_file():
        yield folder / MANIFEST
    for path in (*folder.glob(f"{INDEX}/*/*.tsv"), *folder.glob(f"{INDEX}/backgrounds.jsonl")):
        if not is_index_file(folder, path, manifest):
            yield path


def _repair_embedding(folder: Path) -> list[str]:
    try:
        if (pack := Pack(folder)).has_embedding:
            embedding_of(pack)
    except DamagedPack as damage:
        set_aside(folder / EMBEDDING_FILE, folder)
        return [_fault(damage, folder)]
    return []


def _fault(damage: DamagedPack, folder: Path) -> str:
    first = damage.diagnostics[0]
    return f"{Path(first.span.source.name).relative_to(folder)}: {first.message.partition(': ')[2]}"
