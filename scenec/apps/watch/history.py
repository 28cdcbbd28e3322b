"""What an action changed, and taking that back while keeping whatever was changed since."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from scenec.base.records import replace
from scenec.select.lock_records import Lock
from scenec.syntax.editing.pins import CannotEdit, pin_edits, pins_by_owner, statement_edits
from scenec.syntax.editing.saved import SavedText

LINE = ""  # the owner of a change to a whole line, whose key is that line


class PinChange(NamedTuple):
    """Values are as written in the file; None is no pin."""

    owner: str
    key: str
    old: str | None
    new: str | None


@dataclass(frozen=True)
class Step:
    label: str
    page: int  # on which it was done
    pages: int  # how many there were, since their files are renamed when that changes
    file: Path
    pins: tuple[PinChange, ...]
    scenes: tuple[bytes | None, bytes | None]  # before and after
    locks: tuple[Mapping[Path, Lock], Mapping[Path, Lock]]  # of all pages, since a change to the cast reaches them all

    def reversed(self) -> Step:
        pins = tuple(pin._replace(old=pin.new, new=pin.old) for pin in reversed(self.pins))
        return replace(self, pins=pins, scenes=self.scenes[::-1], locks=self.locks[::-1])

    def applied_to_scene(self, content: bytes) -> bytes:
        before, after = self.scenes
        return after if content == before and after is not None else with_pins(str(self.file), content, self.pins)

    def applied_to_lock(self, path: Path, lock: Lock) -> Lock:
        """Only the choices that are still as the step found them are changed."""
        before, after = (locks.get(path) for locks in self.locks)
        if before is None or after is None or not lock.settings == before.settings == after.settings:
            return lock
        if lock == before:
            return after
        if not lock.view.shows_the_same_as(before.view):  # boxes mean nothing on another background
            return lock
        objects = {
            name: after.objects.get(name, now) if now == before.objects.get(name) else now
            for name, now in lock.objects.items()
        }
        return replace(lock, view=after.view, objects=objects)


def with_pins(name: str, content: bytes, changes: Sequence[PinChange]) -> bytes:
    """Refuses where a pin is not what the change expects, since someone else has then changed it."""
    for owner, key, old, new in changes:
        saved = SavedText.decode(name, content)
        if owner == LINE:
            content = saved.edited(statement_edits(saved.source, key, new is not None))
            continue
        edits = pin_edits(saved.source, owner, key, new)
        if pins_by_owner(saved.source)[owner].get(key) not in (old, new):
            raise CannotEdit(f"the '{key}' of {owner} was changed in the file meanwhile, so it is left as it is")
        content = saved.edited(edits)
    return content
