"""Keeping the outputs and the page in step with the files."""

from __future__ import annotations

import os
import threading
import traceback
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import watchfiles

from scenec.apps.watch.board import Board
from scenec.apps.watch.compiling import Outcome, Sheet, compile_book, compile_picture
from scenec.apps.watch.dependencies import Signature, dependencies, signature, with_photo_as_saved
from scenec.apps.watch.files import Files, replace_unchanged, shown
from scenec.apps.watch.state import state_of
from scenec.apps.watch.typed import Typed
from scenec.base.diagnostics import SceneError
from scenec.base.inputs import file_input
from scenec.base.records import replace
from scenec.base.sources import file_error
from scenec.driver.books.plan import Plan
from scenec.driver.books.sources import cast_file
from scenec.driver.build import Request
from scenec.layout.lock import print_lock
from scenec.select.lock_records import Lock
from scenec.syntax import parse_leniently
from scenec.syntax.editing.pins import CannotEdit

_GATHER_MS = 5  # events this close together come as one
_QUIET_MS = 250  # the files are looked at this often in any case: a network disk sends no events
_SETTLE_SECONDS = 0.01  # a save in several writes must be over before it is compiled
_LOOKS_AT_EMPTIED = 25  # many editors empty the file, or move it away, before they write
_SLOW_SECONDS = 0.4

Contents = dict[Path, bytes | Signature]


