"""Every file that a compile may read, so that no output takes the place of one."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from scenec.assets.folders import MANIFEST, PACK_PARTS
from scenec.base.diagnostics import SceneError
from scenec.driver.bases import bases_of
from scenec.outputs.names import default_path

if TYPE_CHECKING:
    from scenec.driver.compiler import Compilation


def files_read(compilation: Compilation) -> Iterator[Path]:
    """Yield the source, the model, the background photo with what describes it, and the parts of the packs given."""
    yield from filter(None, (compilation.input.path, compilation.options.model))
    for given in compilation.options.packs:
        yield from (Path(given, part) for part in PACK_PARTS if os.path.isfile(Path(given, MANIFEST)))
    for base, _ in bases_of(compilation.draft.scene, compilation.folder):
        yield from (base, default_path(base.parent, base.stem, "lock"))
    if background := compilation.written.value("background", ""):
        from scenec.importers.own.sidecar import companions_of

        photo = compilation.folder / str(background).replace("\\", "/")
        yield from filter(os.path.isfile, (photo, *companions_of(photo)))


def packs_read(compilation: Compilation) -> list[Path]:
    """Return the parts of every pack that the scene uses. Outputs that need no pack must not fail for lack of one."""
    try:
        library = compilation.library
    except SceneError:
        return []
    return [pack.folder / part for pack in library.packs for part in PACK_PARTS] if library else []
