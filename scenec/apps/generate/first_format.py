"""Taking over a data set of format 1, which kept no list of what scenec made.

Its label files follow from its records. They are worked out here as that format had them, so that each can be told
from one that a person has edited.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from scenec.base.ledger import Ledger, digest_of
from scenec.outputs.graph import Json

Records = Callable[[], Iterator[tuple[int, Json]]]

_INFO = {"description": "Pictures and labels made by scenec", "version": "1"}
_SPLITS = ("train", "val")
_SHEET_START = b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0\xff\xdb\0C\0\x02\x01\x01\x01\x01\x01\x02"


def enter_first_format(ledger: Ledger, records: Records, has_splits: bool) -> None:
    """Enter in the ledger what each label file held when format 1 wrote it."""
    folder = ledger.folder
    # The files may be those of a shorter run, and YOLO's of a shorter one still.
    counts = {_last_number(folder, "captions.json"), _last_number(folder, "train.txt", "val.txt")}
    for count in sorted({*counts, max((number for number, record in records() if record), default=0)} - {0}):
        for name, content in _Labels(records, count, has_splits, _supercategories(folder)).files():
            path, digest = folder / name, digest_of(name, content.encode())
            if path.is_file() and not ledger.made(path):
                ledger.enter(path, digest)
    with suppress(OSError):
        if (sheet := folder / "sheet.jpg").read_bytes().startswith(_SHEET_START):  # OpenCV's header
            ledger.enter(sheet)


def _last_number(folder: Path, *names: str) -> int:
    texts = ((folder / name).read_bytes() for name in names if (folder / name).is_file())
    return max((int(n) for text in texts for n in re.findall(rb'["/](\d{6,8})\.(?:png|jpg|webp)', text)), default=0)


def _supercategories(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, TypeError, KeyError), (folder / "annotations.json").open("rb") as file:
        line = next((line for line in islice(file, 4) if line.startswith(b'"categories"')), b"")
        return {row["name"]: row["supercategory"] for row in json.loads(line.partition(b":")[2].rstrip(b",\r\n"))}
    return {}


class _Labels:
    def __init__(self, records: Records, count: int, has_splits: bool, supercategories: dict[str, str]) -> None:
        self._records, self._count, self._has_splits, self._kinds = records, count, has_splits, supercategories
        self._classes = _ids(instance["category"] for _, r, _ in self._pictures() for instance in r["instances"])
        self._licences = _ids(_licence(record) for _, record, _ in self._pictures())

    def files(self) -> Iterator[tuple[str, str]]:
        head: Json = {"info": _INFO, "licenses": [{"id": n, "name": x, "url": ""} for x, n in self._licences.items()]}
        classes = [{"id": n, "name": x, "supercategory": self._kinds.get(x)} for x, n in self._classes.items()]
        for split in (None, *_SPLITS):
            lists = {"images": self._images(split), "annotations": self._annotations(split)}
            name = f"annotations_{split}.json" if split else "annotations.json"
            yield name, _json(head | {"categories": classes}, **lists)
        captions = ({"id": n, "image_id": n, "caption": record["caption"]} for n, record, _ in self._pictures())
        yield "captions.json", _json(head, images=self._images(None), annotations=captions)
        yield "relations.json", _json({"info": _INFO}, relations=self._relations())
        credits = {name: text for _, record, _ in self._pictures() for name, text in record["credits"].items()}
        yield "credits.txt", "".join(f"{name}: {text}\n" for name, text in sorted(credits.items()))
        failures = ({"id": n} | record for n, record in islice(self._records(), self._count) if "failure" in record)
        yield "failures.json", _json({}, failures=failures)
        yield from self._yolo()

    def _yolo(self) -> Iterator[tuple[str, str]]:
        for number, record, _ in self._pictures():
            (width, height), lines = record["size"], ""
            for instance in record["instances"]:
                x, y, w, h = instance["bbox"]
                shares = (x + w / 2) / width, (y + h / 2) / height, w / width, h / height
                lines += f"{self._classes[instance['category']] - 1} {' '.join(f'{share:.6f}' for share in shares)}\n"
            yield f"labels/{number:06}.txt", lines
        for split in _SPLITS:
            yield f"{split}.txt", "".join(f"./images/{record['file_name']}\n" for _, record, _ in self._pictures(split))
        names = "".join(f"  {n - 1}: {json.dumps(name, ensure_ascii=False)}\n" for name, n in self._classes.items())
        yield "data.yaml", f"train: train.txt\nval: val.txt\nnames:\n{names}"

    def _pictures(self, split: str | None = None) -> Iterator[tuple[int, Json, int]]:
        """Yield each picture's number and record, and how many annotations come before its own."""
        before = 0
        for number, record in islice(self._records(), self._count):
            if "file_name" in record and split in (None, record["split"]):
                yield number, record, before
            before += len(record.get("instances", ()))

    def _images(self, split: str | None) -> Iterator[Json]:
        for number, record, _ in self._pictures(split):
            size = dict(zip(("width", "height"), record["size"], strict=True))
            image = {
                "id": number,
                "file_name": record["file_name"],
                **size,
                "license": self._licences[_licence(record)],
            }
            yield image | ({"split": record["split"]} if self._has_splits else {})

    def _annotations(self, split: str | None) -> Iterator[Json]:
        for number, record, before in self._pictures(split):
            for found in record["instances"]:
                rest = {key: value for key, value in found.items() if key not in ("id", "category")}
                ids = {"id": before + found["id"], "image_id": number, "category_id": self._classes[found["category"]]}
                yield ids | rest

    def _relations(self) -> Iterator[Json]:
        for number, record, before in self._pictures():
            for triplet in record["relations"]:
                ends = {key: end + before if isinstance(end, int) else end for key, end in triplet.items()}
                yield {"image_id": number} | ends


def _ids(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(sorted(set(names)), 1)}


def _licence(record: Json) -> str:
    return " AND ".join(record["licences"]) or "CC0-1.0"


def _json(head: Json, **lists: Iterable[Json]) -> str:
    rows = {key: ",".join(f"\n{json.dumps(item)}" for item in items) for key, items in lists.items()}
    start = "".join(f'"{key}": {json.dumps(value)},\n' for key, value in head.items())
    return "{\n" + start + ",".join(f'"{key}": [{text}\n]' for key, text in rows.items()) + "\n}\n"
