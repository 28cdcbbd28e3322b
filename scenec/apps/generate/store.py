"""The folder of a data set while it is being made. A picture counts as done once its record is written."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from scenec.apps.generate import damage
from scenec.apps.generate.first_format import enter_first_format
from scenec.apps.generate.plan import Plan
from scenec.apps.generate.task import Made, failed, stem_of
from scenec.base.diagnostics import Diagnostic, Source, error, warning
from scenec.base.files import Content, discard_drafts
from scenec.base.guard import NEW_ONLY, Guard, Output, Permit, unchanged
from scenec.base.ledger import Ledger, digest_of, file_digest
from scenec.base.sources import file_error
from scenec.outputs.graph import Json
from scenec.outputs.names import MAPS
from scenec.outputs.png import is_untouched

FORMAT_VERSION = 2
_RECORDS, _DAMAGED = ".records", "damaged"
_FOLDERS = ("images", "scenes", "labels", "annotations", *MAPS, _RECORDS)
_RECORD_KEYS = {"file_name", "size", "split", "caption", "instances", "relations", "licences", "credits", "warnings"}
_ELSEWHERE = "give another --out-dir"
_BOOKKEEPING = Permit(lambda path: not path.is_symlink(), ("remove the link",))


class Store:
    def __init__(self, folder: Path, plan: Plan, guard: Guard, label_files: Sequence[str]) -> None:
        """Refuses at once a folder where an input or a user's file is in the way. `label_files` are written last."""
        self.folder, self.plan, self._guard = folder, plan, guard.including((), [folder])
        self.diagnostics: list[Diagnostic] = []  # of the files that were kept or set aside
        for name in (*_FOLDERS, *label_files):
            self._guard.check_place(folder / name)
        manifest = folder / _RECORDS / "run.json"
        found = _read(manifest)
        self._check_folder(found, label_files)
        self._ledger = Ledger(folder, folder / _RECORDS / "made.tsv")
        self._guard.check(self._ledger.path, _BOOKKEEPING)
        if found.get("format") == 1:
            enter_first_format(self._ledger, self.records, bool(plan.recipe.validation))
        self._ledger.save(self._guard)
        # A set of format 1 numbered its classes by name. Its labels may have been edited, so those numbers stay.
        self.numbers_by_name = found.get("format") == 1 or bool(found.get("numbers_by_name"))
        mark = {"format": FORMAT_VERSION, "plan": plan.fingerprint, "numbers_by_name": self.numbers_by_name}
        self._guard.write(Output(manifest, json.dumps(mark).encode(), _BOOKKEEPING))
        for name in ("", *_FOLDERS):
            discard_drafts(folder / name)

    def _check_folder(self, manifest: Json, label_files: Sequence[str]) -> None:
        folder, hint = self.folder, f"{_ELSEWHERE}, or delete this one"
        numbers = [int(path.stem) for path in folder.glob(f"{_RECORDS}/*.json") if path.stem.isdecimal()]
        if manifest.get("format", 1) not in range(1, FORMAT_VERSION + 1):
            raise file_error(folder, "this data set was made by a newer scenec", "upgrade scenec")
        if (manifest or numbers) and manifest.get("plan") != self.plan.fingerprint:
            cause = "was made from other inputs or options" if manifest else f"has lost its {_RECORDS}/run.json"
            raise file_error(folder, f"this data set {cause}", hint)
        taken = [name for name in ("images", "scenes", "labels", *label_files) if (folder / name).exists()]
        if taken and not manifest:
            raise file_error(folder, f"this folder already has '{taken[0]}', which scenec did not make", _ELSEWHERE)
        if max(numbers, default=0) > self.plan.count:
            raise file_error(folder, f"this data set already has more than {self.plan.count} pictures", hint)

    def is_done(self, number: int) -> bool:
        """Whether the picture has its record, and is whole. One that a person has retouched counts."""
        record = self._record(number)
        if "file_name" not in record:
            return False
        path, scene = self.folder / "images" / record["file_name"], self.folder / "scenes" / f"{stem_of(number)}.scene"
        sources = scene, scene.with_suffix(".scene.lock")
        if not all((self.folder / kind / f"{stem_of(number)}.png").is_file() for kind in self.plan.recipe.maps):
            return False
        if not path.is_file() or any(source.is_file() and not source.stat().st_size for source in sources):
            return False
        digests, content = record.get("files", {}), path.read_bytes()
        state = damage.state_of_picture(content, digests.get(f"images/{path.name}"), record)
        if state == "damaged" and is_untouched(content):  # a person may have edited its scene and compiled that
            edits = (s.is_file() and file_digest(s) != digests.get(f"scenes/{s.name}") for s in sources)
            state = "edited" if any(edits) else state
        if state == "edited":
            self._warn(path, "this picture was changed since it was drawn; it is kept, and so are its labels")
        return state != "damaged"

    def save(self, made: Made) -> None:
        before, outputs = self._record(made.number), list[Output]()
        record = made.record | ({"files": {n: digest_of(n, c) for n, c in made.files.items()}} if made.files else {})
        for name, content in made.files.items():
            if name.startswith("images/"):
                record["bytes"] = len(content)
                if not self._make_way_for_picture(made.number, self.folder / name, content, before, outputs):
                    reason = f"{name} is in the way, and scenec did not make it"
                    return self.save(failed(self.plan.task(made.number), reason))
        outputs += self._sources(made, before.get("files", {}))
        self._guard.write(*outputs, Output(self._record_path(made.number), json.dumps(record).encode(), _BOOKKEEPING))
        return None

    def _make_way_for_picture(self, number: int, path: Path, content: bytes, before: Json, into: list[Output]) -> bool:
        """Add the picture's output to `into`, unless a person has retouched it. Returns False for a foreign file."""
        old = path.read_bytes() if path.is_file() else b""
        if not (is_untouched(old) or damage.is_remnant(old, content)):
            if "failure" in before or not self._record_path(number).exists():
                return False
            if damage.state_of_picture(old, None, before) == "edited":
                return True
            self._set_aside(path)
            old = b""
        into.append(Output(path, content, _same(old)))
        return True

    def _sources(self, made: Made, digests: dict[str, str]) -> Iterator[Output]:
        """Yield the picture's .scene, lock and photo. An edited one stays, and an edited .scene keeps its lock."""
        for name, content in made.files.items():
            path = self.folder / name
            if name.startswith("images/"):
                continue
            old = path.read_bytes() if path.is_file() else None
            is_cut = old is not None and not old.endswith(b"\n") and damage.is_remnant(old, content)
            if old is None or is_cut or digest_of(name, old) == digests.get(name):
                yield Output(path, content, unchanged(old) if name.endswith((".scene", ".lock")) else _same(old))
            elif name.endswith(".scene") and old != content:
                return
            elif name.endswith(".lock") and old != content and not digests:  # that of an earlier drawing, or edited
                self._guard.set_aside(path, self.folder / _DAMAGED / name)
                yield Output(path, content, unchanged(None))

    def write(self, name: str, content: Content) -> None:
        """Write a file of labels. One that a person has made or edited stays, with an error if it is out of date."""
        path, ledger = self.folder / name, self._ledger
        self._guard.check_place(path)
        if path.is_file() and not ledger.made(path):
            content = content if isinstance(content, bytes) else b"".join(content)
            if not self._make_way_for_labels(path, content):
                return
        elif isinstance(content, bytes) and path.is_file() and file_digest(path) == digest_of(name, content):
            ledger.enter(path, digest_of(name, content))
            return
        self._guard.write(Output(path, ledger.logged(path, content), Permit(ledger.made, NEW_ONLY.hints)))
        ledger.settle(path)

    def _make_way_for_labels(self, path: Path, content: bytes) -> bool:
        """Return whether to write in the place of a file that is not as scenec left it."""
        old, digest = path.read_bytes(), digest_of(path.name, content)
        if not old or digest_of(path.name, old) == digest:
            self._ledger.enter(path)
            return True
        if damage.is_remnant(old, content) or (path in self._ledger and damage.is_broken(path.name, old)):
            self._set_aside(path)
            return True
        if not self._ledger.has(path, digest):  # else the edit was made to just what would be written now
            message = "scenec did not make this file, or it was changed since, so it is left as it is, out of date"
            self.diagnostics.append(error(Source(str(path), "").span(), message, "move it away, and run this again"))
        return False

    def close(self) -> None:
        self._ledger.save(self._guard)

    def records(self) -> Iterator[tuple[int, Json]]:
        return ((number, self._record(number)) for number in range(1, self.plan.count + 1))

    def pictures(self, split: str | None = None) -> Iterator[tuple[int, Json]]:
        return (
            (n, record) for n, record in self.records() if "file_name" in record and split in (None, record["split"])
        )

    def _set_aside(self, path: Path) -> None:
        place = self.folder / _DAMAGED / path.relative_to(self.folder)
        self._guard.set_aside(Path(os.path.realpath(path)) if path.is_symlink() else path, place)
        self._warn(path, f"this file was damaged, so it is made again; what it held is in {place.parent}")

    def _warn(self, path: Path, message: str) -> None:
        self.diagnostics.append(warning(Source(str(path), "").span(), message))

    def _record(self, number: int) -> Json:
        """Return nothing for a record that is missing or damaged."""
        record = _read(self._record_path(number))
        is_whole = record.keys() >= _RECORD_KEYS and record["file_name"] == stem_of(number) + self.plan.recipe.suffix
        return record if is_whole or record.keys() >= {"source", "failure"} else {}

    def _record_path(self, number: int) -> Path:
        return self.folder / _RECORDS / f"{stem_of(number)}.json"


def is_made_by(folder: Path, plan: Plan) -> bool:
    return bool(_read(folder / _RECORDS / "run.json").get("plan") == plan.fingerprint)


def _same(old: bytes | None) -> Permit:
    return Permit(lambda path: path.read_bytes() == old)


def _read(path: Path) -> Json:
    with suppress(FileNotFoundError, NotADirectoryError, ValueError, msgspec.MsgspecError):  # after a power cut, say
        return msgspec.json.decode(path.read_bytes(), type=Json)
    return {}
