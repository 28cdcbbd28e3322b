"""What the page can do to the files: pin, reroll, undo and redo."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from scenec.apps.watch.by_hand import resets
from scenec.apps.watch.files import replace_unchanged, shown
from scenec.apps.watch.history import LINE, PinChange, Step, with_pins
from scenec.apps.watch.picture import Picture
from scenec.apps.watch.proposals import MalformedAction, Proposal, proposal
from scenec.apps.watch.reasons import Obstacle, obstacle_in, obstacle_of_leaving
from scenec.apps.watch.trials import tried
from scenec.apps.watch.watcher import Watcher
from scenec.base.diagnostics import SceneError
from scenec.base.records import replace
from scenec.select.lock_records import Lock
from scenec.syntax import parse_leniently
from scenec.syntax.editing.pins import BACKGROUND, CAMERA, CannotEdit, pins_by_owner
from scenec.syntax.printer import print_statement

_MOST_STEPS = 200
_OF_THE_CAST = {"look", "asset"}  # in a book these hold on every page


def _lapsed() -> str:
    raise CannotEdit("that offer has lapsed; try the change again")


class Actions:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._done: deque[Step] = deque(maxlen=_MOST_STEPS)
        self._undone: deque[Step] = deque(maxlen=_MOST_STEPS)
        self._offers: dict[int, tuple[str, Callable[[], str]]] = {}  # ways past the last refusal
        self._numbers = count(1)

    def perform(self, action: object) -> str:
        """Return what was done, in words. Raises CannotEdit, with the files as they were, or MalformedAction."""
        with self._watcher.turn:
            self._watcher.catch_up()
            offers, self._offers = self._offers, {}
            try:
                if isinstance(action, dict) and action.get("on", self._page) != self._page:
                    raise CannotEdit("another page was opened meanwhile")
                return self._dispatch(action, offers)
            except SceneError as problem:
                raise CannotEdit(problem.diagnostics[0].message) from None
            finally:
                undo, redo = (steps[-1].label if steps else None for steps in (self._done, self._undone))
                labels = [{"offer": number, "label": label} for number, (label, _) in self._offers.items()]
                self._watcher.board.post(undo=undo, redo=redo, offers=labels)

    def _dispatch(self, action: object, offers: Mapping[int, tuple[str, Callable[[], str]]]) -> str:
        match action:
            case {"action": "pin", "owner": str(owner), "pins": dict(pins), "seen": dict(seen), **more} if pins:
                return self._pin(owner, str(more.get("member")), pins, seen)
            case {"action": "reset", "owner": str(owner)}:
                return self._reset(owner)
            case {"action": "accept", "offer": int(number)}:
                return offers.get(number, ("", _lapsed))[1]()
            case {"action": "reroll", "owner": str() | None as owner}:
                return self._reroll(owner)
            case {"action": "open", "page": int(page)} if 0 <= page < len(self._watcher.sheets):
                self._watcher.current = page
                self._watcher.post()
                return ""
            case {"action": "undo"}:
                return f"Undone: {self._take_back(self._done, self._undone, 'undo')}."
            case {"action": "redo"}:
                return f"Redone: {self._take_back(self._undone, self._done, 'redo')}."
        raise MalformedAction("unknown action")

    @property
    def _page(self) -> int:
        return min(self._watcher.current, len(self._watcher.sheets) - 1)

    def _pin(self, owner: str, member: str, pins: Mapping[str, Any], seen: Mapping[str, Any]) -> str:
        """`seen` are the owner's pins as the page showed them when the user began."""
        sheet = self._watcher.sheet
        written = self._pins_in(sheet.scene_file)
        now = written.get(owner, {})
        touched = (key for key in sorted({*now, *seen}) if key.partition("[")[0] in pins or key in pins)
        if key := next((key for key in touched if now.get(key) != seen.get(key)), None):
            raise CannotEdit(f"the '{key}' of {owner} was changed in the file meanwhile, so it is left as it is")
        if sheet.failed or not sheet.picture:
            raise CannotEdit("this is the last good picture; mend the error first")
        return self._try(sheet.picture, proposal(sheet.picture, written, owner, member, pins))

    def _reset(self, owner: str) -> str:
        """Take back all that was done to it by hand. This needs no picture, since it may be the way to get one."""
        sheet = self._watcher.sheet
        source, picture = shown(sheet.scene_file, self._source(sheet.scene_file)), sheet.picture
        written, back = pins_by_owner(source), resets(source).get(owner, {})
        changes = tuple(PinChange(owner, key, written[owner].get(key), value) for key, value in back.items())
        if picture and not sheet.failed and owner == CAMERA:
            return self._try(picture, proposal(picture, written, owner, None, {"zoom": None}))
        label = f"reset {picture.label(owner) if picture else owner}"
        if picture and self._watcher.cast_file:
            for change in changes:
                if in_cast := self._in_the_cast(picture, self._watcher.cast_file, (change,)):
                    self._write(f"{label} on every page", self._watcher.cast_file, in_cast)
        return self._write(label, sheet.scene_file, changes)

    def _try(self, picture: Picture, made: Proposal, others_yield: bool = False) -> str:
        sheet = self._watcher.sheet
        if picture is not sheet.picture:
            raise CannotEdit("the picture has changed meanwhile; try the change again")
        made = self._with_declarations(picture, made)
        if made.leaves:
            relations = parse_leniently(shown(sheet.scene_file, self._source(sheet.scene_file)))[0].relations
            raise self._refusal(picture, made, obstacle_of_leaving(made.leaves, picture, list(relations)), False)
        try:
            changes, lock = tried(picture.compilation, self._source(sheet.scene_file), made, others_yield)
        except SceneError as problem:
            raise self._refusal(picture, made, obstacle_in(problem, picture), others_yield) from None
        if (cast_file := self._watcher.cast_file) and (in_cast := self._in_the_cast(picture, cast_file, changes)):
            return self._write(f"{made.label} on every page", cast_file, in_cast)
        return self._write(made.label, sheet.scene_file, changes, lock)

    def _refusal(self, picture: Picture, made: Proposal, obstacle: Obstacle, others_yielded: bool) -> CannotEdit:
        if obstacle.involves_others and made.is_exact and not others_yielded:
            with suppress(SceneError):  # it is offered only if it would work
                tried(picture.compilation, self._source(self._watcher.sheet.scene_file), made, others_yield=True)
                self._offer("Move the others too", lambda: self._try(picture, made, others_yield=True))
        if obstacle.lines:
            dropped = tuple(PinChange(LINE, line, line, None) for line in obstacle.lines)
            without = replace(made, pins=(*made.pins, *dropped), leaves=None)
            self._offer(
                f"Do it anyway, and drop {'that' if len(obstacle.lines) == 1 else 'those'}",
                lambda: self._try(picture, without, others_yielded),
            )
        return CannotEdit(f"Cannot {made.label} like that: {obstacle.reason}.")

    def _offer(self, label: str, deed: Callable[[], str]) -> None:
        self._offers[next(self._numbers)] = label, deed

    def _with_declarations(self, picture: Picture, made: Proposal) -> Proposal:
        """Return it with a line of this scene's own for each object that only its base declares."""
        declared, things = self._pins_in(self._watcher.sheet.scene_file), picture.compilation.written.by_id
        changes = (*made.pins, *made.following)
        owners = dict.fromkeys(change.owner for change in changes if change.owner in things.keys() - declared.keys())
        gone: dict[str, dict[str, Any]] = {
            owner: {c.key: None for c in changes if c.owner == owner and c.key in vars(things[owner])}
            for owner in owners
        }
        lines = (print_statement(replace(things[owner], **gone[owner])) for owner in owners)
        added = (PinChange(LINE, line, None, line) for line in lines)
        return replace(made, pins=tuple(dict.fromkeys((*added, *made.pins))))

    def _in_the_cast(self, picture: Picture, file: Path, changes: tuple[PinChange, ...]) -> tuple[PinChange, ...]:
        """Return the same changes for the cast's file, if they are of a look that the page has from there."""
        cast = self._pins_in(file)
        there = tuple(change._replace(owner=picture.characters.get(change.owner, LINE)) for change in changes)
        is_lasting = all(c.key in _OF_THE_CAST and c.owner in cast and cast[c.owner].get(c.key) == c.old for c in there)
        return there if is_lasting else ()

    def _write(self, label: str, file: Path, changes: tuple[PinChange, ...], lock: Lock | None = None) -> str:
        watcher, before, locks = self._watcher, self._source(file), self._watcher.locks()
        after = with_pins(str(file), before, changes)
        if after == before:
            return "The file says that already."
        replace_unchanged(file, before, after)
        if lock:
            with suppress(CannotEdit):  # the pin is written, and holds without this
                watcher.put_lock(watcher.sheet.lock_file, lock)
        watcher.compile()
        self._record(
            Step(label, self._page, len(watcher.sheets), file, changes, (before, after), (locks, watcher.locks()))
        )
        return f"Done: {label}."

    def _reroll(self, owner: str | None) -> str:
        watcher, sheet = self._watcher, self._watcher.sheet
        label = f"reroll {sheet.picture.label(owner) if owner and sheet.picture else owner or 'everything'}"
        names = [owner] if owner else [BACKGROUND, *(thing.id for thing in sheet.draft.scene.objects)]
        characters, before = sheet.picture.characters if sheet.picture else {}, watcher.locks()
        names = [characters.get(name, name) for name in names if not watcher.plan or name in (BACKGROUND, *characters)]
        watcher.compile(reroll=names)
        if watcher.sheet.failed:
            reason = next((d.message for d in watcher.outcome.diagnostics if d.severity == "error"), "it is empty")
            watcher.compile()  # the files are unchanged, and the page must show what they give
            raise CannotEdit(f"cannot {label}: {reason}")
        if (after := watcher.locks()) == before:
            return "Nothing changed: the pins and the packs leave no other choice."
        self._record(Step(label, self._page, len(watcher.sheets), sheet.scene_file, (), (None, None), (before, after)))
        return f"Done: {label}."

    def _take_back(self, steps: deque[Step], others: deque[Step], verb: str) -> str:
        """A step that the file has overtaken is dropped, so that it does not bar the way to earlier ones."""
        if not steps:
            raise CannotEdit(f"there is nothing to {verb}")
        watcher, step, locks = self._watcher, steps[-1].reversed(), self._watcher.locks()
        try:
            if step.pages != len(watcher.sheets):
                raise CannotEdit("pages were added or removed since")
            scene = self._source(step.file)
            new_scene = step.applied_to_scene(scene)
            new_locks = {path: new for path, old in locks.items() if (new := step.applied_to_lock(path, old)) != old}
            if new_scene == scene and not new_locks:
                raise CannotEdit("later changes have replaced it")
        except CannotEdit as problem:
            steps.pop()
            raise CannotEdit(f"cannot {verb} '{step.label}': {problem}") from None
        if new_scene != scene:
            replace_unchanged(step.file, scene, new_scene)
        for path, lock in new_locks.items():
            watcher.put_lock(path, lock)
        watcher.current = step.page
        watcher.compile()
        steps.pop()
        others.append(replace(step, scenes=(scene, new_scene), locks=(locks, watcher.locks())))
        return step.label

    def _record(self, step: Step) -> None:
        self._done.append(step)
        self._undone.clear()

    def _source(self, file: Path) -> bytes:
        if (content := self._watcher.source(file)) is None:
            raise CannotEdit(f"cannot read {file.name}")
        return content

    def _pins_in(self, file: Path) -> dict[str, dict[str, str]]:
        return pins_by_owner(shown(file, self._source(file)))
