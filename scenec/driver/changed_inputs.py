"""Whether the photo and the assets that a picture was drawn from are still what they were."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from scenec.assets.damage import BUILT_IN_FOLDER, DamagedPack
from scenec.assets.library import Library, names_a_photo
from scenec.assets.reader import Asset, FigureAsset
from scenec.base.diagnostics import Diagnostic, SceneError, Source, error
from scenec.driver.compiler import Compilation
from scenec.importers.own.photo_files import photo_files
from scenec.select.lock_records import Lock
from scenec.select.memory import BACKGROUND


def changed_inputs(compilation: Compilation, lock: Lock, picture_file: Path) -> list[Diagnostic]:
    """Return an error for each changed input, with the command that brings the picture up to date."""
    span, command = Source(str(picture_file), "").span(), f"run: scenec compile {compilation.input.source.name}"
    return [
        error(span, f"out of date: {what} has changed since this was drawn", command + options)
        for what, options in dict(_changes(compilation, lock, picture_file.read_bytes())).items()
    ]


def _changes(compilation: Compilation, lock: Lock, picture: bytes) -> Iterator[tuple[str, str]]:
    locked = {name: (thing.asset, thing.hash) for name, thing in lock.objects.items()}
    background = compilation.scene.option("background")
    if not (background and names_a_photo(lock.view.asset)):
        locked[BACKGROUND] = lock.view.asset, lock.view.hash
    elif photo_files(background, compilation.folder).digest() != lock.view.hash:
        yield f"the photo {lock.view.asset}, or what describes it,", f" --reroll {BACKGROUND}"
    library = _library_at_hand(compilation)
    for user, (name, digest) in locked.items():
        if library and library.has_pack(name.rpartition("/")[0]):
            asset = next((copy for copy in _copies(name, library) if copy.digest == digest), None)
            if asset is None:
                yield name, f" --reroll '{user}'"
            elif not _is_credited(asset, picture):
                yield f"the credit of {name}", ""


def _library_at_hand(compilation: Compilation) -> Library | None:
    try:
        return compilation.library
    except DamagedPack:
        raise
    except SceneError:
        return None


def _copies(name: str, library: Library) -> Iterator[Asset | FigureAsset]:
    pack_name, _, asset_id = name.rpartition("/")
    for pack in (pack for pack in library.packs if pack.name == pack_name):
        yield from filter(None, (pack.cutout(asset_id), pack.solid(asset_id), pack.background(asset_id)))
    yield from library.figures_named(name)


def _is_credited(asset: Asset | FigureAsset, picture: bytes) -> bool:
    """A built-in asset's credit may be reworded by a new scenec, which makes no picture out of date."""
    texts = (text.encode(errors="replace") for text in structs.astuple(asset.record.credit) if text.isprintable())
    return asset.pack.folder.is_relative_to(BUILT_IN_FOLDER) or all(text in picture for text in texts)
