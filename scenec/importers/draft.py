"""A pack in the making. It grows in a hidden folder beside its place and is moved there only when it is whole."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

from scenec.assets.library import CLIPART, STARTER
from scenec.assets.reader import is_pack_name
from scenec.assets.writer import create_pack, write_index
from scenec.base.cores import all_cores
from scenec.base.sources import file_error
from scenec.importers.corrections import CORRECTIONS, STRUCK, reapply
from scenec.importers.suits import learn_suits
from scenec.importers.unusable import Unusable

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is done, and of how much

_JOURNAL = "journal.jsonl"
MADE_BY_IMPORT = ("cutouts", "backgrounds", "index", "pack.json", STRUCK)
_MOST_THREADS = 8


def quietly(task: str, done: int, total: int) -> None:
    """The `Progress` that shows nothing."""


@dataclass(frozen=True)
class Target:
    folder: Path
    name: str
    replace: bool = False  # even a pack that was made from something else


@dataclass
class Outcome:
    """What one photo gave."""

    cutouts: list[str] = field(default_factory=list)
    backgrounds: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    notes: list[tuple[str, str]] = field(default_factory=list)  # a file, and what its owner should know
    nouns: list[str] = field(default_factory=list)  # seen in the photo, together with
    places: list[str] = field(default_factory=list)  # these regions and settings


@dataclass(frozen=True)
class Report:
    target: Target
    cutouts: int
    backgrounds: int
    skipped: Counter[str]
    notes: list[tuple[str, str]]
    resumed: int  # photos that an earlier, interrupted run had done


def fingerprint(*paths: Path | None) -> str:
    """Changes when one of the files does."""
    stats = [path.stat() for path in paths if path and os.path.isfile(path)]
    return ",".join(f"{stat.st_size}@{stat.st_mtime_ns}" for stat in stats)


class Draft:
    def __init__(self, target: Target, source: Path | str) -> None:
        """Refuses at once a target that could not be written without loss."""
        self.target, self._place = target, target.folder.resolve()
        self.folder = self._place.with_name(f".{self._place.name}.partial")
        self._retired = self._place.with_name(f".{self._place.name}.old")
        origin = os.fsencode(source.resolve()) if isinstance(source, Path) else source.encode()
        self._source = hashlib.sha256(origin).hexdigest()[:12]
        if not is_pack_name(target.name) or target.name in (STARTER, CLIPART):
            message = "a pack's name is plain text with no slash, colon or quote, and not that of a built-in pack"
            raise file_error(target.folder, message, "choose another with --name")
        if isinstance(source, Path) and source.resolve().is_relative_to(self._place):
            raise file_error(target.folder, "the pack cannot go in the folder that it is made from")
        self._recover()
        self._check_place()

    def fill(
        self,
        recipe: object,
        jobs: Mapping[str, Callable[[], Outcome]],
        skipped: Counter[str],
        progress: Progress,
        threads: int | None = None,
    ) -> Report:
        """Run the jobs that no earlier run with this `recipe` has finished, and put the pack in its place."""
        done = self._resume(f"{version('scenec')} {self._source} {recipe!r}")
        outcomes = {key: done[key] for key in jobs if key in done and self._is_intact(done[key])}
        resumed, waiting = len(outcomes), [key for key in jobs if key not in outcomes]
        pool = ThreadPoolExecutor(threads or min(_MOST_THREADS, all_cores()))
        try:
            with (self.folder / _JOURNAL).open("a", encoding="utf-8") as journal:
                for key, outcome in zip(waiting, pool.map(lambda key: _attempt(jobs[key]), waiting), strict=True):
                    outcomes[key] = outcome
                    print("\n" + json.dumps([key, vars(outcome)]), end="", file=journal, flush=True)
                    progress("importing photos", len(outcomes), len(jobs))
        finally:
            pool.shutdown(cancel_futures=True)
        return self._finish([outcomes[key] for key in jobs], skipped, resumed)

    def _check_place(self) -> None:
        place, shown = self._place, self.target.folder
        if not place.exists() or (place.is_dir() and not any(place.iterdir())):
            return
        if not (place / "pack.json").is_file():
            raise file_error(shown, "this is neither a pack nor an empty folder", "choose a new folder with --out")
        with suppress(ValueError, AttributeError):
            if json.loads((place / "pack.json").read_bytes()).get("source") == self._source:
                return
        if not self.target.replace:
            message = "there is a pack here already, made from something else"
            raise file_error(shown, message, "choose another --out or --name, or give --replace to discard that pack")

    def _resume(self, recipe: str) -> dict[str, Outcome]:
        journal, heading = self.folder / _JOURNAL, json.dumps(recipe)
        lines = journal.read_text(encoding="utf-8", errors="replace").splitlines() if journal.exists() else []
        if lines[:1] != [heading]:
            shutil.rmtree(self.folder, ignore_errors=True)
            self.folder.mkdir(parents=True)
            journal.write_text(heading, encoding="utf-8")
            return {}
        done = {}
        for line in lines[1:]:
            with suppress(ValueError, TypeError):  # the line that was being written when the power went
                key, fields = json.loads(line)
                done[key] = _outcome(fields)
        return done

    def _is_intact(self, outcome: Outcome) -> bool:
        return all(path.is_file() and path.stat().st_size for path in self._records([outcome]))

    def _records(self, outcomes: Iterable[Outcome]) -> set[Path]:
        return {
            self.folder / kind / f"{name}.json"
            for outcome in outcomes
            for kind, names in (("cutouts", outcome.cutouts), ("backgrounds", outcome.backgrounds))
            for name in names
        }

    def _finish(self, outcomes: list[Outcome], skipped: Counter[str], resumed: int) -> Report:
        records, skipped = self._records(outcomes), skipped.copy()
        for outcome in outcomes:
            skipped.update(outcome.skipped)
        notes = [note for outcome in outcomes for note in outcome.notes]
        cutouts = sum(path.parent.name == "cutouts" for path in records)
        report = Report(self.target, cutouts, len(records) - cutouts, +skipped, notes, resumed)
        if not records:  # an empty pack serves nobody, and must not replace a full one
            shutil.rmtree(self.folder)
            return report
        if not all(map(self._is_intact, outcomes)):
            raise file_error(self.target.folder, "another import into this pack ran at the same time", "run it again")
        for path in (*self.folder.glob("cutouts/*"), *self.folder.glob("backgrounds/*")):
            if path.with_name(f"{path.name.partition('.')[0]}.json") not in records:  # of a photo that has since gone
                path.unlink()
        learn_suits(self.folder, [(outcome.nouns, outcome.places) for outcome in outcomes])
        self._check_place()
        if (self._place / CORRECTIONS).is_file():
            shutil.copyfile(self._place / CORRECTIONS, self.folder / CORRECTIONS)
            reapply(self.folder)
        write_index(self.folder)
        create_pack(self.folder, self.target.name, source=self._source)
        (self.folder / _JOURNAL).unlink()
        if self._place.exists():
            self._place.rename(self._retired)
        try:
            self.folder.rename(self._place)
        finally:
            self._recover()
        return report

    def _recover(self) -> None:
        """Finish or undo an exchange of folders. What the user kept in the old pack's folder moves to the new."""
        if not self._retired.exists():
            return
        if not self._place.exists():
            self._retired.rename(self._place)
            return
        for path in self._retired.iterdir():
            if path.name not in MADE_BY_IMPORT and not (self._place / path.name).exists():
                path.rename(self._place / path.name)
        shutil.rmtree(self._retired)


def _attempt(job: Callable[[], Outcome]) -> Outcome:
    try:
        return job()
    except Unusable as reason:
        return Outcome(skipped=Counter([str(reason)]))


def _outcome(fields: dict[str, Any]) -> Outcome:
    fields.update(skipped=Counter(fields["skipped"]), notes=list(map(tuple, fields["notes"])))
    return Outcome(**fields)
