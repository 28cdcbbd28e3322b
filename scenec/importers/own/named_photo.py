"""`background "yard.jpg"`: one photo, used with no pack and no large model."""

from __future__ import annotations

from functools import cached_property, lru_cache
from pathlib import Path

from scenec.assets.reader import BackgroundAsset, Pack
from scenec.assets.records import DIRECT
from scenec.base.sources import file_error
from scenec.importers.analysis.decoding import open_upright
from scenec.importers.draft import fingerprint
from scenec.importers.own.background import describe_own
from scenec.importers.own.photo_files import PhotoFiles, photo_files
from scenec.importers.own.sidecar import read_sidecar
from scenec.importers.unusable import Unusable
from scenec.ir import Option


class PhotoAsset(BackgroundAsset, frozen=True, eq=False, dict=True, kw_only=True):
    written: str  # its path, as the .scene has it
    content_digest: str
    files: tuple[Path, ...]  # the photo, then its sidecar and label map if it has them

    @property
    def name(self) -> str:
        return self.written

    @cached_property
    def digest(self) -> str:
        return self.content_digest


def photo_background(statement: Option, folder: Path, pack: Pack) -> BackgroundAsset:
    """Return the photo as an asset. It ranks as one of `pack`, which the scene must use."""
    files = photo_files(statement, folder)
    return _opened(str(statement.value), files, pack, fingerprint(*files))


@lru_cache(maxsize=2)
def _opened(written: str, found: PhotoFiles, pack: Pack, _state: str) -> PhotoAsset:
    path, sidecar, label_map = found
    facts = read_sidecar(sidecar)
    try:
        described = describe_own(DIRECT, path, open_upright(path), facts, label_map)
    except Unusable as reason:
        raise file_error(written, str(reason)) from None
    except ValueError as problem:
        raise file_error(sidecar or written, str(problem)) from None
    files = tuple(filter(None, found))
    decoded = described.pixels, described.regions.values
    return PhotoAsset(pack, described.record, decoded, written=written, content_digest=found.digest(), files=files)
