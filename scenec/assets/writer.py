"""Adding assets to a pack, and deriving its index."""

from __future__ import annotations

import io
import json
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from PIL import Image

from scenec.assets.folders import CHECKSUMS, INDEX, MANIFEST, SHELVES
from scenec.assets.index import BACKGROUND_INDEX, checksum, index_file
from scenec.assets.mesh import Mesh, mesh_bytes
from scenec.assets.records import FORMAT_VERSION, Background, Cutout, Json, Solid
from scenec.assets.shelves import read_record, record_files
from scenec.base.files import write_whole
from scenec.base.guard import Guard, Output, Permit
from scenec.base.records import replace

_INDEX_START = re.compile(rb"[a-z0-9-]+\t\d\.\d\d\t|\Z")
_ENCODERS: dict[str, tuple[str, Json]] = {
    ".jpg": ("JPEG", {"optimize": True}),
    ".avif": ("AVIF", {"speed": 8, "max_threads": 1}),
}
_FARTHEST_DEPTH = 65  # metres; as millimetres, that fits 16 bits


def create_pack(folder: Path, name: str, **more: str) -> None:
    Guard(homes=[folder]).write(_manifest_output(folder, {"format": FORMAT_VERSION, "name": name, **more}))


def manifest_of(folder: Path) -> Json:
    """Return what pack.json says, or nothing if it is missing, damaged or some other program's."""
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        manifest = dict(json.loads((folder / MANIFEST).read_bytes()))
        if isinstance(manifest["format"], int) and "name" in manifest:
            return manifest
    return {}


def is_imported(manifest: Json) -> bool:
    return CHECKSUMS in manifest or (manifest.get("format") == 1 and "source" in manifest)


def write_manifest(folder: Path, manifest: Json, checksums: bool | None = None) -> None:
    """Write pack.json in today's format, and the index. By default only an imported pack has `checksums` of that."""
    wanted = is_imported(manifest) if checksums is None else checksums
    rest = {key: value for key, value in manifest.items() if key not in ("format", CHECKSUMS)}
    _write_derived(folder, {"format": FORMAT_VERSION, **rest} | ({CHECKSUMS: {}} if wanted else {}))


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
) -> Background:
    """Return the record as it is written, with its areas."""
    if pixels.size != tuple(background.size):
        raise ValueError(f"{background.id}: the record says {background.size}, the picture is {pixels.size}")
    counts = labels.histogram()[1 : len(background.regions) + 1]
    areas = tuple(count / (labels.width * labels.height) for count in counts)
    stem = folder / "backgrounds" / background.id
    _save_background(stem.with_suffix(f".{background.encoding}"), pixels, quality)
    _save(stem.with_suffix(".regions.png"), labels, "PNG", optimize=True)
    written = replace(background, areas=areas)
    write_record(stem.with_suffix(".json"), written)
    return written


def add_undressed(
    folder: Path, background: Background, bare: Image.Image, peeled: Image.Image, owners: Image.Image, quality: int
) -> None:
    """Give a background the pictures of what its dressing hides, and the map of that."""
    stem = folder / "backgrounds" / background.id
    _save_background(stem.with_suffix(f".bare.{background.encoding}"), bare, quality)
    _save_background(stem.with_suffix(f".peeled.{background.encoding}"), peeled, quality)
    channels = Image.merge("RGB", (*owners.split(), Image.new("L", owners.size)))
    _save(stem.with_suffix(".dressing.webp"), channels, "WEBP", lossless=True, quality=70, method=3)


def _save_background(path: Path, pixels: Image.Image, quality: int) -> None:
    kind, options = _ENCODERS[path.suffix]
    _save(path, pixels.convert("RGB"), kind, quality=quality, **options)


def add_depth(folder: Path, background: Background, metres: np.ndarray) -> None:
    """Give a background that is in the pack its depth map, and write its record again."""
    millimetres = np.where(metres <= _FARTHEST_DEPTH, np.round(metres * 1000), 0).astype(np.uint16)
    stem = folder / "backgrounds" / background.id
    _save(stem.with_suffix(".depth.png"), Image.fromarray(millimetres), "PNG", optimize=True)
    write_record(stem.with_suffix(".json"), replace(background, depth=True))


def write_index(folder: Path) -> None:
    """Derive the index from the records. Raises DamagedPack if one of them cannot be read."""
    manifest = manifest_of(folder)
    _write_derived(folder, manifest if CHECKSUMS in manifest else None)


