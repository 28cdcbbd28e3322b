"""The optional file beside a photo that says what cannot be seen in it: `mug.toml` or `mug.json` for `mug.png`."""

from __future__ import annotations

import json
import os
import tomllib
from pathlib import Path

from scenec.assets.records import Json, finite
from scenec.base.sources import file_error, read_source

_READERS = {".toml": tomllib.loads, ".json": json.loads}
_LABEL_MAPS = (".regions.png", ".labels.png")


def companions_of(photo: Path) -> list[Path]:
    """Return every name that a photo's sidecar or label map may have."""
    sidecars = (stem + suffix for stem in (photo.stem, photo.name) for suffix in _READERS)
    return [photo.parent / name for name in (*sidecars, *(photo.stem + end for end in _LABEL_MAPS))]


def sidecar_of(photo: Path) -> Path | None:
    found = [path for path in companions_of(photo) if path.suffix in _READERS and os.path.isfile(path)]
    if len(found) > 1:
        raise file_error(found[0], f"{found[1].name} describes the same photo", "keep one of the two")
    return found[0] if found else None


def label_map_of(photo: Path) -> Path | None:
    return next((path for end in _LABEL_MAPS if os.path.isfile(path := photo.with_name(photo.stem + end))), None)


def is_label_map(path: Path) -> bool:
    return path.name.lower().endswith(_LABEL_MAPS)


def read_sidecar(path: Path | None) -> Json:
    if path is None:
        return {}
    try:
        facts = _READERS[path.suffix](read_source(path).text)
    except (ValueError, RecursionError) as problem:
        raise file_error(path, f"this is not valid {path.suffix[1:].upper()}: {problem}") from None
    if not isinstance(facts, dict):
        raise file_error(path, 'this must hold keys and values, such as {"height": 0.3}')
    for key, value in facts.items():
        try:
            finite(value)
        except (ValueError, RecursionError) as problem:
            raise file_error(path, f"'{key}' is wrong: {problem}") from None
    return {key.strip().lower().replace(" ", "_"): value for key, value in facts.items()}
