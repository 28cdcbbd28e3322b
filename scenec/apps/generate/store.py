"""The folder of a data set while it is being made. A picture counts as done once its record is written."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from scenec.apps.generate.plan import Plan
from scenec.apps.generate.task import Made, stem_of
from scenec.base.files import discard_drafts, write_together, write_whole
from scenec.base.sources import file_error
from scenec.outputs.graph import Json

FORMAT_VERSION = 1
_OURS = (
    "images",
    "scenes",
    "labels",
    "annotations.json",
    "captions.json",
    "relations.json",
    "credits.txt",
    "sheet.jpg",
)


class Store:
    def __init__(self, folder: Path, plan: Plan) -> None:
        self.folder, self.plan, self._records = folder, plan, folder / ".records"
        manifest, mark = self._records / "run.json", {"format": FORMAT_VERSION, "plan": plan.fingerprint}
        hint = "give another --out-dir, or delete this one"
        if manifest.exists() and _read(manifest) != mark:
            raise file_error(folder, "this data set was made from other inputs or options", hint)
        if not manifest.exists() and (found := [name for name in _OURS if (folder / name).exists()]):
            raise file_error(folder, f"this folder already has '{found[0]}', which scenec did not make", hint)
        if any(int(path.stem) > plan.count for path in self._records.glob("[0-9]*.json")):
            raise file_error(folder, f"this data set already has more than {plan.count} pictures", hint)
        write_whole(manifest, json.dumps(mark).encode())
        for name in ("", ".records", "images", "labels", "scenes"):
            discard_drafts(folder / name)

    def is_done(self, number: int) -> bool:
        record = _read(self._record_path(number))
        return "file_name" in record and (self.folder / "images" / record["file_name"]).exists()

    def save(self, made: Made) -> None:
        # A scene that is there already came from an interrupted run, or has been edited since: either way it stays.
        files = {self.folder / name: content for name, content in made.files.items()}
        files = {path: content for path, content in files.items() if path.parent.name == "images" or not path.exists()}
        write_together(files | {self._record_path(made.number): json.dumps(made.record).encode()})

    def records(self) -> Iterator[tuple[int, Json]]:
        return ((number, _read(self._record_path(number))) for number in range(1, self.plan.count + 1))

    def pictures(self, split: str | None = None) -> Iterator[tuple[int, Json]]:
        return (
            (n, record) for n, record in self.records() if "file_name" in record and split in (None, record["split"])
        )

    def _record_path(self, number: int) -> Path:
        return self._records / f"{stem_of(number)}.json"


def _read(path: Path) -> Json:
    try:
        return dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError):  # after a power cut a file may be empty
        return {}
