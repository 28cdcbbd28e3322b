"""Reading a data set in YOLO's text format, of boxes or outlines, as if it were COCO's."""

from __future__ import annotations

import math
import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

from scenec.assets.records import Json
from scenec.base.sources import file_error
from scenec.importers.analysis.decoding import SUFFIXES, shown_size
from scenec.importers.coco.splits import Split
from scenec.importers.names import file_within, files_in, path_parts
from scenec.importers.origins import SPLIT_NAMES, origin_of
from scenec.importers.unusable import Unusable

_NAME_LISTS = ("classes.txt", "obj.names", "classes.names")  # of Label Studio and labelImg, and of Darknet and CVAT
_BOX, _BOX_AND_SCORE, _TRIANGLE = 4, 5, 6  # numbers after the class
_BAD_LINE = "line that is not a class with a box or an outline"


def yolo_splits(source: Path, skipped: Counter[str]) -> list[Split]:
    """Return the splits in a folder, or beside a data.yaml. There are none unless some file names the classes."""
    root = source if os.path.isdir(source) else source.absolute().parent
    files = files_in(root)
    listing, settings = _settings([source] if source != root else sorted(files, key=lambda path: len(path.parts)))
    if listing is None:
        return []
    names, homes = _names(listing, settings), _listed_splits(listing, settings, files)
    photos = defaultdict(list)
    for path, labels in _with_labels(files, root).items():
        listed = next((homes[place] for place in (path, *path.parents) if place in homes), None)
        named = origin_of("", " ".join(path.relative_to(root).parent.parts)).split
        photos[listed or named or ""].append((path, labels))
    shapes_only = "kpt_shape" not in settings
    return [
        Split(name, root, listing, document=_document(some, root, names, shapes_only, skipped))
        for name, some in sorted(photos.items())
    ]


def _with_labels(files: list[Path], root: Path) -> dict[Path, Path | None]:
    """Return each photo's label file. One with none is empty, unless nobody has labelled its folder at all."""
    texts = {path.with_suffix(""): path for path in files if path.suffix.lower() == ".txt"}
    labels = {
        path: next((texts[stem] for stem in _label_stems(path, root) if stem in texts), None)
        for path in files
        if path.suffix.lower() in SUFFIXES
    }
    labelled = {path.parent for path, found in labels.items() if found}
    in_use = {folder for folder in labelled if "images" in folder.relative_to(root).parts}
    return {path: found for path, found in labels.items() if found or path.parent in in_use}


def _settings(files: list[Path]) -> tuple[Path | None, Json]:
    """Return the file that names the classes, and what it says."""
    for path in (path for path in files if path.suffix.lower() in (".yaml", ".yml")):
        try:
            settings = yaml.load(path.read_bytes(), yaml.BaseLoader)  # all as text, so `no` and `1.10` stay as they are
        except (yaml.YAMLError, RecursionError) as problem:
            raise file_error(path, f"this is not valid YAML: {' '.join(str(problem).split())}") from None
        if isinstance(settings, dict) and "names" in settings:
            return path, settings
    for path in (path for path in files if path.name.lower() in _NAME_LISTS):
        return path, {"names": [line.strip() for line in _text(path).strip().splitlines()]}
    return None, {}


def _names(listing: Path, settings: Json) -> dict[int, str]:
    names = settings["names"]
    numbered = {str(number): name for number, name in enumerate(names)} if isinstance(names, list) else names
    if not isinstance(numbered, dict) or not all(k.isdecimal() and isinstance(v, str) for k, v in numbered.items()):
        raise file_error(listing, "`names` must be a list of names, or give a name for each number")
    return {int(number): name for number, name in numbered.items()}


def _listed_splits(listing: Path, settings: Json, files: list[Path]) -> dict[Path, str]:
    """Return the split of each folder or photo that the settings list. Their paths are often another machine's."""
    root, homes = listing.parent, dict[Path, str]()
    for split in SPLIT_NAMES:
        entries = settings.get(split) or [f"{split}.txt"]
        for entry in map(str, entries if isinstance(entries, list) else [entries]):
            for place in _found(root, entry):
                lines = _text(place).splitlines() if place.suffix == ".txt" and place in files else ()
                homes |= {found: split for line in lines for found in _found(root, line.strip())}
                homes[place] = split if homes.get(place, split) == split else homes[place]
    return homes


def _found(root: Path, written: str) -> list[Path]:
    """Return the file or folder in `root` that has the longest end of the written path, if any has."""
    try:
        parts = path_parts(written)
    except Unusable:
        return []
    ends = (root.joinpath(*parts[start:]) for start in range(len(parts)))
    return [path for path in ends if os.path.isdir(path) or os.path.isfile(path)][:1]


def _label_stems(photo: Path, root: Path) -> Iterator[Path]:
    parts = photo.relative_to(root).with_suffix("").parts
    for i in reversed([i for i, part in enumerate(parts[:-1]) if part.lower() == "images"]):
        yield root.joinpath(*parts[:i], "labels", *parts[i + 1 :])
    yield root.joinpath(*parts)


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise file_error(path, "this file is not in UTF-8", "save it as UTF-8") from None
    except OSError as problem:
        raise file_error(path, f"cannot read this file: {problem.strerror}") from None


def _document(
    photos: list[tuple[Path, Path | None]], root: Path, names: dict[int, str], shapes_only: bool, skipped: Counter[str]
) -> Json:
    images, annotations = [], []
    for path, labels in photos:
        name = path.relative_to(root).as_posix()
        try:
            width, height = shown_size(file_within(root, name) or path)
        except Unusable as reason:
            skipped[str(reason)] += 1
            continue
        shapes = (
            [_shape(line, (width, height), shapes_only) for line in _text(labels).split("\n") if line.strip()]
            if labels
            else []
        )
        skipped[_BAD_LINE] += shapes.count(None)
        is_whole = all(shape and shape["category_id"] in names for shape in shapes)
        images.append({"id": name, "file_name": name, "width": width, "height": height, "exhaustive": is_whole})
        annotations += [shape | {"id": n, "image_id": name} for n, shape in enumerate(shapes, 1) if shape]
    categories = [{"id": number, "name": name} for number, name in names.items()]
    return {"images": images, "annotations": annotations, "categories": categories}


def _shape(line: str, size: tuple[int, int], shapes_only: bool) -> Json | None:
    """Return a line as a COCO annotation. Unless it has `shapes_only`, keypoints follow its box."""
    try:
        number, *values = map(float, line.split())
    except ValueError:
        return None
    if not number.is_integer() or not all(map(math.isfinite, values)):
        return None
    values = [value * size[i % 2] for i, value in enumerate(values)]
    if len(values) in (_BOX, _BOX_AND_SCORE) or (len(values) > _BOX and not shapes_only):
        x, y, width, height = values[:_BOX]
        return {"category_id": int(number), "bbox": [x - width / 2, y - height / 2, width, height]}
    outline = values[: len(values) // 2 * 2]  # a prediction ends in its score
    return {"category_id": int(number), "segmentation": [outline]} if len(outline) >= _TRIANGLE else None
