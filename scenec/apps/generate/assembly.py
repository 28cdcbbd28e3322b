"""Gathering the records into the data set's label files. Records are streamed, never all held at once."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from scenec.apps.generate.splits import SPLITS
from scenec.apps.generate.store import Store
from scenec.apps.generate.task import stem_of
from scenec.assets.licences import asks_only_credit
from scenec.base.diagnostics import Diagnostic
from scenec.outputs.categories import category_ids, yolo_names
from scenec.outputs.graph import Json
from scenec.outputs.labels import coco_annotation, coco_head, licence_name
from scenec.outputs.yolo import data_yaml, yolo_lines
from scenec.render.boxes import Pen, colour_of

Yolo = Literal["boxes", "segments"] | None

_SHEET_COLUMNS, _SHEET_PICTURES, _TILE_WIDTH = 4, 16, 400


@dataclass
class Summary:
    splits: Counter[str] = field(default_factory=Counter)
    classes: Counter[str] = field(default_factory=Counter)
    failures: Counter[str] = field(default_factory=Counter)  # by source and reason
    warnings: Counter[str] = field(default_factory=Counter)
    licences: set[str] = field(default_factory=set)
    beyond_credit: int = 0  # pictures that hold something whose licence asks for more than credit
    credits: dict[str, str] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)  # of files that were kept, or set aside


def label_files(has_splits: bool, yolo: Yolo) -> list[str]:
    """Return the names of the files that `assemble` writes, but for those of single pictures."""
    names = ["annotations.json", "captions.json", "relations.json", "credits.txt", "failures.json", "sheet.jpg"]
    names += [f"annotations_{split}.json" for split in SPLITS if has_splits]
    names += [_instances_file(split) for split in (SPLITS if has_splits else (None,))]
    return names + (["data.yaml", *(f"{split}.txt" for split in SPLITS)] if yolo else [])


def _instances_file(split: str | None) -> str:
    """Where Datumaro and CVAT look."""
    return f"annotations/instances_{split or 'default'}.json"


def assemble(store: Store, yolo: Yolo) -> Summary:
    summary, has_splits = _summarise(store), bool(store.plan.recipe.validation)
    by_name = {name: number for number, name in enumerate(sorted(summary.classes), 1)}
    ids = by_name if store.numbers_by_name else category_ids(summary.classes, store.plan.classes)
    licence_ids = {name: number for number, name in enumerate(sorted(summary.licences), 1)}
    head = coco_head(ids, licence_ids)

    def images(split: str | None) -> Iterator[Json]:
        for number, record in store.pictures(split):
            width, height = record["size"]
            licence = licence_ids[licence_name(record["licences"])]
            image = {"id": number, "file_name": record["file_name"], "width": width, "height": height}
            image |= {"license": licence} | ({"split": record["split"]} if has_splits else {})
            unlabelled = [ids[name] for name in record.get("unlabelled", ()) if name in ids]
            yield image | ({"not_exhaustive_category_ids": unlabelled} if unlabelled else {})

    def annotations(split: str | None) -> Iterator[Json]:
        for number, record, first_id in _numbered(store):
            if split in (None, record["split"]):
                yield from (coco_annotation(instance, number, first_id, ids) for instance in record["instances"])

    for split in (None, *SPLITS) if has_splits else (None,):
        names = [f"annotations_{split}.json" if split else "annotations.json"]
        for name in names + [_instances_file(split)] * (bool(split) == has_splits):
            store.write(name, _json_stream(head, images=images(split), annotations=annotations(split)))
    captions = ({"id": number, "image_id": number, "caption": record["caption"]} for number, record in store.pictures())
    caption_head = {key: head[key] for key in ("info", "licenses")}
    store.write("captions.json", _json_stream(caption_head, images=images(None), annotations=captions))
    facts = {key: _by_annotation_ids(store, key) for key in ("relations", "actions")}
    store.write("relations.json", _json_stream({"info": head["info"]}, **facts))
    store.write("credits.txt", "".join(f"{name}: {text}\n" for name, text in sorted(summary.credits.items())).encode())
    failures = ({"id": number} | record for number, record in store.records() if "failure" in record)
    store.write("failures.json", _json_stream({}, failures=failures))
    if yolo:
        _write_yolo(store, summary, segments=yolo == "segments")
    if summary.splits:
        store.write("sheet.jpg", _contact_sheet(store))
    store.close()
    summary.diagnostics = store.diagnostics
    return summary


def _summarise(store: Store) -> Summary:
    summary = Summary()
    for _, record in store.records():
        if "failure" in record:
            summary.failures[f"{record['source']}: {record['failure']}"] += 1
            continue
        summary.splits[record["split"]] += 1
        summary.classes.update(instance["category"] for instance in record["instances"])
        summary.warnings.update(record["warnings"])
        summary.licences.add(licence_name(record["licences"]))
        summary.beyond_credit += not all(map(asks_only_credit, record["licences"]))
        summary.credits |= record["credits"]
    return summary


def _numbered(store: Store) -> Iterator[tuple[int, Json, int]]:
    """Yield each picture's number and record, with the id of its first annotation."""
    first_id = 1
    for number, record in store.pictures():
        yield number, record, first_id
        first_id += len(record["instances"])


