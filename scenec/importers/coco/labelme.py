"""Reading a folder of LabelMe files, one for each photo, as if it were COCO's."""

from __future__ import annotations

import json
import math
import os
from collections import Counter, defaultdict
from pathlib import Path

import msgspec

from scenec.assets.records import Json
from scenec.base.sources import file_error
from scenec.importers.analysis.decoding import SUFFIXES
from scenec.importers.coco.splits import Split
from scenec.importers.names import files_in, path_parts
from scenec.importers.origins import origin_of
from scenec.importers.unusable import Unusable

_CIRCLE_CORNERS = 48
_BOXES = ("rectangle", "mask")  # a mask's two points are its box
_LINES = ("line", "linestrip", "point", "points")


class _Shape(msgspec.Struct):
    label: str
    points: list[tuple[float, float]]
    shape_type: str | None = None
    group_id: int | str | None = None


class _File(msgspec.Struct, rename="camel"):
    shapes: list[_Shape]
    image_path: str = ""
    image_width: int | None = None
    image_height: int | None = None


def labelme_splits(source: Path, skipped: Counter[str]) -> list[Split]:
    """Return the splits in a folder. A photo with no file is one that nobody has labelled yet, and is not used."""
    files = files_in(source) if os.path.isdir(source) else []
    photos = {path for path in files if path.suffix.lower() in SUFFIXES}
    documents: dict[str, Json] = defaultdict(lambda: {"images": [], "annotations": []})
    labels, first = set(), None
    for path in (path for path in files if path.suffix.lower() == ".json"):
        if file := _read(path):
            first, name = first or path, path.relative_to(source).as_posix()
            document = documents[origin_of("", " ".join(path.relative_to(source).parent.parts)).split or ""]
            photo = _photo_of(path, file, photos)
            file_name = photo.relative_to(source).as_posix() if photo else file.image_path
            size = {"width": file.image_width, "height": file.image_height}
            document["images"].append({"id": name.rpartition(".")[0], "file_name": file_name} | size)
            document["annotations"] += [
                note | {"image_id": name.rpartition(".")[0]} for note in _objects(file, skipped)
            ]
            labels |= {note["category_id"] for note in document["annotations"][-len(file.shapes) :]}
    categories = [{"id": key, "name": key[1:]} for key in sorted(labels)]
    return [
        Split(name, source, first or source, document=document | {"categories": categories})
        for name, document in sorted(documents.items())
    ]


def _read(path: Path) -> _File | None:
    """Return what the file says, or None if it is some other program's."""
    try:
        content = path.read_bytes()
        if b'"shapes"' not in content.replace(b"\0", b""):  # UTF-16 has a zero byte beside each letter
            return None
        return msgspec.convert(json.loads(content), _File, strict=False)
    except OSError as problem:
        raise file_error(path, f"cannot read this file: {problem.strerror}") from None
    except (ValueError, RecursionError, msgspec.ValidationError) as problem:
        raise file_error(
            path, f"this is not a valid LabelMe file: {problem}", "save it again, or move it away"
        ) from None


def _photo_of(path: Path, file: _File, photos: set[Path]) -> Path | None:
    """Return the photo that the file names, or else the one that has the file's own name."""
    named = Path(os.path.normpath(path.parent / file.image_path.replace("\\", "/")))
    try:
        beside = path.parent / path_parts(file.image_path)[-1]
    except Unusable:
        beside = named
    places = (named, beside, *(path.with_suffix(end) for suffix in SUFFIXES for end in (suffix, suffix.upper())))
    return next((place for place in places if place in photos), None)


def _objects(file: _File, skipped: Counter[str]) -> list[Json]:
    """Return the file's objects as COCO annotations. The shapes of one label and group are the pieces of one."""
    groups = defaultdict(list)
    for number, shape in enumerate(file.shapes):
        if shape.shape_type in _LINES or not shape.points:
            skipped["line or point, which has no area"] += 1
        else:
            groups[shape.label, (number,) if shape.group_id is None else shape.group_id].append(shape)
    found = []
    for number, ((label, _), shapes) in enumerate(groups.items(), 1):
        outlines = [_corners(shape) for shape in shapes if shape.shape_type not in _BOXES]
        xs, ys = zip(*(point for shape in shapes for point in _corners(shape)), strict=True)
        found.append(
            {
                "id": number,
                "category_id": f"={label}",  # LabelMe has no ids, and a label may be a number
                "bbox": [min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)],
                "segmentation": [[value for point in outline for value in point] for outline in outlines],
            }
        )
    return found


def _corners(shape: _Shape) -> list[tuple[float, float]]:
    if shape.shape_type != "circle":
        return shape.points
    (x, y), radius = shape.points[0], math.dist(shape.points[0], shape.points[-1])
    angles = (2 * math.pi * step / _CIRCLE_CORNERS for step in range(_CIRCLE_CORNERS))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
