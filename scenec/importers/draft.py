"""A pack in the making. It grows in a hidden folder beside its place and is moved there only when it is whole."""

from __future__ import annotations

import hashlib
import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec

from scenec.assets.classes import CLASSES, PackClass
from scenec.assets.folders import CORRECTIONS, LEDGER, MANIFEST, SHELVES, STRUCK
from scenec.assets.library import CLIPART, STARTER
from scenec.assets.reader import is_pack_name
from scenec.assets.writer import manifest_of, write_manifest
from scenec.base import files
from scenec.base.cores import all_cores
from scenec.base.guard import Guard
from scenec.base.ledger import Ledger, file_digest
from scenec.base.sources import file_error
from scenec.importers.classes import Classes
from scenec.importers.cooccurrence import learn_suits
from scenec.importers.copies import Likeness, join_copies
from scenec.importers.corrections import reapply
from scenec.importers.installed import changeable
from scenec.importers.pack_files import delete_made, hand_over, ledger_of, shelves_of, users_assets
from scenec.importers.unusable import Unusable

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is done, and of how much

_JOURNAL = "journal.jsonl"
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
    """What one photo or model gave."""

    cutouts: list[str] = field(default_factory=list)
    backgrounds: list[str] = field(default_factory=list)
    solids: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    notes: list[tuple[str, str]] = field(default_factory=list)  # a file, and what its owner should know
    nouns: list[str] = field(default_factory=list)  # seen in the photo, together with
    places: list[str] = field(default_factory=list)  # these regions and settings
    kept: list[tuple[str, bool]] = field(default_factory=list)  # each cut-out's class, and whether it is whole
    likeness: Likeness | None = None  # of a photo that may have augmented copies


@dataclass(frozen=True)
class Report:
    target: Target
    cutouts: int
    backgrounds: int
    skipped: Counter[str]
    notes: list[tuple[str, str]]
    resumed: int  # photos that an earlier, interrupted run had done
    solids: int = 0
    kind: str = "photo"  # of the files imported
    kept: Counter[tuple[str, bool]] = field(default_factory=Counter)  # cut-outs, by class and whether they are whole
    labelled: Counter[str] = field(default_factory=Counter)  # the instances of each class in the data set


def fingerprint(*paths: Path | None) -> str:
    """Return a text that changes when one of the files does."""
    stats = [path.stat() for path in paths if path and os.path.isfile(path)]
    return ",".join(f"{stat.st_size}@{stat.st_mtime_ns}" for stat in stats)