def _write_derived(folder: Path, manifest: Json | None) -> None:
    index, before, guard = _index_of(folder), manifest_of(folder), Guard(homes=[folder])
    home = os.path.realpath(folder) + os.sep + INDEX + os.sep
    inside = Permit(lambda path: os.path.realpath(path).startswith(home), ("remove the link",))
    outputs = [Output(folder / name, content, inside) for name, content in index.items()]
    if manifest:
        checksums = {CHECKSUMS: {name: checksum(content) for name, content in index.items()}}
        outputs.append(_manifest_output(folder, manifest | checksums if CHECKSUMS in manifest else manifest))
    guard.write(*outputs)
    for path in list(folder.glob(f"{INDEX}/*/*.tsv")):
        if path.relative_to(folder).as_posix() not in index and inside.covers(path):
            guard.delete(path, Permit(lambda stale: is_index_file(folder, stale, before)))


def is_index_file(folder: Path, path: Path, manifest: Json) -> bool:
    """Whether a file under index/ is one that `write_index` wrote, whole or cut short."""
    name, checksums = path.relative_to(folder).as_posix(), manifest.get(CHECKSUMS)
    if name == BACKGROUND_INDEX or (isinstance(checksums, dict) and name in checksums):
        return not path.is_symlink()
    is_table = path.suffix == ".tsv" and path.parent.name in SHELVES and not path.is_symlink()
    return is_table and bool(_INDEX_START.match(path.read_bytes()))


def _index_of(folder: Path) -> dict[str, bytes]:
    by_noun: dict[str, list[Cutout | Solid]] = defaultdict(list)
    backgrounds: list[Json] = []
    for path in (path for shelf in SHELVES for path in record_files(folder / shelf)):
        if isinstance(record := read_record(path), Background):
            backgrounds.append(json.loads(path.read_bytes()))
        else:
            for noun in {record.noun, *record.also}:
                by_noun[index_file(noun, path.parent.name)].append(record)
    backgrounds.sort(key=lambda record: -record.get("quality", 0.5))
    return {BACKGROUND_INDEX: "".join(json.dumps(record) + "\n" for record in backgrounds).encode()} | {
        name: "".join(map(_index_line, sorted(records, key=_place_in_index))).encode()
        for name, records in sorted(by_noun.items())
    }


def _manifest_output(folder: Path, manifest: Json) -> Output:
    text = json.dumps(manifest, indent=1 if CHECKSUMS in manifest else None) + "\n"
    return Output(folder / MANIFEST, text.encode(), Permit(lambda path: bool(manifest_of(folder))))


def _is_scarred(record: Cutout | Solid) -> bool:
    return isinstance(record, Cutout) and not record.is_whole


def _place_in_index(record: Cutout | Solid) -> tuple[bool, float, str]:
    return _is_scarred(record) or (isinstance(record, Cutout) and record.retired), -record.quality, record.id


def _index_line(record: Cutout | Solid) -> str:
    words = record.attributes
    if isinstance(record, Cutout):
        words += (*record.wears, *(part.noun for part in record.parts))
    words = () if _is_scarred(record) else words  # few pictures can use it, so it promises no look
    return f"{record.id}\t{record.quality:.2f}\t{','.join(words)}\n"


def _save(path: Path, image: Image.Image, kind: str, **options: Any) -> None:
    encoded = io.BytesIO()
    image.save(encoded, kind, **options)
    write_whole(path, encoded.getvalue())


def write_record(path: Path, record: Cutout | Solid | Background) -> None:
    write_whole(path, record_text(record_fields(record)))


def record_fields(record: Cutout | Solid | Background) -> Json:
    return dict(_tidy(msgspec.to_builtins(record)))


def record_text(record: Json) -> bytes:
    lines = (f" {json.dumps(key)}: {json.dumps(value, allow_nan=False)}" for key, value in record.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _tidy(value: Any) -> Any:
    """Round numbers and leave out what is unset, so that records read and diff well."""
    if isinstance(value, dict):
        return {key: _tidy(item) for key, item in value.items() if not _is_unset(item)}
    if isinstance(value, tuple | list):
        return [_tidy(item) for item in value]
    return round(value, 3) if isinstance(value, float) else value


def _is_unset(value: Any) -> bool:
    return value is None or (isinstance(value, tuple) and not value)