def _by_annotation_ids(store: Store, facts: str) -> Iterator[Json]:
    for number, record, first_id in _numbered(store):
        for triplet in record.get(facts, ()):
            yield {"image_id": number} | {
                key: end + first_id - 1 if isinstance(end, int) else end for key, end in triplet.items()
            }


def _json_stream(head: Json, **lists: Iterable[Json]) -> Iterator[bytes]:
    yield b"{\n" + "".join(f'"{key}": {json.dumps(value)},\n' for key, value in head.items()).encode()
    for place, (key, items) in enumerate(lists.items()):
        yield f'{"," * bool(place)}"{key}": ['.encode()
        yield from (f"{',' * bool(number)}\n{json.dumps(item)}".encode() for number, item in enumerate(items))
        yield b"\n]"
    yield b"\n}\n"


def _write_yolo(store: Store, summary: Summary, segments: bool) -> None:
    names = sorted(summary.classes) if store.numbers_by_name else yolo_names(summary.classes, store.plan.classes)
    numbers = {name: number for number, name in enumerate(names)}
    for number, record in store.pictures():
        lines = yolo_lines(record["instances"], record["size"], numbers, segments)
        store.write(f"labels/{stem_of(number)}.txt", lines.encode())
    for split in SPLITS:
        listed = (f"./images/{record['file_name']}\n".encode() for _, record in store.pictures(split))
        store.write(f"{split}.txt", listed)
    # Training stops at once on an empty split.
    train, val = (f"{split if summary.splits[split] else other}.txt" for split, other in (SPLITS, SPLITS[::-1]))
    store.write("data.yaml", data_yaml(names, train, val).encode())
    if train == val and summary.splits:
        summary.warnings["data.yaml validates on the training pictures, since one split has none"] += 1


def _contact_sheet(store: Store) -> bytes:
    tiles = [
        _tile(store.folder / "images" / record["file_name"], record)
        for _, record in islice(store.pictures(), _SHEET_PICTURES)
    ]
    height, columns = max(len(tile) for tile in tiles), min(len(tiles), _SHEET_COLUMNS)
    sheet = np.full((-(-len(tiles) // columns) * height, columns * _TILE_WIDTH, 3), 255, dtype=np.uint8)
    for place, tile in enumerate(tiles):
        top, left = place // columns * height, place % columns * _TILE_WIDTH
        sheet[top : top + len(tile), left : left + tile.shape[1]] = tile
    return cv2.imencode(".jpg", sheet[..., ::-1])[1].tobytes()


def _tile(path: Path, record: Json) -> np.ndarray:
    picture = cv2.imdecode(np.fromfile(path, dtype=np.uint8), cv2.IMREAD_COLOR)
    assert picture is not None
    scale = _TILE_WIDTH / max(record["size"])
    size = [max(1, round(side * scale)) for side in record["size"]]
    pen = Pen(np.ascontiguousarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA)[..., ::-1], dtype=np.uint8))
    for instance in record["instances"]:
        x, y, width, height = (max(1, round(side * scale)) for side in instance["bbox"])
        pen.box((x, y, width, height), colour_of(instance["category"]))
        pen.label(x, y, instance["category"], colour_of(instance["category"]))
    return pen.pixels
