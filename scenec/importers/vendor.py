"""Copying locked assets into the project, so that a colleague needs no pack."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from scenec.assets.actions import action_files
from scenec.assets.damage import BUILT_IN_FOLDER, DamagedPack
from scenec.assets.folders import CHECKSUMS, LEDGER, MANIFEST
from scenec.assets.library import VENDOR_FOLDER, Library, names_a_photo
from scenec.assets.reader import Asset, CutoutAsset, FigureAsset
from scenec.assets.writer import is_imported, manifest_of, write_manifest
from scenec.base.guard import Guard, Output, Permit
from scenec.base.ledger import Ledger, digest_of
from scenec.base.project import project_root
from scenec.importers.corrections import remembered
from scenec.importers.pack_files import asset_at, ledger_of
from scenec.ir import PLAIN_BACKGROUNDS
from scenec.select.faces import EXPRESSION
from scenec.select.lock_records import Lock
from scenec.select.locked import locked_asset
from scenec.select.memory import BACKGROUND

_Vendored = Asset | FigureAsset
_NOTICES = ("licence", "license", "copying", "copyright", "notice", "credits", "authors", "attribution")
_GIT_ATTRIBUTES = f"{LEDGER} merge=union\n".encode()  # two branches may both vendor


def locked_assets(lock: Lock, library: Library) -> list[_Vendored]:
    """Each comes from the whole pack where that is at hand, since a credit may have been mended there."""
    cutouts = [
        locked_asset([*library.things_named(o.asset), *library.figures_named(o.asset)][::-1], o, name, library)
        for name, o in lock.objects.items()
    ]
    for pack in dict.fromkeys(
        asset.pack for asset in cutouts if isinstance(asset, CutoutAsset) and asset.record.anchors.face
    ):
        cutouts += filter(None, (pack.cutout(entry.id) for entry in pack.entries(EXPRESSION)))
    if names_a_photo(lock.view.asset):  # it is in the project already
        return [*cutouts]
    if lock.view.asset in PLAIN_BACKGROUNDS:
        return [*cutouts]
    return [*cutouts, locked_asset(library.backgrounds_named(lock.view.asset)[::-1], lock.view, BACKGROUND, library)]


def vendor(assets: Iterable[_Vendored], folder: Path) -> dict[Path, int]:
    """Add the assets to the project that holds `folder`. Returns each pack's folder and how many it was given."""
    by_pack: dict[Path, dict[str, _Vendored]] = {}
    for asset in assets:
        by_pack.setdefault(project_root(folder) / VENDOR_FOLDER / asset.pack.name, {})[asset.record_file] = asset
    for target, chosen in by_pack.items():
        Guard(homes=[folder]).check_place(target / MANIFEST)
        _copy(list(chosen.values()), target.resolve())
    return {target: len(chosen) for target, chosen in by_pack.items()}


def _copy(assets: list[_Vendored], target: Path) -> None:
    ledger, manifest, guard = ledger_of(target), manifest_of(target), Guard(homes=[target])
    assets = [asset for asset in assets if asset.pack.folder != target and not _is_kept(asset, target, ledger)]
    if not assets:
        return
    copies = {target / name: asset.pack.read(name) for asset in assets for name in asset.pack_files}
    packs = dict.fromkeys(asset.pack for asset in assets)
    copies |= {target / name: pack.read(name) for pack in packs for name in action_files(pack)}
    extras = {target / ".gitattributes": _GIT_ATTRIBUTES} | {
        target / path.name: path.read_bytes() for asset in assets for path in _notices(asset)
    }
    copies |= {path: content for path, content in extras.items() if not path.exists() or ledger.made(path)}
    permit = Permit(ledger.made, (f"move it away, or if it is damaged run: scenec pack repair {target}",))
    guard.check(target / MANIFEST, Permit(lambda path: bool(manifest), permit.hints))
    guard.write(*(Output(path, content, permit) for path, content in copies.items()))
    for path, content in copies.items():
        ledger.enter(path, digest_of(path.name, content))
    ledger.save(guard)
    about = {key: value for key, value in manifest_of(assets[0].pack.folder).items() if key != CHECKSUMS}
    write_manifest(target, manifest or about, checksums=is_imported(manifest))


def _is_kept(asset: _Vendored, target: Path, ledger: Ledger) -> bool:
    """Whether the project has this very asset already, in a copy whose record has been mended there."""
    record = target / asset.record_file
    with suppress(DamagedPack):
        is_mended = not ledger.made(record) or asset.record.id in remembered(target)
        return is_mended and asset_at(record).digest == asset.digest
    return False


def _notices(asset: _Vendored) -> Iterator[Path]:
    """Yield the files that hold the terms under which the asset may be passed on."""
    pack = asset.pack
    if pack.folder.is_relative_to(BUILT_IN_FOLDER):
        texts = sorted((BUILT_IN_FOLDER / "licences").glob("*.txt"))
        licence = asset.record.credit.licence
        yield from (path for path in texts if licence.startswith(path.stem) or path.stem.startswith(f"{licence}-"))
    for path in sorted(pack.folder.iterdir()):
        if path.name.lower().startswith(_NOTICES) and path.is_file() and not path.is_symlink():
            yield path
