"""Adding assets to a pack, and deriving its index."""

from __future__ import annotations

import io
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from scenec.assets.mesh import Mesh, mesh_bytes
from scenec.assets.reader import index_file
from scenec.assets.records import FORMAT_VERSION, Background, Cutout, Solid
from scenec.base.files import write_whole

_FARTHEST_DEPTH = 65  # metres; as millimetres, that fits 16 bits


def create_pack(folder: Path, name: str, **more: str) -> None:
    write_whole(folder / "pack.json", (json.dumps({"format": FORMAT_VERSION, "name": name, **more}) + "\n").encode())


def add_cutout(
    folder: Path, cutout: Cutout, pixels: Image.Image, shadow: Image.Image | None = None, quality: int = 85
) -> None:
    if pixels.size != tuple(cutout.size):
        raise ValueError(f"{cutout.id}: the record says {cutout.size}, the picture is {pixels.size}")
    stem = folder / "cutouts" / cutout.id
    _save(stem.with_suffix(".webp"), pixels.convert("RGBA"), "WEBP", quality=quality, alpha_quality=90)
    if shadow is not None:
        _save(stem.with_suffix(".shadow.webp"), shadow.convert("L"), "WEBP", quality=80)
    write_record(stem.with_suffix(".json"), cutout)


def add_solid(folder: Path, solid: Solid, mesh: Mesh, textures: Sequence[Image.Image] = (), quality: int = 85) -> None:
    stem = folder / "solids" / solid.id
    write_whole(stem.with_suffix(".npz"), mesh_bytes(mesh))
    for number, texture in enumerate(textures):
        _save(stem.with_suffix(f".{number}.webp"), texture.convert("RGB"), "WEBP", quality=quality)
    write_record(stem.with_suffix(".json"), solid)


def add_background(
    folder: Path, background: Background, pixels: Image.Image, labels: Image.Image, quality: int = 82
) -> None:
    if pixels.size != tuple(background.size):
        raise ValueError(f"{background.id}: the record says {background.size}, the picture is {pixels.size}")
    counts = labels.histogram()[1 : len(background.regions) + 1]
    areas = tuple(count / (labels.width * labels.height) for count in counts)
    stem = folder / "backgrounds" / background.id
    _save(stem.with_suffix(".jpg"), pixels.convert("RGB"), "JPEG", quality=quality, optimize=True)
    _save(stem.with_suffix(".regions.png"), labels, "PNG", optimize=True)
    write_record(stem.with_suffix(".json"), replace(background, areas=areas))


def add_depth(folder: Path, background: Background, metres: np.ndarray) -> None:
    """Give a background that is in the pack its depth map, and write its record again."""
    millimetres = np.where(metres <= _FARTHEST_DEPTH, np.round(metres * 1000), 0).astype(np.uint16)
    stem = folder / "backgrounds" / background.id
    _save(stem.with_suffix(".depth.png"), Image.fromarray(millimetres), "PNG", optimize=True)
    write_record(stem.with_suffix(".json"), replace(background, depth=True))


def write_index(folder: Path) -> None:
    _write_shelf(folder, "cutouts", Cutout)
    _write_shelf(folder, "solids", Solid)
    records = (json.loads(path.read_bytes()) for path in sorted((folder / "backgrounds").glob("*.json")))
    lines = (json.dumps(record) + "\n" for record in sorted(records, key=lambda record: -record.get("quality", 0.5)))
    write_whole(folder / "index" / "backgrounds.jsonl", "".join(lines).encode())


def _write_shelf(folder: Path, shelf: str, kind: type[Cutout | Solid]) -> None:
    by_noun: dict[str, list[Cutout | Solid]] = defaultdict(list)
    for path in (folder / shelf).glob("*.json"):
        record = kind.from_json(json.loads(path.read_bytes()))
        for noun in {record.noun, *record.also}:
            by_noun[index_file(noun, shelf)].append(record)
    for name, records in by_noun.items():
        records.sort(key=lambda record: (-record.quality, record.id))
        write_whole(folder / name, "".join(map(_index_line, records)).encode())
    for stale in (folder / "index" / shelf).glob("*.tsv"):
        if stale.relative_to(folder).as_posix() not in by_noun:
            stale.unlink()


def _index_line(record: Cutout | Solid) -> str:
    words = record.attributes
    if isinstance(record, Cutout):
        words += (*record.wears, *(part.noun for part in record.parts))
    return f"{record.id}\t{record.quality:.2f}\t{','.join(words)}\n"


def _save(path: Path, image: Image.Image, kind: str, **options: Any) -> None:
    encoded = io.BytesIO()
    image.save(encoded, kind, **options)
    write_whole(path, encoded.getvalue())


def write_record(path: Path, record: Cutout | Solid | Background) -> None:
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in _tidy(asdict(record)).items())
    write_whole(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())


def _tidy(value: Any) -> Any:
    """Round numbers and leave out what is unset, so that records read and diff well."""
    if isinstance(value, dict):
        return {key: _tidy(item) for key, item in value.items() if not _is_unset(item)}
    if isinstance(value, tuple | list):
        return [_tidy(item) for item in value]
    return round(value, 3) if isinstance(value, float) else value


def _is_unset(value: Any) -> bool:
    return value is None or (isinstance(value, tuple) and not value)
