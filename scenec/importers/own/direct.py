"""`background "yard.jpg"`: one photo, used with no pack and no large model."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from scenec.assets.library import starter_pack
from scenec.assets.reader import BackgroundAsset
from scenec.assets.records import DIRECT
from scenec.base.diagnostics import SceneError, did_you_mean, error
from scenec.base.project import within_project
from scenec.base.sources import file_error
from scenec.importers.analysis.decoding import open_upright
from scenec.importers.draft import fingerprint
from scenec.importers.own.background import describe_own
from scenec.importers.own.sidecar import label_map_of, read_sidecar, sidecar_of
from scenec.importers.unusable import Unusable
from scenec.ir import Option


@dataclass(frozen=True, eq=False)
class PhotoAsset(BackgroundAsset):
    written: str = field(kw_only=True)  # its path, as the .scene has it
    content_digest: str = field(kw_only=True)
    files: tuple[Path, ...] = field(kw_only=True)  # the photo, then its sidecar and label map if it has them

    @property
    def name(self) -> str:
        return self.written

    @cached_property
    def digest(self) -> str:
        return self.content_digest


def photo_background(statement: Option, folder: Path) -> BackgroundAsset:
    written = str(statement.value)
    path = folder / written.replace("\\", "/")
    if Path(written).is_absolute() or not within_project(path, folder):
        message = "a background's path must be relative and stay inside the project"
        raise SceneError(error(statement.span, message, "copy the photo next to this file"))
    if not path.is_file():
        hints = did_you_mean(path.name, [other.name for other in path.parent.glob("*.*")])
        raise SceneError(error(statement.span, f"there is no photo '{written}' beside this file", *hints))
    sidecar, label_map = sidecar_of(path), label_map_of(path)
    for companion in (sidecar, label_map):
        if companion and not within_project(companion, folder):
            raise file_error(companion, "this is a link that leads out of the project")
    return _opened(written, path.absolute(), sidecar, label_map, fingerprint(path, sidecar, label_map))


@lru_cache(maxsize=2)
def _opened(written: str, path: Path, sidecar: Path | None, label_map: Path | None, _state: str) -> PhotoAsset:
    facts = read_sidecar(sidecar)
    try:
        described = describe_own(DIRECT, path, open_upright(path), facts, label_map)
    except Unusable as reason:
        raise file_error(written, str(reason)) from None
    except ValueError as problem:
        raise file_error(sidecar or written, str(problem)) from None
    # The sidecar counts by what it says, since git may change its line ends.
    digest = hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode())
    for file in filter(None, (path, label_map)):
        digest.update(file.read_bytes())
    files = tuple(filter(None, (path, sidecar, label_map)))
    decoded = described.pixels, described.regions.values
    return PhotoAsset(
        starter_pack(), described.record, decoded, written=written, content_digest=digest.hexdigest()[:16], files=files
    )
