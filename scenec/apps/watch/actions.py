"""What the page can do to the files: pin, reroll, undo and redo."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from scenec.apps.watch.carrying import carried, pinned_on
from scenec.apps.watch.files import replace_unchanged
from scenec.apps.watch.history import PinChange, Step, with_pins
from scenec.apps.watch.picture import Picture, foot_of
from scenec.apps.watch.watcher import Watcher
from scenec.base.diagnostics import SceneError
from scenec.layout.lock import print_lock, read_lock
from scenec.select.lock_records import Lock
from scenec.syntax.editing.pins import BACKGROUND, CannotEdit, pins_by_owner
from scenec.syntax.editing.saved import SavedText
from scenec.syntax.printer import quoted

_MOST_STEPS = 200
_VERBS = {"at": "move", "height": "resize", "asset": "swap"}


class MalformedAction(Exception):
    pass


class Actions:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._done: deque[Step] = deque(maxlen=_MOST_STEPS)
        self._undone: deque[Step] = deque(maxlen=_MOST_STEPS)

    def perform(self, action: object) -> str:
        """Returns what was done, in words. Raises CannotEdit, with the files as they were, or MalformedAction."""
        with self._watcher.turn:
            self._watcher.catch_up()
            try:
                return self._dispatch(action)
            except SceneError as problem:
                raise CannotEdit(problem.diagnostics[0].message) from None
            finally:
                undo, redo = (steps[-1].label if steps else None for steps in (self._done, self._undone))
                self._watcher.board.post(undo=undo, redo=redo)

    def _dispatch(self, action: object) -> str:
        match action:
            case {"action": "pin", "owner": str(owner), "pins": dict(pins), "seen": dict(seen)} if pins:
                return self._pin(owner, pins, seen)
            case {"action": "reroll", "owner": str() | None as owner}:
                return self._reroll(owner)
            case {"action": "undo"}:
                return f"Undone: {self._take_back(self._done, self._undone, 'undo')}."
            case {"action": "redo"}:
                return f"Redone: {self._take_back(self._undone, self._done, 'redo')}."
        raise MalformedAction("unknown action")

    def _pin(self, owner: str, pins: Mapping[str, object], seen: Mapping[str, Any]) -> str:
        """`seen` are the owner's pins as the page showed them when the user began."""
        watcher, path = self._watcher, self._watcher.files.scene
        changes = tuple(PinChange(owner, key, seen.get(key), self._written(owner, key, pins[key])) for key in pins)
        before, lock = self._scene(), self._lock()
        after = with_pins(str(path), before, changes)
        if after == before:
            return "The file says that already."
        start = self._carried(lock, owner, pins.get("at"))
        following = self._following_pins(owner, after, start) if pins.keys() & {"at", "height"} else ()
        after = with_pins(str(path), after, following)
        replace_unchanged(path, before, after)
        if start and start != lock:
            with suppress(CannotEdit):  # the pin is written, and holds without this
                self._replace_lock(start)
        watcher.compile()
        verbs = dict.fromkeys("unpin" if change.new is None else _VERBS[change.key] for change in changes)
        self._record(Step(f"{' and '.join(verbs)} {owner}", changes + following, (before, after), (lock, self._lock())))
        said = ", ".join(f"{key}: {new}" if new else f"no '{key}' pin" for _, key, _, new in changes)
        return f"{owner} now has {said}." + "".join(f" {change.owner} moved with it." for change in following)

    @property
    def _locked_picture(self) -> Picture | None:
        """The picture, if the lock is that of the picture in which the user dragged."""
        watcher = self._watcher
        return watcher.picture if watcher.outcome.keeps_lock and not watcher.outcome.failed else None

    def _carried(self, lock: Lock | None, owner: str, foot: object) -> Lock | None:
        picture = self._locked_picture
        if lock and picture and isinstance(foot, list):
            for group in picture.json()["objects"]:
                if group["id"] == owner and len(group["members"]) > 1:
                    return carried(lock, picture.layout, group, foot)
        return lock

    def _following_pins(self, owner: str, scene: bytes, lock: Lock | None) -> tuple[PinChange, ...]:
        """New pins for what is pinned on the owner, at the places to which it would carry them if they were not."""
        picture, name = self._locked_picture, str(self._watcher.files.scene)
        guests = pinned_on(picture.layout, owner) if picture else []
        if not guests:
            return ()
        written = pins_by_owner(SavedText.decode(name, scene).source)
        unpinned = [PinChange(guest, "at", written[guest].get("at"), None) for guest in guests]
        try:
            layout = self._watcher.tried(with_pins(name, scene, unpinned), lock)
        except SceneError:  # the compile reports it
            return ()
        feet = (foot_of(layout, [p for p in layout.placed if p.actor.role.thing.id == guest]) for guest in guests)
        pins = (" ".join(_percent(min(max(share, 0), 100)) for share in foot) for foot in feet)
        return tuple(change._replace(new=pin) for change, pin in zip(unpinned, pins, strict=True) if pin != change.old)

    def _replace_lock(self, lock: Lock) -> None:
        replace_unchanged(self._watcher.files.lock, self._watcher.compiled.lock, print_lock(lock).encode())

    def _written(self, owner: str, key: str, value: object) -> str | None:
        """Only numbers and the names of offered assets get into the file."""
        picture = self._watcher.picture
        match key, value:
            case "asset", None:
                return None
            case "asset", str(name):
                if not picture or name not in picture.choices.offered_for(owner):
                    raise CannotEdit(f"{name} is not among the choices for {owner}")
                return quoted(name)
            case _ if owner == BACKGROUND:
                pass
            case "at" | "height", None:
                return None
            case "at", [x, y]:
                return f"{_percent(x)} {_percent(y)}"
            case "height", height:
                return _percent(height)
        raise MalformedAction("unknown pin")

    def _reroll(self, owner: str | None) -> str:
        watcher, label = self._watcher, f"reroll {owner or 'everything'}"
        if not watcher.outcome.keeps_lock:
            raise CannotEdit("an option overrides the file, so the lock is not written; put that setting in the file")
        before = self._lock()
        watcher.compile(reroll=[owner] if owner else [BACKGROUND, *watcher.outcome.object_ids])
        if watcher.outcome.failed:
            reason = next(d.message for d in watcher.outcome.diagnostics if d.severity == "error")
            watcher.compile()  # the files are unchanged, and the page must show what they give
            raise CannotEdit(f"cannot {label}: {reason}")
        if (after := self._lock()) == before:
            return "Nothing changed: the pins and the packs leave no other choice."
        self._record(Step(label, (), (None, None), (before, after)))
        return f"Rerolled {owner or 'everything'}."

    def _take_back(self, steps: deque[Step], others: deque[Step], verb: str) -> str:
        """A step that the file has overtaken is dropped, so that it does not bar the way to earlier ones."""
        if not steps:
            raise CannotEdit(f"there is nothing to {verb}")
        watcher, files = self._watcher, self._watcher.files
        scene, lock = self._scene(), self._lock()
        step = steps[-1].reversed()
        try:
            new_scene, new_lock = step.applied_to_scene(str(files.scene), scene), step.applied_to_lock(lock)
            if (new_scene, new_lock) == (scene, lock):
                raise CannotEdit("later changes have replaced it")
        except CannotEdit as problem:
            steps.pop()
            raise CannotEdit(f"cannot {verb} '{step.label}': {problem}") from None
        if new_scene != scene:
            replace_unchanged(files.scene, scene, new_scene)
        if new_lock and new_lock != lock:
            self._replace_lock(new_lock)
        watcher.compile()
        steps.pop()
        others.append(Step(step.label, step.pins, (scene, new_scene), (lock, self._lock())))
        return step.label

    def _record(self, step: Step) -> None:
        self._done.append(step)
        self._undone.clear()

    def _scene(self) -> bytes:
        if (content := self._watcher.compiled.scene) is None:
            raise CannotEdit(f"cannot read {self._watcher.files.scene.name}")
        return content

    def _lock(self) -> Lock | None:
        try:
            return read_lock(self._watcher.files.lock)
        except SceneError:  # the compile reports it
            return None


def _percent(number: object) -> str:
    if isinstance(number, bool) or not isinstance(number, int | float) or not 0 <= number <= 100:
        raise MalformedAction("a pin's numbers are from 0 to 100")
    return f"{abs(round(number, 1)):g}%"
