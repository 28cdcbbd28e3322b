"""Downloading a split of COCO and importing it. Only the annotation files and the photos that it uses are taken."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from scenec.base import files
from scenec.base.sources import file_error
from scenec.importers.analysis.decoding import decode
from scenec.importers.coco.annotations import Photo
from scenec.importers.coco.download import Missing, download
from scenec.importers.coco.importer import Choices, Importer
from scenec.importers.coco.remote_zip import RemoteZip
from scenec.importers.coco.splits import find_splits
from scenec.importers.draft import Draft, Progress, Report, Target
from scenec.importers.names import path_parts
from scenec.importers.unusable import Unusable

_ZIPS = {
    "annotations/annotations_trainval2017.zip": ("instances", "captions", "person_keypoints"),
    "annotations/stuff_annotations_trainval2017.zip": ("stuff",),
}
_PHOTO_BYTES = 163_000  # the mean in both splits
_THREADS = 8  # most of them wait for the network


def fetch_coco(
    split: str, server: str, target: Target, choices: Choices, progress: Progress, notice: Callable[[str], None]
) -> Report:
    server = server.rstrip("/")
    importer = Importer(Draft(target, f"coco-{split}"), choices)
    folder = importer.draft.folder.with_suffix(".download")
    instances = folder / "annotations" / f"instances_{split}.json"
    if not (folder / "complete").exists():
        _fetch_annotations(split, server, folder, progress, notice)
        if not instances.exists():
            raise file_error(server, f"this server has no annotations for {split}")
        files.append(folder / "complete", b"")
    progress("reading annotations", 0, 1)
    photos = importer.load(find_splits(instances)[0])
    progress("reading annotations", 1, 1)
    most = _megabytes(len(photos) * _PHOTO_BYTES)
    notice(f"of {len(photos):,} photos ({most}), only those with a usable object or background are downloaded")
    importer.add_remote(photos, lambda photo: _fetch_photo(f"{server}/{split}", photo, folder / "photos"))
    report = importer.run(progress, _THREADS)
    files.discard(folder)
    return report


def _fetch_annotations(
    split: str, server: str, folder: Path, progress: Progress, notice: Callable[[str], None]
) -> None:
    wanted = {}
    for name, kinds in _ZIPS.items():
        members = [f"annotations/{kind}_{split}.json" for kind in kinds]
        if not all((folder / member).exists() for member in members):
            try:
                wanted[RemoteZip(f"{server}/{name}", folder / Path(name).stem)] = members
            except Missing:
                if "instances" in kinds:
                    raise file_error(f"{server}/{name}", "the server has no such file") from None
                notice("the server has no stuff annotations, so the pack will have no backgrounds")
    done = 0

    def count(arrived: int) -> None:
        nonlocal done
        done += arrived
        progress("downloading annotations", min(done, total), total)

    try:
        total = sum(remote.cost(members) for remote, members in wanted.items())
        notice(f"downloading {_megabytes(total)} of annotations from {server}")
        for remote, members in wanted.items():
            remote.count = count
            remote.extract(members, folder)
    except Missing as refusal:
        raise file_error(server, f"cannot download the annotations: {refusal}") from None
    progress("downloading annotations", total, total)


def _fetch_photo(address: str, photo: Photo, folder: Path) -> bytes:
    """Return a photo from the chosen server, whatever address its record holds. A damaged one is retried once."""
    url, path = f"{address}/{quote(path_parts(photo.file_name)[-1])}", folder / photo.asset_id
    for _ in range(2):
        try:
            download(url, path)
        except Missing:
            raise Unusable("photo missing or unreadable") from None
        content = path.read_bytes()
        files.discard(path)
        with suppress(Unusable):
            decode(content)
            break
    return content


def _megabytes(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.1f} MB"