class Draft:
    def __init__(self, target: Target, source: Path | str) -> None:
        """Refuses at once a target that could not be written without loss."""
        self.target, self._place = target, changeable(target.folder.resolve())
        self.folder = self._place.with_name(f".{self._place.name}.partial")
        self._retired = self._place.with_name(f".{self._place.name}.scenec-old")
        origin = os.fsencode(source.resolve()) if isinstance(source, Path) else source.encode()
        self._source = hashlib.sha256(origin).hexdigest()[:12]
        if not is_pack_name(target.name) or target.name in (STARTER, CLIPART):
            message = "a pack's name is plain text with no slash, colon or quote, and not that of a built-in pack"
            raise file_error(target.folder, message, "choose another with --name")
        if isinstance(source, Path) and source.resolve().is_relative_to(self._place):
            raise file_error(target.folder, "the pack cannot go in the folder that it is made from")
        marks = (self.folder / name for name in (_JOURNAL, LEDGER))
        if self.folder.is_symlink() or (any(self.folder.glob("*")) and not any(map(Path.exists, marks))):
            raise file_error(self.folder, "an import needs this name, but did not make this", "move it away")
        self._recover()
        self._check_place()
        self.classes = Classes(_classes_in(self._place))

    def fill(
        self,
        recipe: object,
        jobs: Mapping[str, Callable[[], Outcome]],
        skipped: Counter[str],
        progress: Progress,
        threads: int | None = None,
        kind: str = "photo",
    ) -> Report:
        """Run the jobs that no earlier run with this `recipe` has finished, and put the pack in its place."""
        done = self._resume(f"{version('scenec')} {self._source} {recipe!r}")
        outcomes = {key: done[key] for key in jobs if key in done and self._is_intact(done[key])}
        resumed, waiting = len(outcomes), [key for key in jobs if key not in outcomes]
        pool = ThreadPoolExecutor(threads or min(_MOST_THREADS, all_cores()))
        try:
            for key, outcome in zip(waiting, pool.map(lambda key: _attempt(jobs[key]), waiting), strict=True):
                outcomes[key] = outcome
                files.append(self.folder / _JOURNAL, ("\n" + json.dumps([key, vars(outcome)])).encode())
                progress(f"importing {kind}s", len(outcomes), len(jobs))
        finally:
            pool.shutdown(cancel_futures=True)
            if not outcomes:  # there is nothing to resume
                files.discard(self.folder)
        return self._finish([outcomes[key] for key in jobs], skipped, resumed, kind)

    def _check_place(self) -> None:
        place, shown = self._place, self.target.folder
        if not place.exists() or (place.is_dir() and not any(place.iterdir())):
            return
        if not (place / MANIFEST).is_file():
            hints = "choose a new folder with --out", "if it is a damaged pack, `scenec pack repair` mends it"
            raise file_error(shown, "this is neither a pack nor an empty folder", *hints)
        if manifest_of(place).get("source") != self._source and not self.target.replace:
            message = "there is a pack here already, made from something else"
            raise file_error(shown, message, "choose another --out or --name, or give --replace to discard that pack")

    def _resume(self, recipe: str) -> dict[str, Outcome]:
        journal, heading = self.folder / _JOURNAL, json.dumps(recipe)
        lines = journal.read_text(encoding="utf-8", errors="replace").splitlines() if journal.exists() else []
        if lines[:1] != [heading]:
            files.discard(self.folder)
            files.append(journal, heading.encode())
            return {}
        files.discard(self.folder / STRUCK)  # those are made again
        done = {}
        for line in lines[1:]:
            with suppress(ValueError, TypeError, KeyError):  # the line that was being written when the power went
                key, fields = json.loads(line)
                done[key] = _outcome(fields)
        return done

    def _is_intact(self, outcome: Outcome) -> bool:
        return all(path.is_file() and path.stat().st_size for path in self._records([outcome]))

    def _records(self, outcomes: Iterable[Outcome]) -> set[Path]:
        return {
            self.folder / shelf / f"{name}.json"
            for outcome in outcomes
            for shelf in SHELVES
            for name in getattr(outcome, shelf)
        }

    def _finish(self, outcomes: list[Outcome], skipped: Counter[str], resumed: int, kind: str) -> Report:
        records, skipped = self._records(outcomes), skipped.copy()
        for outcome in outcomes:
            skipped.update(outcome.skipped)
        notes = [note for outcome in outcomes for note in outcome.notes]
        made = Counter(path.parent.name for path in records)
        report = Report(
            self.target, made["cutouts"], made["backgrounds"], +skipped, notes, resumed, made["solids"], kind
        )
        report.kept.update(kept for outcome in outcomes for kept in outcome.kept)
        if not records:  # an empty pack serves nobody, and must not replace a full one
            files.discard(self.folder)
            return report
        if not all(map(self._is_intact, outcomes)):
            raise file_error(self.target.folder, "another import into this pack ran at the same time", "run it again")
        for path in [path for shelf in SHELVES for path in self.folder.glob(f"{shelf}/*")]:
            if path.with_name(f"{path.name.partition('.')[0]}.json") not in records:  # of a photo that has since gone
                files.discard(path)
        join_copies([(outcome.likeness, self._records([outcome])) for outcome in outcomes if outcome.likeness])
        learn_suits(self.folder, [(outcome.nouns, outcome.places) for outcome in outcomes])
        self._check_place()
        notes += self._take_over()
        self._swap()
        return report

    def _take_over(self) -> list[tuple[str, str]]:
        """Complete the new pack with what the user did to the old one. Returns a note for each asset kept."""
        place, folder = self._place, self.folder
        if (place / CORRECTIONS).is_file():
            files.write_whole(folder / CORRECTIONS, (place / CORRECTIONS).read_bytes())
            reapply(folder)
        files.discard(folder / LEDGER)
        old, new = ledger_of(place), Ledger(folder, folder / LEDGER)
        for path in (path for shelf in shelves_of(folder) for path in shelf.iterdir()):
            new.enter(path)
        kept = [paths[0] for paths in users_assets(place, old) if self._keep(paths, old, new)]
        new.save(Guard())
        if place.exists():
            old.save(Guard())
        facts = {
            "name": self.target.name,
            "source": self._source,
            CLASSES: [msgspec.to_builtins(known) for known in self.classes],
        }
        write_manifest(folder, manifest_of(place) | facts, checksums=True)
        note = "you changed this asset, so it stays as it is; delete this record to have it imported afresh"
        return [(str(self.target.folder / path.relative_to(place)), note) for path in kept]

    def _keep(self, paths: list[Path], old: Ledger, new: Ledger) -> bool:
        """Put a user's asset in the new pack. Returns whether it takes the place of a different one."""
        copies = {self.folder / path.relative_to(self._place): path for path in paths}
        if all(new.has(copy, file_digest(path)) for copy, path in copies.items()):
            return False
        shelves = (home / paths[0].parent.name for home in (self.folder, self.folder / STRUCK))
        rivals = [rival for shelf in shelves for rival in shelf.glob(f"{paths[0].stem}.*")]
        for rival in rivals:
            files.discard(rival)
            new.forget(rival)
        for copy, path in copies.items():
            files.write_whole(copy, path.read_bytes())
            if old.made(path):
                new.enter(copy)
        return bool(rivals)

    def _swap(self) -> None:
        files.discard(self.folder / _JOURNAL)
        try:
            if self._place.exists():
                files.move(self._place, self._retired)
            files.move(self.folder, self._place)
        finally:
            self._recover()

    def _recover(self) -> None:
        """Finish or undo an exchange of folders. What the user kept in the old pack's folder moves to the new."""
        if self._retired.is_symlink() or not self._retired.is_dir():
            return
        if self._place.exists():
            delete_made(self._retired)
            hand_over(self._retired, self._place, self._place)
        else:
            files.move(self._retired, self._place)


def _attempt(job: Callable[[], Outcome]) -> Outcome:
    try:
        return job()
    except Unusable as reason:
        return Outcome(skipped=Counter([str(reason)]))


def _classes_in(pack: Path) -> tuple[PackClass, ...]:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(manifest_of(pack).get(CLASSES, ()), tuple[PackClass, ...])
    return ()


def _outcome(fields: dict[str, Any]) -> Outcome:
    fields.update(skipped=Counter(fields["skipped"]), notes=list(map(tuple, fields["notes"])))
    fields.update(kept=list(map(tuple, fields["kept"])), likeness=fields["likeness"] and Likeness(*fields["likeness"]))
    return Outcome(**fields)