class Watcher:
    def __init__(
        self, path: Path, request: Request, report: Callable[[Outcome], None] = lambda _: None, plan: Plan | None = None
    ) -> None:
        self.files, self.board, self.plan = Files.of(path, request), Board(), plan
        self.typed = Typed(self.files, self.board)
        self.turn = threading.RLock()  # held by whoever compiles or edits
        self.sheets, self.current = [Sheet(self.files.scene, self.files.lock)], 0
        self.request, self._report, self._home = request, report, Path.cwd()
        self._dependencies: set[Path] = set()
        self.compile()
        self.request = replace(self.request, force=False, fresh=False, exports=False)  # or each save would lose edits

    @property
    def sheet(self) -> Sheet:
        """The one that the page shows."""
        return self.sheets[min(self.current, len(self.sheets) - 1)]

    @property
    def cast_file(self) -> Path | None:
        return cast_file(self.sheet.scene_file.parent, self.files.scene.stem) if self.plan else None

    def watch(self, stop: threading.Event) -> None:
        """Compile after each save, until `stop` is set."""
        while not stop.is_set():
            folders = self._folders()
            with closing(_events(list(folders), stop)) as events:
                for _ in events:
                    self._look(stop)
                    if self._folders() != folders:  # git has removed one, or made it anew
                        break

    def read(self) -> Contents:
        """Return the sources' contents, since times are too coarse on some disks, and the signatures of the rest."""
        own = [self.files.given, self.cast_file, *(p for s in self.sheets for p in (s.scene_file, s.lock_file))]
        contents: Contents = {path: signature(path) for path in self._dependencies}
        return contents | {path: self.files.content(path) for path in own if path}

    def catch_up(self) -> None:
        with self.turn:
            if self.read() != self.compiled:
                self.compile()

    def compile(self, reroll: Sequence[str] = ()) -> None:
        with self.turn:
            self._follow_photos()
            before = self.read()  # first: a save that lands during the compile must still count as a change afterwards
            slow = threading.Timer(_SLOW_SECONDS, self.board.post, kwargs={"compiling": True})
            slow.start()
            try:
                self.outcome = self._outcome(tuple(reroll))
            finally:
                slow.cancel()
                slow.join()
            self._take_sheets(self.outcome.sheets)
            own = {path: content for sheet in self.outcome.sheets for path, content in sheet.own_writes().items()}
            self.compiled: Contents = {
                path: now if now == own.get(path, ()) else before.get(path, now) for path, now in self.read().items()
            }
            self._leave_settings_to_the_file(before)
            self.post()
            self._report(self.outcome)

    def post(self) -> None:
        self.typed.post()
        self.board.post(compiling=False, **state_of(self))

    def source(self, path: Path) -> bytes | None:
        """Return a source as it was last compiled."""
        content = self.compiled.get(path)
        return content if isinstance(content, bytes) else None

    def locks(self) -> dict[Path, Lock]:
        return {sheet.lock_file: sheet.picture.layout.lock for sheet in self.sheets if sheet.picture}

    def put_lock(self, path: Path, lock: Lock) -> None:
        """Have the next compile start from this. Raises CannotEdit if the file was saved meanwhile."""
        if self.request.start:
            self.request = replace(self.request, start=lock)
        elif self.sheet.keeps_lock and (content := print_lock(lock).encode()) != self.source(path):
            replace_unchanged(path, self.source(path), content)

    def _look(self, stop: threading.Event) -> None:
        with self.turn:
            self._return_home()
            now = self.read()
            if now != self.compiled and self._stays(now, stop):
                self.compile()

    def _follow_photos(self) -> None:
        """Let the locks take a photo that was saved while it was watched. To a compile that would be a surprise."""
        for sheet in self.sheets:
            if sheet.picture and (lock := with_photo_as_saved(sheet.picture.compilation)):
                with suppress(CannotEdit):
                    self.put_lock(sheet.lock_file, lock)

    def _folders(self) -> dict[Path, int]:
        return {folder: found[2] for folder in self.files.folders if (found := signature(folder))}

    def _return_home(self) -> None:
        """Enter the working folder again if it was removed and made anew, since all paths start from it."""
        try:
            Path.cwd()
        except OSError:
            with suppress(OSError):
                os.chdir(self._home)

    def _stays(self, now: Contents, stop: threading.Event) -> bool:
        emptied = any(old and not now.get(path) for path, old in self.compiled.items())
        looks = _LOOKS_AT_EMPTIED if emptied else 1
        return all(not stop.wait(_SETTLE_SECONDS) and self.read() == now for _ in range(looks))

    def _outcome(self, reroll: tuple[str, ...]) -> Outcome:
        files, request = self.files, replace(self.request, options=replace(self.request.options, reroll=reroll))
        try:
            given = replace(file_input(files.given), is_english=files.is_english)
            if not given.source.text.strip():
                return Outcome(is_blank=True)
            return (
                compile_book(given, request, files, self.plan) if self.plan else compile_picture(given, request, files)
            )
        except SceneError as problem:
            return Outcome(problem.diagnostics)
        except OSError as problem:
            return Outcome(file_error(files.given, f"cannot use {problem.filename}: {problem.strerror}").diagnostics)
        except Exception as problem:  # the next save may well compile, so the watch goes on
            traceback.print_exc()
            hint = "this is a fault in scenec; please report it with the traceback from the terminal"
            return Outcome(file_error(files.given, f"the compiler failed: {problem!r}", hint).diagnostics)

    def _take_sheets(self, sheets: list[Sheet]) -> None:
        """Keep the last good picture of each that failed, and find what they all depend on."""
        pictures = {sheet.scene_file: sheet.picture for sheet in self.sheets}
        sheets = sheets or [replace(sheet, failed=True, compilation=None) for sheet in self.sheets]
        self.sheets = [replace(sheet, picture=sheet.picture or pictures.get(sheet.scene_file)) for sheet in sheets]
        found = [
            dependencies(s.compilation, s.picture.layout if s.picture else None) for s in self.sheets if s.compilation
        ]
        self._dependencies = set().union(*found, self._dependencies if self.outcome.failed else ())
        if (picture := self.sheet.picture) and not self.sheet.failed and not self.plan:
            # A lock that may not be written is kept here, so that things stay put all the same.
            self.request = replace(self.request, start=None if self.sheet.keeps_lock else picture.layout.lock)

    def _leave_settings_to_the_file(self, before: Contents) -> None:
        """Drop the options that have been written into the .scene, as by one `compile`, so that edits to it hold."""
        path, options = self.cast_file or self.files.scene, self.request.options
        given = {key: value for key in ("style", "licence") if (value := getattr(options, key))}
        if not (given and self.files.is_english):
            return
        earlier = content if isinstance(content := before.get(path), bytes) else None
        old, new = (parse_leniently(shown(path, each))[0] for each in (earlier, self.files.content(path)))
        written = {o.key: o.value for o in new.options if given.get(o.key) == o.value}
        dropped: dict[str, Any] = dict.fromkeys(written)
        self.request = replace(self.request, options=replace(options, **dropped))
        for was in (o for o in old.options if written.get(o.key, o.value) != o.value):
            note = f"--{was.key} changed '{was.key} {was.value}' in {path} to '{was.key} {written[was.key]}'"
            self.outcome.notes = [*self.outcome.notes, note]


def _events(folders: list[Path], stop: threading.Event) -> Generator[object, None, None]:
    """Yield at each event in the folders, and after each quiet while."""
    if not folders:
        yield stop.wait(_QUIET_MS / 1000)
        return
    with suppress(FileNotFoundError):  # one has gone since it was listed
        yield from watchfiles.watch(
            *folders,
            watch_filter=None,  # the files' contents tell whether anything has changed
            recursive=False,
            step=_GATHER_MS,
            debounce=_QUIET_MS,
            rust_timeout=_QUIET_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
            stop_event=stop,
        )
