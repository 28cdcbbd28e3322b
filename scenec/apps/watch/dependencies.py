"""What a picture is made from besides its own sources: a photo, packs, and the scenes that it is based on."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from scenec.assets.folders import MANIFEST, PACK_PARTS
from scenec.assets.library import VENDOR_FOLDER, installed_folder, names_a_photo
from scenec.base.diagnostics import SceneError
from scenec.base.records import replace
from scenec.driver.compiler import Compilation
from scenec.driver.inputs import files_read
from scenec.layout.placed import Layout
from scenec.outputs.drawn import assets_used
from scenec.select.lock_records import Lock

Signature = tuple[int, int, int] | None


def signature(path: Path) -> Signature:
    """Return what changes when a file is saved. These files are too large to be read four times a second."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def dependencies(compilation: Compilation, layout: Layout | None) -> set[Path]:
    """Return the files that were read, and those that were looked for. `layout` is the last good one."""
    found: set[Path] = set()
    for paths in (_named(compilation), files_read(compilation), _of_packs(compilation, layout)):
        with suppress(SceneError):  # those that were reached before the error still count
            found.update(paths)
    return found - {compilation.input.path, compilation.scene_file}


def with_photo_as_saved(compilation: Compilation) -> Lock | None:
    """Return a good picture's lock for the background photo as it is now, if that was saved anew."""
    option, library, lock = compilation.scene.option("background"), compilation.library, compilation.lock
    if not (option and library and names_a_photo(str(option.value))):
        return None
    from scenec.importers.own.named_photo import photo_background

    try:
        digest = photo_background(option, compilation.folder, library.packs[-1]).digest
    except SceneError:  # the compile reports it
        return None
    return replace(lock, view=replace(lock.view, hash=digest)) if digest != lock.view.hash else None


def _named(compilation: Compilation) -> Iterator[Path]:
    from scenec.importers.own.sidecar import companions_of

    for option in compilation.draft.scene.options:
        name = str(option.value)
        path = compilation.folder / name.replace("\\", "/")
        if option.key == "use":
            yield from (place / MANIFEST for place in (path, compilation.folder / VENDOR_FOLDER / name))
            yield installed_folder() / name / MANIFEST
        elif option.key == "based on":
            yield path
        elif option.key == "background" and names_a_photo(name):
            yield from (path, *companions_of(path))


def _of_packs(compilation: Compilation, layout: Layout | None) -> Iterator[Path]:
    packs = compilation.library.own_packs if compilation.library else ()
    yield from (pack.folder / part for pack in packs for part in PACK_PARTS)
    folders = {pack.folder for pack in packs}
    for asset in assets_used(layout) if layout else ():
        if asset.pack.folder in folders:
            yield from asset.pack.folder.glob(f"*/{asset.record.id}.*")
