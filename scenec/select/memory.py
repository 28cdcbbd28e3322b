"""Which of a lock's choices the next compile may keep, given what changed and what the user asked to reroll."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct, field

from scenec.base.diagnostics import SceneError, did_you_mean, error
from scenec.base.records import replace
from scenec.ir import DEFAULT_CANVAS, Scene
from scenec.ir.groups import member_name
from scenec.knowledge.group_sizes import group_sizes
from scenec.select.lock_records import Lock, LockedObject, LockedView, Settings

BACKGROUND = "background"
_SAME_SHAPE = 1.005  # canvases whose proportions differ by less show the same picture


class Memory(Struct, frozen=True):
    objects: Mapping[str, LockedObject] = field(default_factory=dict)
    view: LockedView | None = None
    keeps_assets: bool = True  # false when the packs changed: better cut-outs may have come
    keeps_boxes: bool = True  # false when the canvas changed its shape
    rerolled: frozenset[str] = frozenset()
    salt: str = ""  # makes each reroll differ from the one before
    canvas: tuple[int, int] = DEFAULT_CANVAS  # that the locked boxes are on
    holds_view: bool = False  # other pictures share the view, so it stays for as long as the facts can be true in it
    fills_frame: bool = False  # a new view is cropped to what is in it, and leaves no room for one more thing
    room: float = 1.0  # a new view shows things this much smaller than usual, to leave room for other pictures
    numbers: Mapping[str, int] = field(default_factory=dict)  # by id: the look for a person who is not in the lock

    def matched_to(self, asked: Mapping[str, str]) -> Memory:
        """Rekey to the objects that exist now, given what each asks for. Renamed and replaced objects inherit."""
        left = {_first_member(name): locked for name, locked in self.objects.items()}
        heirs = {name: left.pop(_first_member(name)) for name in asked if _first_member(name) in left}
        for same_only in (True, False):
            for name in (name for name in asked if name not in heirs):
                old = next((old for old in left if left[old].asked == asked[name] or not same_only), None)
                if old is not None:
                    heirs[name] = left.pop(old)
        return replace(self, objects=heirs)


def remember(lock: Lock | None, scene: Scene, reroll: Sequence[str] = ()) -> Memory:
    rerolled = _rerolled_names(scene, reroll)
    settings = Settings.of(scene)
    if lock is None or not lock.settings.chooses_like(settings):
        return Memory()
    shapes = [canvas[0] / canvas[1] for canvas in (lock.settings.canvas, settings.canvas)]
    same_shape = max(shapes) / min(shapes) < _SAME_SHAPE
    boxes = sorted((name, old.asset, old.box) for name, old in lock.objects.items())
    salt = repr((lock.view.asset, lock.view.crop, boxes)) if reroll else ""
    return Memory(
        lock.objects, lock.view, lock.settings.packs == settings.packs, same_shape, rerolled, salt, lock.settings.canvas
    )


def _first_member(name: str) -> str:
    return re.sub(r"\[1\]$", "", name)


def _rerolled_names(scene: Scene, reroll: Sequence[str]) -> frozenset[str]:
    if not reroll:
        return frozenset()
    choices = {BACKGROUND: [BACKGROUND]}
    for name, size in group_sizes(scene).items():
        choices[name] = [member_name(name, member, size) for member in range(1, size + 1)]
        choices |= {member: [member] for member in choices[name]}
    for name in reroll:
        if name.lower() not in choices:
            hints = did_you_mean(name, choices) or (f"the names are: {', '.join(list(choices)[:12])}",)
            raise SceneError(error(scene.span, f"cannot reroll '{name}': nothing is called that", *hints))
    return frozenset(member for name in reroll for member in choices[name.lower()])
