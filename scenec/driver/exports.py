"""Compiling English to another name or folder, when it has a .scene and a lock of its own beside it.

Such an export shows the picture that the user has, and changes neither file. Its own .scene is a copy, which each
export replaces until somebody edits it. From then on it is a picture in its own right.
"""

from __future__ import annotations

import zlib
from pathlib import Path
from typing import Any

from msgspec import Struct

from scenec.base.diagnostics import SceneError, Source
from scenec.base.guard import snapshot
from scenec.base.inputs import Input
from scenec.base.project import companion_exists
from scenec.base.records import replace
from scenec.base.sources import read_source
from scenec.driver.compiler import Compilation, Options
from scenec.driver.owners import is_same_file, was_compiled
from scenec.edits.facts import DEFAULTS
from scenec.ir import PLAIN_BACKGROUNDS, Scene
from scenec.outputs.names import default_path
from scenec.syntax import parse, parse_leniently, print_scene
from scenec.syntax.record import EXPORT_STAMP

# Each statement that an option writes, and that option.
OPTIONS = {
    "canvas": "size",
    "style": "style",
    "seed": "seed",
    "blend": "blend",
    "licence": "licence",
    "background": "background",
    "use": "packs",
}
_VOIDING_THE_LOCK = ("style", "seed", "background", "licence")


class Export(Struct, frozen=True):
    scene_file: Path  # the one beside the English
    lock_file: Path  # the lock to start from
    options: Options  # with those of earlier exports to this place, which stay
    seen: bytes | None  # what the place of the copy held at the start
    loses_edits: bool  # whether that was somebody's work, which only --force replaces

    def copy_of(self, text: str) -> bytes:
        """Return the .scene to write with the export, stamped so that an edit to it will show."""
        scene = parse(Source(str(self.scene_file), text))
        own = ", ".join(key for key, option in OPTIONS.items() if getattr(self.options, option) not in (None, ()))
        stamp = f"# An export{f' with its own {own}' * bool(own)}. Until it is edited, it follows the .scene beside"
        stamp += f" the English. ~{_checksum(scene)}"
        return print_scene(replace(scene, header=(stamp, *scene.header))).encode()


def find_export(given: Input, place: Path, options: Options, replaces: bool) -> Export | None:
    """Return how to export, or None if the English has no other .scene than the one at `place`, or that one is edited.

    With `replaces`, an edited .scene at `place` makes no difference.
    """
    if not (given.is_english and given.path):
        return None
    home = default_path(given.path.parent, given.name, "scene")
    if not companion_exists(home) or is_same_file(home, place) or not (was_compiled(home) or _was_stripped(home)):
        return None
    seen = snapshot(place)
    earlier = _earlier_settings(place) if companion_exists(place) else {}
    if earlier is None and not replaces:
        return None
    kept = {} if replaces or earlier is None else earlier
    options = replace(options, **{name: value for name, value in kept.items() if getattr(options, name) in (None, ())})
    own_lock = place.with_name(f"{place.name}.lock")
    keeps_own = own_lock.exists() and not replaces and _voids_lock(options, home)
    lock_file = own_lock if keeps_own else default_path(home.parent, given.name, "lock")
    return Export(home, lock_file, options, seen, earlier is None)


def copy_to_write(compilation: Compilation, place: Path) -> Export | None:
    """Return how to write a page's .scene as a copy at `place`, or None if somebody's work is there."""
    assert compilation.scene_file is not None
    is_free = not companion_exists(place) or _earlier_settings(place) is not None
    lock = default_path(place.parent, place.stem, "lock")
    return Export(compilation.scene_file, lock, compilation.options, snapshot(place), False) if is_free else None


def _was_stripped(scene_file: Path) -> bool:
    """Return whether a .scene came from English, and has since lost every comment that says so."""
    from scenec.driver.recompile import with_whole_record

    try:
        return bool(with_whole_record(parse(read_source(scene_file)), scene_file).record)
    except SceneError:
        return False


def _earlier_settings(place: Path) -> dict[str, Any] | None:
    """Return the options that were given for the .scene at `place`, or None if it holds somebody's work."""
    from scenec.driver.recompile import with_whole_record
    from scenec.edits.merge import differs_by_hand
    from scenec.edits.origin import origin_of

    try:
        scene = with_whole_record(parse(read_source(place)), place)
    except SceneError:
        return None
    stamp = EXPORT_STAMP.fullmatch(scene.header[0]) if scene.header else None
    scene = replace(scene, header=scene.header[1:]) if stamp else scene
    origin = origin_of(scene)
    if stamp and stamp["checksum"] == _checksum(scene):
        keys = (stamp["keys"] or "").split(", ")
    elif origin and not differs_by_hand(scene, origin) and _other_settings(scene) == _other_settings(origin):
        keys = list(OPTIONS)
    else:
        return None
    values: dict[str, Any] = {option.key: option.value for option in scene.options} | {"use": scene.packs}
    if values.get("background") not in PLAIN_BACKGROUNDS:
        values["background"] = None
    return {name: values.get(key) for key, name in OPTIONS.items() if key in keys}


def _other_settings(scene: Scene) -> set[Any]:
    """Return the settings that no option writes. Of backgrounds, an option names only the plain ones."""
    pinned = (o for o in scene.options if o.key == "background" and o.value not in PLAIN_BACKGROUNDS)
    return {*pinned, *(option for option in scene.options if option.key not in OPTIONS)}


def _voids_lock(options: Options, home: Path) -> bool:
    """Return whether the options make another picture altogether, to which the lock beside `home` is no guide."""
    written = {option.key: option.value for option in parse_leniently(read_source(home))[0].options}
    return any(getattr(options, key) not in (None, (DEFAULTS | written).get(key)) for key in _VOIDING_THE_LOCK)


def _checksum(scene: Scene) -> str:
    return f"{zlib.crc32(print_scene(scene).encode()):08x}"
