"""Finding the splits of a COCO folder: each one's annotation files, and where its photos may be."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from scenec.assets.records import Json
from scenec.base.sources import file_error
from scenec.importers.names import file_within, path_parts
from scenec.importers.unusable import Unusable

_KIND = re.compile(r"(?:^|[_.-])(instances|captions|person_keypoints|keypoints|stuff|panoptic|image_info)(?:[_.-]|$)")
_FILLER = {"annotations", "annotation", "coco", "labels", "result", "dataset", "data"}
_PHOTO_FOLDERS = ("images", "data", "JPEGImages", "img")
_DEEPEST = 2
EXPECTED = "COCO has annotations/instances_SPLIT.json, or a JSON file with `images` and `annotations`"


@dataclass(frozen=True)
class Split:
    name: str
    root: Path  # no photo is read from outside this, or from outside a photo folder that is a link
    instances: Path
    captions: Path | None = None
    keypoints: Path | None = None
    stuff: Path | None = None
    document: Json | None = None  # of a data set in another format, in place of what `instances` holds

    def photo_folders(self) -> list[Path]:
        """Return the folders that may hold the photos, the likeliest first."""
        if self.document is not None:
            return [self.root]
        here = self.instances.parent
        homes = [here, here.parent] if here != self.root else [here]
        below = [(self.name,), *((name, self.name) for name in _PHOTO_FOLDERS), (self.name, "images")]
        below += [(), *((name,) for name in _PHOTO_FOLDERS)]
        folders = (home.joinpath(*steps) for steps in below for home in (*homes, self.root))
        return [folder for folder in dict.fromkeys(folders) if os.path.isdir(folder)]


def find_photo(folders: list[Path], file_name: str) -> Path:
    parts = path_parts(file_name)
    ends = [parts[start:] for start in range(len(parts))]  # a labelling tool writes the path that it had itself
    for steps in dict.fromkeys((*ends, (unquote(parts[-1]).replace("\\", "/").rpartition("/")[2],))):
        for folder in folders:
            if path := file_within(folder, *steps):
                return path
    leads_out = ".." in PureWindowsPath(file_name).parts
    raise Unusable("file name leads out of its folder" if leads_out else "photo missing or unreadable")


def find_splits(source: Path) -> list[Split]:
    """As `coco_splits`, but it is an error to have none."""
    if not source.exists():
        raise file_error(source, "there is no such folder")
    if splits := coco_splits(source):
        return splits
    raise file_error(source, "this folder holds no COCO instances file", EXPECTED)


def coco_splits(source: Path) -> list[Split]:
    """Return the splits in `source`, which is a folder or one instances file."""
    if os.path.isfile(source):
        if source.suffix.lower() in (".yaml", ".yml"):
            return []
        source = source.absolute()
        root = source.parent.parent if source.parent.name.lower() == "annotations" else source.parent
        return [_split(source, root, _json_files(source.parent, 0))]
    files = _json_files(source, _DEEPEST)
    named = [path for path in files if _kind(path) == "instances"]
    unnamed = [path for path in files if not _kind(path) and _looks_like_coco(path)]
    # The official download has a file of each kind; labelling tools write one file, under any name.
    chosen = named or unnamed or [path for path in files if _kind(path) in ("keypoints", "person_keypoints")]
    return [_split(path, source, files) for path in chosen]


def _json_files(folder: Path, depth: int) -> list[Path]:
    with os.scandir(folder) as listing:
        entries = sorted((entry for entry in listing if not entry.name.startswith(".")), key=lambda entry: entry.name)
    if any(entry.name == "pack.json" for entry in entries):
        return []
    files = [Path(entry) for entry in entries if entry.name.lower().endswith(".json") and entry.is_file()]
    below = (Path(entry) for entry in entries if depth and entry.is_dir() and os.access(entry, os.R_OK))
    return files + [path for inner in below for path in _json_files(inner, depth - 1)]


def _kind(path: Path) -> str | None:
    match = _KIND.search(path.stem.lower())
    return match[1] if match else None


def _looks_like_coco(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(1 << 16).replace(b"\0", b"")  # UTF-16 has a zero byte beside each letter
    if path.name == "notes.json":  # Label Studio puts one with `categories` beside YOLO labels
        return b'"images"' in start
    return b'"shapes"' not in start and any(key in start for key in (b'"images"', b'"annotations"', b'"categories"'))


def _split_name(path: Path, root: Path) -> str:
    def telling(text: str) -> str:
        return "_".join(word for word in re.split(r"[_. ]+", text) if word and word.lower() not in _FILLER)

    stem = telling(re.sub(_KIND.pattern, "_", path.stem, flags=re.IGNORECASE))
    return stem or next(filter(None, map(telling, reversed(path.parent.relative_to(root).parts))), "")


def _split(instances: Path, root: Path, files: list[Path]) -> Split:
    name = _split_name(instances, root)
    siblings = [path for path in files if path != instances and _split_name(path, root) == name]
    # Those in the same folder come last, and so win.
    kinds = {_kind(path): path for path in sorted(siblings, key=lambda path: path.parent == instances.parent)}
    keypoints = kinds.get("person_keypoints") or kinds.get("keypoints")
    return Split(name, root, instances, kinds.get("captions"), keypoints, kinds.get("stuff"))
