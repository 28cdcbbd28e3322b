"""What Sweet Home 3D's furniture libraries (.sh3f) hold. A model is named `LIBRARY/ID`, such as `scopia/cat`."""

from __future__ import annotations

import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from scenec.assets.records import Credit

# Short name: file stem, and the licence that Debian's copyright file gives it.
LIBRARIES = {
    "cc0": ("BlendSwap-CC-0", "CC0-1.0"),
    "ccby": ("BlendSwap-CC-BY", "CC-BY-3.0"),
    "kator": ("KatorLegaz", "CC-BY-3.0-US"),
    "reallusion": ("Reallusion", "CC-BY-3.0-US"),
    "scopia": ("Scopia", "CC-BY-3.0"),
}


@dataclass(frozen=True)
class Model:
    archive: Path
    member: str
    size: tuple[float, float, float]  # width, depth, height in metres
    rotation: tuple[float, ...]
    credit: Credit


@cache
def catalogue(sources: Path) -> dict[str, Model]:
    """Every model under `sources`, the folder into which the Debian packages were unpacked."""
    models = {}
    for library, (stem, licence) in LIBRARIES.items():
        archive = sources / "usr/share/sweethome3d/furniture" / f"{stem}.sh3f"
        with zipfile.ZipFile(archive) as files:
            text = files.read("PluginFurnitureCatalog.properties").decode("unicode_escape")
        entries: dict[str, dict[str, str]] = defaultdict(dict)
        for key, number, value in re.findall(r"^(\w+)#(\d+)=(.*?)\r?$", text, re.MULTILINE):
            entries[number][key] = value
        for entry in entries.values():
            name = entry["id"].partition("#")[2]
            models[f"{library}/{name}"] = Model(
                archive,
                entry["model"].lstrip("/"),
                (float(entry["width"]) / 100, float(entry["depth"]) / 100, float(entry["height"]) / 100),
                tuple(map(float, entry.get("modelRotation", "1 0 0 0 1 0 0 0 1").split())),
                Credit(entry["creator"], licence, f"Debian sweethome3d-furniture: {stem}/{name}"),
            )
    return models
