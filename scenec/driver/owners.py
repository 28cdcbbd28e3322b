"""Whose .scene or lock a file is. Those of another source are never written, whatever the options."""

from __future__ import annotations

import os
import re
from pathlib import Path

from scenec.base.diagnostics import SceneError
from scenec.base.guard import snapshot
from scenec.base.inputs import Input
from scenec.base.sources import read_source
from scenec.driver.provenance import other_source
from scenec.outputs.names import SUFFIXES

_COMPILED = re.compile(rb"Compiled from English|^#= .* ~[0-9a-f]{4}\s*$", re.MULTILINE)


def english_owner(scene_file: Path, given: Input) -> Path | None:
    """Return the other source that lies beside a .scene or the file that it links to, or was last compiled to it."""
    beside = [place.with_suffix(".txt") for place in (scene_file, Path(os.path.realpath(scene_file)))]
    sources = filter(None, (*beside, other_source(scene_file, given.path)))
    return next((source for source in sources if os.path.isfile(source) and not _is_source(source, given)), None)


def scene_owner(scene_file: Path, given: Input, force: bool) -> Path | None:
    """Return the other source to which a .scene belongs. One that was written by hand is its own source."""
    is_own_source = force and scene_file.is_file() and not _is_beside(scene_file, given)
    return english_owner(scene_file, given) or (scene_file if is_own_source and not was_compiled(scene_file) else None)


def is_foreign_lock(lock: Path, scene_file: Path, given: Input) -> bool:
    """Whether this is the place of another source's lock, or a link to it. `scene_file` is that of `given`."""
    for place in (lock, Path(os.path.realpath(lock))):
        its_scene = place.with_suffix("")
        if its_scene.suffix != SUFFIXES["scene"] or os.path.realpath(its_scene) == os.path.realpath(scene_file):
            continue
        if english_owner(its_scene, given) or (its_scene.is_file() and not is_same_file(its_scene, scene_file)):
            return True
    return False


def was_compiled(scene_file: Path) -> bool:
    """Whether a .scene came from English, even if it has mistakes or conflict markers now."""
    return _COMPILED.search((snapshot(scene_file) or b"").replace(b"\0", b"")) is not None  # in UTF-16 too


def is_same_file(one: Path, other: Path | None) -> bool:
    return other is not None and os.path.exists(one) and os.path.exists(other) and one.samefile(other)  # noqa: PTH110


def _is_source(english: Path, given: Input) -> bool:
    """Text from an option or a pipe may well have come from this very file."""
    if given.path:
        return is_same_file(english, given.path)
    try:
        return read_source(english).text.split() == given.source.text.split()
    except SceneError:
        return False


def _is_beside(path: Path, given: Input) -> bool:
    own = given.path and given.path.with_name(given.name + SUFFIXES["scene"])
    return not path.is_symlink() and is_same_file(path, own)
