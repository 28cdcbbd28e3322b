"""Two versions of a picture side by side, with the objects that changed outlined."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from scenec.assets.pixels import Pixels
from scenec.base.guard import Guard, Output
from scenec.base.inputs import Input
from scenec.base.sources import file_error
from scenec.driver.compiler import Compilation, Options
from scenec.driver.inputs import files_read, packs_read
from scenec.edits.diff import Change
from scenec.layout.lock import read_lock
from scenec.outputs.names import PICTURE_SUFFIXES, default_path
from scenec.outputs.ownership import output_permit
from scenec.outputs.picture import credits_of, encode
from scenec.render.boxes import Pen
from scenec.select.lock_records import Lock

_GAP = 12
_OLD, _NEW = (214, 40, 40), (20, 160, 70)


def write_before_after(
    path: Path, old: Input | None, new: Input | None, changes: Sequence[Change], packs: tuple[str, ...]
) -> None:
    """A side with no lock of its own borrows the other's, so that only what changed moves. No lock is written."""
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        raise file_error(path, "a picture's name ends in .png, .jpg or .webp")
    if old is None and new is None:
        raise file_error(path, "both scenes are empty, so there is nothing to draw")
    # git hands over a temporary copy, but labels it with its place in the project, which is where its packs are.
    before = Compilation(old, Options(packs), Path(old.source.name), _own_lock(old) or _own_lock(new)) if old else None
    lock = _own_lock(new) or (before.lock if before else None)
    after = Compilation(new, Options(packs), Path(new.source.name), lock) if new else None
    drawn = [side for side in (before, after) if side]
    named = {name for change in changes for name in (change.subject, change.old if change.kind == "renamed" else "")}
    boxes = [
        {(p.box, p.flip, p.actor.figure.asset and p.actor.figure.asset.name) for p in side.placement.placed}
        for side in drawn
    ]
    unmoved = boxes[0] & boxes[-1] if len(drawn) == 2 else set()

    def panel(side: Compilation | None, title: str, colour: tuple[int, int, int]) -> Pixels:
        pen = Pen(side.pixels if side else np.full_like(drawn[0].pixels, 235))
        pen.line *= 2
        for placed in side.placement.placed if side else ():
            asset = placed.actor.figure.asset
            if (
                named & {placed.name, placed.actor.role.thing.id}
                or (placed.box, placed.flip, asset and asset.name) not in unmoved
            ):
                pen.box(placed.box, colour)
                pen.label(*placed.box[:2], placed.name, colour)
        pen.label(0, 0, title, (40, 40, 40))
        return pen.pixels

    left, right = panel(before, "before", _OLD), panel(after, "after", _NEW)
    sheet = np.full((max(len(left), len(right)), left.shape[1] + _GAP + right.shape[1], 3), 255, dtype=np.uint8)
    sheet[: len(left), : left.shape[1]], sheet[: len(right), -right.shape[1] :] = left, right
    content = encode(sheet, path.suffix, credits_of(*(side.placement for side in drawn)))
    guard = Guard(file for side in drawn for file in (*files_read(side), *packs_read(side)))
    guard.write(Output(path, content, output_permit(False, "move it away, or choose another name"), named=True))


def _own_lock(given: Input | None) -> Lock | None:
    return read_lock(default_path(given.path.parent, given.name, "lock")) if given and given.path else None
