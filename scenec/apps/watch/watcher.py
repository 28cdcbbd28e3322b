"""Keeping the outputs and the page in step with the files."""

from __future__ import annotations

import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import watchfiles

from scenec.apps.watch.board import Board
from scenec.apps.watch.choices import Choices
from scenec.apps.watch.files import Contents, Files
from scenec.apps.watch.listing import diagnostic_json, listing, spoken_scene
from scenec.apps.watch.picture import Picture
from scenec.base.diagnostics import Diagnostic, SceneError, Source
from scenec.base.inputs import Input, file_input
from scenec.base.sources import decode_source, file_error
from scenec.driver.build import Request, Result, build
from scenec.driver.compiler import Compilation
from scenec.ir import Scene
from scenec.layout.placed import Layout
from scenec.select.lock_records import Lock, Settings
from scenec.syntax import parse_leniently
from scenec.syntax.editing.pins import pins_by_owner
from scenec.syntax.editing.saved import SavedText

_GATHER_MS = 5  # events this close together come as one
_QUIET_MS = 250  # the files are looked at this often in any case: a network disk sends no events
_SETTLE_SECONDS = 0.01  # a save in several writes must be over before it is compiled
_LOOKS_AT_EMPTIED = 25  # many editors empty the file, or move it away, before they write
_SLOW_SECONDS = 0.4


@dataclass
class Outcome:
    """Of one compile."""

    diagnostics: Sequence[Diagnostic] = ()
    notes: Sequence[str] = ()
    written: Sequence[Path] = ()
    said: Scene = field(default_factory=lambda: Scene(()))  # with spans into the English, where there is any
    object_ids: Sequence[str] = ()
    wrote_scene: bytes | None = None
    keeps_lock: bool = True  # false while an option beats a statement

    @property
    def failed(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.diagnostics)


class Watcher:
    def __init__(self, path: Path, request: Request, report: Callable[[Outcome], None] = lambda _: None) -> None:
        self.files, self.board = Files.of(path, request), Board()
        self.turn = threading.RLock()  # held by whoever compiles or edits
        self.picture: Picture | None = None
        self._request, self._report = request, report
        self.compile()
        # Or every save would discard edits and choices.
        self._request = replace(request, force=False, fresh=False, exports=False)

    def watch(self, stop: threading.Event) -> None:
        """Compile after each save, until `stop` is set."""
        events = watchfiles.watch(
            *self.files.folders,
            watch_filter=None,  # the files' contents tell whether anything has changed
            recursive=False,
            step=_GATHER_MS,
            debounce=_QUIET_MS,
            rust_timeout=_QUIET_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
            stop_event=stop,
        )
        for _ in events:
            with self.turn:
                now = self.files.read()
                if now != self.compiled and self._stays(now, stop):
                    self.compile()

    def _stays(self, now: Contents, stop: threading.Event) -> bool:
        emptied = any(old and not new for old, new in zip(self.compiled, now, strict=True))
        looks = _LOOKS_AT_EMPTIED if emptied else 1
        return all(not stop.wait(_SETTLE_SECONDS) and self.files.read() == now for _ in range(looks))

    def catch_up(self) -> None:
        with self.turn:
            if self.files.read() != self.compiled:
                self.compile()

    def compile(self, reroll: Sequence[str] = ()) -> None:
        with self.turn:
            # Read first: a save that lands during the compile must still count as a change afterwards.
            before = self.files.read()
            slow = threading.Timer(_SLOW_SECONDS, self.board.post, kwargs={"compiling": True})
            slow.start()
            try:
                self.outcome = self._outcome(tuple(reroll))
            finally:
                slow.cancel()
                slow.join()
            self.compiled: Contents = Contents(
                before.given, self.outcome.wrote_scene or before.scene, self.files.read().lock
            )
            self._post()
            self._report(self.outcome)

    def tried(self, scene: bytes, lock: Lock | None) -> Layout:
        """The layout that such a .scene would have. Nothing is written."""
        given = Input(SavedText.decode(str(self.files.scene), scene).source, False, self.files.scene.stem)
        return Compilation(given, self._request.options, self.files.scene, lock).placement

    def _outcome(self, reroll: tuple[str, ...]) -> Outcome:
        request = replace(self._request, options=replace(self._request.options, reroll=reroll))
        try:
            given = replace(file_input(self.files.given), is_english=self.files.is_english)
            return self._taken_from(build(given, request))
        except SceneError as problem:
            return Outcome(problem.diagnostics)
        except Exception as problem:  # the next save may well compile, so the watch goes on
            traceback.print_exc()
            hint = "this is a fault in scenec; please report it with the traceback from the terminal"
            return Outcome(file_error(self.files.given, f"the compiler failed: {problem!r}", hint).diagnostics)

    def _taken_from(self, result: Result) -> Outcome:
        compilation = result.compilation
        outcome = Outcome(result.diagnostics, result.notes, result.written)
        with suppress(SceneError):
            outcome.said = compilation.draft.scene
            if self.files.scene in result.written and compilation.draft.changes_file:
                outcome.wrote_scene = compilation.emit("scene")
            outcome.object_ids = [thing.id for thing in compilation.scene.objects]
            outcome.keeps_lock = Settings.of(compilation.scene) == Settings.of(compilation.draft.scene)
        if not result.errors:
            layout = compilation.placement
            self.picture = Picture(self.files.picture.read_bytes(), layout, Choices(layout, compilation.library))
        return outcome

    def _post(self) -> None:
        files, diagnostics = self.files, self.outcome.diagnostics
        written = _shown(files.scene, self.compiled.scene)
        scene = parse_leniently(written)[0] if files.is_english else self.outcome.said
        listings = [listing(written, False, scene, diagnostics)]
        if files.is_english:
            english = _shown(files.given, self.compiled.given)
            said = spoken_scene(english, written, self.outcome.said, self._request.options.parser)
            listings.insert(0, listing(english, True, said, diagnostics))
        ordered = sorted(diagnostics, key=lambda d: (d.severity != "error", d.span.source.name, d.span.start))
        self.board.post(
            file=files.given.name,
            compiling=False,
            failed=self.outcome.failed,
            listings=listings,
            diagnostics=[diagnostic_json(diagnostic) for diagnostic in ordered],
            pins=pins_by_owner(written),
            picture=self.picture.json() if self.picture else None,
        )


def _shown(path: Path, content: bytes | None) -> Source:
    try:
        return decode_source(str(path), content or b"")
    except SceneError as problem:  # with conflict markers there is still text to show
        return problem.diagnostics[0].span.source
